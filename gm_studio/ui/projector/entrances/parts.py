"""What several entrances are built from."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QRegion

from gm_studio.ui.drawing.sprites import painting
from gm_studio.ui.projector.entrances.change import Change
from gm_studio.ui.projector.scene_canvas import SceneCanvas
from gm_studio.ui.projector.timeline import Effect

_LEGS = 4


def eased(share: float) -> float:
    share = max(0, min(1, share))
    return share**2 * (3 - 2 * share)


def between(start: QRectF, end: QRectF, share: float) -> QRectF:
    corner = start.topLeft() + (end.topLeft() - start.topLeft()) * share
    return QRectF(corner, start.size() + (end.size() - start.size()) * share)


def blank(change: Change, size: QSize, colour: str = "") -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor(colour or change.canvas.theme.background))
    return image


@contextmanager
def canvas_on(image: QImage, change: Change) -> Iterator[SceneCanvas]:
    """In the frame's units, whatever the image's size."""
    like = change.canvas
    with painting(image) as painter:
        canvas = SceneCanvas(painter, change.frame.size(), like.theme, like.say, like.lettering)
        canvas.painters = like.painters
        yield canvas


def cover(image: QImage, seconds: float, but: QRect | None = None) -> Effect:
    """Another picture in place of the frame."""
    shown = QRegion(image.rect()) - QRegion(but or QRect())

    def paint(painter: QPainter, _share: float) -> None:
        if but:
            painter.setClipRegion(shown)
        painter.drawImage(0, 0, image)

    return Effect(image.rect(), seconds, paint, is_still=True, is_cover=not but)


def flight(
    image: QImage, place: Callable[[float], QRectF], seconds: float, delay: float
) -> Iterator[Effect]:
    """A picture on its way. Each leg repaints only its own stretch, not all that the way spans."""
    stops = [place(leg / _LEGS) for leg in range(_LEGS + 1)]
    margin = image.width() // 8 + 2  # it may swell between two stops
    for leg in range(_LEGS):

        def paint(painter: QPainter, share: float, leg: int = leg) -> None:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(place((leg + share) / _LEGS), image)

        # With the next leg's too, as a frame is painted a moment after it is asked for.
        stretch = stops[leg] | stops[leg + 1] | stops[min(leg + 2, _LEGS)]
        area = stretch.toAlignedRect().adjusted(-margin, -margin, margin, margin)
        yield Effect(area, seconds / _LEGS, paint, delay + seconds * leg / _LEGS)


def around(centre: QPointF, reach: float) -> QRect:
    return QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach).toAlignedRect()
