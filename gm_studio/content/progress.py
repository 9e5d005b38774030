"""How long work says how far it is, and learns that it is no longer wanted."""

import gc
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

# Called with the share that is done, from 0 to 1. It raises Cancelled to stop the work.
Progress = Callable[[float], None]


_rests: list[bool] = []  # for each that is under way, whether it found the collector running
_rests_lock = threading.Lock()


class Cancelled(Exception):
    pass


def unwatched(_share: float) -> None:
    """The progress of work that nobody watches."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + (end - start) * share)


@contextmanager
def collector_at_rest() -> Iterator[None]:
    """For work that keeps most of what it makes, which each pass would walk again for nothing."""
    with _rests_lock:
        _rests.append(gc.isenabled())
        gc.disable()
    try:
        yield
    finally:
        with _rests_lock:
            if _rests.pop():  # only the first to begin can have, and the last to end gets it
                gc.enable()


def batches(items: Sequence[T], progress: Progress, size: int = 500) -> Iterator[Sequence[T]]:
    for start in range(0, len(items), size):
        progress(start / len(items))
        yield items[start : start + size]


def tracked(items: Sequence[T], progress: Progress, every: int = 500) -> Iterator[T]:
    for batch in batches(items, progress, every):
        yield from batch
