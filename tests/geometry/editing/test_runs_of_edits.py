from contextlib import suppress
from itertools import combinations

import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_studio.content.map import map_problems
from gm_studio.content.problems import Refusal
from gm_studio.geometry.adjacency import toggled
from gm_studio.geometry.editing import lands, points
from gm_studio.geometry.editing.copying import duplicated
from gm_studio.geometry.editing.cropping import cropped
from gm_studio.geometry.editing.grids import gridded
from gm_studio.geometry.editing.snapping import lined_up, snap
from gm_studio.geometry.shapes import shape_of, shapes_of
from tests.geometry.editing.sheets import box, overlaps, pairs, squares


def edited(map_, random):
    def spot():
        return random.uniform(-20, 480), random.uniform(40, 380)

    def snapped(reach=20):
        near = spot()
        found = snap(map_, near, reach)
        return found.point if found else near

    def any_land():
        return random.randrange(len(map_.lands))

    def some_lands():
        return [any_land() for _ in range(random.randint(1, 3))]

    def drag():
        x, y = snapped(200)
        return points.moved(map_, (x, y), (x + random.gauss(0, 30), y + random.gauss(0, 30)))

    def draw():
        return lands.drawn(map_, [snapped() for _ in range(random.randint(3, 6))])

    edits = [
        draw,
        drag,
        lambda: points.moved(map_, snapped(200), snapped()),
        lambda: points.without_point(map_, snapped(200)),
        lambda: lands.split(map_, [snapped() for _ in range(random.randint(2, 4))]),
        lambda: lands.merged(map_, [any_land(), any_land()]),
        lambda: lands.deleted(map_, [any_land()], as_scenery=random.random() < 0.7),
        lambda: lands.from_scenery(map_, spot()),
        lambda: lands.renamed(map_, any_land(), random.choice(["", "a0", "Hill"])),
        lambda: lands.shifted(map_, some_lands(), random.gauss(0, 90), random.gauss(0, 90)),
        lambda: lands.simplified(map_),
        lambda: toggled(map_, any_land(), any_land()),
    ]
    return random.choice(edits)() if map_.lands else draw()


def boxed(map_, random):
    """One of the edits that a box or a copy makes."""
    corners = ([random.uniform(-0.1, 1.1) * side for side in map_.size] for _ in range(2))
    start, end = (lined_up(map_, corner, 20) for corner in corners)
    chosen = random.sample(range(len(map_.lands)), min(len(map_.lands), random.randint(1, 3)))
    edits = [
        lambda: lands.drawn(map_, box(*start, *end)),
        lambda: gridded(map_, start + end, random.randint(1, 3), random.randint(1, 3)),
        lambda: duplicated(map_, chosen),
        lambda: cropped(map_, start + end),
    ]
    return random.choice(edits)()


def check(before, map_):
    assert len(list(map_problems(map_))) == (len(map_.lands) < 2)
    assert not overlaps(map_)
    for land in map_.lands:
        assert shapely.intersects_xy(shape_of(land.outline), *land.centre)
    assert pairs(map_.added) <= pairs(map_.all_borders)
    assert not pairs(map_.removed) & pairs(map_.all_borders)
    assert {name for pair in map_.added + map_.removed for name in pair} <= set(map_.names)
    if map_.names == before.names and map_.lands != before.lands:
        assert (map_.added, map_.removed) == (before.added, before.removed)


@given(random=st.randoms(use_true_random=True), gap=st.sampled_from([0, 4]))
def test_any_run_of_edits_leaves_a_sound_map(random, gap):
    map_ = toggled(toggled(squares(3, 2, gap), 0, 1), 0, 5)
    for _ in range(8):
        before = map_
        with suppress(Refusal):
            map_ = edited(before, random)
        check(before, map_)


@settings(max_examples=25)
@given(random=st.randoms(use_true_random=True), gap=st.sampled_from([0, 4]))
def test_any_run_of_boxes_and_copies_leaves_a_sound_map_with_its_borders(random, gap):
    map_ = toggled(toggled(squares(3, 2, gap), 0, 1), 0, 5)
    for _ in range(5):
        before = map_
        with suppress(Refusal):
            map_ = boxed(before, random)
        check(before, map_)
        shapes = dict(zip(map_.names, shapes_of(map_), strict=True))
        assert shapely.box(0, 0, *map_.size).buffer(0.02).covers(list(shapes.values())).all()
        for one, other in map_.borders:
            assert shapes[one].distance(shapes[other]) <= map_.gap + 0.5
        for (one, shape), (other, next_to) in combinations(shapes.items(), 2):
            if shape.boundary.intersection(next_to.boundary).length > 20:
                assert pairs([(one, other)]) <= pairs(map_.borders + map_.removed)
