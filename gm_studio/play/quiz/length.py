"""How long a Quiz will take."""

from collections.abc import Sequence

from gm_studio.content.games.quiz import QuizRules
from gm_studio.content.session import Session
from gm_studio.play import length
from gm_studio.play.length import Length, question_seconds


def expected_length(
    session: Session, rounds: Sequence[int], guess_share: float, *, has_phones: bool
) -> Length:
    """`rounds` holds the number of questions in each."""
    typed = 0 if has_phones else len(session.teams)
    choice = question_seconds(session.timers.choice_seconds) + typed * length.LETTER_SECONDS
    guess_clock = session.rules_as(QuizRules).guess_seconds
    guess = question_seconds(guess_clock) + typed * length.NUMBER_SECONDS
    seconds = sum(rounds) * (choice + guess_share * (guess - choice))
    seconds += length.CARD_SECONDS * (1 + 2 * sum(map(bool, rounds)))
    return Length(seconds / 60, length.SLOW_CLASS * seconds / 60)
