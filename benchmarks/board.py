"""What the board costs, against redrawing the whole map for every frame."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, process_time

from PySide6.QtCore import QEventLoop, QPointF, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QApplication

from benchmarks.rig import PROJECTORS, Rig, megabytes, settle
from gm_studio.content.map import Map, ring_points
from gm_studio.ui.console.console import Console

_EVERY_SHOW = 5


def naive_redraw(map_: Map, width: int, height: int) -> Callable[[], float]:
    """A timer of filling every land and giving it a 2 px antialiased outline."""
    scale = min(width / map_.size[0], height / map_.size[1])
    paths = []
    for rings in map_.background, *(land.outline for land in map_.lands):
        paths.append(QPainterPath())
        for ring in rings:
            paths[-1].addPolygon(QPolygonF([QPointF(*p) * scale for p in ring_points(ring)]))
            paths[-1].closeSubpath()
    image = QImage(width, height, QImage.Format.Format_RGB32)

    def seconds() -> float:
        start = perf_counter()
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor("black"), 2))
            painter.setBrush(QColor("orange"))
            for path in paths:
                painter.drawPath(path)
        return perf_counter() - start

    return seconds


def frames_and_keys(rig: Rig, console: Console, keys: Iterable[str]) -> None:
    board, times = console.board, defaultdict(list)
    europe = rig.navigator.library.maps.get("europe")
    redraw, redraws = naive_redraw(europe, *PROJECTORS[rig.projector]), []
    finished, flush, shows = [], board.flush, count()

    def timed_flush() -> None:
        flush()
        finished.append(perf_counter())

    board.flush = timed_flush
    for number, key in enumerate(keys):
        if number % 10 == 0:  # all through the game, as the machine's speed drifts
            redraws.append(redraw())
        before = board.view
        finished.clear()
        start = perf_counter()
        rig.press(key)
        settle()
        if board.view != before:
            times["key to finished board (at most 0.5)"].append(finished[0] - start)
            times["key to board and console"].append(perf_counter() - start)
            kind = "clock" if board.view.clock and not board.view.reveal else "animation"
            if board.view.reveal or not board.is_covered:
                times[f"{kind} frame (at most 0.125)"] += _frames(rig, console)
            elif next(shows) % _EVERY_SHOW == 0:
                times["camera or conquest (at most 0.333)"] += _frames_of_show(rig, console)
    naive = median(redraws)
    print(f"{rig.projector}: the naive redraw takes {naive * 1000:.0f} ms. As shares of that:")
    for name, seconds in sorted((name, each) for name, each in times.items() if each):
        typical, high = median(seconds) / naive, quantiles(seconds, n=20)[-1] / naive
        print(f"  {name:<38} median {typical:.3f}  p95 {high:.3f}  of {len(seconds)}")
    rig.window.close()


def _frames(rig: Rig, console: Console) -> list[float]:
    times = []
    while console.board.is_moving and len(times) < (40 if console.board.view.is_final else 6):
        times.append(_frame(rig, console, 0.1))
    return times


def _frames_of_show(rig: Rig, console: Console) -> list[float]:
    """All of it, at thirty frames a second."""
    times = []
    while console.board.is_covered:
        times.append(_frame(rig, console, 1 / 30))
    return times


def _frame(rig: Rig, console: Console, later: float) -> float:
    rig.now += later
    start = perf_counter()
    console.board.advance()
    QApplication.processEvents()
    return perf_counter() - start


def rest_and_memory(rig: Rig) -> None:
    sizes = []
    for _ in range(20):
        console = rig.start()
        for key in rig.keys(console):
            rig.press(key)
            settle()
            for _ in range(3 * console.board.is_covered):
                _frame(rig, console, 0.7)
        rig.navigator.go_home()
        del console
        for _ in range(3):
            settle()
        sizes.append(megabytes())
    print("MB after each game:", *(round(size) for size in sizes))
    # The first ten fill the bounded caches of text, letters and pictures.
    warm, last = sizes[9], sizes[-1]
    print(f"Memory after ten more games: {last / warm:.3f} of before ({warm:.0f} to {last:.0f} MB)")
    rig.start()
    for key in "  ":
        rig.press(key)
    rig.now += 5  # past the way in to the first choices
    _cpu_share(0.5)
    print(f"CPU with nothing moving: {_cpu_share(3):.4f} of one core")
    rig.window.close()


def _cpu_share(seconds: float) -> float:
    loop, start = QEventLoop(), process_time()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()
    return (process_time() - start) / seconds


def run(folder: Path) -> None:
    rest_and_memory(Rig(folder, "1080p"))
    for size in PROJECTORS:
        rig = Rig(folder, size)
        console = rig.start()
        frames_and_keys(rig, console, rig.keys(console))
