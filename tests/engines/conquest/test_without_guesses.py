"""`guesses: none`."""

import pytest

from gm_studio.engines.conquest.actions import Adjust, Guess, Pass
from tests.engines.conquest.driver import division, war


def takers(game, right):
    game.quiz(right)
    order = ""
    while game.state.expects == "take":
        order += game.teams
        game.pick(game.options[0])
    return order


def test_division_asks_all_teams_a_question_and_takes_no_guess():
    game = division("abcdef", "abc", guesses="none")
    assert game.awaited == ("division", "quiz", "ABC")
    assert "waiting" in game.refusal(Guess("0"))


@pytest.mark.parametrize(
    ("order", "expected"), [("rotate", ["AC", "", "CAB"]), ("fixed", ["AC", "", "ABC"])]
)
def test_each_right_team_takes_one_land_in_the_order_of_that_turn(order, expected):
    game = division("abcdefghijkl", "abc", guesses="none", order=order, division_picks="2+1")
    assert [takers(game, right) for right in ("AC", "", "ABC")] == expected


def test_the_trailing_team_takes_first_by_the_scores_at_the_start_of_the_turn():
    game = division("abcdefghijkl", "abc", guesses="none", order="trailing_first")
    assert takers(game.do(Adjust("C", -5)), "AC") == "AC"
    assert takers(game, "ABC") == "CBA"


def test_the_round_ends_with_the_last_free_land_and_earns_no_mark():
    game = division("abcd", "abc", guesses="none", bystanders="answer")
    assert takers(game, "BC") == "B"
    assert (game.state.round, game.state.marks) == ("war", {})


def test_a_right_team_cannot_pass():
    assert "cannot pass" in division("abc", "ab", guesses="none").quiz("A").refusal(Pass("A"))


@pytest.mark.parametrize(("fights", "picks"), [("duels", "d"), ("together", "d-")])
@pytest.mark.parametrize(("right", "holder"), [("AB", "B"), ("A", "A"), ("B", "B"), ("", "B")])
def test_in_war_a_defender_who_is_right_too_holds(fights, picks, right, holder):
    game = war("adb", "ab", {"B": "d"}, guesses="none", war=fights).pick(picks).quiz(right)
    assert (game.state.owners["d"], game.state.expects) == (holder, "attack")
