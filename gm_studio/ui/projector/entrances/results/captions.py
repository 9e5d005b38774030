"""The words around a result: its headline, the answers that decided it, and the scores."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from gm_studio.play.view import Outcome, Results, TeamView, Verdict
from gm_studio.ui.drawing import sprites
from gm_studio.ui.drawing.boxes import grid, inset, split_across, split_down
from gm_studio.ui.drawing.canvas import MARGIN, Canvas
from gm_studio.ui.drawing.lettering import Lettering
from gm_studio.ui.drawing.text import CENTRE, RIGHT, fit
from gm_studio.ui.drawing.theme import DARK, HEAVY, INK, mixed, team_colour, team_line
from gm_studio.ui.projector.entrances.results import props
from gm_studio.ui.projector.entrances.results.beats import ARRIVAL, SCORED, STRIKE, popped, span

_Drawing = Callable[[Canvas, QRectF], None]

_TOP, _FOOT, _FADE = 140, 150, 44
_CARD_WIDTH, _CARD_ROW = 440, 92
_NARROW = 290  # a team's card that has its name above its score


class Captions:
    """Each is a picture, drawn again only when its words change."""

    def __init__(self, canvas: Canvas, results: Results) -> None:
        self._canvas, self._results, self._theme = canvas, results, canvas.theme
        self._head = split_down(canvas.whole, _TOP + _FADE)[0]
        self._foot = split_down(canvas.whole, -_FOOT - _FADE)[1]
        # All else is hidden behind the head and the foot.
        self.window = canvas.pixels(canvas.whole.adjusted(0, _TOP - 30, 1, 30 - _FOOT))
        self._drawn: dict[str, tuple[Hashable, QImage]] = {}

    def stage(self, at: int) -> QRectF:
        """The pixels that the captions leave for the lands."""
        right = _CARD_WIDTH + MARGIN if self._results.each[at].sides else MARGIN
        box = self._canvas.whole.adjusted(MARGIN, _TOP, -right, -_FOOT - 10)
        return QRectF(self._canvas.pixels(box))

    def paint(self, painter: QPainter, at: int, time: float) -> None:
        result, teams = self._results.each[at], self._results.teams
        is_decided = time >= STRIKE
        heading = partial(self._heading, at, is_decided=is_decided)
        self._layer(painter, "head", (at, is_decided), self._head, heading)
        before = self._results.each[at - 1].scores if at else tuple(team.score for team in teams)
        scores = result.scores if time >= SCORED else before
        self._layer(painter, "foot", scores, self._foot, partial(self._scores, scores))
        if result.sides and time > ARRIVAL - 0.2:
            rows = len(result.sides) + _are_level(result.sides)
            box = QRectF(0, 0, _CARD_WIDTH, _CARD_ROW * rows + 28)
            box.moveBottomRight(self._foot.topRight() + QPointF(-MARGIN, -70))
            painter.setOpacity(span(time, ARRIVAL - 0.2, ARRIVAL))
            self._layer(painter, "card", at, box, partial(self._answers, result.sides))
            painter.setOpacity(1)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for card, old, new in zip(self._cards(self._foot), before, scores, strict=True):
            if new != old:
                self._gain(painter, card, new - old, span(time, SCORED, SCORED + 0.35))

    def _layer(
        self, painter: QPainter, name: str, key: Hashable, box: QRectF, draw: _Drawing
    ) -> None:
        board, place = self._canvas, self._canvas.pixels(box)
        if name not in self._drawn or self._drawn[name][0] != key:
            image = sprites.clear_image(place.width() + 1, place.height() + 1)
            with sprites.painting(image) as drawer:
                size = board.pixels(board.whole).size()
                canvas = Canvas(drawer, size, board.theme, board.say, Lettering())
                draw(canvas, box.translated(-box.topLeft()))
            self._drawn[name] = key, image
        painter.drawImage(place.topLeft(), self._drawn[name][1])

    def _heading(self, at: int, canvas: Canvas, box: QRectF, *, is_decided: bool) -> None:
        result = self._results.each[at]
        strip = box.adjusted(MARGIN, 14, -MARGIN, -_FADE - 8)
        counted = [each for each in self._results.each if each.outcome is not Outcome.OVERRUN]
        if len(counted) > 1:
            strip, side = split_across(strip, -270)
            self._count(canvas, side, at, is_decided=is_decided)
        words = result.words if is_decided else result.attempt
        canvas.text(strip, words, 88, weight=HEAVY)
        named = [team for team in self._results.teams if team.name in words]
        if team := min(named, key=lambda t: (words.index(t.name), -len(t.name)), default=None):
            self._tint(canvas, strip, words, team)
        self._scrim(canvas, box, box.bottom(), box.bottom() - _FADE * 1.5)

    def _tint(self, canvas: Canvas, strip: QRectF, words: str, team: TeamView) -> None:
        layout = fit(words, strip, 88, HEAVY).layout
        if layout.lineCount() == 1:
            first = words.index(team.name)
            ends = (
                len(words[:n].encode("utf-16-le")) // 2 for n in (first, first + len(team.name))
            )
            left, right = sorted(layout.lineAt(0).cursorToX(end)[0] for end in ends)  # type: ignore[index]
            canvas.painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            name = QRectF(strip.left() + left, 0, right - left, _TOP)
            colour = mixed(team_colour(team.symbol), INK, 0 if self._theme is DARK else 0.42)
            canvas.painter.fillRect(name, QColor(colour))

    def _count(self, canvas: Canvas, box: QRectF, at: int, *, is_decided: bool) -> None:
        """A dot for each result. Once decided, it has the colour of whoever holds the land."""
        each, say = self._results.each, canvas.say
        counted = [n for n, result in enumerate(each) if result.outcome is not Outcome.OVERRUN]
        number, count = sum(n <= at for n in counted), len(counted)
        if self._results.board.holdings[each[at].stake.land]:
            words = say("Battle {number} of {count}", number=number, count=count)
        else:
            words = say("Claim {number} of {count}", number=number, count=count)
        label, dots = split_down(inset(box, 0, 16), 46, 0)
        canvas.text(label, words, 34, self._theme.dim, align=RIGHT)
        for place, n in enumerate(reversed(counted)):
            holder = each[n].holdings[each[n].stake.land]
            colour = team_line(holder.symbol, self._theme) if holder else self._theme.dim
            centre = QPointF(dots.right() - 12 - 34 * place, dots.center().y())
            canvas.disc(centre, 24, colour if n < at + is_decided else self._theme.edge)

    def _scrim(self, canvas: Canvas, box: QRectF, clear_at: float, solid_at: float) -> None:
        """Behind what is drawn already."""
        if self._theme is not DARK:  # a light one that faded would look like fog
            clear_at, solid_at = (clear_at + (solid_at - clear_at) * at for at in (0.6, 0.62))
        shade, clear = QLinearGradient(0, clear_at, 0, solid_at), QColor(self._theme.background)
        shade.setColorAt(1, clear)
        clear.setAlpha(0)
        shade.setColorAt(0, clear)
        canvas.painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
        canvas.painter.fillRect(inset(box, -2, -2), shade)

    def _scores(self, scores: Sequence[int], canvas: Canvas, box: QRectF) -> None:
        for team, score, card in zip(self._results.teams, scores, self._cards(box), strict=True):
            canvas.panel(
                card.adjusted(1, card.height() - 48, -1, 0), team_line(team.symbol, self._theme)
            )
            canvas.panel(card.adjusted(0, 0, 0, -9))
            inside = card.adjusted(16, 6, -18, -15)
            if is_narrow := card.width() < _NARROW:
                name, inside = split_down(inside, 38, 0)
            badge, rest = split_across(inside, 46 if is_narrow else 64, 14)
            canvas.badge(badge.center(), badge.width(), team.symbol)
            if not is_narrow:
                name, rest = split_across(rest, -36 * max(2, len(str(score))), 4)
            canvas.text(name, team.name, 30 if is_narrow else 44)
            canvas.text(rest, "?" if team.is_hidden else str(score), 52, weight=HEAVY, align=RIGHT)
        self._scrim(canvas, box, 0, _FADE * 1.5)

    def _cards(self, foot: QRectF) -> list[QRectF]:
        count = len(self._results.teams)
        return grid(foot.adjusted(MARGIN, _FADE + 8, -MARGIN, -30), count, count, 14)

    def _answers(self, sides: Sequence[Verdict], canvas: Canvas, box: QRectF) -> None:
        canvas.panel(box, radius=24)
        rows = grid(inset(box, 22, 14), len(sides) + _are_level(sides), 1, 0)
        if _are_level(sides):  # or the room sees the attacker's tick, and then the attack break
            words = canvas.say("Both are right, so the defender holds")
            canvas.text(rows.pop(), words, 34, self._theme.warning, align=CENTRE)
        for side, row in zip(sides, rows, strict=True):
            badge, rest = split_across(row, 60, 14)
            canvas.badge(badge.center(), 60, side.team.symbol)
            rest, mark = split_across(rest, -44, 12)
            name, answer = split_across(rest, -min(140, 8 + 28 * len(side.answer)), 6)
            canvas.text(name, side.team.name, 42)
            colour = self._theme.right if side.won else self._theme.wrong
            canvas.text(answer, side.answer, 42, colour, HEAVY, RIGHT)
            if side.won:
                canvas.tick(mark.center(), 42)
            else:
                for lean in QPointF(12, 12), QPointF(12, -12):
                    canvas.line(mark.center() - lean, mark.center() + lean, colour, 7)

    def _gain(self, painter: QPainter, card: QRectF, points: int, share: float) -> None:
        scale = self._canvas.scale
        words, colour = (f"+{points}", DARK.right) if points > 0 else (f"−{-points}", DARK.wrong)
        tag = sprites.name_tag(words, round(64 * scale), colour, INK)
        place = card.topRight() + QPointF(-52, 20 - 52 * share)
        props.put(painter, tag, place * scale, popped(share))


def _are_level(sides: Sequence[Verdict]) -> bool:
    return len(sides) == 2 and all(side.won for side in sides)
