"""Drawing a map for its author, at any zoom."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from gm_studio.content.land_names import is_unnamed
from gm_studio.content.map import MAX_LANDS, Map, Point, insets_in_use, link_strokes
from gm_studio.geometry.shapes import points_of
from gm_studio.ui.boards import map_rings
from gm_studio.ui.boards.spacing import Spacing
from gm_studio.ui.drawing import photos, sprites, theme

NAME_PIXELS, CIRCLE_PIXELS = 12, 7
_TINTS = tuple(theme.TEAM_COLOURS.values())
_OVER_PICTURE = 0.62
_MOST_NAMES = 400
_MOST_TOLD_APART = 1000


def path_through(rings: Iterable[NDArray[np.float64]]) -> QPainterPath:
    return map_rings.path_of(ring.tolist() for ring in rings)


@lru_cache(maxsize=2 * MAX_LANDS)
def path_of(outline: tuple[str, ...]) -> QPainterPath:
    return path_through(map(points_of, outline))


def thin_pen(colour: str, width: float = 1) -> QPen:
    """As wide at any zoom."""
    pen = sprites.round_pen(colour, width)
    pen.setCosmetic(True)
    return pen


def land_colours(paths: Sequence[QPainterPath]) -> list[str]:
    """Neighbours differ, or two lands would look like one."""
    colours = [theme.mixed(theme.current().free_land, tint, 0.3) for tint in _TINTS]
    if len(paths) > _MOST_TOLD_APART:
        return [colours[at * 3 % len(colours)] for at in range(len(paths))]
    boxes = tuple(path.controlPointRect().getCoords() for path in paths)
    return [colours[tint] for tint in _tints(boxes)]


@lru_cache(maxsize=4)
def _tints(boxes: tuple[object, ...]) -> list[int]:
    """The largest first, each takes the tint that is rarest among the boxes that meet its own."""
    low, high = np.hsplit(np.array(boxes, float).reshape(-1, 4), 2)
    sides = high - low
    low, high = low - sides / 20, high + sides / 20  # a border may be drawn as a gap
    tints = np.full(len(boxes), len(_TINTS))
    for at in np.argsort(-sides.prod(axis=1), kind="stable"):
        meets = ((low <= high[at]) & (high >= low[at])).all(axis=1)
        tints[at] = np.bincount(tints[meets], minlength=len(_TINTS) + 1)[:-1].argmin()
    return [int(tint) for tint in tints]


def paint_sheet(painter: QPainter, sheet: QRectF, picture: bytes) -> None:
    painter.fillRect(sheet, QColor(theme.current().sea))
    if picture:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(sheet, photos.decoded(picture))


def paint_areas(
    painter: QPainter, areas: Iterable[tuple[QPainterPath, str]], *, over_picture: bool
) -> None:
    """The largest first, so that none hides an enclave. An area with no colour is an outline."""
    seen = painter.transform().inverted()[0].mapRect(QRectF(painter.viewport()))
    boxed = [(path.controlPointRect(), path, colour) for path, colour in areas]
    shown = [each for each in boxed if each[0].intersects(seen)]
    shown.sort(key=lambda each: -each[0].width() * each[0].height())
    # Jagged fills are fast, and the smooth outlines hide their edges.
    painter.setOpacity(_OVER_PICTURE if over_picture else 1)
    for _, path, colour in shown:
        if colour:
            painter.fillPath(path, QColor(colour))
    painter.setOpacity(1)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    dark, faint = thin_pen(theme.current().border), thin_pen(theme.current().free_land)
    for _, path, colour in shown:
        painter.strokePath(path, dark if colour else faint)


def paint_names(
    painter: QPainter, names: Sequence[tuple[str, QPointF, float]], ratio: float
) -> None:
    """Each with its place and its land's width, in pixels. None covers another."""
    seen = QRectF(painter.viewport())
    spacing = Spacing(seen.width(), seen.height(), 5 * ratio)
    roomy = [each for each in names if each[2] > 22 * ratio and seen.contains(each[1])]
    for name, place, width in sorted(roomy, key=lambda each: -each[2])[:_MOST_NAMES]:
        ink = theme.ALERT if is_unnamed(name) else theme.PAPER
        tag = sprites.name_tag(name, round(NAME_PIXELS * ratio), ink, theme.INK)
        if tag.width() > 1.8 * width:
            continue
        if box := spacing.find((place.x(), place.y()), (tag.width(), tag.height()), range(3)):
            spacing.take(box)
            painter.drawImage(round(box[0]), round(box[1]), tag)


