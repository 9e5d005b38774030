"""Reading workbooks, and the round trip through the tables that we write."""

import csv
import datetime
import zipfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from openpyxl.styles import Font, PatternFill

from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import unwatched
from gm_studio.content.question import DIFFICULTIES, Question, flaw_of
from gm_studio.formats.questions.encodings import decode
from gm_studio.formats.questions.reading import Key, Settings
from gm_studio.formats.questions.tables import read_delimited, read_workbook
from gm_studio.formats.questions.tables.writing import blank_xlsx, csv_bytes, xlsx_bytes


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def read(data, **chosen):
    return read_workbook(data, Settings(**chosen), unwatched)


def answers(reading):
    return [question.answer for question in reading.questions]


def test_numbers_dates_and_booleans_are_read_as_they_are_shown():
    day = datetime.date(1969, 7, 20)
    rows = [
        ["Frage", "A", "B", "Antwort"],
        ["Wie viel ist das?", None, None, 3.142],
        ["Und die Summe?", None, None, 0.1 + 0.2],
        ["Wann war das?", day, datetime.date(1970, 1, 1), day],
        ["Eis schwimmt", None, None, True],
    ]
    assert answers(read(workbook(One=rows))) == ["3.142", "0.3", "1969-07-20", "True"]


def test_each_sheet_has_its_own_layout_and_key():
    data = workbook(
        Help=[["How to play"], ["Teams", "Four of them"]],
        Keyed=[[], [None, "Red?", "Io", "Mars", "Sun", "B"]],
        Bare=[["Ringed?", "Saturn", "Io", "Sun"]],
    )
    reading = read(data)
    assert (reading.sheets, reading.places) == (("Help", "Keyed", "Bare"), ["sheet Keyed, row 2"])
    assert [skipped.where for skipped in reading.skipped] == ["sheet Help", "sheet Bare, row 1"]
    assert answers(read(data, key=Key.FIRST)) == ["Mars", "Saturn"]
    assert answers(read(data, key=Key.LAST, sheet="Bare")) == ["Sun"]
    with pytest.raises(Unreadable, match="no sheet “Four”"):
        read(data, sheet="Four")


def test_csv_lines_in_one_column_are_divided():
    rows = [["Question;A;B;Answer"], ["Red?;Io;Mars;B"]]
    assert answers(read(workbook(One=rows))) == ["Mars"]


def test_a_huge_sparse_sheet_is_refused_before_it_is_laid_out():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    ods = BytesIO()
    with zipfile.ZipFile(ods, "w") as archive:
        archive.writestr(
            "content.xml",
            '<table:table><table:table-row table:number-rows-repeated="999999">'
            '<table:table-cell table:number-columns-repeated="9999" office:value="1"/>',
        )
    for data in saved(book), ods.getvalue():
        with pytest.raises(Unreadable, match="limit of 10,000,000 cells"):
            read(data)


SMALL = workbook(One=[["Legs of a bee?", 6]])


@given(st.binary(max_size=20), st.integers(0, len(SMALL)))
def test_any_bytes_give_a_reading_or_a_refusal(junk, at):
    for data in junk, SMALL[:at] + junk + SMALL[at + len(junk) :]:
        with suppress(Unreadable):
            assert not any(map(flaw_of, read(data).questions))


def test_the_blank_sheet_reads_back_only_what_was_typed():
    assert read(blank_xlsx()).skipped == read(blank_xlsx()).questions == []
    book = openpyxl.load_workbook(BytesIO(blank_xlsx()))
    book.active.append(["1 + 1?", "2", "1", "3"])
    book.active.append(["How long is the Po?", "652", None, None, None, None, None, "km"])
    reading = read(saved(book))
    assert [(q.answer, q.options, q.unit) for q in reading.questions] == [
        ("2", ("2", "1", "3"), ""),
        ("652", (), "km"),
    ]
    assert reading.skipped == []


TRICKY = ["=1+1", "+x", "-x", "@x", "'x", "'=x", "A", "B", "1", "a) x", "b) y", "*x", "#N/A"]
TRICKY += ["_x0041_", "a\x07b", 'a,"b"\nc', "a;b|c", "True", "Question", "(optional)"]
LETTERS = st.characters(exclude_categories=("Cs", "Cc", "Cn"), include_characters='\n\t",')
TEXTS = st.sampled_from(TRICKY) | st.text(LETTERS, max_size=8).map(str.strip).filter(bool)
MAYBE = st.just("") | TEXTS


@st.composite
def questions(draw):
    options = tuple(draw(st.just([]) | st.lists(TEXTS, min_size=2, max_size=6, unique=True)))
    numbers = ["0", "1", "-40", "3.142", "10.000", "2.50", "123456789012345678901"]
    return Question(
        draw(TEXTS),
        draw(st.sampled_from(options or numbers)),
        options,
        unit=draw(MAYBE),
        note=draw(MAYBE),
        tags=tuple(draw(st.lists(TEXTS, max_size=2))),
        difficulty=draw(st.sampled_from(("", *DIFFICULTIES))),
        source=draw(MAYBE),
        locked=draw(st.booleans()),
    )


@settings(max_examples=40)
@given(st.lists(questions(), min_size=1, max_size=6))
def test_questions_come_back_unchanged(drawn):
    written = [replace(question, id=f"q{n}") for n, question in enumerate(drawn)]
    text = decode(csv_bytes(written), Settings()).text
    assert read_delimited(text, Settings(), unwatched).questions == written
    assert read(xlsx_bytes(written)).questions == written


