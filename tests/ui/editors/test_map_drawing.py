import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from gm_studio.content.map import Map
from gm_studio.content.map_languages import in_language
from gm_studio.formats.map_file import map_bytes
from gm_studio.geometry.shapes import shape_of
from gm_studio.ui.drawing import photos
from tests.ui.editors.map_mouse import Mouse

SHIFT = Qt.KeyboardModifier.ShiftModifier
EMPTY = Map((1000, 700), (), id="room", title="Room", gap=1.0)


@pytest.fixture
def mouse(room):
    room.library.maps.put(EMPTY)
    room.window.navigator.maps.edit(EMPTY)
    room.finish_work()
    return Mouse(room, room.page.bench.view)


def stored(room):
    return room.library.maps.get("room")


def bounds(room, at=-1):
    return pytest.approx(shape_of(stored(room).lands[at].outline).bounds, abs=0.02)


def is_one_step(room, before):
    after = stored(room)
    room.press("Ctrl+Z")
    undone = stored(room)
    room.page.undo.buttons[1].click()
    return (undone, stored(room)) == (before, after) and before != after


def fill_in(room, *answers):
    for answer in answers:
        room.type(str(answer))
        room.press("Tab")


def pick(room, words):
    next(a for a in room.page.picture_button.menu().actions() if words in a.text()).trigger()
    room.finish_work()


def trace(room, monkeypatch, path):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    pick(room, "Choose")


@pytest.fixture
def plan(tmp_path):
    picture = Image.new("RGB", (200, 100), "red")
    picture.paste("blue", (100, 0, 200, 100))
    picture.save(tmp_path / "plan.png")
    return tmp_path / "plan.png"


def test_rough_rectangles_line_up_and_border(room, mouse):
    room.press("R")
    mouse.drag((100, 100), (300, 250))
    room.type("Hall\n")
    before = stored(room)
    mouse.click((306, 104), (500, 245))
    assert (bounds(room), len(stored(room).borders)) == ((300, 100, 500, 250), 1)
    assert is_one_step(room, before)
    mouse.drag((600, 400), (700, 450), modifiers=SHIFT)
    assert bounds(room) == (600, 400, 700, 500)


def test_a_seating_plan_is_drawn_copied_moved_and_trimmed(room, mouse):
    room.press("G")
    mouse.drag((100, 100), (300, 400))
    fill_in(room, 3, 2, "Ann")
    room.press("Ctrl+Return")
    grid = stored(room)
    assert (grid.names, len(grid.borders)) == (["Ann", "A2", "B1", "B2", "C1", "C2"], 7)
    room.press("Ctrl+D")
    room.type("Bo\n")
    assert (stored(room).names[6:9], len(stored(room).borders)) == (["Bo", "A3", "B3"], 17)
    room.press("Ctrl+Z", "Ctrl+Z")
    assert stored(room) == grid
    room.page.bench.select(range(6))
    room.press("Ctrl+D")
    mouse.drag((0, 0))
    room.press("Escape", "V")
    mouse.drag((320, 320), (420, 324), modifiers=SHIFT)
    assert (bounds(room), len(stored(room).borders)) == ((500, 300, 600, 400), 14)
    before = stored(room)
    room.press("C", "Return")
    room.finish_work()
    assert stored(room).size == (530, 330) == room.page.bench.view.sheet.size().toTuple()
    assert is_one_step(room, before)


def test_a_grid_is_one_step_and_a_refusal_keeps_what_was_typed(room, mouse):
    room.press("G")
    mouse.drag((100, 100), (300, 400))
    fill_in(room, 1, 1, "Ann\nBo")
    room.press("Ctrl+Return")
    assert "2 names" in room.form.problem.text()
    room.field("Rows").setValue(2)
    room.press("Ctrl+Return")
    assert (stored(room).names, is_one_step(room, EMPTY)) == (["Ann", "Bo"], True)


def test_a_large_grid_is_made_on_another_thread(room, mouse):
    room.press("G")
    mouse.drag((100, 100), (900, 600))
    fill_in(room, 12, 13)
    room.press("Ctrl+Return")
    room.finish_work()
    assert (len(stored(room).borders), len(room.page.bench.selection)) == (287, 156)


def test_shift_keeps_drawn_and_splitting_lines_straight(room, mouse):
    mouse.drag((100, 100), (200, 140), (400, 120), modifiers=SHIFT)
    mouse.click((420, 300), (106, 320), (100, 100), modifiers=SHIFT)
    assert shape_of(stored(room).lands[0].outline).area == pytest.approx(300 * 200, abs=5)
    room.type("Hall\ns")
    mouse.drag((200, 50), (260, 150), (170, 250), (230, 350), modifiers=SHIFT)
    assert bounds(room) == (100, 100, 200, 300)


def test_a_traced_picture_stays_off_the_board_until_it_is_wanted(room, mouse, monkeypatch, plan):
    trace(room, monkeypatch, plan)
    assert (stored(room).size, is_one_step(room, EMPTY)) == ((1000, 500), True)
    room.press("R")
    mouse.drag((100, 100), (400, 400))
    view, traced = room.page.bench.view, stored(room)
    seen = view.grab().toImage().pixelColor(view.to_view((800, 100)).toPoint())
    assert (seen.name(), in_language(traced, "en").underlay) == ("#0000ff", b"")
    assert b"picture" not in map_bytes(traced)
    pick(room, "on the board")
    assert (stored(room).picture, is_one_step(room, traced)) == (traced.tracing, True)
    pick(room, "Remove")
    assert not stored(room).underlay


def test_a_picture_is_not_stretched_and_is_cropped_with_the_lands(room, mouse, monkeypatch, plan):
    room.press("R")
    mouse.drag((600, 200), (800, 400))
    trace(room, monkeypatch, plan)
    assert photos.decoded(stored(room).tracing).size().toTuple() == (200, 140)
    room.press("C")
    mouse.drag((550, 150), (900, 450))
    part = photos.decoded(stored(room).tracing)
    assert {part.pixelColor(*at).name() for at in ((0, 0), (69, 59))} == {"#0000ff"}
    assert bounds(room) == (50, 50, 250, 250)


def test_a_file_that_is_no_picture_is_refused_by_name(room, mouse, monkeypatch, plan):
    plan.write_bytes(plan.read_bytes()[:60])
    trace(room, monkeypatch, plan)
    assert ("plan.png" in room.window.banner.text(), stored(room)) == (True, EMPTY)
