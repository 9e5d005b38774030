"""The tools that work on whole lands: selecting, merging and joining by borders."""

from math import dist

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gm_studio.content.land_names import is_unnamed
from gm_studio.content.language import tr
from gm_studio.content.map import Point
from gm_studio.geometry import adjacency
from gm_studio.geometry.editing import lands
from gm_studio.geometry.editing.snapping import docked
from gm_studio.geometry.shapes import rounded
from gm_studio.ui.drawing import sprites, theme
from gm_studio.ui.editors.maps import sketch
from gm_studio.ui.editors.maps.tool import Modifiers, Tool, adds
from gm_studio.ui.editors.maps.workbench import Workbench


class SelectTool(Tool):
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._held = ""  # "centre", "label" or "land"
        self._from = self._to = 0.0, 0.0

    def click(self, point: Point, modifiers: Modifiers) -> None:
        bench = self._bench
        land = bench.land_at(point)
        if land is None:
            bench.select(bench.selection if adds(modifiers) else [])
        elif adds(modifiers):
            others = [at for at in bench.selection if at != land]
            bench.select(others if land in bench.selection else [*others, land])
        else:
            bench.select([land])
            if is_unnamed(bench.map.lands[land].name):
                bench.naming_wanted.emit()

    def double_click(self, point: Point) -> None:
        bench = self._bench
        if bench.land_at(point) is None:
            bench.reshape(
                tr("Make a land"), lambda m: lands.from_scenery(m, point), bench.name_the_new_land
            )
        else:
            bench.naming_wanted.emit()

    def grab(self, point: Point, modifiers: Modifiers) -> bool:
        bench, at = self._bench, self._bench.land
        self._from = self._to = point
        under = bench.land_at(point)
        if at is not None and _label_box(bench, at).contains(bench.view.to_view(point)):
            self._held = "label"
        elif under is not None and modifiers & Modifiers.ShiftModifier:
            bench.select(bench.selection if under in bench.selection else [under])
            self._held = "land"
        elif under is not None and dist(bench.map.lands[under].centre, point) <= bench.reach:
            bench.select([under])
            self._held = "centre"
        return bool(self._held)

    def drag(self, point: Point) -> None:
        bench, (x, y) = self._bench, self._from
        self._to = point
        if self._held == "land":
            dx, dy = docked(bench.map, bench.selection, (point[0] - x, point[1] - y), bench.reach)
            self._to = x + dx, y + dy

    def drop(self, point: Point) -> None:
        bench, at, held = self._bench, self._bench.land, self._held
        self.drag(point)
        self._held = ""
        if at is None or not held:
            return
        if held == "land":
            chosen, way = bench.selection, self._moved((0, 0))
            bench.reshape(tr("Move a land"), lambda map_: lands.shifted(map_, chosen, *way))
            return
        start = bench.map.lands[at].centre if held == "centre" else self._label_place(at)
        x, y = (
            min(max(v, 0), side) for v, side in zip(self._moved(start), bench.map.size, strict=True)
        )
        bench.set_land(
            tr("Move a circle") if held == "centre" else tr("Move a name"),
            at,
            **{held: rounded((x, y))},
        )

    def key(self, key: Qt.Key) -> bool:
        bench = self._bench
        if key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and (chosen := bench.selection):
            bench.reshape(tr("Delete"), lambda map_: lands.deleted(map_, chosen, as_scenery=False))
            return True
        return super().key(key)

    def cancel(self) -> bool:
        was_held, self._held = bool(self._held), ""
        return was_held

    def paint(self, painter: QPainter) -> None:
        bench, at = self._bench, self._bench.land
        for each in bench.selection:
            bench.highlight(painter, each)
        if at is None:
            return
        view, land = bench.view, bench.map.lands[at]
        shift = view.to_view(self._to) - view.to_view(self._from)
        if self._held == "land":
            moved = view.transform * view.transform.fromTranslate(shift.x(), shift.y())
            for each in bench.selection:
                path = sketch.path_of(bench.map.lands[each].outline)
                sketch.highlight(painter, moved, path, theme.ALERT)
        circle = view.to_view(land.centre) + (shift if self._held == "centre" else QPointF())
        box = _label_box(bench, at).translated(shift if self._held == "label" else QPointF())
        _paint_label(painter, box, land.name)
        sketch.handle(painter, circle, theme.ALERT, sketch.CIRCLE_PIXELS)

    def _moved(self, point: Point) -> Point:
        return point[0] + self._to[0] - self._from[0], point[1] + self._to[1] - self._from[1]

    def _label_place(self, at: int) -> Point:
        return sketch.label_place(self._bench.map, at, self._bench.view.scale)


