"""A session of Conquest on Home: its map, with the castles."""

from typing import TYPE_CHECKING

from gm_studio.content.session import Session, seated, session_problems
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.setup.cover import Click, Cover, board_cover
from gm_studio.ui.setup.preview import castle_view

if TYPE_CHECKING:
    from gm_studio.storage.library import Library


def _cover(session: Session, click: Click) -> Cover:
    def draw(picture: BoardWidget, library: "Library") -> None:
        map_ = library.maps.get(session.map)
        if map_ and not any(session_problems(session, map_)):
            seats = seated(session.teams, map_)
            picture.show_board(castle_view(map_, seats, session.rules, session.language))

    return board_cover(draw, click)


COVER = _cover
