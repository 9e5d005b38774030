"""What the shell's routes may ask of one another. None imports another, or the navigator."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from gm_studio.content.map import Map
from gm_studio.content.session import Session
from gm_studio.storage.shelf import Item, Shelf
from gm_studio.ui.navigation.ways import Way, Ways

if TYPE_CHECKING:
    from gm_studio.play.game import Game
    from gm_studio.storage.versions import Item as Versioned
    from gm_studio.ui.console.console import Console
    from gm_studio.ui.past.routes import PastRoutes
    from gm_studio.ui.shell.opener import Opener


class GameWays(Protocol):
    def start_at_once(self, session: Session, then: Callable[[], object]) -> None: ...
    def play(self, open_game: Callable[[], "Game"], then: Way | None) -> int | None: ...


class ShelfWays(Protocol):
    def show_shelf(self, id_: str = "") -> None: ...


class MapWays(ShelfWays, Protocol):
    def import_file(self, path: Path, data: bytes) -> None: ...
    def choose_from_atlas(self, language: str, take: Callable[[Map, str], object]) -> None: ...


class VersionWays(Protocol):
    def browse(self, of: tuple[str, str] | None) -> None: ...
    def show(self, item: "Versioned", words: str) -> None: ...


class ShellWays(Ways, Protocol):
    console: "Console | None"
    restore_backup: Callable[[Path], object]

    @property
    def games(self) -> GameWays: ...
    @property
    def maps(self) -> MapWays: ...
    @property
    def layouts(self) -> ShelfWays: ...
    @property
    def versions(self) -> VersionWays: ...
    @property
    def past(self) -> "PastRoutes": ...
    @property
    def opener(self) -> "Opener": ...

    def go_to_library(self, session_id: str = "") -> None: ...
    def keep_editor(self, shelf: Shelf[Item], id_: str, edit: Callable[[Item], object]) -> Way: ...
