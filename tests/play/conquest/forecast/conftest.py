"""A class that plays on a clock which we move."""

from random import Random

import pytest
from msgspec.structs import replace

from gm_studio.content.kinds import RIGHT_OR_WRONG
from gm_studio.play import journal as j
from gm_studio.play.clock import Time
from gm_studio.play.opening import resume_game, start_game
from gm_studio.play.table import Stage
from tests.libraries import new_library


class Lesson:
    def __init__(self, library):
        self.library, self.now, self.chance = library, 1.8e9, Random(1)
        self.time = Time(lambda: self.now, lambda: self.now)

    def start(self, name="isle", **changes):
        session = replace(self.library.sessions.get(name), **changes)
        self.game = start_game(self.library, session, self.time, self.chance)
        return self.game

    def resume(self):
        self.game = resume_game(self.library, self.game.saver.id, self.time)
        return self.library.games.load(self.game.saver.id)[1]

    def step(self, seconds):
        """Every step takes that long. The first team is always right, and the others never."""
        game, table = self.game, self.game.table
        self.now += seconds
        if table.stage is Stage.PICKING:
            game.pick(self.chance.choice(game.prompt.options))
        elif table.stage is Stage.TIMED and table.asking.missing:
            team, key = table.asking.missing[0], table.asking.key[0]
            letter = key if team == next(iter(table.names)) else "AB"[key == "A"]
            is_choice = game.prompt.wants == RIGHT_OR_WRONG
            game.do(j.Enter(team, letter if is_choice else str(self.chance.randrange(10**6))))
        else:
            steps = {Stage.READY: j.Show, Stage.SHOWN: j.StartClock, Stage.TIMED: j.Reveal}
            game.do(steps.get(table.stage, j.MoveOn)())

    def play(self, seconds, until=lambda table: False):
        while self.game.table.stage is not Stage.FINAL and not until(self.game.table):
            self.step(seconds)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    with new_library(tmp_path_factory.mktemp("library")) as opened:
        yield opened


@pytest.fixture
def lesson(library):
    for game in library.games.summaries():
        library.games.delete(game.id)
    return Lesson(library)
