"""A dialog that asks for a few values, and stays open with the cause if they are refused."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from gm_studio.content.language import tr
from gm_studio.content.numbers import NumberError
from gm_studio.content.problems import InputError, Refusal
from gm_studio.ui.widgets.parts import button, click_on_key, column, label, row

_FIELDS = QLineEdit, QPlainTextEdit, QAbstractSpinBox, QComboBox, QCheckBox, QSlider


def first_field(dialog: QWidget) -> QWidget | None:
    """The first that Tab reaches, of the controls that take a value."""
    widget = dialog.nextInFocusChain()
    while widget and widget is not dialog:
        is_field = isinstance(widget, _FIELDS) and not widget.property("readOnly")
        takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        if is_field and takes_tab and widget.isEnabled() and widget.isVisibleTo(dialog):
            return widget
        widget = widget.nextInFocusChain()
    return None


class Form(QDialog):
    def __init__(self, parent: QWidget, title: str, verb: str, explanation: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._apply: Callable[[], object] = lambda: None
        self._fields = QFormLayout()
        self._fields.setVerticalSpacing(10)
        self._fields.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.problem = label("", "wrong", wraps=True)
        self.confirm = button(verb, lambda: self._try(self._apply), "primary")
        self.confirm.setDefault(True)
        self.cancel = button(tr("Cancel"), self.reject)
        head = [label(title, "heading", wraps=True)]
        if explanation:
            head.append(label(explanation, "dim", wraps=True))
        self._buttons = row(None, self.cancel, self.confirm)
        layout = column(*head, self._fields, self.problem, self._buttons, spacing=12, margin=20)
        # With a minimum width of its own, Qt would squeeze it to two thirds of a small screen.
        layout.addStrut(400)
        self.setLayout(layout)
        for key in "Ctrl+Return", "Ctrl+Enter":  # in a box of names, Enter begins a line
            click_on_key(self.confirm, key)

    def add(self, name: str, field: QWidget) -> None:
        if name:
            field.setAccessibleName(name)
            self._fields.addRow(label(name), field)
        else:
            self._fields.addRow(field)

    def offer(self, verb: str, apply: Callable[[], object]) -> None:
        """A second way to go on."""
        self.other = button(verb, lambda: self._try(apply))
        self.other.setAutoDefault(False)
        self._buttons.insertWidget(0, self.other)

    def ask(self, apply: Callable[[], object], first: QWidget | None = None) -> None:
        """The keyboard starts on `first`, or else on the first field, or else on the verb."""
        self._apply = apply
        (first or first_field(self) or self.confirm).setFocus()
        self.open()

    def _try(self, apply: Callable[[], object]) -> None:
        try:
            apply()
        except (Refusal, InputError, NumberError) as error:
            self.problem.setText(str(error))
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        else:
            self.accept()


class _Choice(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a page must not change whatever passes under the mouse."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long choice off in the middle of a letter."""
        self.initStyleOption(look := QStyleOptionComboBox())
        box, part = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(box, look, part, self).width()
        if look.currentIcon.isNull():
            elide = Qt.TextElideMode.ElideRight
            look.currentText = self.fontMetrics().elidedText(look.currentText, elide, room)
        with (painter := QStylePainter(self)):
            painter.drawComplexControl(box, look)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, look)


def choice_of(choices: Iterable[tuple[str, object]], chosen: object = None) -> QComboBox:
    """Each choice is its words and its value."""
    box = _Choice()
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(10)
    box.setMaxVisibleItems(16)
    for words, value in choices:
        box.addItem(words, value)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    return box


def number_from(
    least: int, most: int, value: int = 0, suffix: str = "", zero: str = ""
) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most, suffix=suffix)
    box.setSpecialValueText(zero)
    box.setValue(value)
    return box
