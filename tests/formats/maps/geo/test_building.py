import json
from pathlib import Path

import pytest
import shapely

from gm_studio.content.map import map_problems
from gm_studio.content.problems import InputError
from gm_studio.formats.map_file import map_bytes, read_map
from gm_studio.formats.maps.building import build_map, has_far_parts, joined
from gm_studio.formats.maps.reading import FarParts, MapReading, Region, Role
from gm_studio.formats.maps.recognise import read_regions
from gm_studio.formats.yaml_text import parse_yaml
from gm_studio.geometry.adjacency import redetected
from gm_studio.geometry.editing.cropping import around_the_lands, cropped
from gm_studio.geometry.shapes import areas_of, shape_of, shapes_of
from tests.formats.maps.geo.geo_files import feature, read, square

SAMPLES = Path(__file__).parents[5] / "shared" / "samples" / "maps"
HOME = feature("North", square(0, 45, 4)), feature("South", square(0, 41, 4))
OVERSEAS = feature("Atoll", square(-60, 10, 0.3))


def with_roles(reading, *roles):
    reading.regions = [it._replace(role=r) for it, r in zip(reading.regions, roles, strict=True)]
    return reading


@pytest.mark.parametrize("east", [-175, 185])
def test_a_map_across_the_antimeridian_is_in_one_piece(east):
    jumping = [[175, 0], [east, 0], [east, 5], [175, 5], [175, 0]]
    cut = feature("Cut", square(175, 5, 5), square(-180, 5, 5))
    map_ = build_map(read(feature("Jumping", jumping), cut), "Seam")
    assert map_.borders == (("Jumping", "Cut"),)
    assert [len(land.outline) for land in map_.lands] == [1, 1]
    assert map_.size[0] / map_.size[1] == pytest.approx(1, abs=0.05)


def test_lands_that_meet_only_at_the_antimeridian_border():
    reading = read(feature("A", square(175, 0, 5)), feature("B", square(-180, 0, 5)))
    assert build_map(reading, "Seam").borders == (("A", "B"),)


def test_a_ring_round_a_pole_is_a_disc():
    ring = [[longitude, -80] for longitude in range(-180, 180, 10)]
    (disc,) = shapes_of(build_map(read(feature("Ice", ring)), "Pole"))
    assert disc.area / disc.envelope.area == pytest.approx(0.785, abs=0.02)


def test_a_sliver_across_the_antimeridian_does_not_circle_the_globe():
    sliver = [[179.9, 1], [-179.9, 1.01], [179.9, 1.0], [179.9, 1]]
    (region,) = read(feature("Reef", square(178, 0), sliver)).regions
    assert region.degrees.bounds == (178, 0, 179, 1)


def test_far_parts_are_kept_dropped_or_inset():
    reading = read(*HOME, OVERSEAS)
    assert has_far_parts(reading)
    assert not has_far_parts(read(*HOME))
    kept, dropped, inset = (build_map(reading, "Realm", far) for far in FarParts)
    assert dropped.names == ["North", "South"]
    assert kept.names == inset.names == ["North", "South", "Atoll"]
    assert all(a.area > 9 * b.area for a, b in zip(shapes_of(inset), shapes_of(kept), strict=True))
    assert inset.borders == (("North", "South"),)
    assert inset.links
    assert not list(map_problems(inset))
    [frame] = inset.insets
    assert [land.name for land in inset.lands if frame.holds(land.centre)] == ["Atoll"]
    true = [shapes_of(it)[2].area / shapes_of(it)[0].area for it in (kept, inset)]
    assert true[1] / frame.scale**2 == pytest.approx(true[0], rel=0.1)
    assert read_map(parse_yaml(map_bytes(inset), Path("realm.yaml"))).insets == inset.insets
    assert cropped(inset, around_the_lands(inset)).insets[0].scale == frame.scale
    assert not cropped(inset, (0, 0, inset.size[0], frame.box[1])).insets


def test_scenery_is_clipped_to_the_frame_and_the_far_side_is_left_out():
    around = feature("Around", square(4, 20, 40)), feature("Antipode", square(-179, -55, 20))
    reading = with_roles(read(*HOME, *around), Role.LAND, Role.LAND, Role.SCENERY, Role.SCENERY)
    map_ = build_map(reading, "Realm")
    scenery = shape_of(map_.background)
    assert shapely.box(-1, -1, map_.size[0] + 1, map_.size[1] + 1).contains(scenery)
    assert scenery.bounds[0] > map_.size[0] / 2


def test_a_tiny_land_stays_though_specks_go():
    isles = feature("Isles", square(0, 49, 4), square(5, 50, 1e-4))
    map_ = build_map(read(*HOME, isles, feature("Tiny", square(4, 42, 1e-6))), "Realm")
    assert [len(land.outline) for land in map_.lands] == [1, 1, 1, 1]


def test_names_are_unique_and_shortened():
    long = feature("Grand Duchy of Nether Wallop", square(2, 0))
    twins = feature("Fen", square(0, 0), no=1), feature("Fen", square(1, 0), no=2)
    map_ = build_map(read(*twins, long), "Realm")
    assert map_.names[:2] == ["Fen", "Fen (2)"]
    assert map_.lands[2].short == "GDNW"
    coded = feature("Fen", square(0, 0), iso="XX-FE"), feature("Mere", square(1, 0), iso="XX-ME")
    assert [land.short for land in build_map(read(*coded), "Realm").lands] == ["FE", "ME"]


def test_a_picture_keeps_its_pixels():
    regions = [Region(areas_of(shapely.box(x, 10, x + 40, 50))) for x in (10, 50)]
    map_ = build_map(MapReading("Picture", regions, picture=b"png", size=(100, 60)), "Scan")
    assert (map_.size, map_.picture) == ((100, 60), b"png")
    assert shapes_of(map_)[1].bounds == (50, 10, 90, 50)


def test_joined_regions_make_one_land():
    map_ = build_map(joined(read(*HOME, OVERSEAS), 1, 0), "Realm")
    assert map_.names == ["South", "Atoll"]
    assert len(map_.lands[0].outline) == 1


def test_a_map_needs_a_land():
    with pytest.raises(InputError, match="Realm: none of its areas"):
        build_map(with_roles(read(*HOME), Role.SCENERY, Role.DROPPED), "Realm")


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the shared samples are absent")
def test_the_samples_have_their_names_and_borders():
    manifest = json.loads((SAMPLES / "manifest.json").read_bytes())
    samples = [sample for sample in manifest if sample["format"].endswith("json")]
    assert samples
    for sample in samples:
        map_ = build_map(read_regions((SAMPLES / sample["file"]).read_bytes(), ""), "Sample")
        found, wanted, optional = (
            set(map(frozenset, pairs))
            for pairs in (map_.borders, sample["pairs"], sample["optional"])
        )
        assert sorted(map_.names) == sorted(sample["regions"])
        assert found - optional == wanted
        assert redetected(map_) == map_


def test_islands_are_linked_across_the_antimeridian():
    reading = read(feature("A", square(176, 0, 3)), feature("B", square(-179, 0, 3)))
    assert [link.between for link in build_map(reading, "Seam").links] == [("A", "B")]
