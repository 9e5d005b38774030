"""The one way into a running game, for the keyboard, a phone and a test alike."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from enum import Enum, StrEnum, auto
from math import ceil
from random import Random
from typing import NamedTuple

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.play import journal as j
from gm_studio.play.clock import Clock
from gm_studio.play.game import Game
from gm_studio.play.next_step import NextStep, next_step
from gm_studio.play.phone_rules import phone_entry, picking_team, why_no_pick
from gm_studio.play.table import OPEN, Asking

DOUBLE_PRESS_SECONDS = 0.35

_STEPS: dict[NextStep, j.Step] = {
    NextStep.RECONVENE: j.Reconvene(),
    NextStep.MOVE_ON: j.MoveOn(),
    NextStep.SHOW: j.Show(),
    NextStep.START_CLOCK: j.StartClock(),
}


class Source(StrEnum):
    CONSOLE = ""
    PHONE = j.PHONE
    REMOTE = "remote"


class Submission(NamedTuple):
    question: int  # `Runner.question`, as it was when the answer was given
    team: str  # by its first name
    value: str | None  # as typed; "" is no answer, and None takes the entry back
    source: Source = Source.CONSOLE


class Pick(NamedTuple):
    step: int  # `History.step`, as it was when the choice was made
    team: str | None  # None is the game master, for whichever team is at it
    place: int | None  # one of the host's `choices`; None passes
    source: int | None = None  # of a token that is shifted


class Event(Enum):
    CHANGED = auto()
    SECOND = auto()  # a running clock shows another one
    PENS_DOWN = auto()  # the game master has stopped the clock
    TIME_UP = auto()  # it has run out by itself


class Runner:
    """Checks what comes in, commits it, and tells its subscribers. It lives on one thread.

    Whatever raises Refusal has changed nothing.
    """

    def __init__(self, game: Game, chance: Random | None = None) -> None:
        self.game = game
        self.is_self_paced = False  # the clock starts, and the answer is revealed, unasked
        self.phone_teams: Collection[str] = frozenset()  # all others are on paper
        self._chance = chance or Random()
        self._untold: dict[Event, None] | None = None  # during a batch
        self._was_answered = False  # in that batch
        self._subscribers: list[Callable[[Event], object]] = []
        self._paused_for_blank: Clock | None = None
        self._second = self.seconds_left
        self._warned_at: int | None = None  # the journal's length, so any step disarms it
        self._pressed_at = float("-inf")

    @property
    def question(self) -> int:
        """Another for each deal and swap; -1 while there is none."""
        asking = self.game.table.asking
        return asking.number if asking else -1

    @property
    def seconds_left(self) -> int | None:
        """None unless a clock runs, or has run out unnoticed."""
        clock = self.game.clock
        runs = clock is not None and clock.deadline is not None
        return ceil(clock.left(self.game.time.monotonic())) if clock and runs else None

    def subscribe(self, subscriber: Callable[[Event], object]) -> None:
        self._subscribers.append(subscriber)

    @contextmanager
    def batch(self) -> Iterator[None]:
        """One commit for all that is done within, and only then each event, once."""
        if self._untold is not None:
            yield
            return
        untold = self._untold = {}
        try:
            with self.game.saving_once():
                self._was_answered = False
                yield
                # Only now, since an entry and its mark may come together.
                asking = self.game.table.asking
                is_complete = self._was_answered and asking and not asking.missing
                if is_complete and self.seconds_left is None:
                    self._reveal_unasked()
        finally:
            self._untold = None
            for event in untold:
                self._tell(event)

    def next_step(self) -> tuple[NextStep, str]:
        if self.game.shows_teams:
            return NextStep.UNBLANK, tr("All have found their teams")
        if self.game.blank:
            return NextStep.UNBLANK, tr("Show the board again")
        step, words = next_step(self.game)
        is_warned = step is NextStep.REVEAL and self._warned_at == self.game.history.length
        return step, tr("Reveal without them") if is_warned else words

    @property
    def was_just_pressed(self) -> bool:
        return self.game.time.monotonic() - self._pressed_at < DOUBLE_PRESS_SECONDS

    def is_double_press(self) -> bool:
        """Notes a press of the big button. The second of two must not skip a step."""
        if self.was_just_pressed:
            return True
        self._pressed_at = self.game.time.monotonic()
        return False

    def note_other_key(self) -> None:
        """Two presses with typing between them are no double press."""
        self._pressed_at = float("-inf")

    def advance(self) -> NextStep | None:
        """The big button. Returns the step instead if it needs more from the game master."""
        match step := self.next_step()[0]:
            case NextStep.UNBLANK:
                self.set_blank(False)
            case NextStep.ASK_ALOUD:
                self.change(self.game.ask_aloud)
            case NextStep.PLAY_CLIP:
                self.note_clip_played()
                return step
            case NextStep.RESUME_CLOCK:
                self.change_clock(Clock.running)
            case NextStep.STOP_CLOCK:
                self.stop_clock()
            case NextStep.REVEAL:
                self._reveal()
            case _ if step in _STEPS:
                self.do(_STEPS[step])
            case _:
                return step
        return None

    def submit(self, submission: Submission) -> None:
        question, team, value, source = submission
        game = self.game
        if source is Source.PHONE:
            if entry := phone_entry(game, question, team, value or ""):
                self._answer(j.Enter(team, entry, source))
            return
        asking = self._open_question(question)
        assert asking.card
        if value is not None:
            card, language = asking.card, game.plan.session.language
            value = value.strip() and card.kind.read(card.question, value, language)
        stands = value == asking.entries.get(team) and team not in {*asking.marks, *asking.by_phone}
        if not stands or team not in asking.teams:
            self._answer(j.Enter(team, value, source))

    def mark(self, question: int, team: str, *, is_right: bool) -> None:
        """The game master's word on an answer: one on paper, or a near miss."""
        self._open_question(question)
        self._answer(j.Judge(team, is_right))

    def pick(self, pick: Pick) -> None:
        """From afar, where the game may have moved on meanwhile."""
        step, team, place, source = pick
        game, say = self.game, self.game.host.say
        if game.table.adjourned or game.blank:
            raise Refusal(say("The game is paused."))
        if (at_it := picking_team(game)) is None or team not in (None, at_it):
            raise Refusal(say("It is not your turn."))
        if step != game.history.step:
            raise Refusal(say("The game has moved on."))
        if team is not None and (why := why_no_pick(game)):
            raise Refusal(why)
        state = game.table.state
        options, shifts = game.host.choices(state)
        legal = options if source is None else shifts.get(source, ())
        if not (game.prompt.may_pass if place is None else place in legal):
            raise Refusal(say("That cannot be chosen."))
        chosen = None if place is None else game.host.chosen(state, place, source, self._chance)
        self.change(lambda: game.pick(chosen))

    def do(self, step: j.Step | j.Undo | j.Redo) -> None:
        """Any step but an answer, which must name its question."""
        assert not isinstance(step, j.Enter | j.Judge)
        with self.batch():
            self.change(lambda: self.game.do(step))
            if isinstance(step, j.Show):
                self.start_clock_unasked()

    def start_clock_unasked(self) -> None:
        """As a question is shown, and as its clip ends. One that is asked aloud takes its time."""
        card, is_due = self.game.card, self.next_step()[0] is NextStep.START_CLOCK
        if self.is_self_paced and is_due and card and not card.is_aloud:
            self.do(j.StartClock())

    def change(self, change: Callable[[], object]) -> None:
        """For one of the game's own methods, such as `pick`."""
        change()
        self._second = self.seconds_left
        self._tell(Event.CHANGED)

    def change_clock(self, change: Callable[[Clock, float], Clock]) -> None:
        self.change(lambda: self.game.change_clock(change))

    def stop_clock(self, why: Event = Event.PENS_DOWN) -> None:
        self.change_clock(lambda clock, _now: clock.stopped())
        self._tell(why)

    def set_blank(self, blank: bool, *, shows_teams: bool = False) -> None:
        """Teams lose no time while they cannot see the question."""
        game = self.game
        game.blank, game.shows_teams = blank, blank and shows_teams
        if blank and game.clock and game.clock.is_running(game.time.monotonic()):
            self.change_clock(Clock.paused)
            self._paused_for_blank = game.clock
        elif not blank and game.clock and game.clock is self._paused_for_blank:
            self.change_clock(Clock.running)
        else:
            self._tell(Event.CHANGED)

    def set_enlarged(self, enlarged: bool) -> None:
        self.game.enlarged = enlarged
        self._tell(Event.CHANGED)

    def note_clip_played(self) -> None:
        """The clock comes next."""
        self.game.clip_was_played = True
        self._tell(Event.CHANGED)

    def note_clip_failed(self) -> None:
        if self.game.card:
            self.game.failed_clips.add(self.game.card.question.clip)
        self._tell(Event.CHANGED)

    def tick(self) -> None:
        """Call it often while `seconds_left` is not None."""
        second, before = self.seconds_left, self._second
        self._second = second
        if second == 0:
            self.stop_clock(Event.TIME_UP)
            asking = self.game.table.asking
            if asking and all(team in self.phone_teams for team in asking.teams):
                self._reveal_unasked()
        elif second != before:
            self._tell(Event.SECOND)

    def _answer(self, answer: j.Enter | j.Judge) -> None:
        game, before = self.game, self.game.table.asking
        with self.batch():
            self.change(lambda: game.do(answer))
            asking = game.table.asking
            assert before and asking
            self._was_answered, is_last = True, before.missing and not asking.missing
            # Paused and not spent, so that an answer which is taken back can be given again.
            if is_last and game.clock and (asking.by_phone or self.is_self_paced):
                self.change_clock(Clock.paused)

    def _reveal_unasked(self) -> None:
        """Not a second time: the game master has undone the first to mend something."""
        is_due = self.is_self_paced and self.question not in self.game.history.revealed
        if is_due and self.next_step()[0] is NextStep.REVEAL:
            self.do(j.Reveal())

    def _open_question(self, question: int) -> Asking:
        table = self.game.table
        if table.adjourned:
            raise Refusal(tr("The game is paused."))
        if table.asking is None or question != table.asking.number:
            raise Refusal(tr("That answer was for another question."))
        if table.stage not in OPEN:
            raise Refusal(tr("That question is not open for answers."))
        return table.asking

    def _reveal(self) -> None:
        game, table = self.game, self.game.table
        assert table.asking
        if not table.asking.missing or self._warned_at == game.history.length:
            self.do(j.Reveal())
            return
        self._warned_at = game.history.length
        self._tell(Event.CHANGED)
        names = [name for team, name in table.names.items() if team in table.asking.missing]
        missing = tr.listed(names) if len(names) <= 8 else tr.n(len(names), "{n} team", "{n} teams")
        raise Refusal(
            tr("Nothing is entered for {missing}. Press again to reveal anyway.", missing=missing)
        )

    def _tell(self, event: Event) -> None:
        if self._untold is not None:
            self._untold[event] = None
            return
        for subscriber in self._subscribers:
            subscriber(event)
