"""The automatic backups: checked copies of the library, in a folder beside it."""

import re
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from gm_studio.content.dates import moment_of
from gm_studio.content.language import tr
from gm_studio.storage import health, library_file
from gm_studio.storage.backup_names import SETTINGS_NAME
from gm_studio.storage.errors import StorageError, explaining
from gm_studio.storage.forgetting import Erasure
from gm_studio.storage.health import Contents
from gm_studio.storage.library_file import LIBRARY_NAME

GAP_SECONDS = 3600
KEPT_OF_EACH_REASON, KEPT_DAYS, KEPT_MONTHS = 3, 5, 4

Reason = Literal["regular", "before-update", "before-restore", "before-fresh-start"]

_STAMP = "%Y-%m-%d-%H%M%S-%f"
_NAME = re.compile(r"([0-9-]{24})-([a-z-]+)\.sqlite")
_DRAFT = ".draft-"

# Held while backups change, so that one in the making cannot keep a game that is being deleted.
changing = threading.RLock()


class Backup(NamedTuple):
    made: float
    reason: str
    path: Path

    @property
    def settings(self) -> Path:
        return self.path.with_suffix(".ini")


class Summary(NamedTuple):
    """What a restore of a file would bring back."""

    path: Path
    made: float
    contents: Contents

    def __str__(self) -> str:
        when = moment_of(datetime.fromtimestamp(self.made))
        return tr("{when}, with {contents}", when=when, contents=self.contents)


def backup_at(path: Path) -> Backup | None:
    """None if its name is not one that we give."""
    if found := _NAME.fullmatch(path.name):
        with suppress(ValueError):
            made = datetime.strptime(found[1], _STAMP).replace(tzinfo=UTC)
            return Backup(made.timestamp(), found[2], path)
    return None


class Backups:
    def __init__(self, home: Path, now: Callable[[], float] = time.time) -> None:
        self.folder = home / "backups"
        self._home, self._library, self._now = home, home / LIBRARY_NAME, now
        # An open library puts its own here, as it knows whether the file is still its own.
        self.source: Callable[[], AbstractContextManager[sqlite3.Connection]]
        self.source = lambda: closing(library_file.looking(self._library))

    def all(self) -> list[Backup]:
        """Newest first."""
        return sorted(filter(None, map(backup_at, self.folder.glob("*.sqlite"))), reverse=True)

    def summaries(self) -> list[Summary]:
        """Of those that this version can open. Only a restore checks every page."""
        found = []
        for made, _, path in self.all():
            with suppress(StorageError), explaining(path):
                if health.examine(path):
                    with closing(library_file.looking(path)) as connection:
                        found.append(Summary(path, made, health.contents_of(connection)))
        return found

    def last_good(self) -> Summary | None:
        """Each is checked again: what damaged the library may have damaged them too."""
        for summary in self.summaries():
            path = summary.path
            with (
                suppress(StorageError),
                explaining(path),
                closing(library_file.looking(path)) as source,
            ):
                health.check_pages(source, path)  # in place, as the disk may be full
                return summary
        return None

    def is_due(self, gap: float = GAP_SECONDS) -> bool:
        now = self._now()
        # One from the future was made while the clock was wrong.
        last = next((backup.made for backup in self.all() if backup.made <= now), 0.0)
        files = self._library, library_file.beside(self._library, "-wal")
        with explaining(self._library):
            has_changed = any(health.size_of(f) and f.stat().st_mtime > last for f in files)
        return has_changed and now - last >= gap

    def make(self, reason: Reason, source: sqlite3.Connection | None = None) -> Path:
        """Older ones are dropped only when this one has passed its check."""
        backup = self._named(self._now(), reason)
        with changing, explaining(self._library), self._draft() as draft:
            if source:
                health.checked_copy(source, self._library, draft)
            else:
                with self.source() as own:
                    health.checked_copy(own, self._library, draft)
            draft.replace(backup.path)
            with suppress(FileNotFoundError):
                shutil.copyfile(self._home / SETTINGS_NAME, backup.settings)
            self._rotate(backup)
        return backup.path

    def keep_last_good(self) -> None:
        """Takes it out of the regular round, in which a fresh library would soon replace it."""
        if (good := self.last_good()) and (old := backup_at(good.path)):
            kept = self._named(old.made, "before-fresh-start")
            old.path.replace(kept.path)
            with suppress(FileNotFoundError):
                old.settings.replace(kept.settings)

    def erase(self, erasure: Erasure) -> list[StorageError]:
        """From every backup. Returns what failed."""
        failures = []
        with changing:
            self._sweep()
            for _, _, path in self.all():
                try:
                    with explaining(path):
                        self._erase(path, erasure)
                except StorageError as error:
                    failures.append(error)
        return failures

    def _erase(self, path: Path, erasure: Erasure) -> None:
        health.examine(path)
        with closing(library_file.looking(path)) as connection:
            if not (statements := list(erasure(connection.execute))):
                return
        with self._draft() as draft:  # so that a kill cannot spoil the backup
            shutil.copyfile(path, draft)
            with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
                copy.execute("PRAGMA foreign_keys=ON")
                for statement in statements:
                    copy.execute(*statement)
                copy.execute("VACUUM")
            draft.replace(path)

    def _named(self, made: float, reason: Reason) -> Backup:
        stamp = datetime.fromtimestamp(made, UTC).strftime(_STAMP)
        return Backup(made, reason, self.folder / f"{stamp}-{reason}.sqlite")

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        self.folder.mkdir(exist_ok=True)
        self._sweep()
        with TemporaryDirectory(prefix=_DRAFT, dir=self.folder) as folder:
            yield Path(folder, LIBRARY_NAME)

    def _sweep(self) -> None:
        """Removes what a kill has left half made."""
        for folder in self.folder.glob(f"{_DRAFT}*"):
            shutil.rmtree(folder, ignore_errors=True)

    def _rotate(self, new: Backup) -> None:
        others = [b for b in self.all() if b.reason == new.reason and b.path != new.path]
        kept = set(others[: KEPT_OF_EACH_REASON - 1])
        if new.reason == "regular":
            for period, count in ("%Y-%m-%d", KEPT_DAYS), ("%Y-%m", KEPT_MONTHS):
                last_of: dict[str, Backup] = {}
                for backup in new, *others:
                    last_of.setdefault(time.strftime(period, time.localtime(backup.made)), backup)
                kept.update(list(last_of.values())[:count])
        for backup in set(others) - kept:
            backup.path.unlink(missing_ok=True)
            backup.settings.unlink(missing_ok=True)
