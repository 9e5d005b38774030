"""What each phone is told. A team's view is made of the room's, and of its own entry."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from gm_studio.content.kinds.base import with_unit
from gm_studio.content.problems import capitalised
from gm_studio.content.question import LETTERS
from gm_studio.phones.media import Files, picture, rich
from gm_studio.phones.shapes import shape_of
from gm_studio.play.audience import unblanked_view
from gm_studio.play.finale import seen_teams
from gm_studio.play.game import Game
from gm_studio.play.host import KeepsScore
from gm_studio.play.next_step import next_step
from gm_studio.play.phone_rules import (
    picking_team,
    why_closed,
    why_late,
    why_no_pick,
    why_withdrawn,
)
from gm_studio.play.table import OPEN, Asking, Table
from gm_studio.play.view import AudienceView, Scene, TeamView, Token

View = dict[str, Any]

_MOST_LISTED = 20  # of a pick's options; beyond them, `lit` and the board's names must do


class _Room(NamedTuple):
    """What is the same for all phones at one table."""

    table: Table
    view: AudienceView
    teams: dict[str, TeamView]
    keeps_score: bool
    question: View
    answer: View
    files: Files


_rooms: WeakKeyDictionary[Game, _Room] = WeakKeyDictionary()


def team_view(game: Game, team: str, *, is_late: bool = False) -> View:
    """A phone is late if it joined after its team had answered."""
    room, asking = _room(game), game.table.asking
    me = room.teams[team]
    view = _frame(game, "wait", asking.number if asking else game.history.step)
    view["me"] = {"name": me.name, "symbol": me.symbol, "score": "", "place": 0}
    if game.blank:
        return view | {"headline": "", "subline": "", "clock": None}
    if not me.is_hidden:
        score = str(me.score) if room.keeps_score else me.standing
        view["me"] |= {"score": score, "place": me.place}
    if me.die:
        view["me"]["die"] = me.die
    if not me.symbol:  # the dice have yet to settle it
        view["subline"] = ""
    if room.view.scene is Scene.STANDINGS and not game.table.adjourned:
        return view | {"screen": "final"}
    if me.is_withdrawn:
        words = {"headline": why_withdrawn(game, team), "subline": ""}
        return view | _holdings(room) | words | {"clock": None}
    question: View
    if asking and room.view.reveal:
        question = room.question | {"options": [], "answer": _entry(game, asking, team)}
        verdict = room.answer | _verdict(game, room, team)
        return view | {"screen": "verdict", "question": question, "verdict": verdict}
    if asking and room.question and team in asking.teams:
        why = why_late(game) if is_late else why_closed(game, team)
        entry = None if is_late else _entry(game, asking, team)
        own = {"answer": entry, "open": not why, "why": why}
        return view | {"screen": "question", "question": room.question | own}
    view |= _holdings(room)
    if picking_team(game) != team:
        return view
    if why := why_no_pick(game):
        return view | {"subline": why}
    return view | {"screen": "pick", "pick": _pick(game)}


def lobby_view(game: Game, joined: Mapping[str, int], is_open: bool) -> View:
    views = _room(game).teams
    teams = [
        {"name": views[team.name].name, "symbol": views[team.name].symbol}
        | {"joined": joined.get(team.name, 0)}
        | ({"computer": True} if team.computer else {})
        for team in game.plan.session.teams
    ]
    title = game.plan.name
    return {"type": "view", "screen": "lobby", "title": title, "teams": teams, "open": is_open}


def remote_view(game: Game, words: str, joined: Mapping[str, int]) -> View:
    """With the big button's words. The right answer is left to `secret_of`."""
    room, asking = _room(game), game.table.asking
    view = _frame(game, "remote", remote_step(game))
    view |= {"button": words, "undo": game.history.undo_label, "blank": game.blank}
    view |= {"needs_key": False, "rows": []}
    if picking_team(game):
        return view | _holdings(room) | {"pick": _pick(game)}
    if room.view.reveal and room.question and not game.blank:
        verdict = room.answer | {"won": None, "words": room.view.headline}
        return view | {"question": room.question | {"options": []}, "verdict": verdict}
    if not (asking and asking.card and game.shows_question and game.table.stage in OPEN):
        return view
    kind, near = asking.card.kind, asking.near_misses
    positions = {team: at for at, team in enumerate(game.table.names)}
    rows = [
        {
            "team": positions[team],
            "name": room.teams[team].name,
            "symbol": room.teams[team].symbol,
            "state": "near" if team in near else _state(asking, team),
            "value": _entry(game, asking, team),
            "joined": joined.get(team, 0),
        }
        | ({"right": asking.marks[team]} if team in asking.marks else {})
        for team in asking.teams
    ]
    question = room.question | {"open": True, "can_mark": kind.can_be_marked}
    return view | {"question": question, "rows": rows, "needs_key": not asking.key}


def remote_step(game: Game) -> int:
    """Another also when only the big button has changed, so that a press does what it said."""
    return game.history.step * 100 + (0 if game.blank else next_step(game)[0].value)


