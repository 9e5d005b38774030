"""The games. A new one is named in GAME_IDS, and each layer finds its part by that id."""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

if TYPE_CHECKING:
    from gm_studio.content.session import Session

GAME_IDS: tuple[str, ...] = ("conquest", "escape", "quiz")
DEFAULT_GAME = GAME_IDS[0]  # of a session that names none


class GameType(NamedTuple):
    """What every layer may know of a game. Each module here has one, as GAME."""

    title: Callable[[], str]  # for the game master
    # The field of a session, and of a plan, that holds what it is played on.
    board: Literal["map", "layout", ""] = ""
    seats_people: Callable[["Session"], bool] = lambda _session: False  # rather than teams
    file_version: int = 1  # of its sessions and records
    later_words: Mapping[str, int] = {}  # house rules and actions that need a higher one

    def version_for(self, used: Iterable[str]) -> int:
        """The lowest that can hold these rules and actions, so that older releases open it."""
        return max([self.file_version, *(self.later_words.get(word, 1) for word in used)])


def game_module(path: str, game: str) -> ModuleType:
    """`path` has {} for the game's id, as in "play.{}.opening"."""
    if game not in GAME_IDS:
        raise KeyError(game)
    return import_module(f"gm_studio.{path.format(game)}")


def game_type(game: str) -> GameType:
    return cast(GameType, game_module("content.games.{}", game).GAME)
