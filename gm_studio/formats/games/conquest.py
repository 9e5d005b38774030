"""A session of Conquest in a file."""

from msgspec import to_builtins
from msgspec.structs import replace

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.language import tr
from gm_studio.content.session import Session, on_map, session_problems
from gm_studio.content.words import speller
from gm_studio.formats.content import Content, Known
from gm_studio.formats.document import Document
from gm_studio.formats.games import SessionFormat
from gm_studio.formats.map_file import read_map
from gm_studio.formats.session_file import rules_in


def _on_its_map(
    document: Document, session: Session, known: Known, file: Document | None, content: Content
) -> Session:
    map_ = read_map(file) if file else known.map(session.map)
    if map_ is None:
        raise document.error(tr("the library has no map “{map}”", map=session.map), "map")
    spell = speller(map_.names)
    teams = tuple(replace(team, castle=spell(team.castle)) for team in session.teams)
    session = replace(session, map=map_.id, teams=on_map(teams, map_, session.language))
    document.refuse_any(session_problems(session, map_))
    content.maps.extend([map_] if file else [])
    return session


FORMAT = SessionFormat(
    required=("map", "packs", "teams"),
    optional=("rules", "timers", "selection", "minutes"),
    team_keys=("name", "symbol", "castle", "members"),
    read_rules=lambda document, session: replace(session, rules=rules_in(document, HouseRules)),
    complete=_on_its_map,
    written_rules=lambda session: to_builtins(session.rules),
)
