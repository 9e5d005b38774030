"""A game's report: the standings, the chart, the questions missed, and each team's answers."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout

from gm_studio.content.formulas import with_formulas
from gm_studio.content.language import tr
from gm_studio.play.report.marking import Asked, Mark
from gm_studio.play.report.summary import Report
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.past.chart import ChartWidget
from gm_studio.ui.past.findings_page import FindingsPage
from gm_studio.ui.widgets.forms import choice_of
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.parts import (
    Badge,
    FitLabel,
    badge_icon,
    button,
    column,
    framed,
    give_key,
    label,
    row,
    scrolling,
)
from gm_studio.ui.widgets.wording import with_minus

_BOARD_FITS_UNDER = 3  # teams
_SHOWN_AT_ONCE = 8


class ReportPage(FindingsPage):
    replay_chosen = Signal()
    class_chosen = Signal()

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report: Report = report
        self.replay_button = button(tr("Replay"), self.replay_chosen.emit)
        self.class_button = button(tr("The class's results"), self.class_chosen.emit)
        self.answers = LineTable(tr("Answers"), lead_width=26)
        self.team = choice_of((each.view.name, each.team) for each in report.standings)
        give_key(self.replay_button, "Ctrl+R")
        chart = column(label(report.chart.title, "heading"), ChartWidget(report), margin=14)
        upper = row(self._standings(), spacing=12)
        upper.addWidget(framed(chart), 1)
        upper.addWidget(tags := self._tags_panel(lambda _: ""))
        tags.setFixedWidth(290)
        if not self.findings.tags:
            tags.hide()
        lower = row(spacing=12)
        for panel, share in (self._missed_panel(), 3), (self._answers(), 2):
            lower.addWidget(panel, share)
            if not report.asked:
                panel.hide()
        body = column(spacing=12, margin=12)
        body.addLayout(upper, 1)
        body.addLayout(lower, 1 if report.asked else 0)
        body.addWidget(self.notice)
        header = self._header(tr("Past games"), self.class_button, self.replay_button)
        self.setLayout(column(header, body, spacing=0))
        self.class_button.setVisible(bool(report.group))
        self.setFocusProxy(self.missed if report.missed else self.replay_button)
        self.notice.setVisible(bool(report.asked))
        self.answers.moved.connect(partial(self._spell_out, self.answers))

    def _standings(self) -> QFrame:
        report, grid = self.report, QGridLayout()
        is_crowded = len(report.standings) > 5
        height = 28 if is_crowded else 34
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(2, 1)
        for at, standing in enumerate(report.standings):
            name = FitLabel(15, height)
            name.set_text(standing.view.name)
            result = with_minus(standing.result)
            figures = label(standing.how_right, "dim"), label(result, "heading")
            for figure in figures:
                figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            place = label(str(standing.view.place), "dim")
            badge = Badge(height - 4, standing.view.symbol)
            for position, part in enumerate((place, badge, name, *figures)):
                grid.addWidget(part, at, position)
        outcome = FitLabel(18, 26)
        outcome.set_text(report.outcome, "text" if report.is_finished else "warning")
        is_long = len(report.standings) > _SHOWN_AT_ONCE
        parts = column(outcome, _scrolled(grid) if is_long else grid, margin=14)
        if report.board and len(report.standings) <= _BOARD_FITS_UNDER:
            board = BoardWidget(backdrop="panel")
            board.setMinimumSize(1, 1)
            board.show_board(report.board)
            parts.addWidget(board, 1)
        elif not is_long:
            parts.addStretch(1)
        panel = framed(parts)
        panel.setFixedWidth(420)
        return panel

    def _answers(self) -> QFrame:
        self.team.setAccessibleName(tr("Team"))
        self.team.setMinimumWidth(200)
        for at, standing in enumerate(self.report.standings):
            self.team.setItemIcon(at, badge_icon(standing.view.symbol))
        self.answers.when_empty = tr("This team was asked nothing.")
        # The winner may be the computer, which is asked nothing.
        first = next((at for at, each in enumerate(self.report.standings) if each.asked), 0)
        self.team.setCurrentIndex(first)
        self.team.currentIndexChanged.connect(self._show_answers)
        self._show_answers(first)
        head = row(label(tr("Each team's answers"), "heading"), None, self.team)
        return framed(column(head, self.answers, margin=14))

    def _show_answers(self, at: int) -> None:
        standing = self.report.standings[at]
        lines = [_answer_line(asked, asked.marks[standing.team]) for asked in standing.asked]
        self.answers.show_lines(len(lines), lines.__getitem__)


def _scrolled(standings: QGridLayout) -> QFrame:
    area = scrolling(standings)
    area.setAccessibleName(tr("Standings"))
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return area


def _answer_line(asked: Asked, mark: Mark) -> Line:
    marked = ": ".join(filter(None, (mark.verdict, with_formulas(mark.given))))
    answer = (
        ""
        if mark.given == asked.answer
        else tr("Answer: {answer}", answer=with_formulas(asked.answer))
    )
    colour = "right" if mark.is_right else "wrong"
    return Line(with_formulas(asked.text), str(asked.number), marked, colour, answer, asked.round)
