"""Plays effects over the board's finished frame. Time drives it, so a slow machine drops frames."""

from collections.abc import Callable, Container, Iterable, Iterator
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

_LATEST_CUE = 0.4  # seconds


class Effect(NamedTuple):
    """A movement that repaints only its own area, in pixels. Later ones paint over earlier ones."""

    area: QRect
    seconds: float
    paint: Callable[[QPainter, float], None]  # with the share of its time that has passed
    delay: float = 0  # from the moment when its view appears
    cue: str = ""  # a sound for its start
    is_still: bool = False  # painted only as it starts and ends
    is_cover: bool = False  # it paints the whole board, so nothing under it is seen
    is_glide: bool = False  # it moves the map, so a click would miss


def sound(cue: str, delay: float = 0) -> Effect:
    return Effect(QRect(), 0, lambda _painter, _share: None, delay, cue)


class Timeline:
    def __init__(self, effects: Iterable[Effect] = (), start: float = 0) -> None:
        self._start = start
        self._waiting = list(effects)
        self._playing: list[Effect] = []
        self._all = list(self._waiting)

    def __bool__(self) -> bool:
        return bool(self._waiting or self._playing)

    def advance(self, now: float) -> tuple[list[QRect], list[str]]:
        """The areas to repaint, and the sounds that are due. One that is overdue is dropped."""
        time = now - self._start
        begun = [effect for effect in self._waiting if effect.delay <= time]
        self._waiting = [effect for effect in self._waiting if effect.delay > time]
        areas = [effect.area for effect in begun]
        areas += [e.area for e in self._playing if not e.is_still or time >= e.delay + e.seconds]
        self._playing = [e for e in (*self._playing, *begun) if time < e.delay + e.seconds]
        if not self:
            self._all = []  # with the pictures that they hold
        return areas, [e.cue for e in begun if e.cue and time < e.delay + _LATEST_CUE]

    def seconds_to(self, cues: Container[str], now: float) -> float:
        """To the last of these sounds; 0 if none is to come."""
        delays = (effect.delay for effect in self._waiting if effect.cue in cues)
        return max(0, self._start + max(delays, default=-inf) - now)

    def covers(self, now: float) -> bool:
        return any(effect.is_cover for effect, _ in self._under_way(now))

    def glides(self, now: float) -> bool:
        return any(effect.is_glide for effect, _ in self._under_way(now))

    def paint(self, painter: QPainter, now: float) -> None:
        for effect, share in self._under_way(now):
            painter.save()
            effect.paint(painter, share)
            painter.restore()

    def _under_way(self, now: float) -> Iterator[tuple[Effect, float]]:
        for effect in self._all:
            if 0 <= (elapsed := now - self._start - effect.delay) < effect.seconds:
                yield effect, elapsed / effect.seconds
