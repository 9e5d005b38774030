"""One moment of the map's history, on the whole screen."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from gm_studio.play.view import AudienceView
from gm_studio.ui.drawing.boxes import grid, split_across, split_down
from gm_studio.ui.drawing.canvas import MARGIN
from gm_studio.ui.drawing.text import RIGHT
from gm_studio.ui.drawing.theme import HEAVY
from gm_studio.ui.projector.scene_canvas import SceneCanvas
from gm_studio.ui.projector.scenes import lands


def draw(canvas: SceneCanvas, view: AudienceView, at: int) -> None:
    """The map has its place from the game, whose painter is still at hand."""
    moment, theme, say = view.history[at], canvas.theme, canvas.say
    strip = QRectF(MARGIN, 18, canvas.whole.width() - 2 * MARGIN, 84)
    map_box, _, side = lands.split(canvas, view)
    title, round_ = split_across(strip, -side.width())
    canvas.text(title, say("How the map was won"), 54, weight=HEAVY)
    canvas.text(round_, moment.round, 44, theme.warning, align=RIGHT)
    map_box.moveTop(canvas.body.center().y() - map_box.height() / 2)
    canvas.board(map_box, moment.board)
    bar, side = split_down(side, 16, 18)
    start, end = (QPointF(x, bar.center().y()) for x in (bar.left() + 6, bar.right() - 6))
    canvas.line(start, end, theme.edge, 12)
    canvas.line(start, start + (end - start) * (at / (len(view.history) - 1)), theme.warning, 12)
    count = len(moment.teams)
    side.setHeight(min(side.height(), count * 156))
    for team, box in zip(moment.teams, grid(side, count, 1, 10), strict=True):
        lands.team_card(canvas, box, replace(team, role="", active=False))
