"""The teams of a game: how many, and each one's name, symbol and castle."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QWidget

from gm_studio.content.language import tr
from gm_studio.content.session import MAX_NAME, MAX_TEAMS, MIN_TEAMS, SYMBOLS, Team
from gm_studio.content.words import fold
from gm_studio.ui.setup.count_buttons import count_buttons
from gm_studio.ui.setup.team_names import spare_names
from gm_studio.ui.widgets.forms import choice_of
from gm_studio.ui.widgets.parts import badge_icon, button, column, label, row, set_look

_USUAL_TEAMS = 4
_ASIDE = Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason


def _symbol_names() -> dict[str, str]:
    return {
        "triangle": tr("Triangle"),
        "square": tr("Square"),
        "diamond": tr("Diamond"),
        "star": tr("Star"),
        "cross": tr("Cross"),
        "heart": tr("Heart"),
        "moon": tr("Moon"),
        "ring": tr("Ring"),
    }


class TeamRow(QFrame):
    def __init__(self, number: int, name: str, symbol: str) -> None:
        super().__init__()
        self.members: tuple[str, ...] = ()
        self.symbol = QComboBox(iconSize=QSize(22, 22))
        names = _symbol_names()
        for each in SYMBOLS:
            self.symbol.addItem(badge_icon(each), names[each], each)
        self.symbol.setCurrentIndex(SYMBOLS.index(symbol))
        self.symbol.setFixedWidth(64)
        self.symbol.view().setMinimumWidth(140)
        self.name = QLineEdit(name, maxLength=MAX_NAME)
        self.name.setCursorPosition(0)
        self.castle = choice_of([])
        self.castle.view().setMinimumWidth(220)
        self.symbol.setAccessibleName(tr("Symbol of team {number}", number=number))
        self.name.setAccessibleName(tr("Name of team {number}", number=number))
        self.castle.setAccessibleName(tr("Castle of team {number}", number=number))
        self.fields = self.symbol, self.name, self.castle
        layout = row(*self.fields, spacing=4, margin=2)
        layout.setStretch(1, 6)
        layout.setStretch(2, 6)
        self.setLayout(layout)

    @property
    def team(self) -> Team:
        name = " ".join(self.name.text().split())
        return Team(
            name, self.symbol.currentData(), self.castle.currentData() or "", members=self.members
        )


class TeamsForm(QWidget):
    changed = Signal()

    def __init__(self, teams: Sequence[Team], language: str) -> None:
        super().__init__()
        self.count = min(len(teams), MAX_TEAMS) or _USUAL_TEAMS
        self.marked = 0
        self._lands: Mapping[str, str] = {}
        names = [team.name for team in teams]
        names += spare_names(names, language)
        spare = (symbol for symbol in SYMBOLS if all(team.symbol != symbol for team in teams))
        self._symbols = [
            (teams[at].symbol if at < len(teams) else "") or next(spare) for at in range(MAX_TEAMS)
        ]
        self.rows = [TeamRow(at + 1, names[at], self._symbols[at]) for at in range(MAX_TEAMS)]
        for at, team_row in enumerate(self.rows):
            team_row.members = teams[at].members if at < len(teams) else ()
            team_row.symbol.currentIndexChanged.connect(partial(self._on_symbol, at))
            team_row.castle.activated.connect(partial(self._on_castle, at))
            team_row.name.textChanged.connect(self.changed)
            for field in team_row.fields:
                field.installEventFilter(self)
        self.counts = count_buttons(range(MIN_TEAMS, MAX_TEAMS + 1), tr("teams"), self.set_count)
        self.spread = button(tr("Castles far apart"), self._forget_castles)
        self.class_list = button("")
        head = row(label(tr("Teams"), "heading"), None, *self.counts.values(), spacing=3)
        self.setLayout(column(head, *self.rows, row(None, self.spread), spacing=5))
        self._show_rows()

    @property
    def teams(self) -> tuple[Team, ...]:
        return tuple(team_row.team for team_row in self.rows[: self.count])

    @property
    def members(self) -> list[tuple[str, ...]]:
        return [team.members for team in self.teams]

    @property
    def possible_teams(self) -> list[Team]:
        return [team_row.team for team_row in self.rows]

    def check_members(self, split: Sequence[tuple[str, ...]]) -> None:
        """Any will do."""

    def set_members(self, split: Sequence[tuple[str, ...]]) -> None:
        for at, team_row in enumerate(self.rows):
            team_row.members = split[at] if at < len(split) else ()
        self.count = len(split)
        self.set_count(len(split))

    def set_count(self, count: int) -> None:
        pupils = [name for team in self.teams for name in team.members]
        if pupils and count != self.count:  # nobody may drop out with their team
            self.set_members([tuple(pupils[at::count]) for at in range(count)])
            return
        self.count, self.marked = count, min(self.marked, count - 1)
        for hidden in self.rows[count:]:
            hidden.castle.setCurrentIndex(0)
        self._show_rows()
        self.changed.emit()

    def offer_lands(self, lands: Mapping[str, str], castles: Sequence[str] = ()) -> None:
        """`lands` gives the name to show for each."""
        self._lands = lands
        in_order = sorted(lands, key=lambda land: fold(lands[land]))
        for at, team_row in enumerate(self.rows):
            box = team_row.castle
            box.clear()
            for land in "", *in_order:
                box.addItem(lands.get(land, ""), land)
            box.setCurrentIndex(max(0, box.findData(castles[at])) if at < len(castles) else 0)

    def show_automatic(self, seated: Sequence[Team]) -> None:
        for team_row, team in zip(self.rows, seated, strict=False):
            is_placed = team.castle and not team_row.castle.currentData()
            land = self._lands.get(team.castle)
            words = tr("Auto: {land}", land=land) if is_placed else tr("Automatic")
            team_row.castle.setItemText(0, words)

    def place_castle(self, land: str) -> None:
        """For the marked team. The mark then moves on, so one click each seats them all."""
        at = self.marked
        self.rows[at].castle.setCurrentIndex(self.rows[at].castle.findData(land))
        self.marked = (at + 1) % self.count
        self._show_rows()
        self._on_castle(at)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.MouseButtonPress):
            self.marked = next(at for at, r in enumerate(self.rows) if watched.parent() is r)
            self._show_rows()
            self.changed.emit()
        # A long name is known by its start. A menu or another window ends no edit.
        is_left = (
            isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() not in _ASIDE
        )
        if is_left and isinstance(watched, QLineEdit):
            watched.setCursorPosition(0)
        return False

    def _on_symbol(self, at: int, _index: int) -> None:
        """The team that had this symbol gets the other in exchange."""
        symbol = self.rows[at].symbol.currentData()
        if symbol != self._symbols[at]:
            other = self._symbols.index(symbol)
            self._symbols[other], self._symbols[at] = self._symbols[at], symbol
            self.rows[other].symbol.setCurrentIndex(SYMBOLS.index(self._symbols[other]))
            self.changed.emit()

    def _on_castle(self, at: int, _index: int = 0) -> None:
        for other in self.rows:
            if other is not self.rows[at] and other.team.castle == self.rows[at].team.castle:
                other.castle.setCurrentIndex(0)
        self.changed.emit()

    def _forget_castles(self) -> None:
        for team_row in self.rows:
            team_row.castle.setCurrentIndex(0)
        self.changed.emit()

    def _show_rows(self) -> None:
        pupils = sum(len(team.members) for team in self.teams)
        listed = tr.n(pupils, "{n} pupil…", "{n} pupils…")
        self.class_list.setText(listed if pupils else tr("Class list…"))
        for at, team_row in enumerate(self.rows):
            team_row.setVisible(at < self.count)
            set_look(team_row, "marked" if at == self.marked else "row")
        for count, each in self.counts.items():
            each.setChecked(count == self.count)
