"""A map or a layout as a game would start on it."""

from collections.abc import Sequence

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.language import bundled_words
from gm_studio.content.layout import Layout
from gm_studio.content.map import Map
from gm_studio.content.map_languages import in_language
from gm_studio.content.session import Team
from gm_studio.play.layout_view import layout_view
from gm_studio.play.view import Holding, MapView
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.runtime.translations import window_language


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
