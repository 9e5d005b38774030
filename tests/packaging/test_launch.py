"""The launcher as a user runs it, on a toy checkout whose packages come from a folder."""

import ast
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

PACKAGING = Path(__file__).resolve().parents[2] / "packaging"
MODULES = ["launch", "launcher", "environment", "installer", "qt_libraries", "system_packages"]
PYPROJECT = """
[project]
dependencies = ["toy"]
optional-dependencies = {test = ["pytest"]}
"""
REPORT = """
import json, os, sys, toy
print(json.dumps({"args": sys.argv[1:], "cwd": os.getcwd(), "toy": toy.VERSION}))
sys.exit(3)
"""


def write_wheel(folder, name, version, code):
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", code)
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """The folder that the user is in, with the wheels."""
    folder = tmp_path_factory.mktemp("desk").resolve()
    write_wheel(folder, "toy", "1", "VERSION = 1")
    write_wheel(folder, "toy", "2", "VERSION = 2")
    write_wheel(folder, "pytest", "1", REPORT)
    (folder / "toy.py").write_text("raise SystemExit('shadowed')")
    return folder


def make_checkout(parent):
    checkout = parent.resolve() / "Class 7b's é"
    (checkout / "packaging").mkdir(parents=True)
    for module in MODULES:
        shutil.copy(PACKAGING / f"{module}.py", checkout / "packaging")
    (checkout / "packaging" / "constraints.txt").write_text("toy==1\n")
    (checkout / "pyproject.toml").write_text(PYPROJECT)
    shutil.copytree(PACKAGING.parent / "gm_studio" / "linux", checkout / "gm_studio" / "linux")
    (checkout / "gm_studio" / "__init__.py").touch()
    (checkout / "gm_studio" / "__main__.py").write_text(REPORT)
    return checkout


def start(checkout, desk, *args):
    unwanted = ("PIP_", "PYTHONPATH")
    variables = {key: value for key, value in os.environ.items() if not key.startswith(unwanted)}
    variables |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": desk.as_uri()}
    return subprocess.Popen(
        [sys._base_executable, checkout / "packaging" / "launch.py", *args],
        cwd=desk,
        env=variables | {"PIP_CONFIG_FILE": os.devnull},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def finish(process):
    out, err = process.communicate(timeout=120)
    assert process.returncode == 3, err
    return json.loads(out), err


@pytest.fixture(scope="module")
def first_runs(tmp_path_factory, desk):
    checkout = make_checkout(tmp_path_factory.mktemp("first"))
    both = [start(checkout, desk, "replay", "a b.json", "--test") for _ in range(2)]
    return checkout, [finish(process) for process in both]


@pytest.fixture
def moved(first_runs, tmp_path):
    return shutil.copytree(first_runs[0], tmp_path.resolve() / "new place", symlinks=True)


def test_the_app_gets_the_arguments_the_folder_and_the_pinned_version(first_runs, desk):
    for report, _ in first_runs[1]:
        assert report == {"args": ["replay", "a b.json", "--test"], "cwd": str(desk), "toy": 1}


def test_two_launches_at_once_set_up_once(first_runs):
    assert sum(err.count("Setting up") for _, err in first_runs[1]) == 1


def test_a_later_run_is_silent(first_runs, desk):
    assert finish(start(first_runs[0], desk, "history"))[1] == ""


def test_a_moved_checkout_runs_its_own_code_without_installing(moved, desk, tmp_path):
    (moved / "gm_studio" / "__main__.py").write_text("import toy; print('[7]'); exit(3)")
    report, _ = finish(start(moved, tmp_path, "history"))  # no wheels there
    assert report == [7]


def test_pins_that_do_not_fit_give_way_with_a_notice(moved, desk):
    (moved / "packaging" / "constraints.txt").write_text("toy==99\n")
    _, err = finish(start(moved, desk, "history"))
    assert "tested versions do not fit" in err


def test_the_tests_run_in_the_checkout_and_in_parallel_unless_told_otherwise(moved, desk):
    report, _ = finish(start(moved, desk, "--test"))
    assert report["args"] == ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"]
    assert report["cwd"] == str(moved)
    assert finish(start(moved, desk, "--test", "-k", "duel"))[0]["args"] == ["-k", "duel"]


def test_an_old_python_is_told_so():
    source = (PACKAGING / "launch.py").read_text("utf-8")
    ast.parse(source, feature_version=(3, 4))
    pretend = "import sys; sys.version_info = (3, 9, 2); sys.version = '3.9.2 (old)'\n"
    result = subprocess.run(
        [sys.executable, "-c", pretend + source], capture_output=True, text=True
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert "needs Python 3.11 or later, and this is Python 3.9.2" in result.stderr
