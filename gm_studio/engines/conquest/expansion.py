"""Round 1: teams claim free lands, and a right answer moves them in."""

from msgspec.structs import replace

from gm_studio.content.language import tr
from gm_studio.engines.conquest import division
from gm_studio.engines.conquest.events import Event, Events, Happened, Reason
from gm_studio.engines.conquest.state import Expects, Stake, State


def options(state: State, team: str) -> list[str]:
    unclaimed = state.unstaked(state.free_lands())
    near = state.bordering(team, unclaimed)
    return near or (unclaimed if state.rules.boxed_in == "anywhere" else [])


def why_not(state: State, land: str) -> str:
    if land in state.owners:
        return tr("Only a free land can be claimed, and {land} is held.", land=land)
    if not state.unstaked([land]):
        return tr(
            "Two teams cannot claim the same land in one turn, and {land} is claimed.", land=land
        )
    return tr("A claim must border the team's own lands, and {land} does not.", land=land)


def next_turn(state: State, events: Events) -> State:
    state = replace(state, stakes=())
    if state.turn >= state.rules.expansion_turns or state.questions_before_war() <= 0:
        return end(state, Reason.LAST_TURN, events)
    if not any(options(state, team) for team in state.in_game):
        return end(state, Reason.NOTHING_TO_CLAIM, events)
    order = state.order_of_turn(state.turn + 1)
    return next_team(replace(state, turn=state.turn + 1, order=order, waiting=order), events)


def next_team(state: State, events: Events) -> State:
    for at, team in enumerate(state.waiting):
        if team in state.withdrawn:
            continue
        if options(state, team):
            return replace(state, expects=Expects.CLAIM, teams=(team,), waiting=state.waiting[at:])
        events.append(Event(Happened.SKIPPED, (team,), why=Reason.NOTHING_TO_CLAIM))
    if not state.stakes:
        return next_turn(state, events)
    claimants = tuple(stake.team for stake in state.stakes)
    return replace(state, expects=Expects.QUIZ, teams=state.asked_with(claimants), waiting=())


def claim(state: State, team: str, land: str, events: Events) -> State:
    events.append(Event(Happened.CLAIMED, (team,), land))
    stakes = (*state.stakes, Stake(team, land))
    return next_team(replace(state, stakes=stakes, waiting=state.waiting[1:]), events)


def settle_quiz(state: State, right: frozenset[str], events: Events) -> State:
    owners = dict(state.owners)
    for team, land, _ in state.stakes:
        if team in right:
            owners[land] = team
        events.append(
            Event(Happened.MOVED_IN if team in right else Happened.WITHDREW, (team,), land)
        )
    return next_turn(replace(state, owners=owners), events)


def end(state: State, why: Reason, events: Events) -> State:
    events.append(Event(Happened.ROUND_ENDED, why=why))
    return division.begin(state, events)
