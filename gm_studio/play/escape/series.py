"""Running a series: each change with its line in the log, the tally, and what the room sees."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from gm_studio.content.direction import without_isolates
from gm_studio.content.language import Voice, bundled_words, tr
from gm_studio.content.layout import Layout, colours_of, play_problems
from gm_studio.content.problems import InputError, Refusal
from gm_studio.content.series import (
    DRAW,
    DRAW_POINTS,
    MAX_CYCLES,
    WIN_POINTS,
    Match,
    Note,
    Player,
    Series,
    check_names,
)
from gm_studio.content.session import Session, Team
from gm_studio.play.clock import Time
from gm_studio.play.escape.board import COLOUR_NAMES
from gm_studio.play.escape.schedule import next_cycle
from gm_studio.play.layout_view import SYMBOLS
from gm_studio.play.opening import resume_game
from gm_studio.play.view import AudienceView, Scene, TeamView
from gm_studio.storage.library import Library


class Standing(NamedTuple):
    player: int
    place: int
    wins: int
    draws: int
    games: int
    points: int


def new_series(title: str, names: Sequence[str], layout: Layout, seats: int) -> Series:
    """It has no id yet."""
    check_names(names, seats)
    check_details(title, layout, seats)
    return Series("", title, layout.id, tuple(map(Player, names)), next_cycle(len(names), seats))


def check_details(title: str, layout: Layout, seats: int) -> None:
    if not title:
        raise Refusal(tr("It needs a title."))
    if problems := [problem.message for problem in play_problems(layout, seats)]:
        raise Refusal(
            tr(
                "On {layout}, {problems}.",
                layout=bundled_words(layout.title),
                problems=tr.listed(problems),
            )
        )


def with_cycle(series: Series, now: float) -> Series:
    last, say = series.matches[-1], Voice(series.language)
    if last.cycle >= MAX_CYCLES:
        raise Refusal(tr("A series has at most {limit} cycles.", limit=MAX_CYCLES))
    added = next_cycle(len(series.players), len(last.seats), series.matches)
    words = say.n(
        len(added),
        "Cycle {cycle} is added, with {n} game.",
        "Cycle {cycle} is added, with {n} games.",
        cycle=last.cycle + 1,
    )
    return _noted(replace(series, matches=series.matches + added), now, words)


def with_result(series: Series, at: int, result: int | None, now: float) -> Series:
    """A result given by hand stands, whatever becomes of a game on the board."""
    return _decided(with_game(series, at, None), at, result, now)


def with_game(series: Series, at: int, game: int | None) -> Series:
    return _changed(series, at, game=game, read_at=None)


def with_points(series: Series, player: int, points: int, reason: str, now: float) -> Series:
    if not points:
        return series
    old, say = series.players[player], Voice(series.language)
    if points > 0:
        words = say.n(
            points, "{player} gets {n} point", "{player} gets {n} points", player=old.name
        )
    else:
        words = say.n(
            -points, "{player} loses {n} point", "{player} loses {n} points", player=old.name
        )
    words = say("{what}: {reason}", what=words, reason=reason) if reason else f"{words}."
    changed = _with_player(series, player, replace(old, bonus=old.bonus + points))
    return _noted(changed, now, words)


def with_name(series: Series, player: int, name: str, now: float) -> Series:
    old, say = series.players[player], Voice(series.language)
    if name == old.name:
        return series
    changed = _with_player(series, player, replace(old, name=name))
    check_names([each.name for each in changed.players], seats=1)
    return _noted(changed, now, say("{player} is now called {name}.", player=old.name, name=name))


def with_board_results(series: Series, library: Library, time: Time) -> Series:
    """Copies what became of the games on the board, so that they can be deleted afterwards."""
    stamps = {game.id: (game.updated, game.actions) for game in library.games.summaries()}
    for at, match in enumerate(series.matches):
        if match.game is None or stamps.get(match.game, ()) == match.read_at:
            continue
        if match.game not in stamps:
            series = with_game(series, at, None)
            continue
        try:
            result = _result_of(match.game, library, time)
        except InputError:
            continue  # A damaged game says so when it is continued.
        series = _changed(series, at, read_at=stamps[match.game])
        series = _decided(series, at, result, time.wall())
    return series


def collect_results(library: Library, time: Time) -> None:
    for series in library.series.all():
        if (collected := with_board_results(series, library, time)) != series:
            library.series.put(collected)


def session_of(series: Series, match: Match) -> Session:
    say = Voice(series.language)
    return Session(
        game="escape",
        layout=series.layout,
        teams=tuple(map(Team, series.names(match))),
        dice=False,
        title=without_isolates(
            say("{title}, round {round}", title=series.title, round=match.round)
        ),
        language=series.language,
    )


def tally(series: Series) -> list[Standing]:
    """The best first. Equal points share a place."""
    rows = []
    for at, player in enumerate(series.players):
        played = [m for m in series.matches if at in m.seats and m.result is not None]
        wins = sum(match.result == match.seats.index(at) for match in played)
        draws = sum(match.result == DRAW for match in played)
        points = wins * WIN_POINTS + draws * DRAW_POINTS + player.bonus
        rows.append(Standing(at, 0, wins, draws, len(played), points))
    rows.sort(key=lambda row: (-row.points, -row.wins))
    return [row._replace(place=1 + sum(o.points > row.points for o in rows)) for row in rows]


def progress(series: Series, say: Voice = tr) -> str:
    total = len(series.matches)
    return say.n(
        total,
        "{played} of {n} game played",
        "{played} of {n} games played",
        played=total - len(series.waiting),
    )


def seated(series: Series, match: Match) -> tuple[TeamView, ...]:
    pairs = zip(series.names(match), colours_of(len(match.seats)), strict=True)
    return tuple(
        TeamView(name, SYMBOLS[colour], role=tr(COLOUR_NAMES[colour])) for name, colour in pairs
    )


def room_view(series: Series) -> AudienceView:
    """The tally, and the matches of the present round that are still to be played."""
    say = Voice(series.language)
    waiting = [series.matches[at] for at in series.waiting]
    coming = [match for match in waiting if match.round == waiting[0].round]
    teams = tuple(
        TeamView(
            series.players[row.player].name,
            symbol="",
            score=row.points,
            role=say("{wins} won, {draws} drawn, {games} played", **row._asdict()),
            place=row.place,
        )
        for row in tally(series)
    )
    return AudienceView(
        Scene.SERIES,
        headline=series.title,
        subline=say("Next, in round {round}", round=coming[0].round)
        if coming
        else progress(series, say),
        teams=teams,
        last=series.log[-1].text if series.log else "",
        matches=tuple(seated(series, match) for match in coming),
        is_final=not waiting,
        language=series.language,
    )


def outcome(series: Series, match: Match, say: Voice = tr) -> str:
    names = series.names(match)
    if match.result is None:
        return say("The game of {players} has no result", players=say.listed(names))
    if match.result == DRAW:
        return say("{players} drew", players=say.listed(names))
    winner = names.pop(match.result)
    return say("{winner} beat {others}", winner=winner, others=say.listed(names))


def _result_of(id_: int, library: Library, time: Time) -> int | None:
    game = resume_game(library, id_, time)
    if game.host.prompt(game.table.state).round:
        return None
    winners = game.host.winners(game.table.state)
    first_names = [team.name for team in game.plan.session.teams]
    return first_names.index(winners[0]) if len(winners) == 1 else DRAW


def _decided(series: Series, at: int, result: int | None, now: float) -> Series:
    before = series.matches[at].result
    if result == before:
        return series
    series = _changed(series, at, result=result)
    match, say = series.matches[at], Voice(series.language)
    words = {"round": match.round, "outcome": outcome(series, match, say)}
    if before is None:
        return _noted(series, now, say("Round {round}: {outcome}.", **words))
    return _noted(series, now, say("Round {round}, corrected: {outcome}.", **words))


def _changed(series: Series, at: int, **changes: Any) -> Series:
    matches = list(series.matches)
    matches[at] = replace(matches[at], **changes)
    return replace(series, matches=tuple(matches))


def _with_player(series: Series, at: int, player: Player) -> Series:
    return replace(series, players=(*series.players[:at], player, *series.players[at + 1 :]))


def _noted(series: Series, now: float, text: str) -> Series:
    return replace(series, log=(*series.log, Note(now, text)))
