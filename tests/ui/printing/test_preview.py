import pytest
from msgspec.structs import replace
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QWidget

from gm_studio.ui.printing import preview
from tests.ui.printing.test_paper import page_sizes


@pytest.fixture
def open_kit(qtbot, library):
    parent = QWidget()
    qtbot.addWidget(parent)

    def open_kit(**changes):
        session = replace(library.sessions.get("escape-classic"), **changes)
        preview.show_kit(parent, library, session)
        dialog = parent.findChild(preview.KitDialog)
        qtbot.waitUntil(lambda: bool(dialog.status.text()))
        return dialog

    return open_kit


def test_what_is_shown_is_saved(qtbot, open_kit, monkeypatch, tmp_path):
    dialog = open_kit()
    assert dialog.pages.count() == 4
    dialog.parts["rules"].click()
    dialog.poster.setCurrentIndex(dialog.poster.findData(4))
    qtbot.waitUntil(lambda: dialog.pages.count() > 4)
    monkeypatch.setattr(preview, "ask_where", lambda *_: tmp_path / "kit.pdf")
    dialog.save.click()
    qtbot.waitUntil(lambda: dialog.status.text() == "Saved as kit.pdf.")
    assert len(page_sizes((tmp_path / "kit.pdf").read_bytes())) == dialog.pages.count()


def test_more_tables_get_more_pages(qtbot, open_kit):
    dialog = open_kit()
    dialog.tables.setValue(3)
    qtbot.waitUntil(lambda: dialog.pages.count() == 1 + 3 * 3)


def test_a_failed_save_says_why(qtbot, open_kit, monkeypatch, tmp_path):
    dialog = open_kit()
    monkeypatch.setattr(preview, "ask_where", lambda *_: tmp_path / "gone" / "kit.pdf")
    dialog.save.click()
    qtbot.waitUntil(lambda: "cannot be written" in dialog.status.text())
    assert dialog.save.isEnabled()


def test_a_printer_gets_every_page(qtbot, open_kit, tmp_path):
    dialog, printer = open_kit(), QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    dialog.print_on(printer)
    qtbot.waitUntil(lambda: dialog.status.text() == "Sent to the printer.")
    assert len(page_sizes((tmp_path / "printed.pdf").read_bytes())) == 4


def test_a_session_that_cannot_start_says_why(open_kit):
    dialog = open_kit(layout="lost")
    assert "no layout “lost”" in dialog.status.text()
    assert not dialog.save.isEnabled()


def test_with_no_part_there_is_nothing_to_save(open_kit):
    dialog = open_kit()
    for tick in dialog.parts.values():
        tick.setChecked(False)
    assert (dialog.pages.count(), dialog.save.isEnabled()) == (0, False)


def test_a_game_with_no_board_offers_no_board_or_poster(open_kit):
    dialog = open_kit(game="quiz", layout="", packs=("starter-history",))
    shown = [tick.text() for tick in dialog.parts.values() if tick.isVisibleTo(dialog)]
    assert shown == ["Answer sheets", "Rule sheet", "Questions and answers", "Score sheet"]
    assert dialog.pages.count() > 3 and not dialog.poster.isVisibleTo(dialog)


def test_without_a_printer_it_points_to_the_pdf(open_kit, monkeypatch):
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    dialog = open_kit()
    dialog.print.click()
    assert "no printer. Save a PDF" in dialog.status.text()
