"""Dates as the game master writes them. The window hands in its way; a terminal gets ISO 8601."""

from collections.abc import Callable
from datetime import date, datetime

_writers: list[Callable[[date], str]] = []


def write_days_with(writer: Callable[[date], str]) -> None:
    _writers[:] = [writer]


def day_of(day: date) -> str:
    return _writers[0](day) if _writers else f"{day:%Y-%m-%d}"


def moment_of(moment: datetime) -> str:
    return f"{day_of(moment)}{',' * bool(_writers)} {moment:%H:%M}"
