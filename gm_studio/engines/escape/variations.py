"""Layouts that differ a little from one, in their starts and walls, and may be fairer."""

from collections.abc import Iterator, Sequence
from random import Random

from gm_studio.content.layout import EMPTY, STARTS, WALL, Layout, grid_of
from gm_studio.content.layout_edits import painted

_ATTEMPTS = 400
_SHORTEST_WAY = 2  # steps from a start to the finish
_REACH = 3  # how far a start moves, and how far aside of its way a wall stands
_LONGEST_WALL = 5


def variations(layout: Layout, ranking: Sequence[str], chance: Random) -> Iterator[Layout]:
    """`ranking` has the colour that wins most first. Each can still reach the finish.

    A step more or less often tips the whole race, so many have a second change to temper it.
    """
    seen = {layout}
    for _ in range(_ATTEMPTS):
        made, first, last = layout, ranking[0], ranking[-1]
        for _ in range(chance.choice((1, 2, 2))):
            changed = _Changer(made, chance).change(ranking, first, last)
            if _keeps_every_way(changed, layout):
                made = changed
            first, last = chance.sample(ranking, 2)
        if made not in seen:
            seen.add(made)
            yield made


def _keeps_every_way(changed: Layout, layout: Layout) -> bool:
    """Purple's too, even in a search for two."""
    old, new = (grid_of(each.grid, layout.rules.directions) for each in (layout, changed))
    was, now = old.distances(), new.distances()
    return all(
        now.get(new.starts[colour], 0) >= min(was.get(at, 0), _SHORTEST_WAY)
        for colour, at in old.starts.items()
    )


class _Changer:
    """Where there is no room for a change, it gives the layout as it is."""

    def __init__(self, layout: Layout, chance: Random) -> None:
        self._layout, self._chance = layout, chance
        self._grid = grid_of(layout.grid, layout.rules.directions)
        self._to_go = self._grid.distances()

    def change(self, colours: Sequence[str], first: str, last: str) -> Layout:
        anyone = self._chance.choice(colours)
        ways = (
            lambda: self._move(last, 1, 2),
            lambda: self._move(last, 1, 2, 3),
            lambda: self._move(first, -1, -2, -3),
            lambda: self._move(anyone, 0),
            lambda: self._swap(*self._chance.sample(colours, 2)),
            lambda: self._build_before(first),
            lambda: self._build_before(first),
            lambda: self._build_before(anyone),
            self._take_down,
        )
        return self._chance.choice(ways)()

    def _move(self, colour: str, *gains: int) -> Layout:
        """To where it is so many steps nearer the finish."""
        grid, start = self._grid, self._grid.starts[colour]
        wanted = {self._to_go[start] - gain for gain in gains}
        cells = [
            at
            for at in self._empty_beside(start)
            if self._to_go.get(at) in wanted and abs(grid.row(at) - grid.row(start)) <= _REACH
        ]
        return painted(self._layout, self._one_of(cells), STARTS[colour])

    def _swap(self, one: str, other: str) -> Layout:
        starts = self._grid.starts
        moved = painted(self._layout, [starts[other]], STARTS[one])
        return painted(moved, [starts[one]], STARTS[other])

    def _build_before(self, colour: str) -> Layout:
        grid, start = self._grid, self._grid.starts[colour]
        ahead = [
            at
            for at in self._empty_beside(start)
            if 0 < self._to_go.get(at, 0) < self._to_go[start]
        ]
        length = self._chance.randint(1, _LONGEST_WALL)
        wall = [
            at
            for middle in self._one_of(ahead)
            for at in range(middle - length // 2, middle - length // 2 + length)
            if grid.row(at) == grid.row(middle) and grid.signs[at] == EMPTY
        ]
        return painted(self._layout, wall, WALL)

    def _take_down(self) -> Layout:
        return painted(self._layout, self._one_of(sorted(self._grid.walls)), EMPTY)

    def _empty_beside(self, cell: int) -> list[int]:
        """In the columns near the cell's."""
        grid = self._grid
        return [
            at
            for at in grid.cells
            if grid.signs[at] == EMPTY and abs(at % grid.width - cell % grid.width) <= _REACH
        ]

    def _one_of(self, cells: list[int]) -> list[int]:
        return self._chance.sample(cells, min(1, len(cells)))
