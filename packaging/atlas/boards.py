"""From lands in degrees to a board, with scenery around it and framed insets."""

from collections.abc import Collection, Sequence
from math import dist
from typing import NamedTuple

import numpy as np
import shapely
from insets import parted, room_for
from msgspec.structs import replace
from shapely import LineString, MultiPolygon, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from gm_studio.content.map import Inset, Link, Map
from gm_studio.formats.maps.arranging import LONGER_SIDE
from gm_studio.formats.maps.building import build_map
from gm_studio.formats.maps.reading import MapReading, Region, Role
from gm_studio.geometry.adjacency import adopted
from gm_studio.geometry.far_parts import Group
from gm_studio.geometry.globe import Points, open_meridian, rolled
from gm_studio.geometry.projection import Projection
from gm_studio.geometry.sea_links import Parts, propose_links
from gm_studio.geometry.shapes import areas_of, shape_of, shapes_of

_POINTS = 9000
_NARROWEST, _WIDEST = 1.44, 1.65  # a sheet's width by its height
# Shares of the sheet's height:
_MARGIN, _SMALLEST_INSET, _LARGEST_INSET, _FRAME = 0.03, 0.12, 0.26, 0.008
_SMALLEST_LAND = 0.021


class _Inset(NamedTuple):
    lands: Group  # these and the scenery have their corner at the origin
    scenery: MultiPolygon
    size: Points
    way: Points  # in which it truly lies
    scale: float


class Earth:
    """All land, in pieces that can be looked up by place."""

    def __init__(self, countries: Sequence[MultiPolygon]) -> None:
        self._parts = shapely.get_parts(countries)
        self._tree = shapely.STRtree(self._parts)

    def around(
        self, shapes: Sequence[MultiPolygon], projection: Projection, sheet: Points
    ) -> MultiPolygon:
        """What shows on the sheet, which is in the projection's kilometres."""
        west = open_meridian(shapes)
        left, low, right, high = shapely.total_bounds([rolled(it, west) for it in shapes])
        x, y = (left + right) / 2, (low + high) / 2
        up = min(60, max((sheet[3] - sheet[1]) / 111, high - low) * 0.8)
        across = (sheet[2] - sheet[0]) / 111 * 0.6 / np.cos(np.radians(min(80, abs(y) + up)))
        across, visible = min(across, 125), shapely.box(*sheet)
        pieces = []
        for turn in -360, 0, 360:
            window = shapely.box(x - across + turn, y - up, x + across + turn, y + up)
            for part in self._parts[self._tree.query(window)]:
                if piece := areas_of(part if window.contains(part) else part & window):
                    pieces.append(projection.scenery(piece))
        return areas_of(
            shapely.union_all([it for it in pieces if it.intersects(visible)]) & visible
        )


def country_board(shapes: Sequence[MultiPolygon], earth: Earth) -> Map:
    main, far = parted(shapes)
    # Russia's many small regions in the west must not turn it on its side.
    projection = Projection(degrees := list(main.values()), may_turn=False)
    lands = dict(zip(main, projection.lands(degrees), strict=True))
    sheet = _sheet(list(lands.values()))
    insets = [_inset(group, way, earth, sheet[3] - sheet[1]) for group, way in far]
    insets.sort(key=lambda inset: -inset.size.prod())
    hulls = shapely.union_all(shapely.convex_hull(shapely.get_parts(list(lands.values()))))
    # No inset may stand between an island and its mainland.
    mainland, *islands = sorted(shapely.get_parts(hulls), key=lambda hull: -hull.area)
    straits = [
        shapely.shortest_line(mainland, it) for it in islands if it.area > mainland.area / 200
    ]
    taken, scenery = shapely.union_all([hulls, *straits]), earth.around(degrees, projection, sheet)
    while (frames := _frames(insets, sheet, taken, scenery)) is None:
        sheet = sheet + np.array([-1, -0.6, 1, 0.6]) * 0.02 * (sheet[2] - sheet[0])
        scenery = earth.around(degrees, projection, sheet)
    line = _FRAME * (sheet[3] - sheet[1])
    for (group, backdrop, *_), frame in zip(insets, frames, strict=True):
        corner = frame.bounds[:2]
        for at, piece in group.items():
            moved = affinity.translate(piece, *corner)
            lands[at] = MultiPolygon([*lands.get(at, MultiPolygon()).geoms, *moved.geoms])
        inside = affinity.translate(backdrop, *corner) & _grown(frame, -2 * line)
        around = scenery - _grown(frame, line)
        scenery = areas_of(shapely.union_all([around, frame - _grown(frame, -line), inside]))
    board = _built([lands[at] for at in range(len(shapes))], scenery, sheet, list(main))
    corner, scale = np.tile(sheet[:2], 2), board.size[0] / (sheet[2] - sheet[0])
    boxes = (((_grown(it, -line / 2).bounds - corner) * scale).round().tolist() for it in frames)
    framed = (Inset(tuple(box), round(it.scale, 3)) for box, it in zip(boxes, insets, strict=True))
    return replace(board, insets=tuple(framed))


def continent_board(shapes: Sequence[MultiPolygon], cropped: Collection[int], earth: Earth) -> Map:
    whole = [shape for at, shape in enumerate(shapes) if at not in cropped]
    projection = Projection(whole)
    lands = projection.lands(shapes)
    sheet = _sheet([land for at, land in enumerate(lands) if at not in cropped])
    for at in cropped:
        lands[at] = areas_of(lands[at] & shapely.box(*sheet))
    return _built(lands, earth.around(whole, projection, sheet), sheet, range(len(lands)))


