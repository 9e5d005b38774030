"""The console's top bar: the game's name, undo, and the menus."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QMenu, QPushButton

from gm_studio.content.language import tr
from gm_studio.ui.console.commands import Commands, action_button
from gm_studio.ui.projector.placement import Placement
from gm_studio.ui.widgets.parts import FitLabel, button, literal, row, set_look

_UNDO_WIDTH = 230


class TopBar(QFrame):
    def __init__(self, commands: Commands, volume: QAction, *, is_trial: bool) -> None:
        super().__init__()
        c = commands
        self.title = FitLabel(17, 36)
        self.undo = action_button(c.undo, self._shortened)
        self.undo.setFixedWidth(_UNDO_WIDTH)
        self.redo = action_button(c.redo, lambda _text: tr("Redo"))
        self.blank = action_button(c.blank)
        self.hide_answers = action_button(c.hide_answers)
        if not c.hide_answers.isVisible():
            self.hide_answers.hide()
        self.phones = action_button(c.phones)
        self.game_menu = _menu_button(
            tr("Game  ▾"),
            (c.hint, c.swap, c.ask_aloud, c.rekey, c.amend, c.add_pack),
            (c.edit_team, c.withdraw, c.give, c.end_round, c.play_off),
            (c.finish_by, c.shorten),
            (c.adjourn, c.close),
            (c.keys,),
        )
        self.screens = _menu_button(
            "",
            (c.on_projector, c.in_window, c.full_screen),
            (c.swap_screens, c.identify, c.join_code, c.line_up),
            (c.light, c.mute, volume),
        )
        tools = self.undo, self.redo, self.blank, self.hide_answers, self.phones
        layout = row(self.title, *tools, self.game_menu, self.screens, spacing=6)
        self.back = action_button(c.close, lambda text: f"‹  {text}") if is_trial else None
        if self.back:
            layout.insertWidget(0, self.back)
        layout.setContentsMargins(16, 6, 12, 6)
        self.setLayout(layout)
        set_look(self, "bar")

    def refresh(self, title: str, where: str, placement: Placement) -> None:
        self.title.set_text("  ·  ".join(filter(None, (title, where))))
        is_private = placement.console_is_private
        self.screens.setText(literal(f"● {placement.description[:28]}  ▾"))
        set_look(self.screens, "right" if is_private else "warning")

    def _shortened(self, text: str) -> str:
        elide, mnemonic = Qt.TextElideMode.ElideRight, Qt.TextFlag.TextShowMnemonic
        return self.fontMetrics().elidedText(text, elide, _UNDO_WIDTH - 36, mnemonic)


def _menu_button(text: str, *groups: tuple[QAction, ...]) -> QPushButton:
    made = button(text)
    menu = QMenu(made)
    for group in groups:
        menu.addActions(group)
        menu.addSeparator()
    made.setMenu(menu)
    return made
