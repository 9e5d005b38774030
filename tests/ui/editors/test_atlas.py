"""From the atlas to a game, by keys and clicks."""

from msgspec.structs import replace

from gm_studio.content import language
from gm_studio.ui.runtime.translations import install_translations
from gm_studio.ui.shell.places import Place


def open_atlas(room):
    room.window.go(Place.ATLAS)
    room.settle()
    return room.form


def test_from_home_to_a_game_on_hungary_in_hungarian(room, monkeypatch):
    monkeypatch.setattr(language, "_look_ups", [])
    install_translations()
    room.click(room.page.atlas_button)
    room.type("magyar\n")
    room.press("Return")
    session = room.game.plan.session
    assert (session.language, session.title) == ("hu", "Magyarország")
    assert session.teams[0].name == "Rókák"
    assert "Győr-Moson-Sopron" in room.library.maps.get(session.map).names


def test_the_level_and_the_language_are_offered(room):
    atlas = open_atlas(room)
    room.type("ital")
    assert (atlas.level.currentText(), atlas.language.currentText()) == ("20 regions", "English")
    assert "Tuscany" in atlas.map.names
    room.choose(atlas.language, "Italiano")
    assert "Toscana" in atlas.map.names
    room.choose(atlas.level, "110 provinces")
    room.click(atlas.confirm)
    assert room.page.session.language == "en"
    assert "Firenze" in room.library.maps.get(room.page.session.map).names


def test_the_arrows_move_through_what_was_found_and_nothing_found_takes_nothing(room):
    atlas = open_atlas(room)
    room.type("slov")
    room.press("Down")
    assert atlas.map.title == "Slovenia"
    room.type("xyz\n")
    assert (room.form, atlas.map, atlas.confirm.isEnabled()) == (atlas, None, False)


def test_a_country_of_many_regions_is_merged_down_and_played(room):
    atlas = open_atlas(room)
    room.type("turkey")
    assert "Fewer lands" in atlas.about.text()
    room.click(atlas.fewer)
    room.finish_work()
    room.click(room.form.confirm)
    room.finish_work()
    assert (atlas.level.currentText(), len(atlas.map.lands)) == ("30 lands, merged", 30)
    room.choose(atlas.language, "Türkçe")
    assert (atlas.level.currentText(), atlas.level.count()) == ("81 provinces", 1)
    room.click(atlas.fewer)
    room.finish_work()
    room.click(room.form.confirm)
    room.finish_work()
    room.click(atlas.confirm)
    assert len(room.library.maps.get(room.page.session.map).lands) == 30


def test_set_up_keeps_what_was_typed_and_takes_the_map(room):
    room.click(room.page.new_buttons["conquest"])
    page = room.page
    page.teams.rows[0].name.setText("Window table")
    room.click(page.atlas_button)
    room.type("osterreich\n")
    assert (page.maps.currentText(), page.session.language) == ("Österreich", "de")
    assert page.session.teams[0].name == "Window table"
    room.press("Return")
    assert room.game.plan.session.map.startswith("atlas-at")


def test_a_board_is_stored_once_and_an_edited_one_is_spared(room):
    def take_peru():
        open_atlas(room)
        room.type("peru\n")
        return room.library.maps.get(room.page.session.map)

    first = take_peru()
    assert take_peru() == first
    room.library.maps.put(edited := replace(first, description="Ours"))
    assert take_peru().title == "Peru, 26 lands"
    assert room.library.maps.get(first.id) == edited


def test_it_comes_first_on_the_maps_page_and_leads_to_the_editor(room):
    room.window.go(Place.MAPS)
    room.settle()
    words, first = next(iter(room.page.makers.items()))
    assert words == "From the atlas…"
    room.click(first)
    room.type("estonia")
    room.click(room.form.edit)
    room.finish_work()
    assert room.page.document.value.title == "Estonia"
