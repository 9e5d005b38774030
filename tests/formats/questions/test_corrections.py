"""The author's own keys and edits."""

import random

import pytest

from gm_studio.content.question import Question
from gm_studio.formats.questions.corrections import Change, changed, corrections_of, edited, located
from gm_studio.formats.questions.reading import Item
from gm_studio.formats.questions.typed_key import read_key

OPTIONS = "red", "green", "blue"
OPEN = {at: Question(f"Colour {at}?", "", OPTIONS) for at in range(3)}


def answers(text, questions=OPEN, numbers=(1, 2, 3)):
    changes = read_key(text, questions, numbers).changes
    return {at: change.key or change.typed.answer for at, change in changes.items()}


@pytest.mark.parametrize(
    "text",
    [
        "1-B 2-C 3-A",
        "1b2c3a",
        "BCA",
        "b, c, a",
        "3. A\n1. B\n2. C",
        "Question\t1\t2\t3\nAnswer\tB\tC\tA",
        "Key to the test\n1) b) green\n2) blue\n3) A.",
        "1-2; 2-3; 3-1",
        "2 3 1",
        "1 Б 2 В 3 А",
        "green\nblue\nred",
    ],
)
def test_a_key_is_read_however_it_is_written(text):
    assert answers(text) == {0: "green", 1: "blue", 2: "red"}


def test_a_gap_in_a_numbered_key_shifts_nothing():
    assert answers("1-B 2- 3-A") == {0: "green", 2: "red"}


def test_letters_go_to_the_open_questions_or_to_all_and_replace_no_key():
    questions = OPEN | {0: Question("Colour?", "red", OPTIONS)}
    assert answers("CA", questions) == answers("BCA", questions) == {1: "blue", 2: "red"}
    assert "another key" in read_key("BCA", questions, (1, 2, 3)).entries[0].why_not
    assert "Answers: 1. Open questions: 2." in read_key("B", questions, (1, 2, 3)).warning


def test_what_is_unclear_sets_no_key():
    assert answers("1-B 2-C", numbers=(1, 2, 1)) == {1: "blue"}
    assert answers("1-B 1-C 2-E 9-A") == {}
    assert answers("1-2", {0: Question("1 + 1?", "", ("2", "3"))}) == {}


def test_truths_and_worded_answers():
    questions = {
        0: Question("Ice floats.", "", ("True", "False")),
        1: Question("In lemons?", "", declared_kind="text"),
        2: Question("Landed on the Moon?", "", declared_kind="text"),
    }
    key = "1. F\n2. Vitamin C\n3. Apollo 11"
    assert answers(key, questions) == {0: "False", 1: "Vitamin C", 2: "Apollo 11"}


def test_any_text_gives_only_keys_that_its_questions_have():
    dice = random.Random(13)
    for _ in range(1000):
        text = "".join(dice.choices("123 0ABCF-.)\n\t,;²бT", k=dice.randrange(20)))
        assert set(answers(text).values()) <= set(OPTIONS)


def test_the_key_and_the_pictures_follow_their_options():
    item = Item(Question("Which?", "green", OPTIONS, option_pictures=("r", "g", "b")), "line 1")
    question = changed(item, edited(item, "Which?", ["", "lime", "green"])).question
    assert (question.answer, question.option_pictures) == ("lime", ("g", "b"))
    assert changed(item, edited(item, "Which?", ["red", "", "blue"])).is_draft


def test_a_correction_never_passes_to_a_neighbour():
    one, other = (Item(Question(text, "", ("True", "False")), "page 1") for text in "AB")
    made = corrections_of([one, other], {0: Change(key="True")})
    assert not list(located([other], made))
    assert [at for at, _ in located([other, one._replace(place="page 2")], made)] == [1]
