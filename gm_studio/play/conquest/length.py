"""How many questions and circles a long game of Conquest may need."""

from math import ceil

from gm_studio.content.kinds import DISTANCE, RIGHT_OR_WRONG
from gm_studio.play.journal import Plan

_FEW_LANDS = 50


def questions_needed(plan: Plan) -> dict[str, int]:
    """By judging. One that it never asks for is left out."""
    teams = len(plan.session.teams)
    assert plan.map
    rules, free = plan.session.rules, len(plan.map.lands) - teams
    fights = rules.war_turns * (teams if rules.war == "duels" else 1)
    # A class that gets only one claim in three right leaves this many to be divided.
    left = max(free / 2, free - rules.expansion_turns * teams / 3)
    choices, guesses = rules.expansion_turns + fights, 0
    if rules.guesses == "none":
        choices += ceil(3 * left / teams)
    else:
        guesses = ceil(left / (3 if rules.division_picks == "2+1" else 1))
        guesses += ceil(fights / 2) if rules.war == "duels" else fights
    needed = {RIGHT_OR_WRONG: rules.question_limit or choices, DISTANCE: guesses}
    return {kind: count for kind, count in needed.items() if count}


def circles_needed(plan: Plan) -> int:
    """For each team: enough to hold every land, or three times its share of a large map."""
    assert plan.map
    lands, session = len(plan.map.lands), plan.session
    most = max(_FEW_LANDS, ceil(3 * lands / len(session.teams)))
    return min(lands, most) + session.rules.castle_circles - 1
