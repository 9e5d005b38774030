"""Where a whole answer key is typed or pasted, and seen before it counts."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gm_studio.content.formulas import with_formulas
from gm_studio.content.language import tr
from gm_studio.content.question import LETTERS, Question
from gm_studio.formats.questions.corrections import Change
from gm_studio.storage.imports import Proposal
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.parts import button, column, give_key, label, row

if TYPE_CHECKING:
    from gm_studio.formats.questions.typed_key import Entry


class KeyPanel(QWidget):
    applied = Signal(object)  # a change for each position
    closed = Signal()

    def __init__(self, proposal: Proposal) -> None:
        super().__init__()
        self._proposal = proposal
        self._entries: list[Entry] = []
        self._changes: dict[int, Change] = {}
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(tr("Answer key"))
        self.text.setPlaceholderText(tr("1-B 2-C 3-A, or BCA, or one answer on each line"))
        self.text.setFixedHeight(84)
        self.table = LineTable(tr("What the key would set"), lead_width=40)
        self.table.when_empty = tr("Type or paste the key above, and check it here.")
        self.warning = label("", "warning", wraps=True)
        self.apply = button("", self._apply, "primary")
        back = button(tr("Back"), self.closed.emit)
        for each in self.apply, back:
            each.setAutoDefault(False)
        self.apply.setToolTip(tr("Sets these keys"))
        give_key(self.apply, "Ctrl+Return")
        foot = row(self.warning, back, self.apply)
        foot.setStretchFactor(self.warning, 1)
        self.setLayout(column(self.text, self.table, foot))
        self.text.textChanged.connect(self._read)
        self.hide()

    def open(self, proposal: Proposal, pasted: str = "") -> None:
        self.show()
        if pasted:
            self.text.setPlainText(pasted)
        self.show_proposal(proposal)
        self.text.moveCursor(QTextCursor.MoveOperation.End)
        self.text.setFocus()

    def show_proposal(self, proposal: Proposal) -> None:
        self._proposal = proposal
        if not self.isHidden():
            self._read()

    def _read(self) -> None:
        from gm_studio.formats.questions.typed_key import read_key  # too slow for the app's start

        proposal, text = self._proposal, self.text.toPlainText()
        questions: dict[int, Question] = {
            at: item.question
            for at, item in enumerate(proposal.items)
            if at not in proposal.omitted
        }
        was, key = len(self._entries), read_key(text, questions, proposal.numbers)
        self._entries, self._changes = key.entries, key.changes
        entries, count = self._entries, len(self._changes)
        self.table.show_lines(len(entries), self._line)
        misfits = [at for at, entry in enumerate(entries) if entry.why_not]
        if abs(len(entries) - was) <= 1 and self.text.textCursor().atEnd():  # it is being typed
            self.table.scrollToBottom()
        elif misfits:
            self.table.point_at(misfits[0])
        unfit = tr.n(len(misfits), "{n} answer does not fit.", "{n} answers do not fit.")
        self.warning.setText(f"{key.warning} {unfit if misfits else ''}".strip())
        self.apply.setText(tr.n(count, "Set {n} key", "Set {n} keys"))
        self.apply.setEnabled(bool(count))

    def _line(self, at: int) -> Line:
        number, said, position, change, why_not = self._entries[at]
        if position < 0:
            return Line(said, number, why_not, "warning")
        question = self._proposal.items[position].question
        text = with_formulas(question.text)
        if why_not:
            return Line(text, number, why_not, "warning", side=said)
        answer = (change.key or said) if change else question.answer
        letter = f"{LETTERS[question.options.index(answer)]}) " if question.options else ""
        rest = "" if change else tr("as it is already")
        return Line(text, number, with_formulas(f"✓ {letter}{answer}"), rest=rest)

    def _apply(self) -> None:
        self.applied.emit(self._changes)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Neither Esc nor Enter may reach the dialog, which they would close."""
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
