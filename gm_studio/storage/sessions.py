"""Sessions on their way out of the library, and into it."""

from collections.abc import Iterable
from dataclasses import replace as with_fields
from typing import TypeVar

from msgspec.structs import replace

from gm_studio.content.direction import without_isolates
from gm_studio.content.games import game_type
from gm_studio.content.language import tr
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress, part_of, unwatched
from gm_studio.content.question import flaw_of
from gm_studio.content.session import Session
from gm_studio.formats.content import Content
from gm_studio.formats.files import size_limit
from gm_studio.formats.session_bundle import bundle_bytes
from gm_studio.storage.library import Library
from gm_studio.storage.versions import Item, shelf_of

Named = TypeVar("Named", bound=Item)

_APART = " (from a file)"


def exported(library: Library, session: Session, progress: Progress = unwatched) -> bytes:
    key = game_type(session.game).board
    shelf = library.layouts if key == "layout" else library.maps
    board = shelf.get(getattr(session, key)) if key else None
    if key and board is None:
        raise InputError(tr("The session's map or layout is no longer in the library."))
    packs, ancestries = {}, {}
    for id_ in session.all_packs:
        pack = library.packs.get(id_, part_of(progress, 0, 0))
        if pack and (playable := tuple(q for q in pack.questions if not flaw_of(q))):
            packs[id_] = replace(pack, questions=playable)
            ancestries[id_] = library.packs.note_sharing(pack)
    held = {(pack.id, question.id) for pack in packs.values() for question in pack.questions}
    picked = tuple(identity for identity in session.selection.picked if identity in held)
    session = replace(session, selection=replace(session.selection, picked=picked))
    pictures = library.packs.pictures(
        {name for pack in packs.values() for q in pack.questions for name in q.media}
    )
    data = bundle_bytes(session, board, packs, pictures, progress, ancestries)
    if len(data) > (limit := size_limit(data)):
        raise InputError(
            tr(
                "With its pictures and clips, the session is larger than the {limit} MB that can "
                "be read back. Share its packs one by one.",
                limit=limit // 2**20,
            )
        )
    return data


def apart(item: Named) -> Named:
    title = without_isolates(tr("{title} (from a file)", title=item.title))
    return replace(item, id=item.id + _APART, title=title)


def kept_apart(library: Library, content: Content) -> tuple[Content, Session]:
    """For playing a file at once: what to add, which replaces nothing, and its session."""
    ids: dict[tuple[str, str], str] = {}

    def placed(item: Named) -> Named:
        stored = item if library.item(shelf_of(item), item.id) in (None, item) else apart(item)
        ids[shelf_of(item), item.id] = stored.id
        return stored

    def missing(items: Iterable[Named]) -> list[Named]:
        return [it for it in map(placed, items) if library.item(shelf_of(it), it.id) != it]

    needed = with_fields(
        content,
        packs=missing(content.packs),
        maps=missing(content.maps),
        layouts=missing(content.layouts),
        sessions=[],
    )
    session = content.sessions[0].with_packs(lambda id_: ids.get(("packs", id_), id_))
    return needed, session.with_boards(ids)
