"""A first game with one's own questions, or in one's own language."""

from importlib import import_module

import pytest
from msgspec.structs import replace

from gm_studio.content import language
from gm_studio.content.games import GAME_IDS
from gm_studio.content.language import bundled_words
from gm_studio.content.question import Pack, Question
from gm_studio.content.words import fold
from gm_studio.ui.runtime.translations import install_translations
from gm_studio.ui.shell.places import Place


@pytest.fixture
def in_hungarian(room, monkeypatch):
    for game in GAME_IDS:  # or their tables of words would stay Hungarian for later tests
        import_module(f"gm_studio.ui.games.{game}.setup_page")
    monkeypatch.setattr(language, "_look_ups", [])
    install_translations("hu")
    room.window.navigator.go_home()
    yield
    install_translations("en")


def test_two_presses_start_a_game_that_is_hungarian_throughout(room, in_hungarian):
    room.press("Return", "Return")
    plan = room.game.plan
    assert (plan.session.language, plan.session.teams[0].name) == ("hu", "Rókák")
    assert "Magyarország" in plan.map.names
    assert {card.pack_id[-3:] for card in plan.cards} == {"-hu"}


def test_a_title_of_ones_own_is_not_translated(room, in_hungarian):
    assert (bundled_words("Europe"), bundled_words("Save")) == ("Európa", "Save")
    own = replace(room.library.sessions.get("isle"), description="For the English lesson")
    room.window.navigator.set_up(own)
    assert (room.page.session.language, set(room.page.session.packs)) == ("en", set(own.packs))


def test_the_starter_packs_follow_the_games_language_and_ones_own_stay(room):
    room.library.packs.put(Pack((Question("Sum?", "a", ("a", "b"), "q"),), "sums", "Sums"))
    isle = room.library.sessions.get("isle")
    room.window.navigator.set_up(replace(isle, packs=("starter-arts", "sums")))
    room.choose(room.page.language, "Deutsch")
    assert set(room.page.session.packs) == {"starter-arts-de", "sums"}
    room.choose(room.page.language, "English")
    assert set(room.page.session.packs) == {"starter-arts", "sums"}


def test_a_deleted_translation_stays_deleted(room):
    room.library.add_starter_packs("de")
    room.library.packs.delete("starter-arts-de")
    room.library.add_starter_packs("de")
    assert not room.library.packs.has("starter-arts-de")


def test_home_leads_to_a_game_with_ones_own_pack(room):
    room.library.packs.put(Pack((Question("Sum?", "a", ("a", "b"), "q"),), "sums", "R&D"))
    menu = room.page.own_button.menu()
    menu.aboutToShow.emit()
    assert [action.text() for action in menu.actions()[3:]] == ["R&&D"]
    menu.actions()[3].trigger()
    assert room.page.session.packs == ("sums",)


def test_the_showcase_is_played_in_ones_language_and_never_unasked(room, in_hungarian):
    room.window.navigator.set_up(room.library.sessions.get("look-and-listen"))
    assert room.page.session.packs == ("showcase-hu",)
    room.window.navigator.go_home()
    room.page.new_buttons["conquest"].click()
    assert {id_.partition("-")[0] for id_ in room.page.session.packs} == {"starter"}


def test_maps_are_listed_by_their_shown_titles_and_credited_in_ones_language(room, in_hungarian):
    room.window.navigator.set_up(room.library.sessions.get("isle"))
    shown = [room.page.maps.itemText(at) for at in range(room.page.maps.count())]
    assert shown == sorted(shown, key=fold) and shown.index("Ázsia") < shown.index("Európa")
    room.window.go(Place.MAPS)
    assert "közkincs" in room.page.about.text() and "public" not in room.page.about.text()


def test_a_new_escape_is_on_the_classic_layout_wherever_that_is_listed(room, in_hungarian):
    room.page.new_buttons["escape"].click()
    assert room.page.session.layout == "classic" and room.page.layouts.currentIndex() > 0


def test_a_difficulty_is_chosen_by_its_translated_name(room, in_hungarian):
    room.window.navigator.edit_questions("starter-science")
    room.settle()
    filters = room.page.filters
    filters.difficulty.setFocus()
    room.choose(filters.difficulty, "könnyű")
    assert filters.within("").difficulty == "easy"


def test_hand_picking_opens_on_questions_in_ones_language(room, in_hungarian):
    room.window.navigator.set_up(room.library.sessions.get("isle"))
    room.settle()
    room.click(room.page.questions.pick_button)
    assert room.form.pack.currentData().endswith("-hu")
