"""Merging any map down to fewer lands, with the result and the length of a game in view."""

from bisect import bisect_left
from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QDialog, QSlider, QWidget

from gm_studio.content.language import tr
from gm_studio.content.map import MAX_LANDS, Map, Point
from gm_studio.content.problems import InputError, Refusal
from gm_studio.content.progress import Progress, part_of
from gm_studio.geometry.editing.merging import (
    STEM,
    Fields,
    Merged,
    count_joined,
    joined_by,
    merged_down,
    own_fields,
)
from gm_studio.geometry.editing.snapping import land_at
from gm_studio.geometry.grouping import fewest_groups
from gm_studio.ui.drawing import theme
from gm_studio.ui.editors.maps import sketch
from gm_studio.ui.editors.maps.game_length import GameLength
from gm_studio.ui.editors.maps.tool import Tool
from gm_studio.ui.editors.maps.viewport import Viewport
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.widgets.forms import choice_of, number_from
from gm_studio.ui.widgets.parts import FitLabel, button, column, framed, label, row

_USUAL_LANDS = 30
_PARTS_NAMED = 12
_LARGEST = QSize(1280, 800)


class _Start(NamedTuple):
    """What the slider merges further: the map, perhaps joined by a property."""

    field: str
    joined: Merged
    fewest: int


