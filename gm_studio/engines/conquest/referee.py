"""Takes a state and an action. Returns the next state and why, or refuses with the rule."""

from typing import NamedTuple

from msgspec.structs import replace

from gm_studio.content.house_rules import MARKS_FOR_A_POINT
from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.engines.conquest import answers, division, expansion, war, withdrawal
from gm_studio.engines.conquest.actions import (
    Action,
    Adjust,
    Attack,
    Claim,
    EndRound,
    Give,
    Guess,
    Pass,
    Playoff,
    Quiz,
    Rejoin,
    Take,
    Withdraw,
)
from gm_studio.engines.conquest.events import Event, Events, Happened, Reason
from gm_studio.engines.conquest.state import Expects, Round, Setup, State

_OPTIONS = {
    Expects.CLAIM: expansion.options,
    Expects.TAKE: division.options,
    Expects.ATTACK: war.options,
}
_WHY_NOT = {
    Expects.CLAIM: expansion.why_not,
    Expects.TAKE: division.why_not,
    Expects.ATTACK: war.why_not,
}
_NEXT_TEAM = {
    Expects.CLAIM: expansion.next_team,
    Expects.TAKE: division.next_team,
    Expects.ATTACK: war.next_team,
}
_SETTLE_QUIZ = {
    Round.EXPANSION: expansion.settle_quiz,
    Round.DIVISION: division.settle_quiz,
    Round.WAR: war.settle_quiz,
}
_END = {Round.EXPANSION: expansion.end, Round.DIVISION: division.end, Round.WAR: war.end}
CHOICES: dict[Expects, type[Claim | Take | Attack]] = {
    Expects.CLAIM: Claim,
    Expects.TAKE: Take,
    Expects.ATTACK: Attack,
}


class Step(NamedTuple):
    state: State
    events: tuple[Event, ...]


def start(setup: Setup) -> State:
    state = State(
        setup=setup,
        owners={castle: team for team, castle in setup.castles.items()},
        castles=dict.fromkeys(setup.castles.values(), setup.rules.castle_circles),
        adjustments=dict.fromkeys(setup.castles, 0),
    )
    return expansion.next_turn(state, [])


def options(state: State) -> list[str]:
    """The lands that may be chosen now, in the map's order."""
    if state.expects not in _OPTIONS:
        return []
    return _OPTIONS[state.expects](state, state.teams[0])


def may_pass(state: State) -> bool:
    return state.expects in (Expects.CLAIM, Expects.ATTACK)


def apply(state: State, action: Action) -> Step:
    events: Events = []
    return Step(_apply(state, action, events), tuple(events))


def _apply(state: State, action: Action, events: Events) -> State:
    if isinstance(action, Playoff):
        return _play_off(state, action, events)
    if state.expects is None:
        raise Refusal(tr("The game is over."))
    match action:
        case Claim(team, land):
            _check_choice(state, Expects.CLAIM, team, land)
            return expansion.claim(state, team, land, events)
        case Take(team, land):
            _check_choice(state, Expects.TAKE, team, land)
            return division.take(state, team, land, events)
        case Attack(team, land):
            _check_choice(state, Expects.ATTACK, team, land)
            return war.attack(state, team, land, events)
        case Pass(team):
            if state.expects is Expects.TAKE:
                raise Refusal(tr("A team that has won a land must take one: it cannot pass."))
            _check_turn(state, state.expects if may_pass(state) else None, team)
            events.append(Event(Happened.PASSED, (team,)))
            return _NEXT_TEAM[state.expects](replace(state, waiting=state.waiting[1:]), events)
        case Quiz():
            _check_turn(state, Expects.QUIZ)
            right = answers.right_teams(action, state.teams)
            state = replace(state, asked=state.asked + 1)
            return _SETTLE_QUIZ[state.round](_marked(state, right, events), right, events)
        case Guess():
            _check_turn(state, Expects.GUESS)
            settle_guess = war.settle_guess if state.round is Round.WAR else division.settle_guess
            # A bystander's number may stand in a record, but it decides nothing.
            off = answers.distances(action, state.asked_with(state.teams))
            return settle_guess(state, off, events)
        case Adjust(team, points):
            _check_team(state, team)
            events.append(Event(Happened.ADJUSTED, (team,), points=points))
            total = state.adjustments[team] + points
            return replace(state, adjustments={**state.adjustments, team: total})
        case Give(receiver, land):
            return _give(state, receiver, land, events)
        case EndRound():
            return _END[state.round](state, Reason.GAME_MASTER, events)
        case Withdraw(team):
            _check_team(state, team)
            return withdrawal.withdraw(state, team, events)
        case Rejoin(team):
            _check_team(state, team)
            return withdrawal.rejoin(state, team, events)


