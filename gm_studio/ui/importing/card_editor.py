"""A question's card while its text and options are edited."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QLayout, QPlainTextEdit, QWidget

from gm_studio.content.language import tr
from gm_studio.content.question import LETTERS, Question
from gm_studio.ui.widgets.parts import button, column, field, label, row, set_look


class CardEditor(QFrame):
    saved = Signal()
    cancelled = Signal()
    grown = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        set_look(self, "row")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(tr("Question"))
        self.text.installEventFilter(self)
        self._was = self._shown = ""
        self.options = [
            field(tr("Option {letter}", letter=letter), tr("Add an option")) for letter in LETTERS
        ]
        self._signs = [label(letter, "dim") for letter in LETTERS]
        for sign, option in zip(self._signs, self.options, strict=True):
            sign.setFixedWidth(18)
            option.setMaxLength(2**20)
            option.textEdited.connect(self._show_fields)
        self.problem = label("", "wrong", wraps=True)
        self.save = button(tr("Done"), self.saved.emit, "primary")
        cancel = button(tr("Cancel"), self.cancelled.emit)
        for each in self.save, cancel:
            each.setAutoDefault(False)
        foot = row(label(tr("An empty option is removed."), "dim"), self.problem, cancel, self.save)
        foot.setStretchFactor(self.problem, 1)
        fields = (row(*pair) for pair in zip(self._signs, self.options, strict=True))
        self.setLayout(column(self.text, *fields, foot, spacing=5, margin=10))
        self.hide()

    def open(self, question: Question) -> None:
        self.text.setPlainText(question.text)
        lines = sum(1 + len(line) // 80 for line in question.text.split("\n"))
        self.text.setFixedHeight(24 + min(8, lines + 1) * self.text.fontMetrics().lineSpacing())
        self._was, self._shown = question.text, self.text.toPlainText()
        self.text.moveCursor(QTextCursor.MoveOperation.End)
        for at, option in enumerate(self.options):
            option.setText(question.options[at] if at < len(question.options) else "")
            is_right = option.text() == question.answer != ""
            self._signs[at].setText("✓" if is_right else LETTERS[at])
            set_look(self._signs[at], "right" if is_right else "dim")
            option.hide()
        self.problem.clear()
        self.show()
        self._show_fields()
        self.text.setFocus()

    def typed(self) -> tuple[str, list[str]]:
        text = self.text.toPlainText()  # which has lost any no-break spaces
        return self._was if text == self._shown else text, [o.text() for o in self.options]

    def _show_fields(self) -> None:
        """One more than are filled. None goes away under the author's hands."""
        filled = max((at + 1 for at, option in enumerate(self.options) if option.text()), default=0)
        for at, (sign, option) in enumerate(zip(self._signs, self.options, strict=True)):
            is_shown = at <= filled or not option.isHidden()
            sign.setVisible(is_shown)
            option.setVisible(is_shown)
        for part in self.findChildren(QLayout):  # or they would measure the fields as they were
            part.invalidate()
        self.grown.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and _saves(event):
            self.saved.emit()
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key goes on to the list, where a letter would set a key."""
        if _saves(event):
            self.saved.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """The list would take Tab for itself."""
        return self.window().focusNextPrevChild(forwards)


def _saves(event: QKeyEvent) -> bool:
    is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
    return is_enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
