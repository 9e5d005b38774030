"""One app for each home folder: a second start hands its request to the first.

The request waits as a file, and the socket only rings: a pipe of Windows' drops what it holds
when its writer ends, so a busy app would miss it.
"""

import hashlib
import json
import logging
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QLockFile, QObject, Qt, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QWidget

LOCK_NAME = "instance.lock"
_REQUESTS = "request-*.json"
PATIENCE_MS = 10_000
_RETRY_MS = 50
# Qt knows a dead owner by its process id. This covers the rest, such as a lock left empty by a
# power cut. A running owner is safe at any age, because the system guards its open file.
_STALE_MS = 2000

log = logging.getLogger(__name__)


class SingleInstance(QObject):
    requested = Signal(dict)

    def __init__(self, home: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._home = home
        self._address = address(home)
        self._lock = QLockFile(str(home / LOCK_NAME))
        self._lock.setStaleLockTime(_STALE_MS)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, request: dict[str, str]) -> bool:
        """True if this instance should run; False if another has taken over the request."""
        if self._lock.isLocked():
            return True
        try:
            self._home.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            log.warning("Running without a lock: %s", error)
            return True
        deadline = QDeadlineTimer(PATIENCE_MS)
        wait = 0
        # The owner of the lock may be just about to listen, or just about to quit.
        while not self._lock.tryLock(wait):
            taken = self._lock.error() == QLockFile.LockError.LockFailedError
            if taken and self._hand_over(request):
                return False
            if not taken or not os.access(self._home, os.W_OK):
                log.warning("Running without a lock: %s cannot be written.", self._home)
                return True
            if deadline.hasExpired():
                # With a room waiting, a second window is better than none.
                log.warning("Running without a lock: its owner does not answer.")
                return True
            wait = _RETRY_MS
        self._listen()
        return True

    def release(self) -> None:
        # In this order, or closing could remove the socket of the next owner.
        self._server.close()
        self._lock.unlock()

    def _listen(self) -> None:
        # We hold the lock, so any socket or request here was left by a crash.
        self._take_requests()
        QLocalServer.removeServer(self._address)
        if not self._server.listen(self._address):
            log.warning("Running without a lock: %s", self._server.errorString())
            self._lock.unlock()

    def _hand_over(self, request: dict[str, str]) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._address)
        if not socket.waitForConnected(_RETRY_MS):
            return False
        if sys.platform == "win32":
            import ctypes

            # Only the program that the user just started may give away the foreground.
            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        try:
            self._leave(request)
        except OSError as error:
            log.warning("The running app cannot be given the request: %s", error)
        socket.disconnectFromServer()
        return True

    def _leave(self, request: dict[str, str]) -> None:
        # A coarse clock gives two requests the same time, so their number comes first.
        waiting = len(list(self._home.glob(_REQUESTS)))
        file = self._home / _REQUESTS.replace("*", f"{waiting:04}-{time.time_ns()}-{os.getpid()}")
        draft = file.with_suffix(".part")
        draft.write_text(json.dumps(request), "ascii")
        draft.replace(file)

    def _accept(self) -> None:
        while self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            if socket.state() == QLocalSocket.LocalSocketState.UnconnectedState:
                socket.deleteLater()
                self._answer()
            else:
                socket.disconnected.connect(socket.deleteLater)
                socket.disconnected.connect(self._answer)

    def _answer(self) -> None:
        for request in self._take_requests() or [{}]:
            self.requested.emit(request)

    def _take_requests(self) -> list[dict[str, str]]:
        requests = []
        for file in sorted(self._home.glob(_REQUESTS)):
            request = None
            with suppress(OSError, ValueError):
                message = file.read_bytes()
                file.unlink()
                request = json.loads(message)
            if isinstance(request, dict) and all(isinstance(v, str) for v in request.values()):
                requests.append(request)
            else:
                log.warning("Ignored a garbled request from another start of the app.")
        return requests


def address(home: Path) -> str:
    """The socket's name. Its path is limited to about 100 bytes, so it cannot be in `home`."""
    digest = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(home)))).hexdigest()
    name = f"gm-studio-{digest[:24]}"
    # Qt would use $TMPDIR, which may be long, and differs between a terminal and a launcher.
    return f"/tmp/{name}" if os.name == "posix" and os.access("/tmp", os.W_OK) else name


def bring_to_front(window: QWidget) -> None:
    """Show a window and give it the keyboard, maximised if it was before."""
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()
