"""Gives a library each bundled file once, and corrects what its owner has left as it came."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, select
from sqlalchemy.dialects.sqlite import insert

from gm_studio.content.ancestry import ancestry_in
from gm_studio.content.layout import Layout
from gm_studio.content.map import Map
from gm_studio.content.pack_update import fingerprints
from gm_studio.content.question import Pack
from gm_studio.content.session import Session, escape_problems, session_problems
from gm_studio.formats.bundled import edition_of, editions, mark_of
from gm_studio.formats.content import Content
from gm_studio.storage.edits import (
    Edit,
    Header,
    Identity,
    Placed,
    ancestry_of,
    apply_edit,
    decode_question,
    header_of,
)
from gm_studio.storage.packs import first_edit
from gm_studio.storage.shelf import document_of
from gm_studio.storage.tables import bundled_given, metadata, questions, sessions, versions
from gm_studio.storage.versions import SHAPES, Item, shelf_of


class Due(NamedTuple):
    new: list[str]
    changed: list[str]


def files_due(connection: Connection, files: Collection[str]) -> Due:
    given = set(connection.scalars(select(bundled_given.c.file)))
    changed = [file for file in files if file in given and edition_of(file) not in given]
    return Due([file for file in files if file not in given], changed)


def mark_given(connection: Connection, files: Iterable[str]) -> None:
    for file in files:
        rows = [{"file": file}, {"file": edition_of(file)}]
        connection.execute(insert(bundled_given).values(rows).on_conflict_do_nothing())


def give(connection: Connection, new: Content, changed: Content, now: float) -> None:
    """Whatever it replaces is kept as an earlier version."""
    unedited, pictures = editions(), new.pictures | changed.pictures

    def apply(edit: Edit) -> None:
        media = {name for row in edit.questions.values() if row for name in row.question.media}
        shown = {name: pictures[name] for name in media}
        apply_edit(connection, edit._replace(pictures=shown, reason="import"), now)

    for pack in new.packs:
        if _is_free(connection, pack):
            apply(first_edit(pack, ""))
    for pack in changed.packs:
        if edit := _corrections(connection, pack, unedited):
            apply(edit)
    # Sessions come last, as they must play on the boards that the library then has.
    items = [*new.documents, *changed.documents]
    for item in sorted(items, key=lambda item: isinstance(item, Session)):
        if held := _held(connection, shelf_of(item), item.id):
            is_due = held != item and mark_of(held) in unedited
        else:
            is_due = item in new.documents and _is_free(connection, item)
        if is_due and (not isinstance(item, Session) or _is_playable(connection, item)):
            apply(Edit(documents={(shelf_of(item), item.id): item}))


def _held(connection: Connection, shelf: str, id_: str) -> Item | None:
    """A pack is without its questions."""
    document = document_of(connection, metadata.tables[shelf], id_)
    return msgspec.json.decode(document, type=SHAPES[shelf]) if document else None


def _is_free(connection: Connection, item: Item) -> bool:
    """Whether nothing of the owner's has its id, even in the bin."""
    binned = select(versions.c.id).filter_by(shelf=shelf_of(item), item_id=item.id)
    return not _held(connection, shelf_of(item), item.id) and connection.scalar(binned) is None


def _is_playable(connection: Connection, session: Session) -> bool:
    if not all(header_of(connection, id_) for id_ in session.all_packs):
        return False
    if session.map:
        map_ = _held(connection, "maps", session.map)
        return isinstance(map_, Map) and not any(session_problems(session, map_))
    if session.layout:
        layout = _held(connection, "layouts", session.layout)
        return isinstance(layout, Layout) and not any(escape_problems(session, layout))
    return True


def _corrections(connection: Connection, pack: Pack, unedited: Collection[str]) -> Edit | None:
    """Question by question: an edited one stays as it is, and a deleted one stays deleted."""
    if (header := header_of(connection, pack.id)) is None:
        return None
    query = select(questions.c.position, questions.c.document).filter_by(pack_id=pack.id)
    rows = [Placed(at, decode_question(text)) for at, text in connection.execute(query)]
    as_given = [row for row in rows if mark_of(row.question) in unedited]
    are_details_as_given = mark_of(header.pack) in unedited
    if not as_given and not are_details_as_given:  # the owner's own, under the same id
        return None
    bundled, picked = {question.id: question for question in pack.questions}, _picked(connection)
    changes: dict[Identity, Placed | None] = {}
    for position, old in as_given:
        new = bundled.get(old.id)
        if new != old and (new or (pack.id, old.id) not in picked):
            changes[pack.id, old.id] = Placed(position, new) if new else None
    had = {row.question.id for row in rows} | header.origins.keys()
    had |= ancestry_in(ancestry_of(connection, pack.id)).keys()
    added = [question for question in pack.questions if question.id not in had]
    for position, question in enumerate(added, max((r.position for r in rows), default=-1) + 1):
        changes[pack.id, question.id] = Placed(position, question)
    details = replace(pack, questions=()) if are_details_as_given else header.pack
    if not changes and details == header.pack:
        return None
    return Edit(changes, {pack.id: Header(details, {**header.origins, **fingerprints(added)})})


def _picked(connection: Connection) -> set[Identity]:
    decode = msgspec.json.Decoder(Session).decode
    saved = map(decode, connection.scalars(select(sessions.c.document)))
    return {identity for session in saved for identity in session.selection.picked}
