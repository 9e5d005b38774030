"""A key needs evidence. What lacks it comes in as a draft, and never as ready."""

import pytest

from gm_studio.content.progress import unwatched
from gm_studio.formats.questions.reading import Settings
from gm_studio.formats.questions.readings import read_document
from gm_studio.formats.questions.source_document import BOLD, Paragraph, SourceDocument, Span
from gm_studio.formats.questions.tables import read_delimited
from gm_studio.formats.questions.typed.text import read_typed

WIDE = Settings(all_kinds=True)
BANK = (
    ("Which bird hoots?", ("Hen", "Owl", "Rook"), 1),
    ("Which metal is a liquid?", ("Mercury", "Tin", "Lead"), 0),
    ("Which planet is red?", ("Venus", "Earth", "Mars"), 2),
    ("Which river runs through Rome?", ("Rhone", "Tiber", "Arno"), 1),
)
CLEAN = [(text, options, options[key]) for text, options, key in BANK]
WORDED = "".join(f"{text}\nAnswer: {answer}\n\n" for text, _, answer in CLEAN)


def filled(pattern):
    return "".join(
        pattern.format(
            *options,
            q=text,
            n=number,
            L="ABC"[key],
            right=options[key],
            x=["X" * (at == key) for at in range(3)],
        )
        for number, (text, options, key) in enumerate(BANK, 1)
    )


def typed(text):
    return read_typed(text, WIDE, unwatched)


def table(text, settings=WIDE):
    return read_delimited(text, settings, unwatched)


def said(reading):
    return [(q.text, q.options, q.answer) for q in reading.questions]


@pytest.mark.parametrize(
    "last",
    [
        "Which fish is flat?\nAnswer: Cod | Sole | Pike",
        "Which fish is flat?\nAnswer: b) Sole",
        "Which fish is flat?\nAnswer: \ufffd Sole",
        "Which fish is flat?\nAnswer: ________",
        "Which fish is flat?\nCod, Sole, Pike\nThink of the sea bed. Ready?\nAnswer: Sole",
    ],
)
def test_an_implausible_worded_answer_is_a_draft_that_says_why(last):
    reading = typed(WORDED + last)
    assert [q.answer for q in reading.questions] == ["Owl", "Mercury", "Mars", "Tiber"]
    assert reading.items[-1].is_draft
    assert reading.items[-1].warnings == (reading.skipped[0].why,)


@pytest.mark.parametrize("answer", ["E. coli", "C. S. Lewis", "ls | wc", "red, white, blue", "X"])
def test_an_odd_but_sound_answer_is_kept(answer):
    assert typed(f"{WORDED}And the last?\nAnswer: {answer}").questions[-1].answer == answer


def test_one_token_is_not_the_answer_to_everything():
    text = "Question;Answer\n" + filled("{q};X\n")
    assert [item.is_draft for item in table(text).items] == [True] * 4
    assert [row.pair for row in table(text, Settings()).skipped] == [None] * 4


def test_an_untitled_column_is_doubted_if_half_of_its_rows_fall_out():
    sound = filled("{q};{right}\n")
    assert len(table(sound).questions) == 4
    assert not table(sound + filled("Once more: {q};{0} | {1} | {2}\n")).questions


def test_a_passage_is_no_answer_by_its_place_alone():
    reading = table(filled("{q};{right}\n") + "Which fish is flat?;" + "Read on below. " * 9)
    assert [item.is_draft for item in reading.items] == [False] * 4 + [True]


@pytest.mark.parametrize(
    "pattern",
    [
        "{n}. {q}\n\ufffd A. {0}\n\ufffd B. {1}\n\ufffd C. {2}\nAnswer: {L}\n",
        "{n}. {q}\n\uf0b7 A. {0}\n\uf0b7 B. {1}\n\uf0b7 C. {2}\nAnswer: {L}\n",
        "{n}. {q} {L}\n{0}\n{1}\n{2}\n",
        "{n} –{q} {L}\n{0}\n{1}\n{2}\n",
        "{n}- . {q} {L}\n{0}\n{1}\n{2}\n",
        "{n}. {q}\n{0} || {1} || {2}\nAnswer: {right}\n",
        "{n}. {q}\n{0}, {1}, {2}\nAnswer: {right} (easy)\n",
    ],
)
def test_options_are_found_rather_than_taken_for_words(pattern):
    assert said(typed(filled(pattern))) == CLEAN


