"""Bundled and new sessions, as a game master first sees them in the window's language."""

from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gm_studio.content import starter_packs
from gm_studio.content.language import base_language, bundled_words
from gm_studio.content.problems import InputError
from gm_studio.content.session import Session
from gm_studio.ui.runtime.translations import window_language
from gm_studio.ui.setup.team_names import stock_name_in

if TYPE_CHECKING:
    from gm_studio.storage.library import Library


def in_own_words(session: Session) -> Session:
    """A session that somebody has described, or set up in a language, stays as it is."""
    description = bundled_words(session.description)
    is_new = not session.id and not session.teams
    if session.language != "en" or not (is_new or description != session.description):
        return session
    language = window_language()
    teams = tuple(replace(team, name=stock_name_in(team.name, language)) for team in session.teams)
    title = bundled_words(session.title)
    return replace(session, title=title, description=description, language=language, teams=teams)


def in_own_language(library: "Library", session: Session) -> Session:
    """With the starter packs too."""
    worded = in_own_words(session)
    fetch_starter_packs(library, worded.language)
    if worded.language == session.language or not session.id:
        return worded
    held = {pack.id for pack in library.packs.summaries()}
    return worded.with_packs(lambda id_: starter_packs.in_language(id_, worded.language, held))


def fetch_starter_packs(library: "Library", language: str) -> None:
    with suppress(InputError):  # while the library cannot be written, the English ones serve
        library.add_starter_packs(base_language(language))
