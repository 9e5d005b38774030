"""Pages to draw on, measured in points, with text and tables that flow from one to the next.

    def draw(pages: Pages) -> None:
        pages.title("Report", "Year 7")
        pages.table((3, 1), [("Foxes", "12")], head=("Team", "Score"))
        pages.painter.drawEllipse(pages.take(120))

    data = pdf_bytes(draw, default_paper(), "Report")

It needs a QGuiApplication, and works on any thread.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum

from PySide6.QtCore import QBuffer, QIODevice, QLineF, QLocale, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from gm_studio.content.progress import Progress, unwatched
from gm_studio.ui.drawing.sprites import round_pen
from gm_studio.ui.drawing.text import RIGHT
from gm_studio.ui.drawing.theme import BOLD
from gm_studio.ui.drawing.typesetting import BLACK, GREY, Style, Text, fitted

MM = 72 / 25.4
MARGIN = 12 * MM
RULE = "#B4B4B4"
BODY, STRONG, NOTE = Style(10), Style(10, BOLD), Style(8.5, colour=GREY)
# No heavier than bold: Qt would smear the heavy face in a PDF, taking it for a regular one.
TITLE, HEADING = Style(20, BOLD), Style(13, BOLD)

_FOOT = 14
_PADDING = 4
_RESOLUTION = 720
_LETTER_COUNTRIES = ("US", "CA", "MX", "CL", "CO", "CR", "GT", "PA", "PH", "PR", "SV", "VE")


class Paper(Enum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def page_size(self) -> QPageSize:
        sizes = QPageSize.PageSizeId
        return QPageSize(sizes.A4 if self is Paper.A4 else sizes.Letter)

    def size(self, *, landscape: bool = False) -> QSizeF:
        size = QSizeF(self.page_size.sizePoints())
        return size.transposed() if landscape else size

    def box(self, *, landscape: bool = False) -> QRectF:
        """What the margins and the foot leave."""
        whole = QRectF(QPointF(), self.size(landscape=landscape))
        return whole.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN - _FOOT)


def default_paper() -> Paper:
    country = QLocale.territoryToCode(QLocale().territory())
    return Paper.LETTER if country in _LETTER_COUNTRIES else Paper.A4


# Starts a page of this size, and gives a painter that measures it in points.
NextPage = Callable[[QSizeF], QPainter]


class Pages:
    """`y` is how far down `box` is filled. The first page starts when it is first needed."""

    def __init__(
        self, next_page: NextPage, paper: Paper, foot: str, progress: Progress = unwatched
    ) -> None:
        self._next_page, self._foot, self._progress = next_page, foot, progress
        self._painter: QPainter | None = None
        self.paper, self.box, self.count = paper, paper.box(), 0
        self.y = self.box.top()
        self.owner = ""  # whose the next pages are, for their foot

    @property
    def painter(self) -> QPainter:
        return self._painter or self.new_page()

    @property
    def room(self) -> float:
        return self.box.bottom() - self.y

    def new_page(self, *, landscape: bool = False) -> QPainter:
        self._progress(0)  # nobody knows how many will follow, but this is the moment to stop
        self._painter = self._next_page(self.paper.size(landscape=landscape))
        self.box = box = self.paper.box(landscape=landscape)
        self.y, self.count = box.top(), self.count + 1
        foot, small = QRectF(box.left(), box.bottom() + 4, box.width(), 10), NOTE._replace(size=7)
        words = "  ·  ".join(filter(None, (self.owner, self._foot)))
        self.write(words, foot.adjusted(0, 0, -30, 0), small)
        self.write(str(self.count), foot, small._replace(align=RIGHT))
        return self._painter

    def need(self, height: float) -> None:
        """Turns the page, unless this much is left of it or it is still empty."""
        if not self._painter or (height > self.room and self.y > self.box.top()):
            self.new_page()

    def take(self, height: float) -> QRectF:
        """The next strip of the page, to draw in."""
        self.need(height)
        self.y += height
        return QRectF(self.box.left(), self.y - height, self.box.width(), height)

    def write(self, text: str, box: QRectF, style: Style = BODY) -> None:
        """Shrunk to fit the box, and halfway down it."""
        made = fitted(text, box.width(), box.height(), style)
        made.draw(self.painter, QPointF(box.left(), box.center().y() - made.height / 2))

    def line(self, line: QLineF, colour: str = RULE, width: float = 0.5) -> None:
        self.painter.setPen(round_pen(colour, width))
        self.painter.drawLine(line)

    def rule(self, colour: str = RULE, width: float = 0.5) -> None:
        self.line(QLineF(self.box.left(), self.y, self.box.right(), self.y), colour, width)

    def title(self, text: str, note: str = "") -> None:
        self.write(text, self.take(28), TITLE)
        if note:
            self.text(note, NOTE._replace(size=9.5), after=0)
        self.y += 10

    def heading(self, text: str) -> None:
        self.y += 8 if self.y > self.box.top() else 0
        self.need(80)  # never alone at the foot of a page
        self.text(text, HEADING)

    def text(self, text: str, style: Style = BODY, *, indent: float = 0, after: float = 4) -> None:
        self.flow([(self.box.left() + indent, Text(text, self.box.width() - indent, style))])
        self.y += after

    def flow(self, columns: Sequence[tuple[float, Text]]) -> None:
        """Texts side by side, each with its left edge. They go on over the page's end."""
        for at in range(max(len(text.heights) for _, text in columns)):
            going_on = [(left, text) for left, text in columns if at < len(text.heights)]
            top = self.take(max(text.heights[at] for _, text in going_on)).top()
            for left, text in going_on:
                text.draw(self.painter, QPointF(left, top), range(at, at + 1))

    def table(
        self,
        shares: Sequence[float],
        rows: Iterable[Sequence[str]],
        head: Sequence[str] = (),
        styles: Sequence[Style] = (),
    ) -> None:
        """Columns divide the width by their shares. The head is repeated on each page."""
        styles = styles or [BODY] * len(shares)
        head_styles = [style._replace(size=8.5, weight=BOLD, colour=GREY) for style in styles]
        head_cells, headed = self._cells(shares, head, head_styles), 0
        for row in rows:
            cells = self._cells(shares, row, styles)
            height = _height(cells) + (0 if headed == self.count else _height(head_cells))
            self.need(min(height, self.box.height() / 2))
            if head and headed != self.count:
                self._row(head_cells, BLACK)
            headed = self.count
            self._row(cells, RULE)
        self.y += 8

    def _cells(
        self, shares: Sequence[float], row: Sequence[str], styles: Sequence[Style]
    ) -> list[tuple[float, Text]]:
        gap, left, cells = 2 * _PADDING, self.box.left(), []
        unit = (self.box.width() + gap) / sum(shares)
        for share, words, style in zip(shares, row, styles, strict=False):
            cells.append((left, Text(words, share * unit - gap, style)))
            left += share * unit
        return cells

    def _row(self, cells: Sequence[tuple[float, Text]], colour: str) -> None:
        self.y += _PADDING
        self.flow(cells)
        self.y += _PADDING
        self.rule(colour)


def _height(cells: Sequence[tuple[float, Text]]) -> float:
    return max((text.height + 2 * _PADDING for _, text in cells), default=0)


Draw = Callable[[Pages], object]


def pdf_bytes(draw: Draw, paper: Paper, title: str, progress: Progress = unwatched) -> bytes:
    """The title also stands at the foot of each page."""
    buffer, painter = QBuffer(), QPainter()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("GM Studio")
    writer.setResolution(_RESOLUTION)

    def next_page(size: QSizeF) -> QPainter:
        ways = QPageLayout.Orientation
        way = ways.Landscape if size.width() > size.height() else ways.Portrait
        writer.setPageLayout(QPageLayout(paper.page_size, way, QMarginsF()))
        if painter.isActive():
            writer.newPage()
        else:
            painter.begin(writer)
            painter.scale(_RESOLUTION / 72, _RESOLUTION / 72)
        return painter

    try:
        pages = Pages(next_page, paper, title, progress)
        draw(pages)
        pages.need(0)  # a PDF must have a page
    finally:
        if painter.isActive():
            painter.end()
    return bytes(buffer.data().data())
