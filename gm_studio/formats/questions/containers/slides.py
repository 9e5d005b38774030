"""What PowerPoint's and Impress's slides share."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.formats.questions.source_document import Block, Paragraph

MAX_SLIDES = 2000
_SAME_ROW = 15  # points
_LETTER = re.compile(r"\(?[A-Ha-h][.):]?")
_MAX_LETTERS = 30


class Box(NamedTuple):
    """A shape's place, in points."""

    top: float = 0
    left: float = 0
    height: float = 0
    width: float = 0

    def holds(self, other: "Box") -> bool:
        """Whether the middle of the other lies within it."""
        down, right = other.top + other.height / 2, other.left + other.width / 2
        return 0 < down - self.top < self.height and 0 < right - self.left < self.width


TITLE = Box(top=-1e9)  # it is read first, wherever it stands


def check_slides(count: int) -> None:
    if count > MAX_SLIDES:
        raise Unreadable(tr("it has more than the limit of {limit:,} slides", limit=MAX_SLIDES))


def in_reading_order(shapes: Iterable[tuple[Box, Element]]) -> list[Element]:
    """Row by row. Hand-placed shapes are never quite level."""
    boxes = {shape: box for box, shape in shapes}
    texts = {shape: _words(shape) for shape in boxes}
    letters = [shape for shape in boxes if _LETTER.fullmatch(texts[shape])][:_MAX_LETTERS]
    worded = [shape for shape in boxes if texts[shape] and shape not in letters]
    # An option's letter may be a shape of its own, laid on the option's.
    for letter in letters:
        if under := [boxes[shape] for shape in worded if boxes[shape].holds(boxes[letter])]:
            box = min(under, key=lambda box: box.height * box.width)
            if sum(box.holds(boxes[other]) for other in letters) == 1:
                boxes[letter] = box._replace(left=box.left - 0.01, height=0, width=0)
    row_top, placed = float("-inf"), {}
    for shape in sorted(boxes, key=lambda shape: boxes[shape][:2]):
        top, left, *_ = boxes[shape]
        row_top = top if top - row_top > _SAME_ROW else row_top
        placed[shape] = row_top, left
    return sorted(placed, key=placed.__getitem__)


def _words(shape: Element) -> str:
    return "".join(text for paragraph in shape.iter("p") for text in paragraph.itertext()).strip()


def opened(blocks: list[Block], place: str) -> list[Block]:
    """A slide's blocks, of which the first starts a page."""
    if blocks and isinstance(blocks[0], Paragraph):
        return [blocks[0]._replace(starts_page=True), *blocks[1:]]
    return [Paragraph((), place, starts_page=True), *blocks]
