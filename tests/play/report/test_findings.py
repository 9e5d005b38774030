from random import Random

import pytest

from gm_studio.content.layout import EscapeRules
from gm_studio.content.question import LETTERS, Pack, Question
from gm_studio.content.session import Session, Team
from gm_studio.play import journal as j
from gm_studio.play.opening import start_game
from gm_studio.play.report.class_results import class_results
from gm_studio.play.report.findings import Score
from gm_studio.play.report.marking import Mark, most_missed
from gm_studio.play.report.sheets import class_sheets, sheets_of
from gm_studio.play.report.summary import report_of
from gm_studio.play.table import Stage
from tests.libraries import new_library
from tests.play.report.played import STILL, answer, begin, play_until, right, wrong

QUESTIONS = (
    Question("Half of 8?", "4", ("4", "16", "2"), "half", tags=("Fractions", "easy")),
    Question("A third of 9?", "3", ("3", "27", "6"), "third", tags=("fractions",)),
    Question("Longest river?", "Nile", id="river", declared_kind="text"),
)


@pytest.fixture
def library(home):
    with new_library(home) as opened:
        yield opened


def play(library, group, *answers):
    """For each question, what the four teams say."""
    library.packs.put(Pack(QUESTIONS, "sums", "Sums"))
    session = Session(game="quiz", packs=("sums",), teams=tuple(map(Team, "WXYZ")), group=group)
    game = start_game(library, session, STILL, Random(1))
    for given in answers:
        options = play_until(game, Stage.SHOWN).card.question.options
        for team, said in zip("WXYZ", given.split(), strict=False):
            game.do(j.Enter(team, LETTERS[options.index(said)] if options else said))
        game.do(j.Reveal())
    return game.saver.id


def test_a_game_by_tag_and_by_what_was_missed(library):
    report = report_of(library, play(library, "", "4 4 16 2", "27 27 6 3", "Amazon amazon Volga"))
    findings = report.findings
    assert [(tag.name, tag.questions, tag.score) for tag in findings.tags] == [
        ("Fractions", 2, Score(3, 8)),
        ("easy", 1, Score(2, 4)),
        ("(No tag)", 1, Score(0, 4)),
    ]
    assert [each.favourite_wrong for each in findings.missed] == [("Amazon", 2), ("27", 2), ("", 0)]
    assert [each.number for each in findings.to_revise] == [3, 2]
    sheets = {sheet.title: sheet.rows for sheet in sheets_of(report)}
    assert sheets["Most missed"][1][3:8] == [3, 4, 0.75, "27", 2]
    assert sheets["By tag"][0] == ["Fractions", 2, 3, 8, 0.375]


def test_the_most_missed_go_by_share(library):
    (three_of_four,) = report_of(library, play(library, "", "4 2 2 2")).asked
    two_of_two = three_of_four._replace(marks=dict.fromkeys("WX", Mark("", False, "")))
    assert most_missed([three_of_four, two_of_two]) == [two_of_two, three_of_four]


def test_a_class_over_its_games(library):
    play(library, "9B", "16 16 16 4", "27 27 27 3")
    play(library, "9C", "2 2 2 2")
    play(library, "9b", "4 4 4 4", "3 3 27 6")
    results = class_results(library, "9B")
    assert [game.score for game in results.games] == [Score(2, 8), Score(6, 8)]
    assert results.trend("fractions") == "25% → 75%"
    (third,) = results.findings.to_revise
    assert (third.how_missed, third.favourite_wrong) == ("Missed by 5 of 8", ("27", 4))
    assert class_sheets(results)[-1].rows[0] == ["Fractions", 0.25, 0.75]


def test_bystanders_count_and_a_withdrawn_teams_silence_is_no_miss(library):
    rules = {"expansion_turns": 2, "war_turns": 1, "bystanders": "answer"}
    game = play_until(begin(library, ("Foxes", "Owls", "Bees"), rules=rules), Stage.SHOWN)
    game.do(j.Act(game.host.presence_action("Bees", is_in=False)))
    answer(game, Foxes=right, Owls=right)
    assert report_of(library, game.saver.id).missed == []
    report = report_of(library, play_until(game).saver.id)
    assert not any("Bees" in asked.marks for asked in report.asked)
    lettered = [asked for asked in report.asked if asked.card.kind.is_lettered]
    assert len(lettered) > 2 and all(len(asked.marks) == 2 for asked in lettered)


def test_a_gate_that_is_put_to_all_counts_every_players_answer(library):
    gate = {"packs": ("starter-science",), "escape_rules": EscapeRules(quiz_gate="turn")}
    game = begin(library, session="escape-classic", game_rules=(("bystanders", "answer"),), **gate)
    answer(game, Foxes=wrong, Owls=wrong)
    (asked,) = report_of(library, game.saver.id).findings.to_revise
    assert (asked.how_missed, asked.favourite_wrong[1]) == ("Missed by 2 of 2", 2)
