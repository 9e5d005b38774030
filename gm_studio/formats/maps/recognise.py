"""Tells a map's format by its content, and has it read."""

import re
import zlib
from collections.abc import Iterable

from gm_studio.content.language import tr
from gm_studio.content.problems import InputError, Unreadable
from gm_studio.content.progress import Progress, unwatched
from gm_studio.formats.archive import Archive, ArchiveError, is_zip, names_in
from gm_studio.formats.detect_format import own_kind
from gm_studio.formats.files import MAX_BYTES, marked_encoding, size_limit
from gm_studio.formats.maps.reading import MapReading, Settings

_GUESSED = Settings()
_GLANCE = 2**16
_PICTURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")
_GEO = re.compile(
    r'''(?<!\\)"type"\s*:\s*"(?:Feature(?:Collection)?|Topology|GeometryCollection|(?:Multi)?Polygon)"'''
    r"""|(?<!\\)"(?:coordinates|arcs)"\s*:\s*\[\s*\[\s*\["""
)
# The root element, after any declaration, comments and DOCTYPE.
_ROOT = re.compile(
    r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*+(?:\[.*?\]\s*)?>)*+<(?:\w+:)?(\w+)[\s>/]", re.S
)
_GZIP = b"\x1f\x8b"
_SHAPES = b"\0\0\x27\x0a\0\0\0\0"
# A document or a package of questions may have a map attached, and is still no map.
_OF_A_PACKAGE = re.compile(r"\[Content_Types]\.xml|(?:imsmanifest|content)\.xml|h5p\.json")


def looks_like_map(data: bytes) -> bool:
    return bool(_kind_of(data))


def read_regions(
    data: bytes, name: str, settings: Settings = _GUESSED, progress: Progress = unwatched
) -> MapReading:
    try:
        return _read(data, settings, progress)
    except (Unreadable, ArchiveError) as error:
        raise InputError(f"{name}: {error}") from None


def _kind_of(data: bytes) -> str:
    if data.startswith(_PICTURES):
        return "picture"
    if is_zip(data):
        return _kind_of_zip(names_in(data))
    if data.startswith(_GZIP):
        try:
            head = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(data[:_GLANCE], _GLANCE)
        except zlib.error:
            return ""
        return "svg" if _kind_of_text(head) == "svg" else ""
    return "lone shapes" if data.startswith(_SHAPES) else _kind_of_text(data)


def _kind_of_zip(names: list[str]) -> str:
    if any(map(_OF_A_PACKAGE.fullmatch, names)):
        return ""
    if _ending_in(".shp", names):
        return "shapefiles"
    return "kmz" if _ending_in(".kml", names) else ""


def _ending_in(suffix: str, names: Iterable[str]) -> list[str]:
    """Less the shadows that a Mac zips beside each file."""
    return [name for name in names if name.lower().endswith(suffix) and "/._" not in f"/{name}"]


def _kind_of_text(data: bytes) -> str:
    start = data[:_GLANCE].decode(marked_encoding(data), "replace").lstrip()
    if start.startswith(("{", "[")):
        return "geo" if _GEO.search(start) and not own_kind(start) else ""
    root = found[1] if (found := _ROOT.match(start)) else ""
    if root in ("Document", "Folder") and "<Placemark" in start:
        return "kml"
    return root if root in ("svg", "kml") else ""


def _read(data: bytes, settings: Settings, progress: Progress) -> MapReading:
    if len(data) > (limit := size_limit(data)):
        raise Unreadable(tr("is larger than the limit of {limit} MB", limit=limit // 2**20))
    match _kind_of(data):
        case "geo":
            from gm_studio.formats.maps.geo import read_geo

            return read_geo(data, settings, progress)
        case "svg":
            from gm_studio.formats.maps.svg import read_svg

            return read_svg(data, settings, progress)
        case "picture":
            from gm_studio.formats.maps.picture import read_picture

            return read_picture(data, progress)
        case "kml" | "kmz":
            from gm_studio.formats.maps.geo.kml import read_kml

            return read_kml(_kml_files(data), settings, progress)
        case "shapefiles":
            from gm_studio.formats.maps.geo.shapefiles import read_shapefiles

            archive = Archive(data)
            return read_shapefiles(archive, _ending_in(".shp", archive.names), settings, progress)
        case "lone shapes":
            raise Unreadable(
                tr(
                    "this is only one part of a shapefile; zip the .shp together with the "
                    ".dbf, .shx, .prj and .cpg beside it, and open the zip"
                )
            )
    if is_zip(data):
        Archive(data)  # which says why, if it cannot be listed
        raise Unreadable(tr("this zip holds no shapefile (.shp) and no KML"))
    raise Unreadable(
        tr("this is not a map in GeoJSON, TopoJSON, KML, KMZ, SVG, PNG or JPEG, nor a shapefile")
    )


def _kml_files(data: bytes) -> list[bytes]:
    if not is_zip(data):
        return [data]
    archive, files, size = Archive(data), [], 0
    for name in _ending_in(".kml", archive.names):
        files.append(archive.read(name, MAX_BYTES))
        if (size := size + len(files[-1])) > MAX_BYTES:
            raise Unreadable(
                tr("its KML unpacks to more than the limit of {limit} MB", limit=MAX_BYTES // 2**20)
            )
    return files