def _marked(state: State, right: frozenset[str], events: Events) -> State:
    earned = {team: state.marks.get(team, 0) + 1 for team in state.bystanders if team in right}
    for team, marks in earned.items():
        events.append(Event(Happened.MARKED, (team,), points=int(marks % MARKS_FOR_A_POINT == 0)))
    return replace(state, marks={**state.marks, **earned}) if earned else state


def _give(state: State, team: str | None, land: str, events: Events) -> State:
    _check_land(state, land)
    if land in state.castles:
        raise Refusal(tr("A castle cannot be handed over, and {land} is one.", land=land))
    if not state.unstaked([land]):
        raise Refusal(
            tr("A land under claim or attack cannot be handed over, and {land} is.", land=land)
        )
    owners = {held: owner for held, owner in state.owners.items() if held != land}
    if team is not None:
        _check_team(state, team)
        if team in state.out:
            raise Refusal(tr("A team that is out cannot hold land."))
        owners[land] = team
    events.append(Event(Happened.GIVEN, () if team is None else (team,), land))
    state = replace(state, owners=owners)
    # The gift may have been the last land that somebody could choose, or fight over.
    if state.expects in _NEXT_TEAM:
        return _NEXT_TEAM[state.expects](state, events)
    if state.round is Round.DIVISION and not state.free_lands():
        return division.end(state, Reason.NO_FREE_LAND, events)
    if state.round is Round.WAR and war.is_decided(state):
        return war.end(state, Reason.ONE_TEAM_LEFT, events)
    return state


def _play_off(state: State, playoff: Playoff, events: Events) -> State:
    if len(state.winners) < 2:
        raise Refusal(tr("A play-off is only for the tied winners of a game that is over."))
    best = answers.closest(answers.distances(playoff, state.winners), state.winners)
    if not best:
        events.append(Event(Happened.NOBODY_GUESSED, state.winners))
        return state
    events.append(Event(Happened.TIED if len(best) > 1 else Happened.WON_PLAYOFF, best))
    return replace(state, winners=best)


def _check_turn(state: State, offered: Expects | None, team: str | None = None) -> None:
    if state.expects and offered is not state.expects:
        raise Refusal(_awaiting(state.expects))
    if team is not None and team != state.teams[0]:
        raise Refusal(
            tr(
                "Teams act in order: it is the turn of {next}, not {team}.",
                next=state.teams[0],
                team=team,
            )
        )


def _check_choice(state: State, offered: Expects, team: str, land: str) -> None:
    _check_turn(state, offered, team)
    _check_land(state, land)
    if land not in options(state):
        raise Refusal(_WHY_NOT[offered](state, land))


def _check_land(state: State, land: str) -> None:
    if land not in state.setup.values:
        raise Refusal(tr("The map has no land named “{land}”.", land=land))


def _check_team(state: State, team: str) -> None:
    if team not in state.setup.castles:
        raise Refusal(tr("The game has no team named “{team}”.", team=team))


def _awaiting(expects: Expects) -> str:
    return {
        Expects.CLAIM: tr("The game is waiting for a claim."),
        Expects.TAKE: tr("The game is waiting for a team to take a land."),
        Expects.ATTACK: tr("The game is waiting for an attack."),
        Expects.QUIZ: tr("The game is waiting for the answers to a choice question."),
        Expects.GUESS: tr("The game is waiting for the answers to a guess."),
    }[expects]
