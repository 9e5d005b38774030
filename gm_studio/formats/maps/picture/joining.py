"""Joins the pieces of a land that noise, print, a river or a narrow neck has parted."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage, spatial

from gm_studio.formats.maps.picture.grid import (
    SAME_PAINT,
    Counts,
    Numbers,
    Patches,
    Pixels,
    contacts,
    seams,
    typical_area,
)

_BLUE = 30  # of 255, more than red
_SMALL_LAND = 30  # pixels
_SCRAP = 400  # pixels: too few to be sure of a colour, in a noisy picture


class _Seams(NamedTuple):
    """For each pair of neighbours, how many pixels of their seam are of each kind."""

    one: Counts
    other: Counts
    length: Counts
    lined: Counts
    touching: Counts
    blue: Counts
    drawn: Counts  # in an ink that is not blue
    broad: Counts  # as where the seam runs through a word


def rejoined(patches: Patches, pixels: Pixels, noise: float) -> Patches:
    """Neighbours of one colour are one patch, unless a line runs between them."""
    if not patches.areas.any():
        return patches
    areas, colours = patches.areas, patches.colours
    seam = _measured(patches, pixels, noise)
    one, other = seam.one, seam.other
    lesser = np.where(areas[one] < areas[other], one, other)
    difference = np.abs(colours[one] - colours[other]).max(axis=1)
    same, alike = difference <= 5, difference <= SAME_PAINT
    unlined = (seam.lined < 0.7 * seam.length) & (seam.length >= 4)
    # A pinhole in a long line does not make two lands one, and noise makes more of them.
    pinholes = np.maximum(0.06 * np.sqrt(areas[lesser]), min(noise / 120, 0.17) * seam.length)
    joined = same & (unlined | (seam.touching >= pinholes))
    sizeable = areas[lesser] > 0.3 * typical_area(areas[areas < areas.max()])
    alike_share = alike[sizeable].mean() if sizeable.any() else 1
    rivers = alike & (seam.blue > 0.7 * seam.length)
    # A river along a border leaves it a border, and so does a narrow gulf between two coasts.
    if alike_share > 0.5:
        rivers &= seam.drawn < 0.5 * seam.length
    if seam.length[rivers].sum() < 0.35 * seam.length.sum():  # else the borders are drawn in blue
        joined |= rivers & (_blueness(colours.T)[one] < _BLUE)
    is_scrap = areas[lesser] < _SCRAP
    offers = is_scrap & (difference <= min(2.5 * noise, 50)) & (unlined | (seam.touching > 2))
    # But not a small land, whose colour is plainly one that other lands have.
    paints = spatial.KDTree(colours[areas >= min(_SCRAP, areas.max())])
    strangeness = paints.query(colours[lesser], p=np.inf)[0]
    offers &= (areas[lesser] < _SMALL_LAND) | (difference < 2 * strangeness + SAME_PAINT)
    if alike_share < 0.18:  # here neighbours differ in colour
        offers |= ~sizeable & (difference <= min(6 + noise, 20))
        joined |= same & (seam.broad > 0.25 * seam.length)
    # A scrap joins only its best neighbour, and so never bridges two lands.
    offers |= joined & is_scrap
    merit = (2 * seam.length - seam.lined) / (10 + difference)
    best = np.flatnonzero(offers)[np.argsort(-merit[offers], kind="stable")]
    joined &= ~is_scrap
    joined[best[np.unique(lesser[best], return_index=True)[1]]] = True
    return patches.joined(one[joined], other[joined])


def _measured(patches: Patches, pixels: Pixels, noise: float) -> _Seams:
    owners, distances = patches.nearest
    stray = Patches(owners, patches.colours).stray(pixels)
    # Black print ripples more than a faint line does, and must not drown it.
    ripples = np.minimum(1.5 * noise, 0.35 * ndimage.maximum_filter(stray, 9))
    inked = (stray > 8 + ripples) & (patches.labels == 0)
    blue = _blueness(patches.colours.T).clip(0)[owners] + _BLUE
    blueness = _blueness(pixels)
    usual = np.median(np.append(distances[1:][seams(owners)[1]], [1]))
    kinds = (
        ndimage.maximum_filter(inked, 5),
        (patches.labels > 0) & (stray <= 8 + noise / 2),  # beside print, patches spread over lines
        ndimage.maximum_filter(inked & (blueness > blue), 5),
        ndimage.maximum_filter(inked & (stray > 60) & (blueness < _BLUE / 3), 5),
        distances > usual + 0.9,
    )
    return _Seams(*contacts(owners, *kinds))


def _blueness(planes: Pixels | Numbers) -> Numbers:
    blueness: Numbers = planes[2].astype(np.float64) - planes[0]
    return blueness
