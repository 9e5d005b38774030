"""The one router of a game's keys, whichever of its windows or fields they arrive at."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QSlider, QWidget

from gm_studio.content.kinds import DISTANCE
from gm_studio.content.language import tr
from gm_studio.content.question import LETTERS
from gm_studio.play.game import Game
from gm_studio.ui.console.commands import Commands, keys_of
from gm_studio.ui.console.driver import GameDriver
from gm_studio.ui.console.step_panel import StepPanel
from gm_studio.ui.console.stepper import Stepper
from gm_studio.ui.runtime.keyboard import HeldKeys, digit_of, letters_of, place_of
from gm_studio.ui.widgets.forms import Form
from gm_studio.ui.widgets.parts import column, framed, label, row

Key = Qt.Key
_ENTER = Key.Key_Return, Key.Key_Enter
_PRESSES = Key.Key_Space, Key.Key_PageDown, *_ENTER
_TABS = Key.Key_Tab, Key.Key_Backtab
_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_ROW_STEPS = {Key.Key_Up: -1, Key.Key_Backtab: -1, Key.Key_Down: 1, Key.Key_Tab: 1}
_STROKES = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
_LOSSES = QEvent.Type.FocusOut, QEvent.Type.WindowDeactivate
_MODIFIERS = Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_Meta, Key.Key_AltGr


class KeyRouter(QObject):
    struck = Signal()  # any key, before it does its job

    def __init__(
        self,
        console: QWidget,
        driver: GameDriver,
        panel: StepPanel,
        stepper: Stepper,
        commands: Commands,
    ) -> None:
        super().__init__(panel)
        self._console, self._driver = console, driver
        self._picker, self._entries = panel.picker, panel.entries
        self._stepper, self._commands = stepper, commands
        self._held = HeldKeys()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _LOSSES:
            self._held.forget()
        if event.type() not in _STROKES or not isinstance(event, QKeyEvent):
            return False
        is_held = self._held.note(event)
        if event.type() == QEvent.Type.KeyRelease:
            return False
        # A held key, or the second half of a double press, would skip what it has just begun.
        is_bounce = event.key() in _PRESSES and self._driver.runner.was_just_pressed
        if not (is_held or is_bounce or event.key() in _MODIFIERS):
            self.struck.emit()
        if isinstance(watched, QSlider) and event.key() not in _MODIFIERS:
            if event.key() in (Key.Key_Left, Key.Key_Right, *_TABS):
                return False
            self._console.setFocus()
        is_on_a_button = isinstance(watched, QAbstractButton)
        if event.key() in _TABS and (is_on_a_button or not self._entries.is_active):
            return False
        if isinstance(watched, QAbstractButton) and event.key() not in _MODIFIERS:
            # Enter presses it. Any other key is the game's again, so Space stays the big button.
            if event.key() in _ENTER:
                if not is_held:
                    watched.click()
                return True
            self._console.setFocus()
        typing = self._entries.typing
        if self._route(event, is_typing=typing is not None, is_held=is_held):
            return True
        if typing and watched is not typing.field:
            typing.field.keyPressEvent(event)
        return not typing or watched is not typing.field

    def _route(self, event: QKeyEvent, *, is_typing: bool, is_held: bool) -> bool:
        """False leaves the key to the answer's field."""
        key = Key(event.key())
        if key in _MODIFIERS:
            return False
        text = event.text() if event.text().isprintable() else ""
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and not (
            event.modifiers() & Qt.KeyboardModifier.AltModifier  # together they are AltGr
        ):
            text = ""
        if is_typing and text:
            self._driver.runner.note_other_key()
            return self._entries.mark_instead(letters_of(event), is_held=is_held)
        is_in_name = self._picker.is_active and bool(text) and self._picker.continues_a_name(text)
        is_press = key in (Key.Key_Space, Key.Key_PageDown) or (
            key in _ENTER and self._picker.is_active
        )
        if is_press and not is_in_name:
            if not is_held:
                self._stepper.press()
            return True
        self._driver.runner.note_other_key()
        if not is_in_name and (action := self._command_of(event, text)):
            if not action.isEnabled():
                self._driver.say(self._commands.why_not(action))
            elif not is_held:
                action.trigger()
        elif self._picker.is_active:
            self._pick(key, text if is_in_name or not text else self._picking_sign(event))
        elif self._entries.is_active and is_typing:
            return self._in_field(key, is_held=is_held)
        elif self._entries.is_active and (not is_held or key in _ROW_STEPS):
            self._answer(event, text)
        return True

    def _command_of(self, event: QKeyEvent, text: str) -> QAction | None:
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        keys = event.key(), *map(ord, letters_of(event))
        meanings = [QKeySequence(QKeyCombination(modifiers, Key(key))) for key in keys]
        # Some layouts need Shift for a full stop. A clicker sends its place, whatever is there.
        if text == "." or (place_of(event) == "." and not modifiers and not letters_of(event)):
            meanings = [QKeySequence(".")]
        offered = [action for action in self._commands.all if action.isVisible()]
        return next((a for keys in meanings for a in offered if keys in a.shortcuts()), None)

    def _picking_sign(self, event: QKeyEvent) -> str:
        letters = letters_of(event) if self._picker.has_latin_names else []
        return digit_of(event) or (letters[0].lower() if letters else event.text())

    def _pick(self, key: Qt.Key, text: str) -> None:
        picker = self._picker
        if key in _ARROWS:
            picker.move_by(*_ARROWS[key])
        elif key == Key.Key_Backspace:
            picker.set_typed(picker.typed[:-1])
        elif key == Key.Key_Escape:
            picker.back_out()
        elif text:
            picker.set_typed(picker.typed + text)

    def _in_field(self, key: Qt.Key, *, is_held: bool) -> bool:
        entries = self._entries
        if key in _ENTER:
            if not is_held:
                entries.confirm_field()
        elif key in _ROW_STEPS:
            entries.move_by(_ROW_STEPS[key])
        elif key == Key.Key_Escape:
            entries.stop_typing()
        else:
            return False
        return True

    def _answer(self, event: QKeyEvent, text: str) -> None:
        entries, key = self._entries, Key(event.key())
        if key in _ROW_STEPS:
            entries.move_by(_ROW_STEPS[key])
        elif key in (Key.Key_Backspace, Key.Key_Delete):
            entries.go_back()
        elif entries.starts_in_field:
            if text and not entries.mark_instead(letters_of(event)):
                entries.begin_typing(text)
            elif key in _ENTER and entries.marked is not None:
                entries.confirm_field()
        elif key in _ENTER:
            entries.begin_typing()
        elif text and (digit := digit_of(event)):
            entries.type_digit(digit)
        elif text in ("-", "–") or (text and place_of(event) == "-"):
            entries.type_no_answer()
        elif text and (letters := letters_of(event)):
            entries.type_letter(letters)


