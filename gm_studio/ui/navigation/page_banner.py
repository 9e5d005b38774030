"""The window's error message, which belongs to the page on which it was read."""

from PySide6.QtCore import QEvent, QObject

from gm_studio.ui.widgets.parts import Banner

_INPUT = QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride


class PageBanner(Banner):
    """It counts as read at the next key or click in its window.

    Until then it outlives a page that the app itself replaces, as when the first of two
    dropped files is refused and the second opens.
    """

    def __init__(self) -> None:
        self._is_read = False
        super().__init__(can_dismiss=True)

    def say(self, text: str, *, on_every_page: bool = False) -> None:
        super().say(text)
        self._is_read = False
        self._watch_for_input(bool(text) and not on_every_page)

    def leave_behind(self) -> None:
        if self._is_read:
            self.say("")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self._is_read = True
            self._watch_for_input(False)
        return False

    def _watch_for_input(self, is_on: bool) -> None:
        """The native window hears every key and click, whichever widget takes it."""
        if native := self.window().windowHandle():
            (native.installEventFilter if is_on else native.removeEventFilter)(self)