def _label_box(bench: Workbench, at: int) -> QRectF:
    name = bench.map.lands[at].name
    width = sprites.name_tag(name, sketch.NAME_PIXELS, theme.PAPER, theme.INK).width()
    box = QRectF(0, 0, width + 8, 18)
    box.moveCenter(bench.view.to_view(sketch.label_place(bench.map, at, bench.view.scale)))
    return box


def _paint_label(painter: QPainter, box: QRectF, name: str) -> None:
    painter.setPen(sketch.thin_pen(theme.ALERT, 1.5))
    painter.setBrush(theme.INK)
    painter.drawRoundedRect(box, 5, 5)
    painter.setPen(theme.PAPER)
    painter.setFont(theme.font(sketch.NAME_PIXELS, theme.BOLD))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)


class _PairTool(Tool):
    """Click one land, and then another."""

    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._first: int | None = None
        self._pointer: Point = 0, 0

    def act(self, first: int, second: int) -> None:
        raise NotImplementedError

    def hover(self, point: Point) -> None:
        self._pointer = point

    def click(self, point: Point, modifiers: Modifiers) -> None:
        first, land = self._first, self._bench.land_at(point)
        self._first, self._pointer = land if first is None else None, point
        if first is None:
            self._bench.select([] if land is None else [land])
        elif land not in (None, first):
            assert land is not None
            self.act(first, land)

    def cancel(self) -> bool:
        had_first, self._first = self._first is not None, None
        return had_first

    def paint(self, painter: QPainter) -> None:
        bench = self._bench
        for at in bench.selection:
            bench.highlight(painter, at, theme.ALERT if at == self._first else "")
        if self._first is not None:
            painter.setPen(sketch.thin_pen(theme.ALERT, 2.5))
            start = bench.view.to_view(bench.map.lands[self._first].centre)
            painter.drawLine(start, bench.view.to_view(self._pointer))


class MergeTool(_PairTool):
    def act(self, first: int, second: int) -> None:
        self._bench.reshape(tr("Merge"), lambda map_: lands.merged(map_, [first, second]))


class BorderTool(_PairTool):
    def act(self, first: int, second: int) -> None:
        toggle_border(self._bench, first, second)

    def paint(self, painter: QPainter) -> None:
        """The selected land's borders stand out from the graph."""
        super().paint(painter)
        bench = self._bench
        if bench.land is None:
            return
        own = bench.map.lands[bench.land]
        near = {name for pair in bench.map.all_borders if own.name in pair for name in pair}
        ends = [bench.view.to_view(land.centre) for land in bench.map.lands if land.name in near]
        painter.setPen(sketch.thin_pen(theme.ALERT, 3))
        painter.drawLines([QLineF(bench.view.to_view(own.centre), end) for end in ends])
        for end in ends:
            sketch.handle(painter, end, theme.ALERT)
        _paint_label(painter, _label_box(bench, bench.land), own.name)


def toggle_border(bench: Workbench, one: int, other: int) -> None:
    first, second = (bench.map.lands[at].name for at in (one, other))
    is_there = any(set(pair) == {first, second} for pair in bench.map.all_borders)
    label = tr("Remove a border") if is_there else tr("Add a border")
    if bench.document.attempt(label, lambda map_: adjacency.toggled(map_, one, other)):
        bench.told.emit(
            tr("{one} and {other} are no longer neighbours.", one=first, other=second)
            if is_there
            else tr("{one} and {other} are now neighbours.", one=first, other=second)
        )
