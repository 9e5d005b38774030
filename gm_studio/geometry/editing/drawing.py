"""Fitting a roughly drawn shape between the lands that are there."""

from collections.abc import Sequence

import shapely
from shapely import MultiPolygon

from gm_studio.content.language import tr
from gm_studio.content.map import Map, Point
from gm_studio.content.problems import Refusal
from gm_studio.geometry.editing.joining import bridges, common, holes_of, less, united
from gm_studio.geometry.editing.outlines import GRID, lands_near
from gm_studio.geometry.editing.reshaping import has_room
from gm_studio.geometry.shapes import shape_of

_INSIDE = 0.99  # the share of a sketch that lies in one land, if it is an enclave
_SLIVER = 0.03  # a pocket smaller than this share of the new land was not meant as a lake
_CRUMB = 0.2  # a piece smaller than this share of the largest is an overshoot


def host_of(map_: Map, sketch: MultiPolygon) -> int | None:
    """The land that the sketch lies inside."""
    shapes = {at: shape_of(map_.lands[at].outline) for at in lands_near(map_, sketch.bounds)}
    around = (at for at in shapes if shapes[at].intersection(sketch).area >= _INSIDE * sketch.area)
    return min(around, key=lambda at: shapes[at].area, default=None)


def enclave_in(map_: Map, host: int, sketch: MultiPolygon) -> MultiPolygon:
    """The host's ground under a sketch, less the smaller lands that are painted on it."""
    around = shape_of(map_.lands[host].outline)
    near = (shape_of(map_.lands[at].outline) for at in lands_near(map_, sketch.bounds))
    return less(common(sketch, around), united([s for s in near if s.area < around.area]))


def fitted(
    map_: Map, sketch: MultiPolygon, points: Sequence[Point] = (), *, keep_all: bool = False
) -> MultiPolygon:
    """The free ground under a sketch, and the pockets between it and its neighbours.

    `points` are those that the author placed: a pocket that she drew around stays a lake.
    """
    # A pocket may be closed by a land that the sketch itself does not reach.
    near = lands_near(map_, sketch.bounds, sketch.area**0.5 / 4)
    shapes = [shape_of(map_.lands[at].outline) for at in near]
    touched = [shape for shape in shapes if shape.intersects(sketch)]
    taken = united([*shapes, *bridges(touched, map_.gap or 0)])
    free = less(sketch, taken)
    if points and not free.is_empty:
        free = united([free, *_pockets(map_, free, taken, points)])
    parts = [part for part in free.geoms if has_room(part)]
    if not parts:
        raise Refusal(
            tr("There are lands there already. Split one of them, or draw on free ground.")
        )
    largest = max(part.area for part in parts)
    return MultiPolygon([part for part in parts if keep_all or part.area >= _CRUMB * largest])


def _pockets(
    map_: Map, free: MultiPolygon, taken: MultiPolygon, points: Sequence[Point]
) -> list[MultiPolygon]:
    placed = shapely.points(points)
    loose = shapely.multipoints(placed[~shapely.dwithin(taken, placed, GRID)])
    pockets = []
    for hole in holes_of(united([free, taken])):
        if not (hole.dwithin(free, GRID) and hole.dwithin(taken, GRID)):
            continue
        if hole.area <= free.area * (_SLIVER if hole.dwithin(loose, GRID) else 1):
            islands = (shape_of(map_.lands[at].outline) for at in lands_near(map_, hole.bounds))
            pockets.append(less(hole, united(list(islands))))
    return pockets
