"""Finds the names printed on a map, and mends the lands that they cut in two."""

import numpy as np
from scipy import ndimage

from gm_studio.formats.maps.picture.grid import (
    SAME_PAINT,
    Mask,
    Patches,
    Pixels,
    blobs,
    contacts,
    harmless,
)

_STROKE = 45  # of 255, against what lies on both sides
_STROKES_IN_A_WORD = 3.8
_STROKES_AT_AN_END = 2
_FEWEST_WORDS = 5  # fewer are more likely knots in a border
# Both in pixels.
_SHORTEST_BORDER = 8
_TELLING_AREA = 200


def find_words(pixels: Pixels) -> Mask:
    """Print is many upright strokes side by side, whether or not it touches a line."""
    grey = pixels[:3].sum(axis=0, dtype=np.int16) // 3
    width = max(17, round(grey.size**0.5 / 40)) | 1
    height = max(7, width // 3) | 1
    reach = 1, max(5, width // 4) | 1
    darker = ndimage.grey_closing(grey, reach) - grey
    is_stroke = (darker > _STROKE) & (grey <= np.roll(grey, 1, 1)) & (grey < np.roll(grey, -1, 1))
    strokes = ndimage.uniform_filter(is_stroke.astype(np.float32), (height, width)) * width
    # A winding line has such strokes too, but never as many.
    rows, boxes = blobs(strokes > _STROKES_AT_AN_END)
    is_word = np.bincount(rows[strokes > _STROKES_IN_A_WORD], minlength=len(boxes) + 1) > 0
    is_word &= np.count_nonzero(is_word) >= _FEWEST_WORDS
    words: Mask = ndimage.maximum_filter(is_word[rows], (height, width // 2))
    return words


def across_words(patches: Patches, sea: Mask, words: Mask, pixels: Pixels) -> Patches:
    """Neighbours of one paint are one land if only print parts them."""
    count = len(sea)
    worded = np.bincount(patches.labels[words], minlength=count)
    is_scrap = (worded > 0.9 * patches.areas) & (patches.areas < max(30, (patches.side / 130) ** 2))
    owners, distances = patches.without(is_scrap & ~sea).nearest
    usual = np.median(np.append(distances[1:][owners[1:] != owners[:-1]], [1]))
    is_pale = pixels[:3].sum(axis=0) > patches.colours[:, :3].sum(axis=1)[owners] + 2 * _STROKE
    kinds = words, ndimage.maximum_filter(is_pale, 3), distances > usual + 1
    one, other, lengths, printed, pale, broad = contacts(owners, *kinds)
    dry = ~sea[one] & ~sea[other]
    difference = np.abs(patches.colours[one] - patches.colours[other]).max(axis=1)
    alike = dry & (difference <= SAME_PAINT)
    bare = lengths - printed
    telling = bare * (np.minimum(patches.areas[one], patches.areas[other]) > _TELLING_AREA)
    if telling[alike].sum() < 0.15 * telling[dry].sum():  # here neighbours differ in paint
        halves = alike & (printed > 0.3 * lengths)
        halves |= dry & (difference <= 5) & (broad > 0.6 * lengths)  # as through a halo
        borders = np.zeros_like(halves)
    elif pale[alike].sum() > 0.5 * lengths[alike].sum():  # white borders show through the print
        halves = alike & (printed > 0.8 * lengths) & (pale < 0.3 * lengths)
        halves &= lengths >= _SHORTEST_BORDER
        borders = alike & ~halves & (np.maximum(bare, pale) >= _SHORTEST_BORDER)
    else:  # a name may hide a dark border, and halves are easier to join than lands to part
        return patches
    pairs = np.column_stack([one, other])
    joins = pairs[halves][np.argsort(-printed[halves], kind="stable")]
    into = np.arange(count, dtype=np.int32)
    for first, second in joins[harmless(joins, pairs[borders], count)]:
        into[into == into[second]] = into[first]
    return Patches(into[patches.labels], patches.colours)
