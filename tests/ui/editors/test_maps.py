from random import Random

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFileDialog

from gm_studio.content.map import Land, Map, map_problems
from gm_studio.geometry.shapes import shape_of
from gm_studio.play.table import Stage
from gm_studio.storage.database import StorageError
from gm_studio.storage.shelf import Shelf
from gm_studio.ui.drawing import theme
from gm_studio.ui.editors.maps import sketch
from gm_studio.ui.editors.maps.tool_words import name_and_hint
from tests.ui.editors.map_mouse import Mouse


def square(name, x, y=100, side=200):
    ring = f"{x},{y} {x + side},{y} {x + side},{y + side} {x},{y + side}"
    return Land(name, (x + side / 2, y + side / 2), (ring,))


# Bay lies a narrow gap away from Ford.
VALE = Map(
    (1000, 700),
    (square("Hill", 100), square("Ford", 300), square("Bay", 506)),
    borders=(("Hill", "Ford"),),
    id="vale",
    title="Vale",
    gap=0.0,
)


@pytest.fixture
def page(room):
    room.library.maps.put(VALE)
    room.window.navigator.maps.edit(VALE)
    room.finish_work()
    return room.page


@pytest.fixture
def mouse(room, page):
    return Mouse(room, page.bench.view)


def stored(room):
    return room.library.maps.get("vale")


def borders(room):
    return {"-".join(sorted(pair)) for pair in stored(room).borders}


def areas(room):
    return [round(shape_of(land.outline).area, -2) for land in stored(room).lands]


def test_a_dragged_point_moves_both_lands_and_is_one_step(room, mouse):
    room.press("P")
    mouse.drag((300, 100), (320, 100), (340, 100), (350, 100))
    assert areas(room) == [45000, 35000, 40000]
    room.press("Ctrl+Z")
    assert stored(room) == VALE


def test_a_land_drawn_over_its_neighbour_stops_at_the_border_and_is_named_at_once(room, mouse):
    room.press("D")
    mouse.click((150, 250), (250, 250), (250, 500), (150, 500), (150, 250))
    room.type("Moor")
    assert (stored(room).names[-1], areas(room)) == ("Moor", [40000, 40000, 40000, 20000])
    assert borders(room) == {"Ford-Hill", "Hill-Moor"}


def test_a_land_is_split_by_a_stroke_and_merged_again(room, mouse):
    room.press("S")
    mouse.drag((200, 60), (200, 150), (200, 250), (200, 340))
    assert sorted(areas(room)) == [20000, 20000, 40000, 40000]
    room.press("Escape", "M")
    mouse.click((150, 150), (250, 150))
    assert (sorted(areas(room)), len(borders(room))) == ([40000] * 3, 1)


def test_after_the_last_name_a_tools_key_overwrites_no_name(room, page, mouse):
    room.press("D")
    mouse.click((150, 250), (250, 250), (250, 500), (150, 500), (150, 250))
    room.type("Moor\nb")
    assert (stored(room).names, page.bench.shows_graph) == (["Hill", "Ford", "Bay", "Moor"], True)


def test_arrows_in_the_name_field_go_from_land_to_land(room, mouse):
    mouse.double_click((150, 150))
    room.press("Down")
    room.type("Weir")
    room.press("Up", "Up")
    room.type("Cove")
    assert stored(room).names == ["Hill", "Weir", "Cove"]


@pytest.mark.parametrize("columns", [3, 8, 9])
def test_neighbours_differ_in_colour(room, columns):
    places = [divmod(at, columns) for at in range(4 * columns)]
    paths = [sketch.path_of(square("", 202 * x, 202 * y).outline) for y, x in places]
    colours = dict(zip(places, sketch.land_colours(paths), strict=True))
    for (y, x), colour in colours.items():
        assert colour not in (colours.get((y + 1, x)), colours.get((y, x + 1)))


def test_the_selected_lands_borders_stand_out(room, page, mouse):
    room.press("B")
    assert not page.border_panel.add.isEnabled()
    page.bench.select([0])
    view = page.bench.view
    on_the_line = view.grab().toImage().pixelColor(view.to_view((350, 200)).toPoint())
    assert (on_the_line, page.border_panel.add.isEnabled()) == (QColor(theme.ALERT), True)


def test_a_refused_edit_says_why_and_changes_nothing(room, page, mouse):
    room.press("S")
    mouse.drag((100, 500), (200, 500), (300, 500))
    assert page.hint.text() != name_and_hint(page.bench.view.tool)[1]
    assert stored(room) == VALE


def test_value_castle_circle_and_label_are_set(room, page, mouse):
    mouse.click((150, 150))
    page.land_panel.value.setValue(3)
    page.land_panel.castle.click()
    label = page.tools[0]._label_place(0)
    mouse.drag(label, (label[0], label[1] + 50))
    mouse.drag((200, 200), (150, 150))
    hill = stored(room).lands[0]
    assert (hill.value, hill.castle, hill.centre) == (3, True, (150, 150))
    assert hill.label == pytest.approx((label[0], label[1] + 50), abs=0.01)


