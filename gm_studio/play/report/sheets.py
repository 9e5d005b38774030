"""A report as the sheets of a workbook."""

from gm_studio.content.class_list import listed
from gm_studio.content.language import tr
from gm_studio.formats.report_sheet import Cell, Sheet
from gm_studio.play.report.class_results import ClassResults
from gm_studio.play.report.findings import Findings
from gm_studio.play.report.marking import about_guesses
from gm_studio.play.report.summary import Report


def sheets_of(report: Report) -> list[Sheet]:
    sheets = [_standings(report), _chart(report)]
    return (
        sheets
        if not report.asked
        else [*sheets, _answers(report), *_findings(report.findings, tr("No."))]
    )


def class_sheets(results: ClassResults) -> list[Sheet]:
    games = results.games
    columns = [(tr("Game"), 8), (tr("Date"), 12), (tr("Title"), 40), (tr("Questions"), 12)]
    columns += [(tr("Right"), 10), (tr("Answers"), 10), (tr("Share right"), 12)]
    rows: list[list[Cell]] = [
        [number, f"{g.started:%Y-%m-%d}", g.title, g.questions, *g.score, g.score.share]
        for number, g in enumerate(games, 1)
    ]
    sheets = [Sheet(tr("Games"), columns, [*rows, [], [results.title], [results.facts]])]
    sheets += _findings(results.findings, tr("Game"))
    if tags := results.findings.tags:
        days = [(f"{number}: {g.started:%Y-%m-%d}", 15) for number, g in enumerate(games, 1)]
        rows = [
            [t.name, *(g.tags[t.id].share if t.id in g.tags else None for g in games)] for t in tags
        ]
        sheets.append(Sheet(tr("Tags over time"), [(tr("Tag"), 30), *days], rows))
    return sheets


def _standings(report: Report) -> Sheet:
    columns = [
        (tr("Place", context="rank"), 8),
        (tr("Team"), 32),
        (report.result_title, 16),
        (tr("Right"), 10),
    ]
    columns += [(tr("Asked"), 10), (tr("Members"), 50)]
    rows: list[list[Cell]] = [
        [
            s.view.place,
            s.view.name,
            s.result,
            s.right,
            len(s.asked),
            listed(s.members),
        ]
        for s in report.standings
    ]
    notes = [report.title, report.facts, report.outcome]
    notes += [about_guesses()] if report.findings.has_guesses else []
    return Sheet(tr("Standings"), columns, [*rows, [], *([note] for note in notes)])


def _chart(report: Report) -> Sheet:
    chart = report.chart
    drawn = [standing for standing in report.standings if standing.team in chart.lines]
    columns = [(chart.across, 12), *((standing.view.name, 18) for standing in drawn)]
    rows: list[list[Cell]] = [
        [at, *(chart.lines[standing.team][at] for standing in drawn)]
        for at in range(chart.length + 1)
    ]
    return Sheet(chart.title, columns, rows)


def _answers(report: Report) -> Sheet:
    columns = [(tr("Team"), 24), (tr("No."), 6), (tr("Round"), 12), (tr("Question"), 70)]
    columns += [(tr("Their answer"), 26), (tr("Right answer"), 26), (tr("Result"), 12)]
    columns += [(tr("Counts as right"), 16)]
    rows: list[list[Cell]] = []
    for standing in report.standings:
        for asked in standing.asked:
            mark = asked.marks[standing.team]
            about: list[Cell] = [standing.view.name, asked.number, asked.round, asked.text]
            rows.append([*about, mark.given, asked.answer, mark.verdict, int(mark.is_right)])
    return Sheet(tr("Answers"), columns, rows)


def _findings(findings: Findings, numbered: str) -> list[Sheet]:
    columns = [(numbered, 6), (tr("Question"), 70), (tr("Right answer"), 26)]
    columns += [(tr("Missed"), 10), (tr("Asked"), 10), (tr("Share missed"), 14)]
    columns += [(tr("Favourite wrong answer"), 26), (tr("Given by"), 10), (tr("Tags"), 30)]
    rows: list[list[Cell]] = []
    for asked in findings.missed:
        favourite, count = asked.favourite_wrong
        figures = asked.misses, len(asked.marks), asked.share_missed
        tags = ", ".join(asked.card.question.tags)
        rows.append(
            [asked.number, asked.text, asked.answer, *figures, favourite, count or None, tags]
        )
    missed = Sheet(tr("Most missed"), columns, rows)
    columns = [(tr("Tag"), 30), (tr("Questions"), 12), (tr("Right"), 10), (tr("Answers"), 10)]
    rows = [[tag.name, tag.questions, *tag.score, tag.score.share] for tag in findings.tags]
    by_tag = Sheet(tr("By tag"), [*columns, (tr("Share right"), 12)], rows)
    return [missed, by_tag] if findings.tags else [missed]
