"""gm-studio [FILE], gm-studio open FILE, and gm-studio play SESSION"""

import os
import sys
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from gm_studio.cli.arguments import WITHOUT_DISPLAY
from gm_studio.cli.sessions import names_a_file, session_id
from gm_studio.content.problems import InputError
from gm_studio.content.progress import collector_at_rest


def run(arguments: Namespace) -> int:
    request = _request(arguments)
    if (phones := getattr(arguments, "phones", None)) is not None:
        request["phones"] = phones
    if not _has_display():
        raise InputError(_without_display("There is no display to open a window on."))
    with ExitStack() as starting:
        starting.enter_context(collector_at_rest())  # imports make many objects and no garbage
        try:
            from gm_studio.ui.app import run_app
        except ImportError as error:
            raise InputError(_missing_libraries() or f"Qt cannot be loaded: {error}") from None
        return run_app(request, _why_no_window, when_started=starting.close)


def _why_no_window() -> str:
    return _missing_libraries() or _without_display("The display cannot be opened.")


def _missing_libraries() -> str:
    from gm_studio.linux import qt_platforms
    from gm_studio.linux.libraries import advice

    return advice("core", *qt_platforms())


def _request(arguments: Namespace) -> dict[str, str]:
    """Checked here, so that a script gets the cause and status 1 and not a window."""
    if dropped := getattr(arguments, "dropped", None):  # a double click has no terminal to tell
        return {"open": str(dropped.resolve())}
    name = arguments.session
    file = Path(name) if name and names_a_file(name) else arguments.file
    if file:
        _check(file, as_session=bool(name))
        return {"play_file" if name else "open": str(file.resolve())}
    return {} if name is None else {"play": session_id(name)}


def _check(file: Path, *, as_session: bool) -> None:
    """What is amiss in another program's file is for the window's preview to show."""
    from gm_studio.cli.check import read_with_library
    from gm_studio.formats.files import read_bytes
    from gm_studio.formats.own_file import is_own_file

    if as_session:
        if not read_with_library(file).sessions:
            raise InputError(f"{file}: this is no session")
    elif is_own_file(read_bytes(file), file):
        read_with_library(file)


def _has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    has_server = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return bool(has_server) or os.environ.get("QT_QPA_PLATFORM", "") not in ("", "xcb", "wayland")


def _without_display(cause: str) -> str:
    commands = (f"  gm-studio {name:<10} {what}" for name, what in WITHOUT_DISPLAY.items())
    return "\n".join((f"{cause} These commands work without one:", *commands))
