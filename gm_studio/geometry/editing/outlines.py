"""A map's outlines, of lands and then of scenery, and finding those near a place quickly."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray
from shapely import Polygon, STRtree

from gm_studio.content.map import MAX_LANDS, Box, Land, Map, Point
from gm_studio.geometry.shapes import DECIMALS, areas_of, points_of, ring_text

Outline = tuple[str, ...]
Points = NDArray[np.float64]

GRID = 10.0**-DECIMALS
ON_EDGE = GRID * 0.75  # as far as rounding can take a point from the edge that it was on


@lru_cache(maxsize=4)
def scenery_pieces(background: Outline) -> list[Outline]:
    """The background is filled even-odd as a whole. This gives each ring with its holes."""
    if not background:
        return []
    discs = [areas_of(Polygon(points_of(ring))) for ring in background]
    order = sorted(range(len(discs)), key=lambda at: -discs[at].area)
    tree = STRtree([discs[at] for at in order])
    pieces: dict[int, list[str]] = {}
    for rank, at in enumerate(order):
        around = tree.query(discs[at].representative_point(), predicate="within")
        parent = max((other for other in around.tolist() if other < rank), default=-1)
        pieces.setdefault(parent if parent in pieces else rank, []).append(background[at])
    return [tuple(rings) for rings in pieces.values()]


@lru_cache(maxsize=4)
def outlines_of(map_: Map) -> list[Outline]:
    return [land.outline for land in map_.lands] + scenery_pieces(map_.background)


def outlines_near(map_: Map, bounds: Sequence[float], reach: float = ON_EDGE) -> list[int]:
    boxes = _boxes(map_)
    starts_before = boxes[:, :2] <= np.add(bounds[2:], reach)
    ends_after = boxes[:, 2:] >= np.subtract(bounds[:2], reach)
    return [int(at) for at in np.flatnonzero((starts_before & ends_after).all(axis=1))]


def lands_near(map_: Map, bounds: Sequence[float], reach: float = ON_EDGE) -> list[int]:
    return [at for at in outlines_near(map_, bounds, reach) if at < len(map_.lands)]


@lru_cache(maxsize=MAX_LANDS)
def edges_of(outline: Outline) -> tuple[Points, Points]:
    """Where each edge starts, and where it ends."""
    rings = [points_of(ring) for ring in outline]
    return np.concatenate(rings), np.concatenate([np.roll(ring, -1, axis=0) for ring in rings])


def corners_of(outline: Outline) -> set[Point]:
    return {(x, y) for ring in outline for x, y in points_of(ring).round(DECIMALS).tolist()}


def is_at(points: Points, point: Point) -> NDArray[np.bool_]:
    """A hand-written map may have more decimals than are kept."""
    return np.asarray((np.abs(points - point) <= GRID * 0.51).all(axis=1))


def nearest_on(starts: Points, ends: Points, point: Point) -> tuple[Points, Points]:
    """For each edge, its nearest place to the point, and how far that is."""
    along = ends - starts
    share = ((point - starts) * along).sum(axis=1) / np.maximum((along**2).sum(axis=1), 1e-18)
    places = starts + along * share.clip(0, 1)[:, None]
    return places, np.hypot(*(places - point).T)


def on_sheet(map_: Map, point: Point) -> Point:
    x, y = (
        min(max(0.0, round(float(value), DECIMALS)), int(side / GRID + 1e-6) / 10**DECIMALS)
        for value, side in zip(point, map_.size, strict=True)
    )
    return x, y


def box_on_sheet(map_: Map, corners: Box) -> Box:
    """From any two opposite corners."""
    xs, ys = zip(on_sheet(map_, corners[:2]), on_sheet(map_, corners[2:]), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def moved_outline(outline: Outline, way: Point) -> Outline:
    return tuple(filter(None, (ring_text((points_of(ring) + way).tolist()) for ring in outline)))


def moved_land(map_: Map, land: Land, way: Point) -> Land:
    def carried(point: Point) -> Point:
        return on_sheet(map_, (point[0] + way[0], point[1] + way[1]))

    outline, label = moved_outline(land.outline, way), land.label and carried(land.label)
    return replace(land, outline=outline, centre=carried(land.centre), label=label)


def lines_of(outline: Outline) -> shapely.MultiLineString:
    return shapely.MultiLineString([shapely.LinearRing(points_of(ring)) for ring in outline])


@lru_cache(maxsize=4)
def _boxes(map_: Map) -> Points:
    return np.array([_box(outline) for outline in outlines_of(map_)]).reshape(-1, 4)


@lru_cache(maxsize=4 * MAX_LANDS)
def _box(outline: Outline) -> tuple[float, ...]:
    if not outline:
        return np.inf, np.inf, -np.inf, -np.inf
    points = np.concatenate([points_of(ring) for ring in outline])
    return *points.min(axis=0).tolist(), *points.max(axis=0).tolist()
