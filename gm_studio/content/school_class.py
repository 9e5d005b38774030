"""A class: its pupils, the teams that they last sat in, and who is absent."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import Struct

from gm_studio.content.class_list import reseated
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

    def present(self, split: Split, day: str, chance: Random) -> list[tuple[str, ...]]:
        away = Counter(self.away(day))
        teams = []
        for members, before in zip(self.seated(split, chance), split, strict=True):
            teams.append((Counter(members), Counter(before)))
        # Of two with one name, the absent one is the one who had no seat.
        for is_last_resort in False, True:
            for team, had_seats in teams:
                leaving = (team if is_last_resort else team - had_seats) & away
                team.subtract(leaving)
                away -= leaving
        return [tuple(sorted(team.elements(), key=fold)) for team, _ in teams]
