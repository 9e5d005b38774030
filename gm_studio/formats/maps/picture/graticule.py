"""Joins the tiles into which lines of longitude and latitude have cut the lands and the sea."""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.polynomial import Polynomial
from scipy import ndimage

from gm_studio.formats.maps.picture.grid import (
    SAME_PAINT,
    Counts,
    Mask,
    Numbers,
    Patches,
    Pixels,
    harmless,
    seams,
)

# In pixels.
_SHORTEST_SEED = 30
_STRAIGHT = 0.9  # the spread of a seam's points across it
_WINDING = 1.5
_NEAR = 1.6
_STEP = 30
_SHORTEST_BORDER = 12

_DARKER = 50  # of 255
_FIRST_SEEDS = 20
_MOST_SEEDS = 300
_FEWEST_RULES = 3
_FEWEST_CROSSINGS = 3


class _Seams(NamedTuple):
    points: Numbers
    pair: Counts  # of each point
    patches: Counts  # two for each pair


def across_graticule(patches: Patches, pixels: Pixels) -> Patches:
    """A rule is smooth, runs across the picture, and crosses other lines, where a border ends."""
    if np.count_nonzero(patches.areas) < 12:
        return patches
    every = _seams(patches)
    one, other = every.patches.T
    alike = np.abs(patches.colours[one] - patches.colours[other]).max(axis=1) <= SAME_PAINT
    seam = _Seams(every.points[alike[every.pair]], every.pair[alike[every.pair]], every.patches)
    lengths = np.bincount(every.pair)
    spreads = _spreads(every)
    seeds = np.flatnonzero(alike & (spreads < _STRAIGHT) & (lengths >= _SHORTEST_SEED))
    ruled = np.zeros(len(seam.pair), dtype=bool)
    rules: list[Counts] = []
    # The rules are among the longest straight seams, so a search that starts badly is given up.
    for tried, seed in enumerate(seeds[np.argsort(-lengths[seeds])][:_MOST_SEEDS]):
        if tried > _FIRST_SEEDS * (1 + len(rules)):
            break
        if ruled[seam.pair == seed].mean() < 0.5:
            along, on_line = _followed(seam.points, seam.pair == seed)
            crossings = _crossings(seam, along, on_line)
            is_long = np.count_nonzero(on_line) > 0.5 * min(patches.labels.shape)
            if is_long and len(crossings) >= _FEWEST_CROSSINGS:
                ruled |= on_line
                rules.append(crossings)
    winding = every.patches[spreads > _WINDING]
    if len(rules) < _FEWEST_RULES or not _cross_winding_lines(np.vstack(rules), winding):
        return patches
    # A border that runs along a rule is darker than the rule alone.
    darkest = ndimage.minimum_filter(pixels[:3].max(axis=0), 3)[*seam.points.astype(int).T]
    bare = ruled & (darkest > np.median(darkest[ruled]) - _DARKER)
    on_rule, alone = (np.bincount(seam.pair[it], minlength=len(lengths)) for it in (ruled, bare))
    joined = (on_rule > 0.6 * lengths) & (alone > 0.4 * lengths)
    tiles = np.flatnonzero(joined & (lengths >= 4))
    tiles = tiles[np.argsort(-lengths[tiles], kind="stable")]
    borders = every.patches[alike & (on_rule < 0.4 * lengths) & (lengths >= _SHORTEST_BORDER)]
    tiles = tiles[harmless(every.patches[tiles], borders, len(patches.areas))]
    return patches.joined(one[tiles], other[tiles])


def _seams(patches: Patches) -> _Seams:
    owners = patches.nearest[0]
    across, down = seams(owners)
    one = np.concatenate([owners[:, :-1][across], owners[:-1][down]]).astype(np.int64)
    other = np.concatenate([owners[:, 1:][across], owners[1:][down]])
    keys = np.minimum(one, other) << 32 | np.maximum(one, other)
    pairs, pair = np.unique(keys, return_inverse=True)
    right, below = np.eye(2)[::-1] / 2
    points: Numbers = np.concatenate([np.argwhere(across) + right, np.argwhere(down) + below])
    return _Seams(points, pair, np.column_stack([pairs >> 32, pairs & 0xFFFFFFFF]))


def _spreads(seam: _Seams) -> Numbers:
    """For each pair, how far its points lie from the straight line that fits them best."""
    counts = np.bincount(seam.pair)

    def mean(values: Numbers) -> Numbers:
        return np.bincount(seam.pair, values) / counts

    y, x = (values - mean(values)[seam.pair] for values in seam.points.T)
    least = mean(x * x + y * y) / 2 - np.hypot(mean(x * x - y * y) / 2, mean(x * y))
    spreads: Numbers = np.sqrt(least.clip(0))
    return spreads


def _followed(points: Numbers, seed: Mask) -> tuple[Numbers, Mask]:
    """How far along the seed's line each point lies, and which lie on the curve that it starts."""
    offsets = points - points[seed].mean(axis=0)
    aside, along = (offsets @ np.linalg.eigh(offsets[seed].T @ offsets[seed])[1]).T
    near = np.flatnonzero(np.abs(aside) < 10 + 0.5 * np.abs(along))
    x, y, found = along[near], aside[near], seed[near]
    start, end = x[found].min(), x[found].max()
    while True:
        degree = 1 if end - start < 100 else 2 if end - start < 500 else 4
        curve = Polynomial.fit(x[found], y[found], degree)
        # A word, or a border that runs beside the rule, hides a stretch of it.
        reach = _STEP + (end - start) / 4
        on_curve = (np.abs(y - curve(x)) < _NEAR) & (x > start - reach) & (x < end + reach)
        # Lines that merely cross the curve have few points on it.
        steps = ((x - x.min()) // 12).astype(np.intp)
        found |= on_curve & (np.bincount(steps, on_curve)[steps] >= 9)
        if (start, end) == (span := (x[found].min(), x[found].max())):
            break
        start, end = span
    on_line = np.zeros_like(seed)
    on_line[near[on_curve]] = True
    return along, on_line


def _crossings(seam: _Seams, along: Numbers, on_line: Mask) -> Counts:
    """The four patches round each place where a line crosses this one, if most lines do."""
    pairs, which, counts = np.unique(seam.pair[on_line], return_inverse=True, return_counts=True)
    order = np.argsort(np.bincount(which, along[on_line]) / counts)
    sides = seam.patches[pairs[order][counts[order] >= 8]]
    # Where a border ends on a line, the patch on the far side goes on.
    crosses = (sides[1:, :, None] != sides[:-1, None, :]).all(axis=(1, 2))
    crosses &= crosses.sum() > 0.6 * len(crosses)
    fours: Counts = np.hstack([sides[1:], sides[:-1]])[crosses]
    return fours


def _cross_winding_lines(crossings: Counts, winding: Counts) -> bool:
    """Between square counties, or on a board of squares, the rules cross only each other."""
    pairs = set(map(frozenset, winding.tolist()))
    count = sum(
        any(frozenset(pair) in pairs for pair in product(four[:2], four[2:]))
        for four in crossings.tolist()
    )
    return count > 0.2 * len(crossings)
