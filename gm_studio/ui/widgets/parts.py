"""Small parts that every page is built from. Text that is given to them stays plain text."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import TypeVar

from PySide6.QtCore import QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFont,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QCheckBox,
    QCompleter,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QListView,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from gm_studio.content.formulas import has_marked_formulas, read_aloud
from gm_studio.content.language import tr
from gm_studio.ui.drawing import theme
from gm_studio.ui.drawing.sprites import badge
from gm_studio.ui.drawing.text import fit
from gm_studio.ui.widgets.formula_labels import FormulaCheckBox, FormulaLabel

Part = QWidget | QLayout | None  # None is a stretch
Box = TypeVar("Box", bound=QBoxLayout)


def set_look(widget: QWidget, look: str) -> None:
    """Chooses among the looks of resources/style.qss."""
    if (widget.property("look") or "") != look:
        widget.setProperty("look", look)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
            widget.update()


def label(text: str = "", look: str = "", *, wraps: bool = False) -> QLabel:
    plain = Qt.TextFormat.PlainText
    made = FormulaLabel() if has_marked_formulas(text) else QLabel(textFormat=plain, wordWrap=wraps)
    made.setText(text)
    set_look(made, look)
    return made


def literal(text: str) -> str:
    """For buttons and menus, where an ampersand would mark a shortcut."""
    return text.replace("&", "&&")


class Button(QPushButton):
    """Enter presses the button that the keyboard was brought to, and never another one.

    After a click, or when the keyboard has only slipped here from a control that was switched
    off, Enter is still the key of the page's main action.
    """

    _is_aimed_at = True

    def focusInEvent(self, event: QFocusEvent) -> None:
        reasons, application = Qt.FocusReason, QApplication.instance()
        if event.reason() not in (reasons.ActiveWindowFocusReason, reasons.PopupFocusReason):
            self._is_aimed_at = event.reason() != reasons.MouseFocusReason
        if event.reason() == reasons.TabFocusReason and isinstance(application, QApplication):
            # Only this signal, which follows at once, tells where the keyboard was.
            application.focusChanged.connect(
                self._notice_a_slip, Qt.ConnectionType.SingleShotConnection
            )
        super().focusInEvent(event)

    def _notice_a_slip(self, old: QWidget | None, _new: QWidget | None) -> None:
        self._is_aimed_at = old is None or (old.isEnabled() and old.isVisible())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or not self._is_aimed_at:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            (self.showMenu if self.menu() else self.click)()


def button(text: str, pressed: Callable[[], object] | None = None, look: str = "") -> QPushButton:
    made = Button(literal(text))
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    set_look(made, look)
    if pressed:
        made.clicked.connect(lambda: pressed())
    return made


def click_on_key(control: QPushButton, key: str) -> QShortcut:
    """A button's own shortcut clicks a moment later, by when the next letter has been typed."""
    shortcut = QShortcut(QKeySequence(key), control)
    shortcut.activated.connect(control.click)
    return shortcut


def give_key(control: QPushButton, key: str) -> None:
    click_on_key(control, key)
    control.setToolTip(f"{control.toolTip() or control.text()} ({key})")


def tool_button(text: str, key: str = "") -> QPushButton:
    """One of a group, of which one is down."""
    made = button(text)
    made.setCheckable(True)
    made.setToolTip(f"{text} ({key})" if key else "")
    return made


def name_score_buttons(name: str, less: QWidget, more: QWidget, edit: QWidget) -> None:
    """A screen reader cannot see whose row they are in."""
    less.setAccessibleName(tr("One point less for {name}", name=name))
    more.setAccessibleName(tr("One point more for {name}", name=name))
    edit.setAccessibleName(tr("Edit {name}", name=name))


def field(name: str, placeholder: str = "", text: str = "") -> QLineEdit:
    made = QLineEdit(text, placeholderText=placeholder)
    made.setAccessibleName(name)
    return made


def suggest(typing: QLineEdit, words: QStringListModel) -> None:
    completer, popup = QCompleter(words, typing), QListView()
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)
    set_look(popup, "suggestions")  # other lists are clear, and a clear window is black
    completer.setPopup(popup)
    typing.setCompleter(completer)


