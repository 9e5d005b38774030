"""What a game's report and a class's results share: the tags, the most missed, and saving."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from gm_studio.content.formulas import with_formulas
from gm_studio.content.language import tr
from gm_studio.play.report.class_results import ClassResults
from gm_studio.play.report.findings import Score, about_no_tags
from gm_studio.play.report.marking import Asked, about_guesses
from gm_studio.play.report.summary import Report
from gm_studio.ui.widgets.formula_labels import FormulaLabel
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.page import Page
from gm_studio.ui.widgets.parts import (
    FitLabel,
    button,
    column,
    framed,
    give_key,
    label,
    row,
    set_look,
)

Results = Report | ClassResults

_WEAK, _STRONG = 0.5, 0.75


class FindingsPage(Page):
    manual_page = "reports"
    pdf_wanted = Signal()
    workbook_wanted = Signal()
    revision_wanted = Signal()

    def __init__(self, report: Results) -> None:
        super().__init__()
        self.report, self.findings = report, report.findings
        self.revision_id = ""  # of the pack that was made from this page
        self.pdf_button = button(tr("Save as PDF…"), self.pdf_wanted.emit)
        self.workbook_button = button(tr("Save for Excel…"), self.workbook_wanted.emit)
        self.revision_button = button(
            tr("Make a revision pack"), self.revision_wanted.emit, "primary"
        )
        self.notice = FormulaLabel()
        self.missed = LineTable(tr("Most missed"), lead_width=26)
        self.tags = LineTable(tr("By tag"), row_height=44)
        give_key(self.pdf_button, "Ctrl+P")
        self.missed.moved.connect(partial(self._spell_out, self.missed))

    def say(self, news: str, look: str = "right") -> None:
        set_look(self.notice, look)
        self.notice.setText(news)
        self.notice.show()

    def offer_revision(self, pack_id: str, news: str) -> None:
        self.revision_id = pack_id
        self.revision_button.setText(tr("Open the revision pack"))
        self.say(news)

    def _spell_out(self, lines: LineTable) -> None:
        """A long question is cut short in its list."""
        if lines.current >= 0:
            line = lines.line(lines.current)
            self.say("  ·  ".join(filter(None, (line.title, line.rest))), "")

    def _header(self, back: str, *tools: QWidget) -> QFrame:
        title = FitLabel(18, 34)
        title.set_text(self.report.title)
        self.leave_button = button(f"‹  {back}", self.left.emit)
        buttons = row(*tools, self.pdf_button, self.workbook_button)
        header = row(self.leave_button, title, label(self.report.facts, "dim"), buttons, spacing=16)
        header.setContentsMargins(12, 8, 12, 8)
        set_look(self.notice, "dim")
        self.notice.setText(about_guesses() if self.findings.has_guesses else "")
        return framed(header, "bar")

    def _tags_panel(self, trend: Callable[[str], str]) -> QFrame:
        lines = [score_line(tag.name, tag.score, trend(tag.id)) for tag in self.findings.tags]
        self.tags.when_empty = about_no_tags()
        self.tags.show_lines(len(lines), lines.__getitem__)
        head = row(label(tr("By tag"), "heading"), None, label(tr("share right"), "dim"))
        return framed(column(head, self.tags, margin=14))

    def _missed_panel(self) -> QFrame:
        lines = [_missed_line(asked) for asked in self.findings.missed]
        self.missed.when_empty = tr("Nobody missed a question from a pack.")
        self.missed.show_lines(len(lines), lines.__getitem__)
        count = len(self.findings.to_revise)
        self.revision_button.setEnabled(bool(count))
        takes = label(tr("{count} missed by more than half", count=count), "dim")
        head = row(label(tr("Most missed"), "heading"), None, takes, self.revision_button)
        return framed(column(head, self.missed, margin=14))


def score_line(title: str, score: Score, more: str) -> Line:
    share = score.share or 0
    colour = "wrong" if share < _WEAK else "warning" if share < _STRONG else "right"
    rest = " · ".join(filter(None, (score.words if score.answers else "", more)))
    return Line(title, colour=colour, rest=rest, side=score.percent, share=score.share)


def favourite_wrong(asked: Asked) -> str:
    answer, count = asked.favourite_wrong
    return tr("{answer} ({count}×)", answer=with_formulas(answer), count=count) if count else ""


def _missed_line(asked: Asked) -> Line:
    facts = [tr("Answer: {answer}", answer=with_formulas(asked.answer))]
    if favourite := favourite_wrong(asked):
        facts.append(tr("Favourite wrong: {answer}", answer=favourite))
    text, share = with_formulas(asked.text), f"{asked.share_missed:.0%}"
    return Line(text, str(asked.number), asked.how_missed, "wrong", "  ·  ".join(facts), share)
