"""Lands' names, always in full: on the land if there is room, and otherwise as a call-out."""

from collections.abc import Iterator
from copy import copy
from functools import cached_property
from itertools import tee
from math import cos, dist, pi, sin
from typing import NamedTuple

from PySide6.QtGui import QImage

from gm_studio.content.map import Box, Point
from gm_studio.ui.boards.map_ground import Ground
from gm_studio.ui.boards.map_shapes import MapShapes
from gm_studio.ui.boards.spacing import Spacing
from gm_studio.ui.drawing import name_tags
from gm_studio.ui.drawing.theme import INK, LIT_LAND, PAPER, TEAM_COLOURS, mixed

SMALLEST_NAME = 9
_INSIDE = 0.86  # with less of it on its own land, a name stands on a plate
_DIRECTIONS = 16
_REACHES = (0.7, 1.4, 2.2, 3.2, 4.4, 5.8, 7.4, 9.2)  # of a call-out, in letters' heights
_CROWDED, _FULL = 0.15, 0.3
_TINY, _NEAR_COST = 2.7, 4.5  # a land's girth and a call-out's cost, in letters' heights
_THUMBNAIL = 44  # its longer side, in the smallest letters
_NEAR = range(4)


class Setting(NamedTuple):
    """One way to write a name."""

    lines: tuple[str, ...]
    pixels: int
    size: Point


Spot = tuple[Setting, Box]


