"""Text that ends up nowhere, or in the wrong place, flags its question."""

import pytest

from gm_studio.formats.questions.source_document import Paragraph, Span
from tests.formats.questions.test_readings import (
    BANK,
    CLEAN,
    LETTERED,
    document,
    grid,
    line,
    read,
    said,
    typed,
)

ANSWERED = typed(LETTERED + "Answer: {L}\n")
STARRED = typed(LETTERED, "{} *")


def warnings(reading):
    return {at: " ".join(item.warnings) for at, item in enumerate(reading.items) if item.warnings}


def answers(reading):
    return [item.question.answer for item in reading.items]


@pytest.mark.parametrize(
    ("old", "new", "at", "words"),
    [
        ("c) Lead\n", "c) Lead\nOr Zinc\n", 1, "“Or Zinc”"),
        ("3. Which", "Look at the sky at night:\n3. Which", 2, "“Look at the sky at night:”"),
        ("b) Tin\n", "b) Tin\nThe heaviest is:\n", 1, "two questions"),
    ],
)
def test_a_line_that_went_astray_is_named(old, new, at, words):
    flagged = warnings(read(STARRED.replace(old, new)))
    assert list(flagged) == [at]
    assert words in flagged[at]


@pytest.mark.parametrize(
    "text",
    [
        STARRED.replace("3. Which", "Space and rivers\n3. Which"),
        STARRED.replace("\n\n3. Which", "\nRound 2\n3. Which"),
        typed("Fact: it is {text}.\n" + LETTERED + "Answer: {L}"),
    ],
)
def test_titles_and_habits_are_passed_over_in_silence(text):
    reading = read(text)
    assert (said(reading), warnings(reading)) == (CLEAN, {})


@pytest.mark.parametrize(("right", "wrong"), [("+ {}", "= {}"), ("={}", "~{}"), ("!{}", "-{}")])
def test_any_two_signs_are_bullets_if_the_file_keeps_to_them(right, wrong):
    assert said(read(typed("?{q}\n{a}\n{b}\n{c}", right, wrong))) == CLEAN


def test_options_in_brackets_within_the_sentence():
    def asked(number, text, options, right):
        spans = [Span(f"{number} -{text[6:-1]} (" if number == 3 else f"{number}- {text[6:-1]} (")]
        for at, option in enumerate(options):
            style = frozenset(["colour:c00000"] * (at == right))
            spans += Span(option, style), Span((" - ", " – ", ") here")[at])
        return Paragraph(tuple(spans), "paragraph")

    reading = document(*(asked(n, *each) for n, each in enumerate(BANK, 1)))
    assert said(reading) == [(f"{text[6:-1]} _____ here", *rest) for text, *rest in CLEAN]


@pytest.mark.parametrize(("below", "is_answer"), [("{}", True), ("It is not ___ or {}", False)])
def test_a_plain_line_below_a_bold_question(below, is_answer):
    lines = [
        each
        for n, (text, _, answer) in enumerate(CLEAN, 1)
        for each in (line(f"{n}. {text[:-1]}", "bold"), line(below.format(answer)))
    ]
    assert answers(document(*lines, all_kinds=True)) == [a * is_answer for *_, a in CLEAN]


def test_one_answer_does_not_stand_for_two_gaps():
    text = (
        "1. The ___ hoots.\nAnswer:\nBlank 1:\nowl\n"
        "2. The ___ clucks and the ___ caws.\nAnswer:\nBlank 1: hen\nBlank 2: rook\n"
    )
    assert answers(read(text, all_kinds=True)) == ["owl", ""]


def test_worded_answers_of_a_key_that_does_not_fit_stay_open():
    text = typed("{n}. {q}") + "\n\nAnswers\n1. Owl\n2. Mars\n3. Tiber\n"
    assert answers(read(text, all_kinds=True)) == [""] * 4


def test_a_forms_fields_are_no_glossary():
    def field(name, value):
        return Paragraph((Span(f"{name}:", frozenset(["bold"])), Span(f" {value}")), "paragraph")

    rows = [field(name, n) for n in ("one", "two", "six") for name in ("Size", "Shape", "Weight")]
    assert not document(*rows, all_kinds=True).questions


@pytest.mark.parametrize(
    "text",
    [
        typed("Question {n}:\n{q}\nA. {a}\nB. {b}\nC. {c}", "{} *").replace("\nQuest", " Quest"),
        typed("{n}. {q} Think. Then choose A. {a}\nB. {b}\nC. {c}", "{} *"),
        typed("{n}. {q}\na.{a}\nb.{b}\nc.{c}\n({L}) - {text} is the one.\n"),
    ],
)
def test_labels_that_stand_in_an_odd_place(text):
    reading = read(text)
    assert [(q.options, q.answer) for q in reading.questions] == [row[1:] for row in CLEAN]
    assert all(q.note in ("", f"{q.answer} is the one.") for q in reading.questions)