def test_text_that_looks_like_a_formula_stays_text():
    written = [Question("=1+1", "+2", ("+2", "-3", "@4"))]
    assert b"'=1+1,'+2,'-3,'@4," in csv_bytes(written)
    cells = openpyxl.load_workbook(BytesIO(xlsx_bytes(written))).active[2][:4]
    assert {(cell.data_type, cell.quotePrefix) for cell in cells} == {("s", True)}


def test_an_exported_csv_file_that_was_saved_as_a_workbook_loses_its_apostrophes():
    written = [Question("=1+1", "+2", ("+2", "-3", "'4"), id="sum")]
    rows = csv.reader(csv_bytes(written).decode("utf-8-sig").splitlines())
    assert read(workbook(sums=rows)).questions == written


@pytest.mark.parametrize("name", ["libreoffice.xls", "libreoffice.ods"])
def test_workbooks_that_libreoffice_saved(name):
    reading = read((Path(__file__).parent / name).read_bytes())
    assert answers(reading) == ["Kiwi", "Mercury", "652.5", "6", "10000"]
    assert reading.questions[0].options == ("Kiwi", "Swift", "Héron")


MOONS = [
    ["Red?", "Io", "Mars", "Eris"],
    ["Ringed?", "Saturn", "Moon", "Vega"],
    ["Hot?", "Titan", "Pluto", "Sun"],
]
GREEN = {"fill": PatternFill("solid", fgColor="92D050")}
RED = {"font": Font(color="FF0000")}


def styled(*marks, width=4):
    """A table that starts at C3. Each mark is a style, and the option that has it in each row."""
    book = openpyxl.Workbook()
    for row, texts in enumerate([["Question", "A", "B", "C"], *MOONS], 3):
        for column, text in enumerate(texts[:width], 3):
            book.active.cell(row, column, text)
    for style, places in marks:
        for row, at in enumerate(places, 4):
            for name, value in style.items():
                setattr(book.active.cell(row, 4 + at), name, value)
    return saved(book)


@pytest.mark.parametrize("style", [GREEN, RED, {"font": Font(bold=True)}])
def test_a_stressed_cell_is_the_key(style):
    assert answers(read(styled((style, [1, 0, 2])))) == ["Mars", "Saturn", "Sun"]


@pytest.mark.parametrize(
    ("marks", "width"),
    [
        ([(GREEN, [1, 1, 1])], 4),
        ([(GREEN, [1, 0])], 4),
        ([(GREEN, [1, 0, 2]), (RED, [0, 1, 0])], 4),
        ([(RED, [0, 1, 0])], 3),
    ],
)
def test_stress_that_may_mean_something_else_is_asked_about(marks, width):
    reading = read(styled(*marks, width=width))
    assert reading.doubts
    assert not reading.questions


def test_a_stressed_cell_is_the_key_in_an_ods_file():
    def cell(text, is_right):
        style = ' table:style-name="mine"' if is_right else ""
        return (
            f'<table:table-cell office:value-type="string"{style}>'
            f"<text:p>{text}</text:p></table:table-cell>"
        )

    rows = "".join(
        '<table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>'
        '<table:table-row><table:table-cell table:number-columns-repeated="2"/>'
        + "".join(cell(text, at == right) for at, text in enumerate(row))
        + "</table:table-row>"
        for row, right in zip(MOONS, [2, 1, 3], strict=True)
    )
    file = BytesIO()
    model = zipfile.ZipFile(Path(__file__).with_name("libreoffice.ods"))
    with model, zipfile.ZipFile(file, "w") as archive:
        for name in model.namelist():
            data = model.read(name)
            if name == "content.xml":
                data = data.decode().partition("<office:body>")[0] + (
                    '<style:style style:name="mine">'
                    '<style:table-cell-properties fo:background-color="#81d41a"/></style:style>'
                    f'<office:body><office:spreadsheet><table:table table:name="One">{rows}'
                    "</table:table></office:spreadsheet></office:body></office:document-content>"
                )
            archive.writestr(name, data)
    assert answers(read(file.getvalue())) == ["Mars", "Saturn", "Sun"]


def test_the_key_may_have_a_sheet_of_its_own():
    plain = [["Question", "A", "B", "C"], *MOONS]
    numbered = [[number, *row] for number, row in zip(["#", 1, 2, 4], plain, strict=True)]
    key = [[4, "C"], [1, "B"], [2, "A"]]
    assert answers(read(workbook(Quiz=numbered, Answers=key))) == ["Mars", "Saturn", "Sun"]
    in_order = [["#", "Correct"], [1, "b"], [2, "a"], [3, "c"]]
    assert answers(read(workbook(Quiz=plain, More=in_order))) == ["Mars", "Saturn", "Sun"]
    turned = [["C", "Question", "A", "B"], [3, "One?", 1, 2], [1, "Two?", 2, 5], [2, "Six?", 6, 4]]
    assert answers(read(workbook(Quiz=turned, More=in_order))) == ["2", "2", "2"]
    for unclear in (
        workbook(Quiz=[numbered[0], *numbered[:0:-1]], More=in_order),
        workbook(Quiz=plain, Answers=key),
        workbook(Quiz=numbered, Points=[[1, 3], [2, 1], [4, 2]]),
        workbook(Quiz=numbered, Retake=numbered, Answers=key),
    ):
        assert not read(unclear).questions


def test_an_old_xls_says_what_cannot_be_read_from_it():
    old, new = (Path(__file__).with_name(f"libreoffice.{end}") for end in ("xls", "ods"))
    ((_, warning),) = read_workbook(old.read_bytes(), Settings(), unwatched).warnings
    assert "colours, powers, number formats" in warning
    assert not read_workbook(new.read_bytes(), Settings(), unwatched).warnings
