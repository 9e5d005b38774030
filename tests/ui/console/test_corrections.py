"""F5 to F8: undo, the game master's corrections, the log, and the supply of questions."""

import pytest
from PySide6.QtWidgets import QCheckBox

from gm_studio.content.question import LETTERS, Pack, Question
from gm_studio.play.table import Stage


def test_undo_and_redo_reach_the_first_action_and_survive_a_restart(room):
    room.at_choice().type("abcd")
    room.press("Space", "Space", "PgUp")
    assert room.console.commands.undo.text() == "Undo: The reveal"
    revealed = room.board.view
    room.restart()
    assert room.console.commands.redo.text() == "Redo: Move on"
    steps = 0
    while room.console.commands.undo.isEnabled():
        room.press("Ctrl+Z")
        steps += 1
    assert (room.stage, steps) == (Stage.TITLE, 13)
    room.restart()
    room.press(*["Ctrl+Y"] * steps)
    assert (room.board.view.reveal, room.board.view.board) == (revealed.reveal, revealed.board)


def test_undoing_a_reveal_brings_back_the_question_with_its_entries(room):
    room.at_choice().type(room.wrong * 4)
    card, entries = room.game.card, room.entries
    room.press("Space", "PgUp")
    assert (room.game.card, room.entries) == (card, entries)
    room.press("Down", room.key, "Space")
    assert room.scores == {"Foxes": 3, "Whales": 2, "Owls": 2, "Frogs": 2}


def test_a_question_that_the_room_has_seen_is_never_dealt_as_new(room):
    seen = room.at_choice().game.card
    room.press("PgUp", "PgUp", "PgUp", "Space")
    assert room.stage is Stage.READY
    assert room.game.card != seen


def swap(room):
    room.press("Ctrl+N")


def accept_another(room):
    room.press("Ctrl+K")
    room.form.findChildren(QCheckBox)[LETTERS.index(room.wrong)].click()
    room.press("Return")


def adjust(room):
    room.click(room.console.scores.cards["Owls"].edit)
    room.type("3")
    room.field("Reason").setText("tidied up")
    room.press("Return")


def one_more(room):
    room.click(room.console.scores.cards["Frogs"].more)


def give(room):
    room.press("Ctrl+G")
    room.field("Land").setCurrentText("Kingshill (free)")
    room.field("To").setCurrentText("Whales")
    room.press("Return")


def rename(room):
    room.press("Ctrl+E")
    room.field("Name").setText("<b>R&D</b>")
    room.press("Return")


@pytest.mark.parametrize(
    ("correct", "sentence"),
    [
        (swap, "The question is swapped."),
        (accept_another, "Another option is accepted as right."),
        (adjust, "Owls gain 3 points: tidied up"),
        (one_more, "Frogs gain 1 point."),
        (give, "The game master hands Kingshill (2 points) to Whales."),
        (rename, "Foxes are now called <b>R&D</b>."),
        (lambda room: room.press("Ctrl+Shift+E", "Return"), "the game master ended it."),
        (lambda room: room.press("Ctrl+Shift+P"), "The game is paused until next time."),
    ],
)
def test_each_correction_is_logged_and_can_be_undone(room, correct, sentence):
    room.at_choice().type("a")
    before = room.game.table
    correct(room)
    assert room.form is None
    assert room.console.log.item(0).text().endswith(sentence)
    assert room.game.table != before
    room.press("Ctrl+Z")
    assert room.game.table == before


def test_a_corrected_key_settles_the_reveal_again_and_can_correct_the_pack(room):
    room.at_choice()
    card, old, new = room.game.card, room.key, room.wrong
    room.type(new + old * 3)
    room.press("Space", "Ctrl+K")
    boxes = room.form.findChildren(QCheckBox)
    for box in boxes[LETTERS.index(old)], boxes[LETTERS.index(new)], boxes[-1]:
        box.click()
    room.press("Return")
    assert room.scores == {"Foxes": 3, "Whales": 2, "Owls": 2, "Frogs": 2}

    def stored():
        questions = room.library.packs.get(card.pack_id).questions
        return next(q.answer for q in questions if q.id == card.question.id)

    assert stored() == card.question.options[LETTERS.index(new)]
    room.restart()
    room.press("Ctrl+Z")
    assert stored() == card.question.answer
    room.press("Ctrl+Y")
    assert stored() == card.question.options[LETTERS.index(new)]


