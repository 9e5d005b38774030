"""What a scene is drawn on. It measures in units: at least 1440 across and 1080 down."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter

from gm_studio.content.formulas import read_aloud
from gm_studio.content.language import Voice
from gm_studio.ui.drawing import photos, sprites
from gm_studio.ui.drawing.boxes import square
from gm_studio.ui.drawing.landing import Landing
from gm_studio.ui.drawing.lettering import Lettering
from gm_studio.ui.drawing.text import CENTRE, LEFT, fit
from gm_studio.ui.drawing.theme import BOLD, INK, LARGEST_CACHED_GLYPH, MEDIUM, Theme

MARGIN, RADIUS = 44, 18
_SMALLEST_CAPTION = 18


class Written(NamedTuple):
    text: str
    bounds: QRectF
    box: QRectF
    size: int


class Canvas:
    def __init__(
        self,
        painter: QPainter,
        pixels: QSize,
        theme: Theme,
        say: Voice,
        lettering: Lettering,
    ) -> None:
        self.say, self.lettering = say, lettering
        self.painter, self.theme = painter, theme
        self.scale = min(pixels.width() / 1440, pixels.height() / 1080)
        self.whole = QRectF(0, 0, pixels.width() / self.scale, pixels.height() / self.scale)
        # What the scene leaves for the board to move and to read aloud.
        self.clock_box: QRectF | None = None
        self.media_box: QRectF | None = None  # for a video, a GIF, or a sound that has no picture
        self.landings: list[Landing] = []
        self.seats: dict[str, QRectF] = {}  # by symbol, a team's own place in a list of them
        self.ticks: list[QRectF] = []  # where each team's goes, once it has answered
        self.answer_pin: QRectF | None = None  # on the number line
        self.pulses: list[QRectF] = []
        self.written: list[Written] = []
        painter.scale(self.scale, self.scale)

    @property
    def body(self) -> QRectF:
        return self.whole.adjusted(MARGIN, 118, -MARGIN, -MARGIN + 8)

    def pixels(self, box: QRectF) -> QRect:
        return QRectF(box.topLeft() * self.scale, box.size() * self.scale).toRect()

    def panel(self, box: QRectF, fill: str = "", rim: str = "", radius: float = RADIUS) -> None:
        painter = self.painter
        painter.setPen(Qt.PenStyle.NoPen)
        if rim:
            self._rounded(box, rim, radius)
            box, radius = box.adjusted(5, 5, -5, -5), radius - 5
        self._rounded(box, fill or self.theme.panel, radius)

    def text(
        self,
        box: QRectF,
        text: str,
        size: float,
        colour: str = "",
        weight: QFont.Weight = BOLD,
        align: Qt.AlignmentFlag = LEFT,
    ) -> QRectF:
        if not text:
            return box
        fitted = fit(text, box, size, weight, align)
        colour = colour or self.theme.text
        if fitted.size * self.scale < LARGEST_CACHED_GLYPH:
            self.painter.setPen(QColor(colour))
            fitted.draw(self.painter, box)
        else:
            image, offset = self.lettering.of(fitted, int(box.width()), self.scale, colour)
            corner = QPointF(box.left(), box.center().y() - fitted.height / 2) * self.scale
            self._copy(corner + offset, image)
        self.written.append(Written(read_aloud(text), fitted.bounds(box), box, fitted.size))
        return fitted.bounds(box)

    def caption(self, box: QRectF, text: str, size: float) -> None:
        """Left out if it could not be read: it only repeats what the scene shows."""
        if fit(text, box, size, MEDIUM, CENTRE).size >= _SMALLEST_CAPTION:
            self.text(box, text, size, weight=MEDIUM, align=CENTRE)

    def badge(self, centre: QPointF, side: float, symbol: str) -> None:
        image = sprites.badge(symbol, max(2, round(side * self.scale)), INK)
        corner = centre * self.scale - QPointF(image.width(), image.height()) / 2
        self._copy(corner, image)

    def land(self, landings: Iterable[Landing]) -> None:
        for landing in landings:
            self.badge(landing.centre, landing.side, landing.symbol)

    def disc(self, centre: QPointF, side: float, colour: str) -> QRectF:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(colour))
        self.painter.drawEllipse(centre, side / 2, side / 2)
        return square(centre, side)

    def line(self, start: QPointF, end: QPointF, colour: str, width: float) -> None:
        self.painter.setPen(sprites.round_pen(colour, width))
        self.painter.drawLine(start, end)

    def tick(self, centre: QPointF, side: float, colour: str = "") -> None:
        self.disc(centre, side * 1.14, self.theme.background)
        self.disc(centre, side, colour or self.theme.right)
        points = [
            centre + QPointF(x, y) * side for x, y in ((-0.22, 0), (-0.06, 0.17), (0.23, -0.17))
        ]
        self.painter.setPen(sprites.round_pen(self.theme.panel, side * 0.14))
        self.painter.drawPolyline(points)

    def picture(self, box: QRectF, data: bytes) -> None:
        place = self.pixels(box)
        image = photos.fitted(data, place.width(), place.height())
        self._copy(QRectF(place).center() - QRectF(image.rect()).center(), image)

    def _copy(self, corner_in_pixels: QPointF, image: QImage) -> None:
        self.painter.save()
        self.painter.resetTransform()
        self.painter.drawImage(corner_in_pixels.toPoint(), image)
        self.painter.restore()

    def _rounded(self, box: QRectF, colour: str, radius: float) -> None:
        self.painter.setBrush(QColor(colour))
        self.painter.drawRoundedRect(box, radius, radius)
