import pytest
from msgspec.structs import replace

from gm_studio.content.problems import Refusal
from gm_studio.geometry.editing.copying import duplicated
from gm_studio.geometry.editing.cropping import cropped
from gm_studio.geometry.editing.grids import gridded
from gm_studio.geometry.editing.lands import blank_map
from gm_studio.geometry.shapes import shape_of
from tests.geometry.editing.sheets import areas, box, land, pairs, sheet, squares


@pytest.mark.parametrize(("rows", "columns"), [(1, 2), (4, 5), (7, 3), (3, 26)])
def test_a_grids_lands_border_along_their_sides_only_and_have_their_circles_midway(rows, columns):
    grid = gridded(blank_map(""), (1000, 811, 33, 100), rows, columns)
    assert (len(grid.borders), grid.links) == (2 * rows * columns - rows - columns, ())
    assert (grid.names[1], grid.names[-1]) == ("A2", f"{chr(64 + rows)}{columns}")
    for each in grid.lands:
        assert each.centre == pytest.approx(shape_of(each.outline).centroid.coords[0], abs=1)


def test_a_second_grid_goes_on_with_the_numbers_or_the_letters():
    first = gridded(sheet(), (0, 0, 200, 200), 2, 2, ["Ann", "Bo", "Cy"])
    assert gridded(first, (300, 0, 400, 200), 2, 1).names[4:] == ["A3", "B3"]
    assert gridded(first, (0, 200, 200, 300), 1, 2).names[4:] == ["C1", "C2"]


def test_a_grid_skips_the_cells_that_are_taken_and_loses_no_name():
    grid = gridded(squares(1), (0, 100, 300, 200), 1, 3, ["Ann", "Bo"])
    assert pairs(grid.borders) == {"Ann–a0", "Bo–a0"}
    with pytest.raises(Refusal, match="3 names for 2 lands"):
        gridded(squares(1), (0, 100, 300, 200), 1, 3, ["Ann", "Bo", "Cy"])


def test_a_grid_is_cut_out_of_the_land_around_it_or_takes_its_place():
    assert areas(gridded(squares(1), (120, 120, 180, 150), 1, 2)) == [8200, 900, 900]
    filled = gridded(squares(2), (100, 100, 200, 200), 2, 1)
    assert pairs(filled.borders) == {"A1–B1", "A1–b0", "B1–b0"}


def test_copies_go_to_free_ground_and_count_on():
    desks = gridded(sheet(), (400, 0, 600, 100), 1, 2, ["Desk 09", "Hill"])
    after = duplicated(desks, [1, 0])
    assert after.names[2:] == ["Desk 10", "Land 1"]
    assert (after.lands[2].centre, len(after.borders)) == ((450, 150), 4)
    with pytest.raises(Refusal, match="no free ground"):
        duplicated(sheet(land("All", box(0, 0, 400, 400))), [0])


def test_a_crop_cuts_lands_and_moves_all_that_stands_on_them():
    isle = replace(land("Isle", box(100, 250, 200, 300)), label=(150, 290))
    before = sheet(*squares(4).lands, isle)
    after = cropped(before, (50, 90, 305, 350))
    assert (after.size, after.names) == ((255, 260), ["a0", "b0", "Isle"])
    assert (shape_of(after.background).area, after.lands[2].label) == (500, (100, 200))
    assert {y for link in after.links for _, y in link.line} == {110, 160}
    assert areas(cropped(before, (150, 0, 600, 220))) == [5000, 10000, 10000, 10000]
    with pytest.raises(Refusal, match="no land"):
        cropped(before, (0, 0, 90, 90))
