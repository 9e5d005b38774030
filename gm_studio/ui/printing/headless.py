"""Qt for a command that opens no window."""

import sys
from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from gm_studio.ui.runtime.translations import install_translations


@cache  # which also keeps it alive
def start_qt() -> QCoreApplication:
    install_translations("en")
    # Windows and macOS need no display, and only their own platforms know their fonts.
    platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
    return QGuiApplication.instance() or QGuiApplication(["gm-studio", *platform])
