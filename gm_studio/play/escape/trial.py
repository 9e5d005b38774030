"""A trial of a layout: it opens on the first move, and nothing of it is stored."""

from msgspec.structs import replace

from gm_studio.content.language import bundled_words, tr
from gm_studio.content.layout import Layout
from gm_studio.content.session import Session, Team
from gm_studio.play.clock import Time
from gm_studio.play.game import Game
from gm_studio.play.history import History
from gm_studio.play.journal import MoveOn
from gm_studio.play.opening import GAMES
from gm_studio.play.saver import Saver
from gm_studio.play.table import Stage
from gm_studio.storage.games import GameProgress, NewGame
from gm_studio.storage.library import Library


class _Forgetful(Saver):
    def save(self, progress: GameProgress) -> None:
        self.rows, self.plays = [], []


def trial_game(library: Library, layout: Layout, time: Time) -> Game:
    """It is the grid that is on trial, so no questions are asked. Raises InputError."""
    session = Session(
        game="escape",
        title=tr("Trying {title}", title=bundled_words(layout.title)),
        layout=layout.id,
        teams=(Team(tr("Player")), Team(tr("Computer"), computer="medium")),
        escape_rules=replace(layout.rules, quiz_gate="off"),
        dice=False,
    )
    kind = GAMES[session.game]
    plan = kind.plan(library, session)
    host = kind.host(plan)
    saver = _Forgetful(library.games, NewGame(session.game, plan.title, "", "", time.wall()))
    game = Game(plan, host, History(host, plan), saver, time, library.packs.picture, is_trial=True)
    while game.table.stage is not Stage.PICKING:
        game.do(MoveOn())
    return game
