"""The question editor: the packs, their questions, and the one at hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QLineEdit

from gm_studio.content.language import tr
from gm_studio.play.view import MapView
from gm_studio.storage.edits import Edit, Identity
from gm_studio.storage.packs import Stored
from gm_studio.ui.drawing.theme import MEDIUM
from gm_studio.ui.editors.checker import Checker
from gm_studio.ui.editors.questions.bulk import Bulk
from gm_studio.ui.editors.questions.find_replace import FindReplace
from gm_studio.ui.editors.questions.pack_edits import PackEdits
from gm_studio.ui.editors.questions.pack_list import PackList
from gm_studio.ui.editors.questions.pack_problems import CHECKED_UNASKED, pack_problems
from gm_studio.ui.editors.questions.question_pane import QuestionPane
from gm_studio.ui.editors.questions.reordering import Reordering
from gm_studio.ui.editors.questions.sharing import Sharing
from gm_studio.ui.editors.undo import UndoControls
from gm_studio.ui.widgets.page import Page
from gm_studio.ui.widgets.parts import (
    FitLabel,
    button,
    column,
    framed,
    give_key,
    menu_button,
    page_header,
    row,
)
from gm_studio.ui.widgets.progress_strip import ProgressStrip
from gm_studio.ui.widgets.question_filters import Filters
from gm_studio.ui.widgets.question_table import QuestionTable

_SEARCH_PAUSE_MS = 150


class QuestionsPage(Page):
    manual_page = "questions"
    play_chosen = Signal(str)
    versions_wanted = Signal(str)
    pack_shown = Signal(str)
    file_wanted = Signal()
    pasted = Signal(str)

    def __init__(
        self, pack_edits: PackEdits, pack_id: str, board: MapView | None, now: Callable[[], float]
    ) -> None:
        super().__init__()
        self._edits, self._before_search = pack_edits, ("", ("", ""))
        self.search_pause = QTimer(self, singleShot=True, interval=_SEARCH_PAUSE_MS)
        self.packs, self.table = PackList(pack_edits.packs), QuestionTable(pack_edits.packs)
        self.filters, self.pane = Filters(pack_edits.packs), QuestionPane(pack_edits, board, now)
        self.checker = Checker(self)
        self.status = FitLabel(13, 30, MEDIUM)
        self.sharing = Sharing(self, pack_edits, self.say)
        self.bulk = Bulk(self, pack_edits, lambda: self.table.selected_numbers, self.say)
        self.find_replace = FindReplace(self, pack_edits, self.say)
        self.reordering = Reordering(self, self.table, pack_edits, self.say)
        self.undo = UndoControls(self, pack_edits.undo)
        self._make_buttons()
        self._lay_out()
        self._connect()
        self._show_pack(pack_id)
        self.setFocusProxy(self.pane.form.text if self.pane.is_new and pack_id else self.table)

    def say(self, words: str) -> None:
        self.status.set_text(words, "right")

    def leave(self, go: Callable[[], object]) -> None:
        self._edits.autosave.leave(self, go)

    def reload(self) -> None:
        """Keeps the place. A game may have corrected an answer while this page was away."""
        table = self.table
        listed, selected, top = table.numbers, table.selected, table.verticalScrollBar().value()
        self._show_pack(self.packs.pack_id, max(0, table.at_hand))
        if table.numbers == listed and selected:
            table.select(selected)
            table.verticalScrollBar().setValue(top)

    def go_to(self, identity: Identity, part: str = "") -> None:
        stored = self._edits.packs.find(identity)
        if stored and self.table.row_of(stored) is None:
            self.filters.clear()
            self._show_pack(stored.pack_id)
        if (at := self.table.row_of(stored)) is not None:
            self.table.point_at(at)
            if part:
                self.pane.form.go_to(part)

    def new_question(self) -> None:
        self.filters.search.clear()
        if not self.packs.pack_id:
            self.sharing.new_pack(self.new_question)
            return
        self._edit_row(len(self.table.numbers))

    def paste(self) -> bool:
        """A picture goes to the question, and rows to the import. False for plain words."""
        held, focus = QApplication.clipboard().mimeData(), self.focusWidget()
        text = held.text() if held else ""
        is_in_field = focus is not None and self.pane.isAncestorOf(focus)
        # A spreadsheet puts a picture of the copied cells beside their text.
        if held and held.hasImage() and (not text.strip() or held.hasUrls() or "://" in text):
            self.pane.add_picture(QImage(held.imageData()), focus)
        elif text.strip() and (not is_in_field or self._is_many_questions(text.strip())):
            self.pasted.emit(text)
        else:
            return False
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if watched is self.filters.search:
            if leaves := event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.table.setFocus()
                self.table.point_at(0)
            return leaves
        if watched is self.table and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.bulk.delete_button.click()
            return True
        return event.matches(QKeySequence.StandardKey.Paste) and self.paste()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        elif event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.pane.isAncestorOf(self.focusWidget() or self):
            self.table.setFocus()
        elif self.filters.search.text():
            self.filters.search.clear()
        else:
            self._go_back()

    def showEvent(self, event: QEvent) -> None:
        self._edits.shown_id, self._edits.is_editing = self.packs.pack_id, True

    def hideEvent(self, event: QEvent) -> None:
        self._edits.shown_id, self._edits.is_editing = "", False
        self.checker.stop()

    def _go_back(self) -> None:
        self.leave(self.left.emit)

    def _play(self) -> None:
        pack_id = self.packs.pack_id
        self.leave(lambda: self.play_chosen.emit(pack_id))

    def _on_caught_up(self) -> None:
        self.table.renumber(self._edits.packs.renumbered(self.table.numbers))

    def _is_many_questions(self, text: str) -> bool:
        return "\t" in text or (self.pane.is_new and text.count("\n") >= 2)

    def _show_pack(self, pack_id: str, at: int = 0) -> None:
        self.packs.load(pack_id)
        self.table.titles = {pack.id: pack.title for pack in self.packs.summaries}
        self._show_questions(at)

    def _show_questions(self, at: int = 0) -> None:
        self._search()
        self._watch()
        self.table.point_at(min(at, self.table.count - 1))
        self._follow_selection()

    def _watch(self) -> None:
        pack = self.packs.summary
        search = partial(pack_problems, self._edits.packs, pack.id, self.go_to)
        self.checker.watch(search, pack.id, is_large=pack.size > CHECKED_UNASKED)

    def _search(self) -> None:
        pack_id = self.packs.pack_id
        self.table.load(self.filters.within(pack_id))
        self.bulk.enable(False)
        self._show_count()
        for control in self.details_button, self.share_button, self.play_button, self.pack_button:
            control.setEnabled(bool(pack_id))
        self._edits.shown_id = pack_id
        self.pack_shown.emit(pack_id)

    def _on_filtered(self) -> None:
        """A search begins in the whole library, and ends where it began."""
        was_searching, is_searching = (
            bool(self.table.wanted.words),
            bool(self.filters.within("").words),
        )
        stay_at = None
        if is_searching and not was_searching:
            self._before_search = self.packs.pack_id, self.pane.identity
            self.packs.go_to("")
            self._watch()
        elif was_searching and not is_searching and not self.packs.pack_id:
            self.packs.go_to(self._before_search[0])
            stay_at = self._edits.packs.find(self._before_search[1])
        if is_searching:
            self._search()
            self.search_pause.start()  # the form follows later, so that a key costs one list
            return
        self._show_questions()
        if at := self.table.row_of(stay_at):
            self.table.point_at(at)

    def _show_first_found(self) -> None:
        if self.table.current < 0:
            self.table.point_at(0)
            self._follow_selection()

    def _edit_row(self, at: int) -> None:
        self.table.point_at(at)
        self.pane.form.go_to("text")

    def _follow_selection(self) -> None:
        if stored := self.table.stored(self.table.at_hand):
            self.pane.show_stored(stored)
        else:
            self.pane.show_new(self.packs.pack_id)
        self._show_count()

    def _show_count(self) -> None:
        selected, listed = len(self.table.selected_numbers), len(self.table.numbers)
        self.bulk.enable(bool(selected))
        words = (
            tr("{selected} of {listed} selected", selected=selected, listed=listed)
            if selected > 1
            else tr.n(listed, "{n} question", "{n} questions")
        )
        if self.packs.pack_id and not self.packs.summary.size:
            words = tr("Type the first question, paste some rows, or drop a file.")
        self.status.set_text(words, "dim")

    def _on_typed(self, stored: Stored) -> None:
        self.table.follow_typing(stored)
        self.packs.recount()
        self._watch()
        self._show_count()

    def _on_applied(self, edit: Edit) -> None:
        """Shows what a step, an undo or a redo has changed."""
        if self.pane.is_saving or self.isHidden():
            return
        pack_id, at = self.packs.pack_id, max(0, self.table.at_hand)
        listed, selected = self.table.numbers, self.table.selected
        made = [
            id_ for id_, header in edit.packs.items() if header and id_ not in self.table.titles
        ]
        put = next((identity for identity, placed in edit.questions.items() if placed), None)
        is_sent_away = put is not None and put[0] != pack_id and put[0] in edit.packs
        if made:
            pack_id, at = made[0], 0
            self.filters.clear()
        elif pack_id and not put and not edit.packs:  # nothing is to vanish out of sight
            pack_id = next(iter(edit.questions), (pack_id,))[0]
        self._show_pack(pack_id, at)
        put_at = self.table.row_of(put and self._edits.packs.find(put))
        if len(edit.questions) > 1 and put_at in selected and listed == self.table.numbers:
            self.table.select(selected)  # to be tagged, and then moved
        elif put and (made or not is_sent_away):
            self.go_to(put)

    def _delete_pack(self) -> None:
        pack = self.packs.summary
        words = tr("{title} is in the bin. Undo brings it back.", title=pack.title)
        edit = Edit(packs={pack.id: None})
        self._edits.undo.do(
            tr("Delete {title}", title=pack.title), edit, then=lambda: self.say(words)
        )

    def _find_and_replace(self) -> None:
        self.find_replace.ask(self.packs.pack_id)

    def _on_finished(self) -> None:
        self._edit_row(min(self.table.at_hand + 1, self.table.count - 1))

    def _make_buttons(self) -> None:
        sharing = self.sharing
        self.import_button = menu_button(
            tr("Import"),
            {
                tr("From a file…") + "\tCtrl+O": self.file_wanted.emit,
                tr("From the clipboard"): lambda: self.pasted.emit(QApplication.clipboard().text()),
                tr("Save a blank spreadsheet to fill in…"): sharing.save_blank_sheet,
            },
        )
        self.details_button = button(
            tr("Details…"), lambda: sharing.edit_details(self.packs.pack_id)
        )
        self.share_button = button(tr("Share…"), lambda: sharing.export(self.packs.pack_id))
        self.play_button = button(tr("Play this pack"), self._play, "primary")
        self.new_pack_button = button(tr("New pack"), lambda: sharing.new_pack(self.new_question))
        self.pack_button = menu_button(
            tr("Pack"),
            {
                tr("Title and details…"): self.details_button.click,
                tr("Find and replace…") + "\tCtrl+H": self._find_and_replace,
                tr("Earlier versions…"): lambda: self.versions_wanted.emit(self.packs.pack_id),
                tr("Delete this pack"): self._delete_pack,
            },
        )
        self.new_button = button(tr("New question"), self.new_question)
        for control, key in (
            (self.new_button, "Ctrl+N"),
            (self.new_pack_button, "Ctrl+Shift+N"),
            (self.details_button, "F2"),
            (self.share_button, "Ctrl+E"),
            (self.play_button, "Ctrl+P"),
        ):
            give_key(control, key)

    def _lay_out(self) -> None:
        for_pack = self.details_button, self.share_button, self.play_button
        tools = *self.undo.buttons, self.import_button, *for_pack
        shelf = framed(column(self.packs, row(self.new_pack_button, self.pack_button), margin=8))
        shelf.setFixedWidth(max(256, shelf.minimumSizeHint().width()))
        actions = row(self.new_button, None, *self.bulk.buttons.values(), spacing=6)
        listing = framed(
            column(self.filters, self.table, self.status, actions, spacing=4, margin=10)
        )
        middle = column(listing, self.checker.panel, ProgressStrip(self.checker.background))
        middle.setStretch(0, 1)
        body = row(shelf, middle, self.pane, spacing=10, margin=10)
        body.setStretch(1, 6)
        body.setStretch(2, 5)
        self.setLayout(column(page_header(tr("Questions"), self._go_back, *tools), body, spacing=0))

    def _connect(self) -> None:
        self.packs.chosen.connect(self._show_questions)
        self.filters.changed.connect(self._on_filtered)
        self.table.moved.connect(self._follow_selection)
        self.table.entered.connect(self._edit_row)
        self.search_pause.timeout.connect(self._show_first_found)
        self.pane.saved.connect(self._on_typed)
        self.pane.form.finished.connect(self._on_finished)
        self._edits.applied.connect(self._on_applied)
        self._edits.caught_up.connect(self._on_caught_up)
        search = self.filters.search
        find = QShortcut(QKeySequence.StandardKey.Find, self)
        find.activated.connect(lambda: search.setFocus(Qt.FocusReason.ShortcutFocusReason))
        QShortcut(QKeySequence("Ctrl+H"), self).activated.connect(self._find_and_replace)
        self.undo.take_over_fields()
        for part in search, self.table, self.pane.form.text, *self.pane.findChildren(QLineEdit):
            part.installEventFilter(self)
            part.setAcceptDrops(False)  # or a dropped file would be typed in as its address
