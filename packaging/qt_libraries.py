"""Get the Linux libraries and fonts that Qt lacks."""

import subprocess
import sys
from pathlib import Path

import system_packages
from environment import say

from gm_studio.linux import packages as system
from gm_studio.linux.libraries import OPENED_LATE, PARTS, not_found, package_for

FONT_FOLDERS = [Path("/usr/share/fonts"), Path("/usr/local/share/fonts")]
FONT_CONFIG = Path("/etc/fonts/fonts.conf")
FONT_PACKAGES = {
    "apt": ["fontconfig-config", "fonts-dejavu-core"],
    "dnf": ["fontconfig", "dejavu-sans-fonts"],
    "pacman": ["fontconfig", "ttf-dejavu"],
    "zypper": ["fontconfig", "dejavu-fonts"],
}


def provide(qt: Path, needed: set[str]) -> set[str]:
    """Get what Qt lacks, and return those needed parts that still cannot load."""
    missing = scan(qt)
    if not missing:
        return set()
    libraries = set[str]().union(*missing.values())
    urgent = not needed.isdisjoint(missing)
    if urgent:
        say(f"GM Studio needs system libraries that are missing: {', '.join(sorted(libraries))}.")
    else:
        say(f"GM Studio can run, but system packages are missing for: {', '.join(missing)}.")
    manager = system.find_manager()
    packages = packages_for(manager, libraries, fonts="fonts" in missing) if manager else []
    if manager and packages:
        if urgent or system.is_root():
            system_packages.offer(manager, packages)
            missing = scan(qt)
        else:
            say(system.how_to_install(manager, packages))
    lacking = needed.intersection(missing)
    left = set[str]().union(*(missing[part] for part in lacking))
    if unknown := sorted(name for name in left if not package_for(manager, name)):
        say(f"Use your system's package manager to install {', '.join(unknown)}.")
    return lacking


def scan(qt: Path) -> dict[str, set[str]]:
    """The parts that lack something, each with the libraries that it lacks."""
    missing = {}
    for part, patterns in PARTS.items():
        if files := [file for pattern in patterns for file in qt.glob(pattern)]:
            late = {name for name in OPENED_LATE.get(part, []) if not can_open(name)}
            if libraries := not_found(files) | late:
                missing[part] = libraries
    if qt.is_dir() and not has_fonts():
        missing["fonts"] = set()
    return missing


def can_open(library: str) -> bool:
    # In a process of its own, because this one read the loader's cache before any install.
    probe = "import ctypes, sys; ctypes.CDLL(sys.argv[1])"
    result = subprocess.run([sys.executable, "-IS", "-c", probe, library], capture_output=True)
    return b"OSError" not in result.stderr


def has_fonts() -> bool:
    fonts = (file for folder in FONT_FOLDERS for file in folder.rglob("*.[ot]t[fc]"))
    return FONT_CONFIG.exists() and any(fonts)


def packages_for(manager: str, libraries: set[str], fonts: bool) -> list[str]:
    packages = {package for name in libraries if (package := package_for(manager, name))}
    return sorted(packages.union(FONT_PACKAGES[manager] if fonts else []))
