"""Remake the maps of the United States, Africa, South America, Asia and the world.

npm pack world-atlas@2.0.2 us-atlas@3.0.1
python packaging/maps/atlas.py world-atlas-2.0.2.tgz us-atlas-3.0.1.tgz sample_content/maps
"""

import argparse
import tarfile
from pathlib import Path

import shapely
from atlas_plans import AFRICA, ASIA, SOUTH_AMERICA, UNITED_STATES, Plan
from crimea import move_crimea
from msgspec.structs import replace
from shapely import MultiPolygon, affinity
from translated import with_names
from world_plan import WORLD

from gm_studio.content.map import Link, Map
from gm_studio.formats.map_file import map_bytes
from gm_studio.formats.maps.building import build_map
from gm_studio.formats.maps.reading import MapReading, Region, Role
from gm_studio.formats.maps.recognise import read_regions
from gm_studio.geometry.adjacency import toggled
from gm_studio.geometry.projection import Projection
from gm_studio.geometry.sea_links import link_line
from gm_studio.geometry.shapes import areas_of, rounded, shapes_of
from gm_studio.geometry.simplifying import without_specks

POINTS = 8000
STRAIT = 50  # how far south of the narrows to look for the far shore
SMALLEST_ISLAND = 1 / 30_000  # of the lands' area
NATURAL_EARTH = {
    "source": "Natural Earth (public domain), through the world-atlas package by Mike Bostock",
    "licence": "CC0-1.0; the outlines are in the public domain",
}
CENSUS_BUREAU = {
    "source": "US Census Bureau (public domain), through the us-atlas package by Mike Bostock",
    "licence": NATURAL_EARTH["licence"],
}


def read_package(package: Path, name: str) -> MapReading:
    with tarfile.open(package) as archive:
        return read_regions(archive.extractfile(f"package/{name}").read(), name)


def regrouped(source: MapReading, plan: Plan) -> MapReading:
    """The plan's lands, and as scenery what is left."""
    in_degrees = source.regions[0].degrees is not None
    left = {region.name: region.degrees or region.shape for region in source.regions}
    if in_degrees:
        move_crimea(left)
    shapes = []
    for land in plan.lands:
        members = (land.members or land.name).split("|")
        shape = shapely.union_all([left[member] for member in members])
        if in_degrees:
            window = shapely.box(*land.window) & shapely.box(*plan.window)
            shape &= window
        for member in members:
            left[member] = areas_of(left[member] - window) if in_degrees else MultiPolygon()
        shapes.append(areas_of(shape))
    left.pop("Antarctica", None)
    shapes.append(areas_of(shapely.union_all(list(left.values()))))
    shapes = without_specks(shapes, SMALLEST_ISLAND * shapely.area(shapes[:-1]).sum())
    if in_degrees:
        # Cut at 180°, the world shows both shores of the Bering Strait side by side.
        projection = Projection(shapes[:-1], west=-180)
        shapes = [*projection.lands(shapes[:-1]), projection.scenery(shapes[-1])]
    regions = [
        Region(affinity.translate(shape, *land.moved), land.name, short=land.short)
        for land, shape in zip(plan.lands, shapes, strict=False)
    ]
    scenery = [Region(shapes[-1], role=Role.SCENERY)] if shapes[-1] else []
    return MapReading("", regions + scenery)


def with_links(map_: Map, plan: Plan) -> Map:
    names = {land.short: land.name for land in map_.lands}
    for pair in f"{plan.links} {plan.strait}".split():
        lands = [names[short] for short in pair.split("-")]
        if set(lands) not in map(set, map_.all_borders):
            map_ = toggled(map_, *map(map_.names.index, lands))
    for pair in plan.no_links.split():
        map_ = toggled(map_, *(map_.names.index(names[short]) for short in pair.split("-")))
    if not plan.strait:
        return map_
    west, east = (names[short] for short in plan.strait.split("-"))
    others = [link for link in map_.links if set(link.between) != {west, east}]
    return replace(map_, links=(*others, across_the_strait(map_, west, east)))


def across_the_strait(map_: Map, west: str, east: str) -> Link:
    """South of the narrows, where a line would be too short to see."""
    shores = [shapes_of(map_)[map_.names.index(name)] for name in (west, east)]
    tip = shapely.get_coordinates(min(shores[0].geoms, key=lambda part: part.bounds[0]))
    x, y = tip[tip[:, 1].argmax()]
    end = link_line(shores[1], shapely.Point(x, y + STRAIT))[0]
    return Link((west, east), (rounded((x, y)), end))


def made(source: MapReading, plan: Plan, credit: dict[str, str]) -> Map:
    map_ = build_map(regrouped(source, plan), plan.title, points=POINTS)
    castles = plan.castles.split()
    map_ = with_names(with_links(map_, plan), plan.former_names)
    return replace(
        map_,
        id=plan.id,
        description=plan.description,
        authors=("GM Studio",),
        lands=tuple(replace(land, castle=land.short in castles) for land in map_.lands),
        **credit,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Remake the maps that come from atlases.")
    parser.add_argument("world", type=Path, help="the world-atlas package, as npm packs it")
    parser.add_argument("states", type=Path, help="the us-atlas package")
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()

    countries = read_package(args.world, "countries-50m.json")
    states = read_package(args.states, "states-albers-10m.json")
    maps = [made(countries, plan, NATURAL_EARTH) for plan in (AFRICA, SOUTH_AMERICA, ASIA, WORLD)]
    for map_ in (*maps, made(states, UNITED_STATES, CENSUS_BUREAU)):
        (args.folder / f"{map_.id}.yaml").write_bytes(map_bytes(map_))


if __name__ == "__main__":
    main()
