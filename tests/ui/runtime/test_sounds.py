import os
import runpy
import subprocess
import sys
import wave
from array import array
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, QTimer, Signal, qWarning

from gm_studio.places import RESOURCES
from gm_studio.ui.runtime.sounds import BED, KEPT, NAMES, Sounds

ROOT = Path(__file__).parents[3]


@pytest.fixture
def audio(qapp, monkeypatch):
    audio = SimpleNamespace(device="speakers", heard=[], loaded=[])

    class Devices(QObject):
        audioOutputsChanged = Signal()

        def __init__(self, parent):
            super().__init__(parent)
            audio.changed = self.audioOutputsChanged

        @staticmethod
        def audioOutputs():
            qWarning("pa_context_connect() failed")

        @staticmethod
        def defaultAudioOutput():
            return SimpleNamespace(name=audio.device, isNull=lambda: audio.device is None)

    class Effect(QObject):
        Loop = SimpleNamespace(Infinite=SimpleNamespace(value=-2))

        def __init__(self, device, parent):
            super().__init__(parent)
            self.device = device.name
            audio.loaded.append(self)

        def deleteLater(self):
            self.stop()
            audio.loaded.remove(self)

        def setVolume(self, volume):
            self.volume = volume

        def setLoopCount(self, count):
            self.loops = count

        def isPlaying(self):
            return (self.name, self.device) in audio.heard

        def setSource(self, url):
            self.name = Path(url.toLocalFile()).stem

        def play(self):
            audio.heard.append((self.name, self.device))

        def stop(self):
            audio.heard[:] = [each for each in audio.heard if each != (self.name, self.device)]

    fake = SimpleNamespace(QMediaDevices=Devices, QSoundEffect=Effect)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", fake)
    return audio


def prepared(qtbot, sounds):
    sounds.prepare()
    qtbot.waitUntil(lambda: not sounds.findChild(QTimer).isActive())
    return sounds


def test_each_sound_plays_and_only_the_latest_stay_in_memory(audio, qtbot):
    sounds = prepared(qtbot, Sounds())
    assert audio.loaded == []
    for name in NAMES:
        sounds.play(name)
        assert audio.heard[-1] == (name, "speakers")
    assert [effect.name for effect in audio.loaded] == list(NAMES[-KEPT:])


def test_the_bed_loops_through_a_mute_and_a_change_of_device(audio, qtbot):
    sounds = Sounds()
    sounds.set_bed(True)
    prepared(qtbot, sounds).muted = False
    assert audio.heard == [(BED, "speakers")] and audio.loaded[0].loops == -2
    sounds.muted = True
    assert audio.heard == []
    sounds.muted, audio.device = False, "hdmi"
    audio.changed.emit()
    assert audio.heard == [(BED, "hdmi")]
    sounds.set_bed(False)
    assert audio.heard == []


def test_the_volume_reaches_what_plays_and_what_is_loaded_later(audio, qtbot):
    sounds = prepared(qtbot, Sounds())
    sounds.set_bed(True)
    sounds.set_volume(0.5)
    sounds.play("tick")
    assert [effect.volume for effect in audio.loaded] == [0.25, 0.25]


def test_mute_cuts_a_sound_short_and_keeps_quiet(audio, qtbot):
    sounds = prepared(qtbot, Sounds())
    sounds.play("fanfare")
    sounds.muted = True
    sounds.play("tick")
    assert audio.heard == []


def test_nothing_is_loaded_until_unmuted(audio, qtbot):
    sounds = Sounds()
    sounds.muted = True
    prepared(qtbot, sounds)
    assert not hasattr(audio, "changed")
    sounds.muted = False
    qtbot.waitUntil(lambda: hasattr(audio, "changed"))


def test_no_device_is_no_error_and_one_plugged_in_later_is_used(audio, qtbot):
    audio.device = None
    sounds = prepared(qtbot, Sounds())
    sounds.play("tick")
    audio.device = "hdmi"
    audio.changed.emit()
    sounds.play("end")
    assert audio.heard == [("end", "hdmi")]


def test_missing_multimedia_is_no_error(qtbot, monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    prepared(qtbot, Sounds()).play("tick")
    assert capfd.readouterr() == ("", "")


WITHOUT_A_SOUND_SERVER = """
import sys
from PySide6.QtCore import QCoreApplication, QTimer, qInstallMessageHandler, qWarning
from gm_studio.ui.runtime.sounds import Sounds
app, handled = QCoreApplication([]), []
qInstallMessageHandler(lambda _kind, _context, text: handled.append(text))
sounds = Sounds()
assert "PySide6.QtMultimedia" not in sys.modules
sounds.prepare()
while sounds.findChild(QTimer).isActive():
    app.processEvents()
sounds.play("tick")
assert "libavcodec" not in open("/proc/self/maps").read() and app.libraryPaths()
qWarning("later")
assert handled == ["later"], handled
"""


@pytest.mark.skipif(sys.platform != "linux", reason="hides the sound servers of Linux")
def test_the_real_library_prints_nothing_without_a_device(tmp_path):
    absent = str(tmp_path / "absent")
    env = {**os.environ, "PULSE_SERVER": f"unix:{absent}", "PIPEWIRE_REMOTE": absent}
    command = [sys.executable, "-c", WITHOUT_A_SOUND_SERVER]
    result = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


@pytest.mark.parametrize("name", [*NAMES, BED])
def test_a_bundled_sound_is_its_tune_and_neither_clicks_nor_clips(name):
    script = runpy.run_path(str(ROOT / "packaging" / "make_sounds.py"))
    with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
        samples = array("h", file.readframes(file.getnframes()))
    fresh = array("h", script["render"](script["TUNES"][name]))
    assert max(abs(a - b) for a, b in zip(samples, fresh, strict=True)) <= 1
    if name == BED:
        joined = samples[-2:] + samples[:2]
        assert max(abs(a - 2 * b + c) for a, b, c in (joined[:3], joined[1:])) < 50
        assert max(map(abs, samples)) < 5_000
    else:
        assert samples[0] == samples[-1] == 0
        assert 8_000 < max(map(abs, samples)) < 30_000
