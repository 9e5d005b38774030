"""Starting a game, going on with one, and closing it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from gm_studio.content.language import tr
from gm_studio.content.problems import InputError
from gm_studio.content.session import Session
from gm_studio.engines.pool import dismiss_workers
from gm_studio.play.game import Game
from gm_studio.play.opening import resume_game, start_game
from gm_studio.play.table import Stage
from gm_studio.ui.console.console import Console
from gm_studio.ui.manual.dialog import show_manual
from gm_studio.ui.navigation.page_window import PageWindow
from gm_studio.ui.navigation.ways import Way
from gm_studio.ui.runtime.memory import release_memory
from gm_studio.ui.runtime.sounds import Sounds
from gm_studio.ui.shell.ways import ShellWays
from gm_studio.ui.widgets.forms import Form


class GameRoutes:
    def __init__(self, window: PageWindow, navigator: ShellWays) -> None:
        self._window, self._navigator, self._library = window, navigator, navigator.library
        self._sounds = Sounds(window)
        self._tidying = QTimer(window, singleShot=True, interval=0)
        self._tidying.timeout.connect(release_memory)

    def start(self, session: Session, then: Way | None = None) -> int | None:
        time, chance = self._window.time, self._window.chance
        return self.play(lambda: start_game(self._library, session, time, chance), then)

    def resume(self, id_: int, then: Way | None = None) -> None:
        def reopen() -> Game:
            game = resume_game(self._library, id_, self._window.time)
            if game.has_members and game.table.stage not in (Stage.TITLE, Stage.FINAL):
                game.blank = game.shows_teams = True  # a week later, nobody remembers
            return game

        is_open = self.play(reopen, then)
        if is_open is not None and self._navigator.console:
            self._navigator.console.phones.resume()

    def start_at_once(self, session: Session, then: Callable[[], object]) -> None:
        """As `gm-studio play` does: with no set-up, unless something is amiss."""
        self._window.leave_page(partial(self._start_at_once, session, then))

    def _start_at_once(self, session: Session, then: Callable[[], object]) -> None:
        def start() -> None:
            before = self._navigator.console
            self.start(session)
            if self._navigator.console not in (None, before):
                then()

        if self._navigator.console:
            why = tr("The game that is running is saved, and can be continued from Home.")
            why *= self._navigator.console.game.saver.id is not None  # a layout's trial is not
            form = Form(self._window, tr("Start {title}?", title=session.title), tr("Start"), why)
            form.ask(start, form.cancel)
            return
        if all(map(self._library.packs.has, session.all_packs)):
            start()
        if self._navigator.console is None:
            self._navigator.set_up(session)

    def play(self, open_game: Callable[[], Game], then: Way | None) -> int | None:
        window, navigator = self._window, self._navigator
        if not navigator.leave_game(then=lambda: self.play(open_game, then)):
            return None
        try:
            game = open_game()
        except InputError as error:
            window.banner.say(str(error))
            return None
        window.banner.say("")
        dismiss_workers()  # the forecast's
        navigator.console = console = Console(
            window, game, self._library, window.preferences, self._sounds, window.chance
        )
        console.leaving.connect(lambda: self._leave_for(then or partial(self._after, game)))
        console.rules_wanted.connect(partial(show_manual, window))
        console.destroyed.connect(self._tidying.start)
        window.pinned = console
        window.show_page(console, game.plan.title)
        console.begin()
        return game.saver.id

    def leave(self, then: Way) -> bool:
        console = self._navigator.console
        assert console
        if console.game.saver.trouble:
            console.driver.save_again()
        if trouble := console.game.saver.trouble:
            why = tr(
                "Its last steps could not be saved ({cause}), and would be lost.", cause=trouble
            )
            form = Form(self._window, tr("Close the game anyway?"), tr("Close and lose them"), why)
            form.accepted.connect(then)
            form.ask(self._end, form.cancel)
            return False
        self._end()
        return True

    def _end(self) -> None:
        if self._navigator.console:
            self._navigator.console.end()
        self._navigator.console = self._window.pinned = None

    def _after(self, game: Game) -> None:
        if game.table.stage is Stage.FINAL and game.saver.id is not None:
            self._navigator.past.show_report(game.saver.id)
        else:
            self._navigator.go_back()

    def _leave_for(self, go: Way) -> None:
        if self._navigator.leave_game(then=go):
            go()
