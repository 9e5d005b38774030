"""Boards whose lands are countries."""

from collections.abc import Mapping
from typing import NamedTuple

from shapely import MultiPolygon
from source import Unit


class Continent(NamedTuple):
    name: str  # in the data
    area: str  # the United Nations' code for it, by which Babel has its names
    window: tuple[float, float, float, float]  # west, south, east, north; islands beyond are out
    guests: str = ""  # countries that the data has on another continent
    cropped: str = ""  # those that run off the board


CONTINENTS = {
    "africa": Continent("Africa", "002", (-26, -36, 60, 38), "MU SC"),
    "asia": Continent("Asia", "142", (25, -12, 150, 78), "MV RU", "RU"),
    "europe": Continent("Europe", "150", (-25, 34, 120, 70.9), "CY TR", "RU TR"),
    "north-america": Continent("North America", "003", (-165, 5, -10, 84), "", "GL"),
    "oceania": Continent("Oceania", "009", (110, -48, 190, 12)),
    "south-america": Continent("South America", "005", (-82, -56, -34, 13), "GF"),
}
# Besides the members of the United Nations:
_TERRITORIES = {"EH", "FK", "GF", "GL", "NC", "PR", "PS", "TW", "XK"}


def countries_on(
    continent: Continent,
    shapes: Mapping[str, MultiPolygon],
    facts: Mapping[str, dict[str, str]],
) -> list[Unit]:
    lands = []
    for code, whole in sorted(shapes.items()):
        row = facts.get(code, {})
        is_state = row.get("ADMIN", "?") == row.get("SOVEREIGNT")
        is_here = row.get("CONTINENT") == continent.name or code in continent.guests.split()
        if is_here and (is_state or code in _TERRITORIES):
            fields = {"adm1_code": code, "name": code, "postal": row.get("ISO_A3_EH", code)}
            lands.append(Unit(code, fields, _within(whole, continent.window)))
    return lands


def _within(shape: MultiPolygon, window: tuple[float, float, float, float]) -> MultiPolygon:
    west, south, east, north = window
    return MultiPolygon(
        [
            part
            for part in shape.geoms
            if (part.centroid.x - west) % 360 <= east - west and south <= part.centroid.y <= north
        ]
    )
