"""Set-up keeps what a hurried teacher has done, and says what is so."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from gm_studio.content.class_list import names_in, regrouped, split_into
from gm_studio.content.house_rules import HouseRules
from gm_studio.content.kinds import DISTANCE
from gm_studio.content.question import Pack, Question
from gm_studio.content.session import Team
from gm_studio.play.conquest.forecast import Proposal, figures
from gm_studio.ui.games.conquest import forecast_panel as forecast
from gm_studio.ui.games.conquest import setup_page as page
from gm_studio.ui.setup.hand_picking import HandPicking


@pytest.fixture
def set_up(room, monkeypatch):
    monkeypatch.setattr(forecast, "GAMES", 20)
    questions = tuple(Question(f"Sum {n}?", "a", ("a", "b"), f"q{n}") for n in range(3))
    room.library.packs.put(Pack(questions, "sums", "Sums"))
    room.window.navigator.set_up(replace(room.library.sessions.get("isle"), packs=("sums",)))
    room.finish_work()
    return room.page


def simulate(room):
    room.page.forecast._pause.timeout.emit()
    room.finish_work()
    return room.page.forecast.forecast


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Surname, First name\nLee, Ann\n2. Yu, Bo", ["Lee, Ann", "Yu, Bo"]),
        ("Ahmed, Aisha", ["Ahmed, Aisha"]),
        ("Ahmed, Aisha; Yu, Bo", ["Ahmed, Aisha", "Yu, Bo"]),
        ('1,"Ahmed, Aisha",a@b.c\n2,"Yu, Bo",', ["Ahmed, Aisha", "Yu, Bo"]),
        ("No.;Surname;Name;Email\n1;Lee;Ann;a@b.c\n2;Yu;Bo", ["Lee Ann", "Yu Bo"]),
    ],
)
def test_a_name_with_a_comma_reads_as_one_pupil(text, names):
    assert names_in(text) == names


@given(st.lists(st.sampled_from("abcdef")), st.lists(st.sampled_from("defgh")), st.integers(2, 8))
def test_an_edited_list_is_still_even_and_whole(before, after, teams):
    split = regrouped(split_into(before, teams, Random(1)), after, Random(2))
    assert sorted(name for team in split for name in team) == sorted(after)
    assert max(map(len, split)) - min(map(len, split)) <= 1


def test_striking_off_an_absent_pupil_leaves_the_others_in_their_teams(room, set_up):
    set_up.teams.set_members([("Al", "Bo", "Cy"), ("Di", "Ed", "Flo"), ("Gus", "Hal", "Ida")])
    room.click(set_up.teams.class_list)
    room.form.names.setPlainText(room.form.names.toPlainText().replace("Ed\n", ""))
    room.press("Return")
    members = [team.members for team in set_up.session.teams]
    assert members == [("Al", "Bo", "Cy"), ("Di", "Flo"), ("Gus", "Hal", "Ida")]


def test_saving_keeps_the_tab_and_a_choice_of_no_packs(room, set_up):
    set_up.questions.boxes["sums"].setChecked(False)
    room.click(set_up.tabs.button(1))
    room.press("Ctrl+S")
    assert (room.page.session.packs, room.page.rules.isVisible()) == ((), True)


def test_every_copy_has_a_title_of_its_own(room):
    isle = room.library.sessions.get("isle")
    titles = [room.window.navigator.sessions.copy(isle).title for _ in range(2)]
    assert titles == [f"{isle.title}, a copy", f"{isle.title}, copy 2"]


@pytest.mark.parametrize(("way", "kept"), [("confirm", (("sums", "q0"),)), ("other", ())])
def test_hand_picking_opens_on_the_ticked_pack_and_escape_asks_first(room, set_up, way, kept):
    room.click(set_up.questions.pick_button)
    assert room.form.found.count == 3
    room.press("Return", "Escape")
    room.click(getattr(room.form, way))
    assert set_up.session.selection.picked == kept
    assert not any(each.isVisible() for each in set_up.findChildren(HandPicking))


def test_a_remedy_says_what_it_did_and_an_overrun_is_pointed_out(room, set_up):
    room.click(set_up.remedy)
    assert "starter packs take over" in room.page.problem.text()
    room.page.forecast.minutes.setValue(5)
    simulate(room)
    assert room.page.problem.text().endswith("and you have 5.")


def test_enter_after_the_minutes_fits_the_game_and_admits_when_nothing_fits(room, set_up):
    set_up.forecast.minutes.setFocus()
    room.press("Ctrl+A")
    room.type("1\n")
    room.finish_work()
    assert room.console is None
    assert room.page.problem.text().startswith("Nothing fits")
    room.press("Return")
    assert room.game.plan.session.minutes == 1


@pytest.mark.parametrize(("share", "words"), [(0.47, "Confirmed"), (0.3, "No even start")])
def test_castles_are_called_fair_only_if_they_are(room, set_up, monkeypatch, share, words):
    found = simulate(room)._replace(wins={"A": share, "B": 1 - share})
    monkeypatch.setattr(page, "fair_castles", lambda session, *_: Proposal(session, found))
    room.click(set_up.forecast.fair_button)
    room.finish_work()
    assert room.page.problem.text().startswith(words)


@pytest.mark.parametrize("switch", ["setEnabled", "setVisible"])
def test_a_forecast_that_was_held_up_goes_on(set_up, switch):
    set_up.rules.fields["war_turns"].setValue(7)
    getattr(set_up, switch)(False)
    assert not set_up.forecast._pause.isActive()
    getattr(set_up, switch)(True)
    assert set_up.forecast._pause.isActive()


def test_a_look_at_another_map_keeps_the_castles(room, set_up):
    before, title = set_up.session, set_up.maps.currentText()
    room.choose(set_up.maps, "Europe")
    assert not any(team.castle for team in set_up.session.teams)
    room.choose(set_up.maps, title)
    assert set_up.session.teams == before.teams
    assert all(team.castle for team in before.teams)


def test_a_team_that_finds_no_land_shows_none(set_up):
    set_up.teams.spread.click()
    set_up.teams.show_automatic([Team("A")])
    assert set_up.teams.rows[0].castle.currentText() == "Automatic"


def test_a_big_map_gets_fewer_games_and_every_tile_says_what_is_short(room, set_up, monkeypatch):
    monkeypatch.setattr(figures, "_FULL_SEARCH_LANDS", 0.1)
    set_up.rules.fields["war_turns"].setValue(1)
    assert set_up.forecast.assumed.text() == "Simulating…"
    assert simulate(room).games == forecast.GAMES // 10
    assert set_up.forecast.figures[DISTANCE][1].text().endswith("have 0")


def test_three_questions_make_a_whole_game_with_no_guess(room, set_up, monkeypatch):
    monkeypatch.setattr(figures, "GAMES", 20)
    room.click(set_up.forecast.questions_button)
    room.finish_work()
    assert simulate(room).choice_questions == (3, 3)
    assert room.page.problem.text().startswith("The game asks 3 right-or-wrong questions, in about")
    assert room.page.problem.text().endswith("No guess is asked.")


def test_a_long_wait_is_warned_of_with_its_remedy(room, monkeypatch):
    monkeypatch.setattr(forecast, "GAMES", 10)
    session = room.library.sessions.get("whole-class")
    room.window.navigator.set_up(replace(session, rules=HouseRules(war_turns=2), minutes=0))
    room.finish_work()
    before = simulate(room).idle_minutes.median
    assert "A team may sit idle for" in room.page.problem.text()
    room.click(room.page.remedy)
    assert room.page.session.rules.bystanders == "answer"
    assert simulate(room).idle_minutes.median < before
