"""Closes doorways, and the gaps in a line drawn by hand, by carrying each loose end on."""

import numpy as np
from scipy import ndimage, spatial

from gm_studio.content.progress import Progress, tracked
from gm_studio.formats.maps.picture.grid import Counts, Mask, Numbers, Patches, blobs, cut
from gm_studio.formats.maps.picture.ink import word_lengths

_WIDEST_GAP = 1 / 7  # of the picture's side
_MOST_ENDS = 400
_ASIDE = 0.3  # how far from straight ahead a line may go on, for each pixel forward


def across_doorways(patches: Patches, sea: Mask, progress: Progress) -> Patches:
    """Only in a plan of straight walls, or where the lines enclose next to nothing.

    On any other map a loose end is a river's, or points at a name.
    """
    walls = _walls(patches)
    if not walls.any() or not (_is_plan(walls, patches.side) or _leaks(patches, sea, walls)):
        return patches
    rim = walls & ~ndimage.minimum_filter(walls, 3)
    thickness = 2 * walls.sum() / rim.sum()
    radius = round(max(7, 2.5 * thickness))
    points = np.argwhere(rim)
    tree, band = spatial.KDTree(points), np.zeros_like(walls)
    for end, heading in tracked(_loose_ends(walls, radius), progress, 10):
        offsets = points[tree.query_ball_point(end, _WIDEST_GAP * patches.side)] - end
        ahead = offsets @ heading
        aside = np.abs(offsets @ (heading[1], -heading[0]))
        facing = np.flatnonzero((ahead > 1 + thickness / 2) & (aside < _ASIDE * ahead))
        if len(facing):
            step = offsets[facing[np.argmin((ahead + 3 * aside)[facing])]]
            band[*np.linspace(end, end + step, np.abs(step).max() + 1).round().astype(int).T] = True
    return cut(patches, ndimage.maximum_filter(band, 3)) if band.any() else patches


def _walls(patches: Patches) -> Mask:
    """The marks that are too large to be print, or are straight and solid."""
    marks, boxes = patches.marks
    sizes = boxes[:, 1::2] - boxes[:, ::2]
    short, long = sizes.min(axis=1), sizes.max(axis=1)
    is_bar = (np.bincount(marks.ravel())[1:] > 0.8 * short * long) & (long > 4 * short)
    is_wall = (is_bar & (long > patches.side / 30)) | (short > patches.side / 16)
    is_wall &= word_lengths(boxes, patches.side) == 1
    walls: Mask = np.append(False, is_wall | (long > patches.side / 4))[marks]
    return walls


def _is_plan(walls: Mask, side: float) -> bool:
    run = max(12, round(side / 30))
    level, upright = (ndimage.grey_opening(walls, size) for size in ((1, run), (run, 1)))
    return bool(np.count_nonzero(level | upright) > 0.85 * np.count_nonzero(walls))


def _leaks(patches: Patches, sea: Mask, walls: Mask) -> bool:
    """Whether the lines are many times longer than it takes to part the areas that were found."""
    owners = patches.without(~sea & (patches.areas < (patches.side / 25) ** 2)).nearest[0]
    idle = walls & (ndimage.maximum_filter(owners, 9) == ndimage.minimum_filter(owners, 9))
    few = np.count_nonzero(patches.areas[~sea] > (patches.side / 25) ** 2) < 3
    return bool(few and np.count_nonzero(idle) > 0.25 * np.count_nonzero(walls))


def _loose_ends(walls: Mask, radius: int) -> list[tuple[Counts, Numbers]]:
    """Where a line stops, and the way that it was heading."""
    padded = np.pad(walls, radius)
    ink = padded.astype(np.float32)
    mass = ndimage.uniform_filter(ink, 2 * radius + 1).clip(1e-6)
    places = np.indices(ink.shape, dtype=np.float32)
    # At a line's end, all the ink near by lies to one side.
    leans = np.stack(
        [it - ndimage.uniform_filter(ink * it, 2 * radius + 1) / mass for it in places]
    )
    lean = np.hypot(*leans) * padded
    spots, boxes = blobs(lean > 0.4 * radius)
    ends = []
    for spot, (top, bottom, left, right) in enumerate(boxes[: 10 * _MOST_ENDS], 1):
        at = np.argwhere(spots[top:bottom, left:right] == spot) + np.array([top, left])
        y, x = end = at.mean(axis=0).round().astype(np.intp)
        near = ndimage.label(padded[y - radius : y + radius + 1, x - radius : x + radius + 1])[0]
        own = near == near[radius, radius]
        ring = np.concatenate([own[0], own[:, -1], own[-1, ::-1], own[::-1, 0]])
        if np.count_nonzero(ring & ~np.roll(ring, 1)) == 1:  # a corner has two ways out
            heading = leans[:, *at.T].mean(axis=1)
            ends.append((end - radius, heading / max(1e-6, np.hypot(*heading))))
    return ends if len(ends) <= _MOST_ENDS else []
