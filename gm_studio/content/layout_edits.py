"""Changes to a layout's grid. Each leaves it well shaped, though perhaps not playable."""

from collections.abc import Iterable

from msgspec.structs import replace

from gm_studio.content.language import tr
from gm_studio.content.layout import EMPTY, FINISH, STARTS, Layout

_START_SIGNS = frozenset(STARTS.values())
_MIRRORED = {"Y": "B", "B": "Y"}


def blank_layout() -> Layout:
    """On a shorter field Yellow's second step decides, and a narrower one is often walled shut."""
    return Layout((FINISH * 9, *(EMPTY * 9,) * 11, "..Y.P.B.."), title=tr("My layout"))


def painted(layout: Layout, cells: Iterable[int], sign: str, *, mirror: bool = False) -> Layout:
    """A start moves to the last of the cells. In the mirror, Yellow and Blue face each other."""
    width, signs = len(layout.grid[0]), list("".join(layout.grid))
    for cell in list(cells)[-1:] if sign in _START_SIGNS else cells:
        marks = {cell: sign}
        if mirror and sign != STARTS["purple"]:
            marks.setdefault(cell + width - 1 - 2 * (cell % width), _MIRRORED.get(sign, sign))
        for at, mark in marks.items():
            if mark in _START_SIGNS and mark in signs:
                signs[signs.index(mark)] = EMPTY
            signs[at] = mark
    rows = ("".join(signs[at : at + width]) for at in range(0, len(signs), width))
    return replace(layout, grid=tuple(rows))


def resized(layout: Layout, width: int, height: int) -> Layout:
    """Rows come and go below the top one, and columns at each side in turn. Starts are kept."""
    rows = list(layout.grid)
    while len(rows) < height:
        rows.insert(1, EMPTY * len(rows[0]))
    while len(rows) > height:
        _drop_first_spare(rows, range(1, len(rows)))
    columns = _turned(rows)
    while len(columns) < width:
        at, edge = (len(columns), columns[-1]) if len(columns) % 2 else (0, columns[0])
        columns.insert(at, "".join(sign if sign == FINISH else EMPTY for sign in edge))
    while len(columns) > width:
        order = range(len(columns))
        _drop_first_spare(columns, order if len(columns) % 2 else reversed(order))
    return replace(layout, grid=tuple(_turned(columns)))


def _turned(lines: list[str]) -> list[str]:
    return ["".join(signs) for signs in zip(*lines, strict=True)]


def _drop_first_spare(lines: list[str], order: Iterable[int]) -> None:
    del lines[next(at for at in order if _START_SIGNS.isdisjoint(lines[at]))]
