"""A class: its pupils, the teams that they last sat in, and who is absent."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from msgspec import Struct

from gm_studio.content.class_list import regrouped, reseated
from gm_studio.content.words import fold

Split = Sequence[tuple[str, ...]]  # each team's members


def class_id(name: str) -> str:
    """Sessions and games know their class by its name, so "9b" and "9B" are one."""
    return fold(name)


class SchoolClass(Struct, frozen=True, omit_defaults=True):
    """Two pupils may have the same name, so names are counted."""

    title: str
    teams: tuple[tuple[str, ...], ...] = ()  # with everybody, so the absent keep their seats
    absent: tuple[str, ...] = ()
    absent_on: str = ""  # an ISO date; on any other day they are back

    @property
    def id(self) -> str:
        return class_id(self.title)

    @property
    def pupils(self) -> list[str]:
        return sorted((name for team in self.teams for name in team), key=fold)

    def away(self, day: str) -> tuple[str, ...]:
        return self.absent if day == self.absent_on else ()

    def is_class_of(self, split: Split) -> bool:
        """Not if these are mostly others: a colleague's class of this name, or last year's."""
        names = Counter(chain(*split))
        return not names or 2 * (names & Counter(self.pupils)).total() > names.total()

    def seated(self, split: Split, chance: Random) -> list[tuple[str, ...]]:
        """Everybody, in as many teams as `split`. Whoever has a seat there keeps it."""
        teams = [list(members) for members in split]
        unseated = Counter(self.pupils) - Counter(name for team in split for name in team)
        if len(self.teams) == len(teams):
            for team, last_time in zip(teams, self.teams, strict=True):
                returning = (Counter(last_time) - Counter(team)) & unseated
                unseated -= returning
                team.extend(returning.elements())
        return reseated(teams, self.pupils, chance)


class Register(NamedTuple):
    """A class on one day."""

    name: str
    present: Split
    absent: Split  # by team too

    def as_class(self, day: str) -> SchoolClass:
        teams = tuple(here + away for here, away in zip(self.present, self.absent, strict=True))
        absent = tuple(chain(*self.absent))
        return SchoolClass(self.name, teams, absent, day if absent else "")


def register_of(kept: SchoolClass, split: Split, day: str, chance: Random) -> Register:
    everybody = kept.seated(split, chance)
    away, absent = Counter(kept.away(day)), [Counter[str]() for _ in split]
    # Of two with one name, the absent one is the one who had no seat.
    for had_seats in split, [()] * len(split):
        for team, seated, out in zip(everybody, had_seats, absent, strict=True):
            leaving = (Counter(team) - Counter(seated) - out) & away
            out.update(leaving)
            away -= leaving
    present = [
        tuple((Counter(t) - out).elements()) for t, out in zip(everybody, absent, strict=True)
    ]
    if not any(split) and len(split) != len(kept.teams):  # new teams are even without the absent
        present = regrouped(present, list(chain(*present)), chance)
    return Register(kept.title, present, [tuple(out.elements()) for out in absent])
