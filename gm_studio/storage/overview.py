"""What Home shows, read in plain SQL: SQLAlchemy takes longer to import than the window does."""

from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from gm_studio.content.map import Map
from gm_studio.content.session import Session, on_map
from gm_studio.storage.library_file import LIBRARY_NAME, looking

Query = Callable[[str, tuple[Any, ...]], Iterable[Any]]
LastGame = Callable[[Session], int]  # the id of the game last set up from it, or zero

SESSIONS_SHOWN = 24
_OPEN_GAMES = """SELECT id, title, updated, status FROM games WHERE NOT finished
    ORDER BY updated DESC, id DESC"""


class OpenGame(NamedTuple):
    id: int
    title: str
    updated: float
    status: str


class Card(NamedTuple):
    session: Session
    last_game: int
    last_played: Session  # or just the session, if too many others were played since


class Overview(NamedTuple):
    games: list[OpenGame]
    cards: dict[str, Card]  # by the session's id


class _Played(msgspec.Struct):
    session: Session


def session_in(plan: str) -> Session:
    """Without decoding the rest of a game's plan."""
    return msgspec.json.decode(plan, type=_Played).session


def read_overview(query: Query, last_game: LastGame) -> Overview:
    documents = query("SELECT document FROM sessions", ())
    sessions = [msgspec.json.decode(document, type=Session) for (document,) in documents]
    cards = {}
    for at, session in enumerate(sorted(sessions, key=last_game, reverse=True)):
        id_ = last_game(session)
        last = as_last_played(query, session, id_) if at < SESSIONS_SHOWN else session
        cards[session.id] = Card(session, id_, last)
    return Overview([OpenGame(*row) for row in query(_OPEN_GAMES, ())], cards)


def early_overview(home: Path, last_game: LastGame) -> Overview | None:
    """Of a library that is not open yet. Whatever is amiss is left for its opening to explain."""
    try:
        with closing(looking(home / LIBRARY_NAME)) as connection:
            connection.execute("PRAGMA busy_timeout=0")
            return read_overview(connection.execute, last_game)
    except Exception:
        return None


def as_last_played(query: Query, session: Session, game_id: int) -> Session:
    """That is read from the game, so its names go when the game does."""
    if not game_id:
        return session
    for (plan,) in query("SELECT document FROM plans WHERE game_id = ?", (game_id,)):
        session = session_in(plan)
        for (document,) in query("SELECT document FROM maps WHERE id = ?", (session.map,)):
            # A game names its castles in the room's language.
            map_ = msgspec.json.decode(document, type=Map)
            session = replace(session, teams=on_map(session.teams, map_, session.language))
    return session
