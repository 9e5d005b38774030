import json

import pytest

from gm_studio.engines.conquest.record import Record
from gm_studio.formats.record_file import read_record, record_text
from tests.formats.examples import RECORD


@pytest.fixture
def read(write):
    def read(text):
        document = read_record(write(text, "game.json"))
        record = document.convert(Record)
        document.refuse_any(record.problems())
        return record

    return read


def test_a_record_is_written_an_action_a_line_and_read_back(read):
    body = {key: json.loads(RECORD)[key] for key in ("map", "teams", "rules", "actions")}
    text = record_text("conquest", body)
    assert json.loads(text) == json.loads(RECORD)
    assert sum('"do"' in line for line in text.splitlines()) == 2
    assert read(record_text("conquest", body | {"actions": []})).actions == ()


def test_a_guess_written_as_a_json_number_is_not_rounded(read):
    record = read(RECORD.replace('"correct": "B"', '"correct": 0.10000000000000000001'))
    assert record.actions[1]["correct"] == "0.10000000000000000001"


def test_null_is_left_out_except_in_a_gift(read):
    actions = [
        {"do": "give", "team": None},
        {"do": "quiz", "answers": {"do": None, "Owls": "A"}},
        {"do": "quiz", "answers": None},
    ]
    record = read(json.dumps(json.loads(RECORD) | {"rules": None, "actions": actions}))
    assert record.actions == (actions[0], {"do": "quiz", "answers": {"Owls": "A"}}, {"do": "quiz"})


def test_unknown_keys_are_ignored(read):
    assert read(RECORD.replace('{"name"', '{"shape": [1], "name"')) == read(RECORD)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (RECORD, " ", ":1: the file is empty"),
        (RECORD, "[]", ": this is no record"),
        (RECORD, "[" * 100_000, ": is nested too deeply"),
        ('"war_turns": 2', '"war_turns": 2,', ":5:2"),
        ('"claim"', '"\\ud800"', ":6: \\ud800 is only half of a character"),
        ('"version": 1', '"version": 4', ": version: this record is from a newer version"),
        ('"value": 3', '"value": NaN', ": map territories 2: value: expected a whole number"),
        ('{"name": "Bay"}', "{}", ": map territories 3: “name” is missing"),
        ('{"name": "Bay"}', '{"name": "Hill"}', ": map territories 3: two lands are named"),
        ('["Ford", "Bay"]', '["Ford", "Sea"]', ": map borders 2: there is no land named “Sea”"),
        ('"castle": "Bay"', '"castle": "Sea"', ": teams 2 castle: there is no land named “Sea”"),
        ('"castle": "Bay"', '"castle": "Hill"', ": teams 2 castle: two teams have the same castle"),
        ('"Foxes"', '"Owls"', ": teams 2 name: two teams have the same name"),
        (', {"name": "Foxes", "castle": "Bay"}', "", ": teams: expected a list of length >= 2"),
        ('"war_turns": 2', '"castle_circles": 0', ": rules: castle_circles: expected a whole"),
        ('"war_turns": 2', '"war": "all"', ": rules: war: expected “duels” or “together”"),
    ],
    ids=lambda value: value[:30],
)
def test_damage_gives_the_place_and_the_cause(read, refusal, old, new, message):
    assert refusal(read, RECORD.replace(old, new)).startswith(f"game.json{message}")
