"""Dresses the widgets in a theme."""

from dataclasses import asdict
from string import Template

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from gm_studio.places import RESOURCES
from gm_studio.ui.drawing.theme import ALERT, INK, LIGHT, PAPER, Theme, font, mixed


def apply_theme(theme: Theme) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8")).substitute(
        asdict(theme),
        ink=INK,
        paper=PAPER,
        alert=ALERT,
        hover=mixed(theme.raised, theme.text, 0.1),
        accent_hover=mixed(theme.accent, INK, 0.15),
        # In the light theme a button is hardly darker than the page.
        outline=mixed(theme.raised, theme.edge, 0.6) if theme is LIGHT else "transparent",
        faint=mixed(theme.dim, theme.panel, 0.4),
        icons=(RESOURCES / "icons").as_posix(),
    )
    if application.styleSheet() == sheet:
        return
    if not application.styleSheet():
        application.setStyle("Fusion")
    application.setPalette(_palette(theme))
    application.setStyleSheet(sheet)
    # Last, since a new style brings back the desktop's own fonts for lists, menus and tips.
    application.setFont(font(14))


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.raised), QColor(theme.background))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.text),
        ((role.Base, role.ToolTipBase), theme.panel),
        ((role.AlternateBase,), theme.raised),
        ((role.PlaceholderText,), theme.dim),
        ((role.Highlight,), theme.accent),
        ((role.HighlightedText,), PAPER),
        ((role.Link,), theme.focus),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
