"""The flow of a game, with no window."""

from random import Random

import pytest
from msgspec.structs import replace

from gm_studio.content.layout import EscapeRules
from gm_studio.content.problems import Refusal
from gm_studio.content.session import Session, Team
from gm_studio.play import journal as j
from gm_studio.play.audience import audience_view
from gm_studio.play.next_step import NextStep
from gm_studio.play.opening import start_game
from gm_studio.play.report.summary import report_of
from gm_studio.play.runner import Event, Source, Submission
from gm_studio.play.table import Stage
from gm_studio.play.view import Scene
from tests.libraries import new_library
from tests.play.room import TEAMS, Room


@pytest.fixture
def play(home):
    with new_library(home) as library:
        yield lambda kind="choice", session=None, **rules: Room(library, kind, session, **rules)


def test_an_answer_to_a_swapped_question_is_refused(play):
    room = play().until(Stage.TIMED)
    stale = room.runner.question
    room.runner.change(room.game.swap_question)
    room.until(Stage.TIMED)
    with pytest.raises(Refusal, match="another question"):
        room.runner.submit(Submission(stale, "Owls", "B", Source.PHONE))
    assert room.table.asking.entries == {}


@pytest.mark.parametrize("kind", ["choice", "guess", "number"])
def test_banana_is_no_answer(play, kind):
    room = play(kind, expansion_turns=0 if kind == "guess" else 3).until(Stage.TIMED)
    length = room.game.history.length
    for give in room.submit, lambda Owls: room.game.do(j.Enter("Owls", Owls)):
        with pytest.raises(Refusal):
            give(Owls="banana")
    assert room.game.history.length == length


def test_an_answer_does_not_resume_a_paused_game(play):
    room = play().until(Stage.TIMED)
    room.runner.do(j.Adjourn())
    with pytest.raises(Refusal, match="paused"):
        room.submit(Owls="A")
    assert room.table.adjourned


@pytest.mark.parametrize("stage", [Stage.READY, Stage.REVEALED])
def test_only_an_open_question_and_an_asked_team_can_answer(play, stage):
    room = play().until(Stage.TIMED)
    with pytest.raises(Refusal, match="were asked"):
        room.submit(Nobody="A")
    room = play()
    room.reveal() if stage is Stage.REVEALED else room.until(stage)
    with pytest.raises(Refusal, match="not open"):
        room.submit(Owls="A")


def test_at_zero_the_clock_stops_and_only_the_console_may_still_enter(play):
    room = play("number").until(Stage.TIMED)
    assert room.runner.seconds_left == 40  # the question's own
    room.now += 39.5
    room.runner.tick()
    room.now += 1
    with pytest.raises(Refusal, match="time is up"):
        room.submit(Source.PHONE, Owls="1")
    room.runner.tick()
    assert room.events[-3:] == [Event.SECOND, Event.CHANGED, Event.TIME_UP]
    room.submit(Owls="1")
    assert (room.table.stage, room.table.asking.entries) == (Stage.TIMED, {"Owls": "1"})


def test_a_blank_board_holds_the_clock_and_the_next_press_only_shows_it(play):
    room = play().until(Stage.TIMED)
    room.runner.set_blank(True)
    room.now += 100
    room.runner.advance()
    assert (room.game.blank, room.runner.seconds_left, room.table.stage) == (False, 20, Stage.TIMED)


def test_revealing_with_teams_missing_takes_a_second_press(play):
    room = play().until(Stage.TIMED)
    room.runner.advance()
    with pytest.raises(Refusal, match="Nothing is entered for Foxes, Whales"):
        room.runner.advance()
    room.submit(Foxes="A")  # any step disarms the second press
    with pytest.raises(Refusal, match="Nothing is entered for Whales, Owls and Frogs"):
        room.runner.advance()
    room.runner.advance()
    assert room.table.stage is Stage.REVEALED


def test_showing_timing_revealing_and_moving_on_are_separate_steps(play):
    room = play().until(Stage.READY)

    def press():
        room.runner.advance()
        return audience_view(room.game)

    assert audience_view(room.game).scene is Scene.BOARD
    assert room.runner.next_step()[1] == "Show the question"
    shown = press()
    assert (shown.scene, shown.clock) == (Scene.QUESTION, None)
    assert press().clock.is_running(room.now)
    room.submit(**dict.fromkeys(TEAMS, "A"))
    assert (press().scene, room.runner.next_step()[1]) == (Scene.REVEAL, "Move on")


def test_a_choice_question_may_have_no_clock(play):
    isle = play().game.plan.session
    room = play(session=replace(isle, timers=replace(isle.timers, choice_seconds=0)))
    assert room.until(Stage.SHOWN).runner.next_step()[0] is NextStep.REVEAL


def test_the_room_hears_that_a_tie_is_guessed_again_and_what_a_land_is_worth(play):
    room = play("guess", expansion_turns=0)
    room.reveal(Foxes="1", Whales="1")
    assert room.game.history.last == "Foxes and Whales are equally close. Another guess decides."
    room.runner.do(j.Act(room.game.host.give_action("Owls", "Kingshill")))
    assert room.game.history.last == "The game master hands Kingshill (2 points) to Owls."


