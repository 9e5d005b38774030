"""Getting text from a file, and putting it in one whole or not at all."""

import codecs
import errno
import os
import secrets
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from gm_studio.content.language import tr
from gm_studio.content.problems import InputError
from gm_studio.formats.archive import is_zip
from gm_studio.formats.code_pages import from_code_page

MAX_BYTES = 64 * 2**20
MAX_ZIP_BYTES = 256 * 2**20  # a pack may hold many photos

# UTF-32's mark begins with UTF-16's, so it is tried first.
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def size_limit(start: bytes) -> int:
    return MAX_ZIP_BYTES if is_zip(start) else MAX_BYTES


def cause_of(error: OSError, platform: str = sys.platform) -> str:
    """Windows says only "Access is denied" of a file that another program holds."""
    file = Path(error.filename2 or error.filename or "")
    with suppress(OSError):
        if platform == "win32" and isinstance(error, PermissionError) and file.is_file():
            if error.filename2 and not os.access(file, os.W_OK):
                return tr("it is read-only")
            return tr("it seems to be open in another program. Close it there, and try again.")
    # The system's own words are English on most computers.
    common: dict[int | None, str] = {
        errno.ENOENT: tr("No such file or directory"),
        errno.EACCES: tr("Permission denied"),
        errno.EISDIR: tr("Is a directory"),
        errno.ENOSPC: tr("No space left on device"),
        errno.EROFS: tr("Read-only file system"),
    }
    return common.get(error.errno) or error.strerror or str(error)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            limit = size_limit(file.peek(4))
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(
            tr("{path}: cannot be read: {cause}", path=path, cause=cause_of(error))
        ) from None
    if len(data) > limit:
        raise InputError(
            tr("{path}: is larger than the limit of {limit} MB", path=path, limit=limit // 2**20)
        )
    return data


def read_text(path: Path) -> str:
    return text_of(read_bytes(path), path)


def marked_encoding(data: bytes) -> str:
    return next((name for mark, name in BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8")


def text_of(data: bytes, path: Path) -> str:
    encoding = marked_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding == "utf-8" and (text := from_code_page(data)) is not None:
            return text
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            tr("{path}:{line}: this is not UTF-8 text; save it as UTF-8", path=path, line=line)
        ) from None


def write_whole(path: Path, data: bytes) -> None:
    target = Path(os.path.realpath(path))  # a link must go on pointing at the file
    draft = target.parent / f".gm-studio-{secrets.token_hex(6)}.part"
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device cannot be swapped for a file
            return
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # Windows' only mode is "read-only", and it would not let such a draft be removed.
        if path.exists() and sys.platform != "win32":
            shutil.copymode(path, draft)
        draft.replace(target)
    except OSError as error:
        raise InputError(
            tr("{path}: cannot be written: {cause}", path=path, cause=cause_of(error))
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()
