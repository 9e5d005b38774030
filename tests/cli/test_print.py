import os
import subprocess
import sys
from pathlib import Path

import pytest

import gm_studio
from gm_studio.storage.library import Library
from tests.formats.examples import SESSION


def test_it_needs_no_display():
    env = {k: v for k, v in os.environ.items() if "DISPLAY" not in k}
    env["QT_QPA_PLATFORM"] = {"win32": "windows", "darwin": "cocoa"}.get(sys.platform, "xcb")
    env["PYTHONPATH"] = str(Path(gm_studio.__file__).parents[1])
    command = [sys.executable, "-m", "gm_studio", "print", "escape-classic", "-o", "kit.pdf"]
    subprocess.run(command, env=env, check=True)
    assert Path("kit.pdf").read_bytes().startswith(b"%PDF")


def test_a_file_is_printed_without_entering_the_library(qapp, run, home):
    Path("few.yaml").write_text(SESSION.replace("starter-maths, ", ""), encoding="utf-8")
    result = run("print", "few.yaml", "-o", "kit.pdf", "--paper", "Letter")
    assert result.status == 0
    assert "warning: a long game needs" in result.err
    assert b"/MediaBox [0 0 612" in Path("kit.pdf").read_bytes()
    with Library(home) as library:
        assert not library.packs.has("rivers")


@pytest.mark.parametrize(
    "arguments, status, cause",
    [
        (["rivers.yaml"], 1, "this is no session"),
        (["isle", "--parts", "rules,dice"], 2, "“dice” is none of"),
        (["isle", "--poster", "0"], 2, "from 1 to 36"),
        (["escape-classic", "--tables", "21"], 2, "from 1 to 20"),
        (["escape-classic", "--parts", "slips"], 1, "nothing to print"),
        (["isle", "-o", "kit.pdf/inside.pdf"], 1, "cannot be written"),
    ],
)
def test_a_refusal_leaves_the_older_file(qapp, run, arguments, status, cause):
    Path("kit.pdf").write_text("older")
    result = run("print", "-o", "kit.pdf", *arguments)
    assert (result.status, Path("kit.pdf").read_text()) == (status, "older")
    assert cause in result.err
