import pytest
from hypothesis import given
from msgspec.structs import replace

from gm_studio.cli import main
from gm_studio.content.layout import EscapeRules
from gm_studio.content.session import Team
from gm_studio.formats.content import Known
from gm_studio.formats.layout_file import layout_bytes, read_layout
from gm_studio.formats.own_file import holds_questions, read_own_file
from gm_studio.formats.yaml_text import parse_yaml
from tests.content.layouts import layouts

ROWS = ("FFFFF", "#...#", ".....", "Y.P.B")
LAYOUT = """title: Lane
rules:
  obstacles: 2
  turn_limit: 9
grid: |
  FFFFF
  #...#
  .....
  Y.P.B
"""
SESSION = """game: escape
layout: lane.yaml
teams: [Ada, {name: Robot, computer: Hard}]
dice: no
rules: {turn_limit: none, quiz_gate: off, shift: Any}
"""


@pytest.fixture
def read(write):
    write(LAYOUT, "lane.yaml")
    return lambda text: read_own_file(write(text), Known(lambda _: None, lambda _: True))


@given(layouts())
def test_a_layout_comes_back_as_it_was_written(layout):
    layout = replace(layout, id="010", title="No: #1", authors=("A, B", "C"), licence="CC0-1.0")
    assert read_layout(parse_yaml(layout_bytes(layout), "file.yaml")) == layout


@pytest.mark.parametrize(
    "text",
    [
        LAYOUT,
        LAYOUT.lower(),
        LAYOUT.replace("\n", " \r\n"),
        LAYOUT.replace("|", ">"),
        "grid: [FFFFF, '#...#', ....., Y.P.B]",
        '{"grid": ["FFFFF", "#...#", ".....", "Y.P.B"]}',
    ],
)
def test_a_grid_may_be_typed_in_several_ways(read, text):
    assert not holds_questions(text.encode())
    assert read(text).layouts[0].grid == ROWS


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (".....", "....", "8: column 5 of the grid: this row has 4 cells, and the first has 5"),
        ("  .....", "\n  ..x..", "9: column 3 of the grid: “x” is none of F, ., #, Y, P or B"),
        ("P.B", "P.Y", "9: column 5 of the grid: this is a second start “Y”"),
        ("Y.P", "..P", "9: column 1 of the grid: Yellow has no start “Y”"),
        ("  .....\n", "", "5: a grid is from 3×4 to 26×26, not 5×3"),
        ("obstacles", "obstacle", "3: there is no key “obstacle” here; did you mean “obstacles”?"),
        ("9", "soon", "4: turn_limit: expected a whole number"),
        ("rules", "rule", "2: there is no key “rule” here; did you mean “rules”?"),
    ],
)
def test_a_bad_layout_gives_the_place_and_the_cause(read, refusal, old, new, message):
    assert refusal(read, LAYOUT.replace(old, new)).startswith(f"file.yaml:{message}")


def test_a_session_changes_only_the_rules_that_it_names(read):
    content = read(SESSION)
    [session], [layout] = content.sessions, content.layouts
    assert (session.layout, session.dice) == (layout.id, False)
    assert session.teams == (Team("Ada"), Team("Robot", computer="hard"))
    assert session.escape_rules == EscapeRules(obstacles=2, shift="any")
    assert read(SESSION.partition("rules")[0]).sessions[0].escape_rules is None


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("lane.yaml", "lane", "2: the library has no layout “lane”"),
        ("layout: lane.yaml", "", "1: “layout” is missing"),
        ("Ada, ", "", "3: Escape has 2 or 3 players"),
        ("Hard", "clever", "3: computer: expected"),
        ("dice: no", "map: europe", "4: there is no key “map” here"),
        ("dice: no", "escape_rules: {}", "4: there is no key “escape_rules” here"),
        ("shift: Any", "bystanders: all", "5: bystanders: expected"),
        ("shift: Any", "war: duels", "5: there is no key “war” here"),
        ("off", "turn", "5: a game with a quiz_gate needs “packs”"),
    ],
)
def test_a_bad_session_gives_the_line_and_the_cause(read, refusal, old, new, message):
    assert refusal(read, SESSION.replace(old, new)).startswith(f"file.yaml:{message}")


@pytest.mark.parametrize(("given", "missing"), [("map: a", "packs"), ("packs: a", "map")])
def test_conquest_needs_its_map_and_packs(read, refusal, given, missing):
    assert refusal(read, f"{given}\nteams: [A, B]") == f"file.yaml:1: “{missing}” is missing"


def test_check_prints_each_finding_at_its_row(write, capsys):
    assert main(["check", str(write(LAYOUT.replace(": 2", ": 3")))]) == 0
    assert "file.yaml:7: warning: 3 obstacles can seal row 3\n" in capsys.readouterr().out
    assert main(["check", str(write(LAYOUT.replace("#...#", "#####")))]) == 1
    assert "file.yaml:9: Blue cannot reach the finish\n" in capsys.readouterr().out


def test_check_finds_a_layout_in_the_library(write):
    assert main(["check", str(write(SESSION.replace("lane.yaml", "classic")))]) == 0
