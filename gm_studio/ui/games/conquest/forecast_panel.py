"""The forecast beside the form: how long, how many questions, and each team's chance."""

from collections import deque
from collections.abc import Mapping
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from gm_studio.content.kinds import DISTANCE, RIGHT_OR_WRONG
from gm_studio.content.language import tr
from gm_studio.content.map import Map
from gm_studio.content.progress import Progress
from gm_studio.content.session import Session
from gm_studio.play.conquest.forecast import Forecast, Pace, assumptions, forecasts
from gm_studio.play.conquest.forecast.figures import affordable
from gm_studio.play.conquest.setup_problems import LONGEST_FAIR_WAIT
from gm_studio.play.setup_problems import SetupProblem
from gm_studio.play.view import MapView
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.boards.map_painter import MapPainter
from gm_studio.ui.drawing import theme
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.widgets.forms import number_from
from gm_studio.ui.widgets.parts import FitLabel, button, column, framed, label, row

GAMES = 1000
USUAL_MINUTES = 45
PAUSE_MS = 150


class ChanceMap(BoardWidget):
    def __init__(self) -> None:
        super().__init__(backdrop="panel")
        self.chances: Mapping[int, float] = {}  # by castle

    def show_chances(self, chances: Mapping[int, float]) -> None:
        self.chances = chances
        self.update()

    def show_castles(self, view: MapView) -> None:
        castles = tuple(at for at, holding in enumerate(view.holdings) if holding)
        self.show_board(replace(view, tagged=castles))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not isinstance(view := self.view, MapView):
            return
        drawn, density = self._painter(view), self.devicePixelRatioF()
        assert isinstance(drawn, MapPainter)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(13, theme.HEAVY))
            painter.setPen(QColor(theme.INK))
            painter.translate(self._sheet(view).topLeft())
            for mark in drawn.marks:
                if mark.is_tag and (castle := view.holdings[mark.land]):
                    box = QRectF(QPointF(mark.corner) / density, QSizeF(mark.rect.size()) / density)
                    share = self.chances.get(mark.land)
                    painter.setBrush(QColor(theme.TEAM_COLOURS[castle.symbol]))
                    painter.drawRoundedRect(box, 9, 9)
                    words = "…" if share is None else f"{share:.0%}"
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)


