"""The parts of the app that Home and the Go menu lead to."""

from enum import Enum, auto


class Place(Enum):
    HOME = auto()
    QUESTIONS = auto()
    MAPS = auto()
    ATLAS = auto()
    LAYOUTS = auto()
    SERIES = auto()
    PAST = auto()
    LIBRARY = auto()
    BIN = auto()
