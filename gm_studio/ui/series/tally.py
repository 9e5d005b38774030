"""The tally on the game master's screen, with the scoring controls and the log."""

from datetime import datetime

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from gm_studio.content.dates import moment_of
from gm_studio.content.language import tr
from gm_studio.content.series import DRAW_POINTS, WIN_POINTS, Series
from gm_studio.play.escape.series import Standing, tally
from gm_studio.ui.widgets.log_list import LogList
from gm_studio.ui.widgets.parts import FitLabel, button, column, label, name_score_buttons, row
from gm_studio.ui.widgets.wording import with_minus

_PLACE_WIDTH, _FIGURE_WIDTH, _TOOL_WIDTHS = 26, 56, (36, 36, 36)
_SPACING = 4


class TallyRow(QFrame):
    def __init__(self, height: int) -> None:
        super().__init__()
        self.place = _cell("", "dim", _PLACE_WIDTH)
        self.name = FitLabel(15, height)
        self.figures = [_cell("", look) for look in ("", "", "", "heading")]
        self.less, self.more, self.edit = tools = [
            button(words, look="small") for words in ("−1", "+1", "…")
        ]
        for tool, width in zip(tools, _TOOL_WIDTHS, strict=True):
            tool.setFixedSize(width, 26)
            tool.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.edit.setToolTip(tr("Points with a reason, or a new name (Ctrl+E)"))
        self.setLayout(row(self.place, self.name, *self.figures, *tools, spacing=_SPACING))

    def show_standing(self, name: str, standing: Standing) -> None:
        self.place.setText(str(standing.place))
        self.name.set_text(name)
        name_score_buttons(name, self.less, self.more, self.edit)
        figures = standing.wins, standing.draws, standing.games, standing.points
        for cell, figure in zip(self.figures, figures, strict=True):
            cell.setText(with_minus(figure))


class Tally(QWidget):
    adjusted = Signal(int, int)
    edited = Signal(int)

    def __init__(self, players: int) -> None:
        super().__init__()
        self.rows = [TallyRow(28 if players > 10 else 40) for _ in range(players)]
        self._order: list[int] = []
        self._lines = column(*self.rows, spacing=2)
        for at, line in enumerate(self.rows):
            line.less.clicked.connect(lambda _checked=False, at=at: self.adjusted.emit(at, -1))
            line.more.clicked.connect(lambda _checked=False, at=at: self.adjusted.emit(at, 1))
            line.edit.clicked.connect(lambda _checked=False, at=at: self.edited.emit(at))
        title = label(
            tr("TALLY  ·  A WIN IS {win}, A DRAW {draw}", win=WIN_POINTS, draw=DRAW_POINTS),
            "kicker",
        )
        figures = (tr("Wins"), tr("Draws"), tr("Games"), tr("Points"))
        head = row(title, None, *(_cell(each, "kicker") for each in figures), spacing=_SPACING)
        head.addSpacing(sum(_TOOL_WIDTHS) + _SPACING * len(_TOOL_WIDTHS))
        self.setLayout(column(head, self._lines, None, spacing=6, margin=12))

    def refresh(self, series: Series) -> None:
        standings = tally(series)
        for standing in standings:
            self.rows[standing.player].show_standing(series.players[standing.player].name, standing)
        self._order = [standing.player for standing in standings]
        # A row that moved from under the mouse would hand the next +1 to somebody else.
        if not any(line.less.underMouse() or line.more.underMouse() for line in self.rows):
            self._sort()

    def leaveEvent(self, event: QEvent) -> None:
        self._sort()

    def _sort(self) -> None:
        for at, player in enumerate(self._order):
            if self._lines.indexOf(self.rows[player]) != at:
                self._lines.removeWidget(self.rows[player])
                self._lines.insertWidget(at, self.rows[player])


class SeriesLog(LogList):
    def __init__(self) -> None:
        super().__init__(tr("Each result will be listed here."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def refresh(self, series: Series) -> None:
        self.clear()
        for note in reversed(series.log):
            self.addItem(f"{moment_of(datetime.fromtimestamp(note.at))}   {note.text}")


def _cell(text: str, look: str, width: int = _FIGURE_WIDTH) -> QLabel:
    cell = label(text, look)
    cell.setFixedWidth(width)
    cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return cell
