"""The library and the settings as one file: a zip, to carry to another computer."""

import io
import json
import shutil
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from gm_studio.content.language import tr
from gm_studio.formats.document import VERSION
from gm_studio.formats.files import cause_of, write_whole
from gm_studio.storage import health, library_file
from gm_studio.storage.backup_names import HEADER_MEMBER, LIBRARY_SUFFIX, SETTINGS_NAME, is_backup
from gm_studio.storage.backups import Summary, backup_at
from gm_studio.storage.errors import DamagedError, NewerError, StorageError, explaining
from gm_studio.storage.library_file import LIBRARY_NAME

_FORMAT = "gm-studio/backup"
_MOST_BYTES = {HEADER_MEMBER: 2**16, SETTINGS_NAME: 2**24, LIBRARY_NAME: 2**33}
_LATEST_TIME = 2**34
# The last is for a password, or a way of packing that Python lacks.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)


class _Header(msgspec.Struct):
    format: str
    version: int
    made: object = None  # checked after the version, since a later one may write it otherwise


def write_backup(
    library: Path,
    settings: Path,
    target: Path,
    opened: AbstractContextManager[sqlite3.Connection] | None = None,
) -> Summary:
    is_library = target.suffix.lower().startswith(LIBRARY_SUFFIX)
    if is_library or (health.size_of(target) and target.is_file() and not is_backup(target)):
        raise StorageError(target, tr("that name is another file's; end the name in .gmbackup"))
    made, packed = time.time(), io.BytesIO()
    with explaining(library), TemporaryDirectory() as folder:
        copy = Path(folder, LIBRARY_NAME)
        with opened or closing(library_file.looking(library)) as source:
            contents = health.checked_copy(source, library, copy)
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            header = {"format": _FORMAT, "version": VERSION, "made": made}
            archive.writestr(HEADER_MEMBER, json.dumps(header))
            archive.write(copy, LIBRARY_NAME)
            archive.writestr(SETTINGS_NAME, settings.read_bytes() if settings.exists() else b"")
    write_whole(target, packed.getvalue())
    return Summary(target, made, contents)


def inspect_backup(path: Path) -> Summary:
    with unpacked(path) as (_, summary):
        return summary


@contextmanager
def unpacked(path: Path) -> Iterator[tuple[Path, Summary]]:
    """A passing home with the backup's library, checked whole, and its settings if it has any."""
    try:
        path.stat()
    except OSError as error:
        raise StorageError(path, tr("cannot be read: {why}", why=cause_of(error))) from None
    with explaining(path), TemporaryDirectory() as name:
        folder = Path(name)
        take = _copy_library if path.suffix.lower() == LIBRARY_SUFFIX else _unzip
        yield folder, take(path, folder)


def _copy_library(path: Path, folder: Path) -> Summary:
    health.examine(path)
    with closing(library_file.looking(path)) as source:
        contents = health.checked_copy(source, path, folder / LIBRARY_NAME)
    backup = backup_at(path)
    if backup and backup.settings.exists():
        shutil.copyfile(backup.settings, folder / SETTINGS_NAME)
    return Summary(path, backup.made if backup else path.stat().st_mtime, contents)


def _unzip(path: Path, folder: Path) -> Summary:
    foreign = StorageError(path, tr("this is no backup of GM Studio"))
    if not (path.is_file() and is_backup(path)):
        raise foreign
    try:
        with zipfile.ZipFile(path) as archive:
            if HEADER_MEMBER not in archive.namelist():
                raise foreign
            for member in archive.infolist():
                if member.file_size > _MOST_BYTES.get(member.filename, member.file_size):
                    raise StorageError(path, tr("it unpacks to more than a backup may hold"))
            header = msgspec.json.decode(archive.read(HEADER_MEMBER), type=_Header)
            if header.format != _FORMAT:
                raise foreign
            if header.version > VERSION:
                raise NewerError(path)
            made = min(_LATEST_TIME, max(0.0, msgspec.convert(header.made, float)))
            archive.extractall(folder, (LIBRARY_NAME, SETTINGS_NAME))
    except (*_DAMAGE, msgspec.DecodeError):
        raise DamagedError(path, tr("it may not have been copied to its end")) from None
    with closing(sqlite3.connect(folder / LIBRARY_NAME, isolation_level=None)) as connection:
        return Summary(path, made, health.check_copy(connection, path))
