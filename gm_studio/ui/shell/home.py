"""Home: continue a game, play a session, or prepare one."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, QTimer, Signal, SignalInstance
from PySide6.QtGui import QIcon, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QMenu, QPushButton

from gm_studio.content.games import GAME_IDS, game_type
from gm_studio.content.language import bundled_words, tr
from gm_studio.content.session import Session
from gm_studio.content.starter_packs import is_bundled
from gm_studio.places import RESOURCES
from gm_studio.storage.overview import SESSIONS_SHOWN, OpenGame, Overview
from gm_studio.ui.drawing.theme import MEDIUM
from gm_studio.ui.runtime.preferences import Preferences
from gm_studio.ui.setup.cover import cover_of
from gm_studio.ui.shell.places import Place
from gm_studio.ui.widgets.dates import when
from gm_studio.ui.widgets.page import Page
from gm_studio.ui.widgets.parts import (
    FitLabel,
    button,
    column,
    framed,
    label,
    literal,
    row,
    scrolling,
)
from gm_studio.ui.widgets.wording import by_shown_title

if TYPE_CHECKING:
    from gm_studio.storage.library import Library

_GAMES_SHOWN, _PACKS_SHOWN = 3, 24
_COLUMNS = 4


class HomePage(Page):
    """At the start it is shown while the library opens, and a choice waits for that."""

    game_chosen = Signal(int)
    session_chosen = Signal(object)
    place_chosen = Signal(object)
    file_wanted = Signal(bool)  # whether it is to be played at once

    def __init__(self, overview: Overview, preferences: Preferences, now: float) -> None:
        super().__init__()
        self._overview, self._preferences, self._now = overview, preferences, now
        self._library: Library | None = None
        self._wish: Callable[[], object] = lambda: None
        self.continue_buttons: list[QPushButton] = []
        self.play_buttons: dict[str, QPushButton] = {}
        # The pictures come one at a time, after the page has been painted without them.
        self._pictures: list[Callable[[Library], object]] = []
        self._next_picture = QTimer(self, singleShot=True, interval=0)
        self._next_picture.timeout.connect(self._show_a_picture)
        body = column(spacing=10, margin=22)
        if overview.games:
            heading = row(label(tr("CONTINUE A GAME"), "kicker"), None)
            if len(overview.games) > _GAMES_SHOWN:
                heading.addWidget(label(tr("The others are under Past games."), "dim"))
            body.addLayout(heading)
            for game in overview.games[:_GAMES_SHOWN]:
                body.addWidget(self._game_card(game))
            body.addSpacing(8)
        body.addLayout(self._leads())
        body.addSpacing(8)
        self.new_buttons = {
            id_: button(
                tr("Set up {game}", game=game_type(id_).title()),
                self._choosing(self.session_chosen, Session(game=id_)),
            )
            for id_ in GAME_IDS
        }
        body.addLayout(row(label(tr("PLAY A SESSION"), "kicker"), None, *self.new_buttons.values()))
        body.addLayout(self._session_cards())
        body.addStretch(1)
        self.setLayout(row(self._side(), scrolling(body), spacing=0))
        self.setFocusProxy(
            [*self.continue_buttons, *self.play_buttons.values(), *self.new_buttons.values()][0]
        )

    def waits_with(self, overview: Overview) -> bool:
        return self._library is None and overview == self._overview

    def use(self, library: "Library") -> None:
        self._library = library
        self.update()
        self._wish()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._pictures:
            self._next_picture.start()

    def _choosing(self, signal: SignalInstance, *choice: object) -> Callable[[], None]:
        def choose() -> None:
            if self._library:
                signal.emit(*choice)
            else:
                self._wish = choose

        return choose

    def _leads(self) -> QLayout:
        """The two things that a teacher comes for."""
        self.own_button = button(f"{tr('Play my questions')}  ▾", look="lead")
        self.own_button.setMenu(menu := QMenu(self.own_button))
        menu.aboutToShow.connect(lambda: self._list_own_packs(menu))
        to_atlas = self._choosing(self.place_chosen, Place.ATLAS)
        self.atlas_button = button(tr("Play on my country"), to_atlas, "lead")
        return row(self.own_button, self.atlas_button, spacing=12)

    def _list_own_packs(self, menu: QMenu) -> None:
        def add(words: str, run: Callable[[], object]) -> None:
            menu.addAction(words).triggered.connect(lambda _checked=False: run())

        menu.clear()
        add(tr("From a Word file, a PDF or a spreadsheet…"), self._choosing(self.file_wanted, True))
        add(tr("Write questions"), self._choosing(self.place_chosen, Place.QUESTIONS))
        if self._library is None:
            self._wish = lambda: self._list_own_packs(menu)
            return
        menu.addSeparator()
        packs = (pack for pack in self._library.packs.summaries() if pack.choices + pack.guesses)
        own = [p for p in packs if not is_bundled(p.id)]
        own.sort(key=lambda pack: pack.id != self._preferences.last_pack)
        for pack in own[:_PACKS_SHOWN]:
            add(
                literal(pack.title[:60]),
                self._choosing(self.session_chosen, Session(packs=(pack.id,))),
            )

    def _side(self) -> QFrame:
        def way(words: str, place: Place) -> QPushButton:
            return button(words, self._choosing(self.place_chosen, place))

        logo = label()
        icon = QIcon(str(RESOURCES / "icons" / "gm-studio.svg"))
        logo.setPixmap(icon.pixmap(QSize(44, 44), self.devicePixelRatioF()))
        self.questions_button = way(tr("Write questions"), Place.QUESTIONS)
        self.import_button = button(tr("Import a file…"), self._choosing(self.file_wanted, False))
        self.maps_button = way(tr("Make a map"), Place.MAPS)
        self.layouts_button = way(tr("Design an Escape layout"), Place.LAYOUTS)
        self.series_button = way(tr("Run a club series"), Place.SERIES)
        self.past_button = way(tr("Past games and reports"), Place.PAST)
        self.library_button = way(tr("Library"), Place.LIBRARY)
        groups = {
            tr("PREPARE"): (
                self.questions_button,
                self.import_button,
                self.maps_button,
                self.layouts_button,
                self.series_button,
            ),
            tr("LOOK BACK"): (self.past_button, self.library_button),
        }
        side = column(
            row(logo, label(tr("GM Studio"), "title"), None, spacing=10), spacing=6, margin=18
        )
        for heading, controls in groups.items():
            side.addSpacing(14)
            side.addWidget(label(heading, "kicker"))
            for control in controls:
                control.setProperty("look", "way")
                side.addWidget(control)
        side.addStretch(1)
        tip = tr(
            "Drop a spreadsheet, a Word, Kahoot or Moodle file, or a picture of a map, "
            "anywhere on this window."
        )
        side.addWidget(label(tip, "dim", wraps=True))
        bar = framed(side, "bar")
        bar.setFixedWidth(270)
        return bar

    def _game_card(self, game: OpenGame) -> QFrame:
        title, status = FitLabel(18, 26), FitLabel(14, 20, MEDIUM)
        title.set_text(game.title)
        status.set_text(f"{game.status} · {when(game.updated, self._now)}", "dim")
        look = "" if self.continue_buttons else "primary"
        go = button(tr("Continue"), self._choosing(self.game_chosen, game.id), look)
        go.setAccessibleName(tr("Continue {title}", title=game.title))
        go.setMinimumSize(130, 40)
        self.continue_buttons.append(go)
        return framed(row(column(title, status, spacing=0), go, margin=10))

    def _session_cards(self) -> QLayout:
        known = self._overview.cards
        sessions = by_shown_title(card.session for card in known.values())
        if not sessions:
            return column(
                label(tr("No session is saved. Set up a game, and save it there."), "dim")
            )
        # The one that was played last comes first, so that Enter plays it again.
        sessions.sort(key=lambda s: (-known[s.id].last_game, s.id != "europe", s.game))
        cards = QGridLayout()
        cards.setSpacing(12)
        for at, session in enumerate(sessions[:SESSIONS_SHOWN]):
            card = self._session_card(session, known[session.id].last_played)
            cards.addWidget(card, *divmod(at, _COLUMNS))
        for at in range(_COLUMNS):
            cards.setColumnStretch(at, 1)
        if len(sessions) > SESSIONS_SHOWN:
            return column(cards, label(tr("The other sessions are in the Library."), "dim"))
        return cards

    def _session_card(self, session: Session, last: Session) -> QFrame:
        game, count = game_type(last.game), len(last.teams)
        players, teams = (
            tr.n(count, "{n} player", "{n} players"),
            tr.n(count, "{n} team", "{n} teams"),
        )
        facts = [game.title(), players if game.seats_people(last) else teams]
        facts += [tr("{minutes} min", minutes=last.minutes)] if last.minutes else []
        title, kind, about = FitLabel(20, 28), FitLabel(14, 20), FitLabel(13, 36, MEDIUM)
        title.set_text(name := bundled_words(session.title))
        kind.set_text(" · ".join(facts))
        about.set_text(last.group or bundled_words(session.description), "dim")
        go = button(tr("Play"), self._choosing(self.session_chosen, session), "primary")
        go.setAccessibleName(tr("Play {title}", title=name))
        go.setMinimumHeight(38)
        picture, draw = cover_of(last, go.click)
        picture.setMinimumWidth(120)
        picture.setFixedHeight(170)
        self._pictures.append(draw)
        self.play_buttons[session.id] = go
        return framed(
            column(picture, column(title, kind, about, spacing=0), go, spacing=6, margin=12)
        )

    def _show_a_picture(self) -> None:
        if self._pictures and self._library:
            self._pictures.pop(0)(self._library)
            self._next_picture.start()
