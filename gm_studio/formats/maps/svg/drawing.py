"""Walks an SVG as a browser would, and notes the areas and words that it paints."""

import math
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from shapely import LineString, MultiPolygon, Point, Polygon
from shapely.errors import GEOSException
from svgelements import Matrix

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress
from gm_studio.formats.maps.reading import MAX_POINTS, MAX_REGIONS
from gm_studio.formats.maps.svg import expansion
from gm_studio.formats.maps.svg.document import MAX_ELEMENTS
from gm_studio.formats.maps.svg.filling import BadShape, Points, filled
from gm_studio.formats.maps.svg.names import fields_of, own_name
from gm_studio.formats.maps.svg.path_data import NUMBER, SHAPES, lines_of, numbers_in, path_of
from gm_studio.formats.maps.svg.styles import Style, StyleSheet, fill_of, is_blue, is_zero
from gm_studio.formats.xml_errors import MAX_DEPTH
from gm_studio.geometry.shapes import areas_of

Lineage = tuple[Element, ...]

_GROUPS = ("svg", "g", "a", "switch")
_LENGTH = re.compile(rf"\s*({NUMBER})\s*(\S*)")
_PIXELS = {"pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
_FINENESS = 30_000  # a flattened curve strays by the page's side over this, at most
_FARTHEST = 1e12
_MOST_REREAD = 100_000_000  # characters of attributes and text, counting each copy


class Mark(NamedTuple):
    shape: MultiPolygon
    lineage: Lineage  # from the root down to the shape's own element
    fill: str  # empty for none
    hidden: bool
    is_line: bool  # neither filled nor closed


class Stroke(NamedTuple):
    """A line that may be a border: seen, unfilled, and not a river's blue."""

    line: LineString
    lineage: Lineage


class Label(NamedTuple):
    words: str
    place: Point


class _Pen(NamedTuple):
    lineage: Lineage
    matrix: Matrix
    style: Style
    hidden: bool = False
    clip: MultiPolygon | None = None


class Drawing:
    def __init__(self, root: Element, progress: Progress) -> None:
        self.marks: list[Mark] = []
        self.strokes: list[Stroke] = []
        self.labels: list[Label] = []
        self.skipped: list[tuple[str, str]] = []
        self._progress = progress
        self._sheet = StyleSheet(root)
        self._by_id = {one.get("id"): one for one in reversed(list(root.iter()))}
        self._expected = expansion.elements_drawn(root, self._by_id)
        self._visits = self._points = self._characters = 0
        self._size = 1000.0, 1000.0
        self.page: Polygon | None = None
        if box := _view_box(root):
            x, y, width, height = box
            self.page, self._size = shapely.box(x, y, x + width, y + height), (width, height)
        self._visit(root, _Pen((), Matrix(), {}), self.marks)

    def _visit(self, element: Element, pen: _Pen, marks: list[Mark], called: bool = False) -> None:
        """Symbols and clipping paths are drawn only when `called` by another element."""
        tag = element.tag
        holds = tag in _GROUPS or (called and tag in ("symbol", "clipPath"))
        self._count(element, pen)
        if element in pen.lineage or not (holds or tag in SHAPES or tag in ("use", "text")):
            return
        try:
            pen = self._pen_for(element, pen)
            if holds:
                for child in element:
                    self._visit(child, pen, marks)
            elif tag == "use":
                if (original := expansion.original_of(element, self._by_id)) is not None:
                    self._visit(original, pen, marks, called=True)
            elif tag == "text":
                self._write(element, pen)
            else:
                self._paint(element, pen, marks)
        except (BadShape, ArithmeticError, ValueError, GEOSException) as error:
            why = str(error) if isinstance(error, BadShape) else tr("its numbers make no shape")
            self.skipped.append(
                (
                    element.get("id")
                    or tr("<{tag}>, element {element}", tag=tag, element=self._visits),
                    why,
                )
            )

    def _count(self, element: Element, pen: _Pen) -> None:
        self._visits += 1
        self._characters += sum(map(len, element.attrib.values()))
        if self._visits > MAX_ELEMENTS or self._characters > _MOST_REREAD:
            raise Unreadable(expansion.too_many_copies())
        if len(pen.lineage) > MAX_DEPTH:
            raise Unreadable(expansion.too_deep())
        self._tick()

    def _tick(self) -> None:
        self._progress(min(1, self._visits / self._expected))

    def _spend(self, points: int) -> None:
        self._points += points
        if self._points > MAX_POINTS:
            raise Unreadable(expansion.too_many_points())
        if self._points % 4096 < points:
            self._tick()

    def _length(self, element: Element, name: str) -> float:
        found = _LENGTH.match(element.get(name, ""))
        if not found:
            return 0.0
        side = self._size["y" in name or name == "height"]
        return float(found[1]) * (side / 100 if found[2] == "%" else _PIXELS.get(found[2], 1))

    def _pen_for(self, element: Element, outer: _Pen) -> _Pen:
        lineage = (*outer.lineage, element)
        style = self._sheet.style_of(lineage, outer.style)
        matrix = _transform(style.get("transform", "")) * outer.matrix
        if outer.lineage and element.tag in ("use", "svg"):
            matrix = Matrix.translate(*(self._length(element, name) for name in "xy")) * matrix
        if outer.lineage and element.tag in ("symbol", "svg"):
            matrix = self._fitted(element, outer.lineage[-1]) * matrix
        hidden = outer.hidden or style.get("display") == "none" or is_zero(style.get("opacity"))
        pen = _Pen(lineage, matrix, style, hidden, outer.clip)
        address = re.search(r"#([^)'\"]+)", style.get("clip-path", ""))
        path = self._by_id.get(address[1]) if address else None
        if path is not None and path.get("clipPathUnits") != "objectBoundingBox":
            windows: list[Mark] = []
            self._visit(path, pen, windows, called=True)
            if windows:
                pen = pen._replace(clip=areas_of(shapely.union_all([w.shape for w in windows])))
        return pen

    def _fitted(self, element: Element, parent: Element) -> Matrix:
        """Sets an inner drawing's viewBox in the room that it is given."""
        box = _view_box(element)
        if not box:
            return Matrix()
        sized = parent if parent.tag == "use" and parent.get("width") else element
        width = self._length(sized, "width") or self._size[0]
        height = self._length(sized, "height") or self._size[1]
        across, down = width / box[2], height / box[3]
        fit = element.get("preserveAspectRatio", "")
        if "none" not in fit:
            across = down = max(across, down) if "slice" in fit else min(across, down)
        x, y = (0 if f"{axis}Min" in fit else 1 if f"{axis}Max" in fit else 0.5 for axis in "xY")
        left = x * (width - box[2] * across) - box[0] * across
        return Matrix(across, 0, 0, down, left, y * (height - box[3] * down) - box[1] * down)

    def _write(self, element: Element, pen: _Pen) -> None:
        parts = list(element.iter())
        self._visits += len(parts) - 1
        text = " ".join(element.itertext())
        self._characters += len(text)
        words = " ".join(text.split())
        placed = next((part for part in parts if part.get("x") or part.get("y")), element)
        x, y = pen.matrix.point_in_matrix_space([self._length(placed, name) for name in "xy"])
        if words and math.isfinite(x + y):
            self.labels.append(Label(words, Point(x, y)))

    def _paint(self, element: Element, pen: _Pen, marks: list[Mark]) -> None:
        style, lines = pen.style, self._lines(element, pen.matrix)
        fill, stroke = fill_of(style), style.get("stroke", "none")
        hidden = pen.hidden or style.get("visibility") in ("hidden", "collapse")
        hidden = hidden or (not fill and stroke == "none")
        is_bare = not fill or element.tag == "line"
        if is_bare and not hidden and stroke != "none" and not is_blue(stroke):
            self.strokes += [Stroke(LineString(line), pen.lineage) for line in lines]
        lines = [line for line in lines if len(line) > 2]
        if not lines:
            return
        shape = filled(lines, style.get("fill-rule") == "evenodd", self._tick)
        if shape.is_empty and fill and own_name(fields_of(element)):
            raise BadShape(tr("it encloses no area"))
        if pen.clip is not None:
            shape = areas_of(shape & pen.clip)
        if shape.is_empty:
            return
        if len(marks) >= MAX_REGIONS:
            raise Unreadable(tr("it has more than {limit:,} shapes", limit=MAX_REGIONS))
        gaps = sum(math.dist(line[0], line[-1]) for line in lines)
        is_line = not fill and gaps > 0.05 * sum(LineString(line).length for line in lines)
        marks.append(Mark(shape, pen.lineage, fill, hidden, is_line))

    def _lines(self, element: Element, m: Matrix) -> list[Points]:
        """As they lie on the page."""
        scale = max(math.hypot(m.a, m.b), math.hypot(m.c, m.d))
        tolerance = max(self._size) / _FINENESS / scale
        lines = []
        for line in lines_of(path_of(element, self._length), tolerance, self._spend):
            x, y = np.real(line), np.imag(line)
            lines.append(np.column_stack((m.a * x + m.c * y + m.e, m.b * x + m.d * y + m.f)))
            if not (np.abs(lines[-1]) < _FARTHEST).all():
                raise BadShape(tr("its coordinates are out of range"))
        # Anything finer is lost in arithmetic, and makes shared points differ.
        return [line.round(9) for line in lines]


def _view_box(element: Element) -> list[float]:
    box = numbers_in(element.get("viewBox", ""))
    return box if len(box) == 4 and min(box[2:]) > 0 and max(map(abs, box)) < _FARTHEST else []


def _transform(text: str) -> Matrix:
    try:
        matrix = Matrix(text[:2000])
        return Matrix(*(float(matrix[at]) for at in range(6)))
    except (IndexError, TypeError, ValueError, AttributeError):
        raise BadShape(tr("its transform cannot be read")) from None
