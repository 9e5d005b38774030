"""Escape's tokens slide from cell to cell, and the winner's sets off fireworks."""

from collections.abc import Iterator
from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from gm_studio.play.view import AudienceView, GridView, Scene, Token
from gm_studio.ui.boards.grid_painter import GridPainter
from gm_studio.ui.drawing.boxes import inset, split_across, square
from gm_studio.ui.drawing.sprites import clear_image, round_pen
from gm_studio.ui.drawing.text import CENTRE
from gm_studio.ui.drawing.theme import ALERT, HEAVY, INK, PAPER, team_colour
from gm_studio.ui.projector.entrances.change import Change
from gm_studio.ui.projector.entrances.parts import around, between, canvas_on, cover, eased
from gm_studio.ui.projector.timeline import Effect

_SLIDE, _BURST, _BANNER = 0.35, 1.3, 3.0
_MOST_MOVED = 2  # a swap; more is a jump to another moment of the game
_SPARKS = 44


def effects_of(change: Change) -> Iterator[Effect]:
    old, new, shown = change.before.board, change.view.board, change.canvas.main_board
    if not (isinstance(old, GridView) and isinstance(new, GridView) and shown):
        return
    grid, place = shown
    if change.before.scene is not Scene.BOARD or old.rows != new.rows:
        return
    assert isinstance(grid, GridPainter)
    moves = _moves(old, new)
    if 0 < len(moves) <= _MOST_MOVED:
        yield _slide(grid, place, moves)
    if (winner := _winner(change.view)) and not _winner(change.before):
        cell = grid.centre(new.holdings.index(Token(winner))) + QPointF(place.topLeft())
        yield from _celebration(change, place, cell, winner)


def _moves(old: GridView, new: GridView) -> list[tuple[Token, int | None, int]]:
    """Each token that has come to a cell: from where, if it was on the board, and to where."""
    changed = [at for at, token in enumerate(new.holdings) if token != old.holdings[at]]
    left = {old.holdings[at]: at for at in changed}
    return [(token, left.get(token), at) for at in changed if (token := new.holdings[at])]


def _slide(grid: GridPainter, place: QRect, moves: list[tuple[Token, int | None, int]]) -> Effect:
    """An obstacle from the hand is set down from above."""
    ways, area = [], QRectF()
    for token, source, target in moves:
        end = QRectF(grid.reach(target).translated(place.topLeft()))
        start = square(end.center(), end.width() * 2.2)
        if source is not None:
            start = QRectF(grid.reach(source).translated(place.topLeft()))
        ways.append((grid.token(token), start, end, grid.bare(target)))
        area |= start | end

    def paint(painter: QPainter, share: float) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for _token, _start, end, bare in ways:
            painter.drawImage(end.topLeft(), bare)
        for token, start, end, _bare in ways:
            painter.drawImage(between(start, end, eased(share)), token)

    return Effect(area.toAlignedRect(), _SLIDE, paint, cue="step")


def _winner(view: AudienceView) -> str:
    """The symbol of the one who leads once nobody is to move."""
    first = [team.symbol for team in view.teams if team.place == 1]
    return first[0] if len(first) == 1 and not any(team.active for team in view.teams) else ""


def _celebration(change: Change, place: QRect, cell: QPointF, winner: str) -> Iterator[Effect]:
    scale, seen = change.canvas.scale, change.seen_board
    if seen and seen.place == place:  # the words name the winner, who has yet to arrive
        yield cover(seen.frame, _SLIDE, but=place)
    banner = _banner(change, place, winner)
    box = banner.rect()
    box.moveCenter(place.center())
    if abs(cell.y() - box.center().y()) < 1.5 * box.height():
        box.moveBottom(place.bottom() - box.height() // 4)

    def paint(painter: QPainter, share: float) -> None:
        wide = round(box.width() / 2 * (1 - eased(min(share, 1 - share) * _BANNER / 0.25)))
        painter.setClipRect(box.adjusted(wide, 0, -wide, 0))
        painter.drawImage(box.topLeft(), banner)

    for at in range(3):
        burst = _burst(cell, (300 + 70 * at) * scale, team_colour(winner), Random(at))
        yield burst._replace(area=burst.area & change.frame.rect(), delay=_SLIDE + 0.7 * at)
    yield Effect(box, _BANNER, paint, _SLIDE, "fanfare")


def _banner(change: Change, place: QRect, winner: str) -> QImage:
    scale = change.canvas.scale
    box = QRectF(0, 0, max(900, place.width() / scale - 60), 190)
    image = clear_image(box.width() * scale, box.height() * scale)
    with canvas_on(image, change) as canvas:
        canvas.panel(box, team_colour(winner), INK, radius=28)
        badge, words = split_across(inset(box, 30, 22), 146)
        canvas.badge(badge.center(), badge.width(), winner)
        canvas.text(words, change.view.headline, 110, INK, HEAVY, CENTRE)
    return image


def _burst(centre: QPointF, reach: float, colour: str, chance: Random) -> Effect:
    turns = (2 * pi * (at + chance.random()) / _SPARKS for at in range(_SPARKS))
    sparks = [QPointF(cos(turn), sin(turn)) * reach * chance.uniform(0.5, 1) for turn in turns]

    def paint(painter: QPainter, share: float) -> None:
        head, tail = 1 - (1 - share) ** 3, 1 - (1 - share) ** 2.2
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for at, ink in enumerate((colour, PAPER, colour, ALERT)):
            painter.setPen(round_pen(ink, reach * 0.045 * (1 - share**2)))
            for spark in sparks[at::4]:
                painter.drawLine(centre + spark * tail, centre + spark * head)

    return Effect(around(centre, reach * 1.04), _BURST, paint)
