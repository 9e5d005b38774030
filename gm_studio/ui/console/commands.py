"""All that the game master can ask for besides the next step, each with its name and keys."""

from collections.abc import Callable
from functools import reduce
from html import escape
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton

from gm_studio.content.language import tr
from gm_studio.play.finish import ForecastsFinish
from gm_studio.play.game import Game
from gm_studio.play.host import GivesHints, HandsOverPlaces, Host, KeepsScore, WithdrawsTeams
from gm_studio.play.next_step import leaving
from gm_studio.play.table import UNREVEALED, Stage
from gm_studio.ui.projector.placement import Mode, Placement
from gm_studio.ui.widgets.parts import button, literal


class Commands(QObject):
    def __init__(self, parent: QObject, game: Game) -> None:
        super().__init__(parent)
        self.all: list[QAction] = []
        add, host = self._add, game.host
        self.undo = add(tr("Undo"), "PgUp", "Ctrl+Z")
        self.redo = add(tr("Redo"), "Ctrl+Y", "Ctrl+Shift+Z")
        self.blank = add(tr("Blank"), ".", "Ctrl+B", about=tr("Blank the board"), checkable=True)
        self.hide_answers = add(tr("Hide answers"), "Ctrl+Shift+H", checkable=True)
        self.pause = add(tr("Pause"), "Ctrl+P", about=tr("Pause or resume the clock"))
        self.more_time = add(tr("+10 s"), "Ctrl+T", about=tr("Ten more seconds"))
        self.restart = add(tr("Restart"), "Ctrl+R", about=tr("Restart the clock"))
        self.stop = add(tr("Stop"), "Ctrl+S", about=tr("Stop the clock"))
        self.clock = self.pause, self.more_time, self.restart, self.stop
        self.play_clip = add(tr("Play clip"), "F3", about=tr("Play or pause the clip"))
        self.clip_again = add(tr("Again"), "F4", about=tr("Play the clip from its start"))
        self.louder = add(tr("Clips louder"), "Ctrl+Up")
        self.quieter = add(tr("Clips quieter"), "Ctrl+Down")
        self.enlarge = add(
            tr("Full screen"), "Ctrl+F", about=tr("Picture or video full screen"), checkable=True
        )
        self.hint = add(tr("Hint"), "F2", about=tr("Mark the move that the computer would make"))
        self.swap = add(tr("Other question"), "Ctrl+N")
        self.ask_aloud = add(tr("Ask a question aloud"), "Ctrl+L")
        self.rekey = add(tr("Change what counts as right…"), "Ctrl+K")
        self.amend = add(tr("Correct the last question…"), "Ctrl+Shift+K")
        self.add_pack = add(tr("Add a pack…"), "Ctrl+Shift+A")
        self.edit_team = add(f"{team_editing(host)}…", "Ctrl+E")
        self.withdraw = add(tr("Withdraw a team, or let it rejoin…"), "Ctrl+D")
        self.give = add(tr("Hand a land to a team…"), "Ctrl+G")
        self.end_round = add(f"{host.terms.ending}…", "Ctrl+Shift+E")
        self.finish_by = add(
            tr("Finish by…"), "Ctrl+Shift+F", about=tr("Set the time to finish by")
        )
        self.shorten = add(tr("Shorten…"), "Ctrl+Shift+S", about=tr("Shorten a game that is late"))
        self.play_off = add(tr("Play-off"), "Ctrl+Shift+O")
        self.adjourn = add(tr("Pause until next time"), "Ctrl+Shift+P")
        self.close = add(leaving(game), "Ctrl+W")
        self.on_projector = add(tr("Board on the projector"), "F6", checkable=True)
        self.in_window = add(tr("Board in a window, to share in a call"), "F7", checkable=True)
        self.full_screen = add(tr("Board window full screen"), "F11")
        self.swap_screens = add(tr("Swap the screens"), "F8")
        self.identify = add(tr("Identify the screens"), "F9")
        self.light = add(tr("Light theme"), "Ctrl+Shift+L", checkable=True)
        self.mute = add(tr("Mute"), "Ctrl+Shift+M", checkable=True)
        self.phones = add(tr("Phones"), "Ctrl+Shift+J", about=tr("Phones and the remote"))
        self.join_code = add(tr("Join code on the board"), "F12", "Ctrl+J", checkable=True)
        self.line_up = add(tr("Who is in which team"), "Ctrl+Shift+T", checkable=True)
        self.line_up.setVisible(game.has_members)
        self.keys = add(tr("Keys"), "F1")
        self.give.setVisible(isinstance(host, HandsOverPlaces))
        self.withdraw.setVisible(isinstance(host, WithdrawsTeams))
        self.play_off.setVisible(isinstance(host, KeepsScore))
        of_questions = self.swap, self.ask_aloud, self.rekey, self.amend, self.add_pack
        of_media = self.play_clip, self.clip_again, self.louder, self.quieter, self.enlarge
        for action in *of_questions, *of_media, self.hide_answers:
            action.setVisible(bool(host.judgings))
        for action in self.finish_by, self.shorten:
            action.setVisible(isinstance(host, ForecastsFinish))
        self.adjourn.setVisible(not game.is_trial)
        self.hint.setVisible(isinstance(host, GivesHints))

    def refresh(self, game: Game, placement: Placement) -> None:
        table, history, clock = game.table, game.history, game.clock
        is_on = not table.adjourned
        is_unrevealed = is_on and table.stage in UNREVEALED
        is_played = bool(game.host.prompt(table.state).round)
        is_running = clock is not None and clock.is_running(game.time.monotonic())
        has_time = clock is not None and clock.left(game.time.monotonic()) > 0
        self.undo.setText(
            literal(tr("Undo: {step}", step=history.undo_label))
            if history.undo_label
            else tr("Undo")
        )
        self.redo.setText(
            literal(tr("Redo: {step}", step=history.redo_label))
            if history.redo_label
            else tr("Redo")
        )
        self.pause.setText(tr("Resume") if has_time and not is_running else tr("Pause"))
        self.blank.setChecked(game.blank)
        self.line_up.setChecked(game.shows_teams)
        self.enlarge.setChecked(game.enlarged)
        has_clip = game.card and game.card.question.clip
        self.on_projector.setChecked(placement.mode is Mode.AUTOMATIC)
        self.in_window.setChecked(placement.mode is Mode.WINDOW)
        is_tied = table.stage is Stage.FINAL and len(game.host.winners(table.state)) > 1
        is_in_round = is_played and table.round == game.host.prompt(table.state).round
        for action, is_possible in {
            self.undo: history.undo_label,
            self.redo: history.redo_label,
            self.pause: is_on and has_time,
            self.stop: is_on and has_time,
            self.more_time: is_on and clock,
            self.restart: is_on and clock,
            self.swap: is_unrevealed and history.fresh_cards(game.prompt),
            self.play_clip: has_clip and game.shows_question,
            self.clip_again: has_clip and game.shows_question,
            self.louder: has_clip,
            self.quieter: has_clip,
            self.enlarge: game.can_enlarge,
            self.ask_aloud: is_unrevealed,
            self.rekey: is_on and (game.card or table.last_asked),
            self.amend: is_on and table.last_asked,
            self.hint: is_on and table.stage is Stage.PICKING and _has_hint(game),
            self.give: is_played,
            self.withdraw: is_played,
            self.end_round: is_in_round,
            self.play_off: is_on and is_tied,
            self.adjourn: is_on and table.stage is not Stage.FINAL,
            self.swap_screens: placement.can_swap,
            self.full_screen: placement.board_visible,
        }.items():
            action.setEnabled(bool(is_possible))

    def why_not(self, action: QAction) -> str:
        return tr("{command}: not possible at this step.", command=action.whatsThis())

    def _add(self, text: str, *keys: str, about: str = "", checkable: bool = False) -> QAction:
        action = QAction(text, self, checkable=checkable)
        action.setWhatsThis(about or text.rstrip("…"))
        action.setShortcuts([QKeySequence(key) for key in keys])
        # Menus show the keys, but only the console's router acts on them.
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.all.append(action)
        return action


def _has_hint(game: Game) -> bool:
    host = game.host
    return isinstance(host, GivesHints) and host.adviser(game.table.state) is not None


def team_editing(host: Host[Any]) -> str:
    return (
        tr("Adjust a score or rename a team")
        if isinstance(host, KeepsScore)
        else tr("Rename a player")
    )


def keys_of(action: QAction) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    names = [keys.toString(native) for keys in action.shortcuts()] or [""]
    return reduce(lambda one, other: tr("{one} or {other}", one=one, other=other), names)


def action_button(action: QAction, shorten: Callable[[str], str] = str) -> QPushButton:
    made = button("", action.trigger)
    made.setCheckable(action.isCheckable())

    def follow() -> None:
        made.setText(shorten(action.text()))
        made.setEnabled(action.isEnabled())
        made.setChecked(action.isChecked())
        words = escape(action.text().replace("&&", "&"))
        made.setToolTip(f"<nobr>{words} ({keys_of(action)})</nobr>")

    action.changed.connect(follow)
    follow()
    return made
