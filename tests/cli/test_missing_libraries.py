"""After a plain pip install nothing has looked for Qt's system libraries."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gm_studio.linux import libraries, packages

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux only")

ON_A_BARE_DEBIAN = """
import sys
from gm_studio.cli import main
from gm_studio.linux import libraries, packages
libraries.not_found = lambda files: {"libxcb-icccm.so.4" for file in files if "xcb" in file.name}
libraries._loads = lambda name: name != "libxcb-icccm.so.4"
packages.find_manager = lambda: "apt"
sys.exit(main([]))
"""


def test_a_window_that_cannot_open_names_the_library_and_the_command():
    # With no display, Qt gives up at the same place as when its plug-in cannot be loaded.
    variables = os.environ | {"QT_QPA_PLATFORM": "xcb;", "DISPLAY": ""}
    done = subprocess.run(
        [sys.executable, "-c", ON_A_BARE_DEBIAN],
        cwd=Path(__file__).parents[2],
        env=variables,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert "missing: libxcb-icccm.so.4." in done.stderr
    assert "apt-get install -y --no-install-recommends libxcb-icccm4\n" in done.stderr


@pytest.mark.parametrize(
    ("line", "module"),
    [("", "gm_studio.ui.app"), ("print isle -o kit.pdf", "gm_studio.ui.drawing.pages")],
)
def test_a_qt_that_cannot_be_imported_names_them_too(run, monkeypatch, line, module):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setattr(libraries, "not_found", lambda _: {"libEGL.so.1", "libodd.so.1"})
    monkeypatch.setattr(libraries, "_loads", lambda _: False)
    monkeypatch.setattr(packages, "find_manager", lambda: "pacman")
    status, _, err = run(*line.split())
    assert status == 1
    assert "pacman -S --needed --noconfirm libglvnd\n" in err
    assert "package manager to install libodd.so.1." in err


def test_a_library_that_only_ldd_misses_is_not_blamed(monkeypatch):
    monkeypatch.setattr(libraries, "not_found", lambda _: {"libc.so.6"})
    assert libraries.advice("core") == ""
