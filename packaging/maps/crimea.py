"""Natural Earth draws who holds a place; the United Nations has Crimea in Ukraine."""

import shapely
from shapely import Geometry, Point

SIMFEROPOL = Point(34.1, 44.95)


def move_crimea(countries: dict[str, Geometry]) -> None:
    crimea = next(p for p in shapely.get_parts(countries["Russia"]) if p.contains(SIMFEROPOL))
    countries["Russia"] = countries["Russia"].difference(crimea)
    countries["Ukraine"] = countries["Ukraine"].union(crimea)
