"""A map's outlines as lists of points."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from gm_studio.content.map import Map, Point, ring_points

Ring = list[Point]
Edge = tuple[Point, Point]


@lru_cache(maxsize=2)
def rings_of(map_: Map) -> tuple[list[list[Ring]], list[Ring]]:
    """Those of each land, and those of the scenery."""
    lands = [[ring_points(ring) for ring in land.outline] for land in map_.lands]
    return lands, [ring_points(ring) for ring in map_.background]


def edges_of(rings: Iterable[Ring]) -> list[Edge]:
    return [edge for ring in rings for edge in zip(ring, [*ring[1:], ring[0]], strict=True)]


def path_of(rings: Iterable[Ring], *, closed: bool = True) -> QPainterPath:
    path = QPainterPath()
    for ring in rings:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in ring]))
        if closed:
            path.closeSubpath()
    return path


def area_of(ring: Ring) -> float:
    return abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in edges_of([ring]))) / 2
