"""What is inside an Anki package: a database and media, which newer versions compress."""

import importlib
import io
import json
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.formats.archive import MAX_UNPACKED, Archive
from gm_studio.formats.questions.collector import MAX_QUESTIONS
from gm_studio.formats.questions.structured.asking import Media

MAX_DATABASE = 256 * 2**20
MAX_VALUE = 16 * 2**20
_MAX_STEPS = 50_000_000  # of SQLite's machine, for one query
# The newest first: beside it stands an older one whose only card says to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
ZSTD = "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
_ZSTANDARD = b"\x28\xb5\x2f\xfd"
_DAMAGE = (
    OverflowError,
    sqlite3.Error,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RecursionError,
)


class Card(NamedTuple):
    front: str  # its two templates
    back: str
    fields: dict[str, str]
    number: int  # among its note's cards, from 0
    tags: list[str]


def open_package(archive: Archive) -> tuple[list[Card], Media]:
    name = next(name for name in _COLLECTIONS if name in archive.names)
    unpack = _Unpacker()
    try:
        with closing(_database(unpack(archive.read(name, MAX_DATABASE)))) as database:
            cards = list(_cards(database))
        listing = archive.read("media", MAX_VALUE) if "media" in archive.names else b""
        if listing.startswith(_ZSTANDARD):
            entries = _values(unpack(listing, MAX_VALUE), 1)
            members = {_string(entry, 1): str(at) for at, entry in enumerate(entries)}
        else:
            members = {str(file): member for member, file in json.loads(listing or "{}").items()}
    except (*_DAMAGE, MemoryError):
        raise _unreadable() from None
    return cards, Media(archive, members, unpack)


def _unreadable() -> Unreadable:
    return Unreadable(
        tr(
            "this Anki deck cannot be read; in Anki, export it again with "
            "“Support older Anki versions” ticked, or as “Notes in Plain Text”"
        )
    )


class _Unpacker:
    """Zstandard within a zip escapes the zip's limit, so it is counted here."""

    def __init__(self) -> None:
        self._left = MAX_UNPACKED

    def __call__(self, data: bytes, limit: int = MAX_DATABASE) -> bytes:
        if not data.startswith(_ZSTANDARD):
            return data
        try:
            zstd = importlib.import_module(ZSTD)
        except ImportError:
            raise _unreadable() from None
        try:
            with zstd.open(io.BytesIO(data)) as file:
                unpacked: bytes = file.read(min(limit, self._left) + 1)
        except (zstd.ZstdError, EOFError):
            raise _unreadable() from None
        self._left -= len(unpacked)
        if len(unpacked) > limit or self._left < 0:
            megabytes = (limit if len(unpacked) > limit else MAX_UNPACKED) // 2**20
            raise Unreadable(tr("it unpacks to more than the limit of {limit} MB", limit=megabytes))
        return unpacked


def _database(data: bytes) -> sqlite3.Connection:
    """A copy in memory, of which only plain tables can be read: no view, and no function."""

    def only_reading(action: int, *about: str | None) -> int:
        is_plain = action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ) and about[3] is None
        return sqlite3.SQLITE_OK if is_plain else sqlite3.SQLITE_DENY

    database = sqlite3.connect(":memory:")
    try:
        # A database in memory cannot have the write-ahead log that these two bytes may announce.
        database.deserialize(data[:18] + b"\1\1" + data[20:])
        database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE)
        database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
        database.set_progress_handler(lambda: 1, _MAX_STEPS)
        for setting in "trusted_schema = OFF", "cell_size_check = ON", "query_only = ON":
            database.execute(f"PRAGMA {setting}")
        for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            computed = "SELECT 1 FROM pragma_table_xinfo(?) WHERE hidden"
            if database.execute(computed, (table,)).fetchone():
                raise _unreadable()
    except BaseException:
        database.close()
        raise
    database.set_authorizer(only_reading)
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def _cards(database: sqlite3.Connection) -> Iterator[Card]:
    def rows(columns: str, table: str) -> list[sqlite3.Row]:
        found, size = [], 0
        for row in database.execute(f"SELECT {columns} FROM {table}"):
            found.append(row)
            size += sum(len(value) for value in row if isinstance(value, str | bytes))
            if size > MAX_DATABASE:
                raise _unreadable()
            if len(found) > MAX_QUESTIONS:
                why = tr("a file holds at most {limit:,} questions", limit=MAX_QUESTIONS)
                raise Unreadable(why)
        return found

    names: dict[int, list[str]] = defaultdict(list)
    templates: dict[tuple[int, int], tuple[str, str]] = {}
    if ("templates",) in rows("name", "sqlite_master"):
        for model, _, name in sorted(map(tuple, rows("ntid, ord, name", "fields"))):
            names[model].append(str(name))
        for model, number, config in rows("ntid, ord, config", "templates"):
            templates[model, number] = _string(config, 1), _string(config, 2)
    else:
        for model, about in json.loads(rows("models", "col")[0][0]).items():
            names[int(model)] = [_whole(field["name"]) for field in about["flds"]]
            for number, template in enumerate(about["tmpls"]):
                templates[int(model), number] = _whole(template["qfmt"]), _whole(template["afmt"])
    notes = {
        note: (model, dict(zip(names[model], values.split("\x1f"), strict=False)), tags.split())
        for note, model, values, tags in rows("id, mid, flds, tags", "notes")
    }
    for note, number in sorted(set(map(tuple, rows("nid, ord", "cards")))):
        if note in notes:
            model, fields, tags = notes[note]
            # All the cards of a cloze note share one template.
            sides = templates.get((model, number)) or templates[model, 0]
            yield Card(*sides, fields, int(number), [_whole(tag) for tag in tags])


def _whole(text: str) -> str:
    return text.encode(errors="replace").decode()  # JSON can spell half an emoji


def _string(message: bytes, field: int) -> str:
    return next(_values(message, field), b"").decode(errors="replace")


def _values(message: bytes, field: int) -> Iterator[bytes]:
    """The strings or messages in one field of a Protocol Buffers message."""
    stream = io.BytesIO(message)

    def number() -> int:
        value = 0
        for shift in range(0, 70, 7):
            byte = stream.read(1)[0]
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                break
        return value

    while stream.tell() < len(message):
        found, form = divmod(number(), 8)
        size = number() if form in (0, 2) else {1: 8, 5: 4}[form]
        value = stream.read(min(size, len(message)) if form else 0)
        if (found, form) == (field, 2):
            yield value