def test_a_refused_correction_keeps_its_dialog_open_with_the_rule(room):
    room.start().press("Ctrl+G")
    room.field("Land").setCurrentText("Windmill (Whales)")
    room.press("Return")
    assert "castle" in room.form.problem.text()


def test_every_change_of_the_map_is_explained_on_the_board_and_in_the_log(room):
    room.start().until(Stage.PICKING).press("Space")
    assert "Foxes claim Foxwood." in room.on_board
    room.until(Stage.TIMED).type(room.key + room.wrong * 3)
    room.press("Space")
    logged = [room.console.log.item(at).text()[8:] for at in (1, 0)]
    assert logged[0] == "Right answer: Foxes move into Foxwood."
    room.press("Space")
    assert any(each.startswith("Foxes move into Foxwood\n") for each in room.on_board)


def test_tied_winners_can_play_off(room):
    room.start(teams=["A", "B"], rules={"expansion_turns": 0, "war_turns": 0})
    room.press("Space", "Ctrl+Shift+E", "Return")
    assert "A and B share the win" in room.until(Stage.FINAL).on_board
    room.press("Ctrl+Shift+O")
    room.until(Stage.TIMED).type(f"-99999\n{room.key}\n")
    assert "B win" in room.until(Stage.FINAL).on_board


@pytest.fixture
def run_out(room):
    only = Question("Only?", "Yes", ("Yes", "No"), id="only")
    room.library.packs.put(Pack((only,), id="tiny", title="Tiny"))
    room.start(packs=("tiny",))
    assert "No more guesses are left. Only 1 more question." in room.notice
    room.until(Stage.TIMED).type("----")
    room.until(Stage.READY)
    assert room.game.card is None
    return room


def test_when_questions_run_out_a_pack_can_be_added(run_out):
    run_out.press("Ctrl+Shift+A", "Return")
    assert run_out.next_step == "Show the question"


def test_when_questions_run_out_one_can_be_asked_aloud(run_out):
    room = run_out
    assert room.next_step == "Ask a question aloud"
    room.until(Stage.TIMED).type("cccc")
    room.press("Space")
    room.form.findChildren(QCheckBox)[2].click()
    room.press("Return", "Space")
    assert set(room.scores.values()) == {3}


def test_enter_on_cancel_cancels(room):
    room.start().press("Space", "Ctrl+Shift+E", "Tab")
    assert room.form.cancel.hasFocus()
    room.press("Return")
    assert (room.form, room.game.table.actions) == (None, ())


def test_a_key_that_does_nothing_now_says_why(room):
    room.start().press("Ctrl+K")
    assert "not possible at this step" in room.notice


def test_no_caption_outlives_its_moment(room):
    room.start().until(Stage.PICKING).press("Ctrl+Shift+P")
    assert not room.board.view.board.lit
    room.press("Space")
    assert room.board.view.last == "The game goes on."
    room.press("Ctrl+Shift+E", "Return")
    assert room.until(Stage.READY).board.view.last == ""


def test_the_lands_to_hand_over_name_their_holders(room):
    room.start().press("Ctrl+G")
    lands = room.field("Land")
    offered = {lands.itemText(at) for at in range(lands.count())}
    assert {"Puffin Rock (Foxes)", "Acorn (free)"} <= offered


def test_the_standings_put_the_leader_first_on_both_screens(room):
    room.start(rules={"war_turns": 0}).until(Stage.PICKING)
    room.click(room.console.scores.cards["Owls"].more)
    room.press("Ctrl+Shift+E", "Return")
    assert (room.stage, room.board.view.teams[0].name) == (Stage.ROUND_OVER, "Owls")
    room.press("Ctrl+Shift+P")
    assert room.panel.story.text().startswith("1.  Owls: 3\n2.  ")
