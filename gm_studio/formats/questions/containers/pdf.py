"""A PDF's text layer, a paragraph for each printed line."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise, product
from statistics import median
from threading import Lock
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, part_of, tracked
from gm_studio.formats.questions.containers.paragraph_builder import (
    LOWERED,
    RAISED,
    ParagraphBuilder,
    PictureStore,
)
from gm_studio.formats.questions.containers.pdf_lines import Line, lines_of
from gm_studio.formats.questions.containers.pdf_page import (
    Box,
    Glyph,
    Mark,
    PageContent,
    PageReader,
)
from gm_studio.formats.questions.source_document import UNDERLINE, Paragraph, SourceDocument

MAX_PAGES, MAX_CHARACTERS = 500, 1_500_000
_MAX_PICTURES = 40  # of a page; more are the tiles of a drawing
_MARGIN = 0.1  # of a page's height, in which heads and feet stand
_PDFIUM = Lock()  # it must never run on two threads at once
_MATHS_FONT = re.compile(
    r"(?i)^(?:cm(?:mi|b?sy|ex)|ms[ab]m|eu[fsre]|rsfs|r?[tp]x(?:mi|sy|ex)|mt.?extra)|math"
)
_PAGE_NUMBER = re.compile(r"[-–— ]*[0-9]{1,4}[-–— ]*|[^\W\d]{0,8} ?[0-9]{1,4}(?:/|of)[0-9]{1,4}")
_ACCENTS = dict(
    zip("´¨ˆ˜ˇ˘˚˝¸", "\u0301\u0308\u0302\u0303\u030c\u0306\u030a\u030b\u0327", strict=True)
)
_NEIGHBOURS = tuple(product((-1, 0, 1), repeat=2))
_Page = tuple[PageContent, list[Line]]


def pdf_document(data: bytes, progress: Progress) -> SourceDocument:
    with _PDFIUM:
        try:
            file = pdfium.PdfDocument(data)
            try:
                pages = _pages(file, part_of(progress, 0, 0.8))
            finally:
                file.close()  # with all its pages, so that no other thread is left to free them
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise Unreadable(
                    tr("it is locked with a password; save a copy without one")
                ) from None
            raise Unreadable(tr("this PDF is damaged, or was not copied to its end")) from None
    if not any(page.glyphs for page, _ in pages):
        raise Unreadable(
            tr(
                "this PDF is a scan, or holds only pictures, with no text to read; "
                "use the file that it was made from, or type the questions"
            )
        )
    _drop_heads_and_feet(pages)
    document = SourceDocument(tr("PDF"))
    store = PictureStore(document)
    for number, page in enumerate(tracked(pages, part_of(progress, 0.8, 1), 1), 1):
        document.blocks += _paragraphs(*page, number, store)
    return document


def _pages(file: Any, progress: Progress) -> list[_Page]:
    if len(file) > MAX_PAGES:
        raise Unreadable(tr("it has more than the limit of {limit} pages", limit=MAX_PAGES))
    pages, characters = [], 0
    for number in tracked(range(len(file)), progress, 1):
        page = file[number]
        reader = PageReader(page)
        content = reader.content()
        if (characters := characters + len(content.glyphs)) > MAX_CHARACTERS:
            raise Unreadable(tr("it has more than {limit:,} characters", limit=MAX_CHARACTERS))
        seen = [glyph for glyph in content.glyphs if not glyph.ink.is_invisible]
        is_recognised = len(seen) * 4 < len(content.glyphs)
        content.glyphs = content.glyphs if is_recognised else seen
        lines = lines_of(content)
        if is_recognised:
            for line in lines:
                line.lost.append(tr("the look of a scanned page, whose text may be misread"))
        elif lines:
            _attach_figures(reader, content, lines)
        elif any(mark.kind in ("picture", "drawing") for mark in content.marks):
            lines = [Line([], content.height / 2, 10, 0, 0, lost=[tr("a page without text")])]
        pages.append((content, lines))
        page.close()
    return pages


def _attach_figures(reader: PageReader, page: PageContent, lines: list[Line]) -> None:
    """Each goes to the line that it stands in, or else to the one above it."""
    pictures = 0
    for kind, box, _ in page.marks:
        box = Box(
            max(box.left, 0),
            max(box.top, 0),
            min(box.right, page.width),
            min(box.bottom, page.height),
        )
        is_background = box.width * box.height > 0.7 * page.width * page.height
        in_margin = box.bottom < _MARGIN * page.height or box.top > (1 - _MARGIN) * page.height
        if kind not in ("picture", "drawing", "note", "slanted") or is_background or in_margin:
            continue
        if not (box.width >= 2 and box.height >= 2):
            continue
        own = [n for n in lines if n.column[0] - 30 < box.right and box.left < n.column[1]] or lines
        beside = [n for n in own if box.top < n.baseline - n.size / 3 < box.bottom + n.size / 3]
        above = [n for n in own if n.baseline <= box.top + n.size] or own[:1]
        in_line = [n for n in beside if abs(n.baseline - box.bottom) < n.size]
        line = (in_line or beside or above[-1:])[0]
        is_small = box.height < 2.5 * line.size
        if kind == "slanted":
            line.lost.append(tr("slanted text"))
        elif kind == "note":
            line.lost.append(tr("a note or a form field"))
        elif kind == "drawing" or pictures >= _MAX_PICTURES:
            is_bullet = max(box.width, box.height) < 1.3 * line.size and box.right <= line.left
            if is_bullet and beside and line.text[0] != "•":
                bullet = line.glyphs[0]._replace(text="•", left=box.left, right=line.left - 3)
                line.glyphs.insert(0, bullet)
            elif not is_bullet:
                line.lost.append(tr("a drawing"))
        elif is_small and beside:
            is_in_front = box.width < 2 * line.size and box.right < line.left + line.size / 2
            if not (is_in_front and re.match("[A-Z][a-z]", line.text)):  # a sentence's bullet
                line.lost.append(tr("a small picture within the line, perhaps a formula"))
        else:
            pictures += 1
            line.pictures.append(reader.picture(box, page))


def _drop_heads_and_feet(pages: list[_Page]) -> None:
    """They stand apart in the margin, and are a page's number or recur but for that number."""
    found: list[tuple[list[Line], Line, set[tuple[int, str]]]] = []
    for number, (page, lines) in enumerate(pages, 1):
        down = sorted(lines, key=lambda line: line.baseline)
        for from_edge, edge in (down, 0.0), (down[::-1], page.height):
            outer: list[Line] = []
            for line, inner in pairwise(from_edge[:4]):
                if abs(line.baseline - edge) > 1.2 * _MARGIN * page.height:
                    break
                outer.append(line)
                if abs(inner.baseline - line.baseline) > 1.8 * line.size:
                    found += ((lines, n, _forms(n, number)) for n in outer)
                    outer = []
    counts = Counter(form for _, _, forms in found for form in forms)
    for lines, line, forms in found:
        recurs = max(counts[form] for form in forms) >= max(2, len(pages) * 0.4)
        if (recurs or _PAGE_NUMBER.fullmatch(line.text)) and not line.pictures and line in lines:
            lines.remove(line)


