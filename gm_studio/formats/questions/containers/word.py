"""A Word document as it is seen, with its tracked changes accepted."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, part_of, tracked
from gm_studio.formats.archive import Archive
from gm_studio.formats.questions.containers.office_package import (
    Part,
    is_on,
    theme_colours,
    value_at,
    whole,
)
from gm_studio.formats.questions.containers.omml import equation_latex
from gm_studio.formats.questions.containers.paragraph_builder import (
    Look,
    ParagraphBuilder,
    PictureStore,
    holds_something,
)
from gm_studio.formats.questions.containers.symbol_fonts import UNKNOWN, as_shown, sign_of
from gm_studio.formats.questions.containers.typed_markup import with_typed_markup
from gm_studio.formats.questions.containers.word_numbering import LEVELS, Numbering
from gm_studio.formats.questions.containers.word_styles import Styles
from gm_studio.formats.questions.source_document import Block, Grid, Paragraph, SourceDocument

_MAX_COLUMNS = 63  # Word's own limit
_INDENT = 360  # twentieths of a point, for each level
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = ("del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt")
_BLOCKS = ("p", "tbl", "altChunk")
_BUTTON = "DefaultOcxName", "OptionButton", "CheckBox"  # of a form, pasted from a web page
_NOTES = {f"{kind}Reference": kind for kind in ("footnote", "endnote", "comment")}
_SHAPES = ("wsp", "shape", "rect", "roundrect", "oval", "line", "polyline", "arc", "curve")


def word_document(archive: Archive, progress: Progress) -> SourceDocument:
    name = next((n for n in archive.names if re.fullmatch(r"word/document\d*\.xml", n)), None)
    if name is None:
        raise Unreadable(tr("it is damaged: its text is missing"))
    document = SourceDocument(tr("Word document"))
    main = Part(archive, name, part_of(progress, 0, 0.5))
    elements = list(_within(main.root, *_BLOCKS))
    reader = _Reader(main, PictureStore(document))
    blocks = reader.blocks(tracked(elements, part_of(progress, 0.5, 1), 100))
    document.blocks = with_typed_markup(blocks)
    return document


def _within(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, leaving out what was deleted."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN and not is_on(child.find("sdtPr/showingPlcHdr")):
            yield from _within(child, *tags)


@dataclass
class _Field:
    code: str = ""
    is_in_result: bool = False


class _Builder(ParagraphBuilder):
    def __init__(self, store: PictureStore) -> None:
        super().__init__(store)
        self.fields: list[_Field] = []  # those that are open


class _Reader:
    def __init__(self, main: Part, store: PictureStore) -> None:
        self._part, self._store = main, store
        theme = theme_colours(main.related("theme", "word/theme/theme1.xml").root)
        self._styles = Styles(main.related("styles", "word/styles.xml").root, theme)
        self._numbering = Numbering(main.related("numbering", "word/numbering.xml").root)
        parts = (main.related(f"{kind}s", f"word/{kind}s.xml") for kind in _NOTES.values())
        self._notes = {(n.tag, n.get("id")): (part, n) for part in parts for n in part.root}
        self._paragraphs = self._tables = self._field_numbers = 0
        self._is_aside = self._page_ended = False

    def blocks(self, elements: Iterable[Element], fill: str = "") -> list[Block]:
        blocks: list[Block] = []
        joined: list[Element] = []  # paragraphs whose ends were deleted run on into the next
        for element in elements:
            if element.tag == "p":
                joined.append(element)
                if self._has_no_end(element):
                    continue
            if joined:
                blocks += self._paragraph(joined, fill)
                joined = []
            if element.tag == "tbl":
                blocks.append(self._table(element))
            elif element.tag == "altChunk":
                blocks.append(Paragraph((), self._place(), lost=(tr("an embedded document"),)))
        return blocks + (self._paragraph(joined, fill) if joined else [])

    def _place(self) -> str:
        return tr("paragraph {number}", number=max(self._paragraphs, 1))

    def _has_no_end(self, paragraph: Element) -> bool:
        mark = paragraph.findall("pPr/rPr/*")
        if any(e.tag in ("del", "moveFrom") for e in mark):
            return True
        return self._styles.look(value_at(paragraph, "pPr/pStyle"), mark).is_hidden

    def _table(self, table: Element) -> Grid:
        self._tables += 1
        place, rows = tr("table {number}", number=self._tables), []
        for row in _within(table, "tr"):
            if row.find("trPr/del") is not None:
                continue
            skipped = min(whole(value_at(row, "trPr/gridBefore")), _MAX_COLUMNS)
            cells: list[tuple[Block, ...]] = [()] * skipped
            for cell in _within(row, "tc"):
                if cell.find("tcPr/cellDel") is None:
                    fill = self._styles.fill(cell.find("tcPr/shd"))
                    cells.append(tuple(self.blocks(_within(cell, *_BLOCKS), fill)))
                    span = whole(value_at(cell, "tcPr/gridSpan"))
                    cells += [()] * min(span - 1, _MAX_COLUMNS - len(cells))
            rows.append(tuple(cells))
        return Grid(tuple(rows), place)

    def _paragraph(self, joined: list[Element], fill: str) -> list[Block]:
        last = joined[-1]
        style_id = value_at(last, "pPr/pStyle")
        lineage = self._styles.lineage(style_id)
        settings = {e.tag: e for at in (*reversed(lineage), last) for e in at.iterfind("pPr/*")}
        fill = self._styles.fill(settings.get("shd")).lower().replace("ffffff", "") or fill
        starts_page = self._page_ended or is_on(settings.get("pageBreakBefore"))
        self._page_ended = False
        self._paragraphs += not self._is_aside
        builder = _Builder(self._store)
        for element in joined:
            self._inline(element, builder, style_id, fill)
        paragraph = builder.paragraph(self._place())._replace(
            heading=_heading(lineage, settings.get("outlineLvl")),
            level=max(_indent(settings.get("ind")) // _INDENT, 0),
            starts_page=starts_page,
            is_aside=self._is_aside,
        )
        is_empty = not holds_something(paragraph)
        blocks: list[Block] = []
        if not (is_empty and self._has_no_end(last)):
            paragraph = self._labelled(paragraph, last, lineage, fill)
            if not (is_empty and builder.has_left_out):  # a struck item still uses up its letter
                blocks.append(paragraph)
        for element in builder.attached:
            is_note = element.tag in _NOTES
            blocks += self._note(element) if is_note else self.blocks(_within(element, *_BLOCKS))
        return blocks

    def _labelled(
        self, paragraph: Paragraph, element: Element, lineage: list[Element], fill: str
    ) -> Paragraph:
        list_id, depth = (
            next(filter(None, (value_at(e, f"pPr/numPr/{tag}") for e in (element, *lineage))), "")
            for tag in ("numId", "ilvl")
        )
        if not list_id:
            return paragraph
        style_id = value_at(element, "pPr/pStyle")
        level = (
            whole(depth) % LEVELS if depth else self._numbering.level_of_style(list_id, style_id)
        )
        if (rule := self._numbering.level(list_id, level)) is None:
            return paragraph
        # A label looks like the paragraph's end mark, but for its underline.
        mark = [e for e in element.iterfind("pPr/rPr/*") if e.tag != "u"]
        look = self._styles.look(style_id, [*mark, *rule.iterfind("rPr/*")], fill)
        label = as_shown(self._numbering.next_label(list_id, level), look.font).strip()
        if value_at(rule, "numFmt") == "bullet" and label in (UNKNOWN, "o", "·"):
            label = "•"
        return paragraph._replace(label=label, label_style=look.style, list_id=list_id, level=level)

    def _note(self, reference: Element) -> list[Block]:
        key = _NOTES[reference.tag], reference.get("id")
        if self._is_aside or key not in self._notes:
            return []
        main, (self._part, note) = self._part, self._notes.pop(key)
        self._is_aside = True
        blocks = self.blocks(_within(note, "p"))
        self._part, self._is_aside = main, False
        return blocks

    def _inline(self, parent: Element, builder: _Builder, style_id: str, fill: str) -> None:
        if any(next(parent.iter(tag), None) is not None for tag in ("dropDownList", "comboBox")):
            builder.lose(tr("a drop-down list"))
        for element in _within(parent, "r", "oMath", "oMathPara"):
            if element.tag == "oMathPara":
                for at, line in enumerate(_within(element, "oMath")):
                    builder.text("\n" if at else "")
                    self._equation(line, builder, style_id, fill)
            elif element.tag == "oMath":
                self._equation(element, builder, style_id, fill)
            elif (ruby := element.find("ruby")) is not None:
                self._inline(ruby, builder, style_id, fill)
            else:
                look = self._styles.look(style_id, element.findall("rPr/*"), fill)
                if look.is_hidden or look.is_struck:
                    builder.has_left_out = True
                else:
                    self._run(element, builder, look)

    def _equation(self, math: Element, builder: _Builder, style_id: str, fill: str) -> None:
        first = next(_within(math, "r"), math)
        own = [e for e in first.iterfind("rPr/*") if e.tag not in ("rFonts", "i")]
        builder.formula(equation_latex(math), self._styles.look(style_id, own, fill).style)

    def _run(self, run: Element, builder: _Builder, look: Look) -> None:
        for element in run:
            tag, text = element.tag, ""
            if tag == "fldChar":
                text = self._field_mark(element, builder)
            elif builder.fields and not builder.fields[-1].is_in_result:
                builder.fields[-1].code += element.text or ""
            elif len(builder.fields) > 1 and not builder.fields[-2].is_in_result:
                continue
            elif tag == "t":
                text = as_shown(element.text or "", look.font)
            elif tag in ("sym", "symEx"):
                text = sign_of(element.get("font", ""), element.get("char", ""))
            elif tag == "br" and element.get("type") == "page":
                self._page_ended, text = True, "\n"
            elif tag in _SIGNS:
                text = _SIGNS[tag]
            elif tag in _NOTES:
                builder.attached.append(element)
            elif tag in ("AlternateContent", "Choice"):
                self._run(element, builder, look)
            elif tag == "object" and any(e.get("name", "").startswith(_BUTTON) for e in element):
                text = "☐ "
            elif tag == "object":
                is_equation = any("Equation" in e.get("ProgID", "") for e in element)
                old = tr("an equation of MathType or of Word's old editor")
                builder.lose(old if is_equation else tr("an embedded object"))
            elif tag in ("drawing", "pict", "contentPart"):
                self._drawing(element, builder)
            builder.text(text, look.style, look.script)

    def _field_mark(self, mark: Element, builder: _Builder) -> str:
        """Most fields store what they show. This gives the text of those that do not."""
        kind = mark.get("fldCharType")
        if kind == "begin":
            builder.fields.append(_Field())
            if (box := mark.find("ffData/checkBox")) is not None:
                state = box.find("default" if box.find("checked") is None else "checked")
                return "☒" if is_on(state) else "☐"
            if mark.find("ffData/ddList") is not None:
                builder.lose(tr("a drop-down list"))
        elif builder.fields and kind == "separate":
            builder.fields[-1].is_in_result = True
        elif builder.fields and not (ended := builder.fields.pop()).is_in_result:
            code = ended.code.strip()
            if sign := re.match(r'(?i)SYMBOL\s+([0-9]{1,5})\s+\\f\s+"([^"]*)"', code):
                return sign_of(sign[2], f"{int(sign[1]):x}")
            if code.upper().startswith("AUTONUM"):
                self._field_numbers += 1
                return f"{self._field_numbers}."
            if code.upper().startswith(("EQ", "SYMBOL", "LISTNUM", "MACROBUTTON")):
                builder.lose(tr("a field that Word works out, such as an old equation"))
        return ""

    def _drawing(self, drawing: Element, builder: _Builder) -> None:
        found = list(_within(drawing, "blipFill", "imagedata", "txbxContent"))
        for element in found:
            if element.tag == "txbxContent":
                builder.attached.append(element)
            elif element.tag != "imagedata" or any(element.attrib.values()):  # not a form's button
                self._part.add_picture(builder, element)
        figures = [shape for shape in drawing.iter() if shape.tag in _SHAPES]
        if drawing.find(".//chart") is not None:
            builder.lose(tr("a chart"))
        elif not (found or figures) or not all(map(_is_only_a_frame_or_rule, figures)):
            builder.lose(tr("a drawing"))


def _is_only_a_frame_or_rule(shape: Element) -> bool:
    if any(e.tag in ("t", "imagedata", "blip") for e in shape.iter()) or shape.get("hr"):
        return True
    has_arrow = any(e.tag.endswith("End") and e.get("type", "none") != "none" for e in shape.iter())
    return shape.find("spPr/xfrm/ext[@cy='0']") is not None and not has_arrow


def _indent(indent: Element | None) -> int:
    return 0 if indent is None else whole(indent.get("left", indent.get("start")))


def _heading(lineage: list[Element], outline: Element | None) -> int:
    name = value_at(lineage[0], "name") if lineage else ""
    if found := re.fullmatch(r"(?i)heading ([1-9])|(?:sub)?title", name):
        return int(found[1] or 1)
    level = LEVELS if outline is None else whole(outline.get("val"), LEVELS)
    return level + 1 if 0 <= level < LEVELS else 0
