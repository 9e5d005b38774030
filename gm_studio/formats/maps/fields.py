"""The properties of a file's lands, kept beside the map that is built from it."""

from dataclasses import replace

from gm_studio.content.land_names import unique_names
from gm_studio.formats.maps.reading import MapReading, Role


def with_fields(reading: MapReading) -> tuple[MapReading, dict[str, dict[str, str]]]:
    """Gives each land the name that it will have on the map, and each field's values by it."""
    regions, fields = list(reading.regions), dict[str, dict[str, str]]()
    lands = [at for at, region in enumerate(regions) if region.role is Role.LAND]
    for at, name in zip(lands, unique_names(regions[at].name for at in lands), strict=True):
        for field, value in {"name": regions[at].name, **(regions[at].properties or {})}.items():
            fields.setdefault(field, {})[name] = value
        regions[at] = regions[at]._replace(name=name)
    return replace(reading, regions=regions), fields
