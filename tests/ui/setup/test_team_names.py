import pytest

from gm_studio.content import language
from gm_studio.content.language import ROOM_LANGUAGES
from gm_studio.content.session import MAX_TEAMS, TEAM_NAMES, Session, Team
from gm_studio.ui.runtime.translations import install_translations
from gm_studio.ui.setup.team_names import stock_names


@pytest.fixture(autouse=True)
def translated(qapp, monkeypatch):
    monkeypatch.setattr(language, "_look_ups", [])
    install_translations("en")


def names(room):
    return [team.name for team in room.page.session.teams]


def test_each_language_has_a_name_for_every_team():
    assert stock_names("en") == TEAM_NAMES
    assert {len(set(stock_names(code))) for code in ROOM_LANGUAGES} == {MAX_TEAMS}


def test_stock_names_follow_the_language_and_typed_ones_stay(room):
    room.click(room.page.play_buttons["isle"])
    room.page.teams.rows[1].name.setText("Comets")
    room.choose(room.page.language, "Magyar")
    room.click(room.page.teams.counts[5])
    assert names(room) == ["Rókák", "Comets", "Baglyok", "Békák", "Méhek"]
    room.choose(room.page.language, "English")
    assert names(room) == ["Foxes", "Comets", "Owls", "Frogs", "Bees"]


def test_a_new_player_is_named_in_the_language_and_no_name_comes_twice(room):
    teams = Team("Foxes"), Team("Füchse")
    room.window.navigator.set_up(Session(game="escape", teams=teams, language="de"))
    room.settle()
    room.click(room.page.players.counts[3])
    assert names(room) == ["Foxes", "Füchse", "Wale"]
    room.choose(room.page.language, "Magyar")
    assert names(room) == ["Rókák", "Füchse", "Bálnák"]


def test_a_class_list_is_taken_by_ctrl_enter(room):
    room.click(room.page.play_buttons["isle"])
    room.click(room.page.teams.class_list)
    room.type("a\nb\nc\nd")
    room.press("Ctrl+Return")
    assert [len(team.members) for team in room.page.session.teams] == [1, 1, 1, 1]
