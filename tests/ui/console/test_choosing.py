"""F2: choosing a land."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gm_studio.play.table import Stage


@pytest.fixture
def room(room):
    return room.start("europe").until(Stage.PICKING)


def number_of(room, land):
    return room.game.host.places.index(land) + 1


def test_only_legal_lands_are_lit(room):
    lit = {room.game.host.places[at] for at in room.board.view.board.lit}
    assert lit == {"France", "Ireland", "Italy", "Portugal"}
    assert room.panel.picker.choices.count() == 4


@pytest.mark.parametrize("arrow", ["Left", "Right", "Up", "Down"])
def test_any_one_arrow_reaches_every_legal_land(room, arrow):
    offered = set()
    for _ in range(4):
        room.press(arrow)
        offered.add(room.next_step)
    assert offered == {f"Claim {land}" for land in room.game.prompt.options}


@pytest.mark.parametrize("typed", ["18", "France", "fr", "FRA"])
def test_a_number_or_a_name_picks(room, typed):
    room.type(f"{typed}\n")
    assert room.game.history.last == "Foxes claim France."


def test_a_space_inside_a_name_is_not_the_big_button(room):
    room.type("united k")
    assert room.next_step == "United Kingdom cannot be chosen"
    assert not room.game.table.actions


def test_accents_need_not_be_typed(room):
    room.type("turkiye")
    assert room.next_step == "Türkiye cannot be chosen"


def test_an_illegal_land_names_its_rule_however_it_is_chosen(room):
    room.type("Poland\n")
    typed = room.notice
    room.click(room.console.map, room.console.map.centre_of(number_of(room, "Poland") - 1))
    assert "border" in typed
    assert room.notice == typed
    assert not room.game.table.actions


def test_an_unknown_land_is_refused_and_the_next_try_starts_afresh(room):
    room.type("99\n")
    assert "“99”" in room.notice
    room.type("18\n")
    assert room.game.history.last == "Foxes claim France."


def test_zero_passes(room):
    room.type("0\n")
    assert room.game.history.last == "Foxes pass."


def test_a_double_click_chooses_for_one_team(room):
    map_ = room.console.map
    place = map_.centre_of(number_of(room, "France") - 1)
    room.click(map_, place)
    QTest.mouseDClick(map_, Qt.MouseButton.LeftButton, pos=place)
    assert len(room.game.table.actions) == 1


def test_the_clock_for_choosing_starts_anew_for_each_team_and_decides_nothing(room):
    assert room.board.view.clock is None
    room.start("europe", timers={"choosing_seconds": 15}).until(Stage.PICKING)
    room.wait(20)
    assert room.game.prompt.teams == ("Foxes",)
    room.press("Space")
    assert room.board.view.clock.left(room.now) == 15


def test_tab_reaches_the_buttons_and_space_stays_the_big_one(room):
    room.press("Tab")
    assert room.console.focusWidget() is room.console.top_bar.undo
    room.press("Return")
    assert room.stage is Stage.HOW_TO
    room.press("Space")
    assert (room.stage, room.console.hasFocus()) == (Stage.PICKING, True)


@pytest.mark.parametrize(
    ("picks", "headline"),
    [
        ("1", "The closest guess takes a land"),
        ("2+1", "The closest takes two lands, the runner-up one"),
    ],
)
def test_divisions_headline_follows_its_house_rule(room, picks, headline):
    room.start(rules={"expansion_turns": 0, "division_picks": picks}).until(Stage.TIMED)
    assert headline in room.on_board
