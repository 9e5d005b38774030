"""Tells the sea, the lakes and the paper round a map from its lands."""

import numpy as np
from scipy import ndimage

from gm_studio.formats.maps.picture.clues import has_print, islets_in
from gm_studio.formats.maps.picture.grid import (
    SAME_PAINT,
    Counts,
    Labels,
    Mask,
    Numbers,
    Patches,
    blobs,
    contacts,
    typical_area,
)

_WHITE = 250  # of 255
_ISLETS = 3  # so many make a sea


def find_sea(patches: Patches) -> Mask:
    """By label. The sea is what lies along the picture's edge, or along the inside of its frame."""
    sea: Mask = np.zeros(len(patches.areas), dtype=bool)
    if not patches.areas.any():
        return sea
    whole = labels = patches.nearest[0]
    for _frame in range(4):
        sea |= _along_edge(labels, patches, sea)
        inner = _framed(labels, sea)
        if inner is None:
            break
        sea[np.setdiff1d(whole, inner)] = True  # titles and legends outside the frame
        labels = inner
    return sea | _lakes(patches, sea) | _bays(patches, sea)


def _is_blue(patches: Patches) -> Mask:
    red, green, blue = patches.colours[:, :3].T
    is_blue: Mask = (blue > red + 12) & (green > red) & (blue > green - 8)
    return is_blue


def _is_rare(patches: Patches, paint: Mask, among: Mask) -> bool:
    sizes = np.sqrt(patches.areas) * among
    return bool(sizes[paint].sum() <= 0.13 * sizes.sum())


def _along_edge(labels: Labels, patches: Patches, known: Mask) -> Mask:
    rim = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    on_edge = np.bincount(rim, minlength=len(known)) * ~known
    shares = on_edge / len(rim)
    blue = _is_blue(patches)
    main = max(
        np.argsort(-shares)[:8],
        key=lambda label: shares[patches.painted_like(label)].sum() * (3 if blue[label] else 1),
    )
    paint: Mask = patches.painted_like(main) & (on_edge > 0)
    has_land = patches.areas[~known & ~patches.painted_like(main)].sum() > 0.03 * labels.size
    if blue[main] and shares[paint].sum() > 0.6 and has_land:
        return patches.painted_like(main)  # however many pieces a grid cuts it into
    sizeable = ~known & (patches.areas > patches.labels.size / 2000)
    inland = sizeable & (on_edge == 0)
    has_inland = patches.areas[inland].sum() > 0.01 * labels.size  # more than letters have
    is_rare = has_inland and _is_rare(patches, patches.painted_like(main), inland)
    if is_rare and shares[paint].sum() > (0.15 if blue[main] else 0.4):
        return paint
    if shares[paint].sum() < 0.97 and (by_paint := _by_paint(patches, shares, sizeable)).any():
        return by_paint
    if is_rare:
        return np.zeros_like(known)
    return _by_shape(labels, patches, on_edge, paint)


def _by_paint(patches: Patches, shares: Numbers, sizeable: Mask) -> Mask:
    """Where lands run off the edge, the sea is the only blue there, or else the blank paper."""
    blue = _is_blue(patches)
    blank = patches.colours[:, :3].min(axis=1) >= _WHITE
    inland = sizeable & (shares == 0)
    for kind in blue, blank:
        if not shares[kind].any():
            continue
        within = SAME_PAINT if kind is blue else 255 - _WHITE
        paint = patches.painted_like(int(np.argmax(shares * kind)), within)
        others = np.flatnonzero(sizeable & ~paint)
        if len(others) < 2:
            continue
        if kind is blank:
            is_sea = _is_rare(patches, paint, inland) and not blue[others].all()
            is_sea |= not (paint & inland).any()
        else:
            # Among many paints, blue is as likely a land's, unless it has islets.
            commonest = max(patches.painted_like(label)[others].mean() for label in others[:50])
            is_plain = commonest > 0.5 and blue[others].mean() < 0.25
            is_sea = bool(is_plain and (paint & inland).sum() <= 0.3 * len(others))
            if not is_sea and _is_rare(patches, paint, inland):
                is_sea = islets_in(patches)[paint].sum() >= _ISLETS
        if is_sea:
            return paint & (shares > 0)
    return np.zeros_like(sizeable)


