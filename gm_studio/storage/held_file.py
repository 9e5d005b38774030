"""Tells whether the file at the library's path is still the one that was opened."""

import errno
import os
import secrets
import sqlite3
import threading
from contextlib import ExitStack, suppress
from io import FileIO
from pathlib import Path

from gm_studio.storage.library_file import beside, file_uri

# Offsets from SQLite's file format: in the library's header, and in the log's index, "-shm".
_USER_VERSION, _APPLICATION_ID = 60, 68
_SALT, _BACKFILLED, _BACKFILL_TRIED = 32, 96, 128


def fingerprint(found: os.stat_result) -> tuple[int, int, int]:
    return found.st_ino, found.st_size, found.st_mtime_ns


class HeldFile:
    """Holds the library open, so that it can be read even when it has no name. For any thread.

    Closing a file drops this process's locks on it, so these stay open as long as the library.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        with ExitStack() as opened:
            self._file = opened.enter_context(FileIO(path))
            # Read-only: as the last to close, it cannot write our log into another library.
            self.connection = sqlite3.connect(
                f"{file_uri(path)}?mode=ro", uri=True, check_same_thread=False
            )
            opened.callback(self.connection.close)
            self.connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
            self._index, self._log = None, None
            if self.connection.execute("PRAGMA journal_mode").fetchall() == [("wal",)]:
                self._index = opened.enter_context(FileIO(beside(path, "-shm")))
                self._log = beside(path, "-wal").stat()
            self.connection.execute("PRAGMA busy_timeout=0")
            self._first_checkpoint = self._checkpoint = self._read_checkpoint()
            self.fingerprint = fingerprint(os.fstat(self._file.fileno()))  # when last ours
            self._is_overwritten = False
            self._stamps = {_read(self._file, _USER_VERSION)}
            self._next_stamp = b""
            self.device = os.fstat(self._file.fileno()).st_dev
            self.close = opened.pop_all().close

    def is_displaced(self) -> bool:
        try:
            is_named = os.path.samestat(self._path.stat(), os.fstat(self._file.fileno()))
            has_log = self._log is None or self._is_our_log()
            return not (is_named and has_log) or self.is_overwritten()
        except OSError as error:
            # Any other fault may pass, and SQLite reports it meanwhile.
            return error.errno in (errno.ENOENT, errno.ENOTDIR, errno.ESTALE)

    def is_overwritten(self) -> bool:
        with self._lock:
            before = self._read_checkpoint()
            now = fingerprint(os.fstat(self._file.fileno()))
            if self._index is None:
                marks = (_read(self._file, at) for at in (_USER_VERSION, _APPLICATION_ID))
                is_ours = not self._stamps.isdisjoint(marks)
            elif now == self.fingerprint:
                is_ours = True
            else:
                # With a log, SQLite changes the file only in a checkpoint, which its index shows.
                _, done, tried = after = self._read_checkpoint()
                is_under_way = done != tried and after != self._first_checkpoint
                is_ours = after != self._checkpoint or is_under_way
            self._is_overwritten |= not is_ours
            if not self._is_overwritten:
                self.fingerprint, self._checkpoint = now, before
            return self._is_overwritten

    def version(self) -> int | None:
        """Changes with every commit, whoever makes it. None while it cannot be read."""
        with suppress(sqlite3.Error):
            return int(self.connection.execute("PRAGMA data_version").fetchall()[0][0])
        return None

    def stamp(self, writer: sqlite3.Connection) -> None:
        """Without a log, only a mark in each commit tells our file from one copied over it.

        A second window's mark is kept beside ours, so that it can see that we built on its work.
        """
        if self._index:
            return
        found, new = writer.execute("PRAGMA user_version").fetchall()[0][0], secrets.randbits(31)
        old = found.to_bytes(4, signed=True)
        if old != self._next_stamp:
            writer.execute(f"PRAGMA application_id={found}")
        writer.execute(f"PRAGMA user_version={new}")
        with self._lock:
            self._next_stamp = new.to_bytes(4)
            self._stamps |= {self._next_stamp}

    def note_commit(self) -> None:
        with self._lock:
            self._stamps = {self._next_stamp}

    def has_foreign_log(self) -> bool:
        return beside(self._path, "-wal").exists() and not self._is_our_log()

    def remove_our_log(self) -> None:
        """SQLite would apply it to whatever file has the library's name."""
        if self._is_our_log():
            beside(self._path, "-shm").unlink(missing_ok=True)
            beside(self._path, "-wal").unlink()
            self._log = None  # its number may be given to another file

    def _is_our_log(self) -> bool:
        with suppress(FileNotFoundError, NotADirectoryError):
            found = beside(self._path, "-wal").stat()
            return self._log is not None and os.path.samestat(found, self._log)
        return False

    def _read_checkpoint(self) -> list[bytes]:
        if self._index is None:
            return []
        head = _read(self._index, 0, _BACKFILLED + 4)  # Windows locks the bytes before the last
        return [head[_SALT : _SALT + 8], head[_BACKFILLED:], _read(self._index, _BACKFILL_TRIED)]


def _read(file: FileIO, offset: int, size: int = 4) -> bytes:
    file.seek(offset)
    return file.read(size)
