"""C1 to C3: the clock."""

from gm_studio.ui.projector.scenes.header import PENS_DOWN


def left(room):
    return room.board.view.clock.left(room.now)


def test_neither_a_busy_moment_nor_the_system_clock_stretches_ten_seconds(room):
    room.at_guess()
    assert room.board.view.clock is room.game.clock
    room.wall -= 3600
    room.wait(9.5)  # with no frame in between
    assert left(room) == 0.5
    room.wait(0.5)
    assert PENS_DOWN in room.on_board


def test_pause_add_time_restart_and_stop(room):
    room.at_guess().press("Ctrl+P", after=4)
    room.wait(60)
    assert (left(room), room.next_step) == (6, "Resume the clock")
    room.press("Ctrl+T", "Ctrl+P")
    room.wait(1)
    assert left(room) == 15
    room.press("Ctrl+R")
    assert left(room) == 10
    room.press("Ctrl+S")
    assert PENS_DOWN in room.on_board


def test_the_last_seconds_tick_and_the_end_sounds_once(room):
    room.at_guess()
    for _ in range(48):
        room.wait(0.25)
    assert room.sounds == ["tick", "tick", "tick", "end"]


def test_mute_is_remembered(room):
    room.at_guess().press("Ctrl+Shift+M")
    room.restart()
    room.press("Space")
    room.wait(30)
    assert PENS_DOWN in room.on_board
    assert room.sounds == []


def test_the_board_rests_when_nothing_moves(room):
    room.at_choice()
    assert room.board.is_moving
    room.type(room.key * 4)
    for _step in "reveal", "capture":
        room.press("Space")
        assert room.board.is_moving
        room.wait(10)
        assert not room.board.is_moving


def test_at_pens_down_a_guess_may_begin_with_a_full_stop(room):
    room.at_guess().wait(11)
    room.type(".5\n")
    assert (room.entries, room.game.blank) == ({"Foxes": "0.5"}, False)


def test_the_time_to_choose_begins_when_the_results_have_been_played(room):
    room.at_choice(timers={"choosing_seconds": 5}).type(room.key * 4)
    room.press("Space", "Space")
    room.wait(6)
    assert room.board.is_covered and room.game.clock.left(room.now) == 5
    room.wait(4)
    room.wait(2)
    assert not room.board.is_covered and room.game.clock.left(room.now) == 3
