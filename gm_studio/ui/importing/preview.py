"""The preview of an import: the document beside what was understood, and where that will go."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from gm_studio.content.duplicates import OnDuplicate
from gm_studio.content.kinds import kind_of
from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.formats.questions.corrections import Change
from gm_studio.formats.questions.reading import LineRole, Reading
from gm_studio.storage.imports import Proposal
from gm_studio.ui.drawing.theme import MEDIUM
from gm_studio.ui.editors.questions.pack_choice import PackChoice
from gm_studio.ui.importing import wording
from gm_studio.ui.importing.decisions import Decisions, Outcome, Work
from gm_studio.ui.importing.document_page import DocumentPage
from gm_studio.ui.importing.key_panel import KeyPanel
from gm_studio.ui.importing.question_cards import QuestionCards
from gm_studio.ui.importing.settings_panel import SettingsPanel
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.widgets.forms import choice_of
from gm_studio.ui.widgets.line_table import LineTable
from gm_studio.ui.widgets.parts import (
    FitLabel,
    button,
    check_box,
    column,
    framed,
    give_key,
    label,
    row,
)
from gm_studio.ui.widgets.preview_sheet import left_out_line
from gm_studio.ui.widgets.progress_strip import ProgressStrip


class ImportPreview(QDialog):
    confirmed = Signal(object)  # the work that makes the edit

    def __init__(
        self, parent: QWidget, title: str, decisions: Decisions, target: PackChoice
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(1500, 960).boundedTo(parent.window().size() - QSize(24, 30)))
        self._decisions, self.target = decisions, target
        self._usual_evidence, self._open_count = "", 0
        self.background = Background(self)
        self._make_parts()
        self._lay_out(title)
        self._connect()
        self._show()
        self._start()

    @property
    def proposal(self) -> Proposal:
        return self._decisions.proposal

    def _make_parts(self) -> None:
        self.page, self.table = DocumentPage(self.proposal), QuestionCards(self.proposal)
        self.left_out = LineTable(tr("Left out"), lead_width=40)
        self.panel = SettingsPanel(Reading(""), self._decisions.settings)
        self.key = KeyPanel(self.proposal)
        self.enter_key = button(tr("Answer key…"), self._open_key)
        self.enter_key.setToolTip(tr("Type or paste the keys of all open questions"))
        self.take_in = button(tr("Take it in and edit it"), self._take_in)
        self.summary, self.ready, self.basis = (
            label("", "dim"),
            label("", "right"),
            FitLabel(14, 34, MEDIUM),
        )
        self.next_open = button("", self._go_on, "attention")
        self.show_left_out = button("")
        self.show_left_out.setCheckable(True)
        self.not_so = button(tr("Not so?"), self._doubt)
        self.not_so.setToolTip(tr("Takes those keys away, so that you can set them"))
        self.undo = button(tr("Undo"), lambda: self._change(self._decisions.undoing))
        self.make_choices, self.make_guesses = check_box(""), check_box("")
        self.numbers = choice_of(wording.number_kinds().items())
        self.numbers.setSizeAdjustPolicy(self.numbers.SizeAdjustPolicy.AdjustToContents)
        self.numbers.setAccessibleName(tr("Kind of the numbers"))
        self._duplicates, self.problem = label("", "warning"), label("", "wrong", wraps=True)
        self.rule = choice_of(wording.duplicate_rules().items())
        self.rule.setAccessibleName(tr("Duplicates"))
        self.hint = FitLabel(13, 34, MEDIUM)
        self.cancel, self.confirm = button(tr("Cancel"), self.reject), button("", look="primary")
        others = self.next_open, self.show_left_out, self.not_so, self.enter_key, self.take_in
        for each in *others, self.undo, self.cancel:
            each.setAutoDefault(False)
        self.confirm.setDefault(True)

    def _lay_out(self, title: str) -> None:
        heading = FitLabel(20, 30)
        heading.set_text(title)
        counts = self.summary, self.ready, self.next_open, self.show_left_out
        self._panel_place = column(self.panel)
        above = row(self.basis, self.not_so, self.numbers, self.enter_key, self.take_in, self.undo)
        above.setContentsMargins(6, 0, 0, 0)
        offers = self.make_choices, self.make_guesses
        body = row(spacing=12)
        body.addWidget(self.page, 41)
        body.addWidget(
            framed(column(above, self.table, self.left_out, self.key, *offers, margin=8)), 59
        )
        into = label(tr("Into"), "dim"), self.target, self._duplicates, self.rule
        foot = row(*into, self.hint, self.problem, self.cancel, self.confirm)
        top, progress = row(heading, *counts, spacing=12), ProgressStrip(self.background)
        layout = column(top, self._panel_place, body, progress, foot, margin=14)
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)

    def _connect(self) -> None:
        for box in self.make_choices, self.make_guesses:
            box.clicked.connect(self._wish)
        for choice in self.target.box, self.numbers:
            choice.activated.connect(self._wish)
        self.rule.currentIndexChanged.connect(self._show_outcome)
        self.table.corrected.connect(self._correct)
        self.table.refused.connect(self.problem.setText)
        self.table.pasted.connect(lambda: self._open_key(QApplication.clipboard().text()))
        self.key.applied.connect(self._apply_key)
        self.key.closed.connect(self._show_cards)
        self.left_out.entered.connect(self._take_in)
        self.table.moved.connect(lambda: self.page.follow(self.table.current))
        self.table.entered.connect(self.confirm.setFocus)
        self.page.moved.connect(self._follow_page)
        self.table.scrolled.connect(self.page.scroll_to_item)
        self.page.scrolled.connect(self._scroll_to_line)
        self.page.marked.connect(self._mark)
        self.page.narrowed.connect(partial(self._mark, is_alone=True))
        self.left_out.moved.connect(self._follow_left_out)
        self.show_left_out.toggled.connect(self._show_list)
        give_key(self.undo, "Ctrl+Z")
        self.next_open.setToolTip(tr("Go to the next one"))
        give_key(self.next_open, "F8")
        self.background.busy.connect(self._follow_work)
        self.background.failed.connect(self.problem.setText)
        self.confirm.clicked.connect(self._confirm)
        self.finished.connect(self._let_go)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape also ends the typing in a card, so one press too many must not lose the work."""
        if event.key() == Qt.Key.Key_Escape and self._decisions.can_undo:
            self.problem.setText(tr("Cancel throws your corrections away."))
            self.cancel.setFocus()
        else:
            super().keyPressEvent(event)

    def _let_go(self) -> None:
        """Storing needs the memory, and the collector that would free this dialog rests then."""
        self.background.cancel()
        self._decisions.let_go()
        self._show()

    def _start(self) -> None:
        items = self.proposal.items
        if self._open_count:
            self._go_on()
        elif self.proposal.pairs >= max(1, len(items)):
            self.make_choices.setFocus()
        else:
            (self.confirm if items else self.left_out).setFocus()

    def _wish(self) -> None:
        self._change(
            lambda: self._decisions.wishing(
                self._decisions.wishes._replace(
                    pack_id=self.target.pack_id,
                    make_choices=self.make_choices.isChecked(),
                    make_guesses=self.make_guesses.isChecked(),
                    numbers=self.numbers.currentData(),
                )
            )
        )

    def _mark(self, line: int, role: LineRole, *, is_alone: bool = False) -> None:
        before = self.proposal.reading.lines

        def tell() -> None:
            self._follow_page()
            if not is_alone:
                self.page.tell_changes(before, line, role)

        self._change(partial(self._decisions.marking, line, role, is_alone=is_alone), then=tell)

    def _doubt(self) -> None:
        self._change(partial(self._decisions.doubting, self._usual_evidence), then=self._go_on)

    def _take_in(self) -> None:
        skipped = self.proposal.left_out[max(0, self.left_out.current)]

        def edit() -> None:
            places = [item.place for item in self.proposal.items]
            self.table.edit_card(max(at for at, p in enumerate(places) if p == skipped.where))

        self._change(partial(self._decisions.taking_in, skipped), then=edit)

    def _change(self, plan: Callable[[], Work], then: Callable[[], None] = lambda: None) -> None:
        """The work is planned once what is being typed has counted."""

        def show(outcome: Outcome) -> None:
            self._decisions.adopt(outcome)
            self._show()
            then()

        if self.table.finish_typing():
            work = plan()
            self.problem.clear()
            self.background.run(tr("Reading…"), work, show)
        else:
            self._show_controls()

    def _correct(self, at: int, change: Change) -> None:
        was_open = self.proposal.needs_a_look(at)
        if not self._correct_all({at: change}):
            return
        if change.key or change.typed or change.is_left_out:
            if was_open and self._open_count:
                self._go_on()
            elif not was_open:
                self.table.point_at(min(at + 1, self.table.count - 1))

    def _correct_all(self, changes: dict[int, Change]) -> bool:
        if self.background.is_busy:
            return False
        self._open_count -= sum(map(self.proposal.needs_a_look, changes))
        self._decisions.correct(changes)
        self._open_count += sum(map(self.proposal.needs_a_look, changes))
        self.problem.clear()
        self._show_counts()
        self._show_outcome()
        self.table.refresh()
        self.page.refresh()
        return True

    def _open_key(self, pasted: str = "") -> None:
        if self.table.finish_typing():
            self.show_left_out.setChecked(False)
            self.key.open(self.proposal, pasted)
            self._show_list()

    def _apply_key(self, changes: dict[int, Change]) -> None:
        if self._correct_all(changes):
            self.key.text.clear()
            self._show_cards()
            self._go_on()

    def _show_cards(self) -> None:
        self.key.hide()
        self.show_left_out.setChecked(False)
        self._show_list()
        self.table.setFocus()

    def _go_on(self) -> None:
        after = max(0, self.table.current + (not self.page.hasFocus()))  # a mark leaves it open
        onwards = chain(range(after, self.table.count), range(after))
        if (at := next(filter(self.proposal.needs_a_look, onwards), None)) is not None:
            self._show_cards()
            self.table.point_at(at)

    def _follow_page(self) -> None:
        if self.page.hasFocus() and self.page.current >= 0:
            item = self.proposal.reading.lines[self.page.current].item
            if item >= 0:
                self.table.point_at(item)

    def _scroll_to_line(self, at: int) -> None:
        if (item := self.proposal.reading.lines[at].item) >= 0:
            self.table.bring_to_the_top(item)

    def _follow_left_out(self) -> None:
        if self.left_out.current >= 0:
            where = self.proposal.left_out[self.left_out.current].where
            lines = self.proposal.reading.lines
            if found := [at for at, line in enumerate(lines) if line.place == where]:
                self.page.point_at(found[0])

    def _follow_work(self, doing: str) -> None:
        """After a cancel or a failure, the controls go back to what the list shows."""
        self.confirm.setEnabled(False)
        if not doing:
            self._show_controls()

    def _show(self) -> None:
        proposal = self.proposal
        current = min(self.table.current, len(proposal.items) - 1)
        self._open_count = sum(map(proposal.needs_a_look, range(len(proposal.items))))
        self.key.show_proposal(proposal)
        self.page.setVisible(bool(proposal.reading.lines))
        self.table.show_proposal(proposal)
        self.page.show_proposal(proposal)
        if current >= 0 and not self.page.hasFocus():
            self.table.point_at(current)
        left_out = proposal.left_out
        self.left_out.show_lines(len(left_out), partial(left_out_line, left_out))
        self.show_left_out.setText(tr("{count} left out", count=len(left_out)))
        self.show_left_out.setVisible(bool(left_out))
        self.show_left_out.setChecked(bool(left_out) and not proposal.items)
        self._show_list()
        self._describe(proposal)
        self._show_controls()

    def _show_list(self) -> None:
        is_listed = self.show_left_out.isChecked()
        if is_listed:
            self.key.hide()
        self.left_out.setVisible(is_listed)
        self.take_in.setVisible(is_listed)
        self.table.setVisible(not is_listed and self.key.isHidden())
        self._show_counts()
        self._show_outcome()

    def _describe(self, proposal: Proposal) -> None:
        self.summary.setText(wording.summary(proposal))
        has_numbers = any(kind_of(item.question).is_numeric for item in proposal.items)
        self.numbers.setVisible(has_numbers and not proposal.reading.pack)
        self._usual_evidence, words = wording.usual_evidence(proposal)
        self.basis.set_text(words, "dim")
        self.not_so.setVisible(bool(words))
        self.hint.set_text(wording.hint(proposal), "dim")

    def _show_controls(self) -> None:
        proposal, wishes, focused = self.proposal, self._decisions.wishes, self.focusWidget()
        had_focus = (
            focused.accessibleName() if focused and self.panel.isAncestorOf(focused) else None
        )
        self.panel.hide()
        self.panel.deleteLater()
        self.panel = SettingsPanel(proposal.reading, self._decisions.settings)
        self.panel.changed.connect(lambda new: self._change(partial(self._decisions.setting, new)))
        self._panel_place.addWidget(self.panel)
        if had_focus is not None:
            boxes = *self.panel.boxes.values(), *self.panel.roles
            next((b for b in boxes if b.accessibleName() == had_focus), self.table).setFocus()
        self.target.box.setCurrentIndex(max(0, self.target.box.findData(wishes.pack_id)))
        self.numbers.setCurrentIndex(self.numbers.findData(wishes.numbers))
        self.make_choices.setText(wording.offer_of_choices(proposal.pairs))
        self.make_guesses.setText(wording.offer_of_guesses(proposal.numeric))
        self.make_choices.setChecked(wishes.make_choices)
        self.make_guesses.setChecked(wishes.make_guesses)
        self.make_choices.setVisible(bool(proposal.pairs))
        self.make_guesses.setVisible(bool(proposal.numeric))
        self._duplicates.setText(tr.n(len(proposal.originals), "{n} duplicate", "{n} duplicates"))
        for part in self._duplicates, self.rule:
            part.setVisible(bool(proposal.originals))
        self._show_counts()
        self._show_outcome()

    def _show_counts(self) -> None:
        waiting = self._open_count
        kept = len(self.proposal.items) - len(self.proposal.omitted)
        self.ready.setText(tr("{count} ready", count=kept - waiting))
        self.enter_key.setVisible(bool(waiting) and not self.table.isHidden())
        self.next_open.setText(tr.n(waiting, "{n} needs a look", "{n} need a look"))
        self.next_open.setVisible(bool(waiting))
        self.undo.setVisible(self._decisions.can_undo)
        for frame in self.panel.about_drafts:
            frame.setVisible(bool(waiting or self.proposal.left_out))

    def _show_outcome(self) -> None:
        count = self.proposal.count(OnDuplicate(self.rule.currentData()))
        idle = tr("Choose above first") if self.proposal.reading.doubts else tr("Nothing to import")
        self.confirm.setText(
            tr.n(count, "Import {n} question", "Import {n} questions") if count else idle
        )
        # A key that is typed and not yet set would be lost.
        self.confirm.setEnabled(bool(count) and self.key.isHidden() and not self.background.is_busy)

    def _confirm(self) -> None:
        if not self.table.finish_typing():
            return
        try:
            header = self.target.header()
        except Refusal as refusal:
            self.problem.setText(str(refusal))
            return
        make = self._decisions.storing(header, OnDuplicate(self.rule.currentData()))
        self.accept()
        self.confirmed.emit(make)
