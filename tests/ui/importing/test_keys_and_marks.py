"""The preview's own work, on readings that are made by hand."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollBar

from gm_studio.formats.questions.collector import Collector
from gm_studio.formats.questions.reading import LineRole, SourceLine
from gm_studio.formats.questions.source_document import Span
from gm_studio.ui.importing import importer

ASKED = (
    ("Which is a vector?", ("Mass", "Force"), 1, ()),
    ("Which is true?", ("Ice sinks", "Ice floats"), None, ()),
    ("What is this?", ("A sum", "A root"), 0, ("an embedded object was left out",)),
    ("Which is true?", ("Owls hoot", "Owls bark"), None, ()),
)


def read(_data, _name, settings, _progress):
    """A question whose first line is marked as nothing is passed over."""
    found, lines = Collector("Word document", all_kinds=settings.all_kinds), []
    for text, options, right, warnings in ASKED:
        place, item = f"paragraph {len(lines) + 1}", len(found.reading.items)
        roles = LineRole.QUESTION, LineRole.OPTION, LineRole.OPTION
        found.about_next("bold", warnings)
        if (len(lines), LineRole.NOTHING) in settings.marks:
            item, roles = -1, (LineRole.NOTHING,) * 3
        elif right is None:
            found.draft(place, text, options)
        else:
            found.choice(place, text, options, right)
        for words, role in zip((text, *options), roles, strict=True):
            lines.append(SourceLine((Span(words),), f"paragraph {len(lines) + 1}", role, item))
    found.about_next()
    found.number("paragraph 20", "Twice 4?", "8")
    found.worded("paragraph 21", "Capital of Peru?", ["Lima", "Ciudad de los Reyes"])
    found.reading.lines = lines
    return found.reading


@pytest.fixture
def drop(room, tmp_path, monkeypatch):
    def drop():
        (tmp_path / "test.txt").write_text("A test")
        room.drop(tmp_path / "test.txt")
        return room.form

    monkeypatch.setattr(importer, "read_questions", read)
    return drop


def stored(room):
    room.click(room.form.confirm)
    room.finish_work()
    return room.library.packs.get(room.page.packs.pack_id).questions


def keys(dialog):
    return [item.question.answer for item in dialog.proposal.items if item.question.options]


def click_line(room, page, at):
    room.click(page.viewport(), QPoint(200, page.rowViewportPosition(at) + 18))


def test_a_letter_sets_the_key_and_goes_on_and_the_rest_come_in_as_drafts(room, drop):
    dialog = drop()
    assert (dialog.table.current, dialog.next_open.text()) == (1, "3 need a look")
    assert not dialog.show_left_out.isVisible()
    room.press("F", "B")
    assert (dialog.table.current, dialog.next_open.text()) == (2, "2 need a look")
    assert "embedded object" in dialog.table.line(2).rest
    assert [dialog.table.line(at).side for at in (0, 1)] == ["bold", "your choice"]
    assert [q.answer for q in stored(room)] == ["Force", "Ice floats", "A sum", "", "8", "Lima"]


def test_escape_does_not_throw_corrections_away(room, drop):
    dialog = drop()
    room.press("B", "Escape", "Escape")
    assert room.form is dialog
    assert "corrections" in dialog.problem.text()
    assert keys(dialog)[1] == "Ice floats"


def test_a_click_mends_a_wrong_key_and_can_be_undone(room, drop):
    dialog = drop()
    table = dialog.table
    tile = table.row(0).targets[0].center().toPoint()
    room.click(table.viewport(), tile + QPoint(0, table.rowViewportPosition(0)))
    assert keys(dialog)[0] == "Mass"
    assert [dialog.page.line(at).lead for at in range(3)] == ["question", "right", "option"]
    room.click(dialog.undo)
    room.finish_work()
    assert keys(dialog)[0] == "Force"


def test_the_document_and_the_questions_follow_each_other(room, drop):
    dialog = drop()
    room.click(dialog.next_open)
    assert (dialog.table.current, dialog.page.current) == (2, 6)
    click_line(room, dialog.page, 1)
    assert (dialog.table.current, dialog.page.current) == (0, 1)


def test_keys_survive_a_mark_and_its_undoing(room, drop):
    dialog = drop()
    room.press("B")
    click_line(room, dialog.page, 0)
    dialog.page.viewport().grab()
    room.click(dialog.page.marks[LineRole.NOTHING])
    room.finish_work()
    assert keys(dialog) == ["Ice floats", "A sum", ""]
    room.click(dialog.undo)
    room.finish_work()
    assert keys(dialog) == ["Force", "Ice floats", "A sum", ""]


def test_doubted_evidence_opens_its_keys_and_keeps_the_authors(room, drop):
    dialog = drop()
    room.press("B")
    room.click(dialog.not_so)
    room.finish_work()
    assert keys(dialog) == ["", "Ice floats", "", ""]


def test_numbers_become_guesses_and_worded_answers_choices(room, drop):
    dialog = drop()
    room.choose(dialog.numbers, "Numbers as guesses")
    dialog.make_choices.click()
    room.finish_work()
    *_, number, worded = stored(room)
    assert (number.kind, worded.kind, worded.answer, worded.accept) == (
        "guess",
        "choice",
        "Lima",
        (),
    )


@pytest.mark.parametrize("rule", ["Skip them", "Replace"])
def test_a_second_import_completes_a_draft_and_takes_no_key_away(room, drop, rule):
    drop()
    room.press("B")
    stored(room)
    dialog = drop()
    room.press("Down", "Down", "A")
    room.choose(dialog.rule, rule)
    assert [q.answer for q in stored(room)][:4] == ["Force", "Ice floats", "A sum", "Owls hoot"]


def retype(room, dialog, at, text):
    dialog.table.setFocus()
    dialog.table.point_at(at)
    QTest.keyClicks(dialog.table, text[0])
    QTest.keyClicks(dialog.table.answer, text[1:])


def test_a_digit_chooses_an_option(room, drop):
    dialog = drop()
    room.press("2")
    assert keys(dialog)[1] == "Ice floats"


def test_typed_answers_survive_a_mark_and_need_no_enter(room, drop):
    dialog = drop()
    retype(room, dialog, 4, "1/2")
    room.press("Return")
    assert (dialog.table.current, dialog.table.hasFocus()) == (5, True)
    dialog.page.marked.emit(0, LineRole.NOTHING)
    room.finish_work()
    retype(room, dialog, 4, "Cusco")
    *_, number, worded = stored(room)
    assert (number.answer, worded.answer, worded.accept) == ("1/2", "Cusco", ())


def test_what_is_no_number_is_refused_and_escape_keeps_the_old_one(room, drop):
    dialog = drop()
    retype(room, dialog, 4, "many")
    room.press("Return")
    room.click(dialog.confirm)
    assert dialog.isVisible()
    assert "number" in dialog.problem.text()
    dialog.table.answer.setFocus()
    room.press("Escape")
    assert not dialog.table.answer.isVisible()
    assert stored(room)[4].answer == "8"


def test_leaving_the_field_keeps_the_answer_and_undo_takes_it_back(room, drop):
    dialog = drop()
    retype(room, dialog, 4, "9")
    room.press("Up")
    assert (dialog.table.current, dialog.proposal.items[4].question.answer) == (3, "9")
    room.click(dialog.undo)
    room.finish_work()
    assert dialog.proposal.items[4].question.answer == "8"


def test_the_summary_counts_the_kinds_that_there_are(drop):
    assert drop().summary.text().split("  ·  ")[1:] == [
        "4 choice questions",
        "1 number question",
        "1 text question",
    ]


def test_either_side_scrolls_the_other(room, tmp_path):
    test = "".join(f"{n}. Twice {n}?\na) {2 * n}\nb) none\nAnswer: a\n\n" for n in range(1, 61))
    (tmp_path / "long.txt").write_text(test)
    room.drop(tmp_path / "long.txt")
    page, table, lines = room.form.page, room.form.table, room.form.proposal.reading.lines
    reached = 0
    for side in table, page, table, page:
        for _ in range(2):
            side.verticalScrollBar().triggerAction(QScrollBar.SliderAction.SliderPageStepAdd)
            room.form.grab()
        assert abs(lines[page.rowAt(0)].item - table.rowAt(0)) <= 1
        assert table.rowAt(0) > reached
        reached = table.rowAt(0)


def test_the_question_about_keys_goes_once_each_is_set(room, tmp_path):
    (tmp_path / "open.txt").write_text("1. Red?\na) Mars\nb) Venus\n\n2. Hot?\na) Ice\nb) Fire\n")
    room.drop(tmp_path / "open.txt")
    (question,) = room.form.panel.about_drafts
    room.press("A")
    assert question.isVisible()
    room.press("B")
    assert not question.isVisible()


def click_tool(room, table, at, tool):
    point = table.row(at).tools[tool].center().toPoint()
    room.click(table.viewport(), point + QPoint(0, table.rowViewportPosition(at)))


def test_an_edit_keeps_the_key_survives_a_mark_and_can_be_undone(room, drop):
    dialog = drop()
    room.press("B")
    click_tool(room, dialog.table, 1, 1)
    editor = dialog.table.editor
    QTest.keyClicks(editor.text, " Really?")
    room.press("Tab", "Tab", "End", "S", "Tab", "X", "Return")
    wanted = "Which is true? Really?", ("Ice sinks", "Ice floatsS", "X"), "Ice floatsS"
    dialog.page.marked.emit(0, LineRole.NOTHING)
    room.finish_work()
    question = dialog.proposal.items[0].question
    assert (question.text, question.options, question.answer) == wanted
    for _ in range(2):
        room.click(dialog.undo)
        room.finish_work()
    question = dialog.proposal.items[1].question
    assert (question.text, question.answer) == ("Which is true?", "Ice floats")


def test_a_bad_edit_stays_open_and_an_open_one_is_stored(room, drop):
    dialog = drop()
    room.press("Up", "F2")
    editor = dialog.table.editor
    editor.options[0].setText("Force")
    room.click(dialog.confirm)
    dialog.table.point_at(2)
    assert (dialog.table.current, editor.isVisible()) == (0, True)
    assert "twice" in editor.problem.text()
    editor.options[0].setText("Heat")
    assert stored(room)[0].options == ("Heat", "Force")


def test_a_question_is_left_out_and_brought_back(room, drop):
    dialog = drop()
    room.press("Delete", "Delete")
    assert (dialog.confirm.text(), dialog.next_open.text()) == (
        "Import 4 questions",
        "1 needs a look",
    )
    click_tool(room, dialog.table, 2, 0)
    dialog.page.marked.emit(0, LineRole.NOTHING)
    room.finish_work()
    assert [q.answer for q in stored(room)] == ["A sum", "", "8", "Lima"]


def test_the_copy_of_a_question_that_is_left_out_comes_in(room, tmp_path):
    (tmp_path / "two.txt").write_text("Q,A,B,Answer\nRed?,Mars,Venus,A\nRed?,Mars,Venus,B\n")
    room.drop(tmp_path / "two.txt")
    room.form.table.point_at(0)
    QTest.keyClick(room.form.table, Qt.Key.Key_Delete)
    assert room.form.confirm.text() == "Import 1 question"
    assert [q.answer for q in stored(room)] == ["Venus"]


def test_a_key_is_shown_before_it_counts_and_is_one_step(room, drop):
    dialog = drop()
    room.click(dialog.enter_key)
    room.press("B", "A")
    assert [dialog.key.table.line(at).marked for at in (0, 1)] == [
        "✓ B) Ice floats",
        "✓ A) Owls hoot",
    ]
    assert keys(dialog) == ["Force", "", "A sum", ""]
    assert not dialog.confirm.isEnabled()
    room.click(dialog.key.apply)
    assert keys(dialog) == ["Force", "Ice floats", "A sum", "Owls hoot"]
    room.click(dialog.undo)
    room.finish_work()
    assert keys(dialog) == ["Force", "", "A sum", ""]


def test_a_pasted_key_goes_by_the_documents_numbers(room, tmp_path):
    (tmp_path / "open.txt").write_text("7. Red?\na) Mars\nb) Venus\n\n8. Hot?\na) Ice\nb) Fire\n")
    room.drop(tmp_path / "open.txt")
    dialog = room.form
    QApplication.clipboard().setText("8-B 7-A 1-B")
    room.press("Ctrl+V")
    assert dialog.key.warning.text() == "1 answer does not fit."
    room.press("Escape")
    assert (dialog.table.hasFocus(), keys(dialog)) == (True, ["", ""])
    room.click(dialog.enter_key)
    room.click(dialog.key.apply)
    assert [q.answer for q in stored(room)] == ["Mars", "Fire"]


def open_text(room, tmp_path, text):
    (tmp_path / "test.txt").write_text(text)
    room.drop(tmp_path / "test.txt")
    return room.form


def mark(room, line, key):
    room.form.page.setFocus()
    room.form.page.point_at(line)
    room.form.grab()
    room.press(key)
    room.finish_work()
    return [(i.question.text, i.question.options) for i in room.form.proposal.items]


def test_a_mark_spares_sound_questions_and_can_be_kept_to_its_line(room, tmp_path):
    sound = "".join(f"{n}. Twice {n}?\nThink.\na) {2 * n}\nb) 1\nAnswer: a\n" for n in (1, 2, 3))
    open_text(room, tmp_path, f"{sound}4. Red?\nMars\nVenus\n5. Look.\nHot?\nIce\nFire\n")
    read = mark(room, 16, "O")
    assert read[0] == ("Twice 1?\nThink.", ("2", "1"))
    assert read[3:] == [("Red?", ("Mars", "Venus")), ("Look.\nHot?", ("Ice", "Fire"))]
    assert mark(room, 16, "L")[-1] == ("Look.\nHot?\nIce\nFire", ())


def test_a_file_named_like_a_starter_pack_gets_its_own(room, tmp_path):
    assert room.library.packs.has("starter-maths")
    (tmp_path / "maths.txt").write_text("1. Twice 2?\na) 4\nb) 5\nAnswer: a\n")
    room.drop(tmp_path / "maths.txt")
    assert [question.text for question in stored(room)] == ["Twice 2?"]


def test_a_line_is_joined_to_the_one_above(room, tmp_path):
    open_text(
        room, tmp_path, "1. Red?\na) Mars\nb) Io\n2. What is\n7. in words?\na) Six\nb) Seven\n"
    )
    assert mark(room, 4, "M")[1:] == [("What is\n7. in words?", ("Six", "Seven"))]


def test_a_lone_lettered_line_is_the_answer_without_its_letter(room, tmp_path):
    open_text(room, tmp_path, "1. Red?\nb) Mars\n2. Hot?\n  a) Fire\n3. Wet?\nIt is c) Rain\n")
    mark(room, 1, "A")
    assert [q.answer for q in stored(room)] == ["Mars", "Fire", "Rain"]


def test_an_answer_at_the_end_of_a_draft_is_offered_and_leaves_its_text(room, tmp_path):
    sound = "".join(f"{n}. Twice {n}?\na) {2 * n}\nb) 1\nAnswer: a\n" for n in (1, 2, 3))
    open_text(room, tmp_path, f"{sound}4. Ice floats---true\n5. Red? B\na) Io\nb) Mars\n6. Why?\n")
    room.press("Return", "B")
    assert [(q.text, q.answer) for q in stored(room)[3:5]] == [
        ("Ice floats", "True"),
        ("Red?", "Mars"),
    ]


def test_what_the_reader_left_out_is_taken_in_with_its_options(room, tmp_path):
    test = (
        "1. Red?\na) Mars\nb) Venus\nAnswer: a\n\n2. Hot?\na) Ice\nb) Fire\nc) Sun\nAnswer: b, c\n"
    )
    (tmp_path / "two.txt").write_text(test)
    room.drop(tmp_path / "two.txt")
    dialog = room.form
    room.click(dialog.show_left_out)
    room.click(dialog.take_in)
    room.finish_work()
    dialog.table.editor.options[2].clear()
    room.press("Return", "B")
    assert not dialog.show_left_out.isVisible()
    hot = stored(room)[1]
    assert (hot.text, hot.options, hot.answer) == ("Hot?", ("Ice", "Fire"), "Fire")
