"""Phones beside paper: answers, picks, the game's own pace, and undo (T2, T8)."""

from random import Random

import pytest
from msgspec.structs import replace

from gm_studio.content.problems import Refusal
from gm_studio.content.session import Session, Team
from gm_studio.play import journal as j
from gm_studio.play.clock import Clock
from gm_studio.play.next_step import NextStep
from gm_studio.play.opening import resume_game
from gm_studio.play.runner import Event, Pick, Source, Submission
from gm_studio.play.table import OPEN, Stage
from tests.libraries import new_library
from tests.play import room as rooms
from tests.play.room import TEAMS, Room

PHONE = Source.PHONE


@pytest.fixture
def play(home):
    with new_library(home) as library:
        yield lambda kind="choice", session=None: Room(library, kind, session)


def self_paced(room, phone_teams=TEAMS):
    room.until(Stage.READY)
    room.runner.is_self_paced, room.runner.phone_teams = True, phone_teams
    room.runner.advance()
    return room


def resumed(room):
    return resume_game(room.library, room.game.saver.id, room.time)


def test_a_batch_is_one_commit_before_one_event(play, monkeypatch):
    room = play().until(Stage.TIMED)
    append, happened = room.library.games.append, room.events
    monkeypatch.setattr(room.library.games, "append", lambda *a: happened.append(append(*a)))
    happened.clear()
    with room.runner.batch():
        room.submit(PHONE, Foxes="A", Owls="B")
        with pytest.raises(Refusal):
            room.submit(PHONE, Frogs="Z")
        assert happened == []
    with room.runner.batch():
        pass
    assert happened == [None, Event.CHANGED]
    assert resumed(room).table.asking.entries == {"Foxes": "A", "Owls": "B"}


@pytest.mark.parametrize("last", [PHONE, Source.CONSOLE])
def test_the_last_answer_stops_the_clock_and_closes_the_phones(play, last):
    room = play().until(Stage.TIMED)
    room.submit(PHONE, Foxes="B", Owls="A", Whales="A")
    room.submit(PHONE, Foxes="A")
    assert room.runner.seconds_left == 20
    room.submit(last, Frogs="A")
    assert (room.runner.seconds_left, room.runner.next_step()[0]) == (None, NextStep.REVEAL)
    with pytest.raises(Refusal, match="Everybody has answered"):
        room.submit(PHONE, Foxes="B")
    room.runner.change_clock(Clock.running)
    room.submit(PHONE, Foxes="B")
    assert (room.runner.seconds_left, room.table.asking.entries["Foxes"]) == (20, "B")


def test_on_paper_alone_the_clock_runs_on(play):
    room = play().until(Stage.TIMED)
    room.submit(**dict.fromkeys(TEAMS, "A"))
    assert room.runner.seconds_left == 20


def test_an_answer_that_is_sent_again_is_kept_once_even_after_the_reveal(play):
    room = play().until(Stage.TIMED)
    sent = Submission(room.runner.question, "Owls", "a", PHONE)
    room.runner.submit(sent)
    room.submit(Foxes="", Whales="", Frogs="")
    length = room.until(Stage.REVEALED).game.history.length
    room.runner.submit(sent)
    assert room.game.history.length == length
    with pytest.raises(Refusal, match="not open"):
        room.runner.submit(sent._replace(value="B"))


def test_a_self_paced_game_starts_the_clock_and_reveals_once(play):
    room = self_paced(play())
    assert room.runner.seconds_left == 20
    room.submit(PHONE, **dict.fromkeys(TEAMS, "A"))
    assert room.table.stage is Stage.REVEALED
    room.runner.do(j.Undo())
    room.submit(Owls="B")
    with pytest.raises(Refusal):
        room.submit(PHONE, Foxes="B")
    assert room.table.stage is Stage.TIMED


def test_a_self_paced_clock_waits_for_the_clip(play, monkeypatch):
    monkeypatch.setitem(rooms.ASKED, "clip", replace(rooms.ASKED["choice"], sound="tune.ogg"))
    room = self_paced(play("clip"))
    assert room.runner.advance() is NextStep.PLAY_CLIP
    assert room.game.clock is None
    room.runner.start_clock_unasked()
    assert room.runner.seconds_left == 20


@pytest.mark.parametrize(
    ("phones", "answer", "stage"),
    [
        (TEAMS, "Smetana", Stage.REVEALED),
        (TEAMS[1:], "Smetana", Stage.TIMED),
        (TEAMS, "Smetena", Stage.TIMED),
    ],
)
def test_at_zero_it_reveals_unless_a_team_is_on_paper_or_nearly_right(play, phones, answer, stage):
    room = self_paced(play("text"), phones)
    room.submit(PHONE, Owls=answer)
    room.now += 1000
    room.runner.tick()
    assert room.table.stage is stage


