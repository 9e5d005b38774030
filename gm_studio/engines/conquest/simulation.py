"""Games between imagined teams of equal skill, refereed by the real engine."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from gm_studio.content.progress import Progress, unwatched
from gm_studio.engines.conquest import referee
from gm_studio.engines.conquest.actions import Action, Guess, Quiz
from gm_studio.engines.conquest.state import Expects, Round, Setup, State

# What a team minds besides a land's value, in points.
_WHIM = 1.0
_EACH_FREE_NEIGHBOUR = 0.3
_FROM_THE_LEADER = 0.5


class Skill(NamedTuple):
    right: float  # the share of right answers to choice questions
    ties: float  # how often two teams' guesses are equally close


class Steps(NamedTuple):
    """All that takes time in a game."""

    picks: float = 0
    choices: float = 0
    guesses: float = 0
    letters: float = 0  # the answers to all choice questions
    numbers: float = 0  # and to all guesses
    rounds: float = 0


class Outcome(NamedTuple):
    steps: Steps
    winners: tuple[str, ...]
    scores: tuple[int, ...]  # in set-up order
    tempo: float  # standard normal: how slow the class was that day


def numbered_game(
    setups: Sequence[Setup], skill: Skill, seed: str, number: int, progress: Progress
) -> Outcome:
    """The set-ups take turns, and each meets the same run of luck."""
    lap, at = divmod(number, len(setups))
    return simulated(setups[at], skill, Random(f"{seed} {lap}"), progress)


def simulated(
    setup: Setup,
    skill: Skill,
    chance: Random,
    progress: Progress = unwatched,
    watch: Callable[[State, Action], None] | None = None,
) -> Outcome:
    """`watch` sees each action, with the state before it."""
    tempo, state = chance.gauss(), referee.start(setup)
    picks = choices = guesses = letters = numbers = 0
    rounds: set[Round] = set()
    for action, after in moves(state, skill, chance):
        progress(0)
        if watch:
            watch(state, action)
        rounds.add(state.round)
        if isinstance(action, Quiz):
            choices, letters = choices + 1, letters + len(action.answers)
        elif isinstance(action, Guess):
            guesses, numbers = guesses + 1, numbers + len(action.answers)
        else:
            picks += 1
        state = after
    steps = Steps(picks, choices, guesses, letters, numbers, len(rounds))
    return Outcome(steps, state.winners, tuple(state.scores().values()), tempo)


def moves(state: State, skill: Skill, chance: Random) -> Iterator[tuple[Action, State]]:
    """Each action from here to the end, with the state that it leads to."""
    roll = chance.random
    distances = max(2, round(1 / max(skill.ties, 1e-9)))
    action: Action
    while expects := state.expects:
        if expects is Expects.QUIZ:
            action = Quiz("A", {team: "A" if roll() < skill.right else "B" for team in state.teams})
        elif expects is Expects.GUESS:
            action = Guess("0", {team: str(int(roll() * distances)) for team in state.teams})
        else:
            choose = _target if expects is Expects.ATTACK else _free_land
            action = referee.CHOICES[expects](state.teams[0], choose(state, chance))
        state = referee.apply(state, action).state
        yield action, state


def _free_land(state: State, chance: Random) -> str:
    """A valuable one, with room to grow behind it."""
    values, neighbours = state.setup.values, state.setup.neighbours

    def appeal(land: str) -> float:
        room = len(neighbours[land].difference(state.owners))
        return values[land] + _EACH_FREE_NEIGHBOUR * room + _WHIM * chance.random()

    return max(referee.options(state), key=appeal)


def _target(state: State, chance: Random) -> str:
    """The one that a win gains most from, and the leader's for choice."""
    values, scores = state.setup.values, state.scores()
    lead = max(score for team, score in scores.items() if team != state.teams[0])
    takes_all = state.rules.castles == "takes_all"

    def appeal(land: str) -> float:
        theirs, circles = scores[state.owners[land]], state.circles(land)
        gain: float = values[land] if circles == 1 else 0
        if takes_all and land in state.castles:
            gain = theirs / circles**2
        return gain + _FROM_THE_LEADER * (theirs == lead) + _WHIM * chance.random()

    return max(referee.options(state), key=appeal)
