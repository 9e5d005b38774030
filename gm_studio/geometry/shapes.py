"""Between a land's outline, as it is stored, and a shape to compute with."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from gm_studio.content.map import MAX_LANDS, Map, Point

# Points are rounded to this many decimals, so that neighbours' shared points are equal.
DECIMALS = 2
_THIN = 14  # the area by the squared radius of the largest circle: a strip of 3.5 to 1


def areas_of(shape: BaseGeometry) -> MultiPolygon:
    """A valid shape, less any lines and points."""
    if not shape.is_valid:
        shape = shapely.make_valid(shape, method="structure", keep_collapsed=False)
    parts = shapely.get_parts(shapely.get_parts(shape))
    return MultiPolygon([part for part in parts if isinstance(part, Polygon) and part.area])


@lru_cache(maxsize=4 * MAX_LANDS)
def points_of(ring: str) -> NDArray[np.float64]:
    points = np.array(ring.replace(",", " ").split(), dtype=np.float64).reshape(-1, 2)
    points.flags.writeable = False
    return points


@lru_cache(maxsize=2 * MAX_LANDS)
def shape_of(outline: tuple[str, ...]) -> MultiPolygon:
    """Filled even-odd, as the board fills it."""
    rings = [Polygon(points_of(ring)) for ring in outline]
    shape: BaseGeometry = MultiPolygon(rings)
    return areas_of(shape if shape.is_valid else shapely.make_valid(shape, method="linework"))


def shapes_of(map_: Map) -> list[MultiPolygon]:
    return [shape_of(land.outline) for land in map_.lands]


def ring_text(points: Iterable[Iterable[float]]) -> str:
    """Empty if rounding leaves fewer than three points."""
    words = [",".join(f"{round(value, DECIMALS) + 0.0:.12g}" for value in p) for p in points]
    kept = [word for word, last in zip(words, words[-1:] + words, strict=False) if word != last]
    return " ".join(kept) if len(set(kept)) >= 3 else ""


def outline_of(shape: BaseGeometry) -> tuple[str, ...]:
    """The largest part first. Empty if nothing is left of it."""
    parts = sorted(areas_of(shape).geoms, key=lambda part: -part.area)
    rings = (ring for part in parts for ring in (part.exterior, *part.interiors))
    return tuple(filter(None, (ring_text(shapely.get_coordinates(r)[:-1].tolist()) for r in rings)))


def rounded(point: Point) -> Point:
    return round(float(point[0]), DECIMALS), round(float(point[1]), DECIMALS)


def roomiest(shape: MultiPolygon) -> tuple[Point, float]:
    """Where a circle has most room in a shape, and its radius there.

    A long thin shape has about as much room all along, so there it is near the middle.
    """
    part = max(shape.geoms, key=lambda part: part.area)
    radius = shapely.maximum_inscribed_circle(part, part.area**0.5 / 40)
    middle = shapely.shortest_line(part.centroid, part.boundary)
    if middle.length >= radius.length * 0.999 and part.contains(part.centroid):
        radius = middle  # a rectangle has as much room off its middle
    elif part.area > _THIN * radius.length**2:
        radius = _midway(part, radius)
    x, y = radius.coords[0][:2]
    return rounded((x, y)), radius.length


def _midway(part: Polygon, widest: LineString) -> LineString:
    """The largest circle near the middle, of those with enough room."""
    room = widest.length
    core = part.simplify(room / 20).buffer(-room * 0.45, 2)
    if core.is_empty:
        return widest
    middle = shapely.Point(shapely.shortest_line(core, part.centroid).coords[0])
    near = areas_of(part & middle.buffer(room * 1.5, 4))
    return shapely.maximum_inscribed_circle(near, room / 20) if near else widest


def typical_size(shapes: Iterable[BaseGeometry]) -> float:
    """The median square root of the areas: the measure for all that is near or small on a map."""
    sizes = [shape.area**0.5 for shape in shapes]
    return float(np.median(sizes)) if sizes else 0.0
