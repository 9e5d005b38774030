"""What the mouse and the keys do on a sheet. Points are in the sheet's units."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from gm_studio.content.map import Point

Modifiers = Qt.KeyboardModifier


def adds(modifiers: Modifiers) -> bool:
    return bool(modifiers & (Modifiers.ShiftModifier | Modifiers.ControlModifier))


class Tool:
    cursor = Qt.CursorShape.ArrowCursor
    is_straight = False  # Shift is down

    def hover(self, point: Point) -> None:
        pass

    def click(self, point: Point, modifiers: Modifiers) -> None:
        pass

    def double_click(self, point: Point) -> None:
        """Comes in place of the second click."""

    def grab(self, point: Point, modifiers: Modifiers) -> bool:
        """A drag begins here. False leaves it to pan the sheet."""
        return False

    def drag(self, point: Point) -> None:
        pass

    def drop(self, point: Point) -> None:
        pass

    def key(self, key: Qt.Key) -> bool:
        return key == Qt.Key.Key_Escape and self.cancel()

    def cancel(self) -> bool:
        """Forgets what is half done. True if there was any."""
        return False

    def paint(self, painter: QPainter) -> None:
        """Over the map, for every frame, in the view's coordinates."""
