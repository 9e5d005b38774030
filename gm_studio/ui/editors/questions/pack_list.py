"""The library's packs, under a first line for all of them."""

from PySide6.QtCore import Signal

from gm_studio.content.language import tr
from gm_studio.storage.packs import Packs, PackSummary
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.wording import own_language_first


class PackList(LineTable):
    chosen = Signal()

    def __init__(self, packs: Packs) -> None:
        super().__init__(tr("Packs"))
        self._packs = packs
        self.summaries: list[PackSummary] = []
        self._is_steered = False
        # Not the selection: in a drag, that changes while the old row is still current.
        self.selectionModel().currentChanged.connect(self._on_moved)

    @property
    def pack_id(self) -> str:
        """Empty for all of them."""
        return self.summaries[self.current].id if self.current > 0 else ""

    @property
    def summary(self) -> PackSummary:
        return self.summaries[max(0, self.current)]

    def load(self, pack_id: str) -> None:
        self._count()
        self.show_lines(len(self.summaries), self._line)
        self.go_to(pack_id)

    def recount(self) -> None:
        if self._count() == self.count:
            self.viewport().update()

    def go_to(self, pack_id: str) -> None:
        """Without a signal."""
        self._is_steered = True
        self.point_at(next((at for at, p in enumerate(self.summaries) if p.id == pack_id), 0))
        self._is_steered = False

    def _count(self) -> int:
        packs = own_language_first(self._packs.summaries())
        totals = (sum(getattr(p, part) for p in packs) for part in ("choices", "guesses", "drafts"))
        self.summaries = [PackSummary("", tr("All questions"), *totals), *packs]
        return len(self.summaries)

    def _on_moved(self) -> None:
        if not self._is_steered:
            self.chosen.emit()

    def _line(self, row: int) -> Line:
        pack = self.summaries[row]
        count = tr.n(pack.size, "{n} question", "{n} questions")
        guesses = tr.n(pack.guesses, "{n} guess", "{n} guesses")
        return Line(pack.title, rest=f"{count} ({guesses})" if pack.guesses else count)
