"""Guesses which of a picture's areas are meant to be played on."""

import math

import numpy as np
import shapely
from shapely import MultiPolygon

from gm_studio.formats.maps.picture.grid import Mask, Patches, groups, seams, typical_area
from gm_studio.formats.maps.reading import Role

# The least area of a land, as a share of an ordinary one's.
_ISLAND = 0.12
_ON_COAST = 0.08  # with one neighbour: often an island that the drawn coast touches
_WEDGED = 0.012
_ENCLAVE = 0.006
_PLAIN = 1 / 8000  # of the picture


def roles_of(shapes: dict[int, MultiPolygon], patches: Patches, sea: Mask) -> dict[int, Role]:
    labels = np.array(list(shapes))
    areas = np.array(list(shapes.values()), dtype=object)
    wet = sea[labels]
    sizes = patches.areas[labels] / max(1, typical_area(patches.areas[~sea]))
    one, other = shapely.STRtree(areas).query(areas, predicate="intersects")
    one, other = one[one != other], other[one != other]
    on_coast = np.bincount(one, wet[other], len(labels)) > 0
    neighbours = np.bincount(one, ~wet[other] & (sizes[other] >= _ON_COAST), len(labels))
    least = np.select(
        [neighbours == 0, neighbours > 1, on_coast], [_ISLAND, _WEDGED, _ON_COAST], _ENCLAVE
    )
    # An island touches the coast at a spot, and a small land lies along its neighbour.
    ashore = ~wet[other] & (sizes[one] < _ON_COAST)
    shared = shapely.length(shapely.intersection(areas[one[ashore]], areas[other[ashore]]))
    is_set_in = np.bincount(one[ashore], shared, len(labels)) > 0.2 * shapely.length(areas)
    is_set_in &= ~_behind_two_lines(patches, sea)[labels]
    # Among a few great lands a city is tiny, and still plain to see.
    is_plain = shapely.area(areas) > _PLAIN * shapely.area(areas).sum()
    is_land = (sizes >= least) | (is_plain & (neighbours > 0) & (is_set_in | ~on_coast))
    is_symbol = np.array([_is_symbol(shape) for shape in areas])
    is_land &= ~(is_symbol & (sizes < _ISLAND) & (neighbours < 2))
    # A legend is a few boxes, off by themselves.
    dry = ~wet[one] & ~wet[other]
    group = groups(len(labels), one[dry], other[dry])
    is_drawn = np.bincount(group, ~is_symbol & is_land)[group] > 0
    is_minor = np.bincount(group, sizes)[group] < 0.25 * sizes[~wet].sum()
    is_legend = is_symbol & is_minor & ~is_drawn & (is_drawn & ~wet).any()
    return {
        int(label): Role.DROPPED if dropped else Role.LAND if land else Role.SCENERY
        for label, dropped, land in zip(labels, wet | is_legend, is_land, strict=True)
    }


def _behind_two_lines(patches: Patches, sea: Mask) -> Mask:
    """By label. Two coasts that touch are broader than a border."""
    owners, distances = patches.nearest
    across, down = seams(owners)
    one = np.append(owners[:, :-1][across], owners[:-1][down])
    other = np.append(owners[:, 1:][across], owners[1:][down])
    widths = np.append(
        (distances[:, :-1] + distances[:, 1:])[across], (distances[:-1] + distances[1:])[down]
    )
    dry = ~sea[one] & ~sea[other]
    excess = widths[dry] - (1.25 * widths[dry].sum() / max(1, dry.sum()) + 0.2)
    is_broad: Mask = np.bincount(np.append(one[dry], other[dry]), np.tile(excess, 2), len(sea)) > 0
    return is_broad


def _is_symbol(shape: MultiPolygon) -> bool:
    """An upright box or a disc."""
    area = sum(shapely.Polygon(part.exterior).area for part in shape.geoms)
    disc = math.pi * shapely.minimum_bounding_radius(shape) ** 2
    return bool(area > 0.93 * shape.envelope.area or area > 0.85 * disc)