def show_keys(
    parent: QWidget, commands: Commands, game: Game, show_rules: Callable[[], object]
) -> None:
    lines = [(tr("Space or Page Down"), tr("The big button"))]
    if game.host.places:
        choosing = tr("Choose a {place}", place=game.host.terms.place)
        lines += [(tr("Arrows, its name or number"), choosing), (tr("0, then Enter"), tr("Pass"))]
    if DISTANCE in game.host.judgings:
        lines.append((tr("A number, then Enter"), tr("The marked team's number")))
    if game.host.judgings:
        letters = tr("{first} to {last}, or –", first=LETTERS[0], last=LETTERS[-1])
        lines += [
            (letters, tr("The marked team's answer, or none")),
            (tr("R or W"), tr("Its words or number are right, or wrong")),
            (tr("↑ and ↓"), tr("Mark another team")),
            (tr("A row's number"), tr("Mark that row, when entering letters")),
            (tr("Backspace"), tr("Take back an answer")),
        ]
    lines += [(keys_of(a), a.whatsThis()) for a in commands.all if a.isVisible()]
    half = -(-len(lines) // 2)
    columns = [
        column(*(label(line[side], look) for line in part), None, spacing=6)
        for part in (lines[:half], lines[half:])
        for side, look in enumerate(("strong", "dim"))
    ]
    form = Form(parent, tr("Keys"), tr("Close"))
    form.cancel.hide()
    form.add("", framed(row(*columns, spacing=18, margin=14)))
    # Once this form has closed.
    form.offer(tr("Read the rules"), lambda: QTimer.singleShot(0, parent, show_rules))
    form.ask(lambda: None)
