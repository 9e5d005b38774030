"""The end of a game: hidden scores, the podium, and the map's history."""

from itertools import combinations, pairwise

import pytest
from msgspec.structs import replace

from gm_studio.content.session import Team
from gm_studio.phones.views import team_view
from gm_studio.play import journal as j
from gm_studio.play.audience import audience_view
from gm_studio.play.table import Stage
from gm_studio.play.view import AudienceView, Scene, TeamView
from gm_studio.ui.drawing import motion
from gm_studio.ui.drawing.theme import TEAM_COLOURS
from gm_studio.ui.projector.board import Board
from gm_studio.ui.projector.scenes import podium
from tests.play.report.played import begin, play_until
from tests.ui.projector.test_scenes import NAMES

SYMBOLS = [*TEAM_COLOURS, *map(str, range(9, 41))]


class Watched:
    def __init__(self, qtbot, size=(640, 480)):
        self.now, self.cues = 0.0, []
        self.board = Board(lambda: self.now)
        qtbot.addWidget(self.board)
        self.board.resize(*size)
        self.board.cued.connect(self.cues.append)

    def show(self, *views):
        for view in views:
            self.board.show_view(view)
            self.board.grab()
        return self

    def at(self, time):
        self.now = time
        self.board.advance()
        return self.board.grab().toImage()


@pytest.fixture(params=[False, True], ids=["moving", "reduced"])
def is_reduced(qapp, request):
    motion.set_reduced(request.param)
    yield request.param
    motion.set_reduced(False)


def final(places, names=NAMES * 5, members="Ann Lee, Bo, Cy"):
    teams = tuple(
        TeamView(names[at][:30], SYMBOLS[at], 50 - place, place=place, members=members)
        for at, place in enumerate(places)
    )
    return AudienceView(Scene.STANDINGS, "Owls win", "Final standings", teams=teams, is_final=True)


@pytest.mark.parametrize("session", ["isle", "quiz-night"])
def test_the_last_scores_are_kept_from_board_and_phones_until_asked_for(room, session):
    game = play_until(begin(room.library, session=session))
    seen = []
    for _ in range(4):
        view, me = audience_view(game), team_view(game, "Owls")["me"]
        seen.append((game.table.stage, bool(me["score"]), bool(me["place"])))
        if not me["score"]:
            assert [(t.name, t.score, t.place) for t in view.teams] == [
                ("Foxes", 0, 0),
                ("Owls", 0, 0),
            ]
            if results := view.results:
                assert not any(any(result.scores) for result in results.each)
                assert all(team.is_hidden for team in results.teams)
        game.do(j.Undo())
    assert seen[:3] == [
        (Stage.FINAL, True, True),
        (Stage.ROUND_OVER, False, False),
        (Stage.REVEALED, False, False),
    ]
    assert seen[3][1:] == (True, True)


def test_the_podium_names_the_members_and_a_press_skips_before_it_closes(room):
    teams = Team("Owls", members=("Ann", "Bo")), Team("Jays", members=("Cy",))
    room.window.navigator.start(replace(room.library.sessions.get("quiz-night"), teams=teams))
    room.settle()
    while room.next_step != "Show the final standings":
        room.press(*("Ctrl+Shift+E", "Return") if room.stage is Stage.READY else ("Space",))
    assert "Who has won?" in room.on_board and "0" not in room.on_board
    room.press("Space", "Space")
    assert {"Ann\nBo", "Cy", "0 points"} <= set(room.on_board)
    room.press("Space")
    assert room.console is None


def test_a_console_that_the_room_sees_waits_for_the_podium(room):
    room.start("quiz-night", ["Owls", "Jays"]).press("Ctrl+Shift+H")
    while room.next_step != "Show the final standings":
        room.press(*("Ctrl+Shift+E", "Return") if room.stage is Stage.READY else ("Space",))
    card = room.console.scores.cards["Owls"]
    assert card.score.text() == "?"
    room.press("Space")
    assert card.score.text() == "?" and "share the win" not in room.on_console
    for _ in range(12):
        room.wait(0.25)
    assert card.score.text() == "0" and "share the win" in room.on_console


