"""Finding room for boxes on a sheet, so that none covers another."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import cos, dist, pi, sin

from gm_studio.content.map import Box, Point

_DIRECTIONS = [(cos(at * pi / 4), sin(at * pi / 4)) for at in (2, 6, 0, 4, 1, 3, 5, 7)]


class Spacing:
    def __init__(self, width: float, height: float, step: float) -> None:
        self._width, self._height, self._step = width, height, step
        self._cell = max(8.0, step * 12)
        self._taken: dict[tuple[int, int], list[tuple[Box, int | None]]] = defaultdict(list)

    def take(self, box: Box, kept_for: int | None = None) -> None:
        for cell in self._cells(box):
            self._taken[cell].append((box, kept_for))

    def find(self, near: Point, size: Point, steps: range, owner: int | None = None) -> Box | None:
        """The free box of this size that is closest to a point, within so many steps of it."""
        return next((b for b in self.around(near, size, steps) if self.is_free(b, owner)), None)

    def around(self, near: Point, size: Point, steps: range) -> Iterator[Box]:
        """Boxes on the sheet, ever farther from a point."""
        width, height = size
        for step in steps:
            reach = step * self._step
            for dx, dy in _DIRECTIONS if step else [(0, 0)]:
                left = max(0.0, min(near[0] + dx * reach - width / 2, self._width - width))
                top = max(0.0, min(near[1] + dy * reach - height / 2, self._height - height))
                yield left, top, left + width, top + height

    def take_way(self, start: Point, end: Point, owner: int, goal: Box) -> bool:
        """Keeps a line clear, unless it crosses something before it comes to the goal."""
        length = dist(start, end)
        dots = []
        for step in range(1, int(length / self._step)):
            share = step * self._step / length
            x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            if goal[0] <= x <= goal[2] and goal[1] <= y <= goal[3]:
                break
            dots.append((x - 1, y - 1, x + 1, y + 1))
            if not self.is_free(dots[-1], owner):
                return False
        for dot in dots:
            self.take(dot)
        return True

    def is_free(self, box: Box, owner: int | None = None) -> bool:
        left, top, right, bottom = box
        for cell in self._cells(box):
            for (l2, t2, r2, b2), kept_for in self._taken[cell]:
                overlaps = left < r2 and l2 < right and top < b2 and t2 < bottom
                if overlaps and (kept_for is None or kept_for != owner):
                    return False
        return True

    def _cells(self, box: Box) -> Iterator[tuple[int, int]]:
        cell = self._cell
        across = range(int(box[0] // cell), int(box[2] // cell) + 1)
        return product(across, range(int(box[1] // cell), int(box[3] // cell) + 1))
