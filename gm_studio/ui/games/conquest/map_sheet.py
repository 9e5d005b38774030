"""A map in ink: white lands on a pale sea, with every name as text."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from gm_studio.content.map import Box
from gm_studio.content.progress import Progress, tracked
from gm_studio.ui.boards.map_shapes import MapShapes
from gm_studio.ui.boards.map_walls import draw_walls
from gm_studio.ui.boards.spacing import Spacing
from gm_studio.ui.drawing.pages import MM, Pages
from gm_studio.ui.drawing.photos import decoded
from gm_studio.ui.drawing.sprites import round_pen
from gm_studio.ui.drawing.text import CENTRE
from gm_studio.ui.drawing.theme import BOLD, INK, PAPER
from gm_studio.ui.drawing.typesetting import GREY, Style, Text
from gm_studio.ui.printing.kit_contents import KitContents
from gm_studio.ui.printing.tokens import draw_token

_FINE = 4  # the shapes' pixels to a point; they drop what is finer than a pixel
_SEA, _SCENERY, _COAST = "#DFECF7", "#D2D2CF", "#2B2B2B"
_SMALLEST_CIRCLE, _LARGEST_CIRCLE = 8 * MM, 24 * MM
_CROWDED = 7 * MM  # lands that are mostly smaller than this get no full names
_NEAR, _FAR = range(4), range(4, 14)


class _Label(NamedTuple):
    land: int
    box: QRectF
    text: Text


class MapSheet:
    """Bound to one size in points."""

    def __init__(self, contents: KitContents, size: QSizeF, progress: Progress) -> None:
        assert contents.plan.map
        self._map = contents.plan.map
        fine = (size * _FINE).toSize()
        self._shapes = shapes = MapShapes(self._map, fine.width(), fine.height())
        self._centres = [QPointF(*centre) / _FINE for centre in shapes.centres]
        girth = shapes.typical_girth / _FINE
        self.token = min(max(girth / 2.2, _SMALLEST_CIRCLE), _LARGEST_CIRCLE)
        self._is_crowded = girth < _CROWDED
        letters = max(girth / 3.2, 3) if self._is_crowded else min(max(girth / 7, 6.5), 16)
        self._style = Style(letters, BOLD, align=CENTRE)
        self._badge = self._style.size * 2.2
        names = self._map.names
        self._castles = {names.index(t.castle): t.symbol for t in contents.plan.session.teams}
        self._spacing = Spacing(size.width(), size.height(), self._style.size * 0.5)
        self.key: list[str] = []  # of the lands that had room only for a number or a short name
        self._labels = list(self._arranged(progress))

    def draw(self, pages: Pages, window: QRectF) -> None:
        painter = pages.painter
        painter.save()
        painter.scale(1 / _FINE, 1 / _FINE)
        self._draw_lands(painter, QRectF(window.topLeft() * _FINE, window.size() * _FINE))
        painter.restore()
        for label in self._labels:
            self._draw_tether(pages, label)
        for at, symbol in self._castles.items():
            draw_token(painter, symbol, self._centres[at], self._badge)
        plate = QColor(PAPER)
        plate.setAlphaF(0.72)
        for _, box, text in self._labels:
            if box.intersects(window):
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(plate)
                painter.drawRoundedRect(box, 2, 2)
                text.draw(painter, box.topLeft())

    def _draw_lands(self, painter: QPainter, window: QRectF) -> None:
        shapes, line = self._shapes, self._style.size / 11 * _FINE
        if not self._map.picture:  # in grey, a tinted sea would match the picture's lands
            painter.fillRect(shapes.sheet, QColor(_SEA))
        painter.fillPath(shapes.background, QColor(_SCENERY))
        shown = [at for at, box in enumerate(shapes.boxes) if box.intersects(window)]
        for at in shown:  # castles too: in grey, a tinted land looks like the sea
            painter.fillPath(shapes.lands[at], QColor(PAPER))
        if self._map.picture:
            painter.setOpacity(0.18)
            painter.drawImage(shapes.sheet, decoded(self._map.picture))
            painter.setOpacity(1)
        for at in shown:
            painter.strokePath(shapes.lands[at], round_pen(_COAST, line))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(round_pen(GREY, line))
        painter.drawRects(shapes.frames)
        painter.drawRect(shapes.sheet)
        dashes = round_pen(INK, line * 1.9)
        dashes.setDashPattern([1.2, 2])
        painter.setPen(dashes)
        for start, end in shapes.links.values():
            painter.drawLine(QPointF(*start), QPointF(*end))
        draw_walls(painter, shapes.walls, line)

    def _draw_tether(self, pages: Pages, label: _Label) -> None:
        home, middle = self._centres[label.land], label.box.center()
        if label.box.contains(home) or self._shapes.lands[label.land].contains(middle * _FINE):
            return
        box = label.box
        edge = QPointF(
            min(max(home.x(), box.left()), box.right()), min(max(home.y(), box.top()), box.bottom())
        )
        pages.line(QLineF(edge, home), INK)
        pages.painter.setBrush(QColor(INK))
        pages.painter.drawEllipse(home, 0.9, 0.9)

    def _arranged(self, progress: Progress) -> Iterator[_Label]:
        shapes, spacing = self._shapes, self._spacing
        for at, centre in enumerate(self._centres):
            half = self._badge / 2 if at in self._castles else 2
            box = QRectF(centre, centre).adjusted(-half, -half, half, half)
            spacing.take(_corners(box), None if at in self._castles else at)
        for start, end in shapes.links.values():  # a name must not hide a short sea link
            middle = (QPointF(*start) + QPointF(*end)) / 2 / _FINE
            spacing.take(_corners(QRectF(middle, middle).adjusted(-2, -2, 2, 2)))
        # Castles and placed names first, then small lands: they have the least room to give way.
        order = sorted(
            range(len(shapes.lands)),
            key=lambda at: (at not in self._castles, not shapes.labels[at], shapes.girths[at]),
        )
        stand_ins = {}
        for at in tracked(order, progress, 50):
            land = self._map.lands[at]
            names = [land.short] if self._is_crowded else [land.name, land.short]
            tries = [(name, steps) for steps in (_NEAR, _FAR) for name in names]
            tries += [(str(at + 1), range(_FAR.stop))]
            for words, steps in tries:
                if words and (label := self._place(at, words, steps)):
                    if words != land.name:
                        stand_ins[at] = f"{words}\u00a0=\u00a0{land.name}"
                    yield label
                    break
        self.key = [stand_ins[at] for at in sorted(stand_ins)]

    def _set(self, words: str, at: int) -> Text:
        """About as wide as the land, but with whole words."""
        style = self._style
        word = Text(max(words.split() or [""], key=len), style.size * 12, style).width + 1
        wrap = max(word, style.size * 5, min(self._shapes.girths[at] / _FINE * 1.5, style.size * 9))
        return Text(words, Text(words, wrap, style).width + 2, style)

    def _place(self, at: int, words: str, steps: range) -> _Label | None:
        value, chosen = self._map.lands[at].value, self._shapes.labels[at]
        text = self._set(words if value == 1 else f"{words} ({value})", at)
        near = QPointF(*chosen) / _FINE if chosen else self._centres[at]
        if at in self._castles and not chosen:
            near = near + QPointF(0, (self._badge + text.height) / 2 + 0.5)
        found = self._spacing.find((near.x(), near.y()), (text.width + 2, text.height), steps, at)
        if found is None:
            return None
        self._spacing.take(found)
        return _Label(at, QRectF(QPointF(*found[:2]), QPointF(*found[2:])), text)


def _corners(box: QRectF) -> Box:
    return box.left(), box.top(), box.right(), box.bottom()
