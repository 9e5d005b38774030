"""What Qt needs of a Linux system. The launcher uses this too, so it needs only Python."""

import os


def qt_platforms() -> set[str]:
    """The platform plug-ins that Qt may load on this Linux desktop."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        # For example "offscreen:configfile=x", "wayland-egl" or "wayland;xcb".
        return {chosen.split(";")[0].split(":")[0].split("-")[0]}
    displays = {"xcb": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
    return {platform for platform, variable in displays.items() if os.environ.get(variable)}
