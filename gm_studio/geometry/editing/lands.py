"""Edits of whole lands."""

from collections.abc import Collection, Sequence

import numpy as np
import shapely
from msgspec.structs import replace
from shapely import LineString, MultiPolygon, Polygon

from gm_studio.content.land_names import unique_names
from gm_studio.content.language import tr
from gm_studio.content.map import Land, Map, Point
from gm_studio.content.problems import Refusal
from gm_studio.content.progress import Progress, part_of, unwatched
from gm_studio.geometry.adjacency import redetected
from gm_studio.geometry.editing.carrying import shared_out, with_names
from gm_studio.geometry.editing.coarsening import coarser
from gm_studio.geometry.editing.cutting import halves
from gm_studio.geometry.editing.drawing import enclave_in, fitted, host_of
from gm_studio.geometry.editing.ground import Ground
from gm_studio.geometry.editing.joining import common, less, united
from gm_studio.geometry.editing.outlines import (
    GRID,
    edges_of,
    lands_near,
    moved_land,
    on_sheet,
    outlines_near,
    outlines_of,
)
from gm_studio.geometry.editing.reshaping import (
    editable,
    has_room,
    settled,
    with_new_land,
    with_outlines,
    with_points,
)
from gm_studio.geometry.shapes import areas_of, outline_of, rounded, shape_of

_BLANK_SIZE = 1600.0, 1000.0
_BLANK_GAP = 1.0


def blank_map(title: str) -> Map:
    return Map(_BLANK_SIZE, (), id=title, title=title, gap=_BLANK_GAP)


def drawn(map_: Map, points: Sequence[Point]) -> Map:
    """A new last land, on the free ground inside the points, or as an enclave of one land."""
    points = [on_sheet(map_, point) for point in points]
    sketch = areas_of(Polygon(points)) if len(set(points)) >= 3 else MultiPolygon()
    if not has_room(sketch):
        raise Refusal(tr("A land needs at least three points that are not in a line."))
    map_ = with_points(editable(map_), points)
    new, host = len(map_.lands), host_of(map_, sketch)
    if host is None:
        return settled(map_, with_new_land(map_, outline_of(fitted(map_, sketch, points))), [new])
    enclave = enclave_in(map_, host, sketch)
    carved = with_outlines(map_, {host: outline_of(less(_shape(map_, host), enclave))})
    return settled(map_, with_new_land(carved, outline_of(enclave)), [host, new])


def split(map_: Map, line: Sequence[Point], prefer: int | None = None) -> Map:
    """Cuts `prefer`, or else the land with most of the line. The smaller half is the last land."""
    line = [rounded(point) for point in line]
    if len(set(line)) < 2:
        raise Refusal(tr("A line needs two points or more."))
    map_, blade = with_points(editable(map_), [line[0], line[-1]]), LineString(line)
    crossed = {
        at: _shape(map_, at).intersection(blade).length for at in lands_near(map_, blade.bounds)
    }
    for at in sorted(filter(crossed.get, crossed), key=lambda at: (at != prefer, -crossed[at])):
        if pieces := halves(_shape(map_, at), line):
            kept, made = map(outline_of, pieces)
            cut, new = with_new_land(with_outlines(map_, {at: kept}), made), len(map_.lands)
            return settled(map_, shared_out(cut, at, new), [at, new])
    raise Refusal(tr("Draw the line right across a land, from one side to the other."))


def merged(map_: Map, lands: Sequence[int]) -> Map:
    """The first keeps its name."""
    if len(set(lands)) < 2:
        raise Refusal(tr("Choose two lands or more to merge."))
    map_ = editable(map_)
    first, *others = dict.fromkeys(lands)
    grown = with_outlines(map_, {first: outline_of(Ground(map_).fused([first, *others]))})
    land = replace(grown.lands[first], castle=any(map_.lands[at].castle for at in lands))
    after = _without(_with_land(grown, first, land), others, heir=land.name)
    return settled(map_, after, [after.names.index(land.name)])


