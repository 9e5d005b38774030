"""Remake the invented island map from its sketch and a fixed seed.

python packaging/maps/isle.py sample_content/maps/isle.yaml
"""

import argparse
from pathlib import Path

import shapely
from framed import BACKGROUND, FRAME, Shapes, finished, land, sea_link, tidied
from isle_sketch import ISLETS, LANDS, MAINLAND, OFFSHORE, SEA_LINKS, VALUES
from shapely import Geometry, MultiPoint, Point, Polygon
from translated import with_names
from warp import roughen

from gm_studio.content.map import Link
from gm_studio.formats.map_file import map_bytes

COAST_SEED = 1
BORDER_SEED = 2
MIN_PART_AREA = 2000
PORT_CLEARANCE = 400
TOLERANCE = 4.5
ABOUT = {
    "id": "isle",
    "title": "Bumblebee Isle",
    "description": "An invented island of 12 lands for a short game. Kingshill counts double.",
    "source": "Invented for GM Studio",
}


def coast(sketch: Geometry) -> Geometry:
    return roughen(sketch, COAST_SEED, longest=560, roughness=0.052)


def island(corners: str) -> Geometry:
    sketch = Polygon([[int(n) for n in corner.split(",")] for corner in corners.split()])
    # Rounded first, or the sketch's corners would show through.
    return coast(sketch.buffer(-60).buffer(60))


def divide_mainland() -> dict[str, Geometry]:
    sites = {name: site for name, _, site in LANDS if name not in OFFSHORE}
    cells = shapely.voronoi_polygons(MultiPoint([*sites.values()]), extend_to=FRAME, ordered=True)
    mainland = island(MAINLAND)
    return {
        name: roughen(cell, BORDER_SEED, longest=900, roughness=0.04) & mainland
        for name, cell in zip(sites, cells.geoms, strict=True)
    }


def shortest_crossing(a: str, b: str, shapes: Shapes) -> Link:
    # A link that lands beside a border would seem to reach the neighbour too.
    others = shapely.union_all([shapes[name] for name, _, _ in LANDS if name not in (a, b)])
    near_others = others.buffer(PORT_CLEARANCE)
    start, end = shapely.shortest_line(shapes[a] - near_others, shapes[b] - near_others).coords
    return sea_link({a: Point(start), b: Point(end)}, shapes)


def main() -> None:
    parser = argparse.ArgumentParser(description="Remake the island map.")
    parser.add_argument("output", type=Path)
    args = parser.parse_args()

    shapes = divide_mainland() | {name: island(corners) for name, corners in OFFSHORE.items()}
    shapes[BACKGROUND] = coast(shapely.union_all([Point(x, y).buffer(r) for x, y, r in ISLETS]))
    shapes = tidied(shapes, MIN_PART_AREA, TOLERANCE)
    links = [shortest_crossing(a, b, shapes) for a, b in SEA_LINKS]
    lands = [land(name, short, shapes, VALUES.get(name, 1)) for name, short, _ in LANDS]
    args.output.write_bytes(map_bytes(with_names(finished(ABOUT, lands, links, shapes), {})))


if __name__ == "__main__":
    main()
