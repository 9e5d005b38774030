"""The atlas's data, as the app reads it."""

import re
from random import Random

import pytest

from gm_studio.content.language import ROOM_LANGUAGES
from gm_studio.content.map import map_problems, neighbours_of, steps_from
from gm_studio.content.problems import InputError
from gm_studio.content.session import SYMBOLS, Session, Team
from gm_studio.content.words import fold
from gm_studio.engines.conquest.simulation import simulated
from gm_studio.formats.maps import atlas
from gm_studio.formats.maps.atlas import (
    atlas_map,
    countries,
    country_named,
    language_typed,
    matching,
)
from gm_studio.geometry.adjacency import redetected
from gm_studio.play.conquest.forecast import Pace
from gm_studio.play.conquest.forecast.figures import setup_of

TEAMS = Team("Foxes", SYMBOLS[0]), Team("Owls", SYMBOLS[1])
KIND_OF_REGION = re.compile(
    r"(County|Province|Region|Republic|Canton|Department) of |(Komitat|Provinz|Département) "
    r"|(Provincia|Condado|[Pp]rovince|[Cc]omté) de |(?!Mountain).* (County|Province|megye)$"
    r"|D['’][A-Z]|Du |Del? [A-Z]"
)


def board(code, language="en", level=0):
    country = country_named(code)
    return atlas_map(country, country.levels[level], language)


def land_borders(map_):
    return neighbours_of(map_.names, map_.borders)


def test_every_board_is_sound_connected_and_played_to_the_end():
    assert len(countries()) > 200
    for country in countries():
        for level in country.levels:
            map_ = atlas_map(country, level)
            assert (len(map_.lands), list(map_problems(map_))) == (level.count, []), map_.id
            reached = steps_from(map_.names[0], neighbours_of(map_.names, map_.all_borders))
            assert len(reached) == level.count, map_.id
            if level.count >= 6:
                setup = setup_of(Session(map_.id, (), TEAMS), map_)
                assert simulated(setup, Pace().skill, Random(1)).winners, map_.id


def test_every_land_has_a_plain_name_of_its_own_in_every_language():
    for country in countries():
        for level in country.levels:
            lands = atlas._land_names(country, level)
            for language in country.languages:
                names = [land.get(language, land["en"]) for land in lands]
                assert len(set(map(fold, names)) - {""}) == level.count, (country.code, language)
                assert country.is_continent or not list(filter(KIND_OF_REGION.match, names))


def test_it_is_small_and_has_no_stray_file():
    files = {path.name: path.stat().st_size for path in atlas.FOLDER.iterdir()}
    boards = {f"{it.code}-{level.kind}.json.xz" for it in countries() for level in it.levels}
    assert files.keys() == {"countries.json", "lands.json", "parts.json", *boards}
    assert sum(files.values()) < 8_000_000


def test_hungary_is_nineteen_counties_and_budapest():
    borders = land_borders(board("HU", "hu"))
    assert len(borders) == 20
    assert borders["Budapest"] == {"Pest"}
    assert borders["Győr-Moson-Sopron"] == {"Vas", "Veszprém", "Komárom-Esztergom"}
    assert borders["Fejér"] == {
        *("Komárom-Esztergom", "Pest", "Bács-Kiskun", "Tolna", "Somogy", "Veszprém")
    }
    assert borders["Heves"] == {"Nógrád", "Pest", "Jász-Nagykun-Szolnok", "Borsod-Abaúj-Zemplén"}


def test_a_corner_is_no_border_and_the_sea_is_a_link():
    states = board("US")
    assert land_borders(states)["Utah"] == {"Idaho", "Wyoming", "Colorado", "Arizona", "Nevada"}
    assert not land_borders(states)["Alaska"]
    assert {"Sicily", "Calabria"} in [set(it.between) for it in board("IT", level=1).links]


def test_borders_follow_iso_and_the_united_nations():
    assert {"Crimea", "Sevastopol"} <= set(board("UA").names) - set(board("RU").names)
    assert "Kherson" in land_borders(board("UA"))["Crimea"]
    africa = land_borders(board("africa"))
    assert africa["Morocco"] == {"Algeria", "Western Sahara"}
    assert "Djibouti" in africa["Somalia"]
    assert "Kosovo" in board("RS").names
    assert {"Serbia", "Albania"} <= land_borders(board("europe"))["Kosovo"]


@pytest.mark.parametrize(
    ("typed", "code", "usual", "wanted"),
    [
        ("Brasil", "BR", "en", "pt"),
        ("Brasil", "BR", "es", "es"),
        ("Ungarn", "HU", "en", "de"),
        ("Ital", "IT", "hu", "hu"),
        ("HUN", "HU", "de", "de"),
    ],
)
def test_what_is_typed_tells_the_language(typed, code, usual, wanted):
    assert language_typed(typed, country_named(code), usual) == wanted


@pytest.mark.parametrize(
    ("code", "counts"), [("GB", [232, 63, 12]), ("FR", [101, 18]), ("IT", [110, 20])]
)
def test_a_country_of_many_lands_has_coarser_levels(code, counts):
    country = country_named(code)
    assert [level.count for level in country.levels] == counts
    assert country.level_for_a_game.count == counts[-1]


def test_names_follow_the_room_unless_they_are_the_country_s_own():
    bavaria = next(land for land in board("DE", "hu").lands if land.name == "Bajorország")
    assert bavaria.names == {"en": "Bavaria", "de": "Bayern", "es": "Baviera", "fr": "Bavière"}
    poland = board("PL", "pl")
    assert (poland.title, "Małopolskie" in poland.names) == ("Polska", True)
    assert not any(land.names for land in poland.lands)


@pytest.mark.parametrize("code", ["PT", "JP", "europe"])
def test_the_editor_finds_the_same_borders_again(code):
    map_ = board(code)
    assert set(redetected(map_).all_borders) == set(map_.all_borders)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *(("hun", "HU"), ("magyarorszag", "HU"), ("UNGARN", "HU"), ("Hongrie", "HU")),
        *(("brasil", "BR"), ("日本", "JP"), ("Россия", "RU"), ("uk", "GB"), ("usa", "US")),
        *(("cote d'ivoire", "CI"), ("niger", "NE"), ("korea", "KP"), ("Európa", "europe")),
        ("Monaco", "europe"),
    ],
)
def test_a_country_is_found_as_it_is_typed(typed, code):
    assert matching(typed)[0].code == code


def test_codes_and_names_tell_the_countries_apart():
    for country in countries():
        assert country_named(country.code) is country
    for language in ROOM_LANGUAGES:
        assert len({country.name(language) for country in countries()}) == len(countries())


def test_a_missing_file_is_explained(monkeypatch, tmp_path):
    hungary = country_named("HU")
    monkeypatch.setattr(atlas, "FOLDER", tmp_path)
    with pytest.raises(InputError, match="lacks HU-counties"):
        atlas_map(hungary, hungary.levels[0])
