"""Setting up a Quiz, through the window."""

import pytest
from PySide6.QtWidgets import QLabel, QPlainTextEdit

from gm_studio.content.question import Pack
from gm_studio.content.session import Selection, Session
from gm_studio.play.table import Stage
from tests.ui.printing.test_quiz_kit import FOUR_KINDS


def set_up(room):
    room.click(room.page.new_buttons["quiz"])
    return room.page


def rounds(room):
    return [(each.title, each.questions) for each in room.game.table.state.state.rounds]


def test_enter_starts_a_short_quiz_that_reaches_its_first_question(room):
    assert set_up(room).length.text() == "10 questions · About 9 minutes, or 10 if it runs slow"
    room.press("Return")
    assert [count for _, count in rounds(room)] == [10]
    room.until(Stage.SHOWN)
    assert room.board.view.question.text == room.game.card.question.text


def test_rounds_come_as_they_are_ticked_and_can_be_moved(room):
    page = set_up(room)
    first = page.rounds.line(0).title
    page.questions.boxes["starter-science"].click()
    page.rounds.point_at(1)
    room.click(page.earlier)
    page.size_box.setValue(3)
    room.click(page.start_button)
    assert rounds(room) == [("Science", 3), (first, 3)]


def test_a_quiz_without_a_pack_cannot_start(room):
    page = set_up(room)
    page.questions.boxes[page.session.packs[0]].click()
    assert "needs a pack" in page.problem.text()
    assert not page.start_button.isEnabled()


def test_a_class_of_thirty_plays_alone_and_is_left_out_of_a_shared_file(room):
    page, names = set_up(room), [f"Pupil {a}{b}" for a in "abcde" for b in "uvwxyz"]
    room.choose(page.teams.who, "Single players")
    room.click(page.teams.class_list)
    room.form.findChild(QPlainTextEdit).setPlainText("\n".join(names))
    room.click(room.form.confirm)
    assert [team.name for team in page.session.teams] == names
    room.click(page.share_button)
    said = " ".join(each.text() for each in room.form.findChildren(type(page.length)))
    assert "Stays on this computer" in said
    assert "Goes into the file" not in said


def test_fewer_teams_keep_every_pupil(room):
    page = set_up(room)
    room.click(page.teams.class_list)
    room.form.names.setPlainText("\n".join("ABCDEFGHIJKL"))
    room.form.count.setValue(12)
    room.click(room.form.confirm)
    assert page.session.teams[11].name == "Team 12"
    page.teams.count.setValue(3)
    assert [len(team.members) for team in page.session.teams] == [4, 4, 4]


def test_a_packs_play_button_offers_every_game(room):
    room.window.navigator.edit_questions("starter-maths").play_chosen.emit("starter-maths")
    for game in "escape", "conquest", "quiz":
        room.click(room.page.game_buttons[game])
        assert (room.page.session.game, room.page.session.packs) == (game, ("starter-maths",))
    room.press("Return")
    assert rounds(room) == [("Maths", 10)]


def test_hand_picking_counts_a_number_and_a_text_as_right_or_wrong(room):
    room.library.packs.put(Pack(FOUR_KINDS, "rivers", "Rivers"))
    picked = Selection(tuple(("rivers", question.id) for question in FOUR_KINDS))
    room.window.navigator.set_up(Session(game="quiz", packs=("rivers",), selection=picked))
    room.settle()
    room.click(room.page.questions.pick_button)
    shown = [each.text() for each in room.form.findChildren(QLabel)]
    assert "Picked: 3 right-or-wrong and 1 guess" in shown


@pytest.mark.parametrize("game", ["conquest", "escape"])
def test_a_first_game_ticks_the_starter_packs_and_ones_own_but_no_clips(room, game):
    room.library.packs.put(Pack(FOUR_KINDS, "mine", "Mine"))
    room.click(room.page.new_buttons[game])
    boxes = room.page.questions.boxes
    assert [box.text() for box in boxes.values() if not box.isChecked()] == ["Look and listen"]
