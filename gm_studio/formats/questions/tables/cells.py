"""A sheet of cells, and what a cell's text may stand for."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress
from gm_studio.content.true_false import TRUE_FALSE, YES_NO
from gm_studio.content.words import fold
from gm_studio.formats.questions.collector import MAX_QUESTIONS

T = TypeVar("T")
Row = Sequence[str]
Style = frozenset[str]  # as in `source_document`

MAX_COLUMNS = 200
MAX_ROWS = 2 * MAX_QUESTIONS

FILE = re.compile(r"(?i)https?://\S+|\S+\.(png|jpe?g|gif|webp|svg|mp[34]|wav)")
NUMERIC = re.compile(r"[-+−]?[\d.,\s]+")
# Spreadsheet programs take a CSV cell that starts so for a formula, or hide its apostrophe.
RISKY_STARTS = ("=", "+", "-", "@", "'", "\t")

_TRUTHS = {
    **{fold(pair[at]): not at for pair in TRUE_FALSE + YES_NO for at in (0, 1)},
    **dict.fromkeys(("1", "x", "*", "t", "v", "y", "✓", "✔", "correct", "right"), True),
    **dict.fromkeys(("0", "-", "f", "n", "incorrect", "wrong"), False),
}
_DIFFICULTIES = {
    word: level
    for level, words in {
        "easy": "easy leicht einfach facile facil konnyu latwy latwe makkelijk usor легкии",
        "medium": "medium normal mittel moyen medio media kozepes sredni srednie mediu среднии",
        "hard": "hard difficult schwer difficile dificil nehez trudny trudne moeilijk сложныи",
    }.items()
    for word in words.split()
}
_TAG = re.compile(r'\s*"((?:[^"]|"")*)"\s*(?=[,;|]|$)|([^,;|]+)')


class Exact(str):
    """A cell that holds a number as such: its text is what is shown, and its value is sure."""

    __slots__ = ("value",)
    value: float


class Anchored(NamedTuple):
    """A picture or a shape that lies on a sheet, by the cell of its upper left corner."""

    row: int
    column: int
    data: bytes  # none of a shape or a chart
    reaches_on: bool  # into the rows below


@dataclass
class Sheet:
    """The rows that hold anything, each without the empty cells at its end."""

    name: str = ""
    rows: list[Row] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)  # as a spreadsheet program counts the rows
    separator: str = ""  # of a text file
    width: int = 0  # how many cells, empty ones too, a text file's rows should have
    hidden: bool = False
    # By row and column. Slow to read, so read only if nothing else marks the answers.
    styles: Callable[[Progress], dict[tuple[int, int], Style]] | None = None
    anchored: list[Anchored] = field(default_factory=list)
    lost: dict[int, list[str]] = field(default_factory=dict)  # by row, in plain words
    offset: int = 0  # how many columns of other tables stand to its left

    def add(self, number: int, cells: list[str]) -> None:
        if not any(cells):
            return
        while not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise Unreadable(
                tr("a table has at most {limit} columns", limit=MAX_COLUMNS),
                tr("row {number}", number=number),
            )
        if len(self.rows) >= MAX_ROWS:
            raise Unreadable(
                tr("a table has at most {limit:,} rows", limit=MAX_ROWS),
                tr("row {number}", number=number),
            )
        self.rows.append(tuple(cells))
        self.numbers.append(number)


def cell(row: Row, at: int) -> str:
    return row[at] if 0 <= at < len(row) else ""


def filled(row: Row) -> int:
    return len(row) - row.count("")


def share(items: Iterable[T], test: Callable[[T], object]) -> float:
    results = [bool(test(item)) for item in items]
    return sum(results) / len(results) if results else 0.0


def asks(text: str) -> bool:
    return any(mark in text for mark in ("?", "？", "؟", "___")) or text.endswith((":", "...", "…"))


def truth_of(text: str) -> bool | None:
    return _TRUTHS.get(fold(text).rstrip(".")) if len(text) < 12 else None


def difficulty_of(text: str) -> str:
    return _DIFFICULTIES.get(fold(text), "")


def tags_of(text: str) -> tuple[str, ...]:
    tags = (quoted.replace('""', '"') or bare.strip() for quoted, bare in _TAG.findall(text))
    return tuple(filter(None, tags))


def tags_cell(tags: Iterable[str]) -> str:
    return ", ".join(
        '"{}"'.format(tag.replace('"', '""')) if re.search('[,;|"]', tag) else tag for tag in tags
    )
