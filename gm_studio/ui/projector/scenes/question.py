"""A question, open or revealed: its kind's slide, with the teams, the clock and the map."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from gm_studio.play.view import AudienceView, QuestionView, RevealView, Scene, TeamView
from gm_studio.ui.drawing.boxes import grid, in_shape, inset, split_across, split_down, square
from gm_studio.ui.drawing.text import CENTRE, RIGHT, fit
from gm_studio.ui.drawing.theme import BOLD, HEAVY, mixed, team_line
from gm_studio.ui.kinds import part_of_kind
from gm_studio.ui.kinds.slide_media import draw_visual, visual_of
from gm_studio.ui.kinds.slides import Slide
from gm_studio.ui.projector.scene_canvas import SceneCanvas

_ALWAYS_NAMED = 8  # more teams go by their badges alone, if their names could not be read
_SMALLEST_NAME = 17
_CLOCK, _SMALL_CLOCK = 190, 120


def draw(canvas: SceneCanvas, view: AudienceView) -> None:
    assert view.question
    question, reveal, body = view.question, view.reveal, canvas.body
    slide: Slide = part_of_kind(question.kind, "slide").SLIDE
    if reveal and slide.draw_whole_reveal:
        slide.draw_whole_reveal(canvas, view)
        return
    has_map = view.board and not _has_pictures(view)
    if reveal:
        body, last = split_down(body, -104 if has_map else -70 if view.board else -50, 14)
        canvas.caption(inset(last, 6, 0), view.last, 42)
    main, cells = (_beside if has_map else _below)(canvas, body, view, question)
    slide.draw(canvas, main, question, reveal)
    if reveal:
        _verdicts(canvas, cells, reveal)
    else:
        _answerers(canvas, cells, question)


def is_enlarged(view: AudienceView) -> bool:
    return view.enlarged and _has_pictures(view)


def draw_enlarged(canvas: SceneCanvas, view: AudienceView) -> None:
    """The picture, the video or the options' pictures, with nothing else but the clock."""
    assert view.question
    box = inset(canvas.whole, 12, 12)
    visual = visual_of(view.question, view.reveal)
    if view.clock and not view.reveal:
        canvas.clock_box = QRectF(box.right() - _SMALL_CLOCK, box.top(), _SMALL_CLOCK, _SMALL_CLOCK)
        clear = box.adjusted(0, 0, -_SMALL_CLOCK, 0), box.adjusted(0, _SMALL_CLOCK, 0, 0)
        shape = visual.shape if visual else 1.5, 1
        if not visual or in_shape(box, shape).intersects(canvas.clock_box):
            box = max(clear, key=lambda each: in_shape(each, shape).width())
    if visual:
        draw_visual(canvas, box, visual)
    else:
        part_of_kind(view.question.kind, "slide").SLIDE.draw(
            canvas, box, view.question, view.reveal
        )


def _has_pictures(view: AudienceView) -> bool:
    """Then the map gives way, and the teams and the clock keep low."""
    question = view.question
    return bool(question and (visual_of(question, view.reveal) or any(question.option_pictures)))


