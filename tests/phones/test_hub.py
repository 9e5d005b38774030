"""Seats, answers and secrets, at the level of the protocol."""

import io
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest
from PIL import ExifTags, Image

from gm_studio.content.pictures import picture_name
from gm_studio.content.question import Question
from gm_studio.phones.hub import Phone, was_on
from gm_studio.phones.trial import Trial
from gm_studio.play import journal as j
from gm_studio.play.runner import Submission
from gm_studio.play.table import Stage
from gm_studio.storage.database import StorageError
from tests.phones.venue import HOST, TEAMS, Venue


def test_t1_a_restart_brings_back_the_port_the_code_the_seat_and_the_step(venue):
    owls = venue.seated(2)
    venue.until(Stage.TIMED)
    assert owls.answer("2000")["ok"]
    link, before = venue.hub.link(HOST), owls.view()
    venue.kill_and_resume()
    assert venue.hub.link(HOST) == link
    assert venue.hub.status().phones == [Phone(1, "Owls", False)]
    after = venue.phone(seat=owls.token).view()
    assert (after["me"], after["question"]) == (before["me"], before["question"])


def test_phones_stay_off_once_turned_off_and_their_seats_go_with_the_game(venue):
    owls, id_ = venue.seated(2), venue.game.saver.id
    venue.until(Stage.TIMED)
    owls.answer("1")
    venue.hub.stop()
    assert was_on(venue.library, id_)
    venue.hub.turn_off()
    assert not was_on(venue.library, id_)
    assert len(venue.library.seatings.receipts(id_)) == 1
    venue.library.games.delete(id_)
    assert (venue.library.seatings.get(id_), venue.library.seatings.receipts(id_)) == (None, [])


def test_t2_an_answer_is_acknowledged_only_once_it_is_committed(venue, monkeypatch):
    owls = venue.seated(2)
    venue.until(Stage.TIMED)

    def full(*_):
        raise StorageError(venue.home, "the disk is full")

    message = {"do": "answer", "id": "x", "question": venue.runner.question, "value": "7"}
    with monkeypatch.context() as patch:
        patch.setattr(venue.library.games, "append", full)
        owls.write(message)
        owls.write(message)
        venue.wait(lambda: venue.entries)
        owls.view()
        assert not owls.all("ack", id="x")
    venue.runner.change(venue.game.save)
    assert owls.last("ack", id="x")["ok"]
    with closing(sqlite3.connect(venue.library.database.path)) as other:
        assert other.execute("SELECT message FROM receipts").fetchall() == [("x",)]
    assert venue.stored_answers() == [("Owls", "7")]


def test_t2_t3_an_answer_is_refused_by_the_laptops_clock_or_for_another_question(venue):
    owls = venue.seated(2)
    venue.until(Stage.TIMED)
    assert owls.answer("1", question=9999)["why"] == "That answer was for another question."
    venue.now += 7
    clock = venue.phone(seat=owls.token).view()["clock"]
    assert (clock["left"], clock["runs"]) == (clock["total"] - 7, True)
    venue.now += 600
    assert owls.answer("1", left=10)["why"] == "The time is up."
    assert venue.stored_answers() == []


def test_a_resent_answer_is_applied_once_even_across_a_kill(venue):
    owls = venue.seated(2)
    venue.until(Stage.TIMED)
    owls.answer("1", id="first")
    owls.answer("2", id="second")
    venue.kill_and_resume()
    assert venue.phone(seat=owls.token).answer("1", id="first")["ok"]
    assert venue.stored_answers() == [("Owls", "1"), ("Owls", "2")]


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_late_answer_overwrites_its_own_but_not_a_teammates_later_one(venue, is_killed):
    one, other = venue.seated(2), venue.seated(2)
    venue.until(Stage.TIMED)
    seen = one.view()["seen"]
    assert one.answer("1", seen=seen)["ok"]
    if is_killed:
        venue.kill_and_resume()
        one, other = venue.phone(seat=one.token), venue.phone(seat=other.token)
    assert one.answer("2", seen=seen)["ok"]
    assert other.answer("3", seen=seen)["why"] == "Your team has a newer answer."
    assert other.answer("4", seen=other.view()["seen"])["ok"]
    assert venue.entries == {"Owls": "4"}


def test_a_resend_leaves_the_game_masters_overruling(venue):
    owls = venue.seated(2)
    venue.until(Stage.TIMED)
    owls.answer("1", id="first")
    venue.runner.submit(Submission(venue.runner.question, "Owls", "5"))
    owls.answer("1", id="first")
    assert not owls.answer("2")["ok"]
    assert venue.entries == {"Owls": "5"}


