"""The one big button: what it says, and what a press does."""

from PySide6.QtCore import QObject, Signal

from gm_studio.content.language import tr
from gm_studio.play.next_step import NextStep
from gm_studio.ui.console.computer import Computer
from gm_studio.ui.console.driver import GameDriver
from gm_studio.ui.console.step_panel import StepPanel


class Stepper(QObject):
    key_wanted = Signal()
    list_wanted = Signal()  # of the near misses
    clip_wanted = Signal()
    leaving = Signal()

    def __init__(self, driver: GameDriver, panel: StepPanel, computer: Computer) -> None:
        super().__init__(panel)
        self._computer = computer
        computer.changed.connect(self.refresh)
        self._driver, self._panel = driver, panel
        self._runner = driver.runner
        panel.big_button.clicked.connect(self.press)
        panel.picker.clicked.connect(self._on_list_clicked)
        panel.picker.moved.connect(self.refresh)
        panel.entries.focus_changed.connect(self.refresh)

    @property
    def words(self) -> str:
        step, words = self._runner.next_step()
        if step is NextStep.JUDGE and not self._panel.entries.near_misses:
            words = tr("Reveal the answer")
        elif step is NextStep.PICK and self._computer.is_thinking:
            words = tr("The computer is thinking…")
        elif step is NextStep.PICK and self._computer.is_due:
            words = tr("Let the computer move")
        elif step is NextStep.PICK:
            words = self._panel.picker.label
        return words

    def refresh(self) -> None:
        self._panel.big_button.show_step(
            self.words, tr("Page Down") if self._panel.entries.typing else tr("Space")
        )

    def press(self) -> None:
        if self.takes_press():
            self._driver.attempt(self.advance)

    def takes_press(self) -> bool:
        if self._runner.is_double_press():
            return False
        promised = self._runner.next_step()[0]
        # An answer that is typed but not yet entered counts, and may change what comes next.
        is_ready = promised is NextStep.UNBLANK or self._panel.entries.commit_drafts()
        return is_ready and self._runner.next_step()[0] is promised

    def _on_list_clicked(self, at: int) -> None:
        if not self._runner.is_double_press():
            self._panel.picker.press(None if at < 0 else at)

    def advance(self) -> None:
        """Raises Refusal."""
        match self._runner.advance():
            case NextStep.PICK if self._computer.is_due:
                self._computer.move()
            case NextStep.PICK:
                self._panel.picker.confirm()
            case NextStep.PLAY_CLIP:
                self.clip_wanted.emit()
            case NextStep.SET_KEY:
                self.key_wanted.emit()
            case NextStep.JUDGE if self._panel.entries.has_near_misses_by_phone:
                self.list_wanted.emit()
            case NextStep.JUDGE:
                self._panel.entries.ask_about_near_miss()
            case NextStep.LEAVE:
                self.leaving.emit()
