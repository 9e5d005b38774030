"""The picture under a map's lands: to trace, and to keep on the board or not."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtWidgets import QMenu, QPushButton

from gm_studio.content.language import tr
from gm_studio.content.map import Box, Map, Point
from gm_studio.content.pictures import PictureError
from gm_studio.content.problems import InputError
from gm_studio.formats.files import read_bytes
from gm_studio.ui.drawing import photos
from gm_studio.ui.editors.maps.workbench import Workbench
from gm_studio.ui.widgets.file_dialogs import ask_for_picture
from gm_studio.ui.widgets.parts import button

_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio


def with_picture(map_: Map, data: bytes) -> Map:
    """It is never stretched: an empty sheet takes its shape, and on any other it gets margins."""
    data = photos.for_storing(data)[1]
    image = photos.decoded(data)
    own = QSizeF(image.size())
    if not (map_.lands or map_.background):
        size = own.scaled(max(map_.size), max(map_.size), _KEEP_SHAPE)
        map_ = replace(map_, size=(max(1, round(size.width())), max(1, round(size.height()))))
    else:
        padded = QSizeF(*map_.size).scaled(own, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        most = photos.LONGEST_SIDE
        padded = padded.boundedTo(padded.scaled(most, most, _KEEP_SHAPE))
        sheet = QImage(padded.expandedTo(QSizeF(1, 1)).toSize(), QImage.Format.Format_RGB32)
        sheet.fill(Qt.GlobalColor.white)
        place = QRectF(0, 0, *own.scaled(padded, _KEEP_SHAPE).toTuple())
        place.moveCenter(QRectF(sheet.rect()).center())
        with QPainter(sheet) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(place, image)
        data = photos.for_storing(sheet)[1]
    return _holding(map_, data, on_board=bool(map_.picture))


def with_picture_cut(map_: Map, old_size: Point, box: Box) -> Map:
    image = photos.decoded(map_.underlay)
    if image.isNull() or map_.size == old_size:
        return map_
    to_pixels = QTransform.fromScale(image.width() / old_size[0], image.height() / old_size[1])
    part = to_pixels.mapRect(QRectF(box[0], box[1], *map_.size)).toAlignedRect() & image.rect()
    return _holding(map_, photos.for_storing(image.copy(part))[1], on_board=bool(map_.picture))


def _holding(map_: Map, data: bytes, *, on_board: bool) -> Map:
    return replace(map_, picture=data if on_board else b"", tracing=b"" if on_board else data)


def picture_button(bench: Workbench) -> QPushButton:
    made = button(tr("Picture to trace") + "  ▾")
    menu = QMenu(made)
    made.setMenu(menu)
    choose = menu.addAction(tr("Choose a picture…"))
    keep = menu.addAction(tr("Show it on the board too"))
    keep.setCheckable(True)
    remove = menu.addAction(tr("Remove the picture"))

    def follow() -> None:
        keep.setChecked(bool(bench.map.picture))
        for action in keep, remove:
            action.setEnabled(bool(bench.map.underlay))

    def ask() -> None:
        if path := ask_for_picture(made, tr("A picture to trace")):
            _lay_under(bench, path)

    def put(step: str, data: bytes, *, on_board: bool) -> None:
        bench.document.set(step, _holding(bench.map, data, on_board=on_board))

    def show(is_on: bool) -> None:
        step = (
            tr("Show the picture on the board") if is_on else tr("Keep the picture off the board")
        )
        put(step, bench.map.underlay, on_board=is_on)
        _tell(bench)

    choose.triggered.connect(ask)
    keep.triggered.connect(show)
    remove.triggered.connect(lambda: put(tr("Remove the picture"), b"", on_board=False))
    bench.document.changed.connect(follow)
    follow()
    return made


def _lay_under(bench: Workbench, path: Path) -> None:
    def change(map_: Map, _progress: object) -> Map:
        try:
            return with_picture(map_, read_bytes(path))
        except PictureError as error:
            raise InputError(f"{path.name}: {error}") from None

    def then() -> None:
        bench.view.setFocus()
        _tell(bench)

    bench.reshape_slowly(tr("Add a picture"), change, then)


def _tell(bench: Workbench) -> None:
    bench.told.emit(
        tr("The room sees the picture behind the lands.")
        if bench.map.picture
        else tr("Draw over the picture. Only you see it: it is not on the board.")
    )
