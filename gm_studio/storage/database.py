"""The SQLite file: opening it, bringing it up to date, and transactions."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import (
    AbstractContextManager,
    ExitStack,
    closing,
    contextmanager,
    nullcontext,
    suppress,
)
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from sqlalchemy import URL, Connection, StaticPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from gm_studio.content.language import tr
from gm_studio.formats.files import cause_of
from gm_studio.storage import health, library_file
from gm_studio.storage.backups import Backups, Summary
from gm_studio.storage.errors import (
    DamagedError,
    DisplacedError,
    LockedError,
    NewerError,
    ReadOnlyError,
    StorageError,
    explained,
    explaining,
)
from gm_studio.storage.guard import Guard
from gm_studio.storage.location import locate
from gm_studio.storage.spare_copy import Statement, copy_of, recorded
from gm_studio.storage.tables import REVISION

__all__ = ["Database", "LostLibraryError", "StorageError"]

_DURABILITY = "synchronous=FULL"
_LOCK_WAIT_SECONDS = 5
_WAITS_FOR_A_FIRST_START = 11
_WINDOW_WAIT_SECONDS = 0.1
_MIGRATIONS = Path(__file__).with_name("migrations")


class LostLibraryError(DamagedError):
    """It is too damaged to open. The advice is for the command line; the window has buttons."""

    def __init__(self, path: Path, detail: str, last_good: Summary | None) -> None:
        if last_good:
            offer = tr("The last good backup is from {backup}.", backup=last_good)
            way = tr("“gm-studio restore --last-good” sets the damaged file aside and restores it.")
        else:
            offer = tr("There is no automatic backup.")
            way = tr("“gm-studio restore FILE” sets the damaged file aside and restores your own.")
        afresh = tr("“gm-studio restore --afresh” sets it aside and starts a new library.")
        super().__init__(path, detail, tr("Nothing has been changed."), offer, way, afresh)
        self.last_good = last_good


class Database:
    """For any thread."""

    def __init__(self, path: Path, fill_new: Callable[[Connection], None]) -> None:
        self.path = path
        self.backups = Backups(path.parent)
        self.backups.source = self.looking
        self.guard: Guard | None = None
        self._was_locked = False
        self._commits: dict[object, list[Statement]] = {}  # of each connection that is writing
        self.on_damage: Callable[[], object] = lambda: None  # called on any thread
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            why = tr("cannot be made: {why}", why=cause_of(error))
            raise StorageError(path.parent, why) from None
        self.location = locate(path.parent)
        found = self._examine()
        self.is_read_only = not health.can_write(path)
        url = URL.create("sqlite", database=str(path))
        if self.is_read_only:
            if found is None:
                raise ReadOnlyError(path)
            self.engine = create_engine(url, creator=lambda: library_file.looking(path))
            if found != REVISION:
                self._read_an_updated_copy()
            return
        self.engine = create_engine(url, connect_args={"timeout": _LOCK_WAIT_SECONDS})
        event.listen(self.engine, "connect", partial(_configure, self.location.journal_mode))
        try:
            # On a slow computer, another start takes longer than one wait to fill a new library.
            for _ in range(_WAITS_FOR_A_FIRST_START if found is None else 0):
                with suppress(LockedError):
                    self._bring_up_to_date(fill_new)
                    return
            self._bring_up_to_date(fill_new)
        except BaseException as error:
            self.close()
            if isinstance(error, DamagedError):
                raise self._lost(error.detail) from error
            raise

    def start_guarding(self) -> None:
        """For the app, which keeps it open for hours and whose main thread must not wait."""
        self.guard = Guard(self.path, self._connect, self.engine.dispose)
        event.listen(self.engine, "checkout", self._set_patience)
        event.listen(self.engine, "do_execute", partial(self._record, False))
        event.listen(self.engine, "do_executemany", partial(self._record, True))
        if self.location.journal_mode != "WAL":
            with suppress(StorageError), self.writing():
                pass  # which stamps the file as ours
        self.guard.start()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._explaining(), ExitStack() as stack:
            try:
                connection = stack.enter_context(self._transaction("BEGIN", patience=0))
            except (DisplacedError, LockedError) as error:
                spare = stack.enter_context(self._spare_after(error))
                engine = create_engine("sqlite://", creator=lambda: spare, poolclass=StaticPool)
                yield stack.enter_context(engine.connect())
            else:
                yield connection
                if guard := self.guard:
                    guard.check_reading()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        # Locking at once lets SQLite wait for another writer; a later lock would just fail.
        with self._transaction("BEGIN IMMEDIATE", self._patience()) as connection:
            self._was_locked = False
            writer, guard = connection.connection.driver_connection, self.guard
            assert writer
            commit: list[Statement] = []
            self._commits[writer] = commit
            try:
                yield connection
                if guard:
                    if guard.has_other_users:  # without a log, a commit waits for our own readers
                        writer.execute(f"PRAGMA busy_timeout={_LOCK_WAIT_SECONDS * 1000}")
                    with guard.committing(writer, commit):
                        connection.commit()
            finally:
                del self._commits[writer]

    @contextmanager
    def looking(self) -> Iterator[sqlite3.Connection]:
        """A source for a copy, which is never a file that has taken this library's place."""
        with ExitStack() as stack:
            try:
                if self.guard:
                    stack.enter_context(self.guard.using())
            except DisplacedError as error:
                yield stack.enter_context(self._spare_after(error))
                return
            try:
                yield stack.enter_context(closing(library_file.looking(self.path)))
            finally:
                if self.guard and self.guard.is_displaced():
                    raise DisplacedError(self.path)

    def scrub(self) -> str:
        """Leaves no trace of what was deleted. Returns what kept it from being done, if anything.

        A secure deletion wipes the rows, but not the copies that they left behind whenever they
        moved earlier. Only writing the file afresh removes those.
        """
        cause = ""
        with closing(self.engine.raw_connection()) as connection:
            # The log is emptied even if there was no room for a fresh copy.
            for statement in "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)":
                try:
                    cursor = connection.cursor()
                    cursor.execute(statement)
                    if any(is_blocked for is_blocked, *_ in cursor.fetchall()):
                        cause = tr("another program is reading the library")
                except sqlite3.Error as error:
                    cause = str(error)
        return cause

    def close(self) -> None:
        if self.guard:
            self.guard.close()
            self.guard = None
        self.engine.dispose()

    def _connect(self) -> None:
        with self._explaining():
            self.engine.connect().close()

    def _patience(self) -> float:
        """The window waits for our own threads, but hardly for another program, and only once."""
        is_window = self.guard and threading.current_thread() is threading.main_thread()
        if not is_window or self._commits:
            return _LOCK_WAIT_SECONDS
        return 0 if self._was_locked else _WINDOW_WAIT_SECONDS

    def _set_patience(self, connection: sqlite3.Connection, *_rest: object) -> None:
        connection.execute(f"PRAGMA busy_timeout={round(self._patience() * 1000)}")

    def _record(
        self, is_many: bool, cursor: sqlite3.Cursor, sql: str, parameters: Any, _context: object
    ) -> None:
        commit = self._commits.get(cursor.connection)
        if commit is not None and not sql.startswith("SELECT"):
            commit.append(recorded(sql, parameters, is_many))

    def _spare_after(self, error: StorageError) -> AbstractContextManager[sqlite3.Connection]:
        if self.guard is None or not self.guard.spare.exists:
            raise error
        return self.guard.spare.reading()

    @contextmanager
    def _transaction(self, begin: str, patience: float) -> Iterator[Connection]:
        using = self.guard.using(patience) if self.guard else nullcontext()
        with using, self._explaining(), self.engine.connect() as connection:
            connection.exec_driver_sql(begin)
            if self.location.journal_mode != "WAL":
                connection.exec_driver_sql("PRAGMA schema_version").all()  # meets any lock now
            yield connection
            connection.commit()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, msgspec.DecodeError) as error:
            if isinstance(error, DBAPIError):
                trouble = explained(self.path, error.orig or error)
            else:
                trouble = DamagedError(self.path, tr("it holds a damaged entry: {why}", why=error))
            if self.guard and self.guard.is_displaced():
                raise DisplacedError(self.path) from error
            self._was_locked = isinstance(trouble, LockedError)
            if not isinstance(trouble, DamagedError):
                raise trouble from error
            self.on_damage()
            advice = tr("File › Restore, or “gm-studio restore”, offers the backups.")
            raise DamagedError(self.path, trouble.detail, advice) from error

    def _examine(self) -> str | None:
        """Before any connection that could change a file that is damaged or newer."""
        has_backups = bool(self.backups.all())
        try:
            found = health.examine(self.path)
        except DamagedError as error:
            raise self._lost(error.detail) from error
        if found is None and has_backups:
            raise self._lost(tr("it is empty or missing"))
        return found

    def _lost(self, detail: str) -> LostLibraryError:
        return LostLibraryError(self.path, detail, self.backups.last_good())

    def _bring_up_to_date(self, fill_new: Callable[[Connection], None]) -> None:
        with self.reading() as connection:
            if _revision(connection) == REVISION:
                return
        with self.writing() as connection:
            found = _revision(connection)  # another start may have come first
            if found and found > REVISION:
                raise NewerError(self.path)
            if found and found < REVISION:
                self.backups.make("before-update")
            _migrate(connection)
            if found is None:
                fill_new(connection)

    def _read_an_updated_copy(self) -> None:
        with explaining(self.path), closing(library_file.looking(self.path)) as source:
            copy = copy_of(source)
        self.engine = create_engine("sqlite://", creator=lambda: copy, poolclass=StaticPool)
        with self.writing() as connection:
            _migrate(connection)
        copy.execute("PRAGMA query_only=ON")


def _migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def _configure(journal_mode: str, connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # we send BEGIN ourselves, so that it covers DDL too
    _switch_to(journal_mode, connection)
    if journal_mode != "WAL":
        connection.execute("PRAGMA cache_spill=OFF")  # or a long import would shut out readers
    for pragma in _DURABILITY, "foreign_keys=ON", "cache_size=-16000":
        connection.execute(f"PRAGMA {pragma}")


def _switch_to(journal_mode: str, connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this one lock, and two first starts both want it."""
    deadline = time.monotonic() + _LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute(f"PRAGMA journal_mode={journal_mode}")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _revision(connection: Connection) -> str | None:
    run = connection.exec_driver_sql
    if not run("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").first():
        return None
    revision: str | None = run("SELECT version_num FROM alembic_version").scalar()
    return revision
