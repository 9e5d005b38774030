"""The part of a map to show while a team chooses among small lands."""

from collections.abc import Collection
from functools import reduce
from operator import or_

from PySide6.QtCore import QPointF, QRectF

from gm_studio.ui.boards.map_shapes import MapShapes
from gm_studio.ui.drawing.boxes import square

# A land's girth, as a share of the picture's longer side.
_SMALL, _LARGE_ENOUGH = 1 / 20, 1 / 9
_LEAST_ZOOM, _MOST_ZOOM = 1.35, 12


def window_on(shapes: MapShapes, choices: Collection[int]) -> QRectF | None:
    """In the picture's pixels, and of its shape. None if they are large, or lie far apart."""
    width, height = shapes.width, shapes.height
    least = min((shapes.girths[at] for at in choices), default=width) / max(width, height)
    if not choices or least >= _SMALL:
        return None
    # With a margin, so that the team sees where it comes from. Of a large land, a part will do.
    cores = (
        square(QPointF(*shapes.centres[at]), max(1, shapes.typical_girth * 2.2)) for at in choices
    )
    subject = reduce(or_, cores) & QRectF(0, 0, width, height)
    if subject.isEmpty():
        return None
    wanted = _LARGE_ENOUGH / max(least, _LARGE_ENOUGH / _MOST_ZOOM)
    zoom = min(wanted, width / subject.width(), height / subject.height())
    if zoom < _LEAST_ZOOM:
        return None
    window = QRectF(0, 0, width / zoom, height / zoom)
    window.moveCenter(subject.center())
    window.moveLeft(min(max(0, window.left()), width - window.width()))
    window.moveTop(min(max(0, window.top()), height - window.height()))
    return window
