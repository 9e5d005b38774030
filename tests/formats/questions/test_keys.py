"""The same answers give the same keys, whatever the format."""

import json

import pytest

from gm_studio.formats.questions.recognise import read_pasted

OPTIONS = (("Io", "Mars", "Éris"), ("Sun", "Vega", "Rigel"), ("Po", "Arno", "Tiber"))


def as_table(answers):
    rows = (f"Which {n}?;{';'.join(OPTIONS[n])};{answer}\n" for n, answer in enumerate(answers))
    return "Question;A;B;C;Answer\n" + "".join(rows)


def as_json(answers):
    pairs = enumerate(answers)
    return json.dumps(
        [{"question": f"Which {n}?", "options": OPTIONS[n], "answer": a} for n, a in pairs]
    )


def as_document(answers):
    block = "{}. Which is it?\nA) {}\nB) {}\nC) {}\nAnswer: {}\n\n"
    return "".join(block.format(n + 1, *OPTIONS[n], answer) for n, answer in enumerate(answers))


@pytest.mark.parametrize("written", [as_table, as_json, as_document])
@pytest.mark.parametrize(
    "answers",
    [
        ("C", "a", "(B)"),
        ("3", "1", "2"),
        ("2", "0", "1"),
        ("eris", "SUN", "Arno."),
        ("C) Éris", "A. Sun", "Arno (B)"),
        ("3) Éris", "1) Sun", "2) Arno"),
        ("Option 3", "Option 1", "Option 2"),
        ("option 2", "option 0", "option 1"),
        ("C", "Sun", "B"),
    ],
)
def test_every_format_reads_answers_alike(written, answers):
    reading = read_pasted(written(answers))
    assert [question.answer for question in reading.questions] == ["Éris", "Sun", "Arno"]


@pytest.mark.parametrize("written", [as_table, as_json])
@pytest.mark.parametrize("answer", ["A. Lincoln", "A) Arno", "A, C", "1.50", "7"])
def test_an_answer_that_names_no_one_option_gives_no_key(written, answer):
    reading = read_pasted(written(("C", "A", answer)))
    assert ([q.answer for q in reading.questions], len(reading.skipped)) == (["Éris", "Sun"], 1)


def test_a_row_of_sums_is_no_question_and_a_missing_answer_leaves_a_draft():
    reading = read_pasted(as_table(("3", "n/a", "3")) + "Total;;;;5\n")
    assert [item.question.answer for item in reading.items] == ["Éris", "", "Tiber"]


def test_an_initial_is_no_letter_where_the_letter_follows():
    text = "1. Who?\nA) Grant\nB) A. Lincoln\nC) Polk\nAnswer: A. Lincoln (B)\n"
    assert [question.answer for question in read_pasted(text).questions] == ["A. Lincoln"]
