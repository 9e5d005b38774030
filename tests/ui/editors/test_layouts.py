import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gm_studio.content.layout import EscapeRules, Layout, grid_of, shape_problems
from gm_studio.content.layout_edits import resized
from gm_studio.engines.escape.fairness import Effort, Outcome
from gm_studio.engines.escape.playtest import summary
from gm_studio.formats.layout_file import layout_bytes
from gm_studio.ui.editors import editor_page
from gm_studio.ui.editors.layouts import playtest_panel
from tests.content.layouts import layouts

BLANK = ("FFFFFFF", *(".......",) * 7, ".Y.P.B.")


@pytest.fixture
def page(room):
    room.library.layouts.put(mine := Layout(BLANK, id="mine", title="Mine"))
    room.window.navigator.layouts.edit(mine)
    room.settle()
    return room.page


@pytest.fixture
def search(room, page, monkeypatch):
    """Presses the button, for a search that finds this grid with these shares."""

    def search(grid, yellow, blue):
        before, after = (
            summary([("yellow", 9)] * y + [("blue", 9)] * b + [(None, 9)] * (100 - y - b), 2)
            for y, b in ((72, 23), (yellow, blue))
        )
        outcome = Outcome(before, Layout(grid), after, 64)
        monkeypatch.setattr(playtest_panel, "make_fair", lambda *_, effort: outcome)
        room.click(page.playtest.fair_button)
        room.finish_work()

    return search


def figures(page):
    return [(bar.share, bar.earlier) for bar in page.playtest.bars.bars]


