from math import cos, sin, tau

import pytest
import shapely
from msgspec.structs import replace

from gm_studio.content.problems import Refusal
from gm_studio.geometry.adjacency import toggled
from gm_studio.geometry.editing import lands
from gm_studio.geometry.editing.points import moved
from gm_studio.geometry.shapes import shapes_of
from tests.geometry.editing.sheets import areas, box, land, overlaps, pairs, sheet, squares

WINDING = [(200 + 6 * sin(y / 5), y) for y in range(100, 201, 2)]


def test_lands_drawn_roughly_on_a_blank_map_fit_together():
    map_ = lands.drawn(lands.blank_map("Ours"), box(100, 100, 200, 200))
    map_ = lands.drawn(map_, box(170, 120, 300, 180))
    assert areas(map_) == [10000, 6000]
    assert pairs(map_.borders) == {"Land 1–Land 2"}
    assert "210,120" in moved(map_, (200, 120), (210, 120)).lands[0].outline[0]


def test_points_snapped_to_a_winding_border_leave_no_slivers():
    map_ = sheet(land("West", [(100, 200), (100, 100), *WINDING]))
    after = lands.drawn(map_, [WINDING[3], (300, 100), (300, 200), WINDING[-4]])
    assert not shapely.union_all(shapes_of(after)).interiors
    assert not overlaps(after)


def test_a_lake_that_was_drawn_around_stays():
    hook = [(200, 100), (300, 100), (300, 200), (200, 200), (200, 170), (240, 170), (240, 130)]
    assert areas(lands.drawn(squares(1), [*hook, (200, 130)])) == [10000, 8400]


def test_a_land_drawn_over_gaps_does_not_run_into_them():
    after = lands.drawn(squares(2, gap=4), box(120, 130, 280, 260))
    assert shapes_of(after)[2].bounds[1] > 190


def test_a_land_drawn_inside_another_is_an_enclave():
    after = lands.drawn(squares(1), box(130, 130, 170, 170))
    assert areas(after) == [8400, 1600]
    assert pairs(after.borders) == {"Land 1–a0"}


@pytest.mark.parametrize("points", [[], [(0, 0), (5, 5), (9, 9)], box(150, 120, 250, 180)])
def test_a_drawing_without_free_ground_is_refused(points):
    with pytest.raises(Refusal):
        lands.drawn(squares(2), points)


@pytest.mark.parametrize(
    "line",
    [
        [(90, 170), (210, 170)],
        [(100, 170), (200, 170)],
        [(108, 170), (190, 170)],
        [(100, 160), (150, 180), (200, 160)],
    ],
)
def test_a_split_shares_its_end_with_the_neighbour(line):
    after = lands.split(squares(2), line)
    assert areas(after) == [7000, 10000, 3000]
    assert pairs(after.borders) == {"a0–b0", "Land 1–a0", "Land 1–b0"}
    assert len(after.lands[1].outline[0].split()) == 5


def test_the_preferred_land_is_split_and_a_short_scratch_splits_none():
    assert areas(lands.split(squares(2), [(90, 170), (310, 170)], prefer=1)) == [10000, 7000, 3000]
    with pytest.raises(Refusal, match="right across"):
        lands.split(squares(2), [(140, 150), (160, 150)])


def test_islands_and_corrections_go_with_the_nearer_half():
    main = land("Main", box(100, 100, 200, 200), box(100, 210, 110, 220), box(100, 70, 120, 90))
    map_ = sheet(main, land("Far", box(100, 400, 200, 450)), added=(("Main", "Far"),))
    after = lands.split(map_, [(90, 170), (210, 170)])
    assert areas(after) == [7400, 5000, 3100]
    assert pairs(after.added) == {"Far–Land 1"}


def test_a_removed_border_stays_removed_for_both_halves():
    after = lands.split(toggled(squares(2), 0, 1), [(90, 170), (205, 170)])
    assert pairs(after.all_borders) == {"Land 1–a0"}


@pytest.mark.parametrize("gap", [0, 4])
def test_merged_lands_become_one_piece(gap):
    after = lands.merged(squares(3, 2, gap), [1, 0, 3, 4])
    assert after.names == ["b0", "c0", "c1"]
    assert len(after.lands[0].outline) == 1
    assert areas(after)[0] == pytest.approx((200 - gap) ** 2, rel=0.002)
    assert pairs(after.borders) == {"b0–c0", "b0–c1", "c0–c1"}


def test_renaming_carries_borders_and_corrections_and_numbers_a_repeat():
    after = lands.renamed(toggled(toggled(squares(3), 0, 2), 0, 1), 0, "c0")
    assert after.names == ["c0 (2)", "b0", "c0"]
    assert pairs(after.all_borders) == {"b0–c0", "c0–c0 (2)"}
    assert (pairs(after.added), pairs(after.removed)) == ({"c0–c0 (2)"}, {"b0–c0 (2)"})


def test_borders_written_by_hand_outlive_an_edit():
    map_ = replace(squares(3), gap=None, borders=(("a0", "b0"), ("a0", "c0")))
    assert pairs(moved(map_, (300, 100), (310, 90)).all_borders) == {"a0–b0", "a0–c0"}


def test_lands_become_scenery_and_come_back_with_their_holes():
    map_ = lands.deleted(lands.drawn(squares(2), box(130, 130, 170, 170)), [0, 2], as_scenery=True)
    assert map_.names == ["b0"]
    back = lands.from_scenery(lands.from_scenery(map_, (110, 110)), (150, 150))
    assert (areas(back), back.background) == ([10000, 8400, 1600], ())
    with pytest.raises(Refusal, match="no scenery"):
        lands.from_scenery(map_, (10, 10))


def test_a_whole_land_moves_within_the_sheet_and_not_onto_another():
    after = lands.shifted(squares(2), [0], -500, 20)
    assert shapes_of(after)[0].bounds == (0, 120, 100, 220)
    assert (after.lands[0].centre, after.borders) == ((50, 170), ())
    with pytest.raises(Refusal, match="would lie on “b0”"):
        lands.shifted(squares(2), [0], 30, 0)


def test_simplifying_opens_no_gap_and_comes_to_an_end():
    coast = [(200 + 90 * cos(at * tau / 200), 200 + 90 * sin(at * tau / 200)) for at in range(200)]
    map_ = lands.split(sheet(land("Isle", coast)), [*WINDING, (200, 300)])
    after = lands.simplified(map_)
    assert len(after.lands[0].outline[0]) < len(map_.lands[0].outline[0])
    assert not shapely.union_all(shapes_of(after)).interiors
    assert after.borders == map_.borders
    with pytest.raises(Refusal, match="as simple"):
        lands.simplified(squares(2))
