"""The board: a finished frame for each view, with only the clock and effects moving on it."""

from collections.abc import Callable
from math import inf

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from gm_studio.content.language import Voice, tr
from gm_studio.play.view import AudienceView, Scene
from gm_studio.ui.boards.painters import Painters
from gm_studio.ui.drawing import theme
from gm_studio.ui.drawing.boxes import square
from gm_studio.ui.drawing.canvas import Written
from gm_studio.ui.drawing.clock_face import paint_clock
from gm_studio.ui.drawing.lettering import Lettering
from gm_studio.ui.drawing.sprites import painting
from gm_studio.ui.projector import entrances, scenes
from gm_studio.ui.projector.entrances import zoom
from gm_studio.ui.projector.entrances.change import Change, SeenBoard
from gm_studio.ui.projector.entrances.stings import missing_from
from gm_studio.ui.projector.moving_media import MovingMedia
from gm_studio.ui.projector.scene_canvas import SceneCanvas
from gm_studio.ui.projector.scenes import question
from gm_studio.ui.projector.timeline import Effect, Timeline

_FRAME_MS = 16
_TELLING_CUES = "reveal", "fanfare"


class Board(QWidget):
    place_clicked = Signal(int)
    dragged = Signal(int, int)
    media_placed = Signal()
    cover_changed = Signal()
    suspense_ended = Signal()  # in its time, or cut short
    cued = Signal(str)  # a sound

    def __init__(self, now: Callable[[], float]) -> None:
        super().__init__()
        self._now = now
        self.view = AudienceView(Scene.BLANK)
        self._cursor: int | None = None
        self._pressed: int | None = None
        self._painters, self._lettering = Painters(kept=2), Lettering()
        self._frame, self._spare = QImage(), QImage()
        self._drawn: object = None
        self._is_sketch = False  # the frame is laid out, but not yet painted
        self._canvas: SceneCanvas | None = None
        self._seen = self.view
        self._map_seen: SeenBoard | None = None
        self._timeline = Timeline()
        self._close_from = inf  # the time from which only a team's choices are shown
        self._cover: object = None  # the timeline that covers the board
        self._was_in_suspense = False
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.advance)
        self.media = MovingMedia(self)
        self.media.moved.connect(lambda: self._update_pixels([self.media.box]))
        self.setAccessibleName(tr("Board"))
        self.setMinimumSize(320, 200)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def written(self) -> list[Written]:
        return self._finished().written

    @property
    def is_moving(self) -> bool:
        return self._timer.isActive()

    @property
    def is_covered(self) -> bool:
        return self._timeline.covers(self._now())

    @property
    def suspense(self) -> float:
        """The seconds until it tells the answer, or who has won."""
        self._finished()
        return self._timeline.seconds_to(_TELLING_CUES, self._now())

    def show_view(self, view: AudienceView, cursor: int | None = None) -> None:
        if cursor == self._cursor and self._add_ticks(view):
            return
        if (view, cursor) != (self.view, self._cursor):
            if (view.scene, view.board) != (self.view.scene, self.view.board):
                self._close_from = inf
            self.view, self._cursor = view, cursor
            self.update()

    def flush(self) -> None:
        """Shows a new view now, ahead of whatever else waits to be painted."""
        if self.isVisible() and self._drawn != self._wanted():
            QCoreApplication.sendPostedEvents(self, QEvent.Type.UpdateRequest)

    def advance(self) -> None:
        """Asks for the next frame of whatever moves."""
        if self._drawn != self._wanted():
            self.update()
        elif self._canvas:
            self._paint_sketch()
            areas, cues = self._timeline.advance(self._now())
            if self._canvas.clock_box:
                areas.append(self._canvas.pixels(self._canvas.clock_box))
            self._update_pixels(areas)
            for cue in cues:
                self.cued.emit(cue)
        self._keep_time()

    def skip(self) -> None:
        """Ends whatever is being played, on the picture that it would have ended on."""
        if self._timeline:
            self._timeline = Timeline()
            if self._close_from < inf:
                self._close_from = -inf
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        canvas, now, ratio = self._finished(), self._now(), self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            if not (is_covered := self._timeline.covers(now)):
                self._paint_sketch()
                painter.drawImage(0, 0, self._frame)
                if self.media.box.isValid():
                    self.media.paint(painter, canvas.theme)
            self._timeline.paint(painter, now)
            if canvas.clock_box and self.view.clock and not is_covered:
                box = QRectF(canvas.pixels(canvas.clock_box))
                paint_clock(painter, box, self.view.clock, now, canvas.theme)
        self._keep_time()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A click on a close-up is not on the land that lies under it.
        can_pick = event.button() == Qt.MouseButton.LeftButton and not self.is_covered
        is_gliding = self._timeline.glides(self._now())
        self._pressed = self._place_under(event) if can_pick and not is_gliding else None
        self.skip()
        if self._pressed is not None:
            self.place_clicked.emit(self._pressed)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, end, self._pressed = self._pressed, self._place_under(event), None
        if start is not None and end not in (None, start):
            self.dragged.emit(start, end)

    def _place_under(self, event: QMouseEvent) -> int | None:
        if (main_board := self._finished().main_board) is None:
            return None
        painter, box = main_board
        return painter.place_at(
            event.position() * self.devicePixelRatioF() - QPointF(box.topLeft())
        )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click is one choice, not one for the next team as well."""

    def _add_ticks(self, view: AudienceView) -> bool:
        """If that is all that differs: a whole new picture would cost the clock a frame."""
        drawn = self._canvas
        if not (drawn and drawn.ticks) or self._timeline or self._drawn != self._wanted():
            return False
        if boxes := [drawn.ticks[at] for at in question.newly_entered(self.view, view)]:
            with painting(self._frame) as painter:
                size = self._frame.size()
                canvas = SceneCanvas(painter, size, drawn.theme, drawn.say, self._lettering)
                for box in boxes:
                    question.draw_tick(canvas, box)
            self.view = self._seen = view
            self._drawn = self._wanted()
            self._update_pixels([drawn.pixels(square(b.center(), b.width() * 1.3)) for b in boxes])
        return bool(boxes)

    def _update_pixels(self, areas: list[QRect]) -> None:
        region, ratio = QRegion(), self.devicePixelRatioF()
        for area in filter(QRect.isValid, areas):
            box = QRectF(QPointF(area.topLeft()) / ratio, area.size().toSizeF() / ratio)
            region += box.toAlignedRect().adjusted(-1, -1, 1, 1)
        self.update(region)

    def _keep_time(self) -> None:
        if (cover := self._timeline if self.is_covered else None) is not self._cover:
            self._cover = cover
            self.cover_changed.emit()
        was_in_suspense = self._was_in_suspense
        self._was_in_suspense = self._timeline.seconds_to(_TELLING_CUES, self._now()) > 0
        if was_in_suspense and not self._was_in_suspense:
            self.suspense_ended.emit()
        clock = self.view.clock
        moves = self._timeline or (clock and clock.is_running(self._now()))
        if not moves or not self.isVisible():
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def _time_is_up(self) -> bool:
        return self.view.clock is not None and not self.view.clock.left(self._now())

    def _wanted(self) -> object:
        pixels = self.size() * self.devicePixelRatioF()
        looks = pixels, theme.current(), self._is_close()
        return self.view, self._cursor, looks, self._time_is_up()

    def _is_close(self) -> bool:
        return self._now() >= self._close_from

    def _only_the_clock_differs(self) -> bool:
        has_size = self._frame.size() == self.size() * self.devicePixelRatioF()
        has_theme = self._canvas is not None and self._canvas.theme is theme.current()
        return has_size and has_theme and replace(self._seen, clock=self.view.clock) == self.view

    def _finished(self) -> SceneCanvas:
        wanted = self._wanted()
        if self._canvas is None or wanted != self._drawn:
            plays_on = self.is_covered and self._only_the_clock_differs()
            self._canvas, self._drawn = self._draw(), wanted
            if not plays_on:
                change = Change(self._seen, self.view, self._canvas, self._frame, self._map_seen)
                effects = list(entrances.effects_of(change))
                effects += missing_from(effects, change)
                self._timeline = Timeline([*effects, *self._way_in(change, effects)], self._now())
            self._remember(self._canvas)
            box = self._canvas.media_box
            self.media.place(self._canvas.pixels(box) if box else QRect(), self.view.question)
            self.media_placed.emit()
        return self._canvas

    def _way_in(self, change: Change, earlier: list[Effect]) -> list[Effect]:
        if not change.canvas.window or change.canvas.is_close:
            return []
        start = max((effect.delay + effect.seconds for effect in earlier), default=0)
        effects, arrival = zoom.way_in(change, start)
        self._close_from = self._now() + arrival
        return effects

    def _draw(self) -> SceneCanvas:
        pixels = self.size() * self.devicePixelRatioF()
        # The last frame with the map on it is kept, for lands to change hands from.
        if self._map_seen and self._map_seen[1] is self._frame:
            self._frame, self._spare = self._spare, self._frame
        if self._frame.size() != pixels:
            self._frame = QImage(pixels, QImage.Format.Format_RGB32)
        # Suspense hides a reveal at first, so its key need not wait for two pictures.
        self._is_sketch = (self._seen.scene, self.view.scene) == (Scene.QUESTION, Scene.REVEAL)
        return self._draw_scene()

    def _paint_sketch(self) -> None:
        if self._is_sketch:
            self._is_sketch = False
            self._draw_scene()

    def _draw_scene(self) -> SceneCanvas:
        pixels, colours = self._frame.size(), theme.current()
        backdrop = "black" if self.view.scene is Scene.BLANK else colours.background
        if not self._is_sketch:
            self._frame.fill(QColor(backdrop))
        with painting(self._frame) as painter:
            if self._is_sketch:
                painter.setClipRect(0, 0, 1, 1)
            say = Voice(self.view.language)
            canvas = SceneCanvas(painter, pixels, colours, say, self._lettering)
            canvas.painters, canvas.cursor = self._painters, self._cursor
            canvas.is_close = self._is_close()
            scenes.draw(canvas, self.view, time_is_up=self._time_is_up())
        self._lettering.end_frame()
        return canvas

    def _remember(self, canvas: SceneCanvas) -> None:
        self._seen = self.view
        if canvas.main_board and self.view.board:
            window = canvas.window if canvas.is_close else None
            self._map_seen = SeenBoard(self.view.board, self._frame, canvas.main_board[1], window)
