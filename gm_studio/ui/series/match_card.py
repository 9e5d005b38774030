"""The match at hand: who plays which colour, and the ways to give it a result."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QPushButton

from gm_studio.content.language import tr
from gm_studio.content.series import DRAW, Series
from gm_studio.play.escape.series import seated
from gm_studio.ui.widgets.big_button import BigButton
from gm_studio.ui.widgets.parts import (
    Badge,
    FitLabel,
    button,
    click_on_key,
    column,
    label,
    row,
    set_look,
)


class MatchCard(QFrame):
    decided = Signal(object)  # a match's result

    def __init__(self, seats: int) -> None:
        super().__init__()
        self.kicker = label("", "kicker")
        self.names = [FitLabel(20, 36) for _ in range(seats)]
        self._badges = [Badge(30) for _ in range(seats)]
        self._colours = [label("", "dim") for _ in range(seats)]
        self.results = {at: self._result(tr("Won"), str(at + 1), at) for at in range(seats)}
        self.results[DRAW] = self._result(tr("Draw"), "D", DRAW)
        self.clear = self._result(tr("Clear"), "Del", None)
        for control in self.results.values():
            control.setCheckable(True)
        self.big_button = BigButton()
        _decide_by_key(self.big_button, "Space")
        parts = zip(self._badges, self.names, self._colours, self.results.values(), strict=False)
        paper = label(tr("From a paper board, press the result."), "dim")
        last = row(paper, None, self.clear, self.results[DRAW])
        lines = (row(*each, spacing=10) for each in parts)
        self.setLayout(column(self.kicker, *lines, last, self.big_button, margin=14))
        set_look(self, "panel")

    def refresh(self, series: Series, at: int) -> None:
        match, waiting = series.matches[at], series.waiting
        for seat, player in enumerate(seated(series, match)):
            self.names[seat].set_text(player.name)
            self._badges[seat].set_symbol(player.symbol)
            self._colours[seat].setText(player.role)
            self.results[seat].setAccessibleName(tr("{name} won", name=player.name))
        for result, control in self.results.items():
            control.setChecked(result == match.result)
        self.clear.setEnabled(match.result is not None or match.game is not None)
        if match.result is not None:
            state, step = tr("PLAYED"), tr("Go to the next game") if waiting else tr("Add a cycle")
        elif match.game is not None:
            state, step = tr("BEGUN"), tr("Continue on the board")
        else:
            state, step = tr("NEXT") if at == waiting[0] else tr("LATER"), tr("Play on the board")
        self.kicker.setText(
            tr(
                "{state}  ·  ROUND {round}  ·  GAME {game}",
                state=state,
                round=match.round,
                game=at + 1,
            )
        )
        self.big_button.show_step(step, tr("Space"))

    def _result(self, words: str, key: str, result: int | None) -> QPushButton:
        name = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
        made = button(f"{words}  ({name})", partial(self.decided.emit, result))
        made.setMinimumWidth(104)
        _decide_by_key(made, key)
        return made


def _decide_by_key(control: QPushButton, key: str) -> None:
    """The schedule keeps the keyboard, and a held key does not decide one match after another."""
    control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    click_on_key(control, key).setAutoRepeat(False)
