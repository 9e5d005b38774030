"""A running game. Whatever changes it is committed before anything can show it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.play import flow
from gm_studio.play import journal as j
from gm_studio.play.clock import Clock, Time
from gm_studio.play.deck import Card, aloud_card
from gm_studio.play.history import History
from gm_studio.play.host import Host, KeepsScore, Prompt, for_game_master
from gm_studio.play.saver import Saver
from gm_studio.play.table import OPEN, UNREVEALED, Stage, Table
from gm_studio.play.view import HowTo
from gm_studio.storage.games import GameProgress, Play, Row
from gm_studio.storage.tables import as_json


class Game:
    """A journal with its clock and its saving. While it is played, only a `Runner` changes it."""

    def __init__(
        self,
        plan: j.Plan,
        host: Host[Any],
        history: History,
        saver: Saver,
        time: Time,
        pictures: Callable[[str], bytes],
        *,
        is_trial: bool = False,
    ) -> None:
        self.picture_named = lru_cache(maxsize=10)(pictures)  # more than one question can have
        self.plan = plan
        self.host = host
        self.history = history
        self.saver = saver
        self.time = time
        self.is_trial = is_trial  # of a layout, from its editor
        self.rows: list[Row] = []  # added to the journal since the game was opened
        self.blank = False
        self.shows_teams = False  # on the blanked board
        self.enlarged = False  # the question's picture or video has the whole board
        self.clip_was_played = False  # of the question that is shown
        self.failed_clips: set[str] = set()
        self.held: int | None = None  # a token that has been picked up, and not yet put down
        self.clock = self._held_clock()
        self._saves_later = False

    @property
    def table(self) -> Table:
        return self.history.table

    @property
    def prompt(self) -> Prompt:
        table = self.table
        return table.asking.prompt if table.asking else self.host.prompt(table.state)

    @property
    def card(self) -> Card | None:
        return self.table.asking.card if self.table.asking else None

    @property
    def has_members(self) -> bool:
        return any(team.members for team in self.plan.session.teams)

    @property
    def shows_question(self) -> bool:
        is_shown = self.table.stage in (*OPEN, Stage.REVEALED)
        return is_shown and not (self.blank or self.table.adjourned)

    @property
    def can_enlarge(self) -> bool:
        if not (self.card and self.shows_question):
            return False
        question = self.card.question
        at_reveal = self.table.stage is Stage.REVEALED and question.reveal_picture
        return any((question.picture, question.video, at_reveal, *question.option_pictures))

    @property
    def can_adjust(self) -> bool:
        if not isinstance(self.host, KeepsScore):
            return False
        return self.table.stage is not Stage.FINAL or self.host.adjusts_at_the_end

    @property
    def clip_is_due(self) -> bool:
        clip = self.card.question.clip if self.card else ""
        return bool(clip) and not self.clip_was_played and clip not in self.failed_clips

    @property
    def how_to(self) -> HowTo:
        return self.host.how_to(self.table.state, self.table.round)

    @property
    def seconds(self) -> int:
        return flow.seconds_for(self.host, self.table)

    def do(self, entry: j.Step | j.Undo | j.Redo) -> None:
        """Raises Refusal, and then has changed nothing."""
        clock_id, number = self.table.clock_id, self.history.length
        card, was_open = self.card, self.table.stage in OPEN
        self._add(entry)
        self.held = None
        if self.card != card or was_open != (self.table.stage in OPEN):
            self.enlarged = self.clip_was_played = False
        if isinstance(entry, j.Show) and self.card and not self.card.is_aloud:
            self.saver.plays.append(Play(*self.card.identity, self.time.wall()))
        if self.table.stage is Stage.READY and not self.card:
            for card in self.history.fresh_cards(self.prompt):
                self._add(j.Deal(card))
        if self.table.clock_id != clock_id:
            self.clock = self._held_clock()
            if self.clock and self.table.clock_id == number:
                self.clock = self.clock.running(self.time.monotonic())
        elif self.table.adjourned:
            self._move_clock(Clock.paused)
        self.save()

    def pick(self, place: str | None) -> None:
        """Chooses a land or a cell for the team at it. None is a pass."""
        if self.table.stage is not Stage.PICKING:
            raise Refusal(tr("No team is choosing now."))
        if self.host.computer(self.table.state):
            raise Refusal(tr("It is the computer's turn."))
        self.do(j.Act(self.host.pick_action(self.table.state, place)))

    def hold(self, place: int | None) -> None:
        self.held = place

    def swap_question(self) -> None:
        self._check_unrevealed()
        spare = self.history.fresh_cards(self.prompt)
        if not spare:
            raise Refusal(tr("No other question is left: add a pack, or ask one aloud."))
        self.do(j.Swap(spare[0]))

    def ask_aloud(self) -> None:
        self._check_unrevealed()
        self.do(j.Swap(aloud_card(flow.judging_of(self.prompt, self.card))))

    def change_clock(self, change: Callable[[Clock, float], Clock]) -> None:
        self._move_clock(change)
        self.save()

    @contextmanager
    def saving_once(self) -> Iterator[None]:
        """Commits at the end, if anything is not saved yet."""
        self._saves_later = True
        try:
            yield
        finally:
            self._saves_later = False
            if self.saver.rows:
                self.save()

    def save(self) -> None:
        if self._saves_later:
            return
        table, host = self.table, for_game_master(self.host)
        prompt = host.prompt(table.state)
        where = host.round_name(prompt.round) if prompt.round else tr("Play-off")
        status = ", ".join(filter(None, (where, host.progress(table.state))))
        end = flow.final_state(host, table)
        if is_finished := end is not None:
            status = host.outcome(end, table.names)
        self.saver.save(GameProgress(self.time.wall(), len(table.actions), is_finished, status))

    def record(self) -> dict[str, Any]:
        return self.host.record(self.table.state, self.table.actions, self.table.names)

    def _add(self, entry: j.Entry) -> None:
        number, at = self.history.length, self.time.wall()
        self.history.add(entry, at)
        self.rows.append(Row(number, at, as_json(entry)))
        self.saver.rows.append(self.rows[-1])

    def _move_clock(self, change: Callable[[Clock, float], Clock]) -> None:
        if self.clock:
            now = self.time.monotonic()
            self.clock = change(self.clock, now)
            self._add(j.ClockMark(self.clock.total, self.clock.left(now)))

    def _held_clock(self) -> Clock | None:
        clock_id = self.table.clock_id
        return None if clock_id is None else self.history.clocks[clock_id]

    def _check_unrevealed(self) -> None:
        if self.table.stage not in UNREVEALED:
            raise Refusal(tr("A question can be changed only before its reveal."))
