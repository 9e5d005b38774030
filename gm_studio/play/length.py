"""How long a game is expected to take. The seconds are assumed, not timed in a class."""

from typing import NamedTuple

from gm_studio.content.language import tr

QUESTION_SECONDS = 18  # to read one out, and to talk over its reveal
THINKING = 0.9  # the share of the clock that passes before the first answer
UNTIMED_SECONDS = 25  # that teams are left to think where there is no clock
PICK_SECONDS = 9
LETTER_SECONDS, NUMBER_SECONDS = 1.5, 4  # to enter one team's answer
CARD_SECONDS = 18  # the title, each round's rules, and each round's standings
SLOW_CLASS = 1.1  # one in twenty takes this many times as long over every step


class Length(NamedTuple):
    typical: float  # minutes
    slow: float

    def in_words(self) -> str:
        typical = max(1, round(self.typical))
        return tr.n(
            typical,
            "About {n} minute, or {slow} if it runs slow",
            "About {n} minutes, or {slow} if it runs slow",
            slow=max(typical + 1, round(self.slow)),
        )


def question_seconds(clock: int) -> float:
    """Without the entering of its answers."""
    return QUESTION_SECONDS + THINKING * (clock or UNTIMED_SECONDS)
