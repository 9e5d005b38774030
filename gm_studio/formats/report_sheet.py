"""Tables as an Excel workbook. Text stays text, whatever it looks like."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from gm_studio.content.direction import without_isolates
from gm_studio.formats.questions.tables.writing import saved_workbook, xlsx_cell

Cell = str | int | float | None  # a float is a share, and is shown in per cent

_UNFIT_FOR_A_TAB = re.compile(r"[\\/*?:\[\]]")
_LONGEST_TAB = 31


class Sheet(NamedTuple):
    title: str
    columns: Sequence[tuple[str, int]]  # each a heading and a width
    rows: Sequence[Sequence[Cell]]


def workbook_bytes(sheets: Iterable[Sheet]) -> bytes:
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    try:
        for sheet in sheets:
            _fill(book.create_sheet(_UNFIT_FOR_A_TAB.sub(" ", sheet.title)[:_LONGEST_TAB]), sheet)
    finally:
        data = saved_workbook(book)
    return data


def _fill(tab: Any, sheet: Sheet) -> None:
    from openpyxl.cell import Cell as StyledCell
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    tab.freeze_panes = "A2"
    header = []
    for number, (heading, width) in enumerate(sheet.columns, 1):
        tab.column_dimensions[get_column_letter(number)].width = width
        # A heading may be a team's name.
        safe: Any = xlsx_cell(tab, heading, 0)
        header.append(safe if isinstance(safe, StyledCell) else WriteOnlyCell(tab, safe))
        header[-1].font = Font(name="Calibri", size=11, bold=True)
    tab.append(header)

    def cell(value: Cell, number: int) -> object:
        if isinstance(value, float):
            share = WriteOnlyCell(tab, value)
            share.number_format = "0%"
            return share
        return xlsx_cell(tab, without_isolates(value), number) if isinstance(value, str) else value

    for number, row in enumerate(sheet.rows, 1):
        tab.append([cell(value, number) for value in row])
