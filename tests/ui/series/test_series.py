from itertools import combinations

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt

from gm_studio.content.layout import Layout
from gm_studio.content.series import DRAW
from gm_studio.play.escape.series import tally
from gm_studio.play.table import Stage
from gm_studio.play.view import Scene
from gm_studio.ui.projector.entrances import finale

FOUR = ["Ann", "Ben", "Cleo", "Dev"]
# Yellow is one step from the finish.
SPRINT = Layout(("FFF", "Y.B", "...", "..."), id="sprint", title="Sprint")


def show_list(room):
    room.click(room.page.series_button)


def make(room, names=FOUR, seats=2, layout="Classic"):
    room.library.layouts.put(SPRINT)
    show_list(room)
    room.press("Ctrl+N")
    room.field("Names").setPlainText("\n".join(names))
    room.choose(room.field("In each game"), f"{seats} players")
    room.choose(room.field("Layout"), layout)
    room.press("Ctrl+Return")
    return room.page


def stored(room):
    (series,) = room.library.series.all()
    return series


def results(room):
    return [match.result for match in stored(room).matches]


def reopen(room):
    room.close()
    room.open()
    show_list(room)
    room.press("Return")


def test_three_players_get_the_layout_for_three_unless_another_was_chosen(room):
    show_list(room)
    room.press("Ctrl+N")
    seats, layout = room.field("In each game"), room.field("Layout")
    for players, title in ("3 players", "Trio"), ("2 players", "Classic"):
        room.choose(seats, players)
        assert layout.currentText() == title
    room.choose(layout, "Orchard")
    room.choose(seats, "3 players")
    assert layout.currentText() == "Orchard"


def test_paper_results_take_one_key_each_and_outlast_a_restart(room):
    make(room)
    room.press("1", "2", "D")
    reopen(room)
    assert results(room) == [0, 1, DRAW, None, None, None]
    assert room.page.schedule.current == 3
    assert sum(row.points for row in tally(stored(room))) == 6
    assert room.page.log.count() == 3


def test_a_held_or_doubled_key_decides_one_match(room):
    page = make(room)
    room.press("1")
    room.press("1", after=0.1)
    room.press("1", held=True)
    assert results(room)[:2] == [0, None]
    assert not page.card.results[0].isChecked()


def test_a_result_is_corrected_cleared_and_undone(room):
    page = make(room)
    room.click(page.card.results[0])
    room.press("Up", "2")
    assert results(room)[0] == 1 and "corrected" in page.log.item(0).text()
    room.press("Del")
    assert results(room)[0] is None
    room.press("Ctrl+Z", "Ctrl+Z")
    assert results(room)[0] == 0
    room.press("Ctrl+Z")
    assert results(room)[0] is None and page.schedule.current == 0


def test_equal_points_share_a_place(room):
    page = make(room)
    room.press("D")
    assert [team.place for team in page.projection.board.view.teams] == [1, 1, 3, 3]


def test_scores_are_adjusted_and_players_renamed(room):
    page = make(room)
    room.click(page.tally.rows[3].more)
    room.click(page.tally.rows[0].less)
    room.click(page.tally.rows[1].edit)
    room.type("5")
    room.field("Reason").setText("Built a board")
    room.field("Name").setText("ann")
    room.press("Return")
    assert "Two players" in room.form.problem.text()
    room.field("Name").setText("Benji")
    room.press("Return")
    view = page.projection.board.view
    scores = [(team.name, team.score) for team in view.teams]
    assert scores == [("Benji", 5), ("Dev", 1), ("Cleo", 0), ("Ann", -1)]
    assert view.last == "Benji gets 5 points: Built a board"
    room.press("Ctrl+Z")
    assert stored(room).players[1].name == "Ben"


def test_a_row_stays_under_the_mouse_until_it_leaves(room):
    page = make(room)
    last = page.tally.rows[3]
    last.more.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    room.click(last.more)
    assert last.y() > page.tally.rows[2].y()
    QCoreApplication.sendEvent(page.tally, QEvent(QEvent.Type.Leave))
    room.settle()
    assert last.y() < page.tally.rows[0].y()


def test_a_finished_series_offers_another_cycle(room):
    page = make(room, FOUR[:3], seats=3)
    room.press("3")
    assert page.projection.board.view.is_final
    room.press("Space")
    first, second = stored(room).matches
    assert second.seats[0] != first.seats[0] and page.schedule.current == 1
    room.press("Ctrl+Z")
    assert results(room) == [2] and page.schedule.current == 0


