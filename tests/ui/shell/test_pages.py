import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from gm_studio.content.merging.changes import Side
from gm_studio.places import SAMPLE_CONTENT
from gm_studio.play.table import Stage
from gm_studio.ui.editors.questions.page import QuestionsPage
from gm_studio.ui.setup.frame import SetupFrame
from gm_studio.ui.shell.places import Place


@pytest.fixture
def add(room, tmp_path):
    def add_file(text):
        (tmp_path / "file.yaml").write_text(text, encoding="utf-8")
        room.window.take_request({"open": str(tmp_path / "file.yaml")})
        room.finish_work()

    return add_file


def test_home_offers_the_last_game_first_and_enter_continues_it(room):
    room.start("europe").until(Stage.READY)
    room.wall += 60
    room.start("isle").until(Stage.PICKING).press("Ctrl+W")
    assert len(room.page.continue_buttons) == 2
    room.press("Return")
    assert (room.game.plan.title, room.stage) == ("Bumblebee Isle", Stage.PICKING)


def test_a_map_replaces_nothing_unasked(room, add):
    europe = (SAMPLE_CONTENT / "maps" / "europe.yaml").read_text(encoding="utf-8")
    add(europe.replace("title: Europe", "title: Old World"))
    assert room.library.maps.get("europe").title == "Europe"
    assert not room.form.confirm.isEnabled()
    room.click(room.form.picks[Side.THEIRS])
    room.click(room.form.confirm)
    room.finish_work()
    assert room.page.item.title == "Old World"


def test_a_damaged_file_is_named_with_its_place(room, add):
    add("format: gm-studio/pack\nquestions:\n  - text: How long\n    answer: 1\n  - text: a: b\n")
    assert "file.yaml:5" in room.window.banner.text()


def test_a_session_is_copied_and_deleted_in_the_library(room):
    room.click(room.page.library_button)
    shelf, before = room.page.sessions, room.library.sessions.titles()
    shelf.select("europe")
    room.click(shelf.buttons["Copy"])
    assert shelf.items.currentItem().text(0) == "Europe, a copy"
    room.click(shelf.buttons["Delete…"])
    room.click(room.form.confirm)
    assert room.library.sessions.titles() == before


def test_deleting_a_map_that_a_session_uses_asks_first_and_harms_no_game(room):
    room.start("europe").until(Stage.PICKING).press("Ctrl+W")
    room.window.navigator.maps.show_shelf("europe")
    room.settle()
    room.click(room.page.buttons["Delete…"])
    assert any("Europe for six" in part.text() for part in room.form.findChildren(QLabel))
    assert room.library.maps.get("europe")
    room.click(room.form.confirm)
    assert room.library.maps.get("europe") is None
    room.press("Escape", "Return")
    assert len(room.game.plan.map.lands) == 34


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 names its display")
def test_a_display_that_does_not_answer_is_explained(tmp_path):
    settings = {"QT_QPA_PLATFORM": "xcb", "DISPLAY": str(tmp_path / "no-such-display")}
    command = [sys.executable, "-m", "gm_studio"]
    result = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert result.returncode == 1
    assert "gm-studio replay" in result.stderr


def test_an_error_is_left_behind_on_the_page_where_it_was_read(room, add):
    add("format: gm-studio/pack\nquestions: 7")
    room.window.go(Place.MAPS)  # no key or click has led here, so it is still unread
    room.finish_work()
    assert "file.yaml" in room.window.banner.text()
    QTest.keyClick(room.window.windowHandle(), Qt.Key.Key_Escape)
    room.settle()
    assert (room.page.__class__.__name__, room.window.banner.isVisible()) == ("HomePage", False)


def test_a_warning_about_the_whole_library_stays_on_every_page(room):
    room.window.banner.say("This library is temporary", on_every_page=True)
    QTest.keyClick(room.window.windowHandle(), Qt.Key.Key_Shift)
    room.window.go(Place.MAPS)
    assert room.window.banner.isVisible()


@pytest.mark.parametrize(("key", "is_set_up"), [("Answer: b", True), ("", False)])
def test_a_file_chosen_to_be_played_leads_to_set_up_unless_it_leaves_drafts(
    room, tmp_path, monkeypatch, key, is_set_up
):
    path = tmp_path / "birds.txt"
    path.write_text(f"1. Hoots?\na) Hen\nb) Owl\nAnswer: b\n\n2. Caws?\na) Tit\nb) Rook\n{key}\n")
    monkeypatch.setattr("gm_studio.ui.shell.opener.ask_for_files", lambda *_: [path])
    room.page.own_button.setFocus()
    room.press("Return")
    menu = room.page.own_button.menu()
    assert menu.isVisible()
    menu.close()
    menu.actions()[0].trigger()
    room.finish_work()
    room.click(room.form.confirm)
    room.finish_work()
    assert isinstance(room.page, SetupFrame if is_set_up else QuestionsPage)
    if is_set_up:
        assert [room.library.title_of("packs", id_) for id_ in room.page.session.packs] == ["birds"]


def test_home_says_where_the_games_are_that_it_has_no_room_for(room):
    for count in range(1, 5):
        room.start().window.navigator.go_home()
        said = [each.text() for each in room.page.findChildren(QLabel)]
        assert len(room.page.continue_buttons) == min(count, 3)
        assert ("The others are under Past games." in said) == (count > 3)
