"""Opens the library, backs it up and restores it.

The window appears sooner than SQLAlchemy can be imported, so storage is imported by the jobs.
"""

import atexit
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING, Protocol, TypeVar

from PySide6.QtCore import QObject

from gm_studio.content.language import tr
from gm_studio.content.problems import InputError, Refusal
from gm_studio.content.progress import Progress
from gm_studio.logbook import log_unexpected
from gm_studio.storage.backup_names import LIBRARY_SUFFIX, SUFFIX
from gm_studio.ui.navigation.page_window import PageWindow
from gm_studio.ui.runtime.translations import window_language
from gm_studio.ui.safety.automatic_backups import AutomaticBackups
from gm_studio.ui.safety.guard_notices import GuardNotices
from gm_studio.ui.widgets.file_dialogs import ask_for_file, ask_where

if TYPE_CHECKING:
    from gm_studio.storage.backups import Summary
    from gm_studio.storage.library import Library

Result = TypeVar("Result")


class LibraryUser(Protocol):
    """Whoever works with the open library."""

    def use_library(self, library: "Library") -> None: ...
    def release_library(self) -> bool: ...
    def is_playing(self) -> bool: ...
    def save_game_again(self) -> None: ...


class LibraryLifecycle(QObject):
    """It lives on the UI thread, and leaves the files to the window's background thread."""

    def __init__(self, window: PageWindow, user: LibraryUser, home: Path) -> None:
        super().__init__(window)
        self._window, self._user, self._home = window, user, home
        self._library: Library | None = None
        self._passing_home: Path | None = None
        self.notices = GuardNotices(window, self.back_up, user.save_game_again)
        self.automatic_backups = AutomaticBackups(window, user.is_playing)
        self.automatic_backups.damaged.connect(self._offer_way_out)

    def open(self) -> None:
        """Gives the window a library, which the user may first have to choose."""
        opening = partial(_open, self._home, window_language())
        self._run(tr("Opening the library…"), opening, self._on_opened)

    def back_up(self) -> None:
        if self._library is None:
            self._window.banner.say(tr("There is no open library to back up."))
            return
        name = f"GM Studio {time.strftime('%Y-%m-%d')}"
        try:
            target = ask_where(self._window, name, SUFFIX, tr("Backups"))
        except Refusal as refusal:
            self._window.banner.say(str(refusal))
            return
        if target is None:
            return
        database, settings = self._library.database, self._window.preferences.settings
        settings.sync()
        settings_path = Path(settings.fileName())

        def write(_progress: Progress) -> str:
            from gm_studio.storage.backup_file import write_backup

            contents = write_backup(
                database.path, settings_path, target, database.looking()
            ).contents
            return tr("Backed up {contents} to {path}.", contents=contents, path=target)

        self._window.background.run(tr("Backing up…"), write, self._tell)

    def restore(self, path: Path | None = None) -> None:
        """Asks first. Without a file, it offers the automatic backups."""
        from gm_studio.storage.backup_file import inspect_backup
        from gm_studio.storage.backups import Backups
        from gm_studio.ui.safety import dialogs

        window, run = self._window, self._window.background.run
        if path:
            ask = partial(dialogs.confirm_restore, window, self)
            run(tr("Checking the backup…"), lambda _: inspect_backup(path), ask)
        else:
            offer = partial(dialogs.choose_backup, window, self)
            run(tr("Looking for backups…"), lambda _: Backups(self._home).summaries(), offer)

    def choose_file(self) -> None:
        kinds = tr("Backups ({names})", names=f"*{SUFFIX} *{LIBRARY_SUFFIX}")
        if path := ask_for_file(self._window, tr("Restore a backup"), kinds):
            self.restore(path)

    def put_back(self, backup: "Summary") -> None:
        from gm_studio.storage.restoring import restore

        done = tr("Restored the backup from {backup}.", backup=backup)
        self._replace(tr("Restoring…"), partial(restore, self._home, backup.path), done)

    def start_afresh(self) -> None:
        from gm_studio.storage.restoring import start_afresh

        done = tr("A new library is ready.")
        self._replace(tr("Making a new library…"), partial(start_afresh, self._home), done)

    def use_stand_in(self) -> None:
        """With a room waiting, a library that will not last is better than none."""
        from gm_studio.storage.restoring import stand_in

        def make() -> "Library":
            if self._passing_home is None:
                self._passing_home = Path(mkdtemp(prefix="gm-studio-"))
                atexit.register(shutil.rmtree, self._passing_home, ignore_errors=True)
            return stand_in(self._home, self._passing_home)

        def use(outcome: "Library | InputError") -> None:
            self._on_opened(outcome)
            if self._library:
                self.automatic_backups.follow(None)
                warning = tr(
                    "This library is temporary: what you change is lost when GM Studio closes, "
                    "unless you back it up from the File menu."
                )
                self._window.banner.say(warning, on_every_page=True)

        self._run(tr("Opening the library…"), make, use)

    def _replace(self, doing: str, replace: Callable[[], object], done: str) -> None:
        window = self._window
        if window.background.is_writing:
            raise Refusal(tr("The library is being changed. Try again when that is done."))
        if self._library:
            if not self._user.release_library():
                return
            self.automatic_backups.follow(None)
            self.notices.look_now()
            self.notices.follow(None)
            self._library.close()
            self._library = None
        window.preferences.settings.sync()
        opening = partial(_open, self._home, window_language())

        def work() -> tuple["Library | InputError", str | InputError]:
            news = _outcome(lambda: f"{done} {replace()}".strip())
            return _outcome(opening), news

        def go_on(outcomes: tuple["Library | InputError", str | InputError]) -> None:
            opened, news = outcomes
            window.preferences.settings.sync()
            window.banner.say("")
            self._on_opened(opened)
            if isinstance(news, InputError):
                window.banner.say(str(news))
            else:
                self._tell(news)

        window.background.run(doing, lambda _: work(), go_on, writes=True)

    def _run(
        self, doing: str, work: Callable[[], Result], then: Callable[[Result | InputError], object]
    ) -> None:
        # Wrapped, or a failure would go to the banner.
        self._window.background.run(
            doing, lambda _: [_outcome(work)], lambda got: then(got[0]), may_use_qt=False
        )

    def _on_opened(self, outcome: "Library | InputError") -> None:
        if isinstance(outcome, InputError):
            from gm_studio.ui.safety.trouble_page import TroublePage

            self._window.show_page(TroublePage(outcome, self, self._window.close))
            return
        self._library = outcome
        self.automatic_backups.follow(outcome.database)
        self.notices.follow(outcome.database)
        self._user.use_library(outcome)

    def _offer_way_out(self, last_good: "Summary | None") -> None:
        from gm_studio.ui.safety.dialogs import offer_way_out

        offer_way_out(self._window, self, last_good)

    def _tell(self, news: str) -> None:
        from gm_studio.ui.safety.dialogs import tell

        tell(self._window, news)


def _outcome(work: Callable[[], Result]) -> Result | InputError:
    """Any failure is handed on, since the window must not be left without a page."""
    try:
        return work()
    except InputError as error:
        return error
    except Exception as error:
        return InputError(log_unexpected(error))


def _open(home: Path, language: str) -> "Library":
    from gm_studio.storage.errors import ReadOnlyError
    from gm_studio.storage.library import Library

    library = Library(home)
    try:
        if library.database.is_read_only:
            raise ReadOnlyError(library.database.path)
        library.database.start_guarding()
    except InputError:
        library.close()
        raise
    with suppress(InputError):  # while the library cannot be written, the English ones serve
        library.add_starter_packs(language)
    return library
