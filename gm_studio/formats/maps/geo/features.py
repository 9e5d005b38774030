"""The areas of a layer, as the file has them: rings of points, and what is said about them."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import msgspec
import numpy as np
from msgspec import Raw

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, tracked
from gm_studio.formats.maps.geo.nodes import (
    MAX_NESTING,
    NULL,
    Node,
    Transform,
    items_of,
    node_of,
    points_of,
    too_deep,
)
from gm_studio.formats.maps.reading import MAX_POINTS, MAX_REGIONS
from gm_studio.geometry.globe import Points

_AREAS = ("polygon", "multipolygon")
_FARTHEST = 1e12
_UNKNOWN = (-99, "-99")  # as Natural Earth writes it
_MOST_FIELDS = 300
_LONGEST_VALUE = 200


class Feature(NamedTuple):
    number: int  # in the file, from 1
    fields: dict[str, str]
    polygons: list[list[Points]]  # each an outer ring and its holes, all closed
    fault: str = ""

    @classmethod
    def of(cls, number: int, fields: dict[str, str], polygons: list[list[Points]]) -> "Feature":
        """Less the rings that are too short to enclose anything."""
        whole = (rings for rings in polygons if rings and len(rings[0]) >= 4)
        sound = [[ring for ring in rings if len(ring) >= 4] for rings in whole]
        is_hollow = polygons and not sound
        return cls(number, fields, sound, tr("it has too few points") if is_hollow else "")

    @classmethod
    def damaged(cls, number: int, fields: dict[str, str]) -> "Feature":
        return cls(number, fields, [], tr("its coordinates are damaged"))

    @property
    def is_area(self) -> bool:
        return bool(self.polygons or self.fault)


class Tally:
    """Refuses a layer as soon as it passes a limit."""

    def __init__(self, members: int = 0) -> None:
        self._points = self._areas = 0
        _check_members(members)

    def add_points(self, points: int) -> None:
        self._points += points
        if self._points > MAX_POINTS:
            raise Unreadable(tr("it has more than the limit of {limit:,} points", limit=MAX_POINTS))

    def counted(self, feature: Feature) -> Feature:
        self._areas += feature.is_area
        _check_members(self._areas, MAX_REGIONS)
        return feature


def _check_members(count: int, most: int = MAX_REGIONS * 10) -> None:
    """Most of a layer's members may be towns and roads, which do not count."""
    if count > most:
        raise Unreadable(tr("it has more than the limit of {limit:,} shapes", limit=MAX_REGIONS))


def closed(ring: Points) -> Points:
    """Raises ValueError if a point is no place."""
    if not (np.abs(ring) < _FARTHEST).all():
        raise ValueError
    return ring if (ring[:1] == ring[-1:]).all() else np.vstack([ring, ring[:1]])


def members_of(layer: Node) -> list[Raw]:
    members = layer.features or layer.geometries or [Raw(msgspec.json.encode(layer))]
    _check_members(len(members))
    return members


def areas_in(raw: Raw, depth: int = 0) -> Iterator[Node]:
    """The polygons and multipolygons, however they are wrapped."""
    if depth > MAX_NESTING:
        raise Unreadable(too_deep())
    if raw == NULL:
        return
    node = node_of(raw)
    if (node.type or "").lower() in _AREAS:
        yield node
    for inner in node.geometry, *(node.geometries or ()):
        yield from areas_in(inner, depth + 1)


class FeatureReader:
    """Reads GeoJSON, or TopoJSON if the root has arcs."""

    def __init__(self, root: Node, progress: Progress) -> None:
        self._arcs = None if root.layers is None else _arcs(root, progress)
        self._tally = Tally()

    def features(self, layer: Node, progress: Progress) -> list[Feature]:
        members = tracked(list(_flattened(layer, 0)), progress, 20)
        return [self._tally.counted(self._feature(*member)) for member in enumerate(members, 1)]

    def _feature(self, number: int, raw: Raw) -> Feature:
        fields: dict[str, str] = {}
        try:
            fields = _fields(node_of(raw))
            polygons = [rings for area in areas_in(raw) for rings in self._polygons(area) or [[]]]
        except (ValueError, IndexError, msgspec.DecodeError):
            return Feature.damaged(number, fields)
        return Feature.of(number, fields, polygons)

    def _polygons(self, area: Node) -> list[list[Points]]:
        raw = area.coordinates if self._arcs is None else area.arcs
        polygons = items_of(raw) if len(area.type or "") > len("polygon") else [raw]
        return [[self._ring(ring) for ring in items_of(polygon)] for polygon in polygons]

    def _ring(self, raw: Raw) -> Points:
        if self._arcs is None:
            ring = points_of(raw)
            self._tally.add_points(len(ring))
        else:
            indices = msgspec.json.decode(raw, type=list[int])
            arcs = [self._arcs[at] if at >= 0 else self._arcs[~at][::-1] for at in indices]
            # A small file may name one long arc over and over.
            self._tally.add_points(sum(map(len, arcs)))
            ring = np.vstack([*arcs[:1], *(arc[1:] for arc in arcs[1:]), np.empty((0, 2))])
        return closed(ring)


def _flattened(layer: Node, depth: int) -> Iterator[Raw]:
    """Some programs put collections in a collection."""
    if depth > MAX_NESTING:
        raise Unreadable(too_deep())
    for raw in members_of(layer):
        try:
            inner = node_of(raw) if b'"features"' in bytes(raw) else None
        except msgspec.DecodeError:
            inner = None
        yield from _flattened(inner, depth + 1) if inner and inner.features else [raw]


def _arcs(root: Node, progress: Progress) -> list[Points]:
    try:
        raws = items_of(root.arcs)
    except msgspec.DecodeError:
        raise Unreadable(tr("this TopoJSON file has no list of arcs")) from None
    try:
        transform = msgspec.json.decode(root.transform, type=Transform | None)
    except msgspec.DecodeError:
        raise Unreadable(tr("the transform of this TopoJSON file is damaged")) from None
    arcs = []
    for raw in tracked(raws, progress):
        try:
            arc = points_of(raw)
        except (ValueError, msgspec.DecodeError):
            arc = np.full((2, 2), np.nan)  # which spoils only the shapes that use it
        if transform:
            with np.errstate(all="ignore"):
                arc = arc.cumsum(axis=0) * transform.scale + transform.translate
        arcs.append(arc)
    return arcs


def _fields(node: Node) -> dict[str, str]:
    try:
        properties = msgspec.json.decode(node.properties)
    except msgspec.DecodeError:
        properties = None
    fields: dict[str, str] = {}
    for key, value in properties.items() if isinstance(properties, dict) else ():
        if isinstance(value, dict):  # as OpenStreetMap's tags are
            fields |= {f"{key}.{inner}": _text(it) for inner, it in value.items()}
        else:
            fields[key] = _text(value)
    for key, value in ("name", node.name), ("id", node.id):
        fields[key] = fields.get(key) or _text(value)
    return tidied(fields)


def tidied(fields: Mapping[str, object]) -> dict[str, str]:
    """Those that say something, each as a short text."""
    texts = [(key, text) for key, value in fields.items() if key and (text := _text(value))]
    return dict(texts[:_MOST_FIELDS])


def _text(value: Any) -> str:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, str | int | float) or value in _UNKNOWN:
        return ""
    return " ".join(str(value)[:_LONGEST_VALUE].replace("\0", "").split())
