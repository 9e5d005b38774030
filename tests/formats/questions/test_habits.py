"""Labels and marks that no list holds are learnt from the file's own habit."""

import pytest

from gm_studio.formats.questions.containers.symbol_fonts import as_shown
from gm_studio.formats.questions.containers.typed_markup import with_typed_markup
from gm_studio.formats.questions.reading import LineRole
from gm_studio.formats.questions.source_document import Grid
from tests.formats.questions.test_readings import CLEAN, LETTERED, document, line, read, said, typed


@pytest.mark.parametrize(
    "pattern",
    [
        "{n}> {q}\na> {a}\nb> {b}\nc> {c}\nAns: {L}\n",
        "{n}-) {q}\nA-) {a}\nB-) {b}\nC-) {c}\nCevap: {L}\n",
        "{n}, {q}\nA = {a}\nB = {b}\nC = {c}\nAns = {L}\n",
        "{n}\n{q}\nA\n{a}\nB\n{b}\nC\n{c}\nAnswer: {L}\n",
        "{n}. {q}\nAnswer A: {a}\nAnswer B: {b}\nAnswer C: {c}\nCorrect: {L}\n",
        "{n}. {q}\n{n}.1 {a}\n{n}.2 {b}\n{n}.3 {c}\nAnswer: {text}\n",
        "{n}. {q}\na) {a}, b) {b}, c) {c}\nAns: {L}\n",
        "{n}. {q}\nA - {a}   B - {b}   C - {c}\nAns: {L}\n",
        LETTERED + "R// {text}\n",
        LETTERED + "👉 {L}\n",
        LETTERED + "{text} is the correct answer\n",
        LETTERED + "{L} is correct. Look it up.\n",
    ],
)
def test_what_counts_up_is_a_label_and_what_recurs_leads_the_answer(pattern):
    assert said(read(typed(pattern))) == CLEAN


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("{} // correct", "{}"), ("{} ANS", "{}"), ("{} 👈", "{}"), ("( X ) {}", "( ) {}")],
)
def test_a_mark_that_the_file_keeps_to_is_the_key(right, wrong):
    assert said(read(typed(LETTERED, right, wrong))) == CLEAN


@pytest.mark.parametrize("last", ["All are correct", "None of these answers"])
def test_an_option_that_speaks_of_answers_is_not_marked(last):
    text = typed("{n}. {q}\na) {a}\nb) {b}\nc) {c}\n", right=last)
    assert not read(text).questions


@pytest.mark.parametrize(
    "key", ["Lösung: BACB", "Key\n1 2 3 4\nB A C B", "Answers\n1/b 2/a 3/c 4/b"]
)
def test_a_key_may_be_packed_tight(key):
    assert said(read(f"{typed(LETTERED)}\n{key}")) == CLEAN


def test_values_in_a_question_are_not_its_options():
    reading = read(typed("{n}. {q}\nA = 1\nB = 2\na) {a}\nb) {b}\nc) {c}\nAns: {L}\n"))
    assert said(reading) == [(f"{text}\nA = 1\nB = 2", *rest) for text, *rest in CLEAN]


@pytest.mark.parametrize(
    "text",
    [
        typed(LETTERED + "Answer [=]\n{L}\n"),
        typed("(LO2) Question {n}: {q}\na) {a}\nb) {b}\nc) {c}\n[<br>]", "{} ✓"),
        typed(LETTERED) + "\nAnswers\n" + typed("{n}. {q}\n- {L}) {text}"),
    ],
)
def test_a_template_leaves_nothing_in_the_texts(text):
    assert said(read(text)) == CLEAN


def test_options_may_count_from_nought():
    text = "".join(
        f"{asked}\n"
        + "".join(f"Answer {at}: {option}\n" for at, option in enumerate(options))
        + f"Correct answer: {options.index(right)}\n"
        for asked, options, right in CLEAN
    )
    assert said(read(text)) == CLEAN


def test_brackets_that_several_options_have_are_no_mark():
    reading = read(typed("{n}. {q}\na) {a} (i)\nb) {b} (ii)\nc) {c} (iii)\nAnswer: {L}\n"))
    assert reading.questions[0].options == ("Hen (i)", "Owl (ii)", "Rook (iii)")


