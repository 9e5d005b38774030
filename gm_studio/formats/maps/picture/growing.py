"""Grows the patches over lines and print, until every pixel belongs to one."""

import numpy as np
from scipy import ndimage

from gm_studio.content.progress import Progress
from gm_studio.formats.maps.picture.grid import (
    Labels,
    Mask,
    Patches,
    blobs,
    nearest,
    seams,
    typical_area,
)


def grown(patches: Patches, sea: Mask, progress: Progress) -> tuple[Labels, float]:
    """Also gives the width of the lines between lands."""
    labels, water = patches.labels, sea[patches.labels]
    owners, distances = nearest(np.where(water, 0, labels))
    progress(0.4)
    # Midway between two lands, the distance to either is half the width of what parts them.
    across, down = seams(owners)
    widths = np.concatenate(
        [(distances[:, :-1] + distances[:, 1:])[across], (distances[:-1] + distances[1:])[down]]
    )
    wet = np.concatenate([water[:, 1:][across], water[1:][down]])
    widest = max(8, min(patches.side / 40, typical_area(patches.areas[~sea]) ** 0.5 / 4))
    narrow = widths <= widest
    width = float(np.median(widths[narrow])) if narrow.any() else 0.0
    if narrow.any() and (wet[narrow].mean() > 0.25 or wet[widths <= width + 0.5].mean() > 0.01):
        # The lines are in the background's colour, so only open water is sea.
        radius = 0.8 * width + 1
        pools = blobs(distances > radius)[0]
        deep = (pools > 0) & (np.bincount(pools.ravel()) > 2 * width**2)[pools]
        if deep.any():
            labels = np.where(water & (ndimage.distance_transform_edt(~deep) > radius), 0, labels)
    progress(0.7)
    return nearest(labels)[0], width
