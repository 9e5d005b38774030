"""What moves when the board goes from one view to the next. Each module has one sort of moment."""

from collections.abc import Iterator

from gm_studio.ui.drawing import motion
from gm_studio.ui.projector.entrances import (
    duel,
    finale,
    lands,
    resort,
    results,
    reveal,
    tokens,
    zoom,
)
from gm_studio.ui.projector.entrances.change import Change
from gm_studio.ui.projector.timeline import Effect


def effects_of(change: Change) -> Iterator[Effect]:
    if results.are_due(change):
        yield from results.effects_of(change)
    elif not motion.is_reduced():
        yield from duel.effects_of(change)
        yield from reveal.effects_of(change)
        yield from tokens.effects_of(change)
        yield from resort.effects_of(change)
        yield from lands.effects_of(change)
        yield from zoom.way_out(change)
    yield from finale.effects_of(change)
