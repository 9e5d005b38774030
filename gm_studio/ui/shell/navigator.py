"""Leads from page to page.

Each part of the app is imported when it is first wanted, so that Home waits for none of them.
"""

from collections.abc import Callable
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from gm_studio.content.language import tr
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress, tracked
from gm_studio.content.session import Session
from gm_studio.storage.library import Library
from gm_studio.storage.overview import Overview
from gm_studio.storage.shelf import Item, Shelf
from gm_studio.ui.navigation.page_window import PageWindow
from gm_studio.ui.navigation.ways import Way
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.setup.preview import empty_view
from gm_studio.ui.shell.home import HomePage
from gm_studio.ui.shell.places import Place

if TYPE_CHECKING:
    from gm_studio.ui.console.console import Console
    from gm_studio.ui.editors.questions.pack_edits import PackEdits
    from gm_studio.ui.editors.questions.page import QuestionsPage
    from gm_studio.ui.past.routes import PastRoutes
    from gm_studio.ui.series.routes import SeriesRoutes
    from gm_studio.ui.shell.arrivals import Arrivals
    from gm_studio.ui.shell.game_routes import GameRoutes
    from gm_studio.ui.shell.layout_routes import LayoutRoutes
    from gm_studio.ui.shell.map_routes import MapRoutes
    from gm_studio.ui.shell.opener import Opener
    from gm_studio.ui.shell.session_routes import SessionRoutes
    from gm_studio.ui.shell.version_routes import VersionRoutes

_WANTED_SOON = ("shell.session_routes", "shell.game_routes", "shell.arrivals", "past.routes")


def warm_up(progress: Progress) -> None:
    """For another thread, once Home is up: the first click should not wait for an import."""
    for module in tracked(_WANTED_SOON, progress, 1):
        import_module(f"gm_studio.ui.{module}")


