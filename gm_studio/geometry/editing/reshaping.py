"""Putting new outlines into a map, so that centres, shared points and borders follow."""

from collections.abc import Collection, Iterable, Mapping
from math import dist

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from gm_studio.content.land_names import unique_names
from gm_studio.content.language import tr
from gm_studio.content.map import MAX_LANDS, Land, Map, Point
from gm_studio.content.problems import Refusal
from gm_studio.geometry.adjacency import adopted, redetected
from gm_studio.geometry.editing.outlines import (
    GRID,
    ON_EDGE,
    Outline,
    corners_of,
    edges_of,
    lines_of,
    nearest_on,
    on_sheet,
    outlines_near,
    outlines_of,
)
from gm_studio.geometry.shapes import points_of, ring_text, roomiest, shape_of


def editable(map_: Map) -> Map:
    """Borders that were written by hand must outlive the next detection."""
    return adopted(map_) if map_.gap is None and map_.all_borders else map_


def has_room(shape: BaseGeometry) -> bool:
    """Whether it is more than a hairline that rounding has left."""
    return bool(shape.area > 4 * GRID * shape.length)


def with_outlines(map_: Map, changes: Mapping[int, Outline], *, recentre: bool = True) -> Map:
    """The positions are those of `outlines_of`."""
    if not changes:
        return map_
    lands, background = list(map_.lands), map_.background
    for at, outline in changes.items():
        if at < len(lands) and outline != lands[at].outline:
            land = lands[at]
            lands[at] = (
                _refitted(map_, land, outline) if recentre else replace(land, outline=outline)
            )
    if max(changes) >= len(lands):
        pieces = list(enumerate(outlines_of(map_)))[len(lands) :]
        background = tuple(ring for at, piece in pieces for ring in changes.get(at, piece))
    return replace(map_, lands=tuple(lands), background=background)


def with_new_land(map_: Map, outline: Outline) -> Map:
    if not outline or not has_room(shape_of(outline)):
        raise Refusal(tr("That is too small to be a land."))
    centre = on_sheet(map_, roomiest(shape_of(outline))[0])
    return with_lands(map_, [Land(unique_names([""], map_.names)[0], centre, outline)])


def with_lands(map_: Map, new: Collection[Land]) -> Map:
    if len(map_.lands) + len(new) > MAX_LANDS:
        raise Refusal(tr("A map can have at most {limit:,} lands.", limit=MAX_LANDS))
    return replace(map_, lands=(*map_.lands, *new))


def with_points(map_: Map, points: Collection[Point]) -> Map:
    """Each point becomes a corner of every outline that it lies on."""
    if not points:
        return map_
    spots = shapely.multipoints(list(points))
    outlines, changes = outlines_of(map_), {}
    for at in outlines_near(map_, spots.bounds):
        outline = outlines[at]
        if missing := sorted(set(points) - corners_of(outline)):
            lines = lines_of(outline)
            shapely.prepare(lines)
            is_on = shapely.dwithin(lines, shapely.points(missing), ON_EDGE)
            if lying := [point for point, on in zip(missing, is_on, strict=True) if on]:
                changes[at] = tuple(_ring_with(ring, lying) for ring in outline)
    return with_outlines(map_, changes, recentre=False)


def settled(before: Map, after: Map, changed: Iterable[int]) -> Map:
    """Gives the neighbours the changed lands' new points, and finds those lands' borders."""
    changed = set(changed)
    old = {land.name: land.outline for land in before.lands}
    fresh: set[Point] = set()
    for at in changed:
        land = after.lands[at]
        fresh |= corners_of(land.outline) - corners_of(old.get(land.name, ()))
    return redetected(with_points(after, fresh), only=changed)


def _ring_with(ring: str, points: Iterable[Point]) -> str:
    corners, (starts, ends) = points_of(ring), edges_of((ring,))
    extra = []
    for point in points:
        distances = nearest_on(starts, ends, point)[1]
        if distances[edge := int(distances.argmin())] <= ON_EDGE:
            extra.append((edge, dist(corners[edge], point), point))
    if not extra:
        return ring
    edges, _, places = zip(*sorted(extra), strict=True)
    return ring_text(np.insert(corners, np.add(edges, 1), places, axis=0).tolist()) or ring


def _refitted(map_: Map, land: Land, outline: Outline) -> Land:
    old, new = shape_of(land.outline), shape_of(outline)
    if new.is_empty or (has_room(old) and not has_room(new)):
        raise Refusal(tr("That would leave nothing of “{name}”.", name=land.name))
    centre, label = land.centre, land.label
    if old.is_empty or not shapely.contains_xy(new, *centre) or not _was_dragged(land):
        centre = on_sheet(map_, roomiest(new)[0])
    # A name that was put beside its land may stay there.
    if label and shapely.contains_xy(old, *label) and not shapely.contains_xy(new, *label):
        label = None
    return replace(land, outline=outline, centre=centre, label=label)


def _was_dragged(land: Land) -> bool:
    best, radius = roomiest(shape_of(land.outline))
    return dist(best, land.centre) > radius / 20