def _by_shape(labels: Labels, patches: Patches, on_edge: Counts, paint: Mask) -> Mask:
    """With no colour to go by, the sea has islets, or much of the edge and is no tile of a grid."""
    count = len(paint)
    shares = on_edge / (2 * sum(labels.shape))
    one, other, lengths = contacts(labels)
    outlines = on_edge + np.bincount(one, lengths, count) + np.bincount(other, lengths, count)
    paint = paint.copy()
    for label, box in enumerate(ndimage.find_objects(labels), 1):
        if box and paint[label] and shares[label] < 0.9 and np.mean(labels[box] == label) > 0.97:
            paint[label] = False
    wide = paint & (shares > 0.22)
    if shares[wide].sum() > 0.9 and np.count_nonzero(wide) == 1:
        return wide
    open_ = wide | (paint & (on_edge > 0.28 * outlines))
    sure = paint & ((shares > 0.5) | (islets_in(patches) >= _ISLETS))
    # No line is drawn between two seas, so open areas that lie side by side are lands.
    one, other, lengths = np.append(one, other), np.append(other, one), np.tile(lengths, 2)
    is_rival = np.where(
        wide[one], shares[other] > 0.6 * shares[one], on_edge[other] > 0.15 * outlines[other]
    )
    is_rival &= lengths > 0.15 * np.minimum(outlines[one], outlines[other])
    is_rival &= patches.areas[other] > labels.size / 500
    is_rival |= sure[other] & (lengths > 0.05 * outlines[one])
    # Where the lands are named, a large area with no name is none of them.
    typical, is_named = typical_area(patches.areas[outlines > 0]), has_print(patches)
    inland = (outlines > 0) & (on_edge == 0) & (patches.areas > 0.3 * typical)
    if np.count_nonzero(inland) >= 4 and is_named[inland].mean() > 0.8:
        sure |= open_ & ~is_named & (patches.areas > typical)
    open_[one[is_rival]] = False
    return sure | (open_ & wide.any())


def _framed(labels: Labels, sea: Mask) -> Labels | None:
    """What lies inside, if all that is left is a large rectangle."""
    pieces, boxes = blobs(~sea[labels])
    if not len(boxes):
        return None
    sizes = np.bincount(pieces.ravel())[1:]
    top, bottom, left, right = boxes[sizes.argmax()]
    area = (bottom - top) * (right - left)
    if not 0.4 * labels.size < area < labels.size or sizes.max() < 0.985 * area:
        return None
    return labels[top + 2 : bottom - 2, left + 2 : right - 2]


def _bays(patches: Patches, sea: Mask) -> Mask:
    """Small patches of the sea's colour that open onto it, however narrowly."""
    one, other, _ = contacts(patches.labels)
    alike = np.abs(patches.colours[one] - patches.colours[other]).max(axis=1) <= SAME_PAINT
    bays = np.zeros_like(sea)
    bays[one[alike & sea[other]]] = bays[other[alike & sea[one]]] = True
    return bays & (patches.areas < 0.15 * typical_area(patches.areas[~sea]))


def _lakes(patches: Patches, sea: Mask) -> Mask:
    """Patches in the sea's colour, if lands do not have it. A large white one is a blank land."""
    typical = typical_area(patches.areas[~sea])
    lands = ~sea & (patches.areas > 0.15 * typical)
    blue = _is_blue(patches)
    lakes = np.zeros_like(sea)
    for label in np.argsort(-patches.areas * sea)[:2]:
        paint = patches.painted_like(label)
        if sea[label] and _is_rare(patches, paint, lands):
            lakes |= paint & (blue[label] | (patches.areas < 0.3 * typical))
            # JPEG tints a scrap with the colours round it.
            lakes |= patches.painted_like(label, 2.5 * SAME_PAINT) & (patches.areas < 150)
    return lakes