class Navigator(QObject):
    """The `ShellWays` of one open library. It lives on the UI thread."""

    def __init__(
        self, window: PageWindow, library: Library, restore_backup: Callable[[Path], object]
    ) -> None:
        super().__init__(window)
        self._window, self.library = window, library
        self.restore_backup = restore_backup
        library.clock = window.time.wall
        self.console: Console | None = None
        self.way_back: Way | None = None  # to the editor or shelf where Play was pressed

    @cached_property
    def pack_edits(self) -> "PackEdits":
        from gm_studio.ui.editors.questions.pack_edits import PackEdits

        pack_edits = PackEdits(self.library.packs, self._window.background)
        pack_edits.autosave.trouble.connect(self._window.banner.say)
        return pack_edits

    @cached_property
    def arrivals(self) -> "Arrivals":
        from gm_studio.ui.shell.arrivals import Arrivals

        return Arrivals(self._window, self)

    @cached_property
    def games(self) -> "GameRoutes":
        from gm_studio.ui.shell.game_routes import GameRoutes

        return GameRoutes(self._window, self)

    @cached_property
    def maps(self) -> "MapRoutes":
        from gm_studio.ui.shell.map_routes import MapRoutes

        return MapRoutes(self._window, self)

    @cached_property
    def layouts(self) -> "LayoutRoutes":
        from gm_studio.ui.shell.layout_routes import LayoutRoutes

        return LayoutRoutes(self._window, self)

    @cached_property
    def sessions(self) -> "SessionRoutes":
        from gm_studio.ui.shell.session_routes import SessionRoutes

        return SessionRoutes(self._window, self)

    @cached_property
    def past(self) -> "PastRoutes":
        from gm_studio.ui.past.routes import PastRoutes

        return PastRoutes(self._window, self)

    @cached_property
    def series(self) -> "SeriesRoutes":
        from gm_studio.ui.series.routes import SeriesRoutes

        return SeriesRoutes(self._window, self)

    @cached_property
    def versions(self) -> "VersionRoutes":
        from gm_studio.ui.shell.version_routes import VersionRoutes

        return VersionRoutes(self._window, self)

    @property
    def opener(self) -> "Opener":
        return self.arrivals.opener

    def tidy_library(self) -> None:
        """A failure is no news: the next start tries again."""
        from gm_studio.storage.tidying import tidy

        library = self.library

        def work(_progress: Progress) -> None:
            library.add_new_bundled()
            tidy(library.database, library.clock())

        Background(self).run("", work, lambda _: None)

    def go(self, place: Place) -> None:
        ways: dict[Place, Callable[[], object]] = {
            Place.HOME: self.go_home,
            Place.QUESTIONS: lambda: self.edit_questions(self._window.preferences.last_pack),
            Place.MAPS: lambda: self.maps.show_shelf(),
            Place.ATLAS: lambda: self.maps.play_from_atlas(),
            Place.LAYOUTS: lambda: self.layouts.show_shelf(),
            Place.SERIES: lambda: self.series.show_list(),
            Place.PAST: lambda: self.past.show_list(),
            Place.LIBRARY: self.go_to_library,
        }
        if place is Place.BIN:
            self.versions.browse(None)
            return

        def leave() -> None:
            self.forget_way_back()
            ways[place]()

        self._window.leave_page(leave)

    def go_back(self, otherwise: Way | None = None) -> None:
        """From set-up, a game or its report: to where Play was pressed, or else Home."""
        way, self.way_back = self.way_back, None
        (way or otherwise or self.go_home)()

    def keep_page(self, refresh: Way) -> Way:
        """The way back to this page as it is. `refresh` takes in what has changed meanwhile."""
        window, page, title = self._window, self._window.page, self._window.windowTitle()
        window.keep(page)

        def come_back() -> None:
            window.show_page(page)
            window.setWindowTitle(title)
            refresh()

        return come_back

    def keep_editor(self, shelf: Shelf[Item], id_: str, edit: Callable[[Item], object]) -> Way:
        """If a file replaces the item meanwhile, the old editor's next step would overwrite it."""
        before = shelf.get(id_)

        def refresh() -> None:
            if (now := shelf.get(id_)) and now != before:
                edit(now)

        return self.keep_page(refresh)

    def go_home(self) -> None:
        if not self.leave_game(then=self.go_home):
            return
        self.forget_way_back()
        window, page = self._window, self._window.page
        try:
            overview, trouble = self.library.overview(window.preferences.last_games()), ""
        except InputError as error:  # the rest of a damaged library must stay within reach
            overview, trouble = Overview([], {}), str(error)
        if not (isinstance(page, HomePage) and page.waits_with(overview)):
            page = HomePage(overview, window.preferences, window.time.wall())
            window.show_page(page)
        if trouble:
            window.banner.say(trouble)
        page.game_chosen.connect(self.resume)
        page.session_chosen.connect(self.set_up)
        page.place_chosen.connect(self.go)
        page.file_wanted.connect(lambda to_play: self.opener.choose_files(to_play=to_play))
        page.use(self.library)

    def edit_questions(self, pack_id: str = "") -> "QuestionsPage":
        from gm_studio.ui.editors.questions.page import QuestionsPage

        self.forget_way_back()
        map_ = self.library.maps.get("isle")
        board = empty_view(map_) if map_ else None
        page = QuestionsPage(self.pack_edits, pack_id, board, self._window.time.monotonic)
        page.left.connect(self.go_home)
        page.play_chosen.connect(
            lambda id_: self.set_up(Session(packs=(id_,)), self.keep_page(page.reload))
        )
        page.file_wanted.connect(self.opener.choose_files)
        page.pack_shown.connect(self._window.preferences.set_last_pack)
        self._window.preferences.set_last_pack(page.packs.pack_id)
        page.versions_wanted.connect(lambda id_: self.versions.browse(("packs", id_)))
        page.pasted.connect(lambda text: self.opener.importer.from_text(text, page.packs.pack_id))
        self._window.show_page(page, tr("Questions"))
        return page

    def go_to_library(self, session_id: str = "") -> None:
        from gm_studio.ui.shell.library_page import LibraryPage

        page = LibraryPage(self.library, self.sessions.copy)
        page.left.connect(self.go_home)
        page.sessions.select(session_id)
        page.session_chosen.connect(
            lambda session: self.set_up(session, partial(self.go_to_library, session.id))
        )
        page.file_wanted.connect(self.opener.choose_files)
        page.map_chosen.connect(self.maps.show_shelf)
        page.layout_chosen.connect(self.layouts.show_shelf)
        page.versions_wanted.connect(lambda of: self.versions.browse(of))
        page.pack_chosen.connect(self.edit_questions)
        page.class_chosen.connect(
            lambda name: self.past.show_class(name, tr("Library"), self.go_to_library)
        )
        self._window.show_page(page, tr("Library"))

    def set_up(self, session: Session, way_back: Way | None = None) -> None:
        self.way_back = way_back or self.way_back
        self.sessions.set_up(session)

    def start(self, session: Session, then: Callable[[], object] | None = None) -> int | None:
        """The game's id, if it began. Closing the game leads to `then`, or else back."""
        return self.games.start(session, then)

    def resume(self, id_: int, then: Callable[[], object] | None = None) -> None:
        self.games.resume(id_, then)

    def leave_game(self, then: Callable[[], object]) -> bool:
        """False if steps would be lost. The user is then asked, and a yes runs `then`."""
        return self.console is None or self.games.leave(then)

    def collect_series_results(self) -> None:
        self.series.collect_results()

    def forget_way_back(self) -> None:
        self.way_back = None
        self._window.keep(None)

    def release(self) -> None:
        """Before the library is replaced: nothing may write to it afterwards."""
        from gm_studio.ui.editors.autosave import Autosave

        self.forget_way_back()
        for autosave in self._window.findChildren(Autosave):
            autosave.retry.stop()
