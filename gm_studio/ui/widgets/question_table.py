"""The questions that pass the filters. Within a pack, a last row stands for a new one."""

from collections.abc import Mapping

from PySide6.QtWidgets import QAbstractItemView

from gm_studio.content.language import tr
from gm_studio.storage.packs import Packs, Stored
from gm_studio.storage.search import Filter
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.question_line import question_line
from gm_studio.ui.widgets.wording import kind_tag, level_name

_FETCHED_TOGETHER = 16


class QuestionTable(LineTable):
    def __init__(self, packs: Packs, *, offers_new: bool = True) -> None:
        super().__init__(tr("Questions"), lead_width=58)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self._packs, self._offers_new = packs, offers_new
        self.wanted = Filter()
        self.titles: Mapping[str, str] = {}
        # Fixed until the next search, so that a question does not slip away while it is edited.
        self.numbers: list[int] = []
        self._fetched: dict[int, Stored] = {}
        self.selectionModel().currentChanged.connect(self.moved)

    @property
    def at_hand(self) -> int:
        """The row that the form shows. Ctrl can take the current one out of the selection."""
        rows = self.selected
        return self.current if not rows or self.current in rows else rows[0]

    @property
    def selected_numbers(self) -> list[int]:
        return [self.numbers[row] for row in self.selected if row < len(self.numbers)]

    def load(self, wanted: Filter) -> None:
        self.wanted, self.numbers = wanted, self._packs.matching(wanted)
        self._fetched.clear()
        self.when_empty = (
            tr("No question matches.")
            if wanted != Filter()
            else tr("Drop a file of questions on this window, or choose New question.")
        )
        self.show_lines(len(self.numbers) + bool(wanted.pack_id and self._offers_new), self._line)

    def stored(self, row: int) -> Stored | None:
        if not 0 <= row < len(self.numbers):
            return None
        if self.numbers[row] not in self._fetched:
            fresh = self._packs.numbered(self.numbers[row : row + _FETCHED_TOGETHER])
            self._fetched |= {stored.number: stored for stored in fresh}
        return self._fetched.get(self.numbers[row])

    def row_of(self, stored: Stored | None) -> int | None:
        is_listed = stored is not None and stored.number in self.numbers
        return self.numbers.index(stored.number) if stored and is_listed else None

    def follow_typing(self, stored: Stored) -> None:
        self._fetched[stored.number] = stored
        if self.at_hand == len(self.numbers):
            self.numbers.append(stored.number)
            self.grow()
        self.viewport().update()

    def renumber(self, numbers: list[int]) -> None:
        """The same questions, in the same rows."""
        self.numbers = numbers
        self._fetched.clear()

    def _line(self, row: int) -> Line:
        if row == len(self.numbers):
            return Line(tr("New question"), "+")
        if (stored := self.stored(row)) is None:
            return Line("")
        question = stored.question
        filed = ", ".join(filter(None, (*question.tags, level_name(question.difficulty))))
        side = filed if self.wanted.pack_id else self.titles.get(stored.pack_id, "")
        return question_line(question, kind_tag(question.kind), side)
