"""Many simulated games, summed up."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import ceil, exp
from statistics import median
from typing import NamedTuple

from gm_studio.content.language import tr
from gm_studio.content.map import Map, neighbours_of
from gm_studio.content.problems import InputError, refuse_any
from gm_studio.content.progress import Progress, unwatched
from gm_studio.content.session import Session, seated, session_problems
from gm_studio.engines.conquest import referee
from gm_studio.engines.conquest.outlook import steps_left
from gm_studio.engines.conquest.simulation import Outcome, numbered_game
from gm_studio.engines.conquest.state import Setup
from gm_studio.engines.pool import in_order
from gm_studio.play.conquest.forecast.pace import Pace
from gm_studio.play.conquest.forecast.waiting import Watched, watched_game

GAMES = 1000
_REPORTED_TENTHS = (1, 3, 6, 10)
_FULL_SEARCH_LANDS = 30
_FEWEST_TO_CONFIRM = 100


class Spread(NamedTuple):
    median: float
    p95: float


class Forecast(NamedTuple):
    games: int
    wins: dict[str, float]  # by team, with shared wins split
    minutes: Spread
    choice_questions: Spread
    guess_questions: Spread
    idle_minutes: Spread  # the longest that some team neither answers nor chooses


class Proposal(NamedTuple):
    session: Session
    forecast: Forecast


def forecasts(
    session: Session,
    map_: Map,
    pace: Pace,
    games: int = GAMES,
    seed: int = 0,
    progress: Progress = unwatched,
) -> Iterator[Forecast]:
    """Ever surer, up to all the games. Raises InputError if the session cannot be played."""
    if games < 1:
        raise InputError(tr("A playtest needs at least one game."))
    reported = {ceil(games * tenths / 10) for tenths in _REPORTED_TENTHS}
    seen = []
    for game in _watched(setup_of(session, map_), session, pace, games, str(seed), progress):
        seen.append(game)
        if len(seen) in reported:
            yield _summed_up(seen, session, pace)


def rough_minutes(session: Session, map_: Map, pace: Pace) -> float:
    """By arithmetic, which is near the games' median and quick on any map."""
    left = steps_left(referee.start(setup_of(session, map_)), pace.skill)
    return (pace.card + sum(pace.seconds(steps, session) for steps in left.values())) / 60


def tried(setup: Setup, session: Session, pace: Pace, games: int, progress: Progress) -> Forecast:
    """With a search's own seed."""
    return _summed_up(list(_watched(setup, session, pace, games, "fit", progress)), session, pace)


def confirmed(session: Session, map_: Map, pace: Pace, progress: Progress) -> Proposal:
    """With the form's own seed, which no search uses."""
    games = max(_FEWEST_TO_CONFIRM, affordable(GAMES, map_))
    *_, forecast = forecasts(session, map_, pace, games, progress=progress)
    return Proposal(session, forecast)


def affordable(games: int, map_: Map) -> int:
    """Fewer on a big map, where a game has more steps and each step costs more."""
    return ceil(games * min(1, _FULL_SEARCH_LANDS / len(map_.lands)) / cost_of_a_step(map_))


def cost_of_a_step(map_: Map) -> float:
    """Against one on Europe, or any smaller map."""
    return max(1, (1 + len(map_.lands) / _FULL_SEARCH_LANDS) / 2)


def setup_of(session: Session, map_: Map) -> Setup:
    refuse_any(session_problems(session, map_))
    values = {land.name: land.value for land in map_.lands}
    castles = {team.name: team.castle for team in seated(session.teams, map_)}
    return Setup(values, neighbours_of(values, map_.all_borders), castles, session.rules)


def played(
    setups: Sequence[Setup], pace: Pace, games: int, seed: str, progress: Progress
) -> Iterator[Outcome]:
    """That many games of each set-up, taking them in turn."""
    return in_order(partial(numbered_game, setups, pace.skill, seed), games * len(setups), progress)


def _watched(
    setup: Setup, session: Session, pace: Pace, games: int, seed: str, progress: Progress
) -> Iterator[Watched]:
    return in_order(partial(watched_game, setup, session, pace, seed), games, progress)


def _summed_up(games: Sequence[Watched], session: Session, pace: Pace) -> Forecast:
    def minutes(seconds: float, game: Outcome) -> float:
        return round(seconds * exp(pace.unevenness * game.tempo) / 60, 1)

    outcomes = [game.outcome for game in games]
    return Forecast(
        len(outcomes),
        win_shares(outcomes, [team.name for team in session.teams]),
        _spread(minutes(pace.whole_game(game.steps, session), game) for game in outcomes),
        _spread(game.steps.choices for game in outcomes),
        _spread(game.steps.guesses for game in outcomes),
        _spread(minutes(idle, game) for game, idle in games),
    )


def win_shares(outcomes: Sequence[Outcome], teams: Iterable[str]) -> dict[str, float]:
    wins = dict.fromkeys(teams, 0.0)
    for game in outcomes:
        for team in game.winners:
            wins[team] += 1 / len(game.winners)
    return {team: won / len(outcomes) for team, won in wins.items()}


def _spread(values: Iterable[float]) -> Spread:
    ordered = sorted(values)
    return Spread(round(median(ordered), 2), ordered[ceil(0.95 * len(ordered)) - 1])
