"""A session of Escape on Home: its layout."""

from typing import TYPE_CHECKING

from gm_studio.content.session import Session
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.setup.cover import Click, Cover, board_cover
from gm_studio.ui.setup.preview import show_layout

if TYPE_CHECKING:
    from gm_studio.storage.library import Library


def _cover(session: Session, click: Click) -> Cover:
    def draw(picture: BoardWidget, library: "Library") -> None:
        show_layout(picture, library.layouts.get(session.layout), len(session.teams))

    return board_cover(draw, click)


COVER = _cover
