"""Turns the rows of a sheet, once its columns are known, into questions."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from operator import itemgetter

from msgspec import Struct

from gm_studio.content.language import tr
from gm_studio.content.progress import Progress, part_of, tracked
from gm_studio.formats.questions.collector import Collector, Extras
from gm_studio.formats.questions.key_solver import FileKeys, NoKey, SeveralKeys, UnknownKey
from gm_studio.formats.questions.keys import NOWHERE, Places
from gm_studio.formats.questions.reading import Key, Role
from gm_studio.formats.questions.tables.answer_column import AnswerColumn
from gm_studio.formats.questions.tables.cell_emphasis import marks_in
from gm_studio.formats.questions.tables.cells import (
    FILE,
    NUMERIC,
    RISKY_STARTS,
    Row,
    Sheet,
    cell,
    difficulty_of,
    filled,
    tags_of,
    truth_of,
)
from gm_studio.formats.questions.tables.guessing import points
from gm_studio.formats.questions.tables.kind_columns import KIND_COLUMNS, with_kind_cells
from gm_studio.formats.questions.tables.layout import Layout, floated
from gm_studio.formats.questions.tables.lone_answers import LoneAnswers
from gm_studio.formats.questions.tables.options import marker_of, unpacker_of, without_labels
from gm_studio.formats.questions.tables.row_pictures import add_pictures, by_row
from gm_studio.formats.questions.tables.titles import OWN_SHEET, Sense, meaning_of

_EXTRAS = (Role.UNIT, Role.NOTE, Role.TAGS, Role.DIFFICULTY, Role.SOURCE, Role.LOCKED, Role.ID)
_DIVIDER = re.compile(r"```.*|\[[^\[\]?]*\]")  # a chat program's fence, or a section's name
_MEDIA_TITLE = re.compile(r"(?i)imag|img|pic|photo|audio|video|media|bild|kép")
_TOTAL = re.compile(r"(?i)(?:grand )?(?:totale?|sum|summe|gesamt|összesen|razem|итого)[:.]?")
_TYPED = re.compile(r"(?i)fill.?in.*|short.?answer|typ(ed?|ing)(.?answer)?")
_UNGRADED = re.compile(r"(?i)poll|draw|open.?ended|survey|word.?cloud|slide")

_tags = lru_cache(maxsize=1000)(tags_of)
_difficulty = lru_cache(maxsize=100)(difficulty_of)


class Entry(Struct, gc=False):
    number: int
    row: Row
    text: str
    options: Row  # none if the answer stands alone
    answer: str
    marked: tuple[int, ...] = ()
    places: Places = NOWHERE
    spellings: Row = ()  # of a worded answer, in a row that declares itself one


class Table:
    def __init__(self, sheet: Sheet, layout: Layout, progress: Progress) -> None:
        self.sheet, self.layout = sheet, layout
        self._questions = layout.places(Role.QUESTION)
        self._options = layout.in_title_order(Role.OPTION, Role.RIGHT_OPTION)
        self._picked = itemgetter(*self._options) if len(self._options) > 1 else None
        self._last_option = max(self._options, default=0)
        self._rights = layout.places(Role.RIGHT_OPTION)
        self._answers = layout.in_title_order(Role.ANSWER)
        self._flagged = len(self._answers) == len(self._options) > 1
        self._extras = [(at, layout.roles[at]) for at in layout.places(*_EXTRAS)]
        self._own = layout.is_own
        titled = {title: at for at, title in enumerate(layout.titles)}
        has_kinds = self._own and titled.keys() >= KIND_COLUMNS.keys()
        self._kind_columns = [titled[title] for title in KIND_COLUMNS if has_kinds]
        packed = layout.places(Role.OPTION)
        cells = [cell(row, packed[0]) for row in layout.sample] if len(packed) == 1 else []
        self._unpack = unpacker_of(cells, commas=not self._rights)
        self._marker, self._stress = None, ""
        ignored = {at: cell(layout.titles, at) for at in layout.places(Role.IGNORED)}
        self._type = next((at for at, title in ignored.items() if "type" in title.lower()), -1)
        self._media = [
            at
            for at, title in ignored.items()
            if _MEDIA_TITLE.search(title)
            or any((m := FILE.fullmatch(cell(row, at))) and m[1] for row in layout.sample)
        ]
        # A second answer column, for the rows that have no options.
        self._spares = [
            at
            for at, title in ignored.items()
            if self._answers and meaning_of(title) in (Sense.RIGHT, Sense.REPLY)
        ]
        self._pictured = {(a.row, a.column) for a in sheet.anchored if a.data}
        if not self._rights and not any(cell(r, a) for r in layout.sample for a in self._answers):
            self._marker = marker_of([self._options_of(row) for row in layout.sample])
        titles = [] if self._unpack else [cell(layout.titles, at) for at in self._options]
        answer_title = cell(layout.titles, self._answers[0]) if self._answers else ""
        self._column = AnswerColumn(layout.titles, titles, answer_title)
        self.entries = list(self._entries(part_of(progress, 0, 0.9)))
        self._choices = [entry for entry in self.entries if entry.options]
        is_keyed = self._rights or self._flagged or any(e.answer or e.marked for e in self._choices)
        if self._choices and not is_keyed and not self._unpack:
            self._mark_stressed(part_of(progress, 0.9, 1))
        self.solve(None)

    def solve(self, chosen: Key | None) -> None:
        hints = self._column.hints._replace(unsure=self.layout.unsure)
        self.keys = FileKeys(self._choices, chosen, hints)

    def is_lone(self, entry: Entry) -> bool:
        """Whether its answer alone must tell what kind of question it is."""
        return not entry.options and not self._is_declared(entry)

    def _is_declared(self, entry: Entry) -> bool:
        return bool(self._kind_columns and cell(entry.row, self._kind_columns[0]))

    def collect(
        self, collector: Collector, lone: LoneAnswers, prefix: str, progress: Progress
    ) -> None:
        evidence = lru_cache(maxsize=1000)(self._evidence)
        row = tr("row {number}", number="{}").format  # looked up once, not for every row
        pictures = by_row(self.sheet.anchored, [entry.number for entry in self.entries])
        width = max(len(self.layout.roles), self.sheet.width)
        for entry in tracked(self.entries, progress):
            where, text, options = prefix + row(entry.number), entry.text, entry.options
            extras = self._extras_of(entry.row) if self._extras else {}
            warnings = self._lost_in(entry) if self._media or self.sheet.lost else []
            if things := pictures.get(entry.number):
                columns = self._options if options and not self._unpack else ()
                notes = self.layout.places(Role.NOTE)
                warnings += add_pictures(things, columns, notes, collector, extras)
            if self._kind_columns:
                cells = [cell(entry.row, at) for at in self._kind_columns]
                collector.finish = partial(with_kind_cells, cells=cells)
            is_usual = text and self._type < 0 and len(entry.row) <= width
            if not is_usual and (why := self._flaw_of(entry)):
                collector.skip(where, why, text)
            elif not options:
                collector.about_next(tr("the answer in its row"), warnings)
                if self._is_declared(entry):
                    collector.declared(where, text, str(entry.answer), **extras)
                elif entry.spellings:
                    collector.worded(where, text, entry.spellings, **extras)
                else:
                    lone.collect(collector, where, text, entry.answer, extras, warnings)
            else:
                try:
                    right = self.keys.right_option(entry)
                except SeveralKeys as error:
                    collector.skip(where, str(error), text)
                except NoKey as error:
                    collector.about_next(
                        "", warnings + [str(error)] * isinstance(error, UnknownKey)
                    )
                    collector.draft(where, text, options, str(error), **extras)
                else:
                    collector.about_next(evidence(entry.places), warnings)
                    collector.choice(where, text, options, right, **extras)
        collector.finish = None

    def _evidence(self, places: Places) -> str:
        if not (way := self.keys.way_of(places)):
            marked = self._stress or tr("marked as right in its row")
            return tr("the column of right answers") if self._rights else marked
        return {
            Key.LETTER: tr("its letter in the answer column"),
            Key.TEXT: tr("its text in the answer column"),
            Key.FROM_ONE: tr("its number in the answer column, counted from 1"),
            Key.FROM_ZERO: tr("its number in the answer column, counted from 0"),
        }.get(way) or tr("its place among the options, as you chose")

    def _lost_in(self, entry: Entry) -> list[str]:
        lost = list(self.sheet.lost.get(entry.number, ()))
        for at in self._media:
            if FILE.search(link := cell(entry.row, at)):
                lost.append(tr("“{name}” is only named in the file", name=link[:80]))
        return lost

    def _flaw_of(self, entry: Entry) -> str:
        if self._is_shifted(entry):
            return tr(
                "it has more cells than the other rows; a text with a separator in it needs quotes"
            )
        if (
            self._type >= 0
            and not entry.answer
            and _UNGRADED.fullmatch(cell(entry.row, self._type))
        ):
            return "" if entry.marked else tr("it is of a kind that has no right answer")
        return "" if entry.text else tr("the question has no text")

    def _entries(self, progress: Progress) -> Iterator[Entry]:
        layout, rows = self.layout, self.sheet.rows
        # A spreadsheet program that saves our CSV file as a workbook keeps its apostrophes.
        guarded = self._own and self.sheet.name != OWN_SHEET
        # A row of sums under the options is no question, as “Sum, 12” among terms may be.
        has_total = bool(self._options and _TOTAL.fullmatch(rows[-1][0]))
        has_total = has_total and all(map(NUMERIC.fullmatch, filter(None, rows[-1][1:])))
        for at in tracked(range(layout.start, len(rows) - has_total), progress):
            row = rows[at]
            if row == layout.titles or (len(row) == 1 and _DIVIDER.fullmatch(row[0])):
                continue
            if layout.answer_floats:
                row = floated(row, len(layout.roles))
            if guarded:
                row = [t[1:] if t[:1] == "'" and t[1:].startswith(RISKY_STARTS) else t for t in row]
            if entry := self._entry(self.sheet.numbers[at], row):
                yield entry

    def _mark_stressed(self, progress: Progress) -> None:
        styles = self.sheet.styles(progress) if self.sheet.styles else {}
        rows = [
            {
                at: styles.get((entry.number, self._options[at]), frozenset())
                for at, option in enumerate(entry.options)
                if option
            }
            for entry in (self._choices if styles else ())
        ]
        if marks := marks_in(rows):
            self._stress = tr("the one cell in another style")
            for entry, row in zip(self._choices, rows, strict=True):
                entry.marked = tuple(at for at in row if row[at] & marks)

    def _options_of(self, row: Row) -> Row:
        length = len(row)
        if self._picked and length > self._last_option and not self._unpack:
            picked: Row = self._picked(row)
            return picked
        options = [row[at] if at < length else "" for at in self._options]
        if self._unpack:
            at = self._options.index(self.layout.roles.index(Role.OPTION))
            packed = options.pop(at)
            options += self._unpack(packed) if packed else []
        return options

    def _entry(self, number: int, row: Row) -> Entry | None:
        if len(self._questions) == 1:
            text = cell(row, self._questions[0])
        else:
            text = " ".join(filter(None, (cell(row, at) for at in self._questions)))
        options: Row = self._options_of(row)
        answer = cell(row, self._answers[0]) if self._answers and not self._flagged else ""
        if self._pictured and not self._unpack:  # an option that is only a picture has its letter
            options = [
                option or chr(ord("A") + n) * ((number, at) in self._pictured)
                for n, (at, option) in enumerate(zip(self._options, options, strict=True))
            ]
        if self._type >= 0 and _TYPED.fullmatch(cell(row, self._type)):
            is_bare = not (answer or self._rights or self._marker or self._flagged)
            if is_bare and len(spellings := list(filter(None, options))) > 1:
                return Entry(number, row, text, (), spellings[0], spellings=spellings)
        marked = None
        if self._rights:
            rights = [at for at in self._rights if cell(row, at)]
            marked = [0 if self._unpack else self._options.index(at) for at in rights]
        elif self._flagged:
            marked = [n for n, at in enumerate(self._answers) if truth_of(cell(row, at))]
        elif self._marker:
            options, marked = self._marker.read(options)
        count = len(options) - options.count("")
        if count > 1:
            bare = options if self._own else without_labels(options)
            if marked is not None or not answer:
                return Entry(number, row, text, bare, "", tuple(marked or ()))
            if bare is not options and answer in options:
                return Entry(number, row, text, bare, "", (options.index(answer),))
            return Entry(number, row, text, bare, answer, (), self._column.places(answer, bare))
        if count:
            only = max(options)
            # The key of a lone option, as in a typed-answer question, is not its answer.
            if answer.lower() in ("", "1", "a") and not (self._rights and not marked):
                answer = only
            elif answer != only:
                return Entry(number, row, text, options, answer)
        elif not answer:
            answer = next(filter(None, (cell(row, at) for at in self._spares)), "")
        # A template's unused row may have its number, time limit and key filled in.
        unused = not (text or count) and (not answer or self._options)
        if unused and (self.layout.titles or filled(row) < 2):
            return None
        return Entry(number, row, text, (), answer)

    def _is_shifted(self, entry: Entry) -> bool:
        """Whether a separator that lacks its quotes may have moved the answer or the options."""
        roles = self.layout.roles
        extra = len(entry.row) - max(len(roles), self.sheet.width)
        if extra <= 0 or not self.sheet.separator:
            return False
        if not entry.places.fits:
            return True
        # The answer fits, but so might an option that was pushed into its place.
        after = entry.row[self._answers[0] + 1 :][:extra]
        return any(points(text) or text in entry.options for text in after if text)

    def _extras_of(self, row: Row) -> Extras:
        extras: Extras = {}
        for at, role in self._extras:
            if not (text := cell(row, at)):
                continue
            if role is Role.NOTE:
                if at == len(self.layout.roles) - 1 and self.sheet.separator:
                    text = f"{self.sheet.separator} ".join(row[at:])
                extras["note"] = f"{extras['note']}\n{text}" if "note" in extras else text
            elif role is Role.TAGS:
                extras["tags"] = extras.get("tags", ()) + _tags(text)
            elif role is Role.DIFFICULTY:
                extras["difficulty"] = text if self._own else _difficulty(text)
            elif role is Role.LOCKED:
                extras["locked"] = bool(truth_of(text))
            elif role is Role.UNIT:
                extras["unit"] = text
            elif role is Role.SOURCE:
                extras["source"] = text
            else:
                extras["id"] = text
        return extras
