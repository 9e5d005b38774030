"""Measures on a grid of pixels, each of which holds the label of its patch, or 0."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, sparse

Labels = NDArray[np.int32]
Pixels = NDArray[np.uint8]  # a plane for each channel
Mask = NDArray[np.bool_]
Numbers = NDArray[np.float64]
Counts = NDArray[np.intp]

# Colours this near, on a scale of 255, count as one paint.
SAME_PAINT = 14
SMALLEST_PATCH = 12  # pixels


@dataclass(frozen=True)
class Patches:
    """Areas of one colour. Arrays go by label, and an erased patch stays in them with no area."""

    labels: Labels  # 0 for lines and print
    colours: Numbers

    @cached_property
    def areas(self) -> Counts:
        areas = np.bincount(self.labels.ravel(), minlength=len(self.colours))
        areas[0] = 0
        return areas

    @cached_property
    def nearest(self) -> tuple[Labels, Numbers]:
        return nearest(self.labels)

    @cached_property
    def marks(self) -> tuple[Labels, Counts]:
        """The pieces of line and print, as `blobs` gives them."""
        return blobs(self.labels == 0)

    @property
    def side(self) -> float:
        return float(self.labels.size**0.5)

    def without(self, unwanted: Mask) -> "Patches":
        if not self.areas[unwanted].any():
            return self
        return Patches(np.where(unwanted[self.labels], 0, self.labels), self.colours)

    def joined(self, one: Counts, other: Counts) -> "Patches":
        """Each pair becomes one patch, and all may get new labels."""
        if not len(one):
            return self
        group = groups(len(self.areas), one, other)
        sums = np.stack([np.bincount(group, it * self.areas) for it in self.colours.T], axis=1)
        return Patches(group[self.labels], sums / np.bincount(group, self.areas).clip(1)[:, None])

    def stray(self, pixels: Pixels) -> NDArray[np.int16]:
        """How far each pixel is from the colour of its patch."""
        stray = np.zeros(self.labels.shape, dtype=np.int16)
        for plane, paints in zip(pixels, self.colours.T.astype(np.int16), strict=True):
            stray = np.maximum(stray, np.abs(plane - paints[self.labels]))
        return stray

    def painted_like(self, label: int, within: float = SAME_PAINT) -> Mask:
        alike: Mask = np.abs(self.colours - self.colours[label]).max(axis=1) <= within
        return alike & (self.areas > 0)


def typical_area(areas: Counts) -> float:
    """The area of an ordinary land, swayed neither by one giant nor by a thousand specks."""
    ordered = np.sort(areas)
    weights = np.cumsum(np.sqrt(ordered) * (ordered >= ordered.sum() / 4000))
    return float(ordered[np.searchsorted(weights, weights[-1] * 0.4)]) if len(ordered) else 0.0


def seams(labels: Labels) -> tuple[Mask, Mask]:
    """Where a pixel differs from the one on its right, and from the one below it."""
    return labels[:, :-1] != labels[:, 1:], labels[:-1] != labels[1:]


def contacts(labels: Labels, *counted: Mask) -> tuple[Counts, ...]:
    """Each pair of patches that touch, along how many pixels, and how many of each counted kind."""
    across, down = (np.nonzero(seam) for seam in seams(labels))
    before = np.concatenate([across[0], down[0]]), np.concatenate([across[1], down[1]])
    after = np.concatenate([across[0], down[0] + 1]), np.concatenate([across[1] + 1, down[1]])
    one, other = labels[before].astype(np.int64), labels[after]
    low, high = np.minimum(one, other), np.maximum(one, other)
    pairs, which = np.unique((low << 32 | high)[low > 0], return_inverse=True)
    kinds = (which[(mask[before] & mask[after])[low > 0]] for mask in counted)
    lengths = (np.bincount(kind, minlength=len(pairs)) for kind in (which, *kinds))
    return pairs >> 32, pairs & 0xFFFFFFFF, *lengths


def groups(count: int, one: Counts, other: Counts) -> Labels:
    """A number for each of `count` things, the same for those that the pairs chain together."""
    graph = sparse.coo_array((np.ones(len(one)), (one, other)), shape=(count, count))
    found: Labels = sparse.csgraph.connected_components(graph, directed=False)[1]
    return found


def nearest(labels: Labels) -> tuple[Labels, Numbers]:
    """For each pixel, the nearest patch and how far away it is."""
    distances, places = ndimage.distance_transform_edt(labels == 0, return_indices=True)
    return labels[tuple(places)], distances


def blobs(mask: Mask) -> tuple[Labels, Counts]:
    """The mask's pieces, from 1, and a row of top, bottom, left and right for each, from 0."""
    labels = ndimage.label(mask, np.ones((3, 3)))[0]
    boxes = [(y.start, y.stop, x.start, x.stop) for y, x in ndimage.find_objects(labels)]
    return labels, np.array(boxes, dtype=np.intp).reshape(-1, 4)


def harmless(joins: Counts, borders: Counts, count: int) -> Mask:
    """Takes the joins in turn, less any that would unite two sides of a border."""
    group, harmless = np.arange(count), np.zeros(len(joins), dtype=bool)
    for at, pair in enumerate(joins):
        low, high = np.sort(group[pair])
        sides = group[borders]
        if not ((sides == low).any(axis=1) & (sides == high).any(axis=1)).any():
            harmless[at] = True
            group[group == high] = low
    return harmless


def cut(patches: Patches, band: Mask) -> Patches:
    """Gives each piece that the band parts a label of its own, and then its share of the band."""
    labels: Labels = np.where(band, 0, patches.labels)
    origins = list(range(len(patches.colours)))
    boxes = ndimage.find_objects(patches.labels)
    for label in np.setdiff1d(patches.labels[band], [0]):
        window = labels[boxes[label - 1]]
        parts, count = ndimage.label(window == label)
        window[parts > 1] = parts[parts > 1] + len(origins) - 2
        origins += [label] * (count - 1)
    pieces = Patches(labels, patches.colours[origins])
    owners = nearest(pieces.without(pieces.areas < SMALLEST_PATCH).labels)[0]
    return Patches(np.where(np.array(origins)[owners] == patches.labels, owners, 0), pieces.colours)
