"""Conquest's set-up, with its forecast. Every field has a default, so Enter starts a game."""

from collections.abc import Callable

from msgspec.structs import replace

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.language import base_language, bundled_words, tr
from gm_studio.content.map import Map
from gm_studio.content.map_languages import land_called, names_in
from gm_studio.content.progress import Progress
from gm_studio.content.session import Session, Team, Timers, seated
from gm_studio.play.conquest.forecast import (
    Pace,
    Proposal,
    fair_castles,
    fitted,
    fitted_to_questions,
    library_pace,
)
from gm_studio.play.conquest.setup_problems import board_problems, waiting_problems
from gm_studio.play.setup_problems import SetupProblem, question_problems
from gm_studio.storage.library import Library
from gm_studio.ui.drawing.theme import MEDIUM
from gm_studio.ui.games.conquest.forecast_panel import ChanceMap, ForecastPanel
from gm_studio.ui.games.conquest.rules import ConquestRulesForm
from gm_studio.ui.games.conquest.teams import TeamsForm
from gm_studio.ui.runtime.background import Background
from gm_studio.ui.setup.frame import Services, SetupFrame
from gm_studio.ui.setup.preview import castle_view
from gm_studio.ui.widgets.forms import choice_of
from gm_studio.ui.widgets.parts import FitLabel, button, column, label, row, scrolling
from gm_studio.ui.widgets.wording import title_choices

_FAIR_SPREAD = 0.1  # between the best and the worst chance


class SetupPage(SetupFrame):
    asks_aloud = True

    def __init__(self, library: Library, session: Session, services: Services) -> None:
        super().__init__(library, session, services)
        self._kept = services.kept
        self._map: Map | None = None
        self.pace: Pace | None = None  # the forecast waits for it
        self._seats: tuple[object, tuple[Team, ...]] = None, ()
        self._castles_on: dict[str, tuple[str, ...]] = {}  # the maps that were looked at before
        self.maps = choice_of(title_choices(library.maps.titles()), session.map or "europe")
        self.maps.setAccessibleName(tr("Map"))
        if session.title == self.maps.currentText() and not session.id:
            self.title.clear()
        self.picture, self.forecast = ChanceMap(), ForecastPanel(session.minutes)
        self._castle_hint = FitLabel(13, 20, MEDIUM)
        self.teams = TeamsForm(session.teams, session.language)
        self.rules = ConquestRulesForm(session.rules, session.timers)
        self.atlas_button = button(
            tr("From the atlas…"),
            lambda: self.atlas_wanted.emit(self.language.currentData(), self._take_map),
        )
        choosing = row(
            label(tr("Map"), "heading"), self.atlas_button, self.maps, self.forecast.fair_button
        )
        choosing.setStretchFactor(self.maps, 1)
        board = column(choosing, spacing=4, margin=12)
        board.addWidget(self.picture, 1)
        board.addWidget(self._castle_hint)
        board.addWidget(self.forecast)
        tabs = {
            tr("Questions"): self.questions,
            tr("Rules and clocks"): scrolling(column(self.rules, None)),
        }
        self._frame(tr("Set up Conquest"), board, self.teams, tabs)
        self._name_in_the_language([each.name for each in self.teams.rows])
        self._seat_the_class(self.teams)
        self._connect()
        self._load_map(tuple(team.castle for team in session.teams))
        if session.map not in ("", self.maps.currentData()):
            self.tell(tr("This session's map has been deleted, so another is chosen."))
        if pace := self._kept.get("pace"):
            self.set_pace(pace)
        else:
            words = tr("Reading past games…")
            Background(self).run(words, lambda _: library_pace(library), self.set_pace)

    @property
    def session(self) -> Session:
        return replace(
            self._base,
            map=self.maps.currentData() or "",
            teams=self.teams.teams,
            rules=self.rules.read(HouseRules),
            timers=self.rules.read(Timers),
            minutes=self.forecast.minutes.value(),
            **self._shared_fields(self.maps.currentText()),
        )

    def set_pace(self, pace: Pace) -> None:
        self.pace = self._kept["pace"] = pace
        self.refresh()

    def refresh(self) -> None:
        session, map_, supply = self.session, self._map, self.questions.supply()
        problems = [SetupProblem(tr("The library has no map. Make one from Home."), True)]
        seats: tuple[Team, ...] = ()
        if map_:
            seats = self._seated(session.teams, map_)
            problems = list(board_problems(session, map_, seats))
            self.teams.show_automatic(seats)
            self.picture.show_castles(castle_view(map_, seats, session.rules, session.language))
        is_playable = not any(problem.stops for problem in problems)
        placed = replace(session, teams=seats)
        self.forecast.follow(
            (placed, map_, self.pace) if map_ and self.pace and is_playable else None
        )
        self.forecast.show_figures(supply)
        chances = zip(seats, self.forecast.shares(), strict=False)
        names = map_.names if map_ else []
        self.picture.show_chances({names.index(t.castle): share for t, share in chances})
        hint = tr(
            "Each castle shows its chance. Click a land to put {team} there.",
            team=session.teams[self.teams.marked].name,
        )
        self._castle_hint.set_text(hint, "dim")
        problems += question_problems(
            session, self.questions.summaries, supply, self.forecast.needed
        )
        problems += self.forecast.overrun()
        if forecast := self.forecast.forecast:
            problems += waiting_problems(session, forecast.idle_minutes.p95)
        self._show_problems(problems)

    def _connect(self) -> None:
        self.maps.currentIndexChanged.connect(self._on_map_chosen)
        self.language.currentIndexChanged.connect(
            lambda: self._offer_lands(tuple(team.castle for team in self.teams.teams))
        )
        self.picture.place_clicked.connect(self._on_land_clicked)
        for part in self.teams, self.rules, self.forecast:
            part.changed.connect(self.refresh)
        self.forecast.fit_button.clicked.connect(self._fit)
        self.forecast.questions_button.clicked.connect(self._fit_to_questions)
        self.forecast.fair_button.clicked.connect(self._make_fair)

    def _take_map(self, map_: Map, language: str) -> None:
        if language not in ("", base_language(self.language.currentData())):
            self.language.setCurrentIndex(self.language.findData(language))
        if self.maps.findData(map_.id) < 0:
            self.maps.addItem(map_.title, map_.id)
        self.maps.setCurrentIndex(self.maps.findData(map_.id))
        self.start_button.setFocus()

    def _on_map_chosen(self) -> None:
        if self._map and self.title.text() in (self._map.title, bundled_words(self._map.title)):
            self.title.clear()
        if self._map:
            self._castles_on[self._map.id] = tuple(team.castle for team in self.teams.teams)
        self._load_map(self._castles_on.get(self.maps.currentData(), ()))

    def _load_map(self, castles: tuple[str, ...]) -> None:
        self._map = self._library.maps.get(self.maps.currentData() or "")
        self._offer_lands(castles)

    def _offer_lands(self, castles: tuple[str, ...]) -> None:
        if map_ := self._map:
            language = self.language.currentData()
            own = [land_called(map_, castle, language) for castle in castles]
            self.teams.offer_lands(names_in(map_, language), own)
        else:
            self.teams.offer_lands({})
        self.refresh()

    def _on_land_clicked(self, land: int) -> None:
        assert self._map
        self.teams.place_castle(self._map.names[land])

    def _seated(self, teams: tuple[Team, ...], map_: Map) -> tuple[Team, ...]:
        """Placing castles takes a moment, so typing a name does not repeat it."""
        situation = map_, [(team.symbol, team.castle) for team in teams]
        if situation != self._seats[0]:
            self._seats = situation, seated(teams, map_)
        return tuple(
            replace(t, castle=s.castle) for t, s in zip(teams, self._seats[1], strict=True)
        )

    def _fit(self) -> None:
        minutes = self.forecast.target
        self._propose(lambda s, m, pace, p: fitted(s, m, pace, minutes, p), _how_it_fits)

    def _fit_to_questions(self) -> None:
        session = self.session
        own = self._library.packs.supply(session.packs, replace(session.selection, spare_packs=()))
        self._propose(
            lambda s, m, pace, p: fitted_to_questions(s, m, pace, own, p), _how_it_uses_them
        )

    def _make_fair(self) -> None:
        self._propose(fair_castles, _how_fair)

    def _propose(
        self,
        search: Callable[[Session, Map, Pace, Progress], Proposal],
        news: Callable[[Proposal], str],
    ) -> None:
        session, map_, pace = self.session, self._map, self.pace
        assert map_ and pace
        self._background.run(
            tr("Trying it in simulated games…"),
            lambda progress: search(session, map_, pace, progress),
            lambda found: self.replaced.emit(found.session, news(found), session),
            writes=True,
        )


