"""What an entrance is made from."""

from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from gm_studio.play.view import AudienceView, BoardView
from gm_studio.ui.projector.scene_canvas import SceneCanvas


class SeenBoard(NamedTuple):
    """The map or grid as the room last saw it at full size."""

    view: BoardView
    frame: QImage
    place: QRect


class Change(NamedTuple):
    before: AudienceView
    view: AudienceView
    canvas: SceneCanvas  # of the new view; its painter has ended
    frame: QImage  # the new view's finished picture, which every entrance ends on
    seen_board: SeenBoard | None
