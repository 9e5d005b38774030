import gc
import json
import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

SCREENS = [
    {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768},
    {"name": "projector", "x": 1366, "y": 0, "width": 1920, "height": 1080},
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # the app collects after each game, and need not go through all the tests too


@pytest.fixture(scope="session")
def qapp_args():
    """Two screens and no display, whatever desktop the tests are started from."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        config = Path(folder, "screens.json")
        config.write_text(json.dumps({"screens": SCREENS}))
        # Qt splits the value at colons, so a Windows path must lose its drive.
        place = os.path.splitdrive(config)[1]
        patch.setenv("QT_QPA_PLATFORM", f"offscreen:configfile={place}")
        yield ["gm-studio"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("GM_STUDIO_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _plain_dates(monkeypatch):
    """A test that installs the window's language leaves no trace in the next."""
    monkeypatch.setattr("gm_studio.content.dates._writers", [])
