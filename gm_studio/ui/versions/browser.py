"""An item's earlier versions, or the bin: look at one, and bring it back."""

from collections.abc import Iterator
from math import ceil
from textwrap import shorten
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from gm_studio.content.formulas import with_formulas
from gm_studio.content.language import bundled_words, tr
from gm_studio.content.pack_update import Difference, changed_parts, differences
from gm_studio.content.problems import capitalised
from gm_studio.content.progress import Progress, part_of
from gm_studio.content.question import Pack, Question
from gm_studio.storage.library import Library
from gm_studio.storage.tidying import empty_from_bin
from gm_studio.storage.versions import BIN_DAYS, Item, Version
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.versions.item_card import ItemCard, part_names
from gm_studio.ui.versions.merge_words import shelf_tag
from gm_studio.ui.widgets.dates import when
from gm_studio.ui.widgets.forms import Form
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.parts import FitLabel, button, column, framed, label, row
from gm_studio.ui.widgets.progress_strip import ProgressStrip
from gm_studio.ui.widgets.question_line import question_line


class _Opened(NamedTuple):
    item: Item | None
    today: Item | None
    rows: list[Difference]  # of a pack: its questions, those that differ from today's first


class VersionBrowser(QDialog):
    """Without an item's shelf and id, it is the bin."""

    chosen = Signal(object, bool)  # the item as it was, and whether it is wanted as a copy

    def __init__(self, parent: QWidget, library: Library, of: tuple[str, str] | None) -> None:
        super().__init__(parent)
        self._library, self._of = library, of
        self._versions: list[Version] = []
        self._opened = _Opened(None, None, [])
        name = bundled_words(library.title_of(*of)) if of else ""
        title = tr("Earlier versions of {title}", title=name) if of else tr("Bin")
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(1120, 760).boundedTo(parent.window().size() - QSize(40, 30)))
        self._background = Background(self)
        self.list = LineTable(title, lead_width=0 if of else 66)
        self.list.when_empty = (
            tr("There is none yet. One is kept for each day of editing, and before each import.")
            if of
            else tr("The bin is empty. What you delete waits here for {days} days.", days=BIN_DAYS)
        )
        self.questions = LineTable(tr("Questions"), lead_width=72)
        self.card = ItemCard(library.packs.picture, library.title_of)
        self.summary, self.problem = label("", "dim", wraps=True), label("", "wrong", wraps=True)
        self.confirm = button(tr("Bring it back"), lambda: self._choose(as_copy=False), "primary")
        self.other = (
            button(tr("Bring it back as a copy"), lambda: self._choose(as_copy=True))
            if of
            else button(tr("Delete for good…"), self._ask_to_empty)
        )
        self.cancel = button(tr("Close"), self.reject)
        self._lay_out(title)
        self.list.moved.connect(self._open)
        self.list.entered.connect(self.confirm.setFocus)
        self.questions.moved.connect(self._show_question)
        self._background.failed.connect(self.problem.setText)
        self.finished.connect(self._background.cancel)
        self._load()
        self.list.setFocus()

    def _load(self) -> None:
        versions = self._library.versions
        self._versions = versions.of(*self._of) if self._of else versions.in_bin()
        self.list.show_lines(len(self._versions), self._line)
        self._show(_Opened(None, None, []))
        self.list.point_at(0)

    def _line(self, at: int) -> Line:
        version, now = self._versions[at], self._library.clock()
        made = when(version.made, now)
        size = tr.n(version.questions, "{n} question", "{n} questions") if version.questions else ""
        if self._of:
            return Line(capitalised(made), rest=_occasion(version), side=size)
        days = max(1, ceil(BIN_DAYS - (now - version.made) / 86_400))
        left = tr.n(days, "{n} day left", "{n} days left")
        deleted = tr("Deleted {when}", when=made)
        return Line(bundled_words(version.title), shelf_tag(version.shelf), rest=deleted, side=left)

    def _open(self) -> None:
        if self.list.current < 0:
            return
        library, version = self._library, self._versions[self.list.current]

        def work(progress: Progress) -> _Opened:
            item = library.versions.open(version, part_of(progress, 0, 0.5))
            today = library.item(version.shelf, version.item_id)
            if not isinstance(item, Pack):
                return _Opened(item, today, [])
            held = today.questions if isinstance(today, Pack) else item.questions
            changed = differences(held, {}, item.questions, part_of(progress, 0.5, 1))
            ids = {each.question.id for each in changed}
            same = [Difference(q, q, False, False) for q in item.questions if q.id not in ids]
            return _Opened(item, today, changed + same)

        for control in self.confirm, self.other:
            control.setEnabled(False)
        self._background.run(tr("Reading…"), work, self._show)

    def _show(self, opened: _Opened) -> None:
        self._opened, (item, today, rows) = opened, opened
        self.other.setEnabled(item is not None)
        self.confirm.setEnabled(item is not None and item != today)
        self.summary.setVisible(bool(rows or today))
        self.questions.setVisible(bool(rows))
        self._card_frame.setVisible(item is not None)
        self._card_frame.setMinimumHeight(190)
        self.questions.show_lines(len(rows), lambda at: _question_line(rows[at]))
        self.questions.point_at(0)
        if not rows:
            self.card.show_item(item, today)
        if item is None or today is None:
            self.summary.setText(tr.n(len(rows), "{n} question", "{n} questions") if rows else "")
        elif item == today:
            self.summary.setText(tr("This is the same as what you have now."))
        else:
            kept = tr("If you bring this back, what you have now is kept as an earlier version.")
            self.summary.setText(" ".join((*_what_differs(item, today, rows), kept)))

    def _show_question(self) -> None:
        if self.questions.current >= 0:
            difference = self._opened.rows[self.questions.current]
            self.card.show_item(difference.question, difference.mine)

    def _choose(self, *, as_copy: bool) -> None:
        item = self._opened.item
        self.accept()
        self.chosen.emit(item, as_copy)

    def _ask_to_empty(self) -> None:
        version = self._versions[self.list.current]
        why = tr("Its earlier versions go with it. This cannot be undone.")
        question = tr("Delete “{title}” for good?", title=bundled_words(version.title))
        form = Form(self, question, tr("Delete"), why)

        def work(_progress: Progress) -> None:
            empty_from_bin(self._library.database, version)

        form.ask(
            lambda: self._background.run(
                tr("Deleting…"), work, lambda _: self._load(), writes=True
            ),
            form.cancel,
        )

    def _lay_out(self, title: str) -> None:
        heading = FitLabel(20, 30)
        heading.set_text(title)
        listed = framed(column(self.list, margin=8))
        listed.setFixedWidth(380)
        card = framed(column(self.card, margin=10), "row")
        shown = column(self.summary, self.questions, card, margin=12)
        shown.setStretch(1, 100)
        shown.setStretch(2, 1)
        self._card_frame = card
        for control in self.other, self.cancel, self.confirm:
            control.setAutoDefault(False)
        body = row(listed, framed(shown), spacing=12)
        foot = row(self.other, None, self.problem, self.cancel, self.confirm)
        layout = column(heading, body, ProgressStrip(self._background), foot, margin=16)
        layout.setStretch(1, 1)
        self.setLayout(layout)


