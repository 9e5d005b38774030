"""What would spoil a game of Conquest on its map."""

from collections.abc import Iterator, Sequence
from math import ceil

from msgspec.structs import replace

from gm_studio.content.language import tr
from gm_studio.content.map import Map, neighbours_of, steps_from
from gm_studio.content.problems import repeated
from gm_studio.content.session import Session, Team, session_problems
from gm_studio.play.setup_problems import SetupProblem, stopping

LONGEST_FAIR_WAIT = 3  # minutes


def waiting_problems(session: Session, idle_minutes: float) -> Iterator[SetupProblem]:
    """`idle_minutes` is the wait that one game in twenty exceeds."""
    if idle_minutes <= LONGEST_FAIR_WAIT:
        return
    message = tr("A team may sit idle for {minutes} minutes.", minutes=ceil(idle_minutes))
    rules = replace(session.rules, bystanders="answer")
    done = [tr("Every team answers every question now.") * (rules != session.rules)]
    if rules.castles == "takes_all":
        rules = replace(rules, castles="siege")
        done.append(tr("A fallen castle no longer puts its team out."))
    if rules == session.rules and rules.guesses == "ask":
        rules = replace(rules, guesses="none")
        done.append(tr("No guess is asked, since some are for two teams only."))
    if rules == session.rules:
        yield SetupProblem(f"{message} {tr('Fewer teams, or a clock for choosing, would help.')}")
    else:
        mended, news = replace(session, rules=rules), " ".join(filter(None, done))
        yield SetupProblem(message, False, tr("Keep every team busy"), mended, news)


def board_problems(session: Session, map_: Map, seats: Sequence[Team]) -> Iterator[SetupProblem]:
    """`seats` are the teams with every castle placed."""
    castles = [team.castle for team in session.teams]
    bad = {at for at in repeated(castles) if castles[at]}
    bad |= {at for at, castle in enumerate(castles) if castle and castle not in map_.names}
    teams = tuple(replace(t, castle="") if at in bad else t for at, t in enumerate(session.teams))
    problems = list(session_problems(session, map_))
    for problem in problems:
        if problem.place[-1] == "castle":
            mended = replace(session, teams=teams)
            done = tr("Every team has a castle of its own now.")
            yield SetupProblem(stopping(problem).message, True, tr("Place it anew"), mended, done)
        else:
            yield stopping(problem)
    if problems or session.rules.boxed_in == "anywhere":
        return
    near, held = neighbours_of(map_.names, map_.all_borders), {team.castle for team in seats}
    remedy = tr("Let teams claim anywhere when boxed in")
    freed = replace(session, rules=replace(session.rules, boxed_in="anywhere"))
    done = tr("A boxed-in team may now claim any free land.")
    if len(steps_from(map_.names[0], near)) < len(map_.lands):
        message = tr(
            "The map is in separate parts. Join them in its editor, or teams may be stuck."
        )
        yield SetupProblem(message, False, remedy, freed, done)
    elif names := [
        t.name for t, seat in zip(teams, seats, strict=True) if near[seat.castle] <= held
    ]:
        message = tr("{teams} have nothing to claim.", teams=tr.listed(names))
        yield SetupProblem(message, False, remedy, freed, done)
