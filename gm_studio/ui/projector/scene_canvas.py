"""A canvas that can also show a map or a grid."""

from PySide6.QtCore import QRect, QRectF

from gm_studio.play.view import BoardView
from gm_studio.ui.boards.painters import Painter, Painters
from gm_studio.ui.drawing import sprites
from gm_studio.ui.drawing.boxes import in_shape
from gm_studio.ui.drawing.canvas import RADIUS, Canvas


class SceneCanvas(Canvas):
    painters: Painters
    cursor: int | None = None
    main_board: tuple[Painter, QRect] | None = None  # the one that can be clicked

    def board(self, box: QRectF, view: BoardView, *, is_main: bool = False) -> None:
        place = self.pixels(in_shape(box, view.shape))
        board_painter = self.painters.get(view, place.size(), self.theme)
        self.painter.save()
        self.painter.resetTransform()
        self.painter.drawImage(place.topLeft(), board_painter.picture(view, self.cursor))
        sprites.round_off(self.painter, QRectF(place), RADIUS * self.scale, self.theme.background)
        self.painter.restore()
        if is_main:
            self.main_board = board_painter, place
