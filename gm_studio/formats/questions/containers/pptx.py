"""A PowerPoint file: its slides in order, each from top to bottom, with its notes as asides."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, tracked
from gm_studio.formats.archive import Archive
from gm_studio.formats.questions.containers.list_labels import numeral
from gm_studio.formats.questions.containers.office_package import (
    Part,
    theme_colours,
    value_at,
    whole,
)
from gm_studio.formats.questions.containers.omml import equation_latex
from gm_studio.formats.questions.containers.paragraph_builder import (
    LOWERED,
    RAISED,
    ParagraphBuilder,
    PictureStore,
    holds_something,
    style_of,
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
from gm_studio.formats.questions.source_document import (
    BOLD,
    ITALIC,
    UNDERLINE,
    Block,
    Grid,
    Paragraph,
    SourceDocument,
)

_TITLES, _FURNITURE = ("title", "ctrTitle"), ("sldNum", "dt", "ftr", "hdr", "sldImg")
_NUMERALS = {
    "alphaLc": "lowerLetter",
    "alphaUc": "upperLetter",
    "romanLc": "lowerRoman",
    "romanUc": "upperRoman",
}
_PATTERNS = {"ParenBoth": "({})", "ParenR": "{})", "Plain": "{}"}
_COLOURS = {"red": "ff0000", "green": "008000", "blue": "0000ff", "yellow": "ffff00"}


def pptx_document(archive: Archive, progress: Progress) -> SourceDocument:
    main = Part(archive, "ppt/presentation.xml")
    links = [slide.get("id", "") for slide in main.root.iterfind("sldIdLst/sldId")]
    check_slides(len(links))
    document = SourceDocument(tr("PowerPoint slides"))
    reader = _Reader(main, PictureStore(document))
    unread = set(archive.names)  # each slide is a file of its own
    for number, link in enumerate(tracked(links, progress, 1), 1):
        place = tr("slide {number}", number=number)
        if main.targets.get(link) not in unread:
            raise Unreadable(tr("it is damaged: the slide is missing"), place)
        unread.remove(main.targets[link])
        document.blocks += reader.slide(main.related(link), place)
    document.blocks = with_typed_markup(document.blocks)
    return document


def _holder(shape: Element) -> dict[str, str]:
    """Which of the layout's placeholders it fills."""
    found = shape.find("*/nvPr/ph")
    return {} if found is None else {"type": "body", **found.attrib}


