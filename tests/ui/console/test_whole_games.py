"""F1: from Home to the final standings, by keyboard alone and by mouse alone."""

import gc
import json
import weakref
from random import Random

from gm_studio.cli import main
from gm_studio.content.kinds import RIGHT_OR_WRONG
from gm_studio.play.table import OPEN, Stage
from gm_studio.play.view import Scene
from gm_studio.ui.past.report_page import ReportPage
from gm_studio.ui.shell.home import HomePage


def play_to_the_end(room, press, pick, answer):
    scenes, rounds = set(), set()
    for _ in range(900):
        scenes.add(room.board.view.scene)
        rounds.add(room.board.view.round)
        assert room.next_step
        if room.stage is Stage.FINAL:
            break
        if room.stage is Stage.PICKING:
            pick()
        elif room.stage is Stage.TIMED and room.game.table.asking.missing:
            answer()
        else:
            press()
    assert room.board.view.is_final
    assert scenes == set(Scene) - {Scene.BLANK, Scene.SERIES, Scene.UP_NEXT, Scene.JOIN}
    assert rounds == {"", "Expansion", "Division", "War"}


def assert_the_record_replays_to(scores, tmp_path, capsys):
    record = tmp_path / "record.json"
    assert main(["history", "1", "-o", str(record)]) == 0
    assert main(["replay", str(record), "--json"]) == 0
    state = json.loads(capsys.readouterr().out)
    assert (state["round"], state["scores"]) == ("over", scores)


def test_europe_by_keyboard_alone(room, tmp_path, capsys):
    chance = Random(2)

    def pick():
        land = chance.choice(room.game.prompt.options)
        way = chance.randrange(3)
        if way == 0:
            room.press("Right", "Down", "Return")
        else:
            room.type(f"{land if way == 1 else room.game.host.places.index(land) + 1}\n")
            assert land in room.game.history.last

    def answer():
        if room.game.prompt.wants == RIGHT_OR_WRONG:
            room.type(chance.choice([room.key, room.key, room.wrong]).lower())
        else:
            room.type(f"{chance.randrange(3000)}\n")

    room.press("Return", "Return")
    assert room.game.plan.title == "Europe"
    assert room.board.screen().name() == "projector"
    play_to_the_end(room, lambda: room.press("Space"), pick, answer)
    assert_the_record_replays_to(room.scores, tmp_path, capsys)
    room.press("Space", "Space")  # the first skips the finale
    assert isinstance(room.page, ReportPage)
    room.press("Alt+1")
    assert isinstance(room.page, HomePage)
    assert not room.page.continue_buttons


def test_the_isle_by_mouse_alone(room, tmp_path, capsys):
    chance = Random(3)

    def pick():
        before, map_ = len(room.game.table.actions), room.console.map
        if chance.random() < 0.5:
            room.click(map_, map_.centre_of(chance.choice(sorted(map_.view.lit))))
        else:
            choices = room.panel.picker.choices
            room.click(choices.viewport(), choices.visualItemRect(choices.item(0)).center())
        assert len(room.game.table.actions) == before + 1

    def answer():
        entries = room.panel.entries
        assert room.stage in OPEN
        if room.game.prompt.wants == RIGHT_OR_WRONG:
            letter = chance.choice([room.key, room.key, room.wrong])
            room.click(entries.rows[entries.marked].buttons[letter])
        else:
            for key in [*str(chance.randrange(3000)), "7", "Erase", "Next"]:
                room.click(entries.keys[key])

    room.click(room.page.play_buttons["isle"])
    room.click(room.page.start_button)
    play_to_the_end(room, lambda: room.click(room.panel.big_button), pick, answer)
    assert_the_record_replays_to(room.scores, tmp_path, capsys)


def test_a_closed_game_is_freed_without_waiting_for_the_collector(room):
    gc.disable()
    try:
        game = weakref.ref(room.at_choice().game)
        room.window.navigator.go_home()
        room.settle()
        room.settle()
        assert game() is None
    finally:
        gc.enable()
