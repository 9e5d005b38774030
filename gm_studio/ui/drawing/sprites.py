"""Small pictures that are drawn once and then only copied: badges, numbers and names."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)

from gm_studio.ui.drawing.kept_images import kept
from gm_studio.ui.drawing.theme import BOLD, HEAVY, INK, PAPER, font, team_colour


def clear_image(width: float, height: float) -> QImage:
    size = max(1, ceil(width)), max(1, ceil(height))
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


@contextmanager
def painting(image: QImage, *, smooth: bool = True) -> Iterator[QPainter]:
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
    painter.setPen(Qt.PenStyle.NoPen)
    try:
        yield painter
    finally:
        painter.end()


def round_pen(colour: str | QColor, width: float) -> QPen:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def round_off(painter: QPainter, box: QRectF, radius: float, background: str) -> None:
    """Paints over a picture's corners, which is far cheaper than clipping it."""
    corner = QPainterPath(QPointF(-1, -1))
    corner.lineTo(radius, -1)
    corner.arcTo(QRectF(0, 0, 2 * radius, 2 * radius), 90, 90)
    corner.lineTo(-1, radius)
    for turn, point in enumerate(
        (box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft())
    ):
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(point)
        painter.rotate(90 * turn)
        painter.fillPath(corner, QColor(background))
        painter.restore()


@kept
def badge(symbol: str, side: int, rim: str = INK, *, inverse: bool = False) -> QImage:
    """A team's symbol on a disc of its colour; inverse, to stand on that colour."""
    colour = team_colour(symbol)
    image = clear_image(side, side)
    with painting(image) as painter:
        painter.translate(side / 2, side / 2)
        painter.scale(side / 2, side / 2)
        for radius, fill in (1.0, rim), (0.86 if rim == PAPER else 0.94, colour):
            painter.setBrush(QColor(INK if inverse else fill))
            painter.drawEllipse(QPointF(), radius, radius)
        painter.scale(*(0.68 if inverse else 0.6,) * 2)
        if symbol:
            painter.fillPath(symbol_path(symbol), QColor(colour if inverse else INK))
    return image


@kept
def number_tag(number: int, height: int, fill: str, ink: str) -> QImage:
    face = font(height * 0.7, HEAVY)
    width = max(height, QFontMetricsF(face).horizontalAdvance(str(number)) + height * 0.34)
    image = clear_image(width, height)
    with painting(image) as painter:
        rim = height / 18
        box = QRectF(image.rect()).adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2)
        painter.setPen(round_pen(ink, rim))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(box, height * 0.28, height * 0.28)
        painter.setFont(face)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(number))
    return image


@kept
def name_tag(text: str, pixels: int, ink: str, halo: str) -> QImage:
    """The halo keeps a name readable where it crosses a border or the sea."""
    face = font(pixels, BOLD)
    metrics, margin = QFontMetricsF(face), max(1.0, pixels / 8)
    size = metrics.horizontalAdvance(text) + 2 * margin + 1, metrics.height() + margin
    baseline = QPointF(margin, metrics.ascent() + margin / 2)
    shadow, image = clear_image(*size), clear_image(*size)
    with painting(shadow) as painter:
        painter.setFont(face)
        painter.setPen(QColor(halo))
        painter.drawText(baseline, text)
    with painting(image) as painter:
        for step in range(12):
            painter.drawImage(QPointF(cos(step * pi / 6), sin(step * pi / 6)) * margin, shadow)
        painter.setFont(face)
        painter.setPen(QColor(ink))
        painter.drawText(baseline, text)
    return image


@kept
def castle(symbol: str, circles: int, side: int) -> QImage:
    """A team's circles behind battlements. More than three are counted, not drawn."""
    row = [badge(symbol, round(side * 0.9))] * (circles if circles <= 3 else 1)
    if circles > 3:
        row.append(name_tag(f"×{circles}", round(side * 0.6), PAPER, INK))
    margin, tooth = round(side * 0.1), side * 0.22
    image = clear_image(sum(part.width() for part in row) + 2 * margin, side * 1.08 + tooth)
    with painting(image) as painter:
        wall = QRectF(image.rect()).adjusted(0, tooth, 0, 0)
        painter.setBrush(QColor(INK))
        painter.drawRoundedRect(wall, margin, margin)
        teeth = 2 + len(row)
        pitch = wall.width() / (2 * teeth - 1)
        for at in range(teeth):
            painter.drawRect(QRectF(2 * at * pitch, 0, pitch, tooth + margin))
        left = margin
        for part in row:
            painter.drawImage(left, round(wall.center().y() - part.height() / 2), part)
            left += part.width()
    return image


_ARM = 0.3
_CORNERS = {
    "triangle": [(0, -1), (0.92, 0.62), (-0.92, 0.62)],
    "square": [(-0.72, -0.72), (0.72, -0.72), (0.72, 0.72), (-0.72, 0.72)],
    "diamond": [(0, -1.08), (0.8, 0), (0, 1.08), (-0.8, 0)],
    "star": [
        (sin(at * pi / 5) * radius, -cos(at * pi / 5) * radius)
        for at, radius in enumerate((1.12, 0.48) * 5)
    ],
    "cross": [
        (x * c - y * s, x * s + y * c)
        for c, s in ((1, 0), (0, 1), (-1, 0), (0, -1))
        for x, y in ((-_ARM, -0.95), (_ARM, -0.95), (_ARM, -_ARM))
    ],
}


def symbol_path(symbol: str) -> QPainterPath:
    """Within a circle of about radius 1."""
    path = QPainterPath()
    if symbol in _CORNERS:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in _CORNERS[symbol]]))
    elif symbol.isdecimal():
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addText(0, 0, font(100, HEAVY), symbol)
        ink = path.boundingRect()
        scale = min(1.6 / ink.height(), 2.3 / ink.width())
        path = QTransform.fromScale(scale, scale).map(path.translated(-ink.center()))
    elif symbol == "heart":
        path.moveTo(0, 0.95)
        path.cubicTo(-1.7, -0.2, -0.6, -1.35, 0, -0.42)
        path.cubicTo(0.6, -1.35, 1.7, -0.2, 0, 0.95)
    elif symbol == "moon":
        path.arcMoveTo(QRectF(-0.95, -0.95, 1.9, 1.9), 85)
        tip = path.currentPosition()
        path.arcTo(QRectF(-0.95, -0.95, 1.9, 1.9), 85, 270)
        path.cubicTo(QPointF(0.15, 0.6), QPointF(-0.55, -0.15), tip)
    else:
        path.addEllipse(QPointF(), 0.95, 0.95)
        path.addEllipse(QPointF(), 0.5, 0.5)
    return path
