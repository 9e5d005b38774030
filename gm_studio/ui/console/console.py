"""The game master's page for a running game, and the board that goes with it."""

from random import Random

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QStackedWidget, QWidget

from gm_studio.content.language import tr
from gm_studio.play import journal as j
from gm_studio.play.audience import audience_view, unblanked_view
from gm_studio.play.clock import MORE_SECONDS, Clock
from gm_studio.play.finale import hides_scores
from gm_studio.play.game import Game
from gm_studio.play.table import UNREVEALED, Stage, Table
from gm_studio.storage.library import Library
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.console.clip_control import ClipControl
from gm_studio.ui.console.clock_hold import ClockHold
from gm_studio.ui.console.commands import Commands
from gm_studio.ui.console.computer import Computer
from gm_studio.ui.console.corrections import Corrections
from gm_studio.ui.console.driver import GameDriver
from gm_studio.ui.console.entry_rows import AnswerField
from gm_studio.ui.console.finish_strip import FinishStrip
from gm_studio.ui.console.guidance import whereabouts
from gm_studio.ui.console.keys import KeyRouter, show_keys
from gm_studio.ui.console.media_panel import MediaPanel
from gm_studio.ui.console.near_misses import NearMisses
from gm_studio.ui.console.phones import Phones
from gm_studio.ui.console.phones_panel import PhonesPanel
from gm_studio.ui.console.remote_controls import RemoteControls
from gm_studio.ui.console.scores import Log, Scores
from gm_studio.ui.console.sound_control import SoundControl
from gm_studio.ui.console.step_panel import StepPanel
from gm_studio.ui.console.stepper import Stepper
from gm_studio.ui.console.top_bar import TopBar
from gm_studio.ui.projector.awake import StayAwake
from gm_studio.ui.projector.board import Board
from gm_studio.ui.projector.placement import Mode, Placement
from gm_studio.ui.runtime.preferences import Preferences
from gm_studio.ui.runtime.sounds import Sounds
from gm_studio.ui.widgets.parts import Banner, column, framed, row, set_look


