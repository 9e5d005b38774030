"""The end of a game that keeps score: a podium, with the other teams and the map beside it."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from gm_studio.content.language import spoken
from gm_studio.play.view import AudienceView, TeamView
from gm_studio.ui.drawing.boxes import columns_of, grid, in_shape, inset, split_across, split_down
from gm_studio.ui.drawing.canvas import Canvas
from gm_studio.ui.drawing.text import CENTRE, fit
from gm_studio.ui.drawing.theme import ALERT, BOLD, HEAVY, INK, MEDIUM, team_colour
from gm_studio.ui.projector.scene_canvas import SceneCanvas
from gm_studio.ui.projector.scenes import standings

_WHO_HAS_WON = spoken("Who has won?")
_HEIGHTS = {1: 0.46, 2: 0.35, 3: 0.26}  # of each place's block, as a share of the stage
_MEDALS = {1: ALERT, 2: "#DDE3EC", 3: "#E2A66F"}
_NARROWEST, _WIDEST = 190, 400
_FEW = 8  # so many teams fit beside the podium
_SMALLEST_MEMBERS = 16


class Placed(NamedTuple):
    team: TeamView
    box: QRectF


class Layout(NamedTuple):
    kicker: QRectF
    headline: QRectF
    steps: list[Placed]  # each with the whole height of the stage
    rows: list[Placed]
    map: QRectF | None


def suits(view: AudienceView) -> bool:
    return view.is_final and not any(team.supply for team in view.teams)


def layout_of(canvas: Canvas, view: AudienceView) -> Layout:
    is_crowd = len(view.teams) > _FEW + 3
    top, body = split_down(canvas.body.adjusted(0, -90, 0, 0), 140 if is_crowd else 190, 14)
    kicker, headline = split_down(top, 46, 0)
    stage, side = split_across(body, body.width() * 0.58, 36)
    ranked = sorted(view.teams, key=lambda team: team.place)
    honoured = _honoured(ranked, int((body if is_crowd else stage).width() // _NARROWEST))
    others = [team for team in ranked if team not in honoured]
    map_box, columns = None, 1
    if view.board:
        if not honoured:  # the rows take the stage
            side, body = stage, side
            map_box = in_shape(body, view.board.shape)
        else:
            rows = min(len(others) * 100, side.height() * 0.55)
            map_box = in_shape(side.adjusted(0, 0, 0, -rows), view.board.shape)
            spare = side.height() - rows - map_box.height()
            map_box.moveTop(side.top() + (spare if others else spare / 2))
            side.setTop(map_box.bottom() + 14)
    elif honoured and 0 < len(others) <= _FEW and not is_crowd:
        side.setTop(side.bottom() - min(side.height(), len(others) * 124))
    else:
        columns = 1 if len(others) <= _FEW and not honoured else 3 if len(others) <= 24 else 4
        rows = min(-(-len(others) // columns) * 76, body.height() * 0.6)
        stage, side = split_down(body, -rows, 14 * bool(others)) if others else (body, body)
        side = side if honoured else body
    boxes = columns_of(side, len(others), columns, 4 if is_crowd else 10) if others else []
    steps = _steps(stage, honoured) if honoured else []
    return Layout(kicker, headline, steps, list(map(Placed, others, boxes)), map_box)


def draw(canvas: SceneCanvas, view: AudienceView) -> None:
    layout = layout_of(canvas, view)
    canvas.text(layout.kicker, view.subline.upper(), 34, canvas.theme.warning, align=CENTRE)
    canvas.text(layout.headline, view.headline, 120, weight=HEAVY, align=CENTRE)
    if layout.map and view.board:
        canvas.board(layout.map, view.board)
    for team, box in layout.steps:
        _step(canvas, box, team)
    best = max(1, *(team.score for team in view.teams))
    for team, box in layout.rows:
        standings.row(canvas, box, team, best, has_won=team.place == 1)


def draw_empty(canvas: SceneCanvas, view: AudienceView) -> None:
    """While the last scores are hidden."""
    words, rest = split_down(canvas.body, 200)
    canvas.text(words, canvas.say(_WHO_HAS_WON), 120, weight=HEAVY, align=CENTRE)
    count = len(view.teams)
    columns = count if count <= 4 else -(-count // 2) if count <= 8 else 5
    stage, teams = split_down(rest, -min(420, -(-count // columns) * 96), 40)
    blocks = grid(inset(stage, (stage.width() - 900) / 2, 0), 3, 3, 12)
    for place, block in zip((2, 1, 3), blocks, strict=True):
        block.setTop(block.bottom() - block.height() * _HEIGHTS[place] * 2)
        _vacant(canvas, block)
    for team, box in zip(view.teams, grid(teams, count, columns, 8), strict=True):
        canvas.panel(box)
        side = min(60, box.height() - 12)
        badge, name = split_across(inset(box, 12, 3), side, 12)
        canvas.badge(badge.center(), side, team.symbol)
        canvas.text(name, team.name, 40)


def draw_vacant(canvas: SceneCanvas, view: AudienceView) -> None:
    """What the final picture has in place of its parts, until each arrives."""
    layout = layout_of(canvas, view)
    canvas.text(layout.headline, canvas.say(_WHO_HAS_WON), 120, weight=HEAVY, align=CENTRE)
    for team, box in layout.steps:
        _vacant(canvas, split_down(box, -box.height() * _HEIGHTS[team.place])[1])
    for _, box in layout.rows:
        canvas.panel(box)


def _vacant(canvas: Canvas, block: QRectF) -> None:
    canvas.panel(block, canvas.theme.tile)
    canvas.text(block, "?", 150, canvas.theme.dim, HEAVY, CENTRE)


def _honoured(ranked: Sequence[TeamView], most: int) -> list[TeamView]:
    """Teams that share a place stand on the podium all together, or not at all."""
    honoured: list[TeamView] = []
    for place, group in groupby((t for t in ranked if not t.is_withdrawn), lambda team: team.place):
        tied = list(group)
        if place not in _HEIGHTS or len(honoured) + len(tied) > most:
            break
        honoured += tied
    return honoured


def _steps(stage: QRectF, honoured: Sequence[TeamView]) -> list[Placed]:
    """The winners in the middle, and the others to their left and right in turn."""
    others = [team for team in honoured if team.place > 1]
    teams = [*others[::2][::-1], *(team for team in honoured if team.place == 1), *others[1::2]]
    stage = inset(stage, max(0, stage.width() - len(teams) * _WIDEST) / 2, 0)
    return list(map(Placed, teams, grid(stage, len(teams), len(teams), 12)))


def _step(canvas: Canvas, box: QRectF, team: TeamView) -> None:
    """From the floor up: the block with place and score, the members, the name and the badge."""
    unit, say = min(1, box.height() / 760), canvas.say
    above, block = split_down(box, -box.height() * _HEIGHTS[team.place], 12 * unit)
    canvas.panel(block, team_colour(team.symbol))
    medal, score = split_down(inset(block, 10, 14 * unit), -max(40, 62 * unit), 6 * unit)
    disc = canvas.disc(medal.center(), min(medal.height(), medal.width() * 0.8, 190), INK)
    canvas.text(disc, str(team.place), disc.height() * 0.7, _MEDALS[team.place], HEAVY, CENTRE)
    points = say.n(abs(team.score), "{n} point", "{n} points")
    canvas.text(score, "\N{MINUS SIGN}" * (team.score < 0) + points, 48, INK, HEAVY, CENTRE)
    above = inset(above, 6, 0)
    room = QRectF(0, 0, above.width(), above.height() - 230 * unit)
    names = re.sub("(?<!·) ", "\N{NO-BREAK SPACE}", team.members)
    members = fit(names, room, 32, MEDIUM, CENTRE)
    stacked = names.replace("\N{NO-BREAK SPACE}· ", "\n")
    if fit(stacked, room, 32, MEDIUM, CENTRE).size == members.size:  # no dots at the lines' ends
        names, members = stacked, fit(stacked, room, 32, MEDIUM, CENTRE)
    if members.size < _SMALLEST_MEMBERS:
        names, members = team.members, fit(team.members, room, 32, MEDIUM, CENTRE)
    if team.members and members.size >= _SMALLEST_MEMBERS:
        above, line = split_down(above, -members.height - 2, 4)
        canvas.text(line, names, members.size, weight=MEDIUM, align=CENTRE)
    name = fit(team.name, QRectF(0, 0, above.width(), 120 * unit), 60, BOLD, CENTRE)
    above, line = split_down(above, -name.height - 2, 8 * unit)
    canvas.text(line, team.name, name.size, align=CENTRE)
    side = min(above.height(), above.width(), (170 if team.place == 1 else 120) * unit)
    canvas.badge(QPointF(above.center().x(), above.bottom() - side / 2), side, team.symbol)
