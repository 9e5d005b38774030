"""One team's answer: a row of buttons, a field, or both."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton, QWidget

from gm_studio.content.kinds import DISTANCE, Mark
from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.content.question import LETTERS, Question
from gm_studio.play.deck import Card
from gm_studio.play.table import Asking
from gm_studio.play.view import TeamView
from gm_studio.ui.kinds.entry_style import Verdict, entry_style
from gm_studio.ui.widgets.parts import Badge, FitLabel, button, label, row, set_look

FEW_TEAMS = 8  # with more, the rows are numbered and the scores are a list


class AnswerField(QLineEdit):
    focus_changed = Signal()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focus_changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.focus_changed.emit()


class EntryRow(QFrame):
    pressed = Signal(object)  # a Verdict

    def __init__(self, team: str, language: str, number: int = 0) -> None:
        super().__init__()
        self.team, self._language = team, language
        self.is_draft = self.is_on_phone = False
        self._card = Card(Question("", ""))
        self._entry: str | None = None
        self._mark: Mark | None = None
        self._is_given = self._is_masked = self._is_near = False
        self._verdicts: list[Verdict] = []
        self._laid_out_for: object = None
        self._filled_for: object = None
        self._badge = Badge(24)
        self._name = FitLabel(16, 28)
        self.reading = FitLabel(15, 28)
        self._keys = [button("", partial(self._press, at), "key") for at in range(len(LETTERS) + 1)]
        for key in self._keys:
            key.setCheckable(True)
            key.setFixedSize(38, 28)
        self.field = AnswerField(maxLength=200)
        self.field.setFixedHeight(28)
        self.field.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.field.textEdited.connect(self._on_edited)
        self.phone_tag = label(tr("phone"), "kicker")
        parts: list[QWidget] = [self._badge, self._name, self.phone_tag, self.reading, self.field]
        if number:
            parts.insert(0, label(str(number), "dim"))
            parts[0].setFixedWidth(20)
        layout = row(*parts, *self._keys, spacing=5)
        layout.setContentsMargins(6, 1, 3, 1)
        self.setLayout(layout)
        self.setMaximumHeight(50)

    @property
    def buttons(self) -> dict[Verdict, QPushButton]:
        return dict(zip(self._verdicts, self._keys, strict=False))

    def reset(self, card: Card) -> None:
        self._card, self._entry, self.is_draft = card, None, False
        self._laid_out_for = self._filled_for = None
        self.field.clear()

    def show_entry(self, team: TeamView, asking: Asking, *, is_masked: bool) -> None:
        """A team that is not asked keeps its row, so that the others keep their places."""
        is_asked, entry = self.team in asking.teams, asking.entries.get(self.team)
        self._is_masked, self._mark = is_masked, asking.mark_of(self.team)
        self._is_given = entry is not None or self.team in asking.marks
        self._is_near = self._mark is Mark.NEAR and asking.shows_near_misses(is_masked=is_masked)
        # Of forty rows, a phone's answer changes one.
        layout = team.name, team.symbol, is_asked, is_masked, self.is_on_phone
        if layout != self._laid_out_for:
            self._laid_out_for = layout
            self._lay_out(team, is_asked=is_asked)
        content = layout, entry, self._mark, self._is_near, self.is_draft
        if content != self._filled_for:
            self._filled_for = content
            self._fill(entry)

    def entry(self) -> str:
        """Of what the field holds, with "" for nothing. Raises Refusal."""
        text = self.field.text().strip()
        return text and self._card.kind.read(self._card.question, text, self._language)

    def revert(self) -> None:
        self.field.setText(self._shown(self._entry))
        self.is_draft = False
        self._show_reading()

    def _lay_out(self, team: TeamView, *, is_asked: bool) -> None:
        style = entry_style(self._card.question)
        self._badge.set_symbol(team.symbol)
        self._name.set_text(team.name, "text" if is_asked else "dim")
        self.field.setAccessibleName(tr("The answer of {name}", name=team.name))
        self.field.setVisible(is_asked and style.has_field)
        self.field.setFixedWidth(64 if self._is_masked else 140)  # masked, it shows only dots
        self.phone_tag.setVisible(self.is_on_phone and is_asked)
        buttons = style.buttons(self._card.question) if is_asked else {}
        # Where it holds a word at most, a long name needs the room.
        is_brief = bool(buttons) and (self._is_masked or not style.starts_in_field)
        self.reading.setMaximumWidth((64 if style.has_field else 18) if is_brief else 130)
        self._verdicts = list(buttons.values())
        for key in self._keys[len(buttons) :]:
            key.hide()
        for key, sign in zip(self._keys, buttons, strict=False):
            key.setText(sign)
            key.show()

    def _fill(self, entry: str | None) -> None:
        # What a phone sends meanwhile leaves a half-typed field alone.
        is_new = entry != self._entry and entry_style(self._card.question).has_field
        if is_new and not (self.is_draft or self._says(entry)):
            self.field.setText(self._shown(entry))
            if self.field.hasFocus():
                self.field.selectAll()
        self._entry = entry
        is_judged = self._mark in (Mark.RIGHT, Mark.WRONG)
        chosen = {entry, self._mark is Mark.RIGHT if is_judged else None}
        for verdict, key in self.buttons.items():
            key.setChecked(verdict in chosen and not self._is_masked)
        self._show_reading()

    def _press(self, at: int) -> None:
        self._keys[at].toggle()  # the game says which is down
        self.pressed.emit(self._verdicts[at])

    def _shown(self, entry: str | None) -> str:
        return self._card.kind.show(self._card.question, entry, self._language) if entry else ""

    def _says(self, entry: str | None) -> bool:
        try:
            return self.entry() == (entry or "")
        except Refusal:
            return False

    def _on_edited(self) -> None:
        self.is_draft, self._filled_for = True, None
        self._show_reading()

    def _show_reading(self) -> None:
        # Even the number of dots would tell the room something, once an answer is entered.
        modes, style = QLineEdit.EchoMode, entry_style(self._card.question)
        hidden = modes.Password if self.is_draft else modes.NoEcho
        self.field.setEchoMode(hidden if self._is_masked else modes.Normal)
        try:
            entry = self.entry()
        except Refusal:
            is_begun = self.field.hasFocus() and self.field.text().strip() in ("-", "+", ".", ",")
            self.reading.set_text("" if is_begun else style.misread(), "wrong")
            set_look(self.field, "" if is_begun else "wrong")
            return
        set_look(self.field, "")
        if self._is_near and not self.is_draft:
            self.reading.set_text(tr("nearly?"), "warning")
        elif self._is_masked:
            # Beside the buttons for right and wrong, a tick would read as a verdict.
            tick = tr("entered") if style.has_field else "✓"
            self.reading.set_text(tick if self._is_given else "", "right")
        elif not style.starts_in_field:
            self.reading.set_text("")
        elif entry:
            is_judged = not self.is_draft and self._card.kind.judging != DISTANCE
            is_wrong = is_judged and self._mark is Mark.WRONG
            colour = "text" if self.is_draft else "wrong" if is_wrong else "right"
            self.reading.set_text(f"= {self._shown(entry)}", colour)
        else:
            self.reading.set_text(tr("no answer") if self._entry == "" else "", "dim")