PAGE = SetupPage


def _how_it_fits(proposal: Proposal) -> str:
    rules, minutes = proposal.session.rules, round(proposal.forecast.minutes.median)
    sentences = [
        tr("Nothing fits, so this is the shortest game.") * (minutes > proposal.session.minutes),
        tr(
            "About {minutes}, with {expansion} of Expansion and {war} of War.",
            minutes=tr.n(minutes, "{n} minute", "{n} minutes"),
            expansion=tr.n(rules.expansion_turns, "{n} turn", "{n} turns"),
            war=tr.n(rules.war_turns, "{n} turn", "{n} turns"),
        ),
        _prize_of_a_guess(rules) * (rules.guesses == "ask"),
        tr("All attack on one question.") * (rules.war == "together"),
    ]
    return " ".join(filter(None, sentences))


def _prize_of_a_guess(rules: HouseRules) -> str:
    if rules.division_picks == "1":
        return tr("A guess wins one land.")
    return tr("The best guess wins two lands, and the second one.")


def _how_it_uses_them(proposal: Proposal) -> str:
    rules, minutes = proposal.session.rules, round(proposal.forecast.minutes.median)
    length = tr.n(
        rules.question_limit,
        "The game asks {n} right-or-wrong question, in about {minutes}.",
        "The game asks {n} right-or-wrong questions, in about {minutes}.",
        minutes=tr.n(minutes, "{n} minute", "{n} minutes"),
    )
    guesses = _prize_of_a_guess(rules) if rules.guesses == "ask" else tr("No guess is asked.")
    return f"{length} {guesses}"


def _how_fair(proposal: Proposal) -> str:
    low, high = (pick(proposal.forecast.wins.values()) for pick in (min, max))
    ends = {"low": f"{low:.0%}", "high": f"{high:.0%}"}
    if high - low > _FAIR_SPREAD:
        return tr("No even start was found. At best, the chances run from {low} to {high}.", **ends)
    return tr("Confirmed on fresh games: the chances run from {low} to {high}.", **ends)
