"""How a game of Conquest is opened."""

from msgspec.structs import replace

from gm_studio.content.language import tr
from gm_studio.content.map_languages import in_language, names_in
from gm_studio.content.problems import InputError, refuse_any
from gm_studio.content.session import Session, on_map, seated, session_problems
from gm_studio.play.conquest.host import ConquestHost
from gm_studio.play.game_opening import Opening
from gm_studio.play.journal import Plan
from gm_studio.storage.library import Library


def _plan(library: Library, session: Session) -> Plan:
    map_ = library.maps.get(session.map)
    if map_ is None:
        raise InputError(tr("The library has no map “{map}”.", map=session.map))
    refuse_any(session_problems(session, map_))
    # The plan's copy is in the room's language, so all that shows a game's land has that name.
    shown, language = names_in(map_, session.language), session.language
    seats = seated(on_map(session.teams, map_, language), map_)
    teams = tuple(replace(team, castle=shown[team.castle]) for team in seats)
    return Plan(replace(session, teams=teams), (), map=in_language(map_, language))


OPENING = Opening(_plan, ConquestHost)
