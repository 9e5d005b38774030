"""What stands on a map: circles, claims, numbers and names, each clear of the others."""

from collections.abc import Iterator, Sequence
from functools import reduce
from math import ceil, dist
from operator import or_
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPoint, QRect, QRectF
from PySide6.QtGui import QImage

from gm_studio.content.map import Box, Point
from gm_studio.play.view import Holding, MapView
from gm_studio.ui.boards.attacks import attack_arrow, attacker_place
from gm_studio.ui.boards.map_gates import halfway
from gm_studio.ui.boards.map_names import (
    SMALLEST_NAME,
    MapNames,
    Setting,
    has_sea_for_names,
    nearest_in,
)
from gm_studio.ui.boards.map_shapes import MapShapes
from gm_studio.ui.boards.spacing import Spacing
from gm_studio.ui.drawing import sprites
from gm_studio.ui.drawing.theme import INK, PAPER, Theme

_TAG_WIDTH, _TAG_HEIGHT = 40, 18
_ANYWHERE = range(40)


class Mark(NamedTuple):
    land: int
    corner: QPoint
    image: QImage
    is_stake: bool
    is_apart: bool = False  # a name that is called out, or stands where the author put it
    is_tag: bool = False  # a free place, for the map's widget to write in
    words: str = ""  # of a name

    @property
    def rect(self) -> QRect:
        return QRect(self.corner, self.image.size())