def menu_button(text: str, entries: Mapping[str, Callable[[], object]]) -> QPushButton:
    made = button(f"{text}  ▾")
    menu = QMenu(made)
    for words, run in entries.items():
        menu.addAction(words).triggered.connect(lambda _checked=False, run=run: run())
    made.setMenu(menu)
    return made


def check_box(text: str, *, checked: bool = False) -> QCheckBox:
    """A check box cannot wrap, so long words are cut short."""
    short = text if len(text) <= 60 else f"{text[:59]}…"
    made = FormulaCheckBox(text) if has_marked_formulas(text) else QCheckBox(literal(short))
    made.setChecked(checked)
    return made


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def _filled(layout: Box, parts: tuple[Part, ...], spacing: int, margin: int) -> Box:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def framed(layout: QLayout, look: str = "panel") -> QFrame:
    frame = QFrame()
    frame.setLayout(layout)
    set_look(frame, look)
    return frame


def page_header(
    title: str, go_back: Callable[[], object], *tools: QWidget, back: str = ""
) -> QFrame:
    back = back or tr("Home")
    layout = row(button(f"‹  {back}", go_back), label(title, "heading"), None, *tools, spacing=16)
    layout.setContentsMargins(12, 8, 12, 8)
    return framed(layout, "bar")


def scrolling(layout: QLayout) -> QScrollArea:
    content = QWidget()
    content.setObjectName("content")
    content.setLayout(layout)
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def badge_icon(symbol: str) -> QIcon:
    return QIcon(QPixmap.fromImage(badge(symbol, 64)))


class Badge(QWidget):
    def __init__(self, side: int, symbol: str = "") -> None:
        super().__init__()
        self._symbol = symbol
        self.setFixedSize(side, side)

    def set_symbol(self, symbol: str) -> None:
        if symbol != self._symbol:
            self._symbol = symbol
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            side = round(self.width() * self.devicePixelRatioF())
            painter.drawImage(self.rect(), badge(self._symbol, side))


class FitLabel(QWidget):
    """Shrinks its text to the room that it has, so no text ever pushes the layout about.

    With `tallest`, it first asks for up to that height, which it gets if there is room.
    """

    def __init__(
        self, pixels: int, height: int, weight: QFont.Weight = theme.BOLD, *, tallest: int = 0
    ) -> None:
        super().__init__()
        self._tallest, self._wanted = tallest, height
        self._pixels, self._height, self._weight = pixels, height, weight
        self._text, self._colour = "", "text"
        down = QSizePolicy.Policy.Maximum if tallest else QSizePolicy.Policy.Fixed
        self.setSizePolicy(QSizePolicy.Policy.Expanding, down)
        self.setMinimumHeight(height if tallest else 0)

    def text(self) -> str:
        return self._text

    def set_text(self, text: str, colour: str = "text") -> None:
        """The colour is the name of one in the theme."""
        if (text, colour) != (self._text, self._colour):
            self._text, self._colour = text, colour
            self.setAccessibleName(read_aloud(text))
            self._ask_for_room()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(40, self._wanted)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._ask_for_room()

    def _ask_for_room(self) -> None:
        if self._tallest:
            room = QRectF(0, 0, self.width(), self._tallest)
            needed = ceil(fit(self._text, room, self._pixels, self._weight).height)
            if (wanted := max(self._height, min(needed, self._tallest))) != self._wanted:
                self._wanted = wanted
                self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setPen(QColor(getattr(theme.current(), self._colour)))
            fit(self._text, box, self._pixels, self._weight).draw(painter, box)


class Banner(QFrame):
    """A warning that stays until it is dismissed, or its cause is gone."""

    def __init__(self, *, can_dismiss: bool) -> None:
        super().__init__()
        self._words = label(wraps=True)
        self._words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._words.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        layout = row(margin=8)
        layout.addWidget(self._words, 1)
        if can_dismiss:
            dismiss = button(tr("Dismiss"), lambda: self.say(""))
            dismiss.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            layout.addWidget(dismiss)
        self.setLayout(layout)
        set_look(self, "alert")
        self.hide()

    def text(self) -> str:
        return self._words.text()

    def say(self, text: str) -> None:
        self._words.setText(text)
        self.setVisible(bool(text))
