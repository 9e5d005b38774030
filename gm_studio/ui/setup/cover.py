"""The picture on a session's card. Each game's `cover.py` makes one, with COVER."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, cast

from PySide6.QtWidgets import QWidget

from gm_studio.content.games import game_module
from gm_studio.content.session import Session
from gm_studio.ui.boards.board_widget import BoardWidget

if TYPE_CHECKING:
    from gm_studio.storage.library import Library

Click = Callable[[], object]


class Cover(NamedTuple):
    widget: QWidget
    draw: Callable[["Library"], object]  # may take a moment, so it waits until the page is up


def cover_of(session: Session, click: Click) -> Cover:
    return cast(Cover, game_module("ui.games.{}.cover", session.game).COVER(session, click))


def board_cover(draw: Callable[[BoardWidget, "Library"], object], click: Click) -> Cover:
    picture = BoardWidget(backdrop="panel")
    picture.place_clicked.connect(click)
    return Cover(picture, lambda library: draw(picture, library))
