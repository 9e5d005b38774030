"""Asking for a file. Each dialog opens where the last one ended, and the first in Documents.

Left to itself, Qt would open in the folder that the app was started from, which may be its own.
"""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal

_last_folder: list[Path] = []


def ask_for_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    name = QFileDialog.getOpenFileName(parent, title, str(_folder()), kinds)[0]
    return _noted(name) if name else None


def ask_for_picture(parent: QWidget, title: str) -> Path | None:
    kinds = tr("Pictures ({patterns})", patterns="*.png *.jpg *.jpeg *.gif *.webp *.bmp")
    return ask_for_file(parent, title, kinds)


def ask_for_files(parent: QWidget, title: str) -> list[Path]:
    return [_noted(name) for name in QFileDialog.getOpenFileNames(parent, title, str(_folder()))[0]]


def ask_where(parent: QWidget, title: str, suffix: str, kind: str) -> Path | None:
    """Where to save. Raises Refusal rather than replace a file unasked."""
    name = re.sub(r'[\\/:*?"<>|]', " ", title).strip(". ")
    offered = str(_folder() / f"{name}{suffix}")
    chosen = QFileDialog.getSaveFileName(parent, tr("Save as"), offered, f"{kind} (*{suffix})")[0]
    if not chosen or chosen.lower().endswith(suffix):
        return _noted(chosen) if chosen else None
    path = _noted(chosen + suffix)
    if path.exists():  # the dialog asked about another name
        raise Refusal(
            tr("{name} is there already. Choose it in the list to replace it.", name=path.name)
        )
    return path


def _folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    # The last one may have been on a stick that is pulled out by now.
    return next((each for each in (*_last_folder, Path(documents)) if each.is_dir()), Path.home())


def _noted(name: str) -> Path:
    _last_folder[:] = [Path(name).parent]
    return Path(name)
