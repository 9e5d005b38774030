"""A map: lands, their shapes, and which border which."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import copysign
from typing import Annotated

from msgspec import Meta, Struct

from gm_studio.content.language import tr
from gm_studio.content.pictures import PictureError, picture_name
from gm_studio.content.problems import Problem, repeated
from gm_studio.content.words import as_seen

MAX_LANDS = 5000

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom
Pair = tuple[str, str]
Extent = Annotated[float, Meta(ge=1, le=1e9)]
LandValue = Annotated[int, Meta(ge=0, le=1_000_000)]
Neighbours = Mapping[str, frozenset[str]]


class Land(Struct, frozen=True, omit_defaults=True):
    name: str
    centre: Point
    outline: tuple[str, ...]  # rings of "x,y x,y …", filled even-odd
    short: str = ""
    value: LandValue = 1
    label: Point | None = None  # where the name stands, if not by the circle at `centre`
    castle: bool = False  # suggested for one
    names: dict[str, str] = {}  # by the code of a room's language, where `name` is not right in it
    former_names: tuple[str, ...] = ()  # by which an older session may name its castle

    def __hash__(self) -> int:
        return hash((self.name, self.centre, self.outline))


class Link(Struct, frozen=True):
    """A border across the sea."""

    between: tuple[str, str]
    line: tuple[Point, Point] | None = None


class Inset(Struct, frozen=True):
    """A frame around a far part, which is drawn out of its place."""

    box: Box
    scale: Annotated[float, Meta(ge=1e-9, le=1e9)] = 1  # against the rest of the map

    def holds(self, point: Point) -> bool:
        left, top, right, bottom = self.box
        return left <= point[0] <= right and top <= point[1] <= bottom


class Map(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    size: tuple[Extent, Extent]
    lands: Annotated[tuple[Land, ...], Meta(max_length=MAX_LANDS)]  # a draft may have none
    borders: tuple[tuple[str, str], ...] = ()
    links: tuple[Link, ...] = ()
    background: tuple[str, ...] = ()
    id: str = ""
    title: str = ""
    description: str = ""
    authors: tuple[str, ...] = ()
    licence: str = ""
    source: str = ""
    picture: bytes = b""  # behind the lands, stretched over the whole size
    # For finding the borders again: how far apart neighbours may lie, and the author's corrections.
    gap: Annotated[float, Meta(ge=0, le=1e9)] | None = None
    added: tuple[Pair, ...] = ()
    removed: tuple[Pair, ...] = ()
    tracing: bytes = b""  # in place of `picture`, one that only the editor shows; in no file
    insets: tuple[Inset, ...] = ()

    @property
    def underlay(self) -> bytes:
        return self.picture or self.tracing

    @property
    def names(self) -> list[str]:
        return [land.name for land in self.lands]

    @property
    def all_borders(self) -> tuple[tuple[str, str], ...]:
        return self.borders + tuple(link.between for link in self.links)


def ring_points(ring: str) -> list[Point]:
    numbers = [float(word) for word in ring.replace(",", " ").split()]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def insets_in_use(map_: Map) -> tuple[Inset, ...]:
    """A frame goes when its lands are deleted or moved away."""
    if not map_.insets:
        return ()
    rings = (ring.replace(",", " ") for land in map_.lands for ring in land.outline)
    corners = [(float(x), float(y)) for x, y, _ in (ring.split(None, 2) for ring in rings)]
    return tuple(inset for inset in map_.insets if any(map(inset.holds, corners)))


def inset_at(map_: Map, point: Point) -> Inset | None:
    return next((inset for inset in map_.insets if inset.holds(point)), None)


def link_shift(map_: Map, start: Point, end: Point) -> float:
    """How far to move a link's end, to reach it round the back of a world map. Otherwise 0."""
    (width, height), across = map_.size, end[0] - start[0]
    is_world = 1.7 <= width / height <= 3  # as the usual projections draw it
    return -copysign(width, across) if is_world and width * 0.65 < abs(across) <= width else 0


