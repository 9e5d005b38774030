"""Where a reading's regions go on the map: projected, with or without far parts, and framed."""

from collections.abc import Sequence
from typing import NamedTuple

import shapely
from shapely import MultiPolygon, affinity

from gm_studio.content.map import Box, Inset
from gm_studio.content.progress import Progress, part_of, tracked
from gm_studio.formats.maps.reading import FarParts, MapReading, Region, Role
from gm_studio.geometry.far_parts import Group, as_insets, grouped, worth_insets
from gm_studio.geometry.shapes import areas_of, rounded

LONGER_SIDE = 4000
_MARGIN = 0.025
_AROUND_AN_INSET = 0.007 * LONGER_SIDE


class Arrangement(NamedTuple):
    size: tuple[float, float]
    regions: list[Region]  # the lands that are left, with their shapes in the map's units
    scenery: list[MultiPolygon]
    insets: tuple[Inset, ...] = ()


def with_role(reading: MapReading, role: Role) -> list[Region]:
    return [region for region in reading.regions if region.role is role]


def groups_of(lands: Sequence[Region]) -> list[Group]:
    return grouped(_sources(lands), in_degrees=lands[0].degrees is not None)


def arranged(reading: MapReading, far: FarParts, progress: Progress) -> Arrangement:
    lands, scenery = with_role(reading, Role.LAND), with_role(reading, Role.SCENERY)
    if reading.size:
        return Arrangement(reading.size, lands, _sources(scenery))
    sources, backdrop = _sources(lands), _sources(scenery)
    groups = [dict(enumerate(sources))] if far is FarParts.KEEP else groups_of(lands)
    main, insets = groups[0], worth_insets(groups, sources) if far is FarParts.INSET else []
    if lands[0].degrees is not None:
        main, backdrop = _projected(main, backdrop, progress)
        insets = [_projected(group, [], part_of(progress, 1, 1))[0] for group in insets]
    moved = as_insets(main, insets)
    shapes = _gathered([main, *moved])
    left, top, right, bottom = frame = _frame(list(shapes.values()))
    # Scenery ends with the main part, or an inset would seem to lie on it.
    visible = shapely.box(*frame[:3], _frame(list(main.values()))[3] if insets else bottom)
    scale = LONGER_SIDE / max(right - left, bottom - top)

    def placed(shape: MultiPolygon) -> MultiPolygon:
        move = [scale, 0, 0, scale, -left * scale, -top * scale]
        return areas_of(affinity.affine_transform(shape, move))

    def framed(before: Group, after: Group) -> Inset:
        box = shapely.total_bounds(list(map(placed, after.values()))).tolist()
        start = rounded((box[0] - _AROUND_AN_INSET, box[1] - _AROUND_AN_INSET))
        end = rounded((box[2] + _AROUND_AN_INSET, box[3] + _AROUND_AN_INSET))
        growth = sum(it.length for it in after.values()) / sum(it.length for it in before.values())
        return Inset((*start, *end), float(f"{growth:.3g}"))

    return Arrangement(
        (round((right - left) * scale), round((bottom - top) * scale)),
        [lands[at]._replace(shape=placed(shape)) for at, shape in sorted(shapes.items())],
        [placed(areas_of(shape & visible)) for shape in backdrop if shape.intersects(visible)],
        tuple(map(framed, insets, moved)),
    )


def _sources(regions: Sequence[Region]) -> list[MultiPolygon]:
    return [region.shape if region.degrees is None else region.degrees for region in regions]


def _projected(
    group: Group, scenery: Sequence[MultiPolygon], progress: Progress
) -> tuple[Group, list[MultiPolygon]]:
    from gm_studio.geometry.projection import Projection

    shapes = list(group.values())
    projection = Projection(shapes)
    flat = projection.lands(shapes, part_of(progress, 0, 0.6))
    backdrop = [projection.scenery(it) for it in tracked(scenery, part_of(progress, 0.6, 1), 10)]
    return dict(zip(group, flat, strict=True)), backdrop


def _gathered(groups: Sequence[Group]) -> Group:
    lands: Group = {}
    for group in groups:
        for at, piece in group.items():
            lands[at] = MultiPolygon([*lands[at].geoms, *piece.geoms]) if at in lands else piece
    return lands


def _frame(shapes: Sequence[MultiPolygon]) -> Box:
    left, top, right, bottom = shapely.total_bounds(shapes).tolist()
    margin = _MARGIN * max(right - left, bottom - top)
    return left - margin, top - margin, right + margin, bottom + margin
