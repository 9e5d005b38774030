"""The shape of several lands as one, across the gaps and slivers between them."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

import shapely
from shapely import MultiPolygon, Polygon

from gm_studio.content.map import Map
from gm_studio.geometry.borders import reach_of
from gm_studio.geometry.editing.joining import common, grown, less, united
from gm_studio.geometry.editing.outlines import GRID
from gm_studio.geometry.shapes import areas_of, shapes_of


class Ground:
    """The lands' shapes, and the gaps between them that merges have filled so far."""

    def __init__(self, map_: Map) -> None:
        self._map, self._shapes = map_, shapes_of(map_)
        self._tree = shapely.STRtree(self._shapes)
        self._reach = reach_of(self._shapes, map_.gap or 0)
        self._filled: list[MultiPolygon] = []

    def fused(self, lands: Sequence[int]) -> MultiPolygon:
        shapes = [self._shapes[at] for at in lands if self._shapes[at]]
        whole = (not self._map.gap and _fitting_union(shapes)) or self._bridged(shapes, lands)
        return MultiPolygon([self._without_slivers(part) for part in whole.geoms])

    def _without_slivers(self, part: Polygon) -> Polygon:
        """Lakes and enclaves stay."""

        def stays(hole: Polygon) -> bool:
            is_thin = hole.area < self._reach * hole.length
            return not is_thin or self._tree.query(hole.point_on_surface(), "within").size > 0

        return Polygon(part.exterior, [ring for ring in part.interiors if stays(Polygon(ring))])

    def _bridged(self, shapes: Sequence[MultiPolygon], lands: Sequence[int]) -> MultiPolygon:
        """With the gaps between the shapes filled. A shape's own bays stay."""
        apart, reach = united(shapes), self._reach
        closed = grown(grown(apart, reach), -reach)
        # Less the hairlines of rounding, and a little wider, to be sure of reaching both sides.
        gaps = grown(grown(less(closed, apart), -GRID), 2 * GRID).geoms
        sides = Counter(
            shapely.STRtree(shapes).query(list(gaps), "intersects")[0].tolist() if gaps else ()
        )
        filling = MultiPolygon([gaps[at] for at, count in sides.items() if count > 1])
        if filling:
            others = set(self._tree.query(filling, "intersects").tolist()) - set(lands)
            taken = [self._shapes[at] for at in sorted(others)]
            taken += [other for other in self._filled if other.intersects(filling)]
            filling = common(less(filling, united(taken)), shapely.box(0, 0, *self._map.size))
            self._filled.append(filling)
        whole = united([apart, filling])
        return MultiPolygon([it for it in whole.geoms if shapely.intersects(shapes, it).any()])


def _fitting_union(shapes: Sequence[MultiPolygon]) -> MultiPolygon | None:
    """Many times quicker than any other, but only for shapes that share their very points."""
    with suppress(shapely.errors.GEOSException):
        whole = shapely.coverage_union_all(shapes)
        if whole.is_valid:
            return areas_of(whole)
    return None
