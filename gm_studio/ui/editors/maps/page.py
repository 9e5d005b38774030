"""The map editor. Its Borders tool is the adjacency editor."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QStackedWidget

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.land_names import is_unnamed
from gm_studio.content.language import tr
from gm_studio.content.map import Map, Neighbours, neighbours_of
from gm_studio.content.problems import capitalised
from gm_studio.content.progress import Progress
from gm_studio.content.session import TEAM_NAMES, Team, seated
from gm_studio.content.words import fold
from gm_studio.formats.map_file import map_bytes
from gm_studio.geometry import adjacency
from gm_studio.geometry.editing import lands
from gm_studio.geometry.map_checks import map_findings
from gm_studio.geometry.shapes import shapes_of
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.editors.checker import Checker
from gm_studio.ui.editors.editor_page import EditorPage, Wording
from gm_studio.ui.editors.maps import sketch
from gm_studio.ui.editors.maps.border_panel import BorderPanel
from gm_studio.ui.editors.maps.box_tools import CropTool, GridTool, RectangleTool
from gm_studio.ui.editors.maps.land_panel import LandPanel
from gm_studio.ui.editors.maps.land_tools import BorderTool, MergeTool, SelectTool
from gm_studio.ui.editors.maps.merge_controls import FewerLandsButton, merge_selection
from gm_studio.ui.editors.maps.shape_tools import DrawTool, PointTool, SplitTool
from gm_studio.ui.editors.maps.tool_words import name_and_hint
from gm_studio.ui.editors.maps.tracing import picture_button
from gm_studio.ui.editors.maps.workbench import Workbench
from gm_studio.ui.editors.problem_list import Listed
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.setup.preview import castle_view
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.parts import button, column, framed, row, tool_button

_TOOLS = {
    "V": SelectTool,
    "P": PointTool,
    "D": DrawTool,
    "R": RectangleTool,
    "G": GridTool,
    "S": SplitTool,
    "M": MergeTool,
    "C": CropTool,
    "B": BorderTool,
}


def prepared(map_: Map, progress: Progress) -> Map:
    """Does on another thread what the editor's first frame and first click would stall on."""
    shapes_of(map_)
    for land in map_.lands:
        sketch.path_of(land.outline)
    return map_ if map_.gap is not None else adjacency.adopted(map_, progress)


