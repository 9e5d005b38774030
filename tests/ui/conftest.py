"""A room to test in: the real window on two screens, a real library, and a clock that we move."""

import shutil
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from gm_studio.content.session import Team
from gm_studio.play.clock import Time
from gm_studio.play.table import Stage
from gm_studio.ui.games.conquest import forecast_panel as forecast
from gm_studio.ui.games.escape import length_label
from gm_studio.ui.phones import network
from gm_studio.ui.projector.awake import StayAwake
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.runtime.sounds import Sounds
from gm_studio.ui.shell.home import HomePage
from gm_studio.ui.shell.window import MainWindow
from tests.libraries import new_library

ISLE_CASTLES = "Puffin Rock", "Windmill", "Driftwood", "Honeydale"


class Room:
    def __init__(self, qtbot, home):
        self._qtbot, self._home = qtbot, home
        self.now, self.wall = 100.0, 1_800_000_000.0
        self.sounds, self.awake = [], []
        self.window = None

    def open(self, until=lambda window: window.navigator is not None):
        self.window = MainWindow(self._home, Time(lambda: self.now, lambda: self.wall), Random(1))
        self.window.setGeometry(10, 30, 1340, 720)
        self.window.show()
        self.window.activateWindow()
        self._qtbot.waitUntil(lambda: until(self.window), timeout=30_000)
        self.settle()

    def close(self):
        if self.form:
            self.form.reject()
        if self.console:
            self.game.saver.save = lambda progress: setattr(self.game.saver, "trouble", "")
        assert self.window.close()
        self.window.deleteLater()
        self.settle()

    def restart(self):
        """As after a crash: nothing gets the chance to be saved."""
        self.close()
        self.open()
        self.click(self.page.continue_buttons[0])

    def start(self, session="isle", teams=None, rules=(), timers=(), **changes):
        chosen = self.library.sessions.get(session)
        if session == "isle":  # the tests know these starts, whatever the session's own are
            castles = zip(chosen.teams, ISLE_CASTLES, strict=True)
            chosen = replace(chosen, teams=tuple(replace(team, castle=c) for team, c in castles))
        if teams:
            changes["teams"] = tuple(Team(name) for name in teams)
        changes["rules"] = replace(chosen.rules, **dict(rules))
        changes["timers"] = replace(chosen.timers, **dict(timers))
        self.window.navigator.start(replace(chosen, **changes))
        self.settle()
        return self

    def at_choice(self, **changes):
        """The first A–D question, with its clock running."""
        return self.start(**changes).until(Stage.TIMED)

    def at_guess(self, **changes):
        return self.start(rules={"expansion_turns": 0}, **changes).until(Stage.TIMED)

    def until(self, stage):
        for _ in range(60):
            if self.stage is stage:
                return self
            self.press("PgDown")
        raise AssertionError(f"The big button never led to {stage}.")

    page = property(lambda self: self.window.page)
    library = property(lambda self: self.window.navigator.library)
    console = property(lambda self: self.window.navigator.console)
    game = property(lambda self: self.console.game)
    panel = property(lambda self: self.console.panel)
    board = property(lambda self: self.console.board)
    stage = property(lambda self: self.game.table.stage)
    entries = property(lambda self: dict(self.game.table.asking.entries))
    key = property(lambda self: self.game.table.asking.key[0])
    wrong = property(lambda self: "B" if self.key == "A" else "A")
    next_step = property(lambda self: self.panel.big_button.words)
    notice = property(lambda self: self.panel.notice.text())
    on_board = property(lambda self: [each.text for each in self.board.written])
    scores = property(lambda self: {team.name: team.score for team in self.board.view.teams})

    @property
    def form(self):
        # Asked at every key, and a search through all of the window's widgets is slow.
        if not any(
            isinstance(w, QDialog) and w.isVisible() for w in QApplication.topLevelWidgets()
        ):
            return None
        return next((f for f in self.window.findChildren(QDialog)[::-1] if f.isVisible()), None)

    @property
    def on_console(self):
        shown = [part for part in self.console.findChildren(QWidget) if part.isVisible()]
        return "\n".join(part.text() for part in shown if hasattr(part, "text"))

    def field(self, name):
        return next(w for w in self.form.findChildren(QWidget) if w.accessibleName() == name)

    def press(self, *keys, after=1.0, held=False):
        """Each key goes to whatever has the keyboard, a second after the last."""
        for name in keys:
            self.now += after
            keys_ = QKeySequence(name)[0]
            text = {"Space": " "}.get(name, name if len(name) == 1 else "")
            self._send(keys_.key(), keys_.keyboardModifiers(), text, held)

    def type(self, text):
        for character in text:
            self.now += 0.1
            if character == "\n":
                self._send(Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r")
            else:
                self._send(ord(character.upper()[0]), Qt.KeyboardModifier.NoModifier, character)

    def click(self, widget, where=None):
        assert widget.isVisible() and widget.isEnabled()
        self.now += 1
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=where or widget.rect().center())
        self.settle()

    def choose(self, box, words):
        """As with the mouse, which alone makes a list say that it was activated."""
        assert box.isVisible() and box.findText(words) >= 0
        box.setCurrentText(words)
        box.activated.emit(box.currentIndex())
        self.finish_work()

    def drop(self, *paths):
        held = QMimeData()
        held.setUrls([QUrl.fromLocalFile(path) for path in paths])
        button, modifiers = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        copy = Qt.DropAction.CopyAction
        self.window.dropEvent(QDropEvent(QPointF(300, 300), copy, held, button, modifiers))
        self.finish_work()

    def finish_work(self):
        def is_idle():
            return not any(each.is_busy for each in self.window.findChildren(Background))

        self._qtbot.waitUntil(is_idle, timeout=30_000)
        self.settle()

    def wait(self, seconds):
        self.now += seconds
        self.console.driver.watch_clock()
        self.board.advance()
        self.settle()

    def settle(self):
        for _ in range(2):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            QApplication.processEvents()
        # There is no window manager here to give the keyboard to the right window.
        front = self.form or self.window if self._is_open() else None
        if front and QApplication.activeWindow() is not front:
            front.activateWindow()
            QApplication.processEvents()

    def _is_open(self):
        try:
            return self.window.isVisible()
        except RuntimeError:
            return False

    def _send(self, key, modifiers, text, held=False):
        for kind in QEvent.Type.KeyPress, QEvent.Type.KeyRelease:
            target = QApplication.focusWidget() or self.window
            QApplication.sendEvent(target, QKeyEvent(kind, key, modifiers, text, held))
        self.settle()


