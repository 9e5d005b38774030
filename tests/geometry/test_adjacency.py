import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from shapely import LineString, box

from gm_studio.content.map import Land, Link, Map
from gm_studio.content.problems import Refusal
from gm_studio.content.progress import Cancelled
from gm_studio.geometry.adjacency import adopted, redetected, toggled, uncorrected
from gm_studio.geometry.map_checks import map_findings
from gm_studio.geometry.shapes import areas_of, outline_of, roomiest, shapes_of

BOXES = {
    "Hill": (0, 0, 100, 100),
    "Ford": (100, 0, 200, 100),
    "Moor": (0, 100, 100, 200),
    "Fen": (100, 100, 200, 200),
    "Isle": (240, 40, 300, 95),
}


def test_a_link_crosses_the_edge_of_a_world_map_if_that_is_shorter():
    lands = drawn(Hill=(10, 0, 100, 100), Isle=(900, 40, 980, 95)).lands
    for height, ends in (500, [10, 980]), (900, [100, 900]):
        (link,) = toggled(Map((1000, height), lands), 0, 4).links
        assert [x for x, _ in link.line] == ends


def test_a_long_thin_land_has_its_centre_in_its_middle():
    with_a_wide_end = areas_of(box(0, 0, 40, 1000) | box(0, 0, 60, 80))
    assert roomiest(with_a_wide_end)[0] == pytest.approx((20, 490), abs=45)
    with_a_tail = areas_of(box(0, 0, 200, 200) | box(0, 0, 10, 1000))
    assert roomiest(with_a_tail)[0] == pytest.approx((100, 100), abs=5)


def drawn(**changes):
    lands = (Land(n, b[:2], outline_of(box(*b))) for n, b in (BOXES | changes).items())
    return Map((1000, 600), tuple(lands))


def joined(map_):
    return set(map(frozenset, map_.all_borders))


VALE = redetected(drawn())


def test_an_island_gets_two_short_links():
    assert [link.between for link in VALE.links] == [("Ford", "Isle"), ("Fen", "Isle")]
    assert all(40 <= LineString(link.line).length < 45 for link in VALE.links)


def test_far_islands_are_joined_without_crossing_a_land():
    map_ = redetected(drawn(Reef=(400, 0, 420, 300), Rock=(900, 50, 930, 80)))
    assert map_findings(map_) == []
    for link in map_.links:
        crossed = LineString(link.line).intersects(shapes_of(map_))
        assert {name for name, is_hit in zip(map_.names, crossed, strict=True) if is_hit} <= set(
            link.between
        )


def test_a_removed_link_is_neither_proposed_again_nor_replaced():
    assert redetected(toggled(toggled(VALE, 1, 4), 3, 4)).links == ()


def test_lands_that_meet_get_a_border_and_others_a_link():
    assert toggled(VALE, 3, 0).borders[-1] == ("Hill", "Fen")
    assert toggled(VALE, 0, 4).links[-1].between == ("Hill", "Isle")
    with pytest.raises(Refusal):
        toggled(VALE, 1, 1)


@given(st.lists(st.permutations(range(5)), max_size=6), st.none() | st.sets(st.integers(0, 4)))
def test_corrections_survive_a_new_detection(clicks, only):
    map_ = VALE
    for one, other, *_ in clicks:
        map_ = toggled(map_, one, other)
    assert joined(redetected(map_, only=only)) == joined(map_)
    assert joined(uncorrected(map_)) == joined(VALE)


def test_an_island_that_is_moved_ashore_trades_its_links_for_a_border():
    moved = redetected(replace(VALE, lands=drawn(Isle=(200, 10, 260, 60)).lands), only=[4])
    assert (moved.borders, moved.links) == ((*VALE.borders, ("Ford", "Isle")), ())


def test_corrections_of_a_land_that_is_gone_are_dropped():
    map_ = redetected(replace(toggled(VALE, 0, 4), lands=VALE.lands[:4]), only=())
    assert (map_.borders, map_.links, map_.added) == (VALE.borders, (), ())


def test_a_hand_written_map_keeps_its_borders_and_lines():
    links = Link(("Fen", "Ford")), Link(("Isle", "Moor"), ((1, 2), (3, 4)))
    written = replace(drawn(), borders=(("Isle", "Ford"), ("Hill", "Moor")), links=links)
    again = redetected(adopted(written))
    assert (again.borders, again.links, again.gap) == (written.borders, links, 0)


def test_a_land_that_encloses_nothing_can_still_be_linked():
    flat = replace(VALE, lands=(*VALE.lands, Land("Flat", (0, 0), ("0,0 1,1 2,2",))))
    assert redetected(toggled(flat, 0, 5), only=[5]).links[-1] == Link(("Hill", "Flat"))


def test_detection_can_be_cancelled():
    def progress(share):
        if share > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        redetected(VALE, progress=progress)
