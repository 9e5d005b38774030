"""Markdown and LaTeX that were pasted into a word processor, and so stand in it as signs."""

import re

from gm_studio.content.formulas import formula
from gm_studio.formats.questions.containers.text import DOLLARS, STARRED, uses_dollars
from gm_studio.formats.questions.readings.lines import Line, label_of, sliced
from gm_studio.formats.questions.source_document import BOLD, CODE, Span

_STARRED = re.compile(STARRED)
_DISPLAYED = re.compile(r"\\\[((?:(?!\\[\[\]]).){1,2000})\\\]")


def read_markup(lines: list[Line]) -> None:
    signed = [line for line in lines if "$" in line.text or "**" in line.text or "\\[" in line.text]
    prose = [line for line in signed if not any(CODE in span.style for span in line.spans)]
    has_dollars = uses_dollars("\n".join(line.text for line in prose))
    has_displays = any(re.search(r"\\\[[^\]]*?(?:\\[a-z]{2}|[=^])", n.text[:2000]) for n in prose)
    has_stars = sum(bool(_STARRED.search(line.text)) for line in prose) > 2
    for line in prose:
        for pattern, is_used in (DOLLARS, has_dollars), (_DISPLAYED, has_displays):
            for found in reversed(list(pattern.finditer(line.text))) if is_used else ():
                _replace(line, found, formula(found[found.lastindex or 0].strip()))
        if has_stars and (starred := list(_STARRED.finditer(line.text))):
            for found in reversed(starred):
                _replace(line, found, found[1], BOLD)
            if not line.list_id:
                line.label = label_of(line.text)
    for line in lines if has_stars else ():
        if not line.is_code and (head := re.match(r"(#{1,6}) +(?=\S)", line.text)):
            _replace(line, head, "")
            line.heading, line.label = len(head[1]), label_of(line.text)


def _replace(line: Line, found: re.Match[str], text: str, *style: str) -> None:
    spans, (start, end) = line.spans, found.span()
    made = [Span(text, sliced(spans, start, end)[0].style.union(style))] if text else []
    line.spans = (*sliced(spans, 0, start), *made, *sliced(spans, end, len(line.text)))
    line.text = line.text[:start] + text + line.text[end:]
