"""What stands on a map: circles, claims, numbers and names, each clear of the others."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QImage

from gm_studio.content.map import Point
from gm_studio.play.view import Holding, MapView
from gm_studio.ui.boards.attacks import attacker_place
from gm_studio.ui.boards.map_shapes import MapShapes
from gm_studio.ui.boards.spacing import Box, Spacing
from gm_studio.ui.drawing import sprites
from gm_studio.ui.drawing.theme import INK, LIT_LAND, PAPER, TEAM_COLOURS, Theme

_SMALLEST_NAME = 9
_TAG_WIDTH, _TAG_HEIGHT = 40, 18
_NEAR, _FAR = range(3), range(3, 40)


class Mark(NamedTuple):
    land: int
    corner: QPoint
    image: QImage
    is_stake: bool
    is_apart: bool = False  # a name that stands where the author put it
    is_tag: bool = False  # a free place, for the map's widget to write in

    @property
    def rect(self) -> QRect:
        return QRect(self.corner, self.image.size())


class MapMarks:
    def __init__(self, shapes: MapShapes, theme: Theme, density: float) -> None:
        self._shapes, self._theme = shapes, theme
        self._tag_size = _TAG_WIDTH * density, _TAG_HEIGHT * density
        unit = min(max(shapes.sheet.height() / 30, 13 * density), shapes.typical_girth / 2.2)
        # A map of few, large lands has room for larger marks.
        self._circle = round(max(4, unit, min(shapes.typical_girth / 4.5, unit * 1.7)))
        self._name = round(self._circle * 0.62)
        if self._circle >= round(12 * density) and shapes.sheet.height() >= 300 * density:
            self._name = max(self._name, round((_SMALLEST_NAME + 2) * density))
        self._number = round(
            max(
                self._circle * 1.4,
                min(shapes.height / 17, shapes.typical_girth * 0.8, 46 * density),
            )
        )
        # Placed names first, then small lands: they have the least room to give way.
        self._order = sorted(
            range(len(shapes.lands)), key=lambda at: (not shapes.labels[at], shapes.girths[at])
        )

    def arrange(self, view: MapView, colours: Sequence[str]) -> list[Mark]:
        shapes = self._shapes
        spacing = Spacing(shapes.width, shapes.height, self._circle * 0.3)
        tokens = [self._tokens(view, at) for at in range(len(shapes.lands))]
        for at, (x, y) in enumerate(shapes.centres):
            half = self._circle * (0.45 if tokens[at] else 0.2)
            spacing.take((x - half, y - half, x + half, y + half), kept_for=at)
        marks = []
        for stake in view.stakes:
            circle = sprites.badge(stake.symbol, round(self._circle * 1.45), PAPER)
            gate = shapes.gate(stake.from_land, stake.land)
            if view.holdings[stake.land]:
                gate = attacker_place(shapes, stake, circle.width())
            marks += _put(spacing, stake.land, gate, [[circle]], range(_FAR.stop), None)
        order = sorted(self._order, key=lambda at: at not in view.lit)
        for at in (at for at in order if tokens[at]):
            marks += self._on_land(spacing, at, tokens[at], colours[at])
        for at in view.tagged:
            blank = sprites.clear_image(*self._tag_size)
            placed = _put(spacing, at, shapes.centres[at], [[blank]], _FAR, at)
            marks += [mark._replace(is_tag=True) for mark in placed]
        for at in (at for at in order if not tokens[at]):
            marks += self._on_land(spacing, at, [], colours[at])
        return marks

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
            home, middle = QPointF(*self._shapes.centres[land]), QRectF(box).center()
            if not box.contains(home.toPoint()) and not self._shapes.lands[land].contains(middle):
                yield QLineF(middle, home)

    def _on_land(self, spacing: Spacing, at: int, tokens: list[QImage], colour: str) -> list[Mark]:
        names, label = self._names(at, colour), self._shapes.labels[at]
        if label is None:
            return self._at_centre(spacing, at, tokens, names)
        marks = self._at_centre(spacing, at, tokens, [])
        for name in names:
            if placed := _put(spacing, at, label, [[name]], range(6), at):
                return [*marks, placed[0]._replace(is_apart=True)]
        return marks

    def _at_centre(
        self, spacing: Spacing, at: int, tokens: list[QImage], names: list[QImage]
    ) -> list[Mark]:
        shapes = [[tokens, [name]] for name in names]
        if tokens:
            shapes += [[[*tokens, name]] for name in names[-1:]]
        tries = [(rows, _NEAR) for rows in shapes]
        tries += [(rows, range(3, 5)) for rows in shapes[-2:]]
        if tokens:
            tries += [([tokens], _NEAR), ([tokens], _FAR)]
        for rows, steps in tries:
            if marks := _put(spacing, at, self._shapes.centres[at], rows, steps, at):
                return marks
        return []

    def _tokens(self, view: MapView, at: int) -> list[QImage]:
        number = [self.number(at)] if at in view.lit else []
        holding = view.holdings[at]
        return number + (self._circles(holding) if holding else [])

    def _circles(self, holding: Holding) -> list[QImage]:
        if holding.castle:
            return [sprites.castle(holding.symbol, holding.circles, self._circle)]
        return [sprites.badge(holding.symbol, self._circle, inverse=True)]

    def _names(self, at: int, colour: str) -> list[QImage]:
        if self._name < _SMALLEST_NAME:
            return []
        land = self._shapes.map.lands[at]
        is_bright = colour == LIT_LAND or colour in TEAM_COLOURS.values()
        ink, halo = (INK, colour) if is_bright else (PAPER, INK)
        worth = "" if land.value == 1 else f" ({land.value})"  # as on paper
        full = sprites.name_tag(land.name + worth, self._name, ink, halo)
        if not land.short:
            return [full]
        short = sprites.name_tag(land.short + worth, self._name, ink, halo)
        fits = land.label or full.width() <= self._shapes.girths[at] * 1.5
        return [full, short] if fits else [short]


def _put(
    spacing: Spacing,
    land: int,
    near: Point,
    rows: list[list[QImage]],
    steps: range,
    owner: int | None,
) -> list[Mark]:
    rows = [row for row in rows if row]
    widths = [sum(image.width() for image in row) for row in rows]
    heights = [max(image.height() for image in row) for row in rows]
    box: Box | None = spacing.find(near, (max(widths) + 2, sum(heights) + 1), steps, owner)
    if box is None:
        return []
    spacing.take(box)
    marks, top = [], int(box[1])
    for row, width, height in zip(rows, widths, heights, strict=True):
        left = int((box[0] + box[2] - width) / 2)
        for image in row:
            marks.append(
                Mark(land, QPoint(left, top + (height - image.height()) // 2), image, owner is None)
            )
            left += image.width()
        top += height
    return marks
