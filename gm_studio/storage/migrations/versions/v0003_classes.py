"""Classes, made from the sessions that are saved and those that were only played."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from alembic import op
from sqlalchemy import Column, Text

from gm_studio.content.words import fold

revision = "0003"
down_revision = "0002"

_SAVED = "SELECT document FROM sessions ORDER BY rowid DESC"
_PLAYED = (
    "SELECT json_extract(document, '$.session') FROM plans WHERE json_valid(document)"
    " ORDER BY game_id DESC"
)


class _Team(msgspec.Struct):
    name: str
    members: list[str] = []


class _Session(msgspec.Struct):
    group: str = ""
    teams: list[_Team] = []
    game_rules: list[tuple[str, str | int | bool]] = []


class _List(NamedTuple):
    title: str
    teams: list[list[str]]

    @property
    def names(self) -> Counter[str]:
        return Counter(name for team in self.teams for name in team)

    def resembles(self, other: "_List") -> bool:
        return 2 * (self.names & other.names).total() > self.names.total()


def upgrade() -> None:
    classes = op.create_table(
        "classes",
        Column("id", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("title", "document")),
    )
    lists: dict[str, list[_List]] = defaultdict(list)
    for each in _lists():
        if each not in lists[fold(each.title)]:
            lists[fold(each.title)].append(each)
    for id_, own in lists.items():
        others = [each for key, theirs in lists.items() if key != id_ for each in theirs]
        made = _class_of(own, others)
        document = json.dumps(made._asdict(), ensure_ascii=False)
        op.bulk_insert(classes, [{"id": id_, "title": made.title, "document": document}])


def _lists() -> Iterator[_List]:
    for query in _SAVED, _PLAYED:
        for text in op.get_bind().exec_driver_sql(query).scalars().all():
            try:
                session = msgspec.json.decode(str(text), type=_Session)
            except msgspec.DecodeError:  # one damaged game must not keep the library shut
                continue
            teams = [team.members for team in session.teams]
            if ("single_players", True) in session.game_rules:
                teams = [[team.name for team in session.teams]]
            if fold(session.group):
                yield _List(session.group, teams if any(teams) else [])


def _class_of(own: list[_List], others: list[_List]) -> _List:
    """A session kept its pupils when its class was changed, so another class's list comes last."""
    first = min(own, key=lambda each: (not each.teams, any(map(each.resembles, others))))
    made = _List(first.title, [list(team) for team in first.teams])
    for each in own:
        if each.resembles(first):  # the same class, on a day when others were absent
            for name in (each.names - made.names).elements():
                min(made.teams, key=len).append(name)
    return made
