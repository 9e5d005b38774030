"""Gathers a paragraph from its runs, formulas and pictures, and notes what cannot be kept."""

import io
import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gm_studio.content.formulas import fault_of, formula
from gm_studio.content.language import tr
from gm_studio.content.pictures import MAX_BYTES, PictureError, picture_name
from gm_studio.content.problems import Unreadable
from gm_studio.formats.archive import Archive, ArchiveError
from gm_studio.formats.questions.containers import latex
from gm_studio.formats.questions.containers.symbol_fonts import UNKNOWN
from gm_studio.formats.questions.source_document import CODE, Paragraph, SourceDocument, Span

MAX_PICTURES, MAX_PICTURE_BYTES = 2000, 256 * 2**20
MAX_ANCESTORS = 20  # of a style
RAISED, LOWERED = "^", "_"
Crop = tuple[float, ...]  # the shares cut off at the left, top, right and bottom

_SMALL = {
    RAISED: str.maketrans(
        "0123456789+-−–=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
    ),
    LOWERED: str.maketrans(
        "0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"
    ),
}
_SAME_ON_THE_LINE = re.compile(r"st|nd|rd|th|er|re|[eè]re|[eè]me|[°ºª®™*′'’.,:;?]*")
_CODE_FONT = re.compile(r"(?i)courier|consol|mono(?!type)|menlo|monaco|code|cmtt|sftt")
_NO_INK = {"colour": ("000000",), "highlight": ("ffffff",)}


class Look(NamedTuple):
    style: frozenset[str]
    font: str
    script: str
    is_hidden: bool
    is_struck: bool


def style_of(
    *switches: str, colour: str = "", highlight: str = "", font: str = "", size: float = 0
) -> frozenset[str]:
    """Black ink and white paper are no style."""
    style = {*switches, font and f"font:{font}", f"size:{size:g}" if size else ""}
    for name, value in ("colour", colour.lower()), ("highlight", highlight.lower()):
        if re.fullmatch("[0-9a-f]{6}", value) and value not in _NO_INK[name]:
            style.add(f"{name}:{value}")
    if _CODE_FONT.search(font):
        style.add(CODE)
    return frozenset(style - {""})


class PictureStore:
    """Puts pictures into a document, each only once."""

    def __init__(self, document: SourceDocument) -> None:
        self._pictures, self._bytes = document.pictures, 0
        self._known: dict[tuple[str, Crop], str] = {}

    def add(self, data: bytes) -> str:
        self._bytes += len(data)
        if len(self._pictures) >= MAX_PICTURES or self._bytes > MAX_PICTURE_BYTES:
            raise Unreadable(
                tr(
                    "it holds more than the limit of {limit:,} pictures, or {size} MB of them",
                    limit=MAX_PICTURES,
                    size=MAX_PICTURE_BYTES // 2**20,
                )
            )
        name = picture_name(data)
        self._pictures[name] = data
        return name

    def add_member(self, archive: Archive, member: str, crop: Crop) -> str:
        """Gives no name for a picture that cannot be shown."""
        if (member, crop) not in self._known:
            try:
                name = self.add(_cropped(archive.read(member, MAX_BYTES), crop))
            except (ArchiveError, OSError, ValueError, SyntaxError):
                name = ""
            self._known[member, crop] = name
        return self._known[member, crop]


class ParagraphBuilder:
    def __init__(self, store: PictureStore) -> None:
        self._store = store
        self._runs: list[tuple[str, frozenset[str], str]] = []
        self._pictures: list[str] = []
        self._lost: dict[str, None] = {}
        self.attached: list[Element] = []  # text boxes and notes, which are read after it
        self.has_left_out = False  # hidden or struck text

    def text(self, text: str, style: frozenset[str] = frozenset(), script: str = "") -> None:
        if UNKNOWN in text:
            self.lose(tr("a sign of a special font"))
        if text:
            self._runs.append((text, style, script))

    def formula(self, source: str, style: frozenset[str] = frozenset()) -> None:
        if re.fullmatch(r"(?:-?[0-9]+(?:(?:\.|\{,\})[0-9]+)?)?", source):
            self.text(source.replace("{,}", ","), style)  # a number can then be an answer
            return
        if fault_of(source):
            self.lose(tr("an equation that cannot be shown"))
        self.text(formula(source), style)

    def picture(self, data: bytes) -> None:
        try:
            self._pictures.append(self._store.add(data))
        except PictureError:
            self.lose(tr("a picture that cannot be shown"))

    def picture_in(self, archive: Archive, member: str, crop: Crop = ()) -> None:
        if name := self._store.add_member(archive, member, crop):
            self._pictures.append(name)
        elif member.lower().endswith((".emf", ".wmf")):
            self.lose(tr("a picture in EMF or WMF form"))
        else:
            self.lose(tr("a picture that cannot be shown"))

    def lose(self, what: str) -> None:
        self._lost[what] = None

    def paragraph(self, place: str) -> Paragraph:
        pieces: list[Span] = []
        for script, group in groupby(self._runs, lambda run: run[2]):
            runs = [Span(text, style) for text, style, _ in group]
            if script:
                text = self._scripted("".join(run.text for run in runs), script)
                runs = [Span(text, runs[0].style)]
            pieces += runs
        spans = joined(pieces)
        return Paragraph(spans, place, pictures=tuple(self._pictures), lost=tuple(self._lost))

    def _scripted(self, text: str, script: str) -> str:
        core = text.strip()
        if _SAME_ON_THE_LINE.fullmatch(core):
            return text
        if all(ord(c) in _SMALL[script] or c.isspace() for c in core):
            return text.translate(_SMALL[script])
        source = f"{{}}{script}{{{latex.signs(core, 'normal')}}}"
        return text.replace(core, f"{script}({core})" if fault_of(source) else formula(source))


def joined(spans: Iterable[Span]) -> tuple[Span, ...]:
    return tuple(
        Span("".join(span.text for span in group), style)
        for style, group in groupby(spans, lambda span: span.style)
    )


def holds_something(paragraph: Paragraph) -> bool:
    return bool(paragraph.text.strip() or paragraph.pictures or paragraph.lost)


def _cropped(data: bytes, crop: Crop) -> bytes:
    """What was cut off may be another question's figure, or the answer."""
    if max(crop, default=0) < 0.005:
        return data
    from PIL import Image

    picture_name(data)  # refuses a huge one before it is unpacked
    image = Image.open(io.BytesIO(data))
    left, top, right, bottom = (min(max(share, 0), 1) for share in crop)
    width, height = image.size
    cut = image.crop((left * width, top * height, (1 - right) * width, (1 - bottom) * height))
    file = io.BytesIO()
    if image.format == "JPEG":
        cut.save(file, "JPEG", quality=92)
    else:
        cut.convert("RGBA").save(file, "PNG")
    return file.getvalue()
