"""Documents kept by id: maps, layouts, sessions and series."""

from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, TypeVar

import msgspec
from sqlalchemy import Connection, Table, delete, select
from sqlalchemy.dialects.sqlite import insert

from gm_studio.storage.database import Database
from gm_studio.storage.tables import as_json
from gm_studio.storage.versions import SHAPES, Reason, keep_version


class Shelved(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def title(self) -> str: ...


Item = TypeVar("Item", bound=Shelved)


class Titled(NamedTuple):
    id: str
    title: str


def document_of(connection: Connection, table: Table, id_: str) -> str | None:
    document: str | None = connection.scalar(select(table.c.document).where(table.c.id == id_))
    return document


def write_document(
    connection: Connection, table: Table, id_: str, item: Shelved | None, why: Reason, now: float
) -> None:
    """None deletes it."""
    document = item and as_json(item)
    if table.name in SHAPES and (why == "day" or document != document_of(connection, table, id_)):
        keep_version(connection, table.name, id_, why if item else "delete", now)
    if item is None:
        connection.execute(delete(table).where(table.c.id == id_))
        return
    values = {"title": item.title, "document": document}
    statement = insert(table).values(id=id_, **values)
    connection.execute(statement.on_conflict_do_update(index_elements=["id"], set_=values))


class Shelf(Generic[Item]):
    def __init__(
        self,
        database: Database,
        table: Table,
        shape: type[Item],
        now: Callable[[], float],
        saving: Reason = "day",
    ) -> None:
        """What is saved as it is edited keeps a version a day; with "change", every save does."""
        self._database, self._now = database, now
        self._saving: Reason = saving
        self._table = table
        self._shape: type[Item] = shape

    def titles(self) -> list[Titled]:
        columns = self._table.c
        query = select(columns.id, columns.title).order_by(columns.title.collate("NOCASE"))
        with self._database.reading() as connection:
            return [Titled(*row) for row in connection.execute(query)]

    def get(self, id_: str) -> Item | None:
        with self._database.reading() as connection:
            document = document_of(connection, self._table, id_)
            return msgspec.json.decode(document, type=self._shape) if document else None

    def all(self) -> list[Item]:
        return [item for id_, _ in self.titles() if (item := self.get(id_))]

    def put(self, item: Item) -> None:
        with self._database.writing() as connection:
            write_document(connection, self._table, item.id, item, self._saving, self._now())

    def delete(self, id_: str) -> None:
        with self._database.writing() as connection:
            write_document(connection, self._table, id_, None, "delete", self._now())