def deleted(map_: Map, lands: Sequence[int], *, as_scenery: bool) -> Map:
    map_ = editable(map_)
    after = _without(map_, lands, heir=None)
    if as_scenery:
        rings = (ring for at in sorted(set(lands)) for ring in _as_scenery(map_, at))
        after = replace(after, background=(*map_.background, *rings))
    return redetected(after, only=())


def from_scenery(map_: Map, point: Point) -> Map:
    """The piece of scenery at the point becomes a new last land."""
    map_ = editable(map_)
    outlines, new = outlines_of(map_), len(map_.lands)
    for at in outlines_near(map_, point + point):
        if at >= new and shapely.intersects_xy(piece := shape_of(outlines[at]), *point):
            shown = common(piece, shapely.box(0, 0, *map_.size))
            if has_room(shown):
                outline = outline_of(fitted(map_, shown))
                # What the land does not take stays, such as the part that is off the sheet.
                left = [part for part in less(piece, shape_of(outline)).geoms if has_room(part)]
                cleared = with_outlines(map_, {at: outline_of(MultiPolygon(left))})
                return settled(map_, with_new_land(cleared, outline), [new])
    raise Refusal(tr("There is no scenery there to make a land of."))


def renamed(map_: Map, land: int, name: str) -> Map:
    old = map_.lands[land]
    [name] = unique_names([name], (other for other in map_.names if other != old.name))
    if name == old.name:
        return map_
    new = replace(old, name=name, names={})  # they translated the old name
    return with_names(_with_land(map_, land, new), {old.name: name})


def shifted(map_: Map, lands: Collection[int], dx: float, dy: float) -> Map:
    """Moves whole lands, as far as the sheet allows."""
    map_ = editable(map_)
    corners = np.concatenate([edges_of(map_.lands[at].outline)[0] for at in lands])
    least = (-corners.min(axis=0)).clip(max=0)
    most = (on_sheet(map_, map_.size) - corners.max(axis=0)).clip(min=0)
    way = rounded((min(max(dx, least[0]), most[0]), min(max(dy, least[1]), most[1])))
    if not any(way):
        return map_
    moved = {at: moved_land(map_, map_.lands[at], way) for at in lands}
    for land in moved.values():
        shape = shape_of(land.outline)
        for at in sorted(set(lands_near(map_, shape.bounds)) - moved.keys()):
            if (overlap := shape.intersection(_shape(map_, at))).area > GRID * overlap.length / 2:
                other = map_.lands[at].name
                raise Refusal(tr("“{name}” would lie on “{other}”.", name=land.name, other=other))
    after = replace(map_, lands=tuple(moved.get(at, land) for at, land in enumerate(map_.lands)))
    return settled(map_, after, lands)


def simplified(map_: Map, progress: Progress = unwatched) -> Map:
    """One step coarser."""
    return redetected(
        coarser(editable(map_), part_of(progress, 0, 0.7)), progress=part_of(progress, 0.7, 1)
    )


def _shape(map_: Map, land: int) -> MultiPolygon:
    return shape_of(map_.lands[land].outline)


def _with_land(map_: Map, at: int, land: Land) -> Map:
    return replace(map_, lands=(*map_.lands[:at], land, *map_.lands[at + 1 :]))


def _without(map_: Map, lands: Sequence[int], heir: str | None) -> Map:
    names = {map_.lands[at].name: heir for at in lands}
    kept = tuple(land for land in map_.lands if land.name not in names)
    return with_names(replace(map_, lands=kept), names)


def _as_scenery(map_: Map, land: int) -> tuple[str, ...]:
    """Less the scenery that is under it already, where even-odd filling would make a hole."""
    shape, outlines = _shape(map_, land), outlines_of(map_)
    near = outlines_near(map_, shape.bounds)
    under = united([shape_of(outlines[at]) for at in near if at >= len(map_.lands)])
    return outline_of(less(shape, under)) if has_room(common(shape, under)) else outlines[land]
