"""The one painter of Escape's grid: for the projector, the console, the set-up and the editor."""

from functools import lru_cache
from itertools import groupby

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QStaticText

from gm_studio.content.language import Voice
from gm_studio.content.layout import FINISH, WALL, grid_of
from gm_studio.play.view import GridView, Token
from gm_studio.ui.drawing import sprites
from gm_studio.ui.drawing.sprites import clear_image, painting, round_pen
from gm_studio.ui.drawing.theme import (
    ALERT,
    BOLD,
    HEAVY,
    INK,
    PAPER,
    TEAM_COLOURS,
    Theme,
    font,
    mixed,
)

_CENTRED = Qt.AlignmentFlag.AlignCenter
_FEW = 8  # so many lit cells are filled with the player's colour; more would drown the board
_SMALLEST_NAMED = 26
_SMALLEST_GUIDED = 15


class GridPainter:
    """Bound to one grid, size in pixels and theme."""

    def __init__(self, view: GridView, size: QSize, theme: Theme) -> None:
        self._key, self._theme = (view.rows, view.shape, size, theme), theme
        self._grid = grid_of(view.rows)
        across, down = view.shape
        self._side = side = max(1, int(min(size.width() / across, size.height() / down)))
        self._rim = view.rim * side
        self._left = round((size.width() - across * side) / 2 + self._rim)
        self._top = round((size.height() - down * side) / 2 + self._rim * 0.3)
        self._empty = QImage(size, QImage.Format.Format_RGB32)
        self._draw_empty()
        self._image = QImage(size, QImage.Format.Format_RGB32)
        self._shown: tuple[GridView, int | None] | None = None
        self._names: dict[tuple[int, bool], tuple[QPointF, QStaticText]] = {}

    def suits(self, view: object, size: QSize, theme: Theme) -> bool:
        return isinstance(view, GridView) and self._key == (view.rows, view.shape, size, theme)

    def picture(self, view: GridView, cursor: int | None = None) -> QImage:
        if self._shown == (view, cursor):
            return self._image
        with painting(self._image) as painter:
            painter.drawImage(0, 0, self._empty)
            self._draw_lit(painter, view)
            self._draw_last(painter, view)
            for at, token in enumerate(view.holdings):
                if token:
                    painter.drawImage(self.reach(at).topLeft(), self.token(token))
                    if at in view.lit:
                        self._ring(painter, at, PAPER, 0.04)
            self._draw_counts(painter, view)
            for cell, colour in (view.held, ALERT), (cursor, PAPER):
                if cell is not None:
                    self._ring(painter, cell, INK, 0.14)  # shows on a pale cell too
                    self._ring(painter, cell, colour, 0.09)
        self._shown = view, cursor
        return self._image

    def place_at(self, point: QPointF) -> int | None:
        x, y = (point.x() - self._left) // self._side, (point.y() - self._top) // self._side
        is_inside = 0 <= x < self._grid.width and 0 <= y < self._grid.height
        return int(y * self._grid.width + x) if is_inside else None

    def centre(self, at: int) -> QPointF:
        return QRectF(self.reach(at)).center()

    def reach(self, at: int) -> QRect:
        y, x = divmod(at, self._grid.width)
        side = self._side
        return QRect(self._left + x * side, self._top + y * side, side, side)

    def token(self, token: Token) -> QImage:
        return _token(token, self._side)

    def bare(self, at: int) -> QImage:
        """The cell with nothing on it."""
        return self._empty.copy(self.reach(at))

    def _draw_empty(self) -> None:
        grid, side, theme = self._grid, self._side, self._theme
        self._empty.fill(QColor(theme.sea))
        floor = mixed(theme.sea, theme.free_land, 0.5)
        with painting(self._empty) as painter:
            for at, sign in enumerate(grid.signs):
                painter.drawImage(self.reach(at).topLeft(), _cell(sign, side, floor))
            self._draw_guides(painter)
            painter.setPen(QColor(PAPER))
            painter.setFont(font(min(self._rim * 0.56, side * 0.78), BOLD))
            for x in range(grid.width):
                box = QRectF(
                    self._left + x * side, self._top + grid.height * side, side, self._rim * 0.85
                )
                painter.drawText(box, _CENTRED | Qt.TextFlag.TextDontClip, grid.name(x)[0])
            for y in range(grid.height):
                box = QRectF(self._left - self._rim, self._top + y * side, self._rim, side)
                painter.drawText(box, _CENTRED | Qt.TextFlag.TextDontClip, str(grid.height - y))

    def _draw_guides(self, painter: QPainter) -> None:
        """On a large grid, a line after every fifth cell leads the eye to the names on the rim."""
        across, down, side = self._grid.width, self._grid.height, self._side
        if max(across, down) < _SMALLEST_GUIDED:
            return
        colour, width = QColor(mixed(self._theme.sea, PAPER, 0.7)), max(1, round(side * 0.04))
        left, top = self._left - width // 2, self._top - width // 2
        for x in range(5, across, 5):
            painter.fillRect(left + x * side, self._top, width, down * side, colour)
        for y in range(down - 5, 0, -5):
            painter.fillRect(self._left, top + y * side, across * side, width, colour)

    def _draw_lit(self, painter: QPainter, view: GridView) -> None:
        colour, side = TEAM_COLOURS.get(view.mover, ALERT), self._side
        is_few = len(view.lit) <= _FEW
        fill = (
            mixed(colour, PAPER, 0.55)
            if is_few
            else mixed(self._theme.sea, self._theme.free_land, 0.8)
        )
        has_names = side >= _SMALLEST_NAMED and (is_few or side >= 2 * _SMALLEST_NAMED)
        painter.setFont(font(side * (0.4 if is_few else 0.3), HEAVY if is_few else BOLD))
        painter.setPen(QColor(INK if is_few else mixed(colour, PAPER, 0.6)))
        dot = "" if has_names or is_few else mixed(colour, PAPER, 0.45)
        free, signs = sorted(at for at in view.lit if not view.holdings[at]), self._grid.signs
        across = self._grid.width
        # Hundreds may be lit, so like neighbours are drawn in one go.
        for (_, _, sign), run in groupby(
            enumerate(free), lambda cell: (cell[1] - cell[0], cell[1] // across, signs[cell[1]])
        ):
            cells = [at for _, at in run]
            strip = _strip(sign, side, across, fill, dot, is_named=has_names)
            painter.drawImage(
                self.reach(cells[0]).topLeft(), strip, QRect(0, 0, len(cells) * side, side)
            )
        for at in free if has_names else ():
            painter.drawStaticText(*self._name(at, is_few, painter))

    def _name(self, at: int, is_large: bool, painter: QPainter) -> tuple[QPointF, QStaticText]:
        if (at, is_large) not in self._names:
            text = QStaticText(self._grid.name(at))
            text.prepare(font=painter.font())
            corner = self.centre(at) - QPointF(text.size().width(), text.size().height()) / 2
            self._names[at, is_large] = corner, text
        return self._names[at, is_large]

    def _draw_last(self, painter: QPainter, view: GridView) -> None:
        if view.last is None:
            return
        left, reached = view.last
        painter.setBrush(Qt.BrushStyle.NoBrush)
        self._ring(painter, reached, ALERT, 0.05)
        if left >= 0:
            self._ring(painter, left, ALERT, 0.04, dashed=True)

    def _draw_counts(self, painter: QPainter, view: GridView) -> None:
        if view.row_limit is None:
            return
        grid, side, say = self._grid, self._side, Voice(view.language)
        painter.setFont(font(min(self._rim * 0.42, side * 0.72), BOLD))
        for y in range(grid.height):
            tokens = view.holdings[y * grid.width : (y + 1) * grid.width]
            if count := sum(bool(token and token.is_obstacle) for token in tokens):
                is_full = count >= view.row_limit
                painter.setPen(QColor(ALERT if is_full else PAPER))
                box = QRectF(
                    self._left + grid.width * side, self._top + y * side, self._rim * 1.7, side
                )
                share = say("{count} of {limit}", count=count, limit=view.row_limit)
                painter.drawText(box, _CENTRED, say("full") if is_full else share)

    def _ring(
        self, painter: QPainter, at: int, colour: str, width: float, *, dashed: bool = False
    ) -> None:
        pen = round_pen(colour, max(1.5, self._side * width))
        if dashed:
            pen.setDashPattern([1, 2.5])
        painter.setPen(pen)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        half = pen.widthF() / 2
        box = QRectF(self.reach(at)).adjusted(half, half, -half, -half)
        painter.drawRoundedRect(box, self._side * 0.14, self._side * 0.14)


def _tile(side: int, margin: float) -> QRectF:
    gap = max(0.5, side * margin)
    return QRectF(gap, gap, side - 2 * gap, side - 2 * gap)


@lru_cache(maxsize=64)
def _cell(sign: str, side: int, fill: str, *, is_named: bool = False) -> QImage:
    image, tile = clear_image(side, side), _tile(side, 0.04)
    with painting(image) as painter:
        painter.setBrush(QColor(INK if sign == WALL else fill))
        painter.drawRoundedRect(tile, side * 0.12, side * 0.12)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        step = tile.width() / 4
        if sign == FINISH:
            check = QColor(mixed(fill, PAPER, 0.2 if is_named else 0.7))
            for x, y in ((x, y) for x in range(4) for y in range(4) if (x + y) % 2):
                painter.fillRect(
                    QRectF(tile.x() + x * step, tile.y() + y * step, step, step), check
                )
        elif sign == WALL:
            painter.setPen(round_pen(mixed(fill, PAPER, 0.55), max(1, side * 0.06)))
            for at in range(1, 8):
                painter.drawLine(QPointF(at * side / 4, 0), QPointF(0, at * side / 4))
    return image


@lru_cache(maxsize=16)
def _strip(sign: str, side: int, count: int, fill: str, dot: str, *, is_named: bool) -> QImage:
    image = clear_image(side * count, side)
    with painting(image) as painter:
        for left in range(0, side * count, side):
            painter.drawImage(left, 0, _cell(sign, side, fill, is_named=is_named))
            if dot:
                painter.setBrush(QColor(dot))
                painter.drawEllipse(QPointF(left + side / 2, side / 2), side * 0.11, side * 0.11)
    return image


@lru_cache(maxsize=32)
def _token(token: Token, side: int) -> QImage:
    """A character is round and an obstacle square, so they differ by more than colour."""
    image, colour = clear_image(side, side), TEAM_COLOURS[token.symbol]
    with painting(image) as painter:
        if token.is_obstacle:
            painter.setPen(round_pen(colour, max(1, side * 0.06)))
            painter.setBrush(QColor(mixed(INK, colour, 0.3)))
            painter.drawRoundedRect(_tile(side, 0.13), side * 0.1, side * 0.1)
            painter.translate(side / 2, side / 2)
            painter.scale(side * 0.2, side * 0.2)
            painter.fillPath(sprites.symbol_path(token.symbol), QColor(colour))
        else:
            badge = sprites.badge(token.symbol, max(2, round(side * 0.88)))
            painter.drawImage(QPointF(side - badge.width(), side - badge.width()) / 2, badge)
    return image
