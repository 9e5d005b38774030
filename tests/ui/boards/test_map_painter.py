from functools import cache
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QSize
from PySide6.QtGui import QColor, QImage

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.map import Land, Link, Map
from gm_studio.content.session import SYMBOLS
from gm_studio.formats.bundled import bundled_content
from gm_studio.formats.maps.atlas import atlas_map, country_named
from gm_studio.play.view import Holding, MapView, StakeView
from gm_studio.ui.boards.attacks import attack_arrow
from gm_studio.ui.boards.map_painter import MapPainter
from gm_studio.ui.boards.map_shapes import MapShapes, shapes_of
from gm_studio.ui.drawing.photos import for_storing
from gm_studio.ui.drawing.sprites import painting
from gm_studio.ui.drawing.theme import DARK, TEAM_COLOURS
from gm_studio.ui.setup.preview import castle_view

SIZES = [QSize(690, 479), QSize(1334, 926)]


@cache
def maps():
    return bundled_content().maps


@cache
def painter_of(map_, width, height):
    return MapPainter(map_, QSize(width, height), DARK)


@st.composite
def views(draw):
    map_ = draw(st.sampled_from(maps()))
    symbols, lands = st.sampled_from(SYMBOLS), st.integers(0, len(map_.lands) - 1)
    holdings = [draw(st.none() | st.builds(Holding, symbols)) for _ in map_.lands]
    for land in draw(st.sets(lands, max_size=8)):
        holdings[land] = Holding(draw(symbols), 2, castle=True)
    borders = draw(st.sets(st.sampled_from(map_.all_borders), max_size=8))
    stakes = [StakeView("star", *map(map_.names.index, border)) for border in sorted(borders)]
    return MapView(map_, tuple(holdings), tuple(stakes), draw(st.frozensets(lands)))


@pytest.mark.parametrize("size", SIZES, ids=["1024", "1920"])
@given(view=views())
def test_marks_never_overlap_and_no_number_or_circle_is_dropped(qapp, size, view):
    painter = painter_of(view.map, *size.toTuple())
    picture = painter.picture(view)
    assert all(picture.rect().contains(mark.rect) for mark in painter.marks)
    assert not any(a.rect.intersects(b.rect) for a, b in combinations(painter.marks, 2))
    for at, holding in enumerate(view.holdings):
        due = (at in view.lit) + bool(holding) + sum(stake.land == at for stake in view.stakes)
        assert sum(mark.land == at for mark in painter.marks) >= due


@settings(max_examples=12)
@given(view=views(), cursor=st.none() | st.integers(0, 11), kept=st.integers(0, 8))
def test_repainting_only_what_differs_leaves_nothing_behind(qapp, view, cursor, kept):
    used = painter_of(view.map, *SIZES[0].toTuple())
    used.picture(view)
    later = replace(view, stakes=view.stakes[:kept], lit=view.lit ^ {kept})
    fresh = MapPainter(view.map, SIZES[0], DARK)
    one, other = (np.array(each.picture(later, cursor).constBits(), int) for each in (used, fresh))
    assert abs(one - other).max() < 64  # under a border, the land filled last shines through


def test_a_land_drawn_on_top_of_another_stays_visible_and_clickable(qapp):
    inner = Land("Inner", (50, 50), ("30,30 70,30 70,70 30,70",))
    outer = Land("Outer", (15, 15), ("0,0 100,0 100,100 0,100",))
    map_ = Map((100, 100), (inner, outer))
    painter = MapPainter(map_, QSize(400, 400), DARK)
    for holding in None, Holding("star"), Holding("moon"):
        picture = painter.picture(MapView(map_, (None, holding)))
        assert picture.pixelColor(140, 140).name().upper() == DARK.free_land
    assert painter.place_at(QPointF(140, 140)) == 0


def test_each_land_is_found_at_its_centre(qapp):
    for map_ in maps():
        shapes = MapPainter(map_, SIZES[0], DARK).shapes
        found = [shapes.land_at(QPointF(*centre)) for centre in shapes.centres]
        assert found == list(range(len(map_.lands)))


def test_a_claim_stands_in_the_middle_of_a_straight_border(qapp):
    west = Land("West", (50, 50), ("0,0 100,0 100,100 0,100",))
    east = Land("East", (150, 50), ("100,0 200,0 200,100 100,100",))
    shapes = MapPainter(Map((200, 100), (west, east)), QSize(400, 200), DARK).shapes
    assert shapes.gate(0, 1) == pytest.approx((200, 100), abs=4)


def block(name, left, top, right, bottom, **fields):
    ring = f"{left},{top} {right},{top} {right},{bottom} {left},{bottom}"
    return Land(name, ((left + right) / 2, (top + bottom) / 2), (ring,), **fields)


