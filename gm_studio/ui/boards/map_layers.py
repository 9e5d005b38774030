"""A map's lands in colour. Outlines are drawn once; a new colour repaints only its land."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from gm_studio.ui.boards.map_shapes import MapShapes
from gm_studio.ui.boards.map_walls import draw_walls
from gm_studio.ui.drawing.photos import decoded
from gm_studio.ui.drawing.sprites import clear_image, painting, round_pen
from gm_studio.ui.drawing.theme import DARK, PAPER, Theme, mixed

_OUTLINES_KEPT = 32
_MANY_LANDS = 100  # beyond this, filling them all is quicker than looking for enclaves
# How strongly a map's picture shows on the sea, and its dark lines over sea and lands alike.
_PICTURE_ON_SEA, _LINES_OVER_ALL = 0.4, 0.45


class MapLayers:
    def __init__(self, shapes: MapShapes, theme: Theme) -> None:
        self._shapes, self._theme = shapes, theme
        height = min(shapes.height, shapes.sheet.height())
        self.line = max(1.0, min(height / 520, shapes.typical_girth / 20))
        self._colours = [""] * len(shapes.lands)
        self._outlines: dict[int, tuple[QPoint, QImage]] = {}
        picture = decoded(shapes.map.picture) if shapes.map.picture else QImage()
        self._fills = QImage(shapes.width, shapes.height, QImage.Format.Format_RGB32)
        self._fills.fill(QColor(theme.sea))
        with painting(self._fills) as painter:
            # A white page would make the sea as light as the free lands.
            self._draw_picture(painter, picture, _PICTURE_ON_SEA * (1.1 - _lightness(picture)))
            painter.fillPath(shapes.background, QColor(theme.scenery))
            painter.setPen(round_pen(mixed(DARK.dim, theme.sea, 0.35), self.line))
            painter.drawRects(shapes.frames)
        self._borders = self._draw_borders(_lines_of(picture))

    def recolour(self, colours: Sequence[str]) -> list[QRect]:
        """Returns where the map has changed."""
        # Jagged fills are fast, and the smooth borders hide their edges.
        with painting(self._fills, smooth=False) as filler:
            changed = {at for at, colour in enumerate(colours) if colour != self._colours[at]}
            if len(changed) > _MANY_LANDS:
                changed = set(range(len(colours)))
            elif len(changed) < len(colours):
                changed |= {inner for at in changed for inner in self._shapes.enclaves(at)}
            for at in sorted(changed, key=lambda at: -self._shapes.girths[at]):
                filler.fillPath(self._shapes.lands[at], QColor(colours[at]))
        self._colours = list(colours)
        if len(changed) == len(colours):  # one area is quicker than very many
            return [self._fills.rect()]
        return [self.reach(at) for at in changed]

    def paint(self, painter: QPainter) -> None:
        painter.drawImage(0, 0, self._fills)
        painter.drawImage(0, 0, self._borders)

    def outline(self, painter: QPainter, land: int) -> None:
        if land not in self._outlines:
            if len(self._outlines) >= _OUTLINES_KEPT:
                del self._outlines[next(iter(self._outlines))]
            box = self.reach(land)
            image = clear_image(box.width(), box.height())
            with painting(image) as stroker:
                stroker.translate(-box.topLeft())
                _trace(stroker, [self._shapes.lands[land]], PAPER, self.line * 2.4)
            self._outlines[land] = box.topLeft(), image
        painter.drawImage(*self._outlines[land])

    def reach(self, land: int) -> QRect:
        margin = 2 * self.line + 1
        box = self._shapes.boxes[land].adjusted(-margin, -margin, margin, margin)
        return box.toAlignedRect() & self._fills.rect()

    def _draw_picture(self, painter: QPainter, picture: QImage, opacity: float) -> None:
        if picture.isNull():
            return
        sheet = self._shapes.sheet
        if picture.width() > sheet.width():  # a painter shrinks by skipping pixels
            picture = _resized(picture, sheet.size().toSize())
        painter.setOpacity(opacity)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(sheet, picture)
        painter.setOpacity(1)

    def _draw_borders(self, picture_lines: QImage) -> QImage:
        shapes = self._shapes
        image = clear_image(shapes.width, shapes.height)
        shown = QRectF(image.rect())
        with painting(image) as painter:
            # Laid over opaque fills, they show through them at no cost to a frame.
            self._draw_picture(painter, picture_lines, _LINES_OVER_ALL)
            lands = [land for land in shapes.lands if land.controlPointRect().intersects(shown)]
            _trace(painter, lands, self._theme.border, self.line)
            draw_walls(painter, shapes.walls, self.line)
            pen = round_pen(DARK.dim, self.line * 1.3)
            pen.setDashPattern([1.5, 2.5])
            painter.setPen(pen)
            for start, end in shapes.links.values():
                painter.drawLine(QPointF(*start), QPointF(*end))
        return image


def _resized(picture: QImage, size: QSize) -> QImage:
    return picture.scaled(
        size.expandedTo(QSize(1, 1)),
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )


def _lines_of(picture: QImage) -> QImage:
    """Black, as far as a pixel is darker than those around it. So a flat colour tints no team."""
    if picture.isNull():
        return picture
    grey = QImage(picture.size(), QImage.Format.Format_RGB32)
    grey.fill(QColor(PAPER))
    with painting(grey) as painter:
        painter.drawImage(0, 0, picture)
    grey = grey.convertToFormat(QImage.Format.Format_Grayscale8).convertToFormat(grey.format())
    blur = max(2, max(grey.width(), grey.height()) // 160)
    around = _resized(_resized(grey, grey.size() / blur), grey.size())
    with painting(grey) as painter:
        modes = QPainter.CompositionMode
        for mode in modes.CompositionMode_Darken, modes.CompositionMode_Difference:
            painter.setCompositionMode(mode)
            painter.drawImage(0, 0, around)
    lines = grey.convertToFormat(QImage.Format.Format_Grayscale8)
    lines.reinterpretAsFormat(QImage.Format.Format_Alpha8)
    return lines.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _lightness(picture: QImage) -> float:
    if picture.isNull():
        return 0
    mean = picture.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation)
    return mean.pixelColor(0, 0).lightnessF()


def _trace(painter: QPainter, paths: Sequence[QPainterPath], colour: str, width: float) -> None:
    pen = round_pen(colour, width)
    pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    for path in paths:
        painter.strokePath(path, pen)
