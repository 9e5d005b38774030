"""A game at one step: the engine's state, and where the room is in the flow around it."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gm_studio.content.kinds import (
    DISTANCE,
    Mark,
)
from gm_studio.content.question import Question
from gm_studio.play.deck import Card
from gm_studio.play.host import Action, Answers, Names, Prompt


class Stage(Enum):
    TITLE = auto()
    HOW_TO = auto()
    PICKING = auto()
    READY = auto()  # a question is due, and only the game master sees it
    SHOWN = auto()
    TIMED = auto()
    REVEALED = auto()
    ROUND_OVER = auto()
    FINAL = auto()


OPEN = (Stage.SHOWN, Stage.TIMED)
UNREVEALED = (Stage.READY, *OPEN)


class Asking(Struct, frozen=True):
    """One question on its way from the deal to the reveal."""

    prompt: Prompt
    card: Card | None = None  # None when the deck has run out
    key: tuple[str, ...] = ()
    entries: Mapping[str, str] = {}
    marks: Mapping[str, bool] = {}  # the game master's own, which overrule the kind's
    by_phone: frozenset[str] = frozenset()  # the teams whose entry is their own
    number: int = -1  # of the journal's entry that brought the card
    is_void: bool = False
    # From the reveal on: where it began, so that a corrected key can settle it again.
    state_before: Any = None
    actions_before: int = 0

    @property
    def teams(self) -> tuple[str, ...]:
        return self.prompt.teams

    @property
    def missing(self) -> list[str]:
        return [team for team in self.teams if team not in self.entries and team not in self.marks]

    @property
    def near_misses(self) -> list[str]:
        return [team for team in self.teams if self.mark_of(team) is Mark.NEAR]

    def put_to(self, prompt: Prompt) -> "Asking":
        """The same question for other teams. Those that stay keep their answers."""
        return replace(
            self,
            prompt=prompt,
            entries={team: entry for team, entry in self.entries.items() if team in prompt.teams},
            marks={team: mark for team, mark in self.marks.items() if team in prompt.teams},
            by_phone=self.by_phone.intersection(prompt.teams),
        )

    def is_overruled(self, team: str) -> bool:
        """The game master has entered or marked its answer, so its phones cannot."""
        return team in self.marks or (team in self.entries and team not in self.by_phone)

    def shows_near_misses(self, *, is_masked: bool) -> bool:
        """Where the room sees the console, not while a team could still profit by it."""
        return not (is_masked and self.missing)

    def near_misses_to_show(self, *, is_masked: bool) -> list[str]:
        return self.near_misses if self.shows_near_misses(is_masked=is_masked) else []

    def mark_of(self, team: str) -> Mark | None:
        """None if the team is silent, or the key is not known yet."""
        if team in self.marks:
            return Mark.RIGHT if self.marks[team] else Mark.WRONG
        if not (self.card and self.key and (entry := self.entries.get(team))):
            return None
        return self.card.kind.judge(self.card.question, self.key, entry)

    @property
    def answers(self) -> Answers:
        """Any other right or wrong answer goes to the engine as if A were right and B wrong."""
        assert self.card
        kind, teams = self.card.kind, () if self.is_void else self.teams
        if kind.is_lettered or kind.judging == DISTANCE:
            given = {team: self.entries[team] for team in teams if self.entries.get(team)}
            return Answers(kind.judging, self.key, given, self.is_void)
        marks = {team: self.mark_of(team) for team in teams}
        given = {team: "A" if mark is Mark.RIGHT else "B" for team, mark in marks.items() if mark}
        return Answers(kind.judging, ("A",), given, self.is_void)


class Table(Struct, frozen=True):
    """All of a game after one step. It never changes: the next step makes another."""

    state: Any
    names: Names
    cards: tuple[Card, ...]
    stage: Stage = Stage.TITLE
    round: str = ""  # the one that the room has been told about
    actions: tuple[Action, ...] = ()
    asking: Asking | None = None
    last_asked: Asking | None = None  # the last that was revealed
    dealt: frozenset[tuple[str, str]] = frozenset()
    pack_fixes: tuple[tuple[Card, Question], ...] = ()  # each with its corrected question
    adjourned: bool = False
    finish_by: float | None = None  # as the game master last set it
    clock_id: int | None = None  # the number of the entry that started the clock
    shown: tuple[Any, Action] | None = None  # a state, and the action that this step puts on show
    label: str = ""  # of the step that led here, for undo
    said: tuple[str, ...] = ()  # that step's sentences

    @property
    def revealed(self) -> tuple[Any, Action] | None:
        """At a reveal: the state before it, and the action that it made."""
        if self.stage is not Stage.REVEALED or not self.asking:
            return None
        return self.asking.state_before, self.actions[self.asking.actions_before]
