"""Examining a library's file without changing it, and making a checked copy."""

import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from gm_studio.content.language import tr
from gm_studio.storage.errors import DamagedError, NewerError, explaining
from gm_studio.storage.library_file import beside, looking
from gm_studio.storage.tables import REVISION, metadata

_JSON_COLUMNS = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.name IN ('document', 'entry')"""


class Contents(NamedTuple):
    questions: int
    packs: int
    sessions: int
    games: int

    def __str__(self) -> str:
        counts = (
            tr.n(self.questions, "{n} question", "{n} questions"),
            tr.n(self.packs, "{n} pack", "{n} packs"),
            tr.n(self.sessions, "{n} session", "{n} sessions"),
            tr.n(self.games, "{n} game", "{n} games"),
        )
        return tr.listed(counts)


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0


def can_write(path: Path) -> bool:
    return all(os.access(each, os.W_OK) for each in (path.parent, path) if each.exists())


def examine(path: Path) -> str | None:
    """The file's revision, or None if it holds nothing yet. It reads only the first pages."""

    def state() -> tuple[bool, int, int]:
        size = size_of(path)
        return beside(path, "-wal").exists(), size, size and path.stat().st_mtime_ns

    with explaining(path):
        while True:
            before = state()
            try:
                return _examine(path)
            except (sqlite3.Error, DamagedError):
                if state() == before:  # or else another start wrote while we looked
                    raise


def _examine(path: Path) -> str | None:
    logged, size = size_of(beside(path, "-wal")), size_of(path)
    if not size and logged:
        raise DamagedError(path, tr("only its last changes are left"))
    if not size:
        return None
    if size_of(beside(path, "-journal")) and can_write(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA schema_version")  # takes back what a kill left half done
        size = size_of(path)
    with closing(looking(path)) as connection:
        revision = _revision(connection, path)
        if not logged and size % connection.execute("PRAGMA page_size").fetchone()[0]:
            raise DamagedError(path, tr("its end is missing"))
        return revision


def _revision(connection: sqlite3.Connection, path: Path) -> str | None:
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not names:
        return None
    revision = ""
    if "alembic_version" in names:
        revision = str(
            connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0]
        )
    if not re.fullmatch("[0-9]{4}", revision):
        raise DamagedError(path, tr("it is no library of GM Studio"))
    if revision > REVISION:
        raise NewerError(path)
    if revision == REVISION and not names.issuperset(metadata.tables):
        raise DamagedError(path, tr("some of its tables are missing"))
    return revision


def contents_of(connection: sqlite3.Connection) -> Contents:
    counts = ", ".join(f"(SELECT count(*) FROM {table})" for table in Contents._fields)
    return Contents(*connection.execute(f"SELECT {counts}").fetchone())


def checked_copy(source: sqlite3.Connection, path: Path, target: Path) -> Contents:
    """Copies the library at `path`, as it is at one moment, to a file that stands alone."""
    with explaining(path), closing(sqlite3.connect(target, isolation_level=None)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")
        return check_copy(copy, path)


def check_copy(copy: sqlite3.Connection, path: Path) -> Contents:
    """Errors name the original, `path`. The search index can only be checked by a write."""
    check_pages(copy, path)
    copy.execute("INSERT INTO search(search) VALUES ('integrity-check')")
    return contents_of(copy)


def check_pages(connection: sqlite3.Connection, path: Path) -> None:
    if _revision(connection, path) is None:
        raise DamagedError(path, tr("it is empty"))
    if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedError(path, tr("parts of it are missing or unreadable"))
    # SQLite's own check does not look into texts.
    for table, column in connection.execute(_JSON_COLUMNS).fetchall():
        garbled = f"SELECT 1 FROM {table} WHERE NOT json_valid(CAST({column} AS TEXT))"
        if table in metadata.tables and connection.execute(garbled).fetchone():
            raise DamagedError(path, tr("some of its text is garbled"))
