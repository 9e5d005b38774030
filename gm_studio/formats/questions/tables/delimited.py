"""Splits text into cells: CSV and TSV as programs write them, and as people type them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from gm_studio.content.language import tr
from gm_studio.content.progress import Progress, part_of
from gm_studio.formats.questions.encodings import with_plain_line_ends
from gm_studio.formats.questions.reading import Reading, Settings
from gm_studio.formats.questions.tables.cells import NUMERIC, Sheet, filled, share
from gm_studio.formats.questions.tables.layout import header_row
from gm_studio.formats.questions.tables.sheets import read_sheets

# How much likelier each is to be a separator than to be part of the text.
_SEPARATORS = {"\t": 0.4, ";": 0.15, ",": 0.05, "|": 0.04, "，": 0.0}
_RARE_SEPARATORS = ":~^#@$_=*/%"
# What people choose between a term and its definition, in Quizlet's export and in their own lists.
_PAIRING = ("---", " -- ", " - ", " – ", " — ", "::", " => ", " -> ", " → ")
_DECLARED = re.compile(r'"?sep=([^\n"\w])"?[,;\t ]*\n', re.IGNORECASE)
_LIST_LABEL = re.compile(r"\W?\w{0,3}[.):]|\W?")
_HAS_SINGLE_QUOTES = re.compile(r"(?:\d+[,;] ?)?'.{1,2000}?'[,;] ?'|[^\"]{1,2000}?[,;]'\{\"")
_SINGLE_QUOTED = re.compile(r"(?m)(?<![^,;\n]) ?'(.{0,2000}?)'(?=[,;]|$)")
_CARDS_ON_A_LINE = re.compile(r"(?:[^\t;]++\t[^\t;]++(?:;|$)){3,}+")  # Quizlet's other way
_SAMPLE = 100_000


class _Split(NamedTuple):
    score: float
    separator: str
    width: int  # of most rows
    convincing: bool


def looks_like_table(text: str) -> bool:
    text = _unwrapped(with_plain_line_ends(text[:_SAMPLE]))
    if re.match(r'\s*(\[\s*)?\{\s*"', text):
        return False  # JSON
    return bool(_DECLARED.match(text)) or _best_split(text).convincing


def read_delimited(text: str, settings: Settings, progress: Progress) -> Reading:
    sheet = sheet_of(text, part_of(progress, 0, 0.2))
    format_ = tr("Tab-separated table") if sheet.separator == "\t" else tr("CSV table")
    return read_sheets(format_, [sheet], settings, part_of(progress, 0.2, 1))


def sheet_of(text: str, progress: Progress) -> Sheet:
    text = _unwrapped(with_plain_line_ends(text))
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
        split = _split(text[:_SAMPLE], declared[1])
    else:
        split = _best_split(text[:_SAMPLE])
    sheet = Sheet(separator=split.separator, width=split.width)
    for number, (end, cells) in enumerate(_records(text, split.separator, split.width), 1):
        if not number % 500:
            progress(end / (len(text) + 1))
        if len(cells) > split.width > 1:
            cells = _rejoined(cells, split)
        sheet.add(number, list(map(str.strip, cells)))
    return sheet


def _unwrapped(text: str) -> str:
    """Scripts quote with apostrophes. Excel, given the wrong separator, quotes each whole line."""
    head = [line for line in text[:_SAMPLE].split("\n")[:50] if line]
    if len(head) == 1 and _CARDS_ON_A_LINE.fullmatch(text.strip()):
        return text.replace(";", "\n")
    if len(head) > 1 and share(head[2:] or head, _HAS_SINGLE_QUOTES.match) >= 0.9:
        return _SINGLE_QUOTED.sub(lambda cell: '"{}"'.format(cell[1].replace('"', '""')), text)
    whole = re.compile(r'^"((?:[^"\n]|"")*+)"$', re.MULTILINE)
    if len(head) < 2 or share(head, whole.match) < 0.9:
        return text
    return whole.sub(lambda line: line[1].replace('""', '"'), text)


def _rejoined(cells: list[str], split: _Split) -> list[str]:
    """Mends a row that is too long by just the separators that a space follows."""
    spaced = [at for at in range(1, len(cells)) if cells[at - 1] and re.match(r" \S", cells[at])]
    padded = len(spaced) >= split.width - 1 > 1 and spaced[0] == 1  # every separator has a space
    if len(cells) - len(spaced) == split.width and split.separator in ",;" and not padded:
        for at in reversed(spaced):
            cells[at - 1 : at + 1] = [cells[at - 1] + split.separator + cells[at]]
    return cells


def _best_split(text: str) -> _Split:
    present = [mark for mark in (*_SEPARATORS, *_RARE_SEPARATORS, *_PAIRING) if mark in text]
    splits = [_split(text, mark) for mark in present]
    likely = [split for split in splits if split.convincing or split.separator in _SEPARATORS]
    return max(likely, default=_Split(0, ",", 1, False))


def _split(text: str, separator: str) -> _Split:
    records = (cells for _, cells in _records(text, separator) if "".join(cells).strip(" "))
    rows = [[text.strip() for text in cells] for cells in islice(records, 200)]
    header = header_row(rows)
    rows = rows[header:]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return _Split(0, separator, 1, False)
    width, count = widths.most_common(1)[0]
    if header is not None:
        width = len(rows[0])
    # A title, or a few lines of instructions, may stand above the table.
    first = next(at for at, row in enumerate(rows) if len(row) > 1)
    rows = rows[first:] if first <= min(5, count + 1) and count > 1 else rows
    even, divided = count / len(rows), widths.total() / len(rows)
    score = divided + even / 2 + 0.03 * min(width, 6) + _SEPARATORS.get(separator, -0.2)
    score += 0.35 * share(rows, _has_question_cell)
    if separator in _RARE_SEPARATORS:
        convincing = even > 0.9 and len(rows) > 1 and share(rows, _is_question_row) > 0.7
        if separator in "*/%":  # a sum or a date is no row
            convincing = convincing and share(rows, _has_question_cell) > 0.5
    elif separator in _PAIRING:
        convincing = even > 0.9 and width == 2 and count > 2 and share(rows, all) > 0.9
    elif separator in ",，":
        typed = share(rows, lambda row: row[0].endswith("?")) > 0.5
        prose = text.count(", ") > 0.8 * text.count(",") and not typed and width < 4
        convincing = divided > 0.7 and (even > 0.5 or typed or width > 3) and not prose
    else:
        convincing = divided > 0.7
    # A word processor puts a tab after the number or letter of a list's item.
    listing = share(rows, lambda row: filled(row) < 2 or _LIST_LABEL.fullmatch(row[0])) > 0.6
    convincing = convincing and not (listing and width < 3)
    if header is not None and (separator in _SEPARATORS or even > 0.9):
        return _Split(score + 0.5, separator, width, convincing or divided > 0.5)
    return _Split(score, separator, width, convincing)


def _has_question_cell(row: list[str]) -> bool:
    return any(text.endswith(("?", ":")) for text in row[:-1])


def _is_question_row(row: list[str]) -> bool:
    """Whether a mark that is common in text has plainly parted a question from its answers."""
    if filled(row) > 3:
        return True
    numbered = " " in row[0] and bool(NUMERIC.fullmatch(row[-1]))
    return filled(row) == len(row) > 1 and (row[0].endswith(("?", ":")) or numbered)


def _records(text: str, separator: str, width: int = 0) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, and where it ends."""
    start, size = 0, len(text)
    while start < size:
        end = text.find("\n", start)
        end = size if end < 0 else end
        line = text[start:end]
        if '"' not in line or len(separator) > 1:
            cells = line.split(separator)
        elif not (cells := _well_quoted(line, separator)):
            last, cells = _loosely_quoted(text, start, separator)
            # A stray quote can pair up with another, rows further down.
            swallowed = last > end and len(cells) != width > 2
            swallowed = swallowed or any(_holds_rows(c, separator, width) for c in cells[:1])
            if swallowed and len(alone := _loosely_quoted(line, 0, separator)[1]) == width:
                cells = alone
            else:
                end = last
        yield end, cells
        start = end + 1


