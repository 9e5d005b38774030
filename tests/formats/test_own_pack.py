import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_studio.content.pictures import picture_name
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Cancelled
from gm_studio.formats.questions.own_pack import looks_like_pack, read_gmpack, read_yaml_pack
from tests.formats.examples import PACK, png, zipped


def showing(picture):
    return f"{PACK}    picture: {picture}\n"


@pytest.mark.parametrize(
    ("text", "is_ours"),
    [
        (PACK, True),
        ("Questions:  # easy\r\n\r\n- Answer: 1\r\n  Text: a", True),
        ("questions: [{text: a}]", True),
        ('{"questions": [{"text": "a", "answer": 1}]}', True),
        ('{"questions": [{"question": "a", "answer": 1}]}', False),
        ("Questions:\n1. What is this text: a poem?\nA) Yes\nB) No\nAnswer: A", False),
        ("questions,text,answer\na,b,c", False),
    ],
)
def test_our_packs_are_told_from_other_text(text, is_ours):
    assert looks_like_pack(text) == is_ours


def test_a_reading_has_the_header_the_places_and_the_pairs():
    text = PACK + "  - text: Where is Ulm?\n    answer: Germany\n  - text: Why?\n"
    reading = read_yaml_pack(text.encode(), "a.yaml")
    assert (reading.pack.title, reading.pack.questions) == ("Rivers", ())
    assert reading.places == ["line 5", "line 8"]
    pair, lone = reading.skipped
    assert (pair.where, pair.pair.answer) == ("line 12", "Germany")
    assert (lone.where, lone.text, lone.pair) == ("line 13", "Why?", None)


def test_json_with_nulls_and_escaped_emoji_is_a_pack():
    row = {"text": "\\ud83d 🐝?", "answer": 1.5, "options": None, "unit": None, "note": "null"}
    data = json.dumps({"questions": [row]}, indent="\t").encode()
    (read,) = read_yaml_pack(data, "a.json").questions
    assert (read.text, read.answer, read.unit, read.note) == (row["text"], "1.5", "", "null")


def test_an_id_from_a_text_never_takes_a_typed_one():
    (first,) = read_yaml_pack(b"questions: [{text: a, answer: 1}]", "a").questions
    text = f"questions: [{{text: a, answer: 1}}, {{text: b, answer: 2, id: {first.id}}}]"
    ids = [question.id for question in read_yaml_pack(text.encode(), "a").questions]
    assert ids == [f"{first.id}-2", first.id]


@pytest.mark.parametrize("folder", ["", "My pack/"])
@pytest.mark.parametrize("typed", ["media/Köln.png", "./Media\\köln.PNG"])
def test_a_gmpack_brings_its_pictures(folder, typed):
    members = {f"{folder}pack.yaml": showing(typed), f"{folder}media/Ko\u0308ln.png": png()}
    reading = read_gmpack(zipped({**members, "__MACOSX/x/pack.yaml": ""}), "a.gmpack")
    assert reading.questions[1].picture == picture_name(png())
    assert reading.pictures == {picture_name(png()): png()}


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"other.yaml": PACK}, "a.gmpack: it holds no “pack.yaml”"),
        ({"a/pack.yaml": PACK, "b/pack.yaml": PACK}, "a.gmpack: it holds more than one pack"),
        ({"pack.yaml": "title: a\nversion: 9"}, "a.gmpack:2: this pack is from a newer version"),
    ],
)
def test_a_bad_gmpack_is_refused(refusal, members, cause):
    assert refusal(read_gmpack, zipped(members), "a.gmpack").startswith(cause)


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        ("gone.png", "there is no such file"),
        ("quiz.yaml", "this is no PNG"),
        ("../outside.png", "within the pack's own folder"),
        ("{outside}", "within the pack's own folder"),
        ("link.png", "within the pack's own folder"),
    ],
)
def test_a_bad_picture_skips_its_question(write, picture, cause):
    outside = write(png(), "outside.png").resolve()
    path = write(showing(picture.format(outside=outside)), "pack/quiz.yaml")
    if picture == "link.png":
        with suppress(OSError):
            Path("pack/link.png").symlink_to(outside)
        if not Path("pack/link.png").is_symlink():  # Wine reports success, and makes none
            pytest.skip("this system makes no links")
    reading = read_yaml_pack(path.read_bytes(), str(path))
    assert (len(reading.questions), reading.pictures) == (1, {})
    assert reading.skipped[0].where == "line 11"
    assert cause in reading.skipped[0].why


def test_a_long_pack_can_be_cancelled_while_it_is_parsed():
    def progress(share):
        if share > 0.1:
            raise Cancelled

    text = "questions:\n" + "- {text: a, answer: 1}\n" * 1000 + "- ["
    with pytest.raises(Cancelled):
        read_yaml_pack(text.encode(), "a", progress)


@given(st.binary(max_size=12), st.integers(0, len(PACK)))
def test_any_bytes_give_a_reading_or_a_refusal(noise, at):
    text = PACK.encode()[:at] + noise + PACK.encode()[at:]
    for read, data in (read_yaml_pack, text), (read_gmpack, zipped({"pack.yaml": text})):
        try:
            reading = read(data, "name")
        except InputError as error:
            assert str(error).startswith("name:")
        else:
            assert reading.questions or reading.skipped


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: f"```yaml\n{text}```\n",
        lambda text: text.replace("  ", "\t"),
        lambda text: text.replace("\n", "\r\n").replace("  ", "\xa0 "),
        lambda text: text.replace("language: en", "language: ｅｎ"),
    ],
    ids=["fenced", "tabs", "pasted", "full-width"],
)
def test_the_same_pack_in_another_form(retyped):
    text = PACK.replace("2850", "1.609") + "language: en\n"
    assert looks_like_pack(retyped(text))
    clean, other = (read_yaml_pack(t.encode(), "a").questions for t in (text, retyped(text)))
    assert (other, other[1].answer) == (clean, "1.609")
