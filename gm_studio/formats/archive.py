"""A zip file, checked against the limits and read in memory. Nothing is extracted to disk."""

import copy
import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping

from gm_studio.content.language import tr

MAX_MEMBERS = 20_000
MAX_UNPACKED = 512 * 2**20
_CHUNK = 2**20
_ENCRYPTED = 0x41
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)


class ArchiveError(Exception):
    pass


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def names_in(data: bytes) -> list[str]:
    """A glance that unpacks nothing. Empty for a zip that is damaged or past counting."""
    if data.count(b"PK\x01\x02") > 2 * MAX_MEMBERS:
        return []
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return [name.replace("\\", "/") for name in archive.namelist()]
    except _DAMAGE:
        return []


def zip_bytes(members: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members.items():
            # No date and no trace of this system, so that the same content gives the same bytes.
            member = zipfile.ZipInfo(name)
            member.create_system = 3
            member.external_attr = 0o100644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


class Archive:
    """Once this is made, the same bytes are safe to hand to a library that unpacks them itself."""

    def __init__(self, data: bytes) -> None:
        too_many = ArchiveError(
            tr("it holds more than the limit of {limit:,} files", limit=MAX_MEMBERS)
        )
        # Listing millions of members would itself take long. A zip within it doubles the marks.
        if data.count(b"PK\x01\x02") > 2 * MAX_MEMBERS:
            raise too_many
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise ArchiveError(tr("it is damaged, or was not copied to its end")) from None
        members = self._zip.infolist()
        if len(members) > MAX_MEMBERS:
            raise too_many
        if sum(member.file_size for member in members) > MAX_UNPACKED:
            raise ArchiveError(
                tr("it unpacks to more than the limit of {limit} MB", limit=MAX_UNPACKED // 2**20)
            )
        for member in members:
            for _ in self._chunks(member):
                pass
        # Some Windows programs write backslashes.
        named = ((member.filename.replace("\\", "/"), member) for member in members)
        self._members = {name: member for name, member in named if not name.endswith("/")}
        self.names = self._members.keys()

    def read(self, name: str, limit: int = MAX_UNPACKED) -> bytes:
        if name not in self._members:
            raise ArchiveError(tr("it holds no “{name}”", name=name))
        if self._members[name].file_size > limit:
            raise ArchiveError(
                tr(
                    "“{name}” is larger than the limit of {limit} MB",
                    name=name,
                    limit=limit // 2**20,
                )
            )
        return b"".join(self._chunks(self._members[name]))

    def _chunks(self, member: zipfile.ZipInfo) -> Iterator[bytes]:
        if member.flag_bits & _ENCRYPTED:
            raise ArchiveError(tr("it is protected by a password; save it without one"))
        # The other methods cannot be unpacked a piece at a time.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ArchiveError(
                tr("it is packed in an unusual way; zip it again as an ordinary zip")
            )
        damaged = ArchiveError(
            tr("it is damaged: “{filename}” cannot be unpacked", filename=member.filename)
        )
        # zipfile stops at the stated size, which would hide a member that is longer than it says.
        longer = copy.copy(member)
        longer.file_size += 1
        size = 0
        try:
            with self._zip.open(longer) as file:
                while chunk := file.read(_CHUNK):
                    size += len(chunk)
                    yield chunk
        except _DAMAGE:
            raise damaged from None
        if size != member.file_size:
            raise damaged
