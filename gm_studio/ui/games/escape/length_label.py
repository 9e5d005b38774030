"""The forecast of a game's length, under its layout."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel

from gm_studio.content.language import tr
from gm_studio.content.layout import Layout
from gm_studio.content.session import Session, as_played
from gm_studio.engines.escape.playtest import Playtest, playtest
from gm_studio.play.escape.length import expected_length
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.widgets.parts import set_look

GAMES = 20
PAUSE_MS = 300


class LengthLabel(QLabel):
    def __init__(self) -> None:
        super().__init__()
        set_look(self, "heading")
        self.setToolTip(tr("From games between computer players, at an assumed pace."))
        self.background = Background(self)
        self._session = Session()
        self._wanted: tuple[Layout, int] | None = None
        self._played: Playtest | None = None
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._simulate)

    def follow(self, session: Session, layout: Layout | None) -> None:
        """Without a layout, it says nothing. Clocks and names need no new games."""
        wanted = (as_played(session, layout), len(session.teams)) if layout else None
        self._session = session
        if wanted != self._wanted:
            self.background.cancel()
            self._wanted, self._played = wanted, None
            self._pause.start()
        self._show(self._played)

    def showEvent(self, event: object) -> None:
        if self._played is None:
            self._pause.start()

    def hideEvent(self, event: object) -> None:
        self._pause.stop()
        self.background.cancel()

    def _simulate(self) -> None:
        if self._wanted and self.isVisible():
            work = partial(playtest, *self._wanted, GAMES, 0)
            self.background.run(tr("Simulating…"), work, self._show)

    def _show(self, played: Playtest | None) -> None:
        self._played = played
        if played and self._wanted:
            self.setText(expected_length(self._session, self._wanted[0], played).in_words())
        else:
            self.setText(tr("Simulating…") if self._wanted else "")
