"""A simulated game's longest stretch in which some team neither answers nor chooses."""

from random import Random
from typing import NamedTuple

from gm_studio.content.progress import Progress
from gm_studio.content.session import Session
from gm_studio.engines.conquest.actions import Action, Attack, Claim, Guess, Quiz, Take
from gm_studio.engines.conquest.simulation import Outcome, Steps, simulated
from gm_studio.engines.conquest.state import Round, Setup, State
from gm_studio.play.conquest.forecast.pace import Pace


class Watched(NamedTuple):
    outcome: Outcome
    idle_seconds: float


def watched_game(
    setup: Setup, session: Session, pace: Pace, seed: str, number: int, progress: Progress
) -> Watched:
    waits = _Waits(setup, session, pace)
    outcome = simulated(setup, pace.skill, Random(f"{seed} {number}"), progress, waits.see)
    return Watched(outcome, waits.longest)


class _Waits:
    """A team that is out waits until the end."""

    def __init__(self, setup: Setup, session: Session, pace: Pace) -> None:
        self._seconds = Steps(*(pace.seconds(Steps(**{n: 1}), session) for n in Steps._fields))
        self._now = self._longest = 0.0
        self._round: Round | None = None
        self._last_busy = dict.fromkeys(setup.castles, 0.0)

    @property
    def longest(self) -> float:
        return max(self._longest, self._now - min(self._last_busy.values()))

    def see(self, before: State, action: Action) -> None:
        each = self._seconds
        if before.round is not self._round:
            self._round, self._now = before.round, self._now + each.rounds
        match action:
            case Quiz(_, answers):
                busy, took = list(answers), each.choices + each.letters * len(answers)
            case Guess(_, answers):
                busy, took = list(answers), each.guesses + each.numbers * len(answers)
            case Claim(team, _) | Take(team, _) | Attack(team, _):
                busy, took = [team], each.picks
            case _:
                return
        self._longest = max([self._longest, *(self._now - self._last_busy[team] for team in busy)])
        self._now += took
        self._last_busy.update(dict.fromkeys(busy, self._now))
