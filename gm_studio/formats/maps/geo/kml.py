"""KML and KMZ, as Google Earth and My Maps save them. No link in them is followed."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from xml.etree.ElementTree import Element

import numpy as np

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, part_of, tracked
from gm_studio.formats.files import marked_encoding
from gm_studio.formats.maps.geo.encoding import codec_named, guessed_codec
from gm_studio.formats.maps.geo.features import Feature, Tally, closed, tidied
from gm_studio.formats.maps.geo.layers import chosen
from gm_studio.formats.maps.geo.plane import plane_of
from gm_studio.formats.maps.geo.regions import with_regions
from gm_studio.formats.maps.reading import MapReading, Settings
from gm_studio.formats.maps.xml_tree import parse_tree, words_in
from gm_studio.geometry.globe import Points

MAX_ELEMENTS = 2_000_000

_DECLARED = re.compile(rb"\s*<\?xml[^>]*?encoding\s*=\s*[\"']([\w-]+)")
_GEOMETRIES = ("Polygon", "MultiGeometry", "GeometryCollection")
_COMMA = re.compile(r"\s*,\s*")
_ROW = re.compile(r"<(?:tr|li|br)\b", re.I)
_TAG = re.compile(r"<[^<>]*>")
_LONGEST_DESCRIPTION = 20_000

Placed = tuple[Element, tuple[str, ...]]  # a placemark, and the names of the folders round it


def read_kml(files: Sequence[bytes], settings: Settings, progress: Progress) -> MapReading:
    """A KMZ may hold several files, which make one map."""
    roots = [_parsed(data, part_of(progress, 0, 0.2)) for data in files]
    placed = [each for root in roots for each in _placemarks(root, ())]
    # Some authors trace their lands with the path tool.
    has_polygons = any(mark.find(".//Polygon") is not None for mark, _ in placed)
    areas = [folders for mark, folders in placed if _outlines(mark, has_polygons)]
    links = [_link_name(link) for root in roots for link in root.iter("NetworkLink")]
    if links and not areas:
        raise Unreadable(
            tr("it only links to a map elsewhere, which is not fetched; export the map itself")
        )
    counts = Counter(name for folders in areas for name in dict.fromkeys(folders) if name)
    folders = [name for name, count in counts.items() if 2 <= count < len(areas)]
    layers = (tr("Whole file"), *folders) if folders else ()
    layer = chosen(settings.layer, layers, "layer")
    if layer in folders:
        placed = [each for each in placed if layer in each[1]]
    tally = Tally(len(placed))
    features = [
        tally.counted(_feature(number, each, has_polygons, tally))
        for number, each in enumerate(tracked(placed, part_of(progress, 0.2, 0.4), 20), 1)
    ]
    skipped = [(name, tr("it is a link, which is not followed")) for name in links]
    reading = MapReading("KML", [], skipped if len(files) == 1 else [], layers, layer)
    plane = plane_of(features, names_a_system=True)
    return with_regions(reading, features, plane, settings, part_of(progress, 0.4, 1))


def _parsed(data: bytes, progress: Progress) -> Element:
    codec = marked_encoding(data)
    try:
        text = data.decode(codec)
    except UnicodeDecodeError:
        declared = _DECLARED.match(data)
        codec = codec_named(declared[1].decode()) if declared else ""
        is_stated = codec and not codec.startswith("utf")
        text = data.decode(codec if is_stated else guessed_codec(data)[0], "replace")
    return parse_tree(text.lstrip(), lambda tag: tag.rpartition(":")[2], MAX_ELEMENTS, progress)


def _placemarks(element: Element, folders: tuple[str, ...]) -> Iterator[Placed]:
    if element.tag in ("Folder", "Document"):
        folders += (words_in(element.find("name")),)
    for child in element:
        # In older files a placemark goes by the name of its schema.
        if child.tag == "Placemark" or any(inner.tag in _GEOMETRIES for inner in child):
            yield child, folders
        else:
            yield from _placemarks(child, folders)


def _link_name(link: Element) -> str:
    return words_in(link.find("name")) or words_in(link.find(".//href"))


def _outlines(mark: Element, has_polygons: bool) -> list[list[str]]:
    """For each polygon, the text of its outer ring and of its holes."""
    if has_polygons:
        return [
            [
                words_in(ring)
                for side in sorted(polygon, key=lambda side: side.tag == "innerBoundaryIs")
                for ring in side.iter("coordinates")
            ]
            for polygon in mark.iter("Polygon")
        ]
    paths = (_COMMA.sub(",", words_in(path)).split() for path in mark.iter("coordinates"))
    return [[" ".join(path)] for path in paths if len(path) > 3 and path[0] == path[-1]]


def _feature(number: int, placed: Placed, has_polygons: bool, tally: Tally) -> Feature:
    fields, outlines = _fields(*placed), _outlines(placed[0], has_polygons)
    with suppress(ValueError):
        polygons = [[_ring(text, tally) for text in rings] for rings in outlines]
        return Feature.of(number, fields, polygons)
    return Feature.damaged(number, fields)


def _ring(text: str, tally: Tally) -> Points:
    points = _COMMA.sub(",", text).split()
    tally.add_points(len(points))
    rows = [point.rstrip(",").split(",") for point in points]
    # More than a height means that points have run together, or have decimal commas.
    if any(len(row) > 3 for row in rows):
        raise ValueError
    return closed(np.array([row[:2] for row in rows], dtype=np.float64).reshape(len(rows), 2))


def _fields(mark: Element, folders: tuple[str, ...]) -> dict[str, str]:
    fields = dict(_described(words_in(mark.find("description"))))
    for data in mark.iter("SimpleData"):
        fields[data.get("name", "")] = words_in(data)
    for data in mark.iter("Data"):
        fields[data.get("name", "")] = words_in(data.find("value"))
    own = {"name": words_in(mark.find("name")), "folder": [*folders[:0:-1], ""][0]}
    return tidied(own | {key: value for key, value in fields.items() if value})


def _described(description: str) -> Iterator[tuple[str, str]]:
    """Exports from a GIS have their fields as a table or a list in the balloon."""
    for row in _ROW.split(description[:_LONGEST_DESCRIPTION])[1:]:
        cells = [html.unescape(cell).strip(" :=") for cell in _TAG.split(f"<{row}")]
        if len(cells := [cell for cell in cells if cell]) == 2 and cells[1] != "<Null>":
            yield cells[0], cells[1]