def test_a_withdrawn_team_is_listed_beside_the_podium(room, qtbot):
    game = play_until(begin(room.library, ("Foxes", "Owls", "Jays")), Stage.ROUND_OVER)
    game.do(j.Act(game.host.presence_action("Owls", is_in=False)))
    view = audience_view(play_until(game))
    board = Watched(qtbot).show(view).board
    assert [team.name for team, _ in podium.layout_of(board._finished(), view).rows] == ["Owls"]
    assert "withdrawn" in {each.text for each in board.written}


def test_the_places_arrive_from_last_to_first(qtbot, is_reduced):
    view = final([1, 2, 3, 4])
    watched = Watched(qtbot).show(AudienceView(Scene.BOARD, teams=view.teams), view)
    canvas = watched.board._finished()
    layout, still = podium.layout_of(canvas, view), Watched(qtbot).show(view).at(0)
    parts = {team.place: box for team, box in (*layout.steps, *layout.rows)} | {0: layout.headline}
    arrived = {}
    for time in range(52):
        frame = watched.at(time / 4)
        for place, box in parts.items():
            if frame.copy(canvas.pixels(box)) == still.copy(canvas.pixels(box)):
                arrived.setdefault(place, time)
    assert 0 < arrived[4] < arrived[3] < arrived[2] < min(arrived[1], arrived[0])
    assert watched.cues == ["land", "capture", "capture", "drum", "fanfare"]
    assert frame == still


def test_the_history_runs_from_the_castles_to_the_last_map_without_what_was_undone(room):
    game = play_until(begin(room.library), Stage.PICKING)
    first = game.host.board(game.table.state, picking=False)
    free = game.host.places[first.holdings.index(None)]
    game.do(j.Act(game.host.give_action("Owls", free)))
    undone = game.host.board(game.table.state, picking=False)
    game.do(j.Undo())
    view = audience_view(play_until(game))
    maps = [moment.board.holdings for moment in view.history]
    assert (maps[0], maps[-1]) == (first.holdings, view.board.holdings)
    assert undone.holdings not in maps and len(set(maps)) == len(maps) > 3
    assert {t.name: t.score for t in view.history[-1].teams} == {
        t.name: t.score for t in view.teams
    }


def test_the_history_takes_ten_seconds_and_leaves_the_podium(room, qtbot, is_reduced):
    game = play_until(begin(room.library))
    view = audience_view(game)
    before = replace(view, scene=Scene.BOARD, is_final=False)
    watched, still = Watched(qtbot).show(before, view), Watched(qtbot).show(view).at(0)
    frames = [watched.at(time / 2) for time in range(17, 50)]
    told = [frame for frame in frames if frame != still]
    assert len(told) == 20 and frames[0] == frames[-1] == still
    pictures = 1 + sum(one != other for one, other in pairwise(told))
    assert pictures == (4 if is_reduced else len(view.history))
    for time in 1, 3, 14:
        skipped = Watched(qtbot).show(before, view)
        assert skipped.at(time) != still
        skipped.board.skip()
        assert skipped.at(time) == still


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize(
    ("places", "honoured"),
    [
        ([1, 1], [1, 1]),
        ([1, 2, 2, 4, 5], [1, 2, 2]),
        ([1, 1, 3, 3, 5, 6, 7, 8], [1, 1, 3, 3]),
        ([1, *[2] * 11], [1]),
        ([1] * 40, []),
        (range(1, 41), [1, 2, 3]),
    ],
)
def test_ties_stand_together_and_every_name_is_legible(qtbot, size, places, honoured):
    view = final(places, members=", ".join(["Maximiliane Featherstonehaugh"] * 6))
    board = Watched(qtbot, size).show(view).board
    steps = podium.layout_of(board._finished(), view).steps
    assert sorted(team.place for team, _ in steps) == honoured
    assert {team.name for team in view.teams} <= {each.text for each in board.written}
    for text, bounds, box, letters in board.written:
        assert box.adjusted(-1, -1, 1, 1).contains(bounds) and letters >= 12, text
    for one, other in combinations(board.written, 2):
        assert not one.bounds.adjusted(1, 1, -1, -1).intersects(other.bounds), (one, other)
