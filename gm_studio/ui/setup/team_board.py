"""Each team's pupils side by side: drag one to another team, or tick one as absent."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QListWidget, QListWidgetItem, QWidget

from gm_studio.content.language import tr
from gm_studio.content.school_class import Split
from gm_studio.content.session import Team
from gm_studio.content.words import fold
from gm_studio.ui.drawing import theme
from gm_studio.ui.widgets.parts import Badge, FitLabel, column, label, row, scrolling, set_look

_COLUMNS, _ROW_HEIGHT = 4, 26
_SIDEWAYS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Pupil(NamedTuple):
    name: str
    is_absent: bool


class PupilList(QListWidget):
    dropped_on = Signal(object)  # from that list
    aimed_at = Signal(bool)  # by a drag
    stepped = Signal(int, bool)  # to the next team or the last; whether the pupil comes along

    def __init__(self) -> None:
        super().__init__()
        self.setDragDropMode(QListWidget.DragDropMode.DragDrop)
        self.setDropIndicatorShown(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.setMinimumSize(120, 2 * _ROW_HEIGHT)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)
        self.aimed_at.emit(event.isAccepted())

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, Qt would remove a row itself
        event.setAccepted(isinstance(event.source(), PupilList))

    def dragLeaveEvent(self, event: object) -> None:
        self.aimed_at.emit(False)

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.aimed_at.emit(False)
        self.dropped_on.emit(event.source())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _SIDEWAYS.get(event.key()):
            held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
            self.stepped.emit(step, bool(held))
        else:
            super().keyPressEvent(event)


class _Card(QFrame):
    def __init__(self, team: Team) -> None:
        super().__init__()
        self.pupils, self.present, name = PupilList(), label("", "dim"), FitLabel(15, 24)
        name.set_text(team.name)
        self.pupils.setAccessibleName(team.name)
        self.pupils.aimed_at.connect(lambda is_on: set_look(self, "marked" if is_on else "row"))
        head = row(*[Badge(22, team.symbol)] if team.symbol else [], name, self.present, spacing=6)
        head.setContentsMargins(4, 0, 4, 0)
        self.setLayout(column(head, self.pupils, spacing=2, margin=4))
        set_look(self, "row")


class TeamBoard(QWidget):
    changed = Signal()

    def __init__(self, teams: Sequence[Team]) -> None:
        """`teams` are all that there could be."""
        super().__init__()
        self._seats: list[list[Pupil]] = []
        self._cards = [_Card(team) for team in teams]
        self.lists = [card.pupils for card in self._cards]
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(8)
        self._area = scrolling(self._grid)
        self.setLayout(column(self._area))
        for at, pupils in enumerate(self.lists):
            self._grid.addWidget(self._cards[at], *divmod(at, _COLUMNS))
            pupils.dropped_on.connect(partial(self._drop, at))
            pupils.stepped.connect(partial(self._step, at))
            pupils.itemChanged.connect(partial(self._tick, at))
            pupils.itemSelectionChanged.connect(partial(self._select_only, pupils))

    @property
    def everybody(self) -> list[tuple[str, ...]]:
        return [tuple(pupil.name for pupil in team) for team in self._seats]

    @property
    def present(self) -> list[tuple[str, ...]]:
        return [tuple(p.name for p in team if not p.is_absent) for team in self._seats]

    @property
    def absent(self) -> list[tuple[str, ...]]:
        return [tuple(p.name for p in team if p.is_absent) for team in self._seats]

    def show_teams(self, present: Split, absent: Split) -> None:
        self._seats = [
            [*(Pupil(name, False) for name in here), *(Pupil(name, True) for name in away)]
            for here, away in zip(present, absent, strict=True)
        ]
        self._fill()

    def show_everybody(self, split: Split) -> None:
        """Whoever was absent still is."""
        absent = [
            tuple((Counter(away) & Counter(team)).elements())
            for team, away in zip(split, self.absent, strict=True)
        ]
        pairs = zip(split, absent, strict=True)
        self.show_teams([tuple((Counter(t) - Counter(a)).elements()) for t, a in pairs], absent)

    def _fill(self) -> None:
        for at, card in enumerate(self._cards):
            card.setVisible(at < len(self._seats))
        for card, team in zip(self._cards, self._seats, strict=False):
            team.sort(key=lambda pupil: fold(pupil.name))
            card.pupils.clear()
            for pupil in team:
                item = QListWidgetItem(pupil.name)
                item.setSizeHint(QSize(0, _ROW_HEIGHT))
                states = Qt.CheckState
                item.setCheckState(states.Checked if pupil.is_absent else states.Unchecked)
                _style(item, pupil)
                card.pupils.addItem(item)
            card.pupils.setMinimumHeight(max(2, len(team)) * _ROW_HEIGHT + 4)
        self._count()

    def _count(self) -> None:
        for card, team in zip(self._cards, self.present, strict=False):
            card.present.setText(str(len(team)))
        self.changed.emit()

    def _tick(self, at: int, item: QListWidgetItem) -> None:
        team, number = self._seats[at], self.lists[at].row(item)
        if (is_absent := item.checkState() == Qt.CheckState.Checked) != team[number].is_absent:
            team[number] = team[number]._replace(is_absent=is_absent)
            _style(item, team[number])
            self._count()

    def _select_only(self, chosen: PupilList) -> None:
        for other in self.lists if chosen.selectedItems() else ():
            if other is not chosen:
                other.clearSelection()

    def _drop(self, at: int, source: PupilList) -> None:
        self._move(self.lists.index(source), at)

    def _step(self, at: int, step: int, takes_pupil: bool) -> None:
        to = (at + step) % len(self._seats)
        if takes_pupil:
            self._move(at, to)
        else:
            self._point_at(to, min(max(0, self.lists[at].currentRow()), self.lists[to].count() - 1))

    def _move(self, at: int, to: int) -> None:
        if (number := self.lists[at].currentRow()) >= 0:
            self._seats[to].append(pupil := self._seats[at].pop(number))
            self._fill()
            self._point_at(to, self._seats[to].index(pupil))

    def _point_at(self, at: int, number: int) -> None:
        self.lists[at].setCurrentRow(number)
        self.lists[at].setFocus()
        self._area.ensureWidgetVisible(self._cards[at])


def _style(item: QListWidgetItem, pupil: Pupil) -> None:
    font, colours = theme.font(14), theme.current()
    font.setStrikeOut(pupil.is_absent)
    item.setFont(font)
    item.setForeground(QColor(colours.dim if pupil.is_absent else colours.text))
    words = tr("{name}, absent", name=pupil.name) if pupil.is_absent else pupil.name
    item.setData(Qt.ItemDataRole.AccessibleTextRole, words)