@pytest.mark.parametrize(
    ("other", "gate"),
    [
        (block("Across a gap", 106, 0, 200, 100), (103, 50)),
        (block("Along a part", 100, 60, 200, 200), (100, 80)),
        (block("Much larger", 100, -300, 900, 900), (100, 50)),
    ],
)
def test_a_claim_stands_on_a_border_without_shared_points(qapp, other, gate):
    map_ = Map((200, 200), (block("West", 0, 0, 100, 100), other))
    shapes = MapPainter(map_, QSize(200, 200), DARK).shapes
    assert shapes.gate(0, 1) == pytest.approx(gate, abs=4)
    assert shapes.gate(1, 0) == pytest.approx(gate, abs=4)


def test_a_name_stands_at_its_label_and_the_circle_at_the_centre(qapp):
    map_ = Map((400, 400), (block("Hill", 0, 0, 400, 400, label=(300, 80)),))
    painter = MapPainter(map_, QSize(400, 400), DARK)
    painter.picture(MapView(map_, (Holding("star"),)))
    circle, name = (mark.rect.center() for mark in painter.marks)
    assert (circle - QPoint(200, 200)).manhattanLength() <= 4
    assert (name - QPoint(300, 80)).manhattanLength() <= 4


def test_a_picture_gives_the_sea_its_colours_and_a_land_only_its_lines(qapp):
    image = QImage(400, 400, QImage.Format.Format_RGB32)
    with painting(image) as brush:
        brush.fillRect(0, 0, 400, 200, QColor("yellow"))
        brush.fillRect(0, 200, 400, 200, QColor("blue"))
        brush.fillRect(0, 61, 400, 1, QColor("black"))
    map_ = Map((400, 400), (block("Hill", 0, 0, 200, 400),), picture=for_storing(image)[1])
    painter = MapPainter(map_, QSize(400, 400), DARK)
    for symbol, colour in TEAM_COLOURS.items():
        at = painter.picture(MapView(map_, (Holding(symbol),))).pixelColor
        for y in 20, 380:
            assert at(50, y).getRgb() == pytest.approx(QColor(colour).getRgb(), abs=2)
        assert at(50, 61).value() < at(50, 20).value() - 20
        assert at(300, 20).red() > at(300, 380).red() + 20


@pytest.mark.parametrize("map_", maps(), ids=lambda map_: map_.id)
def test_a_full_board_names_every_land_in_full(qapp, map_):
    painter = painter_of(map_, *SIZES[1].toTuple())
    painter.picture(MapView(map_, (Holding("star"),) * len(map_.lands)))
    written = {mark.land: mark.words.split("\xa0")[0] for mark in painter.marks if mark.words}
    unbroken = {at: words.replace("- ", "-") for at, words in written.items()}
    assert unbroken == dict(enumerate(map_.names))


@pytest.mark.parametrize(("code", "least"), [("CL", 16), ("JP", 28)])
def test_a_thin_countrys_names_stand_beside_it(qapp, code, least):
    map_ = atlas_map(country := country_named(code), country.levels[0])
    painter = MapPainter(map_, QSize(800, 560), DARK)
    painter.picture(castle_view(map_, (), HouseRules()))
    assert sum(bool(mark.words) for mark in painter.marks) >= least


def test_a_small_lands_name_is_called_out_over_the_sea_on_a_plate(qapp):
    small = block("Slovenia & Croatia", 290, 200, 310, 220, short="S&C")
    lands = small, block("West", 0, 0, 290, 210), block("South", 0, 210, 290, 400)
    painter = MapPainter(map_ := Map((600, 400), lands), QSize(900, 600), DARK)
    picture = painter.picture(MapView(map_, (Holding("star"), None, None)))
    (name,) = (mark for mark in painter.marks if mark.words == small.name)
    assert name.is_apart
    assert name.rect.left() >= 290 * 1.5
    margin = picture.pixelColor(name.rect.left() + 3, name.rect.center().y())
    assert margin.name().upper() == TEAM_COLOURS["star"]


def wall_box(*lands, **fields):
    box = MapShapes(Map((400, 400), lands, **fields), 400, 400).walls.boundingRect()
    return box.left(), box.top(), box.right(), box.bottom()


def test_a_wall_stands_just_where_lands_touch_without_a_border(qapp):
    west, east = block("West", 0, 0, 100, 100), block("East", 100, 40, 300, 300)
    assert wall_box(west, east) == pytest.approx((100, 40, 100, 100), abs=5)
    apart = block("East", 106, 40, 300, 300)
    assert wall_box(west, apart, gap=7) == pytest.approx((100, 40, 100, 100), abs=5)
    inner = block("Inner", 150, 100, 200, 150)
    assert wall_box(east, inner) == pytest.approx((150, 100, 200, 150), abs=5)
    none = 0, 0, 0, 0
    assert wall_box(west, east, borders=(("East", "West"),)) == none
    assert wall_box(west, apart) == none
    assert wall_box(west, block("Corner", 100, 100, 200, 200)) == none


