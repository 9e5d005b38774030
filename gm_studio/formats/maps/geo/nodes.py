"""The JSON of GeoJSON and TopoJSON, parsed a piece at a time.

Coordinates stay as text until their turn comes. So a large file never holds up the other
threads for long, and one damaged shape does not spoil the rest.
"""

import re
from typing import Any

import msgspec
import numpy as np
from msgspec import Raw, Struct

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.formats.code_pages import from_code_page
from gm_studio.formats.files import marked_encoding
from gm_studio.formats.maps.reading import MAX_POINTS
from gm_studio.geometry.globe import Points

MAX_NESTING = 20
NULL = Raw(b"null")

# Python writes these, though JSON has no such words.
_NOT_A_NUMBER = re.compile(rb"(?<=[:,\[\s])(?:NaN|-?Infinity)(?=\s*[,}\]])")
_BYTE = re.compile(r"\(byte (\d+)\)")


class Transform(Struct):
    scale: tuple[float, float]
    translate: tuple[float, float]


class Node(Struct):
    """Any object of either format: a collection, a feature, a geometry or a topology.

    A member that only one format or kind has may mean anything in another, so it is left as text.
    """

    type: str | None = None
    id: Any = None
    properties: Raw = NULL
    features: list[Raw] | None = None
    geometry: Raw = NULL
    geometries: list[Raw] | None = None
    coordinates: Raw = NULL
    objects: Raw = NULL
    arcs: Raw = NULL
    transform: Raw = NULL
    crs: Any = None
    name: Any = None
    title: Any = None
    copyright: Any = None

    @property
    def layers(self) -> dict[str, Raw] | None:
        """None unless this is a topology."""
        if self.features is not None or not bytes(self.objects).startswith(b"{"):
            return None
        return msgspec.json.decode(self.objects, type=dict[str, Raw])


node_of = msgspec.json.Decoder(Node).decode
items_of = msgspec.json.Decoder(list[Raw]).decode
_numbers_of = msgspec.json.Decoder(list[float], strict=False).decode
_rows_of = msgspec.json.Decoder(list[list[float | None]], strict=False).decode


def root_of(data: bytes) -> Node:
    if data.count(b"[") > MAX_POINTS * 1.1:  # rings open with a bracket too
        raise Unreadable(tr("it has more than the limit of {limit:,} points", limit=MAX_POINTS))
    data = _as_utf8(data).strip()
    if b"NaN" in data or b"Infinity" in data:
        data = _without_odd_numbers(data)
    try:
        return _root_of(data)
    except msgspec.ValidationError as error:
        raise Unreadable(
            tr("this is not laid out as GeoJSON or TopoJSON: {error}", error=error)
        ) from None
    except msgspec.DecodeError as error:
        if not (at := _BYTE.search(str(error))):
            raise Unreadable(tr("the file ends too early; it may be only partly copied")) from None
        line = data.count(b"\n", 0, int(at[1])) + 1
        column = int(at[1]) - data.rfind(b"\n", 0, int(at[1]))
        raise Unreadable(
            tr("the JSON is damaged at line {line}, column {column}", line=line, column=column)
        ) from None


def _root_of(data: bytes) -> Node:
    if data.startswith(b"["):
        return Node(features=items_of(data))
    try:
        return node_of(data)
    except msgspec.DecodeError as error:
        if "trailing characters" not in str(error):
            raise
        return Node(features=msgspec.json.Decoder(Raw).decode_lines(data))  # a feature a line


def _without_odd_numbers(data: bytes) -> bytes:
    try:
        msgspec.json.decode(data, type=Raw)
    except msgspec.DecodeError:
        return _NOT_A_NUMBER.sub(b"null", data)
    return data


def _as_utf8(data: bytes) -> bytes:
    if data.isascii():
        return data
    encoding = marked_encoding(data)
    try:
        return data.decode(encoding).encode()
    except UnicodeDecodeError:
        if encoding != "utf-8":
            return data.decode(encoding, "replace").encode()
        return (from_code_page(data) or data.decode("latin-1")).encode()


def points_of(raw: Raw) -> Points:
    """Less any heights. Raises ValueError if this is not a list of points."""
    text = bytes(raw)
    count = text.count(b"[") - 1
    # Plain pairs are nearly all there is, and much quicker to read as one list.
    if count > 0 and text.count(b",") == 2 * count - 1:
        return np.array(_numbers_of(b"[%b]" % text.translate(None, b"[]"))).reshape(count, 2)
    rows = _rows_of(text)
    return np.array([row[:2] for row in rows], dtype=np.float64).reshape(len(rows), 2)


def too_deep() -> str:
    return tr("it is nested more deeply than the limit of {limit} levels", limit=MAX_NESTING)
