"""The arrow of an attack."""

from math import copysign, hypot

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from gm_studio.ui.drawing.sprites import round_pen
from gm_studio.ui.drawing.theme import INK

_STEPS = 16
_LEAST_BOW, _MOST_BOW = 0.18, 0.5  # of its length


class Arrow:
    """It bows towards the gate that it should pass, or else to its left."""

    def __init__(
        self, start: QPointF, end: QPointF, width: float, gate: QPointF | None = None
    ) -> None:
        self._start, self._end = start, end
        self._length = max(1.0, QLineF(start, end).length())
        self._width = min(width, self._length / 4.5)
        middle, left = (start + end) / 2, QPointF(end.y() - start.y(), start.x() - end.x())
        bow = 2 * QPointF.dotProduct(gate - middle, left) / self._length**2 if gate else 0
        self._bend = middle + left * copysign(min(max(abs(bow), _LEAST_BOW), _MOST_BOW), bow)

    def at(self, share: float) -> QPointF:
        rest = 1 - share
        return self._start * rest**2 + self._bend * (2 * share * rest) + self._end * share**2

    def short_of(self, gap: float) -> float:
        """The share of the way that lies this far from an end, leaving some arrow between."""
        return min(0.3, gap / self._length)

    def paint(self, painter: QPainter, colour: str, tail: float, tip: float) -> None:
        """The part between two shares of the way."""
        if tip <= tail:
            return
        width = min(self._width, (tip - tail) * self._length / 2.6)
        neck = tip - 2.1 * width / self._length
        shares = [tail + (neck - tail) * step / _STEPS for step in range(_STEPS + 1)]
        halves = [width * (0.2 + 0.32 * step / _STEPS) for step in range(_STEPS + 1)]
        ribs = [*zip(shares, halves, strict=True), (neck, width * 1.35)]
        left = [self._beside(share, half) for share, half in ribs]
        right = [self._beside(share, -half) for share, half in reversed(ribs)]
        shape, line = QPolygonF([*left, self.at(tip), *right]), max(1.2, width * 0.2)
        painter.setBrush(QColor(colour))
        painter.setPen(round_pen(INK, line))
        painter.drawPolygon(shape)

    def _beside(self, share: float, distance: float) -> QPointF:
        way = (self._bend - self._start) * (1 - share) + (self._end - self._bend) * share
        across = QPointF(way.y(), -way.x()) / (hypot(way.x(), way.y()) or 1)
        return self.at(share) + across * distance
