"""The library's file, opened for reading and without SQLAlchemy.

Only SQLite may open the file: closing it by any other means drops this process's locks on it.
"""

import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

LIBRARY_NAME = "library.sqlite"


def beside(path: Path, ending: str) -> Path:
    """One of the files that SQLite keeps with a library, such as its log, "-wal"."""
    return path.with_name(path.name + ending)


def file_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so a Windows share's server goes into the path."""
    name = (path.absolute() if isinstance(path, Path) else path).as_posix()
    if path.drive:
        name = re.sub(r"^//\?/(UNC(/))?", r"\2\2", name, flags=re.IGNORECASE)
    return "file://" + quote(os.fsencode(name if name.startswith("/") else f"/{name}"), "/:")


def looking(path: Path) -> sqlite3.Connection:
    """Reads only. Where there is no log, it does not even make one."""
    how = "immutable=1&mode=ro" if _would_make_a_log(path) else "mode=ro"
    return sqlite3.connect(f"{file_uri(path)}?{how}", uri=True, check_same_thread=False)


def _would_make_a_log(path: Path) -> bool:
    """Without locks, SQLite refuses just those files that use a log."""
    if beside(path, "-wal").exists():
        return False
    try:
        with closing(sqlite3.connect(f"{file_uri(path)}?mode=ro&nolock=1", uri=True)) as probe:
            probe.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_CANTOPEN
    return False
