"""The map or the grid, with the teams in their order beside it."""

from PySide6.QtCore import QPointF, QRectF

from gm_studio.play.view import AudienceView, GridView, MapView, TeamView, with_worth
from gm_studio.ui.drawing.boxes import grid, in_shape, inset, split_across, split_down
from gm_studio.ui.drawing.text import RIGHT, fit
from gm_studio.ui.drawing.theme import BOLD, HEAVY, MEDIUM, team_line
from gm_studio.ui.projector.scene_canvas import SceneCanvas
from gm_studio.ui.projector.scenes import players

_MARK = 18  # across


def split(canvas: SceneCanvas, view: AudienceView) -> tuple[QRectF, QRectF | None, QRectF]:
    """The map, the strip under it if the screen is tall enough to leave one, and the side."""
    width = min(470, canvas.whole.width() * 0.25)
    if isinstance(view.board, GridView):  # a tall grid leaves room for long names
        spare = canvas.body.width() - in_shape(canvas.body, view.board.shape).width() - 120
        width = max(width, min(680, spare))
    main, side = split_across(canvas.body, -width)
    height = in_shape(main, view.board.shape).height() if view.board else main.height()
    if main.height() - height < 130:
        return main, None, side
    return *split_down(main, height), side


def draw(canvas: SceneCanvas, view: AudienceView) -> None:
    map_box, last, side = split(canvas, view)
    if view.board:
        canvas.board(map_box, view.board, is_main=True)
    caption, side = split_down(side, 34, 8)
    say = canvas.say
    order = say("{progress} · order", progress=view.subline) if view.subline else say("standings")
    if view.teams[0].supply:  # such players keep their seats, so there is no order to follow
        order = view.subline
    canvas.text(inset(caption, 6, 0), order.upper(), 24, canvas.theme.dim)
    count = len(view.teams)
    teams, rest = split_down(
        side,
        min(count * (190 if view.teams[0].supply else 156), side.height() - (0 if last else 190)),
        14,
    )
    for team, box in zip(view.teams, grid(teams, count, 1, 12 if count < 6 else 8), strict=True):
        (players.card if team.supply else team_card)(canvas, box, team)
    last = last or rest
    last = split_down(last, min(last.height(), 250))[0]
    if view.clock:
        last, clock = split_across(last, -min(170, last.height()), 8)
        canvas.clock_box = inset(clock, 0, (clock.height() - clock.width()) / 2)
    _captions(canvas, last, view)


def _captions(canvas: SceneCanvas, box: QRectF, view: AudienceView) -> None:
    """What just happened and, if there is room, the lands to call out, by their full names."""
    board = view.board if isinstance(view.board, MapView) else None
    lit = sorted(board.lit) if board else []
    has_list = 0 < len(lit) <= box.width() * box.height() / 14_000 and box.height() >= 200
    # Eight teams' results may be too much for this box. The reveal has shown them, full width.
    last = view.last if fit(view.last, inset(box, 24, 12), 40, MEDIUM).size >= 20 else ""
    has_list = has_list and len(last) < 90
    if last or has_list:
        canvas.panel(box)
    box = inset(box, 24, 12)
    if board and has_list:
        lands = board.map.lands
        entries = (f"{n + 1} {with_worth(lands[n].name, lands[n].value, canvas.say)}" for n in lit)
        names = "     ".join(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in entries)
        listing, box = split_down(box, box.height() * (0.62 if last else 1), 4)
        canvas.text(listing, names, 42, canvas.theme.warning)
    canvas.text(box, last, 32 if has_list else 40, weight=MEDIUM)


def team_card(canvas: SceneCanvas, box: QRectF, team: TeamView) -> None:
    theme = canvas.theme
    canvas.panel(box, *(theme.tile, team_line(team.symbol, theme)) if team.active else ())
    inside = inset(box, 16, 7)
    side = min(72, inside.height() - 8, box.width() * 0.16)
    badge, rest = split_across(inside, side, 14)
    canvas.badge(badge.center(), side, team.symbol)
    words, score = split_across(rest, -max(44, 36 * len(str(team.score))), 4)
    ink = theme.dim if team.is_withdrawn else theme.text
    canvas.text(score, "?" if team.is_hidden else str(team.score), 58, ink, HEAVY, RIGHT)
    if team.marks:
        words, marks = split_across(words, -_MARK, 6)
        _marks(canvas, marks.center(), *team.marks)
    # A long name needs the role's line too; the headline and the map say the same.
    is_long = fit(team.name, split_down(words, words.height() * 0.6)[0], 40, BOLD).size < 22
    if team.role and not is_long:
        has_two_lines = words.height() >= 106 and len(team.role) * 11 > words.width()
        words = inset(words, 0, max(0, words.height() - (114 if has_two_lines else 88)) / 2)
        words, role = split_down(words, words.height() * (0.46 if has_two_lines else 0.6), 0)
        canvas.text(role, team.role, 25, theme.dim, MEDIUM)
    canvas.text(words, team.name, 40, ink)
    if team.is_withdrawn:
        reach = QPointF(side, -side) * 0.42
        for colour, width in (theme.panel, 14), (theme.text, 6):
            canvas.line(badge.center() - reach, badge.center() + reach, colour, width)


def _marks(canvas: SceneCanvas, centre: QPointF, earned: int, needed: int) -> None:
    """A column of dots beside the score, which fills from the bottom."""
    theme = canvas.theme
    for at in range(needed):
        dot = centre + QPointF(0, ((needed - 1) / 2 - at) * (_MARK + 4))
        canvas.disc(dot, _MARK, theme.warning if at < earned else theme.dim)
        if at >= earned:
            canvas.disc(dot, _MARK - 5, theme.panel)
