"""The dialog that shows a session's paper kit, and saves or prints it."""

from random import Random
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QWidget

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.content.progress import Progress
from gm_studio.content.session import Session
from gm_studio.formats.files import write_whole
from gm_studio.storage.library import Library
from gm_studio.ui.drawing.pages import MM, Pages, Paper, default_paper
from gm_studio.ui.printing.devices import page_pictures, print_pages
from gm_studio.ui.printing.kit import Order, draw_kit, kit_pdf, parts_of
from gm_studio.ui.printing.kit_contents import BoardGameKit, KitContents, gather, kit_of
from gm_studio.ui.printing.page_list import PageList
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.widgets.file_dialogs import ask_where
from gm_studio.ui.widgets.forms import choice_of, number_from
from gm_studio.ui.widgets.parts import button, check_box, column, framed, label, row, set_look
from gm_studio.ui.widgets.progress_strip import ProgressStrip

_POSTERS = (2, 4, 6, 9, 12, 16)
MOST_TABLES = 20


def show_kit(parent: QWidget, library: Library, session: Session) -> None:
    KitDialog(parent, library, session).open()


class _Preview(NamedTuple):
    pictures: list[QImage]
    total: int
    measures: str


class KitDialog(QDialog):
    def __init__(self, parent: QWidget, library: Library, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Paper kit"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(1160, 780).boundedTo(self.screen().availableSize() * 0.92))
        self._contents: KitContents | None = None
        self._previewing, self._sending = Background(self), Background(self)
        game = kit_of(session.game)
        self._has_board = isinstance(game, BoardGameKit)
        names = {
            "board": tr("Board"),
            "tokens": tr("Tokens"),
            "letters": tr("Letter cards"),
            "slips": tr("Answer slips"),
            "rules": tr("Rule sheet"),
            "questions": tr("Questions and answers"),
            "pictures": tr("Pictures for the teams"),
            "scores": tr("Score sheet"),
        } | game.part_names()
        self.parts = {part: check_box(name, checked=True) for part, name in names.items()}
        self.paper = choice_of([("A4", "a4"), (tr("US Letter"), "letter")], default_paper().value)
        posters = [
            (tr.n(n, "Poster of up to {n} sheet", "Poster of up to {n} sheets"), n)
            for n in _POSTERS
        ]
        self.poster = choice_of([(tr("One page"), 1), *posters])
        self.tables = number_from(1, MOST_TABLES)
        self.measures, self.status = label("", "dim", wraps=True), label(wraps=True)
        self.pages = PageList()
        self.save = button(tr("Save as PDF…"), self._save, "primary")
        self.print = button(tr("Print…"), self._ask_printer)
        self._lay_out()
        for tick in self.parts.values():
            tick.toggled.connect(self._refresh)
        for choice in self.paper, self.poster:
            choice.currentIndexChanged.connect(self._refresh)
        self.tables.valueChanged.connect(self._refresh)
        for background in self._previewing, self._sending:
            background.failed.connect(lambda why: self._tell(why, "wrong"))
            self.finished.connect(background.cancel)
        self._sending.busy.connect(self._enable)
        self._enable()
        # Dealt once, so that what is saved is what was shown.
        self._previewing.run(
            tr("Dealing the questions…"), lambda _: gather(library, session, Random()), self._take
        )

    @property
    def order(self) -> Order:
        parts = [part for part, tick in self.parts.items() if tick.isChecked()]
        paper = Paper(self.paper.currentData())
        return Order(paper, parts, self.poster.currentData(), self.tables.value())

    def _lay_out(self) -> None:
        self.paper.setAccessibleName(tr("Paper"))
        self.poster.setAccessibleName(tr("Size of the board"))
        board_size = label(tr("Size of the board"), "kicker"), self.poster, self.measures
        self.tables.setAccessibleName(tr("Tables, each with its own set"))
        tables = label(self.tables.accessibleName(), "kicker"), self.tables
        choices = column(
            label(tr("Paper kit"), "heading"),
            column(label(tr("Parts"), "kicker"), *self.parts.values()),
            column(label(tr("Paper"), "kicker"), self.paper, spacing=4),
            column(*board_size, spacing=4),
            column(*tables, spacing=4),
            None,
            spacing=16,
            margin=16,
        )
        panel = framed(choices)
        panel.setFixedWidth(290)
        for part in *board_size, *tables:
            part.setVisible(self._has_board)
        self.save.setDefault(True)
        foot = row(button(tr("Close"), self.reject), self.print, self.save)
        foot.insertWidget(0, self.status, 1)
        strips = ProgressStrip(self._previewing), ProgressStrip(self._sending)
        body = row(panel, column(self.pages, *strips), spacing=16)
        self.setLayout(column(body, foot, spacing=12, margin=16))

    def _take(self, contents: KitContents) -> None:
        for part in self.parts.keys() - parts_of(contents):
            self.parts[part].setChecked(False)
            self.parts[part].hide()
        self._contents = contents
        self._refresh()

    def _refresh(self) -> None:
        contents, order = self._contents, self.order
        self._enable()
        if contents is None:
            return
        if order.parts:
            self._previewing.run(
                tr("Drawing the pages…"),
                lambda progress: _preview(contents, order, progress),
                self._show,
            )
        else:
            self._previewing.cancel()
            self.pages.clear()
            self._tell(tr("Tick the parts to print."))

    def _show(self, preview: _Preview) -> None:
        self.pages.show_pages(preview.pictures)
        self.measures.setText(preview.measures)
        count, shown = preview.total, len(preview.pictures)
        if count > shown:
            self._tell(tr("The first {shown} of {count} pages.", shown=shown, count=count))
        else:
            self._tell(
                tr.n(
                    count,
                    "{n} page. Double-click it to look closer.",
                    "{n} pages. Double-click one to look closer.",
                )
            )

    def _enable(self) -> None:
        for each in self.save, self.print:
            each.setEnabled(bool(self._contents and self.order.parts) and not self._sending.is_busy)

    def _tell(self, words: str, look: str = "dim") -> None:
        self.status.setText(words)
        set_look(self.status, look)

    def _save(self) -> None:
        contents, order = self._contents, self.order
        assert contents
        try:
            path = ask_where(self, contents.plan.title or tr("Paper kit"), ".pdf", "PDF")
        except Refusal as refusal:
            self._tell(str(refusal), "wrong")
            return
        if path:
            self._sending.run(
                tr("Saving…"),
                lambda progress: write_whole(path, kit_pdf(contents, order, progress)),
                lambda _: self._tell(tr("Saved as {name}.", name=path.name), "right"),
            )

    def _ask_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        if printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
            # The dialogs of Windows and macOS would just not open.
            why = tr("This computer has no printer. Save a PDF, and print that elsewhere.")
            self._tell(why, "wrong")
            return
        printer.setPageSize(self.order.paper.page_size)
        printer.setDuplex(QPrinter.DuplexMode.DuplexNone)  # the pages are for cutting up
        dialog = QPrintDialog(printer, self)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        if dialog.exec():
            self.print_on(printer)
        dialog.deleteLater()

    def print_on(self, printer: QPrinter) -> None:
        contents, order = self._contents, self.order
        assert contents

        def work(progress: Progress) -> None:
            def draw(pages: Pages) -> None:
                draw_kit(pages, contents, order, progress)

            print_pages(printer, draw, order.paper, contents.plan.title, progress)

        self._sending.run(
            tr("Printing…"), work, lambda _: self._tell(tr("Sent to the printer."), "right")
        )


def _preview(contents: KitContents, order: Order, progress: Progress) -> _Preview:
    boards = []
    pictures, count = page_pictures(
        lambda pages: boards.append(draw_kit(pages, contents, order, progress)),
        order.paper,
        contents.plan.title,
        progress,
    )
    if (board := boards[0]) is None:
        return _Preview(pictures, count, "")
    size = board.tiling.size / MM / 10
    measures = tr(
        "{width} × {height} cm, with pieces of {piece} mm.",
        width=round(size.width()),
        height=round(size.height()),
        piece=round(board.sheet.token / MM),
    )
    return _Preview(pictures, count, measures)
