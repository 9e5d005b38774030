"""How long a game of Escape takes, and how many questions its quiz gate may ask."""

from gm_studio.content.layout import Layout, grid_of
from gm_studio.content.session import Session, as_played
from gm_studio.engines.escape.playtest import Playtest
from gm_studio.play.length import CARD_SECONDS, SLOW_CLASS, Length, question_seconds

_TURNS_A_STEP = 2  # obstacles and wrong answers hold a player up
_TURN_SECONDS, _COMPUTER_SECONDS = 18, 3  # for a move and an obstacle


def questions_needed(session: Session, layout: Layout) -> int:
    """One in each turn of a person, in a long game."""
    rules = as_played(session, layout).rules
    if rules.quiz_gate == "off":
        return 0
    farthest = max(grid_of(layout.grid, rules.directions).distances().values(), default=0)
    turns = _TURNS_A_STEP * farthest
    return min(turns, rules.turn_limit or turns) * sum(not t.computer for t in session.teams)


def expected_length(session: Session, layout: Layout, played: Playtest) -> Length:
    """`played` are games on that layout, under the session's rules."""
    turn: float = min(_TURN_SECONDS, session.timers.choosing_seconds or _TURN_SECONDS)
    if as_played(session, layout).rules.quiz_gate != "off":
        turn += question_seconds(session.timers.choice_seconds)
    lap = sum(_COMPUTER_SECONDS if team.computer else turn for team in session.teams)
    typical, slow = (
        (3 * CARD_SECONDS + lap * turns) / 60 for turns in (played.turns_median, played.turns_p95)
    )
    return Length(typical, max(slow, SLOW_CLASS * typical))
