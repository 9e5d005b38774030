"""A first game with one's own questions, or in one's own language."""

import pytest
from msgspec.structs import replace

from gm_studio.content import language
from gm_studio.content.language import bundled_words
from gm_studio.content.question import Pack, Question
from gm_studio.ui.runtime.translations import install_translations


@pytest.fixture
def in_hungarian(room, monkeypatch):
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
