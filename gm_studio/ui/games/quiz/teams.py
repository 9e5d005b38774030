"""Who plays a Quiz: how many teams or single players, and their names."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from gm_studio.content.games.quiz import MAX_TEAMS
from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.content.school_class import Split
from gm_studio.content.session import MAX_NAME, MIN_TEAMS, Team
from gm_studio.play.quiz.opening import with_symbols
from gm_studio.ui.setup.team_names import spare_names, typed_names
from gm_studio.ui.widgets.forms import choice_of, number_from
from gm_studio.ui.widgets.parts import Badge, button, column, framed, label, row

_USUAL_TEAMS = 4


class TeamsForm(QWidget):
    changed = Signal()

    def __init__(self, teams: Sequence[Team], language: str, *, single_players: bool) -> None:
        super().__init__()
        self._language = language
        self._in_full: dict[str, str] = {}  # a pupil's name may be longer than a player's
        self._as_teams: tuple[list[str], Split] = [], []  # while a class plays singly
        spare = spare_names([team.name for team in teams], language, MAX_TEAMS)
        self._seats = [*teams, *map(Team, spare)][:MAX_TEAMS]
        self._shown = len(teams) or _USUAL_TEAMS
        self.count = number_from(MIN_TEAMS, MAX_TEAMS, self._shown)
        self.count.setAccessibleName(tr("Number of teams"))
        self.count.setMinimumWidth(80)
        self.who = choice_of(((tr("Teams"), False), (tr("Single players"), True)), single_players)
        self.who.setAccessibleName(tr("Who plays"))
        self.class_list = button("")
        self.names = [QLineEdit(seat.name, maxLength=MAX_NAME) for seat in self._seats]
        self._badges = [Badge(26) for _ in self._seats]
        self._rows = []
        for number, (badge, name) in enumerate(zip(self._badges, self.names, strict=True), 1):
            name.setAccessibleName(tr("Name of team {number}", number=number))
            name.textChanged.connect(self.changed)
            self._rows.append(framed(row(badge, name), ""))
        head = row(self.count, self.who)
        head.setStretch(1, 1)
        heading = label(tr("Who plays"), "heading")
        self.setLayout(column(heading, head, *self._rows, spacing=5))
        self.count.valueChanged.connect(self._recount)
        self.who.currentIndexChanged.connect(self._follow_who)
        self._show()

    @property
    def single_players(self) -> bool:
        return bool(self.who.currentData())

    @property
    def teams(self) -> tuple[Team, ...]:
        teams = self._all()[: self.count.value()]
        return tuple(replace(team, members=()) if self.single_players else team for team in teams)

    @property
    def members(self) -> Split:
        """Single players are one list."""
        if self.single_players:
            names = typed_names([team.name for team in self.teams])
            return [tuple(self._in_full.get(name, name) for name in names)]
        return [team.members for team in self.teams]

    @property
    def possible_teams(self) -> Sequence[Team]:
        return [Team(tr("Players"))] if self.single_players else with_symbols(tuple(self._all()))

    def check_members(self, split: Split) -> None:
        if self.single_players and not MIN_TEAMS <= (count := sum(map(len, split))) <= MAX_TEAMS:
            words = tr(
                "A quiz has {least} to {most} players, and this list has {count}.",
                least=MIN_TEAMS,
                most=MAX_TEAMS,
                count=count,
            )
            raise Refusal(words)

    def set_members(self, split: Split) -> None:
        pupils = list(chain(*split))
        if self.single_players and len(pupils) <= MAX_TEAMS:
            self._set_players(pupils)
            return
        if self.single_players:  # too many to play alone
            self._set_players([])
            self.who.setCurrentIndex(0)
        if len(split) < MIN_TEAMS:
            split = [tuple(pupils[at :: self._shown]) for at in range(self._shown)]
        self._set_members(split)

    def _all(self) -> list[Team]:
        return [
            replace(seat, name=" ".join(name.text().split()))
            for seat, name in zip(self._seats, self.names, strict=True)
        ]

    def _pupils(self) -> list[str]:
        return [name for seat in self._seats[: self._shown] for name in seat.members]

    def _recount(self, count: int) -> None:
        """Nobody may drop out with their team."""
        if count != self._shown:
            pupils = self._pupils()
            self._set_members([tuple(pupils[at::count]) for at in range(count)])

    def _set_members(self, split: Split) -> None:
        self._seats = [
            replace(seat, members=split[at] if at < len(split) else ())
            for at, seat in enumerate(self._seats)
        ]
        self._shown = len(split)
        self.count.setValue(len(split))
        self._show()

    def _follow_who(self) -> None:
        names, split = self._as_teams
        if self.single_players and MIN_TEAMS <= len(pupils := self._pupils()) <= MAX_TEAMS:
            teams = self._all()[: self._shown]
            self._as_teams = [team.name for team in teams], [team.members for team in teams]
            self._set_players(pupils)
        elif not self.single_players and self._in_full:
            players = [self._in_full.get(t.name, t.name) for t in self.teams]
            pupils, count = typed_names(players), len(split) or _USUAL_TEAMS
            if sorted(pupils) != sorted(chain(*split)):
                split = [tuple(pupils[at::count]) for at in range(count)]
            self._in_full = {}
            self._rename(names)
            self._set_members(split)
        self._show()

    def _set_players(self, pupils: Sequence[str]) -> None:
        names = [pupil[:MAX_NAME].rstrip() for pupil in pupils]
        self._in_full = dict(zip(names, pupils, strict=True))
        self._rename(names)
        self._set_members([()] * max(MIN_TEAMS, len(names) or _USUAL_TEAMS))

    def _rename(self, names: Sequence[str]) -> None:
        """The seats after these get their first names back, so no pupil lingers in one."""
        spare = spare_names(names, self._language, MAX_TEAMS)
        self.blockSignals(True)
        for field, name in zip(self.names, (*names, *spare), strict=False):
            field.setText(name)
        self.blockSignals(False)

    def _show(self) -> None:
        pupils = sum(map(len, self.members))
        listed = tr.n(pupils, "{n} pupil…", "{n} pupils…")
        self.class_list.setText(listed if pupils else tr("Class list…"))
        for badge, team in zip(self._badges, with_symbols(self.teams), strict=False):
            badge.set_symbol(team.symbol)
        for at, each in enumerate(self._rows):
            each.setHidden(at >= self._shown)
        self.changed.emit()
