"""Round 3: teams attack each other's lands. A duel is a battle with a single attack."""

from collections.abc import Iterable

from msgspec.structs import replace

from gm_studio.content.language import tr
from gm_studio.engines.conquest.answers import Distances, closest
from gm_studio.engines.conquest.events import Event, Events, Happened, Reason
from gm_studio.engines.conquest.state import Expects, Round, Stake, State


def options(state: State, team: str) -> list[str]:
    safe = state.castles if state.rules.castles == "safe" else ()
    targets = [
        land
        for land in state.setup.values
        if state.owners.get(land, team) != team and land not in safe
    ]
    return state.unstaked(state.bordering(team, targets) or targets)


def why_not(state: State, land: str) -> str:
    if land not in state.owners:
        return tr("A free land cannot be attacked, and {land} is free.", land=land)
    if state.owners[land] == state.teams[0]:
        return tr("Only an enemy land can be attacked, and {land} is the team's own.", land=land)
    if land in state.castles and state.rules.castles == "safe":
        return tr("Castles are safe in this game, and {land} is one.", land=land)
    if not state.unstaked([land]):
        return tr("Attacks must be on different lands, and {land} is under attack.", land=land)
    return tr("An attack must border the team's own lands, and {land} does not.", land=land)


def begin(state: State, events: Events) -> State:
    if state.rules.question_limit:
        turns = max(0, int(state.questions_left())) // state.questions_of_a_war_turn()
        rules = replace(state.rules, war_turns=turns)
        state = replace(state, setup=replace(state.setup, rules=rules))
    return next_team(replace(state, round=Round.WAR, turn=0, waiting=(), stakes=()), events)


def is_decided(state: State) -> bool:
    return len(set(state.owners.values())) <= 1


def next_team(state: State, events: Events) -> State:
    if is_decided(state):
        return end(state, Reason.ONE_TEAM_LEFT, events)
    while True:
        for at, team in enumerate(state.waiting):
            if team in state.out or team in state.withdrawn:
                continue
            if options(state, team):
                waiting = state.waiting[at:]
                return replace(state, expects=Expects.ATTACK, teams=(team,), waiting=waiting)
            events.append(Event(Happened.SKIPPED, (team,)))
        if state.stakes:
            return _ask(replace(state, waiting=()), Expects.QUIZ, state.stakes)
        if state.turn >= state.rules.war_turns:
            return end(state, Reason.LAST_TURN, events)
        order = state.order_of_turn(state.turn + 1)
        state = replace(state, turn=state.turn + 1, order=order, waiting=order)


def attack(state: State, team: str, land: str, events: Events) -> State:
    stake = Stake(team, land, state.owners[land])
    events.append(_event(Happened.ATTACKED, stake))
    state = replace(state, stakes=(*state.stakes, stake), waiting=state.waiting[1:])
    if state.rules.war == "together":
        return next_team(state, events)
    return _ask(state, Expects.QUIZ, state.stakes)


def settle_quiz(state: State, right: frozenset[str], events: Events) -> State:
    state = replace(state, right=right)
    events.extend(_event(Happened.BOTH_RIGHT, stake) for stake in _to_be_guessed(state))
    return _guess_or_settle(state, events)


def go_on(state: State, events: Events) -> State:
    """From the same step, after a team has left or come back."""
    if state.expects is Expects.GUESS:
        return _guess_or_settle(state, events)
    if state.expects is Expects.QUIZ and state.stakes:
        return _ask(state, Expects.QUIZ, state.stakes)
    return next_team(state, events)


def _to_be_guessed(state: State) -> list[Stake]:
    if state.rules.guesses == "none":
        return []
    return [stake for stake in state.stakes if {stake.team, stake.defender} <= state.right]


def _guess_or_settle(state: State, events: Events) -> State:
    level = _to_be_guessed(state)
    return _ask(state, Expects.GUESS, level) if level else _settle(state, {}, events)


def settle_guess(state: State, off: Distances, events: Events) -> State:
    asks_again = state.rules.war == "duels" and state.rules.guess_tie == "ask_again"
    if asks_again and len(closest(off, state.teams)) > 1:
        events.append(Event(Happened.TIED, state.teams))
        return state
    return _settle(state, off, events)


def _ask(state: State, question: Expects, stakes: Iterable[Stake]) -> State:
    involved = dict.fromkeys(team for stake in stakes for team in (stake.team, stake.defender))
    teams = state.playing(involved)
    asked = state.asked_with(teams) if question is Expects.QUIZ else teams
    return replace(state, expects=question, teams=asked)


def _settle(state: State, off: Distances, events: Events) -> State:
    for stake in state.stakes:
        won, why = _verdict(state, stake, off)
        if stake.team in state.out or state.owners[stake.land] != stake.defender:
            events.append(_event(Happened.LAPSED, stake))
        elif won:
            state = _conquer(state, stake, why, events)
        else:
            events.append(_event(Happened.HELD, stake, why))
    return next_team(replace(state, stakes=(), right=frozenset()), events)


def _verdict(state: State, stake: Stake, off: Distances) -> tuple[bool, Reason]:
    if stake.team not in state.right:
        return False, Reason.ATTACKER_WRONG
    if stake.defender not in state.right:
        is_away = stake.defender in state.withdrawn
        return True, Reason.DEFENDER_AWAY if is_away else Reason.DEFENDER_WRONG
    if state.rules.guesses == "none":
        return False, Reason.DEFENDER_RIGHT
    best = closest(off, (stake.team, stake.defender))
    if len(best) == 1:
        return best[0] == stake.team, Reason.CLOSER_GUESS
    return False, Reason.TIED_GUESS if best else Reason.NO_GUESS


def _conquer(state: State, stake: Stake, why: Reason, events: Events) -> State:
    team, land, defender = stake
    if state.circles(land) > 1:
        events.append(_event(Happened.BREACHED, stake, why))
        return replace(state, castles={**state.castles, land: state.circles(land) - 1})
    events.append(_event(Happened.CONQUERED, stake, why))
    castles = {castle: circles for castle, circles in state.castles.items() if castle != land}
    if land in state.castles and state.rules.castles == "takes_all":
        events.append(_event(Happened.KNOCKED_OUT, stake))
        owners = {held: team if by == defender else by for held, by in state.owners.items()}
        return replace(state, owners=owners, castles=castles, out=state.out | {defender})
    return replace(state, owners={**state.owners, land: team}, castles=castles)


def _event(what: Happened, stake: Stake, why: Reason = Reason.NONE) -> Event:
    return Event(what, (stake.team, stake.defender), stake.land, why)


def end(state: State, why: Reason, events: Events) -> State:
    events.append(Event(Happened.ROUND_ENDED, why=why))
    scores = state.scores()
    best = max(scores[team] for team in state.in_game)
    return replace(
        state,
        round=Round.OVER,
        expects=None,
        teams=(),
        waiting=(),
        stakes=(),
        winners=tuple(team for team in state.in_game if scores[team] == best),
    )
