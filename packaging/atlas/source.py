"""Natural Earth's regions, each filed under the country that ISO 3166 and the UN give it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import shapefile
import shapely
from shapely import MultiPolygon, Polygon

from gm_studio.geometry.shapes import areas_of

# By the data's own code for a country. "" is nobody's, and only ever scenery.
_COUNTRIES = {
    "ALD": "FI",
    "SOL": "SO",
    "CYN": "CY",
    "ESB": "CY",
    "WSB": "CY",
    "KAB": "KZ",
    "USG": "CU",
    "ATC": "",
}
_WESTERN_SAHARA = shapely.box(-20, 20, -8, 27 + 40 / 60)
# East of the armistice line of 1949, to within a kilometre or two.
_GOLAN = Polygon(
    [
        *((35.62, 33.5), (35.62, 33.26), (35.66, 33.24), (35.66, 33.12), (35.63, 33.0)),
        *((35.62, 32.9), (35.65, 32.84), (35.65, 32.73), (35.61, 32.66), (36.2, 32.66)),
        (36.2, 33.5),
    ]
)


@dataclass
class Unit:
    country: str
    fields: dict[str, str]
    shape: MultiPolygon  # in degrees
    parts: list["Unit"] = field(default_factory=list)  # if it is made of a finer level's

    @property
    def key(self) -> str:
        return self.fields["adm1_code"]

    @property
    def name(self) -> str:
        return self.fields["name"]


def united(shapes: Iterable[MultiPolygon]) -> MultiPolygon:
    shapes = list(shapes)
    return shapes[0] if len(shapes) == 1 else areas_of(shapely.union_all(shapes))


def read_units(folder: Path) -> list[Unit]:
    units = [
        Unit(_country_of(fields), fields, shape)
        for fields, shape in _rows(folder, "ne_10m_admin_1_states_provinces_lakes")
    ]
    named = {unit.name: unit for unit in units}
    for unit in units:
        if unit.country == "MA":
            _cede(unit, _WESTERN_SAHARA, named["Western Sahara"])
    _cede(named["HaZafon"], _GOLAN, named["Quneitra"])
    # The regions leave out a few places that the countries' file has.
    for fields, shape in _rows(folder, "ne_10m_admin_0_countries_lakes", {"CNM", "SPI", "BRT"}):
        if fields["ADM0_A3"] == "CNM":
            named["Northern Cyprus"].shape = united([named["Northern Cyprus"].shape, shape])
        else:
            units.append(Unit("", {"adm1_code": fields["ADM0_A3"], "name": ""}, shape))
    return [unit for unit in units if not unit.shape.is_empty]


def read_countries(folder: Path) -> dict[str, dict[str, str]]:
    """What the data says of each country, by its code."""
    with shapefile.Reader(folder / "cultural" / "ne_10m_admin_0_countries_lakes") as file:
        rows = [_texts(record.as_dict()) for record in file.iterRecords()]
    rows.sort(key=lambda row: float(row["POP_EST"]))  # Australia, not its islands
    return {row["ISO_A2_EH"]: row for row in rows}


def _rows(
    folder: Path, name: str, only: set[str] | None = None
) -> Iterator[tuple[dict[str, str], MultiPolygon]]:
    with shapefile.Reader(folder / "cultural" / name) as file:
        for at, record in enumerate(file.iterRecords()):
            if only is None or record["ADM0_A3"] in only:
                yield _texts(record.as_dict()), areas_of(shapely.geometry.shape(file.shape(at)))


def _texts(record: dict[str, object]) -> dict[str, str]:
    return {key: "" if value is None else str(value).strip() for key, value in record.items()}


def _country_of(fields: dict[str, str]) -> str:
    if fields["adm0_a3"] in _COUNTRIES:
        return _COUNTRIES[fields["adm0_a3"]]
    if fields["iso_3166_2"].startswith("UA-"):  # Crimea and Sevastopol
        return "UA"
    return fields["iso_a2"] if fields["iso_a2"].isalpha() else ""


def _cede(giver: Unit, area: Polygon, taker: Unit) -> None:
    if ceded := areas_of(giver.shape & area):
        giver.shape, taker.shape = areas_of(giver.shape - area), united([taker.shape, ceded])
