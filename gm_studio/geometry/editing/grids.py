"""Rows and columns of lands, as for the desks of a classroom."""

import re
from collections.abc import Sequence
from itertools import count, product

import numpy as np
import shapely
from msgspec.structs import replace
from shapely import MultiPolygon

from gm_studio.content.land_names import unique_names
from gm_studio.content.language import tr
from gm_studio.content.map import Box, Land, Map
from gm_studio.content.problems import Refusal
from gm_studio.geometry.editing.carrying import with_names
from gm_studio.geometry.editing.drawing import enclave_in, fitted, host_of
from gm_studio.geometry.editing.joining import common, less, united
from gm_studio.geometry.editing.outlines import box_on_sheet
from gm_studio.geometry.editing.reshaping import (
    editable,
    has_room,
    settled,
    with_lands,
    with_outlines,
)
from gm_studio.geometry.shapes import DECIMALS, areas_of, outline_of, roomiest, shape_of

MOST_ROWS = 26
_PLACE = re.compile(r"[A-Z]\d{1,3}")
_LEAST_OF_A_CELL = 0.2  # one that is more covered by other lands is left out


def cells_of(box: Box, rows: int, columns: int) -> list[Box]:
    """Row by row."""
    xs = np.linspace(box[0], box[2], columns + 1).round(DECIMALS).tolist()
    ys = np.linspace(box[1], box[3], rows + 1).round(DECIMALS).tolist()
    return [(xs[x], ys[y], xs[x + 1], ys[y + 1]) for y, x in product(range(rows), range(columns))]


def gridded(map_: Map, box: Box, rows: int, columns: int, names: Sequence[str] = ()) -> Map:
    """New last lands, on the free ground in the box or cut out of the one land around it.

    They take the names row by row, and the rest are called A1, A2 and so on.
    """
    map_, box = editable(map_), box_on_sheet(map_, box)
    cells = [shapely.box(*cell) for cell in cells_of(box, rows, columns)]
    if not all(map(has_room, cells)):
        raise Refusal(tr("That is too small for so many lands."))
    sketch = areas_of(shapely.box(*box))
    host = host_of(map_, sketch)
    ground = fitted(map_, sketch, keep_all=True) if host is None else enclave_in(map_, host, sketch)
    shapes: dict[int, MultiPolygon] = {}
    for at, cell in enumerate(cells):
        shape = MultiPolygon([part for part in common(cell, ground).geoms if has_room(part)])
        if shape.area >= _LEAST_OF_A_CELL * cell.area:
            shapes[at] = shape
    if not shapes:
        raise Refusal(tr("There are lands there already. Draw the grid on free ground."))
    if len(names) > len(shapes):
        raise Refusal(
            tr(
                "There are {names} names for {lands} lands. Add a row or a column.",
                names=len(names),
                lands=len(shapes),
            )
        )
    after = map_ if host is None else _carved(map_, host, united(list(shapes.values())))
    places = _place_names(after, box, rows, columns)
    wanted = unique_names([*names, *[places[at] for at in shapes][len(names) :]], after.names)
    new = [
        Land(name, roomiest(shape)[0], outline_of(shape))
        for name, shape in zip(wanted, shapes.values(), strict=True)
    ]
    kept = len(after.lands)
    carved = [host] if host is not None and kept == len(map_.lands) else []
    return settled(after, with_lands(after, new), [*carved, *range(kept, kept + len(new))])


def _carved(map_: Map, host: int, grid: MultiPolygon) -> Map:
    """A land that the grid fills gives way to it."""
    land = map_.lands[host]
    left = [part for part in less(shape_of(land.outline), grid).geoms if has_room(part)]
    if left:
        return with_outlines(map_, {host: outline_of(MultiPolygon(left))})
    others = (*map_.lands[:host], *map_.lands[host + 1 :])
    return with_names(replace(map_, lands=others), {land.name: None})


def _place_names(map_: Map, box: Box, rows: int, columns: int) -> list[str]:
    """A grid beside another goes on with its numbers, and one below it with its letters."""
    taken = {land.name: land.centre for land in map_.lands}

    def names(down: int, across: int) -> list[str]:
        places = product(range(down, down + rows), range(across, across + columns))
        return [f"{_letters(row)}{column + 1}" for row, column in places]

    level = [
        (int(name[1:]), ord(name[0]) - ord("A") - int((y - box[1]) / (box[3] - box[1]) * rows))
        for name, (_, y) in taken.items()
        if _PLACE.fullmatch(name) and box[1] <= y < box[3]
    ]
    last, top = max(level, default=(0, 0))
    used = (ord(name[0]) - ord("A") + 1 for name in taken if _PLACE.fullmatch(name))
    below = max(used, default=0)
    tries = (names(max(0, top), last + n) if level else names(below + n, 0) for n in count())
    return next(each for each in tries if taken.keys().isdisjoint(each))


def _letters(row: int) -> str:
    return (_letters(row // 26 - 1) if row >= 26 else "") + chr(ord("A") + row % 26)
