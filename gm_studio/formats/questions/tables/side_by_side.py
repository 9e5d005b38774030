"""Sheets on which a second table of questions stands to the right of the first."""

from collections.abc import Sequence
from dataclasses import replace

from gm_studio.content.progress import Progress
from gm_studio.formats.questions.reading import Role
from gm_studio.formats.questions.tables.cells import MAX_COLUMNS, Row, Sheet, Style, asks, cell
from gm_studio.formats.questions.tables.guessing import points
from gm_studio.formats.questions.tables.layout import SAMPLE_ROWS, header_row
from gm_studio.formats.questions.tables.titles import meaning_of


def tables_of(sheet: Sheet) -> list[Sheet]:
    if not (start := _second_start(sheet.rows[:SAMPLE_ROWS])):
        return [sheet]
    return [_part(sheet, 0, start), *tables_of(_part(sheet, start, MAX_COLUMNS))]


def _second_start(rows: Sequence[Row]) -> int:
    if (header := header_row(rows)) is not None:
        titles = rows[header]
        first = next((title for title in titles if meaning_of(title) is Role.QUESTION), None)
        starts = [at for at, title in enumerate(titles) if title == first]
        # The same titles come again, and not just the question in another language.
        after = [cell(titles, at + 1) for at in starts[:2]]
        is_repeated = len(after) == 2 and after[0] == after[1] and after[0] not in ("", first)
        leading = [title for title in titles[: starts[0]] if title] if is_repeated else []
        is_led = leading and list(titles[starts[1] - len(leading) : starts[1]]) == leading
        return starts[1] - len(leading) * bool(is_led) if is_repeated else 0
    for at in range(2, max(map(len, rows), default=0) - 1):
        own = [row for row in rows if cell(row, at)]
        left = [row[:at] for row in rows if any(row[:at])]
        is_closed = all(points(cell(row, at - 1)) or not cell(row, at - 1) for row in rows)
        if not is_closed or min(len(own), len(left)) < 3:
            continue
        is_answered = all(len(row) > at + 1 for row in own)
        runs_on = sum(not any(row[:at]) and " " in row[at] for row in own) > 2
        both_ask = all(
            sum(map(asks, texts)) * 2 > len(texts)
            for texts in ([row[at] for row in own], [max(row, key=asks) for row in left])
        )
        is_keyed = any(cell(row, at - 1) for row in rows)
        if is_answered and (both_ask or (runs_on and is_keyed)):
            return at
    return 0


def _part(sheet: Sheet, start: int, end: int) -> Sheet:
    def styles(progress: Progress) -> dict[tuple[int, int], Style]:
        whole = sheet.styles(progress) if sheet.styles else {}
        return {(row, at - start): style for (row, at), style in whole.items()}

    things = (thing for thing in sheet.anchored if start <= thing.column < end)
    part = replace(
        sheet,
        rows=[],
        numbers=[],
        width=max(0, min(end, sheet.width) - start),
        styles=styles,
        anchored=[thing._replace(column=thing.column - start) for thing in things],
        offset=sheet.offset + start,
    )
    for number, row in zip(sheet.numbers, sheet.rows, strict=True):
        part.add(number, list(row[start:end]))
    return part
