"""Takes the files that are dropped, chosen or handed over, and finds each its way in."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gm_studio.content.language import tr
from gm_studio.content.progress import Progress
from gm_studio.formats.content import Content
from gm_studio.formats.files import read_bytes
from gm_studio.formats.maps.recognise import looks_like_map
from gm_studio.formats.own_file import holds_questions, read_own_file
from gm_studio.storage.backup_names import is_backup
from gm_studio.storage.library import Library
from gm_studio.ui.editors.questions.pack_edits import PackEdits
from gm_studio.ui.importing.importer import Importer
from gm_studio.ui.navigation.page_window import PageWindow
from gm_studio.ui.widgets.file_dialogs import ask_for_files


class Opener(QObject):
    map_found = Signal(object, object)  # the path and the bytes of a file to make one of
    backup_found = Signal(object)  # its path

    def __init__(self, window: PageWindow, library: Library, pack_edits: PackEdits) -> None:
        super().__init__(window)
        self._window, self._library = window, library
        self._waiting: list[Path] = []
        self.is_to_play = False  # the file that is being read
        self.importer = Importer(window, library, pack_edits)
        self.importer.closed.connect(self.open_next)
        window.background.failed.connect(self.open_next)

    def choose_files(self, *, to_play: bool = False) -> None:
        self.open_files(ask_for_files(self._window, tr("Open or import")), to_play=to_play)

    def open_files(self, paths: Iterable[Path], *, to_play: bool = False) -> None:
        """One after the other, each with its own preview."""
        self._waiting = list(paths)
        self.is_to_play = to_play and len(self._waiting) == 1
        self._window.banner.say("")
        self.open_next()

    def open_next(self) -> None:
        if not self._waiting:
            self.is_to_play = False
            return
        path = self._waiting.pop(0)
        if is_backup(path):
            self.backup_found.emit(path)
            return

        def read(_progress: Progress) -> bytes | Content:
            data = read_bytes(path)
            is_own = not looks_like_map(data) and not holds_questions(data)
            return read_own_file(path, self._library.known) if is_own else data

        def go_on(found: bytes | Content) -> None:
            self._window.preferences.add_recent_file(path)
            if isinstance(found, bytes) and looks_like_map(found):
                self.map_found.emit(path, found)
            elif isinstance(found, bytes):
                self.importer.from_file(path, found)
            else:
                self.importer.from_content(path, found)

        self._window.background.run(tr("Reading {name}…", name=path.name), read, go_on)

    def read_own(self, path: Path, then: Callable[[Content], None]) -> None:
        known = self._library.known
        self._window.background.run(
            tr("Reading {name}…", name=path.name), lambda _: read_own_file(path, known), then
        )
