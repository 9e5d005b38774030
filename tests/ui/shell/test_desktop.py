from PySide6.QtGui import QFileOpenEvent, QKeySequence

from gm_studio.play.table import Stage
from gm_studio.ui.app import FileOpener
from gm_studio.ui.drawing import motion
from gm_studio.ui.shell.home import HomePage
from gm_studio.ui.shell.places import Place


def test_the_go_menu_reaches_every_part_by_key(room):
    count = len(set(Place) - {Place.ATLAS})  # which is a way to start a game, on Home
    room.press(f"Alt+{count}")  # the bin is a dialog
    titles = {room.form.windowTitle()}
    room.press("Escape")
    for at in range(count - 1, 0, -1):
        room.press(f"Alt+{at}")
        titles.add(room.window.windowTitle())
    assert (len(titles), type(room.page)) == (count, HomePage)


def test_the_menus_leave_a_game_alone(room):
    room.start().until(Stage.PICKING).press("Alt+2", "F1")
    assert not room.window.menuBar().isVisible()
    assert (room.stage, room.form.windowTitle()) == (Stage.PICKING, "Keys")


def test_leaving_by_the_menu_still_offers_to_save(room):
    room.click(room.page.play_buttons["isle"])
    room.page.group.setEditText("7c")
    room.press("Alt+3", "Return")
    assert (room.library.sessions.get("isle").group, room.window.windowTitle()) == (
        "7c",
        "Maps – GM Studio",
    )


def test_the_edit_menu_offers_only_what_can_be_done(room):
    def offered():
        edit = room.window.menus.edit
        edit.menu.aboutToShow.emit()
        return {key.name for key, entry in edit.entries.items() if entry.isEnabled()}

    assert offered() == set()
    page = room.window.navigator.edit_questions("starter-maths")
    room.settle()
    assert offered() == {"Paste", "SelectAll", "Find"}
    room.press("Delete")
    page.pane.form.text.setFocus()
    page.pane.form.text.selectAll()
    assert offered() == {"Undo", "Cut", "Copy", "Paste", "SelectAll", "Find"}


def test_the_edit_menu_works_on_the_page(room):
    room.window.navigator.edit_questions("starter-maths")
    room.settle()
    entries, before = room.window.menus.edit.entries, room.library.packs.get("starter-maths")
    entries[QKeySequence.StandardKey.SelectAll].trigger()
    room.press("Delete")
    assert room.library.packs.get("starter-maths").questions == ()
    entries[QKeySequence.StandardKey.Undo].trigger()
    assert room.library.packs.get("starter-maths") == before


def test_recent_files_and_the_windows_place_are_remembered(room, tmp_path):
    (tmp_path / "sums & more.csv").write_text("Question,Answer\nTwice 2?,4\n")
    FileOpener(room.window).eventFilter(
        room.window, QFileOpenEvent(str(tmp_path / "sums & more.csv"))
    )
    room.finish_work()
    room.form.reject()
    room.window.setGeometry(40, 50, 1200, 690)
    room.close()
    room.open()
    room.window.show_at_start()
    assert room.window.size().toTuple() == (1200, 690)
    recent = room.window.menus.recent
    recent.aboutToShow.emit()
    recent.actions()[0].trigger()
    room.finish_work()
    assert room.form.windowTitle() == "Import sums & more.csv"


def test_with_reduced_motion_a_reveal_stands_still(room):
    room.window.menus.switches[1].trigger()
    try:
        room.at_choice().until(Stage.REVEALED).wait(0)  # the frame that gives its sound
        assert (motion.is_reduced(), room.board.is_moving) == (True, False)
    finally:
        motion.set_reduced(False)


def test_the_settings_have_the_same_keys_in_a_game_and_outside(room):
    room.press("Ctrl+Shift+M")
    assert room.start().console.commands.mute.isChecked()
    room.press("Ctrl+Shift+M")
    assert not room.window.preferences.is_muted
