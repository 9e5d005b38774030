"""The game master takes a team out of the game for a while, and lets it back in."""

from msgspec.structs import replace

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.engines.conquest import division, expansion, war
from gm_studio.engines.conquest.events import Event, Events, Happened
from gm_studio.engines.conquest.state import Expects, Round, State


def withdraw(state: State, team: str, events: Events) -> State:
    if team in state.out:
        raise Refusal(tr("A team that is out cannot be withdrawn."))
    if team in state.withdrawn:
        raise Refusal(tr("That team is withdrawn already."))
    if state.in_game == (team,):
        raise Refusal(tr("The last team in the game cannot be withdrawn."))
    events.append(Event(Happened.LEFT, (team,)))
    for by, land, defender in state.stakes:
        if by == team and defender:
            events.append(Event(Happened.LAPSED, (team, defender), land))
        elif by == team:
            events.append(Event(Happened.CLAIM_LAPSED, (team,), land))
    stakes = tuple(stake for stake in state.stakes if stake.team != team)
    return _go_on(replace(state, withdrawn=state.withdrawn | {team}, stakes=stakes), events)


def rejoin(state: State, team: str, events: Events) -> State:
    if team in state.out:
        raise Refusal(tr("A team that is out cannot rejoin."))
    if team not in state.withdrawn:
        raise Refusal(tr("Only a withdrawn team can rejoin."))
    events.append(Event(Happened.REJOINED, (team,)))
    return _go_on(replace(state, withdrawn=state.withdrawn - {team}), events)


def _go_on(state: State, events: Events) -> State:
    """An open question stands, for those who are now to answer it."""
    if state.round is Round.EXPANSION:
        return expansion.next_team(state, events)
    if state.round is Round.WAR:
        return war.go_on(state, events)
    if state.expects is Expects.TAKE:
        return division.next_team(state, events)
    return division.ask(state)