def _beside(
    canvas: SceneCanvas, body: QRectF, view: AudienceView, question: QuestionView
) -> tuple[QRectF, list[QRectF]]:
    """The slide's box and the teams' cells, in a column with the map and the clock."""
    assert view.board
    count, say = len(question.teams), canvas.say
    main, side = split_across(body, -min(440, canvas.whole.width() * 0.24))
    map_box, side = split_down(side, side.width() * 0.7)
    canvas.board(map_box, view.board)
    if view.reveal:
        return main, grid(split_down(side, min(side.height(), 124 * count))[0], count, 1, 6)
    if view.clock:
        clock, side = split_down(side, 300 if count <= 4 else 230, 14)
        canvas.clock_box = square(clock.center(), clock.height())
    if question.is_duel and count == 2:
        cells = grid(split_down(side, 250)[0], 2, 1, 46)
        between = QRectF(side.x(), cells[0].bottom(), side.width(), 46)
        canvas.text(between, say("against"), 26, canvas.theme.dim, align=CENTRE)
        return main, cells
    has_long_name = any(len(each.team.name) > 12 for each in question.teams)
    columns = 1 if count <= 4 or has_long_name else 2
    height = min(side.height(), -(-count // columns) * 92)
    return main, grid(split_down(side, height)[0], count, columns, 6)


def _below(
    canvas: SceneCanvas, body: QRectF, view: AudienceView, question: QuestionView
) -> tuple[QRectF, list[QRectF]]:
    """With no map the slide has the whole width, and the teams and the clock go under it."""
    count = len(question.teams)
    rows = 1 if count <= 3 else 2 if count <= 6 else 3 if count <= 21 else 4
    height = max(100, rows * (76 if rows == 2 else 56))
    clock = _CLOCK
    if _has_pictures(view):
        rows = 1 if count <= 4 else 2 if count <= 24 else 3
        height, clock = 76 if rows == 1 else rows * 52, _SMALL_CLOCK
    # High enough for the clock before it starts, so that the words do not jump as they are read.
    main, strip = split_down(body, -max(height, 0 if view.reveal else clock))
    if view.clock and not view.reveal:
        strip, canvas.clock_box = split_across(strip, -strip.height())
    return main, grid(inset(strip, 0, (strip.height() - height) / 2), count, -(-count // rows), 6)


def _badge_and_rest(cell: QRectF) -> tuple[QRectF, QRectF]:
    side = min(68, cell.height() - 8, max(44, cell.width() / 3.6))
    badge, rest = split_across(inset(cell, side / 7, 2), side, side / 6)
    return square(badge.center(), side), rest


def _can_name(teams: Sequence[TeamView], box: QRectF) -> bool:
    sizes = (fit(team.name, box, 26, BOLD) for team in teams)
    return len(teams) <= _ALWAYS_NAMED or all(each.size >= _SMALLEST_NAME for each in sizes)


def _answerers(canvas: SceneCanvas, cells: Sequence[QRectF], question: QuestionView) -> None:
    is_named = _can_name([each.team for each in question.teams], _badge_and_rest(cells[0])[1])
    has_bystanders = not all(each.team.active for each in question.teams)
    for answerer, cell in zip(question.teams, cells, strict=True):
        stands_out = has_bystanders and answerer.team.active
        rim = team_line(answerer.team.symbol, canvas.theme) if stands_out else ""
        canvas.panel(cell, rim=rim, radius=14)
        badge, rest = _badge_and_rest(cell)
        side = badge.width()
        canvas.badge(badge.center(), side, answerer.team.symbol)
        if is_named:
            canvas.text(rest, answerer.team.name, 36 if len(cells) <= 4 else 26)
        at = badge.center() + (QPointF(0.34, 0.34) if is_named else QPointF(0.9, 0)) * side
        canvas.ticks.append(square(at, side * (0.46 if is_named else 0.66)))
        if answerer.entered:
            draw_tick(canvas, canvas.ticks[-1])


def draw_tick(canvas: SceneCanvas, box: QRectF) -> None:
    """Not green: the room would read that as right."""
    canvas.tick(box.center(), box.width(), canvas.theme.text)


def newly_entered(before: AudienceView, view: AudienceView) -> list[int]:
    """The teams that have answered since, by position. None of them if anything else differs."""
    old, new = before.question, view.question
    if not (old and new and view.scene is Scene.QUESTION and len(old.teams) == len(new.teams)):
        return []
    added = [at for at, each in enumerate(new.teams) if each.entered and not old.teams[at].entered]
    teams = (replace(e, entered=True) if at in added else e for at, e in enumerate(old.teams))
    return added if replace(before, question=replace(old, teams=tuple(teams))) == view else []


def _verdicts(canvas: SceneCanvas, cells: Sequence[QRectF], reveal: RevealView) -> None:
    theme, room, verdicts = canvas.theme, _badge_and_rest(cells[0])[1], reveal.verdicts
    longest = max(len(verdict.answer) for verdict in verdicts)
    mark_side = min(34, room.height() * 0.55)
    answer_width = min(longest * mark_side * 0.7 + 8, room.width() * 0.4) if longest else 0
    name_box = room.adjusted(0, 0, -answer_width - mark_side - 12, 0)
    is_named = name_box.width() > 40 and _can_name([each.team for each in verdicts], name_box)
    for verdict, cell in zip(verdicts, cells, strict=True):
        canvas.panel(cell, mixed(theme.panel, theme.right, 0.2) if verdict.won else "", radius=14)
        badge, rest = _badge_and_rest(cell)
        canvas.badge(badge.center(), badge.width(), verdict.team.symbol)
        canvas.seats[verdict.team.symbol] = badge
        is_in = verdict.won or reveal.is_withheld
        rest, mark = split_across(rest, -mark_side, 6)
        if is_named:
            name, rest = split_across(rest, name_box.width(), 6)
            size = 34 if len(cells) <= _ALWAYS_NAMED else 26
            canvas.text(name, verdict.team.name, size, theme.text if is_in else theme.dim)
        if fit(verdict.answer, rest, mark_side * 1.1, HEAVY, RIGHT).size >= 12:
            colour = theme.text if is_in else theme.wrong
            canvas.text(rest, verdict.answer, mark_side * 1.1, colour, HEAVY, RIGHT)
        if verdict.won:
            canvas.tick(mark.center(), mark_side)
        elif verdict.is_silent:
            canvas.text(mark, "–", mark_side, theme.dim, HEAVY, CENTRE)
        elif not verdict.answer and not reveal.is_withheld:
            canvas.text(mark, "×", mark_side * 1.2, theme.wrong, HEAVY, CENTRE)
