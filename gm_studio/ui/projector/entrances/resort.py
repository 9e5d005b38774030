"""The standings of a game with no board: first as they stood, then each row goes to its place."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QTransform

from gm_studio.play.view import AudienceView, Scene
from gm_studio.ui.drawing.canvas import RADIUS
from gm_studio.ui.projector import scenes
from gm_studio.ui.projector.entrances.change import Change
from gm_studio.ui.projector.entrances.parts import between, blank, canvas_on, cover, eased
from gm_studio.ui.projector.timeline import Effect, sound

_AS_THEY_STOOD, _SCORED, _MOVING = 1.0, 0.5, 1.0
_IN_A_ROUND = Scene.UP_NEXT, Scene.QUESTION, Scene.REVEAL


def effects_of(change: Change) -> Iterator[Effect]:
    view, canvas = change.view, change.canvas
    if view.scene is not Scene.BOARD or view.board or not canvas.seats:
        return
    if change.before.scene not in _IN_A_ROUND or not any(team.gained for team in view.teams):
        return
    image = blank(change, change.frame.size())
    with canvas_on(image, change) as earlier:
        scenes.draw(earlier, _before_the_round(view, change.before), time_is_up=False)
    if earlier.seats.keys() != canvas.seats.keys():
        return
    yield cover(image, _AS_THEY_STOOD)
    yield sound("land", _AS_THEY_STOOD)
    # The best are painted last, so that they pass over the others.
    ways = [
        (QRectF(canvas.pixels(earlier.seats[symbol])), QRectF(canvas.pixels(seat)))
        for symbol, seat in reversed(canvas.seats.items())
    ]
    moving = [(start, end) for start, end in ways if start != end]
    if moving:
        yield from _passing(change, moving)


def _before_the_round(view: AudienceView, seated: AudienceView) -> AudienceView:
    scores = [team.score - team.gained for team in view.teams]
    teams = [
        replace(team, score=score, gained=0, place=1 + sum(other > score for other in scores))
        for team, score in zip(view.teams, scores, strict=True)
    ]
    # Equal teams must not stand in the order that is to come.
    seats = {team.symbol: at for at, team in enumerate(seated.teams)}
    teams.sort(key=lambda team: seats.get(team.symbol, 0))
    return replace(view, teams=tuple(teams), last="")


def _passing(change: Change, ways: list[tuple[QRectF, QRectF]]) -> Iterator[Effect]:
    """The rows are cut from the finished frame, and so have their new scores as they set out."""
    background, radius = QColor(change.canvas.theme.background), RADIUS * change.canvas.scale
    area = QRect()
    for _start, end in ways:
        area |= end.toRect().adjusted(-1, -1, 1, 1)

    def paint(painter: QPainter, share: float) -> None:
        for _start, end in ways:
            painter.fillRect(end.adjusted(-1, -1, 1, 1), background)
        painter.setPen(background)  # or passing rows would run into one
        rows = QBrush(change.frame)
        for start, end in ways:
            box = between(start, end, eased(share)).toRect()
            rows.setTransform(QTransform.fromTranslate(box.x() - end.x(), box.y() - end.y()))
            painter.setBrush(rows)
            painter.drawRoundedRect(box, radius, radius)

    yield Effect(area, _SCORED, lambda on, _share: paint(on, 0), _AS_THEY_STOOD, is_still=True)
    yield Effect(area, _MOVING, paint, _AS_THEY_STOOD + _SCORED, "capture")
