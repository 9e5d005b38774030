"""The system's package manager, and its command that installs."""

import os
import shlex
import shutil
import sys

# The native managers come first: Fedora and Arch can have apt as a tool for building packages.
INSTALL = {
    "dnf": ["dnf", "install", "-y"],
    "zypper": ["zypper", "--non-interactive", "install"],
    "pacman": ["pacman", "-S", "--needed", "--noconfirm"],
    "apt": ["apt-get", "install", "-y", "--no-install-recommends"],
}


def find_manager() -> str | None:
    if sys.platform != "linux":
        return None
    # Debian has these tools too, and a game called pacman.
    names = ["apt"] if is_debian() else list(INSTALL)
    return next((name for name in names if shutil.which(INSTALL[name][0])), None)


def is_debian() -> bool:
    return os.access("/etc/debian_version", os.F_OK)


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def commands(manager: str, packages: list[str]) -> list[list[str]]:
    # A new machine has no package lists, or lists of files that are gone.
    steps = [["apt-get", "update"]] if manager == "apt" else []
    steps.append([*INSTALL[manager], *packages])
    sudo = ["sudo"] if not is_root() and shutil.which("sudo") else []
    return [[*sudo, *step] for step in steps]


def how_to_install(manager: str, packages: list[str]) -> str:
    steps = commands(manager, packages)
    who = "" if steps[0][0] == "sudo" else " as root"
    return f"To install, run{who}:\n\n    {' && '.join(map(shlex.join, steps))}\n"
