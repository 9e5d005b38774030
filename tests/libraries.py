"""New libraries as copies of one, since a first start takes half a second."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from gm_studio.storage.database import Database
from gm_studio.storage.library import Library
from gm_studio.storage.library_file import LIBRARY_NAME


def new_library(home, *, bundled=True):
    """Opens the one that is there, if there is one."""
    if not (home / LIBRARY_NAME).exists():
        home.mkdir(parents=True, exist_ok=True)
        (home / LIBRARY_NAME).write_bytes(_first_file(bundled))
    return Library(home)


@cache
def _first_file(bundled):
    with TemporaryDirectory() as folder:
        path = Path(folder, LIBRARY_NAME)
        (Library(path.parent) if bundled else Database(path, lambda _: None)).close()
        return path.read_bytes()