def test_a_bare_number_takes_its_gap_or_the_instruction():
    reading = read(
        "It is night. An (1) ____ hoots. We sleep.\n1.\na) hen\nb) owl ✓\n"
        "2. Which metal is a liquid?\na) Mercury ✓\nb) Tin\n\n"
        "Choose the odd one out\n3.\na) red\nb) cow ✓\n4.\na) tin ✓\nb) hen"
    )
    assert [item.question.text for item in reading.items] == [
        "An _____ hoots.",
        "Which metal is a liquid?",
        *["Choose the odd one out"] * 2,
    ]
    assert reading.items[0].warnings


@pytest.mark.parametrize(
    ("old", "new"),
    [("Tin", "Who knows?"), ("Lead", "A. Lincoln"), ("Which planet is red?", "The red one is")],
)
@pytest.mark.parametrize("head", ["", "Question {n}\n"])
def test_options_without_labels_keep_to_their_question(head, old, new):
    text = typed(head + "{q}\n{a}\n{b}\n{c}\n", "{} ✓").replace(old, new)
    assert repr(said(read(text))) == repr(CLEAN).replace(old, new)


def test_a_title_or_an_instruction_joins_no_question():
    text = typed("{q}\n{a}\n{b}\n{c}\nAnswer: {text}\n")
    assert said(read(f"Answer all of the questions below:\n{text}")) == CLEAN
    text = typed("{n}. {q}\n{a}\n{b}\n{c}\n", "{} ✓").replace("3. ", "Hard\n\n3. ")
    assert said(read(text)) == CLEAN


def test_markup_that_was_pasted_into_a_document_is_read():
    text = typed("### {n}. {q}\na) {a}\nb) {b}\nc) {c}", "**{}**")
    assert said(document(*with_typed_markup([line(row) for row in text.split("\n")]))) == CLEAN
    for pasted, wanted in (r"Is $\sin(x)$ odd?", r"Is \(\sin(x)\) odd?"), ("$5 or $6?",) * 2:
        assert with_typed_markup([line(pasted)])[0].text == wanted


def test_a_row_of_letters_that_is_too_short_is_no_key():
    assert not read(typed(LETTERED) + "\n1 2 3 4\nB A C").questions


def test_a_list_with_a_marked_item_is_no_part_of_the_next_question():
    blocks = []
    for at, (text, options, right) in enumerate(CLEAN):
        blocks.append(line(text.replace("?", ".")))
        for letter, option in zip("abc", options, strict=True):
            label = "•" if at < 2 else f"{letter}."
            blocks.append(line(option, *["bold"] * (option == right), label=label, list_id=text))
    assert [q.answer for q in document(*blocks).questions] == [right for *_, right in CLEAN]


@pytest.mark.parametrize(
    ("last", "options"), [("b) Owl c) Rook", ("Owl", "Rook")), ("b) a) or c)", ("a) or c)",))]
)
def test_the_last_options_may_share_a_line(last, options):
    assert read(f"1. Which?\na) Hen\n{last}\nAnswer: a").questions[0].options[1:] == options


def test_a_sentence_that_was_broken_at_the_margin_is_one_line():
    start = "Which of these birds can be heard in the woods at night, when"
    reading = read(f"1. {start}\nall others sleep?\na) Hen\nb) Owl\nAnswer: b")
    assert reading.questions[0].text == f"{start} all others sleep?"


def test_a_marked_field_takes_its_like_along_and_loses_its_name():
    text = typed("Item.text: {q}\nPick1.text: {a}\nPick1.id: x\nPick2.text: {b}\nPick2.id: y")
    marks = (0, LineRole.QUESTION), (1, LineRole.OPTION), (2, LineRole.NOTHING)
    found = [(item.question.text, item.question.options) for item in read(text, marks=marks).items]
    assert found == [(text, options[:2]) for text, options, _ in CLEAN]


