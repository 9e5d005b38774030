"""A table's cells keep their meaning, and each row says what became of it."""

import datetime
import zipfile
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as SheetImage
from openpyxl.styles import Font
from PIL import Image

from gm_studio.content.pictures import picture_name
from gm_studio.formats.questions.reading import Settings
from gm_studio.formats.questions.recognise import read_questions
from gm_studio.formats.questions.tables.number_formats import shown_number, shown_time

HEADER = ["Question", "A", "B", "C", "Answer"]


def book_of(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def read(source, **settings):
    if isinstance(source, openpyxl.Workbook):
        source.save(file := BytesIO())
        source = file.getvalue()
    data = source.encode() if isinstance(source, str) else source
    return read_questions(data, "test", Settings(**settings))


def png(colour):
    Image.new("RGB", (8, 8), colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.71, "0%", "71%"),
        (0.1255, "0.0%", "12.6%"),
        (2 / 3, "# ?/?", "2/3"),
        (-1.5, "# ??/??", "-1 1/2"),
        (1.5, "?/4", "6/4"),
        (1.5, '"$"0.00', "$1.50"),
        (1250, "#,##0.00\\ [$€-407]", "1,250.00 €"),
        (7, "000", "007"),
        (2.5, "0", "3"),
        (-4, "0;[Red]0", "-4"),
        (-4, "0_);(0)", "(4)"),
        (3e8, "0.0E+00", "3.0E+08"),
        (12, 'General" cm"', "12 cm"),
        (2_500_000, '0.0,,"M"', "2.5M"),
        (5551234, "000-0000", None),
    ],
)
def test_a_number_is_shown_by_its_format(value, code, shown):
    assert shown_number(value, code, ",") == shown


def test_a_date_is_shown_by_its_format():
    moment = datetime.datetime(1969, 7, 20, 20, 17)
    codes = {"d mmmm yyyy": "20 July 1969", "dd\\.mm\\.yy": "20.07.69", "h:mm AM/PM": "8:17 PM"}
    assert {code: shown_time(moment, code) for code in codes} == codes


@given(
    st.floats(allow_nan=False, allow_infinity=False), st.text('0#?.,%/ E+;"\\[]$dmyhs', max_size=9)
)
def test_any_format_gives_text_or_nothing(value, code):
    for shown in shown_number(value, code, ","), shown_time(datetime.time(1, 2), code):
        assert shown is None or isinstance(shown, str)


def test_powers_signs_and_struck_text():
    def run(text, **font):
        return TextBlock(InlineFont(**font), text)

    text = CellRichText("Is 2", run("-3", vertAlign="superscript"), run(" not", strike=True), "?")
    water = CellRichText("H", run("2", vertAlign="subscript"), "O")
    book = book_of(HEADER, [text, "Gone", water, "p", "C"])
    book.active["B2"].font, book.active["D2"].font = Font(strike=True), Font(name="Symbol")
    [question] = read(book).questions
    assert (question.text, question.options, question.answer) == ("Is 2⁻³?", ("H₂O", "π"), "π")


def test_a_formatted_number_is_still_named_by_its_value():
    book = book_of(
        HEADER, ["Stamp?", 9, 2, 5, 2], ["Card?", 7, 8, 9, 7], ["Po?", *[None] * 3, 1250]
    )
    for cell in *book.active[2][1:4], *book.active[3][1:4]:
        cell.number_format = '"$"0.00'
    book.active["E4"].number_format = '#,##0" km"'
    found = [(q.answer, q.unit) for q in read(book).questions]
    assert found == [("$2.00", ""), ("$7.00", ""), ("1250", "km")]


def test_pictures_come_with_their_row_and_losses_warn():
    rows = [["Flag?", "Red", None, "Tan", "B"], ["Sum?", "=1+1", 3, 4, "B"], ["Who?", *"xyz", "A"]]
    book = book_of(HEADER, *rows)
    for place, colour in ("A2", "red"), ("C2", "blue"), ("A4", "tan"), ("G4", "grey"):
        book.active.add_image(SheetImage(BytesIO(png(colour))), place)
    reading = read(book)
    flag = reading.questions[0]
    assert (reading.pictures[flag.picture], flag.answer) == (png("red"), "B")
    assert flag.option_pictures == ("", picture_name(png("blue")), "")
    assert [len(item.warnings) for item in reading.items] == [0, 1, 1]


