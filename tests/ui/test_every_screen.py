"""What must hold on every screen."""

import os
import socket
import sys
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSlider,
    QWidget,
)

from gm_studio.formats.bundled import bundled_content
from gm_studio.logbook import close_log
from gm_studio.ui.console.phones_panel import PhonesPanel
from gm_studio.ui.importing.preview import ImportPreview
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.setup.class_list import ClassListForm
from gm_studio.ui.setup.hand_picking import HandPicking
from tests.ui import tour

EVENTS = -(-int(os.environ.get("RANDOM_EVENTS", "7000")) // len(tour.SCREENS))
CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
)
FIELDS = QAbstractSpinBox, QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QSlider
# Their first fields only adjust what they show, so they open on a search, a list or a verb.
OPEN_ON_WHAT_THEY_SHOW = ClassListForm, HandPicking, ImportPreview, PhonesPanel
KEYS = [
    *("Space", "Space", "Return", "Return", "Tab", "Backtab", "Escape", "PgDown", "PgDown", "PgUp"),
    *("Up", "Down", "Left", "Right", "Shift+Down", "Shift+Up", "Home", "End"),
    *("Backspace", "Delete", "F1", "F2", "Ctrl+Return"),
    *(f"Ctrl+{letter}" for letter in "ZZYAVCNEGKPSTLFD12"),
    *(f"Ctrl+Shift+{letter}" for letter in "EPOAFSHN"),
    *"abcdefgmprsv0123456789.,-#",
]

KEYS_THAT_STAY = [key for key in KEYS if not key.endswith(("Escape", "Return"))]

each_screen = pytest.mark.parametrize("name", tour.SCREENS)


def controls_of(window):
    """Not the parts that Qt builds a control of."""

    def is_a_part(widget):
        while widget := widget.parentWidget():
            if isinstance(widget, CONTROLS):
                return True
        return False

    shown = (w for w in window.findChildren(QWidget) if w.isVisible() and w.window() is window)
    return [
        w
        for w in shown
        if isinstance(w, CONTROLS) and not isinstance(w, QHeaderView) and not is_a_part(w)
    ]


@each_screen
def test_it_fits_a_small_laptop_and_each_control_is_named_and_reached_by_tab(room, tmp_path, name):
    tour.visit(room, name, tour.files(tmp_path))
    window = room.form or room.window
    assert window.minimumSizeHint().width() <= 1366 and window.minimumSizeHint().height() <= 700
    controls = controls_of(window)
    names = {
        w: w.accessibleName()
        or (
            isinstance(w, QAbstractButton)
            and QAccessible.queryAccessibleInterface(w).text(QAccessible.Text.Name)
        )
        for w in controls
    }
    assert [w for w, words in names.items() if not words] == []
    # In a game, the key router moves through the lands' list and the teams' fields.
    wanted = [
        w for w in controls if not (room.console and isinstance(w, QAbstractItemView | QLineEdit))
    ]
    assert [names[w] for w in wanted if not w.focusPolicy() & Qt.FocusPolicy.TabFocus] == []
    if room.form and not isinstance(room.form, OPEN_ON_WHAT_THEY_SHOW):
        fields = [w for w in controls if isinstance(w, FIELDS) and w.isEnabled()]
        places = {w: w.mapTo(window, QPoint()) for w in fields}
        first = min(fields, key=lambda w: (places[w].y(), places[w].x()), default=None)
        assert first is None or names.get(window.focusWidget()) == names[first]