def _holds_rows(text: str, separator: str, width: int) -> bool:
    lines = text.split("\n")[:-1]
    return bool(lines) and all(line.count(separator) == width - 1 > 2 for line in lines)


def _well_quoted(line: str, separator: str) -> list[str]:
    if f'{separator} "' in line or line.startswith(" "):
        return []
    try:
        return next(csv.reader((line,), delimiter=separator, strict=True))
    except (csv.Error, ValueError):
        return []


@cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    end = rf" *+(?={mark}|\n|\Z)"
    proper = rf' *+"((?:[^"]++|"")*+)"{end}'
    # Quotes inside quotes, undoubled or after a backslash.
    nested = rf' *+"((?:[^"\n]*+(?<=[ (\\])"[^"\n]*+"){{1,20}}[^"\n]*+)"{end}'
    return re.compile(rf"{proper}|{nested}|([^{mark}\n]*)")


def _loosely_quoted(text: str, at: int, separator: str) -> tuple[int, list[str]]:
    cells = []
    while match := _cell_pattern(separator).match(text, at):
        proper, nested, bare = match.groups("")
        cells.append(proper.replace('""', '"') or nested.replace('\\"', '"') or bare)
        at = match.end() + 1
        if text[at - 1 : at] != separator:
            break
    return at - 1, cells
