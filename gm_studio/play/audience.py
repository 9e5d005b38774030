"""Derives the room's view from a game. Secrets enter it only through `reveal_of`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from math import copysign, log1p
from statistics import median

from msgspec.structs import replace

from gm_studio.content.class_list import listed
from gm_studio.content.games import game_type
from gm_studio.content.kinds import DISTANCE, Mark
from gm_studio.content.language import Voice
from gm_studio.content.numbers import difference, show_number
from gm_studio.engines.closeness import closest
from gm_studio.play.deck import Card
from gm_studio.play.finale import hides_scores, history_of, seen_teams, without_scores
from gm_studio.play.game import Game
from gm_studio.play.host import KeepsScore
from gm_studio.play.table import OPEN, Asking, Stage
from gm_studio.play.view import (
    Answerer,
    AudienceView,
    QuestionView,
    Results,
    RevealView,
    Scene,
    TeamView,
    Verdict,
)

PictureNamed = Callable[[str], bytes]


def audience_view(game: Game) -> AudienceView:
    if game.shows_teams:
        return line_up(game)
    return AudienceView(Scene.BLANK) if game.blank else unblanked_view(game)


def line_up(game: Game) -> AudienceView:
    """Who is in which team."""
    host, session = game.host, game.plan.session
    teams = _with_members(game, seen_teams(game))
    return AudienceView(
        Scene.TITLE,
        headline=game.plan.name,
        subline=" · ".join(filter(None, (host.title(), session.group))),
        teams=tuple(teams[team.name] for team in session.teams),
        language=host.say.language,
    )


def unblanked_view(game: Game) -> AudienceView:
    table, host, say = game.table, game.host, game.host.say
    teams = seen_teams(game)
    is_picking = table.stage is Stage.PICKING and not table.adjourned
    view = AudienceView(
        Scene.BOARD,
        headline=host.headline(table.state, table.names),
        subline=host.progress(table.state),
        rounds=tuple(map(host.round_name, host.rounds(table.state))),
        round=host.round_name(host.phase(table.state, table.round)),
        teams=tuple(teams.values()),
        last=game.history.last,
        board=host.board(table.state, picking=is_picking, held=game.held),
        clock=game.clock,
        language=say.language,
        results=_results(game),
        moves=len(table.actions),
    )
    if table.adjourned or table.stage is Stage.FINAL:
        return _standings(game, view)
    if table.asking and table.asking.card and table.stage is not Stage.READY:
        return _question(game, view, table.asking, table.asking.card)
    match table.stage:
        case Stage.TITLE:
            title = line_up(game)
            return replace(
                view,
                scene=Scene.TITLE,
                teams=title.teams,
                headline=title.headline,
                subline=title.subline,
            )
        case Stage.HOW_TO:
            how_to = game.how_to
            return replace(view, scene=Scene.HOW_TO, headline=say("How to play"), how_to=how_to)
        case Stage.READY if view.board is None:
            return replace(view, scene=Scene.UP_NEXT)
        case Stage.ROUND_OVER:
            resting = tuple(replace(team, role="", active=False) for team in view.teams)
            if isinstance(host, KeepsScore):
                resting = tuple(sorted(resting, key=lambda team: team.place))
            headline = host.round_over(table.state, table.names, table.round)
            return replace(view, headline=headline, subline="", teams=resting)
    return view


def _with_members(game: Game, teams: Mapping[str, TeamView]) -> dict[str, TeamView]:
    members = {team.name: listed(team.members) for team in game.plan.session.teams}
    return {id_: replace(team, members=members[id_]) for id_, team in teams.items()}


def _results(game: Game) -> Results | None:
    table, host, asked = game.table, game.host, game.table.last_asked
    shown = table.revealed or table.shown
    if not (shown and asked) or (asked.is_void and shown[0] is asked.state_before):
        return None
    teams = host.teams(asked.state_before, table.names)
    ids = {team.name: id_ for id_, team in teams.items()}
    verdicts = reveal_of(asked, teams, lambda _name: b"", host.say).verdicts
    results = host.results(*shown, table.names, {ids[each.team.name]: each for each in verdicts})
    return without_scores(results) if results and hides_scores(game) else results


def _standings(game: Game, view: AudienceView) -> AudienceView:
    table, say = game.table, game.host.say
    winners = game.host.winners(table.state)
    teams = _with_members(game, game.host.teams(table.state, table.names))
    first, second, *_ = sorted(teams.values(), key=lambda team: team.place)
    is_level = first.score == second.score and not second.is_withdrawn
    is_played_off = isinstance(game.host, KeepsScore) and len(winners) == 1 and is_level
    final = say("Final standings, after a play-off") if is_played_off else say("Final standings")
    return replace(
        view,
        scene=Scene.STANDINGS,
        headline=say("To be continued")
        if table.adjourned
        else game.host.outcome(table.state, table.names),
        subline=say("The standings so far") if table.adjourned else final,
        teams=tuple(sorted((teams[team] for team in table.names), key=lambda team: team.place)),
        clock=None,
        is_final=not table.adjourned and bool(winners),
        history=() if table.adjourned else history_of(game),
    )


def question_view(
    asking: Asking, teams: Mapping[str, TeamView], picture_named: PictureNamed, say: Voice
) -> QuestionView:
    assert asking.card
    question, missing = asking.card.question, set(asking.missing)
    return QuestionView(
        text=question.text or say("Listen to the question"),
        options=question.options,
        unit=question.unit,
        teams=tuple(Answerer(teams[team], team not in missing) for team in asking.teams),
        is_duel=asking.prompt.is_duel,
        picture=_picture(question.picture, picture_named),
        kind=question.kind,
        instruction=asking.card.kind.instruction(question, say),
        option_pictures=tuple(_picture(name, picture_named) for name in question.option_pictures),
        clip="video" if question.video else "sound" if question.sound else "",
    )


def _picture(name: str, picture_named: PictureNamed) -> bytes:
    return picture_named(name) if name else b""


def _question(game: Game, view: AudienceView, asking: Asking, card: Card) -> AudienceView:
    table, host, say = game.table, game.host, game.host.say
    is_open, before = table.stage in OPEN, asking.state_before
    teams = host.teams(table.state if is_open else before, table.names)
    question = question_view(asking, teams, game.picture_named, say)
    view = replace(view, question=question, enlarged=game.enlarged)
    if is_open:
        return replace(view, scene=Scene.QUESTION)
    reveal = reveal_of(asking, teams, game.picture_named, say)
    session = game.plan.session
    are_people = game_type(session.game).seats_people(session)
    headline = _who_won(reveal, say, is_guess=card.kind.judging == DISTANCE, are_people=are_people)
    if asking.prompt.duels:
        headline = say("The closer guess wins")
    return replace(
        view,
        scene=Scene.REVEAL,
        headline=say("This question is void") if asking.is_void else headline,
        subline=host.progress(before),
        round=host.round_name(host.phase(before, table.round)),
        reveal=reveal,
        # The map keeps its news for the next step, which plays it.
        board=view.results.board if view.results else view.board,
        moves=asking.actions_before if view.results else view.moves,
    )


def reveal_of(
    asking: Asking, teams: Mapping[str, TeamView], picture_named: PictureNamed, say: Voice
) -> RevealView:
    assert asking.card
    question, kind = asking.card.question, asking.card.kind

    def verdict(team: str) -> Verdict:
        entry, mark = asking.entries.get(team, ""), asking.mark_of(team)
        shown = entry and not kind.is_marked_by_hand and kind.show(question, entry, say.language)
        won = mark is Mark.RIGHT and not asking.is_void
        return Verdict(teams[team], shown or "", won, is_silent=mark is None)

    verdicts = {team: verdict(team) for team in asking.teams}
    in_order = (
        _by_distance(asking, verdicts, say) if kind.judging == DISTANCE else verdicts.values()
    )
    answer = kind.spell_key(question, asking.key, say)
    picture = _picture(question.reveal_picture, picture_named)
    return RevealView(asking.key, answer, question.note, tuple(in_order), picture)


def _by_distance(asking: Asking, verdicts: dict[str, Verdict], say: Voice) -> Iterator[Verdict]:
    given = {team: entry for team in verdicts if (entry := asking.entries.get(team))}
    answer = Decimal(asking.key[0])
    errors = {team: difference(Decimal(entry), answer) for team, entry in given.items()}
    off = {team: error.copy_abs() for team, error in errors.items()}
    positions, winners = _on_number_line(errors), _closest(off, asking.prompt.duels)
    for team in sorted(off, key=off.__getitem__):
        amount = show_number(off[team], say.language)
        yield replace(
            verdicts[team],
            won=team in winners and not asking.is_void,
            off=say("{amount} off", amount=amount) if off[team] else say("exact"),
            position=positions[team],
        )
    yield from (verdict for team, verdict in verdicts.items() if team not in off)


def _closest(off: dict[str, Decimal], duels: Sequence[tuple[str, str]]) -> set[str]:
    """Of all, or else whoever has won a duel."""
    if not duels:
        return set(closest(off, off))
    return {best[0] for duel in duels if len(best := closest(off, duel)) == 1}


def _on_number_line(errors: dict[str, Decimal]) -> dict[str, float]:
    """To scale, unless one wild guess would squeeze all the others into a dot."""
    sizes = [abs(float(error)) for error in errors.values() if error] or [1.0]
    typical = median(sizes)
    is_wild = max(sizes) > 8 * typical

    def scaled(size: float) -> float:
        return log1p(min(size / typical, 20)) if is_wild else size

    return {
        team: copysign(scaled(abs(float(error))) / scaled(max(sizes)), error)
        for team, error in errors.items()
    }


def _who_won(reveal: RevealView, say: Voice, *, is_guess: bool, are_people: bool) -> str:
    names = [verdict.team.name for verdict in reveal.verdicts if verdict.won]
    if len(reveal.verdicts) == 1 and not is_guess:
        team = reveal.verdicts[0].team.name
        return say("{team}: right", team=team) if names else say("{team}: wrong", team=team)
    if not names:
        return say("Nobody guessed") if is_guess else say("Nobody is right")
    if are_people and len(names) == 1:
        one = names[0]
        return (
            say("{player} is closest", player=one)
            if is_guess
            else say("{player} is right", player=one)
        )
    if len(names) <= 3:
        who = say.listed(names)
    elif are_people:
        who = say.n(len(names), "{n} player", "{n} players")
    else:
        who = say.n(len(names), "{n} team", "{n} teams")
    if is_guess and len(names) == 1:
        return say("{teams} are closest", teams=who)
    if is_guess:
        return say("{teams} are equally close", teams=who)
    if len(names) == len(reveal.verdicts) > 2:
        return say("Everybody is right")
    return say("{teams} are right", teams=who)
