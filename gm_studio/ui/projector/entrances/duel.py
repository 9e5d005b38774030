"""A duel opens with its two teams face to face, on doors that then part for the question."""

from collections.abc import Iterator
from functools import cache, partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from gm_studio.play.view import BoardView, MapView, QuestionView, Scene, TeamView
from gm_studio.ui.drawing.boxes import inset, split_down
from gm_studio.ui.drawing.sprites import clear_image
from gm_studio.ui.drawing.text import CENTRE
from gm_studio.ui.drawing.theme import HEAVY, INK, PAPER, team_colour
from gm_studio.ui.projector.entrances.change import Change
from gm_studio.ui.projector.entrances.parts import blank, canvas_on, eased
from gm_studio.ui.projector.timeline import Effect

_CLOSING, _FACING, _PARTING = 0.4, 1.1, 0.3
_SEAL = 230
_TOP = 112  # the headline stays, as it says what the duel is about


def effects_of(change: Change) -> Iterator[Effect]:
    view, question = change.view, change.view.question
    is_new = view.scene is Scene.QUESTION and change.before.scene in (Scene.BOARD, Scene.UP_NEXT)
    # A guess in a round only breaks the tie of a duel that has had its opening.
    if not (is_new and question) or (question.kind == "guess" and view.round):
        return
    if len(rivals := _rivals(question, view.board)) != 2:
        return
    area = change.frame.rect().adjusted(0, round(_TOP * change.canvas.scale), 0, 0)
    size = QSize(-(-area.width() // 2), area.height())
    # Drawn when they are first seen, so that the key is answered at once.
    door, seal = cache(partial(_door, change, size)), cache(partial(_seal, change))
    background = QColor(change.canvas.theme.background)
    headline = QRect(0, 0, area.width(), area.top())

    def doors(painter: QPainter, opened: float, *, shows_question: bool = False) -> None:
        away = round(size.width() * opened)
        gap = QRect(size.width() - away - 1, area.top(), 2 * away + 1, area.height())
        painter.drawImage(headline, change.frame, headline)
        if shows_question:
            painter.drawImage(gap, change.frame, gap)
        else:
            painter.fillRect(gap, background)
        if away < size.width():
            painter.drawImage(-away, area.top(), door(rivals[0]))
            painter.drawImage(area.width() // 2 + away, area.top(), door(rivals[1]))

    def closing(painter: QPainter, share: float) -> None:
        doors(painter, 1 - share**2)

    def facing(painter: QPainter, _share: float) -> None:
        doors(painter, 0)
        seam = max(2, round(8 * change.canvas.scale))
        middle = QPoint(area.width() // 2, area.top() + round(area.height() * 0.36))
        painter.fillRect(QRect(middle.x() - seam // 2, area.top(), seam, area.height()), INK)
        painter.drawImage(middle - seal().rect().center(), seal())

    def parting(painter: QPainter, share: float) -> None:
        doors(painter, eased(share), shows_question=True)

    # As covers they hold a clock that has started by itself.
    yield Effect(area, _CLOSING, closing, cue="duel", is_cover=True)
    yield Effect(area, _FACING, facing, _CLOSING, is_still=True, is_cover=True)
    yield Effect(area, _PARTING, parting, _CLOSING + _FACING, is_cover=True)


def _rivals(question: QuestionView, board: BoardView | None) -> list[TeamView]:
    """Where the others answer too, the map tells who fights: the attacker, then the defender."""
    teams = {each.team.symbol: each.team for each in question.teams}
    if question.is_duel and len(teams) == 2:
        return list(teams.values())
    if not isinstance(board, MapView) or len(board.stakes) != 1:
        return []
    attack = board.stakes[0]
    held = board.holdings[attack.land]
    return [teams[each] for each in (attack.symbol, held.symbol) if each in teams] if held else []


def _door(change: Change, size: QSize, team: TeamView) -> QImage:
    image = blank(change, size, team_colour(team.symbol))
    with canvas_on(image, change) as canvas:
        box = QRectF(0, 0, size.width() / canvas.scale, size.height() / canvas.scale)
        centre = QPointF(box.center().x(), box.height() * 0.36)
        disc = canvas.disc(centre, 380, INK)
        canvas.badge(centre, 360, team.symbol)
        name, rest = split_down(inset(box, 44, 0).adjusted(0, disc.bottom() + 30, 0, 0), 200, 0)
        canvas.text(name, team.name, 130, INK, HEAVY, CENTRE)
        canvas.text(split_down(rest, 110)[0], team.role, 48, INK, align=CENTRE)
    return image


def _seal(change: Change) -> QImage:
    image = clear_image(_SEAL * change.canvas.scale, _SEAL * change.canvas.scale)
    with canvas_on(image, change) as canvas:
        disc, say = canvas.disc(QPointF(_SEAL, _SEAL) / 2, _SEAL - 2, INK), canvas.say
        canvas.text(inset(disc, 20, 76), say("against"), 52, PAPER, HEAVY, CENTRE)
    return image
