"""The ways to a map: its shelf, the ways to start one, and its editor.

Whatever needs shapely is first imported on another thread, since that takes a while.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gm_studio.content.direction import without_isolates
from gm_studio.content.ids import new_id
from gm_studio.content.land_names import unique_names
from gm_studio.content.language import bundled_words, tr
from gm_studio.content.map import Map
from gm_studio.content.problems import InputError, capitalised
from gm_studio.content.progress import Progress, part_of
from gm_studio.content.session import Session
from gm_studio.formats.document import Document
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.navigation.page_window import PageWindow
from gm_studio.ui.setup.preview import empty_view
from gm_studio.ui.shell.shelf_page import ShelfPage, as_new
from gm_studio.ui.shell.ways import ShellWays
from gm_studio.ui.widgets.file_dialogs import ask_for_file
from gm_studio.ui.widgets.forms import Form, number_from

if TYPE_CHECKING:
    from gm_studio.formats.maps.reading import Settings
    from gm_studio.ui.editors.maps.atlas_dialog import AtlasDialog
    from gm_studio.ui.editors.maps.import_page import Made
    from gm_studio.ui.editors.maps.region_picker import Choice


class MapRoutes:
    def __init__(self, window: PageWindow, navigator: ShellWays) -> None:
        self._window, self._navigator, self._library = window, navigator, navigator.library

    def show_shelf(self, id_: str = "") -> None:
        picture = BoardWidget(backdrop="panel")

        def show(map_: Map | None) -> str:
            picture.show_board(empty_view(map_) if map_ else None)
            if map_ is None:
                return ""
            facts = tr.n(len(map_.lands), "{n} land", "{n} lands"), bundled_words(map_.source)
            return "  ·  ".join(filter(None, facts))

        def users(id_: str) -> list[str]:
            return [session.title for session in self._library.sessions.all() if session.map == id_]

        makers = {
            (
                tr("From the atlas…"),
                tr("Any country's regions, or a continent's countries."),
            ): lambda: self.play_from_atlas(self.show_shelf),
            (
                tr("From a file…"),
                tr("A picture, an SVG, GeoJSON, KML or a zipped shapefile. Or drop it here."),
            ): self._choose_file,
            (tr("Generate an island…"), tr("With 2 to 200 lands.")): self._ask_for_island,
            (tr("Draw it yourself"), tr("On an empty sheet.")): lambda: self._open(
                _blank, is_new=True
            ),
        }
        page = ShelfPage(tr("Maps"), self._library.maps, picture, show, users, makers)
        page.left.connect(self._navigator.go_home)
        page.edit_chosen.connect(self.edit)
        page.play_chosen.connect(lambda id_: self._play(id_, partial(self.show_shelf, id_)))
        page.versions_wanted.connect(lambda id_: self._navigator.versions.browse(("maps", id_)))
        page.load(id_)
        self._window.show_page(page, tr("Maps"))

    def edit(self, map_: Map) -> None:
        self._open(lambda _: map_, is_new=False)

    def play_from_atlas(self, way_back: Callable[[str], object] | None = None) -> None:
        """From any page to the set-up of a game on a country. `way_back` is given the map's id."""

        def play(map_: Map, language: str) -> None:
            session = Session(map_.id, (), (), language=language or "en")
            self._navigator.set_up(session, partial(way_back, map_.id) if way_back else None)

        self._show_atlas(tr("Play"), "", play).edit_chosen.connect(
            lambda map_: self._open(lambda _: map_, is_new=True)
        )

    def choose_from_atlas(self, language: str, take: Callable[[Map, str], object]) -> None:
        """For a set-up, which stays as it is meanwhile."""
        self._show_atlas(tr("Use this map"), language, take).edit.hide()

    def _show_atlas(
        self, verb: str, language: str, take: Callable[[Map, str], object]
    ) -> "AtlasDialog":
        from gm_studio.ui.editors.maps.atlas_dialog import AtlasDialog

        def on_chosen(map_: Map, language: str) -> None:
            try:
                shelved = self._shelved(map_)
            except InputError as error:
                self._window.banner.say(str(error))
            else:
                take(shelved, language)

        dialog = AtlasDialog(self._window, verb, language)
        dialog.chosen.connect(on_chosen)
        dialog.open()
        return dialog

    def _shelved(self, map_: Map) -> Map:
        """A board that is chosen again is not stored twice, and one that was edited is spared."""
        maps, titles = self._library.maps, self._library.maps.titles()
        for id_ in (each.id for each in titles if each.id.startswith(map_.id)):
            if (kept := maps.get(id_)) and replace(kept, id=map_.id, title=map_.title) == map_:
                return kept
        title, taken = map_.title, [each.title for each in titles]
        if title in taken:
            title = without_isolates(tr("{title}, {n} lands", title=title, n=len(map_.lands)))
        title = unique_names([title], taken)[0]
        maps.put(map_ := replace(map_, id=f"{map_.id}-{new_id()}", title=title))
        return map_

    def import_file(self, path: Path, data: bytes) -> None:
        def read(settings: "Settings | None", progress: Progress) -> "Choice":
            from gm_studio.formats.maps.reading import Settings
            from gm_studio.formats.maps.recognise import read_regions
            from gm_studio.ui.editors.maps.region_picker import choice_from

            reading = read_regions(
                data, path.name, settings or Settings(), part_of(progress, 0, 0.7)
            )
            return choice_from(reading, part_of(progress, 0.7, 1))

        def show(choice: "Choice") -> None:
            from gm_studio.ui.editors.maps.import_page import MapImportPage

            title = " ".join(Document(path, None).name.replace("-", " ").replace("_", " ").split())
            page = MapImportPage(capitalised(title), choice, read, self._window.background)
            page.left.connect(self.show_shelf)
            page.made.connect(lambda made: self._open(lambda _: made.map, is_new=True, made=made))
            self._window.show_page(page, tr("A new map"))

        self._window.background.run(
            tr("Reading {name}…", name=path.name), lambda p: read(None, p), show, writes=True
        )

    def _open(
        self, make: Callable[[Progress], Map], *, is_new: bool, made: "Made | None" = None
    ) -> None:
        window, maps = self._window, self._library.maps

        def work(progress: Progress) -> Map:
            from gm_studio.ui.editors.maps.page import prepared

            map_ = prepared(make(part_of(progress, 0, 0.5)), part_of(progress, 0.5, 1))
            progress(1)
            if is_new:
                taken = [each.title for each in maps.titles()]
                map_ = replace(as_new(map_), title=unique_names([map_.title], taken)[0])
                if map_.lands:  # an empty sheet is stored with its first land
                    maps.put(map_)
            return map_

        def show(map_: Map) -> None:
            from gm_studio.ui.editors.maps.page import MapPage

            page = MapPage(map_, maps.put, window.background)
            page.left.connect(lambda: self.show_shelf(map_.id))
            page.play_chosen.connect(
                lambda: self._play(map_.id, self._navigator.keep_editor(maps, map_.id, self.edit))
            )
            page.document.autosave.trouble.connect(window.banner.say)
            if made:
                page.fewer_button.carry_on(made.fields, made.merged)
            window.show_page(page, bundled_words(map_.title))

        window.background.run(tr("Opening the map…"), work, show, writes=True)

    def _play(self, id_: str, way_back: Callable[[], object]) -> None:
        self._navigator.set_up(Session(id_, (), ()), way_back)

    def _choose_file(self) -> None:
        patterns = (
            "*.geojson *.topojson *.json *.kml *.kmz *.zip *.svg *.svgz *.png *.jpg *.jpeg *.yaml"
        )
        kinds = ";;".join(
            (tr("Maps and pictures ({patterns})", patterns=patterns), tr("All files (*)"))
        )
        if path := ask_for_file(self._window, tr("A new map"), kinds):
            self._navigator.opener.open_files([path])

    def _ask_for_island(self) -> None:
        why = tr("The same number and seed always give the same island.")
        form = Form(self._window, tr("Generate an island"), tr("Generate"), why)
        count, seed = (
            number_from(2, 200, 20),
            number_from(0, 999_999, self._window.chance.randrange(1000)),
        )
        form.add(tr("Lands"), count)
        form.add(tr("Seed"), seed)

        def generate() -> None:
            wanted = count.value(), seed.value()

            def make(progress: Progress) -> Map:
                from gm_studio.geometry.island import island

                return island(*wanted, progress)

            self._open(make, is_new=True)

        form.ask(generate, count)


def _blank(_progress: Progress) -> Map:
    from gm_studio.geometry.editing.lands import blank_map

    return blank_map(tr("My map"))
