"""Remakes the manual's pictures from the real windows: .venv/bin/python packaging/screenshots.py"""

import io
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from time import sleep

ROOT = Path(__file__).resolve().parents[1]
sys.path[0] = str(ROOT)  # in place of this folder, whose modules would shadow libraries

from msgspec.structs import replace  # noqa: E402
from PIL import Image  # noqa: E402
from PySide6.QtCore import QBuffer, QIODevice  # noqa: E402
from PySide6.QtWidgets import QWidget  # noqa: E402

from benchmarks.rig import Rig, application, settle  # noqa: E402
from gm_studio.content.progress import unwatched  # noqa: E402
from gm_studio.content.session import Session, Team  # noqa: E402
from gm_studio.engines.escape.computer import choose  # noqa: E402
from gm_studio.engines.escape.record import write_action  # noqa: E402
from gm_studio.play.journal import Act  # noqa: E402
from gm_studio.play.table import Stage  # noqa: E402
from gm_studio.play.view import Outcome, Result, Scene  # noqa: E402
from gm_studio.ui.editors.maps.atlas_dialog import AtlasDialog  # noqa: E402
from gm_studio.ui.projector.board import Board  # noqa: E402
from gm_studio.ui.projector.entrances.results.beats import BEATS  # noqa: E402
from gm_studio.ui.runtime.background import Background  # noqa: E402

PICTURES = ROOT / "docs" / "pictures"
WIDEST, WIDEST_FILM = 1440, 800
FILMED, FRAME_RATE, POSTER = 2, 20, 24  # results, frames a second, and the frame to open on


def wait(rig: Rig, is_ready: Callable[[], object] = lambda: True) -> None:
    """Until the work in the background, and the timers that start it, are over."""
    quiet = 0
    while quiet < 50:
        settle()
        is_busy = any(work.is_busy for work in rig.window.findChildren(Background))
        quiet = 0 if is_busy or not is_ready() else quiet + 1
        rig.now += 0.1 * bool(rig.navigator.console and not rig.navigator.console.game.clock)
        sleep(0.02)


def picture_of(widget: QWidget, widest: int) -> Image.Image:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    widget.grab().save(buffer, "PNG")
    picture = Image.open(io.BytesIO(buffer.data().data())).convert("RGB")
    picture.thumbnail((widest, widest), Image.Resampling.LANCZOS)
    return picture


def save(widget: QWidget, name: str) -> None:
    small = picture_of(widget, WIDEST).quantize(256, dither=Image.Dither.NONE)
    small.save(PICTURES / f"{name}.png", optimize=True)


def seconds_of(results: Sequence[Result]) -> float:
    return sum(BEATS[result.outcome].seconds for result in results)


def play_to_a_conquest(rig: Rig) -> tuple[Board, Sequence[Result]]:
    """Stops as it begins on the board. Returns it with the results that follow it."""
    session = rig.navigator.library.sessions.get("europe")
    console = rig.start(replace(session, rules=replace(session.rules, war="together")))
    board = console.board
    for key in rig.keys(console):
        rig.press(key)
        settle()
        is_playing = board.is_covered and board.view.scene is Scene.BOARD
        results = board.view.results.each if board.view.results and is_playing else ()
        for at, result in enumerate(results[: 1 - FILMED]):
            if result.outcome is Outcome.CONQUERED:
                rig.now += seconds_of(results[:at])
                return board, results[at:]
    raise LookupError("The game had no conquest to film.")


def battle(rig: Rig) -> None:
    board, results = play_to_a_conquest(rig)
    frames = []
    for _ in range(int(FRAME_RATE * seconds_of(results[:FILMED])) - 1):
        rig.now += 1 / FRAME_RATE
        frames.append(picture_of(board, WIDEST_FILM))
    # Where it is not animated, the first frame is all that is seen.
    frames = [*frames[POSTER:], *frames[:POSTER]]
    timing = {"save_all": True, "duration": 1000 // FRAME_RATE, "loop": 0}
    frames[0].save(PICTURES / "battle.webp", append_images=frames[1:], quality=55, **timing)


def conquest(rig: Rig) -> None:
    console = rig.start()
    game, has_console = console.game, False
    for key in rig.keys(console):
        asking = game.table.asking
        if asking and len(asking.entries) == 3 and len(game.table.actions) > 8 and not has_console:
            wait(rig)
            save(rig.window, "console")
            has_console = True
        if game.table.stage is Stage.PICKING and game.table.round == "War" and game.history.last:
            console.board.skip()
            wait(rig)
            save(console.board, "board")
            return
        rig.press(key)
        settle()


def escape(rig: Rig) -> None:
    teams = Team("Foxes"), Team("Owls"), Team("Whales")
    console = rig.start(Session(game="escape", layout="classic", teams=teams, dice=False))
    rig.press(" ")
    rig.press(" ")
    chance = Random(3)
    while (state := console.game.table.state.state).turns < 18:
        action = choose(state, "medium", chance, None, unwatched)
        console.driver.do(Act(write_action(action, state.grid)))
    wait(rig)
    save(console.board, "escape")


def pages(rig: Rig) -> None:
    navigator, window = rig.navigator, rig.window
    navigator.go_home()
    navigator.set_up(navigator.library.sessions.get("europe"))
    wait(rig, lambda: window.page.forecast.forecast)
    save(window, "setup")
    navigator.edit_questions("starter-science")
    wait(rig)
    save(window, "questions")
    navigator.maps.edit(navigator.library.maps.get("africa"))
    wait(rig)
    window.page.use_tool(len(window.page.tools) - 1)
    window.page.bench.select([window.page.bench.map.names.index("Chad")])
    wait(rig)
    save(window, "map")
    navigator.maps.play_from_atlas()
    atlas = window.findChild(AtlasDialog)
    atlas.search.setText("Magyar")
    wait(rig)
    save(atlas, "atlas")
    atlas.reject()
    navigator.layouts.edit(navigator.library.layouts.get("orchard"))
    wait(rig)
    save(window, "layout")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        running = application(Path(folder))
        rig = Rig(Path(folder), "1080p")
        for take in conquest, battle, escape, pages:
            take(rig)
        rig.window.close()
        running.quit()


if __name__ == "__main__":
    main()
