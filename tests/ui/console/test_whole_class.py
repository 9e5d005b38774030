"""Seven teams who all answer, and a team that leaves in the middle."""

import pytest

from gm_studio.content.games.escape import GateRules
from gm_studio.content.layout import EscapeRules
from gm_studio.content.session import Session, Team
from gm_studio.phones.views import team_view
from gm_studio.play import journal as j
from gm_studio.play.runner import Source, Submission
from gm_studio.play.table import Stage


def team(room, name):
    return next(each for each in room.board.view.teams if each.name == name)


def switch(room, words):
    room.press("Ctrl+D")
    room.choose(room.field("Team"), words)
    room.click(room.form.confirm)


@pytest.fixture
def asked(room):
    """The Foxes have passed, and the six others have claimed."""
    room.start("whole-class").until(Stage.PICKING).type("0\n")
    return room.until(Stage.TIMED)


def test_a_bystander_earns_a_mark_that_the_board_and_its_phone_show(asked):
    assert team(asked, "Foxes").role == "for a mark"
    asked.type(asked.key * 7)
    assert team(asked, "Foxes").marks == (0, 3)
    asked.press("PgDown")
    asked.board.skip()
    asked.settle()
    assert "A mark for Foxes." in asked.on_board
    assert [each.marks[0] for each in asked.board.view.teams if each.marks[0]] == [1]
    assert team_view(asked.game, "Foxes")["verdict"]["words"] == "Right! Mark 1 of 3."
    assert team_view(asked.game, "Owls")["verdict"]["words"] == "Right!"


def test_withdrawing_keeps_the_question_its_clock_and_the_other_answers(asked):
    card, clock = asked.game.card, asked.game.clock
    asked.type("abc")
    switch(asked, "Whales")
    assert (asked.game.card, asked.game.clock, asked.stage) == (card, clock, Stage.TIMED)
    assert team(asked, "Whales").is_withdrawn
    assert "withdrawn" in team_view(asked.game, "Whales")["headline"]
    asked.type("d")
    assert asked.entries == {"Foxes": "A", "Owls": "C", "Frogs": "D"}
    asked.press("PgUp", "PgUp")
    assert asked.entries == {"Foxes": "A", "Whales": "B", "Owls": "C"}
    assert not team(asked, "Whales").is_withdrawn


def test_a_team_rejoins_from_its_card_after_a_restart_and_answers_the_open_question(asked):
    switch(asked, "Whales")
    asked.type("a" * 6)
    asked.restart()
    asked.click(asked.console.scores.cards["Whales"].rejoin)
    asked.type("b")
    assert asked.entries["Whales"] == "B" and len(asked.entries) == 7
    assert [action["do"] for action in asked.game.record()["actions"][-2:]] == [
        "withdraw",
        "rejoin",
    ]


def test_a_redone_withdrawal_drops_what_the_phone_sent_meanwhile(asked):
    switch(asked, "Whales")
    asked.press("PgUp")
    runner = asked.console.driver.runner
    runner.submit(Submission(runner.question, "Whales", "A", Source.PHONE))
    asked.press("Ctrl+Y")
    assert asked.entries == {}


def test_correcting_the_last_question_does_not_bring_a_team_back(room):
    room.start("whole-class", rules={"expansion_turns": 0}).until(Stage.TIMED)
    room.type(room.key * 7)
    room.until(Stage.PICKING)
    switch(room, "Foxes")
    last = room.game.table.last_asked
    room.console.driver.do(j.Amend(last.key, {"Owls": last.key[0]}))
    assert team(room, "Foxes").is_withdrawn and room.game.prompt.teams == ("Owls",)


def test_the_dialog_offers_a_withdrawn_team_its_way_back_and_keeps_the_last_one(room):
    room.start(teams=("Ann", "Bo"))
    switch(room, "Ann")
    switch(room, "Bo")
    assert room.form.problem.text() == "The last team in the game cannot be withdrawn."
    room.choose(room.field("Team"), "Ann (withdrawn)")
    assert room.form.confirm.text() == "Let it rejoin"


def test_a_withdrawn_team_comes_last_whatever_its_score(room):
    room.start(teams=("Ann", "Bo"), rules={"expansion_turns": 0, "war_turns": 0})
    switch(room, "Ann")
    room.console.driver.do(j.Act(room.game.host.end_action()))
    view = room.until(Stage.FINAL).board.view
    assert ([each.name for each in view.teams], view.subline) == (["Bo", "Ann"], "Final standings")


def test_escape_asks_all_people_and_only_the_answer_of_the_player_at_it_counts(room):
    session = Session(
        game="escape",
        layout="classic",
        teams=(Team("Ann"), Team("Bo")),
        escape_rules=EscapeRules(quiz_gate="turn"),
        packs=("starter-arts",),
        dice=False,
    )
    room.window.navigator.start(session.with_rules(GateRules("answer")))
    room.settle()
    room.until(Stage.TIMED)
    room.type(room.wrong + room.key)
    room.until(Stage.REVEALED)
    assert [each.won for each in room.board.view.reveal.verdicts] == [False, True]
    assert room.game.record()["actions"][-1] == {"do": "quiz", "right": False}
    assert room.until(Stage.READY).game.prompt.teams == ("Bo", "Ann")
