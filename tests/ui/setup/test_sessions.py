from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QFileDialog

from gm_studio.content.class_list import names_in, split_into
from gm_studio.content.kinds import DISTANCE, RIGHT_OR_WRONG
from gm_studio.content.layout import EscapeRules
from gm_studio.content.question import Pack, Question
from gm_studio.content.session import Selection, Session, Team
from gm_studio.play.setup_problems import by_kind, question_problems
from gm_studio.play.table import Stage
from gm_studio.ui.games.conquest import forecast_panel as forecast

PUPILS = [f"Pupil {letter}" for letter in "ABCDEFGHIJKLM"]
CHOICES = tuple(
    Question(
        f"Choice {n}?",
        "a",
        ("a", "b"),
        f"q{n}",
        tags=("odd",) * (n % 2),
        difficulty="easy" * (n < 4),
    )
    for n in range(8)
)


@pytest.fixture
def set_up(room, monkeypatch):
    monkeypatch.setattr(forecast, "GAMES", 40)
    room.library.packs.put(Pack(CHOICES, "mine", "Mine"))

    def open_page(id_="isle", **changes):
        session = replace(room.library.sessions.get(id_), **changes)
        room.library.sessions.put(session)
        room.window.navigator.set_up(session)
        room.finish_work()
        return room.page

    return open_page


def forecast_of(room):
    room.page.forecast._pause.timeout.emit()
    room.finish_work()
    return room.page.forecast.forecast


def dealt(room, kind):
    return [card for card in room.game.table.cards if card.kind.judging == kind]


def test_a_session_is_saved_copied_and_found_on_home(room, set_up):
    page, isle = set_up(), room.library.sessions.get("isle")
    page.title.setText("Fridays")
    room.click(page.copy_button)
    room.page.group.setEditText("7b")
    room.press("Ctrl+S", "Escape")
    (copy,) = (s for s in room.library.sessions.all() if s.title == "Fridays")
    assert (copy.group, room.library.sessions.get("isle")) == ("7b", isle)
    assert copy.id in room.page.play_buttons


def test_leaving_offers_to_save(room, set_up):
    set_up().group.setEditText("7c")
    room.press("Escape", "Return")
    assert room.library.sessions.get("isle").group == "7c"


def test_questions_by_tag_and_difficulty(room, set_up):
    questions = set_up(packs=("mine",)).questions
    questions.tags.toggle_value("odd")
    questions.difficulties.toggle_value("easy")
    assert questions.supply() == {RIGHT_OR_WRONG: 2, DISTANCE: 0}
    room.press("Return")
    assert {card.question.id for card in dealt(room, RIGHT_OR_WRONG)} == {"q1", "q3"}


def test_hand_picked_questions_come_first_in_their_order(room, set_up):
    room.click(set_up().questions.pick_button)
    for words in "choice 5\n", "choice 2\n", "choice 7\n":
        room.press("Ctrl+A")
        room.type(words)
    room.press("Alt+Up")
    room.click(room.form.confirm)
    room.click(room.page.start_button)
    assert [card.question.id for card in dealt(room, RIGHT_OR_WRONG)[:3]] == ["q5", "q7", "q2"]
    assert len(dealt(room, RIGHT_OR_WRONG)) > 3


def test_a_class_list_becomes_teams_that_the_board_shows(room, set_up):
    page = set_up()
    room.click(page.teams.class_list)
    room.form.names.setPlainText("Name\n" + "\n".join(f"{n}\t{p}" for n, p in enumerate(PUPILS)))
    room.form.count.setValue(5)
    room.click(room.form.confirm)
    room.click(page.teams.counts[3])
    assert sorted(len(team.members) for team in page.session.teams) == [4, 4, 5]
    room.press("Return")
    assert all(pupil in "".join(room.on_board) for pupil in PUPILS)


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee, Bo Yu",
        "1. Ann Lee\r\n\r\n2) Bo Yu",
        "First name\tSurname\nAnn\tLee\ta@b.c\nBo\tYu",
    ],
)
def test_class_lists_as_people_paste_them(text):
    assert names_in(text) == ["Ann Lee", "Bo Yu"]


@given(st.lists(st.text(), max_size=40), st.integers(2, 8))
def test_a_split_is_even_and_loses_nobody(names, teams):
    split = split_into(names, teams, Random(1))
    assert sorted(name for team in split for name in team) == sorted(names)
    assert max(map(len, split)) - min(map(len, split)) <= 1


def test_the_forecast_follows_the_form_but_not_a_name(room, set_up):
    page = set_up()
    first = forecast_of(room)
    assert sum(page.picture.chances.values()) == pytest.approx(1)
    assert page.forecast.figures["minutes"][0].text() == str(round(first.minutes.median))
    page.teams.rows[0].name.setText("Tigers")
    assert (page.forecast.forecast, len(page.picture.chances)) == (first, 4)
    page.rules.fields["war_turns"].setValue(9)
    assert page.picture.chances == {}
    assert forecast_of(room).minutes.median > first.minutes.median


