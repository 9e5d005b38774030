"""The table of a shapefile, which says what each shape is called."""

import struct
from io import BytesIO
from itertools import islice

import shapefile

from gm_studio.formats.maps.geo.encoding import codec_named, guessed_codec
from gm_studio.formats.maps.geo.features import tidied

DAMAGE = (shapefile.ShapefileException, struct.error, ValueError, LookupError, OverflowError)

# By the header's language byte. Western values are left out: programs write them for any text.
_PAGES = {
    0x13: "cp932",
    0x26: "cp866",
    0x4D: "cp936",
    0x4E: "cp949",
    0x4F: "cp950",
    0x64: "cp852",
    0x65: "cp866",
    0x7C: "cp874",
    0x7D: "cp1255",
    0x7E: "cp1256",
    0xC8: "cp1250",
    0xC9: "cp1251",
    0xCA: "cp1254",
    0xCB: "cp1253",
    0xCC: "cp1257",
}
_BYTES = "latin-1"  # keeps every byte, until the encoding is known

Row = dict[str, str]


def rows_of(dbf: bytes, cpg: bytes, most: int) -> tuple[list[Row | None], str]:
    """None for a deleted row. Also gives the encoding, if that is a doubtful guess."""
    with BytesIO(dbf) as file:
        records = shapefile.Reader(dbf=file, encoding=_BYTES).iterRecords(deleted_as_None=True)
        rows = [None if it is None else it.as_dict(True) for it in islice(records, most)]
    texts = (it for row in rows if row for pair in row.items() for it in pair)
    foreign = {it: None for it in texts if isinstance(it, str) and not it.isascii()}
    codec, is_doubtful = guessed_codec("\n".join(foreign).replace("\0", "").encode(_BYTES))
    stated = codec_named(cpg.decode("utf-8-sig", "replace"))
    if not stated and codec != "utf-8":
        stated = _PAGES.get(dbf[29], "")
    # Programs that write UTF-8 into every .cpg do not always convert the table.
    if stated and "é".encode(stated, "replace") != "é".encode():
        codec, is_doubtful = stated, False

    def decoded(text: str) -> str:
        # A column's width may have cut the last letter in two.
        return text.encode(_BYTES).decode(codec, "replace").rstrip("\ufffd")

    def plain(row: dict[str, object]) -> Row:
        return tidied({decoded(k): decoded(v) if isinstance(v, str) else v for k, v in row.items()})

    return [None if row is None else plain(dict(row)) for row in rows], codec if is_doubtful else ""
