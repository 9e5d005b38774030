"""Teams leave and come back at any step, among undos and corrections."""

from contextlib import suppress
from random import Random

import pytest
from msgspec import convert

from gm_studio.content.problems import Refusal
from gm_studio.engines.conquest import record
from gm_studio.phones.views import team_view
from gm_studio.play import journal as j
from gm_studio.play.audience import audience_view
from gm_studio.play.opening import add_pack
from gm_studio.play.table import OPEN, Stage
from tests.libraries import new_library
from tests.play.room import TEAMS, Room


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    with new_library(tmp_path_factory.mktemp("library")) as library:
        yield library


def step(room, chance):
    game, table, roll = room.game, room.table, chance.random()
    if roll < 0.2:
        team = chance.choice([*TEAMS, *sorted(table.state.withdrawn) * 3])
        game.do(j.Act(game.host.presence_action(team, is_in=team in table.state.withdrawn)))
    elif roll < 0.24:
        game.do(chance.choice([j.Undo(), j.Redo()]))
    elif roll < 0.26 and table.last_asked:
        room.amend(is_void=True)
    elif table.stage is Stage.PICKING:
        room.pick()
    elif table.stage in OPEN:
        for team in table.asking.missing:
            game.do(j.Enter(team, chance.choice([table.asking.key[0]] * 3 + [""])))
        game.do(j.Reveal())
    else:
        room.runner.advance()


@pytest.mark.parametrize(
    ("bystanders", "war", "guesses"),
    [("watch", "duels", "ask"), ("answer", "together", "ask"), ("answer", "together", "none")],
)
def test_the_room_always_has_a_picture_and_the_record_replays(library, bystanders, war, guesses):
    rules = {"bystanders": bystanders, "war": war, "guesses": guesses, "war_turns": 4}
    room, chance = Room(library, "choice", **rules), Random(f"{rules} 2")
    game = room.game
    for pack in "starter-science", "starter-history", "starter-maths":
        add_pack(game, library, pack, pack, chance)
    with game.saving_once():
        while room.table.stage is not Stage.FINAL:
            with suppress(Refusal):
                step(room, chance)
            view, state = audience_view(game), room.table.state
            assert all(team_view(game, team)["headline"] for team in TEAMS)
            if room.table.stage in OPEN:
                assert {each.team.name for each in view.question.teams} == set(state.teams)
                assert state.withdrawn.isdisjoint(room.table.asking.entries)
    room.assert_it_resumes()
    written = convert(game.record(), record.Record)
    assert record.replay(written.setup(), written.actions) == (state, None, "")
