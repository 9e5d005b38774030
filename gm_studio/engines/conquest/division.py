"""Round 2: the closest guess, or each right answer, takes a free land, until none is left."""

from itertools import dropwhile

from msgspec.structs import replace

from gm_studio.content.language import tr
from gm_studio.engines.conquest import war
from gm_studio.engines.conquest.answers import Distances, closest
from gm_studio.engines.conquest.events import Event, Events, Happened, Reason
from gm_studio.engines.conquest.state import Expects, Round, State


def options(state: State, team: str) -> list[str]:
    free = state.free_lands()
    return state.bordering(team, free) or free


def why_not(state: State, land: str) -> str:
    if land in state.owners:
        return tr("Only a free land can be taken, and {land} is held.", land=land)
    return tr(
        "A team that borders a free land must take one of those, and {land} is not one.", land=land
    )


def begin(state: State, events: Events) -> State:
    fresh = replace(
        state, round=Round.DIVISION, turn=0, order=state.all_teams, waiting=(), stakes=()
    )
    return next_team(fresh, events)


def next_team(state: State, events: Events) -> State:
    if not state.free_lands():
        return end(state, Reason.NO_FREE_LAND, events)
    if waiting := tuple(dropwhile(state.withdrawn.__contains__, state.waiting)):
        return replace(state, expects=Expects.TAKE, teams=waiting[:1], waiting=waiting, tied=())
    if state.rules.guesses == "none":
        if state.questions_before_war() <= 0:
            return end(state, Reason.LAST_TURN, events)
        turn = state.turn + 1
        return ask(replace(state, turn=turn, order=state.order_of_turn(turn), waiting=()))
    second = state.runners_up
    return ask(replace(state, waiting=(), tied=second, for_second=bool(second), runners_up=()))


def ask(state: State) -> State:
    if state.rules.guesses == "none":
        return replace(state, expects=Expects.QUIZ, teams=state.playing(state.order))
    if tied := state.playing(state.tied):
        return replace(state, expects=Expects.GUESS, teams=tied)
    return replace(state, expects=Expects.GUESS, teams=state.in_game, tied=(), for_second=False)


def settle_quiz(state: State, right: frozenset[str], events: Events) -> State:
    takers = tuple(team for team in state.order if team in right)
    lucky = takers[: len(state.free_lands())]
    events.append(Event(Happened.EARNED_LAND, lucky) if lucky else Event(Happened.NOBODY_RIGHT))
    return next_team(replace(state, waiting=takers), events)


def settle_guess(state: State, off: Distances, events: Events) -> State:
    best = closest(off, state.teams)
    if not best:
        events.append(Event(Happened.NOBODY_GUESSED, state.teams))
        return state
    if _must_ask_again(state, best):
        events.append(Event(Happened.TIED, best))
        return replace(state, teams=best, tied=best)
    events.append(Event(Happened.RUNNER_UP if state.for_second else Happened.CLOSEST, best))
    if state.rules.division_picks == "1" or state.for_second or len(best) > 1:
        return next_team(replace(state, waiting=best), events)
    second = closest(off, (team for team in state.teams if team not in best))
    if _must_ask_again(state, second):
        events.append(Event(Happened.TIED, second))
        return next_team(replace(state, waiting=best * 2, runners_up=second), events)
    if second:
        events.append(Event(Happened.RUNNER_UP, second))
    return next_team(replace(state, waiting=best * 2 + second), events)


def _must_ask_again(state: State, level: tuple[str, ...]) -> bool:
    return len(level) > 1 and state.rules.guess_tie == "ask_again"


def take(state: State, team: str, land: str, events: Events) -> State:
    events.append(Event(Happened.TOOK, (team,), land))
    owners = {**state.owners, land: team}
    return next_team(replace(state, owners=owners, waiting=state.waiting[1:]), events)


def end(state: State, why: Reason, events: Events) -> State:
    events.append(Event(Happened.ROUND_ENDED, why=why))
    return war.begin(replace(state, runners_up=(), for_second=False, tied=()), events)
