"""The game's stings, and the bed under its clock. A computer that cannot play them stays silent."""

import importlib
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QTimer, QUrl

from gm_studio.places import RESOURCES

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioDevice, QSoundEffect

NAMES = (
    "tick",  # one of the clock's last seconds
    "end",  # time is up
    "land",  # a team's letter lands on an option
    "drop",  # a guess drops onto the number line
    "reveal",
    "duel",
    "march",  # an arrow sets out
    "clash",
    "capture",
    "hold",  # an attack breaks
    "crack",  # a castle loses a circle
    "fall",  # a castle falls
    "step",  # a token slides
    "drum",  # a roll of 1.4 seconds
    "fanfare",
)
BED = "bed"
KEPT = 6  # stings in memory at once

log = logging.getLogger(__name__)


class Sounds(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._muted = False
        self._wanted = False
        self._volume = 1.0
        self._has_bed = False
        self._device: QAudioDevice | None = None
        self._stings: dict[str, QSoundEffect] = {}  # the one that played last is last
        self._bed: QSoundEffect | None = None
        self._steps = [self._import, self._find_devices, self._choose_device]
        self._next_step = QTimer(self, singleShot=True, interval=0)
        self._next_step.timeout.connect(self._step)

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            self.hush()
        elif self._wanted:
            self.prepare()
        self._follow_bed()

    def set_volume(self, volume: float) -> None:
        """From 0 to 1, as a slider has it. The ear hears about the root of the amplitude."""
        self._volume = volume**2
        for effect in filter(None, (*self._stings.values(), self._bed)):
            effect.setVolume(self._volume)

    def set_bed(self, has_bed: bool) -> None:
        if has_bed != self._has_bed:
            self._has_bed = has_bed
            self._follow_bed()

    def hush(self) -> None:
        """Cuts the stings short."""
        for effect in self._stings.values():
            effect.stop()

    def prepare(self) -> None:
        """Get ready, a step to each turn of the event loop. While muted, nothing is loaded."""
        self._wanted = True
        if self._steps and not self._muted:
            self._next_step.start()

    def play(self, name: str) -> None:
        """Play a sound now or not at all: a late tick is worse than none."""
        if name not in NAMES:
            raise ValueError(f"There is no sound called {name!r}.")
        self.prepare()
        if self._muted or self._device is None:
            return
        sting = self._stings.pop(name) if name in self._stings else self._load(name, self._device)
        self._stings[name] = sting
        sting.play()
        if len(self._stings) > KEPT:
            self._stings.pop(next(iter(self._stings))).deleteLater()

    def _follow_bed(self) -> None:
        if self._has_bed and not self._muted and self._device is not None:
            if self._bed is None:
                self._bed = self._load(BED, self._device)
                self._bed.setLoopCount(self._bed.Loop.Infinite.value)
            if not self._bed.isPlaying():
                self._bed.play()
        elif self._bed:
            self._bed.stop()

    def _step(self) -> None:
        try:
            self._steps.pop(0)()
        except ImportError as error:
            log.info("No sound: %s", error)
            self._steps.clear()
        self.prepare()

    def _import(self) -> None:
        with _qt_silenced():
            importlib.import_module("PySide6.QtMultimedia")

    def _find_devices(self) -> None:
        from PySide6.QtMultimedia import QMediaDevices

        with _qt_silenced(), _without_plugins():
            # A projector's cable often brings loudspeakers with it, and takes them away again.
            QMediaDevices(self).audioOutputsChanged.connect(self._choose_device)
            QMediaDevices.audioOutputs()

    def _choose_device(self) -> None:
        from PySide6.QtMultimedia import QMediaDevices

        for effect in filter(None, (*self._stings.values(), self._bed)):
            effect.deleteLater()
        device = QMediaDevices.defaultAudioOutput()
        self._stings, self._bed, self._device = {}, None, None if device.isNull() else device
        if self._device is None:
            log.info("No sound: there is no audio device.")
        self._follow_bed()

    def _load(self, name: str, device: "QAudioDevice") -> "QSoundEffect":
        """Qt reads the small file on a thread of its own, and plays it as soon as it has it."""
        from PySide6.QtMultimedia import QSoundEffect

        effect = QSoundEffect(device, self)
        effect.setSource(QUrl.fromLocalFile(RESOURCES / "sounds" / f"{name}.wav"))
        effect.setVolume(self._volume)
        return effect


@contextmanager
def _without_plugins() -> Iterator[None]:
    """Qt plays WAV files by itself, but would load FFmpeg and Qt Quick if it could find them."""
    folders = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    try:
        yield
    finally:
        QCoreApplication.setLibraryPaths(folders)


@contextmanager
def _qt_silenced() -> Iterator[None]:
    """Qt prints each sound server that it misses, some while its library is being loaded.

    A handler in Python would then wait for Python's lock with the system's loader held, and the
    app would hang if another thread were importing an extension.
    """
    QLoggingCategory.setFilterRules("*=false")
    try:
        yield
    finally:
        QLoggingCategory.setFilterRules("")
