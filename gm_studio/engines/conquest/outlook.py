"""The steps that a game has left, by arithmetic: quick enough to work out after every key."""

from math import ceil

from gm_studio.engines.conquest.simulation import Skill, Steps
from gm_studio.engines.conquest.state import Expects, Round, State

# With fewer free lands than this for each team, some team finds nothing to claim.
_ROOM = 3.0
_LEAST_RIGHT = 0.05


def steps_left(
    state: State, skill: Skill, unshared: int = 0, *, is_cut: bool = False
) -> dict[Round, Steps]:
    """On average, in each round that is not over. An open question counts whole.

    Division stops with `unshared` lands free. The rules may have fewer turns than were begun.
    A war that is cut does not grow to use up the limit of questions.
    """
    left: dict[Round, Steps] = {}
    free = float(len(state.setup.values) - len(state.owners))
    if state.round is Round.EXPANSION:
        left[Round.EXPANSION], free = _expansion(state, skill, free)
    if state.round in (Round.EXPANSION, Round.DIVISION):
        free = max(0, free - unshared)
        if state.rules.guesses == "none":
            most = state.questions_before_war() - sum(steps.choices for steps in left.values())
            left[Round.DIVISION] = _division_by_questions(state, skill, free, max(0, most))
        else:
            left[Round.DIVISION] = _division(state, skill, free)
    if state.round is not Round.OVER:
        turns: float = state.rules.war_turns
        if left and state.rules.question_limit and not is_cut:
            questions = state.questions_left() - sum(steps.choices for steps in left.values())
            turns = max(0, questions) / state.questions_of_a_war_turn()
        left[Round.WAR] = _war(state, skill, turns)
    return left


def _expansion(state: State, skill: Skill, free: float) -> tuple[Steps, float]:
    """Also the lands that it leaves free."""
    if state.turn > state.rules.expansion_turns:
        return Steps(), free
    teams = len(state.in_game)
    picks = min(len(state.waiting), free - len(state.stakes))
    letters, choices = picks + len(state.stakes), 1.0
    free -= letters * skill.right
    if state.rules.boxed_in == "skip":
        lands = state.free_lands()
        teams = sum(bool(state.bordering(team, lands)) for team in state.in_game)
    turns = min(state.rules.expansion_turns - state.turn, state.questions_before_war() - 1)
    for _ in range(int(turns)):
        claims = min(teams, free)
        if state.rules.boxed_in == "skip":
            claims = min(claims, teams * (free / (_ROOM * len(state.all_teams))) ** 0.5)
        picks, letters, choices = picks + claims, letters + claims, choices + min(1, claims)
        free -= claims * skill.right
    if state.rules.bystanders == "answer":
        letters = choices * len(state.in_game)
    return Steps(picks, choices, letters=letters), free


def _division_by_questions(state: State, skill: Skill, free: float, most: float) -> Steps:
    teams, has_begun = len(state.in_game), state.round is Round.DIVISION
    won = min(free, len(state.waiting)) if has_begun else 0
    each = teams * max(skill.right, _LEAST_RIGHT)
    # The last question has more right answers than there are lands.
    choices = min(most, (free - won) / each + min(0.5, (free - won) / 2))
    picks = min(free, won + choices * each)
    return Steps(picks, choices, 0, choices * teams, 0, 0 if has_begun else min(1, picks))


def _division(state: State, skill: Skill, free: float) -> Steps:
    teams, has_begun = len(state.in_game), state.round is Round.DIVISION
    unwon = max(0, free - len(state.waiting)) if has_begun else free
    guesses = unwon
    if state.rules.division_picks == "2+1":
        guesses = ceil(unwon / 3) if has_begun else min(unwon, (unwon + 1) / 3)
    again = guesses * skill.ties * teams / 2 if state.rules.guess_tie == "ask_again" else 0
    numbers = guesses * teams + 2 * again
    return Steps(free, 0, guesses + again, 0, numbers, 0 if has_begun else min(1, free))


def _war(state: State, skill: Skill, turns: float) -> Steps:
    teams, has_begun = len(state.in_game), state.round is Round.WAR
    turns -= state.turn if has_begun else 0
    if turns < 0:
        return Steps()
    waiting = len(state.playing(state.waiting)) if has_begun else 0
    picks = turns * teams + waiting
    level = skill.right**2  # that both sides of an attack are right
    if state.rules.war == "duels":
        choices = picks + (has_begun and state.expects is Expects.QUIZ)
        guess_odds, answering, guessing = level, 2.0, 2.0
    else:
        choices = turns + (has_begun and state.expects is not Expects.GUESS)
        # Only a team that was right can be level with the one that it attacks.
        guess_odds = 1 - (1 - level) ** (teams * 0.6)
        answering, guessing = teams, max(2, teams * skill.right)
    if state.rules.bystanders == "answer":
        answering = teams
    if state.rules.guesses == "none":
        guess_odds = 0
    guesses = choices * guess_odds + (has_begun and state.expects is Expects.GUESS)
    rounds = not has_begun and turns > 0
    return Steps(picks, choices, guesses, choices * answering, guesses * guessing, rounds)
