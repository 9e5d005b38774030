"""Teams' pieces on paper. Shape, darkness and symbol tell them apart, even in a grey copy."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from gm_studio.ui.drawing.pages import Pages
from gm_studio.ui.drawing.sprites import round_pen, symbol_path
from gm_studio.ui.drawing.theme import BOLD, INK, PAPER, mixed, team_colour
from gm_studio.ui.drawing.typesetting import Style
from gm_studio.ui.printing.kit_contents import Shape, Side

_WHOLE = QRectF(-0.5, -0.5, 1, 1)
_SYMBOLS = {"circle": 0.27, "character": 0.15, "obstacle": 0.18}  # their sizes on a piece


def tint(symbol: str, strength: float) -> QColor:
    return QColor(mixed(PAPER, team_colour(symbol), strength))


def draw_token(
    painter: QPainter, symbol: str, centre: QPointF, side: float, shape: Shape = "circle"
) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(side, side)
    painter.setPen(round_pen(INK, 0.6 / side))
    if shape == "character":
        _draw_figure(painter, symbol)
        painter.translate(0, 0.17)
    elif shape == "obstacle":
        _draw_bricks(painter, symbol)
    else:
        painter.setBrush(tint(symbol, 0.55))
        painter.drawEllipse(_WHOLE)
    painter.scale(_SYMBOLS[shape], _SYMBOLS[shape])
    painter.fillPath(symbol_path(symbol), QColor(INK))
    painter.restore()


def _draw_figure(painter: QPainter, symbol: str) -> None:
    """Bright on a dark disc, to stand out from thirty obstacles."""
    painter.setBrush(QColor(INK))
    painter.drawEllipse(_WHOLE)
    figure = QPainterPath(QPointF(-0.27, 0.33))
    figure.cubicTo(-0.33, -0.23, 0.33, -0.23, 0.27, 0.33)
    figure.quadTo(0, 0.47, -0.27, 0.33)
    figure.addEllipse(QPointF(0, -0.26), 0.145, 0.145)
    painter.fillPath(figure, tint(symbol, 0.8))


def _draw_bricks(painter: QPainter, symbol: str) -> None:
    painter.fillRect(_WHOLE, tint(symbol, 0.45))
    courses = [QLineF(-0.5, y, 0.5, y) for y in (-0.27, 0.27)]
    joints = [QLineF(0, y, 0, y + 0.23) for y in (-0.5, 0.27)]
    joints += [QLineF(x, -0.27, x, 0.27) for x in (-0.32, 0.32)]
    outline = painter.pen()
    painter.setPen(QPen(QColor(PAPER), 0.035, c=Qt.PenCapStyle.FlatCap))
    painter.drawLines(courses + joints)
    painter.setPen(outline)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(_WHOLE)


def draw_side(pages: Pages, side: Side, box: QRectF, size: float = 10) -> None:
    """The name, after the symbol if there is one."""
    if side.symbol:
        across = min(box.height(), size * 1.7)
        centre = QPointF(box.left() + across / 2, box.center().y())
        draw_token(pages.painter, side.symbol, centre, across)
        box = box.adjusted(across * 1.25, 0, 0, 0)
    pages.write(side.name, box, Style(size, BOLD))
