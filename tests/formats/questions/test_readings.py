"""What the readings learn from a document, and what they leave to its author."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_studio.content.problems import InputError, Unreadable
from gm_studio.content.progress import unwatched
from gm_studio.formats.questions.reading import LineRole, Settings
from gm_studio.formats.questions.readings import read_document
from gm_studio.formats.questions.recognise import read_pasted
from gm_studio.formats.questions.source_document import Grid, Paragraph, SourceDocument, Span
from gm_studio.formats.questions.typed.text import read_typed

BANK = (
    ("Which bird hoots?", ("Hen", "Owl", "Rook"), 1),
    ("Which metal is a liquid?", ("Mercury", "Tin", "Lead"), 0),
    ("Which planet is red?", ("Venus", "Earth", "Mars"), 2),
    ("Which river runs through Rome?", ("Rhone", "Tiber", "Arno"), 1),
)
CLEAN = [(text, options, options[right]) for text, options, right in BANK]
LETTERED = "{n}. {q}\na) {a}\nb) {b}\nc) {c}\n"


def typed(pattern, right="{}", wrong="{}"):
    return "\n".join(
        pattern.format(
            q=text,
            n=number,
            L="ABC"[key],
            text=options[key],
            **{
                "abc"[at]: (right if at == key else wrong).format(o) for at, o in enumerate(options)
            },
        )
        for number, (text, options, key) in enumerate(BANK, 1)
    )


def read(text, **settings):
    return read_typed(text, Settings(**settings), unwatched)


def said(reading):
    return [(q.text, q.options, q.answer) for q in reading.questions]


def line(text, *style, **fields):
    return Paragraph((Span(text, frozenset(style)),), "paragraph", **fields)


def grid(*rows):
    return Grid(tuple(tuple((line(cell),) for cell in row) for row in rows), "table")


def document(*blocks, **settings):
    return read_document(SourceDocument("Test", list(blocks)), Settings(**settings), unwatched)


def styled(look):
    for text, options, right in BANK:
        yield line(text)
        for at, option in enumerate(options):
            yield look(option, at == right)._replace(label=f"{'abc'[at]})", list_id=text)


@pytest.mark.parametrize(
    "look",
    [
        lambda text, is_right: line(text, *["italic"] * is_right),
        lambda text, is_right: line(text, "colour:00aa00" if is_right else "colour:333333"),
        lambda text, is_right: line(text, "size:14" if is_right else "size:11"),
        lambda text, is_right: line(text, *["bold"] * (not is_right)),
        lambda text, is_right: line(text, label_style=frozenset(["underline"] * is_right)),
        lambda text, is_right: Paragraph(
            (Span(text[0], frozenset(["highlight:ffff00"] * is_right)), Span(text[1:])), ""
        ),
    ],
)
def test_the_option_that_differs_is_the_key(look):
    reading = document(*styled(look))
    assert said(reading) == CLEAN
    assert all("in the document" in item.evidence for item in reading.items)


@pytest.mark.parametrize(
    "text",
    [
        typed(LETTERED + "Zuzena: {L}"),
        typed(LETTERED + "Ateb cywir {L}"),
        typed(LETTERED + "ANSWER {text}"),
        typed(LETTERED + "ANS: {L} PTS: 1 DIF: Easy"),
        typed(LETTERED + "{L}) {text}"),
        typed(LETTERED + "👉 {text}"),
        typed("__{L}__ " + LETTERED),
        typed("{n} {q}\na-{a}\nb-{b}\nc-{c}\nAnswer: {L}"),
        typed(LETTERED, right="{} (true)", wrong="{} (false)"),
        typed(LETTERED) + "\nKey: B, A, C, B",
        *(
            typed(LETTERED) + "\nAnswers\n" + typed(entry)
            for entry in ("{L}", "{L}) {text}", "{n} {text}", "Answer {n}: {L}", "{n}. {q} - {L}")
        ),
        typed(LETTERED, right="{} (#)"),
        typed(LETTERED + "Answer: {L}\na) {a} is one.\nb) {b} is another.\nc) {c} is the last."),
        typed(LETTERED, right="{} *").replace("3. ", "1. First look.\n2. Then think.\n3. "),
        typed("{n}. {q} (2 points)\na) {a}\tc) {c}\nb) {b}\nAnswer: {L}"),
        typed("Q{n}) Question: {q} Options: (a) {a} (b) {b} (c) {c}\nAnswer: {L}"),
        typed("Q{n}\n{q}\n\n{a}\n{b}\n{c}\nANSWER {text}\n"),
        typed("Q{n}: {q}\nChoices: {a}, {b}, {c}– ANSWER: {text}"),
        typed("{q}\n{a}\n{b}\n{c}", right="+{}", wrong="- {}"),
        typed("{n}. {q}\nA1. {a}\nA2. {b}\nA3. {c}", right="**{}**"),
        typed(LETTERED) + "\nAnswer key (for teachers)\nPart one:\n" + typed("{n} → {L}"),
        typed(LETTERED) + "\n" + typed(LETTERED, right="**{}**"),
        "Rules\n1. Write your name.\n2. Do not talk.\n\n" + typed(LETTERED + "Answer: {L}"),
    ],
)
def test_habits_of_one_file(text):
    reading = read(text)
    assert (said(reading), reading.skipped) == (CLEAN, [])


def test_keys_meet_sections_whose_numbers_restart():
    text = typed(LETTERED).replace("3. ", "Part two\n1. ").replace("4. ", "2. ")
    assert said(read(f"{text}\nAnswers\nPart one\n1. B\n2. A\nPart two\n1. C\n2. B")) == CLEAN
    assert said(read(f"{text}\nAnswers\n1. B\n2. A")) == []


def test_options_in_cells_and_wrapped_lines():
    reading = document(
        line("1. Which of these birds is known to", is_wrapped=True),
        line("hoot at night?"),
        grid(["A", "Hen"], ["B", "Owl"]),
        line("2. Ice floats. (True / False)"),
        grid(["Question", "1", "2"], ["Answer", "B", "T"]),
    )
    assert said(reading) == [
        ("Which of these birds is known to hoot at night?", ("Hen", "Owl"), "Owl"),
        ("Ice floats.", ("True", "False"), "True"),
    ]


def test_keys_that_disagree_leave_a_draft():
    text = typed(LETTERED + "Answer: {L}", right="**{}**").replace("Answer: A", "Answer: C")
    assert [item.is_draft for item in read(text).items] == [False, True, False, False]


@pytest.mark.parametrize(
    "text",
    [
        typed("{q}\nYour answer here\n"),
        typed('"ask": "{q}"\n"topic": "Any"\n"level": **{n}**\n'),
        typed(LETTERED + "Level: {n}"),
        typed(LETTERED) + "\nAnswers\nC\nA\nC",
    ],
)
def test_what_is_no_key(text):
    assert read(text, all_kinds=True).questions == []


def test_an_open_question_with_no_answer_is_a_draft():
    items = read("- Why is ice cold?\n- Why do owls hoot?\n- Why not?", all_kinds=True).items
    assert [(item.is_draft, item.question.kind) for item in items] == [(True, "text")] * 3


def test_notes_losses_and_every_line():
    text = "# Birds\n1. Who hoots? ![](owl.png)\n- [ ] Hen\n- [x] Owl\n\n> Hens cluck."
    reading = read(text)
    (item,) = reading.items
    assert (item.question.text, item.question.note) == ("Who hoots?", "Hens cluck.")
    assert "picture" in item.warnings[0]
    assert [(each.role.value, each.item) for each in reading.lines] == [
        ("nothing", -1),
        *((role, 0) for role in ("question", "option", "option", "note")),
    ]


def test_a_shared_passage_flags_its_questions():
    passage = "Read this for questions 2-3.\n" + "Long ago there was a metal. " * 15
    text = typed(LETTERED + "Answer: {L}\n").replace("2. ", f"{passage}\n\n2. ")
    assert [bool(item.warnings) for item in read(text).items] == [False, True, True, False]


@pytest.mark.parametrize(
    ("asked", "shown"),
    [("What is $x^2$?", r"What is \(x^2\)?"), ("Is $5 less than $6?", "Is $5 less than $6?")],
)
def test_dollars_are_formulas_only_where_they_plainly_are(asked, shown):
    assert read(f"{asked}\na) 1\nb) 2\nAnswer: a").questions[0].text == shown


def test_lines_like_a_marked_one_follow():
    text = typed("{q}\n~ {a}\n~ {b}\n~ {c}\nPick: {L}\nPage: {n}")
    marks = (1, LineRole.OPTION), (4, LineRole.ANSWER), (5, LineRole.NOTHING)
    assert said(read(text, marks=marks)) == CLEAN


@pytest.mark.parametrize("order", ["qoa", "qao", "aqo", "qa"])
def test_marks_tell_apart_lines_that_all_look_the_same(order):
    text = "Quiz\n" + typed("{q}\n{a}\n{b}\n{c}\nit's {text}").replace("?", "")
    marks = {"q": (1, LineRole.QUESTION), "o": (2, LineRole.OPTION), "a": (5, LineRole.ANSWER)}
    found = read(text.replace("\n\n", "\n"), marks=tuple(map(marks.get, order))).questions
    assert [(q.options, q.answer) for q in found] == [
        (q.options, q.answer) for q in read(typed(LETTERED, "*{}")).questions
    ]


def test_a_table_with_a_value_to_find_is_part_of_its_question():
    text = (
        "1. What is f(2)?\n\n| x | 1 | 2 |\n|---|---|---|\n| y | 3 | ? |\n\na) 5\nb) 6\nAnswer: b"
    )
    (question,) = read(text).questions
    assert question.text.endswith("y | 3 | ?")
    assert question.answer == "6"


def test_a_marked_option_teaches_its_sign():
    text = typed(LETTERED).replace("Owl", "Owl @").replace("Mars", "Mars @")
    assert not read(text).questions
    assert said(read(text, marks=((2, LineRole.ANSWER),))) == [CLEAN[0], CLEAN[2]]


def test_a_very_long_text_is_refused_for_its_length():
    with pytest.raises(InputError, match="longer than the limit"):
        read_pasted("Why " * 25_000 + "?\nA) Yes\nB) No\nAnswer: A")


_PIECES = (
    "\n|\n|\n\n| |\t|1. |2. |a) |b) |A.|B|İ.|Q1|Who?|Owl|*|**|- |[x] |Answer:|Answers|Note: |✓|(|)"
    "|True|/|False|,|Choices: |# |> |```|$x$|12|²|①|<details>|![](a)|:|= |---"
)


@given(
    st.lists(st.sampled_from([*_PIECES.split("|"), "|"]), max_size=60),
    st.lists(st.tuples(st.integers(0, 12), st.sampled_from(LineRole)), max_size=3),
)
def test_any_text_and_marks_give_a_reading_of_the_same_lines(pieces, marks):
    try:
        plain, marked = read("".join(pieces)), read("".join(pieces), marks=tuple(marks))
    except Unreadable:
        return
    assert [each.spans for each in plain.lines] == [each.spans for each in marked.lines]
    assert all(each.item < len(marked.items) for each in marked.lines)


def test_a_list_goes_on_over_a_page_and_may_end_in_a_question_mark():
    reading = document(
        *(line("1. Who hoots?"), line("- Hen"), line("- Owl", "bold", starts_page=True, level=1)),
        *(line("Who swims?"), line("(1) Duck", "bold"), line("(2) Crow?"), line("The end")),
    )
    assert [options for _, options, _ in said(reading)] == [("Hen", "Owl"), ("Duck", "Crow?")]


def test_a_table_within_a_question_keeps_its_empty_cells_and_is_flagged():
    data = grid(["Town", "May", "June"], ["Ely", "", "20"])
    (item,) = document(line("1. When?"), data, line("a) May"), line("b) June *")).items
    assert item.question.text == "When?\nTown | May | June\nEly | | 20"
    assert item.warnings


def test_an_abbreviation_is_no_option():
    text = "When?\na) 44 p. n. e.\nb) 13 n. c.\nAnswer: b"
    assert said(read(text)) == [("When?", ("44 p. n. e.", "13 n. c."), "13 n. c.")]


ANSWERED = LETTERED + "Answer: {L}\n"
OPTIONS = "a) {a}\nb) {b}\nc) {c}\n"


def word_file(*parts, **settings):
    """Lines of text, in which § turns bold on and off, and tables as lists of “a|b” rows."""

    def paragraph(text):
        runs = enumerate(text.split("§"))
        return Paragraph(tuple(Span(t, frozenset(["bold"] * (n % 2))) for n, t in runs if t), "p")

    blocks = []
    for part in parts:
        if isinstance(part, str):
            blocks += map(paragraph, part.split("\n"))
        else:
            rows = (tuple((paragraph(cell),) for cell in row.split("|")) for row in part)
            blocks.append(Grid(tuple(rows), "table"))
    return read_document(SourceDocument("Word", tuple(blocks)), Settings(**settings), unwatched)


@pytest.mark.parametrize(
    "text",
    [
        typed(
            "Question {n}\nCorrect\nMark 1.00 out of 1.00\nFlag question\n{q}\nSelect one:\n"
            + OPTIONS
            + "The correct answer is: {text}\n"
        ),
        typed(
            "Frage {n}\nRichtig\nErreichte Punkte 1,00 von 1,00\nFrage markieren\n{q}\n" + OPTIONS,
            "§{}§",
        ),
        typed("Question {n}\n1 / 1 pts\n{q}\nGroup of answer choices\n{a}\n{b}\n{c}\n", "§{}§"),
        typed("{n}. {q} *\n1 point\nMark only one oval.\n{a}\n{b}\n{c}\n", "§{}§"),
        "1. Nature\n" + typed("{q}\n" + OPTIONS, "§{}§"),
        "Do you know it all?\nA quiz\n\n" + typed(ANSWERED) + "\nhttp://a.example/?b",
        typed("1.{n} {q}\n" + OPTIONS, "§{}§"),
        typed("{n}{q}\n" + OPTIONS, "§{}§"),
        typed("{n}. {q} [1]\n" + OPTIONS, "§{}§"),
        typed("{n}. {q}\na) {a};\nb) {b};\nc) {c}. (1 mark)\nAnswer: {L}"),
        typed("{n}. {q} {L}\nA {a}\nB {b}\nC {c}"),
        typed("{n}. __{L}__ {q}\n" + OPTIONS),
        typed("（ {L} ）{n}. {q}\n(A){a}(B){b}(C){c}"),
        typed("{n}. {q} ({a} / {b} / {c})", "§{}§"),
        typed(LETTERED, "{}     yes"),
        typed(LETTERED + "{L} is correct."),
        typed(LETTERED + "Option: {L}"),
        typed(LETTERED, "{} --> correct"),
        typed(LETTERED, "{} CORRECT"),
        typed("{n}. {q}\n{a}\n{b}\n{c}\n", "_X_ {}", "___ {}"),
        typed("{n}º) {q} ({text})\n" + OPTIONS),
        typed("{n}ª Questão: {q}\n" + OPTIONS, "§{}§"),
        typed("№{n} {q}\n" + OPTIONS, "§{}§"),
        typed("<question>{q}\n<variant>{a}\n<variant>{b}\n<variant>{c}", "§{}§"),
        typed(ANSWERED).replace("b) Earth", "Page 1 of 2\nb) Earth"),
        typed(LETTERED) + "\nAnswers\n1. b) Owl\t3. c) Mars\n2. a) Mercury\t4. b) Tiber",
        typed(LETTERED + "Your answer: A\nCorrect answer: {L}"),
        typed(LETTERED + "Answer: The correct answer is {L}."),
        typed(LETTERED) + "\nAnswers\n1. Owl 2. Mercury 3. Mars 4. Tiber",
        typed(LETTERED) + "\nAnswers\nOwl\nMercury\nMars\nTiber",
        typed(LETTERED) + "\nAnswers\n1-4 BACB",
        typed(LETTERED) + "\nAnswers: 1-2, 2-1, 3-3, 4-2",
        typed(LETTERED) + "\nAnswer key: Q1: B\nQ2: A\nQ3: C\nQ4: B",
        "Answer key\n1. B\n2. A\n3. C\n4. B\n\n" + typed(LETTERED),
    ],
)
def test_a_habit_leaves_nothing_stuck_to_the_texts(text):
    reading = word_file(text)
    assert said(reading) == CLEAN and not reading.skipped
    assert not any(item.warnings for item in reading.items)


@pytest.mark.parametrize(
    "parts",
    [
        (typed(LETTERED), ["No|Answer", "1|Owl", "2|Mercury", "3|Mars", "4|Tiber"]),
        (typed(LETTERED), ["No|A|B|C", "1||X|", "2|X||", "3|||X", "4||X|"]),
        (typed(LETTERED), ["1|2|3|4", "2|1|3|2"]),
        (["Question|A|B|C", *typed("{q}|{a}|{b}|{c}", "§{}§").split("\n")],),
        (typed("Question|{q}\nOption A|{a}\nOption B|{b}\nOption C|{c}\nAnswer|{L}").split("\n"),),
        (
            typed(
                "Question|{q}\nOption|{a}\nOption|{b}\nOption|{c}", "{}|correct", "{}|incorrect"
            ).split("\n"),
        ),
    ],
)
def test_a_table_holds_the_key_or_the_parts_of_a_question(parts):
    assert said(word_file(*parts)) == CLEAN


def test_right_and_wrong_answers_are_the_options():
    reading = word_file("1. Which bird hoots?\nWrong answer: Hen\nCorrect: Owl\nWrong: Rook")
    assert said(reading) == CLEAN[:1]


def test_a_line_that_every_question_needs_is_kept():
    reading = word_file(typed("Question {n}\nFind the wrong answer\n{q}\n" + OPTIONS, "§{}§"))
    assert [q.text for q in reading.questions] == [f"Find the wrong answer\n{q}" for q, *_ in BANK]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (typed(LETTERED) + "\nAnswers\n1. B\n2. C\n3. A\n4. C\n5. B", []),
        (typed(LETTERED) + "\nAnswers\n1. B\n2. C\n3. B", []),
        (typed(LETTERED + "Your answer: {L}"), []),
        (typed(LETTERED) + "\nAnswers\n1. A\n2. D\n3. D\n4. C", []),
        (typed(LETTERED + "Answer: A\nIncorrect").replace("Arno\nAnswer: A", "Arno"), []),
        (typed(ANSWERED).replace("Answer: A", "Answer: a-T, b-T, c-F"), [0, 2, 3]),
        (typed(ANSWERED).replace("a) Hen\nb) Owl\nc) Rook\nAnswer: B\n\n2. ", ""), [2, 3]),
        (typed(ANSWERED).replace("a) Hen\nb) Owl\nc) Rook\n", ""), [1, 2, 3]),
        (typed("{n}. {q}\n- {a}\n- {b}\n- {c}\nAnswer: {L}").replace("- Hen", "Hen"), [1, 2, 3]),
    ],
)
def test_a_key_that_may_have_slipped_is_left_open(text, kept):
    assert said(word_file(text, all_kinds=True)) == [CLEAN[at] for at in kept]


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [("b) Earth\n", "", "may be missing"), ("red?", "red? Choose two.", "several options")],
)
def test_a_question_that_may_have_lost_something_is_flagged(old, new, warning):
    items = word_file(typed(ANSWERED).replace(old, new)).items
    assert [warning in "".join(item.warnings) for item in items] == [False, False, True, False]


def test_a_number_that_is_worked_out_is_exact():
    text = "1. What is 37.5% of 80?Answer: 30\n2. How tall is Ben Nevis?\nAnswer: 1345"
    kinds = [(q.kind, q.answer) for q in word_file(text, all_kinds=True).questions]
    assert kinds == [("number", "30"), ("guess", "1345")]
    assert {q.kind for q in word_file(text).questions} == {"guess"}


def test_json_in_a_document_is_read_as_json():
    text = '[\n{\n"question": "Which bird hoots?",\n"options": ["Hen", "Owl", "Rook"],\n'
    assert said(word_file(text + '"answer": "Owl"\n}\n]')) == CLEAN[:1]


def test_a_remark_in_brackets_is_no_part_of_a_worded_answer():
    text = "1. Which bird hoots? Owl (or not?)\n2. Which metal flows? Mercury (Hg)"
    owl, mercury = word_file(text, all_kinds=True).questions
    assert (owl.answer, owl.note) == ("Owl", "or not?")
    assert (mercury.answer, mercury.accept) == ("Mercury (Hg)", ("Mercury",))


def test_ink_that_is_nearly_black_marks_nothing():
    lines = []
    for number, (text, options, key) in enumerate(BANK, 1):
        lines.append(line(f"{number}. {text}"))
        for at, option in enumerate(options):
            colours = {key: ["colour:ff0000"], (key + 1) % 3: ["colour:222222"]}
            lines.append(line(f"{'abc'[at]}) {option}", *colours.get(at, ())))
    reading = read_document(SourceDocument("Word", tuple(lines)), Settings(), unwatched)
    assert said(reading) == CLEAN


def test_broken_json_in_a_document_loses_its_punctuation():
    text = typed('{{\n"question": "{q}"\n"answer": "{text}",\n"level": 1\n}},')
    pairs = [(q.text, q.answer) for q in word_file(text, all_kinds=True).questions]
    assert pairs == [(asked, answer) for asked, _, answer in CLEAN]


def test_the_next_numbered_task_is_no_option():
    text = "1) Who hoots?\n2) What flows?\n3) Name a planet.\n4) Name a river.\n5) What is red?"
    assert not any(item.question.options for item in word_file(text, all_kinds=True).items)


def test_a_title_that_is_cut_in_the_copy_with_the_answer_stays_whole():
    options = "\na) Hen\nb) Owl\nc) Rook\n"
    assert said(word_file(f"Which bird hoots?{options}\nWhich bird{options}Answer: b")) == CLEAN[:1]


@given(st.lists(st.tuples(st.integers(0, 15), st.sampled_from(LineRole)), max_size=4))
def test_no_mark_leaves_a_trace_in_the_next_reading_of_that_document(marks):
    blocks = [Paragraph((Span(line),), "p") for line in typed(LETTERED, "{} *").split("\n")]
    kept = SourceDocument("Word", blocks)
    for settings in *(Settings(marks=(mark,)) for mark in marks), Settings():
        afresh = read_document(SourceDocument("Word", blocks), settings, unwatched)
        assert read_document(kept, settings, unwatched) == afresh
