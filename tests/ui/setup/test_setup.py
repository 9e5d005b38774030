import pytest
from msgspec.structs import replace

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.session import Timers
from gm_studio.ui.shell.home import HomePage


@pytest.fixture
def page(room):
    room.click(room.page.play_buttons["europe"])
    return room.page


def test_enter_starts_the_session_as_it_is(room, page):
    room.press("Return")
    played, stored = room.game.plan.session, room.library.sessions.get("europe")
    assert sorted(played.packs) == sorted(stored.packs)
    assert replace(played, packs=stored.packs) == stored


def test_a_new_game_has_good_defaults(room):
    room.click(room.page.new_buttons["conquest"])
    room.press("Return")
    session = room.game.plan.session
    assert len({team.castle for team in session.teams}) == 4
    assert (len(session.packs), session.rules, session.timers) == (5, HouseRules(), Timers())


def test_every_rule_and_timer_has_a_field_that_reaches_the_game(room, page):
    assert set(page.rules.fields) == {*HouseRules.__struct_fields__, *Timers.__struct_fields__}
    page.rules.fields["war"].setCurrentIndex(1)
    page.rules.fields["choice_seconds"].setValue(0)
    room.click(page.teams.counts[8])
    room.click(page.group)
    room.type("7b\n")
    session = room.game.plan.session
    together = replace(room.library.sessions.get("europe").rules, war="together")
    assert (session.rules, session.timers.choice_seconds) == (together, 0)
    assert len({team.symbol for team in session.teams}) == 8
    assert room.window.windowTitle() == "Europe, 7b – GM Studio"


def test_clicks_place_the_castles_in_turn(room, page):
    names = page.picture.view.map.names
    for land in "Russia", "Spain", "Türkiye", "Russia":
        room.click(page.picture, page.picture.centre_of(names.index(land)))
    assert [team.castle for team in page.session.teams] == ["", "Spain", "Türkiye", "Russia"]
    assert sum(map(bool, page.picture.view.holdings)) == 4


def test_choosing_a_taken_symbol_trades_it(page):
    page.teams.rows[0].symbol.setCurrentText("Star")
    assert [team.symbol for team in page.session.teams] == ["star", "square", "diamond", "triangle"]


def test_another_map_brings_its_name_and_new_castles(room, page):
    page.maps.setCurrentText("Bumblebee Isle")
    room.press("Return")
    assert room.game.plan.title == "Bumblebee Isle"


@pytest.mark.parametrize(("name", "problem"), [("owls", "Two teams"), (" ", "needs a name")])
def test_a_bad_name_is_explained_and_starts_nothing(room, page, name, problem):
    page.teams.rows[0].name.setText(name)
    room.press("Return")
    assert room.console is None
    assert problem in page.problem.text()
    room.press("Esc")
    room.click(room.form.other)
    assert isinstance(room.page, HomePage)


def test_the_last_set_up_is_offered_again_until_it_is_reset(room, page):
    page.teams.rows[0].name.setText("Tigers, 7b")
    room.press("Return", "Ctrl+W")
    room.click(room.page.play_buttons["europe"])
    assert room.page.session.teams[0].name == "Tigers, 7b"
    room.click(room.page.back_button)
    assert room.page.session.teams[0].name == "Foxes"


def test_a_team_that_starts_boxed_in_is_pointed_out(room, page):
    names = page.picture.view.map.names
    for land in "Portugal", "Spain":
        room.click(page.picture, page.picture.centre_of(names.index(land)))
    assert page.problem.text().startswith("Foxes have nothing to claim.")


def test_a_long_name_shows_its_start_once_it_is_typed(room, page):
    name = page.teams.rows[0].name
    room.click(name)
    room.type(" and the Hypotenuses")
    assert name.cursorPosition() > 0
    room.click(page.group)
    assert name.cursorPosition() == 0


def test_lands_are_named_in_the_language_and_castles_stay(room, page):
    teams = [team.castle for team in page.session.teams]
    page.language.setCurrentIndex(page.language.findData("hu"))
    assert page.teams.rows[0].castle.currentText() == "Spanyolország"
    assert "Izland" in page.picture.view.map.names
    assert [team.castle for team in page.session.teams] == teams
    room.press("Return")
    assert "Magyarország" in room.game.host.places
    last = room.library.as_last_played(
        room.library.sessions.get("europe"), room.window.preferences.last_games()
    )
    assert (last.language, [team.castle for team in last.teams]) == ("hu", teams)
