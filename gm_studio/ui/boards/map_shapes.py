"""A map's geometry, fitted to a picture of a given size. All measures are in its pixels."""

from functools import cached_property, lru_cache
from math import dist, sqrt
from statistics import median

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from gm_studio.content.map import Map, Point, insets_in_use, link_shift, link_strokes
from gm_studio.ui.boards.map_gates import halfway, middle_of_border, shortest_way
from gm_studio.ui.boards.map_rings import Edge, Ring, area_of, path_of, rings_of
from gm_studio.ui.boards.map_walls import walls_of

_CARD_PIXELS, _CARDS_KEPT = 250_000, 12


class MapShapes:
    def __init__(self, map_: Map, width: int, height: int, window: QRectF | None = None) -> None:
        """A window on the whole map's picture makes a close-up, of the same size."""
        self.map, self.width, self.height = map_, width, height
        self.zoom = width / window.width() if window else 1
        corner = window.topLeft() if window else QPointF()
        scale = min(width / map_.size[0], height / map_.size[1])
        self._scale = scale * self.zoom
        self._left = ((width - map_.size[0] * scale) / 2 - corner.x()) * self.zoom
        self._top = ((height - map_.size[1] * scale) / 2 - corner.y()) * self.zoom
        self._outlines, background = rings_of(map_)
        thinned = list(map(self._rings, range(len(map_.lands))))
        self.lands = [path_of(rings) for rings in thinned]
        # For each land, the side of a square as large as its largest piece.
        self.girths = [sqrt(max(map(area_of, rings), default=0)) for rings in thinned]
        self.boxes = [path.boundingRect() for path in self.lands]
        self.background = path_of(map(self._thinned, background))
        self.centres = [self.placed(land.centre) for land in map_.lands]
        self.labels = [self.placed(land.label) if land.label else None for land in map_.lands]
        self._positions = {name: at for at, name in enumerate(map_.names)}
        self._enclaves: dict[int, list[int]] = {}
        self._gates: dict[tuple[int | None, int], Point] = {}

    @property
    def sheet(self) -> QRectF:
        """Where the whole map lies. A close-up shows only a part of that."""
        width, height = (side * self._scale for side in self.map.size)
        return QRectF(self._left, self._top, width, height)

    @property
    def frames(self) -> list[QRectF]:
        """Of the insets."""
        boxes = (inset.box for inset in insets_in_use(self.map))
        return [QRectF(QPointF(*self.placed(b[:2])), QPointF(*self.placed(b[2:]))) for b in boxes]

    def placed(self, point: Point) -> Point:
        return self._left + point[0] * self._scale, self._top + point[1] * self._scale

    def shows(self, point: Point) -> bool:
        return -1 <= point[0] <= self.width + 1 and -1 <= point[1] <= self.height + 1

    @cached_property
    def typical_girth(self) -> float:
        return median(self.girths or [0.0])

    @cached_property
    def walls(self) -> QPainterPath:
        """Straighter than the outlines, or their stones would run together."""
        step = max(4.0, self.typical_girth / 14)
        lines = ([*self._thinned(w, step), self.placed(w[-1])] for w in walls_of(self.map))
        return path_of(lines, closed=False)

    @cached_property
    def links(self) -> dict[tuple[int, int], Edge]:
        """The strokes, by their lands. A link over the map's edge has one from either land."""
        lines = {}
        for link in self.map.links:
            one, other = (self._positions[name] for name in link.between)
            strokes = link_strokes(self.map, link.line or self._crossing(one, other))
            for pair, (start, end) in zip(((one, other), (other, one)), strokes, strict=False):
                lines[pair] = self.placed(start), self.placed(end)
        return lines

    def land_at(self, point: QPointF) -> int | None:
        near = (at for at, box in enumerate(self.boxes) if box.contains(point))
        under = (at for at in near if self.lands[at].contains(point))
        return min(under, key=self.girths.__getitem__, default=None)

    def enclaves(self, land: int) -> list[int]:
        """The lands that lie on top of this one, where its outline leaves no hole for them."""
        if land not in self._enclaves:
            box, path = self.boxes[land], self.lands[land]
            self._enclaves[land] = [
                at
                for at, other in enumerate(self.boxes)
                if at != land and box.contains(other) and path.contains(QPointF(*self.centres[at]))
            ]
        return self._enclaves[land]

    def gate(self, from_land: int | None, land: int) -> Point:
        """Where a circle stands on the border between two lands."""
        if (from_land, land) not in self._gates:
            self._gates[from_land, land] = self._find_gate(from_land, land)
        return self._gates[from_land, land]

    def _find_gate(self, from_land: int | None, land: int) -> Point:
        x, y = self.centres[land]
        if from_land is None:
            return self._nearest(land, (x - self.girths[land] / 2, y))
        pairs = (from_land, land), (land, from_land)
        if strokes := [self.links[pair] for pair in pairs if pair in self.links]:
            return min((halfway(*stroke) for stroke in strokes), key=lambda p: dist(p, (x, y)))
        cell = max(2.0, self.typical_girth / 25)
        own, other = self._rings(land), self._rings(from_land)
        theirs = {(px // cell, py // cell) for ring in other for px, py in ring}
        ours = (point for ring in own for point in ring)
        shared = [p for p in ours if (p[0] // cell, p[1] // cell) in theirs]
        if len(shared) <= 3:  # a straight border has only its corners, and a drawn gap has none
            return middle_of_border(own, other)
        middle = halfway(self.centres[from_land], (x, y))
        return min(shared, key=lambda point: dist(point, middle))

    def _crossing(self, one: int, other: int) -> Edge:
        lands, rings = self.map.lands, self._outlines
        shift = link_shift(self.map, lands[one].centre, lands[other].centre)
        moved = [[(x + shift, y) for x, y in ring] for ring in rings[other]]
        start, (x, y) = shortest_way(rings[one], moved)
        return start, (x - shift, y)

    def _nearest(self, land: int, target: Point) -> Point:
        points = (point for ring in self._rings(land) for point in ring)
        return min(points, key=lambda point: dist(point, target))

    def _rings(self, land: int) -> list[Ring]:
        """Not kept: as Python's numbers they take a megabyte or two for each picture."""
        return [self._thinned(ring) for ring in self._outlines[land]]

    def _thinned(self, ring: Ring, step: float = 1.2) -> Ring:
        """Points less than a pixel apart cost time and show nothing."""
        scale, left, top = self._scale, self._left, self._top
        kept = [self.placed(ring[0])]
        last_x, last_y = kept[0]
        for x, y in ring:
            x, y = left + x * scale, top + y * scale
            if abs(x - last_x) + abs(y - last_y) > step:
                kept.append((x, y))
                last_x, last_y = x, y
        return kept


_card_shapes = lru_cache(_CARDS_KEPT)(MapShapes)


def shapes_of(map_: Map, width: int, height: int, window: QRectF | None) -> MapShapes:
    """Those of small pictures are kept: they take little memory, and Home wants them each time."""
    if window is None and width * height <= _CARD_PIXELS:
        return _card_shapes(map_, width, height)
    return MapShapes(map_, width, height, window)
