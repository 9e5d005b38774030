import os
import subprocess
import sys
from pathlib import Path

FONTS = """
from PySide6.QtWidgets import *
from gm_studio.ui.drawing.style import apply_theme
from gm_studio.ui.drawing.theme import DARK, LIGHT
app = QApplication([])
for theme in DARK, LIGHT:
    apply_theme(theme)
    for kind in QLabel, QListWidget, QTableView, QTreeView, QMenu, QMessageBox, QStatusBar:
        widget = kind()
        widget.ensurePolished()
        print(widget.font().family(), widget.font().pixelSize())
"""


def test_lists_and_menus_have_our_font_on_the_desktops_own_platform():
    """Windows and macOS name a font for each sort of widget, which no offscreen test sees."""
    platform = {"win32": "windows", "darwin": "cocoa"}.get(sys.platform, "offscreen")
    fonts = subprocess.check_output(
        [sys.executable, "-c", FONTS],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"QT_QPA_PLATFORM": platform},
        text=True,
    )
    assert set(fonts.splitlines()) == {"Inter 14"}
