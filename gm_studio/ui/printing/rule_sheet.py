"""The rules on one page, with this session's house rules starred."""

from gm_studio.content.language import bundled_words
from gm_studio.ui.drawing.pages import BODY, HEADING, NOTE, STRONG, Pages
from gm_studio.ui.drawing.text import CENTRE
from gm_studio.ui.drawing.typesetting import Text
from gm_studio.ui.printing.kit_contents import KitContents

_INDENT = 17
_LARGEST, _SMALLEST = 12, 5


# From each heading to its rules. An empty rule does not apply.
Sections = dict[str, list[str]]


def draw_rules(
    pages: Pages, contents: KitContents, title: str, credit: str, ours: Sections, usual: Sections
) -> None:
    """`credit` names the original, if there is one. `usual` has no house rules."""
    say = contents.say
    changed = {rule for name in ours for rule in ours[name] if rule and rule not in usual[name]}
    notes = (
        [credit, say("Where the original is silent, the rulings are GM Studio's.")]
        if credit
        else []
    )
    notes += [say("A star marks this session's house rules.")] if changed else []
    pages.new_page()
    pages.title(title, " ".join(notes))
    sources = _sources(contents)
    room = pages.room - Text(sources, pages.box.width(), NOTE).height - 12
    size: float = _LARGEST
    while True:
        blocks = _blocks(ours, changed, size, pages.box.width())
        if size <= _SMALLEST or sum(_height(*block) for block in blocks) <= room:
            break
        size -= 0.25
    left = pages.box.left()
    for gap, mark, text in blocks:
        pages.y += gap
        bullet = [(left, Text(mark, _INDENT, text.style._replace(align=CENTRE)))] if mark else []
        pages.flow([*bullet, (left + _INDENT * bool(mark), text)])
    pages.y += 10
    pages.text(sources, NOTE)


def _height(gap: float, mark: str, text: Text) -> float:
    """A star may come from a taller font than its line."""
    bullet = Text(mark, _INDENT, text.style).height if mark else 0
    return gap + text.height + max(0, bullet - text.heights[0])


def _blocks(
    sections: Sections, changed: set[str], size: float, width: float
) -> list[tuple[float, str, Text]]:
    """Each with the gap above it, and its bullet; a heading has none."""
    blocks = []
    for heading, rules in sections.items():
        blocks.append((size * 0.9, "", Text(heading, width, HEADING._replace(size=size * 1.25))))
        for rule in filter(None, rules):
            mark, style = ("★", STRONG) if rule in changed else ("•", BODY)
            text = Text(rule, width - _INDENT, style._replace(size=size))
            blocks.append((size * 0.3, mark, text))
    return blocks


def _sources(contents: KitContents) -> str:
    say, board = contents.say, contents.plan.board
    if board is None:
        return ""
    title, licence = (bundled_words(words, say) for words in (board.title, board.licence))
    credits = ", ".join(filter(None, (title, *board.authors, licence)))
    return say("The board: {credits}", credits=credits[:400]) if credits else ""
