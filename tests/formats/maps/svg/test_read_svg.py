import gzip
import json
import math
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Cancelled
from gm_studio.formats.maps.reading import Role, Settings
from gm_studio.formats.maps.svg import document, drawing, overlaps, read_svg
from gm_studio.geometry.borders import find_borders, measure_gap

SAMPLES = Path(__file__).parents[5] / "shared/samples/maps"
NAMES = ["Ash", "Birch", "Cedar", "Dogwood"]


def svg(body, root=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'.encode()


def square(x, y, more="", side=10):
    return f'<path {more} d="M{x} {y}h{side}v{side}h-{side}z"/>'


def row(attribute='id="{}"', names=NAMES, y=10):
    return "".join(square(10 + 10 * at, y, attribute.format(n)) for at, n in enumerate(names))


def lands(data, **settings):
    return [r for r in read_svg(data, Settings(**settings)).regions if r.role is Role.LAND]


def names(body, root="", **settings):
    return [land.name for land in lands(svg(body, root), **settings)]


@pytest.mark.parametrize(
    ("body", "area"),
    [
        ('<rect width="1in" height="2"/>', 192),
        ('<circle r="100"/>', math.pi * 1e4),
        ('<ellipse rx="100" ry="50"/>', math.pi * 5e3),
        ('<polygon points="0,0 4,0 4,3"/>', 6),
        ('<polyline points="0,0 4,0 4,3"/>', 6),
        ('<path d="m0 0 4 0 0 3"/>', 6),
        ('<path d="M0 0H.5V.5L0 .5zm1 0 1e0 0-.5.5z"/>', 0.5),
        ('<path d="M0 0a100 100 0 01200 0z"/>', math.pi * 5e3),
        ('<path d="M0 0Q150 300 300 0T600 0"/>', 60_000),
        ('<path d="M0 0C0 100 100 100 100 0s100-100 100 0"/>', 12_000),
        ('<path d="M0 0L10 10V0L0 10z"/>', 50),
        ('<path d="M0 0h9v9H0zM3 3h3v3H3z"/>', 81),
        ('<path d="M0 0h9v9H0zM3 3v3h3V3z"/>', 72),
        ('<g fill-rule="evenodd"><path d="M0 0h9v9H0zM3 3h3v3H3z"/></g>', 72),
        (f'<clipPath id="c">{square(5, 0)}</clipPath>' + square(0, 0, 'clip-path="url(#c)"'), 50),
    ],
)
def test_a_shape_has_the_area_that_a_browser_fills(body, area):
    assert lands(svg(body))[0].shape.area == pytest.approx(area, rel=0.003)


@pytest.mark.parametrize(
    ("body", "bounds"),
    [
        ('<g transform="translate(5 1)"><g transform="scale(2)">{}</g></g>', (5, 1, 25, 21)),
        ('<g transform="rotate(90 10 10)">{}</g>', (10, 0, 20, 10)),
        ('<defs><g id="a">{}</g></defs><use xlink:href="#a" x="3"/>', (3, 0, 13, 10)),
        ('<svg x="1" width="40" height="20" viewBox="0 0 10 10">{}</svg>', (11, 0, 31, 20)),
        (
            '<symbol id="a" viewBox="0 0 10 10">{}</symbol><use href="#a" width="5" height="5"/>',
            (0, 0, 5, 5),
        ),
    ],
)
def test_a_shape_lies_where_a_browser_puts_it(body, bounds):
    assert lands(svg(body.format(square(0, 0))))[0].shape.bounds == pytest.approx(bounds)


def test_a_curve_drawn_both_ways_stays_one_border():
    west = '<path d="M0 0H50C90 30 10 60 50 100H0z"/>'
    east = '<path d="M100 0V100H50c-40-40 40-70 0-100z"/>'
    one, other = (land.shape for land in lands(svg(west + east)))
    assert (one & other).area == 0
    assert (one & other).length > 100


@pytest.mark.parametrize(
    ("attribute", "field"),
    [
        ('id="{}"', "id"),
        ('id="path12" inkscape:label="{}"', "inkscape:label"),
        ('aria-label="{}" data-kind="Shire"', "aria-label"),
        ('data-shire="{}" fill="red"', "data-shire"),
    ],
)
def test_the_best_name_field_is_guessed(attribute, field):
    reading = read_svg(svg(row(attribute)))
    assert (reading.name_fields[0], [r.name for r in reading.regions]) == (field, NAMES)


@pytest.mark.parametrize("inner", ["<title>{}</title>", "<desc><n>7</n><name>{}</name></desc>"])
def test_words_beat_codes_unless_the_author_chooses(inner):
    body = "".join(
        f'<path id="X-0{at}" d="M{at * 9} 0h9v9h-9z">{inner.format(name)}</path>'
        for at, name in enumerate(NAMES)
    )
    assert names(body) == NAMES
    assert names(body, names="id") == ["X-00", "X-01", "X-02", "X-03"]


def test_ids_lose_only_their_stand_ins_for_spaces():
    ids = ["High_Moor", "_abc", "AB-01", "King_x27_s_Wood_1_"]
    assert names(row(names=ids)) == ["High Moor", "_abc", "AB-01", "King's Wood"]


def test_text_names_the_land_that_it_stands_on():
    words = "".join(f'<text x="{12 + 10 * at}" y="15">{n}</text>' for at, n in enumerate(NAMES))
    assert names(row("") + words) == NAMES


def test_a_class_names_a_land_and_its_islands():
    codes = [f"x{letter}" for letter in "abcdefgh"]
    body = "".join(
        f'<g class="{code} shire">{square(at * 10, 0)}{square(at * 10, 20, side=2)}</g>'
        for at, code in enumerate(codes)
    )
    assert names(body) == codes


@pytest.mark.parametrize("island", ["", 'id="Gull_Rock"'])
def test_a_group_of_a_land_and_its_islands_is_one_land(island):
    others = row(names=[f"Shire{letter}" for letter in "abcdefgh"])
    group = f'<g id="Elm">{square(0, 10)}{square(0, 30, island, 2)}</g>'
    found = lands(svg(group + others))
    assert (len(found), found[0].name, found[0].shape.area) == (9, "Elm", 104)


def test_continents_are_layers_and_not_lands():
    south = ["Elm", "Fir", "Gum"]
    body = f'<g id="North">{row()}</g><g id="South">{row(names=south, y=20)}</g>'
    assert read_svg(svg(body)).layers == ("Whole drawing", "North", "South")
    assert names(body) == NAMES + south
    assert names(body, layer="South") == south
    assert len(names(f'<g id="North">{row("")}</g><g id="South">{row("", y=20)}</g>')) == 8


def test_a_hidden_layer_can_be_chosen():
    body = f'<g id="Now">{row()}</g><g id="Then" display="none">{row(names="PQR")}</g>'
    assert (names(body), names(body, layer="Then")) == (NAMES, list("PQR"))


DECORATION = {
    "background": '<rect width="100%" height="100%" fill="tan"/>',
    "frame": '<path d="M1 1H99V59H1z" fill="none" stroke="red"/>',
    "whole": '<path d="M10 10h40v10H10z" fill="none" stroke="red"/>',
    "river": '<path d="M12 12L30 18L45 11" fill="none" stroke="blue"/>',
    "lake": square(12, 12, 'fill="#9cf"', 3),
    "sea": '<path d="M10 20h40l-5 20H10z" fill="#9cf"/>',
    "legend": f'<g id="legend">{square(70, 30)}{square(70, 40)}</g>',
    "swatch": '<rect x="70" y="30" width="6" height="4"/>',
    "outlines": f'<g fill="none" stroke="red">{row("")}</g>',
    "hit areas": f'<style>.a path, #b {{opacity: 0}}</style><g class="a">{square(60, 9)}</g>',
    "town": '<circle cx="15" cy="15" r="2"/>',
    "neighbour": '<path d="M50 0H100V25L50 20z" fill="silver"/>',
    "off the page": square(200, 10),
    "letter": '<path d="M12 12h1l-.5 1z" fill="red"/>',
}


@pytest.mark.parametrize("attribute", ['id="{}"', ""])
@pytest.mark.parametrize("kind", DECORATION)
def test_decoration_is_kept_but_is_no_land(kind, attribute):
    data = svg(DECORATION[kind] + row(attribute), 'viewBox="0 0 100 60"')
    assert [land.shape.area for land in lands(data)] == [100] * 4
    assert len(read_svg(data).regions) > 4


def test_a_county_may_be_called_lake_and_seas_may_be_played_on():
    assert names(row(names=[*NAMES, "Lake"])) == [*NAMES, "Lake"]
    seas = [f"{name}_Sea" for name in (*NAMES, "Elm")]
    assert len(names(row() + row('id="{}" class="water"', seas, y=20))) == 9


def test_a_code_that_spells_a_word_is_a_land():
    codes = ["ab", "bg", "cd", "sea", "ef"]
    assert names(row(names=codes)) == codes


def test_boxes_to_click_on_are_no_part_of_their_lands():
    body = "".join(
        f'<path id="{name}" d="M{at * 10} 0h10l-5 8zM60 {at * 5}h9v5h-9z"/>'
        for at, name in enumerate(NAMES)
    )
    assert [land.shape.area for land in lands(svg(body))] == [40] * 4


def test_copies_of_copies_are_refused_before_any_is_drawn():
    twice = '<g id="g{0}"><use href="#g{1}"/><use href="#g{1}"/></g>'
    body = "".join(twice.format(n, n + 1) for n in range(30)) + square(0, 0, 'id="g30"')
    shares = []
    with pytest.raises(Unreadable, match="copies of copies"):
        read_svg(svg(body), Settings(), shares.append)
    assert shares == [0]


def test_an_enlargement_is_scenery():
    body = row(names=[*NAMES, "Elm"]) + f"<g>{row(names=NAMES[:2], y=40)}</g>"
    assert names(body) == [*NAMES, "Elm"]


def test_a_board_of_one_repeated_tile_has_lands():
    tiles = "".join(f'<use href="#t" x="{10 * at}"/>' for at in range(6))
    assert len(names(f'<defs><path id="t" d="M0 0h10v10H0z"/></defs>{tiles}')) == 6


@pytest.mark.parametrize("order", [1, -1])
def test_an_enclave_is_cut_out(order):
    body = "".join([row(), square(12, 12, 'id="City"', 4)][::order])
    assert {land.name: land.shape.area for land in lands(svg(body))}["Ash"] == 84


@pytest.mark.parametrize("outline", ['<path d="M0 0H90V60H0z"/>', "M0 0H90V60", "M0 0H90V60H0z"])
def test_lines_divide_an_outline_into_lands(outline):
    if not outline.startswith("<"):
        outline = f'<path fill="none" d="{outline}"/><path fill="none" d="M0 0V60H90"/>'
    lines = '<line x1="30" x2="30" y2="59.9"/><path fill="none" d="M30 30H90"/>'
    river = '<path fill="none" stroke="#39f" d="M0 9H90"/>'
    found = lands(svg(f'<g stroke="grey">{outline}{lines}{river}</g>'))
    assert [land.shape.area for land in found] == pytest.approx([1800] * 3, rel=0.02)


def test_styles_cascade_into_properties():
    sheet = "<style>#Ash{fill:red} .a{fill:tan} @media print{.a{fill:none}} g{fill:peru}</style>"
    marks = 'id="Ash" class="a"', 'id="Birch" class="a" fill="red"', 'id="Cedar"'
    body = "".join(square(10 * at, 0, more) for at, more in enumerate(marks))
    found = lands(svg(f'{sheet}<g id="Woods">{body}</g>'))
    assert [land.properties["fill"] for land in found] == ["red", "tan", "peru"]
    assert found[0].properties == {"id": "Ash", "class": "a", "fill": "red", "group": "Woods"}


def test_credits_are_read():
    work = (
        "<metadata><cc:Work><dc:title>Woods</dc:title><dc:creator><cc:Agent>A club</cc:Agent>"
        '</dc:creator><cc:license rdf:resource="//creativecommons.org/licenses/by-sa/4.0/"/>'
        "</cc:Work></metadata>"
    )
    found = read_svg(svg(work + row()))
    assert (found.title, found.authors, found.licence) == ("Woods", ("A club",), "CC-BY-SA-4.0")


def test_compression_and_harmless_entities_are_read():
    head = b'<!DOCTYPE svg SYSTEM "absent.dtd" [<!ENTITY st "fill:tan">]>'
    found = lands(gzip.compress(head + svg(row('style="&st;"'))))
    assert [land.properties["fill"] for land in found] == ["tan"] * 4


def test_a_file_that_is_referred_to_is_not_read(tmp_path):
    other = tmp_path / "other.svg"
    other.write_bytes(svg(square(50, 10, 'id="Elm"')))
    assert names(row() + f'<use href="{other.as_uri()}#Elm"/>') == NAMES
    with pytest.raises(Unreadable, match="not read"):
        read_svg(f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{other.as_uri()}">]>'.encode() + svg("&e;"))


def test_a_broken_shape_is_named_and_the_rest_come_in():
    broken = '<path id="Flat" d="M0 0h5h5z"/><path id="Far" d="M0 0h1e99v5z"/>'
    found = read_svg(svg(broken + square(0, 0, 'id="Bent" transform="matrix(1)"') + row()))
    assert [name for name, _ in found.skipped] == ["Flat", "Far", "Bent"]
    assert len(found.regions) == 4


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"<svg>\n<g></svg>", "line 2"),
        (b"<html/>", "not an SVG"),
        (b"\x1f\x8b\x08 no more", "damaged"),
        (svg("<text>Hello</text>"), "no areas"),
        (svg('<path d="M0 0L9 9L20 0" fill="none" stroke="red"/>'), "no areas"),
        (svg('<image href="map.png"/>'), "picture"),
        (svg("<g>" * 101 + "</g>" * 101), "nested"),
        (svg("".join(f'<use id="u{n}" href="#u{n + 1}"/>' for n in range(200))), "nested"),
        (svg('<g id="a"><use href="#a"/></g>'), "no areas"),
        (b'<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><svg>&b;</svg>', "swell"),
    ],
)
def test_refusals_give_the_cause(data, why):
    with pytest.raises(Unreadable, match=why):
        read_svg(data)


