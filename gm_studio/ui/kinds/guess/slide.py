"""A guess on the board. Revealed, it is the answer and each team's number on a line."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from gm_studio.play.view import AudienceView, QuestionView, RevealView, Verdict
from gm_studio.ui.drawing.boxes import grid, inset, split_across, split_down
from gm_studio.ui.drawing.canvas import Canvas
from gm_studio.ui.drawing.landing import Landing
from gm_studio.ui.drawing.text import CENTRE, RIGHT
from gm_studio.ui.drawing.theme import HEAVY, MEDIUM
from gm_studio.ui.kinds.slide_media import draw_visual, visual_of
from gm_studio.ui.kinds.slides import Slide, written_answer

_MOST_CARDS = 8  # of more teams the closest get one; all are on the line
_MOST_IN_A_ROW = 20
_GUESSED, _FARTHEST = 0.32, 0.47  # from the line's middle, as shares of its length


def _draw(canvas: Canvas, box: QRectF, question: QuestionView, reveal: RevealView | None) -> None:
    rule = canvas.say("A guess: the closest wins.")
    written_answer(canvas, box, question, reveal.answer if reveal else "", reveal, rule=rule)


def _draw_reveal(canvas: Canvas, view: AudienceView) -> None:
    assert view.question and view.reveal
    theme, reveal = canvas.theme, view.reveal
    carded = reveal.verdicts[:_MOST_CARDS]
    count = len(carded)
    rest, below = split_down(canvas.body, -256 if count <= 4 else -336, 12)
    cards, last = split_down(below, -46 if len(view.last) < 110 else -76, 10)
    if visual := visual_of(view.question, reveal):
        widest = rest.width() * (0.45 if len(reveal.verdicts) <= _MOST_CARDS else 0.3)
        rest, place = split_across(rest, -min(widest, rest.height() * visual.shape))
        draw_visual(canvas, place, visual)
    question, rest = split_down(rest, 116 if count <= 4 else 96, 0)
    answer, rest = split_down(rest, 190 if count <= 4 else 150, 0)
    note, line = split_down(rest, 66, 4)
    canvas.text(question, view.question.text, 52, theme.dim, align=CENTRE)
    _number_line(canvas, line, reveal)
    if reveal.is_withheld:
        canvas.text(answer, "?", 156, theme.warning, HEAVY, CENTRE)
        return
    canvas.text(answer, reveal.answer, 156, theme.right, HEAVY, CENTRE)
    canvas.text(note, reveal.note, 36, theme.warning, MEDIUM, CENTRE)
    if count < 3:
        cards = inset(cards, cards.width() / 6, 0)
    columns = count if count <= 4 else -(-count // 2)
    for verdict, box in zip(carded, grid(cards, count, columns, 14), strict=True):
        _card(canvas, box, verdict)
    if view.last != f"{view.headline}.":
        canvas.caption(last, view.last, 32)


def _number_line(canvas: Canvas, box: QRectF, reveal: RevealView) -> None:
    theme, level = canvas.theme, box.bottom() - 26
    guessed = [verdict for verdict in reveal.verdicts if verdict.position is not None]
    guessed.sort(key=lambda verdict: verdict.position or 0)
    rows = max(1, -(-len(guessed) // _MOST_IN_A_ROW))
    has_labels = len(guessed) <= _MOST_CARDS
    slot = min(170, box.width() / max(1, len(guessed)))
    shares, answer = _along([verdict.position or 0 for verdict in guessed])
    places = [box.center().x() + share * box.width() for share in shares]
    spread = _spread(places, slot, box.left() + slot / 2, box.right() - slot / 2)
    side = min(72, box.height() * 0.33, slot * rows - 14)
    top = max(box.top() + 52 * has_labels + side / 2 + 7, level - 120 - (rows - 1) * side)
    reach = inset(box, -side / 2, -side / 2)

    def draw_marks(verdict: Verdict, centre: QPointF, foot: QPointF) -> None:
        colour = theme.right if verdict.won else theme.dim
        canvas.line(centre, foot, colour, 3 if has_labels or verdict.won else 1.5)
        canvas.disc(foot, 20 if has_labels else 14, colour)
        if verdict.won:
            canvas.disc(centre, side + 14, theme.right)
        if has_labels:
            label = QRectF(centre.x() - slot / 2 + 5, top - side / 2 - 54, slot - 10, 46)
            canvas.text(label, verdict.answer, 38, theme.right if verdict.won else "", align=CENTRE)

    canvas.line(QPointF(box.left() + 8, level), QPointF(box.right() - 8, level), theme.edge, 7)
    if not reveal.is_withheld:
        _answer_pin(canvas, box, level, answer)
    for at, (verdict, place, x) in enumerate(zip(guessed, places, spread, strict=True)):
        centre = QPointF(x, top + at % rows * (side + 12))
        marks = partial(draw_marks, verdict, centre, QPointF(place, level))
        canvas.landings.append(Landing(verdict.team.symbol, centre, side, reach, marks))
        if not reveal.is_withheld:
            marks()
    if not reveal.is_withheld:
        canvas.land(canvas.landings)


def _along(positions: Sequence[float]) -> tuple[list[float], float]:
    """The guesses and the answer from the line's middle, as shares of its length.

    The guesses alone set the scale, so that their places do not give the answer away.
    """
    low, high = min(positions, default=0), max(positions, default=0)
    stretch = 2 * _GUESSED / (high - low) if high > low else 1
    *guesses, answer = ((each - (low + high) / 2) * stretch for each in (*positions, 0))
    return guesses, answer


def _answer_pin(canvas: Canvas, box: QRectF, level: float, share: float) -> None:
    """An answer beyond the line's end stands behind a break in it."""
    x = box.center().x() + max(-_FARTHEST, min(_FARTHEST, share)) * box.width()
    if abs(share) > _FARTHEST:
        gap = QPointF(x + (box.center().x() - x) * 0.14, level)
        slant, half = QPointF(7, -16), QPointF(9, 0)
        canvas.line(gap - slant, gap + slant, canvas.theme.background, 18)
        for edge in gap - half, gap + half:
            canvas.line(edge - slant, edge + slant, canvas.theme.dim, 4)
    canvas.answer_pin = QRectF(x - 6, level - 50, 12, 76)
    canvas.panel(canvas.answer_pin, canvas.theme.right, radius=6)


