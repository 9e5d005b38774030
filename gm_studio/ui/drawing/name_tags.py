"""A name on a map, in one line or a few."""

import re
from functools import lru_cache
from itertools import combinations, pairwise
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QImage

from gm_studio.ui.drawing.kept_images import kept
from gm_studio.ui.drawing.sprites import clear_image, name_tag, painting, round_pen
from gm_studio.ui.drawing.theme import BOLD, INK, font

Lines = tuple[str, ...]

_BREAK = re.compile(r"(?<=\S[ -])(?=[^\s&])")
_MOST_BREAKS = 12
_LEADING, _SIDE, _ABOVE = 1.05, 0.28, 0.14  # as shares of the letters' size


def wrappings(name: str) -> list[Lines]:
    """In one line, then in two and in three if that makes it much narrower."""
    breaks = [found.start() for found in _BREAK.finditer(name)][:_MOST_BREAKS]
    found: list[Lines] = [(name,)]
    for count in range(1, min(2, len(breaks)) + 1):
        ways = (
            tuple(name[start:end].strip(" ") for start, end in pairwise((0, *cuts, len(name))))
            for cuts in combinations(breaks, count)
        )
        if _longest(best := min(ways, key=_longest)) <= _longest(found[-1]) * 0.8:
            found.append(best)
    return found


def _longest(lines: Lines) -> int:
    return max(map(len, lines))


@lru_cache(maxsize=1024)
def size_of(lines: Lines, pixels: int) -> tuple[int, int]:
    width = max(map(QFontMetricsF(font(pixels, BOLD)).horizontalAdvance, lines))
    return ceil(width + 2 * _SIDE * pixels), ceil((len(lines) * _LEADING + 2 * _ABOVE) * pixels)


@kept
def haloed(lines: Lines, pixels: int, ink: str, halo: str) -> QImage:
    image = clear_image(*size_of(lines, pixels))
    with painting(image) as painter:
        for row, line in enumerate(lines):
            tag = name_tag(line, pixels, ink, halo)
            corner = _middle(image, row, pixels) - QRectF(tag.rect()).center()
            painter.drawImage(corner.toPoint(), tag)
    return image


@kept
def plated(lines: Lines, pixels: int, ink: str, fill: str) -> QImage:
    """Readable on anything."""
    image, face = clear_image(*size_of(lines, pixels)), font(pixels, BOLD)
    metrics, edge = QFontMetricsF(face), max(1, pixels / 14) / 2
    with painting(image) as painter:
        painter.setPen(round_pen(INK, edge * 2))
        painter.setBrush(QColor(fill))
        box = QRectF(image.rect()).adjusted(edge, edge, -edge, -edge)
        painter.drawRoundedRect(box, pixels * 0.3, pixels * 0.3)
        painter.setFont(face)
        painter.setPen(QColor(ink))
        for row, line in enumerate(lines):
            to_start = QPointF(-metrics.horizontalAdvance(line), metrics.capHeight()) / 2
            painter.drawText(_middle(image, row, pixels) + to_start, line)
    return image


def _middle(image: QImage, row: int, pixels: int) -> QPointF:
    return QPointF(image.width() / 2, (_ABOVE + (row + 0.5) * _LEADING) * pixels)
