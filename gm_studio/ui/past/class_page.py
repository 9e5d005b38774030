"""A class's results: each game, each tag, and the questions most missed in them all."""

from PySide6.QtCore import Signal

from gm_studio.content.dates import day_of
from gm_studio.content.language import tr
from gm_studio.play.report.class_results import ClassResults, GameResult
from gm_studio.ui.past.findings_page import FindingsPage, score_line
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.parts import button, column, framed, label, row


class ClassPage(FindingsPage):
    manual_page = "classes"
    game_chosen = Signal(int)

    def __init__(self, results: ClassResults, back: str) -> None:
        super().__init__(results)
        self.pupils_button, self.forget_button = button(tr("Pupils…")), button(tr("Forget…"))
        self.rename_button = button(tr("Rename…"))
        self.games = LineTable(tr("Games"), lead_width=26, row_height=44)
        self.games.when_empty = tr("This class has played no game yet. Choose it in a set-up.")
        latest_first = list(enumerate(results.games, 1))[::-1]
        self.games.show_lines(len(latest_first), lambda at: _game_line(*latest_first[at]))
        self.games.entered.connect(lambda at: self.game_chosen.emit(latest_first[at][1].id))
        head = row(label(tr("Games"), "heading"), None, label(tr("Enter opens a report"), "dim"))
        left = column(spacing=12)
        left.addWidget(framed(column(head, self.games, margin=14)), 1)
        left.addWidget(self._tags_panel(results.trend), 1)
        panels = row(spacing=12)
        panels.addLayout(left, 2)
        panels.addWidget(self._missed_panel(), 3)
        body = column(spacing=12, margin=12)
        body.addLayout(panels, 1)
        body.addWidget(self.notice)
        header = self._header(back, self.pupils_button, self.rename_button, self.forget_button)
        self.setLayout(column(header, body, spacing=0))
        self.setFocusProxy(self.games if results.games else self.pupils_button)
        self.games.point_at(0)
        if not any(game.questions for game in results.games):
            self.tags.when_empty = self.missed.when_empty = tr("No question has been asked yet.")


def _game_line(number: int, game: GameResult) -> Line:
    line = score_line(game.title, game.score, f"{game.game} · {day_of(game.started)}")
    return line._replace(lead=str(number))