class MapPage(EditorPage[Map]):
    manual_page = "maps"

    def __init__(self, map_: Map, save: Callable[[Map], object], background: Background) -> None:
        wording = Wording(tr("About this map"), tr("Share this map"), tr("Play"))
        super().__init__(map_, save, map_bytes, background, wording)
        self.bench = bench = Workbench(self.document, background)
        self.tools = [kind(bench) for kind in _TOOLS.values()]
        self.tool_buttons = QButtonGroup(self)
        for at, (key, tool) in enumerate(zip(_TOOLS, self.tools, strict=True)):
            name, _ = name_and_hint(tool)
            self.tool_buttons.addButton(tool_button(name, key), at)
        self.room_button = tool_button(tr("As the room sees it"))
        self.tool_buttons.addButton(self.room_button, len(self.tools))
        self.simplify_button = button(tr("Simplify"), self._simplify)
        self.simplify_button.setToolTip(tr("Fewer points in every outline, with no gaps opened"))
        self.fewer_button = FewerLandsButton(bench)
        self.picture_button = picture_button(bench)
        self.zoom_buttons = bench.view.zoom_buttons()
        self._neighbours: Neighbours = {}
        self.list = LineTable(tr("Lands"), row_height=44)
        self.list.when_empty = tr("Draw the first land on the sheet.")
        self.land_panel, self.border_panel = LandPanel(bench), BorderPanel(bench)
        self.room_view = BoardWidget()
        self.checker = Checker(self)
        self.checker.follow(self.document, self._problems)
        self._lay_out()
        self._connect()
        self._follow_map()
        self.use_tool(0 if map_.lands else list(_TOOLS).index("D"))
        self.setFocusProxy(bench.view)
        if unnamed := [at for at, name in enumerate(map_.names) if is_unnamed(name)]:
            bench.select(unnamed[:1])
            self.setFocusProxy(self.land_panel.name)

    def use_tool(self, at: int) -> None:
        if at == list(_TOOLS).index("M") and len(self.bench.selection) > 1:
            merge_selection(self.bench)
            at = 0
        self.tool_buttons.button(at).setChecked(True)
        is_room = at == len(self.tools)
        self._views.setCurrentWidget(self.room_view if is_room else self.bench.view)
        for zoom in self.zoom_buttons:
            zoom.setEnabled(not is_room)
        self.bench.shows_graph = not is_room and isinstance(self.tools[at], BorderTool)
        self._panels.setCurrentIndex(int(self.bench.shows_graph))
        self.bench.view.use(self.tools[0 if is_room else at])
        self.bench.view.setFocus()
        self._follow_map()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.text().upper()
        if key in _TOOLS:
            self.use_tool(list(_TOOLS).index(key))
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.list.hasFocus():
            self.land_panel.delete.click()
        elif event.key() == Qt.Key.Key_Escape and self.bench.selection:
            if self.bench.view.hasFocus():
                self.bench.select([])
            self.bench.view.setFocus()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        view = self.bench.view
        self._views, self._panels = QStackedWidget(), QStackedWidget()
        for stack, parts in (
            (self._views, (view, self.room_view)),
            (self._panels, (self.land_panel, self.border_panel)),
        ):
            for part in parts:
                stack.addWidget(part)
        self._panels.setFixedHeight(self._panels.sizeHint().height())
        *tools, room = self.tool_buttons.buttons()
        whole_map = self.picture_button, self.fewer_button, self.simplify_button
        bar = row(*whole_map, None, room, *self.zoom_buttons, spacing=4)
        side = column(framed(column(self._panels, self.list, margin=10)), self.checker.panel)
        side.setStretch(0, 1)
        holder = framed(side, "")
        holder.setFixedWidth(340)
        sheet = column(bar, self._views, self.hint, spacing=6)
        rail = column(*tools, None, spacing=4)
        self.lay_out(tr("Maps"), row(rail, sheet, holder, spacing=10, margin=10))

    def _connect(self) -> None:
        self.tool_buttons.idClicked.connect(self.use_tool)
        self.document.changed.connect(self._follow_map)
        self.bench.selected.connect(self._point_in_list)
        self.bench.told.connect(lambda words: self.hint.set_text(words, "right"))
        self.bench.naming_wanted.connect(self._begin_naming)
        self.list.moved.connect(self._follow_list)
        self.list.entered.connect(self._begin_naming)

    def _follow_map(self) -> None:
        map_ = self.bench.map
        self._neighbours = neighbours_of(map_.names, map_.all_borders)
        if self.list.count != len(map_.lands):
            self.list.show_lines(len(map_.lands), self._line)
            self._point_in_list()
        self.list.viewport().update()
        self.simplify_button.setEnabled(bool(map_.lands))
        self.play_button.setEnabled(len(map_.lands) >= 2)
        self.share_button.setEnabled(len(map_.lands) >= 2)
        _, hint = name_and_hint(self.bench.view.tool)
        self.hint.set_text(hint, "dim")
        if self.room_button.isChecked():
            teams = seated([Team(name) for name in TEAM_NAMES[: min(4, len(map_.lands))]], map_)
            self.room_view.show_board(castle_view(map_, teams, HouseRules()))
            self.hint.set_text(tr("The board at the start of a game for four teams."), "dim")

    def _line(self, at: int) -> Line:
        land = self.bench.map.lands[at]
        near = ", ".join(sorted(self._neighbours[land.name], key=fold))
        side = " · ".join(
            [tr("castle")] * land.castle
            + [tr.n(land.value, "{n} point", "{n} points")] * (land.value != 1)
        )
        return Line(land.name, "", "" if near else tr("No borders"), "warning", near, side)

    def _point_in_list(self) -> None:
        at = self.bench.land
        self.list.blockSignals(True)
        self.list.point_at(-1 if at is None else at)
        self.list.blockSignals(False)

    def _follow_list(self) -> None:
        if self.list.current >= 0:
            self.bench.select([self.list.current], bring_into_view=True)

    def _begin_naming(self) -> None:
        if self.bench.shows_graph:
            self.use_tool(0)
        self.land_panel.begin_naming()

    def _simplify(self) -> None:
        def points(map_: Map) -> int:
            return sum(ring.count(",") for land in map_.lands for ring in land.outline)

        before = points(self.bench.map)
        self.bench.reshape_slowly(
            tr("Simplify"),
            lands.simplified,
            lambda: self.hint.set_text(
                tr("From {before} points to {after}.", before=before, after=points(self.bench.map)),
                "right",
            ),
        )

    def _problems(self, map_: Map, progress: Progress) -> list[Listed]:
        found = []
        for finding in map_findings(map_, progress):
            names = [map_.lands[at].name for at in finding.lands]
            about = ", ".join(names[:8]) or map_.title
            found.append(
                Listed(
                    finding.message,
                    about,
                    finding.is_error,
                    partial(self._go_to, names, finding.message),
                )
            )
        return found

    def _go_to(self, names: list[str], message: str) -> None:
        """By name: the map may have changed since it was checked."""
        if self.room_button.isChecked():
            self.use_tool(0)
        positions = {name: at for at, name in enumerate(self.bench.map.names)}
        self.bench.select(
            [positions[n] for n in names[::-1] if n in positions], bring_into_view=True
        )
        self.hint.set_text(capitalised(message), "warning")
        if names and is_unnamed(names[0]):
            self._begin_naming()
