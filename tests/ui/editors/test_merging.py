import json

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from gm_studio.ui.editors.maps import import_page
from tests.formats.maps.geo.geo_files import feature, square
from tests.geometry.editing.sheets import squares
from tests.ui.editors.map_mouse import Mouse

GRID = replace(squares(4, 3), id="grid", title="Grid")


@pytest.fixture
def page(room):
    room.library.maps.put(GRID)
    room.window.navigator.maps.edit(GRID)
    room.finish_work()
    return room.page


@pytest.fixture
def preview(room, tmp_path):
    features = [
        {
            "type": "Feature",
            "properties": {"name": f"Ward {at}", "region": ("West", "Middle", "East")[at // 2]},
            "geometry": {
                "type": "Polygon",
                "coordinates": [[[at, 45], [at + 1, 45], [at + 1, 46], [at, 46], [at, 45]]],
            },
        }
        for at in range(6)
    ]
    path = tmp_path / "wards.geojson"
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    room.drop(path)
    return room.page


def fewer_lands(room):
    room.click(room.page.fewer_button)
    room.finish_work()
    return room.form


def stored(room):
    return room.library.maps.get(room.page.bench.map.id)


def test_the_slider_shows_the_result_and_its_length_and_merging_is_one_step(room, page):
    dialog = fewer_lands(room)
    longer = int(dialog.length.minutes.text().split()[0])
    room.press("Left", "Left", "Left")
    room.finish_work()
    shown = dialog.shown.map
    assert (len(shown.lands), dialog.confirm.text()) == (5, "Merge to 5 lands")
    assert 0 < int(dialog.length.minutes.text().split()[0]) < longer
    dialog.view.tool.hover(shown.lands[0].centre)
    assert "a0" in dialog.hint.text().partition(": ")[2]
    assert stored(room) == GRID
    room.press("Return")
    assert stored(room) == shown
    room.press("Ctrl+Z")
    assert stored(room) == GRID


def test_enter_means_the_number_that_was_just_typed(room, page):
    dialog = fewer_lands(room)
    dialog.count.setFocus()
    dialog.count.selectAll()
    room.type("3")
    room.press("Return")
    room.finish_work()
    assert len(stored(room).lands) == 3


def test_keys_that_come_before_the_first_result_do_no_harm(room, page):
    page.fewer_button.click()
    room.form.slider.triggerAction(room.form.slider.SliderAction.SliderToMaximum)
    room.form.confirm.click()
    room.finish_work()
    assert len(stored(room).lands) == 8


def test_too_few_lands_for_the_teams_are_pointed_out_and_escape_changes_nothing(room, page):
    dialog = fewer_lands(room)
    room.press("Home")
    room.finish_work()
    assert dialog.length.detail.text() == "There are too few lands for 4 castles."
    room.press("Escape")
    assert room.form is None and stored(room) == GRID


def test_far_islands_go_into_an_inset_and_stay_a_land(room, tmp_path):
    corners = [(0, 45), (1, 45), (0, 46), (1, 46), (-30, 30)]
    features = [feature(f"Ward {at}", square(x, y, 1)) for at, (x, y) in enumerate(corners)]
    path = tmp_path / "wards.geojson"
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    room.drop(path)
    shown = fewer_lands(room).shown
    [inset] = shown.map.insets
    assert [land.name for land in shown.map.lands if inset.holds(land.centre)] == ["Ward 4"]
    assert "Ward 4" not in shown.parts


def test_m_merges_the_selection_in_one_step(room, page):
    shift = Qt.KeyboardModifier.ShiftModifier
    Mouse(room, page.bench.view).click((250, 130), (150, 130), (150, 230), modifiers=shift)
    room.press("M")
    room.finish_work()
    assert len(stored(room).lands) == 10 and page.bench.selection == [0]
    assert page.hint.text() == "3 lands are now a0."
    room.press("Ctrl+Z")
    assert stored(room) == GRID


def test_a_file_is_joined_by_a_property_and_undo_brings_back_its_lands(room, preview):
    room.choose(fewer_lands(room).join, "region: 3 lands")
    room.finish_work()
    room.click(room.form.confirm)
    room.finish_work()
    assert stored(room).names == ["West", "Middle", "East"]
    room.press("Ctrl+Z")
    assert len(stored(room).lands) == 6
    assert fewer_lands(room).join.findData("region") > 0


def test_a_file_with_too_many_lands_is_stored_only_merged(room, preview, monkeypatch):
    monkeypatch.setattr(import_page, "MAX_LANDS", 5)
    room.click(fewer_lands(room).confirm)
    room.finish_work()
    room.press("Ctrl+Z")
    assert len(stored(room).lands) == 4
