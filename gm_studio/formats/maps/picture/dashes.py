"""Closes dashed and dotted lines, so that they part lands as whole lines do."""

import numpy as np
from scipy import ndimage, spatial

from gm_studio.content.progress import Progress, tracked
from gm_studio.formats.maps.picture.grid import (
    Numbers,
    Patches,
    blobs,
    cut,
)
from gm_studio.formats.maps.picture.ink import word_lengths

_FEWEST_DASHES = 20
_MOST_MARKS = 20_000


def across_gaps(patches: Patches, progress: Progress) -> Patches:
    marks, boxes = patches.marks
    if not _FEWEST_DASHES <= len(boxes) <= _MOST_MARKS:
        return patches
    is_short = np.zeros(len(boxes) + 1, dtype=bool)
    is_letter = word_lengths(boxes, patches.side) > 1  # small print is as solid as dashes
    dashes = {}
    for mark, (top, bottom, left, right) in tracked(list(enumerate(boxes, 1)), progress):
        is_short[mark] = max(bottom - top, right - left) < patches.side / 12
        if is_short[mark] and not is_letter[mark - 1]:
            points = np.argwhere(marks[top:bottom, left:right] == mark) + np.array([top, left])
            if (ends := _ends_of_dash(points.astype(float), patches.side)) is not None:
                dashes[mark] = ends
    gap = _usual_gap(dashes, patches.side)
    if gap is None:
        return patches
    # A row of marks is a line if most of them are dashes, and else a word.
    rows = blobs(ndimage.maximum_filter(is_short[marks], int(gap) + 2))[0]
    row_of = np.zeros(len(is_short), dtype=np.intp)
    row_of[marks] = rows
    counts = np.bincount(row_of[list(dashes)], minlength=rows.max() + 1)
    is_line = counts > 0.5 * np.bincount(row_of[is_short], minlength=len(counts))
    in_line = is_short & is_line[row_of]
    if not in_line.any():
        return patches
    return cut(patches, ndimage.distance_transform_edt(~in_line[marks]) <= 0.8 * gap + 1)


def _ends_of_dash(points: Numbers, side: float) -> Numbers | None:
    """A dash or a dot is thin and solid, as few letters are."""
    offsets = points - points.mean(axis=0)
    spreads, axes = np.linalg.eigh(offsets.T @ offsets / len(points))
    width, length = np.sqrt(12 * spreads.clip(0) + 1)
    if width > max(6, side / 150) or len(points) < 0.7 * width * length:
        return None
    along = offsets @ axes[:, 1]
    return points[[along.argmin(), along.argmax()]]


def _usual_gap(dashes: dict[int, Numbers], side: float) -> float | None:
    """None unless many dashes have another close to each end."""
    if len(dashes) < _FEWEST_DASHES:
        return None
    ends = np.concatenate(list(dashes.values()))
    owners = np.repeat(list(dashes), 2)
    # The nearest end, other than itself and its dash's other end.
    distances, found = spatial.KDTree(ends).query(ends, k=3)
    distances[owners[found] == owners[:, None]] = np.inf
    gaps = distances.min(axis=1).reshape(-1, 2).max(axis=1)
    followers = owners[found[np.arange(len(ends)), distances.argmin(axis=1)]].reshape(-1, 2)
    chained = (gaps < max(10, side / 60)) & (followers[:, 0] != followers[:, 1])
    if np.count_nonzero(chained) < max(_FEWEST_DASHES, 0.25 * len(dashes)):
        return None
    return float(np.median(gaps[chained]))
