"""What the room hears: the bed, the volume, and each moment once."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gm_studio.play.table import Stage
from gm_studio.ui.runtime.sounds import Sounds


def listen(room, seconds):
    """All that has sounded since the last time."""
    for _ in range(seconds * 4):
        room.console.inset_board.advance()
        room.wait(0.25)
    heard, room.sounds = room.sounds, []
    return heard


def test_the_bed_plays_only_while_the_clock_runs(room, monkeypatch):
    bed = []
    monkeypatch.setattr(Sounds, "set_bed", lambda self, is_on: bed.append(is_on))
    room.at_guess()
    assert bed[-1] and not any(bed[:-1])
    for key, is_on in ("Ctrl+P", False), ("Ctrl+P", True), ("Ctrl+B", False), ("Ctrl+B", True):
        room.press(key)
        assert bed[-1] is is_on, key
    room.wait(30)
    assert not bed[-1]
    room.press("Ctrl+R")
    assert bed[-1]
    room.console.leaving.emit()
    assert not bed[-1]


def test_the_volume_is_set_from_the_menu_by_keys_and_remembered(room, monkeypatch):
    volumes = []
    monkeypatch.setattr(Sounds, "set_volume", lambda self, volume: volumes.append(volume))
    menu = room.at_guess().console.top_bar.screens.menu()
    menu.popup(room.window.pos())
    menu.setActiveAction(room.console.commands.mute)
    for key in Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Left:
        QTest.keyClick(menu.focusWidget() or menu, key)
    menu.close()
    assert volumes == [1, 0.9, 0.8] and room.sounds[-1] == "land"
    room.restart()
    assert volumes[3:] == [0.8] and room.console.sound.slider.value() == 80


@pytest.mark.parametrize(
    ("is_reduced", "has_projector"), [(False, True), (False, False), (True, True)]
)
def test_each_moment_sounds_once(room, request, is_reduced, has_projector):
    room.window.preferences.set_reduced_motion(is_reduced)
    request.addfinalizer(lambda: room.window.preferences.set_reduced_motion(False))
    room.start("quiz-night", ["Owls", "Jays"])
    if not has_projector:
        room.console.placement.stop()
        room.console.refresh()
    assert room.console.placement.board_visible is has_projector
    room.until(Stage.TIMED).until(Stage.REVEALED)
    assert listen(room, 5).count("reveal") == 1
    room.press("Ctrl+B", "Ctrl+B")
    assert listen(room, 1) == []
    while room.next_step != "Show the final standings":
        room.press(*("Ctrl+Shift+E", "Return") if room.stage is Stage.READY else ("Space",))
    room.press("Space")
    assert listen(room, 10).count("fanfare") == 1
