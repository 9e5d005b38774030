"""What an action led to, and why."""

from enum import Enum, auto
from typing import NamedTuple


class Happened(Enum):
    CLAIMED = auto()
    PASSED = auto()
    SKIPPED = auto()
    MOVED_IN = auto()
    WITHDREW = auto()
    CLOSEST = auto()
    RUNNER_UP = auto()
    TIED = auto()
    NOBODY_GUESSED = auto()
    TOOK = auto()
    ATTACKED = auto()
    BOTH_RIGHT = auto()
    HELD = auto()
    BREACHED = auto()
    CONQUERED = auto()
    KNOCKED_OUT = auto()
    LAPSED = auto()
    ADJUSTED = auto()
    GIVEN = auto()
    ROUND_ENDED = auto()
    WON_PLAYOFF = auto()
    MARKED = auto()  # right with nothing at stake; `points` is 1 if that mark scores
    EARNED_LAND = auto()  # by a right answer in Division
    NOBODY_RIGHT = auto()
    LEFT = auto()  # withdrawn by the game master
    REJOINED = auto()
    CLAIM_LAPSED = auto()


class Reason(Enum):
    NONE = auto()
    ATTACKER_WRONG = auto()
    DEFENDER_WRONG = auto()
    CLOSER_GUESS = auto()
    TIED_GUESS = auto()
    NO_GUESS = auto()
    LAST_TURN = auto()
    NOTHING_TO_CLAIM = auto()
    NO_FREE_LAND = auto()
    ONE_TEAM_LEFT = auto()
    GAME_MASTER = auto()
    DEFENDER_RIGHT = auto()
    DEFENDER_AWAY = auto()


class Event(NamedTuple):
    what: Happened
    teams: tuple[str, ...] = ()  # in a fight: the attacker, then the defender
    land: str = ""
    why: Reason = Reason.NONE
    points: int = 0


Events = list[Event]
