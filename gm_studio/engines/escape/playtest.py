"""How a layout plays: many games between computer players."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import ceil, sqrt
from random import Random
from statistics import median
from typing import NamedTuple

from gm_studio.content.language import tr
from gm_studio.content.layout import Layout, colours_of, play_problems, shape_problems
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress, unwatched
from gm_studio.engines.escape import referee
from gm_studio.engines.escape.computer import Level, choose
from gm_studio.engines.pool import play_games

_Z = 1.96  # standard errors that cover 95%
Result = tuple[str | None, int]  # of one game: the winner, and the turns each


class Playtest(NamedTuple):
    games: int
    wins: dict[str, float]  # by colour, as shares of all games
    margins: dict[str, float]  # of error, at 95%
    stalled: float  # the share that nobody won: stalls, and draws at the turn limit
    turns_median: float  # turns each
    turns_p95: int

    @property
    def gap(self) -> float:
        """Between the largest share and the smallest."""
        return round(max(self.wins.values()) - min(self.wins.values()), 9)


def playtest(
    layout: Layout,
    players: int,
    games: int,
    seed: int,
    progress: Progress = unwatched,
    level: Level = "medium",
) -> Playtest:
    refuse_unplayable(layout, players)
    if games < 1:
        raise InputError(tr("A playtest needs at least one game."))
    game = partial(play_one, layout, players, level)
    return summary(list(play_games(game, games, seed, progress)), players)


def refuse_unplayable(layout: Layout, players: int) -> None:
    for problem in list(shape_problems(layout.grid)) or play_problems(layout, players):
        raise InputError(tr("This layout cannot be played: {message}.", message=problem.message))


def summary(results: Sequence[Result], players: int) -> Playtest:
    games = len(results)
    wins, turns = Counter(winner for winner, _ in results), sorted(n for _, n in results)
    return Playtest(
        games,
        {colour: wins[colour] / games for colour in colours_of(players)},
        {colour: margin(wins[colour], games) for colour in colours_of(players)},
        wins[None] / games,
        median(turns),
        turns[ceil(0.95 * games) - 1],
    )


def margin(wins: int, games: int) -> float:
    """Agresti and Coull's, which does not claim certainty for a share of none or all."""
    padded = games + _Z**2
    share = (wins + _Z**2 / 2) / padded
    return _Z * sqrt(share * (1 - share) / padded)


def play_one(
    layout: Layout, players: int, level: Level, chance: Random, progress: Progress
) -> Result:
    """A turn limit settles a game that would otherwise stall."""
    state = referee.start(layout, players)
    while state.expects and (layout.rules.turn_limit or not state.is_stalled):
        last_turn = state.turns // players + 1
        state = referee.apply(state, choose(state, level, chance, None, progress))
    return state.winner, last_turn
