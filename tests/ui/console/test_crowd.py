"""Many phones' answers share a redraw, and the game master's own steps wait for none."""

from random import Random

from gm_studio.content.question import Pack, Question
from gm_studio.content.session import Session, Team
from gm_studio.play.clock import Time
from gm_studio.play.opening import start_game
from gm_studio.play.runner import Source, Submission
from gm_studio.play.table import Stage
from gm_studio.ui.console.driver import GameDriver
from tests.libraries import new_library


def test_a_crowds_answers_are_drawn_together(qapp, qtbot, home):
    names = [f"T{n}" for n in range(20)]
    with new_library(home) as library:
        library.packs.put(Pack((Question("Length?", "2850", id="a"),), "mine", "Mine"))
        session = Session(packs=("mine",), teams=tuple(map(Team, names)), game="quiz")
        driver = GameDriver(start_game(library, session, Time(lambda: 0.0), Random(1)), None)
        runner, drawn = driver.runner, []
        runner.phone_teams = names[2:]
        while driver.game.table.stage is not Stage.TIMED:
            runner.advance()
        driver.changed.connect(lambda: drawn.append(len(driver.game.table.asking.entries)))
        for name in names[2:]:
            runner.submit(Submission(runner.question, name, "1", Source.PHONE))
        assert drawn == []
        qtbot.waitUntil(lambda: drawn == [18])
        runner.submit(Submission(runner.question, names[0], "1"))
        runner.submit(Submission(runner.question, names[1], "1", Source.PHONE))
        assert drawn == [18, 19, 20]
        driver.finish()
