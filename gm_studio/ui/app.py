"""Starts the application, or hands its request to the one that already runs."""

import logging
import os
import signal
import sys
from collections.abc import Callable
from random import Random
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QObject,
    QProcess,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from gm_studio.logbook import log_unexpected, open_log
from gm_studio.places import RESOURCES, home
from gm_studio.play.clock import Time
from gm_studio.ui.runtime.preferences import Preferences
from gm_studio.ui.runtime.translations import install_translations
from gm_studio.ui.shell.join_link import LinkListener
from gm_studio.ui.shell.single_instance import SingleInstance

if TYPE_CHECKING:
    from gm_studio.ui.shell.window import MainWindow

_STARTING_MS = 2000


def run_app(
    request: dict[str, str], why_no_window: Callable[[], str], when_started: Callable[[], object]
) -> int:
    open_log()
    application = _application(why_no_window)
    instance = SingleInstance(home())
    listener = LinkListener(home()) if "phones" in request else None
    if not instance.claim(request | {"reply": listener.name} if listener else request):
        return listener.wait() if listener else 0
    if listener:
        listener.close()
    # Every step is already committed, so Ctrl+C in the terminal may end the app at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    QTimer.singleShot(_STARTING_MS, when_started)
    from gm_studio.ui.shell.window import MainWindow  # a second start has no need of it

    window = MainWindow(home(), Time(), Random())
    report_errors_in(window)
    instance.requested.connect(window.take_request)
    if sys.platform == "darwin":
        application.installEventFilter(FileOpener(window))
    window.show_at_start()
    window.take_request(request)
    try:
        status = application.exec()
    finally:
        instance.release()  # first, so that a new start need not wait for the backup
    window.lifecycle.automatic_backups.back_up_at_exit()
    if window.is_restarting:
        QProcess.startDetached(
            sys.executable, [] if hasattr(sys, "frozen") else ["-P", "-m", "gm_studio"]
        )
    return status


class FileOpener(QObject):
    """macOS hands over a double-clicked file as an event, and not as an argument."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.take_request({"open": event.file()})
        return False


def report_errors_in(window: "MainWindow") -> None:
    def report(_kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        window.banner.say(log_unexpected(error))

    sys.excepthook = report


def _application(why_no_window: Callable[[], str]) -> QApplication:
    def handle(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        logging.getLogger("gm_studio.qt").warning(message)
        if kind is QtMsgType.QtFatalMsg and is_starting:
            # Qt would abort next, with advice that is meant for programmers.
            print(why_no_window(), file=sys.stderr, flush=True)
            os._exit(1)

    is_starting = True
    qInstallMessageHandler(handle)
    application = QApplication(["gm-studio"])
    is_starting = False
    install_translations(Preferences(home()).language)
    application.setApplicationName("GM Studio")
    application.setDesktopFileName("gm-studio")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "gm-studio.svg")))
    return application
