"""How long teams wait, and games that use up a teacher's questions."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from gm_studio.content.kinds import DISTANCE, RIGHT_OR_WRONG
from gm_studio.content.problems import InputError
from gm_studio.engines.conquest import referee
from gm_studio.engines.conquest.outlook import steps_left
from gm_studio.engines.conquest.simulation import simulated
from gm_studio.formats.bundled import bundled_content
from gm_studio.play.conquest.forecast import Pace, fitted, fitted_to_questions
from gm_studio.play.conquest.forecast.figures import setup_of
from gm_studio.play.conquest.setup_problems import waiting_problems
from tests.play.conquest.forecast.test_figures import ALWAYS_RIGHT, RING, forecast, session_of

MINUTE_EACH = ALWAYS_RIGHT._replace(pick=60, question=60, thinking=0, letter=0, number=0, card=0)


def test_a_team_waits_through_the_others_picks():
    session = session_of("aei", expansion_turns=1, war_turns=0, guesses="none", order="fixed")
    assert forecast(session, pace=MINUTE_EACH).idle_minutes == (2, 2)


def test_bystanders_who_answer_wait_less():
    session = session_of("acegik")
    watching, answering = (
        forecast(replace(session, rules=replace(session.rules, bystanders=rule)), pace=Pace())
        for rule in ("watch", "answer")
    )
    assert answering.idle_minutes.p95 < watching.idle_minutes.median


def test_nobody_waits_two_minutes_in_the_whole_class():
    content = bundled_content()
    session = next(each for each in content.sessions if each.id == "whole-class")
    map_ = next(each for each in content.maps if each.id == session.map)
    assert forecast(session, map_, Pace(), 200).idle_minutes.p95 <= 2


def test_the_remedies_for_waiting_come_to_an_end():
    session, seen = session_of("ag", castles="takes_all"), []
    assert not list(waiting_problems(session, 3))
    while mended := next(waiting_problems(session, 4.2)).mended:
        session = mended
        seen.append((mended.rules.bystanders, mended.rules.castles, mended.rules.guesses))
    assert seen == [("answer", "siege", "ask"), ("answer", "siege", "none")]


@given(
    st.integers(1, 30),
    st.integers(0, 9),
    st.integers(0, 9),
    st.sampled_from(["ask", "none"]),
    st.sampled_from(["duels", "together"]),
    st.integers(),
)
def test_a_limit_is_used_up_and_never_passed(limit, expansion, war_turns, guesses, war, seed):
    rules = {"expansion_turns": expansion, "war_turns": war_turns, "guesses": guesses, "war": war}
    setup = setup_of(session_of("aei", question_limit=limit, castles="safe", **rules), RING)
    steps = simulated(setup, Pace().skill, Random(seed)).steps
    assert steps.choices <= limit
    if guesses == "ask" and war == "together":
        assert steps.choices == limit


@pytest.mark.parametrize(
    ("choices", "guesses", "rule"),
    [(1, 0, "none"), (7, 0, "none"), (15, 2, "none"), (9, 40, "ask")],
)
def test_a_fit_asks_every_question_and_no_guess_that_is_lacking(choices, guesses, rule):
    supply = {RIGHT_OR_WRONG: choices, DISTANCE: guesses}
    session, found = fitted_to_questions(session_of("aei"), RING, Pace(), supply)
    assert (found.choice_questions, session.rules.guesses) == ((choices, choices), rule)
    assert found.guess_questions.p95 <= guesses
    left = steps_left(referee.start(setup_of(session, RING)), Pace().skill).values()
    assert sum(steps.choices for steps in left) == pytest.approx(choices)


def test_a_fit_needs_questions():
    with pytest.raises(InputError, match="right-or-wrong"):
        fitted_to_questions(session_of("ag"), RING, Pace(), {RIGHT_OR_WRONG: 0, DISTANCE: 5})


def test_a_fit_to_minutes_lifts_the_limit_and_adds_no_guesses():
    session, found = fitted(session_of("aei", question_limit=3, guesses="none"), RING, Pace(), 20)
    assert (session.rules.question_limit, found.guess_questions.p95) == (0, 0)
    assert 15 < found.minutes.median <= 20
