"""What can be wrong with a library, in words for its owner."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gm_studio.content.language import tr
from gm_studio.content.problems import InputError

_HELD_ON_WINDOWS = (32, 33)  # a sharing or a lock violation, which Python takes for EACCES


class StorageError(InputError):
    """The library could not be read or written. Nothing was changed."""

    def __init__(self, path: Path, cause: str, *advice: str) -> None:
        super().__init__(f"{path}: {cause}", *advice)
        self.cause = cause


class DamagedError(StorageError):
    def __init__(self, path: Path, detail: str, *advice: str) -> None:
        super().__init__(path, tr("the file is damaged ({detail})", detail=detail), *advice)
        self.detail = detail


class NewerError(StorageError):
    def __init__(self, path: Path) -> None:
        cause = tr("this file is from a newer version of GM Studio")
        super().__init__(path, cause, tr("It has not been changed. Update GM Studio to open it."))


class ReadOnlyError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, tr("the library or its folder is read-only"))


class DisplacedError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, tr("the library's file is gone or replaced, and not yet put back"))


class LockedError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, tr("another program has locked the library"))


def explained(path: Path, error: BaseException) -> StorageError:
    """For an error of SQLite or of the system."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    number = getattr(error, "errno", 0)
    # Python's own complaint about garbled text carries no code.
    is_garbled = isinstance(error, UnicodeError) or str(error).startswith("Could not decode")
    if is_garbled:
        return DamagedError(path, tr("some of its text is garbled"))
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return DamagedError(path, tr("parts of it are missing or unreadable"))
    if code == sqlite3.SQLITE_BUSY or getattr(error, "winerror", 0) in _HELD_ON_WINDOWS:
        return LockedError(path)
    if code == sqlite3.SQLITE_READONLY or number in (errno.EACCES, errno.EROFS):
        return ReadOnlyError(path)
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EFBIG):
        return StorageError(path, tr("the disk is full"))
    if code == sqlite3.SQLITE_IOERR:
        return StorageError(path, tr("the disk is full, faulty or unplugged"))
    return StorageError(path, getattr(error, "strerror", "") or str(error))


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, UnicodeError) as error:
        raise explained(path, error) from error
