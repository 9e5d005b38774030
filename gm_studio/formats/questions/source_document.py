"""The one model of a teacher's document. Containers decode to it, and readings see nothing else."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

# A style is a set of these, and of "colour:rrggbb", "highlight:rrggbb", "font:NAME" and "size:11".
BOLD, ITALIC, UNDERLINE, CODE = "bold", "italic", "underline", "code"


class Span(NamedTuple):
    """Text as it is seen: formulas between \\( and \\), and nothing hidden, struck or deleted."""

    text: str
    style: frozenset[str] = frozenset()


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]  # a soft line break is "\n"
    place: str  # "line 3", "paragraph 12", "page 2, line 5", "slide 4"
    label: str = ""  # what an automatic list shows in front: "3.", "b)", "•", "☑"
    label_style: frozenset[str] = frozenset()
    list_id: str = ""  # the same for the items of one automatic list
    level: int = 0  # in that list, or of its indent
    heading: int = 0  # 1 for the highest; 0 if it is none
    pictures: tuple[str, ...] = ()  # names in the document's `pictures`
    lost: tuple[str, ...] = ()  # in plain words, what could not be kept: "an embedded object"
    is_wrapped: bool = False  # of a PDF's line: it reaches the margin, and so may run on
    starts_page: bool = False  # or a slide
    is_aside: bool = False  # a speaker's note, or a comment

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Grid(NamedTuple):
    """A table. A cell that spans several stands in the first of them, and the rest are empty."""

    rows: tuple[tuple[tuple["Block", ...], ...], ...]
    place: str


Block = Paragraph | Grid


@dataclass
class SourceDocument:
    format: str  # in plain words: "Word document"
    blocks: list[Block] = field(default_factory=list)  # in reading order, empty paragraphs too
    pictures: dict[str, bytes] = field(default_factory=dict)
    # The fields of its lines before any mark, so that a mark repeats only half of the reading.
    unmarked: list[tuple[Any, ...]] = field(default_factory=list, compare=False, repr=False)
