"""Gives a game's memory back as soon as it is closed."""

import gc
import sys


def release_memory() -> None:
    """Widgets lie in cycles, and the collector counts objects, not their megabytes of pixels."""
    import ctypes

    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)  # glibc keeps what is freed between blocks in use