class MapMarks:
    def __init__(self, shapes: MapShapes, theme: Theme, density: float) -> None:
        self._shapes, self._theme = shapes, theme
        self._tag_size = _TAG_WIDTH * density, _TAG_HEIGHT * density
        height = shapes.sheet.height()
        if shapes.zoom > 1:  # a close-up has room for larger marks, however flat it is
            height = max(shapes.height, shapes.width * 0.7) * min(shapes.zoom**0.5, 1.4)
        unit = min(max(height / 30, 13 * density), shapes.typical_girth / 2.2)
        # A map of few, large lands has room for larger marks.
        self._circle = round(max(4, unit, min(shapes.typical_girth / 4.5, unit * 1.7)))
        name, legible = round(self._circle * 0.62), (SMALLEST_NAME + 2) * density
        has_room = self._circle >= round(12 * density) or has_sea_for_names(shapes, legible)
        if has_room and height >= 300 * density:
            name = max(name, round(legible))
        self._names = MapNames(shapes, name if name >= SMALLEST_NAME * density else 0, legible)
        self._number = round(
            max(
                self._circle * 1.4,
                min(max(height, shapes.height) / 17, shapes.typical_girth * 0.8, 46 * density),
            )
        )
        # Placed names first, then small lands: they have the least room to give way.
        self._order = sorted(
            (at for at, centre in enumerate(shapes.centres) if shapes.shows(centre)),
            key=lambda at: (not shapes.labels[at], shapes.girths[at]),
        )

    def arrange(self, view: MapView, colours: Sequence[str]) -> list[Mark]:
        shapes = self._shapes
        spacing = Spacing(shapes.width, shapes.height, self._circle * 0.3)
        tokens = {at: self._tokens(view, at) for at in self._order}
        for at in self._order:
            (x, y), half = shapes.centres[at], self._circle * (0.45 if tokens[at] else 0.2)
            spacing.take((x - half, y - half, x + half, y + half), kept_for=at)
        marks = []
        for stake in view.stakes:
            if shapes.shows(gate := shapes.gate(stake.from_land, stake.land)):
                circle = sprites.badge(stake.symbol, round(self._circle * 1.45), PAPER)
                if view.holdings[stake.land]:
                    gate = attacker_place(shapes, stake, circle.width())
                placed = _put(spacing, stake.land, gate, [circle], None)
                marks += [mark._replace(is_stake=True) for mark in placed]
                if placed and view.holdings[stake.land]:  # no name may hide the arrow's head
                    head = attack_arrow(shapes, stake, placed[0].rect).at(0.72)
                    x, y, half = head.x(), head.y(), circle.width() * 0.3
                    spacing.take((x - half, y - half, x + half, y + half))
        for stroke in shapes.links.values():  # a short link must not be hidden whole
            if dist(*stroke) < self._circle * 4:
                x, y = halfway(*stroke)
                spacing.take((x - 1, y - 1, x + 1, y + 1))
        order = sorted(self._order, key=lambda at: at not in view.lit)
        for at in (at for at in order if tokens[at]):
            marks += self._at_home(spacing, at, tokens[at], colours[at]) or _put(
                spacing, at, shapes.centres[at], tokens[at], at
            )
        for at in view.tagged:
            blank = sprites.clear_image(*self._tag_size)
            placed = _put(spacing, at, shapes.centres[at], [blank], at)
            marks += [mark._replace(is_tag=True) for mark in placed]
        return marks + self._other_names(spacing, view, order, marks, colours)

    def number(self, at: int, *, is_marked: bool = False) -> QImage:
        fill, ink = (self._theme.accent, PAPER) if is_marked else (PAPER, INK)
        return sprites.number_tag(at + 1, self._number, fill, ink)

    def tethers(self, marks: Sequence[Mark]) -> Iterator[QLineF]:
        """A line home from each number, circle or name that does not stand on its land."""
        boxes: dict[tuple[int, bool], QRect] = {}
        for mark in marks:
            if not mark.is_stake and not mark.is_tag:
                key = mark.land, mark.is_apart
                boxes[key] = boxes.get(key, QRect()) | mark.rect
        for (land, _), box in boxes.items():
            home, middle = self._shapes.centres[land], QRectF(box).center()
            start = nearest_in(_box(box), home)
            if start != home and not self._shapes.lands[land].contains(middle):
                yield QLineF(*start, *home)

    def _other_names(
        self,
        spacing: Spacing,
        view: MapView,
        order: list[int],
        marks: list[Mark],
        colours: Sequence[str],
    ) -> list[Mark]:
        """Those that do not stand under their lands' circles."""
        named = {mark.land for mark in marks if mark.words}
        in_play = view.lit | {stake.land for stake in view.stakes}
        found, left = [], []
        for at in (at for at in order if at not in named and self._names.settings(at)):
            if placed := self._at_label(spacing, at, colours[at]) or self._at_home(
                spacing, at, [], colours[at]
            ):
                found += placed
            else:
                left.append(at)
        for at in sorted(left, key=lambda at: at not in in_play):
            if at not in in_play and not self._names.has_room_for_call_outs:
                break
            row = reduce(or_, (m.rect for m in marks if m.land == at and not m.is_stake), QRect())
            if spot := self._names.call_out(spacing, at, _box(row), is_in_play=at in in_play):
                spacing.take(spot[1])
                found.append(self._name(at, *spot, colours[at])._replace(is_apart=True))
        return found

    def _at_label(self, spacing: Spacing, at: int, colour: str) -> list[Mark]:
        label = self._shapes.labels[at]
        if label is None or not self._shapes.shows(label):
            return []
        for setting in self._names.settings(at):
            if box := spacing.find(label, setting.size, range(6), at):
                spacing.take(box)
                return [self._name(at, setting, box, colour)._replace(is_apart=True)]
        return []

    def _at_home(self, spacing: Spacing, at: int, tokens: list[QImage], colour: str) -> list[Mark]:
        """The name on its land, with the tokens above it."""
        if tokens and self._shapes.labels[at]:
            return []
        width, height = size = _size_of(tokens)
        for setting, box in self._names.homes(spacing, at, size):
            left, top = (box[0] + box[2] - width) / 2, box[1] - height
            row = left, top, left + width, top + height
            if spacing.is_free(box, at) and (not tokens or spacing.is_free(row, at)):
                spacing.take(box)
                if tokens:
                    spacing.take(row)
                return [*_row(at, row, tokens), self._name(at, setting, box, colour)]
        return []

    def _name(self, at: int, setting: Setting, box: Box, colour: str) -> Mark:
        image = self._names.image(at, setting, box, colour)
        corner = QPoint(int(box[0]), int(box[1]))
        return Mark(at, corner, image, False, words=" ".join(setting.lines))

    def _tokens(self, view: MapView, at: int) -> list[QImage]:
        number = [self.number(at)] if at in view.lit else []
        holding = view.holdings[at]
        return number + (self._circles(holding) if holding else [])

    def _circles(self, holding: Holding) -> list[QImage]:
        if holding.castle:
            return [sprites.castle(holding.symbol, holding.circles, self._circle)]
        return [sprites.badge(holding.symbol, self._circle, inverse=True)]


def _box(rect: QRect) -> Box:
    return rect.left() - 2, rect.top() - 2, rect.right() + 3, rect.bottom() + 3


def _size_of(row: list[QImage]) -> Point:
    if not row:
        return 0, 0
    return sum(image.width() for image in row) + 2, max(image.height() for image in row) + 1


def _put(
    spacing: Spacing, land: int, near: Point, row: list[QImage], owner: int | None
) -> list[Mark]:
    box = spacing.find(near, _size_of(row), _ANYWHERE, owner)
    if box is None:
        return []
    spacing.take(box)
    return list(_row(land, box, row))


def _row(land: int, box: Box, row: list[QImage]) -> Iterator[Mark]:
    left = ceil(box[0])
    for image in row:
        yield Mark(land, QPoint(left, int((box[1] + box[3] - image.height()) / 2)), image, False)
        left += image.width()