@pytest.mark.parametrize(
    ("typed_options", "options"),
    [
        ("A.-10\nB.10\nC.-x", ("-10", "10", "-x")),
        ("A.-1\nB.-2\nC.-3", ("-1", "-2", "-3")),
        ("A.-1  B.2  C.-3", ("-1", "2", "-3")),
        ("A- -1  B- 2  C- 3", ("-1", "2", "3")),
        ("A\t-1  B\t2  C\t3", ("-1", "2", "3")),
        ("- a - b\n- b - a\n- a + b", ("a - b", "b - a", "a + b")),
        ("- 1 - x\n- 2 - x\n- 3 - x", ("1 - x", "2 - x", "3 - x")),
        ("- 4.\n- 5.\n- 6.", ("4.", "5.", "6.")),
        ("A.-1\nB.-2\nC.-Neither", ("1", "2", "Neither")),
        ("A.- 1\nB.-2\nC.- -3", ("1", "2", "-3")),
    ],
)
def test_a_minus_sign_is_no_part_of_a_label(typed_options, options):
    assert read(f"1. Which is least?\n{typed_options}\nAnswer: A").questions[0].options == options


@pytest.mark.parametrize("label", ["{n}.", "{n}- "])
@pytest.mark.parametrize("text", ["-5 + 3 = ?", "3 x 4 is", "Of a) this, b) that, which is so?"])
def test_a_question_keeps_the_numbers_and_letters_that_are_its_own(label, text):
    asked = typed(label + "{q}\na) {a}\nb) {b}\nAnswer: a\n").replace(CLEAN[2][0], text)
    assert read(asked).questions[2].text == text


def test_an_option_that_ends_each_question_in_brackets_is_the_key():
    text = typed("{n}. {q} ({text})\na) {a}\nb) {b}\nc) {c}\n").replace("?", "")
    assert said(read(text)) == [(asked[:-1], *rest) for asked, *rest in CLEAN]


def test_a_parts_numbered_title_is_no_question():
    part = typed(LETTERED + "Answer: {L}\n")
    reading = read(f"{part}\n2) Birds and more\n{part}", all_kinds=True)
    assert [item.is_draft for item in reading.items] == [False] * 8


@pytest.mark.parametrize("letters", ["ABС", "АВС", "ASC"])
def test_a_letter_of_another_alphabet_is_a_label_in_its_place(letters):
    pattern = "{{n}}. {{q}}\n{}. {{a}}\n{}. {{b}}\n{}. {{c}}\nAnswer: {{text}}\n".format(*letters)
    assert said(read(typed(pattern))) == CLEAN


def test_a_line_that_may_be_a_last_option_is_not_passed_over_in_silence():
    reading = read(typed(LETTERED, "*{}").replace("c) Lead", "x) Lead"))
    assert [bool(item.warnings) for item in reading.items] == [False, True, False, False]


def test_the_last_option_has_two_lines_if_the_others_have():
    text = "1. Which?\na) Hen\nand egg\nb) Owl\nand egg\nc) Rook\n\nand egg\n2. Why?\na) So\nb) No"
    assert read(text).items[0].question.options[-1] == "Rook and egg"


def test_a_number_that_is_typed_after_a_lists_own_is_dropped():
    assert said(read(typed("1{n}. {n}. {q}\na) {a}\nb) {b}\nc) {c}\n", "*{}"))) == CLEAN


def test_a_legend_above_the_questions_is_none_of_them():
    text = "My list\n+: correct answer\n-: wrong\n" + typed(
        "{n}. {q}\n{a}\n{b}\n{c}\n", "+ {}", "- {}"
    )
    assert said(read(text, all_kinds=True)) == CLEAN


@pytest.mark.parametrize(
    ("labels", "sound", "slipped"),
    [
        ("A. {a}\nB. {b}\nC. {c}", "\nC. Mars", "\nMars"),
        ("A. {a}\nB. {b}\nC. {c}", "\nC. Mars", "C. Mars"),
        ("- {a}\n- {b}\n- {c}", "\n- Earth", " - Earth"),
        ("- {a}\n- {b}\n- {c}", "\n- Venus", "\nVenus"),
    ],
)
def test_a_question_that_a_slip_leaves_an_option_short_says_so(labels, sound, slipped):
    reading = read(typed(f"{{n}}. {{q}}\n{labels}\nAnswer: B\n").replace(sound, slipped))
    assert [bool(item.warnings) for item in reading.items] == [False, False, True, False]
    assert reading.items[2].is_draft == labels.startswith("-")


