"""Plain text and Markdown. Text with no sign of Markdown is kept as it is typed."""

import base64
import binascii
import re

from gm_studio.content.language import tr
from gm_studio.content.progress import Progress, tracked
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.drafts import lines_of
from gm_studio.formats.questions.markup import scripted, unescaped
from gm_studio.formats.questions.source_document import (
    BOLD,
    CODE,
    ITALIC,
    UNDERLINE,
    Grid,
    Paragraph,
    SourceDocument,
    Span,
)

_MARKDOWN = re.compile(
    r"(?m)^(?:#{1,6} \S|```|\s{0,8}[-*] \[[ xX]\]|<details|\|? ?:?---+:? ?\|)"
    r"|\*\*\w[^*\n]{0,300}\*\*"
)
_BOLD = (
    r"(?<![A-Za-z0-9*])\*\*(?=[^\s*])(?P<bold>(?:[^*]|\*(?!\*)){1,2000}?)(?<=\S) ?\*\*(?![0-9*])"
)
_INLINE = re.compile(
    r"(?P<ticks>`{1,3})(?P<code>[^`]{1,2000})(?P=ticks)|(?P<formula>\\\(.{1,2000}?\\\))"
    r"|\\(?P<escaped>[*_#`$<>.|\[\]+!-])|(?P<struck>~~[^~]{1,2000}~~)"
    r"|!\[[^\]]{0,300}\]\((?P<image>[^)]*+)\)|<img [^>]{0,300}?src=\"(?P<img>[^\"]*+)\"[^>]{0,300}>"
    r"|(?<![\w\]])\[(?P<link>[^\[\]]{1,300})\]\((?:http|#|\.|/)[^)]{0,500}\)"
    r"|<(?P<tag>b|strong|i|em|u|ins|mark|sup|sub|code|span|font)(?: [^>]{0,200})?>"
    r"(?P<inner>.{0,2000}?)</(?P=tag)>"
    rf"|\*\*\*(?P<both>[^*]{{1,2000}})\*\*\*|{_BOLD}"
    r"|(?<![\w*])\*(?=[^\s*])(?P<italic>[^*]{1,2000})(?<=[^\s(])\*(?![\w*])"
    r"|(?<!\w)_(?=[^\s_])(?P<slanted>[^_]{1,2000})(?<=\S)_(?!\w)"
)
_STYLES = {"bold": BOLD, "both": BOLD, "b": BOLD, "strong": BOLD, "code": CODE}
_STYLES |= {"u": UNDERLINE, "ins": UNDERLINE, "mark": "highlight:ffff00"}
_STYLES |= {"span": "colour:other", "font": "colour:other"}
DOLLARS = re.compile(
    r"\$\$([^$]{1,2000})\$\$|(?<![\w$\\])\$(?=\S)([^$\n]{1,500})(?<=[^\s\\])\$(?![\w$])"
)
_WRAPPER = re.compile(
    r"^\s*(?:</?(?:div|p|ul|ol|br|hr|center)\b[^>]{0,200}>\s*)+"
    r"|(?:</(?:div|p)>|<br ?/?>|(?<= )\\)\s*$"
)
_FOLD = re.compile(
    r"<details[^>]{0,40}>|<summary>(.{0,200}?)</summary>|</details>|^\?\?\?\+? \w+.*"
)
_TABLE_RULE = re.compile(r"\s*\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?\s*")


def text_document(text: str, format_: str, progress: Progress) -> SourceDocument:
    document = SourceDocument(format_)
    place = tr("line {number}", number="{}").format  # looked up once, not for every line
    rows = lines_of(text)
    has_formulas = uses_dollars(text)
    if has_formulas or _MARKDOWN.search(text):
        markdown = _Markdown(document, has_formulas)
        start = _front_matter(rows)
        for number, row in enumerate(tracked(rows[start:], progress), start + 1):
            markdown.add(row, place(number))
    else:
        document.blocks = [
            Paragraph((Span(row),), place(number))
            for number, row in enumerate(tracked(rows, progress), 1)
        ]
    return document


def uses_dollars(text: str) -> bool:
    """Prices and a program's variables leave signs that pair with none."""
    prose = re.sub(r"```[^`]*+```|`[^`\n]*+`|\\\$", "", text) if "$" in text else ""
    pairs = [found[0] for found in DOLLARS.finditer(prose)]
    is_maths = any(re.search(r"\\[a-z]{2}|[\^_=]|^\$[a-z]\$", pair) for pair in pairs)
    return is_maths and sum(pair.count("$") for pair in pairs) >= 0.8 * prose.count("$")


def _front_matter(rows: list[str]) -> int:
    if rows[0] != "---" or "---" not in rows[1:40] or not re.match(r"\w+:", rows[1]):
        return 0
    return rows.index("---", 1) + 1