def drag(room, *names, button=Qt.MouseButton.LeftButton):
    canvas, grid = room.page.canvas, grid_of(room.page.document.value.grid)
    points = [canvas.centre_of(grid.cell(name)) for name in names]
    QTest.mousePress(canvas, button, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(canvas, point)
    QTest.mouseRelease(canvas, button, pos=points[-1])
    room.settle()


def stored(room):
    return room.library.layouts.get(room.page.document.value.id)


def test_a_new_layout_is_the_fair_open_field(room):
    room.click(room.page.layouts_button)
    room.click(room.page.makers["Draw it yourself"])
    classic = room.library.layouts.get("classic")
    assert (stored(room).grid, stored(room).rules) == (classic.grid, classic.rules)


def test_a_quick_drag_paints_every_cell_and_is_one_step(room, page):
    drag(room, "a5", "c5", "e5")
    drag(room, "b5", button=Qt.MouseButton.RightButton)
    assert stored(room).grid[4] == "#.###.."
    room.press("Ctrl+Z", "Ctrl+Z")
    assert stored(room).grid == BLANK


def test_a_dragged_start_leaves_no_trail_and_is_mirrored(room, page):
    room.press("M")
    drag(room, "a2")
    room.press("Y")
    drag(room, "b1", "a2", "a3")
    assert stored(room).grid[-3:] == ("Y.....B", "#.....#", "...P...")
    assert [each.text() for each in page.distances.values()] == ["6 steps", "8 steps", "6 steps"]


def test_the_keys_paint(room, page):
    room.press("Down", "Space", "Right", "Right", "Shift+Right", "F", "Down", "Return", "Up", "Del")
    assert stored(room).grid[5:7] == ("...#.#.", "......F")


def test_size_and_rules_are_saved_and_undone(room, page):
    page.columns.setValue(9)
    page.rows.setValue(4)
    room.choose(page.rules.fields["obstacles_on_finish"], "Stays free")
    assert stored(room).grid == ("F" * 9, "." * 9, "." * 9, "..Y.P.B..")
    assert stored(room).rules == EscapeRules(obstacles_on_finish=False)
    room.press("Ctrl+Z", "Ctrl+Z")
    assert (page.rules.read(EscapeRules), page.rows.value()) == (EscapeRules(), 9)


@given(layouts(), st.integers(3, 26), st.integers(4, 26))
def test_resizing_keeps_the_starts(layout, width, height):
    grid = grid_of(resized(layout, width, height).grid)
    assert (grid.width, grid.height, len(grid.starts)) == (width, height, 3)
    assert not any(shape_problems(grid.rows))


def test_an_unplayable_layout_is_saved_but_not_started(room, page):
    drag(room, "a5", "g5")
    assert stored(room).grid[4] == "#######"
    assert not page.play_button.isEnabled()
    assert not page.playtest.run_button.isEnabled()
    page.checker.check()
    room.finish_work()
    page.checker.panel.problems[0].go()
    assert page.hint.text() == "Yellow cannot reach the finish."
    assert page.canvas.view.lit == {grid_of(BLANK).cell("b1")}
    room.press("Esc")
    room.click(room.page.buttons["Play"])
    room.press("Return")
    assert room.console is None
    assert room.page.problem.text() == "On this layout, Yellow cannot reach the finish."


def test_a_trial_game_leads_back_to_the_editor_and_its_undo(room, page):
    drag(room, "d5")
    room.choose(page.rules.fields["quiz_gate"], "The whole turn")
    room.click(page.play_button)
    plan = room.game.plan
    assert (plan.layout.grid[4], plan.layout.rules.quiz_gate) == ("...#...", "off")
    assert [team.computer for team in plan.session.teams] == ["", "medium"]
    room.console.leaving.emit()
    room.settle()
    room.press("Ctrl+Z", "Ctrl+Z")
    assert (room.console, stored(room).grid) == (None, BLANK)


def test_a_trial_opens_on_the_first_move_and_is_never_stored(room, page):
    room.click(page.play_button)
    room.press("Space")
    assert [action["do"] for action in room.game.table.actions] == ["step"]
    assert room.library.games.summaries() == []


def test_a_playtest_shows_shares_and_keeps_them_for_comparison(room, page):
    page.rules.fields["obstacles"].setValue(0)
    room.choose(page.playtest.games, "20 games")
    room.click(page.playtest.run_button)
    room.finish_work()
    bars = page.playtest.bars.bars
    assert [bar.name for bar in bars] == ["Yellow", "Blue", "Stalled"]
    assert bars[0].share > 0.5 > bars[1].share  # in a bare race, the first to move leads
    assert all(bar.margin > 0 for bar in bars)
    assert page.playtest.words.text().startswith("Yellow has the advantage over Blue.")
    drag(room, "d5")
    assert figures(page) == [(None, bar.share) for bar in bars]
    room.click(page.playtest.run_button)
    room.finish_work()
    assert [(now is None, was) for now, was in figures(page)] == [(False, b.share) for b in bars]
    room.choose(page.playtest.players, "3 players")
    assert figures(page) == []


def test_a_fair_layout_is_taken_in_one_step(room, page, search):
    fair = (*BLANK[:6], "##.....", ".....B.", ".Y.P...")
    search(fair, 48, 45)
    assert stored(room) == Layout(fair, id="mine", title="Mine")
    assert page.playtest.words.text() == (
        "Made fair: Blue starts on f2 and 2 walls are added. "
        "The shares in 100 fresh games lie within 3 points."
    )
    assert figures(page) == [(0.48, 0.72), (0.45, 0.23), (0.07, 0.05)]
    assert sorted(map(grid_of(fair).name, page.canvas.view.lit)) == ["a3", "b3", "f1", "f2"]
    room.press("Ctrl+Z")
    assert (stored(room).grid, figures(page)[0]) == (BLANK, (0.72, 0.48))


@pytest.mark.parametrize(("shares", "why"), [((60, 35), "25 points apart"), ((30, 30), "in 40%")])
def test_the_closest_layout_is_not_passed_off_as_fair(room, page, search, shares, why):
    search((*BLANK[:8], "Y..P.B."), *shares)
    assert (stored(room).grid, figures(page)[0]) == (BLANK, (0.72, None))
    assert page.playtest.words.text().startswith("Nothing fair was found in 64 other layouts")
    assert why in page.playtest.words.text()


def test_a_search_ends_with_cancel_or_an_edit(room, page):
    for stop in page.playtest.progress.cancel.click, lambda: drag(room, "d5"):
        room.click(page.playtest.fair_button)
        assert page.playtest.words.text().startswith("Trying other starts")
        stop()
        assert page.playtest.words.text().startswith("The computer plays")
        room.finish_work()
    assert stored(room).grid == (*BLANK[:4], "...#...", *BLANK[5:])


def test_a_real_search_reports_back(room, page):
    page.rules.fields["obstacles"].setValue(0)
    page.playtest.effort = Effort(1, ((3, 1),), 3)  # three games cannot be shared evenly
    room.click(page.playtest.fair_button)
    room.finish_work()
    assert page.playtest.words.text().startswith("Nothing fair was found in 3 other layouts")


def test_a_dropped_layout_lands_on_its_shelf(room, tmp_path):
    layout = Layout(BLANK, id="mine", title="Mine")
    (path := tmp_path / "mine.yaml").write_bytes(layout_bytes(layout))
    room.drop(path)
    assert room.page.item == room.library.layouts.get("mine") == layout


def test_the_editor_may_be_left_while_its_file_is_being_written(room, page, monkeypatch, tmp_path):
    may_write, written = threading.Event(), []
    monkeypatch.setattr(editor_page, "ask_where", lambda *_: tmp_path / "layout.yaml")
    monkeypatch.setattr(editor_page, "write_whole", lambda *_: written.append(may_write.wait(30)))
    room.click(page.share_button)
    room.click(room.form.confirm)
    room.press("Alt+1")
    may_write.set()
    room.finish_work()
    assert (written, room.page is page, room.window.banner.text()) == ([True], False, "")
