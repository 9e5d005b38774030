"""What an action did on the map, one land at a time, for the board to play."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from gm_studio.content.language import Voice, spoken
from gm_studio.engines.conquest.events import Event, Happened, Reason
from gm_studio.engines.conquest.state import Expects, Stake, State
from gm_studio.play.view import MapView, Outcome, Result, TeamView, Verdict

_WORDS = {
    Happened.MOVED_IN: (Outcome.SETTLED, spoken("{team} move into {land}")),
    Happened.WITHDREW: (Outcome.MISSED, spoken("{team} miss {land}")),
    Happened.TOOK: (Outcome.SETTLED, spoken("{team} take {land}")),
    Happened.CONQUERED: (Outcome.CONQUERED, spoken("{team} take {land}")),
    Happened.HELD: (Outcome.HELD, spoken("{defender} hold {land}")),
    Happened.LAPSED: (Outcome.MISSED, spoken("The attack on {land} lapses")),
    Happened.BREACHED: (Outcome.BREACHED, spoken("{team} breach the castle")),
    Happened.KNOCKED_OUT: (Outcome.OVERRUN, spoken("{defender} are out")),
}
_FALL = Outcome.FELL, spoken("The castle of {defender} falls")


def results_of(
    events: Sequence[Event],
    before: State,
    teams: Mapping[str, TeamView],
    verdicts: Mapping[str, Verdict],
    board_of: Callable[[State], MapView],
    say: Voice,
) -> Iterator[Result]:
    state = before
    for event in events:
        if event.what is Happened.MARKED:  # a bystander's point comes with the first result
            state = _after(state, event)
        if event.what not in _WORDS:
            continue
        team, defender = [*event.teams, ""][:2]
        is_fall = event.what is Happened.CONQUERED and event.land in state.castles
        outcome, words = _FALL if is_fall else _WORDS[event.what]
        names = {"team": teams[team].name, "defender": teams[defender].name if defender else ""}
        told = say(words, land=event.land, **names)
        attempt = told
        if outcome is not Outcome.OVERRUN and event.what is not Happened.TOOK:
            trying = spoken("{team} attack {land}") if defender else spoken("{team} claim {land}")
            attempt = say(trying, land=event.land, **names)
        stake = board_of(replace(state, stakes=(Stake(team, event.land, defender),))).stakes[0]
        state = _after(state, event)
        scores = state.scores()
        yield Result(
            outcome,
            stake,
            attempt,
            told,
            _sides(event, before, teams, verdicts),
            board_of(state).holdings,
            tuple(scores[each] for each in teams),
        )


def _after(state: State, event: Event) -> State:
    team, land = event.teams[0], event.land
    match event.what:
        case Happened.MOVED_IN | Happened.TOOK | Happened.CONQUERED:
            castles = {castle: n for castle, n in state.castles.items() if castle != land}
            return replace(state, owners={**state.owners, land: team}, castles=castles)
        case Happened.MARKED:
            return replace(state, marks={**state.marks, team: state.marks.get(team, 0) + 1})
        case Happened.BREACHED:
            return replace(state, castles={**state.castles, land: state.circles(land) - 1})
        case Happened.KNOCKED_OUT:
            lost = [held for held, owner in state.owners.items() if owner == event.teams[1]]
            return replace(state, owners={**state.owners, **dict.fromkeys(lost, team)})
    return state


def _sides(
    event: Event, before: State, teams: Mapping[str, TeamView], verdicts: Mapping[str, Verdict]
) -> tuple[Verdict, ...]:
    """The answers that decided it."""
    if event.what in (Happened.TOOK, Happened.LAPSED, Happened.KNOCKED_OUT):
        return ()
    if before.expects is Expects.QUIZ:
        return tuple(verdicts[team] for team in event.teams if team in verdicts)
    if not before.right.issuperset(event.teams):  # the question before the guess decided this one
        return tuple(Verdict(teams[team], "", team in before.right) for team in event.teams)
    is_level = event.why is not Reason.CLOSER_GUESS
    winner = "" if is_level else event.teams[event.what is Happened.HELD]
    asked = (team for team in event.teams if team in verdicts)  # a withdrawn defender was not
    return tuple(replace(verdicts[team], won=team == winner) for team in asked)
