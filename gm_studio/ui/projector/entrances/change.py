"""What an entrance is made from."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage

from gm_studio.play.view import AudienceView, BoardView, Scene
from gm_studio.ui.projector.scene_canvas import SceneCanvas


class SeenBoard(NamedTuple):
    """The map or grid as the room last saw it at full size."""

    view: BoardView
    frame: QImage
    place: QRect
    window: QRectF | None = None  # the part of it that was shown, in a close-up


class Change(NamedTuple):
    before: AudienceView
    view: AudienceView
    canvas: SceneCanvas  # of the new view; its painter has ended
    frame: QImage  # the new view's finished picture, which every entrance ends on
    seen_board: SeenBoard | None

    @property
    def is_the_end(self) -> bool:
        """The game has just been won; its standings have not merely come back."""
        was_away = self.before.scene in (Scene.STANDINGS, Scene.BLANK, Scene.JOIN)
        return self.view.is_final and not (self.before.is_final or was_away)
