"""A list of any length. It asks only for the lines that are in sight, and paints them as text."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QPointF,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from gm_studio.content.direction import is_right_to_left
from gm_studio.content.formulas import has_marked_formulas, on_one_line, read_aloud
from gm_studio.ui.drawing import theme
from gm_studio.ui.drawing.paragraph import RIGHT, Paragraph

Index = QModelIndex | QPersistentModelIndex

_WIDEST_LEAD = 100
_PADDING, _LONGEST_SHOWN, _LONGEST_TIP = 10, 240, 1000
_ELLIPSIS, _TALLEST_FORMULA, _BAR = 14, 24, 90
_LEFT_TO_RIGHT = "\u200e"  # or Qt would go by the first letter


class Line(NamedTuple):
    title: str
    lead: str = ""  # in a narrow column in front
    marked: str = ""  # starts the second row, in colour
    colour: str = "right"  # of `marked`: a name in the theme
    rest: str = ""
    side: str = ""  # at the end of the first row
    share: float | None = None  # a bar at the end of the second row, in `colour`


class _Lines(QAbstractTableModel):
    count = 0
    line_at: Callable[[int], Line]
    cut: set[int]  # the rows that were last painted with an ellipsis

    def rowCount(self, parent: Index | None = None) -> int:
        return self.count

    def columnCount(self, parent: Index | None = None) -> int:
        return 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.ToolTipRole and index.row() in self.cut:
            return _in_full(self.line_at(index.row()))
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        line = self.line_at(index.row())
        parts = line.lead, line.title, line.marked, line.rest, line.side
        return ", ".join(map(read_aloud, filter(None, parts)))


def _in_full(line: Line) -> str:
    title, *others = (
        escape(on_one_line(text)[:_LONGEST_TIP])
        for text in (line.title, line.marked, line.rest, line.side)
    )
    return "<br>".join((f"<b>{title}</b>", *filter(None, others)))


class LineTable(QTableView):
    moved = Signal()  # the current row, or the selection
    entered = Signal(int)  # by Enter or a double click

    def __init__(self, name: str, *, lead_width: int = 0, row_height: int = 48) -> None:
        super().__init__()
        self._lead_width, self._row_height = lead_width, row_height
        self._fonts = theme.font(14, theme.BOLD), theme.font(13), theme.font(11, theme.BOLD)
        self._metrics = [QFontMetrics(each) for each in self._fonts]
        self.when_empty = ""
        self._lines = _Lines(self)
        self._lines.cut = set()
        self.setModel(self._lines)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)  # its pixel of each row would never be repainted
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(row_height)
        for header in self.horizontalHeader(), self.verticalHeader():
            header.hide()
        self.selectionModel().selectionChanged.connect(self.moved)
        self.doubleClicked.connect(lambda index: self.entered.emit(index.row()))

    @property
    def count(self) -> int:
        return self._lines.count

    @property
    def current(self) -> int:
        """-1 if there is none."""
        return self.currentIndex().row()

    @property
    def selected(self) -> list[int]:
        return sorted({row for span in self._spans() for row in span})

    def _spans(self) -> list[range]:
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return [range(span.top(), span.bottom() + 1) for span in spans]

    def line(self, row: int) -> Line:
        return self._lines.line_at(row)

    def show_lines(self, count: int, line_at: Callable[[int], Line]) -> None:
        self._lines.beginResetModel()
        self._lines.count, self._lines.line_at = count, line_at
        self._lines.endResetModel()
        self.scrollToTop()

    def grow(self) -> None:
        self._lines.beginInsertRows(QModelIndex(), self.count, self.count)
        self._lines.count += 1
        self._lines.endInsertRows()

    def point_at(self, row: int) -> None:
        index = self._lines.index(row, 0)
        model = self.selectionModel()
        model.setCurrentIndex(index, model.SelectionFlag.ClearAndSelect)
        self.scrollTo(index)

    def select(self, rows: Sequence[int]) -> None:
        """They are in order."""
        selection, model = QItemSelection(), self.selectionModel()
        for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
            span = [row for _, row in run]
            selection.select(self._lines.index(span[0], 0), self._lines.index(span[-1], 0))
        model.select(selection, model.SelectionFlag.ClearAndSelect)

    def keyboardSearch(self, search: str) -> None:
        """Qt's own would ask for every line."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.current >= 0:
            self.entered.emit(self.current)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A panel that opens below must not cover the current row."""
        top = self.rowViewportPosition(self.current)
        super().resizeEvent(event)
        if self.current >= 0 and 0 <= top < event.oldSize().height():
            self.scrollTo(self.currentIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        """All rows in one call: a delegate crosses between Qt and Python many times for each."""
        colours, viewport, height = theme.current(), self.viewport(), self._row_height
        spans = self._spans()
        focused = self.current if self.hasFocus() else -1
        with QPainter(viewport) as painter:
            if not self.count:
                painter.setPen(QColor(colours.dim))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(viewport.rect().adjusted(24, 0, -24, 0), flags, self.when_empty)
                return
            self._lines.cut = set()
            first, width = max(0, self.rowAt(0)), viewport.width()
            rows = range(first, min(self.count, first + viewport.height() // height + 2))
            self._widen_lead(rows)
            for row in rows:
                top = self.rowViewportPosition(row)
                if row == focused or any(row in span for span in spans):
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    painter.setPen(QColor(colours.focus if row == focused else colours.edge))
                    painter.setBrush(QColor(colours.raised))
                    painter.drawRoundedRect(1, top + 1, width - 2, height - 2, 8, 8)
                self._paint_line(painter, row, top, width - _PADDING, colours)

    def _widen_lead(self, rows: range) -> None:
        """A translated word may be longer than the English one that the column was made for."""
        leads = {self.line(row).lead for row in rows} if self._lead_width else ()
        widest = max((self._metrics[2].horizontalAdvance(lead) + 8 for lead in leads), default=0)
        if self._lead_width < min(widest, _WIDEST_LEAD):
            self._lead_width = min(widest, _WIDEST_LEAD)
            self.viewport().update()

    def _write_rich(self, painter: QPainter, row: int, text: str, at: QPoint, end: int) -> int:
        """The first line of the text, on a baseline. Returns where it ends."""
        room, words = end - at.x() - _ELLIPSIS, " ".join(text[:_LONGEST_TIP].split())
        made = Paragraph(words, painter.font(), room, tallest_formula=_TALLEST_FORMULA)
        width, is_cut = made.widths[0], len(made.widths) > 1
        left = at.x() + _ELLIPSIS * (is_cut and made.is_backwards)
        spare = room - width if made.align == RIGHT else 0
        made.draw(painter, QPointF(left - spare, at.y() - made.baselines[0]), range(1))
        if is_cut:
            self._lines.cut.add(row)
            painter.drawText(at + QPoint(0 if made.is_backwards else round(width), 0), "…")
        return at.x() + round(width) + _ELLIPSIS * is_cut

    def _paint_line(
        self, painter: QPainter, row: int, top: int, right: int, colours: theme.Theme
    ) -> None:
        line = self.line(row)

        def write(text: str, style: int, colour: str, x: int, y: int, end: int) -> int:
            if not text or end - x < 20:
                return x
            painter.setFont(self._fonts[style])
            painter.setPen(QColor(colour))
            if has_marked_formulas(text) or is_right_to_left(text[:_LONGEST_SHOWN]):
                return self._write_rich(painter, row, text, QPoint(x, y), end) + 14
            metrics, plain = self._metrics[style], " ".join(text[:_LONGEST_SHOWN].split())
            shown = metrics.elidedText(plain, Qt.TextElideMode.ElideRight, end - x)
            if shown != plain:
                self._lines.cut.add(row)
            painter.drawText(x, y, shown if shown.isascii() else _LEFT_TO_RIGHT + shown)
            return x + metrics.horizontalAdvance(shown) + 14

        left, middle = _PADDING + self._lead_width, top + self._row_height // 2 + 5
        upper = middle - 9 if line.marked or line.rest else middle
        write(line.lead, 2, colours.dim, _PADDING, upper, left - 4)
        side = line.side and min(
            max(20, self._metrics[1].horizontalAdvance(line.side) + 2), right // 3
        )
        write(line.side, 1, colours.dim, right - (side or 0), upper, right)
        write(line.title, 0, colours.text, left, upper, right - (side + 10 if side else 0))
        if line.share is not None:
            right -= _BAR
            for length, colour in (1.0, colours.edge), (line.share, getattr(colours, line.colour)):
                painter.fillRect(right, middle + 2, round(_BAR * length), 7, QColor(colour))
            right -= _PADDING
        after = write(line.marked, 1, getattr(colours, line.colour), left, middle + 10, right)
        write(line.rest, 1, colours.dim, after, middle + 10, right)
