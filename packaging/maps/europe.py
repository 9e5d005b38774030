"""Remake the Europe map from Natural Earth's outlines.

npm pack world-atlas@2.0.2 && tar xzf world-atlas-2.0.2.tgz
python packaging/maps/europe.py package/countries-10m.json sample_content/maps/europe.yaml
"""

import argparse
from pathlib import Path

import numpy as np
import shapely
from crimea import move_crimea
from europe_lands import CASTLES, DESCRIPTION, FORMER_NAMES, LANDS, SEA_LINKS
from framed import BACKGROUND, SIZE, finished, land, sea_link, tidied
from msgspec.structs import replace
from pyproj import Proj
from shapely import Geometry, Point
from translated import with_names

from gm_studio.formats.map_file import map_bytes
from gm_studio.formats.maps.recognise import read_regions

PROJECTION = Proj("+proj=laea +lat_0=52 +lon_0=12 +ellps=GRS80 +units=km")
# The frame in kilometres, from the North Cape to Crete.
WEST, NORTH, HEIGHT = -2450, 2200, 4060
# Shapes are cut to this first: the far side of the globe does not project.
REGION = shapely.box(-60, 20, 100, 80)
MIN_ISLAND_AREA = 220  # which keeps Malta
TOLERANCE = 3.5
ABOUT = {
    "id": "europe",
    "title": "Europe",
    "description": DESCRIPTION,
    "source": "Natural Earth (public domain), through the world-atlas package",
}


def project(shape: Geometry) -> Geometry:
    def to_frame(degrees: np.ndarray) -> np.ndarray:
        x, y = PROJECTION(degrees[:, 0], degrees[:, 1])
        return np.column_stack([x - WEST, NORTH - y]) * SIZE[1] / HEIGHT

    return shapely.make_valid(shapely.transform(shape, to_frame), method="structure")


def merge_into_lands(countries: dict[str, Geometry]) -> dict[str, Geometry]:
    rest = dict(countries)
    lands = {name: shapely.union_all([rest.pop(c) for c in parts]) for name, _, parts in LANDS}
    return lands | {BACKGROUND: shapely.union_all(list(rest.values()))}


def main() -> None:
    parser = argparse.ArgumentParser(description="Remake the Europe map.")
    parser.add_argument("countries", type=Path, help="countries-10m.json of world-atlas")
    parser.add_argument("output", type=Path)
    args = parser.parse_args()

    reading = read_regions(args.countries.read_bytes(), args.countries.name)
    countries = {region.name: region.degrees for region in reading.regions}
    move_crimea(countries)
    merged = merge_into_lands(countries)
    projected = {
        name: project(shapely.segmentize(shape & REGION, 1)) for name, shape in merged.items()
    }
    shapes = tidied(projected, MIN_ISLAND_AREA, TOLERANCE)
    links = [
        sea_link({name: project(Point(port)) for name, port in ports.items()}, shapes)
        for ports in SEA_LINKS
    ]
    lands = [replace(land(name, short, shapes), castle=name in CASTLES) for name, short, _ in LANDS]
    map_ = with_names(finished(ABOUT, lands, links, shapes), FORMER_NAMES)
    args.output.write_bytes(map_bytes(map_))


if __name__ == "__main__":
    main()