def label_place(map_: Map, at: int, scale: float) -> Point:
    """Under the circle, unless the author has moved it."""
    land = map_.lands[at]
    return land.label or (land.centre[0], land.centre[1] + (CIRCLE_PIXELS + 9) / scale)


def paint_map(
    painter: QPainter, transform: QTransform, ratio: float, map_: Map, *, with_graph: bool
) -> None:
    sheet, paths = QRectF(0, 0, *map_.size), [path_of(land.outline) for land in map_.lands]
    painter.setTransform(transform)
    paint_sheet(painter, sheet, map_.underlay)
    painter.setOpacity(_OVER_PICTURE if map_.underlay else 1)
    painter.fillPath(path_of(map_.background), QColor(theme.current().scenery))
    painter.setPen(thin_pen(theme.DARK.dim))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for inset in insets_in_use(map_):
        painter.drawRect(QRectF(QPointF(*inset.box[:2]), QPointF(*inset.box[2:])))
    colours = land_colours(paths)
    paint_areas(painter, zip(paths, colours, strict=True), over_picture=bool(map_.underlay))
    painter.resetTransform()
    centres = {land.name: transform.map(QPointF(*land.centre)) for land in map_.lands}
    _paint_borders(painter, transform, ratio, map_, centres, with_graph=with_graph)
    widths = [path.controlPointRect().width() * transform.m11() for path in paths]
    painter.setPen(thin_pen(theme.INK))
    for land, width in zip(map_.lands, widths, strict=True):
        radius = min(4 * ratio, width / 8)
        painter.setBrush(QColor(theme.ALERT if land.castle else theme.PAPER))
        if land.castle:
            side = QPointF(CIRCLE_PIXELS, CIRCLE_PIXELS) * ratio
            painter.drawRect(QRectF(centres[land.name] - side, centres[land.name] + side))
        elif radius >= 2:
            painter.drawEllipse(centres[land.name], radius, radius)
    scale = transform.m11() / ratio
    places = (transform.map(QPointF(*label_place(map_, at, scale))) for at in range(len(paths)))
    paint_names(painter, list(zip(map_.names, places, widths, strict=True)), ratio)


def _paint_borders(
    painter: QPainter,
    transform: QTransform,
    ratio: float,
    map_: Map,
    centres: dict[str, QPointF],
    *,
    with_graph: bool,
) -> None:
    if with_graph:
        lines = [QLineF(centres[one], centres[other]) for one, other in map_.borders]
        # Edged in ink, to show on white paper too. Thousands of wide lines would be slow.
        edged = thin_pen(theme.INK, 3.2 * ratio), thin_pen(theme.PAPER, 1.6 * ratio)
        for pen in edged if len(centres) < 300 else [thin_pen(theme.PAPER)]:
            painter.setPen(pen)
            painter.drawLines(lines)
    pen = thin_pen(theme.DARK.focus if with_graph else theme.DARK.dim, 2 * ratio)
    pen.setStyle(Qt.PenStyle.DashLine)
    painter.setPen(pen)
    homes = {land.name: land.centre for land in map_.lands}
    for link in map_.links:
        one, other = link.between
        line = link.line or (homes[one], homes[other])
        strokes = link_strokes(map_, line)
        points = [[transform.map(QPointF(*end)) for end in stroke] for stroke in strokes]
        if with_graph:  # from dot to dot, by way of the crossing
            points[0].insert(0, centres[one])
            points[-1].append(centres[other])
        for stroke in points:
            painter.drawPolyline(stroke)


def highlight(painter: QPainter, transform: QTransform, path: QPainterPath, colour: str) -> None:
    """A wash and a hairline: a wide pen along a long coast would cost more than a frame."""
    wash = QColor(colour)
    wash.setAlpha(110)
    painter.save()
    painter.setTransform(transform)
    painter.strokePath(path, thin_pen(colour))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillPath(path, wash)
    painter.restore()


def draft(painter: QPainter, path: QPainterPath) -> None:
    """A line that is being drawn. It is edged in ink, to show on white paper too."""
    for pen in thin_pen(theme.INK, 4), thin_pen(theme.ALERT, 2):
        painter.strokePath(path, pen)


def handle(painter: QPainter, place: QPointF, colour: str = theme.PAPER, radius: float = 5) -> None:
    painter.setPen(thin_pen(theme.INK, 1.5))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(place, radius, radius)
