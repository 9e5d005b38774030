"""Home while the library is still being opened."""

import sqlite3
import threading
from contextlib import closing

import pytest

from gm_studio.content.question import Pack, Question
from gm_studio.play.table import Stage
from gm_studio.storage.library_file import LIBRARY_NAME
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.safety import library_lifecycle
from gm_studio.ui.shell.home import HomePage


@pytest.fixture
def start_slowly(room, monkeypatch, qtbot):
    """Starts the app again as far as Home, and returns what lets the library open."""
    may_open, open_ = threading.Event(), library_lifecycle._open
    monkeypatch.setattr(library_lifecycle, "_open", lambda *at: may_open.wait(30) and open_(*at))

    def let_it_open():
        may_open.set()
        qtbot.waitUntil(lambda: room.window.navigator is not None, timeout=30_000)
        room.settle()

    def start():
        room.close()
        room.open(until=lambda window: isinstance(window.page, HomePage))
        assert room.window.navigator is None
        return let_it_open

    return start


def test_enter_on_it_continues_the_game_once_the_library_is_open(room, start_slowly):
    room.start("isle").until(Stage.PICKING)
    let_it_open = start_slowly()
    room.press("Return")
    let_it_open()
    assert (room.game.plan.title, room.stage) == ("Bumblebee Isle", Stage.PICKING)


@pytest.mark.covers
def test_it_stays_with_its_focus_and_gets_its_pictures(room, start_slowly, qtbot):
    let_it_open = start_slowly()
    page = room.page
    page.play_buttons["isle"].setFocus()
    let_it_open()
    assert room.page is page
    assert page.play_buttons["isle"].hasFocus()
    pictures = page.findChildren(BoardWidget)
    assert pictures
    qtbot.waitUntil(lambda: all(picture.view for picture in pictures), timeout=30_000)


def test_a_menu_that_was_opened_early_gets_its_packs(room, start_slowly):
    room.library.packs.put(Pack((Question("Po?", "652", id="po"),), "rivers", "Rivers"))
    let_it_open = start_slowly()
    menu = room.page.own_button.menu()
    menu.aboutToShow.emit()
    assert len(menu.actions()) == 2
    let_it_open()
    assert menu.actions()[-1].text() == "Rivers"


def test_it_gives_way_if_the_opened_library_says_otherwise(room, home, start_slowly):
    let_it_open = start_slowly()
    room.click(room.page.play_buttons["isle"])
    with closing(sqlite3.connect(home / LIBRARY_NAME)) as connection, connection:
        connection.execute("DELETE FROM sessions WHERE id = 'isle'")
    let_it_open()
    assert "isle" not in room.page.play_buttons


def test_the_library_is_brought_up_to_date_once_home_is_up(room, monkeypatch, qtbot):
    tidied = []
    monkeypatch.setattr("gm_studio.ui.shell.window._WARM_UP_MS", 0)
    monkeypatch.setattr("gm_studio.storage.tidying.tidy", lambda *given: tidied.append(given))
    room.close()
    room.open()
    qtbot.waitUntil(lambda: bool(tidied), timeout=30_000)
    room.finish_work()
    assert tidied == [(room.library.database, room.wall)]