def _spread(places: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Sorted places, with each crowd fanned out around its middle until all are a gap apart."""
    crowds: list[tuple[float, list[float]]] = []
    for place in places:
        members = [place]
        while True:
            width = gap * (len(members) - 1)
            start = min(max(sum(members) / len(members) - width / 2, low), high - width)
            if not crowds or crowds[-1][0] + gap * len(crowds[-1][1]) <= start:
                break
            members = crowds.pop()[1] + members
        crowds.append((start, members))
    return [start + gap * at for start, members in crowds for at in range(len(members))]


def _card(canvas: Canvas, box: QRectF, verdict: Verdict) -> None:
    theme, say = canvas.theme, canvas.say
    canvas.panel(box, *(theme.tile, theme.right) if verdict.won else ())
    inside = inset(box, 22, box.height() * 0.08)
    who, what = grid(inside, 2, 1, 2)
    side = min(64, who.height() - 4)
    badge, name = split_across(who, side, 14)
    canvas.badge(badge.center(), side, verdict.team.symbol)
    if verdict.won:
        name.adjust(0, 0, -16, 0)  # clear of the tick
    canvas.text(name, verdict.team.name, 38)
    if not verdict.answer:
        canvas.text(what, say("no answer"), 36, theme.dim, MEDIUM)
        return
    number, off = split_across(what, what.width() * 0.55, 8)
    canvas.text(number, verdict.answer, 66, weight=HEAVY)
    canvas.text(off, verdict.off, 32, theme.right if verdict.won else theme.dim, align=RIGHT)
    if verdict.won:
        canvas.tick(box.topRight() + QPointF(-14, 14), 40)
        canvas.pulses.append(box)


SLIDE = Slide(_draw, _draw_reveal)
