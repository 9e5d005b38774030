"""A team's time to choose or answer does not run while the board is showing something else."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt

from gm_studio.play.clock import Clock
from gm_studio.play.table import Stage
from gm_studio.ui.console.driver import GameDriver
from gm_studio.ui.projector.board import Board


class ClockHold(QObject):
    def __init__(self, driver: GameDriver, boards: Iterable[Board]) -> None:
        super().__init__(driver)
        self._driver, self._boards = driver, tuple(boards)
        self._held: int | None = None  # the clock's id
        for board in self._boards:  # queued, since a board finds out while it paints
            board.cover_changed.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    def _follow(self) -> None:
        driver, table = self._driver, self._driver.game.table
        if not any(board.isVisible() and board.is_covered for board in self._boards):
            held, self._held = self._held, None
            if held is not None and held == table.clock_id and not table.adjourned:
                driver.change_clock(Clock.running)
        elif table.stage in (Stage.PICKING, Stage.TIMED) and driver.runner.seconds_left:
            self._held = table.clock_id
            driver.change_clock(Clock.paused)
