"""Erases the patches that are no areas of the map: thick lines, letters and specks."""

import numpy as np
from scipy import ndimage, spatial

from gm_studio.formats.maps.picture.grid import (
    SMALLEST_PATCH,
    Counts,
    Labels,
    Mask,
    Patches,
    blobs,
    groups,
    seams,
    typical_area,
)

_DARK = 110  # of 255


def without_lines(patches: Patches) -> Patches:
    """A thick line is a patch too, but a long or dark one with no room in it."""
    inside = patches.labels > 0
    across, down = seams(patches.labels)
    inside[:, 1:] &= ~across
    inside[1:] &= ~down
    depths = np.ones(len(patches.areas))
    np.maximum.at(
        depths, patches.labels.ravel(), ndimage.distance_transform_edt(inside).ravel() + 0.5
    )
    thin = (depths < max(7, patches.side / 70)) & (patches.areas > 0)
    stretch = patches.areas / depths**2  # 3 for a disc, and twice the length in half-widths
    lines = thin & (stretch > 150)
    dark = patches.colours[:, :3].max(axis=1) < _DARK
    if patches.areas[dark & ~thin].sum() < patches.areas[dark & thin].sum():
        lines |= thin & dark
    if lines.any():
        longest = int(np.argmax(patches.areas * lines))
        paint = patches.painted_like(longest)
        if np.count_nonzero(paint & ~thin) <= 1:  # the background may share it, but no land
            lines |= paint & (depths <= depths[longest])
    return patches.without(lines | (patches.areas < SMALLEST_PATCH))


def without_marks(patches: Patches, sea: Mask, words: Mask) -> Patches:
    """Erases letters, with the holes in them, and specks too small to click."""
    typical = typical_area(patches.areas[~sea])
    small = ~sea & (patches.areas < typical * 0.15)
    # The holes in letters that touch a border are mostly rim.
    with_rim = np.bincount(patches.nearest[0].ravel(), minlength=len(sea))
    is_holed = (patches.areas < typical * 0.04) & (patches.areas < 0.5 * with_rim)
    # A small land is mostly rim too, but is larger than such a hole, or stands clear of print.
    in_word = np.bincount(patches.labels[words], minlength=len(sea)) > 0.5 * patches.areas
    is_holed &= patches.areas < np.where(in_word, patches.side / 90, patches.side / 150) ** 2
    unwanted = small & (
        is_holed | (patches.areas < min(typical * 0.002, (patches.side / 150) ** 2))
    )
    unwanted |= _lettering(patches, small, 2) | _dots(patches, small)
    return patches.without(unwanted | _titles(patches, sea))


def _titles(patches: Patches, sea: Mask) -> Mask:
    """Letters as large as lands. They stand apart, as lands that happen to line up do not."""
    letters = _lettering(patches, ~sea & (patches.areas < (patches.side / 14) ** 2), 3)
    if not 0 < patches.areas[letters].sum() < 0.2 * patches.areas[~sea].sum():  # or are tiles
        return np.zeros_like(letters)
    dry = (patches.labels > 0) & ~sea[patches.labels]
    blocks, boxes = blobs(ndimage.maximum_filter(dry, int(patches.side / 60) + 1))
    lettered = np.bincount(blocks[dry], letters[patches.labels[dry]], len(boxes) + 1)
    is_title = lettered > 0.5 * np.bincount(blocks[dry], minlength=len(lettered))
    return _within(patches, blocks * dry, is_title[1:])


def _dots(patches: Patches, suspects: Mask) -> Mask:
    """The discs that stand for towns."""
    marks, boxes = blobs(suspects[patches.labels] | (patches.labels == 0))
    heights, widths = boxes[:, 1] - boxes[:, 0], boxes[:, 3] - boxes[:, 2]
    fill = np.bincount(marks.ravel())[1:] / (heights * widths)
    is_dot = (abs(heights - widths) <= 1) & (fill > 0.73) & (heights < patches.side / 20)
    return _within(patches, marks, is_dot)


def _within(patches: Patches, marks: Labels, chosen: Mask) -> Mask:
    inside = patches.labels[np.append(False, chosen)[marks]]
    return np.bincount(inside, minlength=len(patches.areas)) > 0


def _lettering(patches: Patches, suspects: Mask, fewest_letters: int) -> Mask:
    marks, boxes = blobs(suspects[patches.labels] | (patches.labels == 0))
    return _within(patches, marks, word_lengths(boxes, patches.side) >= fewest_letters)


def word_lengths(boxes: Counts, side: float) -> Counts:
    """For each mark, how many stand in a row with it as letters do, itself included."""
    words = groups(len(boxes), *_next_letters(boxes, side))
    return np.bincount(words)[words]


def _next_letters(boxes: Counts, side: float) -> tuple[Counts, Counts]:
    """Letters stand close beside others of about their height, level at the top or the foot."""
    top, bottom, left, right = boxes.T
    heights = bottom - top
    candidates = np.flatnonzero((heights >= 5) & (heights < side / 10) & (right - left < side / 4))
    if len(candidates) < 2:
        return candidates, candidates
    starts = spatial.KDTree(np.column_stack([left, bottom])[candidates])
    following = starts.query(np.column_stack([right, bottom])[candidates], min(3, starts.n))[1]
    one, other = np.repeat(candidates, following.shape[1]), candidates[following.ravel()]
    tall = np.maximum(heights[one], heights[other])
    step = np.minimum(abs(top[one] - top[other]), abs(bottom[one] - bottom[other]))
    paired = (
        (np.minimum(heights[one], heights[other]) > 0.55 * tall)
        & (step <= 1 + 0.06 * tall)
        & (abs(left[other] - right[one]) < 0.5 * tall)
    )
    return one[paired], other[paired]
