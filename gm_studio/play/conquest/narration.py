"""A sentence for everything that happens in Conquest."""

from collections.abc import Sequence

from gm_studio.content.language import Voice, spoken
from gm_studio.engines.conquest import expansion
from gm_studio.engines.conquest.events import Event, Happened, Reason
from gm_studio.engines.conquest.state import Expects, Round, State
from gm_studio.play.host import Names
from gm_studio.play.view import with_worth

_SENTENCES = {
    Happened.CLAIMED: spoken("{team} claim {land}."),
    Happened.PASSED: spoken("{team} pass."),
    Happened.CLOSEST: spoken("{teams} are closest."),
    Happened.RUNNER_UP: spoken("{teams} are second closest."),
    Happened.TIED: spoken("{teams} are equally close."),
    Happened.NOBODY_GUESSED: spoken("Nobody guessed."),
    Happened.TOOK: spoken("{team} take {land}."),
    Happened.ATTACKED: spoken("{team} attack {land}, held by {defender}."),
    Happened.BOTH_RIGHT: spoken("{teams} are both right, so a guess decides {land}."),
    Happened.HELD: spoken("{defender} hold {land}: {why}."),
    Happened.BREACHED: spoken("{team} knock a circle off the castle in {land}: {why}."),
    Happened.CONQUERED: spoken("{team} take {land} from {defender}: {why}."),
    Happened.KNOCKED_OUT: spoken("{defender} are out, and their lands go to {team}."),
    Happened.LAPSED: spoken("The attack of {team} on {land} lapses."),
    Happened.ROUND_ENDED: spoken("The round is over: {why}."),
    Happened.WON_PLAYOFF: spoken("{team} win the play-off."),
    Happened.EARNED_LAND: spoken("A land to take for {teams}."),
    Happened.NOBODY_RIGHT: spoken("No land is taken."),
    Happened.LEFT: spoken("{team} are withdrawn from the game."),
    Happened.REJOINED: spoken("{team} are back in the game."),
    Happened.CLAIM_LAPSED: spoken("The claim of {team} on {land} lapses."),
}
_PRIZES = {
    1: spoken("The closest guess takes a land"),
    2: spoken("The closest guess takes two lands"),
    3: spoken("The closest takes two lands, the runner-up one"),
}
_REASONS = {
    Reason.NONE: "",
    Reason.ATTACKER_WRONG: spoken("{team} were wrong"),
    Reason.DEFENDER_WRONG: spoken("{defender} were wrong"),
    Reason.CLOSER_GUESS: spoken("closer guess"),
    Reason.TIED_GUESS: spoken("the guesses tied"),
    Reason.NO_GUESS: spoken("neither team guessed"),
    Reason.LAST_TURN: spoken("all its turns are played"),
    Reason.NOTHING_TO_CLAIM: spoken("no team can claim a land"),
    Reason.NO_FREE_LAND: spoken("no land is free"),
    Reason.ONE_TEAM_LEFT: spoken("only one team holds land"),
    Reason.GAME_MASTER: spoken("the game master ended it"),
    Reason.DEFENDER_RIGHT: spoken("both were right"),
    Reason.DEFENDER_AWAY: spoken("{defender} are withdrawn"),
}


def sentences(events: Sequence[Event], after: State, names: Names, say: Voice) -> list[str]:
    results = [event for event in events if event.what is not Happened.MARKED]
    return [*_results(results, after, names, say), *marks_earned(events, names, say)]


def marks_earned(events: Sequence[Event], names: Names, say: Voice) -> list[str]:
    marked = [event for event in events if event.what is Happened.MARKED]
    return [
        say(sentence, teams=say.listed(teams))
        for points, sentence in enumerate(
            (spoken("A mark for {teams}."), spoken("A third mark, and a point, for {teams}."))
        )
        if (teams := [names[event.teams[0]] for event in marked if event.points == points])
    ]


def _results(events: Sequence[Event], after: State, names: Names, say: Voice) -> list[str]:
    values = after.setup.values
    events = [e._replace(land=with_worth(e.land, values.get(e.land, 1), say)) for e in events]
    level = [event.land for event in events if event.what is Happened.BOTH_RIGHT]
    if len(level) > 1:
        return [say("Both sides are right, so a guess decides {lands}.", lands=say.listed(level))]
    said = _claims_settled(events, names, say)
    for before, event in zip([None, *events], events, strict=False):
        if event.what in (Happened.MOVED_IN, Happened.WITHDREW):
            continue
        if before and before.what is event.what is Happened.ROUND_ENDED:
            said.append(say("The next round is skipped: {why}.", why=say(_REASONS[event.why])))
        else:
            said.append(_sentence(event, names, say))
    is_open = events and events[-1].what in (Happened.TIED, Happened.NOBODY_GUESSED)
    if is_open and after.expects is Expects.GUESS:
        said.append(say("Another guess decides."))
    return said