def test_a_near_miss_holds_a_self_paced_reveal_until_it_is_judged(play):
    room = self_paced(play("text"))
    room.submit(PHONE, **dict.fromkeys(TEAMS, "Smetana") | {"Owls": "Smetena"})
    assert (room.runner.seconds_left, room.runner.next_step()[0]) == (None, NextStep.JUDGE)
    room.runner.mark(room.runner.question, "Owls", is_right=True)
    assert room.table.stage is Stage.REVEALED


@pytest.mark.parametrize("overruled", ["A", "B", ""])
def test_a_phone_cannot_overwrite_the_game_master(play, overruled):
    room = play().until(Stage.TIMED)
    room.submit(PHONE, Owls="A")
    room.submit(Source.REMOTE, Owls=overruled)
    with pytest.raises(Refusal, match="game master"):
        room.submit(PHONE, Owls="B")
    room.submit(Owls=None)
    room.submit(PHONE, Owls="B")
    assert room.table.asking.entries == {"Owls": "B"}


def test_undo_takes_back_the_game_masters_step_and_keeps_the_phones_answers(play):
    room = play().until(Stage.TIMED)
    room.submit(PHONE, Foxes="A")
    room.submit(Foxes="B")
    room.submit(PHONE, Owls="B")
    assert room.game.history.undo_label == "Answer of Foxes"
    for stage in Stage.TIMED, Stage.SHOWN, Stage.READY:
        room.runner.do(j.Undo())
        for table in room.table, resumed(room).table:
            assert (table.stage, table.asking.entries) == (stage, {"Foxes": "A", "Owls": "B"})
    room.runner.do(j.Redo())
    room.submit(PHONE, Whales="A")
    room.runner.do(j.Redo())
    room.runner.do(j.Redo())
    for table in room.table, resumed(room).table:
        assert table.asking.entries == {"Foxes": "B", "Owls": "B", "Whales": "A"}


def test_an_answer_stays_with_its_question_when_a_swap_is_undone(play):
    room = play().until(Stage.TIMED)
    room.submit(PHONE, Foxes="A")
    room.runner.change(room.game.swap_question)
    room.until(Stage.SHOWN).submit(PHONE, Owls="B")
    room.runner.do(j.Undo())
    room.runner.do(j.Undo())
    assert room.table.asking.entries == {"Foxes": "A"}


def test_a_reveal_is_not_redone_without_an_answer_that_came_since(play):
    room = play().until(Stage.TIMED)
    room.runner.do(j.Reveal())
    room.runner.do(j.Undo())
    with pytest.raises(Refusal, match="time is up"):
        room.submit(PHONE, Owls="A")
    room.runner.change_clock(lambda clock, now: clock.extended(10, now))
    room.submit(PHONE, Owls="A")
    with pytest.raises(Refusal, match="nothing to redo"):
        room.runner.do(j.Redo())


@pytest.mark.parametrize("seed", range(6))
def test_no_undo_or_redo_loses_a_phones_last_answer(play, seed):
    room, chance, given = play().until(Stage.TIMED), Random(seed), {}
    moves = (
        lambda: room.runner.do(chance.choice([j.Undo(), j.Redo(), j.Redo()])),
        lambda: room.submit(**{chance.choice(TEAMS[2:]): chance.choice(["A", "B", None])}),
        lambda: room.runner.advance() is NextStep.PICK and room.pick(),
    )
    for _ in range(250):
        try:
            if chance.random() < 0.4:
                team, letter = chance.choice(TEAMS[:2]), chance.choice("AB")
                room.submit(PHONE, **{team: letter})
                given.setdefault(room.runner.question, {})[team] = letter
            else:
                chance.choice(moves)()
        except Refusal:
            continue
        if room.table.stage in (*OPEN, Stage.REVEALED):
            entries = room.table.asking.entries
            kept = {team: entries[team] for team in TEAMS[:2] if team in entries}
            assert kept == given.get(room.runner.question, {})
    assert given
    assert resumed(room).table.asking == room.table.asking


def test_a_pick_names_its_step_and_its_team(play):
    room = play().until(Stage.PICKING)
    game = room.game
    team, step = game.prompt.teams[0], game.history.step
    legal = game.host.choices(room.table.state).options
    place, other = min(legal), next(each for each in TEAMS if each != team)
    for pick, why in (
        (Pick(step, other, place), "not your turn"),
        (Pick(step - 1, team, place), "moved on"),
        (Pick(step, team, 10**6), "cannot be chosen"),
        (Pick(step, team, place, source=place), "cannot be chosen"),
    ):
        with pytest.raises(Refusal, match=why):
            room.runner.pick(pick)
    room.runner.pick(Pick(step, team, place))
    assert legal[place] in room.table.actions[-1].values()
    assert resumed(room).history.step == game.history.step != step


def test_no_phone_moves_for_the_computer(play):
    teams = Team("Ann", computer="easy"), Team("Bo")
    room = play(session=Session(game="escape", layout="classic", teams=teams, dice=False))
    room.until(Stage.PICKING)
    with pytest.raises(Refusal, match="not your turn"):
        room.runner.pick(Pick(room.game.history.step, "Ann", None))
