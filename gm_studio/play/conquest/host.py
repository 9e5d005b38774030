"""Conquest's engine, board and words, in the shape that the frame asks for."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import msgspec

from gm_studio.content.house_rules import MARKS_FOR_A_POINT
from gm_studio.content.kinds import DISTANCE, JUDGINGS, RIGHT_OR_WRONG
from gm_studio.content.language import Voice, spoken, tr
from gm_studio.content.problems import Refusal
from gm_studio.engines.conquest import actions, record, referee
from gm_studio.engines.conquest.record import Record
from gm_studio.engines.conquest.state import Expects, Round, Stake, State
from gm_studio.play.conquest import how_to, narration, shortening
from gm_studio.play.conquest.results import results_of
from gm_studio.play.host import Action, Answers, Host, Names, Prompt, Terms
from gm_studio.play.journal import Plan, Shorten
from gm_studio.play.view import Holding, HowTo, MapView, Results, StakeView, TeamView, Verdict

if TYPE_CHECKING:
    from gm_studio.play.finish import Forecaster
    from gm_studio.storage.library import Library

_ROUNDS = {
    Round.EXPANSION: spoken("Expansion"),
    Round.DIVISION: spoken("Division"),
    Round.WAR: spoken("War"),
}
_HOW_TO = {"Expansion": how_to.expansion, "Division": how_to.division, "War": how_to.war}


def _turn_of(turn: int, turns: int, say: Voice) -> str:
    """At the last reveal of a shortened round, the engine is a turn ahead."""
    return say("turn {turn} of {turns}", turn=min(turn, turns), turns=turns)


def _in_order(state: State) -> Iterable[str]:
    return dict.fromkeys((*state.order, *state.all_teams))


class ConquestHost(Host[State]):
    adjusts_at_the_end = False

    def __init__(self, plan: Plan) -> None:
        assert plan.map
        self._map, self._session = plan.map, plan.session
        self.say = Voice(plan.session.language)
        self.judgings = JUDGINGS if plan.session.rules.guesses == "ask" else (RIGHT_OR_WRONG,)
        self.terms = Terms(
            tr("land"), tr("End this round", context="phase"), tr("Open claims and attacks lapse.")
        )
        self.places: Sequence[str] = self._map.names
        self._positions = {name: at for at, name in enumerate(self.places)}
        self._symbols = {team.name: team.symbol for team in plan.session.teams}

    def title(self) -> str:
        say = self.say
        return say("Conquest")

    def rounds(self, state: State) -> tuple[str, ...]:
        return tuple(_ROUNDS.values())

    def start(self) -> State:
        return referee.start(self._record((), {team: team for team in self._symbols}).setup())

    def apply(self, state: State, action: Action, names: Names) -> tuple[State, list[str]]:
        state, events = referee.apply(state, record.read_action(action))
        return state, narration.sentences(events, state, names, self.say)

    def prompt(self, state: State) -> Prompt:
        if state.expects is None:
            return Prompt("nothing", "")
        round_ = _ROUNDS[state.round]
        if state.expects in referee.CHOICES:
            verbs = {"claim": tr("Claim"), "take": tr("Take"), "attack": tr("Attack")}
            options, verb = tuple(referee.options(state)), verbs[state.expects]
            return Prompt("pick", round_, state.teams, options, verb, referee.may_pass(state))
        pairs = tuple((stake.team, stake.defender) for stake in state.stakes if stake.defender)
        if state.expects is Expects.GUESS:
            pairs = tuple(pair for pair in pairs if state.right.issuperset(pair))
        is_duel = set(map(frozenset, pairs)) == {frozenset(state.teams)}
        # Answers are collected in the order on the board, not by who attacks whom.
        in_order = tuple(team for team in _in_order(state) if team in state.teams)
        teams = state.teams if is_duel else in_order
        if state.expects is Expects.QUIZ:
            return Prompt(RIGHT_OR_WRONG, round_, teams, is_duel=is_duel)
        return Prompt(DISTANCE, round_, teams, is_duel=is_duel, duels=() if is_duel else pairs)

    def pick_action(self, state: State, place: str | None) -> Action:
        assert state.expects
        team = state.teams[0]
        choice = (
            actions.Pass(team) if place is None else referee.CHOICES[state.expects](team, place)
        )
        return record.write_action(choice)

    def answer_action(self, state: State, answers: Answers) -> Action:
        key, given = answers.key, dict(answers.given)
        if state.expects is Expects.QUIZ:
            correct = key[0] if len(key) == 1 else tuple(key)
            return record.write_action(actions.Quiz(correct, given))
        kind = actions.Guess if state.expects else actions.Playoff
        return record.write_action(kind(key[0], given))

    def adjust_action(self, team: str, points: int) -> Action:
        return record.write_action(actions.Adjust(team, points))

    def give_action(self, team: str | None, place: str) -> Action:
        return record.write_action(actions.Give(team, place))

    def presence_action(self, team: str, *, is_in: bool) -> Action:
        return record.write_action(actions.Rejoin(team) if is_in else actions.Withdraw(team))

    def is_about_presence(self, action: Action) -> bool:
        return isinstance(record.read_action(action), actions.Withdraw | actions.Rejoin)

    def forecaster(self, library: "Library | None" = None) -> "Forecaster":
        # The forecast replays past games, which takes this host.
        from gm_studio.play.conquest.forecast import Pace, library_pace
        from gm_studio.play.conquest.forecast.finish import expected_finish

        return partial(expected_finish, pace=library_pace(library) if library else Pace())

    def end_action(self) -> Action:
        return record.write_action(actions.EndRound())

    def shorten(self, state: State, cut: Shorten) -> tuple[State, list[str]]:
        if state.round is Round.OVER:
            raise Refusal(tr("The game is over."))
        say = self.say
        said = [say("The game is shortened."), *shortening.sentences(state, cut, say)]
        return shortening.shortened(state, cut), said

    def is_past_the_cut(self, state: State) -> bool:
        return shortening.is_past_the_cut(state)

    def outcome(self, state: State, names: Names) -> str:
        say, winners = self.say, [names[team] for team in state.winners]
        if len(winners) == 1:
            return say("{team} win", team=winners[0])
        return say("{teams} share the win", teams=say.listed(winners))

    def seconds(self, step: str) -> int:
        session = self._session
        return session.rules.guess_seconds if step == DISTANCE else session.timers.of(step)

    def winners(self, state: State) -> tuple[str, ...]:
        return state.winners

    def teams(self, state: State, names: Names) -> dict[str, TeamView]:
        scores = state.scores()
        in_game, at_stake = state.in_game, set(state.teams).difference(state.bystanders)
        rank = {t: (t in state.winners, t in in_game, score) for t, score in scores.items()}
        is_everyone = len(at_stake) == len(in_game) and state.round is not Round.WAR
        earns_marks = state.rules.bystanders == "answer"
        return {
            team: TeamView(
                names[team],
                self._symbols[team],
                scores[team],
                narration.role(state, team, self.say),
                active=team in at_stake and not is_everyone,
                marks=(state.marks.get(team, 0) % MARKS_FOR_A_POINT, MARKS_FOR_A_POINT)
                if earns_marks
                else None,
                is_withdrawn=team in state.withdrawn - state.out,
                place=1 + sum(other > rank[team] for other in rank.values()),
            )
            for team in _in_order(state)
        }

    def headline(self, state: State, names: Names) -> str:
        return narration.headline(state, names, self.say)

    def progress(self, state: State) -> str:
        cut, say = shortening.cut_of(state), self.say
        match state.round:
            case Round.EXPANSION:
                return _turn_of(state.turn, cut.expansion_turns, say)
            case Round.DIVISION:
                return say.n(len(state.free_lands()), "{n} free land", "{n} free lands")
            case Round.WAR:
                return _turn_of(state.turn, cut.war_turns, say)
        return ""

    def board(self, state: State, *, picking: bool, held: int | None = None) -> MapView:
        holdings = tuple(
            Holding(self._symbols[state.owners[land]], state.circles(land), land in state.castles)
            if land in state.owners
            else None
            for land in self.places
        )
        lit = frozenset(self._positions[land] for land in referee.options(state) if picking)
        stakes = tuple(self._stake(state, stake) for stake in state.stakes)
        return MapView(self._map, holdings, stakes, lit)

    def results(
        self, state: State, action: Action, names: Names, verdicts: Mapping[str, Verdict]
    ) -> Results | None:
        events = referee.apply(state, record.read_action(action)).events
        teams, board_of = self.teams(state, names), partial(self.board, picking=False)
        each = tuple(results_of(events, state, teams, verdicts, board_of, self.say))
        marks = " ".join(narration.marks_earned(events, names, self.say))
        return Results(board_of(state), tuple(teams.values()), each, marks) if each else None

    def how_to(self, state: State, round_: str) -> HowTo:
        return _HOW_TO[round_](
            shortening.rules_under(shortening.cut_of(state), state.rules), self.say
        )

    def record(self, state: State, actions: Sequence[Action], names: Names) -> dict[str, Any]:
        body: dict[str, Any] = msgspec.to_builtins(self._record(actions, names))
        return body

    def _stake(self, state: State, stake: Stake) -> StakeView:
        near = state.setup.neighbours[stake.land]
        bases = [self._positions[land] for land in near if state.owners.get(land) == stake.team]
        position = self._positions[stake.land]
        return StakeView(self._symbols[stake.team], position, min(bases, default=None))

    def _record(self, done: Sequence[Action], names: Names) -> Record:
        lands = tuple(record.Territory(land.name, land.value) for land in self._map.lands)
        return Record(
            record.RecordedMap(lands, self._map.all_borders),
            tuple(record.RecordedTeam(names[t.name], t.castle) for t in self._session.teams),
            self._session.rules,
            tuple(record.under_names(action, names) for action in done),
        )
