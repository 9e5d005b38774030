"""Gathers the marks that make one thing, such as a land and its islands."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from shapely import MultiPolygon, Polygon

from gm_studio.content.progress import Progress, tracked
from gm_studio.formats.maps.reading import Role
from gm_studio.formats.maps.svg.drawing import Lineage, Mark
from gm_studio.formats.maps.svg.names import TITLES, Fields, fields_of, is_code, own_name
from gm_studio.geometry.shapes import areas_of

_STYLE_CLASS = re.compile(r"(st|cls-?|fil|str|s|c|q|class|style|colou?r)[\d-]+")
_MANY_GROUPS = 8  # more than there are continents


@dataclass(eq=False)
class Piece:
    shape: MultiPolygon
    fields: dict[str, str]
    lineage: Lineage  # down to the shape or group that it is
    main: Mark  # the largest that it is made of
    role: Role = Role.LAND
    why: str = ""  # it is no land

    @property
    def name(self) -> str:
        return own_name(self.fields)

    @property
    def classes(self) -> str:
        below = self.main.lineage[len(self.lineage) - 1 :]
        return " ".join(dict.fromkeys(n for one in below for n in one.get("class", "").split()))

    @property
    def groups(self) -> list[str]:
        """The names of those around it, innermost first."""
        return [name for group in self.lineage[-2:0:-1] if (name := group_name(group))]


def group_name(group: Element) -> str:
    return group.get("inkscape:label") or group.get("id", "")


def pieces_of(marks: Sequence[Mark], progress: Progress) -> list[Piece]:
    """In the order of painting."""
    members: dict[Lineage, list[Mark]] = defaultdict(list)
    for mark in marks:
        for depth in range(2, len(mark.lineage) + 1):
            members[mark.lineage[:depth]].append(mark)
    fields = {lineage[-1]: fields_of(lineage[-1]) for lineage in members}
    _name_by_class(fields)
    peers = Counter(lineage[:-1] for lineage in members if own_name(fields[lineage[-1]]))
    pieces: list[Piece] = []
    taken: set[Lineage] = set()
    for lineage, held in tracked(list(members.items()), progress, 20):
        if lineage[:-1] in taken:
            taken.add(lineage)
            continue
        own = fields[lineage[-1]]
        if len(held[0].lineage) > len(lineage):
            if not own_name(own) or len(held) == len(marks):
                continue
            inner = [fields[one] for mark in held for one in mark.lineage[len(lineage) :]]
            if not _is_one_land(own, inner, held, peers[lineage[:-1]]):
                continue
            own = inner[-1] | own if len(held) == 1 else own
        taken.add(lineage)
        pieces.append(_piece(held, dict(own), lineage))
    pieces = _namesakes_joined(pieces)
    _shed_callouts(pieces)
    return pieces


def _name_by_class(fields: dict[Element, dict[str, str]]) -> None:
    """Some maps give a land's name only as a class, which it shares with none but its islands."""
    uses = Counter(word for one in fields for word in one.get("class", "").split())
    unnamed = [one for one, own in fields.items() if not own_name(own) and one.get("class")]
    shared = {one.get("class") for one, own in fields.items() if own_name(own)}
    names = {}
    for element in unnamed:
        words = [w for w in element.get("class", "").split() if not _STYLE_CLASS.fullmatch(w)]
        if not (words and words[0].istitle()) or element.get("class") in shared:
            words = [word for word in words if uses[word] <= 2]
        if words:
            names[element] = " ".join(words)
    if len(set(names.values())) >= _MANY_GROUPS and len(names) > len(unnamed) / 2:
        for element, name in names.items():
            fields[element]["class"] = name


def _is_one_land(own: Fields, inner: Sequence[Fields], held: Sequence[Mark], peers: int) -> bool:
    """Whether a named group is a land with its islands, and not a layer or a continent."""
    name = own_name(own)
    others = [one for one in inner if own_name(one) and not own_name(one).startswith(name)]
    are_parts = not any(own_name(one) for one in inner)
    if peers < 2 or (not are_parts and are_tiles(held)):
        return False
    if not others:
        areas = [mark.shape.area for mark in held]
        return peers >= _MANY_GROUPS or (max(areas) > 0.4 * sum(areas) and not are_tiles(held))
    # Islands may have ids of their own, but only lands have titles or codes.
    titles = [one.keys() & TITLES for one in others]
    if own.keys() & TITLES and not any(titles):
        return True
    are_coded = all(is_code(own_name(one)) for one in others)
    return peers >= _MANY_GROUPS and (is_code(own.get("id", "")) or not (are_coded or any(titles)))


def are_tiles(marks: Sequence[Mark]) -> bool:
    """Whether the larger ones lie side by side, as lands do and islands do not."""
    shapes = sorted((m.shape for m in marks if not m.is_line), key=lambda shape: -shape.area)[:12]
    if len(shapes) < 2:
        return False
    reach = 0.03 * shapes[:3][-1].area ** 0.5
    rough = shapely.simplify(shapes, reach / 3)
    touching = 0
    for at, shape in enumerate(rough):
        near = np.delete(rough, at)
        near = near[shapely.dwithin(near, shape, reach)]
        near = near[~shapely.intersects(near, shape.point_on_surface())]
        near = near[~shapely.intersects(shapely.point_on_surface(near), shape)]
        beside = shapely.intersection(shapely.buffer(near, reach, quad_segs=2), shape.boundary)
        touching += shapely.length(beside).sum() > 0.2 * shape.length
    return touching >= len(shapes) / 2


def _piece(marks: Sequence[Mark], fields: dict[str, str], lineage: Lineage) -> Piece:
    def standing(mark: Mark) -> tuple[bool, bool, bool]:
        return not mark.hidden, not mark.is_line, mark.lineage[-1].tag != "circle"

    best = max(map(standing, marks))
    marks = [mark for mark in marks if standing(mark) == best]
    main = max(marks, key=lambda mark: (bool(mark.fill), mark.shape.area))
    return Piece(_union([mark.shape for mark in marks]), fields, lineage, main)


def _union(shapes: Sequence[MultiPolygon]) -> MultiPolygon:
    return shapes[0] if len(shapes) == 1 else areas_of(shapely.union_all(shapes))


def _namesakes_joined(pieces: Sequence[Piece]) -> list[Piece]:
    """Paths of one group that nothing tells apart are one land."""
    alike: dict[object, list[Piece]] = defaultdict(list)
    for piece in pieces:
        paint = piece.main.hidden, piece.main.fill, piece.lineage[-1].tag == "circle"
        key = piece.lineage[:-1], paint, *sorted(piece.fields.items())
        alike[key if piece.name else piece].append(piece)
    if len(alike) < 3:
        return list(pieces)
    for same in alike.values():
        same[0].shape = _union([piece.shape for piece in same])
    return [same[0] for same in alike.values()]


def _shed_callouts(pieces: Sequence[Piece]) -> None:
    """Small lands may have boxes to click on, stacked beside the map, which would border."""
    boxed: dict[str, list[Piece]] = defaultdict(list)
    for piece in pieces:
        boxes = [part for part in piece.shape.geoms if _is_box(part)]
        if len(boxes) == 1 < len(piece.shape.geoms) and boxes[0].area > 0.1 * piece.shape.area:
            boxed[f"{boxes[0].length:.2g}"].append(piece)
    for alike in boxed.values():
        for piece in alike if len(alike) >= 4 else ():
            piece.shape = MultiPolygon([part for part in piece.shape.geoms if not _is_box(part)])


def _is_box(part: Polygon) -> bool:
    return part.area > 0.99 * part.envelope.area
