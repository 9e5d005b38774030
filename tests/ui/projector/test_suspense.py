"""The board's moments of suspense: what shows when, what is heard, and where they end."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QRegion

from gm_studio.content.layout import EscapeRules, Layout
from gm_studio.content.question import Pack, Question
from gm_studio.content.session import Session, Team
from gm_studio.play.table import Stage
from gm_studio.play.view import SUSPENSE_SECONDS, Scene, StakeView
from gm_studio.ui.drawing import motion
from gm_studio.ui.drawing.theme import team_colour
from gm_studio.ui.projector.board import Board

RIVER = Question("Which river?", "Danube", ("Danube", "Rhine", "Elbe", "Vistula"), id="a")
LENGTH = Question("How long?", "2850", id="a")
SUM = Question("How many?", "2", id="a", declared_kind="number")
WORD = Question("Which city?", "Lima", id="a", declared_kind="text")


class Film:
    """A board that goes from one view to the next, and is repainted only where it asks to be."""

    def __init__(self, before, after):
        self.now, self.cues, self._asked = 0.0, [], QRegion()
        self.board = Board(lambda: self.now)
        self.board.resize(640, 480)
        self.board.cued.connect(self.cues.append)
        for view in before, after:
            self.board.show_view(view)
            self.screen = self.whole()
        self.board.update = self._note

    def whole(self):
        return self.board.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)

    def at(self, time):
        while self.now < time:
            self.now = min(time, self.now + 0.25)
            self._asked = QRegion()
            self.board.advance()
            if not self._asked.isEmpty():
                self.board.render(self.screen, self._asked.boundingRect().topLeft(), self._asked)
        assert self.screen == self.whole()
        return self.screen.copy()

    def _note(self, region=None):
        self._asked += QRegion(self.board.rect()) if region is None else region


def still(view):
    return Film(view, view).whole()


def step(room, act=None):
    before = room.board.view
    act() if act else room.press("Space")
    return before, room.board.view


def quiz(room, teams, question):
    for id_ in "one", "two":
        room.library.packs.put(Pack((replace(question, text=id_),), id_, id_))
    seated = tuple(Team(f"Team {at}") for at in range(teams))
    room.window.navigator.start(Session(packs=("one", "two"), teams=seated, game="quiz"))
    room.settle()
    return room.until(Stage.TIMED)


def answered(room, teams, question):
    """The last team is right, or closest."""
    quiz(room, teams, question)
    if question is RIVER:
        room.type(room.wrong * (teams - 1) + room.key)
    elif question is WORD:
        room.type("w" * (teams - 1) + "r")
    else:
        room.type("".join(f"{at + 1}\n" for at in range(teams)))
    return step(room)


def with_another_result(view):
    """The same answers from the teams, but now the first of them has won."""
    first = view.question.teams[0].team
    verdicts = [
        replace(v, won=v.team == first, position=v.position and v.position + 0.5)
        for v in reversed(view.reveal.verdicts)
    ]
    key = (verdicts[-1].answer,)
    reveal = replace(view.reveal, key=key, answer="1", note="So.", verdicts=tuple(verdicts))
    return replace(view, headline="Another", last="Another. " * 20, reveal=reveal)


@pytest.mark.parametrize(
    ("question", "teams"),
    [(RIVER, 2), (RIVER, 40), (LENGTH, 2), (LENGTH, 40), (SUM, 2), (WORD, 40)],
)
def test_the_answers_arrive_before_anything_tells_the_result(room, teams, question):
    cue = "drop" if question is LENGTH else "land"
    before, after = answered(room, teams, question)
    film, other = Film(before, after), Film(before, with_another_result(after))
    frames = [film.at(time) for time in (0, 0.3, 0.7, 1.8)]
    assert frames == [other.at(time) for time in (0, 0.3, 0.7, 1.8)]
    assert frames[0] != frames[1] != frames[2] != frames[3]
    assert set(film.cues) == {cue, "drum"} and film.cues.count(cue) == min(teams, 8)
    assert after.suspense == SUSPENSE_SECONDS
    assert film.at(SUSPENSE_SECONDS + 1.3) == still(after) != other.at(SUSPENSE_SECONDS + 1.3)
    assert film.cues[-1] == "reveal" and film.cues.count("reveal") == 1


def test_each_badge_ends_on_the_option_that_its_team_chose(room):
    _, after = answered(room, 3, RIVER)
    canvas = Film(after, after).board._finished()
    (right,) = canvas.pulses
    assert [each.symbol for each in canvas.landings if right.contains(each.centre)] == [
        after.question.teams[2].team.symbol
    ]
    assert len(canvas.landings) == 3


def test_with_less_motion_the_answer_comes_at_once(room):
    before, after = answered(room, 2, RIVER)
    motion.set_reduced(True)
    try:
        film = Film(before, after)
        assert film.at(0.1) == still(after) and film.cues == ["reveal"]
    finally:
        motion.set_reduced(False)


def test_a_duel_opens_with_its_teams_face_to_face(room):
    before, after = step(room.start().until(Stage.READY))
    assert Film(before, after).at(0.8) == still(after)
    assert len(after.question.teams) == 4  # the others answer too
    attacker, defender = after.teams[2].symbol, after.teams[0].symbol
    land = after.board.holdings.index(
        next(held for held in after.board.holdings if held and held.symbol == defender)
    )
    after = replace(after, board=replace(after.board, stakes=(StakeView(attacker, land, None),)))
    film = Film(before, after)
    sides = [film.at(0.8).pixelColor(x, 100) for x in (5, 635)]
    assert sides == [QColor(team_colour(attacker)), QColor(team_colour(defender))]
    assert film.at(1.9) == still(after) and film.cues == ["duel"]
    undone = Film(replace(before, scene=Scene.REVEAL, question=after.question, board=None), after)
    assert undone.at(0.8) == still(after)


def test_a_token_slides_and_its_win_is_celebrated(room):
    room.library.layouts.put(Layout(("FFF", "...", "...", "YPB"), EscapeRules(), "yard", "Yard"))
    players = Team("Ann"), Team("Bo")
    room.window.navigator.start(Session(game="escape", layout="yard", teams=players, dice=False))
    room.settle()
    room.until(Stage.PICKING)
    before, after = step(room, lambda: room.type("a2\n"))
    film = Film(before, after)
    grid, place = film.board._finished().main_board
    rim = QPointF(place.topLeft()) + QPointF(grid.reach(0).width() * 0.35, 0)
    start, end = (grid.centre(cell) + rim for cell in after.board.last)
    colour = QColor(team_colour(before.board.mover))
    for time, share in (0, 0), (0.175, 0.5), (0.4, 1):
        assert film.at(time).pixelColor((start + (end - start) * share).toPoint()) == colour
    assert film.screen == still(after) and film.cues == ["step"]
    room.type("0\nc2\n0\na3\n0\nc3\n0\n")
    before, after = step(room, lambda: room.type("a4\n"))
    film, headline = Film(before, after), (0, 0, 640, 45)
    assert after.headline == "Won by Ann"
    assert film.at(0.2).copy(*headline) == still(before).copy(*headline)
    assert film.at(1.5) != still(after) == film.at(3.5) and film.cues == ["step", "fanfare"]


@pytest.mark.parametrize("teams", [2, 40])
def test_a_quizs_standings_start_as_they_stood_and_then_re_sort(room, teams):
    answered(room, teams, RIVER)
    before, after = step(room)
    assert [team.gained for team in after.teams] == [1] + [0] * (teams - 1)
    level = tuple(replace(team, score=0, gained=0, place=1) for team in before.teams)
    film = Film(before, after)
    assert film.at(0.5) == still(replace(after, teams=level, last=""))
    assert film.at(1.2) != film.at(2) != film.at(2.6) == still(after)
    assert film.cues == ["land", "capture"]


def test_a_clock_that_starts_by_itself_waits_for_a_duels_doors(room):
    room.start(teams=["Foxes", "Owls"], rules={"expansion_turns": 0})
    room.until(Stage.TIMED).press("Ctrl+Shift+E", "Return")
    room.until(Stage.PICKING).type(f"{min(room.board.view.board.lit) + 1}\n")
    room.until(Stage.READY).console.driver.runner.is_self_paced = True
    room.press("Space")
    for seconds in 0, 1, 1, 3:
        room.wait(seconds)
    assert "duel" in room.sounds
    assert room.game.clock.left(room.now) == room.game.clock.total - 3


@pytest.mark.parametrize("teams", [3, 40])
def test_an_answer_repaints_only_its_tick_and_an_erased_one_is_gone(room, teams):
    before, after = step(quiz(room, teams, RIVER), lambda: room.type("ab"))
    before, after = (replace(view, clock=None) for view in (before, after))
    film = Film(before, before)
    film.board.show_view(after)
    asked = film._asked.boundingRect()
    assert 0 < asked.height() < 100
    film.board.render(film.screen, asked.topLeft(), film._asked)
    assert film.screen == film.whole() == still(after) != still(before)
    film.board.show_view(before)
    assert film.whole() == still(before)
