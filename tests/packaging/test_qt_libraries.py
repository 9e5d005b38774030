"""Missing system libraries, on a pretend machine: nothing is really installed."""

import io
import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))

import launcher
import qt_libraries
import system_packages
from environment import Environment

from gm_studio.linux import packages

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux only")

APT = "apt-get install -y --no-install-recommends"


class Terminal(io.StringIO):
    def isatty(self):
        return True


class Machine:
    def __init__(self, checkout, monkeypatch):
        self.missing = {"core": {"libEGL.so.1"}, "xcb": {"libxcb-cursor.so.0"}}
        self.programs = {"apt-get", "sudo"}
        self.root = False
        self.install_works = True
        self.ran = []
        self.env = Environment(checkout)
        self.env.scripts.mkdir(parents=True)
        self.env.python.touch()
        self.patch = monkeypatch.setattr
        self.patch(launcher, "prepare_python", lambda *_: None)
        self.patch(launcher, "hand_over", lambda _: 0)
        self.patch(qt_libraries, "scan", lambda _: dict(self.missing))
        self.patch(packages, "is_root", lambda: self.root)
        self.patch(packages, "is_debian", lambda: False)
        self.patch(system_packages, "run", self.run)
        self.patch(system_packages.shutil, "which", lambda name: name in self.programs)

    def run(self, command):
        self.ran.append(" ".join(command))
        if not self.install_works:
            return 100
        self.missing = {}
        return 0

    def launch(self, *args, stdin=None):
        self.patch(sys, "stdin", stdin or io.StringIO("y\n"))  # piped, so no answer
        self.patch(sys, "stderr", Terminal())
        status = launcher.main(self.env.checkout, list(args))
        self.said = sys.stderr.getvalue()
        return status


@pytest.fixture
def machine(tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    return Machine(tmp_path, monkeypatch)


def test_root_installs_without_asking_and_does_not_look_again(machine):
    machine.root = True
    assert machine.launch() == 0
    assert machine.ran == ["apt-get update", f"{APT} libegl1 libxcb-cursor0"]
    machine.patch(qt_libraries, "scan", lambda _: pytest.fail("looked again"))
    assert machine.launch() == 0


@pytest.mark.parametrize("refusal", ["n\n", ""])
def test_a_refusal_runs_nothing_and_the_next_launch_asks_again(machine, refusal):
    assert machine.launch(stdin=Terminal(refusal)) == 1
    assert machine.ran == []
    assert machine.launch(stdin=Terminal("\n")) == 0
    assert machine.ran == ["sudo apt-get update", f"sudo {APT} libegl1 libxcb-cursor0"]


@pytest.mark.parametrize(
    ("program", "command"),
    [
        ("apt-get", f"sudo apt-get update && sudo {APT} libegl1 libxcb-cursor0"),
        ("dnf", "sudo dnf install -y 'libEGL.so.1()(64bit)' 'libxcb-cursor.so.0()(64bit)'"),
        ("pacman", "sudo pacman -S --needed --noconfirm libglvnd xcb-util-cursor"),
        ("zypper", "sudo zypper --non-interactive install 'libEGL.so.1()(64bit)'"),
        ("emerge", "package manager to install libEGL.so.1, libxcb-cursor.so.0"),
    ],
)
def test_with_nobody_to_ask_the_command_is_printed(machine, program, command):
    machine.programs = {program, "sudo"}
    assert machine.launch() == 1
    assert command in machine.said
    assert machine.ran == []


def test_a_failed_install_is_not_taken_for_success(machine):
    machine.root, machine.install_works = True, False
    assert [machine.launch(), machine.launch()] == [1, 1]
    assert "run as root" in machine.said


@pytest.mark.parametrize(
    "command", ["replay a", "history", "questions a", "map a", "check a", "--help", "play -h"]
)
def test_commands_without_qt_are_left_alone(machine, command):
    assert machine.launch(*command.split()) == 0
    assert machine.said == ""


def test_with_no_display_the_app_still_gets_to_say_so(machine, monkeypatch):
    monkeypatch.delenv("DISPLAY")
    assert machine.launch() == 0


def test_missing_sound_is_mentioned_once_and_stops_nothing(machine):
    machine.missing = {"sound": {"libpulse.so.0"}}
    assert machine.launch(stdin=Terminal("y\n")) == 0
    assert f"{APT} libpulse0" in machine.said
    assert (machine.launch(), machine.said, machine.ran) == (0, "", [])


def test_another_kind_of_desktop_is_checked_afresh(machine, monkeypatch):
    machine.missing = {"wayland": {"libwayland-cursor.so.0"}}
    assert machine.launch() == 0
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert machine.launch() == 1


def test_a_scan_finds_linked_libraries_opened_ones_and_fonts(tmp_path, monkeypatch):
    plugin = tmp_path / "plugins" / "platforms" / "libqxcb.so"
    plugin.parent.mkdir(parents=True)
    plugin.touch()
    ldd = tmp_path / "ldd"
    ldd.write_text("#!/bin/sh\necho '\tlibc.so.6 => /lib/c (0x7f)\n\tlibGL.so.1 => not found'")
    ldd.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(qt_libraries.OPENED_LATE, "xcb", ["libabsent.so.0", "libc.so.6"])
    monkeypatch.setattr(qt_libraries, "FONT_FOLDERS", [tmp_path / "fonts"])
    assert qt_libraries.scan(tmp_path) == {"xcb": {"libGL.so.1", "libabsent.so.0"}, "fonts": set()}
