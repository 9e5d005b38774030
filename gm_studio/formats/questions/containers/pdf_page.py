"""What pdfium finds on one page: pieces of text, pictures and strokes, each with its place."""

import ctypes
import io
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.formats.questions.containers.paragraph_builder import style_of
from gm_studio.formats.questions.containers.symbol_fonts import UNKNOWN, as_shown
from gm_studio.formats.questions.source_document import BOLD, ITALIC

MAX_CHARACTERS, MAX_OBJECTS, MAX_DEPTH = 30_000, 50_000, 15  # of a page
_MAX_SIDE = 2400  # pixels of a page that is drawn for its pictures
_BOLD = re.compile(r"(?i)bold|black|heavy|demi|medi(?!um)|^(?:cm|sf|ec)(?:ss)?bx")
_ITALIC = re.compile(r"(?i)ital|oblique|^(?:cm|sf|ec)(?:bx)?(?:ti|sl)")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\x02": "-"})
# Windows prints these with no text behind them, so only the glyph's number is left.
_CALIBRI_LIGATURES = {0x14C: "ft", 0x19E: "tf", 0x19F: "ti", 0x1A9: "tt", 0x1AB: "tti"}
_MARKINGS = {
    raw.FPDF_ANNOT_HIGHLIGHT: "fill",
    raw.FPDF_ANNOT_UNDERLINE: "underline",
    raw.FPDF_ANNOT_SQUIGGLY: "underline",
    raw.FPDF_ANNOT_STRIKEOUT: "strike",
}
_NO_INK = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)


