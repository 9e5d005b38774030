"""L6: the open library's file is deleted, swapped or overwritten. The tests do the looking."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath
from random import Random

import pytest

from gm_studio.content.question import Pack, Question
from gm_studio.formats.content import Content
from gm_studio.storage import database, health, library_file, location
from gm_studio.storage.errors import DisplacedError
from gm_studio.storage.guard import Guard
from gm_studio.storage.library import Library
from gm_studio.storage.location import Location, is_network_mount, is_unc, locate
from tests.faults import displace
from tests.faults.damage import everything_in, run_sql
from tests.faults.displace import LOSSES, SWAPS, others_in, write_from_outside
from tests.play.report.played import begin, play_until

on_posix = pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file go")


@pytest.fixture(params=["WAL", "DELETE"])
def mode(request, monkeypatch):
    monkeypatch.setattr(database, "locate", lambda _: Location(request.param == "DELETE"))
    return request.param


@pytest.fixture
def other(path, tmp_path):
    """The hardest to tell from ours: a copy of it, with one small change."""
    copy = shutil.copyfile(path, tmp_path / "theirs.sqlite")
    run_sql(copy, "UPDATE packs SET title = 'Theirs'")
    return copy


@pytest.fixture
def guarded(home, other, mode, monkeypatch):
    monkeypatch.setattr(Guard, "start", Guard.look)
    with Library(home) as library:
        library.database.start_guarding()
        yield library


def contents(library):
    with library.database.reading() as connection:
        run = connection.exec_driver_sql
        names = run("SELECT name FROM sqlite_master WHERE type = 'table'").scalars().all()
        return {name: [tuple(row) for row in run(f"SELECT * FROM {name}")] for name in names}


def add_pack(library, id_, size=3):
    questions = (Question(id=f"q{n}", text=f"{n} {id_}? " * 40, answer="1") for n in range(size))
    library.add(Content(packs=[Pack(id=id_, title=id_, questions=tuple(questions))]))


@on_posix
@pytest.mark.parametrize("noticed_by", ["a look", "a write", "a read", "a backup", "closing"])
@pytest.mark.parametrize("act", LOSSES + SWAPS)
def test_both_libraries_survive_whole(guarded, home, path, other, act, noticed_by):
    add_pack(guarded, "mine")
    begin(guarded)
    ours = contents(guarded)
    act(home, other)
    if noticed_by == "a write":
        with pytest.raises(DisplacedError):
            guarded.maps.delete("isle")
    elif noticed_by == "a read":
        with guarded.database.reading():  # so that the next needs a connection of its own
            assert contents(guarded) == ours
    elif noticed_by == "a backup":
        with guarded.database.looking() as source:
            assert health.contents_of(source).games == 2
    if noticed_by != "closing":
        guarded.database.guard.look()
        assert contents(guarded) == ours
        add_pack(guarded, "later")
        ours = contents(guarded)
    guarded.close()
    assert everything_in(path) == ours
    assert [kept.read_bytes() for kept in others_in(home)] == [other.read_bytes()] * (act in SWAPS)
    assert not list(home.glob("*.sqlite-*"))


@on_posix
@pytest.mark.parametrize("act", SWAPS)
def test_a_swap_in_the_middle_of_a_write_refuses_that_write(guarded, home, path, other, act):
    ours = contents(guarded)
    with pytest.raises(DisplacedError), guarded.database.writing() as connection:
        connection.exec_driver_sql("DELETE FROM games")
        act(home, other)
    guarded.close()
    assert everything_in(path) == ours
    assert everything_in(others_in(home)[0]) == everything_in(other)


def test_what_is_read_while_the_file_is_overwritten_is_not_believed(guarded, home, other):
    with pytest.raises(DisplacedError), guarded.database.reading():
        displace.overwrite(home, other)


@on_posix
def test_a_commit_that_fails_as_the_home_goes_is_not_written_back(guarded, home, path, monkeypatch):
    """Or else its second try would store the same step of a game twice, and fail for ever."""

    def commit_and_fail(connection):
        connection.commit()
        displace.delete_home(home, None)
        raise sqlite3.OperationalError("disk I/O error")

    ours = contents(guarded)
    with monkeypatch.context() as patch, pytest.raises(DisplacedError):
        patch.setattr(guarded.database.engine.dialect, "do_commit", commit_and_fail)
        guarded.maps.delete("isle")
    guarded.close()
    assert everything_in(path) == ours


@on_posix
def test_a_swapped_library_keeps_its_own_log(guarded, home, path, other):
    with closing(sqlite3.connect(other, isolation_level=None)) as theirs:
        theirs.execute("UPDATE maps SET title = 'Only in the log'")
        for ending in "-wal", "":
            copy = shutil.copyfile(library_file.beside(other, ending), home / "incoming")
            copy.replace(library_file.beside(path, ending))
    guarded.close()
    assert everything_in(others_in(home)[0]) == everything_in(other)
    assert ("Only in the log",) not in run_sql(path, "SELECT title FROM maps")


@on_posix
def test_ordinary_use_is_never_taken_for_a_swap_and_any_swap_is_survived(guarded, home, other):
    chance, guard, path = Random(3), guarded.database.guard, guarded.database.path
    steps = [
        lambda n: add_pack(guarded, f"p{n}"),
        lambda n: add_pack(guarded, f"p{n}", 300),
        lambda n: guarded.games.delete(begin(guarded).saver.id),
        lambda n: write_from_outside(path, f"UPDATE maps SET title = '{n}'; PRAGMA wal_checkpoint"),
        lambda n: guarded.database.backups.make("regular"),
    ]
    for round_, act in enumerate(SWAPS + LOSSES + SWAPS):
        for number, step in enumerate(chance.sample(steps, len(steps))):
            step(f"{round_}-{number}")
            guard.look()
        play_until(begin(guarded))
        assert len(guard.rescues) == round_
        ours = contents(guarded)
        act(home, other)
        guard.look()
        assert contents(guarded) == ours


def test_a_second_window_on_the_same_library_is_no_swap(guarded, home):
    with Library(home) as second:
        second.database.start_guarding()
        for number, library in enumerate((guarded, second, second, guarded, guarded, second)):
            add_pack(library, f"p{number}")
        assert contents(second) == contents(guarded)
    assert not guarded.database.guard.is_displaced() and not others_in(home)


@on_posix
def test_a_deleted_log_is_made_good(guarded, home, path, mode):
    add_pack(guarded, "mine")
    ours = contents(guarded)
    library_file.beside(path, "-wal").unlink(missing_ok=True)
    guarded.database.guard.look()
    assert len(guarded.database.guard.rescues) == (mode == "WAL")
    assert everything_in(path) == ours and not others_in(home)


@on_posix
def test_a_program_that_keeps_replacing_it_is_not_fought_for_ever(guarded, home, path, other):
    ours, guard = contents(guarded), guarded.database.guard
    for _ in range(8):
        displace.rename_over(home, other)
        guard.look()
    assert len(others_in(home)) == 5 and "keeps replacing" in guard.trouble
    guarded.close()
    assert everything_in(path) == ours


@on_posix
def test_no_home_is_made_in_the_place_of_an_absent_disk(guarded, home, other):
    guard = guarded.database.guard
    guard._held.device += 1
    displace.delete_home(home, other)
    guard.look()
    assert "not connected" in guard.trouble and not home.exists()
    home.mkdir()
    guard.look()
    assert not guard.trouble and guarded.games.summaries()


@on_posix
def test_a_kill_in_a_synced_folder_leaves_a_library_that_opens(home):
    (home / ".stfolder").mkdir()
    Library(home).close()
    before = everything_in(home / displace.LIBRARY)
    code = (
        "import os, sqlite3; c = sqlite3.connect(sys.argv[1]); c.execute('PRAGMA cache_size=1'); "
        "c.execute('DELETE FROM questions'); os._exit(0)"
    )
    displace.in_another_process(code, home / displace.LIBRARY)
    assert health.size_of(home / "library.sqlite-journal")
    with Library(home) as library:
        assert contents(library) == before
    assert run_sql(home / displace.LIBRARY, "PRAGMA journal_mode") == [("delete",)]


LINUX = r"""/dev/sda1 / ext4 rw 0 0
server:/export /home nfs4 rw 0 0
/dev/sdb1 /home/local btrfs rw 0 0
//school/staff /mnt/staff\040room cifs rw 0 0
me@box: /mnt/box fuse.sshfs rw 0 0"""
MACOS = """/dev/disk3s1s1 on / (apfs, sealed, local, read-only, journaled)
//ann@school/Staff%20Room on /Volumes/Staff Room (smbfs, nodev, nosuid, mounted by ann)"""