def test_a_layout_without_a_third_start_is_refused(room):
    make(room, seats=3, layout="Sprint")
    assert "Purple has no start" in room.form.problem.text()
    assert not room.library.series.all()


def test_a_deleted_layout_can_be_replaced(room):
    make(room, layout="Sprint")
    room.library.layouts.delete("sprint")
    room.press("Space")
    assert "Details" in room.window.banner.text() and room.console is None
    room.press("Ctrl+D", "Return")
    assert room.library.layouts.get(stored(room).layout)


def test_a_series_is_deleted_from_the_list(room):
    make(room)
    room.press("Esc", "Del")
    room.click(room.form.confirm)
    assert not room.library.series.all() and not room.page.open_button.isEnabled()


def test_the_projector_follows_the_page_and_can_be_blanked(room):
    page = make(room)
    board, placement = page.projection.board, page.projection.placement
    assert placement.board_visible and room.awake == [True]
    room.press(".")
    assert board.view.scene is Scene.BLANK
    room.press("Esc")
    assert room.awake == [True, False]


@pytest.mark.parametrize(("count", "seats"), [(3, 2), (8, 2), (16, 2), (16, 3)])
def test_long_names_fit_the_smallest_projector(room, count, seats):
    names = [f"<b>{at:02} Wilhelmina Montgomery-Fox"[:30] for at in range(count)]
    board = make(room, names, seats).projection.board
    board.resize(1024, 768)
    written = board.written
    assert set(names) <= {each.text for each in written}
    for each in written:
        assert each.box.adjusted(-1, -1, 1, 1).contains(each.bounds), each.text
        assert each.text not in names or each.size * 768 / 1080 >= 12
    assert not any(a.bounds.intersects(b.bounds) for a, b in combinations(written, 2))


def begin(room):
    make(room, layout="Sprint")
    room.press("Space")
    room.until(Stage.PICKING)


def win(room):
    room.type("a4\n")
    room.until(Stage.FINAL)


def test_a_game_on_the_board_is_continued_and_gives_its_result(room):
    begin(room)
    series = stored(room)
    assert [team.name for team in room.game.plan.session.teams] == series.names(series.matches[0])
    room.press("Ctrl+W")
    assert results(room)[0] is None and "Continue" in room.page.card.big_button.words
    room.press("Space")
    win(room)
    room.press("Ctrl+W")
    assert results(room)[0] == 0 and room.page.schedule.current == 1
    assert len(room.library.games.summaries()) == 1
    room.press("Ctrl+Z")
    assert results(room)[0] is None


def test_a_game_ended_as_a_draw_counts_as_one(room):
    begin(room)
    room.press("Ctrl+Shift+E", "Return", "Ctrl+W")
    assert results(room)[0] == DRAW


def test_a_result_survives_a_crash_a_finish_from_home_and_the_games_deletion(room):
    begin(room)
    room.restart()
    win(room)
    room.press("Ctrl+W")
    room.window.navigator.past.show_list()
    room.settle()
    room.click(room.page.delete_button)
    room.click(room.form.confirm)
    room.finish_work()
    reopen(room)
    assert results(room)[0] == 0 and stored(room).matches[0].game is None


def test_a_result_given_by_hand_is_not_overruled_by_the_board(room):
    begin(room)
    win(room)
    room.press("Ctrl+W", "Up", "2")
    reopen(room)
    assert results(room)[0] == 1


def test_an_unfinished_game_that_was_deleted_begins_afresh(room):
    begin(room)
    room.press("Ctrl+W")
    room.library.games.delete(stored(room).matches[0].game)
    reopen(room)
    assert "Play" in room.page.card.big_button.words


def test_confetti_falls_when_a_series_ends_and_not_at_later_changes(room, monkeypatch):
    showers, confetti = [], finale.confetti
    monkeypatch.setattr(finale, "confetti", lambda *a: showers.append(a) or confetti(*a))
    board = make(room, FOUR[:2]).projection.board
    board.grab()
    for key in "1", "2":
        room.press(key)
        board.grab()
    assert results(room) == [1]
    assert len(showers) == 1


def test_closing_an_unfinished_game_leads_back_to_its_match_with_undo(room):
    make(room)
    room.press("1")
    room.page.schedule.point_at(4)
    room.page.play_chosen.emit(4)
    room.console.leaving.emit()
    room.settle()
    assert (room.page.schedule.current, results(room)[0]) == (4, 0)
    room.press("Ctrl+Z", "Ctrl+Z")
    assert results(room)[0] is None
