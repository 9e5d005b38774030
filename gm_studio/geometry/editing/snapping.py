"""What lies under the pointer, and what it is in line with."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import atan2, cos, pi, sin
from typing import NamedTuple

import numpy as np
import shapely

from gm_studio.content.map import Map, Point
from gm_studio.geometry.editing.outlines import (
    ON_EDGE,
    edges_of,
    is_at,
    lands_near,
    nearest_on,
    outlines_near,
    outlines_of,
)
from gm_studio.geometry.shapes import rounded, shape_of

_GUIDE = 0.01  # of the sheet: a shorter edge is level only by chance


class Snap(NamedTuple):
    point: Point
    is_corner: bool


def snap(map_: Map, near: Point, reach: float, ignore: Point | None = None) -> Snap | None:
    """A corner if one is in reach, else the nearest place on an edge.

    `ignore` is the point that is being dragged: neither it nor its edges attract.
    """
    outlines = outlines_of(map_)
    edges = [edges_of(outlines[at]) for at in outlines_near(map_, near + near, reach)]
    if not edges:
        return None
    starts, ends = (np.concatenate(side) for side in zip(*edges, strict=True))
    corners = starts if ignore is None else starts[~is_at(starts, ignore)]
    distances = np.hypot(*(corners - near).T)
    if distances.min(initial=np.inf) <= reach:
        return Snap(rounded(corners[distances.argmin()]), is_corner=True)
    places, distances = nearest_on(starts, ends, near)
    if ignore is not None:
        distances[nearest_on(starts, ends, ignore)[1] <= ON_EDGE] = np.inf
    if distances.min() <= reach:
        return Snap(rounded(places[distances.argmin()]), is_corner=False)
    return None


def land_at(map_: Map, point: Point) -> int | None:
    """The smallest, where one lies on another."""
    shapes = {at: shape_of(map_.lands[at].outline) for at in lands_near(map_, point + point)}
    under = (at for at, shape in shapes.items() if shapely.intersects_xy(shape, *point))
    return min(under, key=lambda at: shapes[at].area, default=None)


def lined_up(map_: Map, near: Point, reach: float, own: Sequence[Point] = ()) -> Point:
    """In line with the upright and level edges in reach, the sheet's, and the points in `own`."""
    x, y = (
        min((*lines, *(point[axis] for point in own)), key=lambda line: abs(line - near[axis]))
        for axis, lines in enumerate(_guides(map_))
    )
    return rounded(
        (x if abs(x - near[0]) <= reach else near[0], y if abs(y - near[1]) <= reach else near[1])
    )


def straightened(start: Point, end: Point) -> Point:
    """The nearest end that makes the line level, upright or a diagonal."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    turn = round(atan2(dy, dx) / (pi / 4)) * pi / 4
    x, y = round(cos(turn)), round(sin(turn))
    length = (dx * x + dy * y) / (x * x + y * y)
    return rounded((start[0] + x * length, start[1] + y * length))


@lru_cache(maxsize=2)
def _guides(map_: Map) -> list[list[float]]:
    """The x of each long upright edge, and the y of each long level one."""
    edges = [edges_of(land.outline) for land in map_.lands if land.outline]
    guides = [[0, side] for side in map_.size]
    if edges:
        starts, ends = (np.concatenate(side) for side in zip(*edges, strict=True))
        spans = np.abs(ends - starts)
        for axis in 0, 1:
            is_guide = (spans[:, axis] == 0) & (spans[:, 1 - axis] > _GUIDE * max(map_.size))
            guides[axis] += np.unique(starts[is_guide, axis]).tolist()
    return guides


def docked(map_: Map, lands: Collection[int], way: Point, reach: float) -> Point:
    """The way to move lands, mended so that their sides are in line with other lands' in reach."""
    others = tuple(land for at, land in enumerate(map_.lands) if at not in lands)
    bounds = shapely.total_bounds([shape_of(map_.lands[at].outline) for at in lands])
    x, y = (
        min(np.subtract.outer(lines, bounds[axis::2] + way[axis]).ravel().tolist(), key=abs)
        for axis, lines in enumerate(_guides(Map(map_.size, others)))
    )
    return way[0] + x * (abs(x) <= reach), way[1] + y * (abs(y) <= reach)