def test_corrections_outlast_a_change_of_shape_and_a_new_detection(room, page, mouse):
    room.press("B")
    mouse.click((150, 150), (350, 150))
    mouse.click((150, 150), (600, 150))
    room.press("P")
    mouse.drag((300, 100), (330, 90))
    room.press("B")
    page.border_panel.gap.setValue(page.border_panel.gap.maximum())
    room.finish_work()
    joined = {"-".join(sorted(pair)) for pair in stored(room).all_borders}
    assert (joined, "Bay-Ford" in borders(room)) == ({"Bay-Hill", "Bay-Ford"}, True)
    assert page.list.line(2).rest == "Ford, Hill"


def test_a_border_is_removed_without_the_mouse(room, page):
    room.press("B")
    page.list.setFocus()
    page.list.point_at(0)
    room.choose(page.border_panel.remove, "Ford")
    assert borders(room) == set()


def test_a_problem_leads_to_its_land(room, page, mouse):
    mouse.double_click((350, 150))
    room.press("Backspace")
    mouse.click((150, 150))
    page.checker.check()
    room.finish_work()
    next(p for p in page.checker.panel.problems if p.about == "Land 1").go()
    room.type("Weir")
    assert stored(room).names == ["Hill", "Weir", "Bay"]


def test_zoom_keeps_the_place_under_the_pointer_and_a_drag_pans(room, page, mouse):
    view, pointer = page.bench.view, QPointF(200, 150)
    under = view.to_sheet(pointer)
    view.zoom(3, pointer)
    assert view.to_sheet(pointer) == pytest.approx(under)
    mouse.drag(under, (under[0] - 20, under[1]))
    assert view.to_sheet(pointer) == pytest.approx((under[0] + 20, under[1]))
    assert stored(room) == VALE


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_edits_undone_gives_the_map_back(room, page, mouse, seed):
    chance = Random(seed)
    for _ in range(14):
        page.use_tool(chance.randrange(len(page.tools)))
        points = [
            (chance.choice((100, 200, 300, 400, 600)), chance.choice((100, 200, 300, 450)))
            for _ in range(4)
        ]
        chance.choice((mouse.drag, mouse.click))(*points)
        room.press(chance.choice(("Return", "Return", "Delete")))
        while room.form:  # a grid's
            room.form.reject()
        room.finish_work()
        assert len(stored(room).lands) < 2 or not list(map_problems(stored(room)))
    edited, steps = stored(room), 0
    while page.document.undo.labels[0]:
        room.press("Ctrl+Z")
        steps += 1
    assert (stored(room), steps > 0) == (VALE, True)
    room.press(*["Ctrl+Y"] * steps)
    assert stored(room) == edited


def test_on_a_full_disk_the_work_goes_on_and_leaving_asks(room, mouse):
    def full(*_):
        raise StorageError(room.library.database.path, "the disk is full")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Shelf, "put", full)
        room.window.navigator.maps.edit(VALE)
        room.finish_work()
        page = room.page
        page.bench.set_land("Value", 0, value=5)
        room.click(page.back_button)
        assert "not saved" in room.window.banner.text()
        room.click(room.form.cancel)
    assert (room.page, page.bench.map.lands[0].value) == (page, 5)


def test_a_shared_map_is_one_file_with_its_credits(room, page, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "vale"), ""))
    room.press("Ctrl+E")
    for name, text in {"Authors": "7b, 7c", "Licence": "CC0-1.0", "Source": "A sketch"}.items():
        room.field(name).setText(text)
    room.click(room.form.confirm)
    room.finish_work()
    shared = stored(room)
    room.library.maps.delete("vale")
    room.drop(tmp_path / "vale.yaml")
    assert (room.page.item, shared.authors) == (shared, ("7b", "7c"))


def test_an_island_is_generated_and_played(room):
    room.click(room.page.maps_button)
    room.click(room.page.makers["Generate an island…"])
    room.field("Lands").setValue(9)
    room.click(room.form.confirm)
    room.finish_work()
    room.press("Ctrl+P", "Return")
    assert len(room.until(Stage.PICKING).game.plan.map.lands) == 9


def test_a_map_is_drawn_from_nothing_and_a_draft_breaks_no_page(room):
    before = len(room.library.maps.titles())
    room.click(room.page.maps_button)
    room.click(room.page.makers["Draw it yourself"])
    room.finish_work()
    assert len(room.library.maps.titles()) == before
    Mouse(room, room.page.bench.view).drag(
        (100, 100), (500, 100), (500, 500), (100, 500), (100, 200)
    )
    assert not room.page.play_button.isEnabled()
    room.click(room.page.back_button)
    room.click(room.page.buttons["Play"])
    assert "too few lands" in room.page.problem.text()


def test_the_borders_tool_names_the_land_and_says_what_it_did(room, page):
    room.press("B")
    page.bench.select([1])
    assert page.border_panel.land.text() == "Ford has 1 neighbour"
    room.choose(page.border_panel.add, "Bay")
    assert page.hint.text() == "Ford and Bay are now neighbours."


def test_delete_works_in_the_list_of_lands(room, page):
    page.list.setFocus()
    page.list.point_at(2)
    room.press("Delete")
    assert list(stored(room).names) == ["Hill", "Ford"]
