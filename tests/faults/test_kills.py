import shutil
from pathlib import Path

import pytest

from gm_studio.play.clock import Time
from gm_studio.play.opening import resume_game
from gm_studio.storage import database, health, library_file, migrations
from gm_studio.storage.backups import Backups
from gm_studio.storage.database import StorageError
from gm_studio.storage.library import Library
from gm_studio.storage.restoring import restore
from tests.faults.damage import everything_in, run_sql

REVISION = """
import os, sys
from alembic import op

revision, down_revision = "9000", "0003"

def upgrade():
    op.execute("PRAGMA cache_size=1")
    op.execute("ALTER TABLE packs ADD COLUMN colour TEXT")
    op.execute("UPDATE questions SET difficulty = 'migrated'")
    if "killed_migration" in sys.argv:
        os.kill(os.getpid(), 9)
"""


@pytest.fixture
def scripts(tmp_path):
    folder = shutil.copytree(Path(migrations.__file__).parent, tmp_path / "migrations")
    (folder / "versions" / "v9000_test.py").write_text(REVISION)
    return folder


@pytest.fixture
def update_app(scripts, monkeypatch):
    def update():
        monkeypatch.setattr(database, "_MIGRATIONS", scripts)
        for module in database, health:
            monkeypatch.setattr(module, "REVISION", "9000")

    return update


def assert_killed(child, path):
    assert child.communicate()[0] == "" and child.returncode != 0
    assert health.size_of(library_file.beside(path, "-wal")) > 0


def test_a_kill_during_an_import_leaves_none_of_it_and_all_else(start, path, home):
    before = everything_in(path)
    assert_killed(start("killed_import"), path)
    Library(home).close()
    assert everything_in(path) == before


def test_a_kill_during_a_save_keeps_every_earlier_step(start, path, home):
    assert_killed(start("killed_save"), path)
    with Library(home) as library:
        newest, oldest = library.games.summaries()
        teams = resume_game(library, newest.id, Time()).record()["teams"]
    assert [team["name"] for team in teams] == ["Saved", "Owls"] and oldest.finished


def test_a_kill_during_a_migration_leaves_the_old_library(start, path, home, scripts, update_app):
    before = everything_in(path)
    assert_killed(start("killed_migration", scripts), path)
    [backup] = Backups(home).all()
    assert backup.reason == "before-update"
    assert everything_in(backup.path) == everything_in(path) == before
    update_app()
    Library(home).close()
    assert run_sql(path, "SELECT DISTINCT difficulty FROM questions") == [("migrated",)]


def test_a_kill_during_a_restore_leaves_the_old_library(start, path, home, tmp_path):
    Library(tmp_path / "other").close()
    before = everything_in(path)
    assert_killed(start("killed_restore", tmp_path / "other" / path.name), path)
    Library(home).close()
    assert everything_in(path) == before


def test_no_migration_runs_without_its_backup(path, home, update_app):
    before = everything_in(path)
    (home / "backups").touch()
    update_app()
    with pytest.raises(StorageError):
        Library(home)
    assert everything_in(path) == before


def test_an_older_backup_is_brought_up_to_date_and_itself_left_alone(path, home, update_app):
    backup = Backups(home).make("regular")
    before = backup.read_bytes()
    update_app()
    restore(home, backup)
    assert run_sql(path, "SELECT * FROM alembic_version") == [("9000",)]
    assert backup.read_bytes() == before
