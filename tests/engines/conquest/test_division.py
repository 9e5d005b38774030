import pytest

from gm_studio.engines.conquest.actions import Claim, Guess, Pass, Quiz, Take
from gm_studio.engines.conquest.events import Happened
from tests.engines.conquest.driver import division


def four_teams(free="stuvwxyz", **rules):
    """No land borders another, so any free land can be taken."""
    return division(" ".join("abcd" + free), "abcd", **rules)


def takers(game):
    """Lets every team that is due a land take one."""
    teams = ""
    while game.state.expects == "take":
        teams += game.teams
        game.pick(game.options[0])
    return teams


def test_the_closest_team_takes_a_bordering_land():
    game = division("abcde", "ae").guess(A=-3, B=2)
    assert (game.awaited, game.options) == (("division", "take", "B"), "d")
    assert game.pick("d").awaited == ("division", "guess", "AB")
    assert game.lands("B") == "de"


def test_a_team_that_borders_no_free_land_takes_any():
    assert division("abcd", "ab").guess(A=0).options == "cd"


def test_the_round_ends_with_the_last_free_land():
    assert division("abc", "ac").guess(B=1).pick("b").awaited == ("war", "attack", "A")


def test_any_number_beats_silence():
    assert division("abc", "ac").guess(B=10**50).teams == "B"


@pytest.mark.parametrize(
    ("correct", "one", "other", "closest"),
    [
        ("0.2", "0.1", "0.3", "AB"),
        ("5", "5.0", "5.00", "AB"),
        ("-40", "40", "-119", "B"),
        ("9007199254740993", "9007199254740992", "9007199254740993", "B"),
        ("1" + "0" * 60, "0." + "0" * 60 + "1", "0", "A"),
    ],
)
def test_closeness_is_exact(correct, one, other, closest):
    assert division("abc", "ac").do(Guess(correct, {"A": one, "B": other})).teams == closest


def test_tied_teams_alone_guess_again():
    game = four_teams().guess(A=5, B=1, C=-1, D=1)
    assert game.awaited == ("division", "guess", "BCD")
    assert "“A” was not" in game.refusal(Guess("1", {"A": "1"}))
    assert game.guess(B=2, C=1, D=1).teams == "CD"
    assert takers(game.guess(C=2, D=1)) == "D"
    assert game.teams == "ABCD"


def test_if_nobody_answers_the_same_teams_guess_again():
    game = four_teams().guess(B=1, C=1).guess()
    assert game.awaited == ("division", "guess", "BC")
    assert game.happened == [Happened.NOBODY_GUESSED]


def test_all_take_gives_each_tied_team_a_land_in_set_up_order():
    assert takers(four_teams(guess_tie="all_take").guess(D=1, B=1, A=2)) == "BD"


def test_all_take_stops_when_no_land_is_free():
    game = four_teams("yz", guess_tie="all_take").guess(A=1, B=1, C=1)
    assert takers(game) == "AB"
    assert game.awaited == ("war", "attack", "A")


def test_all_take_gives_nothing_when_all_are_silent():
    assert four_teams(guess_tie="all_take").guess().awaited == ("division", "guess", "ABCD")


def test_two_plus_one_gives_the_closest_two_lands_and_the_runner_up_one():
    assert takers(four_teams(division_picks="2+1").guess(A=3, B=2, C=1)) == "CCB"


def test_two_plus_one_gives_a_silent_team_nothing():
    game = four_teams(division_picks="2+1").guess(C=1)
    assert takers(game) == "CC"
    assert game.teams == "ABCD"


def test_the_second_pick_may_border_the_first():
    assert division("abcde", "ae", division_picks="2+1").guess(A=1).pick("b").options == "c"


def test_the_loser_of_a_tie_for_first_is_the_runner_up():
    game = four_teams(division_picks="2+1").guess(A=1, B=1, C=2, D=2)
    assert game.teams == "AB"
    assert takers(game.guess(A=9, B=8)) == "BBA"


def test_the_winner_picks_before_a_tie_for_second_is_asked_again():
    game = four_teams(division_picks="2+1").guess(A=3, B=2, C=1, D=2)
    assert takers(game) == "CC"
    assert game.awaited == ("division", "guess", "BD")
    assert takers(game.guess().guess(B=1, D=1).guess(B=2, D=1)) == "D"
    assert takers(game.guess(A=1, B=2)) == "AAB"


def test_a_tie_for_second_is_dropped_when_no_land_is_left():
    game = four_teams("yz", division_picks="2+1").guess(A=1, B=2, C=2)
    assert takers(game) == "AA"
    assert game.state.round == "war"


@pytest.mark.parametrize(
    ("off", "expected"),
    [({"A": 2, "B": 1, "C": 1}, "BC"), ({"A": 2, "B": 2, "C": 1}, "CCAB")],
)
def test_two_plus_one_under_all_take(off, expected):
    game = four_teams(division_picks="2+1", guess_tie="all_take").guess(**off)
    assert takers(game) == expected
    assert game.teams == "ABCD"


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        (Pass("A"), "it cannot pass"),
        (Take("A", "c"), "borders a free land must take one of those"),
        (Take("A", "e"), "Only a free land can be taken"),
        (Take("B", "d"), "it is the turn of A"),
        (Claim("A", "b"), "waiting for a team to take a land"),
    ],
)
def test_an_illegal_take_names_its_rule(action, rule):
    assert rule in division("abcde", "ae").guess(A=1).refusal(action)


@pytest.mark.parametrize("number", ["", "many", "NaN", "Infinity", "1,5", "1_0", "1e999"])
def test_a_guess_must_be_a_decimal(number):
    game = division("abc", "ac")
    assert "A guess is a decimal number" in game.refusal(Guess("1", {"A": number}))
    assert "A guess is a decimal number" in game.refusal(Guess(number, {"A": "1"}))


def test_a_quiz_is_no_guess():
    assert "waiting for the answers to a guess" in division("abc", "ac").refusal(Quiz("A"))
