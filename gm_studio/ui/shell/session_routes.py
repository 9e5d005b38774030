"""The ways of a session: setting it up, saving it, sharing it and printing it."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain, count
from typing import Any

from msgspec.structs import replace

from gm_studio.content.direction import without_isolates
from gm_studio.content.games import GAME_IDS, game_module
from gm_studio.content.language import bundled_words, tr
from gm_studio.content.problems import InputError, Refusal
from gm_studio.content.session import Session
from gm_studio.formats.files import write_whole
from gm_studio.formats.session_bundle import SUFFIX
from gm_studio.storage.sessions import exported
from gm_studio.ui.navigation.page_window import PageWindow
from gm_studio.ui.phones.trial_form import TrialForm
from gm_studio.ui.setup.frame import Services, SetupFrame
from gm_studio.ui.setup.own_language import in_own_language
from gm_studio.ui.setup.share_form import ask_about_names
from gm_studio.ui.shell.shelf_page import as_new
from gm_studio.ui.shell.ways import ShellWays
from gm_studio.ui.widgets.file_dialogs import ask_where
from gm_studio.ui.widgets.forms import Form

# Imported with this module, which is warmed up once Home shows.
_PAGES: dict[str, type[SetupFrame]] = {
    id_: game_module("ui.games.{}.setup_page", id_).PAGE for id_ in GAME_IDS
}


class SessionRoutes:
    def __init__(self, window: PageWindow, navigator: ShellWays) -> None:
        self._window, self._navigator, self._library = window, navigator, navigator.library
        self._kept: dict[str, Any] = {}
        self._stored = self._opened = Session()

    def set_up(self, session: Session) -> None:
        self._stored, self._kept = session, {}
        last = self._library.as_last_played(session, self._window.preferences.last_games())
        page = self._show(in_own_language(self._library, last))
        self._opened = page.session
        if last != session:
            page.tell(tr("This is how you last played it."), session)

    def copy(self, session: Session) -> Session:
        taken = {bundled_words(each.title) for each in self._library.sessions.titles()}
        shown = bundled_words(session.title)
        titles = chain(
            (shown, without_isolates(tr("{title}, a copy", title=shown))),
            (
                without_isolates(tr("{title}, copy {number}", title=shown, number=n))
                for n in count(2)
            ),
        )
        title = next(title for title in titles if title not in taken)
        copy = as_new(replace(session, title=title))
        self._library.sessions.put(copy)
        return copy

    def _show(
        self, session: Session, news: str = "", way_back: Session | None = None
    ) -> SetupFrame:
        window, page = self._window, self._page_for(session)
        page.left.connect(lambda: self._leave(page, self._navigator.go_back))
        if self._navigator.way_back:
            page.leave_button.setText(tr("‹  Back"))
        page.leaving.connect(lambda go: self._leave(page, go))
        page.started.connect(lambda session: self._start(page, session))
        page.replaced.connect(self._show)
        page.atlas_wanted.connect(lambda *ask: self._navigator.maps.choose_from_atlas(*ask))
        page.save_button.clicked.connect(lambda: self._save(page, as_copy=not self._stored.id))
        page.copy_button.clicked.connect(lambda: self._save(page, as_copy=True))
        page.copy_button.setVisible(bool(self._stored.id))
        page.share_button.clicked.connect(lambda: self._share(page))
        page.kit_button.clicked.connect(lambda: self._print(page))
        page.trial_button.clicked.connect(lambda: TrialForm(page, window.preferences))
        if isinstance(old := window.page, SetupFrame) and type(old) is type(page):
            page.tabs.button(old.tabs.checkedId()).click()
        if news:
            page.tell(news, way_back)
        window.show_page(page, tr("Set-up"))
        return page

    def _page_for(self, session: Session) -> SetupFrame:
        make = _PAGES[session.game]
        window, stored = self._window, self._stored
        page = make(self._library, session, Services(window.background, window.chance, self._kept))
        if stored.packs and not stored.id and not stored.teams:
            page.offer_games(lambda game: self.set_up(replace(stored, game=game)))
        return page

    def _start(self, page: SetupFrame, session: Session) -> None:
        with suppress(InputError):  # a game goes on while the library cannot be written
            page.group.keep()
        if (id_ := self._navigator.start(session)) is not None:
            self._window.preferences.set_last_game(self._stored, id_)
        if self._kept.get("phones") and self._navigator.console:
            self._navigator.console.phones.turn_on()

    def _store(self, page: SetupFrame, *, as_copy: bool) -> None:
        session = page.session
        page.group.keep()
        if as_copy:
            session = self.copy(session)
        else:
            self._library.sessions.put(session := replace(session, id=self._stored.id))
        self._stored = self._opened = session

    def _save(self, page: SetupFrame, *, as_copy: bool) -> None:
        try:
            self._store(page, as_copy=as_copy)
        except InputError as error:
            self._window.banner.say(str(error))
        else:
            self._show(
                self._stored, tr("Saved. It is on Home as “{title}”.", title=self._stored.title)
            )

    def _leave(self, page: SetupFrame, go: Callable[[], object]) -> None:
        session = page.session
        if session == self._opened:
            go()
            return
        form = Form(page, tr("Save the changes to “{title}”?", title=session.title), tr("Save"))
        form.offer(tr("Leave without saving"), lambda: None)
        form.accepted.connect(go)
        form.ask(lambda: self._store(page, as_copy=not self._stored.id))

    def _share(self, page: SetupFrame) -> None:
        session = page.session if self._stored.id else as_new(page.session)
        try:
            ask_about_names(page, session, lambda shared: self._write(page, shared))
        except Refusal as refusal:
            self._window.banner.say(str(refusal))

    def _write(self, page: SetupFrame, session: Session) -> None:
        if path := ask_where(page, session.title, SUFFIX, tr("GM Studio session")):
            self._window.background.run(
                tr("Writing {file}…", file=path.name),
                lambda progress: write_whole(path, exported(self._library, session, progress)),
                lambda _: page.tell(
                    tr("Saved {file}, with everything that it needs.", file=path.name)
                ),
                writes=True,
            )

    def _print(self, page: SetupFrame) -> None:
        from gm_studio.ui.printing.preview import show_kit

        show_kit(page, self._library, page.session)
