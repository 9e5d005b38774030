import pytest

from gm_studio.content.games.escape import GateRules
from gm_studio.content.layout import EscapeRules, Layout
from gm_studio.content.question import Pack, Question
from gm_studio.content.session import Session, Team, Timers


@pytest.fixture
def page(room):
    pair = Layout(("FFF", "...", "...", "Y.B"), EscapeRules(obstacles=2), "pair", "Pair")
    room.library.layouts.put(pair)
    room.click(room.page.play_buttons["escape-classic"])
    return room.page


def test_enter_starts_the_session_as_it_is(room, page):
    room.press("Return")
    assert room.game.plan.session == room.library.sessions.get("escape-classic")


def test_a_new_game_has_good_defaults(room):
    room.click(room.page.new_buttons["escape"])
    room.press("Return")
    session = room.game.plan.session
    assert (session.game, len(session.teams), session.dice) == ("escape", 2, True)


def test_the_length_follows_the_gate_and_its_clock(room, page, qtbot):
    def minutes():
        page.length._pause.start(0)
        qtbot.waitUntil(lambda: page.length.text().startswith("About"), timeout=60_000)
        return int(page.length.text().split()[1])

    room.choose(page.layouts, "Pair")
    plain = minutes()
    room.choose(page.rules.fields["quiz_gate"], "The obstacle")
    gated = minutes()
    page.rules.fields["choice_seconds"].setValue(120)
    assert 1 <= plain < gated < minutes()


def test_every_choice_reaches_the_game(room, page):
    shapes = EscapeRules, GateRules, Timers
    assert set(page.rules.fields) == {key for shape in shapes for key in shape.__struct_fields__}
    assert not page.tabs.button(1).isVisible()
    room.click(page.players.counts[3])
    room.choose(page.players.rows[2].played_by, "Computer: hard")
    page.players.dice.click()
    room.choose(page.rules.fields["quiz_gate"], "The obstacle")
    assert page.tabs.button(1).isVisible()
    page.rules.fields["choosing_seconds"].setValue(30)
    room.press("Return")
    plan = room.game.plan
    assert (plan.session.teams[2], plan.session.dice) == (Team("Owls", computer="hard"), False)
    assert (plan.layout.rules.quiz_gate, plan.session.timers) == ("obstacle", Timers(20, 30))
    assert plan.cards


def test_a_layout_brings_its_rules_and_says_what_it_lacks(room, page):
    page.rules.fields["turn_limit"].setValue(12)
    room.choose(page.layouts, "Pair")
    assert page.session.escape_rules == EscapeRules(obstacles=2, turn_limit=12)
    room.click(page.players.counts[3])
    assert not page.start_button.isEnabled()
    assert page.problem.text() == "On this layout, Purple has no start “P”."


def test_three_players_are_offered_their_own_layout(room, page):
    assert not page.for_three.isVisible()
    room.click(page.players.counts[3])
    assert page.session.layout == "classic"
    room.click(page.for_three)
    assert not page.for_three.isVisible()
    room.press("Return")
    assert (room.game.plan.layout.title, len(room.game.plan.session.teams)) == ("Trio", 3)


def test_a_deleted_layout_is_not_offered(room):
    room.library.layouts.delete("trio")
    room.click(room.page.new_buttons["escape"])
    room.click(room.page.players.counts[3])
    assert not room.page.for_three.isVisible()


def test_a_quiz_gate_warns_that_its_questions_will_run_out(room):
    few = tuple(Question(f"Question {n}?", "a", ("a", "b"), id=str(n)) for n in range(3))
    room.library.packs.put(Pack(few, "few", "Few"))
    room.window.navigator.set_up(Session(packs=("few",), game="escape"))
    assert "Only 3 right-or-wrong questions, and a long game needs" in room.page.problem.text()
    assert room.page.start_button.isEnabled()
