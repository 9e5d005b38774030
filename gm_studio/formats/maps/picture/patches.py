"""Finds the areas of one colour. Whatever lies between them is a line or print."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, spatial

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, part_of
from gm_studio.formats.maps.picture.graticule import across_graticule
from gm_studio.formats.maps.picture.grid import Mask, Patches, Pixels, seams
from gm_studio.formats.maps.picture.joining import rejoined
from gm_studio.formats.maps.reading import MAX_REGIONS

_FAINTEST_EDGE = 5  # of 255
_STRONG_EDGE = 70
_GROWTH_STEPS = 12
_SMALLEST_SLIVER = 24  # pixels


def find_patches(pixels: Pixels, progress: Progress) -> Patches:
    """Starts from the calm middle of each area, and spreads as far as its colour goes."""
    contrast = _contrast(pixels)
    if contrast.max() <= _FAINTEST_EDGE:
        raise Unreadable(tr("the picture is blank"))
    if np.median(contrast) > _FAINTEST_EDGE:  # the grain of a scan, or dithering
        pixels = ndimage.gaussian_filter(pixels, (0, 0.8, 0.8))
        contrast = _contrast(pixels)
    progress(0.2)
    grain = _FAINTEST_EDGE + 2 * min(float(np.median(contrast)), 10)
    ringing = _ringing(contrast)
    nearby = ndimage.maximum_filter(contrast, 9).astype(np.float32)
    calm = contrast <= np.maximum(grain, np.minimum(nearby * 0.15, ringing))
    patches = _cores(pixels, calm)
    progress(0.3)
    stray = patches.stray(pixels)
    if np.mean(~calm | (stray > 24)) > 0.7:
        raise Unreadable(_like_a_photo())
    patches = _cores(pixels, calm & ~_blends(pixels, patches, stray, grain))
    patches = patches.without(patches.areas < 3 + min(ringing, 12))
    tolerance = np.maximum(grain, np.minimum(nearby * 0.25, 12 + 1.5 * ringing))
    patches = _spread(pixels, patches, tolerance, part_of(progress, 0.4, 0.6))
    # A small land may be all ripples, with no calm middle.
    rippled = _cores(
        pixels, (patches.labels == 0) & (contrast <= np.minimum(nearby * 0.3, 3 * ringing))
    )
    patches = _beside(patches, rippled.without(rippled.areas < 6))
    patches = _spread(pixels, patches, tolerance, part_of(progress, 0.6, 0.8))
    patches = _beside(patches, _slivers(pixels, patches, tolerance))
    patches = across_graticule(patches, pixels)
    noise = grain - _FAINTEST_EDGE + ringing
    for share in 0.8, 0.9:  # the scraps that join in the first round may link larger pieces
        progress(share)
        patches = rejoined(patches, pixels, noise)
    if np.count_nonzero(patches.areas) > MAX_REGIONS:
        raise Unreadable(_like_a_photo())
    return _without_flecks(patches, pixels, noise)


def _contrast(pixels: Pixels) -> Pixels:
    """How much the colour varies among each pixel and its eight neighbours."""
    padded = np.pad(pixels, ((0, 0), (1, 1), (1, 1)), mode="edge")
    extremes = []
    for pick in np.maximum, np.minimum:
        rows = pick(pick(padded[:, :-2], padded[:, 1:-1]), padded[:, 2:])
        extremes.append(pick(pick(rows[..., :-2], rows[..., 1:-1]), rows[..., 2:]))
    contrast: Pixels = (extremes[0] - extremes[1]).max(axis=0)
    return contrast


def _ringing(contrast: Pixels) -> float:
    """The strength of the ripples that JPEG leaves beside sharp edges."""
    # Where all the lines are faint, their fainter stretches must not pass for ripples.
    sharpest = np.percentile(np.append(contrast[contrast > _FAINTEST_EDGE], [0]), 95)
    strong = contrast > min(_STRONG_EDGE, 0.4 * sharpest)
    beside = ndimage.maximum_filter(strong, 7) & ~ndimage.maximum_filter(strong, 3)
    return float(np.percentile(contrast[beside], 75)) if beside.any() else 0.0


def _cores(pixels: Pixels, calm: Mask) -> Patches:
    labels = ndimage.label(calm)[0]
    sums = np.stack([np.bincount(labels.ravel(), plane.ravel()) for plane in pixels], axis=1)
    return Patches(labels, sums / np.bincount(labels.ravel()).clip(1)[:, None])


def _beside(patches: Patches, more: Patches) -> Patches:
    labels = np.where(more.labels > 0, more.labels + len(patches.colours), patches.labels)
    return Patches(labels, np.concatenate([patches.colours, more.colours]))


def _slivers(pixels: Pixels, patches: Patches, tolerance: NDArray[np.float32]) -> Patches:
    """Lands too thin to have a calm middle, which are known by having the paint of other lands."""
    labels = patches.labels
    edges = np.bincount(labels[1:][seams(labels)[1]], minlength=len(patches.areas))
    is_inland = patches.areas > np.maximum(labels.size / 2000, 10 * edges)  # and no thick line
    is_inland[np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])] = False
    painted = np.zeros(labels.shape, dtype=bool)
    if is_inland.any():
        bare = labels == 0
        paints = spatial.KDTree(patches.colours[is_inland])
        painted[bare] = paints.query(pixels[:, bare].T, p=np.inf)[0] <= tolerance[bare]
    slivers = _cores(pixels, painted)
    # The rim of a line may have such a colour too, but is only a pixel wide.
    broad = ndimage.binary_erosion(painted, np.ones((2, 2)))
    cores = np.bincount(slivers.labels[broad], minlength=len(slivers.areas))
    return slivers.without((slivers.areas < _SMALLEST_SLIVER) | (cores < 0.2 * slivers.areas))


def _blends(pixels: Pixels, patches: Patches, stray: NDArray[np.int16], grain: float) -> Mask:
    """Where JPEG has blurred two like colours into one patch."""
    stray = ndimage.minimum_filter(stray * (patches.labels > 0), 3)
    count = len(patches.areas)
    mixed = np.bincount(patches.labels[stray > 12 + grain], minlength=count) > 40
    mixed |= np.bincount(patches.labels[stray > 3 + grain], minlength=count) > patches.areas / 5
    blends: Mask = mixed[patches.labels]
    if blends.any():
        blends &= ndimage.morphological_gradient(pixels, (1, 9, 9)).max(axis=0) > 5 + grain
    return blends


def _without_flecks(patches: Patches, pixels: Pixels, noise: float) -> Patches:
    """Fills the marks that are only noise, which would pass for a dotted line."""
    owners = patches.nearest[0]
    marks, boxes = patches.marks
    inked = Patches(owners, patches.colours).stray(pixels) > 20 + 2 * noise
    is_ink = np.bincount(marks[inked], minlength=len(boxes) + 1) > 0
    return Patches(np.where(is_ink[marks], patches.labels, owners), patches.colours)


def _spread(
    pixels: Pixels, patches: Patches, tolerance: NDArray[np.float32], progress: Progress
) -> Patches:
    padded = np.pad(patches.labels, 1)
    labels, width = padded.ravel(), padded.shape[1]
    rows, columns = np.nonzero(patches.labels == 0)
    places = (rows + 1) * width + columns + 1
    colours, allowed = pixels[:, rows, columns].T, tolerance[rows, columns]
    for step in range(_GROWTH_STEPS):
        progress(step / _GROWTH_STEPS)
        for offset in -1, 1, -width, width:
            beside = labels[places + offset]
            at = np.flatnonzero((beside > 0) & (labels[places] == 0))
            at = at[np.abs(colours[at] - patches.colours[beside[at]]).max(axis=1) <= allowed[at]]
            labels[places[at]] = beside[at]
    return Patches(padded[1:-1, 1:-1], patches.colours)


def _like_a_photo() -> str:
    return tr(
        "the picture looks like a photo or a shaded map: "
        "lands can be found only in an outline map or one in flat colours"
    )
