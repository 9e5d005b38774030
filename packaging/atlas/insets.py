"""Which parts of a country go into insets, and where those stand."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
import shapely
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from gm_studio.geometry.far_parts import Group
from gm_studio.geometry.globe import Points, open_meridian, polygon_on_globe, rolled
from gm_studio.geometry.sea_links import Parts

_SCREEN = 1.6  # the width of a projector's map by its height
_NEAR = 0.07  # of the whole country's span
_NEXT_DOOR, _ONE_ARCHIPELAGO = 1, 5  # in degrees
_STEPS = 40


def parted(shapes: Sequence[MultiPolygon]) -> tuple[Group, list[tuple[Group, Points]]]:
    """The main part, and each inset with the direction in which it truly lies.

    A land is at home on its largest piece. A far piece that is nobody's home is left out.
    """
    west = open_meridian(shapes)
    pieces, owners = shapely.get_parts([rolled(it, west) for it in shapes], return_index=True)
    boxes, areas = shapely.bounds(pieces), shapely.area(pieces)
    narrowing = np.cos(np.radians(np.average(boxes[:, 1::2].mean(axis=1), weights=areas)))
    boxes, areas = boxes * (narrowing, 1, narrowing, 1), areas * narrowing
    by_size = np.argsort(-areas, kind="stable")
    homes = by_size[np.unique(owners[by_size], return_index=True)[1]]
    groups = _groups_of_homes(homes, boxes, areas)
    frames = [_around(boxes[group]) for group in groups]
    group_of = {owners[home]: at for at, group in enumerate(groups) for home in group}
    for piece in by_size[~np.isin(by_size, homes)]:
        at, share = group_of[owners[piece]], areas[piece] / areas[homes[owners[piece]]]
        gap, span = _apart(frames[at], boxes[piece]), _span(frames[at])
        reach = 4 * areas[piece] ** 0.5
        if share > (0.1 if at else 0.15):
            reach = max(reach, _ONE_ARCHIPELAGO if at else span / 3)
        if gap <= reach:
            frames[at] = _around(np.array([frames[at], boxes[piece]]))
        if gap <= reach + 0.02 * span:
            groups[at].append(piece)

    for later, at in combinations(range(len(groups) - 1, 0, -1), 2):
        if groups[later] and _apart(frames[at], frames[later]) < _NEXT_DOOR / 2:
            groups[at], groups[later] = groups[at] + groups[later], []
    groups = list(filter(None, groups))
    frames = [_around(boxes[group]) for group in groups]

    def lands_of(group: list[int]) -> Group:
        return {
            int(land): _on_the_globe(pieces[[it for it in group if owners[it] == land]])
            for land in np.unique(owners[group])
        }

    ways = [(_middle(frame) - _middle(frames[0])) * (1, -1) for frame in frames[1:]]
    main, *far = map(lands_of, groups)
    return main, [(inset, way / np.hypot(*way)) for inset, way in zip(far, ways, strict=True)]


def _groups_of_homes(homes: Points, boxes: Points, areas: Points) -> list[list[int]]:
    """The main one first. A far one joins it unless that shrinks it by more than it is worth."""
    near = _NEAR * _span(_around(boxes[homes]))
    outlines = shapely.box(*boxes[homes].T)
    pairs = shapely.STRtree(outlines).query(outlines, "dwithin", min(near, _NEXT_DOOR))
    parts, clusters = Parts(len(homes), pairs.T.tolist()), {}
    for land, home in enumerate(homes):
        clusters.setdefault(parts.of(land), []).append(home)

    def weight(cluster: list[int]) -> float:
        return (areas[cluster].sum() / areas[homes].sum() + len(cluster) / len(homes)) / 2

    def span(cluster: list[int]) -> float:
        return _span(_around(boxes[cluster]))

    main, *others = sorted(clusters.values(), key=weight, reverse=True)
    if weight(main) < 0.5:  # an archipelago, with no main part
        return [list(homes)]
    alone, far = span(main), []
    for cluster in sorted(others, key=lambda cluster: span(main + cluster)):
        is_next_door = _apart(_around(boxes[main]), _around(boxes[cluster])) < _NEXT_DOOR
        bearable = (1.22 + 0.4 * is_next_door + 7 * weight(cluster) ** 2) * alone
        if span(main + cluster) <= max(bearable, span(main) * 1.03):
            main = main + cluster
        else:
            far.append(cluster)
    return [main, *far]


def _on_the_globe(pieces: Sequence[Polygon]) -> MultiPolygon:
    rings = ([shapely.get_coordinates(ring) for ring in shapely.get_rings(it)] for it in pieces)
    return MultiPolygon([part for it in rings for part in shapely.get_parts(polygon_on_globe(it))])


def _around(boxes: Points) -> Points:
    return np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])


def _apart(frame: Points, box: Points) -> float:
    return np.hypot(*np.maximum(frame[:2] - box[2:], box[:2] - frame[2:]).clip(0))


def _span(box: Points) -> float:
    return max((box[2] - box[0]) / _SCREEN, box[3] - box[1])


def _middle(box: Points) -> Points:
    return (box[:2] + box[2:]) / 2


def room_for(
    size: Points, way: Points, sheet: Points, taken: BaseGeometry, scenery: BaseGeometry
) -> Polygon | None:
    """A free place on the sheet: on the inset's true side, and on the sea if it can be."""
    gap = (sheet[3] - sheet[1]) * 0.015
    low, high = sheet[:2] + gap, sheet[2:] - gap - size
    if (high < low).any():
        return None
    corners = np.stack(np.meshgrid(*np.linspace(low, high, _STEPS).T), -1).reshape(-1, 2)
    shapely.prepare([taken, scenery])
    padded = shapely.box(*(corners - gap).T, *(corners + size + gap).T)
    corners = corners[~shapely.intersects(taken, padded)]
    if not len(corners):
        return None
    boxes = shapely.box(*corners.T, *(corners + size).T)
    offsets = corners + size / 2 - _middle(sheet)
    astray = 1 - offsets @ way / np.hypot(*offsets.T).clip(gap)
    distance = shapely.distance(taken.convex_hull, boxes) / (sheet[3] - sheet[1])
    costs = astray + 0.25 * shapely.intersects(scenery, boxes) + 3 * np.abs(distance - 0.04)
    return boxes[costs.argmin()] if astray[costs.argmin()] < 1 else None
