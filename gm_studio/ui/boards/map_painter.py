"""The one painter of maps: for the projector, the console and the set-up."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from operator import methodcaller

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QRegion

from gm_studio.content.map import Map
from gm_studio.play.view import MapView
from gm_studio.ui.boards.attacks import paint_attack
from gm_studio.ui.boards.map_layers import MapLayers
from gm_studio.ui.boards.map_marks import MapMarks, Mark
from gm_studio.ui.boards.map_shapes import shapes_of
from gm_studio.ui.drawing.sprites import painting, round_pen
from gm_studio.ui.drawing.theme import INK, LIT_LAND, PAPER, TEAM_COLOURS, Theme, mixed

_Key = tuple[tuple[int, int, int, int], Hashable]  # a piece's area, and its look
_Paint = Callable[[QPainter], None]


class MapPainter:
    """Bound to one map, size in pixels and theme."""

    def __init__(
        self, map_: Map, size: QSize, theme: Theme, density: float = 1, window: QRectF | None = None
    ) -> None:
        self._key, self._theme, self._density = (map_, size, theme), theme, density
        self._window = window
        self._close_up: MapPainter | None = None
        self.shapes = shapes_of(map_, size.width(), size.height(), window)
        self._layers = MapLayers(self.shapes, theme)
        self._marks = MapMarks(self.shapes, theme, density)
        self._image = QImage(size, QImage.Format.Format_RGB32)
        self._shown: tuple[MapView, int | None] | None = None
        self._drawn: set[_Key] = set()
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
        pieces = dict(self._pieces(view, cursor))
        stale = QRegion()
        for area in self._layers.recolour(colours):
            stale += area
        for box, _ in pieces.keys() ^ self._drawn:
            stale += QRect(*box)
        with painting(self._image) as painter:
            if self._shown:
                painter.setClipRegion(stale)
            self._layers.paint(painter)
            for paint in pieces.values():
                paint(painter)
        self._shown, self._drawn = (view, cursor), set(pieces)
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

    def _pieces(self, view: MapView, cursor: int | None) -> Iterator[tuple[_Key, _Paint]]:
        """All that lies over the lands, from the bottom up. Only what differs is painted anew."""
        for land in [stake.land for stake in view.stakes] if cursor is None else [cursor]:
            yield _key(self._layers.reach(land), land), partial(self._layers.outline, land=land)
        attacks = {stake.land: stake for stake in view.stakes if view.holdings[stake.land]}
        for mark in self.marks:
            if mark.is_stake and (attack := attacks.get(mark.land)):
                paint = partial(paint_attack, shapes=self.shapes, stake=attack, circle=mark.rect)
                yield _key(mark.rect, attack, margin=3 * mark.rect.width()), paint
        line = self._layers.line
        for tether in self._marks.tethers(self.marks):
            box = QRectF(tether.p1(), tether.p2()).normalized().toAlignedRect()
            paint_tether = partial(_paint_tether, tether=tether, line=line)
            yield _key(box, tether.toTuple(), margin=round(3 * line) + 2), paint_tether
        for mark in self.marks:
            is_cursor = mark.land == cursor and mark.image == self._marks.number(mark.land)
            image = self._marks.number(mark.land, is_marked=True) if is_cursor else mark.image
            yield _key(mark.rect, image.cacheKey()), methodcaller("drawImage", mark.corner, image)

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


def _key(area: QRect, look: Hashable, margin: int = 0) -> _Key:
    box = area.adjusted(-margin, -margin, margin, margin)
    return (box.x(), box.y(), box.width(), box.height()), look


def _paint_tether(painter: QPainter, tether: QLineF, line: float) -> None:
    for colour, width in (INK, 2.8), (PAPER, 1.2):
        painter.setPen(round_pen(colour, width * line))
        painter.drawLine(tether)
        painter.setPen(round_pen(colour, (width + 2.6) * line))
        painter.drawPoint(tether.p2())
