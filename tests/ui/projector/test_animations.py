"""Whatever the board plays can be skipped or undone at any moment, and gives nothing away."""

from functools import partial
from random import Random

import pytest

from gm_studio.content.games.escape import GateRules
from gm_studio.content.kinds import RIGHT_OR_WRONG
from gm_studio.content.layout import EscapeRules
from gm_studio.content.session import Session, Team
from gm_studio.play import journal as j
from gm_studio.play.audience import audience_view
from gm_studio.play.table import OPEN, Stage
from gm_studio.play.view import Outcome, Scene
from gm_studio.ui.drawing import motion
from gm_studio.ui.projector.board import Board
from gm_studio.ui.projector.entrances.results.beats import BEATS, STRIKE

TEAMS = Team("Foxes"), Team("Owls")
SIEGE = {"expansion_turns": 2, "war_turns": 9, "castles": "takes_all", "castle_circles": 2}


def on_screen(room):
    """Not `grab`, which would paint afresh what an animation has left behind."""
    room.settle()
    return room.board.screen().grabWindow(room.board.winId()).toImage()


def at_rest(room):
    """The same view, on a board that has never played anything."""
    board = Board(lambda: room.now)
    board._painters = room.board._painters  # a border's pixels depend on which side was filled last
    board.resize(room.board.size())
    board.show_view(room.board.view, room.board._cursor)
    assert board.written is not None
    board.skip()
    return board.grab().toImage().convertToFormat(on_screen(room).format())


def step(room, chance):
    """Owls are right only once. Foxes always are, and leave the castle for the second turn."""
    game, asking = room.game, room.game.table.asking
    if room.stage in OPEN and asking.missing:
        team, wrong = asking.missing[0], room.wrong if asking.card.kind.is_lettered else "987654321"
        entry = j.Enter(team, room.key if team == "Foxes" or len(game.table.actions) < 3 else wrong)
        room.console.driver.change(lambda: game.do(entry))
    elif room.stage is Stage.PICKING:
        state = game.table.state
        options = game.host.choices(state).options
        castles = [at for at, name in options.items() if name in getattr(state, "castles", ())]
        wanted = castles if castles and state.turn > 1 else [*options.keys() - castles]
        place = game.host.chosen(state, chance.choice(wanted or castles), None, chance)
        room.console.driver.change(lambda: game.pick(place))
    else:
        room.console.driver.attempt(room.console.driver.runner.advance)
    room.settle()


def small(room):
    room.press("F7")
    room.board.resize(480, 300)
    room.settle()
    return room


def start(room, game):
    if game == "conquest":
        room.start(teams=["Foxes", "Owls"], rules=SIEGE)
    elif game == "escape":
        room.window.navigator.start(
            Session(game="escape", layout="classic", teams=TEAMS, dice=False)
        )
    else:
        rules = {"questions": 2}
        room.window.navigator.start(
            Session(game="quiz", teams=TEAMS, packs=("starter-science",), game_rules=rules)
        )
    room.settle()
    return small(room)


def what_plays(room):
    """Each sort of animation is tried once."""
    painters = (getattr(e.paint, "func", e.paint) for e in room.board._timeline._all if e.seconds)
    results = room.board.view.results.each if room.board.view.results else ()
    names = frozenset(each.__qualname__ for each in painters)
    return names and (names, frozenset(result.outcome for result in results))


@pytest.mark.parametrize("game", ["conquest", "escape", "quiz"])
def test_skipping_or_undoing_any_animation_leaves_the_right_picture(room, game):
    start(room, game)
    chance, tried = Random(1), set()
    for _ in range(16 if game == "escape" else 400):
        if room.stage is Stage.FINAL:
            break
        step(room, chance)
        if not (playing := what_plays(room)) or playing in tried:
            continue
        tried.add(playing)
        room.wait(chance.uniform(0.1, 0.3))
        assert on_screen(room) != at_rest(room)
        room.press("PgUp", after=0)
        assert not room.board.is_covered
        room.wait(60)
        assert on_screen(room) == at_rest(room)
        for seconds in chance.uniform(0.1, 1.5), 60:
            room.console.driver.do(j.Redo())
            room.wait(seconds / 2)
            room.wait(seconds / 2)
            if seconds < 60:
                room.press("Esc", after=0)
            assert on_screen(room) == at_rest(room)
            room.console.driver.do(j.Undo())
        room.console.driver.do(j.Redo())
    assert tried
    if game == "conquest":
        assert {outcome for _, outcomes in tried for outcome in outcomes} == set(Outcome)


def test_no_frame_shows_a_result_before_its_reveal(room):
    def frames(*moments):
        return [room.wait(seconds) or on_screen(room) for seconds in moments]

    def film(letter):
        room.type(letter * 4)
        room.board.skip()
        asked = frames(0, 0.5)
        room.press("Space", after=0.5)
        held = room.board.view.board
        room.wait(30)
        assert not any("Foxwood" in words for words in room.on_board)
        room.press("Space")
        before, after = frames(STRIKE - 0.05, 0.6)
        room.press(*["PgUp"] * 6)
        # The card of the answers, which have been revealed, is in the right half.
        return asked, held, before.copy(0, 0, 240, 300), after

    small(room.start(timers={"choice_seconds": 0})).until(Stage.SHOWN)
    assert room.game.prompt.wants == RIGHT_OR_WRONG
    right, wrong = film(room.key), film(room.wrong)
    assert right[:3] == wrong[:3]
    assert right[3] != wrong[3]