@pytest.mark.parametrize("option", ["Earth", "Mars"])
def test_an_option_that_breaks_off_goes_on_below(option):
    text = typed("{n}. {q}\n- {a}\n- {b}\n- {c}\nAnswer: A\n")
    reading = read(text.replace(option, f"{option} and\nIts Moons"))
    assert f"{option} and Its Moons" in reading.questions[2].options


@pytest.mark.parametrize("key", ["", "Answer: {L}"])
@pytest.mark.parametrize("slip", [" 3. ", "\n3 ", "\n3, "])
def test_a_questions_number_may_slip(key, slip):
    text = typed(f"{LETTERED}{key}".strip(), "*{}").replace("\n3. ", slip).replace("red?", "red")
    assert said(read(text)) == [(text.replace("red?", "red"), *rest) for text, *rest in CLEAN]


def test_a_page_number_that_joins_an_option_is_warned_of():
    reading = read(typed(LETTERED, "*{}").replace("Earth", "Earth\n7"))
    assert [bool(item.warnings) for item in reading.items] == [False, False, True, False]


@pytest.mark.parametrize("wrong", ["{} – This is a common slip", "{} ❌ a common slip"])
def test_no_option_keeps_its_explanation_if_the_right_one_loses_its_own(wrong):
    reading = read(typed(LETTERED, "{} (Correct Answer) - See the atlas.", wrong))
    assert said(reading) == CLEAN
    assert all(q.note.startswith("See the atlas.") and "slip" in q.note for q in reading.questions)


def test_a_dash_that_the_right_option_has_too_stays():
    text = (
        "1. Which?\na) Ode – By John Keats ✓ It is.\nb) Elegy – By John Keats\nc) Hymn – By Al Bo"
    )
    assert read(text).questions[0].options[1] == "Elegy – By John Keats"


def test_words_bullet_is_known_in_a_font_without_a_name():
    assert as_shown("\uf0b7 \uf0a3", "F3") == "• \ufffd"


def test_a_column_that_repeats_the_right_options_is_the_key():
    def row(*cells):
        return tuple(tuple(map(line, cell.split("\n"))) for cell in cells)

    rows = (
        row("Which birds hoot?\na. Owl\nb. Hen\nc. Owlet", "a. Owl\nc. Owlet"),
        row("Tin is a liquid.\nTrue\nFalse", "False"),
        row("Which reads?\na. GET\nIt\nb. PUT\nIt", "a. GET\nIt"),
        row("What does this add?\nADD PRIMARY KEY(id);\na. A row\nb. An index", "b. An index"),
    )
    reading = document(Grid(rows, "table"))
    assert said(reading) == [
        ("Tin is a liquid.", ("True", "False"), "False"),
        ("Which reads?", ("GET\nIt", "PUT\nIt"), "GET\nIt"),
        ("What does this add?\nADD PRIMARY KEY(id);", ("A row", "An index"), "An index"),
    ]
    assert [s.text for s in reading.skipped] == ["Which birds hoot?"]


def test_a_program_with_numbered_lines_stays_in_its_question():
    program = ["int main()", "{", "int x = 3;", "return x;", "}"]
    listing = [line(text, label=f"{n}.", list_id="c") for n, text in enumerate(program, 1)]
    rest = map(line, ["a) 0", "b) 3", "Answer: b"])
    (question,) = document(line("4. What is returned?"), *listing, *rest).questions
    assert question.text.splitlines()[1:] == [f"{n}. {t}" for n, t in enumerate(program, 1)]
    assert question.answer == "3"


def test_options_may_follow_an_a_for_answers():
    text = typed("Q{n}: {q}\nA: (a) {a}, (b) {b}, (c) {c}\n")
    assert said(read(f"{text}\nAnswers: Q1- (b), Q2- (a), Q3- (c), Q4- (b).")) == CLEAN


def test_accents_that_are_typed_apart_do_not_hide_a_label():
    assert said(read(typed("Ca\u0302u {n}: {q}\nA. {a}\nB. {b}\nC. {c}\nAnswer: {L}\n"))) == CLEAN
