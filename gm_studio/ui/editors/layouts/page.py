"""The layout editor."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QFrame

from gm_studio.content.language import tr
from gm_studio.content.layout import (
    EMPTY,
    FINISH,
    MAX_SIDE,
    MIN_HEIGHT,
    MIN_WIDTH,
    STARTS,
    WALL,
    EscapeRules,
    Layout,
    colour_name,
    grid_of,
    play_problems,
    start_problems,
)
from gm_studio.content.layout_checks import Finding, layout_findings, start_distances
from gm_studio.content.layout_edits import resized
from gm_studio.content.problems import capitalised
from gm_studio.content.progress import Progress
from gm_studio.formats.layout_file import layout_bytes
from gm_studio.ui.editors.checker import Checker
from gm_studio.ui.editors.editor_page import EditorPage, Wording
from gm_studio.ui.editors.layouts.canvas import Canvas
from gm_studio.ui.editors.layouts.playtest_panel import PlaytestPanel
from gm_studio.ui.editors.problem_list import Listed
from gm_studio.ui.games.escape.rules import ESCAPE_RULES
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.setup.rules import RulesForm
from gm_studio.ui.widgets.forms import number_from
from gm_studio.ui.widgets.parts import column, framed, label, row, scrolling, set_look, tool_button

_BRUSHES = {"W": WALL, "F": FINISH, "E": EMPTY, **{sign: sign for sign in STARTS.values()}}
_MIRROR_KEY = "M"


class LayoutPage(EditorPage[Layout]):
    manual_page = "layouts"

    def __init__(
        self, layout: Layout, save: Callable[[Layout], object], background: Background
    ) -> None:
        wording = Wording(tr("About this layout"), tr("Share this layout"), tr("Try it"))
        super().__init__(layout, save, layout_bytes, background, wording)
        self.canvas = Canvas(self.document)
        self.brushes = QButtonGroup(self)
        names = tr("Wall"), tr("Finish"), tr("Empty"), *map(colour_name, STARTS)
        for at, (key, name) in enumerate(zip(_BRUSHES, names, strict=True)):
            self.brushes.addButton(tool_button(name, key), at)
        self.mirror_button = tool_button(tr("Mirror"), _MIRROR_KEY)
        self.columns, self.rows = (number_from(n, MAX_SIDE) for n in (MIN_WIDTH, MIN_HEIGHT))
        self.rules = RulesForm(ESCAPE_RULES, layout.rules)
        self.distances = {colour: label() for colour in STARTS}
        self.playtest = PlaytestPanel(self.document)
        self.checker = Checker(self)
        self.checker.follow(self.document, self._problems)
        self._lay_out()
        self._follow_layout()
        self._connect()
        self.brushes.button(0).click()
        self.setFocusProxy(self.canvas)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.text().upper()
        if key in _BRUSHES:
            self.brushes.button(list(_BRUSHES).index(key)).click()
        elif key == _MIRROR_KEY:
            self.mirror_button.click()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        bar = row(*self.brushes.buttons(), None, self.mirror_button, spacing=4)
        sheet = column(bar, framed(column(self.canvas, margin=8)), self.hint, spacing=6)
        sheet.setStretch(1, 1)
        size = row()
        for name, box in (tr("Columns"), self.columns), (tr("Rows"), self.rows):
            box.setAccessibleName(name)
            size.addLayout(column(label(name, "dim"), box, spacing=2))
        # Half of a typed number must not cut the grid down.
        for box in self.columns, self.rows:
            box.setKeyboardTracking(False)
        settings = column(label(tr("Size"), "heading"), size, margin=14)
        settings.addSpacing(10)
        settings.addLayout(column(self.rules, None))
        left = framed(column(scrolling(settings)))
        left.setFixedWidth(370)
        side = column(self._distance_panel(), self.playtest, self.checker.panel, spacing=10)
        side.setStretch(1, 1)
        right = framed(side, "")
        right.setFixedWidth(340)
        self.lay_out(tr("Layouts"), row(left, sheet, right, spacing=10, margin=10))

    def _distance_panel(self) -> QFrame:
        each = (
            column(label(colour_name(c), "dim"), n, spacing=0) for c, n in self.distances.items()
        )
        return framed(column(label(tr("To the finish"), "heading"), row(*each), margin=14))

    def _connect(self) -> None:
        self.brushes.idClicked.connect(self._take_brush)
        self.mirror_button.clicked.connect(self._take_brush)
        self.columns.valueChanged.connect(self._resize)
        self.rows.valueChanged.connect(self._resize)
        self.rules.changed.connect(self._set_rules)
        self.document.changed.connect(self._follow_layout)
        self.playtest.altered.connect(self.canvas.light)

    def _take_brush(self) -> None:
        self.canvas.sign = list(_BRUSHES.values())[self.brushes.checkedId()]
        self.canvas.is_mirrored = self.mirror_button.isChecked()
        self.canvas.setFocus()

    def _resize(self) -> None:
        layout = resized(self.document.value, self.columns.value(), self.rows.value())
        self.document.set(tr("Resize"), layout, run=self.sender())

    def _set_rules(self) -> None:
        layout = replace(self.document.value, rules=self.rules.read(EscapeRules))
        self.document.set(tr("Change a house rule"), layout, run=self.rules.last_changed)

    def _follow_layout(self) -> None:
        layout = self.document.value
        for box, count in (self.columns, len(layout.grid[0])), (self.rows, len(layout.grid)):
            box.blockSignals(True)
            box.setValue(count)
            box.blockSignals(False)
        self.rules.show_values(layout.rules)
        distances = start_distances(layout)
        for colour, shown in self.distances.items():
            steps, has_start = distances.get(colour), colour in distances
            lacking = tr("No way") if has_start else tr("No start")
            shown.setText(tr.n(steps, "{n} step", "{n} steps") if steps else lacking)
            is_spare = colour == "purple" and not has_start
            set_look(shown, "strong" if steps else "dim" if is_spare else "wrong")
        problem = next(play_problems(layout), None)
        self.play_button.setEnabled(problem is None)
        # A file without its starts would be refused by whoever opens it.
        self.share_button.setEnabled(not any(start_problems(layout.grid)))
        if problem:
            self.hint.set_text(
                tr("It cannot be played yet: {message}.", message=problem.message), "wrong"
            )
        else:
            self.hint.set_text(
                tr(
                    "Drag to paint; the right button erases. "
                    "Or use the arrows, with Space or Shift."
                ),
                "dim",
            )

    def _problems(self, layout: Layout, _progress: Progress) -> list[Listed]:
        name = grid_of(layout.grid).name
        return [
            Listed(
                finding.message,
                ", ".join(map(name, finding.cells[:8])) + "…" * (len(finding.cells) > 8)
                or layout.title,
                finding.is_error,
                partial(self._go_to, layout, finding),
            )
            for finding in layout_findings(layout)
        ]

    def _go_to(self, checked: Layout, finding: Finding) -> None:
        """The cells' numbers hold only for the grid that was checked."""
        if checked.grid == self.document.value.grid:
            self.canvas.light(finding.cells)
            self.canvas.setFocus()
            self.hint.set_text(f"{capitalised(finding.message)}.", "warning")
