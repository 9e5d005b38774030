from random import Random

import pytest
from PySide6.QtWidgets import QFileDialog, QLabel

from gm_studio.play.clock import Time
from gm_studio.storage import health
from gm_studio.storage.backups import Backups
from gm_studio.storage.database import StorageError
from gm_studio.ui.safety.trouble_page import TroublePage
from gm_studio.ui.shell.window import MainWindow
from tests.faults import damage
from tests.play.report.played import begin


@pytest.fixture
def start_after(room, qtbot, home):
    """Closes the app, does something to its library, and starts it again."""

    def start(spoil):
        room.close()
        spoil(home / "library.sqlite")
        room.window = MainWindow(home, Time(), Random(1))
        room.window.show()
        qtbot.waitUntil(lambda: isinstance(room.page, TroublePage))
        return room.page

    return start


def choose(room, button):
    room.click(button)
    room.finish_work()


def look(room):
    room.window.lifecycle.automatic_backups.look()
    room.finish_work()


def in_form(room):
    return " ".join(part.text() for part in room.form.findChildren(QLabel))


def test_backups_are_made_between_games_only(room, home):
    room.start()
    look(room)
    assert Backups(home).all() == []
    room.window.navigator.go_home()
    look(room)
    look(room)
    assert [each.contents.games for each in Backups(home).summaries()] == [1]


def test_a_backup_that_fails_is_reported_once(room, home):
    (home / "backups").touch()
    look(room)
    assert room.window.banner.text().startswith("No automatic backup could be made.")
    room.window.banner.say("")
    look(room)
    assert room.window.banner.text() == ""


@pytest.mark.parametrize(("way", "games"), [("Restore this backup", 1), ("Start afresh", 0)])
def test_a_truncated_library_offers_two_ways_on(room, start_after, home, way, games):
    begin(room.library)
    look(room)
    page = start_after(damage.truncate)
    assert page.title.text() == "The library is damaged" and "and 1 game." in page.words.text()
    choose(room, page.buttons[way])
    assert len(room.library.games.summaries()) == games
    assert f"set aside in {home / 'damaged'}" in in_form(room)


def test_damage_that_is_met_in_use_offers_the_last_good_backup(room, home):
    look(room)
    room.library.close()
    damage.spoil_table(home / "library.sqlite", "plans")
    with pytest.raises(StorageError):
        room.library.games.plan(1)
    room.settle()
    room.finish_work()
    assert "The last good backup is from" in in_form(room)
    choose(room, room.form.confirm)
    assert room.library.games.plan(1) is None and any(home.glob("damaged/*/library.sqlite"))


def test_a_newer_library_is_left_alone_while_a_temporary_one_is_used(room, start_after, home):
    page = start_after(damage.make_newer)
    before = (home / "library.sqlite").read_bytes()
    assert "newer version" in page.title.text()
    choose(room, page.buttons["Use a temporary library"])
    assert "temporary" in room.window.banner.text() and room.start().game.saver.id == 1
    assert (home / "library.sqlite").read_bytes() == before


def test_a_read_only_library_is_played_from_as_a_copy(room, start_after, home, monkeypatch):
    begin(room.library)
    monkeypatch.setattr(health, "can_write", lambda path: path.parent != home)
    page = start_after(lambda _path: None)
    assert page.title.text() == "The library cannot be changed"
    choose(room, page.buttons["Try again"])
    choose(room, room.page.buttons["Use a temporary library"])
    assert room.start().game.saver.id == 2


def test_a_backup_file_brings_back_library_and_settings(room, tmp_path, monkeypatch):
    window = room.window
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "all"), ""))
    window.lifecycle.back_up()
    room.finish_work()
    assert "all.gmbackup" in in_form(room)
    choose(room, room.form.confirm)
    begin(room.library)
    window.preferences.set_muted(True)
    window.lifecycle.restore(tmp_path / "all.gmbackup")
    room.finish_work()
    assert "and 0 games." in in_form(room) and len(room.library.games.summaries()) == 1
    choose(room, room.form.confirm)
    assert room.library.games.summaries() == [] and not window.preferences.is_muted
    choose(room, room.form.confirm)
    window.lifecycle.restore()
    room.finish_work()
    choose(room, room.form.confirm)
    assert len(room.library.games.summaries()) == 1 and window.preferences.is_muted


def test_a_foreign_file_is_refused_before_the_library_is_closed(room, tmp_path):
    (path := tmp_path / "notes.txt").write_text("my notes")
    library = room.library
    room.window.lifecycle.restore(path)
    room.finish_work()
    assert "no backup of GM Studio" in room.window.banner.text() and room.library is library


def test_a_backup_typed_without_its_ending_replaces_no_file_unasked(room, tmp_path, monkeypatch):
    (older := tmp_path / "all.gmbackup").write_text("last year")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "all"), ""))
    room.window.lifecycle.back_up()
    room.finish_work()
    assert older.read_text() == "last year" and "there already" in room.window.banner.text()


def test_a_lesson_that_was_all_game_is_backed_up_at_exit(room, home):
    look(room)
    automatic, backups = (
        room.at_choice().window.lifecycle.automatic_backups,
        room.library.database.backups,
    )
    room.window.close()
    automatic.back_up_at_exit()
    automatic.back_up_at_exit()
    assert [each.contents.games for each in backups.summaries()] == [1, 0]


def test_damage_to_what_home_shows_leaves_the_packs_and_the_menus_in_reach(room, home):
    room.close()
    damage.spoil_table(home / "library.sqlite", "sessions")
    room.open()
    room.finish_work()
    assert "damaged" in room.window.banner.text()
    choose(room, room.form.cancel)
    assert room.window.menus.restore.isEnabled()
    room.click(room.page.questions_button)
    assert room.page.packs.summaries
