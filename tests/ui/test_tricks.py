"""The tricks on PySide and the collector. `python -m benchmarks hacks` measures their worth."""

import json
import os
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

from gm_studio.content.games import GAME_IDS
from gm_studio.content.progress import collector_at_rest
from gm_studio.ui.runtime.memory import release_memory

# Notes how things stand as the window is shown, and ends once the start is over.
WATCHED = """
import builtins, gc, json, os, sys
from gm_studio.cli import main
seen = {}
def passes():
    return sum(each["collections"] for each in gc.get_stats())
def end():
    print(json.dumps(seen | {"collects_later": gc.isenabled()}), flush=True)
    os._exit(0)
def show(window):
    from PySide6.QtCore import QTimer
    seen["passes"] = passes() - seen["passes"]
    seen["modules"] = list(sys.modules)
    seen["is_hooked"] = builtins.__import__ is builtins.__feature_import__
    QTimer.singleShot(0, end)
class Watcher:
    def find_spec(name, *_):
        if name == "PySide6":
            seen["passes"] = passes()
        elif name == "gm_studio.ui.shell.window":
            from gm_studio.ui.navigation.page_window import PageWindow
            from gm_studio.ui.runtime.background import Background
            PageWindow.showMaximized, Background.run = show, lambda *_, **__: None
        elif name == "gm_studio.ui.shell.join_link":
            from PySide6.QtCore import QTimer
            QTimer.singleShot = lambda _ms, *then, at=QTimer.singleShot: at(0, *then)
sys.meta_path.insert(0, Watcher)
main([])
"""
HOOK = """
import builtins, PySide6.QtCore
assert builtins.__import__ is builtins.__feature_import__, "no hook: gm_studio.ui need not undo it"
assert builtins.__orig_import__("json").dumps
"""


def python(script, **variables):
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=90,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    home = str(tmp_path_factory.mktemp("start"))
    return json.loads(python(WATCHED, QT_QPA_PLATFORM="offscreen", GM_STUDIO_HOME=home))


def test_pyside_still_hooks_imports_and_the_app_still_gets_rid_of_that(start):
    python(HOOK)
    assert not start["is_hooked"]


def test_the_collector_rests_while_pyside_loads_and_runs_again_after_the_start(start):
    assert (start["passes"], start["collects_later"]) == (0, True)


def test_the_window_waits_for_no_library_that_it_does_not_need(start):
    assert {"sqlalchemy", "msgspec", "numpy", "yaml", "babel", "PIL"}.isdisjoint(start["modules"])


def test_home_does_not_wait_for_sqlalchemy():
    covers = (f"gm_studio.ui.games.{game}.cover" for game in GAME_IDS)
    script = f"import sys, gm_studio.ui.shell.home, {', '.join(covers)}; print(*sys.modules)"
    assert "sqlalchemy" not in python(script).split()


def test_a_closed_board_still_needs_the_collection_that_follows_a_game(room, monkeypatch):
    asked = []
    monkeypatch.setattr("gm_studio.ui.shell.game_routes.release_memory", lambda: asked.append(1))
    with collector_at_rest():
        board = weakref.ref(room.at_choice().board)
        room.window.navigator.go_home()
        room.settle()
        room.settle()
        assert asked
        assert board() is not None, "PySide frees it by itself: release_memory may go"
        release_memory()
        assert board() is None
