"""When things happen within one result, in seconds from its start."""

from typing import NamedTuple

from gm_studio.play.view import Outcome

ARRIVAL = 0.55  # of the camera
STRIKE = 0.9
SCORED = 1.2


class Beat(NamedTuple):
    seconds: float
    opening_cue: str
    cue: str


BEATS = {
    Outcome.SETTLED: Beat(1.9, "", "land"),
    Outcome.MISSED: Beat(1.8, "", "drop"),
    Outcome.CONQUERED: Beat(2.2, "march", "capture"),
    Outcome.HELD: Beat(2.1, "march", "hold"),
    Outcome.BREACHED: Beat(2.8, "march", "crack"),
    Outcome.FELL: Beat(3.2, "march", "fall"),
    Outcome.OVERRUN: Beat(2.8, "", "capture"),
}


def span(time: float, start: float, end: float) -> float:
    """How much of a span has passed, from 0 to 1."""
    return min(1.0, max(0.0, (time - start) / (end - start)))


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def popped(share: float) -> float:
    """From 0 to 1, overshooting on the way."""
    return 1 + 3.2 * (share - 1) ** 3 + 2.2 * (share - 1) ** 2
