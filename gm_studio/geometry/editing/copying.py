"""Copies of lands, put down on the nearest free ground."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, product
from math import hypot

import numpy as np
import shapely
from msgspec.structs import replace
from shapely import MultiPolygon
from shapely.affinity import translate

from gm_studio.content.land_names import unique_names
from gm_studio.content.language import tr
from gm_studio.content.map import Map, Point
from gm_studio.content.problems import Refusal
from gm_studio.geometry.editing.joining import united
from gm_studio.geometry.editing.outlines import GRID, lands_near, moved_land
from gm_studio.geometry.editing.reshaping import editable, settled, with_lands
from gm_studio.geometry.shapes import rounded, shape_of

_NUMBERED = re.compile(r"(.*?)(\d{1,9})")
_TRIES_ACROSS = 24


def duplicated(map_: Map, lands: Sequence[int]) -> Map:
    """The copies are the last lands, and lie to each other as the originals do."""
    map_, lands = editable(map_), sorted(set(lands))
    originals = [map_.lands[at] for at in lands]
    group = united([shape_of(land.outline) for land in originals])
    way = next((way for way in _ways(map_, group) if _is_free(map_, translate(group, *way))), None)
    if way is None:
        raise Refusal(tr("There is no free ground on the sheet that is large enough for a copy."))
    names = _next_names([land.name for land in originals], map_.names)
    copies = [
        replace(
            moved_land(map_, land, way),
            name=name,
            short="",
            castle=False,
            names={},
            former_names=(),
        )
        for land, name in zip(originals, names, strict=True)
    ]
    first = len(map_.lands)
    return settled(map_, with_lands(map_, copies), range(first, first + len(copies)))


def _ways(map_: Map, group: MultiPolygon) -> Iterator[Point]:
    """Those that stay on the sheet: right beside it if may be, and then ever farther off."""
    if group.is_empty:
        return
    left, top, right, bottom = group.bounds
    width, height = right - left, bottom - top
    xs, ys = (-left, map_.size[0] - right), (-top, map_.size[1] - bottom)
    anywhere = product(*(np.linspace(*ends, _TRIES_ACROSS).tolist() + [0] for ends in (xs, ys)))  # noqa: RUF005
    beside = (
        (x * steps * width, y * steps * height)
        for steps in range(1, _TRIES_ACROSS)
        for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))
    )
    for dx, dy in map(rounded, (*beside, *sorted(anywhere, key=lambda way: hypot(*way)))):
        if (
            xs[0] - GRID / 2 <= dx <= xs[1] + GRID / 2
            and ys[0] - GRID / 2 <= dy <= ys[1] + GRID / 2
        ):
            yield dx, dy


def _is_free(map_: Map, shape: MultiPolygon) -> bool:
    near = [shape_of(map_.lands[at].outline) for at in lands_near(map_, shape.bounds)]
    inside = shape.buffer(-GRID / 4)
    shapely.prepare(inside)
    return not any(map(inside.intersects, near))


def _next_names(names: Sequence[str], taken: Sequence[str]) -> list[str]:
    """“Desk 4” is followed by the next free desk. Any other copy is still to be named."""
    used, wanted = set(taken), []
    for name in names:
        free = ""
        if found := _NUMBERED.fullmatch(name):
            tries = (f"{found[1]}{n:0{len(found[2])}}" for n in count(int(found[2])))
            free = next(each for each in tries if each not in used)
        used.add(free)
        wanted.append(free)
    return unique_names(wanted, taken)
