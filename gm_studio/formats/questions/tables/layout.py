"""Finds a sheet's header, and gives each column its role."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from random import Random

from gm_studio.formats.questions.keys import names_several
from gm_studio.formats.questions.reading import Column, Role
from gm_studio.formats.questions.tables.answer_column import AnswerColumn, pointer
from gm_studio.formats.questions.tables.cells import Row, Sheet, asks, cell, filled, share, truth_of
from gm_studio.formats.questions.tables.guessing import Guesser, points, repeats_another
from gm_studio.formats.questions.tables.kind_columns import KIND, KIND_COLUMNS
from gm_studio.formats.questions.tables.options import unpacker_of, without_labels
from gm_studio.formats.questions.tables.titles import (
    OWN_ANSWER_TITLE,
    Sense,
    is_guidance,
    is_header,
    may_title_the_key,
    meaning_of,
    position_of,
)

SAMPLE_ROWS = 300
_TITLE_ROWS = 30
_KEY_LETTER = re.compile(r"^\(?[a-h][).:] ?| \([a-h]\)$")


@dataclass
class Layout:
    titles: Row  # empty without a header
    start: int  # the first row of questions
    roles: tuple[Role, ...]
    sample: Sequence[Row]
    unsure: str = ""  # why the answer column may be the wrong one
    answer_floats: bool = False  # it comes straight after a row's options, however few

    @property
    def is_own(self) -> bool:
        return OWN_ANSWER_TITLE in self.titles

    @property
    def is_titled(self) -> bool:
        return is_header(self.titles)

    def places(self, *roles: Role) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def in_title_order(self, *roles: Role) -> list[int]:
        """So that 2 names the column "Option 2", wherever it stands."""
        places = self.places(*roles)
        labels = {position_of(cell(self.titles, at)): at for at in places}
        if "" in labels or len(labels) < len(places):
            return places
        return [labels[label] for label in sorted(labels)]

    def columns(self) -> tuple[Column, ...]:
        return tuple(
            Column(
                " ".join(cell(self.titles, at).split()),
                next((text for row in self.sample if (text := cell(row, at))), ""),
                role,
            )
            for at, role in enumerate(self.roles)
        )


def header_row(rows: Sequence[Row]) -> int | None:
    questions = 0
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        if is_header(row):
            return at
        questions += filled(row) > 1 and any(text.endswith("?") for text in row)
        if questions == 2:
            break
    return None


def layout_of(sheet: Sheet, has_header: bool | None) -> Layout:
    rows = sheet.rows
    header = None if has_header is False else header_row(rows)
    if header is not None:
        return _under(rows, header)
    first = _first_full_row(rows)
    if has_header is None and len(rows) > first + 2:
        has_header = _stands_out(rows[first], _laid_out(rows, (), first + 1))
    return _under(rows, first) if has_header else _laid_out(rows, (), first)


def floated(row: Row, width: int) -> Row:
    """A short row, with its last cell moved to the last column."""
    if len(row) >= width or filled(row) < 4:
        return row
    return (*row[:-1], *[""] * (width - len(row)), row[-1])


def _under(rows: Sequence[Row], header: int) -> Layout:
    below = rows[header + 1] if header + 1 < len(rows) else ()
    is_twice = list(map(meaning_of, below))[-3:] == list(map(meaning_of, rows[header]))[-3:]
    guided = bool(below) and (is_guidance(below) or (is_twice and is_header(below)))
    return _laid_out(rows, rows[header], header + 1 + guided)


def _first_full_row(rows: Sequence[Row]) -> int:
    """Skips a title, and lines such as "Author, Kim" under it."""
    usual = Counter(map(filled, rows[:SAMPLE_ROWS])).most_common(1)[0][0]
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        if filled(row) >= min(usual, 3) or (filled(row) > 1 and "?" in "".join(row)):
            return at
    return 0


def _stands_out(row: Row, below: Layout) -> bool:
    """Whether the row is a header in words that we do not know."""
    questions = below.places(Role.QUESTION)
    if not questions or any(asks(text.rstrip(":")) for text in row):
        return False
    text = cell(row, questions[0])
    others = [cell(other, questions[0]) for other in below.sample]
    if len(text.split()) > 3 or any(map(str.isdigit, text)):
        return False
    if meaning_of(text) is Role.QUESTION:
        return True
    for at in below.places(Role.ANSWER):
        if share(below.sample, lambda other: _is_key_or_number(cell(other, at))) > 0.9:  # noqa: B023
            return bool(cell(row, at)) and not _is_key_or_number(cell(row, at))
    stems = Counter(title[:-1] for title in row if len(title) > 1 and points(title[-1]))
    terse = share(others, lambda other: asks(other) or len(other.split()) > 3) > 0.9
    repeats = any(repeats_another(row, at) for at in range(len(row)))
    return terse and not repeats and (len(text.split()) == 1 or max(stems.values(), default=0) > 1)


def _is_key_or_number(text: str) -> bool:
    return points(text) or truth_of(text) is not None or bool(re.match(r"[-+−]?\d", text))


def _laid_out(rows: Sequence[Row], titles: Row, start: int) -> Layout:
    # At random from all through the sheet: the first rows, or every tenth, may be of one kind.
    body = [row for row in rows[start:] if len(row) > 1 and row != titles]
    picks = Random(0).sample(range(len(body)), min(len(body), SAMPLE_ROWS))
    sample = [body[at] for at in sorted(picks)] or rows[start : start + SAMPLE_ROWS]
    lengths = sorted(map(len, sample)) or [0]
    # A few rows that are longer than the rest have a separator in their text.
    usual = lengths[(len(lengths) - 1) // 2 if titles else len(lengths) * 4 // 5]
    width = max(len(titles), usual)
    floats = _answer_floats(sample, titles, max(width, lengths[-1]) if not titles else width)
    if floats:
        width = width if titles else lengths[-1]
        sample = [floated(row, width) for row in sample]
    roles = _titled_roles(titles, sample) + [None] * (width - len(titles))
    guesser = Guesser(sample, roles)
    guesser.fill()
    if not titles and Role.ANSWER not in roles and roles[-1:] == [Role.OPTION]:
        roles += [Role.OPTION] * (lengths[-1] - width)
    settled = tuple(role or Role.IGNORED for role in roles)
    is_vouched = Role.ANSWER in settled and may_title_the_key(
        cell(titles, settled.index(Role.ANSWER))
    )
    return Layout(titles, start, settled, sample, "" if is_vouched else guesser.unsure, floats)


def _answer_floats(sample: Sequence[Row], titles: Row, width: int) -> bool:
    if titles and meaning_of(titles[-1]) not in (Sense.RIGHT, Sense.REPLY):
        return False

    def ends_in_key(row: Row) -> bool:
        worded = not any(map(points, row[-3:-1]))
        return (points(row[-1]) and worded) or repeats_another(row, len(row) - 1)

    choices = [row for row in sample if filled(row) >= 4]
    short = [row for row in choices if len(row) < width]
    if not titles and len({len(row) for row in choices if ends_in_key(row)}) < 2:
        return False
    return share(short, ends_in_key) > 0.8 and share(choices, ends_in_key) > 0.7


def _titled_roles(titles: Row, sample: Sequence[Row]) -> list[Role | None]:
    meanings = [meaning_of(title) for title in titles]

    def titled(*wanted: Role | Sense) -> list[int]:
        return [at for at, meaning in enumerate(meanings) if meaning in wanted]

    roles = [meaning if isinstance(meaning, Role) else None for meaning in meanings]
    if OWN_ANSWER_TITLE not in titles:
        for at in titled(Role.ID):
            roles[at] = Role.IGNORED  # row numbers would clash with those of every other file
    elif KIND in titles:
        roles = [
            Role.IGNORED if cell(titles, at) in KIND_COLUMNS else role
            for at, role in enumerate(roles)
        ]
    questions = titled(Role.QUESTION)
    for at in questions:
        roles[at] = Role.IGNORED
    worded = [at for at in questions if share(sample, lambda r: cell(r, at).isdigit()) < 0.9]  # noqa: B023
    if questions and (worded or None not in meanings):
        roles[max(worded or questions, key=lambda at: _asking(sample, at))] = Role.QUESTION

    right, replies, wrong = titled(Sense.RIGHT), titled(Sense.REPLY), titled(Sense.WRONG)
    options = titled(Role.OPTION)
    if len(options + wrong) > 2 and options and _is_a_version(titles, roles, options[0]):
        roles[options.pop(0)] = Role.IGNORED
    if len(replies) == 1 and not right and _starts_the_run(titles, replies[0], options):
        options, replies = replies + options, []
    if len(options) > 1 and not right and not replies:
        names = {titles[at] for at in options}
        untitled = (at for at, meaning in enumerate(meanings) if meaning is None)
        right = [at for at in untitled if share(sample, lambda r: cell(r, at) in names) > 0.9]  # noqa: B023
    if replies and right and wrong and None not in (truth_of(titles[at]) for at in right + wrong):
        # "True" and "False" beside "Answer" are its options.
        options, right, wrong = sorted(right + wrong), [], []
    digits = [at for at, title in enumerate(titles) if title.isdigit()]
    if wrong and len(digits) == 1 and share(sample, lambda r: points(cell(r, digits[0]))) > 0.9:
        # The first row is a pattern to copy, and ends in a key as the others do.
        options, right, wrong = sorted({*options, *right, *wrong} - {*digits}), digits, []
    if not options and not wrong and (right or len(replies) > 2):
        options, replies = replies, []  # "Answers" beside "Correct"
    if not options and not wrong and len(replies) == 2:
        for packed, key in permutations(replies):  # "Answers" beside "Answer"
            if _names_a_part(sample, packed, key):
                options, replies = [packed], [key]
    if len(options) == 1:
        # One title over several columns, as when cells are merged.
        while options[-1] + 1 < len(titles) and not titles[options[-1] + 1]:
            options.append(options[-1] + 1)
    options = sorted(options + wrong)
    answers = right + replies
    flags = [at for at in right if all(truth_of(cell(r, at) or "0") is not None for r in sample)]
    for at in answers:
        roles[at] = Role.IGNORED
    for at in options:
        roles[at] = Role.OPTION
    if len(flags) == len(options) > 1:
        for at in flags:
            roles[at] = Role.ANSWER
    elif answers:
        fit = {at: _naming_share(titles, sample, options, at) for at in answers}
        cells = {at: [text for row in sample if (text := cell(row, at))] for at in answers}
        # Of two columns that name the option, its text or letter is surer than its number.
        surer = {at: bool(options) and not "".join(cells[at]).isdigit() for at in answers}
        best = max(answers, key=lambda at: (fit[at], bool(cells[at]), surer[at]))
        beside = bool(wrong) or (bool(options) and _is_an_option(sample, options, best))
        roles[best] = Role.RIGHT_OPTION if beside else Role.ANSWER
        if len(options) == 1 and not wrong and not _holds_options(sample, options[0]):
            # "Answer" beside "Solution": one answer, and a remark on it.
            first, second = sorted((options[0], best))
            if meanings[options[0]] is Sense.REPLY:
                roles[first], roles[second] = Role.ANSWER, Role.NOTE
    return roles


def _is_a_version(titles: Row, roles: list[Role | None], at: int) -> bool:
    """A lone "Variant" before the question is the version of the test, and no option."""
    before = Role.QUESTION in roles[at:] and Role.OPTION not in roles[at + 1 : at + 2]
    return before and not position_of(titles[at])


def _starts_the_run(titles: Row, at: int, options: list[int]) -> bool:
    """Before "Answer 2" and "Answer 3", "Answer" is the first, and may not be the right one."""
    run = [titles[option].removeprefix(titles[at]).strip(" _") for option in options]
    return options[:1] == [at + 1] and run[:2] == ["2", "3"]


def _asking(sample: Sequence[Row], at: int) -> tuple[float, int]:
    texts = [cell(row, at) for row in sample]
    return round(share(texts, asks), 1), len(set(texts))


def _holds_options(sample: Sequence[Row], at: int) -> bool:
    return unpacker_of([cell(row, at) for row in sample], commas=True) is not None


def _names_a_part(sample: Sequence[Row], packed: int, key: int) -> bool:
    split = unpacker_of([cell(row, packed) for row in sample], commas=True)
    if split is None:
        return False
    rows = [row for row in sample if cell(row, packed)]
    return share(rows, lambda r: points(cell(r, key)) or cell(r, key) in split(r[packed])) > 0.7


def _naming_share(titles: Row, sample: Sequence[Row], options: list[int], at: int) -> float:
    """Of the rows with options, how many have a cell there that names one."""
    column = AnswerColumn(titles, [titles[option] for option in options], titles[at])

    def names(row: Row) -> bool:
        answer, texts = cell(row, at), [cell(row, option) for option in options]
        if len(texts) == 1 and answer and answer in texts[0]:
            return True
        return column.places(answer, without_labels(texts)).fits or names_several(answer, texts)

    return share((row for row in sample if any(cell(row, o) for o in options)), names)


def _is_an_option(sample: Sequence[Row], options: list[int], at: int) -> bool:
    """Whether a column titled "Answer" holds an option that is missing from the others."""
    rows = [row for row in sample if cell(row, at) and cell(row, options[0])]

    def differs(row: Row) -> bool:
        answer, (letter, digit) = row[at].casefold(), pointer(row[at])
        if letter is not None or (digit is not None and digit <= len(options)):
            return False
        texts = [cell(row, option).casefold() for option in options]
        alike = any(answer == t or (len(t) > 3 and (answer in t or t in answer)) for t in texts)
        alike |= _KEY_LETTER.sub("", answer) in filter(None, texts)
        keylike = names_several(row[at], row) or meaning_of(row[at]) is Role.OPTION
        return not alike and (answer.isdigit() or not keylike)

    if len(options) == 1 and _holds_options(sample, options[0]):
        return False
    # A key in a style that we do not know has no more values than there are options.
    values = len({row[at] for row in rows})
    varied = values > len(options) or (values == len(rows) and len(options) < 4)
    return varied and len(options) < 6 and share(rows, differs) >= 0.5
