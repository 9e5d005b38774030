"""Every board of the atlas, as lands in degrees."""

from collections.abc import Sequence

from continents import CONTINENTS, countries_on
from levels import Level, levels_of
from shapely import MultiPolygon
from source import Unit, united

_NO_COUNTRIES = {"", "AQ", "TF", "UM"}  # nobody lives there


def country_shapes(units: Sequence[Unit]) -> dict[str, MultiPolygon]:
    """French Guiana is apart from France, as it has a code of its own."""
    shapes: dict[str, list[MultiPolygon]] = {}
    for unit in units:
        code = "GF" if unit.fields.get("iso_3166_2") == "FR-GF" else unit.country
        shapes.setdefault(code, []).append(unit.shape)
    return {code: united(parts) for code, parts in shapes.items()}


def plans_of(
    units: Sequence[Unit], shapes: dict[str, MultiPolygon], facts: dict[str, dict[str, str]]
) -> dict[str, list[Level]]:
    codes = sorted({unit.country for unit in units} - _NO_COUNTRIES)
    plans = {code: levels for code in codes if (levels := levels_of(code, units))}
    for code, continent in CONTINENTS.items():
        plans[code] = [Level("countries", countries_on(continent, shapes, facts))]
    return plans
