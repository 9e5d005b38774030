"""The menu bar. A game hides it: the console has menus and keys of its own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from gm_studio.content.language import ROOM_LANGUAGES, tr
from gm_studio.ui.drawing import motion
from gm_studio.ui.navigation.page_window import PageWindow
from gm_studio.ui.runtime.translations import language_for, window_language
from gm_studio.ui.safety.library_lifecycle import LibraryLifecycle
from gm_studio.ui.shell.edit_menu import EditMenu
from gm_studio.ui.shell.places import Place
from gm_studio.ui.widgets.page import Page
from gm_studio.ui.widgets.parts import literal

_Key = QKeySequence.StandardKey


class Commands(Protocol):
    """What the menus set off."""

    lifecycle: LibraryLifecycle

    def choose_files(self) -> None: ...
    def take_request(self, request: dict[str, str]) -> None: ...
    def go(self, place: Place) -> None: ...
    def restart(self) -> None: ...


class Menus(QObject):
    def __init__(self, window: PageWindow, commands: Commands) -> None:
        super().__init__(window)
        self._window, self._commands, bar = window, commands, window.menuBar()
        self._needing_library: list[QAction] = []
        self._outside_games: list[QAction] = []
        self._file(bar.addMenu(tr("&File")))
        self.edit = EditMenu(bar.addMenu(tr("&Edit")), lambda: window.page)
        self._go(bar.addMenu(tr("&Go")))
        self._view(bar.addMenu(tr("&View")))
        self._help(bar.addMenu(tr("&Help")))

    def follow(self, *, has_library: bool, is_playing: bool) -> None:
        self._window.menuBar().setVisible(not is_playing)
        for action in {*self._needing_library, *self._outside_games}:
            is_barred = is_playing and action in self._outside_games
            action.setEnabled(
                not is_barred and (has_library or action not in self._needing_library)
            )

    def _add(
        self, menu: QMenu, words: str, run: Callable[[], object], key: _Key | str = ""
    ) -> QAction:
        action = menu.addAction(words)
        action.setShortcut(QKeySequence(key))
        action.triggered.connect(lambda _checked=False: run())
        self._window.addAction(action)  # so that its key works while the bar is hidden
        return action

    def _file(self, menu: QMenu) -> None:
        window, commands = self._window, self._commands
        self.open = self._add(menu, tr("&Open or import…"), commands.choose_files, _Key.Open)
        self.recent = menu.addMenu(tr("Open &recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        menu.addSeparator()
        self.back_up = self._add(
            menu, tr("&Back up everything…"), lambda: commands.lifecycle.back_up()
        )
        self.restore = self._add(
            menu, tr("Re&store a backup…"), lambda: window.leave_page(commands.lifecycle.restore)
        )
        menu.addSeparator()
        self._add(menu, tr("&Quit"), lambda: window.leave_page(window.close), "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )
        self._needing_library += [self.open, self.recent.menuAction(), self.back_up, self.restore]
        self._outside_games += [self.back_up, self.restore]

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in self._window.preferences.recent_files:
            action = self.recent.addAction(
                literal(f"{Path(path).name}    {Path(path).parent.name}")
            )
            action.triggered.connect(
                lambda _checked=False, path=path: self._commands.take_request({"open": path})
            )
        if self.recent.isEmpty():
            self.recent.addAction(tr("Files that you open will be listed here")).setEnabled(False)

    def _go(self, menu: QMenu) -> None:
        names = {
            Place.HOME: tr("&Home"),
            Place.QUESTIONS: tr("&Questions"),
            Place.MAPS: tr("&Maps"),
            Place.LAYOUTS: tr("&Escape layouts"),
            Place.SERIES: tr("Club &series"),
            Place.PAST: tr("&Past games"),
            Place.LIBRARY: tr("&Library"),
            Place.BIN: tr("&Bin…"),
        }
        self.places = {
            place: self._add(menu, words, partial(self._commands.go, place), f"Alt+{at}")
            for at, (place, words) in enumerate(names.items(), 1)
        }
        self._needing_library += self.places.values()
        self._outside_games += self.places.values()

    def _view(self, menu: QMenu) -> None:
        preferences = self._window.preferences
        switches: dict[str, tuple[Callable[[], bool], Callable[[bool], object]]] = {
            tr("&Light theme"): (lambda: preferences.is_light, preferences.set_light),
            tr("&Reduce motion"): (motion.is_reduced, preferences.set_reduced_motion),
            tr("&Mute"): (lambda: preferences.is_muted, preferences.set_muted),
        }
        self.switches = []
        keys = "Ctrl+Shift+L", "", "Ctrl+Shift+M"  # as in a game
        for (words, (is_on, turn)), key in zip(switches.items(), keys, strict=True):
            action = self._add(menu, words, lambda is_on=is_on, turn=turn: turn(not is_on()), key)  # type: ignore[misc]
            action.setCheckable(True)
            menu.aboutToShow.connect(lambda action=action, is_on=is_on: action.setChecked(is_on()))
            self.switches.append(action)
        self._outside_games += self.switches
        self._languages(menu.addMenu(tr("L&anguage")))

    def _languages(self, menu: QMenu) -> None:
        group, chosen = QActionGroup(menu), self._window.preferences.language
        self.languages: dict[str, QAction] = {}
        for code, name in {"": tr("As the computer"), **ROOM_LANGUAGES}.items():
            action = self.languages[code] = self._add(menu, name, partial(self._speak, code))
            action.setCheckable(True)
            action.setChecked(code == chosen)
            group.addAction(action)
        self._outside_games += self.languages.values()

    def _speak(self, code: str) -> None:
        from gm_studio.ui.widgets.forms import Form

        window = self._window
        window.preferences.set_language(code)
        if language_for(code) != window_language():
            question = tr("The language changes when GM Studio next starts.")
            form = Form(window, question, tr("Restart now"))
            form.accepted.connect(lambda: window.leave_page(self._commands.restart))
            form.ask(lambda: None)

    def _help(self, menu: QMenu) -> None:
        self.manual = self._add(menu, tr("&Manual"), self._show_manual, "F1")
        self.about = self._add(menu, tr("&About GM Studio"), self._show_about)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self._outside_games.append(self.manual)

    def _show_manual(self) -> None:
        from gm_studio.ui.manual.dialog import show_manual

        show_manual(self._window, getattr(self._window.page, "manual_page", Page.manual_page))

    def _show_about(self) -> None:
        from gm_studio.ui.manual.dialog import show_about

        show_about(self._window)
