"""What the game master's remote may press on the console."""

from collections.abc import Callable

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.play.next_step import NextStep
from gm_studio.play.runner import Runner
from gm_studio.ui.console.stepper import Stepper
from gm_studio.ui.projector.board import Board


class RemoteControls:
    """The hub's `Controls`. Each raises Refusal for the remote, as nobody is at the laptop."""

    def __init__(
        self,
        runner: Runner,
        stepper: Stepper,
        undo: Callable[[], object],
        rooms_board: Callable[[], Board],
    ) -> None:
        self._runner, self._stepper, self._undo = runner, stepper, undo
        self._rooms_board = rooms_board

    def press(self) -> None:
        needs_more = {
            NextStep.SET_KEY: tr("Set the right answer first."),
            NextStep.JUDGE: tr("Mark each near miss right or wrong first."),
            NextStep.LEAVE: tr("The game is over. Close it on the laptop."),
        }
        if why := needs_more.get(self._runner.next_step()[0]):
            raise Refusal(why)
        if self._stepper.takes_press():
            self._stepper.advance()

    def undo(self) -> None:
        if not self._runner.game.history.undo_label:
            raise Refusal(tr("There is nothing to undo."))
        self._undo()

    def big_button_words(self) -> str:
        return self._stepper.words

    def suspense(self) -> float:
        return self._rooms_board().suspense
