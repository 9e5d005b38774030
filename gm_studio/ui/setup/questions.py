"""A session's questions: by pack, tag and difficulty, or hand-picked."""

from collections.abc import Callable, Iterable, Mapping

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from gm_studio.content.kinds import DISTANCE, RIGHT_OR_WRONG
from gm_studio.content.language import tr
from gm_studio.content.session import Selection, Session
from gm_studio.content.starter_packs import in_language, is_showcase, suits
from gm_studio.play.setup_problems import by_kind
from gm_studio.storage.packs import Packs
from gm_studio.ui.setup.hand_picking import HandPicking
from gm_studio.ui.widgets.parts import button, check_box, column, label, literal, row, scrolling
from gm_studio.ui.widgets.wording import level_name

_MOST_OFFERED = 200


class _Ticks(QPushButton):
    """A menu of values to tick, gathered when it opens."""

    changed = Signal()

    def __init__(
        self,
        any_: str,
        ticked: Iterable[str],
        gather: Callable[[], list[str]],
        word: Callable[[str], str] = str,
    ) -> None:
        super().__init__()
        self._any, self._gather, self._word, self.ticked = any_, gather, word, tuple(ticked)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill)
        self._menu.triggered.connect(lambda action: self.toggle_value(action.data()))
        self.setMenu(self._menu)
        self._show()

    def toggle_value(self, value: str) -> None:
        """An empty one unticks them all."""
        others = tuple(each for each in self.ticked if each != value)
        self.ticked = () if not value else others if value in self.ticked else (*others, value)
        self._show()
        self.changed.emit()

    def _fill(self) -> None:
        self._menu.clear()
        for value in dict.fromkeys(("", *self.ticked, *self._gather()[:_MOST_OFFERED])):
            action = self._menu.addAction(literal(self._word(value)) or self._any)
            action.setData(value)
            action.setCheckable(True)
            action.setChecked(value in self.ticked if value else not self.ticked)

    def _show(self) -> None:
        words = ", ".join(map(self._word, self.ticked)) or self._any
        self.setText(literal(f"{words if len(words) <= 16 else words[:15] + '…'}  ▾"))


class QuestionsForm(QWidget):
    changed = Signal()

    def __init__(self, packs: Packs, session: Session, *, is_chosen: bool) -> None:
        """Unless the session's packs are chosen already, all but the showcase are ticked."""
        super().__init__()
        self._packs, selection = packs, session.selection
        self.summaries = {pack.id: pack for pack in packs.summaries()}
        self._missing = tuple(id_ for id_ in session.packs if id_ not in self.summaries)
        self._picked, self._spare = selection.picked, selection.spare_packs
        usual = {id_ for id_ in self.summaries if suits(id_, session.language, self.summaries)}
        chosen = session.packs if is_chosen else {id_ for id_ in usual if not is_showcase(id_)}
        self.boxes = {i: check_box(p.title, checked=i in chosen) for i, p in self.summaries.items()}
        self.tags = _Ticks(tr("Any tag"), selection.tags, lambda: packs.tags(self.pack_ids))
        self.difficulties = _Ticks(
            tr("Any difficulty"), selection.difficulties, packs.difficulties, level_name
        )
        self.pick_button = button("", self._hand_pick)
        self.spare = check_box(tr("Then the starter packs"), checked=True)
        self.spare.setToolTip(tr("They are dealt only when your own questions have run out."))
        self._supply = label("", "dim")
        self._counted: tuple[object, Mapping[str, int]] = None, {}
        filters = row(self.tags, self.difficulties, spacing=6)
        self._list = column(*self.boxes.values(), None, spacing=7)
        boxes = scrolling(self._list)
        self.setLayout(column(self._supply, boxes, self.spare, filters, self.pick_button))
        self.spare.setVisible(bool(self._spare))
        for box in *self.boxes.values(), self.spare:
            box.toggled.connect(self.changed)
        for ticks in self.tags, self.difficulties:
            ticks.changed.connect(self.changed)
        self._show_picked()
        self._hide_other_languages(session.language)

    @property
    def pack_ids(self) -> tuple[str, ...]:
        """With those that have left the library, until the user has been told."""
        return (*(id_ for id_, box in self.boxes.items() if box.isChecked()), *self._missing)

    @property
    def selection(self) -> Selection:
        spare = self._spare if self.spare.isChecked() else ()
        return Selection(self._picked, self.tags.ticked, self.difficulties.ticked, spare)

    def supply(self) -> Mapping[str, int]:
        """How many questions of each kind are chosen."""
        chosen = self.pack_ids, self.selection
        if chosen != self._counted[0]:
            self._counted = chosen, self._packs.supply(*chosen)
            self._supply.setText(
                by_kind(self._counted[1][RIGHT_OR_WRONG], self._counted[1][DISTANCE])
            )
        return self._counted[1]

    def follow_language(self, language: str) -> None:
        """The ticks move to that language's starter packs, which may be new in the library."""
        self.summaries = {pack.id: pack for pack in self._packs.summaries()}
        before = Session(
            packs=self.pack_ids, selection=replace(self.selection, spare_packs=self._spare)
        )
        after = before.with_packs(lambda id_: in_language(id_, language, self.summaries))
        self._picked, self._spare = after.selection.picked, after.selection.spare_packs
        with QSignalBlocker(self):
            if after.packs != before.packs:
                self.tags.toggle_value("")  # they are words of the other language
            for id_, pack in self.summaries.items():
                if id_ not in self.boxes:
                    self.boxes[id_] = box = check_box(pack.title, checked=False)
                    self._list.insertWidget(len(self.boxes) - 1, box)
                    box.toggled.connect(self.changed)
                self.boxes[id_].setChecked(id_ in after.packs)
        self._hide_other_languages(language)
        self.changed.emit()

    def _hide_other_languages(self, language: str) -> None:
        for id_, box in self.boxes.items():
            box.setHidden(not box.isChecked() and not suits(id_, language, self.summaries))

    def _hand_pick(self) -> None:
        dialog = HandPicking(self, self._packs, self._picked, self.pack_ids)

        def take() -> None:
            self._picked = dialog.picked
            self._show_picked()
            self.changed.emit()

        dialog.accepted.connect(take)
        dialog.open()

    def _show_picked(self) -> None:
        count = len(self._picked)
        words = tr.n(count, "{n} hand-picked comes first…", "{n} hand-picked come first…")
        self.pick_button.setText(words if count else tr("Hand-pick questions…"))