@pytest.mark.parametrize(
    ("module", "limit", "why"),
    [
        (document, "MAX_BYTES", "larger"),
        (document, "MAX_ELEMENTS", "elements"),
        (drawing, "MAX_ELEMENTS", "copies"),
        (drawing, "MAX_POINTS", "points"),
        (drawing, "MAX_REGIONS", "shapes"),
        (overlaps, "MAX_OVERLAPS", "on one another"),
    ],
)
def test_limits(monkeypatch, module, limit, why):
    monkeypatch.setattr(module, limit, 3)
    with pytest.raises(Unreadable, match=why):
        read_svg(svg(row()))


def test_reading_can_be_cancelled():
    def cancel(share):
        if share > 0.1:
            raise Cancelled

    with pytest.raises(Cancelled):
        read_svg(svg(row()), Settings(), cancel)


NUMBERS = st.sampled_from(["0", "1", "7", "-3", "20", ".5", "1e-300", "1e11", "1e999", "50%"])
LISTS = st.lists(NUMBERS, max_size=8).map(" ".join)
PATHS = st.lists(st.tuples(st.sampled_from("MmLlHVCsQTAaZ"), LISTS).map("".join), max_size=6).map(
    "".join
)
TRANSFORMS = st.builds("{}({})".format, st.sampled_from(["matrix", "scale", "rotate"]), LISTS)
ATTRIBUTES = st.fixed_dictionaries(
    {"d": PATHS, "points": LISTS, "r": NUMBERS, "width": NUMBERS, "height": NUMBERS},
    optional={
        "transform": TRANSFORMS,
        "viewBox": LISTS,
        "id": st.sampled_from(["a", "sea"]),
        "href": st.just("#a"),
        "clip-path": st.just("url(#a)"),
        "fill": st.sampled_from(["none", "#", "blue", "rgb(1e999,,)", "hsl(1,2,3)"]),
        "stroke": st.just("red"),
    },
).map(lambda found: " ".join(f'{name}="{value}"' for name, value in found.items()))
TAGS = st.sampled_from(["path", "path", "polygon", "rect", "circle", "g", "svg", "use", "text"])
BODIES = st.recursive(
    st.just("x"),
    lambda inner: st.lists(
        st.builds("<{0} {1}>{2}</{0}>".format, TAGS, ATTRIBUTES, inner), max_size=4
    ).map("".join),
    max_leaves=6,
)


