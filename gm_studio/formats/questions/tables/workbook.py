"""Gets the cells out of xlsx, xls and ods files."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import islice
from typing import Any

from gm_studio.content.language import tr
from gm_studio.content.numbers import decimal_mark, plain
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Cancelled, Progress, part_of, unwatched
from gm_studio.formats.archive import Archive, is_zip
from gm_studio.formats.questions.containers.symbol_fonts import UNKNOWN
from gm_studio.formats.questions.encodings import with_plain_line_ends
from gm_studio.formats.questions.languages import likely_language
from gm_studio.formats.questions.reading import Reading, Settings
from gm_studio.formats.questions.tables.appearance import Look, Ods, Xlsx
from gm_studio.formats.questions.tables.cells import Exact, Sheet, Style, share
from gm_studio.formats.questions.tables.delimited import looks_like_table, sheet_of
from gm_studio.formats.questions.tables.extents import check_size, checked_kind
from gm_studio.formats.questions.tables.number_formats import digits_of, shown_number, shown_time
from gm_studio.formats.questions.tables.sheets import read_sheets


def read_workbook(data: bytes, settings: Settings, progress: Progress) -> Reading:
    with _damage_refused():
        kind = checked_kind(data, part_of(progress, 0, 0.1))
        sheets = list(_sheets(data, part_of(progress, 0.1, 0.5)))
    reading = read_sheets(kind, sheets, settings, part_of(progress, 0.5, 1))
    if not is_zip(data):
        why = tr(
            "Bold type, colours, powers, number formats and pictures cannot be read "
            "from an old xls file. If it has any, save it as xlsx and bring that in."
        )
        reading.warnings.append((tr("the whole file"), why))
    return reading


def text_of(value: object, look: Look | None = None, group: str = ",") -> str:
    """As the cell is shown."""
    shown, code = (look.text, look.code) if look else (None, "")
    if isinstance(value, bool):
        return str(value)
    if isinstance(value, int | float):
        if code and shown is None:
            shown = shown_number(value, code, group)
        number = Exact(plain(digits_of(value)) if shown is None else shown.strip())
        number.value = value
        return number
    if code and shown is None and isinstance(value, datetime.date | datetime.time):
        shown = shown_time(value, code)
    value = value if shown is None else shown
    if isinstance(value, str):
        return with_plain_line_ends(value).strip()
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value.replace(microsecond=0)).removesuffix(":00")
    return str(value)


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except (Unreadable, Cancelled, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine's Rust is no Exception
        if "password" in str(error).lower():
            raise Unreadable(tr("it is protected by a password; save a copy without one")) from None
        raise Unreadable(tr("it is damaged, or is not an xlsx, xls or ods spreadsheet")) from None


def _sheets(data: bytes, progress: Progress) -> Iterator[Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with CalamineWorkbook.from_filelike(BytesIO(data)) as book:
        archive = Archive(data) if is_zip(data) else None
        surface = (Ods if "content.xml" in archive.names else Xlsx)(archive) if archive else None
        listed = book.sheets_metadata
        for at, about in enumerate(listed):
            step = part_of(progress, at / len(listed), (at + 1) / len(listed))
            step(0)
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            cells = book.get_sheet_by_index(at)
            if cells.end is None:
                continue
            check_size(cells.height, cells.width)
            try:
                with _damage_refused():
                    sheet = _filled(cells, surface, about.name, step)
            except Unreadable:  # the values may be whole all the same
                sheet = _filled(cells, None, about.name, step)
                why = tr("the sheet's formats and pictures could not be read")
                sheet.lost = {number: [why] for number in sheet.numbers}
            sheet = _divided(sheet)
            sheet.name, sheet.hidden = about.name, about.visible != SheetVisibleEnum.Visible
            yield sheet


def _filled(cells: Any, surface: Xlsx | Ods | None, name: str, progress: Progress) -> Sheet:
    sheet, first = Sheet(), cells.start[1]  # calamine leaves out the empty columns in front
    looks = surface.looks(name) if surface and surface.shows_more(name) else iter(())
    look = next(looks, None)
    # 1,250 is another number to a reader whose decimals follow a comma.
    language = likely_language(str(list(islice(cells.iter_rows(), 100))))
    group = "," if decimal_mark(language or "en") == "." else "\u00a0"
    for number, row in enumerate(cells.iter_rows(), 1):
        if not number % 500:
            progress(number / (cells.end[0] + 1))
        texts = [text_of(value) if value != "" else "" for value in row]
        while look and look.row <= number:
            at = look.column - first
            if look.lost:
                sheet.lost.setdefault(look.row, []).append(look.lost)
            elif look.row == number and 0 <= at < len(row) and (look.code or look.text is not None):
                texts[at] = text_of(row[at], look, group)
                if UNKNOWN in texts[at]:
                    sheet.lost.setdefault(number, []).append(tr("a sign could not be read"))
            look = next(looks, None)
        sheet.add(number, texts)

    def styles(progress: Progress) -> dict[tuple[int, int], Style]:
        found = {}
        with suppress(Unreadable), _damage_refused():  # the user can still be asked for the key
            for look in surface.looks(name) if surface else ():
                if look.style:
                    progress(min(1, look.row / (cells.end[0] + 1)))
                    found[look.row, look.column - first] = look.style
        return found

    if surface:
        sheet.styles = styles
        sheet.anchored = [a._replace(column=a.column - first) for a in surface.anchored(name)]
    return sheet


def _divided(sheet: Sheet) -> Sheet:
    """A CSV file that was opened with the wrong separator has all of its text in one column."""
    if share(sheet.rows, lambda row: len(row) == 1) < 1:
        return sheet
    text = "\n".join(row[0] for row in sheet.rows)
    return sheet_of(text, unwatched) if looks_like_table(text) else sheet