def _what_differs(item: Item, today: Item, rows: list[Difference]) -> Iterator[str]:
    """Of a pack; the card tells it of anything else."""
    if not (isinstance(item, Pack) and isinstance(today, Pack)):
        return
    if count := sum(each.mine != each.theirs for each in rows):
        yield tr.n(count, "{n} question differs from now.", "{n} questions differ from now.")
    ids = {q.id for q in item.questions} & {q.id for q in today.questions}
    then, now = ([q.id for q in pack.questions if q.id in ids] for pack in (item, today))
    if then != now:
        yield tr("The questions were in another order.")
    for name, part in part_names().items():
        if (was := getattr(item, name, "")) != getattr(today, name, ""):
            words = shorten(was if isinstance(was, str) else ", ".join(was), 80, placeholder="…")
            yield tr("{part}: {was}.", part=part, was=f"“{words}”" if was else tr("(none)"))


def _occasion(version: Version) -> str:
    return {
        "day": tr("Before that day's editing"),
        "removal": tr("Before questions were removed"),
        "import": tr("Before a file was taken in"),
        "restore": tr("Before an earlier version was brought back"),
        "undo": tr("Before an undo"),
        "delete": tr("Before it was deleted"),
    }.get(version.reason) or tr("Before a change")


def _question_line(difference: Difference) -> Line:
    today: Question | None = difference.mine
    if today == (then := difference.theirs):
        return question_line(difference.question)
    if today and then:
        parts = tr("If brought back: {changes}", changes=", ".join(changed_parts(today, then)))
        return Line(with_formulas(then.text), tr("DIFFERS"), parts, "warning")
    if then:
        return question_line(then, tr("RETURNS"), tr("deleted since"))
    return question_line(difference.question, tr("GOES"), tr("added since"))
