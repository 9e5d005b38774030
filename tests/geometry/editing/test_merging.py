from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gm_studio.content.map import Inset, Land, Link, Map, map_problems, neighbours_of, steps_from
from gm_studio.content.problems import Refusal
from gm_studio.content.progress import Cancelled
from gm_studio.content.shared_names import stem
from gm_studio.formats.bundled import bundled_content
from gm_studio.formats.maps.atlas import atlas_fields, atlas_map, countries, country_named
from gm_studio.geometry.adjacency import redetected, toggled
from gm_studio.geometry.editing.merging import (
    STEM,
    Group,
    joined_by,
    merged_down,
    merged_groups,
    own_fields,
)
from gm_studio.geometry.island import island
from gm_studio.geometry.shapes import shapes_of
from tests.geometry.editing.sheets import areas, box, land, overlaps, pairs, sheet, squares


def strip(*names):
    """Each land is wider than the last."""
    lefts = [at * (at + 9) * 5 for at in range(len(names) + 1)]
    return sheet(*(land(n, box(lefts[at], 0, lefts[at + 1], 80)) for at, n in enumerate(names)))


def first_two(map_):
    return merged_groups(map_, [Group([0, 1])]).map


def assert_sound(before, count):
    after, parts = merged_down(before, count)
    heirs = {part: name for name in after.names for part in parts.get(name, [name])}
    assert len(after.lands) == count
    assert sorted(p for n in after.names for p in parts.get(n, [n])) == sorted(before.names)
    assert not list(map_problems(after))
    for names in parts.values():
        inner = [pair for pair in before.all_borders if set(pair) <= set(names)]
        assert set(steps_from(names[0], neighbours_of(names, inner))) == set(names)

    def carried(borders):
        return pairs((heirs[a], heirs[b]) for a, b in borders if heirs[a] != heirs[b])

    assert pairs(after.borders) == carried(before.borders)
    assert pairs(after.all_borders) == carried(before.all_borders)
    assert len(after.all_borders) == len(pairs(after.all_borders))
    assert pairs(redetected(after).all_borders) == pairs(after.all_borders)
    assert sum(areas(after)) == pytest.approx(sum(areas(before)), rel=0.01)
    return after


@settings(max_examples=8, derandomize=True, deadline=None)
@given(st.integers(0, 999), st.integers(4, 20), st.data())
def test_any_island_with_walls_and_links_merges_soundly(seed, lands, data):
    map_, chance = island(lands, seed), Random(seed)
    for _ in range(3):
        changed = toggled(map_, *chance.sample(range(lands), 2))
        if len(steps_from(map_.names[0], neighbours_of(map_.names, changed.all_borders))) == lands:
            map_ = changed
    assert not overlaps(assert_sound(map_, data.draw(st.integers(2, lands))))


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.sets(st.tuples(st.integers(0, 7), st.integers(0, 6)), min_size=4), st.data())
def test_any_archipelago_merges_soundly(cells, data):
    lands = (land(f"{x}-{y}", box(x * 60, y * 60, x * 60 + 60, y * 60 + 60)) for x, y in cells)
    assert_sound(sheet(*lands, gap=0), data.draw(st.integers(2, len(cells))))


@pytest.mark.parametrize("id_", ["europe", "world", "united-states"])
def test_bundled_maps_merge_soundly(id_):
    assert_sound(next(it for it in bundled_content().maps if it.id == id_), 12)


@pytest.mark.parametrize("count", [4, 9, 25])
def test_merged_lands_are_compact_of_like_size_and_the_same_each_time(count):
    cells = [(x * 25, y * 25) for x in range(20) for y in range(20)]
    grid = sheet(*(land(f"{x} {y}", box(x, y, x + 25, y + 25)) for x, y in cells), gap=0)
    after = merged_down(grid, count).map
    assert max(areas(after)) <= 1.7 * min(areas(after))
    assert all(it.area >= 0.4 * it.minimum_rotated_rectangle.area for it in shapes_of(after))
    assert all(it.length <= 5.5 * it.area**0.5 for it in shapes_of(after))
    assert merged_down(grid, count).map == after


def test_an_island_stays_a_land_and_keeps_its_shortest_link_but_an_islet_does_not():
    isles = land("Isle", box(330, 200, 450, 300)), land("Rock", box(60, 100, 70, 110))
    map_ = sheet(*squares(2, 2).lands, *isles)
    far = Link(("a1", "Isle"), ((200, 300), (330, 300)))
    after, parts = merged_down(replace(map_, links=(far, *map_.links)), 3)
    assert "Isle" in after.names and "Isle" not in parts and "Rock" not in after.names
    whole = merged_groups(replace(map_, links=(far, *map_.links)), [Group(range(4))]).map
    [line] = [link.line for link in whole.links if "Isle" in link.between]
    assert abs(line[0][0] - line[1][0]) == 30


def test_insets_stay_apart_until_they_would_be_too_many_of_the_lands():
    france = country_named("FR")
    departments = atlas_map(france, france.levels[0])
    overseas = {"Guadeloupe", "Martinique", "French Guiana", "Mayotte", "Réunion"}
    after, parts = merged_down(departments, 30)
    assert overseas <= set(after.names) - parts.keys()
    after, parts = merged_down(atlas_map(france, france.levels[1]), 7)
    assert sorted(parts["Réunion"]) == ["Mayotte", "Réunion"]
    assert len(overseas & set(after.names)) == 2
    assert len(merged_down(departments, 2).map.lands) == 2


