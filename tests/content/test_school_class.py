from itertools import chain
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from gm_studio.content.school_class import SchoolClass, register_of

splits = st.lists(st.lists(st.sampled_from("abcdefgh")).map(tuple), min_size=1, max_size=5)


@given(splits, splits, st.integers(0, 4))
def test_everybody_is_here_or_absent_and_stays_put(teams, session, away):
    pupils = list(chain(*teams))
    kept = SchoolClass("9B", tuple(teams), tuple(pupils[:away]), "today")
    register = register_of(kept, session, "today", Random(1))
    assert sorted(chain(*register.absent)) == sorted(pupils[:away])
    assert sorted(chain(*register.present)) == sorted(pupils[away:])
    again = register_of(register.as_class("today"), register.present, "today", Random(2))
    assert list(map(sorted, again.present)) == list(map(sorted, register.present))


def test_new_teams_are_even_without_the_absent():
    kept = SchoolClass("9B", (tuple("abcdefghijkl"),), tuple("abcd"), "today")
    for seed in range(9):
        assert set(map(len, register_of(kept, [()] * 4, "today", Random(seed)).present)) == {2}
