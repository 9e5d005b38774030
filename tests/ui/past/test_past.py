import json
import sqlite3
from contextlib import closing
from io import BytesIO

import pytest
from openpyxl import load_workbook
from PySide6.QtWidgets import QFileDialog
from sqlalchemy import event

from gm_studio.content.kinds import RIGHT_OR_WRONG
from gm_studio.content.question import Pack, Question
from gm_studio.play import journal as j
from gm_studio.play.view import Scene
from gm_studio.storage.edits import Edit
from gm_studio.storage.games import GameProgress, NewGame
from gm_studio.ui.past.chart import spread, ticks
from gm_studio.ui.past.routes import PastRoutes
from tests.play.report.played import answer, begin, play_until, right, wrong


@pytest.fixture
def past(room):
    return PastRoutes(room.window, room.window.navigator)


@pytest.fixture
def save(room, monkeypatch):
    def click(control, path):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        room.click(control)
        room.finish_work()

    return click


def show(room, route, *arguments):
    route(*arguments)
    room.settle()
    return room.page


def delete_the_chosen(room):
    room.press("Del")
    room.click(room.form.confirm)
    room.finish_work()


def test_the_list_is_searched_and_reads_no_game(room, past):
    for number in range(30):
        new = NewGame("conquest", f"Quiz {number}", "", "not a plan", 1.0)
        room.library.games.create(new, GameProgress(1e9 + number, 0, True, "Zoë wins"))
    page = show(room, past.show_list, 3)
    assert (page.list.count, page.chosen.title) == (30, "Quiz 2")
    room.press("Ctrl+F")
    room.type("zoe 17\n")
    assert (page.list.count, page.chosen.title) == (1, "Quiz 17")
    room.press("Return")
    assert "game 18 is damaged" in room.window.banner.text()
    room.page.search.setText("nothing")
    assert not room.page.report_button.isEnabled()


def test_an_unfinished_game_is_continued_and_leads_back_to_the_list(room, past, save, tmp_path):
    answer(begin(room.library), Foxes=right)
    page = show(room, past.show_list)
    save(page.record_button, tmp_path / "record")
    assert json.loads((tmp_path / "record.json").read_text())["actions"][-1]["do"] == "quiz"
    room.click(page.continue_button)
    assert room.board.view.scene is Scene.REVEAL
    room.console.leaving.emit()
    assert room.page.list.line(0).marked == "Not finished"


@pytest.mark.parametrize("session", ["isle", "escape-classic"])
def test_a_replay_is_stepped_through_on_both_screens_and_changes_nothing(room, past, session):
    games, id_ = room.library.games, play_until(begin(room.library, session=session)).saver.id
    stored = games.load(id_), games.summaries()
    room.click(show(room, past.show_report, id_).replay_button)
    room.finish_work()
    page, projector = room.page, room.page.projection.board
    assert projector.isFullScreen() and projector.view.scene is Scene.TITLE
    room.press("Left", "PgDown", "Right", "Space", "PgUp")
    assert page.position.text().startswith("Step 3 of")
    room.press("Up")
    assert projector.view.scene is Scene.HOW_TO
    room.press("End", "PgDown", "Down")
    assert projector.view.is_final and not page.next_button.isEnabled()
    room.press(".")
    assert projector.view.scene is Scene.BLANK
    room.press(".")
    page.slider.setValue(9)
    assert projector.view == page.board.view != page._frames[-1].view
    room.press("Esc")
    assert room.page.report.is_finished and room.awake[-1] is False
    assert (games.load(id_), games.summaries()) == stored


@pytest.mark.parametrize("session", ["isle", "escape-classic"])
def test_a_game_that_has_not_begun_has_a_report_too(room, past, save, tmp_path, session):
    room.start(session)
    page = show(room, past.show_report, room.game.saver.id)
    assert room.console is None and not page.missed.isVisible()
    save(page.pdf_button, tmp_path / "a.pdf")
    save(page.workbook_button, tmp_path / "a.xlsx")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    assert len(load_workbook(tmp_path / "a.xlsx").sheetnames) == 2