def test_an_ods_cell_is_read_as_it_is_shown():
    def cell(shown, value=""):
        kind = value or 'office:value-type="string"'
        return f"<table:table-cell {kind}>{shown}</table:table-cell>"

    asked = cell(
        '<text:p>Is 2<text:span text:style-name="up">-3</text:span>'
        '<text:span text:style-name="out"> not</text:span>?</text:p>'
        '<draw:frame><draw:image xlink:href="Pictures/a.png"/></draw:frame>'
    )
    part = cell("<text:p>12,5 %</text:p>", 'office:value-type="percentage" office:value="0.125"')
    body = (
        '<style:style style:name="up"><style:text-properties style:text-position="super 58%"/>'
        '</style:style><style:style style:name="out"><style:text-properties '
        'style:text-line-through-style="solid"/></style:style><office:body><office:spreadsheet>'
        f'<table:table table:name="One"><table:table-row>{asked}{part}</table:table-row>'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    model = zipfile.ZipFile(Path(__file__).with_name("libreoffice.ods"))
    with model, zipfile.ZipFile(file := BytesIO(), "w") as archive:
        for name in set(model.namelist()) - {"content.xml"}:
            archive.writestr(name, model.read(name))
        head = model.read("content.xml").decode().partition("<office:body>")[0]
        archive.writestr("content.xml", head + body)
        archive.writestr("Pictures/a.png", png("red"))
    [q] = read(file.getvalue()).questions
    assert (q.text, q.answer, q.unit, q.picture) == (
        "Is 2⁻³?",
        "12.5",
        "%",
        picture_name(png("red")),
    )


def test_keys_give_their_evidence_and_open_rows_are_drafts():
    reading = read(
        "Question,A,B,Answer\nRed?,Io,Mars,B\nBig?,Io,Sun,\nHot?,Io,Sun,Sun\nFar?,Io,Sun,Eris"
    )
    assert [(item.is_draft, item.evidence, len(item.warnings)) for item in reading.items] == [
        (False, "its letter in the answer column", 0),
        (True, "", 0),
        (False, "its text in the answer column", 0),
        (True, "", 1),
    ]


def test_all_kinds_tells_guesses_from_exact_numbers_and_words():
    text = (
        "Question;Answer\nHow long is the Po?;652 km\nWhat is 7 × 8?;56\nSimplify 6/8;3/4\n"
        "Capital of Peru?;Lima\nBond's number?;007\nBones?;206\nEstimate 49 × 21;1000\n"
        "When did Rome fall?;476\nAlways open?;24/7"
    )
    kinds = "guess number number text text guess guess guess text"
    assert [q.kind for q in read(text, all_kinds=True).questions] == kinds.split()
    assert [q.kind for q in read(text).questions] == ["guess"] * 6


def test_a_result_report_gives_each_question_once():
    book = book_of(["Rank", "Player", "Score"], [1, "Kim", 900])
    sheet = book.create_sheet("Raw")
    sheet.append(["Question", "Answer 1", "Answer 2", "Correct Answers", "Player", "Answer"])
    for player, reply in ("Kim", "1"), ("Lee", "2"):
        sheet.append(["<b>Moons</b> of Mars?", "2", "1", "2", player, reply])
    reading = read(book)
    assert [(q.text, q.answer) for q in reading.questions] == [("Moons of Mars?", "2")]
    assert not reading.skipped


def test_the_kinds_of_a_quizizz_template():
    reading = read(
        "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Image Link,"
        "Answer explanation\nRed?,Multiple Choice,Io,Mars,2,20,https://example.org/m,Rust\n"
        "Grey is ___,Fill-in-the-Blank,a colour,a color,,20,,\nFun?,Poll,Yes,No,,20,,",
        all_kinds=True,
    )
    choice, blank = reading.items
    assert (choice.question.answer, choice.question.note, len(choice.warnings)) == (
        "Mars",
        "Rust",
        1,
    )
    assert (blank.question.answer, blank.question.accept) == ("a colour", ("a color",))
    assert [skipped.text for skipped in reading.skipped] == ["Fun?"]


@pytest.mark.parametrize(
    ("between", "after"), [("\t", "\n"), (",", "\n"), (" - ", "\n"), ("---", "\n\n"), ("\t", ";")]
)
def test_terms_and_definitions_are_worded_questions(between, after):
    cards = {
        "Beaver": "A rodent that builds dams",
        "Emu": "A tall bird that runs, and cannot fly",
        "Date": "The sweet fruit of a palm",
        "Hammer": "A tool that drives nails",
    }
    text = after.join(between.join(card) for card in cards.items())
    assert {q.answer: q.text for q in read(text, all_kinds=True).questions} == cards
    assert not read(text).questions


def test_numbers_in_front_of_packed_options_are_dropped_unless_they_are_the_point():
    text = "Question,Options,Correct\nRed?,1. Io |2. Sun |3. Mars,3\nWann?,1. Mai|2. Mai,1"
    assert [q.answer for q in read(text).questions] == ["Mars", "1. Mai"]


def test_two_rows_without_a_header_may_name_a_lettered_option_by_its_text():
    reading = read("What is 2+2?;a) 4;b) 5;c) 6;4\nWhat is 3+3?;a) 5;b) 6;c) 7;6\n")
    assert [question.answer for question in reading.questions] == ["4", "6"]


@pytest.mark.parametrize("header", [[], [HEADER]])
@pytest.mark.parametrize("gap", [[], [""]])
def test_tables_side_by_side_are_both_read(header, gap):
    left = header + [[f"What is {n} + 1?", f"{n}0", f"{n + 1}", "none", "B"] for n in (7, 8, 9)]
    right = header + [[f"Who is no. {n}?", "Ann", "Bo", f"Cy {n}", "C"] for n in (1, 2, 3)]
    reading = read(book_of(*(a + gap + b for a, b in zip(left, right, strict=True))))
    assert [q.answer for q in reading.questions] == ["8", "9", "10", "Cy 1", "Cy 2", "Cy 3"]
    assert len(set(reading.places)) == 6
    assert reading.places[-1].startswith(f"table from column {6 + len(gap)}, row")


def test_statements_that_run_on_below_the_first_table_are_a_second():
    left = [[f"Who is no. {n}?", "Ann", "Bo", f"Cy {n}", "C"] for n in (1, 2, 3)] + [[""] * 5] * 3
    rows = [[*row, f"{n} is even", "TF"[n % 2]] for n, row in enumerate(left)]
    assert [q.answer for q in read(book_of(*rows)).questions][3:] == ["True", "False"] * 3


def test_an_explanation_and_a_level_are_no_second_table():
    rows = [
        [f"Who is no. {n}?", "Ann", "Bo", "Cy", "C", f"Cy is no. {n}", "easy"] for n in (1, 2, 3)
    ]
    assert [q.answer for q in read(book_of(*rows)).questions] == ["Cy"] * 3
