"""Start-up against a bare PySide6 window, each in a new process, and a game's memory."""

import compileall
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median

import gm_studio
from gm_studio.content.question import Pack, Question
from gm_studio.play.clock import Time
from gm_studio.play.opening import start_game
from gm_studio.storage.library import Library

_RUNS = 21
# Prints the time at which the window, and then Home, has been painted.
_WATCH = """
import os, time
from PySide6.QtCore import QEvent, QObject, QTimer
class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self.then)
        return False
def when_painted(widget, then):
    watch = Watch(widget)
    watch.then = then
    widget.installEventFilter(watch)
def tell():
    print(time.time(), flush=True)
def end():
    tell()
    os._exit(0)
"""
_BARE = f"""{_WATCH}
from PySide6.QtWidgets import QApplication, QLabel
application, window = QApplication([]), QLabel("Bare")
when_painted(window, end)
window.showMaximized()
application.exec()
"""
_WATCH_WINDOW = """
from gm_studio.ui.shell.single_instance import SingleInstance
def claim_and_watch(self, request, claim=SingleInstance.claim):
    from gm_studio.ui.shell.window import MainWindow
    show, show_page = MainWindow.show_at_start, MainWindow.show_page
    MainWindow.show_at_start = lambda self: (when_painted(self, tell), show(self))
    MainWindow.show_page = lambda self, page: (when_painted(page, tell), show_page(self, page))
    use = MainWindow.use_library
    MainWindow.use_library = lambda self, library: (use(self, library), end())
    return claim(self, request)
SingleInstance.claim = claim_and_watch
"""
# Qt and the window's class are watched from where the app imports them, so nothing changes order.
APP = f"""
import sys
class Watcher:
    def find_spec(name, *_):
        if name == "gm_studio.ui.app":
            exec({_WATCH + _WATCH_WINDOW!r}, globals())
sys.meta_path.insert(0, Watcher)
from gm_studio.cli import main
main([])
"""
_GAME = """
from pathlib import Path
import sys
from benchmarks import rig
application = rig.application(Path(sys.argv[1]))
laptop = rig.Rig(Path(sys.argv[1]), "1080p")
laptop.window.resize(1920, 1080)
laptop.window.preferences.set_muted(False)
console = laptop.start()
for key in laptop.keys(console):
    laptop.press(key)
    rig.settle()
print(f"A whole game on two 1080p screens: at most {rig.megabytes(peak=True):.0f} MB (under 250)")
laptop.window.close()
"""


def paint_times(script: str) -> list[float]:
    """In real windows if there is an X display, and otherwise offscreen."""
    variables = os.environ | ({"QT_QPA_PLATFORM": "xcb"} if os.environ.get("DISPLAY") else {})
    command, began = [sys.executable, "-c", script], time.time()
    done = subprocess.run(command, env=variables, capture_output=True, check=True)
    return [float(line) - began for line in done.stdout.split()]


def _compare(name: str) -> None:
    runs = [(*paint_times(_BARE), *paint_times(APP)) for _ in range(_RUNS)]
    bare, shown, usable, opened = map(median, zip(*runs, strict=True))
    print(
        f"{name}: the window {shown / bare:.2f} (at most 1.5), "
        f"Home {usable / bare:.2f} (at most 2.5), the library open {opened / bare:.2f}, "
        f"of a bare window's {bare * 1000:.0f} ms"
    )


def run(folder: Path) -> None:
    compileall.compile_dir(Path(gm_studio.__file__).parent, quiet=1)  # as any install has it
    Library(folder).close()
    _compare("A new library")
    subprocess.run([sys.executable, "-c", _GAME, str(folder)], check=True)
    with Library(folder) as library:
        europe = library.sessions.get("europe")
        for seed in range(500):
            start_game(library, europe, Time(), Random(seed))
        many = (Question(f"What is {n} and one?", str(n + 1), id=str(n)) for n in range(100_000))
        library.packs.put(Pack(tuple(many), "many", "Many"))
    _compare("100,000 questions and 500 games")
