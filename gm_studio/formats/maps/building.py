"""From the regions of a file to a map that can be played on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import shapely
from shapely import MultiPolygon

from gm_studio.content.land_names import unique_names
from gm_studio.content.language import tr
from gm_studio.content.map import MAX_LANDS, Land, Link, Map
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress, part_of, tracked, unwatched
from gm_studio.formats.maps.arranging import arranged, groups_of, with_role
from gm_studio.formats.maps.reading import FarParts, MapReading, Region, Role
from gm_studio.geometry.adjacency import adopted
from gm_studio.geometry.borders import find_borders, measure_gap
from gm_studio.geometry.sea_links import propose_links
from gm_studio.geometry.shapes import (
    DECIMALS,
    areas_of,
    outline_of,
    roomiest,
    shapes_of,
    typical_size,
)
from gm_studio.geometry.simplifying import fitted_together, within_budget, without_specks

_POINTS = 30_000
_POINTS_A_LAND = 10  # on a map with thousands of them
# Of the map's longer side, which is some 1,500 pixels on a projector:
_UNSEEN = 1 / 4000
_SPECK = 1 / 1000
_LONG_NAME = 20
_SMALLEST_RADIUS = 10 * 10.0**-DECIMALS


def build_map(
    reading: MapReading,
    title: str,
    far: FarParts = FarParts.KEEP,
    progress: Progress = unwatched,
    *,
    most_lands: int = MAX_LANDS,  # more only for a map that is to be merged
    points: int = _POINTS,
    gap: float | None = None,
) -> Map:
    """`points` is about the most that the outlines may have. `gap` is measured, unless given."""
    _check_count(reading, title, most_lands)
    size, regions, scenery, insets = arranged(reading, far, part_of(progress, 0, 0.2))
    shapes = [_never_lost(region.shape) for region in regions]
    # Before simplifying, which may shrink a short border to a corner.
    gap = measure_gap(shapes, part_of(progress, 0.2, 0.3)) if gap is None else gap
    borders = find_borders(shapes, gap, progress=part_of(progress, 0.3, 0.5))
    *shapes, backdrop = within_budget(
        _tidied(shapes, scenery, max(size), gap, part_of(progress, 0.5, 0.65)),
        min(max(size) * _UNSEEN, typical_size(shapes) / 50),
        max(points, _POINTS_A_LAND * len(shapes)),
        part_of(progress, 0.65, 0.7),
    )
    names = unique_names(region.name for region in regions)
    wanted = list(zip(names, _short_names(regions), map(_never_lost, shapes), strict=True))
    lands = tuple(
        Land(name, roomiest(shape)[0], outline_of(shape), short)
        for name, short, shape in tracked(wanted, part_of(progress, 0.7, 0.8), 20)
    )
    map_ = Map(size, lands)
    links = propose_links(shapes_of(map_), borders, part_of(progress, 0.8, 0.85))
    map_ = Map(
        size,
        lands,
        borders=tuple((names[one], names[other]) for one, other in sorted(borders)),
        links=tuple(Link((names[a], names[b]), line) for (a, b), line in sorted(links.items())),
        background=outline_of(backdrop),
        id=title,
        title=title,
        authors=reading.authors,
        licence=reading.licence,
        picture=reading.picture,
        gap=gap,
        insets=insets,
    )
    # Whatever the simpler shapes would get wrong is kept as a correction.
    return adopted(map_, part_of(progress, 0.85, 1))


def has_far_parts(reading: MapReading) -> bool:
    """Never for a picture, whose lands must stay where it shows them."""
    lands = with_role(reading, Role.LAND)
    return bool(lands) and not reading.size and len(groups_of(lands)) > 1


def joined(reading: MapReading, one: int, other: int) -> MapReading:
    """`other` becomes part of `one`, and the regions after it move up a place."""
    if one == other:
        return reading
    regions = list(reading.regions)
    first, second = regions[one], regions[other]
    regions[one] = first._replace(
        shape=areas_of(first.shape | second.shape),
        name=first.name or second.name,
        role=Role.LAND if second.role is Role.LAND else first.role,
        degrees=first.degrees and second.degrees and areas_of(first.degrees | second.degrees),
    )
    del regions[other]
    return replace(reading, regions=regions)


def _check_count(reading: MapReading, title: str, most: int) -> None:
    count = len(with_role(reading, Role.LAND))
    if not count:
        raise InputError(tr("{title}: none of its areas is chosen as a land", title=title))
    if count > most:
        raise InputError(
            tr(
                "{title}: it has {count:,} lands, over the limit of {limit:,}; choose some of them",
                title=title,
                count=count,
                limit=most,
            )
        )


def _never_lost(shape: MultiPolygon) -> MultiPolygon:
    """A land that would vanish when its points are rounded becomes a dot."""
    if max(part.area / part.length for part in shape.geoms) > _SMALLEST_RADIUS / 5:
        return shape
    return areas_of(shape.point_on_surface().buffer(_SMALLEST_RADIUS, quad_segs=1))


def _tidied(
    lands: Sequence[MultiPolygon],
    scenery: Sequence[MultiPolygon],
    side: float,
    gap: float,
    progress: Progress,
) -> list[MultiPolygon]:
    """The lands, and last all the scenery as one shape."""
    backdrop = areas_of(shapely.union_all(scenery))
    shapely.prepare(backdrop)
    if beside := [land for land in lands if backdrop.intersects(land)]:
        backdrop = areas_of(backdrop - shapely.union_all(beside))
    progress(0.3)
    shapes = without_specks([*lands, backdrop], min(side * _SPECK, typical_size(lands) / 8) ** 2)
    progress(0.6)
    return fitted_together(shapes, gap)


def _short_names(regions: Sequence[Region]) -> list[str]:
    """The file's codes, or else the initials of a long name, where they tell the lands apart."""
    shorts = [region.short or _initials(region.name) for region in regions]
    counts = Counter([*shorts, *(region.name for region in regions)])
    return [short if counts[short] == 1 else "" for short in shorts]


def _initials(name: str) -> str:
    capitals = "".join(word[0] for word in name.replace("-", " ").split() if word[0].isupper())
    return capitals if len(name) >= _LONG_NAME and 3 <= len(capitals) <= 4 else ""
