"""What each trick on PySide's import hook and on the collector is worth: the app without it."""

import compileall
import subprocess
import sys
from pathlib import Path

import gm_studio
from benchmarks.questions import write_sheet
from benchmarks.start import APP
from gm_studio.storage.library import Library

_RUNS = 11
# The least processor time of all runs, since other work on the computer can only add to it.
_START = "import time; time.time = time.process_time\n" + APP
_WITH_HOOK = """
import builtins, sys
class Hooker:
    def find_spec(name, *_):
        if name == "gm_studio.ui.app":
            builtins.__import__ = builtins.__feature_import__
sys.meta_path.insert(0, Hooker)
"""
# The collector never rests, and the clock tells its share of the processor time so far.
_COLLECTORS_SHARE = """
import gc, time
gc.disable, spent = lambda: None, [0.0]
gc.callbacks.append(lambda at, _: spent.append(time.thread_time() * (1 if at == "stop" else -1)))
time.time = lambda: sum(spent) / time.process_time()
"""
_READ = """
import sys, time
from pathlib import Path
from gm_studio.content.progress import collector_at_rest
from gm_studio.formats.questions.recognise import read_questions
with collector_at_rest():
    read_questions(Path(sys.argv[1], "sheet.csv").read_bytes(), "sheet.csv")
print(time.time())
"""
_NO_RELEASE = "from gm_studio.ui.runtime import memory; memory.release_memory = lambda: None\n"
_GAMES = """
import sys
from itertools import islice
from pathlib import Path
from benchmarks import rig
application = rig.application(Path(sys.argv[1]))
laptop = rig.Rig(Path(sys.argv[1]), "4K")
for _ in range(3):
    for key in islice(laptop.keys(laptop.start()), 20):
        laptop.press(key)
        rig.settle()
    laptop.navigator.go_home()
    for _ in range(20):
        rig.settle()
print(rig.megabytes())
laptop.window.close()
"""


def run(folder: Path) -> None:
    def last_figure(script: str) -> float:
        command = [sys.executable, "-c", script, str(folder)]
        return float(subprocess.check_output(command).split()[-1])

    def compare(name: str, script: str, undoing: str, runs: int = 1) -> None:
        pairs = [(last_figure(undoing + script), last_figure(script)) for _ in range(runs)]
        without, own = map(min, zip(*pairs, strict=True))
        print(f"{name}: {without / own:.2f} of the app's own", flush=True)

    compileall.compile_dir(Path(gm_studio.__file__).parent, quiet=1)
    Library(folder).close()
    compare("The start's time, with PySide's import hook left on", _START, _WITH_HOOK, _RUNS)
    compare("Memory after three games, with no collection after each", _GAMES, _NO_RELEASE)
    write_sheet(folder / "sheet.csv")
    for name, script in ("start", APP), ("read 100,000 questions", _READ):
        share = last_figure(_COLLECTORS_SHARE + script)
        print(f"A collector that did not rest would take {share:.0%} of the time to {name}")
