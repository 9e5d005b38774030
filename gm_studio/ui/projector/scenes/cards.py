"""The title screen, the card that explains a round, and the one that announces a question."""

from PySide6.QtCore import QRectF

from gm_studio.content.class_list import BETWEEN_PUPILS
from gm_studio.content.problems import capitalised
from gm_studio.play.view import AudienceView
from gm_studio.ui.drawing.boxes import grid, inset, split_across, split_down
from gm_studio.ui.drawing.text import CENTRE, LEFT, RIGHT, fit
from gm_studio.ui.drawing.theme import HEAVY, MEDIUM
from gm_studio.ui.projector.scene_canvas import SceneCanvas
from gm_studio.ui.projector.scenes import lands

_SMALLEST_PUPIL = 32  # a name that needs less is wrapped after all


def title(canvas: SceneCanvas, view: AudienceView) -> None:
    theme = canvas.theme
    # The map has its size of the game, so that its first showing there costs nothing.
    map_box, under, side = lands.split(canvas, view)
    strip = split_down(canvas.body.translated(0, -106), 96)[0]
    name, kind = split_across(strip, map_box.width())
    canvas.text(name, view.headline, 76, weight=HEAVY)
    has_members = any(team.members for team in view.teams)
    align = RIGHT if has_members or not view.board else LEFT
    canvas.text(inset(kind, 6, 10), view.subline, 36, theme.dim, align=align)
    count = len(view.teams)
    if has_members and count <= 8:
        _line_up(canvas, view)
        return
    if not view.board:
        columns = next(each for each in (1, 2, 3, 4) if count <= 2 * each**2 + 2 or each == 4)
        height = min(canvas.body.height(), -(-count // columns) * 200)
        room = inset(canvas.body, 240 * (columns == 1), (canvas.body.height() - height) / 2)
        _teams(canvas, view, grid(room, count, columns, 10))
        return
    drop = under.height() / 2 if under else 0
    canvas.board(map_box.translated(0, drop), view.board, is_main=True)
    side = inset(side, 0, max(0, side.height() - count * 235) / 2)
    _teams(canvas, view, grid(side, count, 1, 14))


def _teams(canvas: SceneCanvas, view: AudienceView, boxes: list[QRectF]) -> None:
    for team, box in zip(view.teams, boxes, strict=True):
        canvas.panel(box)
        size = min(104, box.height() - 30, box.width() / 4.6)
        badge, words = split_across(inset(box, size / 5, 4), size, size / 5)
        canvas.badge(badge.center(), size, team.symbol)
        if team.members:
            words, members = split_down(words, words.height() * 0.52, 0)
            canvas.text(members, team.members, size * 0.36, canvas.theme.dim, MEDIUM)
        canvas.text(words, team.name, min(54, size * 0.62))


def _line_up(canvas: SceneCanvas, view: AudienceView) -> None:
    """Everyone must find their own name, so the teams get the whole screen."""
    count = len(view.teams)
    boxes = grid(canvas.body, count, count if count <= 3 else -(-count // 2))
    parts = [split_down(inset(box, 26, 22), 84, 12) for box in boxes]
    lists = [
        team.members.replace(BETWEEN_PUPILS, "\n")
        if team.members.count(BETWEEN_PUPILS) < 8
        else team.members
        for team in view.teams
    ]
    size = min(fit(names, parts[0][1], 52, MEDIUM).size for names in lists)
    # A name on two lines would read as two pupils.
    line = QRectF(0, 0, parts[0][1].width(), size * 1.5)
    pupils = (name for names in lists if BETWEEN_PUPILS not in names for name in names.split("\n"))
    sizes = (_unbroken(name, line, size) for name in pupils)
    size = min((each for each in sizes if each >= _SMALLEST_PUPIL), default=size)
    for team, box, (head, rest), names in zip(view.teams, boxes, parts, lists, strict=True):
        canvas.panel(box)
        badge, name = split_across(head, 76, 16)
        canvas.badge(badge.center(), 76, team.symbol)
        canvas.text(name, team.name, 52)
        rest.setHeight(fit(names, rest, size, MEDIUM).height + 1)
        canvas.text(rest, names, size, weight=MEDIUM)


def _unbroken(words: str, line: QRectF, size: int) -> int:
    """The largest size at which they take one line."""
    wide = fit(words, line.adjusted(0, 0, 100 * line.width(), 0), size, MEDIUM).width
    return int(size * min(1, 0.96 * line.width() / max(1, wide)))


def up_next(canvas: SceneCanvas, view: AudienceView) -> None:
    middle, last = split_down(canvas.body, -46, 10)
    words = capitalised(view.subline or view.headline)
    canvas.text(inset(middle, 120, 0), words, 150, weight=HEAVY, align=CENTRE)
    canvas.caption(last, view.last, 34)


def how_to(canvas: SceneCanvas, view: AudienceView) -> None:
    assert view.how_to
    theme, card = canvas.theme, view.how_to
    top, rest = split_down(inset(canvas.body, 0, 50), 290)
    kicker, name = split_down(inset(top, 0, 24), 54, 0)
    canvas.text(kicker, card.kicker.upper(), 36, theme.warning, align=CENTRE)
    canvas.text(name, card.title, 150, weight=HEAVY, align=CENTRE)
    boxes = grid(rest, len(card.steps), len(card.steps))
    parts = [split_down(inset(box, 36, 36), 110, 24) for box in boxes]
    sentences = [sentence for _, sentence in card.steps]
    size = min(fit(sentence, parts[0][1], 52, MEDIUM).size for sentence in sentences)
    heads = [split_across(head, 88) for head, _ in parts]
    heading_size = min(fit(heading, heads[0][1], 62, HEAVY).size for heading, _ in card.steps)
    for at, (heading, sentence) in enumerate(card.steps):
        canvas.panel(boxes[at])
        (number, head), words = heads[at], parts[at][1]
        disc = canvas.disc(number.center(), 88, theme.text)
        canvas.text(disc, str(at + 1), 52, theme.background, HEAVY, CENTRE)
        canvas.text(head, heading, heading_size, weight=HEAVY)
        words.setHeight(fit(sentence, words, size, MEDIUM).height + 1)
        canvas.text(words, sentence, size, weight=MEDIUM)
