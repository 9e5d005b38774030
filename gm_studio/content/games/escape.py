"""Escape: two or three players race across a layout."""

from typing import Literal

from msgspec import Struct

from gm_studio.content.games import GameType
from gm_studio.content.language import tr


class GateRules(Struct, frozen=True, omit_defaults=True):
    """A session's own, and no layout's or record's, since they change no move."""

    bystanders: Literal["watch", "answer"] = "watch"


GAME = GameType(
    lambda: tr("Escape"),
    "layout",
    seats_people=lambda _session: True,
    later_words={"bystanders": 3},
)
