"""A window that shows one page at a time, and knows none of them."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Protocol, runtime_checkable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from gm_studio.play.clock import Time
from gm_studio.ui.navigation.page_banner import PageBanner
from gm_studio.ui.navigation.undo_notice import UndoNotice
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.runtime.preferences import Preferences
from gm_studio.ui.widgets.parts import column, framed, label
from gm_studio.ui.widgets.progress_strip import ProgressStrip

NAME = "GM Studio"


@runtime_checkable
class Guarded(Protocol):
    """A page that may hold unsaved work."""

    def leave(self, go: Callable[[], object]) -> None:
        """Calls `go` at once, or after asking, or never."""


class PageWindow(QMainWindow):
    """The page, the strips around it, and what every page shares. It lives on the UI thread."""

    page_changed = Signal()  # for another, or it was locked or unlocked

    def __init__(self, home: Path, time: Time, chance: Random) -> None:
        super().__init__()
        self.time, self.chance = time, chance
        self.preferences = Preferences(home)
        self.preferences.apply()
        self.banner = PageBanner()
        self.notice = UndoNotice()
        self.background = Background(self)
        self.progress = ProgressStrip(self.background)
        self.progress.cancel.hide()
        self._had_focus: QWidget | None = None
        self._pages = QStackedWidget()
        self._kept: QWidget | None = None
        self.pinned: QWidget | None = None  # a running game, which no late page may replace
        self._pages.addWidget(_splash())
        self._column = column(self.banner, self._pages, self.notice, self.progress, spacing=0)
        self._column.setStretch(1, 1)
        self.setCentralWidget(framed(self._column, ""))
        self.setWindowTitle(NAME)
        self.background.busy.connect(self._hold_pages)
        self.background.failed.connect(self.banner.say)

    @property
    def page(self) -> QWidget:
        page = self._pages.currentWidget()
        assert page
        return page

    def put_on_top(self, *strips: QWidget) -> None:
        for at, strip in enumerate(strips):
            self._column.insertWidget(at, strip)

    def show_splash(self) -> None:
        self.show_page(_splash())

    def show_page(self, page: QWidget, title: str = "") -> None:
        if self.pinned not in (None, page):
            if page is not self._kept:
                page.deleteLater()
            return
        old = self.page
        self.notice.hide()
        self.banner.leave_behind()
        self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        self._pages.removeWidget(old)
        if old is not self._kept:
            old.deleteLater()
        if page is self._kept:
            self._kept = None
        self.setWindowTitle(f"{title} – {NAME}" if title else NAME)
        self.page_changed.emit()
        page.setFocus()

    def keep(self, page: QWidget | None) -> None:
        """That page outlives the next, so that it can be shown again just as it was."""
        if self._kept and self._kept not in (page, self.page):
            self._kept.deleteLater()
        self._kept = page

    def leave_page(self, go: Callable[[], object]) -> None:
        page = self.page
        if isinstance(page, Guarded):
            page.leave(go)
        else:
            go()

    def _hold_pages(self) -> None:
        """Nothing may be edited while another thread changes the library."""
        is_free = not self.background.is_writing
        if is_free == self._pages.isEnabled():
            return
        if not is_free:
            self._had_focus = self.focusWidget()
        self._pages.setEnabled(is_free)
        self.page_changed.emit()
        if is_free and self._had_focus in self.page.findChildren(QWidget):
            assert self._had_focus
            self._had_focus.setFocus()


def _splash() -> QWidget:
    splash = label(NAME, "title")
    splash.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return splash