def test_every_team_with_the_right_number_wins_and_75_is_wrong_in_the_report(play):
    room = play("number")
    before = room.scores
    room.reveal(Foxes="78.5", Whales="78,6", Owls="78 1/2", Frogs="75")
    assert [room.scores[team] - before[team] for team in TEAMS] == [1, 1, 1, 0]
    (asked,) = report_of(room.library, room.game.saver.id).asked
    assert [asked.marks[team].is_right for team in TEAMS] == [True, True, True, False]
    room.assert_it_resumes()


def test_a_near_miss_holds_the_reveal_until_it_is_judged(play):
    room = play("text").until(Stage.TIMED)
    room.submit(Foxes="smetana", Whales="Smetena", Frogs="Rude word")
    room.runner.mark(room.runner.question, "Owls", is_right=True)
    assert room.runner.advance() is NextStep.JUDGE
    with pytest.raises(Refusal, match="near miss"):
        room.runner.do(j.Reveal())
    room.runner.mark(room.runner.question, "Whales", is_right=False)
    view = audience_view(room.until(Stage.REVEALED).game)
    assert {v.team.name for v in view.reveal.verdicts if v.won} == {"Foxes", "Owls"}
    assert "Rude" not in repr(view)
    room.assert_it_resumes()


def test_a_new_entry_ends_the_game_masters_mark(play):
    room = play("text").until(Stage.TIMED)
    room.runner.mark(room.runner.question, "Owls", is_right=True)
    room.submit(Owls="Mozart")
    assert room.table.asking.marks == {}


def test_a_wrong_letter_is_corrected_two_claims_later(play):
    room = play(session="europe")
    room.reveal(Foxes="B", Whales="A", Owls="A", Frogs="A")
    room.until(Stage.PICKING).pick()
    room.pick()
    before, later, prompt = room.scores, room.table.actions[-2:], room.game.prompt
    room.amend(Foxes="A")
    assert room.scores == before | {"Foxes": before["Foxes"] + 1}
    assert (room.table.actions[-2:], room.game.prompt.teams) == (later, prompt.teams)
    assert report_of(room.library, room.game.saver.id).asked[0].marks["Foxes"].is_right
    room.assert_it_resumes()
    room.runner.do(j.Undo())
    assert room.scores == before


def test_a_void_question_counts_for_nobody_and_takes_back_what_built_on_it(play):
    room = play(session="europe")
    start, first = room.scores, room.until(Stage.PICKING).game.prompt.options
    team = room.game.prompt.teams
    room.reveal(**dict.fromkeys(room.table.names, "A"))
    room.until(Stage.PICKING)
    while room.game.prompt.teams != team:
        room.runner.change(lambda: room.game.pick(None))
    room.pick(next(land for land in room.game.prompt.options if land not in first))
    room.amend(is_void=True)
    assert (room.scores, room.game.prompt.teams) == (start, team)
    assert "1 later step is taken back." in room.game.history.last
    assert report_of(room.library, room.game.saver.id).asked == []


def test_a_correction_never_hands_a_move_to_another_player(play):
    rules = EscapeRules(quiz_gate="turn")
    teams = Team("Ann"), Team("Bo")
    room = play(
        "choice",
        Session(game="escape", layout="classic", teams=teams, escape_rules=rules, dice=False),
    )
    room.reveal(Ann="A")
    *earlier, _ = room.game.record()["actions"]
    room.until(Stage.PICKING).pick()
    room.amend(Ann="B")
    assert room.game.record()["actions"] == (*earlier, {"do": "quiz", "right": False})
    assert (room.table.stage, room.game.prompt.teams) == (Stage.READY, ("Bo",))


@pytest.mark.parametrize("seed", range(8))
def test_corrections_at_any_step_leave_a_game_that_resumes_and_ends(play, seed):
    room, chance = play(expansion_turns=2, war_turns=2), Random(seed)
    room.runner.do(
        j.AddCards(
            "More",
            start_game(
                room.library, room.library.sessions.get("isle"), room.time, chance
            ).plan.cards,
        )
    )

    def answers(asking):
        pool = "AB" if asking.card.question.options else "123456789"
        return {team: chance.choice(pool) for team in asking.teams}

    for _ in range(2000):
        if room.table.stage is Stage.FINAL:
            break
        if room.table.last_asked and chance.random() < 0.08:
            room.amend(chance.random() < 0.2, **answers(room.table.last_asked))
        elif room.table.stage is Stage.SHOWN and room.table.asking.missing:
            room.submit(**answers(room.table.asking))
        elif room.runner.advance() is NextStep.PICK:
            room.pick(chance.choice(room.game.prompt.options))
    assert room.table.stage is Stage.FINAL
    room.assert_it_resumes()


def test_a_game_that_is_closed_at_its_last_reveal_is_finished(play):
    room = play("guess", expansion_turns=0, war_turns=0)
    while room.game.host.prompt(room.table.state).round and len(room.table.state.free_lands()) > 1:
        room.runner.do(j.Act(room.game.host.give_action("Owls", room.table.state.free_lands()[0])))
    room.reveal(Owls="1")
    assert not room.library.games.summaries()[0].finished
    room.until(Stage.PICKING).pick()
    assert room.table.stage is not Stage.FINAL
    assert room.library.games.summaries()[0][-2:] == (True, "Owls win")