class MapNames:
    def __init__(self, shapes: MapShapes, pixels: int, smallest: float) -> None:
        self._shapes, self._pixels = shapes, pixels
        self._is_thumbnail = max(shapes.width, shapes.height) < _THUMBNAIL * smallest
        self._sizes = sorted({pixels, round(min(pixels, max(smallest, pixels * 0.84)))})[::-1]
        self._settings: dict[int, list[Setting]] = {}
        self._call_outs: dict[int, list[tuple[float, float, Setting, Box]]] = {}
        self._homes: dict[tuple[int, Point], Iterator[Spot]] = {}

    @cached_property
    def _ground(self) -> Ground:
        return Ground(self._shapes, self._pixels / 4)

    @cached_property
    def _fullness(self) -> float:
        return _fullness(self._shapes, self._sizes[-1])

    @property
    def has_room_for_call_outs(self) -> bool:
        return not self._is_thumbnail and self._fullness <= _FULL

    def settings(self, at: int) -> list[Setting]:
        """The best first. None if it could not be read."""
        if self._pixels < SMALLEST_NAME:
            return []
        if at not in self._settings:
            land = self._shapes.map.lands[at]
            worth = "" if land.value == 1 else f"\N{NO-BREAK SPACE}({land.value})"  # as on paper
            self._settings[at] = [
                Setting(lines, pixels, size)
                for pixels in self._sizes
                for lines in name_tags.wrappings(land.name + worth)
                if (size := name_tags.size_of(lines, pixels))[0] <= self._shapes.width - 2
                and size[1] <= self._shapes.height - 2
            ]
        return self._settings[at]

    def homes(self, spacing: Spacing, at: int, above: Point) -> Iterator[Spot]:
        """Where the name may stand on its land, under tokens of that size. The best first."""
        if (at, above) not in self._homes:
            self._homes[at, above] = tee(self._find_homes(spacing, at, above), 1)[0]
        return copy(self._homes[at, above])  # so each is measured once, and only if it is tried

    def call_out(self, spacing: Spacing, at: int, tokens: Box, *, is_in_play: bool) -> Spot | None:
        """On a crowded map it must find the sea, unless its land is in play."""
        if at not in self._call_outs:
            self._call_outs[at] = sorted(self._find_call_outs(at), key=lambda spot: spot[0])
        # Among lands smaller than their names, long lines would make a thicket.
        stays_near = self._shapes.typical_girth < _TINY * self._sizes[-1] and not is_in_play
        needs_sea, crossing = stays_near or (self._fullness > _CROWDED and not is_in_play), None
        home = self._shapes.centres[at]
        for cost, foreign, setting, box in self._call_outs[at]:
            if stays_near and cost > _NEAR_COST:
                break
            if not (needs_sea and foreign > 0.15) and spacing.is_free(box):
                if spacing.take_way(nearest_in(box, home), home, at, tokens):
                    return setting, box
                crossing = crossing or (setting, box)
        return None if needs_sea else crossing

    def image(self, at: int, setting: Setting, box: Box, colour: str) -> QImage:
        is_bright = colour == LIT_LAND or colour in TEAM_COLOURS.values()
        if self._ground.cover(at, box).own >= _INSIDE:
            ink, halo = (INK, colour) if is_bright else (PAPER, INK)
            return name_tags.haloed(setting.lines, setting.pixels, ink, halo)
        ink, fill = (INK, colour) if is_bright else (PAPER, mixed(colour, INK, 0.35))
        return name_tags.plated(setting.lines, setting.pixels, ink, fill)

    def _find_homes(self, spacing: Spacing, at: int, above: Point) -> Iterator[Spot]:
        centre, overhanging = self._shapes.centres[at], []
        for setting in self.settings(at):
            width, height = setting.size
            whole = max(width, above[0]), height + above[1]
            for left, top, right, bottom in spacing.around(centre, whole, _NEAR):
                middle = (left + right) / 2
                box = middle - width / 2, bottom - height, middle + width / 2, bottom
                row = middle - above[0] / 4, top + above[1] / 2, middle + above[0] / 4, box[1]
                if above[0] and self._ground.cover(at, row).own < 0.5:
                    continue
                own, foreign = self._ground.cover(at, box)
                if own >= _INSIDE:
                    yield setting, box
                # A plate must not hide its land, nor be taken for a neighbour's.
                elif (
                    own >= max(0.3, foreign * 1.5) and width * height < self._shapes.girths[at] ** 2
                ):
                    overhanging.append((setting, box))
        yield from sorted(overhanging, key=lambda spot: (spot[0].pixels, spot[0].size[0]))

    def _find_call_outs(self, at: int) -> Iterator[tuple[float, float, Setting, Box]]:
        """With the cost of each, and its share on other lands. Near is good, and so is the sea."""
        shapes, (x, y) = self._shapes, self._shapes.centres[at]
        for setting in self.settings(at):
            if setting.pixels != self._sizes[-1] or len(setting.lines) > 2:
                continue
            width, height = setting.size
            for turn in range(_DIRECTIONS):
                dx, dy = cos(turn * 2 * pi / _DIRECTIONS), sin(turn * 2 * pi / _DIRECTIONS)
                to_edge = 1 / max(abs(dx) * 2 / width, abs(dy) * 2 / height)
                for reach in _REACHES:
                    away = to_edge + reach * self._pixels
                    left = min(max(1, x + dx * away - width / 2), shapes.width - width - 1)
                    top = min(max(1, y + dy * away - height / 2), shapes.height - height - 1)
                    box = left, top, left + width, top + height
                    own, foreign = self._ground.cover(at, box)
                    gap = dist(nearest_in(box, (x, y)), (x, y)) / self._pixels
                    yield (
                        gap + 6 * foreign + 2 * own + width / self._pixels / 8,
                        foreign,
                        setting,
                        box,
                    )


def has_sea_for_names(shapes: MapShapes, pixels: float) -> bool:
    """A thin country's lands are too small for their names, but there is room beside it."""
    return _fullness(shapes, pixels) <= _CROWDED


def _fullness(shapes: MapShapes, pixels: float) -> float:
    """The share of the picture that all the names would cover."""
    shown = (at for at, centre in enumerate(shapes.centres) if shapes.shows(centre))
    letters = sum(len(shapes.map.lands[at].name) + 1 for at in shown)
    return letters * 0.72 * pixels**2 / (shapes.width * shapes.height)


def nearest_in(box: Box, point: Point) -> Point:
    return min(max(point[0], box[0]), box[2]), min(max(point[1], box[1]), box[3])
