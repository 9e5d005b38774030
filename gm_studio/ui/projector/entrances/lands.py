"""Places that change hands."""

from collections.abc import Iterator
from math import hypot

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QImage, QPainter, QRegion

from gm_studio.play.view import MapView
from gm_studio.ui.projector.entrances.change import Change
from gm_studio.ui.projector.timeline import Effect


def effects_of(change: Change) -> Iterator[Effect]:
    board = change.view.board
    if not (change.canvas.main_board and isinstance(board, MapView) and change.seen_board):
        return
    (painter, place), (seen, frame, seen_place, window) = (
        change.canvas.main_board,
        change.seen_board,
    )
    if window or seen_place != place or len(seen.holdings) != len(board.holdings):
        return

    holdings = zip(seen.holdings, board.holdings, strict=True)
    for land in [at for at, (old, new) in enumerate(holdings) if old != new][:8]:
        area = painter.reach(land).translated(place.topLeft())
        centre = painter.centre(land) + QPointF(place.topLeft())
        yield change_of_hands(frame.copy(area), area, centre, 1.0)


def change_of_hands(before: QImage, area: QRect, centre: QPointF, seconds: float) -> Effect:
    """The new colour spreads from a land's centre. `before` is the area as it was."""
    across = max(centre.x() - area.left(), area.right() - centre.x())
    reach = hypot(across, max(centre.y() - area.top(), area.bottom() - centre.y()))

    def paint(painter: QPainter, share: float) -> None:
        radius = reach * share**2 * (3 - 2 * share)
        hole = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius).toRect()
        painter.setClipRegion(QRegion(area) - QRegion(hole, QRegion.RegionType.Ellipse))
        painter.drawImage(area.topLeft(), before)

    return Effect(area, seconds, paint)