def test_the_chances_cover_no_name_on_the_map(room):
    room.click(room.page.play_buttons["europe-six"])
    picture = room.page.picture
    picture.grab()
    marks = picture._painter(picture.view).marks
    assert sum(mark.is_tag for mark in marks) == 6
    assert not any(one.rect.intersects(other.rect) for one, other in combinations(marks, 2))


def test_fitting_changes_the_rules_and_can_be_undone(room, set_up):
    page = set_up()
    before = page.session.rules
    page.forecast.minutes.setValue(40)
    room.click(page.forecast.fit_button)
    room.finish_work()
    assert 32 <= forecast_of(room).minutes.median <= 40
    room.click(room.page.back_button)
    assert room.page.session.rules == before


def test_too_few_questions_are_filled_up_in_one_click_and_come_last(room, set_up):
    page = set_up(packs=("mine",))
    assert "No guess questions" in page.problem.text()
    room.click(page.remedy)
    assert not room.page.remedy.isVisible()
    room.press("Return")
    assert {card.pack_id for card in dealt(room, RIGHT_OR_WRONG)[:8]} == {"mine"}
    assert dealt(room, DISTANCE)


def test_one_question_is_counted_in_the_singular():
    [problem] = question_problems(
        Session(), {}, {RIGHT_OR_WRONG: 6, DISTANCE: 1}, {RIGHT_OR_WRONG: 2, DISTANCE: 9}
    )
    assert problem.message == "Only 1 guess question, and a long game needs 9."
    assert by_kind(6, 1) == "6 right-or-wrong and 1 guess"


def test_a_missing_pack_is_pointed_out_before_the_game(room, set_up):
    set_up(packs=("mine", "starter-maths"))
    room.library.packs.delete("mine")
    room.window.take_request({"play": "isle"})
    room.finish_work()
    assert (room.console, "no longer in the library" in room.page.problem.text()) == (None, True)
    room.click(room.page.remedy)
    assert room.page.session.packs == ("starter-maths",)


def test_two_teams_on_one_castle_stop_the_game_until_it_is_mended(room, set_up):
    page = set_up("europe", teams=(Team("A", castle="Spain"), Team("B", castle="Spain")))
    assert not page.start_button.isEnabled()
    room.click(page.remedy)
    room.press("Return")
    assert len({team.castle for team in room.game.plan.session.teams}) == 2


def test_a_map_in_separate_parts_is_pointed_out(room, set_up):
    room.library.maps.put(replace(room.library.maps.get("europe"), links=()))
    page = set_up(
        "europe", rules=replace(room.library.sessions.get("europe").rules, boxed_in="skip")
    )
    assert "separate parts" in page.problem.text()
    room.click(page.remedy)
    assert room.page.session.rules.boxed_in == "anywhere"


def share(room, path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    room.press("Ctrl+E")
    if room.form:
        room.form.findChild(QCheckBox).setChecked(True)  # with every name
        room.click(room.form.confirm)
    room.finish_work()
    return room.page.session


@pytest.mark.parametrize("id_", ["isle", "escape-classic"])
def test_a_shared_session_plays_in_a_library_that_has_none_of_it(
    room, set_up, tmp_path, monkeypatch, id_
):
    changes = {
        "packs": ("mine",),
        "selection": Selection((("starter-arts", "mona-lisa"),), ("odd",)),
    }
    if id_ == "isle":
        changes |= {"teams": (Team("No", members=("1:30", "=Ann")), Team("007: x")), "minutes": 30}
    else:
        changes |= {"escape_rules": EscapeRules(quiz_gate="turn"), "dice": False}
    set_up(id_, **changes)
    shared, library = share(room, tmp_path / "friday.gmsession", monkeypatch), room.library
    for shelf in library.sessions, library.maps, library.layouts:
        for each in shelf.titles():
            shelf.delete(each.id)
    for pack in library.packs.summaries():
        library.packs.delete(pack.id)
    room.drop(tmp_path / "friday.gmsession")
    assert library.sessions.get(id_) == shared
    room.press("Return")
    assert room.until(Stage.PICKING).game.table.cards[0].question.id == "mona-lisa"


def test_playing_a_file_never_replaces_the_users_own_version(room, set_up, tmp_path, monkeypatch):
    set_up(packs=("mine",))
    share(room, tmp_path / "friday.gmsession", monkeypatch)
    room.library.packs.correct_answer("mine", "q0", "b")
    room.window.take_request({"play_file": str(tmp_path / "friday.gmsession")})
    room.finish_work()
    assert {card.question.answer for card in dealt(room, RIGHT_OR_WRONG)} == {"a"}
    assert room.library.packs.get("mine").questions[0].answer == "b"
