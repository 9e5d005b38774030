"""How long each kind of step takes in a room."""

from typing import NamedTuple

from gm_studio.content.language import tr
from gm_studio.content.session import Session
from gm_studio.engines.conquest.simulation import Skill, Steps
from gm_studio.play import length

PICKS = ("claim", "take", "attack", "pass")  # as a record names them
_AFTER_THE_CLOCK = 2  # to enter a pick that came at the last moment


class Pace(NamedTuple):
    """In seconds, where it is no share. The defaults are assumed, not measured."""

    pick: float = length.PICK_SECONDS
    question: float = length.QUESTION_SECONDS
    thinking: float = length.THINKING
    letter: float = length.LETTER_SECONDS
    number: float = length.NUMBER_SECONDS
    card: float = length.CARD_SECONDS
    right: float = 0.6
    ties: float = 0.03  # how often two teams' guesses are equally close
    unevenness: float = 0.05  # the standard deviation of the pace from game to game, as a share
    games: int = 0  # the past games that these figures come from

    @property
    def skill(self) -> Skill:
        return Skill(self.right, self.ties)

    def seconds(self, steps: Steps, session: Session) -> float:
        choosing = session.timers.choosing_seconds
        choice, guess = thinking_times(session)
        return (
            steps.picks * (min(self.pick, choosing + _AFTER_THE_CLOCK) if choosing else self.pick)
            + steps.choices * (self.question + self.thinking * choice)
            + steps.guesses * (self.question + self.thinking * guess)
            + steps.letters * self.letter
            + steps.numbers * self.number
            + steps.rounds * 2 * self.card
        )

    def whole_game(self, steps: Steps, session: Session) -> float:
        """With the title."""
        return self.card + self.seconds(steps, session)


def thinking_times(session: Session) -> tuple[int, int]:
    """For a choice question, and for a guess."""
    choice, guess = session.timers.choice_seconds, session.rules.guess_seconds
    return choice or length.UNTIMED_SECONDS, guess or length.UNTIMED_SECONDS


def pace_figures(pace: Pace, session: Session) -> str:
    teams = len(session.teams)
    return tr(
        "Teams are equally good and get {right}% right. Choosing a land takes {pick}, "
        "a question for all teams {choice}, and a guess {guess}.",
        right=round(100 * pace.right),
        pick=tr.n(round(pace.seconds(Steps(picks=1), session)), "{n} second", "{n} seconds"),
        choice=round(pace.seconds(Steps(choices=1, letters=teams), session)),
        guess=round(pace.seconds(Steps(guesses=1, numbers=teams), session)),
    )


def assumptions(pace: Pace, session: Session) -> str:
    source = tr("This pace is assumed until you have played some games.")
    if pace.games:
        source = tr.n(
            pace.games,
            "This pace comes from your last game.",
            "This pace comes from your last {n} games.",
        )
    return f"{pace_figures(pace, session)} {source}"
