import re
from collections import Counter

import msgspec
import pytest

from gm_studio.content.castles import place_castles
from gm_studio.content.kinds import kind_of
from gm_studio.content.map import neighbours_of, steps_from
from gm_studio.content.session import Session
from gm_studio.content.words import fold
from gm_studio.formats.bundled import (
    bundled_content,
    joined,
    mark_of,
    read_bundle,
    translated_packs,
)


@pytest.fixture(scope="module")
def content():
    return bundled_content()  # which refuses a file with any problem


def test_the_europe_session_has_four_teams(content):
    (europe,) = (session for session in content.sessions if session.id == "europe")
    assert (europe.game, len(europe.teams)) == ("conquest", 4)


def test_a_mark_does_not_hang_on_the_defaults_that_a_release_stored():
    stored = msgspec.json.decode('{"id": "a", "language": "en", "rules": {}}', type=Session)
    assert mark_of(stored) == mark_of(Session(id="a")) != mark_of(Session(id="a", minutes=5))


def test_no_land_is_cut_off(content):
    assert len(content.maps) >= 2
    for map_ in content.maps:
        neighbours = neighbours_of(map_.names, map_.all_borders)
        assert steps_from(map_.names[0], neighbours).keys() == set(map_.names)


@pytest.mark.parametrize("teams", [2, 3, 4])
def test_placed_castles_do_not_border_each_other(content, teams):
    for map_ in content.maps:
        castles = set(place_castles(map_, [""] * teams))
        assert len(castles) == teams
        assert not any(castles.issuperset(border) for border in map_.all_borders)


def test_the_starter_packs_are_large_noted_credited_and_without_repeats(content):
    questions = [question for pack in content.packs for question in pack.questions]
    kinds = Counter(question.kind for question in questions)
    assert kinds["choice"] >= 150
    assert kinds["guess"] >= 120
    assert all(question.note for question in questions)
    assert len({fold(question.text) for question in questions}) == len(questions)
    assert all("model-written" in pack.description.lower() for pack in content.packs)


def test_large_guesses_are_written_in_full(content):
    for question in (q for pack in content.packs for q in pack.questions if q.kind == "guess"):
        assert not re.search("illion|thousand", question.unit), question.id
        assert not re.search(r"to the nearest (\d|million)", question.text), question.id


def test_the_showcase_has_every_kind_and_all_its_media_in_little_space(content):
    (pack,) = (pack for pack in content.packs if pack.id == "showcase")
    assert {question.kind for question in pack.questions} == {"choice", "guess", "number", "text"}
    assert {name for question in pack.questions for name in question.media} == set(content.pictures)
    assert sum(map(len, content.pictures.values())) < 1_500_000


@pytest.mark.parametrize("code", ["hu", "de", "es", "fr"])
def test_a_translated_showcase_has_the_same_media_and_keys(content, code):
    def essence(question):
        kind = kind_of(question)
        key = None if question.kind == "text" else kind.key(question)
        return question.id, question.kind, question.media, question.tolerance, key

    (english,) = (pack for pack in content.packs if pack.id.startswith("showcase"))
    files = [file for file in translated_packs(code) if "showcase" in file]
    (pack,) = joined(read_bundle(names=files).values()).packs
    assert (pack.id, pack.language) == (f"showcase-{code}", code)
    assert list(map(essence, pack.questions)) == list(map(essence, english.questions))
