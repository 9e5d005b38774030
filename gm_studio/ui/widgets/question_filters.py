"""The search box and the filters."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QComboBox, QWidget

from gm_studio.content.kinds import KINDS
from gm_studio.content.language import tr
from gm_studio.storage.packs import Packs
from gm_studio.storage.search import Filter
from gm_studio.ui.widgets.forms import choice_of
from gm_studio.ui.widgets.parts import check_box, column, field, row
from gm_studio.ui.widgets.wording import level_name


class _LateChoices(QComboBox):
    """Gathering its choices reads the whole library, so that waits until they are wanted."""

    def __init__(
        self,
        name: str,
        unfiltered: str,
        gather: Callable[[], Iterable[str]],
        word: Callable[[str], str] = str,
    ) -> None:
        super().__init__()
        self._gather, self._word = gather, word
        self.setAccessibleName(name)
        # As wide as its first line, which is all that it has when it is first shown.
        self.setMaxVisibleItems(16)
        self.addItem(unfiltered, "")

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.view().isVisible():
            self._refill()
        super().focusInEvent(event)

    def showPopup(self) -> None:
        self._refill()
        super().showPopup()

    def _refill(self) -> None:
        chosen, offered = self.currentData(), list(self._gather())
        self.blockSignals(True)
        self.model().removeRows(1, self.count() - 1)
        for value in offered if chosen in ("", *offered) else [chosen, *offered]:
            self.addItem(self._word(value), value)
        self.setCurrentIndex(self.findData(chosen))
        self.blockSignals(False)


class Filters(QWidget):
    changed = Signal()

    def __init__(self, packs: Packs) -> None:
        super().__init__()
        self.search = field(tr("Search"), tr("Search the whole library    Ctrl+F"))
        self.search.setClearButtonEnabled(True)
        self.kind = choice_of(
            ((tr("Any kind"), ""), *((kind.title(), name) for name, kind in KINDS.items()))
        )
        self.kind.setAccessibleName(tr("Kind"))
        self.kind.setMinimumContentsLength(6)
        self.tag = _LateChoices(tr("Tag"), tr("Any tag"), packs.tags)
        self.difficulty = _LateChoices(
            tr("Difficulty"), tr("Any difficulty"), packs.difficulties, level_name
        )
        self.unplayed = check_box(tr("Not yet played"))
        self._boxes = self.kind, self.tag, self.difficulty
        self.setLayout(column(self.search, row(*self._boxes, self.unplayed, spacing=6), spacing=6))
        self.search.textChanged.connect(self.changed)
        self.unplayed.toggled.connect(self.changed)
        for box in self._boxes:
            box.currentIndexChanged.connect(self.changed)

    def within(self, pack_id: str) -> Filter:
        kind, tag, difficulty = (box.currentData() for box in self._boxes)
        words = self.search.text().strip()
        return Filter(pack_id, words, kind, tag, difficulty, self.unplayed.isChecked())

    def clear(self) -> None:
        """Without a signal."""
        self.blockSignals(True)
        self.search.clear()
        self.unplayed.setChecked(False)
        for box in self._boxes:
            box.setCurrentIndex(0)
        self.blockSignals(False)
