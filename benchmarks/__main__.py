"""Prints the speed and memory figures: python -m benchmarks [PART...]"""

import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from gm_studio.logbook import close_log, open_log

PARTS = (
    "start",
    "hacks",
    "board",
    "formulas",
    "clips",
    "questions",
    "word",
    "import_preview",
    "versions",
    "borders",
    "merging",
    "castles",
    "map_editor",
    "atlas",
    "escape_board",
    "escape_player",
    "forecast",
    "phones",
)


def main(parts: list[str]) -> None:
    if unknown := set(parts) - set(PARTS):
        sys.exit(f"There is no part “{unknown.pop()}”. The parts: {', '.join(PARTS)}.")
    if len(parts) > 1:
        # A process each, so that none inherits another's peak of memory.
        for part in parts:
            subprocess.run([sys.executable, "-m", "benchmarks", part], check=True)
        return
    from benchmarks import rig

    with tempfile.TemporaryDirectory() as folder:
        application = rig.application(Path(folder))
        open_log()
        import_module(f"benchmarks.{parts[0]}").run(Path(folder))
        close_log()
        application.quit()


if __name__ == "__main__":
    main(sys.argv[1:] or list(PARTS))