class Monkey:
    def __init__(self, room, chance):
        self._room, self._chance = room, chance
        self.dialog = None  # that it was taken to, and would otherwise close within a few events

    def act(self):
        room, chance = self._room, self._chance
        front = QApplication.activePopupWidget() or room.form or room.window
        lingers = front is self.dialog and chance.random() < 0.8
        if chance.random() < 0.5:
            if front is QApplication.activePopupWidget():
                QTest.keyClick(
                    front, chance.choice((Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Escape))
                )
            else:
                key = chance.choice(KEYS_THAT_STAY if lingers else KEYS)
                room.press(key, after=chance.choice((0.1, 1, 8)))
        else:
            self._click(front, lingers)
        if room.console:
            room.board.advance()
        room.settle()
        if room.window.background.is_busy and chance.random() < 0.3:
            room.window.background.cancel()

    def _click(self, front, lingers):
        chance, controls = self._chance, controls_of(front)
        near = chance.choice(controls) if controls and chance.random() < 0.6 else front
        spot = near.mapTo(front, self._somewhere_in(near))
        widget = front.childAt(spot) or front
        if self._room.window.menuBar() is widget or (lingers and isinstance(widget, QPushButton)):
            return
        start, left = widget.mapFrom(front, spot), Qt.MouseButton.LeftButton
        self._room.now += 0.5
        if (roll := chance.random()) < 0.1:
            QTest.mouseDClick(widget, left, pos=start)
        elif roll < 0.3 and not isinstance(widget, CONTROLS):
            QTest.mousePress(widget, left, pos=start)
            for _ in range(3):
                QTest.mouseMove(widget, end := self._somewhere_in(widget))
            QTest.mouseRelease(widget, left, pos=end)
        else:
            QTest.mouseClick(widget, left, pos=start)

    def _somewhere_in(self, widget):
        return QPoint(*(self._chance.randrange(max(1, side)) for side in widget.size().toTuple()))

    def go_home(self):
        room = self._room
        while popup := QApplication.activePopupWidget():
            popup.close()
        for work in room.window.findChildren(Background):
            work.cancel()
        room.finish_work()
        while dialogs := [d for d in room.window.findChildren(QDialog) if d.isVisible()]:
            dialogs[-1].done(QDialog.DialogCode.Rejected)  # `reject` may ask first
            room.finish_work()
        room.window.navigator.go_home()
        room.settle()


def noting(connections):
    def connect(self, address, really=socket.socket.connect):
        if "socketpair" in sys._getframe(1).f_code.co_name:  # on Windows, to its own other end
            return really(self, address)
        return connections.append(address)

    return connect


def restock(library, bundled):
    """The monkey may have deleted or spoilt what the way to a screen needs."""
    library.add(replace(bundled, packs=[p for p in bundled.packs if not library.packs.has(p.id)]))


@pytest.fixture(scope="session")
def bundled():
    return bundled_content()


@each_screen
@pytest.mark.qt_log_ignore("not accepted by receiving widget", extend=True)  # a click on nothing
def test_random_keys_and_clicks_raise_no_error_and_open_no_connection(
    room, home, tmp_path, monkeypatch, bundled, name
):
    chance, files, connections = Random(name), tour.files(tmp_path), []
    paths = sorted(map(str, files.values()))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, **__: (chance.choice(paths), ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([chance.choice(paths)], ""))
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / f"{chance.random()}"), "")
    )
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: 0)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)
    monkeypatch.setattr(socket.socket, "connect", noting(connections))
    QApplication.clipboard().setText(tour.SHEET)
    monkey, home_of_screen = Monkey(room, chance), None
    for step in range(EVENTS):
        if step % 40 == 0 and (step % 280 == 0 or room.page is not home_of_screen):
            monkey.go_home()
            restock(room.library, bundled)
            tour.visit(room, name, files)
            home_of_screen, monkey.dialog = room.page, room.form
        monkey.act()
    monkey.go_home()
    close_log()
    log = home / "gm-studio.log"
    assert "Traceback" not in (log.read_text(encoding="utf-8") if log.exists() else "")
    assert connections == []


@pytest.mark.parametrize("session", ["europe", "escape-classic", "quiz-night"])
def test_a_game_does_not_stretch_the_window_as_it_opens(room, session):
    room.window.resize(1340, 690)
    assert room.start(session).window.height() == 690
