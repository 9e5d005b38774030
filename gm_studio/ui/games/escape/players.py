"""The players of a game of Escape: two or three, each a person or the computer."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QStringListModel, Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from gm_studio.content.language import tr
from gm_studio.content.layout import colour_name, colours_of
from gm_studio.content.session import MAX_NAME, Team
from gm_studio.ui.setup.count_buttons import count_buttons
from gm_studio.ui.setup.team_names import spare_names
from gm_studio.ui.widgets.forms import choice_of
from gm_studio.ui.widgets.parts import button, check_box, column, label, row, suggest
from gm_studio.ui.widgets.wording import level_name

_COUNTS = (2, 3)


class PlayerRow(QFrame):
    def __init__(self, number: int, team: Team) -> None:
        super().__init__()
        self.colour = label("", "dim")
        self.name = QLineEdit(team.name, maxLength=MAX_NAME)
        self.name.setCursorPosition(0)
        computers = (
            (tr("Computer: {level}", level=level_name(n)), n) for n in ("easy", "medium", "hard")
        )
        self.played_by = choice_of(((tr("A person"), ""), *computers), team.computer)
        self.name.setAccessibleName(tr("Name of player {number}", number=number))
        self.played_by.setAccessibleName(tr("Who plays as player {number}", number=number))
        fields = row(spacing=4)
        fields.addWidget(self.name, 1)
        fields.addWidget(self.played_by, 1)
        self.setLayout(column(self.colour, fields, spacing=2))

    @property
    def team(self) -> Team:
        return Team(" ".join(self.name.text().split()), computer=self.played_by.currentData())


class PlayersForm(QWidget):
    changed = Signal()

    def __init__(self, teams: Sequence[Team], language: str, chance: Random, *, dice: bool) -> None:
        super().__init__()
        self._language, self._chance = language, chance
        self._pupils = QStringListModel(self)
        self._undrawn: list[str] = []
        self.draw_button = button(tr("Draw pupils"), self._draw)
        self.draw_button.setToolTip(tr("Nobody is drawn again until all have had a turn."))
        self.count = len(teams) if len(teams) in _COUNTS else _COUNTS[0]
        spare = map(Team, spare_names([team.name for team in teams], language))
        seats = [*teams, *spare][: _COUNTS[-1]]
        self.rows = [PlayerRow(number, team) for number, team in enumerate(seats, 1)]
        for each in self.rows:
            each.name.textChanged.connect(self.changed)
            suggest(each.name, self._pupils)
        self.counts = count_buttons(_COUNTS, tr("players"), self.set_count)
        self.dice = check_box(tr("Roll dice for the colours"), checked=dice)
        self.dice.toggled.connect(self._show_rows)
        head = row(label(tr("Players"), "heading"), None, *self.counts.values(), spacing=3)
        self.setLayout(column(head, *self.rows, self.dice, spacing=10))
        self._show_rows()

    @property
    def teams(self) -> tuple[Team, ...]:
        return tuple(each.team for each in self.rows[: self.count])

    def set_count(self, count: int) -> None:
        self.count = count
        self._show_rows()
        self.changed.emit()

    def offer_pupils(self, pupils: Sequence[str]) -> None:
        """Those of the class before give up their seats."""
        names = list(dict.fromkeys(pupil[:MAX_NAME].rstrip() for pupil in pupils))
        gone = set(self._pupils.stringList()) - set(names)
        spare = iter(spare_names([each.team.name for each in self.rows], self._language))
        self._pupils.setStringList(names)
        self._undrawn = []
        self.draw_button.setVisible(bool(names))
        for each in self.rows:
            if each.team.name in gone:
                each.name.setText(next(spare))

    def _draw(self) -> None:
        seats, pupils = self.rows[: self.count], self._pupils.stringList()
        people = [each for each in seats if not each.team.computer]
        taken = {each.team.name for each in seats if each.team.computer}
        if len(self._undrawn) < len(people):
            self._undrawn += self._chance.sample(pupils, len(pupils))
        for each in people:
            if name := next((name for name in self._undrawn if name not in taken), ""):
                self._undrawn.remove(name)
                taken.add(name)
                each.name.setText(name)
                each.name.setCursorPosition(0)

    def _show_rows(self) -> None:
        for at, each in enumerate(self.rows):
            each.setVisible(at < self.count)
        for at, colour in enumerate(colours_of(self.count)):
            words = (
                tr("Player {number}", number=at + 1)
                if self.dice.isChecked()
                else colour_name(colour)
            )
            self.rows[at].colour.setText(words)
        for count, control in self.counts.items():
            control.setChecked(count == self.count)
