"""A game's report and a class's results on paper. Neither needs colour to be read."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF

from gm_studio.content.class_list import listed
from gm_studio.content.formulas import with_formulas
from gm_studio.content.language import tr
from gm_studio.content.progress import Progress, unwatched
from gm_studio.play.report.class_results import ClassResults
from gm_studio.play.report.findings import Findings
from gm_studio.play.report.marking import Asked, Mark, about_guesses
from gm_studio.play.report.summary import Report, Standing
from gm_studio.ui.drawing.pages import (
    BODY,
    HEADING,
    NOTE,
    STRONG,
    Pages,
    default_paper,
    pdf_bytes,
)
from gm_studio.ui.drawing.text import RIGHT
from gm_studio.ui.drawing.theme import LIGHT
from gm_studio.ui.past.chart import ChartPainter, paint_marker
from gm_studio.ui.past.findings_page import favourite_wrong
from gm_studio.ui.widgets.wording import with_minus

_CHART_HEIGHT = 290
_POINTS_PER_PIXEL = 0.72
_SMALL = BODY._replace(size=9)
_FIGURE, _SHARE = _SMALL._replace(align=RIGHT), STRONG._replace(size=9, align=RIGHT)


def report_pdf(report: Report, progress: Progress = unwatched) -> bytes:
    def draw(pages: Pages) -> None:
        pages.title(report.title, report.facts)
        _standings(pages, report)
        _chart(pages, report)
        if report.asked:
            _tags(pages, report.findings, lambda _: "")
            _missed(pages, report.findings, tr("No."))
        for standing in report.standings:
            if standing.asked:
                _answers(pages, standing)

    return pdf_bytes(draw, default_paper(), report.title, progress)


def class_pdf(results: ClassResults, progress: Progress = unwatched) -> bytes:
    def draw(pages: Pages) -> None:
        pages.title(results.title, results.facts)
        pages.heading(tr("Games"))
        rows = [
            (str(at), f"{g.started:%Y-%m-%d}", g.title, g.score.words, g.score.percent)
            for at, g in enumerate(results.games, 1)
        ]
        head = tr("Game"), tr("Date"), tr("Title"), tr("Answers"), tr("Right")
        pages.table((1.6, 3, 10, 4, 2), rows, head, (NOTE, _SMALL, _SMALL, _FIGURE, _SHARE))
        _tags(pages, results.findings, results.trend)
        _missed(pages, results.findings, tr("Game"))

    return pdf_bytes(draw, default_paper(), results.title, progress)


def _standings(pages: Pages, report: Report) -> None:
    pages.heading(report.outcome)
    for standing in report.standings:
        strip, view = pages.take(24), standing.view
        left, top, height = strip.left(), strip.top(), strip.height()
        pages.write(str(view.place), QRectF(left, top, 14, height), NOTE._replace(size=10))
        paint_marker(pages.painter, QPointF(left + 24, strip.center().y()), 8, view.symbol)
        pages.write(view.name, strip.adjusted(40, 0, -210, 0), STRONG._replace(size=11))
        right = QRectF(strip.right() - 200, top, 100, height)
        pages.write(standing.how_right, right, NOTE._replace(size=10, align=RIGHT))
        result = with_minus(standing.result)
        pages.write(result, right.translated(100, 0), HEADING._replace(align=RIGHT))
        pages.rule()
    pages.y += 10


def _chart(pages: Pages, report: Report) -> None:
    pages.heading(report.chart.title)
    strip = pages.take(_CHART_HEIGHT)
    painter = pages.painter
    painter.save()
    painter.translate(strip.topLeft())
    painter.scale(_POINTS_PER_PIXEL, _POINTS_PER_PIXEL)
    box = QRectF(QPointF(), strip.size() / _POINTS_PER_PIXEL)
    ChartPainter(painter, box, report, LIGHT).paint()
    painter.restore()


def _tags(pages: Pages, findings: Findings, trend: Callable[[str], str]) -> None:
    if not findings.tags:
        return
    pages.need(120)
    pages.heading(tr("By tag"))
    rows = [
        (tag.name, trend(tag.id), str(tag.questions), tag.score.words, tag.score.percent)
        for tag in findings.tags
    ]
    over_time = tr("First and last game") * any(row[1] for row in rows)
    head = tr("Tag"), over_time, tr("Questions"), tr("Answers"), tr("Right")
    pages.table((7.6, 4, 3, 4, 2), rows, head, (_SMALL, *[_FIGURE] * 3, _SHARE))


def _missed(pages: Pages, findings: Findings, numbered: str) -> None:
    pages.need(120)
    pages.heading(tr("Most missed"))
    if findings.has_guesses:
        pages.text(about_guesses(), NOTE)
    if not findings.missed:
        pages.text(tr("Nobody missed a question from a pack."))
    rows = [
        (
            str(a.number),
            *map(with_formulas, (a.text, a.answer)),
            favourite_wrong(a),
            tr("{some} of {all}", some=a.misses, all=len(a.marks)),
            f"{a.share_missed:.0%}",
        )
        for a in findings.missed
    ]
    head = numbered, tr("Question"), tr("Right answer"), tr("Favourite wrong"), tr("Missed"), ""
    pages.table((1.5, 8, 3.6, 3.8, 2.2, 1.6), rows, head, (NOTE, *[_SMALL] * 3, _FIGURE, _SHARE))


def _answers(pages: Pages, standing: Standing) -> None:
    """A long list starts a page, which can then be handed to its team."""
    pages.need(70 + 26 * len(standing.asked))
    pages.heading(tr("The answers of {team}", team=standing.view.name))
    pages.text(" · ".join(filter(None, (standing.how_right, listed(standing.members)))), NOTE)
    rows = [_answer_row(asked, asked.marks[standing.team]) for asked in standing.asked]
    head = tr("No."), tr("Question"), tr("Their answer"), tr("Right answer"), tr("Result")
    pages.table((1, 9.4, 3.6, 3.6, 2.8), rows, head, (NOTE, *[_SMALL] * 4))


def _answer_row(asked: Asked, mark: Mark) -> tuple[str, ...]:
    result = f"{'✓' if mark.is_right else '✗'} {mark.verdict}"
    return (
        str(asked.number),
        *map(with_formulas, (asked.text, mark.given or "–", asked.answer)),
        result,
    )
