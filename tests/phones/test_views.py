"""What phones are told and may do, through whole games, with no server."""

import io
import json
from random import Random
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PIL import Image

from gm_studio.content import language
from gm_studio.content.layout import EscapeRules
from gm_studio.content.pictures import picture_name
from gm_studio.content.problems import Refusal
from gm_studio.content.question import Pack, Question
from gm_studio.content.session import Session, Team
from gm_studio.phones import views
from gm_studio.phones.commands import carry_out
from gm_studio.phones.words import page_words
from gm_studio.play import journal as j
from gm_studio.play.clock import Clock, Time
from gm_studio.play.next_step import NextStep
from gm_studio.play.opening import start_game
from gm_studio.play.runner import Runner
from gm_studio.play.table import OPEN, Stage
from tests.libraries import new_library

# Each text and option is as long as a question's may be without a warning.
TEXT, NOTE = "ASKED " + "x" * 280, "NOTE " + "y" * 200
OPTIONS = tuple(f"OPTION{n} " + "z" * 110 for n in range(4))
KINDS = (
    Question(TEXT, OPTIONS[1], OPTIONS, note=NOTE),
    Question(TEXT, "7319", unit="km", note=NOTE),
    Question(TEXT, "7319", declared_kind="number", note=NOTE),
    Question(TEXT, "Smetana", declared_kind="text", note=NOTE),
)
PAIR = Team("Ann"), Team("Bo")


class Controls:
    def __init__(self, runner):
        self.press = runner.advance
        self.undo = lambda: runner.do(j.Undo())
        self.big_button_words = lambda: runner.next_step()[1]


class Class:
    def __init__(self, library, session, questions=KINDS):
        asked = [
            replace(question, id=f"{n}-{at}", text=f"{question.text} {n}{at}")
            for n in range(40)
            for at, question in enumerate(questions)
        ]
        library.packs.put(Pack(tuple(asked), "mine", "Mine"))
        session = replace(session, packs=("mine",))
        self.game = start_game(library, session, Time(lambda: 0.0), Random(1))
        self.runner = Runner(self.game, Random(1))
        self.teams = list(self.game.table.names)

    def send(self, team, do, /, **message):
        carry_out(self.runner, Controls(self.runner), team, {"do": do, **message})

    def remote(self):
        return views.remote_view(self.game, self.runner.next_step()[1], {})

    def until(self, stage):
        while self.game.table.stage is not stage:
            self.send(None, "press", step=self.remote()["step"])
        return self

    def all_for(self, team):
        files = views.shown_files(self.game)
        return json.dumps([views.team_view(self.game, team), sorted(files)], ensure_ascii=False)


@pytest.fixture
def library(home):
    with new_library(home) as library:
        yield library


def quiz(library, question, **changes):
    return Class(library, Session(game="quiz", teams=PAIR, **changes), [question])


def sessions(library):
    rules = EscapeRules(quiz_gate="turn", turn_limit=14)
    europe = library.sessions.get("europe")
    return {
        "conquest": replace(europe, rules=replace(europe.rules, expansion_turns=2, war_turns=2)),
        "escape": Session(game="escape", layout="classic", teams=PAIR, escape_rules=rules),
        "quiz": Session(game="quiz", teams=tuple(Team(f"T{n}") for n in range(12))),
    }


def some_pick(pick, chance):
    if pick["options"] and pick["options"][0]["place"] < 0:
        return {"place": pick["options"][0]["place"]}
    places = [at for at, sign in enumerate(pick["lit"]) if sign == "o"]
    if places and pick["sources"] and chance.random() < 0.5:
        return {"place": chance.choice(places), "from": chance.choice(pick["sources"])}
    return {"place": chance.choice(places + [None] * pick["may_pass"])}


def check_views(room, typed):
    stage = room.game.table.stage
    for team in room.teams:
        view, told = views.team_view(room.game, team), room.all_for(team)
        assert len(json.dumps(view, ensure_ascii=False, separators=(",", ":")).encode()) < 2000
        if stage is not Stage.REVEALED:
            others = [answer for by, answer in typed.items() if by != team and len(answer) > 1]
            assert not [word for word in ("NOTE", "7319", "Smetana", *others) if word in told]
        if stage not in (*OPEN, Stage.REVEALED):
            assert "ASKED" not in told
            assert "OPTION" not in told


