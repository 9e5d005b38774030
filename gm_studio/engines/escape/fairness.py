"""Looks for the starts and walls that make a layout fair. Its size, finish and rules stay."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from gm_studio.content.layout import Layout
from gm_studio.content.progress import Progress, part_of, unwatched
from gm_studio.engines.escape.playtest import (
    Playtest,
    Result,
    play_one,
    refuse_unplayable,
    summary,
)
from gm_studio.engines.escape.variations import variations
from gm_studio.engines.pool import in_order

WIDEST_GAP = {2: 0.10, 3: 0.15}  # between two colours' shares, by the number of players
MOST_STALLED = 0.2  # or a layout that nobody can win would be fair

_NEAR_ENOUGH = 0.05  # to fair, in the heats, to be worth confirming


class Effort(NamedTuple):
    rounds: int = 5  # each varies the best layout so far
    # How many layouts enter each heat of a round, and how many more games each of them plays.
    heats: tuple[tuple[int, int], ...] = ((32, 8), (12, 16), (5, 40), (2, 64))
    confirming: int = 300  # games


class Outcome(NamedTuple):
    before: Playtest  # of the layout as it was
    layout: Layout  # a fair one, or else the closest
    after: Playtest  # of that one, in games that had no part in choosing it
    tried: int  # other layouts


USUAL_EFFORT = Effort()


def is_fair(found: Playtest) -> bool:
    return _excess(found) <= 0


def make_fair(
    layout: Layout,
    players: int,
    seed: int,
    progress: Progress = unwatched,
    effort: Effort = USUAL_EFFORT,
) -> Outcome:
    """The best of many noisy trials flatters, so a winner must prove itself afresh."""
    refuse_unplayable(layout, players)
    planned = sum(n * games for n, games in effort.heats) + effort.confirming
    trials = _Trials(players, seed, progress, 2 * effort.confirming + effort.rounds * planned)
    before = trials.confirm(layout, effort.confirming)
    best, known, is_confirmed = layout, before, True
    seen, chance = {layout.grid}, Random(seed)
    for _ in range(effort.rounds):
        if is_confirmed and is_fair(known):
            break
        ranking = sorted(known.wins, key=known.wins.__getitem__, reverse=True)
        unseen = (each for each in variations(best, ranking, chance) if each.grid not in seen)
        entrants = list(islice(unseen, effort.heats[0][0]))
        if not entrants:
            break
        seen.update(each.grid for each in entrants)
        winner, found = trials.race(entrants, effort.heats)
        if is_promising := _excess(found) <= _NEAR_ENOUGH:
            found = trials.confirm(winner, effort.confirming)
        if _excess(found) < _excess(known):
            best, known, is_confirmed = winner, found, is_promising
    after = known if is_confirmed else trials.confirm(best, effort.confirming)
    return Outcome(before, best, after, len(seen) - 1)


def _excess(found: Playtest) -> float:
    """How far it is from fair. Stalls weigh double: walls that stop everyone close any gap."""
    gap = found.gap - WIDEST_GAP[len(found.wins)]
    stalls = found.stalled - MOST_STALLED
    return max(gap, 0) + 2 * stalls if stalls > 0 else gap


class _Trials:
    """Plays the games of one search, no two of them with the same seed."""

    def __init__(self, players: int, seed: int, progress: Progress, most: int) -> None:
        self._players, self._seed, self._progress = players, seed, progress
        self._most, self._played = most, 0

    def confirm(self, layout: Layout, games: int) -> Playtest:
        return summary(self._play([layout], games)[0], self._players)

    def race(
        self, layouts: list[Layout], heats: Sequence[tuple[int, int]]
    ) -> tuple[Layout, Playtest]:
        """Those that are plainly unfair drop out after a few games."""
        results: dict[Layout, list[Result]] = {each: [] for each in layouts}
        for entrants, games in heats:
            layouts = layouts[:entrants]
            for each, more in zip(layouts, self._play(layouts, games), strict=True):
                results[each] += more
            layouts.sort(key=lambda each: _excess(summary(results[each], self._players)))
        return layouts[0], summary(results[layouts[0]], self._players)

    def _play(self, layouts: list[Layout], games: int) -> list[list[Result]]:
        first, count = self._played, games * len(layouts)
        self._played += count
        progress = part_of(self._progress, first / self._most, self._played / self._most)
        work = partial(_numbered_game, layouts, self._players, f"{self._seed} {first}")
        results = list(in_order(work, count, progress))
        return [results[at :: len(layouts)] for at in range(len(layouts))]


def _numbered_game(
    layouts: list[Layout], players: int, seed: str, number: int, progress: Progress
) -> Result:
    layout = layouts[number % len(layouts)]
    return play_one(layout, players, "medium", Random(f"{seed} {number}"), progress)