def secret_of(game: Game) -> View:
    asking, answer, note = game.table.asking, "", ""
    if asking and asking.card and asking.key:
        question, kind = asking.card.question, asking.card.kind
        answer, note = kind.spell_key(question, asking.key, game.host.say), question.note
        if kind.is_lettered and question.text:
            answer = f"{' / '.join(asking.key)}: {answer}"
    return {"type": "secret", "answer": rich(answer, None), "note": rich(note, None)}


def board_shape(game: Game) -> View | None:
    room = _room(game)
    if room.view.board is None:
        return None
    return shape_of(room.view.board, game.host.places) | {"symbols": _symbols(room)}


def shown_files(game: Game) -> Files:
    """All that may be fetched now."""
    return {} if game.blank else _room(game).files


def _room(game: Game) -> _Room:
    table, room = game.table, _rooms.get(game)
    if room is None or room.table is not table:
        view, files = unblanked_view(game), Files()
        question, answer = _question(game, view, files), View()
        if reveal := view.reveal:
            answer = {"answer": rich(reveal.answer, files), "note": rich(reveal.note, files)}
        teams, keeps_score = seen_teams(game), isinstance(game.host, KeepsScore)
        room = _rooms[game] = _Room(table, view, teams, keeps_score, question, answer, files)
    return room


def _frame(game: Game, screen: str, step: int) -> View:
    view, clock, now = _room(game).view, game.clock, game.time.monotonic()
    face = clock and {
        "total": round(clock.total, 2),
        "left": round(clock.left(now), 2),
        "runs": clock.is_running(now),
    }
    words = {"headline": view.headline, "subline": view.subline}
    return {"type": "view", "screen": screen, "step": step, **words, "clock": face}


def _question(game: Game, view: AudienceView, files: Files) -> View:
    shown, asking = view.question, game.table.asking
    if not (shown and asking and asking.card):
        return {}
    question, kind = asking.card.question, asking.card.kind
    named = zip(question.option_pictures, shown.option_pictures, strict=True)
    pictures = {at: picture(name, data, files) for at, (name, data) in enumerate(named)}
    main = question.picture, shown.picture
    if view.reveal and view.reveal.picture:
        main = question.reveal_picture, view.reveal.picture
    return {
        "id": asking.number,
        "text": rich(shown.text, files),
        "picture": picture(*main, files),
        "unit": with_unit("", shown.unit, game.host.say).strip(),
        "input": kind.input,
        "keys": list(kind.signs(view.language)),
        "options": [
            {"letter": LETTERS[at], "text": rich(text, files), "picture": pictures.get(at, "")}
            for at, text in enumerate(shown.options)
        ],
        "instruction": shown.instruction,
        "answer": None,
        "open": False,
    }


def _entry(game: Game, asking: Asking, team: str) -> str | None:
    entry, card = asking.entries.get(team), asking.card
    return card.kind.show(card.question, entry, game.host.say.language) if card and entry else entry


def _state(asking: Asking, team: str) -> str:
    return "entered" if asking.is_overruled(team) else "phone" if team in asking.entries else "open"


def _verdict(game: Game, room: _Room, team: str) -> View:
    assert room.view.reveal and room.table.asking
    name, say = room.teams[team].name, game.host.say
    own = next((each for each in room.view.reveal.verdicts if each.team.name == name), None)
    if own is None or room.table.asking.is_void:
        return {"won": None, "words": room.view.headline}
    if own.is_silent:
        words = say("No answer")
    elif own.off:
        words = f"{say('Closest!')} ({own.off})" if own.won else capitalised(own.off)
    else:
        words = say("Right!") if own.won else say("Wrong")
    if (marks := room.teams[team].marks) and marks != own.team.marks:
        earned = say("Mark {marks} of {needed}.", marks=marks[0], needed=marks[1])
        words = f"{words} {earned if marks[0] else say('Your marks make a point.')}"
    return {"won": own.won, "words": words}


def _symbols(room: _Room) -> list[str]:
    return [room.teams[team].symbol for team in room.table.names]


def _holdings(room: _Room) -> View:
    """With the symbols, since dice may settle them after the board's shape was fetched."""
    symbols, signs = _symbols(room), []
    if room.view.board is None or not any(symbols):
        return {}
    for held in room.view.board.holdings:
        if held is None or held.symbol not in symbols:
            signs.append(".")
        else:
            first = "a" if isinstance(held, Token) and held.is_obstacle else "0"
            signs.append(chr(ord(first) + symbols.index(held.symbol)))
    return {"holdings": "".join(signs), "symbols": symbols}


def _pick(game: Game) -> View:
    """`lit` has a sign for each place: o is an option, s may be shifted, and t only shifted to."""
    options, shifts = game.host.choices(game.table.state)
    signs = {at: "t" for targets in shifts.values() for at in targets}
    signs |= dict.fromkeys(options, "o") | dict.fromkeys(shifts, "s")
    listed = options if len(options) <= _MOST_LISTED else {}
    return {
        "options": [{"place": at, "name": name} for at, name in listed.items()],
        "lit": "".join(signs.get(at, ".") for at in range(len(game.host.places))),
        "may_pass": game.prompt.may_pass,
        "sources": list(shifts),
    }
