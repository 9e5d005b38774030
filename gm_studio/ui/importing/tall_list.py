"""A list whose rows are as tall as what they show. Only those in sight are ever laid out."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QPainter, QPaintEvent, QResizeEvent

from gm_studio.ui.drawing.paragraph import Paragraph
from gm_studio.ui.drawing.photos import fitted, shape_of
from gm_studio.ui.widgets.line_table import Line, LineTable

_NEARBY, _MOST_KEPT, _SCROLL_STEP = 24, 400, 24
LONGEST_TEXT = 700


class Box(NamedTuple):
    area: QRectF
    colour: str
    radius: float = 0


class Words(NamedTuple):
    corner: QPointF
    colour: str
    paragraph: Paragraph


class Picture(NamedTuple):
    area: QRectF
    image: QImage


class Row(NamedTuple):
    height: float
    parts: list[Box | Words | Picture]  # from the back to the front
    targets: tuple[QRectF, ...] = ()  # what can be clicked
    tools: tuple[QRectF, ...] = ()  # what acts on the row as a whole


class TallList(LineTable):
    scrolled = Signal(int)  # by the user, with the row that is now at the top

    def __init__(self, name: str, usual_height: int) -> None:
        super().__init__(name, row_height=usual_height)
        self._rows: dict[int, Row] = {}
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(
            Qt.ScrollBarPolicy.ScrollBarAlwaysOn
        )  # or rows would rewrap
        self.verticalScrollBar().setSingleStep(_SCROLL_STEP)
        self.verticalScrollBar().actionTriggered.connect(self._tell_the_top)
        self.verticalHeader().setMinimumSectionSize(1)
        self.setAutoScroll(False)  # a row must not move from under the mouse

    def lay_out(self, at: int, width: int) -> Row:
        raise NotImplementedError

    def paint_row(self, painter: QPainter, at: int, row: Row) -> None:
        for part in row.parts:
            if isinstance(part, Box):
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(part.colour))
                painter.drawRoundedRect(part.area, part.radius, part.radius)
            elif isinstance(part, Words):
                painter.setPen(QColor(part.colour))
                part.paragraph.draw(painter, part.corner)
            else:
                painter.drawImage(part.area, part.image)

    def row(self, at: int) -> Row:
        if at not in self._rows:
            if len(self._rows) > _MOST_KEPT:
                self._rows.clear()
            self._rows[at] = self.lay_out(at, self.viewport().width())
            self.setRowHeight(at, round(self._rows[at].height))
        return self._rows[at]

    def refresh(self) -> None:
        self._rows.clear()
        self.viewport().update()

    def show_lines(self, count: int, line_at: Callable[[int], Line]) -> None:
        """It stays where it was scrolled to."""
        top = max(0, self.rowAt(0))
        offset = self.rowViewportPosition(top) if self.count else 0
        self._rows.clear()
        self._lines.cut.clear()
        super().show_lines(count, line_at)
        if top < count:
            self._measure_around(top)
            self.verticalScrollBar().setValue(self.verticalHeader().sectionPosition(top) - offset)

    def bring_into_sight(self, first: int, last: int) -> None:
        self._measure_around(first)
        for at in min(last, first + _NEARBY), first:
            self.scrollTo(self.model().index(at, 0))

    def bring_to_the_top(self, at: int) -> None:
        self._measure_around(at)
        self.scrollTo(self.model().index(at, 0), self.ScrollHint.PositionAtTop)

    def _tell_the_top(self) -> None:
        bar = self.verticalScrollBar()  # its slider has moved, and the rows are yet to
        if (top := self.rowAt(bar.sliderPosition() - bar.value())) >= 0:
            self.scrolled.emit(top)

    def point_at(self, row: int) -> None:
        super().point_at(row)
        self.bring_into_sight(row, min(row + 1, self.count - 1))

    def _measure_around(self, at: int) -> None:
        reach = min(_NEARBY, self.viewport().height() // self._row_height + 1)
        for each in range(max(0, at - reach), min(self.count, at + reach)):
            self.row(each)
        self.updateGeometries()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.current
        super().keyPressEvent(event)
        if self.current not in (before, -1):
            self.bring_into_sight(self.current, self.current)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rows.clear()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.count:
            super().paintEvent(event)
            return
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at in range(max(0, self.rowAt(0)), self.count):
                if (top := self.rowViewportPosition(at)) > self.viewport().height():
                    break
                painter.save()
                painter.translate(0, top)
                self.paint_row(painter, at, self.row(at))
                painter.restore()


def picture_at(corner: QPointF, data: bytes, width: float, height: float) -> Picture | None:
    if not (shape := shape_of(data)):
        return None
    width = max(1, min(width, height * shape))
    height = max(1, width / shape)
    area = QRectF(corner.x(), corner.y(), width, height)
    return Picture(area, fitted(data, round(2 * width), round(2 * height)))


def shortened(text: str, length: int = LONGEST_TEXT) -> str:
    lines = text[:length].split("\n")[:12]
    return text if (kept := "\n".join(lines)) == text else f"{kept}…"
