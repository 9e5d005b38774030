"""What a document's table is for: a key, a layout, a list of questions, or a question's data."""

import csv
import io
import re
from itertools import pairwise

from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import unwatched
from gm_studio.content.words import fold
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.reading import LineRole, Reading, Settings
from gm_studio.formats.questions.readings.key_grids import Rows
from gm_studio.formats.questions.readings.lead_words import answer_in
from gm_studio.formats.questions.readings.lines import LETTER, Label, Line


def is_label(text: str) -> bool:
    name = rf"(?:☐ +)?\(?(?:{LETTER}|(?:Q\.? ?)?[0-9]{{1,4}})[.):]?"
    return bool(re.fullmatch(f"(?i){name}|[☐☒☑]", text))


def is_form(rows: Rows) -> bool:
    """Whether its first column names the parts of a question: “Question”, “Option A”, “Answer”."""
    names = [fold(row[0]).split(" ")[0].strip(":.") for row in rows]
    has_options = sum(name in lexicon.OPTION for name in names) > 1
    is_narrow = all(sum(map(bool, row)) < 4 for row in rows)
    return has_options and is_narrow and not lexicon.QUESTION.isdisjoint(names)


def is_layout(rows: list[list[list[Line]]]) -> bool:
    """Whether its cells only place lines that would read the same one below another."""
    if all(sum(map(bool, row)) < 2 for row in rows):
        return True
    lines = [line for row in rows for cell in row for line in cell]
    crossed = [row for row in rows if sum(map(bool, row)) > 1]
    if len(crossed) == 1 and len(crossed[0]) == 2 and crossed[0][1][0].text in ("x", "X", "✓"):
        return True
    if sum(len(row) > 4 for row in rows) * 2 > len(rows) > 1 and _has_titles(rows[0]):
        return False
    labelled = sum(
        line.label.kind in ("letter", "bullet") or bool(answer_in(line.text)) for line in lines
    )
    lettered = sum(
        is_label(first[0].text) and not first[0].text[0].isdigit() and bool(second)
        for row in rows
        for first, second in pairwise(row)
        if first
    )
    is_key = sum(bool(re.fullmatch(r"[0-9]+\W*+[A-Ha-h]", line.text)) for line in lines)
    return (labelled + lettered + is_key) * 4 > len(lines) or (len(rows) == 1 and len(lines) < 7)


def with_keys_beside(rows: list[list[list[Line]]]) -> list[list[list[Line]]]:
    """Where the last column repeats the right options, a row is one question and its answer."""
    full = [row for row in rows if len(row) > 1 and len(row[-2]) > 2]
    repeats = sum(any(n.text == key.text for n in row[-2][1:] for key in row[-1]) for row in full)
    if repeats * 2 <= len(rows):
        return rows
    for *before, asked, key in full:
        if not any(before) and not asked[0].is_numbered:
            asked[0].label = Label("question")
        if not any(line.label.kind for line in asked[1:]) and all(
            lexicon.truth(line.text) for line in asked[-2:]
        ):
            for at, line in enumerate(asked[-2:]):
                line.label = Label("letter", "a", "ab"[at], at + 1)
        for above, line in pairwise(asked):  # the cell's end is the last option's end
            line.runs_on |= not line.label.kind and (above.label.kind == "letter" or above.runs_on)
        if key:
            letters = [line.label.name for line in key if line.label.kind == "letter"]
            first = key[0]
            first.said = ", ".join(letters) if letters and key[1:] else first.text
            for line in key[1:]:
                first = first.joined(line)
            first.role, first.label = LineRole.ANSWER, Label()
            key[:] = [first]
    return rows


def _has_titles(row: list[list[Line]]) -> bool:
    titles = [cell[0].text for cell in row if cell]
    return all(len(title) < 30 for title in titles) and any(map(lexicon.names_the_answer, titles))


def marked_rows(rows: list[list[list[Line]]]) -> list[Line]:
    """Below “Question | A | B | C” only an option's look can give the key, so it stays a line."""
    titles = [fold(cell[0].text).rstrip(".)") if cell else "" for cell in rows[0]]
    names = "".join(title[-1:] for title in titles)
    start = next((at for at, title in enumerate(titles) if title in lexicon.QUESTION), -1)
    if start not in (0, 1) or names[start + 1 :] not in ("abc", "abcd", "abcde"):
        return []
    body = [row[start:] for row in rows[1:]]
    if not all(len(row) == len(titles) - start and row[0] for row in body):
        return []
    looks = [{cell[0].spans[0].style for cell in row[1:] if cell and cell[0].spans} for row in body]
    if sum(len(own) > 1 for own in looks) * 2 <= len(body):
        return []
    for asked, *options in body:
        asked[0].label = Label("question", end=asked[0].label.end * asked[0].is_numbered)
        for at, cell in enumerate(options):
            for line in cell[:1]:
                end = line.label.end if line.label.name == "abcde"[at] else 0
                line.label = Label("letter", "a", "abcde"[at], at + 1, end)
    return [line for row in body for cell in row for line in cell]


def questions_in(rows: Rows, settings: Settings) -> Reading | None:
    """The table as a spreadsheet, if its rows are questions."""
    from gm_studio.formats.questions import tables
    from gm_studio.formats.questions.tables.cells import asks

    asking = sum(
        any("?" in cell[1:] or (asks(cell) and cell.count(" ") > 2) for cell in row)
        if len(row) > 4
        else any("?" in cell[1:] for cell in row)  # not a value to find
        for row in rows
    )
    is_titled = any(
        fold(cell).strip("s:.") in lexicon.QUESTION or fold(cell).startswith("question")
        for cell in rows[0]
    )
    if not is_titled and asking * 3 <= len(rows):
        return None
    text = io.StringIO()
    csv.writer(text, delimiter="\t").writerows(rows)
    try:
        table = tables.read_delimited(text.getvalue(), settings, unwatched)
    except Unreadable:
        return None
    return table if table.questions or table.doubts or any(s.pair for s in table.skipped) else None
