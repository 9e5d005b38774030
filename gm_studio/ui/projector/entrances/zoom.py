"""Closing in on a team's choices, and drawing back once it has chosen."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gm_studio.play.view import Scene
from gm_studio.ui.drawing import motion
from gm_studio.ui.drawing.canvas import RADIUS
from gm_studio.ui.drawing.sprites import round_off
from gm_studio.ui.projector.entrances.change import Change
from gm_studio.ui.projector.timeline import Effect

_PAUSE, _IN, _OUT = 0.5, 0.6, 0.45
_HOLD = 0.5  # until the board has drawn the close-up
_MOST_SMOOTHED = 2_000_000  # pixels


def way_in(change: Change, start: float) -> tuple[list[Effect], float]:
    """Played over the whole map. Also the time from which the close-up takes its place."""
    window, arrival = change.canvas.window, start + _PAUSE + _IN
    assert window is not None
    glide = [] if motion.is_reduced() else [_glide(change, None, window, _IN, start + _PAUSE)]
    return [*glide, _glide(change, window, window, _HOLD, arrival)._replace(is_still=True)], arrival


def way_out(change: Change) -> Iterator[Effect]:
    canvas, seen = change.canvas, change.seen_board
    if not (seen and seen.window and canvas.main_board and seen.place == canvas.main_board[1]):
        return
    if change.before.scene is Scene.BOARD and not canvas.is_close:
        yield _glide(change, seen.window, None, _OUT)


def _glide(
    change: Change, start: QRectF | None, end: QRectF | None, seconds: float, delay: float = 0
) -> Effect:
    """Between two windows on the whole map's picture. None is all of it."""
    canvas, view = change.canvas, change.view.board
    assert canvas.main_board
    whole_map, place = canvas.main_board
    whole = QRectF(0, 0, place.width(), place.height())
    one, other = start or whole, end or whole

    def paint(painter: QPainter, share: float) -> None:
        way = share**2 * (3 - 2 * share)
        window = QRectF(
            one.topLeft() * (1 - way) + other.topLeft() * way,
            one.size() * (1 - way) + other.size() * way,
        )
        is_smooth = place.width() * place.height() <= _MOST_SMOOTHED
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_smooth)
        painter.drawImage(QRectF(place), whole_map.picture(view, canvas.cursor), window)
        round_off(painter, QRectF(place), RADIUS * canvas.scale, canvas.theme.background)

    return Effect(place, seconds, paint, delay, is_glide=True)