def _claims_settled(events: Sequence[Event], names: Names, say: Voice) -> list[str]:
    """Up to eight claims are settled at once, so they share two sentences."""
    said = []
    for what, claim, sentence in (
        (Happened.MOVED_IN, spoken("{team} move into {land}"), spoken("Right answer: {claims}.")),
        (Happened.WITHDREW, spoken("{team} miss {land}"), spoken("Wrong answer: {claims}.")),
    ):
        claims = [say(claim, team=names[e.teams[0]], land=e.land) for e in events if e.what is what]
        if claims:
            said.append(say(sentence, claims=", ".join(claims)))
    return said


def _sentence(event: Event, names: Names, say: Voice) -> str:
    teams, land = [names[team] for team in event.teams], event.land
    team, defender = [*teams, "", ""][:2]
    match event.what:
        case Happened.SKIPPED if event.why is Reason.NOTHING_TO_CLAIM:
            return say("{team} have nothing to claim.", team=team)
        case Happened.SKIPPED:
            return say("{team} have nothing to attack.", team=team)
        case Happened.ADJUSTED if event.points < 0:
            return say.n(
                -event.points, "{team} lose {n} point.", "{team} lose {n} points.", team=team
            )
        case Happened.ADJUSTED:
            return say.n(
                event.points, "{team} gain {n} point.", "{team} gain {n} points.", team=team
            )
        case Happened.GIVEN if teams:
            return say("The game master hands {land} to {team}.", land=land, team=team)
        case Happened.GIVEN:
            return say("The game master frees {land}.", land=land)
    sides = {"team": team, "defender": defender}
    why = say(_REASONS[event.why], **sides)
    return say(_SENTENCES[event.what], teams=say.listed(teams), land=land, why=why, **sides)


def headline(state: State, names: Names, say: Voice) -> str:
    if state.expects is None:
        return say("Play-off")
    team = names[state.teams[0]]
    match state.expects:
        case Expects.CLAIM:
            return say("{team}, claim a land", team=team)
        case Expects.TAKE:
            return say("{team}, take a land", team=team)
        case Expects.ATTACK:
            return say("{team}, choose a land to attack", team=team)
    if state.round is Round.EXPANSION:
        return say("A right answer moves your circle in")
    if state.round is Round.DIVISION:
        if state.for_second:
            return say("A guess for second place")
        if state.expects is Expects.QUIZ:
            return say("Each right answer takes a land")
        if state.teams == state.in_game:
            prizes = min(3 if state.rules.division_picks == "2+1" else 1, len(state.free_lands()))
            return say(_PRIZES[prizes])
        return say("A guess to break the tie")
    is_quiz = state.expects is Expects.QUIZ
    if len(state.stakes) > 1:
        if is_quiz:
            return say.n(len(state.stakes), "{n} attack, one question", "{n} attacks, one question")
        return say("The closer guess wins")
    stake = state.stakes[0]
    if is_quiz:
        return say("{team} attack {land}", team=names[stake.team], land=stake.land)
    return say("The closer guess wins {land}", land=stake.land)


def role(state: State, team: str, say: Voice) -> str:
    if team in state.out:
        return say("out")
    if team in state.withdrawn:
        return say("withdrawn")
    if team in state.bystanders:
        return say("for a mark")
    if state.round is Round.OVER:
        return ""
    doing = [
        say("attacking {land}", land=stake.land)
        if stake.defender
        else say("claiming {land}", land=stake.land)
        for stake in state.stakes
        if stake.team == team
    ]
    if state.expects in (Expects.QUIZ, Expects.GUESS):
        if not doing and any(stake.defender == team for stake in state.stakes):
            doing.append(say("defending"))
    elif team == state.teams[0]:
        return say("choosing")
    if not doing and state.round is Round.EXPANSION and not expansion.options(state, team):
        return say("nothing to claim")
    next_team = next(
        (other for other in state.playing(state.waiting) if other != state.teams[0]), None
    )
    return ", ".join(doing) or (say("next") if team == next_team else "")
