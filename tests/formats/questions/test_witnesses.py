"""Marks, answer lines and keys are held against each other, and titles are no questions."""

import pytest

from tests.formats.questions.test_readings import CLEAN, LETTERED, document, line, read, said, typed

PLAIN, ANSWERED = typed(LETTERED), typed(LETTERED + "Answer: {L}\n")
SECOND_PART = "\n1. Who?\na) x\nb) y\nc) z\n2. When?\na) x\nb) y\nc) z\n"


def key(*entries, start=1):
    return "\nAnswers\n" + "".join(f"{n}. {entry}\n" for n, entry in enumerate(entries, start))


@pytest.mark.parametrize(
    "text",
    [
        typed("Answer: {L}\n" + LETTERED),
        PLAIN + key(*"ABCABCABC"),
        PLAIN + key(*"ABCA", start=3),
        PLAIN + SECOND_PART + key(*"AB") + "1. B\n2. A\n3. C\n4. B",
        PLAIN + key("A) Mercury", "C) Mars", "B) Tiber", "A"),
        typed(LETTERED, "{} *") + key(*"ACBB"),
        typed(LETTERED + "Incorrect\n", "{} ✓"),
        typed(LETTERED + "0 / 1 point\n", "**{}**"),
    ],
)
def test_a_key_that_the_file_contradicts_is_not_taken(text):
    reading = read(text)
    assert not reading.questions
    assert len(reading.items) >= len(CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        typed(LETTERED, "**{}**").replace("Owl**", "Owl** ❌"),
        typed(LETTERED, "{} *").replace("Rook", "*Rook"),
        ANSWERED.replace("Answer: B", "Answer: A -> B", 1),
    ],
)
def test_one_conflict_leaves_one_draft(text):
    assert said(read(text)) == CLEAN[1:]


@pytest.mark.parametrize(
    "text",
    [
        "1. Birds\n" + ANSWERED.replace("3. Which", "2. Space and rivers\n3. Which"),
        ANSWERED.replace("3. Which", "II. Space and rivers\n3. Which"),
        f"Are you ready?\n\n{ANSWERED}\nSee https://example.org/quiz?page=2",
    ],
)
def test_titles_and_links_are_left_out(text):
    reading = read(text, all_kinds=True)
    assert said(reading) == CLEAN
    assert [item.question.note for item in reading.items] == [""] * len(CLEAN)


def test_a_clue_asks_for_the_term_that_leads_it():
    reading = read("**Owl**: it hoots\n**Hen**: it clucks\n**Cow**: it moos", all_kinds=True)
    assert said(reading) == [
        ("it hoots", (), "Owl"),
        ("it clucks", (), "Hen"),
        ("it moos", (), "Cow"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        ANSWERED.replace("a) Venus", "a Venus").replace("b) Tin", "b,Tin"),
        ANSWERED.replace("c) Arno", "c Arno"),
        typed(LETTERED + "La respuesta correcta es: {text}\n"),
    ],
)
def test_a_slip_in_a_label_is_overlooked(text):
    assert said(read(text)) == CLEAN


@pytest.mark.parametrize(
    "more", ["1. print(mars)", "Solution: Look at it through a telescope.\nAnd what is seen?"]
)
def test_a_question_goes_on_until_its_options(more):
    found = said(read(ANSWERED.replace("is red?", f"is red?\n{more}")))
    assert found == [(text + f"\n{more}" * ("red" in text), *rest) for text, *rest in CLEAN]


def test_an_answer_may_be_typed_below_its_question():
    wanted = [(text, (), answer) for text, _, answer in CLEAN]
    assert said(read(typed("{n}. {q}\n{L}) {text}\n"), all_kinds=True)) == wanted
    blocks = [line(text) for text in PLAIN.split("\n")[:5]]
    for number, (text, _, answer) in enumerate(CLEAN[1:], 2):
        blocks += line(f"{number}. {text}"), line(answer, "colour:1f497d")
    assert said(document(*blocks, all_kinds=True)) == wanted[1:]


def test_statements_carry_their_own_verdicts():
    text = ANSWERED + "5. Ice floats --- yes\n6. Owls bark --- no\n7. Why is that\n"
    text += "8. Judge these\n- Tin melts. = True\n- Cows fly. = False"
    assert said(read(text))[4:] == [
        ("Ice floats", ("Yes", "No"), "Yes"),
        ("Owls bark", ("Yes", "No"), "No"),
        ("Judge these\nTin melts.", ("True", "False"), "True"),
        ("Judge these\nCows fly.", ("True", "False"), "False"),
    ]


def test_the_parts_of_a_question_have_options_of_their_own():
    text = typed(
        "{n}. Part {n}\na) {q}\n- {a}\n- {b}\n- {c}\nb) Once more: {q}\n- x ✓\n- y\n", "{} ✓"
    )
    assert said(read(text))[::2] == CLEAN
