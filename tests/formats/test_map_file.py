import io
from pathlib import Path

import msgspec
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from gm_studio.content.map import MAX_LANDS, Land, Link, Map
from gm_studio.content.words import as_seen
from gm_studio.formats.map_file import map_bytes, read_map
from gm_studio.formats.yaml_text import parse_yaml
from tests.formats.examples import MAP, read_yaml


@pytest.fixture
def read(write):
    return lambda text: read_map(read_yaml(write(text)))


def test_a_map_is_read(read):
    map_ = read(MAP)
    assert (map_.id, map_.size, map_.names) == ("Vale", (300, 100), ["Hill Top", "Fürth", "Bay"])
    assert [land.value for land in map_.lands] == [1, 3, 1]
    assert map_.links == (Link(("Fürth", "Bay")),)


def test_a_map_survives_a_round_trip(read):
    map_ = read(MAP + "license: MIT\nbackground: 0,0 1,1 2,0\n")
    data = msgspec.json.decode(msgspec.json.encode(map_))
    assert read(yaml.safe_dump(data)) == map_
    assert map_.licence == "MIT"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[Hill Top, Fürth]", "[Hill\u00a0Top, Fu\u0308rth]"),
        ("[Fürth, Bay]", "[Fu\u0308rth, Bay]"),
        ("[Hill Top, Fürth]", "[Hill Top, Fürth]\n  - [Fürth, Hill Top]"),
        ("outline:\n      -", "outline:"),
        ("version: 1", "version: 1\nremark: mine"),
    ],
)
def test_the_same_map_in_another_form(read, old, new):
    assert old in MAP
    assert read(MAP.replace(old, new)) == read(MAP)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("size: [300, 100]", "", "1: “size” is missing"),
        ("[300, 100]", "[300, nan]", "4: size: expected a number >= 1"),
        ("[50, 50]", "[50]", "7: centre: expected a list of length 2"),
        ("0,0 100,0 100,100", "0,0 100,0", "9: a ring is three or more points"),
        ("value: 3", "value: -3", "11: value: expected a whole number >= 0"),
        ("value: 3", "valeu: 3", "11: there is no key “valeu” here; did you mean “value”?"),
        ("links:", "picture: vale.png\nlinks:", "17: picture: expected the picture itself"),
        ("links:", "picture: AAAA\nlinks:", "17: this is no PNG"),
        ("links:", "gap: -1\nlinks:", "17: gap: expected a number >= 0"),
        ("links:", "added: [[Bay, Cove]]\nlinks:", "17: there is no land named “Cove”"),
        ("links:", "added: [[Bay, Fürth]]\nremoved: [[Fürth, Bay]]\nlinks:", "18: the border of"),
        ("value: 3", "label: [nan, 1]", "11: the label of “Fürth” is off the map"),
        ("borders:", "border:", "15: there is no key “border” here; did you mean “borders”?"),
        ("[Hill Top, Fürth]", "[Hill Top, Furth]", "16: there is no land named “Furth”"),
    ],
)
def test_damage_gives_the_line_and_the_cause(read, refusal, old, new, message):
    assert refusal(read, MAP.replace(old, new)).startswith(f"file.yaml:{message}")


def test_a_map_has_a_limit(read, refusal):
    land = "- {name: a, centre: [0, 0], outline: []}\n"
    assert f"<= {MAX_LANDS}" in refusal(read, "size: [1, 1]\nlands:\n" + land * (MAX_LANDS + 1))


def _png():
    buffer = io.BytesIO()
    Image.linear_gradient("L").save(buffer, "PNG")
    return buffer.getvalue()


@st.composite
def maps(draw):
    def some(strategy, **limits):
        return st.lists(strategy, max_size=3, **limits).map(tuple)

    text = st.text(max_size=8) | st.sampled_from(["No", "010", "a: b", "x, y", "null", "- [", " a"])
    point = st.tuples(st.floats(0, 100), st.floats(0, 100))
    ring = st.sampled_from(["0,0 1,0 1,1", "-1.5,2 3,4 5,-6"])
    word = text.filter(as_seen)
    land = st.builds(
        Land,
        *(word, point, some(ring, min_size=1), text),
        *(st.integers(0, 10**6), st.none() | point, st.booleans()),
    )
    lands = draw(some(land, min_size=2, unique_by=lambda land: as_seen(land.name)))
    pair = st.permutations([land.name for land in lands]).map(lambda names: tuple(names[:2]))
    pairs = some(pair, unique_by=frozenset)
    corrections = draw(pairs)
    return Map(
        (100, draw(st.floats(100, 1e9))),
        lands,
        draw(pairs),
        draw(some(st.builds(Link, pair, st.none() | st.tuples(point, point)))),
        draw(some(ring)),
        *map(draw, (word, word, text, some(text), text, text)),
        picture=draw(st.sampled_from([b"", _png()])),
        gap=draw(st.none() | st.floats(0, 1e9)),
        added=corrections[:1],
        removed=corrections[1:],
    )


@given(maps())
def test_saving_and_loading_change_nothing(map_):
    data = map_bytes(map_)
    loaded = read_map(parse_yaml(data, Path("map.yaml")))
    assert loaded == map_
    assert map_bytes(loaded) == data


@given(st.dictionaries(st.sampled_from(["no", "hu", "de-ch"]), st.text(',:{}#"ő1', min_size=1)))
def test_any_translated_name_survives_a_round_trip(names):
    lands = tuple(Land(name, (1, 1), ("0,0 1,0 1,1",), names=names) for name in "AB")
    written = map_bytes(Map((2, 2), lands, id="m", title="m"))
    assert read_map(parse_yaml(written, Path("m.yaml"))).lands == lands


def test_a_file_of_version_1_reads_as_it_did_whatever_its_names_hold(read):
    assert read(MAP.replace("value: 3", "value: 3\n    names: [a, b]")) == read(MAP)
