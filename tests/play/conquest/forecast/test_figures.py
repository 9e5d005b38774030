from itertools import combinations, pairwise

import pytest
from msgspec.structs import replace

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.map import Land, Map
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Cancelled
from gm_studio.content.session import Session, Team, Timers
from gm_studio.engines.conquest import referee
from gm_studio.engines.conquest.outlook import steps_left
from gm_studio.formats.bundled import bundled_content
from gm_studio.play.conquest.forecast import (
    Pace,
    assumptions,
    fair,
    fair_castles,
    fitted,
    forecasts,
)
from gm_studio.play.conquest.forecast.figures import setup_of

ALWAYS_RIGHT = Pace(right=1, ties=0, unevenness=0)
NEVER_RIGHT = ALWAYS_RIGHT._replace(right=0)


def map_of(*roads):
    """Each road is a string of lands, and each land a letter."""
    lands = tuple(Land(name, (0, 0), ()) for name in dict.fromkeys("".join(roads)))
    return Map((1, 1), lands, tuple(pair for road in roads for pair in pairwise(road)))


RING = map_of("abcdefghijkla")
# From z the only way leads through a, into a block where everything touches.
DEAD_END = map_of("zya", *map("".join, combinations("abcdefgh", 2)))


def session_of(castles, /, **rules):
    teams = tuple(Team(f"Team {n}", castle=land.strip()) for n, land in enumerate(castles))
    return Session(teams=teams, rules=HouseRules(**rules))


def forecast(session, map_=RING, pace=ALWAYS_RIGHT, games=20, **more):
    return list(forecasts(session, map_, pace, games, **more))[-1]


@pytest.fixture(scope="module")
def bundled():
    content = bundled_content()
    maps = {map_.id: map_ for map_ in content.maps}
    return {s.id: (s, maps[s.map]) for s in content.sessions if s.game == "conquest"}


@pytest.mark.parametrize(
    ("pace", "rules", "choices", "guesses"),
    [
        # Two turns leave six of the ten lands free, and each of four duels goes to a guess.
        (ALWAYS_RIGHT, {}, 2 + 4, 6 + 4),
        (ALWAYS_RIGHT, {"division_picks": "2+1"}, 2 + 4, 2 + 4),
        (ALWAYS_RIGHT, {"war": "together"}, 2 + 2, 6 + 2),
        (NEVER_RIGHT, {}, 2 + 4, 10),
    ],
)
def test_the_questions_of_a_game_without_luck(pace, rules, choices, guesses):
    session = session_of("ag", expansion_turns=2, war_turns=2, castles="safe", **rules)
    found = forecast(session, pace=pace)
    assert (found.choice_questions, found.guess_questions) == ((choices,) * 2, (guesses,) * 2)


def test_the_minutes_follow_the_clocks_and_the_teams():
    pace = NEVER_RIGHT._replace(pick=6, question=10, thinking=1, letter=0, number=3, card=0)
    two = session_of("ag", expansion_turns=0, war_turns=0, guess_seconds=8)
    assert forecast(two, pace=pace).minutes.median == 10 * (6 + 10 + 8 + 2 * 3) / 60
    four = session_of("adgj", expansion_turns=0, war_turns=0, guess_seconds=34)
    hurried = replace(four, timers=Timers(choosing_seconds=2))
    assert forecast(hurried, pace=pace).minutes.median == 8 * (4 + 10 + 34 + 4 * 3) / 60
    assert "land takes 4 seconds" in assumptions(pace, hurried)
    assert "a guess 56." in assumptions(pace, hurried)


def test_a_symmetric_map_gives_equal_chances():
    session = session_of("aei", expansion_turns=0, war_turns=0)
    wins = forecast(session, pace=Pace(), games=900).wins
    assert list(wins.values()) == pytest.approx([1 / 3] * 3, abs=0.05)
    assert sum(wins.values()) == pytest.approx(1)


def test_a_certain_tie_is_split():
    assert forecast(session_of("ag", war_turns=0)).wins == {"Team 0": 0.5, "Team 1": 0.5}


def test_a_castle_in_a_dead_end_loses():
    assert forecast(session_of("za", war_turns=0), DEAD_END).wins == {"Team 0": 0, "Team 1": 1}
    assert forecast(session_of("za"), DEAD_END, Pace(), 200).wins["Team 0"] < 0.35


def test_first_figures_come_after_a_tenth_and_hang_only_on_the_seed():
    first, again, other = (
        list(forecasts(session_of("  "), RING, Pace(), 50, seed)) for seed in (1, 1, 2)
    )
    assert [each.games for each in first] == [5, 15, 30, 50]
    assert first == again != other


def test_a_cancelled_forecast_leaves_the_workers_free():
    def cancel(share):
        if share:
            raise Cancelled

    with pytest.raises(Cancelled):
        forecast(session_of("ag"), games=10**6, progress=cancel)
    assert forecast(session_of("ag"), games=1).games == 1


def test_a_session_that_cannot_be_played_is_refused():
    with pytest.raises(InputError, match="Two teams have the castle “a”"):
        forecast(session_of("aa"))


@pytest.mark.parametrize(
    ("name", "minutes"), [("europe", 45), ("isle", 20), ("europe-six", 35), ("whole-class", 35)]
)
def test_the_bundled_sessions_fit_and_arithmetic_agrees(bundled, name, minutes):
    (session, map_), pace = bundled[name], Pace()
    took = forecast(session, map_, pace, 100).minutes
    assert session.minutes == minutes
    assert 0.75 * minutes < took.median < took.p95 <= 1.05 * minutes
    left = steps_left(referee.start(setup_of(session, map_)), pace.skill).values()
    worked_out = sum(pace.seconds(steps, session) for steps in left) / 60
    assert worked_out == pytest.approx(took.median, rel=0.08)


def test_the_chances_in_europe_lie_within_ten_points(bundled):
    wins = forecast(*bundled["europe"], Pace(), 1000).wins.values()
    assert max(wins) - min(wins) < 0.1


@pytest.mark.parametrize(
    ("castles", "minutes", "war"), [("ag", 25, "duels"), ("acegik", 9, "together")]
)
def test_a_fitted_session_fills_the_time_with_three_rounds(castles, minutes, war):
    session, found = fitted(session_of(castles), RING, Pace(), minutes)
    assert 0.75 * minutes < found.minutes.median < found.minutes.p95 < 1.08 * minutes
    assert (session.minutes, session.rules.war) == (minutes, war)
    assert session.rules.expansion_turns and session.rules.war_turns


def test_a_time_that_nothing_fits_gets_the_shortest_game():
    session, found = fitted(session_of("ag"), RING, Pace(), 1)
    assert (session.rules.war_turns, session.rules.division_picks) == (0, "2+1")
    assert found.minutes.median > 1


@pytest.mark.parametrize("castles", ["za", "aa"])
def test_fair_castles_leave_the_dead_end(castles, monkeypatch):
    monkeypatch.setattr(fair, "_FULL_SEARCH_STEPS", 2)  # a small search is enough here
    session, found = fair_castles(session_of(castles, war_turns=0), DEAD_END, Pace())
    assert found == forecast(session, DEAD_END, Pace(), 1000)
    assert found.wins["Team 0"] == pytest.approx(0.5, abs=0.08)