class Console(QWidget):
    leaving = Signal()
    rules_wanted = Signal(str)  # the manual's page

    def __init__(
        self,
        window: QWidget,
        game: Game,
        library: Library,
        preferences: Preferences,
        sounds: Sounds,
        chance: Random,
    ) -> None:
        super().__init__(window)
        self.game, self._preferences, self._sounds = game, preferences, sounds
        self.driver = GameDriver(game, self)
        self.commands = Commands(self, game)
        self.computer = Computer(self.driver, chance)
        self.board = Board(game.time.monotonic)
        self.placement = Placement(self.board, window, preferences.settings, self)
        self._awake = StayAwake()
        self._is_hiding = self._awaits_podium = False
        self._pressed_at: Table | None = None
        self._corrections = Corrections(self, self.driver, library, chance)
        self.sound = SoundControl(self.driver, self.commands.mute, sounds, preferences)
        self.top_bar = TopBar(self.commands, self.sound.volume, is_trial=game.is_trial)
        self.save_warning = Banner(can_dismiss=False)
        self.map = BoardWidget()
        self.inset_board = Board(game.time.monotonic)
        boards = self.board, self.inset_board
        ClockHold(self.driver, boards)
        self.clips = ClipControl(
            self.driver, self.commands, boards, library.packs.picture, preferences
        )
        self.media = MediaPanel(game, self.clips, self.commands)
        self.scores, self.log = Scores(game), Log(game)
        self.finish = FinishStrip(self.driver, self.commands, library)
        self.panel = StepPanel(self.driver, self.commands, chance)
        self._stepper = Stepper(self.driver, self.panel, self.computer)
        remote = RemoteControls(
            self.driver.runner,
            self._stepper,
            lambda: self._travel(j.Undo()),
            lambda: self.board if self.placement.board_visible else self.inset_board,
        )
        self.phones = Phones(self.driver, library, preferences, remote)
        self.phone_warning = Banner(can_dismiss=True)
        self._phone_warning_given = ""
        self._lay_out()
        self.media.hide()  # shown with all else at the start, it would stretch the window
        self._route_keys()
        self._connect_parts()
        self._connect_commands()

    @property
    def is_masked(self) -> bool:
        return self._is_watched and self.game.table.stage is not Stage.REVEALED

    @property
    def _is_watched(self) -> bool:
        return self._is_hiding or not self.placement.console_is_private

    def begin(self) -> None:
        self.board.show_view(audience_view(self.game))
        self.placement.start()
        self._awake.start()
        self._sounds.prepare()
        self.refresh()
        self.setFocus()

    def end(self) -> None:
        for panel in self.findChildren(PhonesPanel):
            panel.reject()
        self.phones.stop()
        self.computer.stop()
        self.clips.player.close()
        self.driver.finish()
        self.sound.stop()
        self.placement.changed.disconnect(self.refresh)
        self.placement.stop()
        self._awake.stop()
        self.board.deleteLater()

    def refresh(self) -> None:
        game = self.game
        view = unblanked_view(game)
        if self.phones.shows_code:
            self.board.show_view(self.phones.join_view(view))
        else:
            self.board.show_view(audience_view(game) if game.blank else view)
        self.clips.follow_game()
        # The room first: it should not wait for the console.
        self.board.flush()
        self.commands.refresh(game, self.placement)
        self.commands.hide_answers.setChecked(self._is_watched)
        self.top_bar.refresh(game.plan.title, whereabouts(game), self.placement)
        if not self.panel.entries.is_active and self.panel.entries.typing:
            self.setFocus()
        if self.is_masked:
            self._corrections.mask()
        own = Qt.FindChildOption.FindDirectChildrenOnly
        for near_misses in self.findChildren(NearMisses, options=own):
            near_misses.follow(is_masked=self.is_masked)
        self._show_phones()
        is_building = self._awaits_podium and view.is_final and not game.blank
        self._awaits_podium = is_building or hides_scores(game)
        if is_building and self._is_watched:
            view = replace(view, headline="", teams=())
        self.panel.refresh(view, is_masked=self.is_masked, has_phones=bool(self.phones.link))
        self._stepper.refresh()
        self._show_map()
        self.scores.refresh(is_hidden=self._awaits_podium and self._is_watched)
        self.log.refresh()
        self.finish.refresh()
        trouble = game.saver.trouble
        self.save_warning.say(
            trouble
            and tr(
                "The game cannot be saved ({trouble}). Play on: saving is tried again every "
                "few seconds. Do not close the game while this warning stands.",
                trouble=trouble,
            )
        )

    def _show_phones(self) -> None:
        phones, warning = self.phones, self.phones.warning
        self.commands.phones.setText(phones.summary)
        self.commands.join_code.setChecked(phones.shows_code)
        set_look(self.top_bar.phones, "warning" if warning else "right" if phones.hub else "")
        if warning != self._phone_warning_given:  # or it could never be dismissed
            self._phone_warning_given = warning
            self.phone_warning.say(warning)

    def _open_phones(self) -> None:
        PhonesPanel(self, self.phones, self.driver.runner, self.placement).open()

    def _toggle_join_code(self) -> None:
        if self.phones.link:
            self.phones.toggle_code()
        else:
            self._show_phones()
            self._open_phones()

    def _show_map(self) -> None:
        picker = self.panel.picker
        cursor = picker.place if picker.is_active else None
        # With no other screen, the room watches this one.
        is_shared = not self.placement.board_visible
        game = self.game
        board = game.host.board(game.table.state, picking=picker.is_active, held=game.held)
        self._views.setCurrentWidget(self.inset_board if is_shared or not board else self.map)
        self._body.setStretch(0, 22 if is_shared else 12)
        self.scores.setVisible(not is_shared)
        self.media.refresh(is_masked=self.is_masked, shows_the_slide=is_shared or not board)
        self._log_panel.setVisible(
            not (is_shared or picker.shows_the_log) and self.media.isHidden()
        )
        if is_shared or not board:
            self.inset_board.show_view(self.board.view, cursor)
        else:
            self.map.show_board(board, cursor)

    def _lay_out(self) -> None:
        self._views = QStackedWidget()
        self._views.addWidget(self.map)
        self._views.addWidget(self.inset_board)
        self._log_panel = framed(column(self.log, margin=7))
        left = column(self.media, self.scores, self._log_panel, self.finish)
        left.insertWidget(0, self._views, 1)
        self.panel.setMinimumWidth(464)
        self._body = row(left, spacing=12, margin=12)
        self._body.addWidget(self.panel, 10)
        warnings = self.save_warning, self.phone_warning
        self.setLayout(column(self.top_bar, *warnings, self._body, spacing=0))

    def _route_keys(self) -> None:
        # No click moves the focus, or the keypad would take it from the field that it types in.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for control in self.findChildren(QAbstractButton):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        router = KeyRouter(self, self.driver, self.panel, self._stepper, self.commands)
        router.struck.connect(self._skip)
        controls = *self.findChildren(AnswerField), *self.findChildren(QAbstractButton)
        for listener in self, self.board, self.media.volume, *controls:
            listener.installEventFilter(router)

    def _connect_parts(self) -> None:
        driver = self.driver
        driver.changed.connect(self.refresh)
        driver.ran_out.connect(self.panel.entries.offer_field)
        self.board.cued.connect(self._play)
        self.inset_board.cued.connect(self._play_for_inset)
        for each in self.board, self.inset_board:
            each.suspense_ended.connect(self.phones.follow_board)
        self.placement.changed.connect(self.refresh)
        self.panel.picker.moved.connect(self._show_map)
        self.panel.entries.finished_typing.connect(self.setFocus)
        for board in self.map, self.inset_board:
            board.place_clicked.connect(self._on_place_clicked)
            board.dragged.connect(self._on_dragged)
        self.computer.suggested.connect(self.panel.picker.suggest)
        self.scores.adjusted.connect(self._adjust)
        self.scores.rejoined.connect(lambda team: driver.do(self._corrections.presence(team)))
        self.scores.edited.connect(self._corrections.edit_team)
        self._stepper.key_wanted.connect(self.commands.rekey.trigger)
        self.phones.changed.connect(self.refresh)
        self._stepper.list_wanted.connect(
            lambda: NearMisses(self, driver, is_masked=self.is_masked)
        )
        self._stepper.clip_wanted.connect(self.clips.again)
        self._stepper.leaving.connect(self.leaving)

    def _connect_commands(self) -> None:
        c, driver, game, placement = self.commands, self.driver, self.game, self.placement
        c.light.setChecked(self._preferences.is_light)
        for action, run in {
            c.undo: lambda: self._travel(j.Undo()),
            c.redo: lambda: self._travel(j.Redo()),
            c.blank: lambda: driver.runner.set_blank(not game.blank),
            c.line_up: lambda: driver.runner.set_blank(not game.shows_teams, shows_teams=True),
            c.hide_answers: lambda: self._set_hiding(not self._is_hiding),
            c.enlarge: lambda: driver.runner.set_enlarged(not game.enlarged),
            c.pause: self._pause_or_resume,
            c.more_time: lambda: driver.change_clock(lambda k, t: k.extended(MORE_SECONDS, t)),
            c.restart: lambda: driver.change_clock(lambda k, t: k.restarted(game.seconds, t)),
            c.stop: driver.runner.stop_clock,
            c.hint: self.computer.give_hint,
            c.swap: lambda: driver.change(game.swap_question),
            c.ask_aloud: lambda: driver.change(game.ask_aloud),
            c.rekey: lambda: self._corrections.rekey(is_masked=self.is_masked),
            c.amend: self._corrections.amend,
            c.add_pack: self._corrections.add_pack,
            c.edit_team: self._corrections.edit_team,
            c.withdraw: self._corrections.withdraw_or_rejoin,
            c.give: self._corrections.give_land,
            c.end_round: self._corrections.end_round,
            c.play_off: lambda: driver.do(j.PlayOff()),
            c.adjourn: lambda: driver.do(j.Adjourn()),
            c.close: self.leaving.emit,
            c.on_projector: lambda: self._set_mode(Mode.AUTOMATIC),
            c.in_window: lambda: self._set_mode(Mode.WINDOW),
            c.full_screen: placement.toggle_full_screen,
            c.swap_screens: self._swap_screens,
            c.identify: placement.identify,
            c.light: lambda: self._preferences.set_light(c.light.isChecked()),
            c.mute: self.clips.follow_volume,
            c.phones: self._open_phones,
            c.join_code: self._toggle_join_code,
            c.keys: lambda: show_keys(self, c, game, self._ask_for_rules),
        }.items():
            action.triggered.connect(lambda _checked=False, run=run: run())

    def _skip(self) -> None:
        """A key that cuts the finale short counts as a first press, so it closes nothing."""
        for board in self.board, self.inset_board:
            if board.is_moving and self.game.table.stage is Stage.FINAL:
                self.driver.runner.is_double_press()
            board.skip()
        self._show_the_winners()

    def _show_the_winners(self) -> None:
        """A console that the room can see does not tell them ahead of the podium."""
        if self._awaits_podium and self.game.table.stage is Stage.FINAL:
            self._awaits_podium = False
            self.refresh()

    def _play(self, cue: str) -> None:
        self._sounds.play(cue)
        if cue == "fanfare":
            self._show_the_winners()

    def _play_for_inset(self, cue: str) -> None:
        if not self.placement.board_visible:
            self._play(cue)

    def _ask_for_rules(self) -> None:
        self.rules_wanted.emit(self.game.plan.session.game)

    def _pause_or_resume(self) -> None:
        if self.driver.runner.seconds_left is None:
            self.driver.change_clock(Clock.running)
        else:
            self.clips.player.pause()
            self.driver.change_clock(Clock.paused)

    def _travel(self, step: j.Undo | j.Redo) -> None:
        self.clips.player.pause()
        self.panel.entries.stop_typing()
        before = self.game.table
        self.driver.do(step)
        self._corrections.follow_pack_fixes(before)
        self.panel.entries.follow_undo()

    def _on_place_clicked(self, place: int) -> None:
        self._pressed_at = self.game.table
        if self.panel.picker.is_active and not self.computer.is_due:
            self.panel.picker.choose(place)

    def _on_dragged(self, start: int, end: int) -> None:
        """Not if the press has made a move already: a slip of the hand must not make another."""
        if self.panel.picker.is_active and self._pressed_at is self.game.table:
            self.panel.picker.drag(start, end)

    def _adjust(self, team: str, points: int) -> None:
        self.driver.do(self._corrections.adjust(team, points))

    def _set_hiding(self, is_hiding: bool) -> None:
        self._is_hiding = is_hiding
        self.refresh()
        if not self.placement.console_is_private:
            self._is_hiding = False
            self.driver.say(tr("The room can see this screen, so answers stay hidden."))

    def _swap_screens(self) -> None:
        # The swap may be a mistake, and would then put this question's answer before the room.
        if self.game.table.stage in UNREVEALED:
            self._set_hiding(True)
        self.placement.swap()

    def _set_mode(self, mode: Mode) -> None:
        self.placement.set_mode(mode)
        self.refresh()
