"""Walls: where two lands touch, but the map gives them no border."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist, sqrt
from statistics import median

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gm_studio.content.map import Map, Point
from gm_studio.ui.boards.map_rings import Edge, Ring, area_of, edges_of, path_of, rings_of
from gm_studio.ui.drawing.sprites import round_pen
from gm_studio.ui.drawing.theme import INK, PAPER

# As shares of a typical land's girth. A shorter touch is a corner, and needs no wall.
_TOUCH, _PIECE, _SHORTEST = 1 / 200, 1 / 25, 1 / 10
_MOST_PIECES = 400  # of one edge


@lru_cache(maxsize=8)
def walls_of(map_: Map) -> list[Ring]:
    """Each is an open line, in the map's own measures. Shapely is too slow to load for a board."""
    lands = rings_of(map_)[0]
    girths = [sqrt(max(map(area_of, rings), default=0)) for rings in lands]
    if not (girth := median(girths or [0.0])):
        return []
    reach = max(girth * _TOUCH, (map_.gap or 0) * 1.2)
    paths = [path_of(rings) for rings in lands]
    boxes = [path.boundingRect().adjusted(-reach, -reach, reach, reach) for path in paths]
    names, joined = map_.names, set(map(frozenset, map_.all_borders))
    walls = []
    for pair in _overlapping(boxes):
        if frozenset(names[at] for at in pair) in joined:
            continue
        # Along the smaller one, which may lie on top of the other.
        small, large = sorted(pair, key=girths.__getitem__)
        edges = _within(edges_of(lands[small]), boxes[large])
        lines = _facing(edges, paths[large], reach, girth * _PIECE)
        if sum(sum(map(dist, line, line[1:])) for line in lines) >= girth * _SHORTEST:
            walls += lines
    return walls


def draw_walls(painter: QPainter, walls: QPainterPath, line: float) -> None:
    """Battlements, which read on any colour and in grey. `line` is the width of a border."""
    painter.strokePath(walls, round_pen(INK, line * 5.5))
    stones = round_pen(PAPER, line * 2.6)
    stones.setCapStyle(Qt.PenCapStyle.FlatCap)
    stones.setDashPattern([1.6, 0.8])
    painter.strokePath(walls, stones)


def _overlapping(boxes: list[QRectF]) -> Iterator[tuple[int, int]]:
    sides = sorted((b.left(), b.right(), b.top(), b.bottom(), at) for at, b in enumerate(boxes))
    passing: list[tuple[float, float, float, int]] = []
    for left, right, top, bottom, at in sides:
        passing = [other for other in passing if other[0] > left]
        yield from (
            (other, at) for _, over, under, other in passing if over < bottom and top < under
        )
        passing.append((right, top, bottom, at))


def _within(edges: list[Edge], box: QRectF) -> list[Edge]:
    left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
    return [
        (a, b)
        for a, b in edges
        if (a[0] >= left or b[0] >= left)
        and (a[0] <= right or b[0] <= right)
        and (a[1] >= top or b[1] >= top)
        and (a[1] <= bottom or b[1] <= bottom)
    ]


def _facing(edges: list[Edge], other: QPainterPath, reach: float, piece: float) -> list[Ring]:
    """The stretches that have the other land right beside them."""
    lines: list[Ring] = []
    for start, end in _pieces(edges, piece):
        scale = reach / dist(start, end)
        across = QPointF(start[1] - end[1], end[0] - start[0]) * scale
        middle = QPointF(start[0] + end[0], start[1] + end[1]) / 2
        if other.contains(middle + across) or other.contains(middle - across):
            if lines and dist(lines[-1][-1], start) < piece:
                lines[-1] += [start, end] if lines[-1][-1] != start else [end]
            else:
                lines.append([start, end])
    return lines


def _pieces(edges: list[Edge], longest: float) -> Iterator[Edge]:
    """Long edges are cut, and runs of short ones are taken as one."""
    run: Point | None = None
    for at, (start, end) in enumerate(edges):
        start, run = run or start, None
        length = dist(start, end)
        if length < longest / 3 and at + 1 < len(edges) and edges[at + 1][0] == end:
            run = start
        elif length:
            count = min(ceil(length / longest), _MOST_PIECES)
            dx, dy = (end[0] - start[0]) / count, (end[1] - start[1]) / count
            points = [*((start[0] + dx * n, start[1] + dy * n) for n in range(count)), end]
            yield from pairwise(points)
