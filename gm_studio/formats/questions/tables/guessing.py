"""Works out what columns hold from their cells, where no title says."""

from collections.abc import Sequence
from itertools import permutations
from operator import and_
from statistics import fmean, median

from gm_studio.content.language import tr
from gm_studio.formats.questions.file_numbers import UNITS
from gm_studio.formats.questions.keys import names_several
from gm_studio.formats.questions.reading import Role
from gm_studio.formats.questions.tables.answer_column import pointer
from gm_studio.formats.questions.tables.cells import (
    FILE,
    NUMERIC,
    Row,
    asks,
    cell,
    difficulty_of,
    filled,
    share,
    truth_of,
)
from gm_studio.formats.questions.tables.options import is_truth_word, marker_of, unpacker_of


def points(text: str) -> bool:
    """Whether the text could be an option's letter or number."""
    letter, digit = pointer(text)
    return letter is not None or (digit is not None and digit <= 6)


def repeats_another(row: Row, at: int) -> bool:
    """The other may have a letter in front: “a) 4”."""
    own = cell(row, at).casefold()
    texts = [text.casefold() for text in row]
    return bool(own) and (texts.count(own) > 1 or any(t[1:] == f") {own}" for t in texts))


def _names_last(row: Row, key: int, options: list[int]) -> bool:
    """Whether the key names the row's own last option, however few it has."""
    count = max((n for n, at in enumerate(options, 1) if cell(row, at)), default=0)
    letter, digit = pointer(cell(row, key))
    return letter == count - 1 or digit == count


