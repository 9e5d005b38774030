"""The frame of an editor of one document: its header, its undo, and sharing it as a file."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from gm_studio.content.language import bundled_words, tr
from gm_studio.content.layout import Layout
from gm_studio.content.map import Map
from gm_studio.formats.files import write_whole
from gm_studio.ui.drawing.theme import MEDIUM
from gm_studio.ui.editors.document import EditorDocument
from gm_studio.ui.editors.saving import add_details
from gm_studio.ui.editors.undo import UndoControls
from gm_studio.ui.runtime.background import Background, while_there
from gm_studio.ui.widgets.file_dialogs import ask_where
from gm_studio.ui.widgets.forms import Form
from gm_studio.ui.widgets.page import Page
from gm_studio.ui.widgets.parts import FitLabel, button, column, framed, give_key, row

Item = TypeVar("Item", bound=Map | Layout)


class Wording(NamedTuple):
    details: str
    share: str
    play: str


class EditorPage(Page, Generic[Item]):
    play_chosen = Signal()

    def __init__(
        self,
        item: Item,
        save: Callable[[Item], object],
        as_file: Callable[[Item], bytes],
        background: Background,
        wording: Wording,
    ) -> None:
        super().__init__()
        self._as_file, self._background = as_file, background
        self._wording = wording
        self.document: EditorDocument[Item] = EditorDocument(self, item, save)
        self.undo = UndoControls(self, self.document.undo)
        self.title, self.hint = FitLabel(18, 34), FitLabel(13, 34, MEDIUM)
        self.details_button = button(tr("Details…"), self._edit_details)
        self.share_button = button(tr("Share…"), self._share)
        self.play_button = button(
            wording.play, lambda: self.leave(self.play_chosen.emit), "primary"
        )
        give_key(self.details_button, "F2")
        give_key(self.share_button, "Ctrl+E")
        give_key(self.play_button, "Ctrl+P")
        self.document.refused.connect(lambda why: self.hint.set_text(why, "wrong"))
        self.document.changed.connect(self._show_title)
        self._show_title()

    def lay_out(self, back: str, body: QLayout) -> None:
        self.back_button = button(f"‹  {back}", lambda: self.leave(self.left.emit))
        tools = *self.undo.buttons, self.details_button, self.share_button, self.play_button
        header = row(self.back_button, self.title, *tools, spacing=12)
        header.setContentsMargins(12, 8, 12, 8)
        self.setLayout(column(framed(header, "bar"), body, spacing=0))
        self.undo.take_over_fields()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_button.click()
        else:
            super().keyPressEvent(event)

    def leave(self, go: Callable[[], object]) -> None:
        self.document.autosave.leave(self, go)

    def _show_title(self) -> None:
        self.title.set_text(bundled_words(self.document.value.title))

    def _set_details(self, changes: dict[str, Any]) -> None:
        self.document.set(tr("Change the details"), replace(self.document.value, **changes))

    def _edit_details(self) -> None:
        form = Form(self, self._wording.details, tr("Save"))
        changes = add_details(form, self.document.value)
        form.ask(lambda: self._set_details(changes()))

    def _share(self) -> None:
        form = Form(self, self._wording.share, tr("Save as…"))
        changes = add_details(form, self.document.value)

        def apply() -> None:
            self._set_details(changes())
            item, as_file = self.document.value, self._as_file
            if path := ask_where(self, item.title, ".yaml", tr("GM Studio file")):
                saved = tr("Saved {name}.", name=path.name)
                self._background.run(
                    tr("Writing {name}…", name=path.name),
                    lambda _: write_whole(path, as_file(item)),
                    while_there(self, lambda _: self.hint.set_text(saved, "right")),
                )

        form.ask(apply)
