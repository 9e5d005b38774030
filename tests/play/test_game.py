from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gm_studio.content.kinds import RIGHT_OR_WRONG
from gm_studio.content.problems import Refusal
from gm_studio.content.question import Pack, Question
from gm_studio.content.session import Session
from gm_studio.play import journal as j
from gm_studio.play.audience import audience_view
from gm_studio.play.clock import Time
from gm_studio.play.deck import draw_cards
from gm_studio.play.next_step import NextStep, next_step
from gm_studio.play.opening import resume_game, start_game
from gm_studio.play.table import OPEN, Stage
from tests.libraries import new_library
from tests.play import corrections

STILL = Time(lambda: 0.0, lambda: 1e9)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    with new_library(tmp_path_factory.mktemp("library")) as opened:
        yield opened


def new_game(library, **changes):
    return start_game(library, replace(library.sessions.get("isle"), **changes), STILL, Random(1))


def any_answer(game, chance):
    return (
        chance.choice("ABCD") if game.prompt.wants == RIGHT_OR_WRONG else str(chance.randrange(9))
    )


def go_on(game, chance):
    step = next_step(game)[0]
    if step is NextStep.RECONVENE:
        game.do(j.Reconvene())
    elif step is NextStep.PICK:
        game.pick(chance.choice(game.prompt.options))
    elif step is NextStep.ASK_ALOUD:
        game.ask_aloud()
    elif step is NextStep.SET_KEY:
        game.do(j.Rekey((any_answer(game, chance),)))
    elif step in (NextStep.STOP_CLOCK, NextStep.RESUME_CLOCK):
        game.do(j.Enter(game.table.asking.missing[0], any_answer(game, chance)))
    elif step is not NextStep.LEAVE:
        steps = {"MOVE_ON": j.MoveOn, "SHOW": j.Show, "START_CLOCK": j.StartClock}
        game.do(steps.get(step.name, j.Reveal)())


def interfere(game, chance):
    team, land = chance.choice(list(game.table.names)), chance.choice(game.host.places)
    steps = [j.Undo(), j.Undo(), j.Redo(), j.Adjourn(), j.PlayOff(), j.Rename(team, land)]
    steps += [
        corrections.adjust(team, -1),
        corrections.give(team, land),
        j.Act(game.host.end_action()),
    ]
    steps += [j.Rekey((any_answer(game, chance),)), game.swap_question, game.ask_aloud]
    step, before = chance.choice(steps), game.table
    try:
        step() if callable(step) else game.do(step)
    except Refusal:
        assert game.table == before


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(seed=st.integers(0, 10**6))
def test_whatever_the_game_master_does_the_game_goes_on_and_resumes_as_it_stood(library, seed):
    chance, game = Random(seed), new_game(library)
    for _ in range(150):
        (interfere if chance.random() < 0.2 else go_on)(game, chance)
        assert (audience_view(game).reveal is None) or game.table.stage is Stage.REVEALED
    resumed = resume_game(library, game.saver.id, STILL)
    assert (resumed.table, resumed.history.log) == (game.table, game.history.log)
    with suppress(Refusal):
        while True:
            resumed.do(j.Undo())
    assert (resumed.table.stage, resumed.table.actions) == (Stage.TITLE, ())


def asked_in(game):
    chance, asked = Random(4), []
    while game.table.stage is not Stage.FINAL:
        before = game.table.stage
        go_on(game, chance)
        if game.table.stage in OPEN and before not in OPEN:
            asked.append(game.card.identity)
    return asked


def test_no_question_comes_twice_and_a_class_gets_new_ones_first(library):
    first, second = (asked_in(new_game(library, group="7b")) for _ in range(2))
    assert len(set(first + second)) == len(first + second) > 10
    assert asked_in(new_game(library, group="8a"))[0] == first[0]


def test_options_are_shuffled_unless_their_order_matters(library):
    options = ("One", "Two", "Three")
    questions = (
        Question("Free", "One", options, id="free"),
        Question("Locked", "One", options, id="locked", locked=True),
        Question("Pointing", "One", (*options, "All of the above"), id="pointing"),
    )
    library.packs.put(Pack(questions, id="orders", title="Orders"))
    orders = {question.id: set() for question in questions}
    for seed in range(120):
        for card in draw_cards(library.packs, Session(packs=("orders",)), Random(seed)):
            orders[card.question.id].add(card.question.options)
    assert {id_: len(seen) for id_, seen in orders.items()} == {
        "free": 6,
        "locked": 1,
        "pointing": 6,
    }
    assert {options[3] for options in orders["pointing"]} == {"All of the above"}
