"""The end of a game: the podium is built place by place, and then the map's history is told."""

from collections.abc import Callable, Iterator
from functools import partial
from math import sin
from random import Random

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gm_studio.play.view import Scene
from gm_studio.ui.drawing import motion
from gm_studio.ui.drawing.theme import TEAM_COLOURS
from gm_studio.ui.projector.entrances.change import Change
from gm_studio.ui.projector.entrances.parts import blank, canvas_on
from gm_studio.ui.projector.scene_canvas import SceneCanvas
from gm_studio.ui.projector.scenes import map_history, podium
from gm_studio.ui.projector.timeline import Effect, sound

# In seconds.
_PAUSE, _ROW, _ALL_ROWS, _RISE, _PLACE, _DRUM, _CHEER, HISTORY = 0.6, 0.5, 2, 0.6, 1.8, 1.4, 6, 10
_HISTORY_STILLS = 4

_Drawing = Callable[[SceneCanvas], None]


def effects_of(change: Change) -> Iterator[Effect]:
    if not change.is_the_end:
        return
    won_at, stills = 0.0, _Stills(change)
    if change.view.scene is Scene.STANDINGS and podium.suits(change.view):
        building = list(_building(change, stills))
        won_at = building[-1].delay
        yield from building
    if not motion.is_reduced():
        yield confetti(change.frame.rect(), change.canvas.scale)._replace(delay=won_at)
    yield from _history(change, stills, won_at + _CHEER)


def _building(change: Change, vacant: "_Stills") -> Iterator[Effect]:
    """From the last place to the first. It ends with the winners' fanfare."""
    canvas, time = change.canvas, _PAUSE
    layout = podium.layout_of(canvas, change.view)
    draw = partial(podium.draw_vacant, view=change.view)
    everyone = [*layout.steps, *layout.rows]
    listed = {team.place for team, _ in layout.rows}
    for place in sorted({team.place for team, _ in everyone}, reverse=True):
        if place == 1:
            yield sound("drum", time)
            time += _DRUM
        for team, box in everyone:
            if team.place == place:
                cover = vacant.effect(draw, 0, time, canvas.pixels(box).adjusted(-1, -1, 2, 2))
                yield cover
                if not motion.is_reduced():
                    yield _rising(change.frame, cover)
        if place in listed and place > 1:
            if len(listed) * _ROW <= 2 * _ALL_ROWS:
                yield sound("land", time)
            time += min(_ROW, _ALL_ROWS / len(listed))
        elif place > 1:
            yield sound("capture", time)
            time += _PLACE
    yield vacant.effect(draw, 0, time, canvas.pixels(layout.headline))
    yield sound("fanfare", time)


def _rising(frame: QImage, cover: Effect) -> Effect:
    """When its cover's time is up, a part of the finished picture rises from its lower edge."""
    area = cover.area

    def paint(painter: QPainter, share: float) -> None:
        cover.paint(painter, 1)
        if (sunk := round(area.height() * (1 - share) ** 3)) < area.height():
            painter.drawImage(area.adjusted(0, sunk, 0, 0), frame, area.adjusted(0, 0, 0, -sunk))

    return Effect(area, _RISE, paint, cover.seconds)


def _history(change: Change, stills: "_Stills", start: float) -> Iterator[Effect]:
    """The last moment is held for three times as long as the others."""
    if not (last := len(change.view.history) - 1) > 0:
        return
    shown = [*range(last + 1), last, last]
    if motion.is_reduced():
        shown = [round(at * last / (_HISTORY_STILLS - 1)) for at in range(_HISTORY_STILLS)]
    each = HISTORY / len(shown)
    yield sound("march", start)
    for beat, at in enumerate(shown):
        draw = partial(map_history.draw, view=change.view, at=at)
        yield stills.effect(draw, start + beat * each, each, change.frame.rect())


class _Stills:
    """Other pictures of the whole board. Each is drawn when its time comes."""

    def __init__(self, change: Change) -> None:
        self._change, self._image = change, QImage()
        self._drawn: _Drawing | None = None

    def effect(self, draw: _Drawing, delay: float, seconds: float, area: QRect) -> Effect:
        return Effect(area, seconds, partial(self._paint, draw, area), delay, is_still=True)

    def _paint(self, draw: _Drawing, area: QRect, painter: QPainter, _share: float) -> None:
        if draw is not self._drawn:
            self._drawn, self._image = draw, QImage()  # first, to give its memory back
            self._image = blank(self._change, self._change.frame.size())
            with canvas_on(self._image, self._change) as canvas:
                draw(canvas)
        painter.drawImage(area, self._image, area)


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
