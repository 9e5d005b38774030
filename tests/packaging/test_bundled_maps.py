import pytest

from gm_studio.content.map import neighbours_of
from gm_studio.content.map_languages import in_language
from gm_studio.formats.map_file import read_map
from gm_studio.geometry.map_checks import map_findings
from gm_studio.places import SAMPLE_CONTENT
from tests.formats.examples import read_yaml


@pytest.mark.parametrize(
    "name", ["africa", "asia", "europe", "south-america", "united-states", "world"]
)
def test_a_map_from_an_atlas_is_ready_to_play_and_credited(name):
    path = SAMPLE_CONTENT / "maps" / f"{name}.yaml"
    map_ = read_map(read_yaml(path))
    assert not map_findings(map_)
    assert f" {len(map_.lands)} lands" in map_.description
    assert "public domain" in map_.source
    assert len({land.short for land in map_.lands} - {""}) == len(map_.lands)
    assert sum(land.castle for land in map_.lands) >= 4
    for language in "hu", "de", "es", "fr":
        wanted = [land.names.get(language, land.name) for land in map_.lands]
        assert in_language(map_, language).names == wanted != map_.names
    assert all(abs(start[0] - end[0]) < map_.size[0] / 5 for start, end in lines(map_))
    assert path.stat().st_size < 150_000


@pytest.mark.parametrize(
    ("name", "land", "short", "some_neighbours"),
    [
        ("europe", "Norway", "NOR", {"Finland", "Russia", "Iceland"}),
        ("europe", "Moldova", "MDA", {"Romania", "Ukraine"}),
        ("europe", "Cyprus", "CYP", {"Greece", "Türkiye"}),
        ("africa", "Niger", "NER", {"Nigeria", "Benin"}),
        ("world", "Western Russia", "WRU", {"Eastern Europe", "Northern Europe"}),
    ],
)
def test_states_are_lands_of_their_own(name, land, short, some_neighbours):
    map_ = read_map(read_yaml(SAMPLE_CONTENT / "maps" / f"{name}.yaml"))
    assert map_.lands[map_.names.index(land)].short == short
    assert some_neighbours <= neighbours_of(map_.names, map_.all_borders)[land]


def lines(map_):
    return [link.line for link in map_.links]
