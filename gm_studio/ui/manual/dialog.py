"""The manual, read from the app's own files, and the About box."""

from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl, qVersion
from PySide6.QtGui import (
    QDesktopServices,
    QKeyEvent,
    QKeySequence,
    QShortcut,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QDialog, QWidget

from gm_studio import __version__
from gm_studio.content.language import tr
from gm_studio.places import MANUAL, home
from gm_studio.ui.manual.reader import Reader, parse
from gm_studio.ui.runtime.translations import window_language
from gm_studio.ui.widgets.forms import Form
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.parts import button, column, field, framed, give_key, label, row

_LATER_PAGES = (
    "preparing",
    "classes",
    "phones",
    "paper",
    "languages",
    "reports",
    "questions",
    "import-tables",
    "import-text",
    "atlas",
    "maps",
    "layouts",
    "escape-computer",
    "series",
    "library",
    "formats",
    "command-line",
    "install",
    "figures",
    "development",
)
# Every other page is a game's rules, which come straight after the guide.
_RULES = {path.stem for path in MANUAL.glob("*.md")} - {"guide", *_LATER_PAGES}
PAGES = ("guide", *sorted(_RULES), *_LATER_PAGES)


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Manual"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(1120, 760).boundedTo(parent.size() - QSize(40, 30)))
        self._texts = {name: (MANUAL / f"{name}.md").read_text(encoding="utf-8") for name in PAGES}
        self._listed = list(PAGES)
        self._trail: list[tuple[str, int]] = []  # each page that a link led from, and how far down
        self.search = field(tr("Search"), tr("Search the manual"))
        self.search.setClearButtonEnabled(True)
        self.search.setToolTip(tr("Enter goes to the next match"))
        self.contents = LineTable(tr("Contents"), row_height=32)
        self.contents.when_empty = tr("No page has those words. Try fewer.")
        self.reader = Reader()
        self.back = button(tr("‹  Back"), self._go_back)
        self.back.setAutoDefault(False)
        self.back.setEnabled(False)
        give_key(self.back, "Alt+Left")
        notice = label(tr("The manual is in English only."), "dim", wraps=True)
        side = framed(column(row(self.back, self.search), self.contents, notice, margin=8))
        notice.setVisible(window_language() != "en")
        side.setFixedWidth(290)
        self.setLayout(row(side, framed(column(self.reader)), spacing=10, margin=10))
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self._begin_search)
        self.search.textChanged.connect(self._list_pages)
        self.search.returnPressed.connect(self._go_to_next_match)
        self.contents.moved.connect(self._show_page)
        self.contents.entered.connect(lambda: self.reader.setFocus())
        self.reader.anchorClicked.connect(self._follow)
        self.search.setFocus()
        self.show()  # first, since the pictures are fitted to the reader
        self._list_pages()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """While a search is typed, the arrows choose a page and the page keys scroll it."""
        key = event.key()
        if self.search.hasFocus() and key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.contents.keyPressEvent(event)
        elif self.search.hasFocus() and key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.reader.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    @cached_property
    def _readable(self) -> dict[str, str]:
        """Without the addresses of links and pictures, which no one could find on the page."""
        return {
            name: parse(text, QTextDocument()).toPlainText().lower()
            for name, text in self._texts.items()
        }

    def _title(self, name: str) -> str:
        return self._texts[name].partition("\n")[0].lstrip("# ")

    def _begin_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _list_pages(self) -> None:
        words = self.search.text().lower().split()
        self._listed = [n for n in PAGES if all(word in self._readable[n] for word in words)]
        self._listed.sort(key=lambda name: -sum(w in self._title(name).lower() for w in words))
        titles = [self._title(name) for name in self._listed]
        self.contents.show_lines(len(titles), lambda at: Line(titles[at]))
        self.contents.point_at(0)
        if not titles:
            self.reader.show_page("")

    def _show_page(self) -> None:
        if self.contents.current >= 0:
            self.reader.show_page(self._texts[self._listed[self.contents.current]])
            self.reader.mark(self.search.text().split())
            self.reader.go_to_next_match()

    def _go_to_next_match(self) -> None:
        if self.search.text().strip() and self._listed and not self.reader.go_to_next_match():
            self.contents.point_at((self.contents.current + 1) % len(self._listed))
            if len(self._listed) == 1:
                self._show_page()

    def turn_to(self, name: str) -> None:
        self.search.clear()
        self.contents.point_at(PAGES.index(name))
        self.back.setEnabled(bool(self._trail))

    def _follow(self, link: QUrl) -> None:
        here = self._listed[self.contents.current]
        name = Path(link.path()).stem or here
        if link.scheme() == "https":
            QDesktopServices.openUrl(link)
        elif name in PAGES:
            self._trail.append((here, self.reader.verticalScrollBar().value()))
            self.turn_to(name)
            self.reader.go_to_heading(link.fragment())

    def _go_back(self) -> None:
        name, place = self._trail.pop()
        self.turn_to(name)
        self.reader.moveCursor(QTextCursor.MoveOperation.End)  # lays all of the page out
        self.reader.verticalScrollBar().setValue(place)
        self.reader.setFocus()


def show_manual(window: QWidget, page: str) -> None:
    manual = window.findChild(Manual) or Manual(window)
    manual.turn_to(page)
    manual.raise_()
    manual.activateWindow()


def show_about(window: QWidget) -> None:
    lines = (
        tr("Free software, under the MIT licence. It makes no network connection."),
        tr(
            "Conquest follows a rule sheet by Anikó Bokorné Kovács, "
            "and Escape a game by Ziye (Ethan) Zhang."
        ),
        tr(
            "The maps are drawn from Natural Earth and US Census Bureau data. "
            "The typeface is Inter, by Rasmus Andersson. It is built with Qt."
        ),
        tr(
            "Qt {version} and Qt for Python are © The Qt Company and others, and are used under "
            "the GNU Lesser General Public License 3. Their source is at qt.io.",
            version=qVersion(),
        ),
        tr("The starter questions and the translations are model-made."),
        tr("Your library is in {folder}", folder=home()),
    )
    form = Form(
        window, tr("GM Studio {version}", version=__version__), tr("Close"), "\n\n".join(lines)
    )
    form.cancel.hide()
    form.ask(lambda: None)
