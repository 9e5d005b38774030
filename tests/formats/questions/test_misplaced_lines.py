"""A line goes to the question and the part that it belongs to, or its question says so."""

import pytest

from gm_studio.formats.questions.reading import Settings
from gm_studio.formats.questions.recognise import read_questions
from gm_studio.formats.questions.source_document import CODE, Grid
from tests.formats.questions.test_readings import (
    BANK,
    CLEAN,
    LETTERED,
    document,
    line,
    read,
    said,
    typed,
)

KEYED = LETTERED + "Answer: {L}\n"


def answers(reading):
    return [question.answer for question in reading.questions]


def test_a_list_of_numbers_is_no_decimal():
    text = "1. Which two are prime?\nAnswer: 3, 7\n2. Half of 5?\nAnswer: 2,5"
    assert answers(read(text, all_kinds=True)) == ["3, 7", "2.5"]
    assert answers(read(text)) == ["2.5"]


def test_an_answer_below_another_question_is_not_taken():
    script = 'quiz = [\ntitle: "Which is wet?",\n"A. Sea",\n"B. Sand"\nanswer: "A",\n'
    reading = read(typed(LETTERED) + script * 2, all_kinds=True)
    assert not reading.questions
    assert reading.items[3].warnings


def test_an_answer_that_is_a_line_of_its_text_is_doubted():
    reading = read(typed(KEYED) + "5. Call it.\nrun;\nAnswer: run;", all_kinds=True)
    assert said(reading) == CLEAN
    assert "run;" in reading.items[-1].warnings[-1]


def test_two_options_may_share_a_line():
    reading = read(typed(KEYED) + "5. Which is wet?\na. Sand b. Sea\nAnswer: Sea")
    assert said(reading)[-1] == ("Which is wet?", ("Sand", "Sea"), "Sea")


def test_the_first_bullet_may_end_the_question():
    assert said(read(typed("{n}. {q} • {a}\n• {b}\n• {c}\n", right="{} *"))) == CLEAN


def test_a_star_may_stand_before_the_bullet():
    assert said(read(typed("{n}. {q}\n{a}\n{b}\n{c}\n", "*• {}", "• {}"))) == CLEAN


@pytest.mark.parametrize("above", ["", "var key = 1;\n"])
def test_lettered_statements_stay_in_the_question(above):
    asked = f"Which hold?\n{above}A. Owls fly\nB. Hens swim\nC. Rooks caw"
    reading = read(typed(KEYED) + f"5. {asked}\n\nA, B & C\nA & C\nB & C\nAnswer: A & C")
    assert said(reading)[-1] == (asked, ("A, B & C", "A & C", "B & C"), "A & C")


def test_a_quoted_list_does_not_part_a_question_from_its_options():
    rules = "Mind the rules.\nA rule says\n(1) Look.\n(2) Think.\n§ 2 says\n(1) Ask.\n(2) Try.\n"
    text = typed("Question {n}\n{q}\n1. {a}\n2. {b}\n3. {c}\nAnswer: {text}\n")
    reading = read(text.replace("Which metal", rules + "Which metal", 1))
    assert reading.questions[1].text == rules + BANK[1][0]
    assert reading.items[1].warnings


@pytest.mark.parametrize("label", ["{n}Q: ", "{n} : "])
def test_more_ways_to_number_a_question(label):
    assert said(read(typed(KEYED.replace("{n}. ", label)))) == CLEAN


def test_a_bare_number_that_fills_a_gap_is_a_label():
    assert said(read(typed(KEYED).replace("1. ", "1 ").replace("2. ", "2 "))) == CLEAN


def test_bare_letters_are_labels_right_below_a_number():
    reading = read(typed(KEYED) + "5. Which is wet?\nA  Sand\nB  Sea\nC  Dust\nAnswer: B")
    assert said(reading)[-1] == ("Which is wet?", ("Sand", "Sea", "Dust"), "Sea")


