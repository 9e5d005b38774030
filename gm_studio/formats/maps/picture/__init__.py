"""Finds the lands in a picture of a map, drawn in outline or in flat colours."""

import shapely

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, part_of, unwatched
from gm_studio.formats.maps.picture.dashes import across_gaps
from gm_studio.formats.maps.picture.doorways import across_doorways
from gm_studio.formats.maps.picture.growing import grown
from gm_studio.formats.maps.picture.ink import without_lines, without_marks
from gm_studio.formats.maps.picture.opening import open_picture
from gm_studio.formats.maps.picture.patches import find_patches
from gm_studio.formats.maps.picture.roles import roles_of
from gm_studio.formats.maps.picture.sea import find_sea
from gm_studio.formats.maps.picture.tracing import traced
from gm_studio.formats.maps.picture.words import across_words, find_words
from gm_studio.formats.maps.reading import MapReading, Region, Role
from gm_studio.geometry.shapes import typical_size

_SMALLEST_MAP = 1 / 1500  # of the picture, for its largest land: the hole in a letter is less


def read_picture(data: bytes, progress: Progress = unwatched) -> MapReading:
    picture = open_picture(data, part_of(progress, 0, 0.15))
    patches = find_patches(picture.pixels, part_of(progress, 0.15, 0.5))
    patches = without_lines(patches)
    progress(0.55)
    patches = across_gaps(patches, part_of(progress, 0.55, 0.6))
    sea = find_sea(patches)
    if (shut := across_doorways(patches, sea, part_of(progress, 0.6, 0.62))) is not patches:
        patches, sea = shut, find_sea(shut)
    words = find_words(picture.pixels)
    patches = without_marks(across_words(patches, sea, words, picture.pixels), sea, words)
    if patches.areas[~sea].max(initial=0) < _SMALLEST_MAP * patches.labels.size:
        raise Unreadable(
            tr(
                "no closed areas were found in the picture: "
                "each land needs an unbroken outline or a colour of its own"
            )
        )
    progress(0.65)
    labels, line_width = grown(patches, sea, part_of(progress, 0.65, 0.8))
    shapes = traced(labels, line_width, picture.size, part_of(progress, 0.8, 0.95))
    roles = roles_of(shapes, patches, sea)
    regions = [
        Region(shape, role=roles[label], why="" if sea[label] else _why(roles[label]))
        for label, shape in shapes.items()
    ]
    return MapReading(
        tr("Picture"), _in_reading_order(regions), picture=picture.kept, size=picture.size
    )


def _why(role: Role) -> str:
    reasons = {Role.SCENERY: tr("too small for a land"), Role.DROPPED: tr("taken for a legend")}
    return reasons.get(role, "")


def _in_reading_order(regions: list[Region]) -> list[Region]:
    """Lands first, in rows about a land high, so that naming them follows the eye."""
    row = typical_size(region.shape for region in regions if region.role is Role.LAND) or 1

    def place(region: Region) -> tuple[int, float, float]:
        middle = shapely.centroid(region.shape)
        return list(Role).index(region.role), middle.y // row, middle.x

    return sorted(regions, key=place)