def test_what_was_held_up_on_a_connection_that_was_given_up_is_not_heard(venue):
    old = venue.seated(2)
    venue.until(Stage.TIMED)
    venue.phone(seat=old.token).answer("2")
    old.write({"do": "answer", "id": "x", "question": venue.runner.question, "value": "1"})
    old.wait_closed()
    assert venue.stored_answers() == [("Owls", "2")]


def test_t4_nothing_that_a_phone_gets_holds_a_secret_before_its_time(home):
    pictures = {}
    for name in "red", "blue":
        Image.new("RGB", (8, 8), name).save(file := io.BytesIO(), "png")
        pictures[f"{name}.png"] = file.getvalue()
    question = Question(
        r"Danube \(x^2\)?", "918273", note="Swabia", picture="red.png", reveal_picture="blue.png"
    )
    with closing(Venue(home, question, pictures)) as venue:
        # A first game tells where the files will be, so that the next can be asked for them early.
        scout = venue.seated(0)
        venue.until(Stage.SHOWN)
        asked = scout.view()["question"]
        for team in TEAMS:
            venue.runner.submit(Submission(venue.runner.question, team, "1"))
        venue.until(Stage.REVEALED)
        formula = next(piece["formula"] for piece in asked["text"] if isinstance(piece, dict))
        paths = asked["picture"], formula, scout.view()["question"]["picture"]

    with closing(Venue(home, question, pictures)) as venue:
        foxes, owls, lobby = venue.seated(0), venue.seated(2), venue.phone(code=venue.code)

        def all_it_got():
            owls.view(), lobby.view()
            fetched = [venue.fetch(f"{path}?seat={owls.token}") for path in (*paths, "/board")]
            text = json.dumps(owls.received + lobby.received) + str([f.body for f in fetched])
            return text, [f.status == 200 for f in fetched[:3]]

        venue.until(Stage.READY)
        text, found = all_it_got()
        assert "Danube" not in text
        assert found == [False, False, False]
        venue.until(Stage.TIMED)
        assert foxes.answer("564738")["ok"]
        assert not owls.ask(do="peek")["ok"]
        text, found = all_it_got()
        assert "Danube" in text
        assert found == [True, True, False]
        assert not any(s in text for s in ("918273", "918,273", "564738", "564,738", "Swabia"))
        assert foxes.token not in text
        assert venue.fetch(paths[0]).status == venue.fetch(f"{paths[0]}?seat=x").status == 404
        for team in "Whales", "Owls":
            venue.runner.submit(Submission(venue.runner.question, team, "1"))
        venue.until(Stage.REVEALED)
        text, found = all_it_got()
        assert "Swabia" in text
        assert found[2]
        assert "Danube" not in json.dumps(lobby.received)


def test_t5_the_game_master_sees_who_has_joined_removes_a_phone_and_closes_the_door(venue):
    told = []
    venue.hub.on_status = lambda: told.append(venue.hub.status().phones)
    foxes, owls, lobby = venue.seated(0), venue.seated(2), venue.phone(code=venue.code)
    assert [team["joined"] for team in lobby.view()["teams"]] == [1, 0, 1]
    assert told[-1] == [Phone(1, "Foxes", True), Phone(2, "Owls", True)]
    assert not any(lobby.ask(do="join", team=team)["ok"] for team in (3, -1, "Mine", True, None))
    venue.hub.remove(1)
    venue.hub.set_door(False)
    assert (foxes.last("away")["why"], lobby.last("away")["why"]) == ("removed", "closed")
    venue.kill_and_resume()
    assert venue.phone(seat=foxes.token).last("away")["why"] == "removed"
    assert venue.fetch(f"/board?seat={foxes.token}").status == 404
    assert venue.phone(code=venue.code).last("away")["why"] == "closed"
    back = venue.phone(seat=owls.token)
    assert back.view()["me"]["name"] == "Owls"
    back.write({"do": "leave", "id": "x"})
    venue.wait(lambda: not venue.hub.status().phones)


def test_a_seat_acts_only_for_its_own_team(venue):
    owls, lobby = venue.seated(2), venue.phone(code=venue.code)
    venue.until(Stage.TIMED)
    step, question = venue.remote().view()["step"], venue.runner.question
    for phone in owls, lobby:
        for do in "press", "undo", "enter", "key", "blank", "more_time", "peek":
            assert not phone.ask(do=do, step=step, question=question, team=0, value="1")["ok"]
    assert not lobby.answer("1")["ok"]
    assert not owls.ask(do="join", team=0)["ok"]
    assert owls.answer("1", team=0)["ok"]
    assert venue.entries == {"Owls": "1"}
    assert not owls.all("secret")


