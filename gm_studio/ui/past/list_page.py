"""The list of past games. It reads only their summaries, so it is quick with any number."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton

from gm_studio.content.games import game_type
from gm_studio.content.language import tr
from gm_studio.content.words import fold
from gm_studio.storage.games import GameSummary
from gm_studio.ui.widgets.dates import when
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.page import Page
from gm_studio.ui.widgets.parts import button, column, field, framed, give_key, page_header, row


class PastListPage(Page):
    manual_page = "reports"
    # Each with the game's summary:
    report_chosen = Signal(object)
    replay_chosen = Signal(object)
    continue_chosen = Signal(object)
    record_wanted = Signal(object)
    delete_wanted = Signal(object)

    def __init__(self, games: Sequence[GameSummary], now: float, id_: int | None) -> None:
        super().__init__()
        self._all = self._shown = sorted(games, key=lambda game: -game.updated)
        self._now = now
        self.search = field(tr("Search"), tr("Search by title, class or winner"))
        self.list = LineTable(tr("Past games"), lead_width=76, row_height=56)
        self.delete_button = button(tr("Delete…"), lambda: self.delete_wanted.emit(self.chosen))
        self.record_button = button(
            tr("Save record…"), lambda: self.record_wanted.emit(self.chosen)
        )
        self.continue_button = button(
            tr("Continue"), lambda: self.continue_chosen.emit(self.chosen)
        )
        self.replay_button = button(tr("Replay"), lambda: self.replay_chosen.emit(self.chosen))
        self.report_button = button(
            tr("Report"), lambda: self.report_chosen.emit(self.chosen), "primary"
        )
        panel = framed(column(row(self.search, *self._buttons), self.list, spacing=12, margin=14))
        panel.setMaximumWidth(1040)
        header = page_header(tr("Past games"), self.left.emit, back=tr("Home"))
        self.setLayout(column(header, row(panel, margin=12), spacing=0))
        self.setFocusProxy(self.list)
        self.continue_button.setMinimumWidth(100)
        give_key(self.delete_button, "Del")
        give_key(self.replay_button, "Ctrl+R")
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        self.search.textChanged.connect(lambda: self._fill())
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.moved.connect(self._follow_choice)
        self.list.entered.connect(self.report_button.click)
        self._fill(id_)

    @property
    def chosen(self) -> GameSummary:
        return self._shown[self.list.current]

    def keep_only(self, games: Sequence[GameSummary]) -> None:
        """After a deletion. The search stays, and so does the place in the list."""
        at, ids = self.list.current, {game.id for game in games}
        self._all = [game for game in self._all if game.id in ids]
        self._fill()
        self.list.point_at(min(at, len(self._shown) - 1))

    @property
    def _buttons(self) -> tuple[QPushButton, ...]:
        keeping = self.delete_button, self.record_button
        return *keeping, self.continue_button, self.replay_button, self.report_button

    def _fill(self, id_: int | None = None) -> None:
        self._shown = self._all
        for word in fold(self.search.text()).split():
            self._shown = [g for g in self._shown if word in fold(f"{g.game} {g.title} {g.status}")]
        self.list.when_empty = (
            tr("No game matches the search.")
            if self._all
            else tr(
                "Every game that you play is kept here, with its report and its replay.\n"
                "To play the first, go Home and press Play."
            )
        )
        self.list.show_lines(len(self._shown), self._line)
        self.list.point_at(next((at for at, g in enumerate(self._shown) if g.id == id_), 0))
        self._follow_choice()

    def _line(self, at: int) -> Line:
        game = self._shown[at]
        line = Line(game.title, game_type(game.game).title(), side=when(game.updated, self._now))
        if game.finished:
            return line._replace(marked=game.status)
        return line._replace(marked=tr("Not finished"), colour="warning", rest=game.status)

    def _follow_choice(self) -> None:
        has_choice = self.list.current >= 0
        for control in self._buttons:
            control.setEnabled(has_choice)
        # A finished game is opened again to correct it, or for a play-off.
        is_over = has_choice and self.chosen.finished
        self.continue_button.setText(tr("Reopen") if is_over else tr("Continue"))
