"""Withdrawing a team, and letting it rejoin."""

import pytest

from gm_studio.engines.conquest.actions import Adjust, EndRound, Quiz, Rejoin, Withdraw
from gm_studio.engines.conquest.events import Happened
from tests.engines.conquest.driver import Driver, division, war

ROADS = "adg beh cfi"


def test_it_is_skipped_and_not_asked_even_as_a_bystander():
    game = Driver(ROADS, "abc", bystanders="answer").do(Withdraw("B")).pick("df")
    assert game.awaited == ("expansion", "quiz", "AC")
    assert "“B” was not" in game.refusal(Quiz("A", {"B": "A"}))
    assert game.quiz().teams == "C"


def test_back_before_its_place_in_the_turn_it_loses_nothing():
    game = Driver(ROADS, "abc").do(Withdraw("C")).pick("d").do(Rejoin("C")).pick("e")
    assert game.awaited == ("expansion", "claim", "C")


def test_back_after_its_place_it_waits_for_the_next_turn():
    game = Driver(ROADS, "abc").do(Withdraw("A"), Rejoin("A")).pick("ef")
    assert game.awaited == ("expansion", "quiz", "BC")


def test_its_claim_lapses_and_frees_the_land():
    game = Driver("acb bd", "ab").pick("c")
    assert game.options == "d"
    assert game.do(Withdraw("A")).happened == [Happened.LEFT, Happened.CLAIM_LAPSED]
    assert game.options == "cd"


def test_with_the_only_claim_goes_the_question():
    game = Driver(ROADS, "abc").pick("d--").do(Withdraw("A"))
    assert (game.state.turn, game.awaited) == (2, ("expansion", "claim", "B"))


def test_expansion_ends_if_only_a_withdrawn_team_could_claim():
    assert Driver("ac b", "ab").do(Withdraw("A")).awaited == ("division", "guess", "B")


def test_it_leaves_and_joins_an_open_guess():
    game = division(ROADS, "abc")
    assert [game.do(step).teams for step in (Withdraw("A"), Rejoin("A"))] == ["BC", "ABC"]


def test_it_does_not_join_the_tie_break_of_others():
    game = division(ROADS, "abc").do(Withdraw("C")).guess(A=1, B=1).do(Rejoin("C"))
    assert game.teams == "AB"
    assert game.do(Withdraw("A")).teams == "B"
    assert game.do(Withdraw("B")).teams == "C"


def test_it_loses_the_lands_that_it_has_yet_to_take():
    game = division(ROADS, "abc", division_picks="2+1").guess(A=1, B=2, C=3).do(Withdraw("A"))
    assert game.awaited == ("division", "take", "B")


def test_its_attack_lapses_at_the_question_and_at_the_guess():
    for game in war("abc", "abc").pick("b"), war("abc", "abc").pick("b").quiz("AB"):
        assert game.do(Withdraw("A")).happened == [Happened.LEFT, Happened.LAPSED]
        assert (game.awaited, game.state.circles("b")) == (("war", "attack", "B"), 2)


def test_the_other_attacks_are_settled_when_the_guess_is_no_longer_needed():
    game = war("ab cd", "abcd", war="together").pick("b-d-").quiz("ABC").do(Withdraw("A"))
    assert (game.state.circles("b"), game.state.circles("d"), game.state.turn) == (2, 1, 2)


@pytest.mark.parametrize(("right", "holder"), [("A", "A"), ("", "B")])
def test_its_lands_stay_and_it_is_silent_when_they_are_attacked(right, holder):
    game = war("adb c", "abc", {"B": "d"}).do(Withdraw("B")).pick("d")
    assert game.awaited == ("war", "quiz", "A")
    assert game.quiz(right).state.owners["d"] == holder


def test_a_defender_who_leaves_at_the_guess_loses_it_to_any_number():
    game = war("adb c", "abc", {"B": "d"}).pick("d").quiz("AB").do(Withdraw("B"))
    assert game.awaited == ("war", "guess", "A")
    assert game.guess(A=999).state.owners["d"] == "A"


def test_it_cannot_win_unless_it_is_back():
    def winners(*steps):
        return war("abc", "abc").do(Adjust("A", 5), *steps, EndRound()).state.winners

    assert winners(Withdraw("A")) == ("B", "C")
    assert winners(Withdraw("A"), Rejoin("A")) == ("A",)


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (Withdraw("C"), "withdrawn already"),
        (Withdraw("A"), "The last team"),
        (Withdraw("B"), "is out"),
        (Rejoin("B"), "is out"),
        (Rejoin("A"), "Only a withdrawn team"),
        (Withdraw("Z"), "no team named “Z”"),
        (Rejoin("Z"), "no team named “Z”"),
    ],
)
def test_refusals(action, words):
    game = war("abc", "abc", castles="takes_all", castle_circles=1).pick("b").quiz("A")
    assert words in game.do(Withdraw("C")).refusal(action)
