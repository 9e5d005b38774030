"""What goes into a reader of maps, and what comes out."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from gm_studio.content.language import tr

if TYPE_CHECKING:  # telling a file's format must not wait for shapely
    from shapely import MultiPolygon

MAX_POINTS = 3_000_000
MAX_REGIONS = 20_000


class Role(StrEnum):
    LAND = "land"
    SCENERY = "scenery"  # drawn, but not played on
    DROPPED = "dropped"


class FarParts(StrEnum):
    """What becomes of parts far from the rest, such as France's overseas departments."""

    KEEP = "keep"
    DROP = "drop"
    INSET = "inset"


class Settings(NamedTuple):
    """The reader guesses whatever is left empty."""

    layer: str = ""
    names: str = ""  # the field that names the lands


class Region(NamedTuple):
    """An area of the file. The author may overrule its role."""

    shape: "MultiPolygon"  # valid and not empty, in a plane whose y runs down
    name: str = ""  # may be empty or repeated
    role: Role = Role.LAND
    properties: Mapping[str, str] | None = None  # to choose regions by
    degrees: "MultiPolygon | None" = None  # in longitude and latitude, to project a subset anew
    short: str = ""  # a code such as FRA, if the file has one
    why: str = ""  # the reader took it for no land


@dataclass
class MapReading:
    format: str  # in plain words: "GeoJSON", "SVG drawing", "Picture"
    regions: list[Region]
    skipped: list[tuple[str, str]] = field(default_factory=list)  # a shape's name or place, and why
    layers: tuple[str, ...] = ()  # that the user may choose among
    layer: str = ""
    name_fields: tuple[str, ...] = ()
    name_field: str = ""
    # Of a picture only. Its regions are in its pixels.
    picture: bytes = b""  # small enough to keep in a map, and upright
    size: tuple[int, int] | None = None
    # If the file says:
    title: str = ""
    authors: tuple[str, ...] = ()
    licence: str = ""
    without_area: int = 0  # how many points, lines and empty shapes were passed over

    @property
    def left_out(self) -> list[tuple[str, str]]:
        """What was skipped, then what the reader took for no land and the author has left so."""
        aside = [it for it in self.regions if it.why and it.role is not Role.LAND]
        counts = Counter(region.why for region in aside if not region.name)
        counts[tr("points and lines make no lands")] += self.without_area
        return [
            *self.skipped,
            *((region.name, region.why) for region in aside if region.name),
            *((tr.n(count, "{n} shape", "{n} shapes"), why) for why, count in (+counts).items()),
        ]
