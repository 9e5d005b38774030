"""The one way in which packs and questions change: an edit, which gives back its opposite.

It can carry maps, layouts and sessions too, so that a file that brings all of them is one step.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, delete, select, update
from sqlalchemy.dialects.sqlite import insert

from gm_studio.content.kinds import (
    DISTANCE,
    KINDS,
    RIGHT_OR_WRONG,
)
from gm_studio.content.pictures import Pictures
from gm_studio.content.progress import Progress, batches, part_of, unwatched
from gm_studio.content.question import Pack, Question, flaw_of
from gm_studio.storage.search import searchable, tags_column
from gm_studio.storage.shelf import Shelved, document_of, write_document
from gm_studio.storage.tables import (
    ancestries,
    as_json,
    metadata,
    packs,
    pictures,
    plays,
    questions,
)
from gm_studio.storage.versions import (
    LAST_NUMBER,
    SHAPES,
    OpenVersion,
    Reason,
    keep_questions,
    keep_version,
)

Identity = tuple[str, str]  # a pack's id, and a question's within it

decode_question = msgspec.json.Decoder(Question).decode

# Plain SQL: SQLAlchemy's work on each row would double the time of a large import.
_PUT = (
    "INSERT OR REPLACE INTO questions"
    " (number, pack_id, id, position, kind, is_draft, difficulty, tags, document)"
    " VALUES "
)
_ROW = "(?, ?, ?, ?, ?, ?, ?, ?, ?)"
_ROWS_A_STATEMENT = 100  # quicker than one each, and within any SQLite's 999 values
_BATCH = 2000
_COUNTED_AS = {RIGHT_OR_WRONG: "choices", DISTANCE: "guesses"}
_NONE: Mapping[Any, Any] = {}


class Header(NamedTuple):
    pack: Pack  # without its questions
    # By id, each question's fingerprint in the last file that brought it without an ancestry.
    origins: Mapping[str, str] = _NONE


class Placed(NamedTuple):
    position: int
    question: Question


class Edit(NamedTuple):
    """What is to stand under each key. None deletes, and a pack takes its questions with it."""

    questions: Mapping[Identity, Placed | None] = _NONE
    packs: Mapping[str, Header | None] = _NONE
    pictures: Pictures = _NONE
    moves: Mapping[Identity, Identity] = _NONE  # the play history follows these
    ancestries: Mapping[str, str] = _NONE  # by pack id
    documents: Mapping[tuple[str, str], Shelved | None] = _NONE  # by shelf and id
    reason: Reason | None = None  # for the version that is kept, if it is more than editing


def together(edits: Sequence[Edit]) -> Edit:
    """Of edits that are about different things."""
    names = "questions", "packs", "pictures", "moves", "ancestries", "documents"
    parts: dict[str, Any] = {
        name: {key: value for edit in edits for key, value in getattr(edit, name).items()}
        for name in names
    }
    return Edit(**parts)


def apply_edit(
    connection: Connection, edit: Edit, now: float, progress: Progress = unwatched
) -> Edit:
    old_packs = {id_: header_of(connection, id_) for id_ in edit.packs}
    versions = _keep_versions(connection, edit, old_packs, now)
    changes: dict[str, dict[str, Placed | None]] = {}
    for pack_id, header in edit.packs.items():
        if header:
            _put_header(connection, header)
        else:
            ids = connection.scalars(select(questions.c.id).where(questions.c.pack_id == pack_id))
            changes[pack_id] = dict.fromkeys(ids)
    for (pack_id, id_), placed in edit.questions.items():
        changes.setdefault(pack_id, {})[id_] = placed
    old: dict[Identity, Placed | None] = {}
    total = sum(map(len, changes.values()))
    written: list[tuple[int, Question]] = []
    for pack_id, of_pack in changes.items():
        is_new = pack_id in old_packs and old_packs[pack_id] is None
        for ids_now in batches(list(of_pack), unwatched, _BATCH):
            progress(len(old) / total / 2)
            batch = {id_: of_pack[id_] for id_ in ids_now}
            old |= _write(connection, pack_id, batch, written, versions[pack_id], is_new=is_new)
    # Last, and in one go: any other statement in between makes FTS5 write out what it has so far.
    for some in batches(written, part_of(progress, 0.5, 1), _BATCH):
        texts = [(number, searchable(question)) for number, question in some]
        connection.exec_driver_sql("INSERT INTO search (rowid, words) VALUES (?, ?)", texts)
    if gone := [id_ for id_, header in edit.packs.items() if header is None]:
        connection.execute(delete(packs).where(packs.c.id.in_(gone)))
    for name, data in edit.pictures.items():
        connection.execute(insert(pictures).values(name=name, data=data).on_conflict_do_nothing())
    if edit.moves:
        connection.exec_driver_sql(
            f"UPDATE {plays.name} SET pack_id = ?, question_id = ?"
            " WHERE pack_id = ? AND question_id = ?",
            [(*new, *was) for was, new in edit.moves.items()],
        )
    old_ancestries = {id_: ancestry_of(connection, id_) for id_ in edit.ancestries}
    for id_, lines in edit.ancestries.items():
        connection.execute(insert(ancestries).prefix_with("OR REPLACE").values((id_, lines)))
    old_documents: dict[tuple[str, str], Shelved | None] = {}
    for (shelf, id_), item in edit.documents.items():
        text = document_of(connection, table := metadata.tables[shelf], id_)
        old_documents[shelf, id_] = msgspec.json.decode(text, type=SHAPES[shelf]) if text else None
        write_document(connection, table, id_, item, edit.reason or "change", now)
    progress(1)  # the last moment at which cancelling leaves no trace
    moves = {new: was for was, new in edit.moves.items()}
    # A pack that an undo sends to the bin keeps its ancestry there.
    kept = {id_: lines for id_, lines in old_ancestries.items() if old_packs.get(id_, True)}
    return Edit(old, old_packs, _NONE, moves, kept, old_documents, edit.reason and "undo")


def _keep_versions(
    connection: Connection, edit: Edit, old_packs: Mapping[str, Header | None], now: float
) -> dict[str, OpenVersion | None]:
    reasons: dict[str, Reason] = {}
    for (pack_id, _), placed in edit.questions.items():
        if placed is None:
            reasons[pack_id] = edit.reason or "removal"
        elif pack_id not in reasons:
            reasons[pack_id] = edit.reason or ("change" if len(edit.questions) > 1 else "day")
    for pack_id, header in edit.packs.items():
        old = old_packs[pack_id]
        if header is None:
            reasons[pack_id] = "delete"
        elif not old or old.pack != header.pack:
            reasons.setdefault(pack_id, edit.reason or "day")
    return {id_: keep_version(connection, "packs", id_, why, now) for id_, why in reasons.items()}


def ancestry_of(connection: Connection, pack_id: str) -> str:
    return connection.scalar(select(ancestries.c.lines).filter_by(pack_id=pack_id)) or ""


def header_of(connection: Connection, id_: str) -> Header | None:
    query = select(packs.c.document, packs.c.origins).where(packs.c.id == id_)
    if row := connection.execute(query).first():
        decode = msgspec.json.decode
        return Header(decode(row.document, type=Pack), decode(row.origins, type=dict[str, str]))
    return None


def _put_header(connection: Connection, header: Header) -> None:
    pack = header.pack
    values = {"title": pack.title, "document": as_json(pack), "origins": as_json(header.origins)}
    statement = insert(packs).values(id=pack.id, choices=0, guesses=0, drafts=0, **values)
    connection.execute(statement.on_conflict_do_update(index_elements=["id"], set_=values))


def _write(
    connection: Connection,
    pack_id: str,
    changes: Mapping[str, Placed | None],
    written: list[tuple[int, Question]],
    version: OpenVersion | None,
    *,
    is_new: bool,
) -> dict[Identity, Placed | None]:
    """Returns what stood there, and adds to `written` what is still to be indexed."""
    run, counts = connection.exec_driver_sql, Counter[str]()
    old: dict[Identity, Placed | None] = dict.fromkeys((pack_id, id_) for id_ in changes)
    numbers: dict[str, int] = {}
    held = select(questions).where(questions.c.pack_id == pack_id, questions.c.id.in_(changes))
    for row in () if is_new else connection.execute(held):
        old[pack_id, row.id] = Placed(row.position, decode_question(row.document))
        numbers[row.id] = row.number
        counts[_counted_as(row.kind, row.is_draft)] -= 1
    if version:
        keep_questions(connection, version, list(numbers.values()))
    last = run(LAST_NUMBER).scalar_one()
    rows, gone = [], []
    for id_, placed in changes.items():
        if placed is None:
            gone += [(numbers[id_],)] if id_ in numbers else []
            continue
        question = placed.question
        number = numbers.get(id_) or (last := last + 1)
        is_draft = flaw_of(question) is not None
        counts[_counted_as(kind := question.kind, is_draft)] += 1
        filed = kind, is_draft, question.difficulty, tags_column(question.tags)
        rows.append((number, pack_id, id_, placed.position, *filed, as_json(question)))
        written.append((number, question))
    if numbers:
        run("DELETE FROM search WHERE rowid = ?", [(number,) for number in numbers.values()])
    if gone:
        run("DELETE FROM questions WHERE number = ?", gone)
    for some in batches(rows, unwatched, _ROWS_A_STATEMENT):
        run(_PUT + ", ".join([_ROW] * len(some)), tuple(chain.from_iterable(some)))
    if moved := {name: packs.c[name] + change for name, change in counts.items() if change}:
        connection.execute(update(packs).where(packs.c.id == pack_id).values(moved))
    return old


def _counted_as(kind: str, is_draft: bool) -> str:
    return "drafts" if is_draft else _COUNTED_AS[KINDS[kind].judging]