class Guesser:
    """Fills in the roles that are still None."""

    def __init__(self, rows: Sequence[Row], roles: list[Role | None]) -> None:
        self.rows, self.roles = rows, roles
        self.unsure = ""  # why the answer column that it chose may be something else
        self._cells = [
            [text for row in rows if (text := cell(row, at))] for at in range(len(roles))
        ]
        # Guesses and pairs among the choices say nothing about the key.
        self._choices = [row for row in rows if filled(row) >= 4]

    def fill(self) -> None:
        for at in self._free():
            if not self._cells[at] or share(self._cells[at], FILE.fullmatch) > 0.9:
                self.roles[at] = Role.IGNORED
        if Role.QUESTION not in self.roles and self._free():
            self.roles[self._question()] = Role.QUESTION
        if Role.QUESTION not in self.roles:
            return
        question = self.roles.index(Role.QUESTION)
        for at in self._free():
            if len(self._cells[at]) > 1 and share(self._cells[at], difficulty_of) > 0.9:
                self.roles[at] = Role.DIFFICULTY
            elif at < question and self._is_serial(at):
                self.roles[at] = Role.IGNORED
        if Role.OPTION not in self.roles and Role.ANSWER not in self.roles:
            self._options_and_key(question)
        elif not {Role.ANSWER, Role.RIGHT_OPTION} & set(self.roles) and self._key_columns():
            key = self._key_columns()[0]
            self.roles[key] = Role.ANSWER
            if share(self._cells[key], str.isdigit) > 0.8:
                self.unsure = tr(
                    "Column {number} may name the right option, but no title says so.",
                    number=key + 1,
                )
        elif Role.OPTION not in self.roles:
            self._options_for(self.roles.index(Role.ANSWER), question)

    def _free(self) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role is None]

    def _length(self, at: int) -> float:
        return fmean(map(len, self._cells[at]))

    def _variety(self, at: int) -> float:
        return len(set(self._cells[at])) / len(self._cells[at])

    def _is_serial(self, at: int) -> bool:
        numbers = [text.rstrip(".)") for text in self._cells[at]]
        if not all(text.isdecimal() and len(text) < 9 for text in numbers):
            return False
        values = list(map(int, numbers))
        return values == sorted(set(values)) and len(self._free()) > 1

    def _question(self) -> int:
        full = max(len(self._cells[at]) for at in self._free())
        columns = [at for at in self._free() if len(self._cells[at]) >= 0.6 * full]
        worded = [at for at in columns if share(self._cells[at], NUMERIC.fullmatch) < 0.7]
        columns = worded or columns
        asking = max(columns, key=lambda at: share(self._cells[at], asks))
        if share(self._cells[asking], asks) >= 0.25:
            return asking
        enough = min(20, max(map(self._length, columns)) / 2)
        long = [at for at in columns if self._length(at) >= enough]
        return next((at for at in long if self._variety(at) > 0.7), long[0])

    def _share_of_choices(self, at: int, by_text: bool) -> float:
        if by_text:
            return share(self._choices, lambda row: repeats_another(row, at))
        answers = [cell(row, at) for row in self._choices]
        if share(answers, points) < 0.4:
            return 0
        return share(answers, lambda text: points(text) or names_several(text, ()))

    def _key_columns(self) -> list[int]:
        """Columns that could name an option, the likeliest first."""
        free = self._free()
        pointing = [at for at in free if self._share_of_choices(at, by_text=False) > 0.6]
        lettered = [at for at in pointing if share(self._cells[at], NUMERIC.fullmatch) < 0.5]
        if len(lettered) == 1:
            return lettered
        repeating = {at: self._share_of_choices(at, by_text=True) for at in reversed(free)}
        best = max(repeating, key=repeating.__getitem__, default=None)
        if best is not None and repeating[best] > 0.6:
            return [best]
        if len(pointing) == len(free) and Role.OPTION not in self.roles:
            return pointing[-1:]
        varied = [at for at in pointing if len(set(self._cells[at])) > 1] or pointing
        question = self.roles.index(Role.QUESTION)
        return sorted(varied, key=lambda at: at < question)

    def _options_and_key(self, question: int) -> None:
        after = [at for at in self._free() if at > question] or self._free()
        if self._flagged_options(after) or self._packed_options(after):
            return
        marked = marker_of([[cell(row, at) for at in after] for row in self.rows])
        keys = [] if marked or len(self._free()) < 3 else self._key_columns()
        if keys and self._options_for(keys[0], question, rivals=keys[1:]):
            self.roles[keys[0]] = Role.ANSWER
            return
        if not marked and self._number_and_remarks(after):
            return
        columns = after if marked and len(after) < 3 else self._trimmed(after)
        if len(columns) == 2 and share(self._cells[columns[1]], UNITS.__contains__) >= 0.5:
            self.roles[columns.pop()] = Role.UNIT
        lone = len(columns) == 1 and not (marked or self._is_packed(columns[0]))
        for at in columns:
            self.roles[at] = Role.ANSWER if lone else Role.OPTION

    def _flagged_options(self, columns: list[int]) -> bool:
        """Each option has a cell, after it or after them all, that says whether it is right."""
        flags = [at for at in columns if None not in map(truth_of, self._cells[at])]
        if len(flags) < 2 or 2 * len(flags) != len(columns):
            return False
        if flags not in (columns[1::2], columns[len(flags) :]):
            return False
        if (
            share(self.rows, lambda row: sum(bool(truth_of(cell(row, f))) for f in flags) == 1)
            < 0.6
        ):
            return False
        for at in columns:
            self.roles[at] = Role.ANSWER if at in flags else Role.OPTION
        return True

    def _is_packed(self, at: int) -> bool:
        return len(self.rows) > 1 and bool(unpacker_of(self._cells[at], commas=False))

    def _packed_options(self, columns: list[int]) -> bool:
        """One of the first two columns holds all the options, and the other names one."""
        alone = len(columns) == 2
        for options, answer in permutations(columns[:2], 2):
            split = unpacker_of(self._cells[options], commas=alone)
            if not split:
                continue
            both = [(cell(row, options), cell(row, answer)) for row in self.rows]
            pairs = [(split(o), a) for o, a in both if not is_truth_word(o + a)]
            named = sum((alone or len(o) > 2) and (points(a) or a in o) for o, a in pairs)
            if named > 0.7 * len(pairs):
                self.roles[options], self.roles[answer] = Role.OPTION, Role.ANSWER
                self._remarks(columns[2:])
                return True
        return False

    def _number_and_remarks(self, columns: list[int]) -> bool:
        """A column of numbers is no option beside columns of words: it is the answer."""
        numeric = [share(self._cells[at], NUMERIC.fullmatch) for at in columns]
        if not 1 < len(columns) < 4 or numeric[0] < 0.9 or max(numeric[1:]) > 0.1:
            return False
        if len(self.rows) < 2 or share(self._cells[columns[0]], points) > 0.6:
            return False
        self.roles[columns[0]] = Role.ANSWER
        self._remarks(columns[1:])
        return True

    def _remarks(self, columns: list[int]) -> None:
        for at in columns:
            if share(self._cells[at], UNITS.__contains__) >= 0.5:
                self.roles[at] = Role.UNIT
            elif share(self._cells[at], NUMERIC.fullmatch) < 0.9:
                self.roles[at] = Role.NOTE if self._length(at) > 25 else Role.TAGS

    def _options_for(self, key: int, question: int, rivals: Sequence[int] = ()) -> bool:
        by_text = self._share_of_choices(key, by_text=True) > 0.6
        if not by_text and not self._share_of_choices(key, by_text=False):
            return False
        free = [at for at in self._free() if at != key and at not in rivals]
        low, high = sorted((key, question))
        between = [at for at in free if low < at < high]
        beyond, before = [at for at in free if at > high], [at for at in free if at < low]
        columns = next((run for run in (between, beyond, before) if len(run) > 1), [])
        if by_text and columns is between and len(beyond) > len(between):
            columns = between + beyond
        if not columns:
            return False
        columns = self._trimmed(columns, keep=2 if by_text else max(2, self._reach(key)))
        for at in columns:
            self.roles[at] = Role.OPTION
        if not by_text:
            self.unsure = self._why_unsure(key, columns, rivals)
        return True

    def _reach(self, key: int) -> int:
        """How many options there must be for nearly all of the column's keys to name one."""
        places = [pointer(text) for text in self._cells[key] if points(text)]
        counts = sorted(digit or (letter or 0) + 1 for letter, digit in places)
        return counts[len(counts) * 9 // 10]

    def _why_unsure(self, key: int, options: list[int], rivals: Sequence[int]) -> str:
        def spread(at: int) -> int:
            return len({pointer(text) for text in self._cells[at] if points(text)})

        too_far = self._reach(key) > len(options)
        if too_far or all(share(self._cells[at], points) > 0.6 for at in options):
            return tr(
                "Column {number} may name the right option, or hold something else.", number=key + 1
            )
        if self._may_be_a_level(key):
            return tr(
                "Column {number} may name the right option, or be a level or a round.",
                number=key + 1,
            )
        for rival in rivals:
            if spread(key) <= spread(rival) <= len(options):
                return tr(
                    "Column {number} or column {column} may name the right option.",
                    number=key + 1,
                    column=rival + 1,
                )
        # A topic before four options would shift every key, and the fifth would never be right.
        last = [_names_last(row, key, options) for row in self._choices]
        full = (all(cell(row, at) for at in options) for row in self._choices)
        is_enough = len(self._choices) >= 20 or not any(map(and_, last, full))
        is_shifted = len(options) > 4 and spread(key) < len(options) and is_enough
        if is_shifted and share(last, bool) < 0.15:
            return tr(
                "Column {number} may be the first option, or something else.", number=options[0] + 1
            )
        return ""

    def _may_be_a_level(self, at: int) -> bool:
        """Levels stand before the question, or rise through the file as no answers do."""
        cells = self._cells[at]
        if share(cells, str.isdigit) < 0.8:
            return False
        rising = len(cells) >= 6 and len(set(cells)) > 1 and cells == sorted(cells)
        return rising or at < self.roles.index(Role.QUESTION)

    def _trimmed(self, columns: list[int], keep: int = 1) -> list[int]:
        """Without the topics, points and explanations at either end of a run of options."""
        columns = list(columns)
        for end in -1, 0:
            while len(columns) > keep:
                others = [at for at in columns if at != columns[end]]
                role = self._side_role(columns[end], others)
                if not role:
                    break
                self.roles[columns.pop(end)] = role
        return columns

    def _side_role(self, at: int, others: list[int]) -> Role | None:
        cells = self._cells[at]
        numeric = share(cells, NUMERIC.fullmatch)
        if at > others[0] and share(cells, UNITS.__contains__) >= 0.5 and len(others) == 1:
            return Role.UNIT
        if at < others[0] and 10 * len(cells) < len(self._cells[others[0]]):
            return Role.IGNORED
        if self._length(at) > 20 + 2.5 * max(map(self._length, others)) and at > others[0]:
            return Role.NOTE
        # True and False repeat too, in a file that mixes such questions with others.
        if share(cells, is_truth_word) > 0.2:
            return None
        elsewhere = {text for other in others for text in self._cells[other]}
        if numeric < 1 and share(cells, elsewhere.__contains__) > 0.25:
            return None
        if len(cells) >= 3 and self._variety(at) <= 0.6 * median(map(self._variety, others)):
            return Role.IGNORED if numeric > 0.9 else Role.TAGS
        others_numeric = max(share(self._cells[other], NUMERIC.fullmatch) for other in others)
        if len(others) > 1 and len(cells) >= 3 and numeric == 1 and others_numeric < 0.5:
            return Role.IGNORED
        return None
