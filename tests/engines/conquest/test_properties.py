from contextlib import suppress
from copy import deepcopy
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_studio.content.problems import Refusal
from gm_studio.engines.conquest import actions, record, referee
from gm_studio.engines.conquest.actions import Pass
from tests.engines.conquest.driver import Driver

LANDS = "abcdefghijkl"
HOUSE_RULES = st.fixed_dictionaries(
    {
        "order": st.sampled_from(["rotate", "fixed", "trailing_first"]),
        "expansion_turns": st.integers(0, 4),
        "boxed_in": st.sampled_from(["skip", "anywhere"]),
        "guess_tie": st.sampled_from(["ask_again", "all_take"]),
        "division_picks": st.sampled_from(["1", "2+1"]),
        "castles": st.sampled_from(["siege", "safe", "takes_all"]),
        "castle_circles": st.integers(1, 3),
        "war": st.sampled_from(["duels", "together"]),
        "war_turns": st.integers(0, 5),
        "bystanders": st.sampled_from(["watch", "answer"]),
        "guesses": st.sampled_from(["ask", "none"]),
    }
)
CHANCE = st.integers(0, 2**32).map(Random)


@st.composite
def new_games(draw):
    lands = LANDS[: draw(st.integers(2, len(LANDS)))]
    roads = draw(st.lists(st.text(lands, min_size=2, max_size=6), max_size=5))
    castles = lands[: draw(st.integers(2, min(8, len(lands))))]
    return Driver(" ".join([*lands, *roads]), castles, **draw(HOUSE_RULES)).state


def legal_choices(state):
    """What the team at it may do. Empty while a question is open: any answers are legal."""
    if state.expects not in referee.CHOICES:
        return []
    team = state.teams[0]
    choices = [referee.CHOICES[state.expects](team, land) for land in referee.options(state)]
    return [*choices, Pass(team)] if referee.may_pass(state) else choices


def legal_action(state, chance, *, may_tie):
    if state.expects == "quiz":
        answers = {team: chance.choice("AAB") for team in state.teams}
        if state.round == "division" and not may_tie:  # or it might never end
            answers[chance.choice(state.teams)] = "A"
        return actions.Quiz("A", answers)
    if state.expects == "guess":
        teams = chance.sample(state.teams, chance.randint(0 if may_tie else 1, len(state.teams)))
        off = {team: chance.randrange(3) if may_tie else at for at, team in enumerate(teams)}
        return actions.Guess("0", {team: str(number) for team, number in off.items()})
    assert referee.options(state)
    return chance.choice(legal_choices(state))


def correction(state, chance):
    team, land = chance.choice(state.all_teams), chance.choice(list(state.setup.values))
    corrections = actions.Give(team, land), actions.Give(None, land), actions.Adjust(team, -2)
    corrections += actions.Withdraw(team), actions.Withdraw(team), actions.Rejoin(team)
    return actions.EndRound() if chance.random() < 0.05 else chance.choice(corrections)


def course(state, chance):
    """The states of a game with ties, silence and corrections."""
    for _ in range(300):
        yield state
        if state.expects is None:
            return
        if chance.random() < 0.2:
            with suppress(Refusal):
                state = referee.apply(state, correction(state, chance)).state
        else:
            state = referee.apply(state, legal_action(state, chance, may_tie=True)).state


@settings(max_examples=300)
@given(new_games(), CHANCE)
def test_a_game_always_has_a_legal_action_and_a_sound_board(start, chance):
    circles = start.castles
    for state in course(start, chance):
        assert (state.round == "over") == (not state.teams) == bool(state.winners)
        assert state.out.isdisjoint([*state.teams, *state.winners, *state.owners.values()])
        assert len({stake.land for stake in state.stakes}) == len(state.stakes)
        for land, left in state.castles.items():
            assert state.setup.castles[state.owners[land]] == land
            assert 1 <= left <= circles[land]
        circles = state.castles


@settings(max_examples=200)
@given(new_games(), CHANCE)
def test_the_right_teams_are_asked_and_only_bystanders_earn_marks(start, chance):
    rules = start.rules
    for before, state in pairwise(course(start, chance)):
        staked = [stake.team for stake in state.stakes]
        assert state.withdrawn.isdisjoint([*state.teams, *state.winners, *staked])
        assert rules.guesses == "ask" or state.expects != "guess"
        if state.expects == "quiz" and (rules.bystanders == "answer" or state.round == "division"):
            assert sorted(state.teams) == sorted({*state.all_teams} - state.out - state.withdrawn)
        involved = {team for stake in before.stakes for team in (stake.team, stake.defender)}
        for team, marks in state.marks.items():
            if marks != (had := before.marks.get(team, 0)):
                assert (marks, rules.bystanders, before.expects) == (had + 1, "answer", "quiz")
                assert team in before.teams and team not in involved and before.round != "division"


@settings(max_examples=50)
@given(new_games(), CHANCE)
def test_a_team_with_nothing_open_can_leave_and_come_back_with_no_trace(start, chance):
    for state in course(start, chance):
        busy = {stake.team for stake in state.stakes}
        busy |= {*state.tied, *state.teams[: state.expects in referee.CHOICES]}
        for team in sorted({*state.in_game} - busy) if state.in_game[1:] and state.expects else ():
            away = referee.apply(state, actions.Withdraw(team)).state
            assert referee.apply(away, actions.Rejoin(team)).state == state


@settings(max_examples=200)
@given(new_games(), CHANCE)
def test_a_game_ends_when_guesses_do_not_tie(state, chance):
    teams, rules = len(state.all_teams), state.rules
    most = rules.expansion_turns * (teams + 1) + 2 * len(LANDS) + rules.war_turns * 3 * teams
    start, written = state, []
    while state.expects:
        action = legal_action(state, chance, may_tie=False)
        state = referee.apply(state, action).state
        written.append(record.write_action(action))
        assert len(written) <= most
    assert record.replay(start.setup, written) == (state, None, "")


@settings(max_examples=25)
@given(new_games(), CHANCE)
def test_every_choice_that_is_not_listed_is_refused_with_a_sentence(start, chance):
    for state in course(start, chance):
        legal = legal_choices(state)
        for team in {*state.teams[:1], chance.choice(state.all_teams)}:
            kind = referee.CHOICES.get(state.expects, actions.Claim)
            for action in actions.Pass(team), *(kind(team, land) for land in state.setup.values):
                if action in legal:
                    assert referee.apply(state, action).events
                else:
                    with pytest.raises(Refusal, match=r"^[A-Z].+\.$"):
                        referee.apply(state, action)


@settings(max_examples=20)
@given(new_games(), CHANCE)
def test_no_state_is_changed_in_place(start, chance):
    seen = [(state, deepcopy(state)) for state in course(start, chance)]
    assert all(state == copy for state, copy in seen)
