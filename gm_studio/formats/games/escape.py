"""A session of Escape in a file."""

from typing import Any

from msgspec.structs import asdict, replace

from gm_studio.content.games.escape import GateRules
from gm_studio.content.language import tr
from gm_studio.content.session import Session, as_played, escape_problems
from gm_studio.formats.content import Content, Known
from gm_studio.formats.document import Document
from gm_studio.formats.games import SessionFormat
from gm_studio.formats.layout_file import read_layout, read_rules
from gm_studio.formats.session_file import rules_in


def _on_its_layout(
    document: Document, session: Session, known: Known, file: Document | None, content: Content
) -> Session:
    layout = read_layout(file) if file else known.layout(session.layout)
    if layout is None:
        raise document.error(
            tr("the library has no layout “{layout}”", layout=session.layout), "layout"
        )
    rules, written = None, document.data.get("rules")
    if isinstance(written, dict) and "bystanders" in written:
        written = dict(written)
        gate = document.with_data({"rules": {"bystanders": written.pop("bystanders")}})
        session, written = session.with_rules(rules_in(gate, GateRules)), written or None
    if written is not None:
        rules = read_rules(document.with_data({"rules": written}), layout.rules)
    session = replace(session, layout=layout.id, escape_rules=rules)
    document.refuse_any(escape_problems(session, layout))
    if as_played(session, layout).rules.quiz_gate != "off" and not session.all_packs:
        raise document.error(tr("a game with a quiz_gate needs “packs”"), "rules", "quiz_gate")
    content.layouts.extend([layout] if file else [])
    return session


def _written_rules(session: Session) -> dict[str, Any]:
    """All of a layout's, since in a file they go on top of that layout's own."""
    return (asdict(session.escape_rules) if session.escape_rules else {}) | dict(session.game_rules)


FORMAT = SessionFormat(
    required=("layout", "teams"),
    optional=("packs", "dice", "rules", "timers", "selection"),
    team_keys=("name", "computer"),
    read_rules=lambda _document, session: session,  # they change a layout's, so they wait for it
    complete=_on_its_layout,
    written_rules=_written_rules,
)
