"""Everything that a user has stored."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from sqlalchemy import Connection, select

from gm_studio.content.layout import Layout
from gm_studio.content.map import Map
from gm_studio.content.school_class import SchoolClass
from gm_studio.content.series import Series
from gm_studio.content.session import Session
from gm_studio.formats.bundled import (
    bundled_content,
    bundled_files,
    joined,
    read_bundle,
    translated_packs,
)
from gm_studio.formats.content import Content, Known
from gm_studio.storage import tables
from gm_studio.storage.bundled_updates import files_due, give, mark_given
from gm_studio.storage.database import Database
from gm_studio.storage.edits import Edit, apply_edit
from gm_studio.storage.games import Games
from gm_studio.storage.library_file import LIBRARY_NAME
from gm_studio.storage.overview import LastGame, Overview, as_last_played, read_overview
from gm_studio.storage.packs import Packs, put_pack
from gm_studio.storage.seatings import Seatings
from gm_studio.storage.shelf import Shelf
from gm_studio.storage.versions import Item, Versions, shelf_of


class Library:
    def __init__(self, home: Path) -> None:
        self.database = Database(home / LIBRARY_NAME, _add_bundled)
        self.clock: Callable[[], float] = time.time  # dates the earlier versions

        def now() -> float:
            return self.clock()

        self.packs = Packs(self.database, now)
        self.maps = Shelf(self.database, tables.maps, Map, now)
        self.layouts = Shelf(self.database, tables.layouts, Layout, now)
        self.sessions = Shelf(self.database, tables.sessions, Session, now, "change")
        self.series = Shelf(self.database, tables.series, Series, now)
        self.classes = Shelf(self.database, tables.classes, SchoolClass, now)
        self.versions = Versions(self.database)
        self.games = Games(self.database)
        self.seatings = Seatings(self.database)

    @property
    def known(self) -> Known:
        return Known(self.maps.get, self.packs.has, self.layouts.get)

    def item(self, shelf: str, id_: str) -> Item | None:
        found: Item | None = getattr(self, shelf).get(id_)
        return found

    def title_of(self, shelf: str, id_: str) -> str:
        """The id, if there is no such item."""
        table = tables.metadata.tables[shelf]
        with self.database.reading() as connection:
            return connection.scalar(select(table.c.title).filter_by(id=id_)) or id_

    def overview(self, last_game: LastGame) -> Overview:
        with self.database.reading() as connection:
            return read_overview(connection.exec_driver_sql, last_game)

    def as_last_played(self, session: Session, last_game: LastGame) -> Session:
        with self.database.reading() as connection:
            return as_last_played(connection.exec_driver_sql, session, last_game(session))

    def add(self, content: Content) -> None:
        """Whatever it replaces is kept as an earlier version."""
        with self.database.writing() as connection:
            _add(connection, content, self.clock())

    def add_new_bundled(self) -> None:
        """What the app has added or corrected since the library was made. Slow if there is any."""
        self._give(bundled_files())

    def add_starter_packs(self, language: str) -> None:
        """Their translations come only once that language is wanted."""
        self._give(translated_packs(language))

    def _give(self, offered: list[str]) -> None:
        with self.database.reading() as connection:
            due = files_due(connection, offered)
        if not any(due) or self.database.is_read_only:
            return
        bundle = read_bundle(names=offered)
        new, changed = (joined(bundle[file] for file in files) for files in due)
        with self.database.writing() as connection:
            if files_due(connection, offered) == due:  # or another start came first
                give(connection, new, changed, self.clock())
                mark_given(connection, [*due.new, *due.changed])

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()


def _add_bundled(connection: Connection) -> None:
    _add(connection, bundled_content(), time.time())
    mark_given(connection, bundled_files())


def _add(connection: Connection, content: Content, now: float) -> None:
    for pack in content.packs:
        put_pack(connection, pack, content.ancestries.get(pack.id, ""), now)
    documents = {(shelf_of(item), item.id): item for item in content.documents}
    edit = Edit(pictures=content.pictures, documents=documents, reason="import")
    apply_edit(connection, edit, now)
