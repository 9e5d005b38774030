"""The selected land's name and value. Enter goes on to the next land that has no name."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gm_studio.content.land_names import MAX_NAME, is_unnamed
from gm_studio.content.language import tr
from gm_studio.geometry.editing import copying, lands
from gm_studio.ui.editors.maps.workbench import Workbench
from gm_studio.ui.widgets.forms import number_from
from gm_studio.ui.widgets.parts import button, check_box, column, field, give_key, label, row

_MAX_VALUE = 1_000_000
_STEPS = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}


class LandPanel(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench, self._is_typing = bench, False
        self.name = field(tr("Name"))
        self.name.setMaxLength(MAX_NAME)
        self.short = field(tr("Short name"), tr("Short name"))
        self.short.setToolTip(tr("Shown where the full name does not fit"))
        self.short.setMaxLength(MAX_NAME)
        self.value = number_from(0, _MAX_VALUE, 1)
        self.value.setAccessibleName(tr("Value"))
        self.value.setMaximumWidth(90)
        self.castle = check_box(tr("Suggest it for a castle"))
        self.scenery = button(tr("Make scenery"), lambda: self._delete(as_scenery=True))
        self.scenery.setToolTip(tr("It is drawn, but not played on"))
        self.delete = button(tr("Delete"), lambda: self._delete(as_scenery=False))
        self.duplicate = button(tr("Duplicate"), self._duplicate)
        give_key(self.duplicate, "Ctrl+D")
        rows = (
            self.name,
            row(self.short, label(tr("Value"), "dim"), self.value),
            self.castle,
            row(self.duplicate, self.scenery, self.delete, spacing=4),
        )
        self.setLayout(column(*rows, spacing=6))
        self.name.textEdited.connect(self._rename)
        self.name.returnPressed.connect(self._go_to_next)
        self.short.textEdited.connect(lambda text: self._set("short", text.strip()))
        self.value.valueChanged.connect(lambda value: self._set("value", value))
        self.castle.clicked.connect(lambda is_on: self._set("castle", is_on))
        bench.selected.connect(self.refresh)
        bench.document.changed.connect(self.refresh)
        self.refresh()

    def begin_naming(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step, at = _STEPS.get(Qt.Key(event.key())), self._bench.land
        if step and at is not None and self.name.hasFocus():
            self._name_land((at + step) % len(self._bench.map.lands))
        else:
            event.ignore()

    def refresh(self) -> None:
        at = self._bench.land
        self.setEnabled(at is not None)
        if self._is_typing:
            return
        self._is_typing = True
        land = None if at is None else self._bench.map.lands[at]
        self.name.setText(land.name if land and not is_unnamed(land.name) else "")
        self.name.setPlaceholderText(
            tr("Type its name, then Enter") if land else tr("Click a land")
        )
        self.short.setText(land.short if land else "")
        self.value.setValue(land.value if land else 1)
        self.castle.setChecked(bool(land and land.castle))
        self._is_typing = False

    def _rename(self, name: str) -> None:
        if (at := self._bench.land) is not None:
            self._is_typing = True
            self._bench.document.attempt(
                tr("Rename"), lambda m: lands.renamed(m, at, name), run=("name", at)
            )
            self._is_typing = False

    def _set(self, part: str, value: object) -> None:
        if (at := self._bench.land) is not None and not self._is_typing:
            self._is_typing = True
            step = {
                "short": tr("Change a land's short name"),
                "value": tr("Change a land's value"),
                "castle": tr("Suggest a castle") if value else tr("Suggest no castle"),
            }[part]
            self._bench.set_land(step, at, run=(part, at), **{part: value})
            self._is_typing = False

    def _go_to_next(self) -> None:
        """With all named, keys go back to the map, or a tool's key would overwrite a name."""
        at, names = self._bench.land or 0, self._bench.map.names
        unnamed = [n for n in (*range(at + 1, len(names)), *range(at)) if is_unnamed(names[n])]
        if unnamed:
            self._name_land(unnamed[0])
        else:
            self._bench.view.setFocus()
            self.refresh()

    def _name_land(self, at: int) -> None:
        self._bench.select([at], bring_into_view=True)
        self.begin_naming()

    def _duplicate(self) -> None:
        bench, chosen, first = self._bench, self._bench.selection, len(self._bench.map.lands)

        def select_the_copies() -> None:
            bench.select(range(len(bench.map.lands) - 1, first - 1, -1), bring_into_view=True)
            if is_unnamed(bench.map.lands[first].name):
                self.begin_naming()

        bench.reshape(tr("Duplicate"), lambda m: copying.duplicated(m, chosen), select_the_copies)

    def _delete(self, *, as_scenery: bool) -> None:
        chosen, label_ = self._bench.selection, tr("Make scenery") if as_scenery else tr("Delete")
        self._bench.reshape(label_, lambda map_: lands.deleted(map_, chosen, as_scenery=as_scenery))
