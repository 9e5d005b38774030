"""Making one shape of several, across the gaps that are drawn between them."""

from collections.abc import Sequence

import shapely
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from gm_studio.geometry.editing.outlines import GRID
from gm_studio.geometry.shapes import areas_of


def united(shapes: Sequence[BaseGeometry]) -> MultiPolygon:
    return areas_of(shapely.union_all(shapes, grid_size=GRID))


def less(shape: BaseGeometry, other: BaseGeometry) -> MultiPolygon:
    return areas_of(shapely.difference(shape, other, grid_size=GRID))


def common(shape: BaseGeometry, other: BaseGeometry) -> MultiPolygon:
    return areas_of(shapely.intersection(shape, other, grid_size=GRID))


def bridges(shapes: Sequence[MultiPolygon], gap: float) -> list[MultiPolygon]:
    """What fills the gaps and slivers between the shapes. Their own bays and lakes stay."""
    if len(shapes) < 2:
        return []
    reach, found = max(gap, 2 * GRID), []
    pairs = shapely.STRtree(shapes).query(shapes, predicate="dwithin", distance=reach)
    for one, other in ((shapes[a], shapes[b]) for a, b in pairs.T.tolist() if a < b):
        both = united([one, other])
        if _rings(both) < _rings(one) + _rings(other) and one.touches(other):
            continue
        between = grown(one, 2 * reach).intersection(grown(other, 2 * reach))
        closed = common(grown(grown(both, reach), -reach), areas_of(between))
        # Less the hairlines of rounding, and a little wider, to be sure of reaching both sides.
        found.append(grown(grown(less(closed, both), -GRID), 2 * GRID))
    if not found:
        return []
    crossings = (
        MultiPolygon([hole])
        for hole in holes_of(united([*shapes, *found]))
        if shapely.dwithin(found, hole, GRID).any() and hole.buffer(-reach).is_empty
    )
    return [*found, *crossings]


def holes_of(shape: MultiPolygon) -> list[Polygon]:
    return [Polygon(ring) for part in shape.geoms for ring in part.interiors]


def grown(shape: BaseGeometry, by: float) -> MultiPolygon:
    return areas_of(shape.buffer(by, join_style="mitre", mitre_limit=2))


def _rings(shape: MultiPolygon) -> int:
    return sum(1 + len(part.interiors) for part in shape.geoms)
