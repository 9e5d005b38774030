"""The tools that change outlines: moving points, drawing and splitting."""

from math import dist

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from gm_studio.content.language import tr
from gm_studio.content.map import Point
from gm_studio.geometry.editing import lands, points
from gm_studio.geometry.editing.snapping import Snap, lined_up, straightened
from gm_studio.geometry.shapes import points_of
from gm_studio.ui.drawing import theme
from gm_studio.ui.editors.maps import sketch
from gm_studio.ui.editors.maps.tool import Modifiers, Tool
from gm_studio.ui.editors.maps.workbench import Workbench

_MOST_HANDLES = 400
_ERASE = Qt.Key.Key_Delete, Qt.Key.Key_Backspace


class PointTool(Tool):
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._near: Snap | None = None
        self._land: int | None = None
        self._held: Point | None = None
        self._attached: list[Point] = []
        self._to: Point = 0, 0

    def hover(self, point: Point) -> None:
        self._near, self._land = self._bench.snap(point), self._bench.land_at(point)

    def double_click(self, point: Point) -> None:
        self.hover(point)
        self.key(Qt.Key.Key_Delete)

    def grab(self, point: Point, modifiers: Modifiers) -> bool:
        if near := self._bench.snap(point):
            self._held = self._to = near.point
            self._attached = points.attached(self._bench.map, near.point)
        return near is not None

    def drag(self, point: Point) -> None:
        near = self._bench.snap(point, ignore=self._held)
        is_other_corner = near and near.is_corner and near.point not in self._attached
        self._to = near.point if near and is_other_corner else point
        if self._held and self.is_straight:
            self._to = straightened(self._held, self._to)

    def drop(self, point: Point) -> None:
        self.drag(point)
        old, new = self._held, self._to
        self.cancel()
        if old:
            self._bench.reshape(tr("Move a point"), lambda map_: points.moved(map_, old, new))

    def key(self, key: Qt.Key) -> bool:
        if key in _ERASE and (near := self._near) and near.is_corner:
            self._bench.reshape(tr("Remove a point"), lambda m: points.without_point(m, near.point))
            return True
        return super().key(key)

    def cancel(self) -> bool:
        was_held = self._held is not None
        self._held = self._near = self._land = None
        return was_held

    def paint(self, painter: QPainter) -> None:
        view = self._bench.view
        if self._held:
            painter.setPen(sketch.thin_pen(theme.ALERT, 2))
            for point in self._attached:
                painter.drawLine(view.to_view(point), view.to_view(self._to))
            sketch.handle(painter, view.to_view(self._to), theme.ALERT)
            return
        if self._land is not None:
            self._paint_corners(painter, self._land)
        if near := self._near:
            sketch.handle(
                painter, view.to_view(near.point), theme.ALERT, 6 if near.is_corner else 3
            )

    def _paint_corners(self, painter: QPainter, land: int) -> None:
        view = self._bench.view
        low, high = view.to_sheet(QPointF()), view.to_sheet(QPointF(view.width(), view.height()))
        rings = map(points_of, self._bench.map.lands[land].outline)
        seen = [ring[((ring >= low) & (ring <= high)).all(axis=1)] for ring in rings]
        if sum(map(len, seen)) <= _MOST_HANDLES:
            painter.setPen(sketch.thin_pen(theme.PAPER, 4))
            painter.drawPoints([view.to_view(p) for ring in seen for p in ring.tolist()])


class _LineTool(Tool):
    """Points by clicks, or freehand by a drag. With Shift, both make straight lines."""

    cursor = Qt.CursorShape.CrossCursor
    is_closed = False

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._line: list[Point] = []
        self._next: Point | None = None
        self._is_one_stroke = False

    def act(self, line: list[Point]) -> None:
        raise NotImplementedError

    def hover(self, point: Point) -> None:
        bench, near = self._bench, self._bench.snap(point)
        if self._closes(point):
            self._next = self._line[0]
        elif self._line and self.is_straight:
            end = lined_up(bench.map, point, bench.reach, self._line)
            self._next = straightened(self._line[-1], end)
        else:
            self._next = near.point if near else point

    def click(self, point: Point, modifiers: Modifiers) -> None:
        if self._closes(point):
            self._finish()
        else:
            self._add(point)

    def double_click(self, point: Point) -> None:
        self._finish()

    def grab(self, point: Point, modifiers: Modifiers) -> bool:
        self._is_one_stroke = not self._line
        self._add(point)
        return True

    def drag(self, point: Point) -> None:
        self._next = point
        if self.is_straight:
            self.hover(point)
        elif self._line and dist(point, self._line[-1]) > self._bench.reach * 0.7:
            self._line.append(point)

    def drop(self, point: Point) -> None:
        # A click that slips by a few pixels is still a click.
        is_stroke = len(self._line) > 3 or (self._line and self._far_from_start(point))
        if is_stroke and not self._closes(point):
            self._add(point)
        is_one_side = self.is_closed and self.is_straight
        if is_stroke and ((self._is_one_stroke and not is_one_side) or self._closes(point)):
            self._finish()

    def key(self, key: Qt.Key) -> bool:
        if self._line and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._finish()
        elif self._line and key in _ERASE:
            self._line.pop()
        else:
            return super().key(key)
        return True

    def cancel(self) -> bool:
        had_points, self._line, self._next = bool(self._line), [], None
        return had_points

    def paint(self, painter: QPainter) -> None:
        view, ahead = self._bench.view, [self._next] if self._next else []
        path = QPainterPath()
        path.addPolygon(QPolygonF([view.to_view(point) for point in self._line + ahead]))
        sketch.draft(painter, path)
        for point in self._line[:1] + ahead:
            sketch.handle(painter, view.to_view(point), theme.ALERT)

    def _far_from_start(self, point: Point) -> bool:
        return dist(point, self._line[0]) > 3 * self._bench.reach

    def _closes(self, point: Point) -> bool:
        is_ring = self.is_closed and len(self._line) >= 3
        return is_ring and dist(point, self._line[0]) <= self._bench.reach

    def _add(self, point: Point) -> None:
        self.hover(point)
        if self._next and self._line[-1:] != [self._next]:
            self._line.append(self._next)

    def _finish(self) -> None:
        if len(line := self._line) >= 2 + self.is_closed:
            self.cancel()
            self.act(line)


class DrawTool(_LineTool):
    is_closed = True

    def act(self, line: list[Point]) -> None:
        bench = self._bench
        bench.reshape(
            tr("Draw a land"), lambda map_: lands.drawn(map_, line), bench.name_the_new_land
        )


class SplitTool(_LineTool):
    def act(self, line: list[Point]) -> None:
        bench = self._bench
        bench.reshape(
            tr("Split a land"), lambda map_: lands.split(map_, line), bench.name_the_new_land
        )
