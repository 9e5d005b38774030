"""A session of Quiz on Home: its rounds."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gm_studio.content.games.quiz import round_packs
from gm_studio.content.language import tr
from gm_studio.content.session import Session
from gm_studio.ui.drawing.theme import MEDIUM
from gm_studio.ui.setup.cover import Click, Cover
from gm_studio.ui.setup.own_language import in_own_language
from gm_studio.ui.widgets.parts import FitLabel, column, label

if TYPE_CHECKING:
    from gm_studio.storage.library import Library

_SHOWN = 5


def _cover(session: Session, _click: Click) -> Cover:
    packs, widget = round_packs(session), QWidget()
    lines = [FitLabel(15, 24, MEDIUM) for _ in packs[:_SHOWN]]
    heading = label(tr.n(len(packs), "{n} ROUND", "{n} ROUNDS"), "kicker")
    widget.setLayout(column(None, heading, *lines, None, spacing=3, margin=4))

    def draw(library: "Library") -> None:
        played = round_packs(in_own_language(library, session))
        titles = {pack.id: pack.title for pack in library.packs.summaries()}
        for number, (line, id_) in enumerate(zip(lines, played, strict=False), 1):
            line.set_text(f"{number}   {titles.get(id_, id_)}")

    return Cover(widget, draw)


COVER = _cover
