"""A sheet to zoom and pan. What is slow to draw is drawn once, and moved as a picture."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from gm_studio.content.language import tr
from gm_studio.content.map import Point
from gm_studio.ui.drawing import theme
from gm_studio.ui.editors.maps.tool import Tool
from gm_studio.ui.widgets.parts import button

# Paints with that transform from the sheet to an image's pixels, at that pixel ratio.
Layer = Callable[[QPainter, QTransform, float], None]

_SPARE = 0.2  # drawn beyond each edge, so that a short pan shows no blank
_REST_MS = 120
_DRAG_PIXELS = 4
_ZOOM_STEP = 1.4
_ZOOM_KEYS = {
    Qt.Key.Key_Plus: _ZOOM_STEP,
    Qt.Key.Key_Equal: _ZOOM_STEP,
    Qt.Key.Key_Minus: 1 / _ZOOM_STEP,
}
_PAN_KEYS = {
    Qt.Key.Key_Left: (60, 0),
    Qt.Key.Key_Right: (-60, 0),
    Qt.Key.Key_Up: (0, 60),
    Qt.Key.Key_Down: (0, -60),
}


class Viewport(QWidget):
    def __init__(self, layer: Layer) -> None:
        super().__init__()
        self._layer, self.tool = layer, Tool()
        self.sheet = QRectF(0, 0, 1, 1)
        self.scale, self._corner = 1.0, QPointF()
        self._is_fitted = True
        self._picture, self._drawn_at = QImage(), QTransform()
        self._pressed: QPointF | None = None
        self._pointer = QPointF()
        self._is_dragging = self._is_panning = self._has_space = False
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self.redraw)
        # Not `event`: PySide crashes if an error has to pass through that override.
        self.installEventFilter(self)
        self.setAccessibleName(tr("Map"))
        self.setMinimumSize(320, 240)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def transform(self) -> QTransform:
        return QTransform(self.scale, 0, 0, self.scale, self._corner.x(), self._corner.y())

    def to_view(self, point: Point) -> QPointF:
        return QPointF(*point) * self.scale + self._corner

    def to_sheet(self, position: QPointF) -> Point:
        point = (position - self._corner) / self.scale
        return point.x(), point.y()

    def zoom_buttons(self) -> list[QPushButton]:
        made = []
        for sign, name, key, act in (
            ("−", tr("Zoom out"), "-", lambda: self.zoom(1 / _ZOOM_STEP)),
            ("+", tr("Zoom in"), "+", lambda: self.zoom(_ZOOM_STEP)),
            (tr("Fit"), tr("Fit the whole map"), "0", self.fit),
        ):
            made.append(button(sign, act))
            made[-1].setAccessibleName(name)
            made[-1].setToolTip(f"{name} ({key})")
        return made

    def use(self, tool: Tool) -> None:
        self.tool.cancel()
        self.tool = tool
        self.setCursor(tool.cursor)
        self.redraw()

    def redraw(self) -> None:
        self._picture = QImage()
        self.update()

    def redraw_at_rest(self) -> None:
        self._rest.start()
        self.update()

    def fit(self) -> None:
        self._is_fitted, self.scale = True, self._fitting_scale()
        self._corner = QRectF(self.rect()).center() - self.sheet.center() * self.scale
        self.redraw()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = QRectF(self.rect()).center() if about is None else about
        whole, anchor = self._fitting_scale(), self.to_sheet(about)
        self.scale = min(max(self.scale * factor, whole / 2), whole * 200)
        self.pan(about - self.to_view(anchor))

    def pan(self, by: QPointF) -> None:
        self._is_fitted = False
        self._corner += by
        self.redraw_at_rest()

    def bring_into_view(self, box: QRectF) -> None:
        """A land too small to see is zoomed in on."""
        side = max(box.width(), box.height()) * self.scale
        if 0 < side < 12:
            self.zoom(40 / side, self.transform.map(box.center()))
        middle = self.transform.map(box.center())
        if not QRectF(self.rect()).adjusted(30, 30, -30, -30).contains(middle):
            self.pan(QRectF(self.rect()).center() - middle)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture.isNull():
            self._draw_picture()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.current().background))
            painter.setTransform(self._drawn_at.inverted()[0] * self.transform)
            painter.drawImage(0, 0, self._picture)
            painter.resetTransform()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.tool.paint(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_fitted:
            self.fit()
        else:
            self.redraw()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.PaletteChange:
            self.redraw()
        if isinstance(event, QMouseEvent):
            self._pointer = event.position()
            self.tool.is_straight = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        elif isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Shift:
            self.tool.is_straight = event.type() != QEvent.Type.KeyRelease
            self.tool.hover(self.to_sheet(self._pointer))
            self.update()
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom(1 + event.value(), event.position())
        return False

    def wheelEvent(self, event: QWheelEvent) -> None:
        is_two_fingers = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if is_two_fingers and not event.modifiers():
            self.pan(QPointF(event.pixelDelta()))
        else:
            self.zoom(1.25 ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._is_dragging = event.position(), False
        self._is_panning = self._has_space or event.button() != Qt.MouseButton.LeftButton

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position, start = event.position(), self._pressed
        if start is None:
            self.tool.hover(self.to_sheet(position))
        elif self._is_dragging or (position - start).manhattanLength() > _DRAG_PIXELS:
            if not (self._is_dragging or self._is_panning):
                self._is_panning = not self.tool.grab(self.to_sheet(start), event.modifiers())
            self._is_dragging, self._pressed = True, position
            if self._is_panning:
                self.pan(position - start)
            else:
                self.tool.drag(self.to_sheet(position))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point, start, self._pressed = self.to_sheet(event.position()), self._pressed, None
        if start is None or self._is_panning:
            return
        if self._is_dragging:
            self.tool.drop(point)
        else:
            self.tool.click(point, event.modifiers())
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.tool.double_click(self.to_sheet(event.position()))
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key == Qt.Key.Key_Space:
            self._has_space = True
        elif key in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[key])
        elif key in _PAN_KEYS:
            self.pan(QPointF(*_PAN_KEYS[key]))
        elif key == Qt.Key.Key_0:
            self.fit()
        elif self.tool.key(key):
            self.update()
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._has_space = False

    def focusOutEvent(self, event: QEvent) -> None:
        self._has_space = False

    def _fitting_scale(self) -> float:
        return 0.97 * min(self.width() / self.sheet.width(), self.height() / self.sheet.height())

    def _draw_picture(self) -> None:
        ratio, size = self.devicePixelRatioF(), QSizeF(self.size())
        spare = (size * _SPARE).toSize()
        self._picture = QImage(((size + spare * 2) * ratio).toSize(), QImage.Format.Format_RGB32)
        self._picture.fill(QColor(theme.current().background))
        shift = QTransform.fromTranslate(spare.width(), spare.height())
        self._drawn_at = self.transform * shift * QTransform.fromScale(ratio, ratio)
        with QPainter(self._picture) as painter:
            self._layer(painter, self._drawn_at, ratio)
