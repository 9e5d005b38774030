"""T8 on the console: paper teams are typed by habit, and any team can be overruled."""

import gc
import json

import pytest

from gm_studio.play.table import Stage
from gm_studio.play.view import SUSPENSE_SECONDS
from tests.clips import at_media
from tests.ui import tour
from tests.ui.console.test_kinds import winners
from tests.ui.console.test_secrets import one_screen  # noqa: F401
from tests.ui.phones.test_joining import turn_on
from tests.ui.projector.test_suspense import RIVER, quiz


def answer(room, handset, value):
    assert handset.ask("answer", question=room.console.driver.runner.question, value=value)["ok"]


def test_the_mark_and_backspace_skip_teams_on_phones_which_can_be_overruled(room, phone):
    turn_on(room.at_choice())
    foxes, _owls = phone(0), phone(2)
    assert [r.phone_tag.isVisible() for r in room.panel.entries.rows] == [True, False] * 2
    room.type("b")
    answer(room, foxes, "A")
    room.type("c")
    assert room.entries == {"Foxes": "A", "Whales": "B", "Frogs": "C"}
    room.press("Backspace", "Backspace", "Backspace")
    assert room.entries == {"Foxes": "A"}
    room.type("1d")
    assert room.entries == {"Foxes": "D"}


def test_a_phone_leaves_a_half_typed_field_alone(room, phone):
    turn_on(room.at_guess())
    foxes, owls = phone(0), phone(2)
    room.type("12")
    answer(room, foxes, "7")
    room.type("34\n")
    room.press("Up")
    room.type("56")
    answer(room, owls, "9")
    room.type("78\n")
    assert room.entries == {"Foxes": "7", "Whales": "1234", "Owls": "5678"}


def test_forty_answers_at_once_refresh_the_console_once(room, phone, monkeypatch, qtbot):
    room.start("quiz-night", teams=[f"Table {n}" for n in range(40)])
    hub = turn_on(room).hub
    phones = [phone(team) for team in range(40)]
    room.until(Stage.TIMED)
    refreshes, refresh = [], room.panel.refresh
    monkeypatch.setattr(room.panel, "refresh", lambda *a, **k: refreshes.append(refresh(*a, **k)))
    value = "A" if room.game.card.kind.is_lettered else "1"
    for handset in phones:
        handset.send("answer", question=room.console.driver.runner.question, value=value)
    for handset in phones:  # the server has then read the answer, while the window was busy
        assert handset.socket.ping().wait(5)
    qtbot.waitUntil(lambda: len(room.entries) == 40)
    assert len(refreshes) == 1 and not hub.status().trouble


def test_the_option_starts_the_clock_and_reveals(room, phone):
    turn_on(room.start())
    phones = [phone(team) for team in range(4)]
    room.click(room.console.top_bar.phones)
    room.form.pace.click()
    room.click(room.form.close_button)
    room.until(Stage.READY).press("Space")
    assert room.stage is Stage.TIMED
    for handset in phones:
        answer(room, handset, "A")
    assert room.stage is Stage.REVEALED


def test_a_phone_waits_as_long_as_the_board_does(room, phone):
    turn_on(quiz(room, 2, RIVER))
    first = phone(0)
    answer(room, first, room.key)
    room.type(room.wrong)
    room.until(Stage.REVEALED)
    assert first.latest("view", screen="verdict")["wait"] == SUSPENSE_SECONDS
    room.wait(1)
    assert phone(1).latest("view", screen="verdict")["wait"] == round(SUSPENSE_SECONDS - 1, 2)
    room.wait(2)
    first.latest("view", screen="verdict", wait=0)

    room.until(Stage.TIMED).type(room.wrong)
    room.until(Stage.FINAL)
    wait = first.latest("view", screen="final")["wait"]
    room.wait(wait - 0.05)
    assert "fanfare" not in room.sounds
    room.wait(0.1)
    assert "fanfare" in room.sounds
    first.latest("view", screen="final", wait=0)


def test_an_answer_is_committed_and_told_before_the_window_draws_it(room, phone, monkeypatch):
    hub = turn_on(room.at_choice()).hub
    foxes, order, send = phone(0), [], hub._server.send
    room.settle()

    def note(said):
        stored = room.library.games.load(room.game.saver.id)[1]
        order.extend((json.loads(each.text)["type"], len(stored)) for each in said)
        send(said)

    monkeypatch.setattr(hub._server, "send", note)
    room.console.driver.changed.connect(lambda: order.append("drawn"))
    answer(room, foxes, "A")
    length = room.game.history.length
    assert order == [("ack", length), ("view", length), "drawn"]


def test_the_collector_rests_only_while_phones_answer_against_the_clock(room):
    room.at_choice()
    assert gc.isenabled()
    phones = turn_on(room)
    assert not gc.isenabled()
    room.wait(600)
    assert gc.isenabled()
    room.console.commands.more_time.trigger()
    assert not gc.isenabled()
    phones.turn_off()
    assert gc.isenabled()


def test_near_misses_are_judged_in_one_list(room):
    tour.visit(room, "near misses", {})
    assert list(room.form.ticks) == ["Smetena", "Smetanna"]
    room.form.ticks["Smetena"].click()
    room.click(room.form.confirm)
    assert winners(room) == {"Foxes", "Owls"}


def test_a_watched_list_of_near_misses_lacks_the_answer(one_screen, room):  # noqa: F811
    tour.visit(room, "near misses", {})
    assert "Smetena" in room.on_console and "Smetana" not in room.on_console


@pytest.mark.parametrize(
    ("kind", "value", "keys"), [("at_choice", "A", "b"), ("at_guess", "1", "2\n")]
)
def test_the_mark_moves_on_from_a_team_that_the_remote_has_entered(room, phone, kind, value, keys):
    hub = turn_on(getattr(room, kind)()).hub
    room.panel.entries.offer_field()
    remote = phone(link=hub.remote_link("127.0.0.1"))
    question = room.console.driver.runner.question
    assert remote.ask("enter", question=question, team=0, value=value)["ok"]
    room.type(keys)
    assert room.entries == {"Foxes": value, "Whales": keys[0].upper()}


def test_a_pick_after_zero_is_left_to_the_game_master(room, phone):
    hub = turn_on(room.start(timers={"choosing_seconds": 20}).until(Stage.PICKING)).hub
    team = phone(list(room.game.table.names).index(room.game.prompt.teams[0]))
    view = team.latest("view", screen="pick")
    pick = {"step": view["step"], "place": view["pick"]["options"][0]["place"]}
    room.wait(600)
    assert "pick" not in team.latest("view", subline="The time is up.")
    assert team.ask("pick", **pick)["why"] == "The time is up."
    assert phone(link=hub.remote_link("127.0.0.1")).ask("more_time")["ok"]
    assert team.ask("pick", **pick)["ok"]


def test_the_option_starts_the_clock_when_the_clip_has_ended(room, qtbot):
    turn_on(at_media(room, video="colours.mp4", clip_start=0.5, clip_end=1)).set_self_paced(True)
    player = room.console.clips.player
    room.press("Space")
    assert player.has_ended or room.game.clock is None
    qtbot.waitUntil(lambda: player.has_ended, timeout=20_000)
    assert room.stage is Stage.TIMED
    room.press("PgUp")
    assert room.stage is Stage.SHOWN


def test_the_welcome_knows_that_phones_are_on(room):
    assert "once Phones are on" in room.start().panel.story.text()
    turn_on(room)
    assert room.panel.story.text().startswith("Teams join by the code")
