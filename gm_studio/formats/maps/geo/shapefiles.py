"""Zipped shapefiles: outlines in a .shp, names in a .dbf, and a projection in a .prj."""

import math
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import pairwise
from pathlib import PurePosixPath

import numpy as np
import shapefile
from pyproj import CRS, Transformer
from pyproj.exceptions import ProjError

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, part_of, tracked
from gm_studio.formats.archive import Archive
from gm_studio.formats.maps.geo.dbase import DAMAGE, Row, rows_of
from gm_studio.formats.maps.geo.features import Feature, Tally, closed
from gm_studio.formats.maps.geo.layers import chosen, likeliest_first
from gm_studio.formats.maps.geo.plane import Plane, plane_of
from gm_studio.formats.maps.geo.regions import no_areas, with_regions
from gm_studio.formats.maps.reading import MapReading, Settings
from gm_studio.geometry.globe import Points

MAX_PART_BYTES = 128 * 2**20

_POLYGONS = (shapefile.POLYGON, shapefile.POLYGONZ, shapefile.POLYGONM)
_MARK = b"\0\0\x27\x0a"


class _Layer:
    """The files that share a name. Their suffixes may be in any case."""

    def __init__(self, archive: Archive, members: dict[str, str], shp: str) -> None:
        self._archive, self._members, self._stem = archive, members, shp[:-4]

    def name(self, suffix: str) -> str:
        return PurePosixPath(self._stem).name + suffix

    def part(self, suffix: str) -> bytes:
        member = self._members.get(self._stem.lower() + suffix)
        return self._archive.read(member, MAX_PART_BYTES) if member else b""

    @contextmanager
    def shapes(self) -> Iterator[shapefile.Reader]:
        try:
            with BytesIO(self.part(".shp")) as shp, BytesIO(index := self.part(".shx")) as shx:
                if shp.read(4) != _MARK:
                    raise ValueError
                yield shapefile.Reader(shp=shp, shx=shx if index else None)
        except DAMAGE:
            raise Unreadable(tr("“{name}” is damaged", name=self.name(".shp"))) from None


def read_shapefiles(
    archive: Archive, names: Sequence[str], settings: Settings, progress: Progress
) -> MapReading:
    """Each of the named .shp files is a layer."""
    reading = MapReading(tr("Shapefile"), [])
    with warnings.catch_warnings(action="ignore"):  # of harmless slips in headers
        layers = _layers(archive, names, reading, part_of(progress, 0, 0.05))
        reading.layers = tuple(layers)
        reading.layer = chosen(settings.layer, reading.layers, "layer")
        layer = layers[reading.layer]
        features = _features(layer, reading, part_of(progress, 0.05, 0.4))
        features, plane = _placed(features, layer, reading)
    return with_regions(reading, features, plane, settings, part_of(progress, 0.4, 1))


def _layers(
    archive: Archive, names: Sequence[str], reading: MapReading, progress: Progress
) -> dict[str, _Layer]:
    members = {name.lower(): name for name in archive.names}
    layers, counts, refusal = {}, {}, Unreadable(no_areas())
    for shp in tracked(names, progress, 1):
        layer = _Layer(archive, members, shp)
        name = shp[:-4] if layer.name("") in layers else layer.name("")
        try:
            with layer.shapes() as shapes:
                if shapes.shapeType in _POLYGONS and len(shapes):
                    layers[name], counts[name] = layer, len(shapes)
                else:
                    reading.skipped.append((layer.name(".shp"), tr("it has no areas")))
        except Unreadable as error:
            refusal = error
            reading.skipped.append((layer.name(".shp"), str(error)))
    if not layers:
        raise refusal
    return {name: layers[name] for name in likeliest_first(counts)}


def _features(layer: _Layer, reading: MapReading, progress: Progress) -> list[Feature]:
    with layer.shapes() as shapes:
        tally = Tally(len(shapes))
        rows = _rows(layer, len(shapes), reading)
        return [
            tally.counted(_feature(shapes, at, row, tally))
            for at, row in enumerate(tracked(rows, progress, 5))
            if row is not None
        ]


def _rows(layer: _Layer, count: int, reading: MapReading) -> list[Row | None]:
    """A table of another length would give the lands one another's names."""
    fault = tr("it is missing, so the lands have no names")
    if dbf := layer.part(".dbf"):
        fault = tr("it is damaged or belongs to another map, so the lands have no names")
        with suppress(*DAMAGE):
            rows, guess = rows_of(dbf, layer.part(".cpg"), count + 1)
            if len(rows) == count:
                if guess:
                    doubt = tr("its encoding was guessed as {guess}; check the names", guess=guess)
                    reading.skipped.append((layer.name(".dbf"), doubt))
                return rows
    reading.skipped.append((layer.name(".dbf"), fault))
    return [{} for _ in range(count)]


def _feature(shapes: shapefile.Reader, at: int, row: Row, tally: Tally) -> Feature:
    with suppress(shapefile.RingSamplingError, *DAMAGE):
        shape = shapes.shape(at)
        if shape is None or shape.shapeType == shapefile.NULL:
            return Feature(at + 1, row, [])
        rings = []
        for start, end in pairwise([*shape.parts, len(shape.points)]):
            rings.append(shape.points[start:end])
            tally.add_points(len(rings[-1]))
        polygons = shapefile.organize_polygon_rings(ring for ring in rings if len(ring) >= 3)
        outlines = [[closed(np.array(ring)[:, :2]) for ring in polygon] for polygon in polygons]
        return Feature.of(at + 1, row, outlines or [[]])
    return Feature.damaged(at + 1, row)


def _placed(
    features: list[Feature], layer: _Layer, reading: MapReading
) -> tuple[list[Feature], Plane]:
    """Back in longitude and latitude, so that any part of the map can be projected to suit it."""
    if prj := layer.part(".prj").decode("utf-8-sig", "replace").strip():
        try:
            features = _in_degrees(features, CRS.from_wkt(prj))
        except (ProjError, ValueError):
            why = tr("it cannot be applied, so the coordinates are taken as they are")
            reading.skipped.append((layer.name(".prj"), why))
    return features, plane_of(features, names_a_system=True)


def _in_degrees(features: list[Feature], system: CRS) -> list[Feature]:
    # The datum is left as it is: shifting it would change no shape, and may want a download.
    system = system.source_crs if system.is_bound and system.source_crs else system
    if not system.is_projected or (globe := system.geodetic_crs) is None:
        return features
    unproject = Transformer.from_crs(system, globe, always_xy=True).transform
    unit = math.degrees(globe.axis_info[0].unit_conversion_factor)

    def moved(ring: Points) -> Points:
        return closed(np.column_stack(unproject(ring[:, 0], ring[:, 1])) * unit)

    return [
        feature._replace(polygons=[list(map(moved, rings)) for rings in feature.polygons])
        for feature in features
    ]
