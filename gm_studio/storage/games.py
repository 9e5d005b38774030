"""Stored games: each a plan and a journal, both opaque here."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, insert, select, update

from gm_studio.content.language import tr
from gm_studio.content.school_class import class_id
from gm_studio.storage.database import Database
from gm_studio.storage.erasing import erase
from gm_studio.storage.forgetting import names_in_plan, of_game
from gm_studio.storage.tables import games, journal, plans, plays, receipts

_ADD_ROWS = insert(journal)
_ADD_PLAYS = insert(plays)
_ADD_RECEIPTS = insert(receipts).prefix_with("OR IGNORE")
_SET_PROGRESS = update(games).where(games.c.id == bindparam("game_id"))


class NewGame(NamedTuple):
    game: str
    title: str
    group: str
    plan: str
    started: float


class Row(NamedTuple):
    number: int
    at: float
    entry: str


class Play(NamedTuple):
    pack_id: str
    question_id: str
    at: float


class Receipt(NamedTuple):
    """A phone's message that has been applied."""

    seat: int
    message: str
    number: int | None  # of the row that it made


class GameProgress(NamedTuple):
    """Derived from the journal, and stored so that a list of games replays none of them."""

    updated: float
    actions: int
    finished: bool
    status: str


class GameSummary(NamedTuple):
    id: int
    game: str
    title: str
    updated: float
    actions: int
    finished: bool
    status: str


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, new: NewGame, progress: GameProgress) -> int:
        header = insert(games).values(
            game=new.game,
            title=new.title,
            group_name=class_id(new.group),
            started=new.started,
            **progress._asdict(),
        )
        with self._database.writing() as connection:
            id_: int = connection.execute(header.returning(games.c.id)).scalar_one()
            connection.execute(insert(plans).values(game_id=id_, document=new.plan))
        return id_

    def append(
        self,
        id_: int,
        rows: Sequence[Row],
        shown: Sequence[Play],
        progress: GameProgress,
        applied: Sequence[Receipt] = (),
    ) -> None:
        with self._database.writing() as connection:
            for statement, items in (
                (_ADD_ROWS, rows),
                (_ADD_PLAYS, shown),
                (_ADD_RECEIPTS, applied),
            ):
                if items:
                    connection.execute(statement, [{"game_id": id_, **i._asdict()} for i in items])
            connection.execute(_SET_PROGRESS, {"game_id": id_, **progress._asdict()})

    def summaries(self) -> list[GameSummary]:
        """Newest first."""
        query = select(*(games.c[name] for name in GameSummary._fields)).order_by(games.c.id.desc())
        with self._database.reading() as connection:
            return [GameSummary(*row) for row in connection.execute(query)]

    def of_class(self, name: str) -> list[int]:
        """Oldest first."""
        query = select(games.c.id).filter_by(group_name=class_id(name)).order_by(games.c.id)
        with self._database.reading() as connection:
            return list(connection.scalars(query)) if name else []

    def plan(self, id_: int) -> str | None:
        with self._database.reading() as connection:
            plan: str | None = connection.scalar(select(plans.c.document).filter_by(game_id=id_))
            return plan

    def load(self, id_: int) -> tuple[str, list[Row]] | None:
        rows = select(journal.c.number, journal.c.at, journal.c.entry)
        rows = rows.where(journal.c.game_id == id_).order_by(journal.c.number)
        with self._database.reading() as connection:
            plan = connection.scalar(select(plans.c.document).where(plans.c.game_id == id_))
            return (plan, [Row(*row) for row in connection.execute(rows)]) if plan else None

    def started(self, id_: int) -> float:
        with self._database.reading() as connection:
            return float(connection.scalar(select(games.c.started).filter_by(id=id_)) or 0)

    def delete(self, id_: int) -> None:
        """With its play history, and so that neither the library nor its backups hold its names."""
        started, names = self.started(id_), names_in_plan(self.plan(id_) or "")
        erase(self._database, of_game(id_, started, names), tr("The game is deleted"))
