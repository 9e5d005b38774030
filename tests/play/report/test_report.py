from decimal import Decimal

import pytest
from msgspec.structs import replace

from gm_studio.content.kinds import KINDS, Mark
from gm_studio.content.layout import EscapeRules
from gm_studio.content.question import LETTERS, Pack, Question, flaw_of
from gm_studio.formats.content import Content
from gm_studio.play import journal as j
from gm_studio.play.report.replay import replay_of
from gm_studio.play.report.revision import revision_pack
from gm_studio.play.report.summary import report_of
from gm_studio.play.table import Stage
from gm_studio.play.view import Scene
from tests.libraries import new_library
from tests.play import corrections
from tests.play.report.played import answer, begin, play_until, right, wrong


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    with new_library(tmp_path_factory.mktemp("library")) as opened:
        yield opened


def report(library, game):
    return report_of(library, game.saver.id)


def verdicts(asked):
    return {team: mark.verdict for team, mark in asked.marks.items()}


def revision(library, game):
    edit = revision_pack(report(library, game), library.packs, "new")
    return [placed.question for placed in edit.questions.values()]


@pytest.mark.parametrize(
    ("guess", "key", "unit", "counts"),
    [
        ("110", "100", "km", True),
        ("110.1", "100", "km", False),
        ("-45", "-50", "°C", True),
        ("0", "0", "", True),
        ("0.1", "0", "", False),
        ("1955", "1945", "year", True),
        ("1900", "1945", "Year", False),
        ("1900", "1945", "", False),
        ("1900", "1945", "m", True),
        ("-50", "-44", "year", True),
    ],
)
def test_a_guess_is_judged_by_the_answer(guess, key, unit, counts):
    assert (
        KINDS["guess"].judge(Question("?", key, unit=unit), (key,), guess) is Mark.RIGHT
    ) is counts


def test_the_closest_guess_can_still_be_a_miss(library):
    game = begin(library, rules={"expansion_turns": 0})
    answer(game, Foxes=lambda key: str(Decimal(key) + 10**9))
    (asked,) = report(library, game).missed
    assert verdicts(asked) == {"Foxes": "Too high", "Owls": "No answer"}


def test_the_questions_that_more_teams_missed_come_first(library):
    game = begin(library, rules={"expansion_turns": 3})
    once = answer(game, Foxes=right, Owls=wrong)
    twice = answer(game, Foxes=wrong)
    answer(game, Foxes=right, Owls=right)
    made = report(library, game)
    assert [asked.card for asked in made.missed] == [twice, once]
    assert {s.team: s.right for s in made.standings} == {"Foxes": 2, "Owls": 1}
    assert made.outcome == "Not finished"


def test_a_corrected_key_decides_the_marks_the_chart_the_replay_and_the_revision(library):
    game = begin(library, ("Foxes", "Owls", "Bees"))
    card = answer(game, Foxes=right, Owls=wrong, Bees=right)
    corrected = wrong(card.key[0])
    game.do(corrections.adjust("Foxes", -5))
    game.do(j.Rekey((corrected,)))
    made = report(library, game)
    assert verdicts(*made.asked) == {"Foxes": "Wrong", "Owls": "Right", "Bees": "Wrong"}
    assert made.chart.lines == {"Foxes": [2, -3], "Owls": [2, 3], "Bees": [2, 2]}
    views = [frame.view for frame in replay_of(library, game.saver.id).frames]
    assert [view.reveal.key for view in views if view.reveal] == [(corrected,)]
    option = card.question.options[LETTERS.index(corrected)]
    assert revision(library, game) == [replace(card.question, answer=option)]


def test_a_second_accepted_option_is_right_and_is_no_wrong_option_in_the_revision(library):
    game = begin(library, ("Foxes", "Owls", "Bees"))
    card = answer(game, Foxes=wrong)
    second = wrong(card.key[0])
    game.do(j.Rekey((second, *card.key)))
    assert verdicts(report(library, game).asked[0])["Foxes"] == "Right"
    (question,) = revision(library, game)
    gone = set(card.question.options) - set(question.options)
    assert gone == {card.question.options[LETTERS.index(second)]}
    assert (question.answer, flaw_of(question)) == (card.question.answer, None)


def test_with_every_option_accepted_the_revision_says_so(library):
    game = begin(library)
    card = answer(game)
    game.do(j.Rekey(tuple(LETTERS[: len(card.question.options)])))
    (question,) = revision(library, game)
    assert question.options == card.question.options
    assert "Also right: " in question.note


def test_a_swapped_question_is_left_out_and_one_asked_aloud_only_counts_for_the_teams(library):
    game = play_until(begin(library), Stage.SHOWN)
    game.ask_aloud()
    game.do(j.Rekey(("C",)))
    answer(game, Foxes=right, Owls=wrong)
    made = report(library, game)
    assert [(asked.text, asked.answer, asked.misses) for asked in made.asked] == [
        ("(Asked aloud)", "C", 1)
    ]
    assert made.missed == []


def test_undone_steps_are_in_neither_the_report_nor_the_replay(library):
    game = begin(library)
    answer(game, Foxes=wrong)
    game.do(j.Rename("Owls", "Hoots"))
    for _ in range(3):
        game.do(j.Undo())
    answer(game, Foxes=right)
    assert [asked.marks["Foxes"].is_right for asked in report(library, game).asked] == [True]
    views = [frame.view for frame in replay_of(library, game.saver.id).frames]
    assert [view.scene for view in views[-2:]] == [Scene.QUESTION, Scene.REVEAL]
    assert not any("Hoots" in repr(view) or "Undone" in view.last for view in views)


def test_teams_that_trade_names_keep_their_own_answers(library):
    game = begin(library)
    answer(game, Foxes=right)
    for team, name in ("Foxes", "x"), ("Owls", "Foxes"), ("Foxes", "Owls"):
        game.do(j.Rename(team, name))
    assert {s.view.name: s.right for s in report(library, game).standings} == {
        "Owls": 1,
        "Foxes": 0,
    }


def test_the_chart_of_conquest_ends_at_the_standings(library):
    made = report(library, play_until(begin(library, ("A", "B", "C"))))
    assert {s.team: s.view.score for s in made.standings} == {
        team: line[-1] for team, line in made.chart.lines.items()
    }
    assert list(dict.fromkeys(made.chart.rounds)) == ["Expansion", "Division", "War"]
    assert all(len(line) == len(made.asked) + 1 for line in made.chart.lines.values())


def test_the_chart_of_escape_counts_down_to_the_winners_finish(library):
    gate = {"packs": ("starter-science",), "escape_rules": EscapeRules(quiz_gate="obstacle")}
    made = report(library, play_until(begin(library, session="escape-classic", **gate)))
    winner, other = (made.chart.lines[standing.team] for standing in made.standings)
    assert winner[0] == other[0] > 0 == winner[-1] != other[-1]
    assert made.asked and all(len(asked.marks) == 1 for asked in made.asked)


def test_the_revision_keeps_each_option_with_its_picture(library):
    files = {f"{name}.png": name.encode() for name in "abc"}
    asked = Question("Which?", "a", tuple("abc"), "q", option_pictures=tuple(files))
    library.add(Content(packs=[Pack((asked,), "shapes", "Shapes")], pictures=files))
    game = begin(library, packs=("shapes",))
    card = answer(game)
    game.do(j.Rekey((wrong(card.key[0]), *card.key)))
    (question,) = revision(library, game)
    assert len(question.options) == 2 and flaw_of(question) is None
    assert question.option_pictures == tuple(f"{option}.png" for option in question.options)
