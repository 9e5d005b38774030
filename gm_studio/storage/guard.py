"""Puts the open library back when its file is deleted, swapped or overwritten."""

import logging
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gm_studio.content.language import tr
from gm_studio.storage import health, library_file
from gm_studio.storage.errors import DisplacedError, StorageError, explaining
from gm_studio.storage.held_file import HeldFile, fingerprint
from gm_studio.storage.spare_copy import SpareCopy, Statement, copy_of

LOOK_SECONDS = 1.0
_WAIT_FOR_USERS_SECONDS = 2
# Two windows would otherwise take the place from each other for ever.
_MOST_SWAPS_IN_A_MINUTE = 5

_log = logging.getLogger(__name__)


class Rescue(NamedTuple):
    other: Path | None  # where the file that had taken its place now is

    def __str__(self) -> str:
        if self.other is None:
            return tr(
                "The library's file was deleted or moved while it was open. "
                "It has been written back, and nothing in it is lost."
            )
        return tr(
            "Another program replaced the library's file while it was open. Your library has been "
            "written back, and nothing in it is lost. The other one is kept as {path}; "
            "File › Restore a backup can open it.",
            path=self.other,
        )


class Guard:
    """Looks on a thread of its own. Whatever opens the library by its path does so in `using`."""

    def __init__(self, path: Path, connect: Callable[[], None], disconnect: Callable[[], None]):
        self.rescues: deque[Rescue] = deque()  # for the window to take and tell
        self.trouble = ""  # why it cannot be put back
        self.spare = SpareCopy()
        self._path, self._connect, self._disconnect = path, connect, disconnect
        with explaining(path):
            self._held = HeldFile(path)
        self._is_connected = True
        self._is_displaced = self._is_spare_whole = self._is_commit_in_doubt = False
        self._users = 0
        self._swaps: deque[float] = deque(maxlen=_MOST_SWAPS_IN_A_MINUTE)
        self._version: int | None = None  # at which the spare copy is, with its commits
        self._state = threading.Condition()
        self._committing, self._looking = threading.Lock(), threading.Lock()
        self._wake, self._is_closed = threading.Event(), False

    def start(self) -> None:
        threading.Thread(target=self._keep_looking, name="guard", daemon=True).start()

    @property
    def has_other_users(self) -> bool:
        return self._users > 1

    def is_displaced(self) -> bool:
        with self._state:
            if not (self._is_displaced or self._is_closed) and self._held.is_displaced():
                self._is_displaced = True
                self._wake.set()
            return self._is_displaced

    def check_reading(self) -> None:
        """What was read while the file was overwritten may be the other library's."""
        with self._state, explaining(self._path):
            if not self._is_closed and self._held.is_overwritten():
                raise DisplacedError(self._path)

    @contextmanager
    def using(self, patience: float = 0) -> Iterator[None]:
        with self._state:
            if self.is_displaced():
                self._state.wait_for(lambda: not self._is_displaced or self.trouble, patience)
            if self._is_displaced:
                raise DisplacedError(self._path)
            self._users += 1
        try:
            yield
        finally:
            with self._state:
                self._users -= 1
                self._state.notify_all()

    @contextmanager
    def committing(self, writer: sqlite3.Connection, commit: list[Statement]) -> Iterator[None]:
        with self._committing:
            if self.is_displaced():
                raise DisplacedError(self._path)
            if self._is_closed:
                yield
                return
            with explaining(self._path):
                self._held.stamp(writer)
            is_in_step = self._is_in_step()
            self._is_commit_in_doubt = True  # one that fails may still be in the open file
            yield
            self._is_commit_in_doubt = False
            self._held.note_commit()
            self.spare.commits.append(commit)
            self._version = self._held.version() if is_in_step else None
            self.is_displaced()  # takes note of the checkpoint that a commit may make

    def look(self, *, is_last: bool = False) -> None:
        """The last look gives way to no other program, and leaves the spare copy as it is."""
        with self._looking:
            if self._is_closed:
                return
            try:
                with explaining(self._path):
                    if self.is_displaced():
                        self._rescue(is_last)
                    elif not is_last:
                        self._renew_spare()
            except StorageError as error:
                with self._state:
                    if self._is_displaced and not isinstance(error, DisplacedError):
                        if not self.trouble:
                            _log.error("The library could not be put back: %s", error)
                        self.trouble = error.cause
                        self._state.notify_all()

    def close(self) -> None:
        self.look(is_last=True)
        with self._looking, self._committing, self._state:
            self._is_closed = True
            self._wake.set()
            if self._is_displaced:
                with suppress(OSError):
                    self._let_go()
            else:
                self._held.close()
            self.spare.replace(None, 0)

    def _keep_looking(self) -> None:
        while not self._is_closed:
            self._wake.clear()
            self.look()
            self._wake.wait(LOOK_SECONDS)

    def _is_in_step(self) -> bool:
        return self._version is not None and self._held.version() == self._version

    def _renew_spare(self) -> None:
        """Copies all again only if another program has written."""
        self.spare.catch_up()
        with self._committing:
            if self._is_spare_whole and self._is_in_step():
                return
        self._is_spare_whole, repeated = False, self.spare.repeated
        with self.using(), closing(library_file.looking(self._path)) as source:
            source.execute("PRAGMA busy_timeout=0")
            with self._committing:
                self._version, commits = self._held.version(), len(self.spare.commits)
                source.execute("BEGIN")
                source.execute("SELECT count(*) FROM sqlite_master").fetchall()
            copy = copy_of(source)
            with self.spare.lock:
                # Reading from the spare copy meanwhile may have used up commits that this lacks.
                if self.is_displaced() or self.spare.repeated != repeated:
                    copy.close()
                else:
                    self.spare.replace(copy, commits)
                    self._is_spare_whole = True

    def _rescue(self, is_last: bool) -> None:
        if self._is_connected:
            self._withdraw()
        self._let_go()
        if not self.spare.exists:
            raise StorageError(self._path, tr("it was overwritten just as it was opened"))
        swaps, home = self._swaps, self._path.parent
        if len(swaps) == swaps.maxlen and swaps[-1] - swaps[0] < 60 and not is_last:
            raise StorageError(self._path, tr("another program keeps replacing it"))
        # A folder made in the place of an absent disk would be hidden when that came back.
        above = next((each for each in (home, *home.parents) if each.exists()), None)
        if above is None or (above != home and above.stat().st_dev != self._held.device):
            raise StorageError(self._path, tr("its disk or share is not connected"))
        home.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".draft-", dir=home) as folder:
            draft = Path(folder, self._path.name)
            with self.spare.reading() as source, closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
            other = _keep_other(self._path, self._held.fingerprint)
            for ending in "-wal", "-shm", "-journal":
                library_file.beside(self._path, ending).unlink(missing_ok=True)
            self._held.fingerprint = fingerprint(draft.stat())  # should opening it fail
            draft.replace(self._path)
        if other:
            swaps.append(time.monotonic())
        self.rescues.append(Rescue(other))
        _log.warning("%s", Rescue(other))
        self._connect()
        held = HeldFile(self._path)
        with self._state:
            self._held, self._is_connected, self._version = held, True, None
            self._is_displaced, self.trouble = False, ""
            self._state.notify_all()

    def _withdraw(self) -> None:
        """Takes what can still be read through the open file, other programs' changes too."""
        with suppress(OSError):  # at once where the system allows it, for another start's sake
            self._held.remove_our_log()
        with self._state:
            if not self._state.wait_for(lambda: not self._users, _WAIT_FOR_USERS_SECONDS):
                raise DisplacedError(self._path)
        try:
            with explaining(self._path):
                held = self._held
                is_in_doubt = self._is_commit_in_doubt or held.has_foreign_log()
                if held.is_overwritten() or (is_in_doubt and self.spare.exists):
                    return
                if self.spare.exists:
                    health.check_pages(self._held.connection, self._path)
                copy = copy_of(self._held.connection)
            with self.spare.lock:
                self.spare.replace(copy, len(self.spare.commits))
        except StorageError:
            if not self.spare.exists:
                raise

    def _let_go(self) -> None:
        if self._is_connected:
            self._is_connected = False
            self._disconnect()  # first: while the file is held, these make no checkpoint
            self._held.close()
        self._held.remove_our_log()


def _keep_other(path: Path, ours: tuple[int, int, int]) -> Path | None:
    """Renamed, so that a program that is still writing it ends up with a whole file."""
    if not path.exists() or fingerprint(path.stat()) == ours:
        return None
    stem = time.strftime("other-library-%Y-%m-%d-%H%M")
    names = (path.with_stem(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    kept = next(name for name in names if not name.exists())
    path.rename(kept)
    for ending in "-wal", "-journal":
        with suppress(FileNotFoundError):
            library_file.beside(path, ending).rename(library_file.beside(kept, ending))
    return kept
