"""The ways to a layout: its shelf, its editor, and a trial game."""

from functools import partial
from typing import TYPE_CHECKING

from gm_studio.content.language import bundled_words, tr
from gm_studio.content.layout import Layout
from gm_studio.content.layout_edits import blank_layout
from gm_studio.content.session import Session
from gm_studio.play.escape.trial import trial_game
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.navigation.page_window import PageWindow
from gm_studio.ui.setup.preview import show_layout
from gm_studio.ui.shell.shelf_page import ShelfPage, as_new
from gm_studio.ui.shell.ways import ShellWays

if TYPE_CHECKING:
    from gm_studio.ui.editors.layouts.page import LayoutPage


class LayoutRoutes:
    def __init__(self, window: PageWindow, navigator: ShellWays) -> None:
        self._window, self._navigator, self._library = window, navigator, navigator.library

    def show_shelf(self, id_: str = "") -> None:
        picture = BoardWidget(backdrop="panel")

        def users(id_: str) -> list[str]:
            return [each.title for each in self._library.sessions.all() if each.layout == id_]

        makers = {
            (
                tr("Draw it yourself"),
                tr("On an open grid, with its finish and starts."),
            ): self._draw,
            (
                tr("From a file…"),
                tr("A layout that someone has shared. You can also drop it here."),
            ): self._navigator.opener.choose_files,
        }
        page = ShelfPage(
            tr("Layouts"),
            self._library.layouts,
            picture,
            partial(show_layout, picture),
            users,
            makers,
        )
        page.left.connect(self._navigator.go_home)
        page.edit_chosen.connect(self.edit)
        page.play_chosen.connect(self._set_up)
        page.versions_wanted.connect(lambda id_: self._navigator.versions.browse(("layouts", id_)))
        page.load(id_)
        self._window.show_page(page, tr("Layouts"))

    def edit(self, layout: Layout) -> "LayoutPage":
        from gm_studio.ui.editors.layouts.page import LayoutPage

        page = LayoutPage(layout, self._library.layouts.put, self._window.background)
        page.left.connect(lambda: self.show_shelf(layout.id))
        page.play_chosen.connect(lambda: self._try(page))
        page.document.autosave.trouble.connect(self._window.banner.say)
        self._window.show_page(page, bundled_words(layout.title))
        return page

    def _draw(self) -> None:
        self.edit(as_new(blank_layout())).document.autosave.save()

    def _set_up(self, id_: str) -> None:
        self._navigator.set_up(Session(game="escape", layout=id_), partial(self.show_shelf, id_))

    def _try(self, page: "LayoutPage") -> None:
        layout, window = page.document.value, self._window
        back = self._navigator.keep_editor(self._library.layouts, layout.id, self.edit)
        self._navigator.way_back = back
        trial = partial(trial_game, self._library, layout, window.time)
        self._navigator.games.play(trial, self._navigator.go_back)
        if window.page is page:
            self._navigator.forget_way_back()
