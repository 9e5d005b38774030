"""Making a part of the sheet the whole map."""

import shapely
from msgspec.structs import replace
from shapely import MultiPolygon

from gm_studio.content.language import tr
from gm_studio.content.map import Box, Inset, Link, Map, Point, insets_in_use
from gm_studio.content.problems import Refusal
from gm_studio.content.progress import Progress, part_of, tracked, unwatched
from gm_studio.geometry.editing.joining import common
from gm_studio.geometry.editing.lands import deleted
from gm_studio.geometry.editing.outlines import (
    box_on_sheet,
    moved_land,
    moved_outline,
    outlines_of,
)
from gm_studio.geometry.editing.reshaping import editable, has_room, settled, with_outlines
from gm_studio.geometry.shapes import outline_of, rounded, shape_of, shapes_of

_CRUMB = 0.1  # a land of which less is left was not meant to stay
_LEAST_SIDE = 0.02  # of the sheet's
_MARGIN = 0.03


def around_the_lands(map_: Map) -> Box:
    if not any(shapes := shapes_of(map_)):
        return 0, 0, *map_.size
    left, top, right, bottom = shapely.total_bounds(shapes).tolist()
    margin = _MARGIN * max(right - left, bottom - top)
    return box_on_sheet(map_, (left - margin, top - margin, right + margin, bottom + margin))


def cropped(map_: Map, box: Box, progress: Progress = unwatched) -> Map:
    """Lands are cut at the edge, and crumbs become scenery. The picture is left to the caller."""
    left, top, right, bottom = box = box_on_sheet(map_, box)
    size, frame = rounded((right - left, bottom - top)), shapely.box(*box)
    if any(new < max(1, _LEAST_SIDE * old) for new, old in zip(size, map_.size, strict=True)):
        raise Refusal(tr("That is too small to be the whole map."))

    def inside(shape: MultiPolygon) -> MultiPolygon:
        if frame.covers(shape):
            return shape
        return MultiPolygon([part for part in common(shape, frame).geoms if has_room(part)])

    shapes = tracked(shapes_of(map_), part_of(progress, 0, 0.4), 20)
    crumbs = [at for at, shape in enumerate(shapes) if inside(shape).area <= _CRUMB * shape.area]
    if crumbs and len(crumbs) == len(map_.lands):
        raise Refusal(tr("That would leave no land. Drag around the part to keep."))
    before = deleted(map_, crumbs, as_scenery=True) if crumbs else editable(map_)
    cuts = {
        at: outline_of(inside(shape))
        for at, outline in enumerate(tracked(outlines_of(before), part_of(progress, 0.4, 0.8), 20))
        if not frame.covers(shape := shape_of(outline))
    }
    changed = [at for at in cuts if at < len(before.lands)]
    return _moved(settled(before, with_outlines(before, cuts), changed), (-left, -top), size)


def _moved(map_: Map, way: Point, size: Point) -> Map:
    def link(old: Link) -> Link:
        if not old.line:
            return old
        start, end = (rounded((x + way[0], y + way[1])) for x, y in old.line)
        return Link(old.between, (start, end))

    def inset(old: Inset) -> Inset:
        start, end = (rounded((x + way[0], y + way[1])) for x, y in (old.box[:2], old.box[2:]))
        return Inset((*start, *end), old.scale)

    sheet = replace(map_, size=size)

    return replace(
        sheet,
        lands=tuple(moved_land(sheet, land, way) for land in map_.lands),
        insets=tuple(map(inset, insets_in_use(map_))),
        links=tuple(map(link, map_.links)),
        background=moved_outline(map_.background, way),
    )
