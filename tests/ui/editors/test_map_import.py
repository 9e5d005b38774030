import json
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from gm_studio.play.table import Stage
from gm_studio.ui.widgets.forms import Form
from tests.formats.maps.test_sources import SOURCES
from tests.ui.editors.map_mouse import Mouse

SAMPLES = Path(__file__).parents[4] / "shared" / "samples" / "maps"
NAMES = "Ash", "Birch", "Cedar", "Dune", "Elm", "Fir"


@pytest.fixture
def page(room, tmp_path):
    features = [
        {
            "type": "Feature",
            "properties": {"name": name, "code": f"X{at}", "region": "West" if at < 4 else "East"},
            "geometry": {
                "type": "Polygon",
                "coordinates": [[[at, 45], [at + 1, 45], [at + 1, 46], [at, 46], [at, 45]]],
            },
        }
        for at, name in enumerate(NAMES)
    ]
    (tmp_path / "wood_lands.txt").write_text(
        json.dumps({"type": "FeatureCollection", "features": features})
    )
    room.drop(tmp_path / "wood_lands.txt")
    return room.page


def centres(page):
    return [figure.centre for figure in page.document.value.figures]


def brightness_at(view, point):
    return view.grab().toImage().pixelColor(view.to_view(point).toPoint()).value()


def make(room):
    room.click(room.page.make_button)
    room.finish_work()
    return room.library.maps.get(room.page.bench.map.id)


def test_nothing_is_stored_until_the_map_is_made(room, page):
    before = room.library.maps.titles()
    assert "Wood lands" not in [each.title for each in before]
    made = make(room)
    assert (made.title, made.names, len(made.borders)) == ("Wood lands", list(NAMES), 5)


def test_a_subset_by_property_leaves_the_rest_as_background(room, page):
    room.choose(page.by, "region")
    room.choose(page.only, "West (4)")
    room.choose(page.names, "code: X0")
    made = make(room)
    assert (made.names, bool(made.background)) == (["X0", "X1", "X2", "X3"], True)


def test_a_subset_by_lasso_and_clicks_with_undo(room, page):
    mouse, places, sheet = Mouse(room, page.picker.view), centres(page), page.picker.view.sheet
    right = (places[2][0] + places[3][0]) / 2
    top, bottom = sheet.top(), sheet.bottom()
    mouse.drag((sheet.left(), top), (right, top), (right, bottom), (sheet.left(), bottom))
    mouse.click(places[0], places[3], places[5])
    room.press("Ctrl+Z")
    page.backdrop.click()
    made = make(room)
    assert (made.names, made.background) == (["Birch", "Cedar", "Dune"], ())


def test_a_subset_gives_the_map_its_title_unless_one_was_typed(room, page):
    room.choose(page.by, "region")
    room.choose(page.only, "West (4)")
    assert page.title.text() == "West"
    room.choose(page.only, "all")
    assert page.title.text() == "Wood lands"
    page.title.setFocus()
    room.type(" 7b")
    typed = page.title.text()
    room.choose(page.only, "East (2)")
    assert make(room).title == typed.strip() != "Wood lands"


def test_joins_and_choices_outlast_a_change_of_names(room, page):
    mouse, places = Mouse(room, page.picker.view), centres(page)
    mouse.click(places[5])
    room.click(page.modes.button(1))
    mouse.click(places[0], places[1])
    room.choose(page.names, "code: X0")
    assert make(room).names == ["X0", "X2", "X3", "X4"]


def test_escape_asks_before_it_throws_choices_away(room, page):
    Mouse(room, page.picker.view).click(centres(page)[0])
    room.press("Escape")
    assert room.page is page
    room.click(page.findChild(Form).confirm)
    assert room.page is not page


def test_a_region_left_out_of_a_picture_is_dimmed(room, tmp_path):
    picture = Image.new("RGB", (400, 300), "white")
    for left, colour in (50, "orange"), (150, "red"), (250, "green"):
        ImageDraw.Draw(picture).rectangle((left, 50, left + 100, 250), fill=colour)
    picture.save(tmp_path / "flat.png")
    room.drop(tmp_path / "flat.png")
    view = room.page.picker.view
    Mouse(room, view).click((100, 150))
    brightness = brightness_at(view, (100, 150))
    make(room)
    assert brightness < 160
    assert brightness_at(room.page.bench.view, (100, 150)) < 160


def test_the_graph_shows_on_white_paper(room, tmp_path):
    picture = Image.new("RGB", (400, 300), "white")
    for left in 50, 200:
        ImageDraw.Draw(picture).rectangle((left, 50, left + 150, 250), outline="black", width=2)
    picture.save(tmp_path / "pale.png")
    room.drop(tmp_path / "pale.png")
    (x, y), (x2, y2) = (land.centre for land in make(room).lands)
    room.press("Escape", "Escape", "B")
    x, y, view = (3 * x + x2) / 4, (3 * y + y2) / 4, room.page.bench.view
    assert min(brightness_at(view, (x, y + by / view.scale)) for by in range(-3, 4)) < 110


def test_a_second_map_of_the_same_title_is_told_apart(room, page, tmp_path):
    make(room)
    room.drop(tmp_path / "wood_lands.txt")
    assert make(room).title == "Wood lands (2)"


def test_a_picture_is_traced_joined_named_by_typing_and_played(room, tmp_path):
    picture = Image.new("RGB", (500, 300), "white")
    for left in range(50, 450, 100):
        ImageDraw.Draw(picture).rectangle((left, 50, left + 100, 250), outline="black", width=2)
    picture.save(tmp_path / "greece.png")
    room.drop(tmp_path / "greece.png")
    room.click(room.page.modes.button(1))
    Mouse(room, room.page.picker.view).click((300, 150), (400, 150))
    make(room)
    room.type("Sparta\nArgos\nAthens\n")
    room.press("Ctrl+P")
    room.page.teams.set_count(2)
    room.press("Return")
    map_ = room.until(Stage.PICKING).game.plan.map
    assert set(map(frozenset, map_.borders)) == {
        frozenset({"Sparta", "Argos"}),
        frozenset({"Argos", "Athens"}),
    }
    assert map_.picture


def test_a_file_with_no_areas_is_refused_by_name(room, tmp_path):
    (tmp_path / "town.geojson").write_text('{"type": "Point", "coordinates": [1, 2]}')
    room.drop(tmp_path / "town.geojson")
    assert "town.geojson" in room.window.banner.text()


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="../shared is absent")
@pytest.mark.parametrize(
    ("file", "lands"), [("france-departements.geojson", 96), ("germany-outline.png", 16)]
)
def test_from_a_real_file_to_a_running_game(room, file, lands):
    room.drop(SAMPLES / file)
    make(room)
    room.press("Ctrl+P", "Return")
    assert len(room.until(Stage.READY).game.plan.map.lands) == lands


@pytest.mark.parametrize("source", ["shapefile", "KML", "KMZ", "SVGZ"])
def test_a_dropped_file_is_known_whatever_it_is_called(room, tmp_path, source):
    (tmp_path / "download").write_bytes(SOURCES[source])
    room.drop(tmp_path / "download")
    make(room)
    assert room.page.document.value.names == ["Győr", "Fejér", "Nógrád"]
