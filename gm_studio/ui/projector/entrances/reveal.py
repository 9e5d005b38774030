"""The reveal of a question: first the teams' answers arrive, and only then the right one."""

from collections.abc import Iterator, Sequence
from math import pi, sin

from msgspec.structs import replace
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gm_studio.play.view import SUSPENSE_SECONDS, AudienceView, RevealView, Scene, Verdict
from gm_studio.ui.drawing import sprites
from gm_studio.ui.drawing.boxes import square
from gm_studio.ui.drawing.landing import Landing
from gm_studio.ui.projector import scenes
from gm_studio.ui.projector.entrances.change import Change
from gm_studio.ui.projector.entrances.parts import (
    between,
    blank,
    canvas_on,
    cover,
    eased,
    flight,
)
from gm_studio.ui.projector.scene_canvas import SceneCanvas
from gm_studio.ui.projector.timeline import Effect, sound

_FLIGHT = 0.45
_LAST_START, _LONGEST_GAP = 0.9, 0.4
_DRUM, _PIN_FALL = 1.4, 0.3
_MOST_HEARD = 8
_HEIGHT = 190  # from which things drop, in units


def effects_of(change: Change) -> Iterator[Effect]:
    canvas, wait = change.canvas, change.view.suspense
    if change.before.scene is not Scene.QUESTION or change.view.scene is not Scene.REVEAL:
        return
    if wait:
        yield from _suspense(change)
    yield sound("reveal", wait)
    for box in canvas.pulses:
        yield pulse(canvas.pixels(box), canvas.theme.right, canvas.scale)._replace(delay=wait)


def withheld(before: AudienceView, view: AudienceView) -> AudienceView:
    """The open question and the teams' answers. What is not in this cannot be drawn too early."""
    assert view.question and view.reveal
    seats = [answerer.team.symbol for answerer in view.question.teams]
    verdicts = [
        Verdict(each.team, each.answer, False, position=each.position, is_silent=each.is_silent)
        for each in sorted(view.reveal.verdicts, key=lambda each: seats.index(each.team.symbol))
    ]
    reveal = RevealView((), "", "", tuple(verdicts), is_withheld=True)
    return replace(
        before, scene=Scene.REVEAL, question=view.question, reveal=reveal, clock=None, last=""
    )


def _suspense(change: Change) -> Iterator[Effect]:
    view, image = withheld(change.before, change.view), blank(change, change.frame.size())
    assert view.reveal
    with canvas_on(image, change) as canvas:
        scenes.draw(canvas, view, time_is_up=False)
    is_playing = canvas.media_box == change.canvas.media_box
    playing = canvas.pixels(canvas.media_box) if canvas.media_box and is_playing else None
    order = [verdict.team.symbol for verdict in view.reveal.verdicts]
    landings = sorted(canvas.landings, key=lambda landing: order.index(landing.symbol))
    gap = min(_LONGEST_GAP, _LAST_START / max(1, len(landings) - 1))
    starts = [at * gap for at in range(len(landings))]
    yield _settling(canvas, image, landings, [start + _FLIGHT for start in starts])
    yield cover(image, SUSPENSE_SECONDS, playing)
    for at, (landing, start) in enumerate(zip(landings, starts, strict=True)):
        yield from _arrival(canvas, landing, start)
        if at % -(-len(landings) // _MOST_HEARD) == 0:
            yield sound("drop" if landing.draw_marks else "land", start + _FLIGHT)
    yield sound("drum", SUSPENSE_SECONDS - _DRUM)
    if pin := change.canvas.answer_pin:
        yield _falling_pin(canvas, pin)


def _settling(
    canvas: SceneCanvas, image: QImage, landings: Sequence[Landing], times: Sequence[float]
) -> Effect:
    """Draws those that have arrived into the cover, where they cost nothing more."""
    settled = 0

    def paint(_painter: QPainter, share: float) -> None:
        nonlocal settled
        due = sum(time <= share * SUSPENSE_SECONDS for time in times)
        if due <= settled:
            return
        with sprites.painting(image) as canvas.painter:
            canvas.painter.scale(canvas.scale, canvas.scale)
            for landing in landings[settled:due]:
                if landing.draw_marks:
                    landing.draw_marks()
            canvas.land(landings[0 if landings[0].draw_marks else settled : due])
        settled = due

    return Effect(QRect(), SUSPENSE_SECONDS, paint, is_still=True)


def _arrival(canvas: SceneCanvas, landing: Landing, delay: float) -> Iterator[Effect]:
    """From the team's seat, swelling on the way. With no seat it drops from above."""
    scale, seat = canvas.scale, canvas.seats.get(landing.symbol)
    end = square(landing.centre * scale, landing.side * scale)
    start = QRectF(canvas.pixels(seat)) if seat else end.translated(0, -_HEIGHT * scale)

    def place(share: float) -> QRectF:
        box = between(start, end, eased(share) if seat else share**2)
        size = 1 + 0.6 * sin(share * pi) if seat else min(1, 0.2 + share * 3)
        return square(box.center(), box.width() * size)

    side = max(start.width(), end.width()) * (1.6 if seat else 1)
    yield from flight(sprites.badge(landing.symbol, round(side)), place, _FLIGHT, delay)
    settled = canvas.pixels(landing.reach).adjusted(-2, -2, 2, 2)
    yield Effect(settled, 0, lambda _painter, _share: None, delay + _FLIGHT)


def _falling_pin(canvas: SceneCanvas, pin: QRectF) -> Effect:
    end = QRectF(canvas.pixels(pin))
    start = end.translated(0, -_HEIGHT * canvas.scale)

    def paint(painter: QPainter, share: float) -> None:
        painter.fillRect(between(start, end, share**2), QColor(canvas.theme.right))

    return Effect((start | end).toAlignedRect(), _PIN_FALL, paint, SUSPENSE_SECONDS - _PIN_FALL)


def pulse(box: QRect, colour: str, scale: float) -> Effect:
    reach = 20 * scale

    def paint(painter: QPainter, share: float) -> None:
        beat = share * 2 % 1
        ink, grown = QColor(colour), reach * beat
        ink.setAlphaF(1 - beat)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(sprites.round_pen(ink, 6 * scale))
        radius = 18 * scale + grown
        painter.drawRoundedRect(QRectF(box).adjusted(-grown, -grown, grown, grown), radius, radius)

    margin = round(reach + 4 * scale) + 1
    return Effect(box.adjusted(-margin, -margin, margin, margin), 1.2, paint)
