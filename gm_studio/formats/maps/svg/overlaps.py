"""Shapes that lie on one another: copies, backgrounds, and lands painted over lands."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import shapely

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, batches, tracked
from gm_studio.formats.maps.reading import Role
from gm_studio.formats.maps.svg.pieces import Piece
from gm_studio.geometry.shapes import areas_of

MAX_OVERLAPS = 1_000_000


def refuse_heaps(pieces: Sequence[Piece], progress: Progress) -> None:
    """Comparing every shape with every other would take hours."""
    tree, count = shapely.STRtree([piece.shape for piece in pieces]), 0
    for batch in batches(pieces, progress, 50):
        count += tree.query([piece.shape for piece in batch]).shape[1]
        if count > 2 * MAX_OVERLAPS:
            raise Unreadable(
                tr("over {limit:,} pairs of its shapes lie on one another", limit=MAX_OVERLAPS)
            )


def copies(lands: Sequence[Piece], tick: Callable[[], None]) -> Iterator[Piece]:
    """Of shapes that are nearly the same, all but the best. That one takes any name they have."""
    ranked = sorted(lands, key=lambda land: (bool(land.main.fill), bool(land.name)))[::-1]
    shapes = np.array([land.shape for land in ranked])
    areas, tree = shapely.area(shapes), shapely.STRtree(shapes)
    spare = np.zeros(len(ranked), dtype=bool)
    for at, land in enumerate(ranked):
        if spare[at]:
            yield land
            continue
        tick()
        near = tree.query(land.shape)
        near = near[(near > at) & (abs(areas[near] - areas[at]) < 0.15 * areas[at])]
        for other in near[
            shapely.area(shapely.intersection(shapes[near], land.shape)) > 0.85 * areas[at]
        ]:
            spare[other] = True
            land.fields = ranked[other].fields | land.fields


def underlays(lands: Sequence[Piece], tick: Callable[[], None]) -> Iterator[Piece]:
    """Backgrounds, frames, and outlines of the whole or of several lands."""
    shapes = np.array([land.shape for land in lands])
    areas, tree = shapely.area(shapes), shapely.STRtree(shapely.point_on_surface(shapes))
    named = np.array([bool(land.name) for land in lands])
    for at, land in enumerate(lands):
        tick()
        held = tree.query(land.shape, "contains")
        held = held[areas[held] < areas[at]]
        if not len(held):
            if _is_frame(land) and len(tree.query(land.shape.envelope)) > max(1, len(lands) / 2):
                yield land
            continue
        share = areas[held].sum() / areas[at]
        is_box = land.shape.area > 0.97 * land.shape.envelope.area
        if (
            (len(held) >= 2 and share > 0.75 and (named[held].any() or not land.name))
            or (len(held) >= 2 and len(held) > 0.7 * (len(lands) - 1) and (share > 0.1 or is_box))
            or (is_box and not land.main.fill)
            or (not land.name and named[held].any() and share > 0.1)
        ):
            yield land


def _is_frame(land: Piece) -> bool:
    """A rectangle with a hole for the map."""
    outer = shapely.Polygon(land.shape.geoms[0].exterior)
    return outer.area > 0.97 * land.shape.envelope.area > 1.5 * land.shape.area


def cut_overlaps(lands: Sequence[Piece], progress: Progress) -> None:
    """A land loses what is painted over it, and any enclave, even one that it hides."""
    shapes = np.array([land.shape for land in lands])
    areas, tree = shapely.area(shapes), shapely.STRtree(shapes)
    covers: list[list[int]] = [[] for _ in lands]
    for at in tracked(range(len(lands)), progress, 5):
        later = tree.query(shapes[at], "intersects")
        later = later[later > at]
        overlaps = shapely.area(shapely.intersection(shapes[later], shapes[at]))
        for other, shared in zip(later, overlaps, strict=True):
            if shared > 0.5 * areas[at] and areas[at] < areas[other]:
                covers[other].append(at)
            elif shared > 0.02 * min(areas[at], areas[other]):
                covers[at].append(other)
    for land, cover in zip(lands, covers, strict=True):
        if cover:
            progress(1)
            left = areas_of(land.shape - shapely.union_all(shapes[cover]))
            if left.area > 0.03 * land.shape.area:
                land.shape = left
            else:
                land.role, land.why = Role.DROPPED, tr("other lands are painted over it")
