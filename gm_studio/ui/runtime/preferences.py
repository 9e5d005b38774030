"""What the app remembers between starts, apart from the library."""

import hashlib
import json
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSettings

from gm_studio.storage.backup_names import SETTINGS_NAME
from gm_studio.ui.drawing import motion
from gm_studio.ui.drawing.style import apply_theme
from gm_studio.ui.drawing.theme import DARK, LIGHT

if TYPE_CHECKING:
    from gm_studio.content.session import Session
    from gm_studio.storage.overview import LastGame

_RECENT = 8
_LAST_GAME = "last_game/"


class Preferences:
    def __init__(self, home: Path) -> None:
        self.settings = QSettings(str(home / SETTINGS_NAME), QSettings.Format.IniFormat)

    @property
    def is_light(self) -> bool:
        return bool(self.settings.value("theme") == LIGHT.name)

    @property
    def language(self) -> str:
        """Of the window; empty to follow the system."""
        return str(self.settings.value("language", ""))

    def set_language(self, code: str) -> None:
        self.settings.setValue("language", code)

    @property
    def is_muted(self) -> bool:
        return bool(self.settings.value("muted", False, bool))

    def set_light(self, is_light: bool) -> None:
        self.settings.setValue("theme", (LIGHT if is_light else DARK).name)
        self.apply()

    def set_muted(self, is_muted: bool) -> None:
        self.settings.setValue("muted", is_muted)

    @property
    def clip_volume(self) -> int:
        return self._percent("clip_volume")

    @property
    def sound_volume(self) -> int:
        return self._percent("sound_volume")

    def set_sound_volume(self, percent: int) -> None:
        self.settings.setValue("sound_volume", percent)

    def _percent(self, key: str) -> int:
        stored = str(self.settings.value(key))
        return min(100, int(stored)) if stored.isdecimal() else 100

    def set_clip_volume(self, percent: int) -> None:
        self.settings.setValue("clip_volume", max(0, min(100, percent)))

    @property
    def is_self_paced(self) -> bool:
        """With phones, the clock starts and the answer is revealed by itself."""
        return bool(self.settings.value("self_paced", False, bool))

    def set_self_paced(self, is_self_paced: bool) -> None:
        self.settings.setValue("self_paced", is_self_paced)

    @property
    def phone_address(self) -> str:
        """The one that the game master last chose for the join code."""
        return str(self.settings.value("phone_address", ""))

    def set_phone_address(self, host: str) -> None:
        self.settings.setValue("phone_address", host)

    def last_games(self) -> "LastGame":
        """For any thread. A session that has been changed since has no last game."""
        keys = (key for key in self.settings.allKeys() if key.startswith(_LAST_GAME))
        stored = {key: str(self.settings.value(key)) for key in keys}
        ids = {key: int(id_) for key, id_ in stored.items() if id_.isdecimal()}
        return lambda session: ids.get(_key_of(session), 0)

    def set_last_game(self, session: "Session", id_: int) -> None:
        self.settings.setValue(_key_of(session), id_)

    @property
    def last_pack(self) -> str:
        """The id of the pack that the editor last showed."""
        return str(self.settings.value("last_pack", ""))

    def set_last_pack(self, pack_id: str) -> None:
        if pack_id and pack_id != self.last_pack:
            self.settings.setValue("last_pack", pack_id)

    @property
    def recent_files(self) -> list[str]:
        try:
            stored = json.loads(str(self.settings.value("recent_files")))
        except ValueError:
            return []
        return [name for name in stored if isinstance(name, str)] if type(stored) is list else []

    def add_recent_file(self, path: Path) -> None:
        name = str(path.resolve())
        if name.isprintable():
            recent = [name, *(other for other in self.recent_files if other != name)]
            self.settings.setValue("recent_files", json.dumps(recent[:_RECENT]))

    @property
    def window_place(self) -> QByteArray:
        stored = self.settings.value("window")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    def set_window_place(self, geometry: QByteArray) -> None:
        self.settings.setValue("window", geometry)

    def set_reduced_motion(self, is_reduced: bool) -> None:
        self.settings.setValue("reduced_motion", is_reduced)
        self.apply()

    def apply(self) -> None:
        apply_theme(LIGHT if self.is_light else DARK)
        motion.set_reduced(
            bool(self.settings.value("reduced_motion", motion.is_wished_for(), bool))
        )


def _key_of(session: "Session") -> str:
    import msgspec  # the window is shown without it

    return _LAST_GAME + hashlib.sha256(msgspec.json.encode(session)).hexdigest()[:16]