def test_options_between_bars_with_no_key_are_drafts():
    reading = typed(filled("{q}\n{0}  ||  {1}  ||  {2}\n"))
    assert [(i.question.options, i.is_draft) for i in reading.items] == [
        (options, True) for _, options, _ in BANK
    ]


@pytest.mark.parametrize(("yes", "no"), [("(√)", "(×)"), ("(T)", "(F)"), ("（ ✓ ）", "（ ✗ ）")])
def test_statements_are_keyed_by_signs(yes, no):
    reading = typed(f"1. Ice floats. {yes}\n2. Owls bark. {no}\n3. Tin melts. {yes}")
    assert [(q.text, q.answer) for q in reading.questions] == [
        ("Ice floats.", "True"),
        ("Owls bark.", "False"),
        ("Tin melts.", "True"),
    ]


def test_chinese_statements_are_true_or_false():
    reading = typed("1. 冰比水轻。\n答案是：正确\n2. 鱼会飞。\n答案是：错误")
    assert [(q.kind, q.answer) for q in reading.questions] == [
        ("choice", "正确"),
        ("choice", "错误"),
    ]


@pytest.mark.parametrize(
    ("header", "pattern"),
    [
        ("", "Question;{q}\nAnswer;{right}\nOptions;{0}\n;{1}\n;{2}\n"),
        ("", "Answer;{L}\nQuestion;{q}\nA;{0}\nB;{1}\nC;{2}\n"),
        (
            "No;Question;Your answer;Answer\n",
            "{n};{q};;\n;{0};X;{x[0]}\n;{1};;{x[1]}\n;{2};;{x[2]}\n",
        ),
        ("Question;Correct\n", "{q};\n{0};{x[0]}\n{1};{x[1]}\n{2};{x[2]}\n"),
    ],
)
def test_a_sheet_may_have_a_row_for_each_field_or_option(header, pattern):
    assert said(table(header + filled(pattern))) == CLEAN


def styled(count, style_of):
    blocks = []
    for number in range(count):
        blocks.append(Paragraph((Span(f"{number + 1}. Which is in box {number}?"),), "page 1"))
        for at, option in enumerate(("a) Hen", "b) Owl", "c) Rook")):
            style = frozenset(style_of(number, at))
            blocks.append(Paragraph((Span(option, style),), "page 1"))
    return read_document(SourceDocument("Word", blocks), WIDE, unwatched)


def test_a_style_that_most_questions_lack_is_no_key():
    assert len(styled(6, lambda n, at: [BOLD] * (n < 4 and at == n % 3)).questions) == 4
    assert not styled(12, lambda n, at: [BOLD] * (n < 4 and at == n % 3)).questions


def test_a_style_with_an_equal_rival_is_no_key():
    def style_of(number, at):
        return [[BOLD], ["italic"], []][(at + number) % 3] if number < 2 else []

    assert not styled(3, style_of).questions


def test_red_is_no_key_in_a_file_whose_keys_are_green():
    reading = styled(6, lambda n, at: [["colour:00b050", "colour:ff0000"][not n]] * (at == n % 3))
    assert [item.is_draft for item in reading.items] == [True] + [False] * 5


def test_a_second_option_in_another_style_is_flagged():
    def style_of(number, at):
        return ["highlight:ffff00"] if at == number % 3 else [BOLD] * ((number, at) == (0, 1))

    assert [bool(item.warnings) for item in styled(6, style_of).items] == [True] + [False] * 5


def test_a_stressed_word_is_no_key():
    assert not typed(
        filled("{n}. {q}\na) {0}\nb) {1}\nc) **not** {2}\n")[:-1].replace(
            "a) Hen\nb) Owl\nc) **not** Rook", "a) **not** Hen\nb) Owl\nc) Rook"
        )
    ).questions
