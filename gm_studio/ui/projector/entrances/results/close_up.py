"""A map on the whole screen, as a camera sees it.

It is dark in either theme: a dimmed blue land would look like the light theme's sea.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from gm_studio.content.map import Map
from gm_studio.ui.boards.map_shapes import MapShapes
from gm_studio.ui.boards.map_walls import draw_walls
from gm_studio.ui.drawing.boxes import inset, square
from gm_studio.ui.drawing.canvas import Canvas
from gm_studio.ui.drawing.sprites import round_pen
from gm_studio.ui.drawing.theme import DARK

_DETAIL = 2400  # the map's longer side, in the units of its shapes


class Camera(NamedTuple):
    centre: QPointF  # on the map
    zoom: float


@lru_cache(maxsize=1)
def _shapes_of(map_: Map) -> MapShapes:
    width, height = (round(side * _DETAIL / max(map_.size)) for side in map_.size)
    return MapShapes(map_, width, height)


class CloseUp:
    def __init__(self, map_: Map, canvas: Canvas) -> None:
        self.shapes, self.scale = _shapes_of(map_), canvas.scale
        self.screen = QRectF(canvas.pixels(canvas.whole))
        girths = self.shapes.girths
        self._largest_first = sorted(range(len(girths)), key=lambda at: -girths[at])

    def centre(self, land: int) -> QPointF:
        return QPointF(*self.shapes.centres[land])

    def core(self, land: int) -> QRectF:
        """The land without its far islands."""
        near = square(self.centre(land), 2.2 * self.shapes.girths[land] + 1)
        return near & self.shapes.boxes[land]

    def area(self, lands: Sequence[int]) -> QPainterPath:
        path = QPainterPath()
        for land in {*lands}:
            for part in land, *self.shapes.enclaves(land):  # an enclave makes a hole
                path.addPath(self.shapes.lands[part])
        return path

    def framing(self, subject: QRectF, stage: QRectF) -> Camera:
        """The subject lies within the stage, and as little as can be is seen beyond the map."""
        least = max(self.shapes.typical_girth * 1.6, _DETAIL / 16)
        subject = subject | square(subject.center(), least)
        zoom = min(stage.width() / subject.width(), stage.height() / subject.height())
        middle, sheet = self.screen.center(), self.shapes.sheet
        centre = subject.center() - (stage.center() - middle) / zoom
        half = middle / zoom
        centre = _within(centre, sheet.topLeft() + half, sheet.bottomRight() - half)
        least_centre = subject.bottomRight() - (stage.bottomRight() - middle) / zoom
        most_centre = subject.topLeft() - (stage.topLeft() - middle) / zoom
        return Camera(_within(centre, least_centre, most_centre), zoom)

    def between(self, start: Camera, end: Camera, share: float) -> Camera:
        """On a long way it draws back, so that the room keeps its bearings."""
        way = QLineF(start.centre, end.centre).length() * min(start.zoom, end.zoom)
        height = 1 + 0.7 * way / self.screen.width() * sin(pi * share)
        zoom = start.zoom * (end.zoom / start.zoom) ** share / height
        return Camera(start.centre + (end.centre - start.centre) * share, zoom)

    def transform(self, camera: Camera) -> QTransform:
        shift = self.screen.center() - camera.centre * camera.zoom
        return QTransform(camera.zoom, 0, 0, camera.zoom, shift.x(), shift.y())

    def paint(
        self, painter: QPainter, camera: Camera, colours: Sequence[str], *, is_moving: bool
    ) -> None:
        """Jagged fills and hairlines are fast, and two hairlines side by side make a border."""
        shapes, transform = self.shapes, self.transform(camera)
        seen = transform.inverted()[0].mapRect(self.screen)
        lands = [at for at in self._largest_first if shapes.boxes[at].intersects(seen)]
        painter.fillRect(self.screen.toRect(), QColor(DARK.sea))
        painter.save()
        painter.setTransform(transform, True)
        painter.fillPath(shapes.background, QColor(DARK.scenery))
        borders = QPainterPath()
        for at in lands:
            painter.fillPath(shapes.lands[at], QColor(colours[at]))
            borders.addPath(shapes.lands[at])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        hairline = QPen(QColor(DARK.border), 0)
        for step in (0,) if is_moving or self.scale < 1 else (-0.4, 0.8):
            painter.translate(step / camera.zoom, step / camera.zoom)
            painter.strokePath(borders, hairline)
        draw_walls(painter, shapes.walls, 2 * self.scale / camera.zoom)
        pen = round_pen(DARK.dim, 4 * self.scale / camera.zoom)
        pen.setStyle(Qt.PenStyle.DotLine)
        painter.setPen(pen)
        for start, end in shapes.links.values():
            if seen.contains(*start) or seen.contains(*end):
                painter.drawLine(QPointF(*start), QPointF(*end))
        painter.restore()

    def fade_cuts(self, painter: QPainter, camera: Camera) -> None:
        """Where the map's edge cuts through land, the land fades into the sea."""
        transform, sea = self.transform(camera), QColor(DARK.sea)
        for outside, inside, strip in self._cuts:
            place = transform.mapRect(strip)
            if place.intersects(self.screen):
                shade = QLinearGradient(transform.map(outside), transform.map(inside))
                for at, alpha in (0, 1), (0.3, 0.6), (0.65, 0.2), (1, 0):
                    sea.setAlphaF(alpha)
                    shade.setColorAt(at, sea)
                outline = 6 * self.scale
                painter.fillRect(inset(place, -outline, -outline) & self.screen, shade)

    @cached_property
    def _cuts(self) -> list[tuple[QPointF, QPointF, QRectF]]:
        """For each such edge: a point on it, one where the fade ends, and the strip between."""
        shapes, cuts = self.shapes, []
        sheet, depth = shapes.sheet, min(_DETAIL / 30, shapes.typical_girth / 2)
        corners = sheet.topLeft(), sheet.topRight(), sheet.bottomRight(), sheet.bottomLeft()
        for start, end in pairwise((*corners, corners[0])):
            along = (end - start) / QLineF(start, end).length()
            inwards = QPointF(-along.y(), along.x())
            probes = (start + (end - start) * (at + 0.5) / 24 + inwards * 3 for at in range(24))
            if (
                sum(shapes.land_at(p) is not None or shapes.background.contains(p) for p in probes)
                > 1
            ):
                inside = start + inwards * depth
                cuts.append((start, inside, QRectF(inside, end).normalized()))
        return cuts


def _within(point: QPointF, least: QPointF, most: QPointF) -> QPointF:
    def held(value: float, low: float, high: float) -> float:
        return (low + high) / 2 if low > high else min(high, max(low, value))

    return QPointF(held(point.x(), least.x(), most.x()), held(point.y(), least.y(), most.y()))