class _Markdown:
    def __init__(self, document: SourceDocument, has_formulas: bool) -> None:
        self._document, self._has_formulas = document, has_formulas
        self._is_code = self._is_comment = False
        self._fold = ""  # what opened the part that is hidden until a click
        self._table: list[tuple[tuple[Paragraph], ...]] = []
        self._last = ""
        self._pictures: list[str] = []
        self._lost: list[str] = []

    def add(self, row: str, place: str) -> None:
        blocks, last, self._last = self._document.blocks, self._last, row
        bare = row.strip()
        if bare.startswith(("```", "~~~")) and "```" not in bare[3:]:
            self._is_code = not self._is_code
        elif self._is_code:
            spans = (Span(row, frozenset({CODE})),)
            blocks.append(Paragraph(spans, place, is_aside=bool(self._fold)))
        elif self._is_comment or (bare.startswith("<!--") and "-->" not in bare):
            self._is_comment = "-->" not in bare
        elif self._table and "|" in row:
            self._table.append(self._cells(row, place))
            if len(self._table) < 5000:
                blocks[-1] = Grid(tuple(self._table), blocks[-1].place)
            else:
                self._table = self._table[:1]
                blocks.append(Grid((*self._table, self._cells(row, place)), place))
        elif blocks and "|" in last and len(row) < 2000 and _TABLE_RULE.fullmatch(row):
            self._table = [self._cells(last, blocks[-1].place)]
            blocks[-1] = Grid(tuple(self._table), blocks[-1].place)
        else:
            self._table = []
            self._add_text(row, place)

    def _cells(self, row: str, place: str) -> tuple[tuple[Paragraph], ...]:
        cells = re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|"))
        return tuple((self._paragraph(cell.strip(), place),) for cell in cells)

    def _add_text(self, row: str, place: str) -> None:
        if self._fold == "???" and row[:1].strip():
            self._fold = ""
        is_aside = bool(self._fold)
        if "<" in row or row.startswith("???"):
            text = _FOLD.sub(self._unfolded, re.sub(r"<!--(.{0,500}?)-->", "", row))
            text = _WRAPPER.sub("", text)
            if not text.strip():
                return
            row = text
        if row.endswith("\\"):
            row = row[:-1]
        style: frozenset[str] = frozenset()
        if quote := re.match(r"\s*(?:>(?: |$))+(?![0-9.]+$)", row):
            row, style = row[quote.end() :], frozenset({"quote"})
        heading = re.match(r" {0,3}(#{1,6}) +", row)
        paragraph = self._paragraph(row[heading.end() :] if heading else row, place, style)
        level = len(heading[1]) if heading else 0
        self._document.blocks.append(paragraph._replace(heading=level, is_aside=is_aside))

    def _unfolded(self, found: re.Match[str]) -> str:
        """Markdown's ways to hide an answer become an answer line."""
        if found[1] is None:
            self._fold = "" if found[0] == "</details>" else found[0][:3]
            return ""
        summary = re.sub(r"</?\w+>", "", found[1])
        if re.search(r": ?\w|\?", summary):
            self._fold = "" if "?" in summary else self._fold
            return summary
        is_answer = lexicon.words_of(summary) & lexicon.ANSWER
        return "Answer: " if is_answer else ""

    def _paragraph(self, row: str, place: str, style: frozenset[str] = frozenset()) -> Paragraph:
        self._pictures, self._lost = [], []
        if self._has_formulas and "$" in row:
            parts = re.split(r"(`[^`]*+`)", row)
            parts[::2] = [
                DOLLARS.sub(lambda f: rf"\({(f[1] or f[2]).strip()}\)", p) for p in parts[::2]
            ]
            row = "".join(parts)
        spans = tuple(self._spans(row, style))
        return Paragraph(spans, place, pictures=tuple(self._pictures), lost=tuple(self._lost))

    def _spans(self, text: str, style: frozenset[str], depth: int = 0) -> list[Span]:
        spans, at = [], 0
        for found in _INLINE.finditer(text) if depth < 5 and len(text) < 5_000_000 else ():
            spans.append(Span(unescaped(text[at : found.start()]), style))
            at, kind = found.end(), found.lastgroup or ""
            inner, name = found[kind], found["tag"] or kind
            if kind in ("image", "img"):
                self._add_picture(inner)
            elif name in ("sup", "sub"):
                spans.append(Span(scripted(inner, name), style))
            elif name in ("code", "formula", "escaped"):
                spans.append(Span(inner, style | {CODE} if name == "code" else style))
            elif kind != "struck":
                own = style if kind == "link" else style | {_STYLES.get(name, ITALIC)}
                spans += self._spans(inner, own, depth + 1)
        spans.append(Span(unescaped(text[at:]), style))
        return [span for span in spans if span.text]

    def _add_picture(self, address: str) -> None:
        head, _, data = address.partition(";base64,")
        try:
            picture = base64.b64decode(data) if head.startswith("data:") else b""
        except (binascii.Error, ValueError):
            picture = b""
        if picture:
            self._pictures.append(str(len(self._document.pictures)))
            self._document.pictures[self._pictures[-1]] = picture
        else:
            self._lost.append(tr("a picture that is in another file"))
