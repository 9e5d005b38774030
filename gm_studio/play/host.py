"""What a game supplies to the frame. Its engine's state is opaque to the frame."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from random import Random
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar, runtime_checkable

from gm_studio.content.kinds import Judging
from gm_studio.content.language import Voice, tr
from gm_studio.content.problems import Refusal
from gm_studio.content.progress import Progress
from gm_studio.play.deck import Card
from gm_studio.play.journal import Shorten
from gm_studio.play.view import BoardView, HowTo, Results, TeamView, Verdict

NO_PLACE = -1  # of an option that is not on the board
NO_TURN = -1  # of a pick before play begins, which has no clock

State = TypeVar("State")
Action = dict[str, Any]
Names = Mapping[str, str]  # from each team's first name, which is its id, to its name now
Thinker = Callable[[Random, Progress], Action]  # may take a while, on any thread


class Terms(NamedTuple):
    """Where the console's words differ from game to game."""

    place: str
    ending: str  # what the game master can cut short
    about_ending: str


class Prompt(NamedTuple):
    """What the engine waits for."""

    wants: Literal["pick", "any_question", "nothing"] | Judging
    round: str  # an id, which `Host.round_name` puts into words; "" once the game is over
    teams: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    verb: str = ""  # for the big button, in the game master's words
    may_pass: bool = False
    is_duel: bool = False
    turn: int | None = None  # picks with the same turn share one clock
    duels: tuple[tuple[str, str], ...] = ()  # if one guess settles several, each for itself
    pack: str = ""  # only that pack's questions will do, and the round ends when they run out

    def takes(self, card: Card) -> bool:
        is_wanted = self.wants in ("any_question", card.kind.judging)
        return is_wanted and self.pack in ("", card.pack_id)


class Choices(NamedTuple):
    """What the team at it may pick, by the positions in `Host.places`."""

    options: Mapping[int, str]  # with their names
    shifts: Mapping[int, Sequence[int]] = {}  # from a token that may be moved, to where it may go


class Answers(NamedTuple):
    """A revealed question as a record holds it: letters, or numbers if it is judged by distance."""

    judging: Judging
    key: tuple[str, ...]
    given: Names  # a silent team is left out
    is_void: bool = False  # nobody has answered, and nobody should suffer for it


class Host(ABC, Generic[State]):
    """A game's adapter: its engine, board and words. It holds no state, so any thread may call."""

    say: Voice  # of all the text that it gives
    terms: Terms
    judgings: tuple[Judging, ...]  # of the questions that it asks
    ends_with_its_questions = False
    places: Sequence[str] = ()  # all that can ever be picked, in the order of their numbers

    @abstractmethod
    def title(self) -> str:
        """The game's own name."""

    @abstractmethod
    def rounds(self, state: State) -> tuple[str, ...]:
        """The ids that are shown on top of the board."""

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def apply(self, state: State, action: Action, names: Names) -> tuple[State, list[str]]:
        """The next state, and a sentence for each change. Raises Refusal."""

    @abstractmethod
    def prompt(self, state: State) -> Prompt: ...

    @abstractmethod
    def answer_action(self, state: State, answers: Answers) -> Action: ...

    @abstractmethod
    def end_action(self) -> Action: ...

    @abstractmethod
    def outcome(self, state: State, names: Names) -> str: ...

    @abstractmethod
    def seconds(self, step: str) -> int:
        """For "pick" or a judging, unless the question has its own."""

    @abstractmethod
    def winners(self, state: State) -> tuple[str, ...]: ...

    @abstractmethod
    def teams(self, state: State, names: Names) -> dict[str, TeamView]:
        """In the order of play."""

    @abstractmethod
    def headline(self, state: State, names: Names) -> str: ...

    @abstractmethod
    def progress(self, state: State) -> str: ...

    @abstractmethod
    def how_to(self, state: State, round_: str) -> HowTo: ...

    @abstractmethod
    def record(self, state: State, actions: Sequence[Action], names: Names) -> dict[str, Any]: ...

    def board(self, state: State, *, picking: bool, held: int | None = None) -> BoardView | None:
        return None

    def results(
        self, state: State, action: Action, names: Names, verdicts: Mapping[str, Verdict]
    ) -> Results | None:
        """What the action does on a map, if anything. `verdicts` are of the last question."""
        return None

    def pick_action(self, state: State, place: str | None) -> Action:
        """None is a pass."""
        raise Refusal(tr("No team is choosing now."))

    def choices(self, state: State) -> Choices:
        legal = set(self.prompt(state).options)
        return Choices({at: name for at, name in enumerate(self.places) if name in legal})

    def chosen(self, state: State, place: int, source: int | None, chance: Random) -> str:
        """One of `choices`, as `pick_action` takes it."""
        return self.places[place]

    def with_cards(self, state: State, title: str, cards: Sequence[Card]) -> State:
        """When the game master adds a pack."""
        return state

    def after_swap(self, state: State, left: int) -> State:
        """When the prompt's own pack has only `left` more questions after the one in play."""
        return state

    def round_name(self, round_: str) -> str:
        """By default an id is its English name, marked as `spoken`."""
        return self.say(round_)

    def round_over(self, state: State, names: Names, round_: str) -> str:
        say = self.say
        return say("{round} is over", round=self.round_name(round_))

    def phase(self, state: State, round_: str) -> str:
        """Which of `rounds` is lit, while the room has been told of that round."""
        return round_

    def renamed(self, old: str, new: str) -> str:
        say = self.say
        return say("{team} are now called {name}.", team=old, name=new)

    def computer(self, state: State) -> Thinker | None:
        """None unless the computer has the seat that must act."""
        return None

    def advice(self, state: State) -> str:
        """Why the game master might end the game, if there is a reason."""
        return ""


# What only some games can do. The frame offers each where the host has it.


@runtime_checkable
class KeepsScore(Protocol):
    """Its teams are ranked by points, and a tie can be played off with a guess."""

    adjusts_at_the_end: bool  # whether a score can be corrected at the final standings

    def adjust_action(self, team: str, points: int) -> Action: ...


@runtime_checkable
class HandsOverPlaces(Protocol):
    def give_action(self, team: str | None, place: str) -> Action: ...


@runtime_checkable
class WithdrawsTeams(Protocol):
    """A team can leave for a while. It is then in no prompt."""

    def presence_action(self, team: str, *, is_in: bool) -> Action: ...

    def is_about_presence(self, action: Action) -> bool: ...


@runtime_checkable
class GivesHints(Protocol):
    def adviser(self, state: Any) -> Thinker | None: ...


@runtime_checkable
class Shortens(Protocol[State]):
    """Its rounds can be set to end early."""

    def shorten(self, state: State, cut: Shorten) -> tuple[State, list[str]]:
        """The state that knows of the cut, and sentences on it. Raises Refusal."""

    def is_past_the_cut(self, state: State) -> bool: ...


def for_game_master(host: Host[State]) -> Host[State]:
    """The same host, speaking the window's language."""
    twin = copy(host)
    twin.say = tr
    return twin
