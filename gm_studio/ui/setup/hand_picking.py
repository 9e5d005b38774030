"""Picking a session's questions one by one, in the order in which they will be asked."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from gm_studio.content.kinds import DISTANCE, kind_of
from gm_studio.content.language import tr
from gm_studio.content.question import flaw_of
from gm_studio.content.session import MAX_PICKED
from gm_studio.content.starter_packs import suits
from gm_studio.play.setup_problems import by_kind
from gm_studio.storage.edits import Identity
from gm_studio.storage.packs import Packs
from gm_studio.ui.widgets.forms import Form, choice_of
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.parts import button, column, framed, give_key, label, row
from gm_studio.ui.widgets.question_filters import Filters
from gm_studio.ui.widgets.question_line import question_line
from gm_studio.ui.widgets.question_table import QuestionTable
from gm_studio.ui.widgets.wording import own_language_first


class HandPicking(QDialog):
    def __init__(
        self, parent: QWidget, packs: Packs, picked: Sequence[Identity], ticked: Sequence[str]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Hand-pick questions"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(1180, 720).boundedTo(parent.window().size() - QSize(40, 30)))
        self._packs = packs
        self._rows = [stored for stored in map(packs.find, picked) if stored]
        self._at_first = self.picked
        titles = {pack.id: pack.title for pack in own_language_first(packs.summaries())}
        # “All packs” would begin with the English editions of the translated ones.
        is_translated = not all(suits(id_, "en", titles) for id_ in ticked)
        self.pack = choice_of(
            [(tr("All packs"), ""), *((t, id_) for id_, t in titles.items())],
            ticked[0] if len(ticked) == 1 or is_translated else "",
        )
        self.pack.setAccessibleName(tr("Pack"))
        self.filters, self.found = Filters(packs), QuestionTable(packs, offers_new=False)
        self.found.titles = titles
        self.chosen = LineTable(tr("Picked questions"), lead_width=34)
        self.chosen.when_empty = tr("Choices and guesses are each asked in the order of this list.")
        self.add_button = button(tr("Add  →"), self._add)
        self.up, self.down = (
            button(tr("Up"), lambda: self._move(-1)),
            button(tr("Down"), lambda: self._move(1)),
        )
        give_key(self.up, "Alt+Up")
        give_key(self.down, "Alt+Down")
        self.remove = button(tr("Remove"), self._remove)
        self.confirm, self.cancel = (
            button(tr("Use these"), self.accept, "primary"),
            button(tr("Cancel"), self._discard),
        )
        for control in self.add_button, self.up, self.down, self.remove, self.confirm, self.cancel:
            control.setAutoDefault(False)
        self._count = label("", "heading")
        left = column(self.pack, self.filters, self.found, row(None, self.add_button), margin=10)
        right = column(
            self._count, self.chosen, row(self.up, self.down, None, self.remove), margin=10
        )
        lists = row(framed(left), framed(right), spacing=10)
        lists.setStretch(0, 1)
        lists.setStretch(1, 1)
        self.setLayout(column(lists, row(None, self.cancel, self.confirm), margin=14))
        self.filters.changed.connect(self._search)
        self.pack.currentIndexChanged.connect(self._search)
        self.filters.search.returnPressed.connect(self._add)
        self.found.entered.connect(self._add)
        self.chosen.entered.connect(self._remove)
        self._search()
        self._show_chosen(0)
        self.filters.search.setFocus()

    @property
    def picked(self) -> tuple[Identity, ...]:
        return tuple(stored.identity for stored in self._rows)

    def reject(self) -> None:
        """Escape is easily pressed to clear a search, and a long list is slow to pick again."""
        if self.picked == self._at_first:
            self._discard()
            return
        form = Form(self, tr("Use the questions that you picked?"), tr("Use these"))
        form.offer(tr("Discard the changes"), self._discard)
        form.ask(self.accept)

    def _discard(self) -> None:
        self.done(QDialog.DialogCode.Rejected)

    def _search(self) -> None:
        self.found.load(self.filters.within(self.pack.currentData()))
        self.found.point_at(0)

    def _add(self) -> None:
        held = set(self.picked)
        wanted = self._packs.numbered(self.found.selected_numbers[:MAX_PICKED])
        self._rows += [s for s in wanted if s.identity not in held and not flaw_of(s.question)]
        del self._rows[MAX_PICKED:]
        self._show_chosen(len(self._rows) - 1)
        self.found.point_at(min(self.found.current + 1, self.found.count - 1))

    def _remove(self) -> None:
        if (at := self.chosen.current) >= 0:
            del self._rows[at]
            self._show_chosen(at)

    def _move(self, by: int) -> None:
        at = self.chosen.current
        if at >= 0 and 0 <= at + by < len(self._rows):
            self._rows.insert(at + by, self._rows.pop(at))
            self._show_chosen(at + by)

    def _show_chosen(self, at: int) -> None:
        self.chosen.show_lines(len(self._rows), self._line)
        self.chosen.point_at(min(at, len(self._rows) - 1))
        guesses = sum(kind_of(stored.question).judging == DISTANCE for stored in self._rows)
        words = tr("Picked: {questions}", questions=by_kind(len(self._rows) - guesses, guesses))
        self._count.setText(words)

    def _line(self, at: int) -> Line:
        return question_line(self._rows[at].question, str(at + 1))
