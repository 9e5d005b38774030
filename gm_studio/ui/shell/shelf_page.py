"""The library's boards of one kind, each with its picture, and the ways to make another."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gm_studio.content.direction import without_isolates
from gm_studio.content.ids import new_id
from gm_studio.content.language import bundled_words, tr
from gm_studio.content.layout import Layout
from gm_studio.content.map import Map
from gm_studio.content.session import Session
from gm_studio.storage.shelf import Shelf, Titled
from gm_studio.storage.versions import BIN_DAYS
from gm_studio.ui.drawing.theme import MEDIUM
from gm_studio.ui.widgets.forms import Form
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.page import Page
from gm_studio.ui.widgets.parts import FitLabel, button, column, framed, label, page_header, row
from gm_studio.ui.widgets.wording import by_shown_title

Item = TypeVar("Item", bound=Map | Layout)
Shelved = TypeVar("Shelved", bound=Map | Layout | Session)


def as_new(item: Shelved) -> Shelved:
    """With an id by chance, so that it replaces nothing, here or where it is shared."""
    return replace(item, id=new_id())


class ShelfPage(Page, Generic[Item]):
    edit_chosen = Signal(object)
    play_chosen = Signal(str)
    versions_wanted = Signal(str)

    def __init__(
        self,
        title: str,
        shelf: Shelf[Item],
        preview: QWidget,
        show: Callable[[Item | None], str],
        users: Callable[[str], list[str]],
        makers: Mapping[tuple[str, str], Callable[[], object]],
    ) -> None:
        """`show` fills the preview and returns a line of facts. `users` names an id's sessions."""
        super().__init__()
        self._shelf, self._show, self._users = shelf, show, users
        self._titles: list[Titled] = []
        self.item: Item | None = None
        self.list = LineTable(title, row_height=38)
        self.heading, self.about = FitLabel(22, 34), FitLabel(14, 44, MEDIUM)
        edit = button(tr("Edit"), lambda: self.edit_chosen.emit(self.item))
        play = button(
            tr("Play"), lambda: self.play_chosen.emit(self._titles[self.list.current].id), "primary"
        )
        versions = button(
            tr("Versions…"), lambda: self.versions_wanted.emit(self._titles[self.list.current].id)
        )
        delete, copy = button(tr("Delete…"), self._delete), button(tr("Copy"), self._copy)
        tools = delete, versions, copy, edit, play
        self.buttons = {each.text(): each for each in tools}
        self.makers = {words: button(words, make) for (words, _), make in makers.items()}
        making = column(label(tr("MAKE A NEW ONE"), "kicker"), spacing=4, margin=14)
        for words, about in makers:
            making.addSpacing(6)
            making.addWidget(self.makers[words])
            making.addWidget(label(about, "dim", wraps=True))
        side = framed(column(framed(making), framed(column(self.list, margin=8)), spacing=12), "")
        side.setFixedWidth(340)
        shown = column(row(self.heading, *self.buttons.values()), preview, self.about, margin=14)
        body = row(side, framed(shown), spacing=12, margin=12)
        self.setLayout(column(page_header(title, self.left.emit), body, spacing=0))
        self.setFocusProxy(self.list)
        self.list.moved.connect(self._follow_list)
        self.list.entered.connect(edit.click)

    def load(self, id_: str = "") -> None:
        self._titles = by_shown_title(self._shelf.titles())
        self.list.show_lines(
            len(self._titles), lambda at: Line(bundled_words(self._titles[at].title))
        )
        self.list.point_at(next((at for at, t in enumerate(self._titles) if t.id == id_), 0))
        if not self._titles:
            self._follow_list()

    def _follow_list(self) -> None:
        at = self.list.current
        self.item = item = self._shelf.get(self._titles[at].id) if at >= 0 else None
        self.heading.set_text(bundled_words(item.title) if item else "")
        credits = (", ".join(item.authors), bundled_words(item.licence)) if item else ()
        self.about.set_text("  ·  ".join(filter(None, (self._show(item), *credits))), "dim")
        for each in self.buttons.values():
            each.setEnabled(item is not None)

    def _copy(self) -> None:
        if self.item:
            title = tr("{title}, a copy", title=bundled_words(self.item.title))
            copy = as_new(replace(self.item, title=without_isolates(title)))
            self._shelf.put(copy)
            self.load(copy.id)

    def _delete(self) -> None:
        if (item := self.item) is None:
            return
        users = self._users(item.id)
        why = tr(
            "Games that have begun keep their own copy. It waits in the bin for {days} days.",
            days=BIN_DAYS,
        )
        if users:
            used = tr.n(
                len(users),
                "The session {titles} uses it.",
                "The sessions {titles} use it.",
                titles=tr.listed(map(bundled_words, users)),
            )
            why = f"{used} {why}"
        question = tr("Delete “{title}”?", title=bundled_words(item.title))
        form = Form(self, question, tr("Delete"), why)
        form.accepted.connect(self.load)
        form.ask(lambda: self._shelf.delete(item.id), form.cancel)