class Box(NamedTuple):
    """In points, from the top left of the page as it is read."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


class Ink(NamedTuple):
    style: frozenset[str]
    font: str
    size: float
    turns: float  # quarters, against the clock
    is_invisible: bool


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    ink: Ink
    order: int  # in which the file draws it
    follows_space: bool


class Mark(NamedTuple):
    kind: str  # fill, rule, post (upright), underline, strike, drawing, note, picture, slanted
    box: Box
    colour: str = ""


@dataclass
class PageContent:
    width: float
    height: float
    glyphs: list[Glyph] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)


class PageReader:
    def __init__(self, page: Any) -> None:
        self._page, self._objects = page, 0
        self._image: Any = None
        self._slanted: list[Mark] = []
        self._bounds, self._turns = page.get_bbox(), 0

    def content(self) -> PageContent:
        text = self._page.get_textpage()
        count = text.count_chars()
        if count > MAX_CHARACTERS:
            raise Unreadable(tr("a page has more than {limit:,} characters", limit=MAX_CHARACTERS))
        inks = list(_inks(text.raw, count))
        turns = Counter(round(ink.turns) % 4 for ink in inks if ink)
        self._turns = turns.most_common(1)[0][0] if turns else 0
        size = self._box(*self._bounds)
        content = PageContent(size.width, size.height, list(self._glyphs(text.raw, inks)))
        page = self._page.raw
        objects = [raw.FPDFPage_GetObject(page, n) for n in range(raw.FPDFPage_CountObjects(page))]
        content.marks = [*self._marks(objects, pdfium.PdfMatrix(), 0), *self._annotations()]
        content.marks += self._slanted
        return content

    def picture(self, box: Box, page: PageContent) -> bytes:
        """As the page shows it: cropped, masked, and with its labels."""
        scale = min(2.5, _MAX_SIDE / max(page.width, page.height, 1))
        if self._image is None:
            self._page.set_rotation(90 * self._turns)
            bitmap = self._page.render(scale, may_draw_forms=False, draw_annots=False)
            self._image = bitmap.to_pil().copy()
            bitmap.close()
        file = io.BytesIO()
        self._image.crop([side * scale for side in box]).save(file, "PNG", compress_level=3)
        return file.getvalue()

    def _box(self, left: float, bottom: float, right: float, top: float) -> Box:
        x0, y0, x1, y1 = self._bounds
        if self._turns == 0:
            return Box(left - x0, y1 - top, right - x0, y1 - bottom)
        if self._turns == 1:
            return Box(bottom - y0, left - x0, top - y0, right - x0)
        if self._turns == 2:
            return Box(x1 - right, bottom - y0, x1 - left, top - y0)
        return Box(y1 - top, x1 - right, y1 - bottom, x1 - left)

    def _glyphs(self, text: Any, inks: list[Ink | None]) -> Iterator[Glyph]:
        rect, x, y, follows_space = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double(), False
        for at, ink in enumerate(inks):
            code = raw.FPDFText_GetUnicode(text, at)
            if ink is None or code in (9, 32, 160):
                follows_space |= code not in (10, 13)
                continue
            is_askew = abs((ink.turns - self._turns + 2) % 4 - 2) > 0.1  # such as a watermark
            if is_askew and (at == 0 or inks[at - 1] is not ink):
                raw.FPDFText_GetLooseCharBox(text, at, rect)
                box = self._box(rect.left, rect.bottom, rect.right, rect.top)
                self._slanted.append(Mark("slanted", box))
            if is_askew or 0xDC00 <= code < 0xE000:
                continue
            if 0xD800 <= code < 0xDC00:
                code = (
                    0x10000
                    + ((code & 0x3FF) << 10)
                    + (raw.FPDFText_GetUnicode(text, at + 1) & 0x3FF)
                )
            sign = chr(code).translate(_LIGATURES) if code < 0x110000 else UNKNOWN
            if 0xE000 <= code < 0xF900 or (code < 0x100 and "dings" in ink.font):
                sign = as_shown(sign, ink.font.replace("dings2", "dings 2"))
            elif sign < " " or raw.FPDFText_HasUnicodeMapError(text, at):
                beside = (
                    n for n in (at - 1, at + 1) if not raw.FPDFText_HasUnicodeMapError(text, n)
                )
                is_in_word = any(96 < raw.FPDFText_GetUnicode(text, n) < 123 for n in beside)
                sign = _CALIBRI_LIGATURES.get(code, UNKNOWN) if is_in_word else UNKNOWN
            raw.FPDFText_GetLooseCharBox(text, at, rect)
            raw.FPDFText_GetCharOrigin(text, at, x, y)
            box = self._box(rect.left, rect.bottom, rect.right, rect.top)
            baseline = self._box(x.value, y.value, x.value, y.value).top
            if math.isfinite(box.width + baseline):
                yield Glyph(sign, box.left, box.right, baseline, ink, at, follows_space)
            follows_space = False

    def _marks(self, objects: list[Any], matrix: Any, depth: int) -> Iterator[Mark]:
        self._objects += len(objects)
        if self._objects > MAX_OBJECTS or depth > MAX_DEPTH:
            raise Unreadable(
                tr(
                    "a page has more than {limit:,} objects, or they are over {depth} levels deep",
                    limit=MAX_OBJECTS,
                    depth=MAX_DEPTH,
                )
            )
        sides, own = [ctypes.c_float() for _ in range(4)], raw.FS_MATRIX()
        for thing in objects:
            kind = raw.FPDFPageObj_GetType(thing)
            if kind == raw.FPDF_PAGEOBJ_FORM and raw.FPDFPageObj_GetMatrix(thing, own):
                count = raw.FPDFFormObj_CountObjects(thing)
                inner = [raw.FPDFFormObj_GetObject(thing, n) for n in range(count)]
                yield from self._marks(
                    inner, pdfium.PdfMatrix.from_raw(own).multiply(matrix), depth + 1
                )
            elif kind != raw.FPDF_PAGEOBJ_TEXT and raw.FPDFPageObj_GetBounds(thing, *sides):
                box = self._box(*matrix.on_rect(*(side.value for side in sides)))
                if kind == raw.FPDF_PAGEOBJ_IMAGE:
                    yield Mark("rule" if box.height < 2 else "picture", box)
                elif kind == raw.FPDF_PAGEOBJ_PATH:
                    yield from _path(thing, box)

    def _annotations(self) -> Iterator[Mark]:
        rect, quad = raw.FS_RECTF(), raw.FS_QUADPOINTSF()
        for number in range(min(raw.FPDFPage_GetAnnotCount(self._page.raw), MAX_OBJECTS)):
            note = raw.FPDFPage_GetAnnot(self._page.raw, number)
            kind = raw.FPDFAnnot_GetSubtype(note)
            if kind in _MARKINGS:
                colour = _colour(raw.FPDFAnnot_GetColor, note, 0) or "ffff00"
                for at in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
                    raw.FPDFAnnot_GetAttachmentPoints(note, at, quad)
                    xs, ys = (
                        sorted((quad.x1, quad.x2, quad.x3)),
                        sorted((quad.y1, quad.y2, quad.y3)),
                    )
                    yield Mark(_MARKINGS[kind], self._box(xs[0], ys[0], xs[2], ys[2]), colour)
            elif kind not in _NO_INK and raw.FPDFAnnot_GetRect(note, rect):
                yield Mark("note", self._box(rect.left, rect.bottom, rect.right, rect.top))
            raw.FPDFPage_CloseAnnot(note)


def _inks(text: Any, count: int) -> Iterator[Ink | None]:
    """None for the spaces and line ends that pdfium puts in."""
    known: dict[int, Ink] = {}
    name, matrix = ctypes.create_string_buffer(256), raw.FS_MATRIX()
    for at in range(count):
        thing = raw.FPDFText_GetTextObject(text, at)
        if not thing or raw.FPDFText_IsGenerated(text, at):
            yield None
            continue
        if (address := ctypes.addressof(thing.contents)) not in known:
            name.value = b""
            raw.FPDFText_GetFontInfo(text, at, name, len(name), None)
            raw.FPDFText_GetMatrix(text, at, matrix)
            font = name.value.decode("latin-1").rpartition("+")[2]
            size = abs(raw.FPDFText_GetFontSize(text, at)) * math.hypot(matrix.c, matrix.d)
            size = size if 1 < size < 1000 else 10  # a bitmap font does not tell
            mode = raw.FPDFTextObj_GetTextRenderMode(thing)
            style = style_of(
                BOLD if _BOLD.search(font) or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE else "",
                ITALIC
                if _ITALIC.search(font) or abs(matrix.c) > abs(matrix.d) / 8 > abs(matrix.b)
                else "",
                colour=_colour(raw.FPDFText_GetFillColor, text, at),
                font=re.split("[-,]", font)[0].removesuffix("MT").removesuffix("PS"),
                size=round(size * 2) / 2,
            )
            turns = math.atan2(matrix.b, matrix.a) / math.pi * 2
            is_invisible = mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE
            known[address] = Ink(
                style, font, size, turns if math.isfinite(turns) else 0, is_invisible
            )
        yield known[address]


def _colour(get: Any, *of: Any) -> str:
    parts = [ctypes.c_uint() for _ in range(4)]
    return "".join(f"{part.value:02x}" for part in parts[:3]) if get(*of, *parts) else ""


def _path(path: Any, box: Box) -> Iterator[Mark]:
    fills, strokes = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fills, strokes)
    colour = _colour(raw.FPDFPageObj_GetFillColor, path) if fills.value else ""
    if not strokes.value and colour in ("", "ffffff"):
        return
    if box.height < 2.5:
        yield Mark("rule", box)
    elif box.width < 2.5:
        yield Mark("post", box)
    elif not _is_upright(path):
        yield Mark("drawing", box)
    elif colour not in ("", "ffffff"):
        yield Mark("fill", box, colour)


def _is_upright(path: Any) -> bool:
    """Whether it has only level and plumb edges, as a frame or a table has."""
    x, y, last = ctypes.c_float(), ctypes.c_float(), (0.0, 0.0)
    for at in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, at)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        kind = raw.FPDFPathSegment_GetType(segment)
        slants = min(abs(x.value - last[0]), abs(y.value - last[1])) > 0.5
        if kind == raw.FPDF_SEGMENT_BEZIERTO or (slants and kind == raw.FPDF_SEGMENT_LINETO):
            return False
        last = x.value, y.value
    return True
