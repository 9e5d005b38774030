"""The libraries that Qt's wheels need and do not bring."""

import ctypes
import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from gm_studio.linux import packages

# The files of each part of Qt. Platform plug-ins go by their names in QT_QPA_PLATFORM.
PARTS = {
    "core": [
        "lib/libQt6Gui.so.6",
        "lib/libQt6Widgets.so.6",
        "lib/libQt6Network.so.6",
        "lib/libQt6DBus.so.6",
        "plugins/platforms/libqoffscreen.so",
    ],
    "xcb": ["plugins/platforms/libqxcb.so"],
    "wayland": ["plugins/platforms/libqwayland*.so"],
    "sound": ["lib/libQt6Multimedia.so.6", "plugins/multimedia/*.so"],
}

# Some builds of Qt open these at run time, where ldd cannot see them.
OPENED_LATE = {"xcb": ["libxcb-cursor.so.0"]}

# Library: its package for apt and for pacman. dnf and zypper look a library up by themselves.
PACKAGES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libGLX.so.0": ("libglx0", "libglvnd"),
    "libOpenGL.so.0": ("libopengl0", "libglvnd"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libXext.so.6": ("libxext6", "libxext"),
    "libXrandr.so.2": ("libxrandr2", "libxrandr"),
    "libbrotlicommon.so.1": ("libbrotli1", "brotli"),
    "libbrotlidec.so.1": ("libbrotli1", "brotli"),
    "libbz2.so.1": ("libbz2-1.0", "bzip2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libdrm.so.2": ("libdrm2", "libdrm"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libpulse.so.0": ("libpulse0", "libpulse"),
    "libstdc++.so.6": ("libstdc++6", "gcc-libs"),
    "libva-drm.so.2": ("libva-drm2", "libva"),
    "libva-x11.so.2": ("libva-x11-2", "libva"),
    "libva.so.2": ("libva2", "libva"),
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
    "libwayland-egl.so.1": ("libwayland-egl1", "wayland"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxcb.so.1": ("libxcb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libz.so.1": ("zlib1g", "zlib"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}


def advice(*parts: str) -> str:
    """What these parts of the installed Qt lack, and how to get it. Empty if they lack nothing."""
    if not (missing := _lacking(parts)):
        return ""
    lines = [f"GM Studio needs system libraries that are missing: {', '.join(missing)}."]
    manager = packages.find_manager()
    known = {name: package for name in missing if (package := package_for(manager, name))}
    if manager and known:
        lines.append(packages.how_to_install(manager, sorted(set(known.values()))))
    if unknown := [name for name in missing if name not in known]:
        lines.append(f"Use your system's package manager to install {', '.join(unknown)}.")
    return "\n".join(lines)


def _lacking(parts: tuple[str, ...]) -> list[str]:
    pyside = find_spec("PySide6") if sys.platform == "linux" else None
    if not (pyside and pyside.origin):
        return []
    qt = Path(pyside.origin).with_name("Qt")
    files = [file for part in parts for name in PARTS.get(part, []) for file in qt.glob(name)]
    late = {name for part in parts for name in OPENED_LATE.get(part, [])}
    # The stand-alone app finds libraries of its own, which ldd does not.
    return sorted(name for name in not_found(files) | late if not _loads(name))


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def not_found(files: list[Path]) -> set[str]:
    if not shutil.which("ldd"):
        return set()
    result = subprocess.run(
        ["ldd", *files], capture_output=True, errors="replace", env=os.environ | {"LC_ALL": "C"}
    )
    return set(re.findall(r"(\S+) => not found", result.stdout))


def package_for(manager: str | None, library: str) -> str | None:
    if manager in ("dnf", "zypper"):
        return f"{library}()(64bit)"  # Qt's wheels are 64-bit only
    if manager is None or library not in PACKAGES:
        return None
    apt, pacman = PACKAGES[library]
    return apt if manager == "apt" else pacman