@pytest.mark.parametrize(("scale", "wanted"), [(3, "Coast"), (0.5, "Isle")])
def test_an_inset_names_a_merged_land_only_if_it_is_truly_larger(scale, wanted):
    lands = land("Coast", box(0, 0, 90, 90)), land("Isle", box(300, 0, 400, 100))
    map_ = sheet(*lands, land("Hill", box(0, 90, 90, 200)))
    assert wanted in first_two(replace(map_, insets=(Inset((290, 0, 410, 110), scale),))).names


def test_a_mainland_of_small_lands_is_not_named_after_its_island():
    map_ = sheet(*squares(3, 2).lands, land("Isle", box(450, 0, 570, 120)))
    assert merged_groups(map_, [Group(range(1, 7))]).map.names == map_.names[:2]


def test_gaps_and_slivers_close_but_lakes_and_enclaves_stay():
    gapped = merged_down(squares(4, 2, gap=4), 2).map
    assert [len(it.outline) for it in gapped.lands] == [1, 1] and not overlaps(gapped)
    left = land("A", [(0, 0), (100, 0), (100, 40), (99.9, 50), (100, 60), (100, 100), (0, 100)])
    ring = [(100, 0), (200, 0), (200, 100), (100, 100), (100, 60), (100, 40)]
    slit = box(120, 10, 120.2, 30)
    right = land("B", ring, box(150, 40, 170, 60), slit)
    assert len(first_two(sheet(left, right, land("C", slit), gap=0)).lands[0].outline) == 3


@pytest.mark.parametrize(
    ("names", "wanted"),
    [
        (("Ain", "Jura", "Doubs"), "Jura"),
        (("Ain", "Land 2", "Doubs"), "Ain"),
        (("Ain", "Hill (2)", "Doubs"), "Hill"),
        (("Ain", "Hill (2)", "Hill"), "Hill (2)"),
        (("Haute-Corse", "Corse-du-Sud", "Var"), "Corse"),
        (("Virginia", "West Virginia", "Ohio"), "Virginia"),
        (("West Java", "Central Java", "East Java"), "Central Java"),
        (("San Juan", "San Luis", "Salta"), "San Luis"),
        (("North West", "South West", "London"), "South West"),
    ],
)
def test_a_land_is_named_after_its_largest_part_or_what_all_share(names, wanted):
    assert first_two(strip(*names)).names == [wanted, names[2]]


@settings(max_examples=100, derandomize=True)
@given(st.lists(st.sampled_from(["North", "du", "Sud", "-", " ", "Á", "(2)"]), min_size=1))
def test_a_stem_is_a_part_of_its_name(words):
    name = " ".join(words)
    assert stem(name) and stem(name) in name


def test_names_in_other_languages_follow():
    map_ = strip("North Dakota", "South Dakota", "Iowa")
    north, south, iowa = map_.lands
    lands = (
        replace(north, names={"hu": "Észak-Dakóta", "fr": "Dakota du Nord"}, castle=True, value=3),
        replace(south, names={"hu": "Dél-Dakóta", "fr": "Dakota du Sud"}, short="SD"),
        replace(iowa, names={"hu": "Ájova"}),
    )
    map_ = replace(map_, lands=lands)
    one = first_two(map_).lands[0]
    assert (one.name, one.names, one.short) == ("Dakota", {"hu": "Dakóta"}, "")
    assert (one.castle, one.value) == (True, 3)
    assert joined_by(map_, own_fields(map_)[STEM]).map.lands[0] == one
    assert merged_groups(map_, [Group([1, 2])]).map.lands[1].names == {"hu": "Ájova"}


def test_only_neighbours_share_a_stem():
    fields = own_fields(strip("Vienne", "Savoie", "Haute-Savoie", "Haute-Vienne"))
    assert fields == {STEM: {"Savoie": "Savoie", "Haute-Savoie": "Savoie"}}


def test_lands_with_one_value_join_even_apart_and_take_no_other_lands_name():
    map_ = strip("A", "B", "C", "West")
    after, parts = joined_by(map_, {"A": "West", "B": "East", "C": "WEST ", "West": ""})
    assert parts == {"West (2)": ["A", "C"], "East": ["B"]}
    assert pairs(after.borders) == {"East–West (2)", "West–West (2)"}


def test_what_cannot_be_done_is_refused():
    with pytest.raises(Refusal, match="has 4 parts that no border"):
        merged_down(replace(squares(4), borders=()), 3)
    with pytest.raises(Refusal, match="only one land"):
        first_two(squares(2))


def test_a_land_without_an_outline_merges_too():
    lands = (*squares(2).lands, Land("Ghost", (5, 5), ()))
    map_ = Map((600, 500), lands, borders=(("a0", "b0"), ("a0", "Ghost")))
    assert merged_down(map_, 2).parts == {"a0": ["a0", "Ghost"]}


def test_it_can_be_cancelled():
    def cancel(_share):
        raise Cancelled

    with pytest.raises(Cancelled):
        merged_down(squares(4, 3), 2, cancel)


def test_the_atlas_knows_which_region_holds_each_land():
    for country in countries():
        finest, *coarser = country.levels
        fields = atlas_fields(country, finest, "en")
        for level, values in zip(coarser, fields.values(), strict=True):
            assert (len(values), len(set(values.values()))) == (finest.count, level.count)
