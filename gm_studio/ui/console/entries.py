"""Entering the teams' answers, in any order, with a mark that moves on by itself."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.play.runner import Submission
from gm_studio.play.table import OPEN, Asking
from gm_studio.ui.console.driver import GameDriver
from gm_studio.ui.console.entry_rows import FEW_TEAMS, EntryRow
from gm_studio.ui.kinds.entry_style import EntryStyle, Verdict, entry_style
from gm_studio.ui.widgets.parts import button, column, framed, row, set_look

ERASE, NEXT = "Erase", "Next"  # ids of keys on the keypad
_MOST_KEYS = 18


class Entries(QWidget):
    """Each team has the same row all through a game, in the order of the set-up."""

    focus_changed = Signal()
    finished_typing = Signal()
    row_marked = Signal(QWidget)

    def __init__(self, driver: GameDriver) -> None:
        super().__init__()
        self._driver, self._game = driver, driver.game
        self._question = -1
        self._is_masked = False
        self._style = EntryStyle()
        self.marked: int | None = None
        self._on_phones: frozenset[str] = frozenset()  # the mark passes these teams by
        self._awaited: set[str] = set()  # at the last refresh
        self._is_submitting = False
        self._digits = ""  # of the row's number that is being typed
        self._language = self._game.plan.session.language
        teams = self._game.table.names
        self.all_rows = [
            EntryRow(team, self._language, number if len(teams) > FEW_TEAMS else 0)
            for number, team in enumerate(teams, 1)
        ]
        self.rows: list[EntryRow] = []  # of the teams that are asked
        for entry_row in self.all_rows:
            entry_row.pressed.connect(partial(self._give, entry_row))
            entry_row.field.textEdited.connect(lambda _text: driver.say(""))
            entry_row.field.focus_changed.connect(partial(self._on_focus_changed, entry_row))
        self._keys = [button("", partial(self._on_keypad, at), "small") for at in range(_MOST_KEYS)]
        self.keys: dict[str, QPushButton] = {}
        self._key_row = row(*self._keys, spacing=3)
        for key in self._keys:
            key.setMinimumSize(16, 30)
        self.keypad = framed(self._key_row, "")
        layout = column(spacing=3)
        for entry_row in self.all_rows:
            layout.addWidget(entry_row, 100)
        layout.addStretch(1)
        self.setLayout(layout)

    @property
    def is_active(self) -> bool:
        return self._game.table.stage in OPEN and not self._game.table.adjourned

    @property
    def starts_in_field(self) -> bool:
        """Not at a near miss, which wants a verdict."""
        is_near = (
            self.marked is not None and self.rows[self.marked].team in self._asking.near_misses
        )
        return self._style.starts_in_field and not is_near

    @property
    def typing(self) -> EntryRow | None:
        focus = self.window().focusWidget()
        return next((r for r in self.rows if r.field is focus), None)

    @property
    def _asking(self) -> Asking:
        asking = self._game.table.asking
        assert asking
        return asking

    @property
    def near_misses(self) -> list[str]:
        """Those that may be pointed out now."""
        return self._asking.near_misses_to_show(is_masked=self._is_masked)

    @property
    def has_near_misses_by_phone(self) -> bool:
        return not self._on_phones.isdisjoint(self._asking.near_misses)

    def refresh(self, *, is_masked: bool) -> None:
        game, asking = self._game, self._game.table.asking
        self._is_masked, before = is_masked, self._on_phones
        self._on_phones = frozenset(self._driver.runner.phone_teams)
        if not (self.is_active and asking and asking.card):
            self._question, self.rows = -1, []
            self.keypad.hide()
            return
        if asking.number != self._question:
            self._question, self._style = asking.number, entry_style(asking.card.question)
            self.rows = []
            for entry_row in self.all_rows:
                entry_row.reset(asking.card)
            self._show_keypad(self._style.keypad(asking.card.question, self._language))
        # A team may be withdrawn, or come back, while its question is open.
        if (asked := [each for each in self.all_rows if each.team in asking.teams]) != self.rows:
            self.rows, self.marked, self._digits = asked, None, ""
            for entry_row in self.all_rows:
                set_look(entry_row, "row" if entry_row in asked else "")
        teams = game.host.teams(game.table.state, game.table.names)
        for entry_row in self.all_rows:
            entry_row.is_on_phone = entry_row.team in self._on_phones
            entry_row.show_entry(teams[entry_row.team], asking, is_masked=is_masked)
        marked = None if self.marked is None else self.rows[self.marked]
        if marked and marked.team in self._on_phones - before and not self.typing:
            self.marked = None
        self._mark(self._next_open(-1) if self.marked is None else self.marked)
        self._follow_remote()

    def _follow_remote(self) -> None:
        """Or the next key would overwrite what the remote has entered."""
        before, self._awaited = self._awaited, {*self._asking.missing, *self.near_misses}
        if self.marked is None or self._is_submitting or self.rows[self.marked].is_draft:
            return
        if self.rows[self.marked].team in before - self._awaited - self._on_phones:
            move = self._go_to if self.typing else self._mark
            move(self._next_open(self.marked))

    def follow_undo(self) -> None:
        if self.rows and self.is_active:
            self._mark(self._next_open(-1))

    def type_letter(self, letters: Sequence[str]) -> None:
        """Of the letters that one key may stand for, the first that means something."""
        if not (entry_row := self._marked_row()):
            return
        verdicts = [v for v in map(self._style.meaning_of, letters) if v is not None]
        if verdicts:
            offered = (verdict for verdict in verdicts if verdict in entry_row.buttons)
            self._give(entry_row, next(offered, verdicts[0]))
        else:
            assert self._asking.card
            self._driver.say(self._style.hint(self._asking.card.question))

    def type_no_answer(self) -> None:
        if entry_row := self._marked_row():
            self._give(entry_row, "")

    def type_digit(self, digit: str) -> None:
        """Marks a row by its number. 1 and then 2 is the twelfth, if there are so many."""
        digits = self._digits + digit
        self._digits = digits if int(digits) <= len(self.all_rows) else digit
        entry_row = dict(enumerate(self.all_rows, 1)).get(int(self._digits))
        if entry_row in self.rows:
            self._mark(self.rows.index(entry_row))

    def mark_instead(self, letters: Sequence[str], *, is_held: bool = False) -> bool:
        """No number begins with R or W, so there they judge an answer that is on paper."""
        field = self.typing.field if self.typing else None
        if not self._style.starts_in_field or (field and field.text() != field.selectedText()):
            return False
        if all(self._style.meaning_of(letter) is None for letter in letters):
            return False
        if not is_held:
            self.type_letter(letters)
        return True

    def begin_typing(self, text: str = "") -> None:
        if (entry_row := self._marked_row()) and self._style.has_field:
            if self.typing is None:
                entry_row.field.setFocus()
                entry_row.field.selectAll()
            if text:
                entry_row.field.insert(text)

    def offer_field(self) -> None:
        """At pens down, so that a number may begin with a full stop."""
        if self.is_active and self.marked is not None and self.starts_in_field:
            self.begin_typing()

    def confirm_field(self) -> None:
        """Enter: an empty field is no answer. A near miss stays marked, to be judged."""
        if (at := self.marked) is None:
            return
        is_judged = self.rows[at].team in self._asking.marks and not self.rows[at].is_draft
        if not (is_judged or self._commit(self.rows[at], if_empty="")):
            return
        if not self.rows:  # it was the last, and a self-paced game has revealed the answer
            self.finished_typing.emit()
        elif self.rows[at].team in self.near_misses:
            self.ask_about_near_miss(at)
        else:
            self._go_to(self._next_open(at))

    def ask_about_near_miss(self, at: int | None = None) -> None:
        near = [at for at, each in enumerate(self.rows) if each.team in self._asking.near_misses]
        self._go_to(near[0] if at is None else at)
        self._driver.say(tr("That is nearly the answer. Press R if it counts, or W if not."))

    def commit_drafts(self) -> bool:
        return all(self._commit(r, if_empty=None) for r in self.rows if r.is_draft)

    def move_by(self, step: int) -> None:
        start = (-1 if step > 0 else 0) if self.marked is None else self.marked
        self._go_to((start + step) % len(self.rows))

    def go_back(self) -> None:
        """Takes back the marked team's entry, or else the one before it."""
        start, missing = (
            len(self.rows) - 1 if self.marked is None else self.marked,
            self._asking.missing,
        )
        for at in [*range(start, -1, -1), *range(len(self.rows) - 1, start, -1)]:
            is_passed_by = self.rows[at].is_on_phone and at != self.marked
            if self.rows[at].team not in missing and not is_passed_by:
                self._submit(self.rows[at], None)
                self._go_to(at)
                return

    def stop_typing(self) -> None:
        if entry_row := self.typing:
            entry_row.revert()
            self.finished_typing.emit()

    def _marked_row(self) -> EntryRow | None:
        if self.marked is None:
            self._driver.say(
                tr("The other teams are on phones. To answer for one, mark it with ↑ or ↓.")
                if self._asking.missing
                else tr("Every team has answered. To change one, mark it with ↑ or ↓.")
            )
            return None
        return self.rows[self.marked]

    def _submit(self, entry_row: EntryRow, typed: str | None) -> bool:
        submission = Submission(self._question, entry_row.team, typed)
        self._is_submitting = True
        try:
            return self._driver.attempt(lambda: self._driver.runner.submit(submission))
        finally:
            self._is_submitting = False

    def _give(self, entry_row: EntryRow, verdict: Verdict) -> None:
        driver, question = self._driver, self._question
        with driver.runner.batch():  # or a self-paced game would reveal before the verdict
            if entry_row.is_draft and not (verdict and self._commit(entry_row, if_empty=None)):
                entry_row.revert()  # or leaving its field would overrule this verdict
            if isinstance(verdict, str):
                is_taken = self._submit(entry_row, verdict)
            else:
                mark = partial(driver.runner.mark, question, entry_row.team, is_right=verdict)
                is_taken = driver.attempt(mark)
        if is_taken and self.rows:
            self._go_to(self._next_open(self.rows.index(entry_row)))

    def _commit(self, entry_row: EntryRow, if_empty: str | None) -> bool:
        try:
            entry = entry_row.entry() or if_empty
        except Refusal as refusal:
            team = self._game.table.names[entry_row.team]
            self._driver.say(tr("{team}: {why} Correct it, or press Esc.", team=team, why=refusal))
            return False
        entry_row.is_draft = False
        if entry == self._asking.entries.get(entry_row.team):
            self.refresh(is_masked=self._is_masked)
            return True
        return self._submit(entry_row, entry and entry_row.field.text())

    def _next_open(self, after: int) -> int | None:
        count, waiting = (
            len(self.rows),
            {*self._asking.missing, *self.near_misses} - self._on_phones,
        )
        order = ((after + 1 + step) % count for step in range(count))
        return next((at for at in order if self.rows[at].team in waiting), None)

    def _go_to(self, at: int | None) -> None:
        self._digits = ""
        self._mark(at)
        if at is not None and self.starts_in_field:
            self.rows[at].field.setFocus()
            self.rows[at].field.selectAll()
        elif self.typing or at is None:
            self.finished_typing.emit()

    def _mark(self, marked: int | None) -> None:
        has_moved, self.marked = marked != self.marked, marked
        for at, entry_row in enumerate(self.rows):
            set_look(entry_row, "marked" if at == marked else "row")
        if has_moved and marked is not None:
            self.row_marked.emit(self.rows[marked])

    def _on_focus_changed(self, entry_row: EntryRow) -> None:
        if not self.is_active or entry_row not in self.rows:
            return
        if self.typing is entry_row:
            self._mark(self.rows.index(entry_row))
        elif entry_row.is_draft:
            self._commit(entry_row, if_empty=None)
        self.focus_changed.emit()

    def _show_keypad(self, signs: tuple[str, ...]) -> None:
        names = {ERASE: tr("Erase"), NEXT: tr("Next"), " ": "␣", "e": "×10ⁿ"}
        self.keys = dict(zip((*signs, ERASE, NEXT), self._keys, strict=False))
        for key in self._keys[len(self.keys) :]:
            key.hide()
        for at, (sign, key) in enumerate(self.keys.items()):
            key.setText(names.get(sign, sign))
            key.show()
            is_word = len(key.text()) > 1
            words = key.fontMetrics().horizontalAdvance(key.text())
            key.setMinimumWidth(words + 10 if is_word else 16)
            self._key_row.setStretch(at, 2 if is_word else 1)
        self.keypad.setVisible(bool(signs))

    def _on_keypad(self, at: int) -> None:
        key = list(self.keys)[at]
        if key == NEXT:
            self.confirm_field()
        elif key != ERASE:
            self.begin_typing(key)
        elif (entry_row := self.typing) and entry_row.field.text():
            entry_row.field.backspace()
        else:
            self.go_back()
