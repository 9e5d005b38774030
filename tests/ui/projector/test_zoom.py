"""The board closes in on a team's choices if they are small."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF

from gm_studio.content.map import Land, Map
from gm_studio.content.session import Team
from gm_studio.play.table import Stage
from gm_studio.ui.boards.map_shapes import MapShapes
from gm_studio.ui.boards.map_window import window_on
from gm_studio.ui.drawing import motion


def plots(across, down):
    cells = [(x, y) for y in range(down) for x in range(across)]
    lands = tuple(
        Land(f"{x} {y}", (x + 0.5, y + 0.5), (f"{x},{y} {x + 1},{y} {x + 1},{y + 1} {x},{y + 1}",))
        for x, y in cells
    )
    borders = tuple(
        (f"{x} {y}", f"{x + dx} {y + dy}")
        for x, y in cells
        for dx, dy in ((1, 0), (0, 1))
        if x + dx < across and y + dy < down
    )
    return Map((across, down), lands, borders, id="plots")


def choosing(room):
    room.library.maps.put(plots(24, 12))
    teams = Team("Foxes", castle="3 3"), Team("Owls", castle="20 8")
    room.window.navigator.start(
        replace(room.library.sessions.get("isle"), map="plots", teams=teams)
    )
    room.settle()
    return room.until(Stage.PICKING)


def zoom(room):
    return room.board._finished().main_board[0].shapes.zoom


def click(room, point):
    clicked = []
    room.board.place_clicked.connect(clicked.append)
    room.click(room.board, point)
    return clicked


def test_only_small_choices_that_lie_together_get_a_window(qapp):
    assert window_on(MapShapes(plots(8, 4), 800, 400), {0, 1}) is None
    shapes = MapShapes(plots(40, 20), 800, 400)
    assert window_on(shapes, ()) is None
    assert window_on(shapes, {0, 799}) is None
    for choices in {0, 1, 40}, {799}, {300, 304, 420}:
        window = window_on(shapes, choices)
        assert window.width() == pytest.approx(2 * window.height())
        assert window.width() < 300
        assert shapes.sheet.contains(window)
        assert all(window.contains(shapes.boxes[at]) for at in choices)


@pytest.mark.parametrize("is_reduced", [False, True])
def test_the_board_closes_in_rests_and_takes_a_click_there(room, is_reduced):
    motion.set_reduced(is_reduced)
    try:
        assert zoom(choosing(room)) == 1
        room.wait(3)
        assert zoom(room) > 2
        assert not room.board.is_moving
        painter, place = room.board._finished().main_board
        assert room.board.view.board.lit <= {mark.land for mark in painter.marks if mark.words}
        land = max(room.board.view.board.lit)
        assert click(room, (painter.centre(land) + QPointF(place.topLeft())).toPoint()) == [land]
        room.type(f"{land + 1}\n")
        assert zoom(room) == 1
    finally:
        motion.set_reduced(False)


def test_a_key_skips_to_the_close_up_and_a_click_on_the_way_picks_nothing(room):
    choosing(room).press("Esc", after=0.1)
    assert zoom(room) > 2
    room.type(f"{min(room.board.view.board.lit) + 1}\n")
    room.wait(0.3)
    assert click(room, room.board.rect().center()) == []
    assert zoom(room) > 2
