"""From the features of any geographic format to named regions on a flat map."""

from collections.abc import Sequence

import shapely
from shapely import MultiPolygon

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, part_of, tracked
from gm_studio.formats.maps.geo.features import Feature
from gm_studio.formats.maps.geo.layers import chosen
from gm_studio.formats.maps.geo.naming import name_fields, same_lands, short_names
from gm_studio.formats.maps.geo.plane import Plane, is_on_globe, shape_in
from gm_studio.formats.maps.reading import MapReading, Region, Role, Settings
from gm_studio.geometry.projection import Projection


def with_regions(
    reading: MapReading,
    features: Sequence[Feature],
    plane: Plane,
    settings: Settings,
    progress: Progress,
) -> MapReading:
    areas = [feature for feature in features if feature.is_area]
    if not areas:
        raise Unreadable(no_areas())
    reading.name_fields = name_fields([area.fields for area in areas])
    reading.name_field = chosen(settings.names, reading.name_fields, "field")
    regions = _regions(areas, plane, reading, part_of(progress, 0, 0.5))
    if not regions:
        name, fault = reading.skipped[-1]
        raise Unreadable(
            tr("none of its areas can be used ({name}: {fault})", name=name, fault=fault)
        )
    reading.without_area = len(features) - len(areas)
    for at in _wholes([region.shape for region in regions]):
        regions[at] = regions[at]._replace(role=Role.DROPPED, why=tr("it only repeats other lands"))
    if plane is Plane.DEGREES:
        degrees = [region.shape for region in regions]
        flat = Projection(degrees).lands(degrees, part_of(progress, 0.5, 1))
        regions = [
            region._replace(shape=shape, degrees=region.shape)
            for region, shape in zip(regions, flat, strict=True)
            if not shape.is_empty
        ]
    reading.regions = regions
    return reading


def _regions(
    features: Sequence[Feature], plane: Plane, reading: MapReading, progress: Progress
) -> list[Region]:
    """Notes in the reading what it skips."""

    def skip(feature: Feature, fault: str) -> None:
        name = feature.fields.get(reading.name_field, tr("shape {number}", number=feature.number))
        reading.skipped.append((name, fault))

    sound = []
    for feature in features:
        rings = (ring for polygon in feature.polygons for ring in polygon)
        if feature.fault:
            skip(feature, feature.fault)
        elif plane is Plane.DEGREES and not all(map(is_on_globe, rings)):
            skip(feature, tr("it has points that are not on the globe"))
        else:
            sound.append(feature)
    lands = same_lands([feature.fields for feature in sound], reading.name_field)
    shorts = short_names([sound[land[0]].fields for land in lands], reading.name_field)
    regions = []
    for land, short in zip(tracked(lands, progress, 20), shorts, strict=True):
        first = sound[land[0]]
        shape = shape_in(plane, [polygon for at in land for polygon in sound[at].polygons])
        if shape.is_empty:
            skip(first, tr("its outline encloses nothing"))
        else:
            name = first.fields.get(reading.name_field, "")
            regions.append(Region(shape, name, properties=first.fields, short=short))
    return regions


def _wholes(shapes: Sequence[MultiPolygon]) -> list[int]:
    """Shapes that only repeat several others, as a country does that is listed with its states."""
    areas = shapely.area(shapes)
    tree = shapely.STRtree(shapely.point_on_surface(shapes))
    wholes = []
    for at, shape in enumerate(shapes):
        inside = tree.query(shape, "contains")
        smaller = inside[areas[inside] < areas[at]]
        if len(smaller) > 1 and areas[smaller].sum() > 0.9 * areas[at]:
            wholes.append(at)
    return wholes


def no_areas() -> str:
    return tr("it has no areas to make lands of; points and lines will not do")
