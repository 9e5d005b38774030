"""A stored game as the room saw it, frame by frame."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from gm_studio.content.progress import Progress, unwatched
from gm_studio.play.audience import unblanked_view
from gm_studio.play.clock import Time
from gm_studio.play.game import Game
from gm_studio.play.journal import Undo
from gm_studio.play.opening import resume_game
from gm_studio.play.table import Stage, Table
from gm_studio.play.view import AudienceView, Scene
from gm_studio.storage.library import Library


class Frame(NamedTuple):
    view: AudienceView
    round: str


class Replay(NamedTuple):
    title: str
    frames: list[Frame]


def rewinding(game: Game) -> Iterator[Table]:
    """The steps that stand, from the last to the first. Uses up the game, and saves nothing."""
    yield game.table
    while game.table.label:
        game.history.add(Undo(), 0)
        yield game.table


def replay_of(library: Library, id_: int, progress: Progress = unwatched) -> Replay:
    game = resume_game(library, id_, Time())
    steps = []
    for table in rewinding(game):
        progress(0)
        if not table.adjourned:
            steps.append((table, unblanked_view(game)))
    frames: list[Frame] = []
    last = ""
    for table, view in reversed(steps):
        last = "" if table.stage is Stage.HOW_TO else " ".join(table.said) or last
        frame = Frame(replace(view, last=last, clock=None, results=None, moves=0), table.round)
        if frames and _shows_nothing_new(frames[-1].view, frame.view):
            frames.pop()
        frames.append(frame)
    return Replay(game.plan.title, frames)


def _shows_nothing_new(before: AudienceView, after: AudienceView) -> bool:
    """A question is one frame, and so is its reveal: the last, with any corrected key."""
    if before.scene is after.scene and after.scene in (Scene.QUESTION, Scene.REVEAL):
        return True
    return replace(before, last=after.last) == after
