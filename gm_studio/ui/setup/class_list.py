"""A class's pupils: pasting them, splitting them into teams, and ticking who is absent."""

from collections.abc import Callable, Sequence
from itertools import chain
from random import Random

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gm_studio.content.class_list import MAX_NAME, MAX_PUPILS, names_in, regrouped, reseated
from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.content.school_class import Register, Split
from gm_studio.content.session import MIN_TEAMS, Team
from gm_studio.ui.setup.team_board import TeamBoard
from gm_studio.ui.widgets.forms import Form, number_from
from gm_studio.ui.widgets.parts import button, column, field, framed, label, row


class ClassListForm(Form):
    def __init__(
        self,
        parent: QWidget,
        teams: Sequence[Team],
        register: Register,
        chance: Random,
        take: Callable[[Register], object],
    ) -> None:
        """`teams` are all that there could be. With only one, everybody plays alone."""
        has_teams = len(teams) > 1
        why = tr("Paste a name on each line. Tick who is absent today, or press Space.")
        if has_teams:
            why += " " + tr("Drag a pupil to another team, or press Shift+← or Shift+→.")
        verb = tr("Use these teams") if has_teams else tr("Use these names")
        super().__init__(parent, tr("The class and its pupils"), verb, why)
        self._chance, self._take = chance, take
        self.name = field(tr("Class"), tr("Name it, to keep it"), register.name)
        self.name.setMaxLength(MAX_NAME)
        self.names = QPlainTextEdit(tabChangesFocus=True)
        self.names.setPlainText("".join(f"{name}\n" for name in register.as_class("").pupils))
        self.names.setAccessibleName(tr("Class list"))
        self.board = TeamBoard(teams)
        self.board.setMinimumSize(780 if has_teams else 300, 410)
        self.count = number_from(MIN_TEAMS if has_teams else 1, len(teams), len(register.present))
        self.count.setAccessibleName(tr("Number of teams"))
        self.count.setMinimumWidth(80)
        self.shuffle = button(tr("Shuffle again"), self._shuffle)
        self.even_out = button(tr("Even out"), lambda: self._regroup(self.board.present))
        self.tally = label("", "dim")
        for each in self.shuffle, self.even_out:
            each.setAutoDefault(False)
        tools = framed(row(label(tr("Teams")), self.count, self.shuffle, self.even_out), "")
        left = framed(column(row(label(tr("Class")), self.name), self.names), "")
        left.setFixedWidth(230)
        right = column(row(tools, None, self.tally), self.board)
        self.add("", framed(row(left, right, spacing=14), ""))
        tools.setVisible(has_teams)
        self.names.textChanged.connect(self._follow_names)
        self.count.valueChanged.connect(self._recount)
        self.board.changed.connect(self._sum_up)
        self.board.show_teams(register.present, register.absent)
        self.ask(self._use, self.board.lists[0] if any(register.present) else self.names)
        self.board.lists[0].setCurrentRow(0)

    def _shuffle(self) -> None:
        self._regroup([()] * self.count.value())

    def _regroup(self, start: Split) -> None:
        """Those who are here make even teams."""
        board = self.board
        present = regrouped(start, list(chain(*board.present)), self._chance)
        absent = reseated(
            board.absent if any(start) else start, list(chain(*board.absent)), self._chance
        )
        board.show_teams(present, absent)

    def _recount(self, count: int) -> None:
        """Qt reports the same count again on Enter, which must take the teams that are shown."""
        if count != len(self.board.present):
            self._shuffle()

    def _follow_names(self) -> None:
        names = names_in(self.names.toPlainText())
        is_too_long = len(names) > MAX_PUPILS
        self.problem.setText(_too_long() if is_too_long else "")
        if not is_too_long:
            self.board.show_everybody(reseated(self.board.everybody, names, self._chance))

    def _sum_up(self) -> None:
        sizes, absent = list(map(len, self.board.present)), sum(map(len, self.board.absent))
        self.tally.setText(tr("{here} here, {absent} absent", here=sum(sizes), absent=absent))
        self.even_out.setEnabled(max(sizes) > min(sizes) + 1)

    def _use(self) -> None:
        if len(names_in(self.names.toPlainText())) > MAX_PUPILS:
            raise Refusal(_too_long())
        board = self.board
        if any(board.everybody) and not all(board.present):
            raise Refusal(tr("A team has nobody who is here. Even them out, or have fewer teams."))
        self._take(Register(" ".join(self.name.text().split()), board.present, board.absent))


def _too_long() -> str:
    return tr("A class list has at most {most} names.", most=MAX_PUPILS)
