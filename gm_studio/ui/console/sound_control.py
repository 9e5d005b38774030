"""What the room hears of a game: the bed under its clock, the volume and the mute."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSlider, QWidget, QWidgetAction

from gm_studio.content.language import tr
from gm_studio.ui.console.clip_control import VOLUME_STEP
from gm_studio.ui.console.driver import GameDriver
from gm_studio.ui.runtime.preferences import Preferences
from gm_studio.ui.runtime.sounds import Sounds
from gm_studio.ui.widgets.parts import label, row


class SoundControl(QObject):
    def __init__(
        self, driver: GameDriver, mute: QAction, sounds: Sounds, preferences: Preferences
    ) -> None:
        super().__init__(driver)
        self._driver, self._mute = driver, mute
        self._sounds, self._preferences = sounds, preferences
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(100)
        self.slider.setTracking(False)
        self.slider.setSingleStep(VOLUME_STEP)
        self.slider.setValue(preferences.sound_volume)
        self.volume = _in_a_menu(tr("Game sounds"), self.slider, self)
        sounds.muted = preferences.is_muted
        sounds.set_volume(preferences.sound_volume / 100)
        mute.setChecked(preferences.is_muted)
        mute.triggered.connect(self._follow_mute)
        self.slider.sliderMoved.connect(lambda percent: sounds.set_volume(percent / 100))
        self.slider.valueChanged.connect(self._set_volume)
        driver.sounded.connect(sounds.play)
        driver.changed.connect(self._follow_clock)

    def stop(self) -> None:
        self._sounds.set_bed(False)
        self._sounds.hush()

    def _follow_clock(self) -> None:
        """A question that is listened to gets no bed."""
        card = self._driver.game.card
        has_clip = bool(card and card.question.clip)
        self._sounds.set_bed(bool(self._driver.runner.seconds_left) and not has_clip)

    def _follow_mute(self) -> None:
        self._sounds.muted = self._mute.isChecked()
        self._preferences.set_muted(self._sounds.muted)

    def _set_volume(self, percent: int) -> None:
        """With a sample, so that it can be set before the game begins."""
        self._preferences.set_sound_volume(percent)
        self._sounds.set_volume(percent / 100)
        self._sounds.play("land")


def _in_a_menu(name: str, slider: QSlider, parent: QObject) -> QWidgetAction:
    slider.setAccessibleName(name)
    slider.setMinimumWidth(120)
    line, layout = QWidget(), row(label(name), slider, spacing=12)
    layout.setContentsMargins(28, 4, 20, 4)
    line.setLayout(layout)
    line.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    line.setFocusProxy(slider)
    action = QWidgetAction(parent)
    action.setText(name)
    action.setDefaultWidget(line)
    return action
