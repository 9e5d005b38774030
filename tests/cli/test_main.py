import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import gm_studio
from gm_studio.cli import replay
from gm_studio.logbook import close_log

ROOT = Path(gm_studio.__file__).parents[1]


def python(*arguments, stdout=subprocess.PIPE, **variables):
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | variables
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, stdout=stdout, stderr=subprocess.PIPE)


@pytest.mark.parametrize(
    "line",
    ["fly", "--fly", "a.yaml b.yaml", "play", "replay", "check", "questions", "map", "history x"],
)
def test_wrong_usage_is_status_2(run, line):
    status, out, err = run(*line.split())
    assert (status, out) == (2, "")
    assert err.startswith("usage: gm-studio")


def test_help_lists_the_commands(run):
    status, out, _ = run("--help")
    assert status == 0
    assert all(name in out for name in ("play", "history", "replay", "check", "questions", "map"))


@pytest.mark.parametrize("command", ["replay", "questions", "map", "check", "play"])
@pytest.mark.parametrize("content", [None, b"", b"\x89PNG\r\n\x1a\n\0\0", b"a,b,c\n1,2,3\n"])
def test_a_file_of_no_use_is_status_1_and_is_named(run, command, content):
    if content is not None:
        Path("odd.yaml").write_bytes(content)
    status, out, err = run(command, "odd.yaml")
    assert status == 1
    assert (out if command == "check" else err).startswith("odd.yaml:")


def test_an_unexpected_error_is_logged_and_not_shown(run, home, monkeypatch):
    monkeypatch.setattr(replay, "run", lambda _arguments: 1 / 0)
    status, _, err = run("replay", "game.json")
    close_log()
    assert (status, len(err.splitlines())) == (1, 1)
    assert str(home / "gm-studio.log") in err
    assert "Traceback" in (home / "gm-studio.log").read_text()


def test_only_the_window_imports_qt_and_only_the_library_sqlalchemy():
    script = """if True:
        import sys
        from gm_studio.cli import main
        for line in "replay game.json", "questions rivers.yaml", "map vale.yaml", "check vale.yaml":
            assert main(line.split()) == 0
        assert "sqlalchemy" not in sys.modules
        assert main(["history"]) == main(["check", "friday.yaml"]) == 0
        assert "PySide6" not in sys.modules
    """
    done = python("-c", script)
    assert done.returncode == 0, done.stderr


def test_a_pipe_gets_utf8():
    assert "Fürth".encode() in python("-m", "gm_studio", "map", "vale.yaml").stdout


def test_any_name_can_be_printed_on_an_ascii_terminal():
    words = python("-m", "gm_studio", "map", "vale.yaml", PYTHONIOENCODING="ascii")
    data = python("-m", "gm_studio", "map", "vale.yaml", "--json", PYTHONIOENCODING="ascii")
    assert (words.returncode, words.stderr) == (0, b"")
    assert {"name": "Fürth"} in json.loads(data.stdout)["territories"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no broken-pipe error")
def test_a_reader_that_stops_early_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    done = python("-m", "gm_studio", "map", "vale.yaml", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
