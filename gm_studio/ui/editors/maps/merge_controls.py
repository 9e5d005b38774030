"""The map editor's ways to merge many lands, each as one step."""

from msgspec.structs import replace
from PySide6.QtCore import Qt

from gm_studio.content.language import tr
from gm_studio.content.map import Map
from gm_studio.geometry.editing.merging import Fields, Group, merged_groups
from gm_studio.ui.editors.maps.merge_dialog import MergeDialog
from gm_studio.ui.editors.maps.workbench import Workbench
from gm_studio.ui.widgets.parts import Button


class FewerLandsButton(Button):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(tr("Fewer lands…"))
        self._bench = bench
        self._fields: Fields = {}
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tr("Merges neighbours, down to as many lands as you want"))
        self.clicked.connect(self._ask)
        bench.document.changed.connect(self._refresh)
        self._refresh()

    def carry_on(self, fields: Fields, merged: Map | None) -> None:
        """With the properties of the file that the map came from, and the merge chosen there."""
        self._fields = fields
        if merged:
            self._take(merged)

    def _refresh(self) -> None:
        self.setEnabled(len(self._bench.map.lands) > 2)

    def _ask(self) -> None:
        MergeDialog(self.window(), self._bench.map, self._fields).ask(self._take)

    def _take(self, merged: Map) -> None:
        bench, before, count = self._bench, self._bench.map, len(merged.lands)
        step = tr.n(count, "Merge to {n} land", "Merge to {n} lands")
        bench.document.set(step, replace(merged, id=before.id, title=before.title))
        bench.view.setFocus()


def merge_selection(bench: Workbench) -> None:
    chosen = list(bench.selection)
    others = {name for at, name in enumerate(bench.map.names) if at not in chosen}

    def show() -> None:
        [(at, name)] = [each for each in enumerate(bench.map.names) if each[1] not in others]
        bench.select([at])
        bench.told.emit(tr("{count} lands are now {name}.", count=len(chosen), name=name))

    bench.reshape_slowly(tr("Merge"), lambda m, p: merged_groups(m, [Group(chosen)], p).map, show)
