"""A moment's plain sound, for when no movement brings its own, as under reduced motion."""

from collections.abc import Iterator, Sequence

from gm_studio.play.view import MapView, Scene
from gm_studio.ui.projector.entrances.change import Change
from gm_studio.ui.projector.timeline import Effect, sound


def missing_from(effects: Sequence[Effect], change: Change) -> Iterator[Effect]:
    cues, board = {effect.cue for effect in effects if effect.cue}, change.view.board
    seen = change.seen_board if change.canvas.main_board else None
    if change.before.scene is Scene.QUESTION and change.view.scene is Scene.REVEAL:
        if "reveal" not in cues:
            yield sound("reveal")
    elif cues:
        return
    elif change.is_the_end:
        yield sound("fanfare")
    elif board and seen and seen.view.holdings != board.holdings:
        yield sound("capture" if isinstance(board, MapView) else "step")
