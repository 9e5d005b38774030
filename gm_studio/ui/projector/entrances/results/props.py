"""The small things that fly about in a fight. A share runs from 0 to 1, and then they are gone."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, sin

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gm_studio.ui.drawing import sprites
from gm_studio.ui.drawing.boxes import square
from gm_studio.ui.drawing.theme import DARK, INK

_PIECES = 18
_GOLDEN_ANGLE = 2.4


def put(
    painter: QPainter, image: QImage, centre: QPointF, size: float = 1, turn: float = 0
) -> None:
    if image.isNull() or size <= 0:
        return
    half = QRectF(image.rect()).center()
    if (size, turn) == (1, 0):
        painter.drawImage((centre - half).toPoint(), image)
        return
    painter.save()
    painter.translate(centre)
    painter.rotate(turn)
    painter.scale(size, size)
    painter.drawImage(-half, image)
    painter.restore()


def knock_off(painter: QPainter, image: QImage, start: QPointF, way: float, share: float) -> None:
    """Up and away, to the right for a positive way."""
    painter.save()
    painter.setOpacity(min(1, 3 * (1 - share)))
    height = abs(way) * share * (2.2 - 2.6 * share)
    put(painter, image, start + QPointF(way * share, -height), 1, share * way)
    painter.restore()


def crumble(painter: QPainter, image: QImage, centre: QPointF, way: float, share: float) -> None:
    width, height = image.width() // 3, image.height() // 2
    for at in range(6 if share < 1 else 0):
        down, across = divmod(at, 3)
        piece = image.copy(QRect(across * width, down * height, width, height))
        home = centre + QPointF((across - 1) * width, (down - 0.5) * height)
        knock_off(painter, piece, home, way * (across - 1.3 + 0.6 * down) * 0.7, share)


def ripple(painter: QPainter, centre: QPointF, colour: str, reach: float, share: float) -> None:
    if share < 1:
        radius = reach * share * (2 - share)
        painter.setPen(sprites.round_pen(colour, reach / 24 * (1 - share)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre, radius, radius)


def debris(
    painter: QPainter, centre: QPointF, colours: Sequence[str], reach: float, share: float
) -> None:
    for at in range(_PIECES if 0 < share < 1 else 0):
        angle, speed = at * _GOLDEN_ANGLE, 0.4 + 0.6 * (at * 7 % _PIECES) / _PIECES
        flown = QPointF(cos(angle), sin(angle)) * speed * share * (2 - share)
        painter.save()
        painter.translate(centre + (flown + QPointF(0, 0.4 * share**2)) * reach)
        painter.rotate(at * 40 + share * 400)
        piece = square(QPointF(), reach / 11 * (1 - share))
        painter.fillRect(piece, QColor(colours[at % len(colours)]))
        painter.restore()


@lru_cache(maxsize=4)
def cross(side: int) -> QImage:
    image = sprites.clear_image(side, side)
    with sprites.painting(image) as painter:
        painter.scale(side, side)
        painter.setBrush(QColor(INK))
        painter.drawEllipse(QRectF(0, 0, 1, 1))
        painter.setPen(sprites.round_pen(DARK.wrong, 0.13))
        painter.drawLines([QLineF(0.32, 0.32, 0.68, 0.68), QLineF(0.32, 0.68, 0.68, 0.32)])
    return image
