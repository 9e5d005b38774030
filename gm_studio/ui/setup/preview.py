"""A map or a layout as a game would start on it."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.language import bundled_words
from gm_studio.content.layout import Layout
from gm_studio.content.map import Map
from gm_studio.content.map_languages import in_language
from gm_studio.content.session import Session, Team, on_map
from gm_studio.play.layout_view import layout_view
from gm_studio.play.view import Holding, MapView
from gm_studio.storage.library import Library
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.runtime.preferences import Preferences
from gm_studio.ui.runtime.translations import window_language


class _Played(msgspec.Struct):
    session: Session


def last_played(library: Library, preferences: Preferences, session: Session) -> Session:
    """As it was last set up. That is read from the game, so its names go when the game does."""
    id_ = preferences.last_game(session)
    plan = library.games.plan(id_) if id_ else None
    if not plan:
        return session
    last = msgspec.json.decode(plan, type=_Played).session
    map_ = library.maps.get(last.map) if last.map else None
    # A game names its castles in the room's language.
    return replace(last, teams=on_map(last.teams, map_, last.language)) if map_ else last


def size_of(layout: Layout) -> str:
    return f"{len(layout.grid[0])}×{len(layout.grid)}"


def show_layout(picture: BoardWidget, layout: Layout | None, players: int = 3) -> str:
    """Returns a line about it."""
    picture.show_board(layout_view(layout, players) if layout else None)
    if layout is None:
        return ""
    return "  ·  ".join(filter(None, (size_of(layout), bundled_words(layout.description))))


def empty_view(map_: Map) -> MapView:
    """Outside any game, so in the window's language."""
    return castle_view(map_, (), HouseRules(), window_language())


def castle_view(map_: Map, teams: Sequence[Team], rules: HouseRules, language: str = "") -> MapView:
    castles = {team.castle: Holding(team.symbol, rules.castle_circles, True) for team in teams}
    return MapView(in_language(map_, language), tuple(castles.get(name) for name in map_.names))
