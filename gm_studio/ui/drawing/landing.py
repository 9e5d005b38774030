"""A team's badge where its answer puts it: on an option, the answer or the number line."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF


class Landing(NamedTuple):
    symbol: str
    centre: QPointF
    side: float
    reach: QRectF  # of the badge and its marks
    draw_marks: Callable[[], None] | None = None  # what comes with it, under every badge
