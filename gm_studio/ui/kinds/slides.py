"""What a kind's `slide` supplies as SLIDE, and the parts that slides share."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from gm_studio.play.view import AudienceView, QuestionView, RevealView
from gm_studio.ui.drawing.boxes import inset, split_across, split_down, square
from gm_studio.ui.drawing.canvas import Canvas
from gm_studio.ui.drawing.landing import Landing
from gm_studio.ui.drawing.text import CENTRE, fit
from gm_studio.ui.drawing.theme import HEAVY, MEDIUM, mixed
from gm_studio.ui.kinds.slide_media import (
    Need,
    arrange,
    draw_sound,
    draw_visual,
    text_height,
    visual_of,
)


class Slide(NamedTuple):
    # In a box that leaves room for the teams, the clock and the map. Open, if there is no reveal.
    draw: Callable[[Canvas, QRectF, QuestionView, RevealView | None], None]
    # In place of that, for a reveal that shows the teams itself, on the whole screen.
    draw_whole_reveal: Callable[[Canvas, AudienceView], None] | None = None


def question_panel(
    canvas: Canvas,
    box: QRectF,
    question: QuestionView,
    reveal: RevealView | None,
    size: int,
    usual: float,
    least: Need,
) -> QRectF:
    """Its words, its picture or clip, and once it is revealed its note.

    Returns the box for the answers: of the usual height, or what they need beside a picture.
    """
    if visual := visual_of(question, reveal):
        panel, answers, place = arrange(
            box, visual.shape, partial(words_height, question, reveal), least
        )
        draw_visual(canvas, place, visual)
        size = min(size, 68)  # larger, a narrow column has one word to a line
    else:
        panel, answers = split_down(box, -usual)
    canvas.panel(panel)
    words = inset(panel, 32, 14) if visual else inset(panel, 48, 24)
    if question.clip == "sound" and not visual:
        words, place = split_across(words, -min(words.height() * 1.3, words.width() / 4), 36)
        draw_sound(canvas, place)
    if reveal and reveal.note:
        words, note = split_down(words, words.height() * 0.64, 6)
        note_size = min(42, fit(question.text, words, size, HEAVY).size)
        canvas.text(note, reveal.note, note_size, canvas.theme.warning, MEDIUM)
    canvas.text(words, question.text, size, weight=HEAVY)
    return answers


def words_height(
    question: QuestionView, reveal: RevealView | None, width: float, scale: float
) -> float:
    height = text_height(question.text, width - 64, 54 * scale)
    if reveal and reveal.note:
        height = max(height / 0.7, text_height(reveal.note, width - 64, 42 * scale) / 0.36)
    return height + 48


def written_answer(
    canvas: Canvas,
    box: QRectF,
    question: QuestionView,
    answer: str,
    reveal: RevealView | None,
    also: str = "",
    rule: str = "",
) -> None:
    """The question over what to write down and any rule, which give way to the answer."""
    theme = canvas.theme
    usual, least = (box.height() * 0.44, 220) if reveal else (190, 150) if rule else (130, 100)
    below = question_panel(canvas, box, question, reveal, 96, usual, lambda _width, _scale: least)
    inside = inset(below, 40, 16)
    if reveal is None:
        canvas.panel(below, theme.tile, theme.warning if rule else "")
        if rule:
            above, inside = split_down(inside, inside.height() * 0.5, 0)
            canvas.text(above, rule, 60, theme.warning, HEAVY, CENTRE)
        canvas.text(inside, question.instruction, 56, align=CENTRE)
        return
    fill = mixed(theme.panel, theme.right, 0.2)
    canvas.panel(below, *(theme.tile,) if reveal.is_withheld else (fill, theme.right))
    inside, foot = split_down(inside, -min(72, inside.height() * 0.26), 4)
    _line_up(canvas, foot, reveal)
    if reveal.is_withheld:
        canvas.text(inside, "?", 130, theme.warning, HEAVY, CENTRE)
        return
    if also:
        inside, small = split_down(inside, inside.height() * 0.7, 0)
        canvas.caption(small, also, 40)
    canvas.text(inside, answer, 130, weight=HEAVY, align=CENTRE)
    canvas.tick(below.topRight() + QPointF(-14, 14), 44)
    canvas.pulses.append(below)


def _line_up(canvas: Canvas, box: QRectF, reveal: RevealView) -> None:
    """All who answered wait under the answer, and those who are right stay."""
    waiting = [verdict for verdict in reveal.verdicts if not verdict.is_silent]
    pitch = min(box.height(), box.width() / max(1, len(waiting)))
    for at, verdict in enumerate(waiting):
        centre = box.center() + QPointF((at - (len(waiting) - 1) / 2) * pitch, 0)
        landing = Landing(verdict.team.symbol, centre, pitch * 0.92, square(centre, pitch))
        canvas.landings.append(landing)
        if verdict.won:
            canvas.land([landing])


def draw_plain(
    canvas: Canvas, box: QRectF, question: QuestionView, reveal: RevealView | None
) -> None:
    written_answer(canvas, box, question, reveal.answer if reveal else "", reveal)
