"""The clock: one monotonic deadline, which both screens read."""

import time
from collections.abc import Callable
from typing import NamedTuple

MORE_SECONDS = 10


class Time(NamedTuple):
    """Where the time comes from. The wall clock only dates the log."""

    monotonic: Callable[[], float] = time.monotonic
    wall: Callable[[], float] = time.time


class Clock(NamedTuple):
    total: float
    held_at: float  # the seconds left, while there is no deadline
    deadline: float | None = None

    def left(self, now: float) -> float:
        return self.held_at if self.deadline is None else max(0.0, self.deadline - now)

    def is_running(self, now: float) -> bool:
        return self.deadline is not None and now < self.deadline

    def running(self, now: float) -> "Clock":
        return Clock(self.total, self.left(now), now + self.left(now))

    def paused(self, now: float) -> "Clock":
        return Clock(self.total, self.left(now))

    def toggled(self, now: float) -> "Clock":
        return self.paused(now) if self.is_running(now) else self.running(now)

    def stopped(self) -> "Clock":
        return Clock(self.total, 0.0)

    def restarted(self, seconds: float, now: float) -> "Clock":
        return Clock(seconds, seconds, now + seconds)

    def extended(self, seconds: float, now: float) -> "Clock":
        """A paused clock stays paused; one that had run out runs again."""
        left = self.left(now)
        longer = Clock(max(self.total, left + seconds), left + seconds)
        return longer if self.deadline is None and left else longer.running(now)
