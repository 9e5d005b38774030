"""A session with everything that it needs, as one file: a zip of our other formats."""

from collections.abc import Mapping
from typing import Any

import msgspec
import yaml

from gm_studio.content.games import game_type
from gm_studio.content.layout import Layout
from gm_studio.content.map import Map
from gm_studio.content.pictures import Pictures
from gm_studio.content.progress import Progress, part_of, unwatched
from gm_studio.content.question import Pack
from gm_studio.content.session import Session
from gm_studio.formats.archive import zip_bytes
from gm_studio.formats.games import session_format
from gm_studio.formats.layout_file import layout_bytes
from gm_studio.formats.map_file import map_bytes
from gm_studio.formats.pack_writing import gmpack_bytes, yaml_bytes
from gm_studio.formats.session_file import SESSION_MEMBER

SUFFIX = ".gmsession"


def bundle_bytes(
    session: Session,
    board: Map | Layout | None,
    packs: Mapping[str, Pack],
    pictures: Pictures,
    progress: Progress = unwatched,
    ancestries: Mapping[str, str] | None = None,
) -> bytes:
    """The packs are all that the session names, each with playable questions only."""
    files = {id_: f"packs/{at}.gmpack" for at, id_ in enumerate(packs, 1)}
    members = {SESSION_MEMBER: _session_bytes(session.with_packs(files.get))}
    if board:
        written = map_bytes(board) if isinstance(board, Map) else layout_bytes(board)
        members[f"{game_type(session.game).board}.yaml"] = written
    for at, pack in enumerate(packs.values()):
        share = part_of(progress, at / len(packs), (at + 1) / len(packs))
        text = yaml_bytes(pack, share, (ancestries or {}).get(pack.id, ""))
        shown = {name: pictures[name] for question in pack.questions for name in question.media}
        members[files[pack.id]] = gmpack_bytes(text, shown)
    return zip_bytes(members)


def _session_bytes(session: Session) -> bytes:
    game, own = game_type(session.game), session_format(session.game)
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(session))
    data = {key: value for key, value in data.items() if not key.endswith("rules")}
    if rules := own.written_rules(session):
        data["rules"] = rules
    if game.board:
        data[game.board] = f"{game.board}.yaml"
    data |= {key: [] for key in own.required if key not in data}
    head = {"format": "gm-studio/session", "version": game.version_for(rules)}
    return yaml.safe_dump(head | data, allow_unicode=True, sort_keys=False, width=10_000).encode()
