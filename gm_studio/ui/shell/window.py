"""The main window. It shows at once, then Home, and leads on when the library is open."""

from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent

from gm_studio.content.language import tr
from gm_studio.content.progress import Progress
from gm_studio.play.clock import Time
from gm_studio.ui.navigation.page_window import PageWindow
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.runtime.qt_types import make_qt_types
from gm_studio.ui.safety.library_lifecycle import LibraryLifecycle
from gm_studio.ui.shell.menus import Menus
from gm_studio.ui.shell.places import Place
from gm_studio.ui.shell.single_instance import bring_to_front

if TYPE_CHECKING:
    from gm_studio.storage.library import Library
    from gm_studio.storage.overview import Overview
    from gm_studio.ui.shell.navigator import Navigator

_WARM_UP_MS, _TYPES_AT_A_TIME = 400, 25


class MainWindow(PageWindow):
    """Joins the pages to the library, the menus and the desktop. It lives on the UI thread."""

    def __init__(self, home: Path, time: Time, chance: Random) -> None:
        super().__init__(home, time, chance)
        self.navigator: Navigator | None = None
        self._waiting: list[dict[str, str]] = []
        self._may_close = self.is_restarting = False
        self.resize(self.screen().availableSize().boundedTo(self.screen().size() * 0.9))
        self.setAcceptDrops(True)
        self.menus = Menus(self, self)
        self.page_changed.connect(self._follow_in_menus)
        self._warming = QTimer(self, singleShot=True)
        self._warming.timeout.connect(self._warm_up)
        self.lifecycle = LibraryLifecycle(self, self, home)
        self.put_on_top(self.lifecycle.notices.warning, self.lifecycle.notices.news)
        # Each step follows the last one's paint, with which its imports would compete.
        QTimer.singleShot(0, self, lambda: self._look_ahead(home))
        self._follow_in_menus()

    def show_at_start(self) -> None:
        if self.restoreGeometry(self.preferences.window_place):
            self.show()
        else:
            self.showMaximized()

    def use_library(self, library: "Library") -> None:
        from gm_studio.ui.shell.navigator import Navigator

        self.preferences.apply()  # a restored backup brings its own
        self.navigator = Navigator(self, library, self.lifecycle.restore)
        self.navigator.go_home()
        self._follow_in_menus()  # even if the page has stayed
        self.progress.cancel.show()
        self._warming.start(_WARM_UP_MS)
        while self._waiting:
            self.take_request(self._waiting.pop(0))

    def release_library(self) -> bool:
        """Lets go of all that uses it. False if a game cannot be closed yet."""
        if self.navigator and not self.navigator.leave_game(then=lambda: None):
            return False
        if self.navigator:
            self.navigator.release()
        self.navigator = None
        self.show_splash()
        return True

    def is_playing(self) -> bool:
        return self.navigator is not None and self.navigator.console is not None

    def save_game_again(self) -> None:
        if (console := self.navigator and self.navigator.console) and console.game.saver.trouble:
            console.driver.save_again()

    def go(self, place: Place) -> None:
        if self.navigator:
            self.navigator.go(place)

    def restart(self) -> None:
        self.is_restarting = self.close()

    def choose_files(self) -> None:
        if self.navigator:
            self.navigator.opener.choose_files()

    def take_request(self, request: dict[str, str]) -> None:
        bring_to_front(self)
        if self.navigator is None:
            self._waiting.append(request)
        elif request:
            self.navigator.arrivals.take_request(request)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.progress.cancel.isVisible():
            self.background.cancel()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        held = event.mimeData()
        is_wanted = held.hasUrls() or held.hasText() or held.hasImage()
        if self.navigator and is_wanted and event.source() is None:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if self.navigator:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            bring_to_front(self)
            self.navigator.arrivals.take_drop(event.mimeData(), self.childAt(event.position()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and not self._may_close:
            self.leave_page(self._allow_closing)
            if not self._may_close:
                event.ignore()
                return
        notices = self.lifecycle.notices
        notices.look_now()  # first, so that the game's last steps have somewhere to go
        is_playing = self.navigator and not self.navigator.leave_game(then=self.close)
        if is_playing or not notices.allows_closing(then=self.close):
            event.ignore()
            return
        self.preferences.set_window_place(self.saveGeometry())
        for work in self.findChildren(Background):
            work.cancel()
        if self.navigator:
            notices.follow(None)
            self.navigator.library.close()

    def _look_ahead(self, home: Path) -> None:
        last_games = self.preferences.last_games()

        def look(_progress: Progress) -> "Overview | None":
            from gm_studio.storage.overview import early_overview

            return early_overview(home, last_games)

        self.background.run(tr("Opening the library…"), look, self._go_on, may_use_qt=False)

    def _go_on(self, overview: "Overview | None") -> None:
        from gm_studio.ui.shell.home import HomePage

        QTimer.singleShot(0, self, self.lifecycle.open)  # first, so that no fault below stops it
        if overview:
            self.show_page(HomePage(overview, self.preferences, self.time.wall()))

    def _allow_closing(self) -> None:
        self._may_close = True
        QTimer.singleShot(0, self, self.close)

    def _warm_up(self) -> None:
        from gm_studio.ui.shell.navigator import warm_up

        if make_qt_types(_TYPES_AT_A_TIME):
            self._warming.start(0)
        else:
            Background(self).run("", warm_up, lambda _: None)
            if self.navigator:
                self.navigator.tidy_library()

    def _follow_in_menus(self) -> None:
        self.menus.follow(
            has_library=self.navigator is not None and not self.background.is_writing,
            is_playing=self.is_playing(),
        )
