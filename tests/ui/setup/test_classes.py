from itertools import chain

import pytest
from msgspec.structs import replace

from gm_studio.content.school_class import SchoolClass
from gm_studio.content.session import Session, Team
from gm_studio.play.table import Stage
from gm_studio.play.view import Scene

NINE_B = ("Ahmed, Aisha", "Bo"), ("Cy", "Di"), ("Ed", "Sam"), ("Flo", "Sam")
NINE_C = ("Uma", "Vic", "Wes"), ("Xia", "Yan")


@pytest.fixture
def set_up(room):
    room.library.classes.put(SchoolClass("9B", NINE_B))
    room.library.classes.put(SchoolClass("9C", NINE_C))

    def open_page(id_="isle", **changes):
        room.window.navigator.set_up(replace(room.library.sessions.get(id_), **changes))
        room.finish_work()
        return room.page

    return open_page


def members(room):
    return tuple(team.members for team in room.page.session.teams)


def name_the_class(room, name):
    room.page.group.setFocus()
    room.press("Ctrl+A", "Del")
    room.type(name)


def test_another_class_brings_its_own_pupils_to_the_board(room, set_up):
    set_up(group="9B")
    assert members(room) == NINE_B
    name_the_class(room, "9x")
    assert not any(members(room))
    room.choose(room.page.group, "9C")
    room.press("Return")
    shown = "\n".join(room.on_board)
    assert all(name in shown for name in chain(*NINE_C)) and "Aisha" not in shown


def test_escape_draws_each_pupil_in_turn_and_another_class_takes_the_seats(room, set_up):
    room.window.navigator.set_up(Session(game="escape", layout="classic"))
    room.finish_work()
    assert not room.page.players.draw_button.isVisible()
    room.choose(room.page.group, "9C")
    drawn = []
    for _ in range(3):
        room.click(room.page.players.draw_button)
        drawn += [team.name for team in room.page.session.teams]
    assert sorted(drawn[:5]) == sorted(chain(*NINE_C)) and drawn[4] != drawn[5]
    room.choose(room.page.group, "9B")
    assert not {team.name for team in room.page.session.teams} & {*drawn}


def test_no_pupil_takes_two_lines_on_a_narrow_board(room):
    names = "Emma Schmidt", "Farid Haddadi", "Bo"
    teams = tuple(Team(f"Team {at}", members=names) for at in range(7))
    room.window.navigator.start(Session(game="quiz", teams=teams, packs=("starter-arts",)))
    room.press("F7")
    room.board.resize(1024, 768)
    room.settle()
    lists = [each for each in room.board.written if "Emma" in each.text]
    assert len(lists) == 7 and all(each.bounds.height() < 4 * each.size for each in lists)


def test_a_list_pasted_before_its_name_is_kept_when_it_is_played(room, set_up):
    room.click(set_up().teams.class_list)
    room.type("Lee, Ann\nb\nc\nd")
    room.press("Ctrl+Return")
    name_the_class(room, "9Bx")
    room.press("Return")
    assert "Lee, Ann" in room.on_board
    assert room.library.classes.get("9bx").pupils == ["b", "c", "d", "Lee, Ann"]
    assert room.library.classes.get("9b").teams == NINE_B


def test_a_pupil_moves_and_an_absent_one_is_back_the_next_day(room, set_up):
    room.click(set_up(group="9B").teams.class_list)
    room.press("Shift+Right", "Left", "Left", "Down", "Space")
    first, second = room.form.board.lists[:2]
    second.setCurrentRow(2)
    first.dropped_on.emit(second)
    room.press("Return")
    today = ("Bo", "Di"), ("Ahmed, Aisha", "Cy"), ("Ed", "Sam"), ("Flo",)
    assert members(room) == today
    room.press("Ctrl+S")
    assert members(room) == today
    room.wall += 86_400
    set_up()
    assert members(room) == (*today[:3], ("Flo", "Sam"))


def test_a_respelt_name_keeps_its_team_and_no_other_class_is_overwritten(room, set_up):
    room.click(set_up(group="9B").teams.class_list)
    form = room.form
    room.press("Shift+Right")
    form.names.setPlainText(form.names.toPlainText().replace("Cy", "Cyd"))
    assert form.board.present[1] == ("Ahmed, Aisha", "Cyd", "Di")
    form.name.setText("9c")
    room.click(form.confirm)
    assert "other pupils" in form.problem.text()
    assert room.library.classes.get("9c").teams == NINE_C


def test_a_colleagues_class_of_the_same_name_keeps_its_pupils(room, set_up):
    set_up(group="9B", teams=(Team("A", members=("Pia",)), Team("B", members=("Quin",))))
    assert members(room) == (("Pia",), ("Quin",))
    assert "not the pupils that 9B has" in room.page.problem.text()
    room.click(room.page.remedy)
    assert sorted(chain(*members(room))) == sorted(chain(*NINE_B))


def test_single_players_are_the_class(room, set_up):
    room.window.navigator.set_up(Session(game="quiz", group="9C"))
    room.settle()
    page, in_teams = room.page, room.page.session.teams
    room.choose(page.teams.who, "Single players")
    assert sorted(team.name for team in page.session.teams) == list(chain(*NINE_C))
    room.choose(page.teams.who, "Teams")
    assert page.session.teams == in_teams
    room.choose(page.teams.who, "Single players")
    name_the_class(room, "7a")
    assert not {each.text() for each in page.teams.names} & set(chain(*NINE_C))


def test_a_resumed_game_shows_who_is_in_which_team(room, set_up):
    set_up(group="9B")
    room.press("Return")
    room.until(Stage.TIMED).restart()
    assert "Ahmed, Aisha\nBo" in room.on_board
    room.press("Space")
    assert (room.board.view.scene, room.stage) == (Scene.QUESTION, Stage.TIMED)
    room.press("Ctrl+Shift+T")
    assert "Ahmed, Aisha\nBo" in room.on_board
