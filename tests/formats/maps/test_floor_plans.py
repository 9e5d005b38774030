"""Pictures whose lines have gaps."""

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw, ImageFont

from gm_studio.content.problems import Unreadable
from tests.formats.maps.test_picture import borders_of, lands_of, saved

ROOMS = {
    "Library": (30, 30, 220, 200),
    "Ballroom": (220, 30, 420, 200),
    "Study": (420, 30, 570, 200),
    "Pool Room": (30, 200, 320, 370),
    "Garage": (320, 200, 570, 370),
}
INNER_DOORS = [(220, 90, 0), (420, 150, 0), (320, 260, 0), (100, 200, 1), (470, 200, 1)]
FRONT_DOOR = (150, 370, 1)


def plan(doors, wall=3, rooms=True):
    image = Image.new("RGB", (600, 400), "white")
    pen, half = ImageDraw.Draw(image), wall // 2
    for name, (left, top, right, bottom) in ROOMS.items():
        if rooms:
            pen.rectangle((left - half, top - half, right + half, bottom + half), None, 0, wall)
        middle = (left + right) / 2, (top + bottom) / 2
        pen.text(middle, name, "black", ImageFont.load_default(28), "mm")
    for x, y, is_level in doors:
        box = (x, y - 9, x + 40, y + 9) if is_level else (x - 9, y, x + 9, y + 40)
        pen.rectangle(box, "white")
    return image


@pytest.mark.parametrize(
    ("doors", "wall", "format_"),
    [
        ([*INNER_DOORS, FRONT_DOOR], 1, "PNG"),
        ([*INNER_DOORS, FRONT_DOOR], 3, "JPEG"),
        ([*INNER_DOORS, FRONT_DOOR], 9, "PNG"),
        (INNER_DOORS, 5, "PNG"),
        (INNER_DOORS[:1], 3, "PNG"),
    ],
)
def test_doorways_are_closed(doors, wall, format_):
    lands = lands_of(saved(plan(doors, wall), format_))
    assert len(lands) == len(ROOMS)
    for room in shapely.box(*np.array(list(ROOMS.values())).T):
        assert min((room ^ land).area for land in lands) < 0.12 * room.area


def test_gaps_in_a_freehand_line_are_closed():
    image = Image.new("RGB", (600, 400), "white")
    pen = ImageDraw.Draw(image)
    pen.arc((40, 30, 560, 370), 12, 170, "black", 3)
    pen.arc((40, 30, 560, 370), 175, 8, "black", 3)
    pen.line([(300, 31), (270, 150), (330, 260), (310, 350)], "black", 3)
    lands = lands_of(saved(image))
    assert (len(lands), borders_of(lands)) == (2, {(0, 1)})


def test_the_holes_in_letters_are_no_map():
    with pytest.raises(Unreadable, match="no closed areas"):
        lands_of(saved(plan([], rooms=False)))