class ForecastPanel(QWidget):
    changed = Signal()  # the forecast, or the minutes

    def __init__(self, minutes: int) -> None:
        super().__init__()
        self.background = Background(self)
        self.forecast: Forecast | None = None
        self._wanted: tuple[Session, Map, Pace] | None = None
        self._situation: object = None
        self.figures: dict[str, tuple[QLabel, FitLabel]] = {}
        tiles = row(spacing=6)
        for key, title in (
            ("minutes", tr("MINUTES")),
            (RIGHT_OR_WRONG, tr("QUESTIONS")),
            (DISTANCE, tr("GUESSES")),
            ("idle", tr("LONGEST WAIT")),
        ):
            figure, detail = self.figures[key] = label("…", "title"), FitLabel(13, 20, theme.MEDIUM)
            tile = column(label(title, "kicker"), figure, detail, spacing=0, margin=7)
            tiles.addWidget(framed(tile, "row"), 1)
        self.assumed = FitLabel(12, 46, theme.MEDIUM)
        self.minutes = number_from(0, 600, minutes, tr(" min"), tr("No limit"))
        self.minutes.setAccessibleName(tr("Minutes for the game"))
        self.minutes.setSingleStep(5)
        self.fit_button = button("")
        self.fair_button = button(tr("Fair castles"))  # the page puts it beside the map
        self.questions_button = button(tr("Fit to my questions"))
        controls = row(self.minutes, self.fit_button, self.questions_button, None, spacing=6)
        self.setLayout(column(tiles, controls, self.assumed, spacing=6))
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._begin)
        self._arrived: deque[tuple[object, Forecast]] = deque()
        self.background.polled.connect(self._take)
        self.minutes.valueChanged.connect(self.changed)

    @property
    def target(self) -> int:
        return self.minutes.value() or USUAL_MINUTES

    @property
    def _games(self) -> int:
        """Fewer on a big map, but enough for the chances to mean something."""
        return max(affordable(GAMES, self._wanted[1]), GAMES // 10) if self._wanted else 0

    @property
    def needed(self) -> dict[str, int]:
        """In a long game; until that is known, one of each kind that is asked."""
        if self.forecast is None:
            has_guesses = not self._wanted or self._wanted[0].rules.guesses == "ask"
            return {RIGHT_OR_WRONG: 1, DISTANCE: int(has_guesses)}
        spreads = {
            RIGHT_OR_WRONG: self.forecast.choice_questions,
            DISTANCE: self.forecast.guess_questions,
        }
        return {kind: ceil(spread.p95) for kind, spread in spreads.items()}

    def follow(self, wanted: tuple[Session, Map, Pace] | None) -> None:
        """Starts afresh only for a change that bears on the game: a name does not."""
        situation = None
        if wanted:
            session, map_, pace = wanted
            situation = map_, pace, [t.castle for t in session.teams], session.rules, session.timers
        for control in self.fit_button, self.questions_button, self.fair_button:
            control.setEnabled(wanted is not None)
        if situation != self._situation:
            self.stop()
            self._situation, self._wanted, self.forecast = situation, wanted, None
            self._pause.start()

    def stop(self) -> None:
        self._pause.stop()
        self.background.cancel()

    def hideEvent(self, event: object) -> None:
        if not self.window().isMinimized():
            self.stop()

    def showEvent(self, event: object) -> None:
        self._go_on()

    def changeEvent(self, event: QEvent) -> None:
        """The page is disabled during a search, which needs the processors more."""
        if event.type() == QEvent.Type.EnabledChange:
            if self.isEnabled():
                self._go_on()
            else:
                self.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Whoever types the minutes and Enter wants a game of that length, not any game."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self.minutes.hasFocus() and self.minutes.value() and self._wanted:
            self.fit_button.click()
        else:
            event.ignore()

    def overrun(self) -> list[SetupProblem]:
        if not self.forecast or not 0 < self.minutes.value() < round(self.forecast.minutes.median):
            return []
        message = tr(
            "A typical game takes {typical} minutes, and you have {limit}.",
            typical=round(self.forecast.minutes.median),
            limit=self.minutes.value(),
        )
        return [SetupProblem(message)]

    def _go_on(self) -> None:
        played = self.forecast.games if self.forecast else 0
        if played < self._games and not self.background.is_busy:
            self._pause.start()

    def show_figures(self, supply: Mapping[str, int]) -> None:
        forecast = self.forecast
        self.fit_button.setText(tr.n(self.target, "Fit to {n} minute", "Fit to {n} minutes"))
        if forecast is None or self._wanted is None:
            for figure, detail in self.figures.values():
                figure.setText("…" if self._wanted else "–")
                detail.set_text("", "dim")
            self.assumed.set_text(tr("Simulating…") if self._wanted else "", "dim")
            return
        slow = tr("{minutes} if it runs slow", minutes=round(forecast.minutes.p95))
        self._show("minutes", forecast.minutes.median, slow, is_bad=bool(self.overrun()))
        for kind, spread in (
            (RIGHT_OR_WRONG, forecast.choice_questions),
            (DISTANCE, forecast.guess_questions),
        ):
            need = self.needed[kind]
            words = tr("need {need}, have {have}", need=need, have=supply[kind])
            self._show(kind, spread.median, words, is_bad=supply[kind] < need)
        idle = forecast.idle_minutes
        worst = tr("up to {minutes} min", minutes=ceil(idle.p95))
        self._show("idle", idle.median, worst, is_bad=idle.p95 > LONGEST_FAIR_WAIT)
        session, _, pace = self._wanted
        games = tr.n(forecast.games, "From {n} simulated game.", "From {n} simulated games.")
        self.assumed.set_text(f"{games} {assumptions(pace, session)}", "dim")

    def _show(self, key: str, typical: float, words: str, *, is_bad: bool) -> None:
        figure, detail = self.figures[key]
        figure.setText(str(round(typical)))
        detail.set_text(words, "warning" if is_bad else "dim")

    def _begin(self) -> None:
        if (wanted := self._wanted) is None:
            return
        games = self._games

        def work(progress: Progress) -> None:
            for forecast in forecasts(*wanted, games=games, progress=progress):
                progress(forecast.games / games)
                self._arrived.append((wanted, forecast))

        self.background.run(tr("Simulating…"), work, lambda _: None)

    def _take(self) -> None:
        while self._arrived:
            wanted, forecast = self._arrived.popleft()
            if wanted == self._wanted:
                self.forecast = forecast
                self.changed.emit()

    def shares(self) -> list[float]:
        """Each team's chance, in their order: they may have been renamed since."""
        if self.forecast is None or self._wanted is None:
            return []
        return [self.forecast.wins.get(team.name, 0) for team in self._wanted[0].teams]
