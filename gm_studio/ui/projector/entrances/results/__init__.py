"""What a step did on the map, played result by result on the whole screen."""

from collections.abc import Iterator
from functools import cached_property, partial

from PySide6.QtGui import QColor, QPainter

from gm_studio.play.view import Results, Scene
from gm_studio.ui.drawing import motion
from gm_studio.ui.projector.entrances.change import Change
from gm_studio.ui.projector.entrances.results.beats import BEATS, STRIKE, eased, span
from gm_studio.ui.projector.entrances.results.captions import Captions
from gm_studio.ui.projector.entrances.results.close_up import CloseUp
from gm_studio.ui.projector.entrances.results.shot import Shot
from gm_studio.ui.projector.timeline import Effect, sound

_FADE_IN, _WAY_OUT = 0.2, 0.45


def are_due(change: Change) -> bool:
    """Not for an undo, nor for a board that comes back from being blank."""
    view, before = change.view, change.before
    is_on = before.board is not None and before.moves < view.moves
    return is_on and view.results is not None and view.scene is Scene.BOARD


def effects_of(change: Change) -> Iterator[Effect]:
    assert change.view.results
    show, area, delay = _Show(change, change.view.results), change.frame.rect(), 0.0
    for at, result in enumerate(change.view.results.each):
        seconds, opening, cue = BEATS[result.outcome]
        if motion.is_reduced():
            still = partial(show.paint_still, at)
            yield Effect(area, seconds, still, delay, cue, is_still=True, is_cover=True)
        else:
            yield Effect(area, seconds, partial(show.paint, at), delay, is_cover=True)
            yield sound(opening, delay + STRIKE / 2)
            yield sound(cue, delay + STRIKE)
        delay += seconds
    if not motion.is_reduced():
        yield Effect(area, _WAY_OUT, show.paint_way_out, delay, is_cover=True)


class _Show:
    """Nothing is made before it is needed, so the key that starts it is answered at once."""

    def __init__(self, change: Change, results: Results) -> None:
        self._results, self._frame, self._canvas = results, change.frame, change.canvas
        self._captions = Captions(change.canvas, results)
        self._shots: dict[int, Shot] = {}

    def paint(self, at: int, painter: QPainter, share: float) -> None:
        time = share * BEATS[self._results.each[at].outcome].seconds
        veil = 1 - span(time, 0.03, _FADE_IN) if at == 0 else 0
        if veil < 1:
            painter.save()
            painter.setClipRect(self._captions.window)
            self._shot(at).paint(painter, time, self._shot(at - 1) if at else None)
            painter.restore()
            self._captions.paint(painter, at, time)
        if veil:
            painter.setOpacity(veil)
            painter.fillRect(self._frame.rect(), QColor(self._canvas.theme.background))

    def paint_still(self, at: int, painter: QPainter, _share: float) -> None:
        self.paint(at, painter, 1)

    def paint_way_out(self, painter: QPainter, share: float) -> None:
        self.paint(len(self._results.each) - 1, painter, 1)
        painter.setOpacity(eased(share))
        painter.drawImage(0, 0, self._frame)

    @cached_property
    def _close_up(self) -> CloseUp:
        return CloseUp(self._results.board.map, self._canvas)

    def _shot(self, at: int) -> Shot:
        if at not in self._shots:
            self._shots = {kept: shot for kept, shot in self._shots.items() if abs(kept - at) == 1}
            stage = self._captions.stage(at)
            self._shots[at] = Shot(self._close_up, self._results, at, stage)
        return self._shots[at]
