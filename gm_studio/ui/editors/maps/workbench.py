"""What a map editor's tools and panels share: the map, the selection and the view."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter, QTransform

from gm_studio.content.map import Map, Point
from gm_studio.content.problems import InputError, Refusal
from gm_studio.content.progress import Progress
from gm_studio.geometry.editing.snapping import Snap, land_at, snap
from gm_studio.ui.drawing import theme
from gm_studio.ui.editors.document import EditorDocument
from gm_studio.ui.editors.maps import sketch
from gm_studio.ui.editors.maps.viewport import Viewport
from gm_studio.ui.runtime.background import Background

REACH_PIXELS = 10
_MOST_LANDS_AT_ONCE = 600


class Workbench(QObject):
    selected = Signal()
    naming_wanted = Signal()
    told = Signal(str)  # what a step did, where that is easy to miss on the map

    def __init__(self, document: EditorDocument[Map], background: Background) -> None:
        super().__init__(document)
        self.document, self._background = document, background
        self.selection: list[int] = []
        self.shows_graph = False
        self._shown = document.value
        self.view = Viewport(self._paint_layer)
        self.view.sheet = QRectF(0, 0, *self.map.size)
        document.changed.connect(self._follow_document)

    @property
    def map(self) -> Map:
        return self.document.value

    @property
    def land(self) -> int | None:
        """The one that was selected last."""
        return self.selection[-1] if self.selection else None

    @property
    def reach(self) -> float:
        return REACH_PIXELS / self.view.scale

    def land_at(self, point: Point) -> int | None:
        return land_at(self.map, point)

    def snap(self, point: Point, ignore: Point | None = None) -> Snap | None:
        return snap(self.map, point, self.reach, ignore)

    def select(self, lands: Sequence[int], *, bring_into_view: bool = False) -> None:
        self.selection = list(lands)
        if bring_into_view and lands:
            self.view.bring_into_view(
                sketch.path_of(self.map.lands[lands[-1]].outline).boundingRect()
            )
        self.view.update()
        self.selected.emit()

    def reshape(
        self, label: str, change: Callable[[Map], Map], then: Callable[[], object] = lambda: None
    ) -> None:
        """For a change of shapes, which finds borders again."""
        if len(self.map.lands) > _MOST_LANDS_AT_ONCE:
            self.reshape_slowly(label, lambda map_, _: change(map_), then)
        elif self.document.attempt(label, change):
            then()

    def reshape_slowly(
        self,
        label: str,
        change: Callable[[Map, Progress], Map],
        then: Callable[[], object] = lambda: None,
    ) -> None:
        before = self.map

        def work(progress: Progress) -> Map:
            try:
                changed = change(before, progress)
            except Refusal as refusal:
                raise InputError(str(refusal)) from None
            progress(1)
            return changed

        def finish(changed: Map) -> None:
            self.document.set(label, changed)
            then()

        self._background.run(f"{label}…", work, finish, writes=True)

    def set_land(self, label: str, at: int, /, *, run: object = None, **changes: Any) -> None:
        lands = list(self.map.lands)
        lands[at] = replace(lands[at], **changes)
        self.document.set(label, replace(self.map, lands=tuple(lands)), run=run)

    def name_the_new_land(self) -> None:
        self.select([len(self.map.lands) - 1])
        self.naming_wanted.emit()

    def highlight(self, painter: QPainter, at: int, colour: str = "") -> None:
        path = sketch.path_of(self.map.lands[at].outline)
        # A white wash would be lost on a picture's white paper.
        colour = colour or (theme.ALERT if self.map.underlay else theme.PAPER)
        sketch.highlight(painter, self.view.transform, path, colour)

    def _paint_layer(self, painter: QPainter, transform: QTransform, ratio: float) -> None:
        sketch.paint_map(painter, transform, ratio, self.map, with_graph=self.shows_graph)

    def _follow_document(self) -> None:
        old, new = self._shown, self.map
        self._shown = new
        self.view.tool.cancel()
        if old.size != new.size:
            self.view.sheet = QRectF(0, 0, *new.size)
            self.view.fit()
        if len(old.lands) != len(new.lands):
            names = {old.lands[at].name for at in self.selection}
            self.selection = [at for at, land in enumerate(new.lands) if land.name in names]
        if old.names != new.names and len(old.lands) == len(new.lands):
            self.view.redraw_at_rest()  # a name is being typed
        else:
            self.view.redraw()
