"""GeoJSON and TopoJSON. `kml` and `shapefiles` have the other geographic formats."""

from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, part_of, unwatched
from gm_studio.formats.maps.geo.features import FeatureReader
from gm_studio.formats.maps.geo.layers import chosen, layers_of
from gm_studio.formats.maps.geo.nodes import root_of, too_deep
from gm_studio.formats.maps.geo.plane import plane_of
from gm_studio.formats.maps.geo.regions import no_areas, with_regions
from gm_studio.formats.maps.reading import MapReading, Settings


def read_geo(data: bytes, settings: Settings, progress: Progress = unwatched) -> MapReading:
    try:
        root = root_of(data)
        is_topology = root.layers is not None
        layers = layers_of(root)
        if is_topology and not layers:
            raise Unreadable(no_areas())
        layer = chosen(settings.layer, list(layers), "layer")
        reader = FeatureReader(root, part_of(progress, 0, 0.1))
        features = reader.features(layers.get(layer, root), part_of(progress, 0.1, 0.4))
    except RecursionError:
        raise Unreadable(too_deep()) from None
    reading = MapReading(
        "TopoJSON" if is_topology else "GeoJSON",
        [],
        layers=tuple(layers),
        layer=layer,
        title=root.title if isinstance(root.title, str) else "",
        licence=root.copyright if isinstance(root.copyright, str) else "",
    )
    plane = plane_of(features, names_a_system=root.crs is not None)
    return with_regions(reading, features, plane, settings, part_of(progress, 0.4, 1))