def _forms(line: Line, page: int) -> set[tuple[int, str]]:
    """As it is, and with each of its numbers counted from the page's."""
    text = line.text[:300]
    counted = (
        f"{text[: n.start()]}<{int(n[0]) - page}>{text[n.end() :]}"
        for n in re.finditer("[0-9]{1,4}", text)
    )
    return {(round(line.baseline / 6), form) for form in (text, *counted)}


def _paragraphs(
    page: PageContent, lines: list[Line], number: int, store: PictureStore
) -> list[Paragraph]:
    steps = [step for a, b in pairwise(lines) if (step := b.baseline - a.baseline) > 0]
    usual_step = median(steps) if steps else 0
    marks = _text_marks(page.marks)
    paragraphs: list[Paragraph] = []
    for at, line in enumerate(lines):
        place = tr("page {page}, line {line}", page=number, line=at + 1)
        if at and line.baseline - lines[at - 1].baseline > 1.45 * usual_step:
            paragraphs.append(Paragraph((), place))
        builder = ParagraphBuilder(store)
        near = [
            m
            for m in marks
            if m.box.top < line.baseline + line.size / 3
            and m.box.bottom > line.baseline - line.size
            and m.box.height < 4 * line.size
        ]
        _write(builder, line, near[-200:], lines[max(at - 1, 0) : at + 2])
        for picture in line.pictures:
            builder.picture(picture)
        for what in line.lost:
            builder.lose(what)
        room = line.column[1] - line.right
        paragraphs.append(
            builder.paragraph(place)._replace(
                level=max(round((line.left - line.column[0]) / 18), 0),
                is_wrapped=bool(line.glyphs)
                and room < line.size + _first_word(lines[at + 1 : at + 2]),
                starts_page=at == 0,
            )
        )
    return paragraphs


def _text_marks(marks: list[Mark]) -> list[Mark]:
    """A rule with a post at each end is the edge of a frame, and says nothing of the text."""
    posts = [mark.box for mark in marks if mark.kind == "post"]
    corners = {(round(p.left / 2), round(y / 2)) for p in posts for y in (p.top, p.bottom)}

    def has_post(x: float, y: float) -> bool:
        return any((round(x / 2) + i, round(y / 2) + j) in corners for i, j in _NEIGHBOURS)

    return [
        Mark(kind, box, colour)
        for kind, box, colour in marks
        if kind in ("fill", "underline", "strike")
        or (kind == "rule" and not (has_post(box.left, box.top) and has_post(box.right, box.top)))
    ]


