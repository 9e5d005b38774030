"""Reads a file's sheets as one set of questions, under the user's settings."""

from collections.abc import Sequence
from dataclasses import replace

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, part_of
from gm_studio.formats.questions.collector import Collector
from gm_studio.formats.questions.file_numbers import FileNumbers
from gm_studio.formats.questions.reading import Reading, Role, Settings
from gm_studio.formats.questions.tables.cells import NUMERIC, Exact, Sheet, cell, share
from gm_studio.formats.questions.tables.key_sheet import with_key_joined
from gm_studio.formats.questions.tables.layout import Layout, layout_of
from gm_studio.formats.questions.tables.lone_answers import LoneAnswers
from gm_studio.formats.questions.tables.rows import Table
from gm_studio.formats.questions.tables.side_by_side import tables_of
from gm_studio.formats.questions.tables.stacked import unstacked, without_players
from gm_studio.formats.questions.worded_keys import Answered


def read_sheets(
    format_: str, sheets: Sequence[Sheet], settings: Settings, progress: Progress
) -> Reading:
    # A report's other sheets say the same again, around the scores.
    sheets = list(filter(None, map(without_players, sheets))) or sheets
    sheets = with_key_joined([unstacked(sheet) for sheet in sheets if sheet.rows])
    if not sheets:
        raise Unreadable(tr("there is nothing in it"))
    collector = Collector(format_, all_kinds=settings.all_kinds)
    reading = collector.reading
    reading.sheets = tuple(sheet.name for sheet in sheets if sheet.name)
    parts = [part for sheet in _named(sheets, settings.sheet) for part in tables_of(sheet)]
    chosen = _laid_out(parts, settings, collector)
    steps = [
        part_of(progress, n / len(chosen) / 2, (n + 1) / len(chosen) / 2)
        for n in range(2 * len(chosen))
    ]
    tables = [Table(*pair, step) for pair, step in zip(chosen, steps, strict=False)]
    if settings.key:
        # The answer to one sheet's doubt must not overrule a sheet that has a key of its own.
        for table in [table for table in tables if table.keys.doubt] or tables:
            table.solve(settings.key)
    numbers = _numbers(tables, settings)
    for table, step in zip(tables, steps[len(tables) :], strict=True):
        is_named = table.layout.is_titled or bool(settings.columns)
        rows = [Answered(e.text, e.answer, is_named) for e in table.entries if table.is_lone(e)]
        lone = LoneAnswers(rows, numbers, settings, table.layout.is_own)
        prefix = tr("sheet {name}", name=table.sheet.name) + ", " if len(sheets) > 1 else ""
        if table.sheet.offset:
            prefix += tr("table from column {number}", number=table.sheet.offset + 1) + ", "
        table.collect(collector, lone, prefix, step)
    doubts = (*(table.keys.doubt for table in tables), numbers.doubt)
    reading.doubts = list(dict.fromkeys(filter(None, doubts)))
    reading.columns = tables[0].layout.columns()
    reading.has_header = bool(tables[0].layout.titles)
    reading.key = tables[0].keys.key
    return reading


def _named(sheets: Sequence[Sheet], name: str) -> Sequence[Sheet]:
    if not name or not sheets[0].name:
        return sheets
    found = [sheet for sheet in sheets if sheet.name.casefold() == name.casefold()]
    if not found:
        names = tr.listed(f"“{sheet.name}”" for sheet in sheets)
        raise Unreadable(
            tr("it has no sheet “{name}” with anything in it, only {names}", name=name, names=names)
        )
    return found


def _laid_out(
    sheets: Sequence[Sheet], settings: Settings, collector: Collector
) -> list[tuple[Sheet, Layout]]:
    every = [(sheet, layout_of(sheet, settings.has_header)) for sheet in sheets]
    names = {sheet.name for sheet, layout in every if not sheet.hidden and _holds_questions(layout)}
    chosen = [pair for pair in every if pair[0].name in names] or every
    for sheet, layout in every:
        is_worded = any(text and not NUMERIC.fullmatch(text) for r in layout.sample for text in r)
        if is_worded and len(layout.roles) > 1 and not any(sheet is kept for kept, _ in chosen):
            why = tr("it is hidden") if sheet.hidden else tr("it does not seem to hold questions")
            collector.skip(tr("sheet {name}", name=sheet.name), why)
    if not settings.columns:
        return chosen
    model = chosen[0][1].roles
    roles = settings.columns + (Role.IGNORED,) * (len(model) - len(settings.columns))
    return [
        (sheet, replace(layout, roles=roles, unsure="") if layout.roles == model else layout)
        for sheet, layout in chosen
    ]


def _holds_questions(layout: Layout) -> bool:
    """Workbooks also have sheets of instructions, scores and lists for their menus."""
    questions = layout.places(Role.QUESTION)
    if not questions or not layout.places(Role.ANSWER, Role.OPTION):
        return False
    asking = share(layout.sample, lambda row: "?" in cell(row, questions[0]))
    keyed = layout.places(Role.OPTION) and layout.places(Role.ANSWER)
    return layout.is_titled or asking > 0.2 or bool(keyed)


def _numbers(tables: Sequence[Table], settings: Settings) -> FileNumbers:
    foreign = [table for table in tables if not table.layout.is_own]
    answers = [
        entry.answer
        for table in tables
        for entry in table.entries
        if table.is_lone(entry) and not isinstance(entry.answer, Exact)
        if table in foreign or "," in entry.answer
    ]
    texts = (entry.text for table in tables for entry in table.entries[:200])
    return FileNumbers(answers, settings, " ".join(texts))
