import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine, inspect

from gm_studio.storage import database, migrations, tables
from gm_studio.storage.database import Database, StorageError
from gm_studio.storage.library import Library


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def keys_of(engine):
    """What Alembic's comparison leaves out."""
    found = inspect(engine)
    return {
        table: (found.get_pk_constraint(table), found.get_foreign_keys(table))
        for table in tables.metadata.tables
    }


def test_the_migrations_build_the_declared_tables(library):
    with library.database.reading() as connection:
        # SQLAlchemy cannot declare the FTS5 table, or the tables that it keeps for itself.
        declarable = {"include_name": lambda name, *_: not (name or "").startswith("search")}
        context = MigrationContext.configure(connection, opts=declarable)
        assert compare_metadata(context, tables.metadata) == []
    declared = create_engine("sqlite://")
    tables.metadata.create_all(declared)
    assert keys_of(library.database.engine) == keys_of(declared)
    declared.dispose()


def test_the_declared_revision_is_the_newest():
    scripts = ScriptDirectory(str(Path(migrations.__file__).parent))
    assert scripts.get_heads() == [tables.REVISION]


def test_a_commit_is_durable(library):
    with library.database.reading() as connection:
        names = "journal_mode", "synchronous", "foreign_keys"
        values = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]
    assert values == ["wal", 2, 1]


def test_a_newer_library_is_refused_and_left_alone(library, home):
    library.close()
    path = library.database.path
    run_sql(path, "UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="from a newer version"):
        Library(home)
    assert path.read_bytes() == before


def test_a_file_that_is_no_library_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "library.sqlite"
    path.write_text("my notes " * 100)
    with pytest.raises(StorageError, match=r"library\.sqlite: the file is damaged"):
        Library(tmp_path)
    assert path.read_text() == "my notes " * 100


def test_a_home_that_cannot_be_made_gives_the_cause(home):
    home.touch()
    with pytest.raises(StorageError, match="cannot be made"):
        Library(home)


def test_a_home_may_have_any_name(tmp_path):
    with Library(tmp_path / "Anikó's 100% #1") as library:
        assert library.database.path.is_file()


def test_a_first_start_that_is_cut_short_leaves_nothing_half_made(tmp_path):
    def interrupt(_connection):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Database(tmp_path / "library.sqlite", interrupt)
    assert run_sql(tmp_path / "library.sqlite", "SELECT name FROM sqlite_master") == []


def test_a_first_start_waits_for_another(tmp_path, monkeypatch):
    path = tmp_path / "library.sqlite"
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr(time, "sleep", lambda _seconds: other.rollback())
        Database(path, lambda _connection: None).close()
        assert not other.in_transaction


def test_a_locked_library_can_be_read_and_refuses_a_write(library, home, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0)
    with library.database.writing(), Library(home) as second:
        assert second.maps.titles()
        with pytest.raises(StorageError, match="locked"):
            second.maps.delete("europe")


def test_a_damaged_entry_is_reported(library):
    for table in "maps", "questions":
        run_sql(library.database.path, f"UPDATE {table} SET document = '{{'")
    with pytest.raises(StorageError, match="damaged entry"):
        library.maps.get("europe")
    with pytest.raises(StorageError, match="damaged entry"):
        library.packs.get("starter-maths")


def test_a_second_start_outwaits_a_slow_first_one(tmp_path, monkeypatch):
    path, tries, filled = tmp_path / "library.sqlite", [], []
    writing = Database.writing

    def free_at_the_third_try(self):
        tries.append(self)
        if len(tries) == 3:
            first.rollback()
        return writing(self)

    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0)
    monkeypatch.setattr(Database, "writing", free_at_the_third_try)
    with closing(sqlite3.connect(path, isolation_level=None)) as first:
        first.executescript("PRAGMA journal_mode=WAL; BEGIN IMMEDIATE")
        Database(path, filled.append).close()
    assert (len(tries), len(filled)) == (3, 1)
