"""Declared attacks on a map: the attacker's circle stands back, and an arrow crosses the border."""

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from gm_studio.content.map import Point
from gm_studio.play.view import StakeView
from gm_studio.ui.boards.arrows import Arrow
from gm_studio.ui.boards.map_shapes import MapShapes
from gm_studio.ui.drawing.theme import PAPER


def attacker_place(shapes: MapShapes, stake: StakeView, side: float) -> Point:
    """For a circle of that size, with room for an arrow even if the land is tiny."""
    gate = QPointF(*shapes.gate(stake.from_land, stake.land))
    way = QLineF(QPointF(*shapes.centres[stake.land]), gate)
    way.setLength(max(way.length() + side, 2.6 * side))
    return way.x2(), way.y2()


def attack_arrow(shapes: MapShapes, stake: StakeView, circle: QRect) -> Arrow:
    side, start = circle.width(), QRectF(circle).center()
    way = QLineF(start, QPointF(*shapes.centres[stake.land]))
    way.setLength(max(1.6 * side, min(way.length() - 0.55 * side, 3 * side)))
    return Arrow(start, way.p2(), side * 0.42)


def paint_attack(painter: QPainter, shapes: MapShapes, stake: StakeView, circle: QRect) -> None:
    """White, as it starts on a land of the attacker's own colour."""
    attack_arrow(shapes, stake, circle).paint(painter, PAPER, 0, 1)
