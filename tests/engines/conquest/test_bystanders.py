"""`bystanders: answer`: every team answers, and one with nothing at stake does so for a mark."""

from gm_studio.engines.conquest.actions import Guess, Quiz
from tests.engines.conquest.driver import Driver, division, war


def test_by_default_a_team_without_a_claim_may_not_answer():
    game = Driver("ad be cf", "abc").pick("d--")
    assert game.teams == "A"
    assert "“B” was not" in game.refusal(Quiz("A", {"B": "A"}))


def test_a_right_answer_earns_a_mark_only_without_a_claim():
    game = Driver("ad be cf", "abc", bystanders="answer").pick("d--")
    assert game.teams == "ABC"
    assert game.quiz("AB").state.marks == {"B": 1}
    assert game.state.scores() == {"A": 3, "B": 2, "C": 2}


def test_a_turn_with_no_claim_still_has_no_question():
    game = Driver("ac bd", "ab", bystanders="answer").pick("--")
    assert (game.state.turn, game.state.expects) == (2, "claim")


def test_every_third_mark_scores_a_point():
    game = Driver("ac b", "ab", bystanders="answer")
    scores = [game.pick("c").quiz("B").state.scores()["B"] for _ in range(7)]
    assert scores == [2, 2, 3, 3, 3, 4, 4]


def test_a_defender_has_something_at_stake():
    game = war("abc", "abc", bystanders="answer").pick("b")
    assert game.teams == "ABC"
    assert game.quiz("BC").state.marks == {"C": 1}


def test_a_guess_is_for_the_two_sides_and_another_number_decides_nothing():
    game = war("abc", "abc", bystanders="answer").pick("b").quiz("ABC")
    assert game.awaited == ("war", "guess", "AB")
    game.do(Guess("0", {"A": "1", "B": "2", "C": "0"}))
    assert (game.state.circles("b"), game.state.marks) == (1, {"C": 1})


def test_an_outsider_cannot_win_a_tie_break():
    game = division("abcde", "abc", bystanders="answer").guess(A=1, B=1, C=5)
    assert game.guess(A=3, B=2, C=0).awaited == ("division", "take", "B")


def test_a_mark_at_the_last_question_can_win_the_game():
    rules = {"bystanders": "answer", "order": "fixed", "war_turns": 3}
    game = war("abc", "abc", **rules)
    for _ in range(3):
        game.pick("--b").quiz("A")
    assert game.state.winners == ("A",)


def test_a_team_that_is_out_is_not_asked():
    game = war("abcd", "abcd", bystanders="answer", castles="takes_all", castle_circles=1)
    assert game.pick("b").quiz("A").pick("d").teams == "CDA"
