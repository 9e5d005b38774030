"""What the installer keeps and what it throws away, with a stand-in for pip."""

import re
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
sys.path.append(str(CHECKOUT / "packaging"))

import installer  # noqa: E402
import launcher  # noqa: E402
from environment import WINDOWS, Environment, SetupError  # noqa: E402

OFFLINE = "WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'"


class Pip:
    def __init__(self):
        self.commands = []
        self.failure = None

    def __call__(self, command):
        self.commands.append(command)
        if self.failure:
            raise self.failure


@pytest.fixture
def pip(monkeypatch):
    pip = Pip()
    monkeypatch.setattr(installer, "run_pip", pip)
    monkeypatch.setattr(installer, "can_lend_pip", lambda: True)
    return pip


@pytest.fixture
def env(tmp_path, pip):
    env = Environment(tmp_path)
    env.constraints.parent.mkdir()
    env.constraints.write_text("toy==1")
    env.pyproject.write_text(
        '[project]\ndependencies = ["toy"]\noptional-dependencies = {test = ["t"], lint = ["l"]}'
    )
    return env


@pytest.fixture
def package(env):
    """A file of a finished install."""
    installer.install(env, set())
    path = env.site_packages() / "toy.py"
    path.touch()
    return path


def test_every_requirement_has_a_plain_pin():
    env = Environment(CHECKOUT)
    lines = [line for line in env.constraints.read_text().splitlines() if line[:1] not in "#"]
    pin = r"[\w.-]+==[\w.]+(; python_version .+)?"
    assert [line for line in lines if not re.fullmatch(pin, line)] == []

    def names(requirements):
        return {re.match(r"[\w.-]+", text)[0].lower().replace("_", "-") for text in requirements}

    assert names(installer.requirements(env, {"test", "lint", "build"})) - names(lines) == set()


@pytest.mark.parametrize("changed", ["pyproject", "constraints"])
def test_changed_requirements_are_installed_in_place(env, package, pip, changed):
    path = getattr(env, changed)
    path.write_text(path.read_text() + "\n# changed")
    launcher.prepare_python(env, set())
    assert len(pip.commands) == 2
    assert package.exists()
    assert env.is_ready(set())


def test_extras_add_up(env, pip):
    for extras in ({"test"}, {"lint"}, {"test"}, set()):
        launcher.prepare_python(env, extras)
    assert len(pip.commands) == 2
    assert pip.commands[1][-3:] == ["toy", "l", "t"]


@pytest.mark.parametrize("damage", ["other python", "lost python", "garbled stamp"])
def test_an_unusable_environment_is_made_again(env, package, damage):
    if damage == "other python":
        env.write_stamp(env.read_stamp() | {"python": "another"})
    elif damage == "lost python":
        env.python.unlink()
    else:
        env.stamp_file.write_bytes(b"\xff\x00")
    launcher.prepare_python(env, set())
    assert not package.exists()
    assert env.is_ready(set())


def test_an_interrupted_install_is_thrown_away(env, package, pip, capsys):
    pip.failure = KeyboardInterrupt()
    assert launcher.main(env.checkout, ["--lint"]) == 130
    assert "Run the same command" in capsys.readouterr().err
    pip.failure = None
    launcher.prepare_python(env, set())
    assert not package.exists()


def test_no_network_is_explained_and_the_pins_are_not_blamed(env, pip, capsys):
    pip.failure = installer.PipError(OFFLINE + "\nERROR: ResolutionImpossible")
    assert launcher.main(env.checkout, ["history"]) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert "needs the internet once" in err
    assert "ResolutionImpossible" not in err
    assert len(pip.commands) == 1
    assert not env.is_ready(set())


def test_an_update_with_no_network_keeps_the_app_working_and_is_tried_again(env, package, pip):
    env.constraints.write_text("toy==2")
    pip.failure = installer.PipError(OFFLINE)
    launcher.prepare_python(env, set())
    with pytest.raises(SetupError, match="internet"):
        launcher.prepare_python(env, {"test"})
    assert package.exists()
    assert not env.is_ready(set())


def test_a_damaged_pyproject_is_named_and_costs_nothing(env, package):
    env.pyproject.write_text("[project")
    with pytest.raises(SetupError, match=r"pyproject\.toml"):
        installer.install(env, set())
    assert package.exists()


@pytest.mark.skipif(WINDOWS, reason="links need privileges")
def test_a_linked_environment_is_not_emptied(env, tmp_path):
    theirs = tmp_path / "theirs" / "precious"
    theirs.mkdir(parents=True)
    env.folder.symlink_to(theirs.parent)
    installer.install(env, set())
    assert list(theirs.parent.iterdir()) == [theirs]


def test_a_missing_ensurepip_is_offered_as_debians_package(env, monkeypatch):
    offers = []
    monkeypatch.setattr(installer, "can_lend_pip", lambda: False)
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    monkeypatch.setattr(installer, "find_manager", lambda: "apt")
    monkeypatch.setattr(installer.system_packages, "offer", lambda *offer: offers.append(offer))
    with pytest.raises(SetupError, match="ensurepip"):
        installer.install(env, set())
    assert offers == [("apt", [f"python3.{sys.version_info.minor}-venv"])]
