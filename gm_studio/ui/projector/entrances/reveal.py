"""The reveal of a question's answer."""

from collections.abc import Iterator

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from gm_studio.play.view import Scene
from gm_studio.ui.drawing.sprites import round_pen
from gm_studio.ui.projector.entrances.change import Change
from gm_studio.ui.projector.timeline import Effect


def effects_of(change: Change) -> Iterator[Effect]:
    canvas = change.canvas
    if change.before.scene is Scene.QUESTION and change.view.scene is Scene.REVEAL:
        for box in canvas.curtains:
            yield curtain(canvas.pixels(box), canvas.theme.background)
        for box in canvas.pulses:
            yield pulse(canvas.pixels(box), canvas.theme.right, canvas.scale)


def curtain(area: QRect, colour: str) -> Effect:
    """Uncovers an area from its edges inwards, so that the closest guess comes last."""

    def paint(painter: QPainter, share: float) -> None:
        opened = round(area.width() / 2 * (1 - (1 - share) ** 2))
        painter.fillRect(area.adjusted(opened, 0, -opened, 0), QColor(colour))

    return Effect(area, 1.1, paint)


def pulse(box: QRect, colour: str, scale: float) -> Effect:
    reach = 20 * scale

    def paint(painter: QPainter, share: float) -> None:
        beat = share * 2 % 1
        ink, grown = QColor(colour), reach * beat
        ink.setAlphaF(1 - beat)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(round_pen(ink, 6 * scale))
        radius = 18 * scale + grown
        painter.drawRoundedRect(QRectF(box).adjusted(-grown, -grown, grown, grown), radius, radius)

    margin = round(reach + 4 * scale) + 1
    return Effect(box.adjusted(-margin, -margin, margin, margin), 1.2, paint)
