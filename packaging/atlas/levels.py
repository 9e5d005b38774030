"""Which units are a country's lands, and the coarser levels that they make."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from source import Unit, united

# Cities that the data cuts out of their counties, by its word for them.
_CITIES = {
    "AZ": {"Municipality"},
    "BW": {"City", "Town", "Township"},
    "HU": {"Urban county"},
    "IE": {"City"},
    "MU": {"City"},
    "PH": {"Highly Urbanized City", "Independent Component City"},
}
_CITIES_THAT_STAY = {"Bakı", "Gəncə", "Sumqayıt"}
# Leases, bases and zones, which ISO 3166-2 counts with the region around them.
_NO_REGIONS = {
    *("Akrotiri", "Dhekelia", "Baykonur lease in Qyzylorda", "Guantanamo Bay USNB"),
    *("Neutral Zone", "UNDOF", "Jervis Bay Territory"),
}
_ROCKS = {
    *("", "Antipodes Islands", "Auckland Islands", "Campbell Islands", "Kermadec Islands"),
    *("The Snares", "Three Kings Islands", "Bouvet Island", "Macquarie Island"),
    *("Lord Howe Island", "Paracel Islands", "Redonda"),
}
# Units that are one land: by country, the land's name for each, or "" if it stands alone.
_ONE_LAND: dict[str, Callable[[dict[str, str]], str]] = {
    "FI": lambda it: "Åland" * (it["adm0_a3"] == "ALD"),
    "IE": lambda it: {"IE-D": "Dublin", "IE-TA": "Tipperary"}.get(it["iso_3166_2"], ""),
    "PH": lambda it: "Metro Manila" * (it["region"] == "National Capital Region"),
    "RS": lambda it: "Kosovo" * (it["adm0_a3"] == "KOS"),
}
# The countries whose `region` is complete, and right.
_WITH_REGIONS = ["AZ", "BF", "ES", "FR", "GN", "HU", "IT", "JP", "LK", "LV", "PH", "SI", "TH", "XK"]
_REGIONS_LEFT_BLANK = {"Saga": "Kyushu", "Nagasaki": "Kyushu"}
_KINDS = {
    "autonomous community": "provinces",  # Spain's, which the data mislabels
    "canton": "cantons",
    "commune|municipality": "municipalities",
    "county": "counties",
    "department": "departments",
    "district": "districts",
    "emirate": "emirates",
    "governorate": "governorates",
    "metropolitan department": "departments",
    "municipality": "municipalities",
    "parish": "parishes",
    "prefecture": "prefectures",
    "province": "provinces",
    "state": "states",
}


class Level(NamedTuple):
    kind: str
    units: list[Unit]


def levels_of(country: str, all_units: Sequence[Unit]) -> list[Level]:
    """The finest first. None for a country that is not divided."""
    # ISO 3166-2 has Kosovo as a province of Serbia.
    codes = {country, "XK"} if country == "RS" else {country}
    units = [unit for unit in all_units if unit.country in codes and unit.name not in _ROCKS]
    if country in _ONE_LAND:
        units = _gathered(units, _ONE_LAND[country])
    units = _with_cities_joined(units, _CITIES.get(country, set()))
    if len(units) < 2:
        return []
    if country == "GB":
        counties, regions = _gathered(units, _british_county), _gathered(units, _british_region)
        return [Level("districts", units), Level("counties", counties), Level("regions", regions)]
    kind = Counter(unit.fields["type_en"].lower() for unit in units).most_common(1)[0][0]
    if country not in _WITH_REGIONS:
        return [Level(_KINDS.get(kind, "regions"), units)]
    regions = _gathered(units, lambda it: it["region"] or _REGIONS_LEFT_BLANK[it["name"]])
    return [Level(_KINDS.get(kind, "districts"), units), Level("regions", regions)]


def _gathered(units: Sequence[Unit], land_of: Callable[[dict[str, str]], str]) -> list[Unit]:
    lands: dict[str, list[Unit]] = {}
    for unit in units:
        lands.setdefault(land_of(unit.fields), []).append(unit)
    alone = lands.pop("", [])
    for name, parts in lands.items():
        first = parts[0].fields
        fields = {"adm1_code": name, "name": name, "type_en": "", "region": first["region"]}
        alone.append(Unit(parts[0].country, fields, united(it.shape for it in parts), parts))
    return sorted(alone, key=lambda unit: unit.key)


def _with_cities_joined(units: Sequence[Unit], cities: set[str]) -> list[Unit]:
    """Each joins the neighbour in its own region with which it has the longest border."""

    def joins(unit: Unit) -> bool:
        is_city = unit.fields["type_en"] in cities and unit.name not in _CITIES_THAT_STAY
        return is_city or unit.name in _NO_REGIONS

    lands = [Unit(it.country, it.fields, it.shape, it.parts) for it in units if not joins(it)]
    waiting = list(filter(joins, units))
    while waiting:
        # One that lies among other cities waits for them.
        city = next((c for c in waiting if any(c.shape.intersects(it.shape) for it in lands)), None)
        city = city or waiting[0]
        waiting = [it for it in waiting if it is not city]
        around = city.shape.buffer(1e-4)
        region = city.fields["region"]
        near = [land for land in lands if around.intersects(land.shape)]
        near = [land for land in near if land.fields["region"] == region] or near
        if near:
            county = max(near, key=lambda land: (around & land.shape).area)
        else:
            county = min(lands, key=lambda land: around.distance(land.shape))
        county.shape = united([county.shape, city.shape])
    return sorted(lands, key=lambda unit: unit.key)


def _british_region(fields: dict[str, str]) -> str:
    return fields["region"] if fields["geonunit"] == "England" else fields["geonunit"]


def _british_county(fields: dict[str, str]) -> str:
    if fields["geonunit"] == "Northern Ireland":
        return "Northern Ireland"
    county = fields["region_sub"]
    return {"City of London": "Greater London", "Scotland": "The Islands"}.get(county, county)
