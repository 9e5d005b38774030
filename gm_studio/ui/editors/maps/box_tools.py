"""The tools that drag out a box: a rectangle, a grid of lands, and the part of the map to keep."""

from math import copysign

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QPlainTextEdit

from gm_studio.content.language import tr
from gm_studio.content.map import Box, Map, Point
from gm_studio.content.progress import Progress
from gm_studio.geometry.editing import cropping, grids, lands
from gm_studio.geometry.editing.outlines import box_on_sheet
from gm_studio.geometry.editing.snapping import lined_up
from gm_studio.ui.drawing import theme
from gm_studio.ui.editors.maps import sketch, tracing
from gm_studio.ui.editors.maps.tool import Modifiers, Tool
from gm_studio.ui.editors.maps.workbench import Workbench
from gm_studio.ui.widgets.forms import Form, number_from

_MOST_AT_ONCE = 150  # lands; more would stall the window


class _BoxTool(Tool):
    """By a drag, or by clicks on two opposite corners. Shift makes a square."""

    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._from: Point | None = None
        self._to: Point | None = None

    def act(self, box: Box) -> None:
        raise NotImplementedError

    def hover(self, point: Point) -> None:
        bench = self._bench
        x, y = lined_up(bench.map, point, bench.reach)
        if self._from and self.is_straight:
            dx, dy = x - self._from[0], y - self._from[1]
            side = max(abs(dx), abs(dy))
            x, y = self._from[0] + copysign(side, dx), self._from[1] + copysign(side, dy)
        self._to = x, y

    def click(self, point: Point, modifiers: Modifiers) -> None:
        if self._from:
            self.drop(point)
        else:
            self.grab(point, modifiers)

    def grab(self, point: Point, modifiers: Modifiers) -> bool:
        self._from = None
        self.hover(point)
        self._from = self._to
        return True

    def drag(self, point: Point) -> None:
        self.hover(point)

    def drop(self, point: Point) -> None:
        self.hover(point)
        # A click that slips by a few pixels is still a click.
        if (box := self._box()) and min(box[2] - box[0], box[3] - box[1]) > self._bench.reach / 2:
            self.cancel()
            self.act(box)

    def cancel(self) -> bool:
        had_corner, self._from, self._to = self._from is not None, None, None
        return had_corner

    def paint(self, painter: QPainter) -> None:
        for at in self._bench.selection:
            self._bench.highlight(painter, at)
        if box := self._box():
            self._paint_box(painter, box)
        if self._to:
            sketch.handle(painter, self._bench.view.to_view(self._to), theme.ALERT)

    def _paint_box(self, painter: QPainter, box: Box) -> None:
        self._outline(painter, [box])

    def _outline(self, painter: QPainter, boxes: list[Box]) -> None:
        path = QPainterPath()
        for box in boxes:
            path.addRect(self._in_view(box))
        sketch.draft(painter, path)

    def _in_view(self, box: Box) -> QRectF:
        return QRectF(self._bench.view.to_view(box[:2]), self._bench.view.to_view(box[2:]))

    def _box(self) -> Box | None:
        if self._from and self._to:
            return box_on_sheet(self._bench.map, self._from + self._to)
        return None


class RectangleTool(_BoxTool):
    def act(self, box: Box) -> None:
        bench, (left, top, right, bottom) = self._bench, box
        corners = (left, top), (right, top), (right, bottom), (left, bottom)
        bench.reshape(
            tr("Draw a rectangle"), lambda map_: lands.drawn(map_, corners), bench.name_the_new_land
        )


class GridTool(_BoxTool):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._rows, self._columns = 4, 5
        self._asked_about: Box | None = None

    def act(self, box: Box) -> None:
        bench = self._bench
        form = Form(bench.view, tr("A grid of lands"), tr("Make the lands"))
        rows, columns = (number_from(1, grids.MOST_ROWS, n) for n in (self._rows, self._columns))
        names = QPlainTextEdit(tabChangesFocus=True)
        names.setPlaceholderText(
            tr("One to a line, row by row. Leave it empty for A1, A2, B1 and so on.")
        )
        names.setFixedHeight(110)
        for words, field in (tr("Rows"), rows), (tr("Columns"), columns), (tr("Names"), names):
            form.add(words, field)

        def preview(shown: Box | None) -> None:
            self._asked_about, self._rows, self._columns = shown, rows.value(), columns.value()
            bench.view.update()

        def make() -> None:
            given = [name for name in names.toPlainText().splitlines() if name.strip()]
            self._lay(box, rows.value(), columns.value(), given)

        for number in rows, columns:
            number.valueChanged.connect(lambda _: preview(box))
        form.finished.connect(lambda _: preview(None))
        preview(box)
        form.ask(make, rows)
        rows.selectAll()
        # Over the side panel, so that the grid can be seen to change.
        page = bench.view.window()
        form.move(page.mapToGlobal(page.rect().topRight()).x() - form.width() - 16, form.y())

    def _lay(self, box: Box, rows: int, columns: int, names: list[str]) -> None:
        bench, step, old = self._bench, tr("Draw a grid"), set(self._bench.map.names)

        def change(map_: Map, _progress: object = None) -> Map:
            return grids.gridded(map_, box, rows, columns, names)

        def select_them() -> None:
            bench.select([at for at, name in enumerate(bench.map.names) if name not in old])

        if names or len(old) + rows * columns <= _MOST_AT_ONCE:
            # A refusal leaves the form open, with the names that were typed.
            bench.document.set(step, change(bench.map))
            select_them()
        else:
            bench.reshape_slowly(step, change, select_them)

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        if self._asked_about:
            self._paint_box(painter, self._asked_about)

    def _paint_box(self, painter: QPainter, box: Box) -> None:
        self._outline(painter, grids.cells_of(box, self._rows, self._columns))


class CropTool(_BoxTool):
    def act(self, box: Box) -> None:
        bench, before = self._bench, len(self._bench.map.lands)

        def crop(map_: Map, progress: Progress) -> Map:
            return tracing.with_picture_cut(cropping.cropped(map_, box, progress), map_.size, box)

        def tell() -> None:
            if lost := before - len(bench.map.lands):
                bench.told.emit(
                    tr.n(
                        lost,
                        "{n} land was cropped away. Undo brings it back.",
                        "{n} lands were cropped away. Undo brings them back.",
                    )
                )

        bench.reshape_slowly(tr("Crop"), crop, tell)

    def key(self, key: Qt.Key) -> bool:
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.cancel()
            self.act(cropping.around_the_lands(self._bench.map))
            return True
        return super().key(key)

    def _paint_box(self, painter: QPainter, box: Box) -> None:
        outside, shade = QPainterPath(), QColor(theme.INK)
        outside.addRect(QRectF(self._bench.view.rect()))
        outside.addRect(self._in_view(box))
        shade.setAlpha(150)
        painter.fillPath(outside, shade)
        super()._paint_box(painter, box)