def test_a_wall_is_painted_in_light_and_dark(qapp):
    lands = block("West", 0, 0, 200, 400), block("East", 200, 0, 400, 400)

    def has_stones(map_):
        picture = MapPainter(map_, QSize(800, 800), DARK).picture(MapView(map_, (None, None)))
        return any(picture.pixelColor(400, y).lightness() > 230 for y in range(20, 40))

    assert has_stones(Map((400, 400), lands))
    assert not has_stones(Map((400, 400), lands, borders=(("West", "East"),)))


@pytest.mark.parametrize(
    ("height", "strokes"),
    [(200, [(10, 0), (400, 380)]), (400, [(60, 340)])],
    ids=["a world map", "another map"],
)
def test_a_link_without_a_line_takes_the_shortest_way(qapp, height, strokes):
    lands = block("Alaska", 10, 20, 60, 60), block("Siberia", 340, 20, 380, 60)
    map_ = Map((400, height), lands, links=(Link(("Alaska", "Siberia")),))
    drawn = MapShapes(map_, 400, height).links.values()
    assert [(round(start[0]), round(end[0])) for start, end in drawn] == strokes


ODD_MAPS = {
    "empty": Map((100, 100), ()),
    "damaged picture": Map((100, 100), (block("Only", 0, 0, 50, 50),), picture=b"not one"),
    "wide": Map((1e6, 1), (block("A", 0, 0, 5e5, 1), block("B", 5e5, 0, 1e6, 1))),
    "tall": Map((1, 1e6), (block("A", 0, 0, 1, 5e5), block("B", 0, 5e5, 1, 1e6))),
    "specks": Map((1e6, 1e6), (block("A", 0, 0, 1, 1), block("B", 1, 0, 2, 1))),
    "crowded": Map(
        (50, 40), tuple(block(f"{x} {y}", x, y, x + 1, y + 1) for x in range(50) for y in range(40))
    ),
}


@pytest.mark.parametrize("kind", ODD_MAPS)
def test_odd_maps_are_painted_with_their_claims(qapp, kind):
    map_ = ODD_MAPS[kind]
    stakes = (StakeView("star", 0, 1),) if len(map_.lands) > 1 else ()
    view = MapView(map_, (None,) * len(map_.lands))
    painter = MapPainter(map_, SIZES[0], DARK)
    assert painter.picture(replace(view, stakes=stakes)).size() == SIZES[0]
    assert sum(mark.is_stake for mark in painter.marks) == len(stakes)


def test_on_a_sharper_screen_a_small_maps_marks_keep_their_size():
    europe = next(map_ for map_ in maps() if map_.id == "europe")

    def tallest_name(density):
        painter = MapPainter(europe, QSize(520 * density, 420 * density), DARK, density)
        painter.picture(castle_view(europe, (), HouseRules()))
        return max(mark.image.height() for mark in painter.marks) / density

    assert tallest_name(2) == pytest.approx(tallest_name(1), rel=0.15)


def test_a_land_that_is_worth_more_says_so():
    def widths(value):
        land = Land("Hill", (50, 50), ("0,0 100,0 100,100 0,100",), value=value)
        painter = MapPainter(map_ := Map((100, 100), (land,)), QSize(400, 400), DARK)
        painter.picture(MapView(map_, (None,)))
        return [mark.image.width() for mark in painter.marks]

    assert widths(1) < widths(2) < widths(100)


def test_no_name_hides_the_head_of_an_attack_on_a_small_land(qapp):
    europe = next(each for each in maps() if each.id == "europe")
    painter = MapPainter(europe, SIZES[0], DARK)
    for border in europe.all_borders[::4]:
        stake = StakeView("star", *map(europe.names.index, border))
        painter.picture(MapView(europe, (Holding("heart"),) * len(europe.lands), stakes=(stake,)))
        (circle,) = (mark.rect for mark in painter.marks if mark.is_stake)
        head = attack_arrow(painter.shapes, stake, circle).at(0.72).toPoint()
        assert not any(mark.rect.contains(head) for mark in painter.marks if mark.words)


def test_only_the_shapes_of_a_small_picture_are_kept():
    europe = next(each for each in maps() if each.id == "europe")
    assert shapes_of(europe, 240, 170, None) is shapes_of(europe, 240, 170, None)
    assert shapes_of(europe, 240, 160, None).height == 160
    assert shapes_of(europe, 1920, 1080, None) is not shapes_of(europe, 1920, 1080, None)