def link_strokes(map_: Map, line: tuple[Point, Point]) -> list[tuple[Point, Point]]:
    """What to draw of a link: its line, or a stroke from each end to the edge that it crosses."""
    start, end = line
    if not (shift := link_shift(map_, start, end)):
        return [line]
    out, back = (map_.size[0], 0.0) if shift > 0 else (0.0, map_.size[0])
    way = end[0] + shift - start[0]
    y = start[1] + (end[1] - start[1]) * ((out - start[0]) / way if way else 0.5)
    return [(start, (out, y)), ((back, y), end)]


def neighbours_of(lands: Iterable[str], borders: Iterable[Sequence[str]]) -> Neighbours:
    found: dict[str, set[str]] = {land: set() for land in lands}
    for one, other in borders:
        found[one].add(other)
        found[other].add(one)
    return {land: frozenset(others - {land}) for land, others in found.items()}


def steps_from(start: str, neighbours: Neighbours) -> dict[str, int]:
    """How many borders lie between the start and each land that can be reached."""
    steps, queue = {start: 0}, deque([start])
    while queue:
        land = queue.popleft()
        for other in neighbours[land]:
            if other not in steps:
                steps[other] = steps[land] + 1
                queue.append(other)
    return steps


def map_problems(map_: Map) -> Iterator[Problem]:
    names = map_.names
    if len(names) < 2:
        yield Problem(tr("a map needs two lands or more"), ("lands",))
    for at in repeated(map(as_seen, names)):
        yield Problem(tr("two lands are named “{name}”", name=names[at]), ("lands", at, "name"))
    for at, land in enumerate(map_.lands):
        if not land.name.strip():
            yield Problem(tr("a land has no name"), ("lands", at, "name"))
        if not land.outline:
            yield Problem(tr("“{name}” has no outline", name=land.name), ("lands", at, "outline"))
        if not all(0 <= value <= side for value, side in zip(land.centre, map_.size, strict=True)):
            yield Problem(
                tr("the centre of “{name}” is off the map", name=land.name), ("lands", at, "centre")
            )
        if land.label and not _in_range([land.label]):
            yield Problem(
                tr("the label of “{name}” is off the map", name=land.name), ("lands", at, "label")
            )
        for ring in _broken_rings(land.outline):
            yield Problem(_broken_ring(), ("lands", at, "outline", ring))
    for ring in _broken_rings(map_.background):
        yield Problem(_broken_ring(), ("background", ring))
    for at, inset in enumerate(map_.insets):
        if not _in_range([inset.box[:2], inset.box[2:]]):
            yield Problem(tr("an inset's box is off the map"), ("insets", at, "box"))
    yield from _border_problems(map_)
    if map_.picture:
        try:
            picture_name(map_.picture)
        except PictureError as error:
            yield Problem(str(error), ("picture",))


def _border_problems(map_: Map) -> Iterator[Problem]:
    known, links = set(map_.names), tuple(link.between for link in map_.links)
    lists = {"borders": map_.borders, "links": links, "added": map_.added, "removed": map_.removed}
    for key, pairs in lists.items():
        for at, pair in enumerate(pairs):
            for name in sorted(set(pair) - known):
                yield Problem(tr("there is no land named “{name}”", name=name), (key, at))
            if pair[0] == pair[1]:
                yield Problem(tr("“{name}” cannot border itself", name=pair[0]), (key, at))
    for at, link in enumerate(map_.links):
        if link.line and not _in_range(link.line):
            yield Problem(tr("a link's line is two points, each [x, y]"), ("links", at, "line"))
    added = set(map(frozenset, map_.added))
    for at, (one, other) in enumerate(map_.removed):
        if frozenset((one, other)) in added:
            message = tr(
                "the border of “{one}” and “{other}” is both added and removed",
                one=one,
                other=other,
            )
            yield Problem(message, ("removed", at))


def _in_range(points: Iterable[Point]) -> bool:
    return all(abs(x) <= 1e9 and abs(y) <= 1e9 for x, y in points)


def _broken_rings(rings: Iterable[str]) -> Iterator[int]:
    for at, ring in enumerate(rings):
        try:
            points = ring_points(ring)
        except ValueError:
            points = []
        if len(points) < 3 or not _in_range(points):
            yield at


def _broken_ring() -> str:
    return tr("a ring is three or more points, written as “x,y x,y x,y”")
