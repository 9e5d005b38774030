"""From longitude and latitude to a plane that suits the lands."""

from collections.abc import Sequence

import numpy as np
import shapely
from pyproj import Proj
from shapely import MultiPolygon

from gm_studio.content.progress import Progress, tracked, unwatched
from gm_studio.geometry.globe import Points, open_meridian, rolled
from gm_studio.geometry.shapes import areas_of, typical_size

_RADIUS = 6371
# Lands farther than this from their middle, in degrees, need a map of the world.
_WIDEST_VIEW = 72
_MOST_ADDED_POINTS = 100_000
_UNNOTICED_TILT = np.radians(20)


class Projection:
    """Equal-area around the middle of the lands, or Natural Earth for most of the globe.

    The plane is in kilometres, and its y runs down. `west` is where the globe is cut open.
    """

    def __init__(
        self, lands: Sequence[MultiPolygon], west: float | None = None, *, may_turn: bool = True
    ) -> None:
        self._west = open_meridian(lands) if west is None else west
        points = shapely.get_coordinates(lands)
        points = points[:: 1 + len(points) // 20_000]
        points[:, 0] = (points[:, 0] - self._west) % 360 + self._west
        longitude, latitude, reach = _view(points)
        self._turn = np.eye(2)
        if reach > _WIDEST_VIEW:
            self._proj = Proj(proj="natearth", lon_0=self._west + 180, R=_RADIUS, over=True)
            self._visible = None
        else:
            self._proj = Proj(proj="laea", lon_0=longitude, lat_0=latitude, R=_RADIUS)
            if may_turn and abs(latitude) < 90:
                self._turn = self._north_up(lands)
            across = 360 if abs(latitude) + reach > 85 and abs(latitude) > 50 else 130
            self._visible = shapely.box(
                longitude - across, latitude - 89, longitude + across, latitude + 89
            )
        # A long edge must bend, or it parts from a neighbour who has a point half way along it.
        outline = float(shapely.length(lands).sum())
        self._longest_edge = max(min(1, typical_size(lands) / 3), outline / _MOST_ADDED_POINTS)

    def lands(
        self, shapes: Sequence[MultiPolygon], progress: Progress = unwatched
    ) -> list[MultiPolygon]:
        return [self._flat(rolled(shape, self._west)) for shape in tracked(shapes, progress, 20)]

    def scenery(self, shape: MultiPolygon) -> MultiPolygon:
        """Less what lies on the far side of the globe, which may be all of it."""
        shape = rolled(shape, self._west)
        return self._flat(shape if self._visible is None else areas_of(shape & self._visible))

    def _north_up(self, lands: Sequence[MultiPolygon]) -> Points:
        """Where most lands are: Siberia must not turn the rest of Europe on its side."""
        middles = shapely.get_coordinates(shapely.point_on_surface(lands))
        middles[:, 0] = (middles[:, 0] - self._west) % 360 + self._west
        longitude, latitude = np.median(middles, axis=0)
        x, y = self._proj([longitude] * 2, np.clip([latitude - 0.1, latitude + 0.1], -90, 90))
        tilt = np.arctan2(x[1] - x[0], y[1] - y[0])
        if abs(tilt) < _UNNOTICED_TILT:
            return np.eye(2)
        return np.array([[np.cos(tilt), -np.sin(tilt)], [np.sin(tilt), np.cos(tilt)]])

    def _flat(self, shape: MultiPolygon) -> MultiPolygon:
        def project(points: Points) -> Points:
            x, y = self._proj(points[:, 0], points[:, 1].clip(-90, 90))
            return np.asarray(np.column_stack([x, -y]) @ self._turn)

        longest = max(self._longest_edge, shape.length / _MOST_ADDED_POINTS)
        return areas_of(shapely.transform(shapely.segmentize(shape, longest), project))


def _view(points: Points) -> tuple[float, float, float]:
    """The longitude and latitude to look down on, and how far from there the points reach."""
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    views = [(float(middle[0]), float(middle[1]))]
    if np.ptp(points[:, 0]) > 270:
        views += [(0, 90), (0, -90)]
    longitudes, latitudes = np.radians(points.T)

    def reach(view: tuple[float, float]) -> float:
        longitude, latitude = np.radians(view)
        cosines = np.cos(latitude) * np.cos(latitudes) * np.cos(longitudes - longitude)
        cosines += np.sin(latitude) * np.sin(latitudes)
        return float(np.degrees(np.arccos(cosines.min().clip(-1, 1))))

    best = min(views, key=reach)
    return *best, reach(best)
