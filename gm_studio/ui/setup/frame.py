"""What each game's set-up has: its title, class and questions, what would spoil it, and Enter."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QFormLayout,
    QLayout,
    QLineEdit,
    QPushButton,
    QStackedWidget,
    QWidget,
)

from gm_studio.content.games import GAME_IDS, game_type
from gm_studio.content.language import ROOM_LANGUAGES, tr
from gm_studio.content.numbers import decimal_mark
from gm_studio.content.session import Session
from gm_studio.play.setup_problems import SetupProblem
from gm_studio.storage.library import Library
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.setup.class_picker import ClassPicker, Seating
from gm_studio.ui.setup.own_language import fetch_starter_packs
from gm_studio.ui.setup.questions import QuestionsForm
from gm_studio.ui.setup.team_names import translate_names
from gm_studio.ui.widgets.big_button import BigButton
from gm_studio.ui.widgets.forms import choice_of
from gm_studio.ui.widgets.page import Page
from gm_studio.ui.widgets.parts import (
    FitLabel,
    button,
    check_box,
    column,
    field,
    framed,
    give_key,
    label,
    page_header,
    row,
    scrolling,
    tool_button,
)


class Services(NamedTuple):
    """What the window lends to a set-up page."""

    background: Background
    chance: Random
    kept: dict[str, Any]  # for the pages that replace this one, until another session is opened


class SetupFrame(Page):
    """A game's `setup_page.py` has a subclass of it, as PAGE."""

    manual_page = "preparing"
    asks_aloud = False  # whether teams with no packs are a choice, and not a blank to fill
    leaving = Signal(object)  # for there
    started = Signal(object)
    atlas_wanted = Signal(str, object)  # in this language; what takes the map and its language
    replaced = Signal(object, str, object)  # by that session; what changed; the one to go back to

    def __init__(self, library: Library, session: Session, services: Services) -> None:
        super().__init__()
        self._library, self._base = library, session
        self._worst: SetupProblem | None = None
        self._news, self._news_of, self._way_back = "", session, session
        self._background, self._chance = services.background, services.chance
        is_chosen = bool(session.all_packs or (session.teams and self.asks_aloud))
        self.questions = QuestionsForm(library.packs, session, is_chosen=is_chosen)
        self.game_buttons: dict[str, QPushButton] = {}
        self.title = field(tr("Title"), tr("A title, to save it by"), session.title)
        self.title.setMaxLength(80)
        self.title.setMinimumWidth(260)
        self.group = ClassPicker(library, session.group, services.chance)
        self.language = choice_of(_languages(session.language), session.language)
        self.language.setAccessibleName(tr("Language"))
        self.language.setToolTip(
            tr("Of the board and the paper kit. It also decides what 10.000 means.")
        )
        self.problem = FitLabel(15, 40)
        self.remedy = button("", self._take_remedy, "primary")
        self.back_button = button(
            tr("Undo that"), lambda: self.replaced.emit(self._way_back, "", None)
        )
        self.phones = check_box(tr("Phones"), checked=bool(services.kept.get("phones")))
        self.phones.setToolTip(tr("Teams answer on their phones. Any team can stay on paper."))
        self.phones.toggled.connect(lambda is_on: services.kept.update(phones=is_on))
        self.trial_button = button(tr("Test a phone…"))
        self.start_button = BigButton(tr("Start the game"), tr("Enter"))
        self.start_button.setMinimumWidth(330)  # for one line in every language
        self.start_button.clicked.connect(lambda: self.started.emit(self.session))
        self.save_button, self.copy_button = button(tr("Save")), button(tr("Save as a copy"))
        self.share_button, self.kit_button = button(tr("Share…")), button(tr("Paper kit…"))
        for control, key in (
            (self.save_button, "Ctrl+S"),
            (self.share_button, "Ctrl+E"),
            (self.kit_button, "Ctrl+P"),
        ):
            give_key(control, key)
        self.tabs = QButtonGroup(self)
        self.setFocusProxy(self.start_button)

    @property
    def session(self) -> Session:
        """As it is chosen now."""
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def offer_games(self, choose: Callable[[str], object]) -> None:
        """For a pack, which any game can play."""
        for id_ in GAME_IDS:
            self.game_buttons[id_] = each = tool_button(game_type(id_).title())
            each.setChecked(id_ == self._base.game)
            each.setAutoExclusive(True)
            if id_ != self._base.game:
                each.clicked.connect(partial(lambda game, _checked=False: choose(game), id_))
        games = row(label(tr("Play this pack as"), "heading"), *self.game_buttons.values(), None)
        games.setContentsMargins(16, 8, 10, 0)
        self._column.insertLayout(1, games)

    def leave(self, go: Callable[[], object]) -> None:
        self.leaving.emit(go)

    def tell(self, news: str, way_back: Session | None = None) -> None:
        """It stands until the session is next changed."""
        self._news, self._news_of = news, self.session
        self._way_back = way_back or self.session
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.start_button.click()
        else:
            super().keyPressEvent(event)

    def _shared_fields(self, board_title: str) -> dict[str, Any]:
        self.title.setPlaceholderText(board_title)
        return {
            "title": " ".join(self.title.text().split()) or board_title,
            "group": self.group.name,
            "language": self.language.currentData(),
            "packs": self.questions.pack_ids,
            "selection": self.questions.selection,
        }

    def _frame(self, title: str, board: QLayout, teams: QWidget, tabs: dict[str, QWidget]) -> None:
        about, pages = QFormLayout(), QStackedWidget()
        about.addRow(label(self.language.accessibleName(), "dim"), self.language)
        self._class_row = row(label(tr("Class"), "heading"))
        self._class_row.addWidget(self.group, 1)
        for at, (name, page) in enumerate(tabs.items()):
            self.tabs.addButton(tool_button(name), at)
            pages.addWidget(page)
        self.tabs.button(0).setChecked(True)
        self.tabs.idToggled.connect(lambda: pages.setCurrentIndex(self.tabs.checkedId()))
        middle = framed(column(scrolling(column(self._class_row, teams, None, about, margin=12))))
        right = framed(column(row(*self.tabs.buttons(), spacing=4), pages, margin=12))
        body = row(spacing=10, margin=10)
        for part, least, share in (framed(board), 440, 15), (middle, 350, 11), (right, 330, 10):
            part.setMinimumWidth(least)
            body.addWidget(part, share)
        foot = row(self.problem, self.back_button, self.remedy)
        foot.addLayout(row(self.phones, self.trial_button, self.start_button, spacing=12))
        foot.setContentsMargins(16, 0, 10, 10)
        tools = self.title, self.save_button, self.copy_button, self.share_button, self.kit_button
        header = page_header(title, self.left.emit, *tools)
        self.leave_button = header.findChildren(QPushButton)[0]
        self._column = column(header, body, foot, spacing=0)
        self.setLayout(self._column)
        self.questions.changed.connect(self.refresh)
        self.language.currentIndexChanged.connect(self._ask_in_the_language)

    def _ask_in_the_language(self) -> None:
        fetch_starter_packs(self._library, self.language.currentData())
        self.questions.follow_language(self.language.currentData())

    def _seat_the_class(self, seating: Seating) -> None:
        self._class_row.addWidget(seating.class_list)
        self.group.seat_in(seating)

    def _name_in_the_language(self, names: Sequence[QLineEdit]) -> None:
        self.language.currentIndexChanged.connect(
            lambda: translate_names(names, self.language.currentData())
        )

    def _show_problems(self, problems: Sequence[SetupProblem]) -> None:
        if self.group.has_strangers:
            problems = [_strangers_in(self.session), *problems]
        self._worst = problem = max(problems, key=lambda problem: problem.stops, default=None)
        is_stopped = problem is not None and problem.stops
        for control in self.start_button, self.share_button, self.kit_button:
            control.setEnabled(not is_stopped)
        news = self._news if self._news and self.session == self._news_of else ""
        colour = "wrong" if is_stopped else "warning" if problem else "right"
        self.problem.set_text(" ".join(filter(None, (news, problem and problem.message))), colour)
        self.back_button.setVisible(bool(news) and self._way_back != self.session)
        self.remedy.setText(problem.remedy if problem else "")
        self.remedy.setVisible(bool(problem and problem.mended))

    def _take_remedy(self) -> None:
        if self._worst and self._worst.mended:
            self.replaced.emit(self._worst.mended, self._worst.done, self.session)


def _strangers_in(session: Session) -> SetupProblem:
    """Mended, it has nobody, so its new page brings the class."""
    is_alone = game_type(session.game).seats_people(session)
    teams = () if is_alone else tuple(replace(team, members=()) for team in session.teams)
    return SetupProblem(
        tr("These are not the pupils that {name} has in your library.", name=session.group),
        remedy=tr("Bring its pupils"),
        mended=replace(session, teams=teams),
        done=tr("The pupils are those of {name}.", name=session.group),
    )


def _languages(chosen: str) -> list[tuple[str, str]]:
    """A room may speak a language that the board does not, and still write 3,14."""
    offered = dict(ROOM_LANGUAGES)
    own = QLocale.system().name()
    with_comma = own if decimal_mark(own) == "," and own[:2] not in offered else "en-DE"
    offered[with_comma] = tr("English, with 3,14 for 3.14")
    return [(name, code) for code, name in ({chosen: chosen} | offered).items()]
