"""The one painter of maps: for the projector, the console and the set-up."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QImage

from gm_studio.content.map import Map
from gm_studio.play.view import MapView
from gm_studio.ui.boards.attacks import paint_attack
from gm_studio.ui.boards.map_layers import MapLayers
from gm_studio.ui.boards.map_marks import MapMarks, Mark
from gm_studio.ui.boards.map_shapes import MapShapes
from gm_studio.ui.drawing.sprites import painting, round_pen
from gm_studio.ui.drawing.theme import INK, LIT_LAND, PAPER, TEAM_COLOURS, Theme, mixed


class MapPainter:
    """Bound to one map, size in pixels and theme."""

    def __init__(
        self, map_: Map, size: QSize, theme: Theme, density: float = 1, window: QRectF | None = None
    ) -> None:
        self._key, self._theme, self._density = (map_, size, theme), theme, density
        self._window = window
        self._close_up: MapPainter | None = None
        self.shapes = MapShapes(map_, size.width(), size.height(), window)
        self._layers = MapLayers(self.shapes, theme)
        self._marks = MapMarks(self.shapes, theme, density)
        self._image = QImage(size, QImage.Format.Format_RGB32)
        self._shown: tuple[MapView, int | None] | None = None
        self.marks: list[Mark] = []

    def suits(self, view: object, size: QSize, theme: Theme) -> bool:
        return isinstance(view, MapView) and self._key == (view.map, size, theme)

    def close_up(self, window: QRectF) -> "MapPainter":
        """A painter of that part of this one's picture. It is kept while a team chooses."""
        if self._close_up is None or self._close_up._window != window:
            self._close_up = None  # so that the new one can have its memory
            self._close_up = MapPainter(*self._key, self._density, window)
        return self._close_up

    def picture(self, view: MapView, cursor: int | None = None) -> QImage:
        if not view.lit:
            self._close_up = None
        if self._shown == (view, cursor):
            return self._image
        colours = self._colours(view)
        if self._shown is None or self._shown[0] != view:
            self.marks = self._marks.arrange(view, colours)
        with painting(self._image) as painter:
            self._layers.paint(painter, colours)
            for land in [stake.land for stake in view.stakes] if cursor is None else [cursor]:
                self._layers.outline(painter, land)
            attacks = {stake.land: stake for stake in view.stakes if view.holdings[stake.land]}
            for mark in self.marks:
                if mark.is_stake and mark.land in attacks:
                    paint_attack(painter, self.shapes, attacks[mark.land], mark.rect)
            tethers = list(self._marks.tethers(self.marks))
            for colour, width in (INK, 2.8), (PAPER, 1.2):
                painter.setPen(round_pen(colour, width * self._layers.line))
                painter.drawLines(tethers)
                painter.setPen(round_pen(colour, (width + 2.6) * self._layers.line))
                for tether in tethers:
                    painter.drawPoint(tether.p2())
            for mark in self.marks:
                is_cursor = mark.land == cursor and mark.image is self._marks.number(mark.land)
                image = self._marks.number(mark.land, is_marked=True) if is_cursor else mark.image
                painter.drawImage(mark.corner, image)
        self._shown = view, cursor
        return self._image

    def centre(self, at: int) -> QPointF:
        return QPointF(*self.shapes.centres[at])

    def place_at(self, point: QPointF) -> int | None:
        """A land's number or name counts as the land, even where it hangs over a neighbour."""
        for mark in self.marks:
            if mark.rect.contains(point.toPoint()):
                return mark.land
        return self.shapes.land_at(point)

    def reach(self, at: int) -> QRect:
        box = self._layers.reach(at)
        for mark in self.marks:
            if mark.land == at:
                box |= mark.rect
        return box

    def _colours(self, view: MapView) -> list[str]:
        theme = self._theme
        # Enemy lands have their colours already, so they are lit by dimming the rest.
        dims = any(view.holdings[at] for at in view.lit)
        claims = {stake.land: stake.symbol for stake in view.stakes}
        colours = []
        for at, holding in enumerate(view.holdings):
            if holding:
                colour = TEAM_COLOURS[holding.symbol]
                if dims and at not in view.lit:
                    colour = mixed(colour, theme.scenery, 0.62)
            elif at in view.lit:
                colour = LIT_LAND
            elif at in claims:
                colour = mixed(theme.free_land, TEAM_COLOURS[claims[at]], 0.45)
            else:
                colour = theme.free_land
            colours.append(colour)
        return colours
