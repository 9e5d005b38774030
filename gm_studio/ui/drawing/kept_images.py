"""One cache for all small pictures, bounded in bytes: a count would let large ones pile up."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PySide6.QtGui import QImage

P = ParamSpec("P")

_MOST_BYTES = 8 * 2**20


class _Images:
    def __init__(self) -> None:
        self._images: OrderedDict[Hashable, QImage] = OrderedDict()
        self._bytes, self._lock = 0, Lock()  # PDFs are painted on another thread

    def get(self, key: Hashable) -> QImage | None:
        with self._lock:
            if (image := self._images.get(key)) is not None:
                self._images.move_to_end(key)
            return image

    def put(self, key: Hashable, image: QImage) -> None:
        with self._lock:
            if self._images.setdefault(key, image) is image:
                self._bytes += image.sizeInBytes()
            while self._bytes > _MOST_BYTES and len(self._images) > 1:
                self._bytes -= self._images.popitem(last=False)[1].sizeInBytes()


_kept = _Images()


def kept(draw: Callable[P, QImage]) -> Callable[P, QImage]:
    @wraps(draw)
    def found(*arguments: P.args, **named: P.kwargs) -> QImage:
        key = draw, arguments, *named.items()
        if (image := _kept.get(key)) is None:
            _kept.put(key, image := draw(*arguments, **named))
        return image

    return found
