"""The standings: at the end, at a pause, and between the rounds of a game with no board."""

from PySide6.QtCore import QPointF, QRectF

from gm_studio.play.view import AudienceView, TeamView
from gm_studio.ui.drawing.boxes import columns_of, grid, in_shape, inset, split_across, split_down
from gm_studio.ui.drawing.text import CENTRE, RIGHT
from gm_studio.ui.drawing.theme import HEAVY, team_line
from gm_studio.ui.projector.scene_canvas import SceneCanvas
from gm_studio.ui.widgets.wording import with_minus


def draw(canvas: SceneCanvas, view: AudienceView) -> None:
    theme = canvas.theme
    top, rest = split_down(canvas.body.adjusted(0, -80, 0, 0), 230 if len(view.teams) <= 8 else 160)
    kicker, headline = split_down(top, 50, 0)
    canvas.text(kicker, view.subline.upper(), 34, theme.warning, align=CENTRE)
    canvas.text(headline, view.headline, 130, weight=HEAVY, align=CENTRE)
    if not view.board:
        _table(canvas, rest, view)
        return
    rows, map_box = split_across(rest, max(660, rest.width() * 0.4))
    map_box = in_shape(map_box, view.board.shape)
    canvas.board(map_box, view.board)
    count = len(view.teams)
    height = min(rows.height(), max(count * 140, min(count * 220, map_box.height())))
    rows = inset(rows, 0, (rows.height() - height) / 2)
    _rows(canvas, grid(rows, count, 1, 12), view)


def draw_so_far(canvas: SceneCanvas, view: AudienceView) -> None:
    say = canvas.say
    caption, rest = split_down(canvas.body, 34, 8)
    rest, last = split_down(rest, -46, 10)
    words = " · ".join(filter(None, (view.subline, say("standings"))))
    canvas.text(caption, words.upper(), 24, canvas.theme.dim, align=CENTRE)
    _table(canvas, rest, view)
    canvas.caption(last, view.last, 34)


def _table(canvas: SceneCanvas, box: QRectF, view: AudienceView) -> None:
    count = len(view.teams)
    columns = 1 if count <= 8 else 2 if count <= 22 else 3
    height = min(box.height(), -(-count // columns) * 170)
    box = inset(box, (box.width() - 1200) / 2 * (columns == 1), (box.height() - height) / 2)
    _rows(canvas, columns_of(box, count, columns, 12 if columns == 1 else 6), view)


def _rows(canvas: SceneCanvas, boxes: list[QRectF], view: AudienceView) -> None:
    best = max(1, *(team.score for team in view.teams))
    for team, box in zip(sorted(view.teams, key=lambda team: team.place), boxes, strict=True):
        row(canvas, box, team, best, has_won=view.is_final and team.place == 1)
        canvas.seats[team.symbol] = box


def row(canvas: SceneCanvas, box: QRectF, team: TeamView, best: int, *, has_won: bool) -> None:
    theme, colour = canvas.theme, team_line(team.symbol, canvas.theme)
    canvas.panel(box, *(theme.tile, theme.warning) if has_won else ())
    unit = min(1, box.height() / 84, box.width() / 660)
    inside = inset(box, 20 * unit, max(6 * unit, (box.height() - 120) / 2))
    place, rest = split_across(inside, 60 * unit, 8 * unit)
    canvas.text(
        place, str(team.place), 46 * unit, theme.warning if has_won else theme.dim, HEAVY, CENTRE
    )
    side = min(92 * unit, inside.height() - 6 * unit)
    badge, rest = split_across(rest, side, 20 * unit)
    canvas.badge(badge.center(), side, team.symbol)
    if team.supply:
        name, standing = split_down(rest, rest.height() * 0.62, 0)
        canvas.text(name, team.name, 54)
        canvas.text(standing, team.standing, 36, theme.dim)
        return
    rest, score = split_across(rest, -max(60, 48 * len(str(best))) * unit, 12 * unit)
    canvas.text(score, with_minus(team.score), 76 * unit, weight=HEAVY, align=RIGHT)
    if team.is_withdrawn:
        name, why = split_down(rest, rest.height() * 0.6, 0)
        canvas.text(name, team.name, 54 * unit, theme.dim)
        canvas.text(why, team.role, 28, theme.dim)
        return
    if box.height() < 50:  # a long name needs the bar's room
        canvas.text(inset(rest, -8 * unit, -2), team.name, 60 * unit)
        return
    name, bar = split_down(rest, rest.height() * (0.76 if unit == 1 else 0.84), 0)
    canvas.text(name, team.name, 54 * unit)
    if team.score > 0:
        start = QPointF(bar.left() + 6, bar.center().y() - 2 * unit)
        canvas.line(
            start, start + QPointF((bar.width() - 12) * team.score / best, 0), colour, 12 * unit
        )