def test_options_within_a_questions_text_leave_its_key_open():
    reading = read(STARRED.replace("2. Which", "2. Who?\nb) Ann\nc) Bob\nWhich"))
    assert answers(reading) == ["Owl", "", "Mars", "Tiber"]


def test_what_stands_above_most_questions_is_no_part_of_the_rest():
    text = typed("Item 10{n}\n\n{q}\na) {a}\nb) {b}\nc) {c}\nAnswer: {L}\n")
    assert said(read(text.replace("Item 103\n\n", "By Ann\nItem 103\n"))) == CLEAN


def test_a_question_with_fewer_unlabelled_options_than_the_others():
    text = typed("{q}\n{a}  |  {b}  |  {c}").replace("Tin  |", "Tin  l")
    assert warnings(read(text)) == {1: "One of its options may be missing."}


def test_an_explained_letter_is_held_against_the_mark():
    explained = (
        "\nAnswers\n1. B\n2. The answer is C. Mercury is the only one that flows.\n3. C\n4. B"
    )
    assert answers(read(STARRED + explained)) == ["Owl", "", "Mars", "Tiber"]


@pytest.mark.parametrize(
    "text",
    [
        typed("{q}\n- {a}\n- {b}\n- {c}\n", "“{}”, true", "“{}”, false"),
        typed(LETTERED, "{} [True]", "{} [False]"),
        typed("{n}. {q} {{\n{a}\n{b}\n{c}\n}}\n", "={}", "~{}") + "5. And why?",
        STARRED + "\nAnswers:\n1. B | 2. ? | 3. C | 4. B",
    ],
)
def test_verdicts_on_each_option_and_keys_with_a_gap(text):
    reading = read(text)
    assert [(q.options, q.answer) for q in reading.questions] == [row[1:] for row in CLEAN]


@pytest.mark.parametrize("pattern", ["{n}. {q}\n→ {text}\n", "{n}. Task: “{q}” ans: {text}"])
def test_a_worded_answer_after_an_arrow_or_a_quote(pattern):
    assert answers(read(typed(pattern), all_kinds=True)) == [row[2] for row in CLEAN]


def test_a_correction_does_not_replace_a_verdict():
    text = (
        "1. Hens hoot at night. → False\n(Right answer: owls do.)\n2. Mars is red. → True\n"
        "3. Tin is a liquid. → False (It is solid.)\n"
    )
    assert [(q.text, q.answer, q.note) for q in read(text).questions] == [
        ("Hens hoot at night.", "False", "owls do."),
        ("Mars is red.", "True", ""),
        ("Tin is a liquid.", "False", "It is solid."),
    ]


def test_a_table_with_uzbek_titles():
    titles = "Savol", "Muqobil javob", "To’g’ri javob", "Noto‘g‘ri javob"
    rows = [(text, own[key - 1], own[key], own[key - 2]) for text, own, key in BANK]
    assert answers(document(grid(titles, *rows))) == [row[2] for row in CLEAN]


def test_a_last_option_that_is_the_longest_program():
    text = "1. Which runs?\n*a) x = 1;\ny = 2;\ngo();\nb) x = 2;\n\ny = 1;\nz = 3;\ngo();\n2. Why?"
    assert read(text).questions[0].options[1] == "x = 2; y = 1; z = 3; go();"


@pytest.mark.parametrize(
    "text",
    [
        typed("{n}. {q}\n(A). {a}\n(B). {b}\n(C). {c}\nAnswer: {L}\n"),
        ANSWERED.replace("Hen\nb)", "Hen b)").replace(") ", ". "),
    ],
)
def test_a_stop_after_the_bracket_and_a_letter_within_an_option(text):
    assert said(read(text)) == CLEAN


def test_a_question_in_the_paragraph_of_the_options_above():
    text = typed("{q}\n{a}\n{b}\n{c}", "+ {}", "= {}")
    assert said(document(line(text))) == CLEAN


def test_a_blank_or_an_options_number_is_no_worded_answer():
    text = ANSWERED * 3 + "5. Only the second\nAnswer: 2\n\n6. Why?\nAnswer: a. _______\n"
    assert answers(read(text + ANSWERED * 3, all_kinds=True))[12:14] == ["", ""]


def test_an_explanation_below_an_answer_that_fills_its_line():
    answer = line("The correct answer is: b) Owl", is_wrapped=True)
    rows = *map(line, ("1. Who hoots?", "a) Hen", "b) Owl")), answer, line("Explanation: It does.")
    assert [(q.answer, q.note) for q in document(*rows).questions] == [("Owl", "It does.")]
