from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from gm_studio.content.layout import Layout, colours_of, grid_of, play_problems, shape_problems
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Cancelled
from gm_studio.engines.escape import fairness
from gm_studio.engines.escape.fairness import Effort, is_fair, make_fair
from gm_studio.engines.escape.playtest import summary
from gm_studio.engines.escape.variations import variations
from tests.content.layouts import layouts

SHORT = Layout(("FFFFF", ".....", ".....", ".....", "Y.P.B"), id="mine", title="Mine")
LITTLE = Effort(2, ((8, 4), (2, 8)), 40)


def played(**wins):
    results = [(None if who == "nobody" else who, 9) for who, n in wins.items() for _ in range(n)]
    return summary(results, 3 if "purple" in wins else 2)


@pytest.fixture
def referee(monkeypatch):
    """Has the games decided here, by a function of the grid and the game's number."""
    seeds, counts = [], Counter()

    def decide_by(winner):
        def play_one(layout, _players, _level, chance, _progress):
            seeds.append(chance.random())
            counts[layout] += 1
            return winner(grid_of(layout.grid), counts[layout]), 9

        def in_order(work, jobs, progress):
            for number in range(jobs):
                progress(number / jobs)
                yield work(number, progress)

        monkeypatch.setattr(fairness, "play_one", play_one)
        monkeypatch.setattr(fairness, "in_order", in_order)
        return seeds

    return decide_by


def by_turns(number):
    return ("yellow", "blue")[number % 2]


@pytest.mark.parametrize(
    ("wins", "fair"),
    [
        ({"yellow": 55, "blue": 45}, True),
        ({"yellow": 56, "blue": 44}, False),
        ({"yellow": 40, "purple": 35, "blue": 25}, True),
        ({"yellow": 41, "purple": 34, "blue": 25}, False),
        ({"yellow": 40, "blue": 40, "nobody": 20}, True),
        ({"yellow": 39, "blue": 39, "nobody": 22}, False),
    ],
)
def test_fair_means_close_shares_and_few_stalls(wins, fair):
    assert is_fair(played(**wins)) is fair


def test_it_finds_the_change_that_helps_and_never_reuses_a_seed(referee):
    def winner(grid, number):
        is_ahead = grid.row(grid.starts["blue"]) < grid.row(grid.starts["yellow"])
        return by_turns(number) if is_ahead else "yellow"

    seeds, shares = referee(winner), []
    outcome = make_fair(SHORT, 2, 1, shares.append, LITTLE)
    assert (outcome.before.gap, outcome.after.gap, outcome.after.games) == (1, 0, 40)
    assert (outcome.layout.id, outcome.layout.title) == ("mine", "Mine")
    assert len(set(seeds)) == len(seeds) == 40 + 8 * 4 + 2 * 8 + 40
    assert shares == sorted(shares)


def test_luck_in_the_heats_is_not_taken_for_fairness(referee):
    referee(lambda _grid, number: by_turns(number) if number <= 12 else "yellow")
    outcome = make_fair(SHORT, 2, 1, effort=LITTLE)
    assert not is_fair(outcome.after)
    assert outcome.tried == 16


def test_a_fair_layout_is_left_alone(referee):
    referee(lambda _grid, number: by_turns(number))
    outcome = make_fair(SHORT, 2, 1, effort=LITTLE)
    assert (outcome.layout, outcome.tried) == (SHORT, 0)


def test_it_stops_when_told_to(referee):
    def progress(share):
        if share > 0.3:
            raise Cancelled

    referee(lambda _grid, _number: "yellow")
    with pytest.raises(Cancelled):
        make_fair(SHORT, 2, 1, progress, LITTLE)


def test_an_unplayable_layout_is_refused():
    with pytest.raises(InputError, match="Purple has no start"):
        make_fair(Layout(("FFF", "...", "...", "Y.B")), 3, 1)


@given(layouts(), st.sampled_from([2, 3]))
def test_a_change_keeps_the_finish_the_rules_and_every_way(layout, players):
    assume(not any(play_problems(layout, players)))
    old, faults = grid_of(layout.grid), len(list(play_problems(layout, 3)))
    for changed in islice(variations(layout, colours_of(players), Random(1)), 8):
        new = grid_of(changed.grid)
        assert changed.grid != layout.grid
        assert not any(shape_problems(changed.grid))
        assert (new.finish, new.starts.keys()) == (old.finish, old.starts.keys())
        assert changed.rules == layout.rules
        assert len(list(play_problems(changed, 3))) <= faults
