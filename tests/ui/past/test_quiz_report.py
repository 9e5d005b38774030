"""The report of a Quiz: forty teams, no board, and all four kinds."""

from random import Random

import pytest
from PySide6.QtWidgets import QScrollArea

from gm_studio.content.question import Pack, flaw_of
from gm_studio.content.session import Session, Team
from gm_studio.play.opening import start_game
from gm_studio.play.report.replay import replay_of
from gm_studio.play.report.revision import revision_pack
from gm_studio.play.report.sheets import sheets_of
from gm_studio.play.report.summary import report_of
from gm_studio.play.view import Scene
from gm_studio.ui.past.report_page import ReportPage
from gm_studio.ui.past.report_pdf import report_pdf
from tests.libraries import new_library
from tests.play.report.played import STILL, answer, play_until, right
from tests.ui.printing.test_paper import page_sizes
from tests.ui.printing.test_quiz_kit import FOUR_KINDS


def play_quiz(library):
    """Each question is answered by fewer teams, and wrongly by the last."""
    library.packs.put(Pack(FOUR_KINDS, id="rivers", title="Rivers {of} Europe"))
    names = [f"Table {at + 1}" for at in range(40)]
    session = Session(game="quiz", packs=("rivers",), teams=tuple(map(Team, names)))
    game = start_game(library, session, STILL, Random(1))
    for count, miss in (30, "B"), (20, "9"), (10, "75"), (1, "Thames"):
        given = dict.fromkeys(names[:count], right) | {names[-1]: lambda _, miss=miss: miss}
        answer(game, **given)
    return play_until(game).saver.id


@pytest.fixture(scope="module")
def played(qapp, tmp_path_factory):
    with new_library(tmp_path_factory.mktemp("library")) as library:
        yield library, play_quiz(library)


def test_every_kind_is_marked_and_charted(played):
    report = report_of(*played)
    assert report.chart.lines["Table 1"] == [0, 1, 2, 3, 4]
    assert [each.misses for each in report.asked] == [10, 20, 30, 39]
    answers = [row[4:7] for row in sheets_of(report)[2].rows if row[0] == "Table 40"]
    assert answers[2:] == [
        ["75 cm²", "78.5 cm² (± 0.1)", "Wrong"],
        ["Thames", "Danube / Donau", "Wrong"],
    ]


def test_the_page_and_the_pdf_have_room_for_forty(played, qtbot):
    report = report_of(*played)
    qtbot.addWidget(page := ReportPage(report))
    assert page.findChild(QScrollArea) and page.minimumSizeHint().height() < 700
    assert 5 < len(page_sizes(report_pdf(report))) < 20


def test_the_revision_pack_keeps_each_kind(played):
    report = report_of(*played)
    by_the_last = [each._replace(marks={"": each.marks["Table 40"]}) for each in report.asked]
    edit = revision_pack(report._replace(asked=by_the_last), played[0].packs, "new")
    questions = [placed.question for placed in edit.questions.values()]
    assert questions == list(FOUR_KINDS) and not any(map(flaw_of, questions))


def test_the_replay_has_each_reveal_and_no_typed_word(played):
    views = [frame.view for frame in replay_of(*played).frames]
    kinds = [view.question.kind for view in views if view.scene is Scene.REVEAL]
    assert kinds == ["choice", "guess", "number", "text"]
    assert "Thames" not in repr(views)
