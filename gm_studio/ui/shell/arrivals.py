"""Where things go that come from outside: drops, files, and the requests of a second start."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage, QImageReader
from PySide6.QtWidgets import QWidget

from gm_studio.content.language import tr
from gm_studio.content.question import Pack
from gm_studio.content.session import Session
from gm_studio.formats.content import Content
from gm_studio.storage.sessions import kept_apart
from gm_studio.storage.versions import SHAPES, Item, shelf_of
from gm_studio.ui.editors.questions.media import is_clip_file
from gm_studio.ui.editors.questions.page import QuestionsPage
from gm_studio.ui.navigation.page_window import PageWindow
from gm_studio.ui.shell.join_link import tell
from gm_studio.ui.shell.opener import Opener
from gm_studio.ui.shell.ways import ShellWays


class Arrivals:
    def __init__(self, window: PageWindow, navigator: ShellWays) -> None:
        self._window, self._navigator, self._library = window, navigator, navigator.library
        self.opener = Opener(window, navigator.library, navigator.pack_edits)
        self.opener.backup_found.connect(navigator.restore_backup)
        self.opener.map_found.connect(self._import_map)
        self.opener.importer.arrived.connect(self._on_arrived)
        self.opener.importer.imported.connect(self._on_imported)

    def take_request(self, request: dict[str, str]) -> None:
        then = partial(self._turn_on_phones, request)
        if "open" in request:
            self.opener.open_files([Path(request["open"])])
        elif "play_file" in request:
            self.opener.read_own(Path(request["play_file"]), partial(self._play_content, then))
        elif "play" in request and (session := self._library.sessions.get(request["play"])):
            self._navigator.games.start_at_once(session, then)

    def take_drop(self, dropped: QMimeData, onto: QWidget | None = None) -> None:
        """A picture or a clip goes to the question at hand, and all else to an import."""
        paths = [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]
        page = self._window.page
        editor = page if isinstance(page, QuestionsPage) else None
        if editor and paths and QImageReader.imageFormat(str(paths[0])) not in (b"", b"svg"):
            editor.pane.add_picture(paths[0], onto)
        elif editor and paths and is_clip_file(paths[0]):
            editor.pane.media.add_clip(paths[0])
        elif paths and is_clip_file(paths[0]):
            self._window.banner.say(tr("Open a question first, and drop the clip on that."))
        elif paths:
            self.opener.open_files(paths)
        elif editor and dropped.hasImage():
            editor.pane.add_picture(QImage(dropped.imageData()), onto)
        elif dropped.hasUrls():
            self._window.banner.say(
                tr("That is a web address. Save the file first, and drop that.")
            )
        else:
            self.opener.importer.from_text(dropped.text(), editor.packs.pack_id if editor else "")

    def _turn_on_phones(self, request: dict[str, str]) -> None:
        if "phones" in request and (console := self._navigator.console):
            address, _, port = request["phones"].partition(":")
            console.phones.turn_on(address, int(port) if port.isdecimal() else 0)
            tell(console.phones.link or console.phones.trouble, request.get("reply", ""))

    def _play_content(self, then: Callable[[], object], content: Content) -> None:
        needed, session = kept_apart(self._library, content)
        self._library.add(needed)
        self._navigator.games.start_at_once(session, then)

    def _on_imported(self, pack_id: str, words: str) -> None:
        page, navigator = self._window.page, self._navigator
        if navigator.console:
            navigator.console.driver.say(words)
        elif isinstance(page, QuestionsPage) and page.packs.pack_id == pack_id:
            page.say(words)
        elif self.opener.is_to_play and self._is_ready(pack_id):
            self._window.leave_page(lambda: navigator.set_up(Session(packs=(pack_id,))))
        else:
            self._window.leave_page(lambda: navigator.edit_questions(pack_id).say(words))
        self.opener.open_next()

    def _is_ready(self, pack_id: str) -> bool:
        """A pack with drafts goes to the editor, where they show."""
        packs = self._library.packs.summaries()
        return any(pack.id == pack_id and pack.size and not pack.drafts for pack in packs)

    def _on_arrived(self, items: list[Item], words: str) -> None:
        """The file is known by the largest thing in it: a session brings all the others."""
        item = max(items, key=lambda each: list(SHAPES).index(shelf_of(each)))
        if isinstance(item, Pack):
            self._on_imported(item.id, words or tr("Your pack stays as it is."))
            return
        if console := self._navigator.console:
            console.driver.say(words or tr("The library has all of that already."))
        else:
            self._window.leave_page(lambda: self._navigator.versions.show(item, words))
        self.opener.open_next()

    def _import_map(self, path: Path, data: bytes) -> None:
        if console := self._navigator.console:
            console.driver.say(tr("Close the game first, to make a map of {file}.", file=path.name))
        else:
            self._window.leave_page(lambda: self._navigator.maps.import_file(path, data))
