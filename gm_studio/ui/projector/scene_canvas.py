"""A canvas that can also show a map or a grid."""

from PySide6.QtCore import QRect, QRectF

from gm_studio.play.view import BoardView
from gm_studio.ui.boards.map_painter import MapPainter
from gm_studio.ui.boards.map_window import window_on
from gm_studio.ui.boards.painters import Painter, Painters
from gm_studio.ui.drawing import sprites
from gm_studio.ui.drawing.boxes import in_shape
from gm_studio.ui.drawing.canvas import RADIUS, Canvas


class SceneCanvas(Canvas):
    painters: Painters
    cursor: int | None = None
    window: QRectF | None = None  # on the main map's picture: a team's choices, if they are small
    is_close: bool = False  # only that is drawn
    main_board: tuple[Painter, QRect] | None = None  # the one that can be clicked

    def board(self, box: QRectF, view: BoardView, *, is_main: bool = False) -> None:
        place = self.pixels(in_shape(box, view.shape))
        board_painter = self.painters.get(view, place.size(), self.theme, max(1, self.scale))
        if is_main and isinstance(board_painter, MapPainter):
            self.window = window_on(board_painter.shapes, view.lit)
            if self.window and self.is_close:
                board_painter = board_painter.close_up(self.window)
        self.painter.save()
        self.painter.resetTransform()
        self.painter.drawImage(place.topLeft(), board_painter.picture(view, self.cursor))
        sprites.round_off(self.painter, QRectF(place), RADIUS * self.scale, self.theme.background)
        self.painter.restore()
        if is_main:
            self.main_board = board_painter, place
