"""The end of a game: the scores that are held back from the room, and the map's history."""

from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

from msgspec.structs import replace

from gm_studio.play.flow import final_state
from gm_studio.play.game import Game
from gm_studio.play.host import KeepsScore
from gm_studio.play.table import Stage
from gm_studio.play.view import MapView, Moment, Results, TeamView

MOST_MOMENTS = 40
_MOST_LOOKED_AT = 160

_Item = TypeVar("_Item")


def hides_scores(game: Game) -> bool:
    """From the last reveal until the final standings are asked for."""
    table = game.table
    is_last = table.stage in (Stage.REVEALED, Stage.ROUND_OVER) and not table.adjourned
    host = game.host
    return is_last and isinstance(host, KeepsScore) and final_state(host, table) is not None


def seen_teams(game: Game) -> dict[str, TeamView]:
    """As the room may know them. Hidden scores do not show in the teams' order either."""
    teams = game.host.teams(game.table.state, game.table.names)
    if not hides_scores(game):
        return teams
    return {team: _hidden(teams[team]) for team in game.table.names}


def without_scores(results: Results) -> Results:
    each = tuple(replace(result, scores=(0,) * len(results.teams)) for result in results.each)
    return replace(results, teams=tuple(map(_hidden, results.teams)), each=each)


def _hidden(team: TeamView) -> TeamView:
    return replace(team, score=0, gained=0, place=0, role="", active=False, is_hidden=True)


def history_of(game: Game) -> tuple[Moment, ...]:
    """Each time that lands changed hands, without what was undone or corrected."""
    host, last = game.host, game.table
    standing = {
        len(table.actions): table
        for table in game.history.tables
        if table.round and table.actions == last.actions[: len(table.actions)]
    }
    moments = []
    for table in _evenly([*standing.values(), last], _MOST_LOOKED_AT):
        board = host.board(table.state, picking=False)
        if not isinstance(board, MapView):
            return ()
        teams = host.teams(table.state, last.names)
        round_ = host.round_name(table.round)
        moments.append(
            Moment(round_, replace(board, stakes=()), tuple(map(teams.__getitem__, last.names)))
        )
    changes = [next(same) for _, same in groupby(moments, lambda each: each.board.holdings)]
    # Points may have been given since the last land fell.
    changes[-1] = replace(changes[-1], teams=moments[-1].teams)
    return tuple(_evenly(changes, MOST_MOMENTS)) if len(changes) > 1 else ()


def _evenly(items: Sequence[_Item], most: int) -> Sequence[_Item]:
    """With the first and the last."""
    if len(items) <= most:
        return items
    return [items[round(at * (len(items) - 1) / (most - 1))] for at in range(most)]
