"""A Word test with equations, against pandoc's reading of it, and against one ten times as long."""

import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from gm_studio.content.formulas import typeset
from gm_studio.formats.questions.recognise import read_questions


def _written(folder: Path, count: int) -> Path:
    text = "".join(
        f"{n}. What is $\\frac{{{6 * n}}}{{2}}+\\sqrt{{4}}$, the *sum* in box {n}?\n\n"
        f"      a) {3 * n}\n      b) **{3 * n + 2}**\n      c) {3 * n + 4}\n      d) None\n\n"
        for n in range(1, count + 1)
    )
    path = folder / f"{count}.docx"
    subprocess.run(["pandoc", "-o", path], input=text.encode(), check=True)
    return path


def _best(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(3):
        start = perf_counter()
        for _ in range(repeats):
            typeset.cache_clear()
            work()
        times.append((perf_counter() - start) / repeats)
    return min(times)


def run(folder: Path) -> None:
    if not shutil.which("pandoc"):
        print("Word: not measured, since pandoc is not installed")
        return
    short, long = _written(folder, 500), _written(folder, 5000)
    found = len(read_questions(short.read_bytes(), short.name).questions)
    # Both are timed for as long, or only the short one could find a quiet moment.
    ours = _best(lambda: read_questions(short.read_bytes(), short.name), repeats=10)
    tenfold = _best(lambda: read_questions(long.read_bytes(), long.name))
    command = ["pandoc", short, "-t", "json", "-o", folder / "read.json"]
    theirs = _best(lambda: subprocess.run(command, check=True))
    print(
        f"A Word file of {found} questions takes {ours / theirs:.2f} of pandoc's time (at most 1): "
        f"{ours:.2f} and {theirs:.2f} s\n"
        f"Ten times the document takes {tenfold / ours:.1f} times as long (at most 12)"
    )
