from msgspec.structs import replace
from openpyxl import load_workbook
from PySide6.QtWidgets import QFileDialog

from gm_studio.content.school_class import SchoolClass
from gm_studio.play.report.summary import report_of
from gm_studio.ui.shell.places import Place
from tests.play.report.test_findings import play


def open_class(room):
    room.library.classes.put(SchoolClass("9B", (("Ann", "Bo"), ("Cy",))))
    play(room.library, "9B", "16 16 16 4", "3 3 3 6")
    room.window.go(Place.LIBRARY)
    room.page.classes.select("9b")
    room.settle()
    room.click(room.page.classes.buttons["Open"])
    room.finish_work()
    return room.page


def test_a_class_is_saved_revised_and_leads_to_its_games(room, tmp_path, monkeypatch):
    page = open_class(room)
    assert "Favourite wrong: 16 (3×)" in page.missed.line(0).rest
    for control, name in (page.pdf_button, "a.pdf"), (page.workbook_button, "a.xlsx"):
        path = str(tmp_path / name)
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, path=path: (path, ""))
        room.click(control)
        room.finish_work()
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    share = load_workbook(tmp_path / "a.xlsx")["By tag"]["E2"]
    assert (share.value, share.number_format) == (0.25, "0%")
    room.click(page.revision_button)
    assert [each.id for each in room.library.packs.get(page.revision_id).questions] == ["half"]
    page.games.setFocus()
    room.press("Return")
    assert room.page.tags.line(0).side == "25%"
    room.press("Esc")
    room.finish_work()
    assert room.page.games.count == 1


def test_a_renamed_class_keeps_its_pupils_sessions_and_results(room):
    library = room.library
    library.classes.put(SchoolClass("9C", (("Di",),)))
    library.sessions.put(replace(library.sessions.get("isle"), group="9b"))
    room.click(open_class(room).rename_button)
    room.type("9c\n")
    assert "9c already" in room.form.problem.text()
    room.press("Ctrl+A")
    room.type("10 B\n")
    room.finish_work()
    assert (room.page.report.title, room.page.games.count) == ("10 B", 1)
    assert [(each.title, each.pupils) for each in library.classes.all()] == [
        ("10 B", ["Ann", "Bo", "Cy"]),
        ("9C", ["Di"]),
    ]
    (game,) = library.games.summaries()
    assert game.title.endswith(", 10 B") and "9B" not in game.title
    assert report_of(library, game.id).group == library.sessions.get("isle").group == "10 B"


def test_a_pupil_and_then_the_class_is_forgotten(room):
    room.click(open_class(room).forget_button)
    room.press("Return")
    assert room.form is None and len(room.library.classes.get("9b").pupils) == 3
    for whom, left in ("Bo", ["Ann", "Cy"]), ("The whole class", None):
        room.click(room.page.forget_button)
        room.choose(room.field("Whom"), whom)
        room.click(room.form.confirm)
        room.finish_work()
        kept = room.library.classes.get("9b")
        assert (kept and kept.pupils) == left
    assert room.library.games.summaries() == []