def _at_a_guess(room):
    room.start(teams=["Foxes", "Owls"], rules={"expansion_turns": 0})


def _at_a_gate(room):
    gate, packs = EscapeRules(quiz_gate="turn"), ("starter-arts",)
    session = Session(game="escape", layout="classic", teams=TEAMS, escape_rules=gate, packs=packs)
    room.window.navigator.start(session.with_rules(GateRules("answer")))


@pytest.mark.parametrize("begin", [_at_a_guess, _at_a_gate, partial(start, game="quiz")])
def test_until_the_answer_is_due_the_board_is_the_same_whoever_is_right(room, begin):
    """The teams' answers stay, and only the key differs."""
    begin(room)
    room.settle()
    room.until(Stage.TIMED).board.resize(480, 300)
    is_lettered = room.game.card.kind.is_lettered
    room.type("ab" if is_lettered else "100\n200\n")
    films = []
    for key in ("A", "B") if is_lettered else ("110", "190"):
        room.console.driver.do(j.Rekey((key,)))
        room.wait(60)
        room.press("Space")
        films.append([room.wait(s) or on_screen(room) for s in (0, 0.3, 0.6, 0.9, 3)])
        room.press("PgUp")
    assert films[0][:-1] == films[1][:-1] and films[0][-1] != films[1][-1]


def test_a_bystanders_point_is_scored_with_the_battle(room):
    rules = {"expansion_turns": 0, "guesses": "none", "bystanders": "answer", "war_turns": 3}
    room.start(teams=["Foxes", "Owls", "Bees"], rules=rules)
    room.console.driver.changed.disconnect()  # nothing need be drawn
    chance, points = Random(1), 0
    while room.stage is not Stage.FINAL and not points:
        if room.stage in OPEN:
            for team in room.game.table.asking.missing:
                room.game.do(j.Enter(team, room.key))
        step(room, chance)
        view = audience_view(room.game)
        if view.results and view.scene is Scene.BOARD and "a point" in view.results.aside:
            before = sum(team.score for team in view.results.teams)
            points = sum(view.results.each[0].scores) - before
    assert points == 1


def test_a_key_that_skips_still_does_its_job_and_a_click_picks_nothing(room):
    small(room.at_choice()).type(room.key * 4)
    room.press("Space", "Space")
    room.press("Space", after=0.1)
    assert room.board.is_covered, "a double press is one press"
    land = room.game.prompt.options[0]
    room.type(f"{room.game.host.places.index(land) + 1}\n")
    assert not room.board.is_covered and land in room.game.history.last
    room.press("PgUp")
    assert not room.board.is_covered, "undo does not play the results again"
    room.press("PgUp", "Space")
    clicked = []
    room.board.place_clicked.connect(clicked.append)
    room.click(room.board)
    assert (room.board.is_covered, clicked) == (False, [])


def test_each_result_has_a_few_words_and_its_own_scores(room):
    start(room, "conquest")
    room.console.driver.changed.disconnect()  # nothing need be drawn
    chance, told = Random(1), {}
    while room.stage is not Stage.FINAL:
        step(room, chance)
        view = audience_view(room.game)
        if view.results and view.scene is Scene.BOARD:
            last = view.results.each[-1]
            scores = {team.name: team.score for team in view.teams}
            is_hidden = view.teams[0].is_hidden
            assert all(team.is_hidden == is_hidden for team in view.results.teams)
            assert is_hidden or last.scores == tuple(scores[t.name] for t in view.results.teams)
            assert last.holdings == view.board.holdings
            told |= {result.outcome: result for result in view.results.each}
    assert told[Outcome.BREACHED].words == "Foxes breach the castle"
    assert told[Outcome.FELL].words == "The castle of Owls falls"
    assert told[Outcome.OVERRUN].words == "Owls are out"
    assert told[Outcome.HELD].words.startswith("Foxes hold ")
    sides = [(side.team.name, side.won) for side in told[Outcome.HELD].sides]
    assert sides == [("Owls", False), ("Foxes", True)]


def test_reduced_motion_gets_a_still_for_each_result(room):
    motion.set_reduced(True)
    try:
        small(room.at_choice()).type(room.key * 4)
        room.press("Space", "Space")
        seconds, stills = BEATS[Outcome.SETTLED].seconds, []
        for _ in range(4):
            room.wait(0.1)
            stills.append(on_screen(room))
            room.wait(seconds - 0.2)
            assert room.board.grab().toImage().convertToFormat(stills[-1].format()) == stills[-1]
            room.wait(0.1)
        room.wait(0.1)
        assert all(still != stills[at - 1] for at, still in enumerate(stills))
        assert on_screen(room) == at_rest(room) and not room.board.is_moving
    finally:
        motion.set_reduced(False)
