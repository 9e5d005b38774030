"""TeX and Markdown's bold, typed or pasted into a word processor or a slide."""

import re
from collections.abc import Iterable, Iterator

from gm_studio.content.formulas import fault_of, formula
from gm_studio.content.language import tr
from gm_studio.formats.questions.containers.paragraph_builder import joined
from gm_studio.formats.questions.containers.text import DOLLARS, uses_dollars
from gm_studio.formats.questions.source_document import BOLD, CODE, Block, Grid, Paragraph, Span

_BRACKETS = re.compile(r"\\\[((?:(?!\\[\[\]]).){1,2000}+)\\\]")  # as MathType writes TeX
_STARS = re.compile(r"(?<![\w*])\*\*(?=[^\s*])([^*\n]{1,2000}+)(?<=\S)\*\*(?![\w*])")
_HEADING = re.compile(r"(#{2,6}) +")
_MIN_STARRED = 3
_MAX_PARAGRAPH = 100_000  # characters; a longer one is no question, and is slow to take apart


def with_typed_markup(blocks: list[Block]) -> list[Block]:
    """Only the signs that the document as a whole plainly uses so."""
    prose = "\n".join(
        "".join(span.text for span in paragraph.spans if CODE not in span.style)
        for paragraph in _paragraphs(blocks)
    )
    signs = {
        # A regular expression's brackets hold no command.
        _BRACKETS: any(re.search(r"\\[a-z]{2}", tex) for tex in _BRACKETS.findall(prose)),
        DOLLARS: uses_dollars(prose),
        _STARS: len(_STARS.findall(prose)) >= _MIN_STARRED,
    }
    for sign in filter(signs.get, signs):
        blocks = [_in_block(block, sign) for block in blocks]
    return blocks


def _paragraphs(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Grid):
            yield from _paragraphs(b for row in block.rows for cell in row for b in cell)
        else:
            yield block


def _in_block(block: Block, sign: re.Pattern[str]) -> Block:
    if isinstance(block, Grid):
        rows = (
            tuple(tuple(_in_block(b, sign) for b in cell) for cell in row) for row in block.rows
        )
        return block._replace(rows=tuple(rows))
    if sign is _STARS and block.spans and (head := _HEADING.match(block.spans[0].text)):
        first = block.spans[0]._replace(text=block.spans[0].text[head.end() :])
        is_code = CODE in first.style or "\n" in block.text
        if not is_code:
            block = block._replace(spans=(first, *block.spans[1:]), heading=len(head[1]))
    if len(block.text) > _MAX_PARAGRAPH or not (matches := list(sign.finditer(block.text))):
        return block
    # A word processor cuts a text into spans anywhere.
    letters = [Span(letter, span.style) for span in block.spans for letter in span.text]
    pieces, lost, at = [], dict.fromkeys(block.lost), 0
    for found in matches:
        start, end = found.span(found.lastindex or 0)
        if CODE in letters[start].style:
            continue
        pieces += letters[at : found.start()]
        if sign is _STARS:
            pieces += (Span(text, style | {BOLD}) for text, style in letters[start:end])
        else:
            source = found.string[start:end].strip()
            if fault_of(source):
                lost[tr("an equation that cannot be shown")] = None
            pieces.append(Span(formula(source), letters[start].style))
        at = found.end()
    return block._replace(spans=joined([*pieces, *letters[at:]]), lost=tuple(lost))
