"""Each colour's share of a playtest's games, beside its share in the playtest before."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gm_studio.content.language import tr
from gm_studio.content.layout import colour_name
from gm_studio.engines.escape.playtest import Playtest, margin
from gm_studio.play.layout_view import SYMBOLS
from gm_studio.ui.drawing import theme
from gm_studio.ui.drawing.text import fit

_BAR_HEIGHT, _NAME_WIDTH, _FIGURE_WIDTH, _EARLIER_WIDTH = 24, 56, 78, 62


class Bar(NamedTuple):
    name: str
    symbol: str
    share: float | None  # None until this layout has been played
    margin: float
    earlier: float | None

    @property
    def figure(self) -> str:
        return "?" if self.share is None else f"{self.share:.0%} ± {self.margin * 100:.0f}"

    @property
    def earlier_figure(self) -> str:
        return "" if self.earlier is None else tr("was {share}", share=f"{self.earlier:.0%}")


def bars_of(found: Playtest | None, earlier: Playtest | None) -> list[Bar]:
    def share(played: Playtest | None, colour: str) -> float | None:
        return played.wins.get(colour, played.stalled) if played else None

    def bar(name: str, colour: str) -> Bar:
        now = share(found, colour)
        error = margin(round((now or 0) * found.games), found.games) if found else 0
        return Bar(name, SYMBOLS.get(colour, ""), now, error, share(earlier, colour))

    either = found or earlier
    if either is None:
        return []
    return [*(bar(colour_name(each), each) for each in either.wins), bar(tr("Stalled"), "")]


class ShareBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.show_bars([])

    def show_bars(self, bars: list[Bar]) -> None:
        self.bars = bars
        said = (f"{bar.name} {bar.figure} {bar.earlier_figure}".strip() for bar in bars)
        self.setAccessibleName(", ".join(said))
        self.setFixedHeight(_BAR_HEIGHT * len(bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, bar in enumerate(self.bars):
                _paint_bar(painter, bar, QRectF(0, at * _BAR_HEIGHT, self.width(), _BAR_HEIGHT))


def _paint_bar(painter: QPainter, bar: Bar, box: QRectF) -> None:
    colours, aside = theme.current(), 0 if bar.earlier is None else _EARLIER_WIDTH
    track = box.adjusted(_NAME_WIDTH, 5, -_FIGURE_WIDTH - aside, -6)
    under = QRectF(track.left(), track.bottom() + 1, track.width(), 3)
    fill = theme.TEAM_COLOURS.get(bar.symbol, theme.NO_COLOUR)
    painter.setPen(Qt.PenStyle.NoPen)
    for strip, colour, share in (
        (track, colours.raised, 1),
        (track, fill, bar.share),
        (under, colours.dim, bar.earlier),
    ):
        if share:
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(strip.adjusted(0, 0, (share - 1) * strip.width(), 0), 3, 3)
    if bar.share is not None:
        _paint_whisker(painter, track, bar.share, bar.margin)
    for words, left, width, colour in (
        (bar.name, 0, _NAME_WIDTH, colours.text),
        (bar.figure, track.right() + 8, _FIGURE_WIDTH - 8, colours.text),
        (bar.earlier_figure, box.right() - aside, aside, colours.dim),
    ):
        if words:
            room = QRectF(left, box.top(), width, box.height())
            painter.setPen(QColor(colour))
            fit(words, room, 14, theme.MEDIUM).draw(painter, room)


def _paint_whisker(painter: QPainter, track: QRectF, share: float, error: float) -> None:
    colours, ends = theme.current(), (max(0, share - error), min(1, share + error))
    low, high = (track.left() + end * track.width() for end in ends)
    y = track.center().y()
    whisker = [QLineF(low, y, high, y), *(QLineF(x, y - 4, x, y + 4) for x in (low, high))]
    # Outlined, since it crosses both the bar and its track.
    for colour, width in (colours.panel, 4), (colours.text, 2):
        painter.setPen(QPen(QColor(colour), width))
        painter.drawLines(whisker)
