"""What lies under a box on the map: its own land, other lands, or the sea."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QImage, QPainter

from gm_studio.content.map import Box
from gm_studio.ui.boards.map_shapes import MapShapes
from gm_studio.ui.drawing.sprites import painting

_SEA = 0


class Cover(NamedTuple):
    """As shares of the box."""

    own: float
    foreign: float


class Ground:
    """A coarse picture with a byte for each land, so that a box is measured by counting."""

    def __init__(self, shapes: MapShapes, grain: float) -> None:
        self._grain = grain
        size = int(shapes.width / grain) + 1, int(shapes.height / grain) + 1
        image = QImage(*size, QImage.Format.Format_Alpha8)
        image.fill(_SEA)
        with painting(image, smooth=False) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.scale(1 / grain, 1 / grain)
            for at in sorted(range(len(shapes.lands)), key=lambda at: -shapes.girths[at]):
                painter.fillPath(shapes.lands[at], QColor(0, 0, 0, _byte(at)))
        self._bytes, self._row = bytes(image.constBits()), image.bytesPerLine()

    def cover(self, land: int, box: Box) -> Cover:
        """By three of its rows."""
        left, top, right, bottom = box
        grain, inset, under = self._grain, (bottom - top) / 8, b""
        for y in top + inset, (top + bottom) / 2, bottom - inset:
            start = int(y / grain) * self._row
            under += self._bytes[start + int(left / grain) : start + int(right / grain) + 1]
        under = under or bytes(1)
        own = under.count(_byte(land)) / len(under)
        return Cover(own, 1 - own - under.count(_SEA) / len(under))


def _byte(land: int) -> int:
    """Lands far apart in a long list share one, which at worst misplaces a name."""
    return land % 255 + 1
