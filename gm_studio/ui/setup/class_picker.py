"""Set-up's class: choosing one brings its pupils, and its list is kept in the library."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from random import Random
from typing import Protocol

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QPushButton

from gm_studio.content.class_list import MAX_NAME, reseated
from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.content.school_class import Register, SchoolClass, Split, class_id, register_of
from gm_studio.content.session import Team
from gm_studio.storage.library import Library
from gm_studio.ui.setup.class_list import ClassListForm


class Seating(Protocol):
    """A game's form of teams."""

    class_list: QPushButton

    @property
    def members(self) -> Split: ...
    @property
    def possible_teams(self) -> Sequence[Team]: ...
    def set_members(self, split: Split) -> None: ...
    def check_members(self, split: Split) -> None:
        """Raises Refusal."""


class ClassPicker(QComboBox):
    def __init__(self, library: Library, name: str, chance: Random) -> None:
        super().__init__(editable=True)
        self._library, self._chance = library, chance
        self._seating: Seating | None = None
        self._id = class_id(name)
        self._left: dict[str, Split] = {}  # the teams of the classes that were looked at before
        self._loose: Split = []  # of no class
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setCompleter(None)  # type: ignore[arg-type]  # or a new "9" would become "9B"
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setAccessibleName(tr("Class"))
        self.setToolTip(
            tr("Brings its pupils. Questions that it has played least recently come first.")
        )
        if typing := self.lineEdit():
            typing.setMaxLength(MAX_NAME)
            typing.setPlaceholderText(tr("7b, for example"))
            typing.setAccessibleName(tr("Class"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._offer(name)
        self.editTextChanged.connect(self._follow_name)

    @property
    def name(self) -> str:
        return self.currentText().strip()

    @property
    def has_strangers(self) -> bool:
        kept, split = self._kept(), self._seating.members if self._seating else ()
        return bool(kept and kept.pupils and not kept.is_class_of(split))

    @property
    def present(self) -> list[str]:
        """The pupils of the chosen class who are here today."""
        kept = self._kept() or SchoolClass("")
        return list((Counter(kept.pupils) - Counter(kept.away(self._today()))).elements())

    def seat_in(self, seating: Seating) -> None:
        self._seating = seating
        seating.class_list.clicked.connect(self._ask_for_list)
        if (kept := self._kept()) and kept.pupils and kept.is_class_of(seating.members):
            present = self._register(kept, seating.members).present
            if list(map(sorted, present)) != list(map(sorted, seating.members)):
                seating.set_members(present)

    def keep(self) -> None:
        """A class that is saved or played with for the first time joins the library."""
        kept, members = self._kept(), tuple(self._seating.members if self._seating else ())
        if self._id and (kept is None or (any(members) and not kept.pupils)):
            self._library.classes.put(SchoolClass(self.name, members if any(members) else ()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _kept(self) -> SchoolClass | None:
        return self._kept_as(self._id)

    def _kept_as(self, id_: str) -> SchoolClass | None:
        return self._library.classes.get(id_)

    def _today(self) -> str:
        return date.fromtimestamp(self._library.clock()).isoformat()

    def _register(self, kept: SchoolClass, split: Split) -> Register:
        return register_of(kept, split, self._today(), self._chance)

    def _offer(self, name: str) -> None:
        self.blockSignals(True)
        self.clear()
        self.addItems([each.title for each in self._library.classes.titles()])
        self.setCurrentIndex(self.findText(name, Qt.MatchFlag.MatchFixedString))
        self.setEditText(name)
        self.blockSignals(False)

    def _follow_name(self, name: str) -> None:
        before, self._id = self._id, class_id(name)
        if not self._seating or before == self._id:
            return
        split = self._seating.members
        if not before:
            self._loose = split if any(split) else []
        elif self._kept_as(before) or not self._loose:
            self._left[before] = split
        nobody: Split = [()] * len(split)
        kept, left = self._kept(), self._left.get(self._id, nobody)
        if kept and kept.pupils:
            split = self._register(kept, left if len(left) == len(split) else nobody).present
        else:  # a list that was pasted for no class waits for its name
            split = left if any(left) else self._loose or nobody
        if split != self._seating.members:
            self._seating.set_members(split)

    def _ask_for_list(self) -> None:
        assert self._seating
        split, kept = self._seating.members, self._kept()
        register = Register(self.name, split, [()] * len(split))
        is_kept = kept is not None and kept.is_class_of(split)
        if kept and is_kept:
            register = self._register(kept, split)
        editing = self._id if is_kept else ""
        teams = self._seating.possible_teams
        ClassListForm(self, teams, register, self._chance, lambda new: self._take(new, editing))

    def _take(self, register: Register, editing: str) -> None:
        assert self._seating
        self._seating.check_members(register.present)
        keep_register(self._library, register, editing, self._today())
        self._id, self._left, self._loose = class_id(register.name), {}, []
        self._offer(register.name)
        self._seating.set_members(register.present)


def keep_register(library: Library, register: Register, editing: str, day: str) -> None:
    """Raises Refusal rather than replace the pupils of another class than the one `editing`."""
    new = register.as_class(day)
    other = library.classes.get(new.id)
    if other and other.pupils and new.id != editing:
        words = tr(
            "{name} has other pupils already. Give this class another name.", name=other.title
        )
        raise Refusal(words)
    if other and len(new.teams) == 1 < len(other.teams):  # playing singly ends no team
        new = replace(new, teams=tuple(reseated(other.teams, new.pupils, Random(0))))
    if new.id:
        library.classes.put(new)