@pytest.mark.parametrize("game", ["conquest", "escape", "quiz"])
def test_a_whole_game_by_phone_has_small_views_and_tells_no_secret(library, game):
    room, chance = Class(library, sessions(library)[game]), Random(2)
    typed, screens = {}, set()
    for _ in range(3000):
        check_views(room, typed)
        seen = {team: views.team_view(room.game, team) for team in room.teams}
        screens |= {view["screen"] for view in seen.values()}
        if room.game.table.stage is Stage.FINAL:
            break
        waiting = [
            t for t, v in seen.items() if v["screen"] == "question" and v["question"]["open"]
        ]
        if picker := next((t for t, view in seen.items() if view["screen"] == "pick"), None):
            pick = some_pick(seen[picker]["pick"], chance)
            room.send(picker, "pick", step=seen[picker]["step"], **pick)
        elif team := next((team for team in waiting if team not in typed), None):
            question = seen[team]["question"]
            typed[team] = (
                chance.choice("ABCD") if question["options"] else str(8000 + 7 * len(typed))
            )
            room.send(team, "answer", question=question["id"], value=typed[team])
            assert views.team_view(room.game, team)["question"]["answer"] == typed[team]
        else:
            typed = {}
            room.send(None, "press", step=room.remote()["step"])
    assert screens - {"pick"} == {"wait", "question", "verdict", "final"}
    assert ("pick" in screens) == bool(views.board_shape(room.game))


@pytest.mark.parametrize(
    ("question", "key", "given"), [(KINDS[0], "D", "D"), (KINDS[3], "Mozart", "Smetena")]
)
def test_before_the_reveal_no_view_depends_on_the_key(library, question, key, given):
    room = quiz(library, question).until(Stage.TIMED)
    for team in room.teams:
        room.send(team, "answer", question=room.runner.question, value=given)
    before = room.all_for("Ann")
    room.runner.do(j.Rekey((key,)))
    assert room.all_for("Ann") == before


def test_pictures_and_formulas_can_be_fetched_only_while_they_are_shown(library):
    pictures = {}
    for colour in "red", "blue":
        Image.new("RGB", (4, 4), colour).save(file := io.BytesIO(), "PNG")
        pictures[picture_name(file.getvalue())] = file.getvalue()
    first, second = pictures
    question = Question(r"\(x^2\)?", "4", picture=first, reveal_picture=second, note=r"\(2^2\)")
    room = quiz(library, question)
    room.game.picture_named = pictures.__getitem__
    assert views.shown_files(room.until(Stage.READY).game) == {}
    files = views.shown_files(room.until(Stage.SHOWN).game)
    shown = views.team_view(room.game, "Ann")["question"]
    assert files.keys() == {shown["picture"], shown["text"][0]["formula"]}
    assert files[shown["picture"]] == (pictures[first], "image/png")
    svg = ElementTree.fromstring(files[shown["text"][0]["formula"]][0])
    assert svg.tag == "{http://www.w3.org/2000/svg}svg"
    assert views.secret_of(room.game)["note"][0]["formula"].startswith("data:")
    room.send(None, "blank")
    assert views.shown_files(room.game) == {}
    assert "question" not in views.team_view(room.game, "Ann")
    room.send(None, "blank")
    room.runner.do(j.Reveal())
    verdict = views.team_view(room.game, "Ann")
    assert views.shown_files(room.game)[verdict["question"]["picture"]][0] == pictures[second]
    assert verdict["verdict"]["note"][0]["formula"] in views.shown_files(room.game)


def test_a_view_says_truly_whether_an_answer_can_change_and_then_how_it_did(library):
    room = quiz(library, KINDS[1]).until(Stage.TIMED)
    for team, value, is_open in ("Ann", "7300", True), ("Bo", "1", False):
        room.send(team, "answer", question=room.runner.question, value=value)
        view = views.team_view(room.game, "Ann")
        assert view["question"]["open"] is view["clock"]["runs"] is is_open
    view = views.team_view(room.until(Stage.REVEALED).game, "Ann")
    assert (view["verdict"]["words"], view["verdict"]["answer"]) == (
        "Closest! (19 off)",
        ["7319 km"],
    )
    assert (view["me"]["score"], view["me"]["place"]) == ("1", 1)
    assert views.team_view(room.game, "Bo")["verdict"]["won"] is False


