"""Under the console's map: each team's score with its controls, and the log."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QWidget

from gm_studio.content.language import tr
from gm_studio.play.flow import time_of_day
from gm_studio.play.game import Game
from gm_studio.play.host import KeepsScore
from gm_studio.ui.console.entry_rows import FEW_TEAMS
from gm_studio.ui.widgets.log_list import LogList
from gm_studio.ui.widgets.parts import (
    Badge,
    FitLabel,
    button,
    column,
    label,
    name_score_buttons,
    row,
    scrolling,
    set_look,
)

_LIST_HEIGHT = 170  # four rows and a half, which shows that it scrolls


class ScoreCard(QFrame):
    def __init__(self, symbol: str, *, is_compact: bool) -> None:
        super().__init__()
        self.name = FitLabel(15, 28)
        self.score = label("", "strong" if is_compact else "heading")
        self.less, self.more = button("−1", look="small"), button("+1", look="small")
        self.edit = button(tr("Edit…"), look="small")
        self.rejoin = button(tr("Rejoin"), look="small")
        for small in self.less, self.more, self.rejoin, self.edit:
            small.setMinimumWidth(24)
        self.badge = Badge(24, symbol)
        head = row(self.badge, self.name, self.score, spacing=6)
        tools = row(self.less, self.more, self.rejoin, self.edit, spacing=4)
        if is_compact:
            self.setLayout(row(head, tools, spacing=8, margin=3))
            for small in self.less, self.more, self.edit:
                small.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        else:
            self.setLayout(column(head, tools, spacing=2, margin=7))
        set_look(self, "panel")


class Scores(QWidget):
    adjusted = Signal(str, int)
    edited = Signal(str)
    rejoined = Signal(str)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        teams = game.plan.session.teams
        is_list = len(teams) > FEW_TEAMS
        columns = 2 if is_list else len(teams) if len(teams) <= 4 else -(-len(teams) // 2)
        self._grid = layout = QGridLayout()
        self.setLayout(column(scrolling(layout)) if is_list else layout)
        if is_list:
            layout.setSpacing(3)
            self.setFixedHeight(_LIST_HEIGHT)
        self._order = [team.name for team in teams]
        self._shown: object = None
        layout.setContentsMargins(0, 0, 0, 0)
        self.cards = {team.name: ScoreCard(team.symbol, is_compact=is_list) for team in teams}
        for at, (team, card) in enumerate(self.cards.items()):
            card.less.clicked.connect(partial(self._adjust, team, -1))
            card.more.clicked.connect(partial(self._adjust, team, 1))
            card.edit.clicked.connect(lambda _checked, team=team: self.edited.emit(team))
            card.rejoin.clicked.connect(lambda _checked, team=team: self.rejoined.emit(team))
            card.rejoin.hide()
            layout.addWidget(card, *divmod(at, columns))
            layout.setColumnStretch(at % columns, 1)

    def refresh(self, *, is_hidden: bool) -> None:
        table = self._game.table
        views = self._game.host.teams(table.state, table.names)
        can_adjust = self._game.can_adjust
        if (wanted := (list(views.items()), is_hidden, can_adjust)) == self._shown:
            return
        self._shown = wanted
        # Seats are settled once. An order that changes each turn would move the buttons about.
        if not isinstance(self._game.host, KeepsScore) and list(views) != self._order:
            self._seat(list(views))
        for team, view in views.items():
            card = self.cards[team]
            card.name.set_text(view.name, "dim" if view.is_withdrawn else "text")
            card.badge.set_symbol(view.symbol)
            score = "?" if is_hidden else str(view.score)
            card.score.setText(
                tr("{count} in hand", count=view.supply[0]) if view.supply else score
            )
            name_score_buttons(view.name, card.less, card.more, card.edit)
            card.edit.setText(tr("Edit…") if view.supply is None else tr("Rename…"))
            for control in card.less, card.more:
                control.setVisible(view.supply is None and not view.is_withdrawn)
                control.setEnabled(can_adjust)
            card.rejoin.setVisible(view.is_withdrawn)
            card.rejoin.setEnabled(can_adjust)
            card.rejoin.setAccessibleName(tr("Let {team} rejoin", team=view.name))

    def _seat(self, order: list[str]) -> None:
        self._order = order
        for at, team in enumerate(order):
            self._grid.removeWidget(self.cards[team])
            self._grid.addWidget(self.cards[team], 0, at)

    def _adjust(self, team: str, points: int, _checked: bool = False) -> None:
        self.adjusted.emit(team, points)


class Log(LogList):
    def __init__(self, game: Game) -> None:
        super().__init__(tr("Each step of the game will be listed here."))
        self._game = game
        self.setFixedHeight(self.minimumHeight())
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def refresh(self) -> None:
        for line in self._game.history.log[self.count() :]:
            self.insertItem(0, f"{time_of_day(line.at)}   {line.text}")
