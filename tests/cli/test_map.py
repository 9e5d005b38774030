import json
from pathlib import Path

import pytest
from shapely import box
from shapely.geometry import mapping

from tests.formats.examples import MAP

BUNDLED = sorted((Path(__file__).parents[2] / "sample_content" / "maps").glob("*.yaml"))


@pytest.fixture(autouse=True)
def shires(files):
    features = [
        {
            "type": "Feature",
            "properties": {"name": name, "code": name[:2], "side": "West" if at < 2 else "East"},
            "geometry": mapping(box(at, 50, at + 1, 51)),
        }
        for at, name in enumerate(["Hill", "Ford", "Moor"])
    ]
    Path("shires.json").write_text(json.dumps({"type": "FeatureCollection", "features": features}))


def test_a_written_map_reads_as_its_source_did(run):
    status, out, err = run("map", "shires.json", "--json", "-o", "shires.yaml")
    assert (status, err) == (0, "shires.yaml: 3 lands, 2 borders and 0 sea links written.\n")
    assert json.loads(out)["borders"] == [["Hill", "Ford"], ["Ford", "Moor"]]
    assert run("map", "shires.yaml", "--json").out == out
    assert run("check", "shires.yaml") == (0, "", "")


def test_lands_are_chosen_and_named_by_their_fields(run):
    assert run("map", "shires.json", "--only", "SIDE=west", "--names", "code").out == (
        "Hi: Fo\nFo: Hi\n"
    )


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        ("--only side", 2, "expected FIELD=VALUE"),
        ("--only side=North", 1, "there are “East” and “West”"),
        ("--only sied=West", 1, "no field “sied”"),
        ("--only name=Hill -o one.yaml", 1, "two lands or more"),
        ("-o map.svg", 2, "must end in .yaml"),
    ],
)
def test_wrong_flags_are_explained(run, flags, status, words):
    result = run("map", "shires.json", *flags.split())
    assert result.status == status
    assert words in result.err


def test_check_warns_at_the_line_of_the_land(run):
    Path("apart.yaml").write_text(MAP.partition("links:")[0], encoding="utf-8")
    status, out, _ = run("check", "apart.yaml")
    assert status == 0
    assert out.startswith("apart.yaml:14: warning: “Bay” is cut off")


def test_check_says_how_to_make_a_map_of_another_programs_file(run):
    status, out, _ = run("check", "shires.json")
    assert status == 1
    assert "gm-studio map shires.json -o shires.yaml" in out


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.stem)
def test_the_bundled_maps_are_clean(run, path):
    assert run("check", str(path)) == (0, "", "")


def test_lands_are_joined_by_a_field_and_list_their_parts(run):
    assert json.loads(run("map", "shires.json", "--join", "SIDE", "--json").out) == {
        "territories": [
            {"name": "West", "parts": ["Hill", "Ford"]},
            {"name": "East", "parts": ["Moor"]},
        ],
        "borders": [["West", "East"]],
        "links": [],
    }
    status, _, err = run("map", "shires.json", "--join", "county")
    assert status == 1 and "no field “county”; there are “code”, “name”, “side”" in err


def test_a_map_is_merged_down_to_a_number_of_lands(run):
    europe = next(path for path in BUNDLED if path.stem == "europe")
    before = json.loads(run("map", str(europe), "--json").out)["territories"]
    after = json.loads(run("map", str(europe), "--lands", "9", "--json", "-o", "9.yaml").out)
    parts = [part for it in after["territories"] for part in it.get("parts", [it["name"]])]
    assert len(after["territories"]) == 9
    assert sorted(parts) == sorted(it["name"] for it in before)
    assert run("check", "9.yaml").status == 0


def test_parts_are_the_files_own_lands_after_both_merges(run):
    out = run("map", "shires.json", "--join", "code", "--lands", "2", "--json").out
    parts = [part for it in json.loads(out)["territories"] for part in it["parts"]]
    assert sorted(parts) == ["Ford", "Hill", "Moor"]
    assert run("map", "shires.json", "--lands", "5").err == "shires.json: it has only 3 lands\n"


def test_a_country_of_the_atlas_is_merged_and_joined_in_its_own_language(run):
    def read(*flags):
        return json.loads(run("map", "atlas:HU", "--language", "hu", "--json", *flags).out)

    def borders(board):
        return set(map(frozenset, board["borders"]))

    assert borders(read("--join", "region")) == borders(read("--level", "regions"))
    merged = read("--lands", "8")["territories"]
    assert len(merged) == 8
    assert any({"Budapest", "Pest"} <= set(it.get("parts", ())) for it in merged)