def test_a_phone_is_spoken_to_in_the_sessions_language(library, monkeypatch):
    monkeypatch.setattr(language, "_look_ups", [lambda code, text, _: f"{code}: {text}"])
    room = quiz(library, KINDS[2], language="hu").until(Stage.TIMED)
    question = room.runner.question
    assert views.team_view(room.game, "Ann")["question"]["keys"][0] == ","
    for do, message, why in (
        ("answer", {"question": question, "value": "banana"}, "That is not a number"),
        ("answer", {"question": question, "value": ""}, "That is not a number"),
        ("answer", {"question": question + 1, "value": "1"}, "That answer was for another"),
        ("pick", {"step": 0, "place": 1}, "It is not your turn"),
    ):
        with pytest.raises(Refusal, match=f"^hu: {why}"):
            room.send("Ann", do, **message)
    room.runner.stop_clock()
    with pytest.raises(Refusal, match=r"^hu: The time is up"):
        room.send("Ann", "answer", question=question, value="1")
    room.runner.do(j.Adjourn())
    with pytest.raises(Refusal, match=r"^hu: The game is paused"):
        room.send("Ann", "answer", question=question, value="1")
    assert page_words("hu")["joined"] == "hu: {n} joined"


def test_a_team_can_do_nothing_of_the_remotes_and_nonsense_is_refused(library):
    room = quiz(library, KINDS[3]).until(Stage.TIMED)
    whole = {"step": room.remote()["step"], "question": room.runner.question, "team": 1}
    whole |= {"value": "x", "right": True}
    length = room.game.history.length
    for do in "press", "undo", "more_time", "pause", "blank", "peek", "enter", "mark", "key":
        with pytest.raises(Refusal):
            room.send("Ann", do, **whole)
    for team, do in ("Ann", "answer"), (None, "enter"), (None, "key"), (None, "mark"):
        for junk in [], {}, 1.5, None, "1", -5:
            with pytest.raises(Refusal):
                room.send(team, do, **whole | {"question": junk})
    with pytest.raises(Refusal):
        room.send(None, "enter", **whole | {"team": -1})
    assert room.game.history.length == length


def test_the_remote_runs_a_question_for_teams_on_paper(library):
    room = quiz(library, KINDS[3]).until(Stage.TIMED)
    step, question = room.remote()["step"], room.runner.question
    room.send(None, "more_time")
    room.send(None, "pause")
    assert room.remote()["clock"]["runs"] is False
    with pytest.raises(Refusal, match="moved on"):
        room.send(None, "press", step=step)
    room.send("Ann", "answer", question=question, value="Smetena")
    room.send(None, "enter", question=question, team=1, value="Liszt")
    assert [row["state"] for row in room.remote()["rows"]] == ["near", "entered"]
    assert "Smetana" not in json.dumps(room.remote())
    assert views.secret_of(room.game)["answer"] == ["Smetana"]
    room.send(None, "undo", step=room.remote()["step"])
    room.send(None, "mark", question=question, team=0, right=True)
    assert [row["state"] for row in room.remote()["rows"]] == ["entered", "open"]
    room.runner.change(room.game.ask_aloud)
    assert room.until(Stage.SHOWN).remote()["needs_key"]
    room.send(None, "key", question=room.runner.question, value="b")
    assert views.secret_of(room.game)["answer"] == ["B"]
    assert room.runner.next_step()[0] is NextStep.START_CLOCK


def test_a_map_comes_small_with_every_land_and_who_holds_it(library):
    room = Class(library, sessions(library)["conquest"]).until(Stage.PICKING)
    shape, view = views.board_shape(room.game), room.remote()
    assert len(json.dumps(shape)) < 150_000
    assert all(land["path"] for land in shape["lands"])
    held = {
        shape["lands"][at]["name"]: room.teams[int(sign)]
        for at, sign in enumerate(view["holdings"])
        if sign != "."
    }
    assert held == room.game.table.state.owners
    lobby = views.lobby_view(room.game, {room.teams[1]: 2}, True)
    assert [team["joined"] for team in lobby["teams"]][:2] == [0, 2]


def test_a_withdrawn_team_is_told_so_and_has_no_clock(library):
    room = Class(library, library.sessions.get("whole-class"))
    room.runner.do(j.Act(room.game.host.presence_action("Wolves", is_in=False)))
    room.until(Stage.PICKING)
    room.game.clock = Clock(20, 20)
    assert views.team_view(room.game, "Foxes")["clock"]
    view = views.team_view(room.game, "Wolves")
    assert "withdrawn" in view["headline"] and view["clock"] is None