def test_verdicts_end_some_statements_among_other_kinds():
    statements = "5. Owls fly: True\n6. Ice sinks: False\n7. Bees hum: True\n8. Cats bark: False\n"
    reading = read(typed(KEYED) + statements + "9. Name a bird.\n10. Name a fish.")
    assert answers(reading)[4:] == ["True", "False", "True", "False"]


def test_a_bold_line_below_each_plain_question_is_its_answer():
    blocks = [
        block
        for number, (text, options, right) in enumerate(BANK, 1)
        for block in (line(f"{number}. {text[6:-1]}"), line(options[right], "bold"))
    ]
    assert answers(document(*blocks, all_kinds=True)) == [answer for *_, answer in CLEAN]


def test_a_list_of_answers_needs_no_heading():
    asked = [text for text, *_ in BANK] + ["Which gas do we breathe?"]
    given = [answer for *_, answer in CLEAN] + ["Oxygen"]
    text = "".join(f"{n}. {own}\n" for part in (asked, given) for n, own in enumerate(part, 1))
    assert answers(read(text, all_kinds=True)) == given


def test_a_mark_leaves_the_first_line_of_a_longer_option():
    pattern = "{n}. {q}\na) {a}\nb) {b}\nc) {c}\n"
    text = typed(pattern, right="{} - Correct").replace("Owl - Correct", "Owl - Correct\nat night")
    blocks = [line(row, *["bold"] * ("Correct" in row)) for row in text.split("\n")]
    assert answers(document(*blocks))[0] == "Owl at night"


def test_a_parts_heading_is_no_note():
    reading = read(typed(KEYED).replace("3. ", "PART II. Now for the sky.\n3. "))
    assert said(reading) == CLEAN
    assert not reading.questions[1].note


def test_a_stated_number_of_answers_is_held_against_the_key():
    assert read(typed(KEYED).replace("hoots?", "hoots? (two answers)")).items[0].warnings


def test_a_terminals_colours_and_stray_zeros_are_no_text():
    text = typed(KEYED).replace("Which", "\x1b[1;32mWhich\x1b[0m").replace("Owl", "O\x00wl")
    assert said(read_questions(text.encode(), "it", Settings())) == CLEAN


def test_a_question_in_a_code_font_has_its_number():
    rows = typed(KEYED).replace("Which planet is red?", "Name the red planet.").split("\n")
    reading = document(*(line(row, *[CODE] * row.startswith("3.")) for row in rows))
    assert reading.questions[2].text == "Name the red planet."


def test_questions_with_no_numbers_do_not_run_into_the_next_options():
    asked = "Who flies?\nOwls do\nWho swims?\nFish do\n"
    reading = read(asked + typed(KEYED.replace("{n}. ", "")))
    assert said(reading) == CLEAN


def test_a_lists_only_subitem_is_the_answer_without_its_label():
    blocks = [
        line(text, "bold" * level, label=label, level=level, list_id="list")
        for number, (asked, _, answer) in enumerate(CLEAN, 1)
        for level, (label, text) in enumerate([(f"{number}.", asked), ("a)", answer)])
    ]
    blocks += [line("5. Which is wet?"), line("a) Sea"), line("b) Sand")]
    assert answers(document(*blocks, all_kinds=True)) == [answer for *_, answer in CLEAN]


@pytest.mark.parametrize("label", ["☐", "☐ {}."])
def test_a_web_pages_buttons_show_its_options(label):
    blocks = []
    for number, (text, options, right) in enumerate(BANK, 1):
        rows = (
            ((line(label.format("ABC"[at])),), (line(own, *["bold"] * (at == right)),))
            for at, own in enumerate(options)
        )
        blocks += [
            line(f"QUESTION {number}"),
            line(text, label="1.", list_id=text),
            line("Look.", label="1.", level=1, list_id=text),
            line("Think.", label="2.", level=1, list_id=text),
            Grid(tuple(rows), "table"),
        ]
    assert said(document(*blocks)) == [(f"{t}\n1. Look.\n2. Think.", *rest) for t, *rest in CLEAN]
