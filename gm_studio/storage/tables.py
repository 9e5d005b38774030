"""The library's tables. A `document` is the JSON of the matching class in `content`."""

import msgspec
from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

REVISION = "0003"

metadata = MetaData()


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _shelf(name: str) -> Table:
    return Table(
        name,
        metadata,
        Column("id", Text, primary_key=True),
        Column("title", Text, nullable=False),
        Column("document", Text, nullable=False),
    )


maps = _shelf("maps")
layouts = _shelf("layouts")
series = _shelf("series")
sessions = _shelf("sessions")
classes = _shelf("classes")  # its id is the `group_name` of its games

packs = Table(
    "packs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("title", Text, nullable=False),
    # Counted as questions change, so that a list of packs reads none of them.
    Column("choices", Integer, nullable=False),
    Column("guesses", Integer, nullable=False),
    Column("drafts", Integer, nullable=False),
    Column("document", Text, nullable=False),
    Column("origins", Text, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("name", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

# The FTS5 table `search` has each question's words, under its number.
questions = Table(
    "questions",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("pack_id", ForeignKey("packs.id", ondelete="CASCADE"), nullable=False),
    Column("position", Integer, nullable=False),
    Column("id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("is_draft", Boolean, nullable=False),
    Column("difficulty", Text, nullable=False),
    Column("tags", Text, nullable=False),
    Column("document", Text, nullable=False),
    Index("questions_by_id", "pack_id", "id", unique=True),
    Index("questions_in_order", "pack_id", "position"),
    sqlite_autoincrement=True,
)

# It outlives its pack in the bin, so it has no foreign key.
ancestries = Table(
    "ancestries",
    metadata,
    Column("pack_id", Text, primary_key=True),
    Column("lines", Text, nullable=False),
)

# The bundled files that this library has had, by name and by edition. One that its owner deletes
# does not come back.
bundled_given = Table("bundled_given", metadata, Column("file", Text, primary_key=True))

versions = Table(
    "versions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("shelf", Text, nullable=False),
    Column("item_id", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("made", Float, nullable=False),
    Column("last_number", Integer, nullable=False),  # no question with a higher one belongs to it
    Column("questions", Integer, nullable=False),
    Column("document", Text, nullable=False),
    Index("versions_by_item", "shelf", "item_id"),
    sqlite_autoincrement=True,
)

version_questions = Table(
    "version_questions",
    metadata,
    Column("version_id", ForeignKey("versions.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("document", Text, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("group_name", Text, nullable=False),
    Column("started", Float, nullable=False),
    Column("updated", Float, nullable=False),
    Column("actions", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("status", Text, nullable=False),
    sqlite_autoincrement=True,
)

# Apart from `games`, so that the row that every action updates stays small.
plans = Table(
    "plans",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("document", Text, nullable=False),
)

journal = Table(
    "journal",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("at", Float, nullable=False),
    Column("entry", Text, nullable=False),
)

plays = Table(
    "plays",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("pack_id", Text, nullable=False),
    Column("question_id", Text, nullable=False),
    Column("at", Float, nullable=False),
    Index("plays_by_question", "pack_id", "question_id"),
)

seatings = Table(
    "seatings",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("document", Text, nullable=False),
)

receipts = Table(
    "receipts",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("message", Text, primary_key=True),
    Column("number", Integer),
)
