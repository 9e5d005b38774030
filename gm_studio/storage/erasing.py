"""Erases names from the library and its automatic backups, so that no file keeps a trace."""

from gm_studio.content.language import tr
from gm_studio.content.problems import InputError
from gm_studio.storage import backups
from gm_studio.storage.database import Database
from gm_studio.storage.forgetting import Erasure


def erase(database: Database, erasure: Erasure, done: str) -> None:
    """`done` begins the error that says where traces may be left."""
    with backups.changing:
        with database.writing() as connection:
            connection.exec_driver_sql("PRAGMA secure_delete=ON")
            for statement in list(erasure(connection.exec_driver_sql)):
                connection.exec_driver_sql(*statement)
        cause = database.scrub()
        failures = database.backups.erase(erasure)
    lines = [
        tr("{done}, but may be left in the backup {trouble}", done=done, trouble=failure.lines[0])
        for failure in failures
    ]
    if cause:
        lines.append(
            tr(
                "{done}, but traces of its names may be left in {path} ({cause}). "
                "They go when the next game is deleted.",
                done=done,
                path=database.path,
                cause=cause,
            )
        )
    if lines:
        raise InputError(*lines)
