"""The console's right half: the step at hand, and the one big button."""

from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedWidget, QWidget

from gm_studio.content.language import tr
from gm_studio.play.table import UNREVEALED, Stage
from gm_studio.play.view import AudienceView
from gm_studio.ui.console import guidance
from gm_studio.ui.console.commands import Commands, action_button
from gm_studio.ui.console.driver import GameDriver
from gm_studio.ui.console.entries import Entries
from gm_studio.ui.console.picker import picker_for
from gm_studio.ui.console.question_card import QuestionCard
from gm_studio.ui.console.verdicts import Verdicts
from gm_studio.ui.drawing import theme
from gm_studio.ui.drawing.clock_face import paint_clock
from gm_studio.ui.widgets.big_button import BigButton
from gm_studio.ui.widgets.parts import FitLabel, column, label, row, scrolling, set_look


class ClockRing(QWidget):
    def __init__(self, driver: GameDriver) -> None:
        super().__init__()
        self._game = driver.game
        self.setFixedSize(84, 84)
        self.setAccessibleName(tr("Clock"))
        driver.ticked.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        if clock := self._game.clock:
            with QPainter(self) as painter:
                now = self._game.time.monotonic()
                paint_clock(painter, QRectF(self.rect()), clock, now, theme.current())


class StepPanel(QFrame):
    def __init__(self, driver: GameDriver, commands: Commands, chance: Random) -> None:
        super().__init__()
        self._driver, self._game = driver, driver.game
        self.kicker = label("", "kicker")
        self.heading = FitLabel(22, 68, tallest=230)
        self.ring = ClockRing(driver)
        self.card = QuestionCard()
        self.picker = picker_for(driver, chance)
        self.entries = Entries(driver)
        self.verdicts = Verdicts(self._game)
        self.story = FitLabel(19, 60, theme.MEDIUM)
        self.story.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.notice = FitLabel(14, 36, theme.MEDIUM)
        self.big_button = BigButton()
        self._entries_page = scrolling(column(self.entries))
        self._story_page = scrolling(column(self.verdicts, self.story, spacing=4))
        self._pages = QStackedWidget()
        for page in self._story_page, self.picker, self._entries_page:
            self._pages.addWidget(page)
        self._clock_tools = [action_button(action) for action in commands.clock]
        self._swap = action_button(commands.swap)
        self._add_pack = action_button(commands.add_pack)
        self._play_off = action_button(commands.play_off)
        self._close = action_button(commands.close)
        self._hint, self._end = action_button(commands.hint), action_button(commands.end_round)
        tools = self._hint, self._swap, self._add_pack, self._play_off, self._close
        head = row(column(self.kicker, self.heading, spacing=0), self.ring)
        rows = row(*self._clock_tools, *tools, None, spacing=5), row(self._end, None)
        layout = column(head, self.card, *rows, spacing=6)
        layout.setContentsMargins(16, 12, 16, 14)
        layout.addWidget(self._pages, 1)
        layout.addWidget(self.entries.keypad)
        layout.addWidget(self.notice)
        layout.addWidget(self.big_button)
        self.setLayout(layout)
        self.card.hide()  # shown with all else at the start, it would stretch the window
        set_look(self, "panel")
        self.entries.row_marked.connect(
            lambda at: self._entries_page.ensureWidgetVisible(at, 0, 40)
        )
        driver.noticed.connect(self._show_notice)

    def refresh(self, view: AudienceView, *, is_masked: bool, has_phones: bool) -> None:
        game, table = self._game, self._game.table
        kicker = guidance.kicker(game)
        self.kicker.setText(kicker.upper())
        self.heading.set_text(guidance.heading(game, view.headline, is_masked=is_masked))
        has_clock = game.clock is not None and not table.adjourned
        self.ring.setVisible(has_clock)
        self.ring.update()
        self.card.refresh(game, is_masked=is_masked)
        self.picker.refresh()
        self.entries.refresh(is_masked=is_masked)
        self.verdicts.refresh(view.reveal)
        self.story.set_text(self._story(view, has_phones=has_phones), "text")
        # Forty teams' standings scroll, rather than shrink.
        self.story.setMinimumHeight(max(60, 20 * self.story.text().count("\n")))
        page = self._entries_page if self.entries.is_active else self._story_page
        self._pages.setCurrentWidget(self.picker if self.picker.is_active else page)
        for tool in self._clock_tools:
            tool.setVisible(has_clock)
        can_swap = table.stage in UNREVEALED and not table.adjourned
        self._swap.setVisible(can_swap and self._swap.isEnabled())
        self._add_pack.setVisible(bool(guidance.shortage(game)) and not has_clock)
        self._play_off.setVisible(self._play_off.isEnabled())
        self._hint.setVisible(self._hint.isEnabled())
        self._end.setVisible(self._end.isEnabled() and bool(game.host.advice(table.state)))
        self._close.setVisible(table.adjourned)
        self._show_notice()

    def _story(self, view: AudienceView, *, has_phones: bool) -> str:
        if view.how_to:
            return "\n\n".join(sentence for _, sentence in view.how_to.steps)
        if self._game.table.stage is Stage.FINAL or self._game.table.adjourned:
            return guidance.standings(view.teams)
        if self._game.table.stage is Stage.TITLE:
            return guidance.welcome(self._game, has_phones=has_phones)
        return view.last

    def _show_notice(self) -> None:
        game = self._game
        if self._driver.notice:
            self.notice.set_text(self._driver.notice, "wrong")
        elif warning := guidance.warning(game):
            self.notice.set_text(warning, "warning")
        elif self.picker.is_active:
            self.notice.set_text(
                "" if game.host.computer(game.table.state) else self.picker.hint, "dim"
            )
        else:
            self.notice.set_text(guidance.hint(self._game), "dim")