def test_the_remotes_message_is_applied_once_and_a_renewed_remote_shuts_out_the_old(venue):
    venue.until(Stage.TIMED)
    total = venue.game.clock.total
    venue.remote().ask(do="more_time", id="x")
    longer = venue.game.clock.total
    venue.kill_and_resume()
    remote = venue.remote()
    assert remote.ask(do="more_time", id="x")["ok"]
    assert venue.game.clock.total == longer > total
    remote.ask(do="peek")
    assert remote.last("secret")["answer"] == ["2850"]
    assert venue.hub.status().has_remote
    venue.hub.renew_remote()
    assert remote.last("away")["why"] == "removed"
    assert not venue.hub.status().has_remote


def test_a_view_is_sent_only_when_it_differs(venue):
    foxes, owls = venue.seated(0), venue.seated(2)
    venue.until(Stage.TIMED)
    owls.view()
    before = len(owls.all("view"))
    venue.now += 1
    foxes.answer("1")
    owls.view()
    assert len(owls.all("view")) == before


def test_a_phone_can_be_tested_with_no_game(venue):
    venue.hub.stop()
    venue.hub = Trial(venue.woken.set)
    venue.hub.start(HOST)
    assert not venue.hub.status().ever_reached
    assert venue.phone(code="").last("away")["why"] == "wrong_code"
    assert venue.phone(code=venue.code).view()["headline"] == "It works"
    assert [phone.is_connected for phone in venue.hub.status().phones] == [True]


def test_with_phones_off_nothing_of_them_is_loaded():
    script = (
        "import sys, gm_studio.ui.shell.window, gm_studio.ui.console.console\n"
        "print([m for m in ('websockets', 'segno', 'ifaddr') if m in sys.modules])"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout == "[]\n"


def test_t4_a_phone_that_joins_after_its_teams_answer_neither_sees_nor_changes_it(venue):
    owls = venue.seated(2)
    venue.until(Stage.TIMED)
    owls.answer("271")
    late = venue.seated(2)
    assert not late.view()["question"]["open"] and not late.view()["question"]["answer"]
    assert owls.view()["question"]["answer"] == "271"
    venue.kill_and_resume()
    late = venue.phone(seat=late.token)
    assert late.view()["question"]["answer"] is None
    # The same refusal for both, or it could find the answer by trying.
    whys = {late.answer(value)["why"] for value in ("271", "1")}
    assert whys == {"Your team answered before this phone joined."}
    assert venue.entries == {"Owls": "271"}
    venue.runner.do(j.Reveal())
    venue.until(Stage.TIMED)
    assert late.answer("1")["ok"]


def test_a_late_phone_answers_for_a_team_that_has_no_entry(venue):
    venue.until(Stage.TIMED)
    venue.seated(2).answer("1")
    whales, owls = venue.seated(1), venue.seated(2)
    venue.runner.submit(Submission(venue.runner.question, "Owls", None))
    for phone in whales, owls:
        assert phone.answer("2")["ok"] and phone.answer("3")["ok"]
        assert phone.view()["question"]["answer"] == "3"


def test_a_photograph_goes_to_phones_small_and_upright(tmp_path):
    photo, exif = io.BytesIO(), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    noise = Image.frombytes("L", (2000, 1000), Random(1).randbytes(2_000_000))
    noise.save(photo, "JPEG", exif=exif)
    name = picture_name(photo.getvalue())
    question = Question("How old?", "7", picture=name)
    with closing(Venue(tmp_path, question, {name: photo.getvalue()})) as venue:
        owls = venue.seated(2)
        venue.until(Stage.TIMED)
        body = venue.fetch(f"{owls.view()['question']['picture']}?seat={owls.token}").body
    assert Image.open(io.BytesIO(body)).size == (540, 1080)
    assert len(body) < photo.tell() / 3


def test_a_halls_answers_are_applied_in_slices_and_none_is_left_waiting(venue):
    phones = [venue.seated(2) for _ in range(5)]
    venue.until(Stage.TIMED)
    answer = {"do": "answer", "question": venue.runner.question}
    for n, phone in enumerate(phones * 20):
        phone.write(answer | {"id": f"hall {n}", "value": str(n)})
    assert all(phone.socket.ping().wait(5) for phone in phones)
    venue.hub.pump()
    assert len(venue.stored_answers()) == 40
    venue.wait(lambda: len(venue.stored_answers()) == 100)
    assert {phone.view()["question"]["answer"] for phone in phones} == {venue.entries["Owls"]}
