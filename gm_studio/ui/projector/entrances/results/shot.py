"""One result on the map: the camera arrives, the arrow crosses, and the land falls or holds."""

from collections.abc import Callable
from functools import cache, cached_property, reduce
from inspect import unwrap
from math import cos, hypot, pi, sin
from operator import or_

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gm_studio.play.view import Holding, Outcome, Results
from gm_studio.ui.boards.arrows import Arrow
from gm_studio.ui.drawing import sprites
from gm_studio.ui.drawing.boxes import inset, square
from gm_studio.ui.drawing.theme import DARK, INK, LIT_LAND, PAPER, mixed, team_colour
from gm_studio.ui.projector.entrances.results import props
from gm_studio.ui.projector.entrances.results.beats import ARRIVAL, STRIKE, eased, popped, span
from gm_studio.ui.projector.entrances.results.close_up import Camera, CloseUp

_DIMMED = 0.66
_TOKEN_ROOM = 300
_SHAKES = {Outcome.HELD: 6, Outcome.BREACHED: 20, Outcome.FELL: 32}
_REPULSED = Outcome.HELD, Outcome.MISSED


class Shot:
    def __init__(self, close_up: CloseUp, results: Results, at: int, stage: QRectF) -> None:
        self._map, self._result, self._unit = close_up, results.each[at], close_up.scale
        self._before = results.each[at - 1].holdings if at else results.board.holdings
        self._land, self._colour = self._result.stake.land, team_colour(self._result.stake.symbol)
        pairs = enumerate(zip(self._before, self._result.holdings, strict=True))
        self._won = [n for n, (old, new) in pairs if new and (not old or old.symbol != new.symbol)]
        self._base = self._find_base()
        self._lit = {self._land, *self._won, *([] if self._base is None else [self._base])}
        self._start = self._find_start()
        subject = reduce(or_, map(close_up.core, [self._land, *self._won]))
        # How much of the map the two tokens and their names need depends on the zoom.
        zoom = close_up.framing(subject | square(self._start, 2), stage).zoom
        for token in self._start, close_up.centre(self._land):
            subject |= square(token, _TOKEN_ROOM * self._unit / zoom)
        self.camera = close_up.framing(subject, stage)
        # Too large for the caches that last all game.
        self._name_tag = cache(unwrap(sprites.name_tag))
        self._castle: Callable[..., QImage] = cache(unwrap(sprites.castle))
        self._opening = Camera(self.camera.centre, self.camera.zoom / 2.2)

    def colours(self, *, is_over: bool) -> list[str]:
        colours = []
        for at, holding in enumerate(self._result.holdings if is_over else self._before):
            if at in self._lit:
                colours.append(team_colour(holding.symbol) if holding else LIT_LAND)
            else:
                colour = team_colour(holding.symbol) if holding else DARK.free_land
                colours.append(mixed(colour, DARK.sea, _DIMMED if holding else 0.4))
        return colours

    def paint(self, painter: QPainter, time: float, last: "Shot | None") -> None:
        way, colours = eased(span(time, 0, ARRIVAL)), self.colours(is_over=False)
        camera = self._map.between(last.camera if last else self._opening, self.camera, way)
        if last and way < 1:
            pairs = zip(last.colours(is_over=True), colours, strict=True)
            colours = [old if old == new else mixed(old, new, way) for old, new in pairs]
        shake = self._shake(time)
        camera = Camera(camera.centre - shake / camera.zoom, camera.zoom)
        self._map.paint(painter, camera, colours, is_moving=way < 1)
        self._pour(painter, camera, time)
        if way == 1 and self._result.outcome is not Outcome.OVERRUN:
            painter.setOpacity(span(time, ARRIVAL, ARRIVAL + 0.15))
            painter.drawImage((self._outline[0] + shake).toPoint(), self._outline[1])
            painter.setOpacity(1)
        self._map.fade_cuts(painter, camera)
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setOpacity(span(time, 0.15, 0.4))
        self._action(painter, camera, time)
        painter.setRenderHints(painter.renderHints(), False)
        if self._result.outcome is Outcome.FELL and STRIKE < time < STRIKE + 0.35:
            painter.setOpacity(0.6 * (1 - span(time, STRIKE, STRIKE + 0.35)))
            painter.fillRect(self._map.screen, QColor(PAPER))
        painter.setOpacity(1)

    def _find_base(self) -> int | None:
        """The land that the team sets out from: the one on the border, or else its nearest."""
        stake, centre = self._result.stake, self._map.centre
        if self._result.outcome is Outcome.OVERRUN:
            return None
        own = [at for at, held in enumerate(self._before) if held and held.symbol == stake.symbol]
        return min(
            [stake.from_land] if stake.from_land in own else own,
            key=lambda at: QLineF(centre(at), centre(stake.land)).length(),
            default=None,
        )

    def _find_start(self) -> QPointF:
        """The middle of a huge land would be too far off for a small one to be seen."""
        target, shapes = self._map.centre(self._land), self._map.shapes
        if self._base is None:
            return target
        way = QLineF(target, self._map.centre(self._base))
        enough = 2 * max(shapes.girths[self._land], shapes.typical_girth)
        nearer = way.pointAt(min(1, enough / max(1, way.length())))
        return nearer if shapes.lands[self._base].contains(nearer) else way.p2()

    def _shake(self, time: float) -> QPointF:
        left = 1 - span(time, STRIKE, STRIKE + 0.6) if time > STRIKE else 0
        force = _SHAKES.get(self._result.outcome, 0) * self._unit * left**2
        return QPointF(sin(time * 61), cos(time * 47)) * force

    @cached_property
    def _outline(self) -> tuple[QPointF, QImage]:
        path = self._map.transform(self.camera).map(self._map.shapes.lands[self._land])
        width = 6 * self._unit
        box = (inset(path.boundingRect(), -width, -width) & self._map.screen).toRect()
        image, pen = sprites.clear_image(box.width(), box.height()), sprites.round_pen(PAPER, width)
        pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
        with sprites.painting(image) as painter:
            painter.translate(-box.topLeft())
            painter.strokePath(path, pen)
        return QPointF(box.topLeft()), image

    def _pour(self, painter: QPainter, camera: Camera, time: float) -> None:
        """The colour comes in from the attacker's side."""
        is_big = self._result.outcome in (Outcome.FELL, Outcome.OVERRUN)
        start = STRIKE + 0.35 * (self._result.outcome is Outcome.FELL)
        share = span(time, start, start + (1.2 if is_big else 0.75))
        if not (self._won and share):
            return
        transform = self._map.transform(camera)
        area = transform.map(self._map.area(self._won))
        if share == 1:
            painter.fillPath(area, QColor(self._colour))
        else:
            source = transform.map((self._start + self._map.centre(self._land)) / 2)
            box = (area.boundingRect() & self._map.screen).translated(-source)
            reach = hypot(max(-box.left(), box.right()), max(-box.top(), box.bottom()))
            radius = reach * share * (2 - share) ** 0.5
            painter.save()
            painter.setClipPath(area, Qt.ClipOperation.IntersectClip)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(sprites.round_pen(mixed(self._colour, PAPER, 0.75), 12 * self._unit))
            painter.setBrush(QColor(self._colour))
            painter.drawEllipse(source, radius, radius)
            painter.restore()
        if self._result.outcome is Outcome.OVERRUN:  # no outline hides the edges
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.strokePath(area, sprites.round_pen(DARK.border, 0))
            painter.restore()

    def _action(self, painter: QPainter, camera: Camera, time: float) -> None:
        transform, outcome, unit = self._map.transform(camera), self._result.outcome, self._unit
        start, target = transform.map(self._start), transform.map(self._map.centre(self._land))
        old, new = self._before[self._land], self._result.holdings[self._land]
        after = span(time, STRIKE, STRIKE + 1.1)
        if self._base is not None:
            self._name(painter, self._base, start, target, 38)
            props.put(painter, self._token(self._before[self._base], 64), start)
        self._name(painter, self._land, target, start, 48)
        if self._base is not None:
            is_next_door = self._base == self._result.stake.from_land
            gate = QPointF(*self._map.shapes.gate(self._base, self._land)) if is_next_door else None
            self._arrow(
                painter, Arrow(start, target, 40 * unit, gate and transform.map(gate)), time
            )
        if not after or old == new:
            swell = 0.3 * sin(pi * span(time, STRIKE, STRIKE + 0.4)) * (outcome is Outcome.HELD)
            props.put(painter, self._token(old, 96), target, 1 + swell)
            if after and outcome is Outcome.HELD:
                props.ripple(painter, target, PAPER, 230 * unit, after * 1.5)
            return
        if outcome in (Outcome.BREACHED, Outcome.FELL):
            props.ripple(painter, target, PAPER, 620 * unit, after * 1.2)
            props.debris(painter, target, (INK, PAPER), 440 * unit, after)
        comes = STRIKE + {Outcome.FELL: 0.7, Outcome.BREACHED: -1}.get(outcome, 0.1)
        props.put(painter, self._token(new, 96), target, popped(span(time, comes, comes + 0.4)))
        away = 1 if target.x() >= start.x() else -1
        if old and outcome is Outcome.FELL:
            props.crumble(painter, self._token(old, 96), target, 420 * unit, after)
        elif old:
            circle = sprites.badge(old.symbol, round(88 * unit))
            props.knock_off(painter, circle, target, away * 380 * unit, after)

    def _arrow(self, painter: QPainter, arrow: Arrow, time: float) -> None:
        outcome, unit, held = self._result.outcome, self._unit, self._before[self._land]
        tail = arrow.short_of(48 * unit)
        goal = 1 - arrow.short_of((115 if held and held.castle else 62) * unit)
        tip = tail + (goal - tail) * span(time, 0.4, STRIKE) ** 1.6
        if outcome not in _REPULSED or time < STRIKE:
            arrow.paint(painter, PAPER, tail, tip)
            return
        back = 1 - (1 - span(time, STRIKE, STRIKE + 0.35)) ** 3
        tip -= (goal - tail) * 0.45 * back
        arrow.paint(painter, mixed(PAPER, DARK.free_land, 0.55 * back), tail, tip)
        props.debris(
            painter, arrow.at(goal), (PAPER,), 200 * unit, span(time, STRIKE, STRIKE + 0.7)
        )
        size = popped(span(time, STRIKE + 0.1, STRIKE + 0.4))
        props.put(painter, props.cross(round(72 * unit)), arrow.at(tip), size)

    def _token(self, holding: Holding | None, side: float) -> QImage:
        if holding is None:
            return QImage()
        if holding.castle:
            return self._castle(holding.symbol, holding.circles, round(side * self._unit))
        return sprites.badge(holding.symbol, round(side * self._unit), inverse=True)

    def _name(self, painter: QPainter, land: int, at: QPointF, other: QPointF, size: int) -> None:
        """Above or below its token: on the side that the arrow leaves free."""
        name = self._map.shapes.map.lands[land].name
        tag = self._name_tag(name, round(size * self._unit), PAPER, INK)
        is_above = other.y() > at.y()
        place = at + QPointF(0, (-2.05 if is_above else 2.05) * size * self._unit)
        if self._map.screen.contains(at):
            margin = tag.width() / 2 + 12 * self._unit
            place.setX(max(margin, min(place.x(), self._map.screen.width() - margin)))
        props.put(painter, tag, place)
