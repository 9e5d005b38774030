"""From a file's regions to a map. Nothing is stored until the author says so."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QWidget

from gm_studio.content.language import tr
from gm_studio.content.map import MAX_LANDS, Map
from gm_studio.content.progress import Progress
from gm_studio.content.words import fold
from gm_studio.formats.maps.arranging import with_role
from gm_studio.formats.maps.building import build_map, has_far_parts
from gm_studio.formats.maps.fields import with_fields
from gm_studio.formats.maps.reading import MAX_REGIONS, FarParts, MapReading, Role, Settings
from gm_studio.geometry.editing.merging import Fields
from gm_studio.ui.drawing.theme import MEDIUM
from gm_studio.ui.editors.document import EditorDocument
from gm_studio.ui.editors.maps.merge_dialog import MergeDialog
from gm_studio.ui.editors.maps.region_picker import Choice, RegionPicker
from gm_studio.ui.editors.undo import UndoControls
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.widgets.big_button import BigButton
from gm_studio.ui.widgets.forms import Form, choice_of
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.page import Page
from gm_studio.ui.widgets.parts import (
    FitLabel,
    button,
    check_box,
    column,
    field,
    framed,
    label,
    page_header,
    row,
    tool_button,
)

Reader = Callable[[Settings, Progress], Choice]

_MOST_VALUES = 300
_EXAMPLE_LETTERS = 30


class Made(NamedTuple):
    map: Map
    fields: Fields
    merged: Map | None = None


class MapImportPage(Page):
    manual_page = "maps"
    made = Signal(object)  # a Made

    def __init__(self, title: str, choice: Choice, read: Reader, background: Background) -> None:
        super().__init__()
        self._read, self._background = read, background
        self.document: EditorDocument[Choice] = EditorDocument(self, choice)
        self.undo = UndoControls(self, self.document.undo)
        self.hint = FitLabel(13, 30, MEDIUM)
        self.picker = RegionPicker(self.document, self._show_hint)
        self.modes = QButtonGroup(self)
        for at, name in enumerate((tr("Choose lands"), tr("Join"))):
            self.modes.addButton(tool_button(name), at)
        self.modes.button(0).setChecked(True)
        self._file_title = choice.reading.title or title
        self.title = field(tr("Title"), "", self._file_title)
        self.layer, self.names, self.by, self.only = (choice_of(()) for _ in range(4))
        # A drawing's author has placed its parts, but an ocean would fill the board.
        is_earth = any(region.degrees is not None for region in choice.reading.regions)
        usual = FarParts.INSET if is_earth else FarParts.KEEP
        self.far = choice_of(
            ((words, it.value) for words, it in _far_choices().items()), usual.value
        )
        is_picture = bool(choice.reading.picture)
        words = (
            tr("Keep the picture as the background")
            if is_picture
            else tr("Leave the rest as background")
        )
        self.backdrop = check_box(words, checked=True)
        self.count, self.skipped = label("", "heading"), LineTable(tr("Left out"), row_height=42)
        self._skipped_heading = label(tr("LEFT OUT"), "kicker")
        self.make_button = BigButton(tr("Make the map"), tr("Enter"))
        self.fewer_button = button(tr("Fewer lands…"), lambda: self._make(self._offer_merge))
        self._parts: dict[QComboBox, QWidget] = {}
        self._lay_out(choice.reading.format)
        self._connect()
        self._refresh()
        self.setFocusProxy(self.picker.view)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.make_button.click()
        elif event.key() == Qt.Key.Key_Escape:
            self._leave()

    def _leave(self) -> None:
        if not self.document.undo.labels[0]:
            self.left.emit()
            return
        why = tr("The lands that you have chosen and joined are not stored until the map is made.")
        form = Form(self, tr("Leave without making the map?"), tr("Leave"), why)
        form.ask(self.left.emit, form.cancel)

    def _lay_out(self, format_: str) -> None:
        for words, box in (
            (tr("Layer"), self.layer),
            (tr("Names from"), self.names),
            (tr("Choose lands by"), self.by),
            (tr("Only"), self.only),
            (tr("Far-off parts"), self.far),
        ):
            box.setAccessibleName(words)
            self._parts[box] = framed(column(label(words.upper(), "kicker"), box, spacing=2), "")
        title = column(label(tr("TITLE"), "kicker"), self.title, spacing=2)
        side = column(
            title,
            *self._parts.values(),
            self.backdrop,
            self._skipped_heading,
            self.skipped,
            self.count,
            self.fewer_button,
            self.make_button,
            spacing=10,
            margin=14,
        )
        panel = framed(side)
        panel.setFixedWidth(340)
        bar = row(*self.modes.buttons(), None, *self.picker.view.zoom_buttons(), spacing=4)
        body = row(
            column(bar, self.picker.view, self.hint, spacing=6), panel, spacing=10, margin=10
        )
        kind = format_.lower() if format_.istitle() else format_
        header = page_header(
            tr("A new map from this {kind}", kind=kind),
            self._leave,
            *self.undo.buttons,
            back=tr("Maps"),
        )
        self.setLayout(column(header, body, spacing=0))

    def _connect(self) -> None:
        self.document.changed.connect(self._refresh)
        self.make_button.clicked.connect(lambda: self._make(self.made.emit))
        self.modes.idClicked.connect(self._set_mode)
        self.layer.activated.connect(lambda: self._read_again(Settings(self.layer.currentData())))
        self.names.activated.connect(
            lambda: self._read_again(
                Settings(self.layer.currentData() or "", self.names.currentData())
            )
        )
        self.by.activated.connect(self._offer_values)
        self.only.activated.connect(self._keep_only)

    def _refresh(self) -> None:
        choice = self.document.value
        reading, count = choice.reading, len(choice.lands)
        self._offer(self.layer, [(name, name) for name in reading.layers], reading.layer)
        self._offer(
            self.names,
            [(_with_example(reading, name), name) for name in reading.name_fields],
            reading.name_field,
        )
        self._offer(
            self.by,
            [(tr("clicks and loops"), ""), *((f, f) for f in _groupings(reading))],
            self.by.currentData(),
        )
        self._offer_values()
        self._parts[self.far].setVisible(bool(count) and has_far_parts(reading))
        left_out = [Line(name, "", why, "warning") for name, why in reading.left_out]
        self.skipped.show_lines(len(left_out), left_out.__getitem__)
        self._skipped_heading.setVisible(bool(left_out))
        self.count.setText(
            tr.n(
                count, "{n} land, of at most {most}", "{n} lands, of at most {most}", most=MAX_LANDS
            )
            if count > MAX_LANDS
            else tr.n(count, "{n} land", "{n} lands")
        )
        self.make_button.setEnabled(0 < count <= MAX_LANDS)
        self.fewer_button.setEnabled(count > 2)
        self._show_hint("")

    def _offer(self, box: QComboBox, choices: Sequence[tuple[str, str]], chosen: object) -> None:
        box.clear()
        for words, value in choices:
            box.addItem(words, value)
        box.setCurrentIndex(max(0, box.findData(chosen)))
        self._parts[box].setVisible(len(choices) > 1)

    def _values(self) -> list[str]:
        by = self.by.currentData() or ""
        return [(r.properties or {}).get(by, "") for r in self.document.value.reading.regions]

    def _offer_values(self) -> None:
        values, lands = self._values(), self.document.value.lands
        counts = Counter(filter(None, values))
        choices = [(f"{value} ({counts[value]})", value) for value in sorted(counts, key=fold)]
        of_lands = {values[at] for at in lands}
        only = of_lands.pop() if len(of_lands) == 1 else ""
        self._offer(self.only, [(tr("all"), ""), *choices], only)
        if not self.title.isModified():
            is_a_name = only[:1].isupper() and len(counts) > 1
            self.title.setText(only if is_a_name else self._file_title)

    def _keep_only(self) -> None:
        choice, wanted = self.document.value, self.only.currentData()
        lands = {at for at, value in enumerate(self._values()) if value and wanted in ("", value)}
        self.document.set(
            tr("Only {wanted}", wanted=wanted) if wanted else tr("All lands"),
            choice.with_lands(lands),
        )

    def _set_mode(self, at: int) -> None:
        self.picker.cancel()
        self.picker.is_joining = bool(at)
        self._show_hint("")

    def _show_hint(self, name: str) -> None:
        self.hint.set_text(name or _hints()[self.modes.checkedId()], "text" if name else "dim")

    def _read_again(self, settings: Settings) -> None:
        old, read = self.document.value, self._read

        def show(new: Choice) -> None:
            self.document.set(tr("Read again"), new)

        self._refresh()  # the boxes change when the map does, and not if this is cancelled
        self._background.run(
            tr("Reading…"), lambda p: read(settings, p).chosen_like(old), show, writes=True
        )

    def _offer_merge(self, made: Made) -> None:
        def finish(merged: Map) -> None:
            # Undo must not lead back to more lands than a map can have.
            is_too_large = len(made.map.lands) > MAX_LANDS
            self.made.emit(Made(merged, {}) if is_too_large else made._replace(merged=merged))

        MergeDialog(self, made.map, made.fields).ask(finish)

    def _make(self, then: Callable[[Made], object]) -> None:
        reading, title = self.document.value.reading, self.title.text().strip() or tr("New map")
        is_far = self._parts[self.far].isVisible()
        far = FarParts(self.far.currentData()) if is_far else FarParts.KEEP
        if not self.backdrop.isChecked():
            kept = [r for r in reading.regions if r.role is Role.LAND or reading.picture]
            reading = replace(reading, regions=kept, picture=b"")

        def work(progress: Progress) -> Made:
            named, fields = with_fields(reading)
            map_ = build_map(named, title, far, progress, most_lands=MAX_REGIONS)
            return Made(map_, {it: fields[it] for it in _groupings(reading) if it in fields})

        self._background.run(tr("Finding the borders…"), work, then, writes=True)


def _with_example(reading: MapReading, name: str) -> str:
    """A field's own name, such as "aria-label", tells a teacher little."""
    values = ((region.properties or {}).get(name) for region in with_role(reading, Role.LAND))
    example = next(filter(None, values), "")
    return f"{name}: {example[:_EXAMPLE_LETTERS]}" if example else name


def _groupings(reading: MapReading) -> list[str]:
    """The properties that sort regions into groups, the most telling first."""
    values: dict[str, set[str]] = {}
    for region in reading.regions:
        for name, value in (region.properties or {}).items():
            values.setdefault(name, set()).add(value)
    most = min(_MOST_VALUES, len(reading.regions) // 2)
    useful = [name for name, found in values.items() if 1 < len(found) <= most]

    def rank(name: str) -> tuple[bool, bool]:
        is_place = any(word in name.lower() for word in ("continent", "region", "state", "countr"))
        return not is_place, not any(value[:1].isalpha() for value in values[name])

    return sorted(useful, key=rank)


def _far_choices() -> dict[str, FarParts]:
    return {
        tr("Keep them in place"): FarParts.KEEP,
        tr("Move them into insets"): FarParts.INSET,
        tr("Drop them"): FarParts.DROP,
    }


def _hints() -> tuple[str, str]:
    return (
        tr(
            "Click a region to add or remove it. "
            "Drag a loop to keep only what is inside; Shift adds."
        ),
        tr("Click two regions to make one land of them."),
    )