@pytest.mark.parametrize(
    ("mounts", "folder", "is_network"),
    [
        (LINUX, "/home/ann/gm", True),
        (LINUX, "/home/local/gm", False),
        (LINUX, "/homely", False),
        (LINUX, "/mnt/staff room/gm", True),
        (LINUX, "/mnt/box", True),
        (MACOS, "/Volumes/Staff Room/gm", True),
        (MACOS, "/Users/ann", False),
    ],
)
def test_a_network_mount_is_recognised(mounts, folder, is_network):
    assert is_network_mount(PurePosixPath(folder), mounts) == is_network


@on_posix
def test_a_link_to_a_share_gets_the_rollback_journal(tmp_path, monkeypatch):
    (share := tmp_path / "share").mkdir()
    (tmp_path / "link").symlink_to(share)
    monkeypatch.setattr(location, "_mounts", lambda: f"server:/x {share.resolve()} nfs rw 0 0")
    with Library(tmp_path / "link") as library:
        assert "network share" in library.database.location.advice
        assert [file.name for file in share.iterdir()] == ["library.sqlite"]


@pytest.mark.parametrize(
    ("folder", "marker", "client"),
    [
        ("OneDrive - Hill School/gm", "", "OneDrive"),
        ("Dropbox (Personal)/gm", "", "Dropbox"),
        ("My Drive/gm", "", "Google Drive"),
        ("Library/Mobile Documents/com~apple~CloudDocs/gm", "", "iCloud"),
        ("Library/CloudStorage/ProtonDrive-ann/gm", "", "ProtonDrive"),
        ("school/gm", "school/.sync_4f2a.db", "Nextcloud"),
        ("school/gm", ".dropbox", ""),
        ("dropboxes/gm", "", ""),
    ],
)
def test_a_synced_folder_is_recognised(tmp_path, folder, marker, client):
    (tmp_path / folder).mkdir(parents=True)
    (tmp_path / marker).touch()
    found = locate(tmp_path / folder)
    assert (found.synced_by, found.journal_mode) == (client, "DELETE" if client else "WAL")


@pytest.mark.parametrize(
    ("name", "uri"),
    [
        (r"\\school\staff\GM #1\l.sqlite", "file:////school/staff/GM%20%231/l.sqlite"),
        (r"\\?\UNC\school\staff\l.sqlite", "file:////school/staff/l.sqlite"),
        (r"C:\Users\l.sqlite", "file:///C:/Users/l.sqlite"),
        (r"\\?\C:\Users\l.sqlite", "file:///C:/Users/l.sqlite"),
    ],
)
def test_a_windows_path_gives_a_uri_without_a_host(name, uri):
    assert library_file.file_uri(PureWindowsPath(name)) == uri
    assert is_unc(PureWindowsPath(name)) == ("school" in name)
