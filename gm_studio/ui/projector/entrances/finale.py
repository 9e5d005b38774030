"""The end of a game."""

from collections.abc import Iterator
from math import sin
from random import Random

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gm_studio.ui.drawing.theme import TEAM_COLOURS
from gm_studio.ui.projector.entrances.change import Change
from gm_studio.ui.projector.timeline import Effect


def effects_of(change: Change) -> Iterator[Effect]:
    if change.is_the_end:
        yield confetti(change.frame.rect(), change.canvas.scale)


def confetti(area: QRect, scale: float) -> Effect:
    chance, colours = Random(0), [QColor(colour) for colour in TEAM_COLOURS.values()]
    flakes = [(chance.random(), chance.random(), chance.uniform(1, 1.6)) for _ in range(110)]

    def paint(painter: QPainter, share: float) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        for at, (across, late, speed) in enumerate(flakes):
            flutter = sin(share * 22 * speed + at)
            x = across * area.width() + flutter * 24 * scale
            y = (share * 2.1 * speed - late - 0.03) * area.height()
            flake = QRectF(x, y, (7 + 11 * abs(flutter)) * scale, 16 * scale)
            painter.fillRect(flake, colours[at % len(colours)])

    return Effect(area, 4.0, paint)
