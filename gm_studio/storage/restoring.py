"""Putting another library in the place of a home's own, which is always kept."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from gm_studio.content.language import tr
from gm_studio.formats.files import write_whole
from gm_studio.storage import backups, health, library_file
from gm_studio.storage.backup_file import unpacked
from gm_studio.storage.backup_names import SETTINGS_NAME
from gm_studio.storage.backups import Backups, Reason
from gm_studio.storage.errors import DamagedError, ReadOnlyError, StorageError, explaining
from gm_studio.storage.library import Library
from gm_studio.storage.library_file import LIBRARY_NAME

_LOCK_WAIT_SECONDS = 2


class Replaced(NamedTuple):
    """Where the old library went, if there was one."""

    backed_up: Path | None = None
    set_aside: Path | None = None

    def __str__(self) -> str:
        if self.set_aside:
            return tr("The damaged library is set aside in {path}.", path=self.set_aside)
        if self.backed_up:
            return tr("The library that it replaced is among the automatic backups.")
        return ""


def restore(home: Path, path: Path) -> Replaced:
    with unpacked(path) as (folder, _):
        Library(folder).close()  # an older one is brought up to date before anything is replaced
        replaced = _replace(home, folder / LIBRARY_NAME, "before-restore")
        if (settings := folder / SETTINGS_NAME).exists():
            write_whole(home / SETTINGS_NAME, settings.read_bytes())
    return replaced


def start_afresh(home: Path) -> Replaced:
    with explaining(home), TemporaryDirectory() as folder:
        Library(Path(folder)).close()
        replaced = _replace(home, Path(folder, LIBRARY_NAME), "before-fresh-start")
        if not replaced.backed_up:
            Backups(home).keep_last_good()
    return replaced


def stand_in(home: Path, folder: Path) -> Library:
    """A library in another folder: a copy of the home's if that can be read, or else a new one."""
    with suppress(StorageError):
        if not (folder / LIBRARY_NAME).exists():
            restore(folder, home / LIBRARY_NAME)
    return Library(folder)


def _replace(home: Path, new: Path, reason: Reason) -> Replaced:
    path = home / LIBRARY_NAME
    with backups.changing, explaining(path), closing(library_file.looking(new)) as source:
        home.mkdir(parents=True, exist_ok=True)
        if not health.can_write(path):
            raise ReadOnlyError(path)
        with suppress(DamagedError), explaining(path):
            if health.examine(path):
                return _write_over(path, source, reason)
        # Whatever can fail for want of room comes before the old file is moved.
        with TemporaryDirectory(prefix=".draft-", dir=home) as folder:
            draft = Path(folder, LIBRARY_NAME)
            with closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
            aside = _set_aside(path)
            draft.replace(path)
        return Replaced(set_aside=aside)


def _write_over(path: Path, source: sqlite3.Connection, reason: Reason) -> Replaced:
    """In one transaction, so that a kill leaves the old library or the new."""
    with closing(
        sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
    ) as library:
        try:
            # This fails while any program has it open, whose game would go on in the wrong library.
            library.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            cause = tr("the library is open in GM Studio or another program; close that first")
            raise StorageError(path, cause) from None
        kept = Backups(path.parent).make(reason, library)
        source.backup(library)
    return Replaced(backed_up=kept)


def _set_aside(path: Path) -> Path | None:
    # The library goes first: without its log it could pass for whole.
    files = [library_file.beside(path, ending) for ending in ("", "-wal", "-shm", "-journal")]
    files = [file for file in files if file.exists()]
    if not files:
        return None
    (parent := path.with_name("damaged")).mkdir(exist_ok=True)
    folder = Path(mkdtemp(prefix=time.strftime("%Y-%m-%d-%H%M-"), dir=parent))
    with suppress(FileNotFoundError):
        shutil.copy(path.with_name(SETTINGS_NAME), folder)
    for file in files:
        file.rename(folder / file.name)
    return folder
