"""A map in a fixed frame, with sea links between chosen ports."""

import shapely
from msgspec.structs import replace
from shapely import Geometry, LineString, MultiPolygon, Point

from gm_studio.content.map import Land, Link, Map
from gm_studio.geometry.adjacency import adopted, redetected
from gm_studio.geometry.shapes import areas_of, outline_of, roomiest, rounded
from gm_studio.geometry.simplifying import simplify_together, without_specks

SIZE = (5760, 4000)
FRAME = shapely.box(0, 0, *SIZE)
BACKGROUND = "background"

Shapes = dict[str, MultiPolygon]


def tidied(shapes: dict[str, Geometry], speck: float, tolerance: float) -> Shapes:
    inside = without_specks([areas_of(shape & FRAME) for shape in shapes.values()], speck)
    # Whole units are finer than a projector's pixels, and make the file a third smaller.
    whole = shapely.set_precision(simplify_together(inside, tolerance), 1)
    return dict(zip(shapes, map(areas_of, whole), strict=True))


def sea_link(ports: dict[str, Point], shapes: Shapes) -> Link:
    """Join two lands at the points of their coasts nearest to their ports."""
    a, b = ports
    start, end = (
        rounded(shapely.shortest_line(shapes[name].boundary, port).coords[0])
        for name, port in ports.items()
    )
    for name, shape in shapes.items():
        # Rounding may leave an end just ashore.
        if LineString([start, end]).intersection(shape).length > 3:
            raise ValueError(f"The link from {a} to {b} crosses {name}")
    return Link((a, b), (start, end))


def land(name: str, short: str, shapes: Shapes, value: int = 1) -> Land:
    return Land(name, roomiest(shapes[name])[0], outline_of(shapes[name]), short, value)


def finished(about: dict[str, str], lands: list[Land], links: list[Link], shapes: Shapes) -> Map:
    """`about` holds the map's id, title, description and source."""
    map_ = Map(
        SIZE,
        tuple(lands),
        background=outline_of(shapes[BACKGROUND]),
        authors=("GM Studio",),
        licence="CC0-1.0",
        **about,
    )
    return adopted(replace(redetected(map_), links=tuple(links)))
