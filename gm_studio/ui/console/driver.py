"""Joins a game's runner to Qt: timers go in, and signals, sounds and refusals come out."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from gm_studio.content.problems import InputError, Refusal
from gm_studio.play import journal as j
from gm_studio.play.clock import Clock
from gm_studio.play.game import Game
from gm_studio.play.runner import Event, Runner
from gm_studio.play.table import Table
from gm_studio.ui.drawing.clock_face import LAST_SECONDS

RETRY_MS = 5000
_WATCH_MS = 40
# A crowd's answers are drawn a few times a second, or the board's clock would stand still.
_CROWD_OF_TEAMS, _CROWD_MS = 12, 250


class GameDriver(QObject):
    changed = Signal()
    ticked = Signal()
    noticed = Signal()
    ran_out = Signal()
    sounded = Signal(str)  # only the clock's: the board sounds what it shows, as it shows it

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self.game, self.runner = game, Runner(game)
        self.notice = ""
        self._table = game.table
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self.watch_clock)
        self._retry = QTimer(self, interval=RETRY_MS)
        self._retry.timeout.connect(self.save_again)
        self._crowd = QTimer(self, singleShot=True, interval=_CROWD_MS)
        self._crowd.timeout.connect(self.changed)
        self.runner.subscribe(self._on_event)
        self._set_timers()

    def do(self, step: j.Step | j.Undo | j.Redo) -> bool:
        return self.attempt(lambda: self.runner.do(step))

    def attempt(self, call: Callable[[], object]) -> bool:
        """Calls the runner, and shows a refusal as the console's notice."""
        try:
            call()
        except (Refusal, InputError) as refusal:
            self.say(str(refusal))
            return False
        return True

    def change(self, change: Callable[[], object]) -> bool:
        return self.attempt(lambda: self.runner.change(change))

    def change_clock(self, change: Callable[[Clock, float], Clock]) -> None:
        self.runner.change_clock(change)

    def say(self, notice: str) -> None:
        self.notice = notice
        self.noticed.emit()

    def watch_clock(self) -> None:
        self.runner.tick()
        self.ticked.emit()

    def save_again(self) -> None:
        self.game.save()
        self._set_timers()
        self.changed.emit()

    def finish(self) -> None:
        """Leaves the clock where it stands, for next time."""
        self.game.change_clock(Clock.paused)
        self._watch.stop()
        self._retry.stop()
        self._crowd.stop()

    def _on_event(self, event: Event) -> None:
        if event is Event.CHANGED:
            before, self._table, self.notice = self._table, self.game.table, ""
            self._set_timers()
            if self._is_crowds_answer(before, self._table):
                if not self._crowd.isActive():
                    self._crowd.start()
                return
            self._crowd.stop()
            self.changed.emit()
        elif event is not Event.SECOND:
            if event is Event.TIME_UP:
                self.sounded.emit("end")
            self.ran_out.emit()
        elif 0 < (self.runner.seconds_left or 0) <= LAST_SECONDS:
            self.sounded.emit("tick")

    def _is_crowds_answer(self, before: Table, after: Table) -> bool:
        """The last one is not: it changes the big button."""
        old, new = before.asking, after.asking
        if not (old and new and new.missing and len(self.runner.phone_teams) >= _CROWD_OF_TEAMS):
            return False
        changed = {team for team, _ in old.entries.items() ^ new.entries.items()}
        is_same_step = (before.stage, old.number) == (after.stage, new.number)
        return is_same_step and bool(changed) and changed <= new.by_phone

    def _set_timers(self) -> None:
        runs = self.runner.seconds_left is not None
        for timer, is_wanted in (self._watch, runs), (self._retry, bool(self.game.saver.trouble)):
            if not is_wanted:
                timer.stop()
            elif not timer.isActive():
                timer.start()