def test_names_stay_text_in_the_workbook(room, past, save, tmp_path):
    names = ("=1+1", "+Owls", "-2", "@Bees", "#N/A", "007")
    game = play_until(begin(room.library, names, "europe", {"expansion_turns": 1, "war_turns": 0}))
    page = show(room, past.show_report, game.saver.id)
    room.choose(page.team, "007")
    assert page.answers.count == sum("007" in asked.marks for asked in page.report.asked)
    save(page.workbook_button, tmp_path / "report.xlsx")
    book = load_workbook(BytesIO((tmp_path / "report.xlsx").read_bytes()))
    assert {cell.data_type for tab in book for row in tab.rows for cell in row} == {"s", "n"}
    assert {cell.value for cell in book["Standings"]["B"][1:7]} == set(names)
    assert {cell.value for cell in book["Points over time"][1][1:]} == set(names)
    assert book["Standings"]["C2"].value == page.report.standings[0].view.score
    assert book["Answers"].max_row == 1 + sum(len(asked.marks) for asked in page.report.asked)


def test_a_pdf_that_cannot_be_written_says_why_and_leaves_the_old_one(
    room, past, save, tmp_path, monkeypatch
):
    def fill_the_disk(_file):
        raise OSError(28, "No space left on device")

    page = show(room, past.show_report, play_until(begin(room.library)).saver.id)
    (folder := tmp_path / "out").mkdir()
    save(page.pdf_button, path := folder / "report.pdf")
    assert page.notice.text() == f"Saved as {path}"
    old = path.read_bytes()
    monkeypatch.setattr("os.fsync", fill_the_disk)
    save(page.pdf_button, path)
    assert room.window.banner.text() == f"{path}: cannot be written: No space left on device"
    assert [each.read_bytes() for each in folder.iterdir()] == [old]
    assert page.notice.text() == ""


def test_one_click_makes_a_revision_pack_that_can_be_opened_and_undone(room, past):
    packs = room.library.packs
    questions = [Question(f"Q{n}", "x", ("x", "y"), f"q{n}", picture="a.png") for n in range(2)]
    packs.apply(Edit(pictures={"a.png": b"the picture"}))
    packs.put(Pack(tuple(questions), "own", "Own", authors=("Me",), licence="CC0-1.0"))
    game = begin(room.library, packs=("own",))
    answer(game, Foxes=right, Owls=wrong)
    missed = answer(game, Owls=wrong)
    page = show(room, past.show_report, game.saver.id)
    room.click(page.revision_button)
    made = packs.get(id_ := page.revision_id)
    assert (made.questions, made.authors, made.licence) == ((missed.question,), ("Me",), "CC0-1.0")
    assert packs.picture(made.questions[0].picture) == b"the picture"
    assert page.revision_button.text() == "Open the revision pack"
    room.window.navigator.pack_edits.undo.undo()
    assert not packs.has(id_)
    room.click(page.revision_button)
    room.click(page.revision_button)
    assert room.page.packs.pack_id == page.revision_id


def test_deleting_a_game_leaves_its_names_in_no_file_and_no_mark_on_the_history(room, past, home):
    def found():
        files = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
        return {name for name in (*names, "Renamed-Ž", "Keepers") if name.encode() in files}

    library, names = room.library, ("Zsófia-Q", "Xerxes-W")
    # As in the builds of SQLite that wipe nothing unless they are told to.
    event.listen(
        library.database.engine, "checkout", lambda c, *_: c.execute("PRAGMA secure_delete=0")
    )
    game = begin(library, names, group="7b")
    kept = begin(library, ("Keepers", "Others"))
    game.do(j.Rename(names[0], "Renamed-Ž"))
    play_until(game)
    played = (game.plan.session.packs, RIGHT_OR_WRONG, "7b")
    assert any(each.last_played for each in library.packs.candidates(*played))
    assert len(found()) == 4
    page = show(room, past.show_list, game.saver.id)
    delete_the_chosen(room)
    assert found() == {"Keepers"}
    assert not any(each.last_played for each in library.packs.candidates(*played))
    assert (page.list.count, page.chosen.id, room.window.banner.text()) == (1, kept.saver.id, "")
    delete_the_chosen(room)
    assert found() == set() and not page.delete_button.isEnabled()


def test_a_deletion_that_may_have_left_traces_says_so(room, past):
    database = room.library.database
    event.listen(database.engine, "checkout", lambda c, *_: c.execute("PRAGMA busy_timeout=0"))
    begin(room.library)
    page = show(room, past.show_list)
    with closing(sqlite3.connect(database.path)) as other:
        other.executescript("BEGIN; SELECT * FROM games")
        delete_the_chosen(room)
    assert page.list.count == 0
    assert "another program is reading the library" in room.window.banner.text()


def test_the_axes_take_in_every_value_and_names_keep_apart():
    assert list(ticks(-3, 21, 6)) == [-5, 0, 5, 10, 15, 20, 25]
    assert list(ticks(0, 0, 6)) == [0, 1]
    assert spread([10, 95, 100, 100], 20, 100) == [10, 60, 80, 100]
