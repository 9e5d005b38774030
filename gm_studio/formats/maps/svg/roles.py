"""Tells lands from decoration. Each rule looks only at what the rules before it left as lands."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import filterfalse

import numpy as np
import shapely
from shapely import Polygon

from gm_studio.content.language import tr
from gm_studio.content.progress import Progress
from gm_studio.formats.maps.reading import Role
from gm_studio.formats.maps.svg.names import is_code
from gm_studio.formats.maps.svg.overlaps import copies, underlays
from gm_studio.formats.maps.svg.pieces import Piece, are_tiles
from gm_studio.formats.maps.svg.styles import is_blue

_WATER = r"waters?|seas?|oceans?|lakes?|rivers?|lagoons?|mer|lacs?|meer|seen|lagos?|wasser"
_TRIMMINGS = (
    r"legends?|legende|key|frames?|background|compass|scale|scalebar|labels?|logo|graticule|grid"
    r"|borders?|boundary|boundaries|outlines?|separators?|shadows?|markers?|cities|lines?|text"
    r"|connections?|insets?|box|title"
)
_ELSEWHERE = r"neighbou?r(s|ing)?|foreign|unplayable|context|surrounding|outside|others?"
_DECORATION = re.compile(f"{_WATER}|{_TRIMMINGS}|{_ELSEWHERE}")
_FILLER = re.compile(r"layer|group|map|countries|country|states?|land|the|and|of|great|major|.")


def assign_roles(pieces: Sequence[Piece], page: Polygon | None, progress: Progress) -> None:
    def tick() -> None:
        progress(done / len(rules))

    rules: Sequence[tuple[Role, Callable[[Sequence[Piece]], Iterable[Piece]], str]] = (
        (Role.DROPPED, _lines, tr("taken for a line")),
        (Role.DROPPED, _unseen, tr("hidden in the drawing")),
        (Role.DROPPED, _markers, tr("taken for a marker")),
        (Role.DROPPED, _called_trimmings, tr("named like decoration")),
        (Role.DROPPED, lambda lands: copies(lands, tick), tr("a copy of another shape")),
        (Role.DROPPED, lambda lands: underlays(lands, tick), tr("taken for a background")),
        (Role.SCENERY, _called_scenery, tr("named like scenery")),
        (Role.SCENERY, _enlargements, tr("shown a second time")),
        (Role.SCENERY, _nameless, tr("nameless among named lands")),
        (Role.SCENERY, _waters, tr("taken for water")),
        (Role.SCENERY, lambda lands: _cut_off(lands, page), tr("cut off by the page's edge")),
        (Role.SCENERY, _specks, tr("too small for a land")),
    )
    for done, (role, rule, why) in enumerate(rules):
        progress(done / len(rules))
        lands = [piece for piece in pieces if piece.role is Role.LAND]
        found = set(rule(lands)) if lands else set()
        # A rule that would leave nothing has mistaken the way that this map is drawn.
        if len(found) < len(lands):
            for piece in found:
                is_water = role is Role.SCENERY and _is_water(piece)
                piece.role = Role.DROPPED if is_water or not piece.main.fill else role
                piece.why = tr("taken for water") if is_water else why


def _area(pieces: Sequence[Piece]) -> float:
    return sum(piece.shape.area for piece in pieces)


def _lines(lands: Sequence[Piece]) -> list[Piece]:
    lines = [land for land in lands if land.main.is_line]
    rest = [land for land in lands if not land.main.is_line]
    # In a map of bare outlines, one that is named like the others is a land that was left open.
    kin = Counter(_kind(land) for land in rest if land.name)
    return [line for line in lines if not line.name or kin[_kind(line)] < 3]


def _unseen(lands: Sequence[Piece]) -> list[Piece]:
    """Invisible shapes are the lands only where they lie over a picture of the map."""
    hidden = [land for land in lands if land.main.hidden]
    return hidden if len(lands) - len(hidden) >= min(3, len(hidden)) else []


def _markers(lands: Sequence[Piece]) -> list[Piece]:
    """Circles, loose boxes and repeated symbols, unless the map is made of them."""
    uses = Counter(land.main.lineage[-1] for land in lands)
    edges = shapely.STRtree([land.shape.boundary for land in lands])

    def is_marker(land: Piece) -> bool:
        element = land.main.lineage[-1]
        if element.tag == "rect" and not land.name:
            return len(edges.query(land.shape.boundary, "dwithin", 0.005 * land.shape.length)) < 3
        is_dot = element.tag in ("circle", "ellipse") or (not land.name and _is_round(land))
        return is_dot or uses[element] > 2

    markers = [land for land in lands if is_marker(land)]
    others = len(lands) - len(markers)
    is_board = len(markers) > others and are_tiles([marker.main for marker in markers])
    return markers if others >= 2 and not is_board else []


def _is_round(land: Piece) -> bool:
    return land.shape.area * 4 * np.pi > 0.98 * land.shape.length**2


def _words(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*", name)]


def _says(name: str, pattern: str | re.Pattern[str]) -> bool:
    words = [word for word in _words(name) if not _FILLER.fullmatch(word)]
    return bool(words) and all(re.fullmatch(pattern, word) for word in words)


def _kind(land: Piece) -> tuple[object, ...]:
    return land.lineage[:-1], land.classes, land.main.fill, *sorted(land.fields)


def _called(lands: Sequence[Piece], pattern: str | re.Pattern[str]) -> list[Piece]:
    """A county may be called Lake, and a board's seas are played on: both have names like lands."""
    plain = [land for land in lands if land.name and not _says(land.name, pattern)]
    kin, fits_in = Counter(map(_kind, plain)), _patchwork(plain)
    found = []
    for land in lands:
        if _says(land.name, pattern):
            is_bare_word = land.name.islower() and land.fields.keys() == {"id"}
            is_stranger = kin[_kind(land)] < 3 and not fits_in(land)
            if is_stranger or (is_bare_word and not is_code(land.name)):
                found.append(land)
        elif any(_says(name, pattern) for name in (land.classes, *land.groups[:1])):
            found.append(land)
    return found


