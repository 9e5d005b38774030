import gc
import json
import os
import sys
from contextlib import chdir
from pathlib import Path

import pytest
from hypothesis import settings

SCREENS = [
    {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768},
    {"name": "projector", "x": 1366, "y": 0, "width": 1920, "height": 1080},
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="module", autouse=True)
def _little_to_collect():
    """The app collects after each game, and need not go through what the tests hold too."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def qapp_cls(tmp_path_factory):
    """Two screens and no display, whatever desktop the tests are started from."""
    from PySide6.QtWidgets import QApplication

    folder = tmp_path_factory.mktemp("qt")
    (folder / "screens.json").write_text(json.dumps({"screens": SCREENS}))

    class Offscreen(QApplication):
        def __init__(self, _arguments):
            # Qt splits its options at colons, so it cannot be given a path with a drive.
            with chdir(folder):
                super().__init__(["gm-studio", "-platform", "offscreen:configfile=screens.json"])

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("QT_QPA_PLATFORM", "offscreen")  # for the processes that tests start
        if sys.platform == "win32":  # where the offscreen platform finds no fonts by itself
            patch.setenv("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
        yield Offscreen


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("GM_STUDIO_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(request, monkeypatch):
    """That only matters in a power cut. The tests of storage and of faults do wait."""
    if request.path.parent.name not in ("storage", "faults"):
        monkeypatch.setattr("gm_studio.storage.database._DURABILITY", "synchronous=OFF")


@pytest.fixture(autouse=True)
def _plain_dates(monkeypatch):
    """A test that installs the window's language leaves no trace in the next."""
    monkeypatch.setattr("gm_studio.content.dates._writers", [])
