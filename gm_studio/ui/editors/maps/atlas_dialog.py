"""The atlas: type a country, see its board, and take it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QLocale, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QDialog, QWidget

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.language import ROOM_LANGUAGES, base_language, tr
from gm_studio.content.map import Map
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress
from gm_studio.content.words import fold
from gm_studio.formats.maps.atlas import (
    MOST_FOR_A_GAME,
    Country,
    Level,
    atlas_map,
    language_typed,
    matching,
)
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.drawing.theme import MEDIUM
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.runtime.translations import window_language, writing_language
from gm_studio.ui.setup.preview import castle_view
from gm_studio.ui.widgets.forms import choice_of
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.parts import FitLabel, button, column, field, framed, label, row

if TYPE_CHECKING:
    from gm_studio.ui.editors.maps.merge_dialog import MergeDialog

_MERGED, _FEWEST_TO_MERGE = "merged", 8
_LIST_KEYS = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown


class AtlasDialog(QDialog):
    chosen = Signal(object, str)  # the map, and the room's language or "" to leave that as it is
    edit_chosen = Signal(object)

    def __init__(self, parent: QWidget, verb: str, language: str = "") -> None:
        """`language` is the session's, if there is one yet."""
        super().__init__(parent)
        self.setWindowTitle(tr("From the atlas"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(1240, 780).boundedTo(parent.window().size() - QSize(40, 30)))
        home = QLocale.system().name().partition("_")[2]
        self._usual, self._is_language_picked = base_language(language or writing_language()), False
        self._found: list[Country] = []
        self.map: Map | None = None
        self._whole: Map | None = None  # before any merge
        self.search = field(tr("Country"), tr("Type a country or a continent"))
        self.search.setClearButtonEnabled(True)
        self.list = LineTable(tr("Countries"))
        self.list.when_empty = tr("The atlas has no country of that name. Try its first letters.")
        self.heading, self.about = FitLabel(22, 34), FitLabel(14, 40, MEDIUM)
        self.level, self.language = choice_of(()), choice_of(())
        self.level.setAccessibleName(tr("Lands"))
        self.language.setAccessibleName(tr("Language"))
        self.fewer = button(tr("Fewer lands…"), self._ask_to_merge)
        self._background = Background(self)
        self.picture = BoardWidget(backdrop="panel")
        self.cancel = button(tr("Cancel"), self.reject)
        self.edit = button(tr("Edit it first"), lambda: self._close_with(edit=True))
        self.confirm = button(verb, self._close_with, "primary")
        self.confirm.setDefault(True)
        self._lay_out()
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._find)
        self.list.moved.connect(self._show_country)
        self.list.entered.connect(self.confirm.click)
        self.level.activated.connect(self._on_level_picked)
        self.language.activated.connect(self._on_language_picked)
        self.finished.connect(self._background.cancel)
        self._find("", home)
        self.search.setFocus()

    @property
    def country(self) -> Country | None:
        return self._found[self.list.current] if self.list.current >= 0 else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows move through the list while the keyboard stays in the search."""
        if isinstance(event, QKeyEvent) and event.key() in _LIST_KEYS:
            return QCoreApplication.sendEvent(self.list, event)
        return False

    def _lay_out(self) -> None:
        side = framed(column(self.search, self.list, margin=10))
        side.setFixedWidth(290)
        choices = row(self.heading)
        for box in self.level, self.language:
            box.setMinimumWidth(190 if box is self.level else 130)
            choices.addWidget(label(box.accessibleName(), "dim"))
            choices.addWidget(box)
        choices.setStretchFactor(self.heading, 1)
        self.confirm.setMinimumWidth(150)
        foot = row(self.about, self.cancel, self.edit, self.fewer, self.confirm)
        foot.setStretchFactor(self.about, 1)
        body = row(side, framed(column(choices, self.picture, margin=12)), spacing=12)
        self.setLayout(column(body, foot, spacing=10, margin=12))

    def _find(self, typed: str, code: str = "") -> None:
        self._found = found = matching(typed)
        if not typed:
            found.sort(key=lambda country: fold(country.name(window_language())))
        self.list.show_lines(len(found), lambda at: _line_of(found[at]))
        self.list.point_at(next((at for at, it in enumerate(found) if it.code == code), 0))
        if not found:
            self._show_country()

    def _show_country(self) -> None:
        if country := self.country:
            levels = ((_size_of(it), it.kind) for it in country.levels)
            _offer(self.level, levels, country.level_for_a_game.kind)
            language = self._usual if self._usual in country.languages else "en"
            if not self._is_language_picked:
                language = language_typed(self.search.text(), country, language)
            _offer(self.language, ((it, code) for code, it in country.languages.items()), language)
        self._show_board()

    def _on_level_picked(self) -> None:
        if self.level.currentData() != _MERGED:
            self._show_board()

    def _on_language_picked(self) -> None:
        self._usual, self._is_language_picked = self.language.currentData(), True
        self._show_board()

    def _show_board(self) -> None:
        country, language = self.country, self.language.currentData()
        self._whole, words, colour = None, "", "dim"
        self._background.cancel()
        self._drop_merged()
        if country:
            level = country.levels[self.level.currentIndex()]
            try:
                self._whole = atlas_map(country, level, language)
                words = _about(language, self.language.currentText())
            except InputError as error:
                words, colour = str(error), "wrong"
            if self._whole and level.count > MOST_FOR_A_GAME:
                words, colour = tr("So many lands make a long game. Try Fewer lands."), "warning"
        self.about.set_text(words, colour)
        self._show(self._whole)

    def _show(self, map_: Map | None) -> None:
        self.map = map_
        self.heading.set_text(map_.title if map_ else "")
        self.picture.show_board(castle_view(map_, (), HouseRules()) if map_ else None)
        for control in self.level, self.language, self.edit, self.confirm:
            control.setEnabled(map_ is not None)
        self.fewer.setEnabled(self._whole is not None and len(self._whole.lands) > _FEWEST_TO_MERGE)

    def _ask_to_merge(self) -> None:
        def load(_progress: Progress) -> "type[MergeDialog]":
            from gm_studio.ui.editors.maps.merge_dialog import MergeDialog  # shapely is slow

            return MergeDialog

        def ask(dialog: "type[MergeDialog]") -> None:
            assert self._whole
            dialog(self, self._whole).ask(self._show_merged)

        self._background.run(tr("Merging…"), load, ask)

    def _show_merged(self, map_: Map) -> None:
        """It is offered right after its level, which takes its place if the language changes."""
        self._drop_merged()
        at = self.level.currentIndex() + 1
        self.level.insertItem(at, tr("{count} lands, merged", count=len(map_.lands)), _MERGED)
        self.level.setCurrentIndex(at)
        self.about.set_text(_about(self.language.currentData(), self.language.currentText()), "dim")
        self._show(map_)
        self.confirm.setFocus()

    def _drop_merged(self) -> None:
        if (at := self.level.findData(_MERGED)) >= 0:
            if self.level.currentIndex() == at:
                self.level.setCurrentIndex(at - 1)
            self.level.removeItem(at)

    def _close_with(self, *, edit: bool = False) -> None:
        map_, language = self.map, self.language.currentData()
        self.accept()
        if edit:
            self.edit_chosen.emit(map_)
        else:
            self.chosen.emit(map_, language if language in ROOM_LANGUAGES else "")


def _line_of(country: Country) -> Line:
    own = country.name(next(iter(country.own_languages), "en"))
    name = country.name(window_language())
    size = _size_of(country.level_for_a_game)
    return Line(name, marked=size, rest=own * (own != name), colour="dim")


def _size_of(level: Level) -> str:
    """The atlas has the kinds of region in English only."""
    if window_language() == "en":
        return f"{level.count} {level.kind}"
    return tr.n(level.count, "{n} land", "{n} lands")


def _offer(box: QComboBox, choices: Iterable[tuple[str, str]], chosen: str) -> None:
    box.clear()
    for words, value in choices:
        box.addItem(words, value)
    box.setCurrentIndex(box.findData(chosen))


def _about(language: str, in_itself: str) -> str:
    if language in ROOM_LANGUAGES:
        spoken = tr("The names and the whole board are in {language}.", language=in_itself)
    else:
        spoken = tr("The names stay in {language}, whatever the board speaks.", language=in_itself)
    return f"{spoken} {tr('Made with Natural Earth; borders follow ISO 3166 and the UN.')}"
