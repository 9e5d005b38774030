"""The map or grid with the order of play under it, on one sheet or tiled as a poster."""

from collections.abc import Sequence
from itertools import product
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor

from gm_studio.content.progress import Progress
from gm_studio.ui.drawing.pages import HEADING, MM, NOTE, RULE, Pages, Paper
from gm_studio.ui.drawing.sprites import round_pen
from gm_studio.ui.drawing.text import CENTRE
from gm_studio.ui.drawing.theme import BOLD, PAPER
from gm_studio.ui.drawing.typesetting import BLACK, GREY, Style
from gm_studio.ui.printing.cut_outs import draw_pieces
from gm_studio.ui.printing.kit_contents import BoardGameKit, KitContents, Side
from gm_studio.ui.printing.tiling import HEAD, OVERLAP, tiling
from gm_studio.ui.printing.tokens import draw_side

_TEAMS_IN_A_ROW = 4
_SHORT_KEY = 4  # so many entries stand above the map, and more on a page of their own
_ROW = 0.028  # of the board's width
_NARROWEST = 0.6  # of its height: the teams' names need that much


class Board:
    def __init__(
        self, contents: KitContents, paper: Paper, sheets: int, progress: Progress
    ) -> None:
        self._contents, plan = contents, contents.plan
        game = contents.game
        assert isinstance(game, BoardGameKit)
        self._game, self._colours = game, game.colours(plan)
        width, height = game.shape(plan)
        across = max(width, height * _NARROWEST)
        rows = ceil(len(self._colours) / _TEAMS_IN_A_ROW) + 0.2
        self.tiling = tiling((across, height + rows * _ROW * across), paper, sheets)
        scale = self.tiling.size.width() / across
        size = QSizeF(width, height) * scale
        self._field = QRectF(QPointF((across - width) * scale / 2, 0), size)
        self.sheet = game.sheet(contents, size, progress)

    def draw(self, pages: Pages) -> None:
        say, tiles = self._contents.say, self.tiling
        for row, column in product(range(tiles.rows), range(tiles.columns)):
            painter = pages.new_page(landscape=tiles.landscape)
            head, tile = pages.take(HEAD), tiles.tile(column, row)
            window = pages.take(pages.room)
            painter.save()
            painter.setClipRect(window.adjusted(-1, -1, 1, 1))
            painter.translate(window.topLeft() - tile.topLeft())
            self._draw_order(pages, tile)
            painter.translate(self._field.topLeft())
            self.sheet.draw(pages, tile.translated(-self._field.topLeft()))
            painter.restore()
            self._draw_head(pages, head, column, row)
            if tiles.columns * tiles.rows > 1:
                self._draw_marks(pages, window, column, row)
        if len(self.sheet.key) > _SHORT_KEY:
            pages.new_page()
            pages.title(say("Key to the map"), say("These lands had no room for their full names."))
            pages.text(";   ".join(self.sheet.key))

    def draw_pieces(self, pages: Pages, tables: Sequence[str]) -> None:
        pieces = self._game.pieces(self._contents, round(self.sheet.token / MM))
        draw_pieces(pages, self._colours, pieces, self.sheet.token, tables)

    def _draw_order(self, pages: Pages, tile: QRectF) -> None:
        sides, whole = self._colours, self.tiling.size.width()
        columns = min(len(sides), _TEAMS_IN_A_ROW)
        width, height = whole / columns, whole * _ROW
        for at, side in enumerate(sides):
            row, column = divmod(at, columns)
            top = self._field.bottom() + (row + 0.3) * height
            box = QRectF(column * width, top, width * 0.96, height * 0.86)
            if box.intersects(tile):
                draw_side(
                    pages, Side(f"{at + 1}.\u00a0{side.name}", side.symbol), box, height * 0.44
                )

    def _draw_head(self, pages: Pages, head: QRectF, column: int, row: int) -> None:
        say, plan, tiles = self._contents.say, self._contents.plan, self.tiling
        if tiles.columns * tiles.rows > 1:
            note = say(
                "Cut along the dashed lines. Lay each cut edge on its neighbour, "
                "between the two arrows, and glue it."
            )
            self._draw_key(pages, head, column, row)
        else:
            note = self._game.about_board(self._contents)
        if len(self.sheet.key) <= _SHORT_KEY:
            note = "   ".join([note, *self.sheet.key])
        words = QRectF(head.topLeft(), QSizeF(head.width() - 70, 17))
        pages.write(plan.name, words, HEADING)
        pages.write(note, words.adjusted(0, 16, 0, 16), NOTE._replace(size=8))

    def _draw_key(self, pages: Pages, head: QRectF, column: int, row: int) -> None:
        """All the sheets in small, with this one shaded."""
        tiles, painter = self.tiling, pages.painter
        width, height = min(64 / tiles.columns, 16), min(32 / tiles.rows, 13)
        for y, x in product(range(tiles.rows), range(tiles.columns)):
            left = head.right() - (tiles.columns - x) * width
            box = QRectF(left, head.top() - 4 + y * height, width, height)
            is_this = (x, y) == (column, row)
            painter.setPen(round_pen(GREY, 0.5))
            painter.setBrush(QColor(RULE if is_this else PAPER))
            painter.drawRect(box)
            style = Style(7, BOLD, BLACK if is_this else GREY, CENTRE)
            pages.write(str(y * tiles.columns + x + 1), box, style)

    def _draw_marks(self, pages: Pages, window: QRectF, column: int, row: int) -> None:
        painter, reach = pages.painter, 7
        left, top, right, bottom = window.left(), window.top(), window.right(), window.bottom()
        dashes = round_pen(BLACK, 0.5)
        dashes.setDashPattern([8, 6])
        painter.setPen(dashes)
        if column:
            painter.drawLine(QLineF(left, top - reach, left, bottom + reach))
        if row:
            painter.drawLine(QLineF(left - 3 * reach, top, right + 3 * reach, top))
        if column < self.tiling.columns - 1:
            _arrow(pages, QPointF(right - OVERLAP, top - 1), QPointF(0, -1))
            _arrow(pages, QPointF(right - OVERLAP, bottom + 1), QPointF(0, 1))
        if row < self.tiling.rows - 1:
            _arrow(pages, QPointF(left - 1, bottom - OVERLAP), QPointF(-1, 0))
            _arrow(pages, QPointF(right + 1, bottom - OVERLAP), QPointF(1, 0))


def _arrow(pages: Pages, tip: QPointF, back: QPointF) -> None:
    aside = QPointF(back.y(), back.x()) * 2.5
    pages.painter.setPen(Qt.PenStyle.NoPen)
    pages.painter.setBrush(QColor(BLACK))
    pages.painter.drawPolygon([tip, tip + back * 5 + aside, tip + back * 5 - aside])
