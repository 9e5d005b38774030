"""The real window on offscreen displays, played by key presses on a clock that we move."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import gm_studio.ui  # noqa: F401  First, as in the app, or PySide keeps every module's source.

# isort: split
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from gm_studio.content.kinds import RIGHT_OR_WRONG
from gm_studio.content.session import Session
from gm_studio.play.clock import Time
from gm_studio.play.table import Stage
from gm_studio.ui.console.console import Console
from gm_studio.ui.shell.window import MainWindow

PROJECTORS = {"1080p": (1920, 1080), "4K": (3840, 2160)}


def application(folder: Path) -> QApplication:
    screens, left = [], 0
    for name, (width, height) in {"laptop": (1366, 768), **PROJECTORS}.items():
        screens.append({"name": name, "x": left, "y": 0, "width": width, "height": height})
        left += width
    config = folder / "screens.json"
    config.write_text(json.dumps({"screens": screens}))
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={os.path.splitdrive(config)[1]}"
    os.environ["QT_LOGGING_RULES"] = "*.warning=false"
    os.environ["GM_STUDIO_HOME"] = str(folder)
    return QApplication([])


def settle() -> None:
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()


def megabytes(*, peak: bool = False) -> float:
    """Resident memory."""
    if sys.platform != "linux":
        return float("nan")
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:" if peak else "VmRSS:")[2].split()[0]) / 1024


class Rig:
    def __init__(
        self, home: Path, projector: str, monotonic: Callable[[], float] | None = None
    ) -> None:
        self.projector, self.now = projector, 0.0
        self._chance = Random(1)
        self.window = MainWindow(home, Time(monotonic or (lambda: self.now)), Random(1))
        self.window.preferences.set_muted(True)
        self.window.preferences.settings.setValue("projector/board_screen", projector)
        self.window.preferences.settings.setValue("projector/console_screen", "laptop")
        self.window.setGeometry(4, 24, 1358, 740)
        self.window.show()
        while self.window.navigator is None:
            settle()
        self.navigator = self.window.navigator

    def start(self, session: Session | None = None) -> Console:
        self.navigator.start(session or self.navigator.library.sessions.get("europe"))
        console = self.navigator.console
        assert console
        settle()
        self.window.activateWindow()
        settle()
        assert (console.board.width(), console.board.height()) == PROJECTORS[self.projector]
        return console

    def keys(self, console: Console) -> Iterator[str]:
        """The keys of a whole game. Each must be pressed before the next is asked for."""
        game, chance = console.game, self._chance
        while game.table.stage is not Stage.FINAL:
            asking = game.table.asking
            if game.table.stage is Stage.PICKING:
                yield from f"{game.host.places.index(chance.choice(game.prompt.options)) + 1}\r"
            elif not (asking and asking.missing and game.clock):
                yield " "
            elif asking.prompt.wants == RIGHT_OR_WRONG:
                yield chance.choice([asking.key[0], asking.key[0], "A"])
            else:
                yield from f"{chance.randrange(3000)}\r"

    def press(self, key: str) -> None:
        self.now += 0.5
        code = Qt.Key.Key_Return if key == "\r" else ord(key)
        for kind in QEvent.Type.KeyPress, QEvent.Type.KeyRelease:
            event = QKeyEvent(kind, code, Qt.KeyboardModifier.NoModifier, key)
            QApplication.sendEvent(self.window.focusWidget(), event)
