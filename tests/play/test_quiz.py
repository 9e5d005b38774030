"""A Quiz from its file to its record, with no window."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from gm_studio.cli.games import commands_of
from gm_studio.content.games.quiz import QuizRules
from gm_studio.content.problems import InputError
from gm_studio.content.question import Pack, Question
from gm_studio.content.session import Session, Team
from gm_studio.formats.content import Known
from gm_studio.formats.own_file import read_own_file
from gm_studio.formats.record_file import read_record, record_text
from gm_studio.play import journal as j
from gm_studio.play.audience import audience_view
from gm_studio.play.clock import Time
from gm_studio.play.opening import add_pack, resume_game, start_game
from gm_studio.play.table import Stage
from gm_studio.play.view import Scene
from gm_studio.storage.sessions import exported
from tests.libraries import new_library

MIXED = (
    Question("Length?", "2850", id="z"),
    Question("Red?", "Mars", ("Mars", "Venus"), id="y"),
    Question("Who?", "Smetana", declared_kind="text", id="x"),
    Question("Area?", "78.5", declared_kind="number", id="w"),
)
ANYTHING = Known(lambda _: None, lambda _: True)


@pytest.fixture
def library(home):
    with new_library(home) as library:
        library.packs.put(Pack(MIXED, "mixed", "Mixed"))
        yield library


def quiz(packs=("mixed",), teams=3, **rules):
    named = tuple(Team(f"T{n + 1}") for n in range(teams))
    return Session(packs=packs, teams=named, game="quiz").with_rules(QuizRules(**rules))


def begin(library, *packs, **changes):
    return start_game(library, quiz(packs or ("mixed",), **changes), Time(), Random(1))


def play(game, right=("T1",), until=Stage.FINAL):
    asked = []
    while game.table.stage is not until:
        if game.table.stage is not Stage.READY:
            game.do(j.MoveOn())
            continue
        asked.append(game.card)
        game.do(j.Show())
        for team in right:
            game.do(j.Enter(team, game.card.key[0]))
        game.do(j.Reveal())
    return asked


def test_every_kind_is_asked_in_the_packs_order_and_scores_a_point(library):
    game = begin(library, teams=40)
    assert [card.question.id for card in play(game, ("T40",))] == ["z", "y", "x", "w"]
    first = audience_view(game).teams[0]
    assert (first.name, first.symbol, first.score) == ("T40", "40", 4)
    assert library.games.summaries()[0].finished


def test_each_pack_is_a_round_and_the_next_game_has_fresh_questions(library):
    packs = "starter-maths", "starter-arts"
    first, second = (play(begin(library, *packs, questions=3, order="shuffled")) for _ in "12")
    assert [card.pack_id for card in first] == [packs[0]] * 3 + [packs[1]] * 3
    assert not {card.identity for card in first} & {card.identity for card in second}


def test_a_swap_in_a_round_of_all_questions_makes_it_shorter(library):
    game = begin(library)
    play(game, until=Stage.READY)
    assert audience_view(game).subline == "question 1 of 4"
    game.swap_question()
    assert audience_view(game).subline == "question 1 of 3"
    assert len(play(game)) == 3


def test_the_room_sees_a_questions_number_while_it_answers(library):
    game = begin(library)
    play(game, until=Stage.READY)
    for step in j.Show(), j.Reveal(), j.MoveOn(), j.Show():
        game.do(step)
    assert audience_view(game).headline == "2/4  ·  Mixed"


def test_an_added_pack_is_a_round_that_resumes_and_replays(library, tmp_path):
    game = begin(library, questions=2)
    play(game, until=Stage.READY)
    add_pack(game, library, "starter-arts", "Arts", Random(1))
    assert [card.pack_id for card in play(game, ("T1", "T2"))][2:] == ["starter-arts"] * 2
    game.do(j.PlayOff())
    game.ask_aloud()
    for step in j.Show(), j.Rekey(("7",)), j.Enter("T2", "6"), j.Reveal(), j.Rename("T2", "Ada"):
        game.do(step)
    resumed = resume_game(library, library.games.summaries()[0].id, Time())
    (path := tmp_path / "game.json").write_text(record_text("quiz", resumed.record()))
    assert json.loads(path.read_text())["version"] == 2
    summary, _, _ = commands_of("quiz").replay(read_record(path))
    assert (summary["scores"], summary["winners"]) == ({"T1": 4, "Ada": 4, "T3": 0}, ["Ada"])


def test_a_shared_quiz_comes_back_the_same(library, tmp_path):
    session = replace(quiz(teams=12, questions=2, single_players=True), id="q", title="Q")
    (path := tmp_path / "q.gmsession").write_bytes(exported(library, session))
    content = read_own_file(path, ANYTHING)
    assert (content.sessions, content.packs[0].questions) == ([session], MIXED)


def read(tmp_path, line):
    (path := tmp_path / "q.yaml").write_text(f"game: quiz\npacks: mixed\nteams: [A, B]\n{line}\n")
    return read_own_file(path, ANYTHING).sessions[0]


def test_a_file_gives_the_rules(tmp_path):
    session = read(tmp_path, "rules: {questions: All, order: Shuffled}")
    assert session.rules_as(QuizRules) == QuizRules(order="shuffled")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rules: {questions: 0}", "expected “all”, or 1 to 400"),
        ("rules: {order: rotate}", "order: expected “pack” or “shuffled”"),
        ("rules: {question: 3}", "did you mean “questions”"),
        ("map: europe", "there is no key “map”"),
    ],
)
def test_a_mistake_in_a_file_is_named_with_its_line(tmp_path, line, message):
    with pytest.raises(InputError, match=f"q.yaml:4: .*{message}"):
        read(tmp_path, line)


@pytest.mark.parametrize(
    ("asked", "right", "headline"),
    [(0, 1, "T1 is closest"), (1, 1, "T1 is right"), (1, 9, "9 players are right")],
)
def test_single_players_are_not_spoken_of_as_teams(library, asked, right, headline):
    library.packs.put(Pack((MIXED[asked],), "one", "One"))
    game = begin(library, "one", teams=12, single_players=True)
    play(game, [f"T{n + 1}" for n in range(right)], until=Stage.REVEALED)
    assert audience_view(game).headline == headline


def test_a_question_is_announced_and_the_standings_wait_for_the_end_of_the_round(library):
    game = begin(library)
    play(game, until=Stage.REVEALED)
    game.do(j.MoveOn())
    view = audience_view(game)
    assert (view.scene, view.subline) == (Scene.UP_NEXT, "question 2 of 4")
    play(game, until=Stage.ROUND_OVER)
    assert audience_view(game).scene is Scene.BOARD
