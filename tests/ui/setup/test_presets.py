"""Conquest's two presets."""

import pytest

from gm_studio.content.house_rules import ORIGINAL, WHOLE_CLASS


def rules_of(room, id_):
    room.window.navigator.set_up(room.library.sessions.get(id_))
    room.settle()
    room.click(room.page.tabs.button(1))
    return room.page.rules


def chosen(form):
    return [each.text() for each in form.presets.values() if each.isChecked()]


@pytest.mark.parametrize(
    ("id_", "preset"),
    [("isle", ["Original rules"]), ("whole-class", ["Whole class"]), ("europe-six", [])],
)
def test_a_stored_session_keeps_its_rules(room, id_, preset):
    assert chosen(rules_of(room, id_)) == preset
    assert room.page.session.rules == room.library.sessions.get(id_).rules


def test_a_preset_sets_every_rule_and_hides_those_that_it_makes_idle(room):
    form = rules_of(room, "europe-six")
    room.click(form.presets[WHOLE_CLASS])
    assert (room.page.session.rules, chosen(form)) == (WHOLE_CLASS, ["Whole class"])
    assert not form.fields["guess_tie"].isVisible()
    room.choose(form.fields["guesses"], "Are asked")
    assert chosen(form) == [] and form.fields["guess_tie"].isVisible()
    for _ in range(2):
        room.click(form.presets[ORIGINAL])
        assert (room.page.session.rules, chosen(form)) == (ORIGINAL, ["Original rules"])