def _sheet(lands: Sequence[MultiPolygon]) -> Points:
    box = shapely.total_bounds(lands)
    width, height = box[2:] - box[:2]
    width, height = np.array([width, height]) + 2 * _MARGIN * max(height, width / _WIDEST)
    half = np.array([max(width, height * _NARROWEST), max(height, width / _WIDEST)]) / 2
    middle = (box[:2] + box[2:]) / 2
    return np.concatenate([middle - half, middle + half])


def _inset(group: Group, way: Points, earth: Earth, height: float) -> _Inset:
    projection = Projection(degrees := list(group.values()))
    lands = projection.lands(degrees)
    box = shapely.total_bounds(lands)
    longer = max(box[2:] - box[:2])
    wanted = np.clip(longer, _SMALLEST_INSET * height * len(group) ** 0.4, _LARGEST_INSET * height)
    scale = wanted / longer
    box += np.array([-1, -1, 1, 1]) * 0.025 * height / scale
    move = [scale, 0, 0, scale, *(-box[:2] * scale)]
    *lands, scenery = (
        affinity.affine_transform(shape, move)
        for shape in (*lands, earth.around(degrees, projection, box))
    )
    size = (box[2:] - box[:2]) * scale
    return _Inset(dict(zip(group, lands, strict=True)), scenery, size, way, float(scale))


def _frames(
    insets: Sequence[_Inset], sheet: Points, taken: BaseGeometry, scenery: MultiPolygon
) -> list[Polygon] | None:
    frames = []
    for _, _, size, way, _ in insets:
        if (frame := room_for(size, way, sheet, taken, scenery)) is None:
            return None
        frames.append(frame)
        taken = taken | frame
    return frames


def _grown(frame: Polygon, by: float) -> Polygon:
    return frame.buffer(by, join_style="mitre")


def _built(
    lands: Sequence[MultiPolygon], scenery: MultiPolygon, sheet: Points, main: Sequence[int]
) -> Map:
    """The lands are named by their positions. `main` has those that are in no inset."""
    scale = LONGER_SIDE / (sheet[2] - sheet[0])
    move = [scale, 0, 0, scale, *(-sheet[:2] * scale)]
    *shapes, backdrop = (areas_of(affinity.affine_transform(it, move)) for it in (*lands, scenery))
    size = LONGER_SIDE, round((sheet[3] - sheet[1]) * scale)
    # The earth has the lands on it too, to within rounding: what is left of them is hairlines.
    left = shapely.get_parts(backdrop - shapely.union_all(shapes))
    backdrop = areas_of(shapely.multipolygons(left[shapely.area(left) > shapely.length(left) / 2]))
    regions = [Region(it, str(at)) for at, it in enumerate(_visible(shapes, size[1]))]
    regions += [Region(backdrop, role=Role.SCENERY)] if backdrop else []
    return _relinked(build_map(MapReading("", regions, size=size), "", points=_POINTS, gap=0), main)


def _relinked(board: Map, main: Sequence[int]) -> Map:
    """Links run between pieces that the room can see, and the true ones come before the insets'."""
    if not board.links:
        return board

    def seen(shape: MultiPolygon) -> MultiPolygon:
        least = min(
            max(part.area for part in shape.geoms) / 4, (_SMALLEST_LAND * board.size[1]) ** 2
        )
        return MultiPolygon([part for part in shape.geoms if part.area >= least])

    borders = [(int(one), int(other)) for one, other in board.borders]
    shapes, place = list(map(seen, shapes_of(board))), {land: at for at, land in enumerate(main)}
    inner = [(place[a], place[b]) for a, b in borders if a in place and b in place]
    true = propose_links([shapes[land] for land in main], inner)
    lines = {(main[a], main[b]): line for (a, b), line in true.items()}
    scenery = shape_of(board.background)
    for pair, line in sorted(lines.items(), key=lambda it: -dist(*it[1])):
        # A way over a neighbour is only for an exclave, which has no other.
        others = [*borders, *lines.keys() - {pair}]
        parts = Parts(len(shapes), others)
        is_overland = (LineString(line) & scenery).length > dist(*line) / 4
        if is_overland and parts.of(pair[0]) == parts.of(pair[1]):
            del lines[pair]
    lines |= propose_links(shapes, [*borders, *lines])
    links = tuple(Link((str(a), str(b)), line) for (a, b), line in sorted(lines.items()))
    return adopted(replace(board, links=links))


def _visible(lands: Sequence[MultiPolygon], height: float) -> list[MultiPolygon]:
    """An atoll or an enclave too small to see swells, but never as far as a new neighbour."""
    lands, least = list(lands), _SMALLEST_LAND * height
    tree = shapely.STRtree(lands)
    girths = [max(part.area for part in land.geoms) ** 0.5 for land in lands]
    if np.median(girths) < least / 2:  # nothing but ocean and specks
        least *= 1.8
    for at, (land, girth) in enumerate(zip(tree.geometries, girths, strict=True)):
        if girth >= least:
            continue
        touched = set(tree.query(land, "dwithin", 0.01).tolist()) - {at}
        if len(touched) > 1 or any(lands[it].area < 40 * least**2 for it in touched):
            continue
        swollen = land.buffer((least - girth) / 2, quad_segs=3)
        near = swollen.envelope.buffer(least, join_style="mitre")
        for other in set(tree.query(near).tolist()) - touched - {at}:
            swollen -= (lands[other] & near).buffer(least / 5, quad_segs=2)
        lands[at] = areas_of(swollen | land)
        for other in touched:
            lands[other] = areas_of(lands[other] - lands[at])
    return lands
