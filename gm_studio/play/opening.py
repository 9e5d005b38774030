"""Starting a game from a session, and resuming one from the library."""

from random import Random

import msgspec
from msgspec.structs import replace

from gm_studio.content.games import GAME_IDS, game_module
from gm_studio.content.language import tr
from gm_studio.content.problems import InputError, Refusal
from gm_studio.content.session import (
    Selection,
    Session,
)
from gm_studio.play.clock import Time
from gm_studio.play.game import Game
from gm_studio.play.game_opening import Opening
from gm_studio.play.history import History
from gm_studio.play.journal import AddCards, Entry, Plan
from gm_studio.play.saver import Saver
from gm_studio.play.table import Table
from gm_studio.storage.games import NewGame
from gm_studio.storage.library import Library
from gm_studio.storage.tables import as_json

GAMES: dict[str, Opening] = {id_: game_module("play.{}.opening", id_).OPENING for id_ in GAME_IDS}


def start_game(library: Library, session: Session, time: Time, chance: Random) -> Game:
    opening = GAMES[session.game]
    plan = opening.plan(library, session)
    if opening.host(plan).judgings:
        plan = replace(plan, cards=opening.deal(library.packs, session, chance, ()))
    host = opening.host(plan)
    new = NewGame(session.game, plan.title, session.group, as_json(plan), time.wall())
    game = Game(
        plan, host, History(host, plan), Saver(library.games, new), time, library.packs.picture
    )
    game.save()
    return game


def resume_game(library: Library, id_: int, time: Time) -> Game:
    stored = library.games.load(id_)
    if stored is None:
        raise InputError(tr("The library has no game {id}.", id=id_))
    place = tr("its set-up")
    try:
        plan = msgspec.json.decode(stored[0], type=Plan)
        host = GAMES[plan.session.game].host(plan)
        history = History(host, plan)
        decode = msgspec.json.Decoder(Entry).decode
        for row in stored[1]:
            place = tr("step {number}", number=row.number + 1)
            history.add(decode(row.entry), row.at)
    except (msgspec.DecodeError, Refusal) as error:
        damage = tr("game {id} is damaged at {place}: {error}", id=id_, place=place, error=error)
        raise InputError(f"{library.database.path}: {damage}") from None
    return Game(plan, host, history, Saver(library.games, id_), time, library.packs.picture)


def add_pack(game: Game, library: Library, pack_id: str, title: str, chance: Random) -> None:
    session = replace(game.plan.session, packs=(pack_id,), selection=Selection())
    cards = GAMES[session.game].deal(library.packs, session, chance, game.table.cards)
    if not cards:
        raise Refusal(tr("Every question of {title} is in this game already.", title=title))
    game.do(AddCards(title, cards))


def follow_pack_fixes(library: Library, before: Table, after: Table) -> bool:
    """Makes the packs agree with a step, undo or redo. False if a question has left its pack."""
    answers = {card.identity: card.question for card, _ in before.pack_fixes}
    had = {card.identity: answer for card, answer in before.pack_fixes}
    answers |= {card.identity: answer for card, answer in after.pack_fixes}
    changed = {identity: new for identity, new in answers.items() if had.get(identity) != new}
    written = [
        library.packs.correct_answer(*at, new.answer, new.accept) for at, new in changed.items()
    ]
    return all(written)
