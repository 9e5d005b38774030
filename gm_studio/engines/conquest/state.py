"""A game of Conquest at one moment. No state is ever changed in place."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from math import inf
from typing import NamedTuple

from msgspec import Struct

from gm_studio.content.house_rules import MARKS_FOR_A_POINT, HouseRules
from gm_studio.content.map import Neighbours


class Round(StrEnum):
    EXPANSION = "expansion"
    DIVISION = "division"
    WAR = "war"
    OVER = "over"


class Expects(StrEnum):
    CLAIM = "claim"
    TAKE = "take"
    ATTACK = "attack"
    QUIZ = "quiz"
    GUESS = "guess"


class Setup(Struct, frozen=True):
    values: Mapping[str, int]  # every land, in the map's order
    neighbours: Neighbours
    castles: Mapping[str, str]  # each team's first land, in set-up order
    rules: HouseRules


class Stake(NamedTuple):
    """A circle on a border: a claim, or with a defender, an attack."""

    team: str
    land: str
    defender: str = ""


class State(Struct, frozen=True):
    setup: Setup
    owners: Mapping[str, str]
    castles: Mapping[str, int]  # the circles on each castle that still stands
    adjustments: Mapping[str, int]
    round: Round = Round.EXPANSION
    turn: int = 0
    order: tuple[str, ...] = ()
    expects: Expects | None = None
    teams: tuple[str, ...] = ()  # who must act or answer now
    waiting: tuple[str, ...] = ()  # who has still to choose a land, the team at it first
    stakes: tuple[Stake, ...] = ()
    right: frozenset[str] = frozenset()  # who had the war's quiz right, until its guess
    runners_up: tuple[str, ...] = ()  # tied for second, to guess again after the winner's picks
    for_second: bool = False  # the open guess is theirs
    out: frozenset[str] = frozenset()
    winners: tuple[str, ...] = ()
    marks: Mapping[str, int] = {}  # all that each team has earned as a bystander
    withdrawn: frozenset[str] = frozenset()
    tied: tuple[str, ...] = ()  # whose tie the open guess of Division breaks
    asked: int = 0  # the right-or-wrong questions that are settled

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules

    @property
    def all_teams(self) -> tuple[str, ...]:
        return tuple(self.setup.castles)

    @property
    def in_game(self) -> tuple[str, ...]:
        return self.playing(self.setup.castles)

    def playing(self, teams: Iterable[str]) -> tuple[str, ...]:
        """Those of them that are neither out nor withdrawn."""
        absent = self.out | self.withdrawn
        return tuple(team for team in teams if team not in absent) if absent else tuple(teams)

    def asked_with(self, at_stake: tuple[str, ...]) -> tuple[str, ...]:
        """Who answers a question that is right or wrong."""
        if self.rules.bystanders == "watch":
            return at_stake
        return tuple(dict.fromkeys((*at_stake, *self.in_game)))

    @property
    def bystanders(self) -> tuple[str, ...]:
        """Who answers the open question with nothing at stake."""
        is_for_all = self.expects is Expects.QUIZ and self.rules.bystanders == "answer"
        if not is_for_all or self.round is Round.DIVISION:
            return ()
        involved = {team for stake in self.stakes for team in (stake.team, stake.defender)}
        return tuple(team for team in self.teams if team not in involved)

    def questions_left(self) -> float:
        return (self.rules.question_limit or inf) - self.asked

    def questions_of_a_war_turn(self) -> int:
        return 1 if self.rules.war == "together" else len(self.all_teams) - len(self.out)

    def questions_before_war(self) -> float:
        """Those that the limit leaves once the war has its turns."""
        return self.questions_left() - self.rules.war_turns * self.questions_of_a_war_turn()

    def in_setup_order(self, teams: Iterable[str]) -> tuple[str, ...]:
        wanted = set(teams)
        return tuple(team for team in self.setup.castles if team in wanted)

    def free_lands(self) -> list[str]:
        return [land for land in self.setup.values if land not in self.owners]

    def bordering(self, team: str, lands: Iterable[str]) -> list[str]:
        held = {land for land, owner in self.owners.items() if owner == team}
        return [land for land in lands if not held.isdisjoint(self.setup.neighbours[land])]

    def unstaked(self, lands: Iterable[str]) -> list[str]:
        staked = {stake.land for stake in self.stakes}
        return [land for land in lands if land not in staked]

    def circles(self, land: str) -> int:
        return self.castles.get(land, 1)

    def scores(self) -> dict[str, int]:
        scores = dict(self.adjustments)
        for team, marks in self.marks.items():
            scores[team] += marks // MARKS_FOR_A_POINT
        for land, owner in self.owners.items():
            scores[owner] += self.setup.values[land] + self.circles(land) - 1
        return scores

    def order_of_turn(self, turn: int) -> tuple[str, ...]:
        """A withdrawn team keeps its place, in case it is back by then."""
        teams = self.all_teams
        if self.rules.order == "rotate":
            first = (turn - 1) % len(teams)
            teams = teams[first:] + teams[:first]
        elif self.rules.order == "trailing_first":
            teams = tuple(sorted(teams, key=self.scores().__getitem__))
        return tuple(team for team in teams if team not in self.out)