@pytest.fixture(scope="session", autouse=True)
def _application(qapp):
    """Text that is measured without one ends the process, whichever test happens to come first."""


@pytest.fixture(scope="session")
def first_library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first-library")
    new_library(folder).close()
    return folder


@pytest.fixture
def room(qtbot, home, first_library, monkeypatch, request):
    shutil.copytree(first_library, home)
    made = Room(qtbot, home)
    monkeypatch.setattr(Sounds, "prepare", lambda self: None)
    monkeypatch.setattr(Sounds, "play", lambda self, name: self.muted or made.sounds.append(name))
    monkeypatch.setattr(StayAwake, "start", lambda self: made.awake.append(True))
    monkeypatch.setattr(StayAwake, "stop", lambda self: made.awake.append(False))
    # The forecast's own tests start it; elsewhere it would only keep the cores busy.
    monkeypatch.setattr(forecast, "PAUSE_MS", 10**7)
    monkeypatch.setattr(length_label, "PAUSE_MS", 10**7)
    # Real timers would fall at a different point of each run. `wait` gives the board its frames.
    for timer in "shell.window._WARM_UP_MS", "projector.board._FRAME_MS":
        monkeypatch.setattr(f"gm_studio.ui.{timer}", 10**7)
    if "covers" not in request.keywords:  # Home's pictures would take a tenth of all tests' time
        monkeypatch.setattr(HomePage, "_show_a_picture", lambda self: None)
    monkeypatch.setattr(network, "DEFAULT_ADDRESS", "127.0.0.1")
    made.open()
    yield made
    made.close()
