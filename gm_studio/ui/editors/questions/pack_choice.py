"""Choosing a pack of the library, or naming a new one."""

from PySide6.QtWidgets import QWidget

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.storage.edits import Header
from gm_studio.storage.packs import Packs
from gm_studio.ui.editors.questions.pack_edits import new_pack
from gm_studio.ui.widgets.forms import choice_of
from gm_studio.ui.widgets.parts import field, row

MAX_TITLE = 120


def pack_title(typed: str) -> str:
    if title := " ".join(typed.split()):
        return title
    raise Refusal(tr("A pack needs a title."))


class PackChoice(QWidget):
    def __init__(self, packs: Packs, pack_id: str = "", title: str = "") -> None:
        super().__init__()
        self._packs = packs
        self.box = choice_of(
            [(tr("A new pack"), ""), *((p.title, p.id) for p in packs.summaries())]
        )
        self.box.setAccessibleName(tr("Pack"))
        self.box.setMinimumContentsLength(14)
        self.box.view().setMinimumWidth(280)
        self.title = field(tr("Title of the new pack"), tr("Its title"), title)
        self.title.setMaxLength(MAX_TITLE)
        self.title.setMinimumWidth(220)
        self.title.setCursorPosition(0)
        self.setLayout(row(self.box, self.title, spacing=6))
        self.box.currentIndexChanged.connect(lambda at: self.title.setVisible(not at))
        self.box.setCurrentIndex(max(0, self.box.findData(pack_id)))

    @property
    def pack_id(self) -> str:
        """Empty for a new one."""
        return str(self.box.currentData())

    def header(self) -> Header:
        return self._packs.header(self.pack_id) or new_pack(pack_title(self.title.text()))
