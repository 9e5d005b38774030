"""Questions as a CSV file or an Excel workbook, and an empty workbook to fill in."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO
from typing import TYPE_CHECKING, Any

from gm_studio.content.kinds import kind_of
from gm_studio.content.language import tr
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress, tracked, unwatched
from gm_studio.content.question import LETTERS, Question
from gm_studio.formats.questions.tables.cells import RISKY_STARTS, Exact, tags_cell
from gm_studio.formats.questions.tables.kind_columns import KIND_COLUMNS, kind_cells
from gm_studio.formats.questions.tables.titles import OWN_ANSWER_TITLE, OWN_SHEET
from gm_studio.formats.questions.tables.workbook import text_of

if TYPE_CHECKING:
    from openpyxl import Workbook

MAX_CELL_LENGTH = 32_767  # Excel's own limit

_DETAILS = {"Unit": 10, "Note": 40, "Tags": 20, "Difficulty": 12, "Source": 24}
_WIDTHS = {
    "Question": 60,
    **{f"Option {letter}": 20 for letter in LETTERS},
    OWN_ANSWER_TITLE: 22,
    **_DETAILS,
    "Locked": 9,
    "Id": 16,
}
# What XML cannot hold is written as _x0007_, and so text of that form needs an escape too.
_UNFIT_FOR_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def csv_bytes(questions: Sequence[Question], progress: Progress = unwatched) -> bytes:
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(widths := _widths(questions))
    for question in tracked(questions, progress):
        cells = _cells(question)[: len(widths)]
        writer.writerow(f"'{cell}" if _is_risky(cell) else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a code page


def xlsx_bytes(questions: Sequence[Question], progress: Progress = unwatched) -> bytes:
    book, sheet = _workbook(widths := _widths(questions))
    try:
        for number, question in enumerate(tracked(questions, progress, every=100), 1):
            cells = _cells(question)[: len(widths)]
            sheet.append([xlsx_cell(sheet, text, number) for text in cells])
    finally:
        data = saved_workbook(book)  # saving is also what removes openpyxl's temporary file
    return data


def blank_xlsx() -> bytes:
    """In the window's language, whose titles the reader of tables knows as well as the English."""
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    details = tr("Unit"), tr("Note", context="column"), tr("Tags", context="column")
    widths = {
        tr("Question"): 60,
        tr("Right answer"): 24,
        **{tr("Wrong answer {number}", number=n): 20 for n in range(1, len(LETTERS))},
        **dict(zip((*details, tr("Difficulty"), tr("Source")), _DETAILS.values(), strict=True)),
    }
    advice = (
        tr("Write a question on each row, with its right answer and one to five wrong ones."),
        tr(
            "For a guess, give a number as the right answer and no wrong ones. "
            "The rest is optional."
        ),
        tr("Then save this file, and drop it on GM Studio's window."),
    )
    book, sheet = _workbook(widths, advice)
    column = get_column_letter(list(widths).index(tr("Difficulty")) + 1)
    names = ",".join((tr("easy"), tr("medium"), tr("hard")))
    levels = DataValidation(type="list", formula1=f'"{names}"', allow_blank=True)
    levels.add(f"{column}{len(advice) + 2}:{column}5000")
    sheet.data_validations.append(levels)
    return saved_workbook(book)


def _widths(questions: Sequence[Question]) -> dict[str, int]:
    is_plain = not any(question.declared_kind or question.seconds for question in questions)
    return _WIDTHS if is_plain else _WIDTHS | KIND_COLUMNS


def _cells(question: Question) -> list[str]:
    kind, options = kind_of(question), question.options
    answer = question.answer
    if kind.is_lettered:
        answer = kind.key(question)[0] if answer in options else ""
    elif kind.is_numeric:
        answer = Exact(answer)
    return [
        question.text,
        *options,
        *[""] * (len(LETTERS) - len(options)),
        answer,
        question.unit,
        question.note,
        tags_cell(question.tags),
        question.difficulty,
        question.source,
        "yes" if question.locked else "",
        question.id,
        *kind_cells(question),
    ]


def _is_number(text: str) -> bool:
    return isinstance(text, Exact) and bool(re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", text))


def _is_risky(text: str) -> bool:
    return text.startswith(RISKY_STARTS) and not _is_number(text)


def xlsx_cell(sheet: Any, text: str, number: int) -> object:
    from openpyxl.cell import WriteOnlyCell

    if _is_number(text) and text_of(float(text)) == text:
        return float(text)
    text = _UNFIT_FOR_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    if len(text) > MAX_CELL_LENGTH:
        raise InputError(
            tr(
                "question {number}: a cell in Excel holds at most {limit:,} characters",
                number=number,
                limit=MAX_CELL_LENGTH,
            )
        )
    if not text.startswith((*RISKY_STARTS, "#")):  # openpyxl takes #N/A for an error
        return text or None
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"
    cell.quotePrefix = True  # so that it is still text after an edit
    return cell


def _workbook(widths: dict[str, int], advice: Iterable[str] = ()) -> tuple["Workbook", Any]:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet(OWN_SHEET)
    for number, width in enumerate(widths.values(), 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width = width
        column.number_format = "@"  # or Excel makes a date of 1/2, and 0.5 of 50%
    lines = [[line] for line in advice]
    sheet.freeze_panes = f"A{len(lines) + 2}"
    header = [WriteOnlyCell(sheet, title) for title in widths]
    for cell in header:
        cell.font = Font(bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor="2F4858")
        cell.alignment = Alignment(wrap_text=True, vertical="center")
    for row in *lines, header:
        sheet.append(row)
    return book, sheet


def saved_workbook(book: "Workbook") -> bytes:
    file = BytesIO()
    book.save(file)
    return file.getvalue()