class _Reader:
    def __init__(self, main: Part, store: PictureStore) -> None:
        self._part, self._store, self._place = main, store, ""
        self._theme = theme_colours(main.related("theme", "ppt/theme/theme1.xml").root)
        self._layouts: dict[str, tuple[Element, Element]] = {}
        self._layout = self._master = Element("")
        self._lists = 0

    def slide(self, slide: Part, place: str) -> list[Block]:
        if (name := slide.targets.get("slideLayout", "")) not in self._layouts:
            layout = slide.related("slideLayout")
            self._layouts[name] = layout.root, layout.related("slideMaster").root
        self._layout, self._master = self._layouts[name]
        self._part, self._place = slide, place
        blocks = list(self._group(slide.root.findall("cSld/spTree/*")))
        self._part = slide.related("notesSlide")
        self._layout = self._master = Element("")
        notes = self._group(self._part.root.findall("cSld/spTree/sp"))
        asides = [n._replace(is_aside=True, heading=0) for n in notes if isinstance(n, Paragraph)]
        return opened([*blocks, *asides], place)

    def _models(self, shape: Element) -> list[Element]:
        """The shape, and the placeholders of the layout and the master that it takes after."""
        own, models = _holder(shape), [shape]
        for sheet, key in ((self._layout, "idx"), (self._master, "type")) if own else ():
            key = key if key in own else "type"
            wanted = own[key].replace("ctrTitle", "title") if sheet is self._master else own[key]
            models += [s for s in sheet.iter("sp") if _holder(s).get(key) == wanted][:1]
        return models

    def _group(self, elements: list[Element]) -> Iterator[Block]:
        shapes = [
            shape
            for e in elements
            for shape in (e.findall("Choice[1]/*") if e.tag == "AlternateContent" else [e])
            if shape.find("*/cNvPr[@hidden='1']") is None
            and _holder(shape).get("type") not in _FURNITURE
        ]
        for shape in in_reading_order((self._box(shape), shape) for shape in shapes):
            builder = ParagraphBuilder(self._store)
            if shape.tag == "grpSp":
                yield from self._group(list(shape))
            elif (table := shape.find("graphic/graphicData/tbl")) is not None:
                rows = (
                    tuple(tuple(self._text(c)) for c in r.findall("tc"))
                    for r in table.findall("tr")
                )
                yield Grid(tuple(rows), self._place)
            elif shape.tag == "graphicFrame":
                is_chart = shape.find(".//chart") is not None
                builder.lose(tr("a chart") if is_chart else tr("an embedded object"))
            elif shape.tag == "pic":
                if any(re.search("(?:audio|video)File", e.tag) for e in shape.iter()):
                    builder.lose(tr("a sound or a film"))
                for fill in shape.iterfind("blipFill"):
                    self._part.add_picture(builder, fill)
            elif texts := list(self._text(shape)):
                yield from texts
            elif (filling := shape.find("spPr/blipFill")) is not None:
                self._part.add_picture(builder, filling)
            elif shape.tag in ("sp", "cxnSp") and not _holder(shape):
                is_panel = shape.find("spPr/prstGeom[@prst='rect']") is not None
                if not is_panel:
                    builder.lose(tr("a drawing"))
            if holds_something(paragraph := builder.paragraph(self._place)):
                yield paragraph

    def _box(self, shape: Element) -> Box:
        if _holder(shape).get("type") in _TITLES:
            return TITLE
        for model in self._models(shape):
            for frame in (*model.iterfind("xfrm[off]"), *model.iterfind("*/xfrm[off]")):
                sizes = {k: v for e in frame if e.tag in ("off", "ext") for k, v in e.items()}
                return Box(*(whole(sizes.get(k)) / 12700 for k in ("y", "x", "cy", "cx")))
        return Box()

    def _text(self, shape: Element) -> Iterator[Paragraph]:
        kind, models = _holder(shape).get("type"), self._models(shape)
        sheets = [sheet for model in models for sheet in model.iterfind("txBody/lstStyle")]
        if kind:
            sheets += self._master.findall(
                f"txStyles/{'title' if kind in _TITLES else 'body'}Style"
            )
        fill = self._colour(shape.find("tcPr/solidFill" if shape.tag == "tc" else "spPr/solidFill"))
        counts: dict[int, tuple[dict[str, str], int]] = {}
        self._lists += 1
        for element in shape.iterfind("txBody/p"):
            own = element.findall("pPr")
            level = whole(own[0].get("lvl")) % 9 if own else 0
            layers = own + [e for sheet in sheets for e in sheet.iterfind(f"lvl{level + 1}pPr")]
            usual = [e for layer in layers[len(own) :] for e in layer.iterfind("defRPr")]
            paragraph = self._runs(element, usual, fill)
            if not holds_something(paragraph):
                if any(t.text and t.text.strip() for t in element.iter("t")):  # all struck out
                    _label(layers, level, counts)
                continue
            label = _label(layers, level, counts)
            yield paragraph._replace(
                label=label,
                label_style=paragraph.spans[0].style if label and paragraph.spans else frozenset(),
                list_id=f"{self._lists}" if label else "",
                level=level,
                heading=int(kind in _TITLES),
            )

    def _runs(self, paragraph: Element, usual: list[Element], fill: str) -> Paragraph:
        builder = ParagraphBuilder(self._store)
        for run in paragraph:
            layers = [*run.findall(".//rPr"), *usual]
            look = {key: value for layer in reversed(layers) for key, value in layer.items()}
            parts = {e.tag: e for layer in reversed(layers) for e in layer}
            font = parts["latin"].get("typeface", "") if "latin" in parts else ""
            style = style_of(
                BOLD if look.get("b") in ("1", "true") else "",
                ITALIC if look.get("i") in ("1", "true") and run.tag == "r" else "",
                UNDERLINE if look.get("u", "none") != "none" else "",
                colour=self._colour(parts.get("solidFill")),
                highlight=self._colour(parts.get("highlight")) or fill,
                font="" if font.startswith("+") else font,
                size=whole(look.get("sz")) / 100,
            )
            if run.tag == "br":
                builder.text("\n", style)
            elif look.get("strike", "noStrike") == "noStrike":
                for math in run.iter("oMath"):
                    builder.formula(equation_latex(math), style)
                text, rise = run.findtext("t", ""), whole(look.get("baseline"))
                if "sym" in parts:  # the font of only those signs that have no letter
                    signs = parts["sym"].get("typeface", "")
                    text = "".join(
                        as_shown(c, signs) if "\uf000" <= c <= "\uf0ff" else c for c in text
                    )
                script = RAISED if rise > 0 else LOWERED if rise else ""
                builder.text(as_shown(text, font), style, script)
        return builder.paragraph(self._place)

    def _colour(self, fill: Element | None) -> str:
        return (
            value_at(fill, "srgbClr")
            or self._theme.get(value_at(fill, "schemeClr"))
            or _COLOURS.get(value_at(fill, "prstClr"), "")
        )


def _label(layers: list[Element], level: int, counts: dict[int, tuple[dict[str, str], int]]) -> str:
    bullets = (
        e for layer in layers for e in layer if e.tag in ("buNone", "buChar", "buAutoNum", "buBlip")
    )
    bullet = next(bullets, Element("buNone"))
    rule, count = counts.get(level, ({}, 0))
    for ended in [at for at in counts if at >= level]:
        del counts[ended]
    if bullet.tag != "buAutoNum":
        fonts = [e.get("typeface", "") for layer in layers for e in layer.iterfind("buFont")]
        sign = as_shown(bullet.get("char", ""), fonts[0] if fonts else "")
        return "" if bullet.tag == "buNone" else sign if sign in tuple("✓☑☒☐") else "•"
    count = count + 1 if rule == bullet.attrib else whole(bullet.get("startAt"), 1)
    counts[level] = bullet.attrib, count
    kind = bullet.get("type", "")
    pattern = next((form for name, form in _PATTERNS.items() if kind.endswith(name)), "{}.")
    return pattern.format(numeral(count, _NUMERALS.get(kind[:7], "")))