class MergeDialog(QDialog):
    """`fields` are the properties that a file gave the lands. Nothing is changed or stored here."""

    def __init__(self, parent: QWidget, map_: Map, fields: Fields | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Fewer lands"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._map, self._fields = map_, fields or {}
        self._start: _Start | None = None
        self._stops: list[int] = []
        self._then: Callable[[Map], object] = lambda _: None
        self._is_confirmed = self._has_result = False
        self.shown = Merged(map_, {})
        self.background, self.length = Background(self), GameLength()
        self.hint = FitLabel(13, 36, theme.MEDIUM)
        self.view = Viewport(self._paint_layer)
        self.view.sheet = QRectF(0, 0, *map_.size)
        self.view.use(_Pointer(self))
        self.join = choice_of([(tr("Nothing"), "")])
        self.join.setAccessibleName(tr("Join lands with the same"))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(0)  # until it is known how few lands there can be
        self.count = number_from(len(map_.lands), len(map_.lands), len(map_.lands))
        self.count.setKeyboardTracking(False)
        for control in self.slider, self.count:
            control.setAccessibleName(tr("Lands"))
        self.confirm = button(tr("Merge"), self._confirm, "primary")
        self.cancel = button(tr("Cancel"), self.reject)
        self._lay_out()
        self.confirm.setDefault(True)
        self.resize((parent.window().size() * 0.9).boundedTo(_LARGEST))
        self.slider.valueChanged.connect(lambda at: self.count.setValue(self._stops[at]))
        self.count.valueChanged.connect(self._follow_count)
        self.join.activated.connect(self._go_on)
        self.background.failed.connect(self._refuse)
        self.finished.connect(self.background.cancel)
        self.finished.connect(self.length.background.cancel)

    def ask(self, then: Callable[[Map], object]) -> None:
        self._then = then
        map_, given = self._map, self._fields

        def survey(_progress: Progress) -> tuple[Fields, dict[str, int]]:
            fields = {**given, **own_fields(map_)}
            return fields, {name: count_joined(map_, values) for name, values in fields.items()}

        self.hint.set_text(tr("Merging…"), "dim")
        self.slider.setFocus()
        self.open()
        self.background.run(tr("Merging…"), survey, lambda found: self._offer(*found))

    def describe(self, land: int | None) -> None:
        if land is None:
            self.hint.set_text(tr("Point at a land to see what it is made of."), "dim")
            return
        name = self.shown.map.lands[land].name
        parts = self.shown.parts.get(name, [])
        if (more := len(parts) - _PARTS_NAMED) > 1:
            parts = [*parts[:_PARTS_NAMED], tr("and {count} more", count=more)]
        self.hint.set_text(f"{name}: {', '.join(parts)}" if parts else name)

    def _lay_out(self) -> None:
        why = tr("Neighbours merge into lands of like size. Fewer lands make a shorter game.")
        self._join_part = framed(
            column(label(tr("FIRST JOIN LANDS WITH THE SAME"), "kicker"), self.join, spacing=2), ""
        )
        self._join_part.hide()
        total = tr("of {count}", count=len(self._map.lands))
        side = column(
            label(self.windowTitle(), "heading"),
            label(why, "dim", wraps=True),
            row(label(tr("LANDS"), "kicker"), None, self.count, label(total, "dim")),
            self.slider,
            self.length,
            self._join_part,
            None,
            row(self.cancel, self.confirm),
            spacing=12,
            margin=14,
        )
        panel = framed(side)
        panel.setFixedWidth(340)
        self.setLayout(row(column(self.view, self.hint, spacing=6), panel, spacing=10, margin=10))

    def _offer(self, fields: Fields, counts: dict[str, int]) -> None:
        self._fields = fields
        for name, count in counts.items():
            if 2 <= count < len(self._map.lands):
                words = tr("name, less North or South") if name == STEM else name
                self.join.addItem(f"{words}: {tr.n(count, '{n} land', '{n} lands')}", name)
        self._join_part.setVisible(self.join.count() > 1)
        self._go_on()

    def _follow_count(self, count: int) -> None:
        self.slider.blockSignals(True)
        self.slider.setValue(bisect_left(self._stops, count))
        self.slider.blockSignals(False)
        self._go_on()

    def _go_on(self) -> None:
        """A merge that is under way ends first, so that a drag shows results all along."""
        start, field, count = self._start, self.join.currentData(), self.count.value()
        if self.background.is_busy:
            return
        if start is None or start.field != field:
            map_, values = self._map, self._fields.get(field, {})

            def join(progress: Progress) -> _Start:
                joined = joined_by(map_, values, progress)
                return _Start(field, joined, max(2, fewest_groups(joined.map)))

            self._run(join, self._start_from)
        elif count != len(self.shown.map.lands):
            self._merge(start, count)
        elif self._is_confirmed:
            self._finish()
        else:
            self.length.follow(self.shown.map)

    def _run(self, work: Callable[[Progress], object], then: Callable[..., object]) -> None:
        def explained(progress: Progress) -> object:
            try:
                return work(progress)
            except Refusal as refusal:
                raise InputError(str(refusal)) from None

        self.length.follow(None)
        self.background.run(tr("Merging…"), explained, then)

    def _start_from(self, start: _Start) -> None:
        most, self._start = min(len(start.joined.map.lands), MAX_LANDS), start
        fewest = min(start.fewest, most)
        self._stops = _stops(fewest, most)
        for control in self.slider, self.count:
            control.blockSignals(True)
        self.slider.setRange(0, len(self._stops) - 1)
        self.count.setRange(fewest, most)
        self.count.setValue(most if start.field else min(_USUAL_LANDS, ceil(most * 2 / 3)))
        self.slider.setValue(bisect_left(self._stops, self.count.value()))
        for control in self.slider, self.count:
            control.blockSignals(False)
        self._merge(start, self.count.value())

    def _merge(self, start: _Start, count: int) -> None:
        def work(progress: Progress) -> Merged:
            merged = merged_down(start.joined.map, count, part_of(progress, 0, 0.9))
            for land in merged.map.lands:
                sketch.path_of(land.outline)
            return start.joined.then(merged)

        self._run(work, self._show)

    def _show(self, merged: Merged) -> None:
        self.shown, self._has_result = merged, True
        self.view.tool.cancel()
        self.view.redraw()
        self.describe(None)
        count = len(merged.map.lands)
        self.confirm.setText(tr.n(count, "Merge to {n} land", "Merge to {n} lands"))
        self._go_on()

    def _refuse(self, why: str) -> None:
        self._is_confirmed = False
        self.hint.set_text(why, "warning")

    def _confirm(self) -> None:
        """Enter may come before the result that it means."""
        self.count.interpretText()
        self._is_confirmed = True
        self._go_on()

    def _finish(self) -> None:
        self.accept()
        self._then(self.shown.map)

    def _paint_layer(self, painter: QPainter, transform: QTransform, ratio: float) -> None:
        if self._has_result:  # the whole map may be slow to draw
            sketch.paint_map(painter, transform, ratio, self.shown.map, with_graph=False)


class _Pointer(Tool):
    def __init__(self, dialog: MergeDialog) -> None:
        self._dialog = dialog
        self._land: int | None = None

    def hover(self, point: Point) -> None:
        if not self._dialog.background.is_busy:
            self._land = land_at(self._dialog.shown.map, point)
            self._dialog.describe(self._land)

    def cancel(self) -> bool:
        self._land = None
        return False

    def paint(self, painter: QPainter) -> None:
        if self._land is not None:
            path = sketch.path_of(self._dialog.shown.map.lands[self._land].outline)
            sketch.highlight(painter, self._dialog.view.transform, path, theme.PAPER)


def _stops(fewest: int, most: int) -> list[int]:
    """Every count that a class can play, and wider steps beyond."""
    stops = [fewest]
    while stops[-1] < most:
        stops.append(min(most, stops[-1] + max(1, (stops[-1] - 40) // 10)))
    return stops
