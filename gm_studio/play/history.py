"""A journal, folded: the tables that undo and redo walk through, and what undo never takes back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import Any, NamedTuple

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.play import flow
from gm_studio.play import journal as j
from gm_studio.play.clock import Clock
from gm_studio.play.deck import Card
from gm_studio.play.entering import entered, with_phone_answers
from gm_studio.play.host import Host, Prompt, for_game_master
from gm_studio.play.table import Stage, Table


class LogLine(NamedTuple):
    at: float
    text: str


@dataclass
class _Taken:
    table: Table
    # The same step for the game master, whose language may not be the room's.
    again: Callable[[], Table] | None = None
    heard: int = 0  # how many of the phones' answers its table has taken into account

    @cached_property
    def label(self) -> str:
        return self.again().label if self.again else ""


class History:
    def __init__(self, host: Host[Any], plan: j.Plan) -> None:
        self._host, self._own_host = host, for_game_master(host)
        names = {team.name: team.name for team in plan.session.teams}
        self._done = [_Taken(Table(host.start(), names, plan.cards))]
        self._undone: list[_Taken] = []
        self._phone_answers: list[tuple[int, j.Enter]] = []  # each with its question's number
        self.length = 0
        self.step = 0  # another after each step, undo and redo, by which a pick names its moment
        self.revealed: set[int] = set()  # the questions whose answer the room has seen
        self.log: list[LogLine] = []
        self.last = ""
        self.seen: set[tuple[str, str]] = set()
        # Where each clock last stood, by the entry that started it. None of these runs.
        self.clocks: dict[int, Clock] = {}

    @property
    def table(self) -> Table:
        return self._done[-1].table

    @property
    def tables(self) -> list[Table]:
        """After each step that stands."""
        return [taken.table for taken in self._done]

    @property
    def undo_label(self) -> str:
        return self._done[-1].label

    @property
    def redo_label(self) -> str:
        return self._undone[-1].label if self._undone else ""

    def fresh_cards(self, prompt: Prompt, most: int = 1) -> list[Card]:
        used = self.seen | self.table.dealt
        fresh = (c for c in self.table.cards if c.identity not in used and prompt.takes(c))
        return list(islice(fresh, most))

    def add(self, entry: j.Entry, at: float) -> None:
        """Raises Refusal, and then has changed nothing."""
        before, taken, say = self.table, self._done[-1], self._host.say
        match entry:
            case j.Undo():
                if len(self._done) == 1:
                    raise Refusal(tr("There is nothing to undo."))
                self._undone.append(self._done.pop())
                self._keep_phone_answers()
                self._tell(at, say("Undone: {step}.", step=before.label))
                if self.table.stage is Stage.REVEALED and before.stage is not Stage.REVEALED:
                    self.last = " ".join(self.table.said) or self.last  # to be read again
            case j.Redo():
                if not self._undone:
                    raise Refusal(tr("There is nothing to redo."))
                self._done.append(self._undone.pop())
                self._keep_phone_answers()
                redone = say("Redone: {step}.", step=self.table.label)
                self._tell(at, *self.table.said or (redone,))
            case j.Deal(card):
                self._done[-1].table = flow.dealt(before, card, self.length)
            case j.ClockMark(total, left):
                if before.clock_id is not None:
                    self.clocks[before.clock_id] = Clock(total, left)
            case j.Enter() if entry.is_by_phone:
                self._hear(entry)
            case _:
                take = partial(flow.take_step, table=before, step=entry, number=self.length)
                again, heard = partial(take, self._own_host), len(self._phone_answers)
                self._done.append(_Taken(take(self._host), again, heard))
                self._undone.clear()
                self._note(entry, before, at)
        self.length += 1
        if self._done[-1] is not taken:
            self.step = self.length

    def _hear(self, entry: j.Enter) -> None:
        taken = self._done[-1]
        taken.table = entered(taken.table, entry)
        assert taken.table.asking
        question = taken.table.asking.number
        self._phone_answers.append((question, entry))
        taken.heard = len(self._phone_answers)
        # A reveal that was made without this answer cannot be redone, nor what followed it.
        self._undone = [
            later
            for later in self._undone
            if not (later.table.last_asked and later.table.last_asked.number >= question)
        ]

    def _keep_phone_answers(self) -> None:
        taken = self._done[-1]
        taken.table = with_phone_answers(taken.table, self._phone_answers[taken.heard :])
        taken.heard = len(self._phone_answers)

    def _note(self, step: j.Step, before: Table, at: float) -> None:
        table = self.table
        if table.stage is Stage.HOW_TO:
            self.last = ""
        self._tell(at, *table.said)
        if isinstance(step, j.Show) and table.asking and table.asking.card:
            self.seen.add(table.asking.card.identity)
        if isinstance(step, j.Reveal) and table.asking:
            self.revealed.add(table.asking.number)
        if table.clock_id == self.length:
            seconds = flow.seconds_for(self._host, table)
            self.clocks[self.length] = Clock(seconds, seconds)
        if table.stage is Stage.REVEALED and before.clock_id is not None:
            self.clocks[before.clock_id] = self.clocks[before.clock_id].stopped()

    def _tell(self, at: float, *sentences: str) -> None:
        self.log.extend(LogLine(at, sentence) for sentence in sentences)
        self.last = " ".join(sentences) or self.last