def _first_word(lines: list[Line]) -> float:
    """The width of the first word of the next line, if there is one."""
    glyphs = lines[0].glyphs if lines else []
    for glyph, following in pairwise(glyphs):
        if following.follows_space or following.left - glyph.right > glyph.ink.size / 5:
            return glyph.right - glyphs[0].left
    return min(glyphs[-1].right - glyphs[0].left, 100) if glyphs else 40


def _write(builder: ParagraphBuilder, line: Line, marks: list[Mark], around: list[Line]) -> None:
    maths = tr("mathematics, which a PDF does not keep whole")
    rules = [m.box for m in marks if m.kind == "rule"]
    bars = [rule for rule in rules if _is_maths_bar(rule, around)]
    blanks = [r for r in rules if abs(r.top - line.baseline) < line.size / 5 and r not in bars]
    if bars:
        builder.lose(maths)
    marks = [m for m in marks if m.box not in bars and not _is_border(m, line)]
    last: Glyph | None = None
    for glyph in _with_accents(line.glyphs):
        style, is_struck = _marked(glyph, marks)
        if is_struck:
            continue
        rise = (line.baseline - glyph.baseline) / line.size
        is_small = glyph.ink.size < 0.9 * line.size
        script = RAISED if rise > 0.2 else LOWERED if rise < -0.07 and is_small else ""
        is_maths = bool(_MATHS_FONT.search(glyph.ink.font)) and glyph.text not in ".•◦∗·□■✓"
        if "OpenSymbol" in glyph.ink.font:  # LibreOffice's, for its formulas and its bullets
            is_maths = is_maths or unicodedata.category(glyph.text[0]) in ("Sm", "Ps", "Pe")
        if is_maths or glyph.text in "√∑∫∏" or (script and not is_small and glyph.text.isalnum()):
            builder.lose(maths)
        if last:
            gap = (glyph.left - last.right) / line.size
            if any(last.right - 1 < r.left and r.right < glyph.left + 1 for r in blanks):
                builder.text(" ____ " if gap > 1 else "_", style)  # drawn as a rule
            elif gap > 0.18 or (glyph.follows_space and not script):
                builder.text("\t" if gap > 1.5 else " ", style & _marked(last, marks)[0])
        builder.text(glyph.text, style, script)
        last = glyph


def _with_accents(glyphs: list[Glyph]) -> list[Glyph]:
    """TeX draws an accent by itself, and then the letter under it."""
    joined: list[Glyph] = []
    for glyph in glyphs:
        if joined and joined[-1].text in _ACCENTS and glyph.left < joined[-1].right - 1:
            accent = joined.pop()
            text = unicodedata.normalize(
                "NFC", glyph.text.replace("ı", "i") + _ACCENTS[accent.text]
            )
            glyph = glyph._replace(text=text, follows_space=accent.follows_space)
        joined.append(glyph)
    return joined


def _is_border(mark: Mark, line: Line) -> bool:
    """A table's rule reaches past the text, and an underline does not."""
    if mark.kind != "rule":
        return False
    over = [g for g in line.glyphs if mark.box.left < (g.left + g.right) / 2 < mark.box.right]
    return not over or mark.box.width > over[-1].right - over[0].left + line.size


def _is_maths_bar(rule: Box, lines: list[Line]) -> bool:
    """A fraction's bar has text centred over and under it, and a root's bar lies tight on it."""
    y, middle = (rule.top + rule.bottom) / 2, (rule.left + rule.right) / 2
    glyphs = [g for n in lines for g in n.glyphs if rule.left < (g.left + g.right) / 2 < rule.right]
    over = [g for g in glyphs if 0 < y - g.baseline < 0.8 * g.ink.size]
    under = [g for g in glyphs if 0.55 * g.ink.size < g.baseline - y < 1.25 * g.ink.size]

    def is_centred(side: list[Glyph]) -> bool:
        return abs((side[0].left + side[-1].right) / 2 - middle) < 1.5

    if not under or not is_centred(under):
        return False
    width = max(side[-1].right - side[0].left for side in (over, under) if side)
    if not over or width < rule.width - 6:
        return width >= rule.width - 6
    # An underline hugs its text, over a line that may happen to be as wide.
    return is_centred(over) and y - over[0].baseline > 0.17 * over[0].ink.size


def _marked(glyph: Glyph, marks: list[Mark]) -> tuple[frozenset[str], bool]:
    """Its style with what is drawn over or under it, and whether it is struck out."""
    style, x, size = glyph.ink.style, (glyph.left + glyph.right) / 2, glyph.ink.size
    fill = ""
    for kind, box, colour in marks:
        if box.left <= x <= box.right:
            rise = (glyph.baseline - (box.top + box.bottom) / 2) / size
            covers = box.top < glyph.baseline - size / 3 < box.bottom
            if (kind == "strike" and covers) or (kind == "rule" and 0.15 < rise < 0.45):
                return style, True
            if (kind == "underline" and covers) or (kind == "rule" and -0.3 < rise <= 0):
                style |= {UNDERLINE}
            elif kind == "fill" and covers:
                fill = f"highlight:{colour}"
    return (style | {fill} if fill else style), False
