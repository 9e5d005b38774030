"""The library: sessions, packs, classes, maps and layouts, each on a shelf."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
)

from gm_studio.content.language import bundled_words, tr
from gm_studio.content.session import Session
from gm_studio.storage.library import Library
from gm_studio.storage.versions import BIN_DAYS
from gm_studio.ui.setup.preview import size_of
from gm_studio.ui.widgets.forms import Form
from gm_studio.ui.widgets.page import Page
from gm_studio.ui.widgets.parts import button, column, label, page_header, row, set_look
from gm_studio.ui.widgets.wording import by_shown_title, own_language_first

_ID = Qt.ItemDataRole.UserRole


class ShelfPanel(QFrame):
    def __init__(
        self, title: str, columns: Sequence[str], actions: dict[str, Callable[[Any, str], object]]
    ) -> None:
        """Each action gets the chosen item's id and title. A double click runs the first."""
        super().__init__()
        self.items = QTreeWidget()
        self.items.setRootIsDecorated(False)
        self.items.setAccessibleName(title)
        self.items.setHeaderLabels(columns)
        header = self.items.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.buttons: dict[str, QPushButton] = {
            name: button(name, partial(self._run, act)) for name, act in actions.items()
        }
        self.items.itemActivated.connect(next(iter(self.buttons.values())).click)
        self.items.itemSelectionChanged.connect(self._follow_selection)
        set_look(next(iter(self.buttons.values())), "primary")
        head = row(label(title, "heading"), None, *reversed(self.buttons.values()))
        self.setLayout(column(head, self.items, margin=14))
        set_look(self, "panel")

    def fill(self, rows: Iterable[Sequence[object]]) -> None:
        """Each row is an id, then its columns."""
        self.items.clear()
        for id_, *cells in rows:
            QTreeWidgetItem(self.items, [str(cell) for cell in cells]).setData(0, _ID, id_)
        self._follow_selection()

    def select(self, id_: object) -> None:
        for at in range(self.items.topLevelItemCount()):
            if (item := self.items.topLevelItem(at)) and item.data(0, _ID) == id_:
                self.items.setCurrentItem(item)

    def _follow_selection(self) -> None:
        for each in self.buttons.values():
            each.setEnabled(bool(self.items.selectedItems()))

    def _run(self, act: Callable[[Any, str], object]) -> None:
        for item in self.items.selectedItems():
            act(item.data(0, _ID), item.text(0))


class LibraryPage(Page):
    session_chosen = Signal(object)
    map_chosen = Signal(str)
    layout_chosen = Signal(str)
    pack_chosen = Signal(str)
    class_chosen = Signal(str)
    versions_wanted = Signal(object)  # a shelf and an id, or None for the bin
    file_wanted = Signal()

    def __init__(self, library: Library, copy: Callable[[Session], Session]) -> None:
        super().__init__()
        self._library, self._copy = library, copy

        def versions(shelf: str) -> dict[str, Callable[[Any, str], object]]:
            return {tr("Versions…"): lambda id_, _: self.versions_wanted.emit((shelf, id_))}

        self.packs = ShelfPanel(
            tr("Packs"),
            (tr("Title"), tr("Choice"), tr("Guess")),
            {tr("Edit"): lambda id_, _: self.pack_chosen.emit(id_), **versions("packs")},
        )
        self.maps = ShelfPanel(
            tr("Maps"),
            (tr("Title"), tr("Lands")),
            {tr("Edit"): lambda id_, _: self.map_chosen.emit(id_), **versions("maps")},
        )
        self.layouts = ShelfPanel(
            tr("Layouts"),
            (tr("Title"), tr("Size")),
            {tr("Edit"): lambda id_, _: self.layout_chosen.emit(id_), **versions("layouts")},
        )
        self.sessions = ShelfPanel(
            tr("Sessions"),
            (tr("Title"), tr("Class"), tr("Teams")),
            {
                tr("Play"): lambda id_, _: self.session_chosen.emit(library.sessions.get(id_)),
                tr("Copy"): self._copy_session,
                **versions("sessions"),
                tr("Delete…"): self._delete_session,
            },
        )
        self.classes = ShelfPanel(
            tr("Classes"),
            (tr("Name"), tr("Pupils"), tr("Games")),
            {tr("Open"): lambda _, name: self.class_chosen.emit(name)},
        )
        shelves = column(spacing=14, margin=16)
        for level in (self.sessions, self.packs), (self.classes, self.maps, self.layouts):
            shelves.addLayout(side_by_side := row(spacing=14))
            for shelf in level:
                side_by_side.addWidget(shelf, 1)
        add = button(tr("Import a file…"), self.file_wanted.emit, "primary")
        self.bin_button = button(tr("Bin…"), lambda: self.versions_wanted.emit(None))
        header = page_header(tr("Library"), self.left.emit, self.bin_button, add)
        self.setLayout(column(header, shelves, spacing=0))
        self.setFocusProxy(add)
        self._fill()

    def _fill(self) -> None:
        library = self._library
        maps, layouts = by_shown_title(library.maps.all()), by_shown_title(library.layouts.all())
        sessions = by_shown_title(library.sessions.all())
        self.packs.fill(pack[:4] for pack in own_language_first(library.packs.summaries()))
        self.maps.fill((it.id, bundled_words(it.title), len(it.lands)) for it in maps)
        self.layouts.fill((it.id, bundled_words(it.title), size_of(it)) for it in layouts)
        self.classes.fill(
            (each.id, each.title, len(each.pupils), len(library.games.of_class(each.title)))
            for each in library.classes.all()
        )
        self.sessions.fill((s.id, bundled_words(s.title), s.group, len(s.teams)) for s in sessions)

    def _copy_session(self, id_: str, _title: str) -> None:
        if session := self._library.sessions.get(id_):
            copy = self._copy(session)
            self._fill()
            self.sessions.select(copy.id)

    def _delete_session(self, id_: str, title: str) -> None:
        why = tr("Its games stay. It waits in the bin for {days} days.", days=BIN_DAYS)
        form = Form(self, tr("Delete the session “{title}”?", title=title), tr("Delete"), why)
        form.accepted.connect(self._fill)
        form.ask(lambda: self._library.sessions.delete(id_), form.cancel)
