"""Lets the computer play a layout many times, to show whether it is fair or to make it so."""

from functools import partial
from random import Random

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame

from gm_studio.content.language import tr
from gm_studio.content.layout import Layout, play_problems
from gm_studio.engines.escape.fairness import USUAL_EFFORT, Outcome, is_fair, make_fair
from gm_studio.engines.escape.playtest import Playtest, playtest
from gm_studio.ui.editors.document import EditorDocument
from gm_studio.ui.editors.layouts.share_bars import ShareBars, bars_of
from gm_studio.ui.editors.layouts.verdicts import about_playtest, about_search
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.widgets.forms import choice_of
from gm_studio.ui.widgets.parts import button, column, label, row, set_look
from gm_studio.ui.widgets.progress_strip import ProgressStrip

_GAMES = (20, 100, 500)
_SEED = 1


class PlaytestPanel(QFrame):
    altered = Signal(tuple)  # the cells that a search has changed

    def __init__(self, document: EditorDocument[Layout]) -> None:
        super().__init__()
        self._document, self._shown = document, _bare(document.value)
        self._results: dict[tuple[Layout, int], Playtest] = {}  # by players too; the newest last
        self._background = Background(self)
        self.effort, self.chance = USUAL_EFFORT, Random()
        self.players = choice_of(
            (tr.n(count, "{n} player", "{n} players"), count) for count in (2, 3)
        )
        self.games = choice_of(
            ((tr.n(count, "{n} game", "{n} games"), count) for count in _GAMES), _GAMES[1]
        )
        self.players.setAccessibleName(tr("Players in the playtest"))
        self.games.setAccessibleName(tr("Games in the playtest"))
        self.run_button = button(tr("Run"), self._run)
        self.fair_button = button(tr("Make it fair"), self._search)
        self.fair_button.setToolTip(tr("Tries other starts and walls. It may take some minutes."))
        self.progress = ProgressStrip(self._background)
        set_look(self.progress, "")
        self.bars, self.words = ShareBars(), label(wraps=True)
        head = row(label(tr("Playtest"), "heading"), None, self.run_button, self.fair_button)
        parts = row(self.players, self.games), self.progress, self.bars, self.words
        self.setLayout(column(head, *parts, None, margin=14))
        set_look(self, "panel")
        self._background.busy.connect(self._follow_work)
        self._background.failed.connect(lambda why: self._say(why, "wrong"))
        # Or the keyboard would slip from the hidden button to the way out of the editor.
        self.progress.cancel.clicked.connect(lambda: self.run_button.setFocus())
        self.players.currentIndexChanged.connect(self._start_over)
        document.changed.connect(self._follow_layout)
        self._show()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # the page is left, not the window minimised
            self._background.cancel()

    def _follow_layout(self) -> None:
        if _bare(self._document.value) != self._shown:
            self._start_over()

    def _start_over(self) -> None:
        self._background.cancel()
        self._shown = _bare(self._document.value)
        self._show()

    def _follow_work(self, doing: str) -> None:
        self._show()
        if doing:
            self._say("", "dim")

    def _run(self) -> None:
        asked = self._shown, self.players.currentData(), self.games.currentData(), _SEED
        self._background.run(tr("Playing…"), partial(playtest, *asked), self._keep)

    def _search(self) -> None:
        """With a new seed each time, so that a second search tries other things."""
        asked = self._shown, self.players.currentData(), self.chance.getrandbits(32)
        work = partial(make_fair, *asked, effort=self.effort)
        self._background.run(tr("Searching…"), work, self._take)
        self._say(tr("Trying other starts and walls. An edit ends the search."), "dim")

    def _take(self, outcome: Outcome) -> None:
        old, new, is_found = self._shown, outcome.layout, is_fair(outcome.after)
        self._keep(outcome.before)
        if is_found and new != old:
            self._document.set(tr("Make it fair"), replace(self._document.value, grid=new.grid))
            self._keep(outcome.after)
            pairs = enumerate(zip("".join(old.grid), "".join(new.grid), strict=True))
            self.altered.emit(tuple(at for at, (was, now) in pairs if was != now))
        self._say(about_search(old, outcome), "right" if is_found else "warning")

    def _keep(self, found: Playtest) -> None:
        key = self._shown, len(found.wins)
        self._results.pop(key, None)
        self._results[key] = found
        self._show()

    def _show(self) -> None:
        layout, players = self._shown, self.players.currentData()
        found = self._results.get((layout, players))
        others = (
            result
            for (other, count), result in reversed(self._results.items())
            if count == players and other != layout
        )
        earlier = next(others, None)
        self.bars.show_bars(bars_of(found, earlier))
        problem = next(play_problems(layout, players), None)
        for each in self.run_button, self.fair_button:
            each.setEnabled(problem is None)
        if problem:
            words = tr("Not yet: {message}.", message=problem.message)
        elif found:
            words = about_playtest(found)
        elif earlier:
            words = tr("The layout has changed. Run the playtest again to compare.")
        else:
            words = tr("The computer plays every seat, to show whether the layout is fair.")
        self._say(words, "dim")

    def _say(self, words: str, look: str) -> None:
        self.words.setText(words)
        set_look(self.words, look)


def _bare(layout: Layout) -> Layout:
    """Only what bears on a game."""
    return Layout(layout.grid, layout.rules)
