"""LibreOffice's Writer documents and Impress slides, with their tracked changes accepted."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from gm_studio.content.formulas import MAX_LENGTH
from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, part_of, tracked
from gm_studio.formats.archive import Archive
from gm_studio.formats.questions.containers.mathml import latex_of
from gm_studio.formats.questions.containers.odt_styles import LEVELS, OUTLINE, Styles, points
from gm_studio.formats.questions.containers.office_package import whole, xml_part
from gm_studio.formats.questions.containers.paragraph_builder import (
    ParagraphBuilder,
    PictureStore,
    holds_something,
)
from gm_studio.formats.questions.containers.slides import (
    TITLE,
    Box,
    check_slides,
    in_reading_order,
    opened,
)
from gm_studio.formats.questions.containers.symbol_fonts import as_shown
from gm_studio.formats.questions.containers.typed_markup import with_typed_markup
from gm_studio.formats.questions.source_document import Block, Grid, Paragraph, SourceDocument

_MAX_REPEATS = 64  # of a space, or to the end of a row
_MAX_FORMULA = 2 * MAX_LENGTH  # still too long to be shown, so a cut one is always flagged
_OUTLINES = ("rect", "ellipse", "circle", "line", "connector", "polygon", "polyline", "path")
_DRAWN = ("frame", "g", "control", "custom-shape", "caption", "measure", *_OUTLINES)
_UNSEEN = (
    *("tracked-changes", "ruby-text", "hidden-text", "script", "forms"),
    *("notes", "title", "desc", "number"),
)
_FURNITURE = ("page-number", "footer", "header", "date-time")
_Settings = dict[str, str]


def odt_document(archive: Archive, progress: Progress) -> SourceDocument:
    if xml_part(archive, "META-INF/manifest.xml").find(".//encryption-data") is not None:
        raise Unreadable(tr("it is locked with a password; save a copy without one"))
    content = xml_part(archive, "content.xml", part_of(progress, 0, 0.5))
    slides = content.findall("body/presentation/page")
    check_slides(len(slides))
    document = SourceDocument(tr("Impress slides") if slides else tr("Writer document"))
    reader = _Reader(archive, content, PictureStore(document))
    rest = part_of(progress, 0.5, 1)
    for number, slide in enumerate(tracked(slides, rest, 1), 1):
        document.blocks += reader.slide(slide, tr("slide {number}", number=number))
    document.blocks += reader.blocks(tracked(content.findall("body/text/*"), rest, 100), {})
    document.blocks = with_typed_markup(document.blocks)
    return document


class _Reader:
    def __init__(self, archive: Archive, content: Element, store: PictureStore) -> None:
        self._archive, self._store = archive, store
        self._styles = Styles(xml_part(archive, "styles.xml"), content)
        regions = content.iter("changed-region")
        self._deletions = {r.get("id") for r in regions if r.find("deletion") is not None}
        self._open_deletions: set[str | None] = set()
        self._counts: dict[str, dict[int, int]] = {}  # by list, and then by level
        self._list_ids: dict[str, str] = {}  # by a list's own id, and by its style
        self._formulas: dict[str, str | None] = {}
        self._controls = {e.get("id"): e for form in content.iter("forms") for e in form.iter()}
        self._headings: dict[int, int] = {}  # their count, by level
        self._page = 1
        self._pictured_pages: set[int] = set()
        self._paragraphs = self._tables = 0
        self._slide = ""

    def slide(self, slide: Element, place: str) -> list[Block]:
        self._slide = place
        blocks: list[Block] = []
        for shape in in_reading_order((_box(shape), shape) for shape in slide):
            if shape.get("class") not in _FURNITURE:
                is_title = shape.get("class") == "title"
                blocks += (
                    b._replace(heading=1) if is_title and isinstance(b, Paragraph) else b
                    for b in self.blocks([shape], {})
                )
        return opened([*blocks, *self._asides(slide.findall("notes/frame/text-box/*"))], place)

    def blocks(self, elements: Iterable[Element], around: _Settings) -> Iterator[Block]:
        for element in elements:
            if element.tag in ("p", "h"):
                yield from self._paragraph(element, around)
            elif element.tag == "soft-page-break":
                self._page += 1
            elif element.get("anchor-type") == "page" and element.find("image") is not None:
                # Such pictures are stored before all text, so nothing says whose they are.
                self._pictured_pages.add(whole(element.get("anchor-page-number"), 1))
            elif element.tag in _DRAWN:
                holder = Element("p")
                holder.append(element)
                blocks = self._paragraph(holder, around)
                yield from (b for b in blocks if isinstance(b, Grid) or holds_something(b))
            elif element.tag == "list":
                style = element.get("style-name", "")
                yield from self._list(element, around, style, self._list_id(element), 0)
            elif element.tag == "numbered-paragraph":
                item = Element("list-item", element.attrib)
                item.extend(element)
                list_id, level = f"of {element.get('list-id')}", whole(element.get("level"), 1)
                self._counts.setdefault(list_id, {})
                style = element.get("style-name", "")
                yield from self._list([item], around, style, list_id, (level - 1) % LEVELS)
            elif element.tag == "table":
                yield self._table(element)
            elif element.tag not in _UNSEEN and element.get("display") != "none":
                yield from self.blocks(element, around)

    def _asides(self, elements: Iterable[Element]) -> list[Paragraph]:
        blocks = self.blocks(elements, {})
        return [b._replace(is_aside=True) for b in blocks if isinstance(b, Paragraph)]

    def _list_id(self, list_: Element) -> str:
        style = f"style {list_.get('style-name')}"
        follows = style if list_.get("continue-numbering") == "true" else ""
        list_id = self._list_ids.get(list_.get("continue-list", follows), str(len(self._counts)))
        self._counts.setdefault(list_id, {})
        self._list_ids[style] = self._list_ids[list_.get("id", style)] = list_id
        return list_id

    def _list(
        self, items: Iterable[Element], around: _Settings, style: str, list_id: str, level: int
    ) -> Iterator[Block]:
        counts = self._counts[list_id]
        for item in items:
            start = next((e for e in item if e.tag not in ("number", "soft-page-break")), None)
            for child in item:
                if child.tag == "list":
                    inner = child.get("style-name", style)
                    yield from self._list(child, around, inner, list_id, level + 1)
                    continue
                blocks = list(self.blocks([child], around))
                is_deleted = not blocks and bool(self._open_deletions)
                if child is start and item.tag == "list-item" and not is_deleted:
                    own = self._styles.settings(child, around)
                    style = style or own.get("list-style-name", "")
                    label, look = self._styles.next_label(
                        item.get("style-override", style), counts, level, item, own
                    )
                    if blocks and isinstance(first := blocks[0], Paragraph):
                        blocks[0] = first._replace(
                            label=label, label_style=look, list_id=list_id, level=level
                        )
                yield from blocks

    def _table(self, table: Element) -> Grid:
        self._tables += 1
        place, rows = self._slide or tr("table {number}", number=self._tables), []
        for row in (
            r for e in table for r in ([e] if e.tag == "table-row" else e.findall("table-row"))
        ):
            cells: list[tuple[Block, ...]] = []
            for cell in row:
                blocks = tuple(self.blocks(cell, self._styles.settings(cell, {})))
                # Tables that repeat within each other would multiply without end.
                is_nested = any(isinstance(block, Grid) for block in blocks)
                repeats = 1 if is_nested else whole(cell.get("number-columns-repeated"), 1)
                cells += [blocks] * max(min(repeats, _MAX_REPEATS - len(cells)), 1)
            rows.append(tuple(cells))
        return Grid(tuple(rows), place)

    def _paragraph(self, element: Element, around: _Settings) -> Iterator[Block]:
        self._paragraphs += 1
        settings = self._styles.settings(element, around)
        builder = ParagraphBuilder(self._store)
        self._page += settings.get("break-before") == "page" and self._paragraphs > 1
        self._inline(element, builder, settings)
        if self._page in self._pictured_pages and "".join(element.itertext()).strip():
            builder.lose(tr("a picture that is anchored to its page"))
        place = self._slide or tr("paragraph {number}", number=self._paragraphs)
        paragraph = builder.paragraph(place)._replace(
            heading=whole(element.get("outline-level"), 1) if element.tag == "h" else 0,
            level=max(int(points(settings.get("margin-left", "")) // 18), 0),
            starts_page=settings.get("break-before") == "page",
        )
        if paragraph.heading and element.get("is-list-header") != "true":
            level = (paragraph.heading - 1) % LEVELS
            label, look = self._styles.next_label(OUTLINE, self._headings, level, element, settings)
            if settings.get("list-style-name") is None and label.strip("•"):
                paragraph = paragraph._replace(label=label, label_style=look, list_id=OUTLINE)
        if holds_something(paragraph) or not (builder.has_left_out or self._open_deletions):
            yield paragraph
        for attached in builder.attached:
            is_aside = attached.tag in ("note", "annotation")
            yield from self._asides(attached) if is_aside else self.blocks([attached], {})

    def _inline(self, parent: Element, builder: ParagraphBuilder, settings: _Settings) -> None:
        look = self._styles.look(settings)

        def write(text: str) -> None:
            if look.is_hidden or look.is_struck or self._open_deletions:
                builder.has_left_out |= bool(text)
            else:
                if text.strip() and settings.get("text-overline-style", "none") != "none":
                    builder.lose(tr("a line over its letters"))
                builder.text(as_shown(text, look.font), look.style, look.script)

        write(_flowing(parent.text))
        for child in parent:
            if child.tag == "change-start" and child.get("change-id") in self._deletions:
                self._open_deletions.add(child.get("change-id"))
            elif child.tag == "change-end":
                self._open_deletions.discard(child.get("change-id"))
            elif child.tag == "s":
                write(" " * min(whole(child.get("c"), 1), _MAX_REPEATS))
            elif child.tag in ("tab", "line-break"):
                write("\t" if child.tag == "tab" else "\n")
            elif child.tag == "soft-page-break":
                self._page += 1
            elif child.tag == "fieldmark" and child.get("type", "").endswith("CHECKBOX"):
                is_ticked = child.find("param[@name='Checkbox_Checked'][@value='true']") is not None
                write("☒" if is_ticked else "☐")
            elif child.tag in ("fieldmark", "drop-down"):
                write(_flowing("".join(child.itertext())))
                builder.lose(tr("a drop-down list"))
            elif child.tag in ("note", "annotation"):
                builder.attached.append(child)
            elif child.tag in _DRAWN:
                if not (look.is_hidden or self._open_deletions):
                    self._drawing(child, builder, look.style)
            elif child.tag not in _UNSEEN:
                self._inline(child, builder, self._styles.settings(child, settings))
            write(_flowing(child.tail))

    def _drawing(self, shape: Element, builder: ParagraphBuilder, style: frozenset[str]) -> None:
        texts = [e for e in shape if e.tag in ("text-box", "table", "p", "list")]
        if shape.tag == "g":
            for part in shape:
                if part.tag in _DRAWN:
                    self._drawing(part, builder, style)
        elif shape.find("text-box") is not None or any(
            "".join(e.itertext()).strip() for e in texts
        ):
            builder.attached += texts
        elif (embedded := shape.find("object")) is not None:
            if (latex := self._formula(embedded)) is None:
                builder.lose(tr("an embedded object"))
            else:
                builder.formula(latex, style)
        elif shape.find("object-ole") is not None or shape.find("plugin") is not None:
            builder.lose(tr("an embedded object"))
        elif images := shape.findall("image"):  # a drawing is followed by its bitmap
            builder.picture_in(self._archive, images[-1].get("href", "").removeprefix("./"))
            if self._styles.is_cropped(shape):
                builder.lose(tr("the cropping of a picture, which is shown whole"))
        elif shape.tag != "control":
            builder.lose(tr("a drawing"))
        elif (box := self._controls.get(shape.get("control"), shape)).tag in ("checkbox", "radio"):
            is_ticked = box.get("current-state") == "checked" or (
                box.get("current-selected") == "true"
            )
            builder.text(f"{'☒' if is_ticked else '☐'} {box.get('label', '')}", style)
        else:
            builder.lose(tr("a form field"))

    def _formula(self, embedded: Element) -> str | None:
        if (inline := embedded.find("math")) is not None:
            return latex_of(inline)
        if (name := embedded.get("href", "").removeprefix("./").rstrip("/")) not in self._formulas:
            root = xml_part(self._archive, f"{name}/content.xml")
            self._formulas[name] = latex_of(root)[:_MAX_FORMULA] if root.tag == "math" else None
        return self._formulas[name]


def _flowing(text: str | None) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text or "")


def _box(shape: Element) -> Box:
    if shape.get("class") == "title":
        return TITLE
    return Box(*(points(shape.get(name, "")) for name in ("y", "x", "height", "width")))
