import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from gm_studio.cli.arguments import WITHOUT_DISPLAY
from gm_studio.storage.library import Library


@pytest.fixture(autouse=True)
def requests(monkeypatch):
    """What the app was asked to open."""
    asked = []
    app = SimpleNamespace(run_app=lambda request, *_, **__: asked.append(request) or 0)
    monkeypatch.setitem(sys.modules, "gm_studio.ui.app", app)
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    return asked


def test_the_app_gets_a_file_by_its_whole_path(run, requests):
    assert run().status == run("rivers.yaml").status == run("play", "friday.yaml").status == 0
    pack, session = (str(Path(name).resolve()) for name in ("rivers.yaml", "friday.yaml"))
    assert requests == [{}, {"open": pack}, {"play_file": session}]


def test_a_session_is_found_by_its_id_or_its_title(run, requests, home):
    with Library(home) as library:
        library.sessions.put(replace(library.sessions.get("isle"), id="mine", title="Year 7.b"))
    for name in "europe", "bumblebee isle", "Year 7.b":
        assert run("play", name).status == 0
    assert requests == [{"play": "europe"}, {"play": "isle"}, {"play": "mine"}]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play asia", "neither a file nor a session in the library (isle, "),
        ("play rivers.yaml", "rivers.yaml: this is no session"),
        ("bad.yaml", "bad.yaml:9: "),
        ("gone.yaml", "gone.yaml: cannot be read"),
    ],
)
def test_bad_input_opens_no_window(run, requests, line, cause):
    status, _, err = run(*line.split())
    assert (status, requests) == (1, [])
    assert cause in err


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="these always have a display")
@pytest.mark.parametrize("line", ["", "play europe"])
def test_without_a_display_it_lists_what_works(run, requests, monkeypatch, line):
    for name in "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM":
        monkeypatch.delenv(name, raising=False)
    status, out, err = run(*line.split())
    assert (status, out, requests) == (1, "", [])
    assert err.startswith("There is no display")
    assert all(f"gm-studio {command}" in err for command in WITHOUT_DISPLAY)


def test_a_qt_that_cannot_be_loaded_is_explained(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "gm_studio.ui.app", None)
    status, _, err = run()
    assert status == 1
    assert err.startswith("Qt cannot be loaded")


def test_another_program_s_file_is_left_to_the_preview(run, requests):
    Path("quiz.csv").write_text("Question,Answer\nWhy?,\n")
    assert run("quiz.csv").status == 0
    assert requests == [{"open": str(Path("quiz.csv").resolve())}]


def test_a_double_clicked_file_reaches_the_window_even_if_it_is_damaged(run, requests):
    Path("cut.gmpack").write_bytes(b"PK\x03\x04")
    assert (run("cut.gmpack").status, run("open", "cut.gmpack").status) == (1, 0)
    assert requests == [{"open": str(Path("cut.gmpack").resolve())}]