def _patchwork(lands: Sequence[Piece]) -> Callable[[Piece], bool]:
    """Where lands come in many paints, a shape is one of them if it is set in as they are."""
    fills = {land.main.fill for land in lands}
    namings = {frozenset(land.fields) for land in lands}
    has_blue = any(map(is_blue, fills))
    tree = shapely.STRtree([land.shape for land in lands])

    def fits_in(piece: Piece) -> bool:
        fill, shape = piece.main.fill, piece.shape
        if len(fills) < 3 or not fill or frozenset(piece.fields) not in namings:
            return False
        if (is_blue(fill) and not has_blue) or _says(piece.classes, _DECORATION):
            return False
        reach = 0.02 * shape.area**0.5
        beside = shapely.union_all(tree.geometries[tree.query(shape, "dwithin", reach)])
        shared = shape.boundary & beside.buffer(reach)
        return shared.length > 0.2 * shape.length and (shape & beside).area < 0.1 * shape.area

    return fits_in


def _called_trimmings(lands: Sequence[Piece]) -> list[Piece]:
    found = _called(lands, _TRIMMINGS)
    return found if len(lands) - len(found) >= min(3, len(found)) else []


def _called_scenery(lands: Sequence[Piece]) -> Iterator[Piece]:
    waters = _called(lands, _WATER)
    played = [water for water in waters if water.name and not _says(water.name, _WATER)]
    is_board = len(played) >= 5 and _area(played) > 0.15 * _area(lands)
    yield from set(waters) - set(played if is_board else ())
    yield from _called(lands, _ELSEWHERE)
    # Among ids that are all short codes, a description stands out.
    wordy = [land for land in lands if len(land.name) > 6]
    if len(wordy) < 0.15 * len(lands):
        described = (one for one in wordy if any(map(_DECORATION.fullmatch, _words(one.name))))
        yield from filterfalse(_patchwork([it for it in lands if len(it.name) <= 6]), described)


def _enlargements(lands: Sequence[Piece]) -> Iterator[Piece]:
    """A group that shows some of the lands again, such as a capital's small districts."""
    groups: dict[object, list[Piece]] = defaultdict(list)
    for land in lands:
        groups[land.lineage[:-1]].append(land)
    main, *others = sorted(groups.values(), key=len, reverse=True)
    names = {land.name for land in main if land.name}
    for group in others:
        if 2 <= len(group) < len(main) / 2 and all(land.name in names for land in group):
            yield from group


def _nameless(lands: Sequence[Piece]) -> list[Piece]:
    """Where the lands have names, the rest is decoration, unless it is drawn just like them."""
    named = [land for land in lands if land.name]
    rest = [land for land in lands if not land.name]
    if len(named) < 3 or (len(named) < len(rest) and _area(named) < 0.3 * _area(lands)):
        return []
    looks = {(land.lineage[:-1], land.classes, land.main.fill) for land in named}
    least = 0.1 * np.median([land.shape.area for land in named])
    return [
        land
        for land in rest
        if (land.lineage[:-1], land.classes, land.main.fill) not in looks or land.shape.area < least
    ]


def _is_water(piece: Piece) -> bool:
    """The board's own sea shows where these are left out."""
    names = piece.name, piece.classes, *piece.groups[:1]
    return is_blue(piece.main.fill) or any(_says(name, _WATER) for name in names)


def _waters(lands: Sequence[Piece]) -> list[Piece]:
    """Nameless and blue, unless blue is only one of the colours that lands come in."""
    fills = {land.main.fill for land in lands}
    blues = {fill for fill in fills if is_blue(fill)}
    waters = [land for land in lands if land.main.fill in blues and not land.name]
    return waters if len(fills - blues) <= 2 and len(blues) <= 2 < len(lands) - len(waters) else []


def _cut_off(lands: Sequence[Piece], page: Polygon | None) -> list[Piece]:
    """Neighbouring countries have a colour of their own, and run off the page."""
    if page is None:
        return []
    rim = page.exterior.buffer(0.001 * page.area**0.5)
    by_fill: dict[str, list[Piece]] = defaultdict(list)
    for land in lands:
        by_fill[land.main.fill].append(land)
    cut = {land for land in lands if (rim & land.shape.boundary).length > 0.04 * land.shape.length}
    found = [
        land
        for same in by_fill.values()
        if _area([land for land in same if land in cut]) > 0.7 * _area(same)
        for land in same
    ]
    return found if cut <= set(found) and len(lands) - len(found) >= 3 and len(by_fill) < 5 else []


def _specks(lands: Sequence[Piece]) -> Iterator[Piece]:
    """Nameless islets, and letters drawn as shapes."""
    areas = np.sort([land.shape.area for land in lands])
    usual = areas[np.searchsorted(areas.cumsum(), 0.2 * areas.sum())]
    large = [land.shape for land in lands if land.shape.area > 0.03 * usual]
    tree = shapely.STRtree(large)
    for land in lands:
        if not land.name and land.shape.area <= 0.03 * usual:
            beside = tree.query(land.shape, "dwithin", 0.02 * land.shape.area**0.5)
            if not len(beside) or len(tree.query(land.shape, "within")):
                yield land
