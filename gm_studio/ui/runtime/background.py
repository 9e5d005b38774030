"""Work that would stall the window, done on another thread."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from gm_studio.content.language import tr
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Cancelled, Progress, collector_at_rest
from gm_studio.logbook import log_unexpected
from gm_studio.ui.runtime.qt_types import make_qt_types

Result = TypeVar("Result")

_LOOK_MS = 5


@dataclass
class _Job:
    then: Callable[[Any], object]
    writes: bool
    share: float = 0.0
    is_cancelled: bool = False
    outcome: object = None
    is_over: bool = False

    def report(self, share: float) -> None:
        if self.is_cancelled:
            raise Cancelled
        self.share = share


def while_there(page: QObject, then: Callable[[Result], object]) -> Callable[[Result], object]:
    """For a job of the window's, which may outlast the page that began it."""
    return lambda result: isValid(page) and then(result)


class Background(QObject):
    """One job at a time. A new job, or `cancel`, stops the last.

    The other thread touches no QObject: this one may be deleted with its page at any moment.
    """

    busy = Signal(str)  # what is being done, or "" when nothing is
    failed = Signal(str)
    polled = Signal()  # for a job that leaves results along the way

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: _Job | None = None
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._look)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    @property
    def is_writing(self) -> bool:
        return self._job is not None and self._job.writes

    @property
    def share(self) -> float:
        return self._job.share if self._job else 0.0

    def run(
        self,
        doing: str,
        work: Callable[[Progress], Result],
        then: Callable[[Result], object],
        *,
        writes: bool = False,
        may_use_qt: bool = True,
    ) -> None:
        """A job that writes may be past stopping, so its result is delivered even if cancelled."""
        if may_use_qt:
            make_qt_types()
        if self.is_writing:
            self.failed.emit(tr("The library is being changed. Try again when that is done."))
            return
        self.cancel()
        self._job = job = _Job(then, writes)
        self._timer.start()
        self.busy.emit(doing)
        threading.Thread(target=_work, args=(job, work), name=doing, daemon=True).start()

    def cancel(self) -> None:
        if self._job:
            self._job.is_cancelled = True
            if not self._job.writes:
                self._finish()

    def _finish(self) -> None:
        self._job = None
        self._timer.stop()
        self.busy.emit("")

    def _look(self) -> None:
        job = self._job
        is_over = job is not None and job.is_over
        self.polled.emit()
        if job is None or job is not self._job or not is_over:
            return
        outcome = job.outcome
        self._finish()
        if isinstance(outcome, InputError):
            lines = outcome.lines
            more = [tr("…and {count} more.", count=len(lines) - 5)] if len(lines) > 5 else []
            self.failed.emit("\n".join([*lines[:5], *more]))
        elif not isinstance(outcome, Cancelled):
            job.then(outcome)


def _work(job: _Job, work: Callable[[Progress], object]) -> None:
    try:
        with _sparing_the_window():
            job.outcome = work(job.report)
    except (InputError, Cancelled) as error:
        job.outcome = error
    except Exception as error:
        job.outcome = InputError(log_unexpected(error))
    job.is_over = True


_working: set[int] = set()
_working_lock = threading.Lock()
_SWITCH_SECONDS = sys.getswitchinterval()


@contextmanager
def _sparing_the_window() -> Iterator[None]:
    """The window waits for Python's lock after each call into Qt, so that must change hands fast.

    The collector rests too: a pass over a large import stalls every thread, and on this one it
    could destroy a widget.
    """
    with _working_lock:
        _working.add(threading.get_ident())
        sys.setswitchinterval(0.0002)
    try:
        with collector_at_rest():
            yield
    finally:
        with _working_lock:
            _working.discard(threading.get_ident())
            if not _working:
                sys.setswitchinterval(_SWITCH_SECONDS)