@given(st.binary() | BODIES.map(svg))
def test_any_bytes_give_valid_regions_or_a_refusal(data):
    try:
        regions = read_svg(data).regions
    except Unreadable as refusal:
        assert str(refusal)
    else:
        assert regions
        assert all(region.shape.is_valid and region.shape.area for region in regions)


@pytest.mark.skipif(not SAMPLES.exists(), reason="the shared samples are absent")
def test_the_samples_have_their_lands_and_borders():
    for sample in json.loads((SAMPLES / "manifest.json").read_bytes()):
        if sample["format"] == "svg":
            found = lands((SAMPLES / sample["file"]).read_bytes())
            known = {name.replace("_", " ").strip(): name for name in sample["regions"]}
            called = [known[land.name.strip("_")] for land in found]
            assert sorted(called) == sorted(sample["regions"])
            shapes = [land.shape for land in found]
            pairs = find_borders(shapes, measure_gap(shapes))
            wrong = {frozenset((called[a], called[b])) for a, b in pairs}
            wrong ^= set(map(frozenset, sample["pairs"]))
            assert len(wrong - set(map(frozenset, sample["optional"]))) < 0.02 * len(pairs)


def painted(name, fill):
    paints = zip([*NAMES[:2], name, *NAMES[2:]], ["red", "tan", fill, "pink", "gold"], strict=True)
    return "".join(
        f'<path fill="{paint}" d="M{10 * at} 0h10v10h-10z"><title>{title}</title></path>'
        for at, (title, paint) in enumerate(paints)
    )


@pytest.mark.parametrize("name", ["Lake", "Ocean", "Key", "Great Lakes", "Borders"])
def test_a_land_may_be_named_like_scenery(name):
    assert name in names(painted(name, "orange"))


def test_whatever_is_taken_for_no_land_is_listed():
    reading = read_svg(svg(painted("Lake", "#88bbff") + '<circle cx="5" cy="5" r="1"/>'))
    assert reading.left_out == [("Lake", "taken for water"), ("1 shape", "taken for a marker")]
