"""Pictures as atlases and worksheets have them: cropped, ruled, named, and crossed by rivers."""

from itertools import product

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw, ImageFont

from tests.formats.maps.test_picture import BLUE, COLOURS, borders_of, lands_of, saved

WIDTH, HEIGHT = 480, 360
CREAM = "#fdf6d8"


def bent(x, y):
    return x + 7 * np.sin(y / 13), y + 7 * np.sin(x / 15)


def cells(xs, ys):
    """Lands with winding borders, in rows."""
    boxes = (
        shapely.box(xs[x], ys[y], xs[x + 1], ys[y + 1]).segmentize(3)
        for y, x in product(range(len(ys) - 1), range(len(xs) - 1))
    )
    return [shapely.transform(box, bent, interleaved=False) for box in boxes]


def drawn(lands, fills=("white",), sea="white", lines=(), ink="#7799bb"):
    image = Image.new("RGB", (2 * WIDTH, 2 * HEIGHT), sea)
    pen = ImageDraw.Draw(image)
    rings = [(2 * shapely.get_coordinates(land)).ravel().tolist() for land in lands]
    for at, ring in enumerate(rings):
        pen.polygon(ring, fills[at % len(fills)])
    for ring in rings:
        pen.line(ring, "#404040", 3)
    for line in lines:
        pen.line((2 * np.array(line)).ravel().tolist(), ink, 2)
    return image.reduce(2)


def assert_found(image, lands):
    page = shapely.box(0, 0, WIDTH, HEIGHT)
    found = lands_of(saved(image))
    assert len(found) == len(lands)
    for land in shapely.intersection(lands, page):
        assert min((land ^ it).area for it in found) < 0.2 * land.area


CROPPED = cells([130, 250, 370, 520], [-40, 110, 240, 400])
WHOLE = cells([40, 170, 300, 440], [30, 130, 230, 330])
ISLETS = [
    shapely.Polygon([(30, y), (50 + y / 9, y + 8), (40, y + 20 + y / 20)]) for y in (40, 140, 250)
]


@pytest.mark.parametrize(
    ("fills", "sea"), [([CREAM], BLUE), (["silver"], "white"), (COLOURS, "white")]
)
def test_a_cropped_map_has_its_sea_in_a_corner(fills, sea):
    lands = cells([-40, 130, 250, 370, 520], [-40, 110, 240, 400])[1:]
    assert_found(drawn(lands, fills, sea), lands)


def test_the_sea_of_a_cropped_outline_is_where_the_islets_are():
    assert_found(drawn(CROPPED + ISLETS), CROPPED)


def test_an_outline_that_is_all_land_has_no_sea():
    lands = cells([-40, 240, 520], [-40, 180, 400])
    assert_found(drawn(lands), lands)


@pytest.mark.parametrize("bend", [0, 25])
def test_lines_of_longitude_and_latitude_part_no_lands(bend):
    steps = np.linspace(0, 1, 30)
    sag = bend * (2 * steps - 1) ** 2
    lines = [np.column_stack([WIDTH * steps, y + sag]) for y in (70, 170, 270)]
    lines += [np.column_stack([x + sag, HEIGHT * steps]) for x in (90, 220, 350)]
    assert_found(drawn(WHOLE, [CREAM], lines=lines, ink="#909090"), WHOLE)


def test_a_board_of_squares_is_not_taken_for_such_lines():
    corners = product(range(20, 460, 88), range(20, 340, 64))
    squares = [shapely.box(x, y, x + 88, y + 64) for x, y in corners]
    assert_found(drawn(squares), squares)


def test_a_river_along_a_border_leaves_it_a_border():
    river = [bent(172, y) for y in range(30, 330, 3)]
    assert_found(drawn(WHOLE, [CREAM], lines=[river], ink="#3070e0"), WHOLE)


def test_small_print_is_no_dashed_line():
    image, name = drawn(WHOLE), "Cross River Cross River Cross R"
    pen = ImageDraw.Draw(image)
    for land in WHOLE:
        pen.text(land.centroid.coords[0], name, "black", ImageFont.load_default(9), "mm")
    assert_found(image, WHOLE)


def test_a_name_with_a_halo_does_not_halve_its_land():
    image = drawn(WHOLE, COLOURS)
    font, middle = ImageFont.load_default(18), WHOLE[4].centroid.coords[0]
    ImageDraw.Draw(image).text(
        middle, "Middlemarchshireland", "black", font, "mm", stroke_width=4, stroke_fill="white"
    )
    assert_found(image, WHOLE)


def test_a_city_between_two_great_lands_is_a_land():
    city = shapely.Polygon([(228, 170), (250, 174), (244, 192), (232, 186)])
    halves = [land - city for land in cells([20, 240, 460], [20, 340])]
    lands = lands_of(saved(drawn([*halves, city])))
    assert borders_of(lands) == {(0, 1), (0, 2), (1, 2)}


def test_a_small_land_on_the_coast_is_a_land():
    outpost = shapely.Polygon([(216, 12), (232, 8), (238, 22), (234, 45), (220, 45)])
    lands = [outpost - shapely.union_all(WHOLE), *WHOLE]
    assert len(lands_of(saved(drawn(lands)))) == len(lands)


def test_a_thin_land_is_a_land():
    strip = shapely.LineString([(200, 165), (230, 180), (270, 172)]).buffer(2.4)
    assert len(lands_of(saved(drawn([*WHOLE, strip])))) == len(WHOLE) + 1


def test_a_name_from_border_to_border_does_not_halve_its_land():
    image = drawn(WHOLE, COLOURS)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(12)
    for land in WHOLE:
        name = "Middlemarch and Middlemouth" if land is WHOLE[4] else "Willingham"
        pen.text(land.centroid.coords[0], name, "black", font, "mm", stroke_width=0.3)
    assert_found(image, WHOLE)
