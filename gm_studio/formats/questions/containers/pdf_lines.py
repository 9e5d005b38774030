"""Puts a page's glyphs into lines, and the lines into the order in which they are read."""

import re
from bisect import bisect_left, bisect_right, insort
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from gm_studio.formats.questions.containers.pdf_page import Glyph, PageContent

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_MIN_COLUMN_LINES = 4


@dataclass
class Line:
    glyphs: list[Glyph]
    baseline: float
    size: float
    left: float
    right: float
    column: tuple[float, float] = (0, 0)  # its margins
    pictures: list[bytes] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(glyph.text for glyph in self.glyphs)


def lines_of(page: PageContent) -> list[Line]:
    pieces = _pieces(page.glyphs)
    if not pieces:
        return []
    left, right = min(p.left for p in pieces), max(p.right for p in pieces)
    right = max(
        right, page.width - max(left, 90)
    )  # on a page of short lines, none is at the margin
    gutter = min(
        (page.width * share / 100 for share in sorted(range(40, 61), key=lambda n: abs(n - 50))),
        key=lambda x: sum(p.left - 3 < x < p.right + 3 for p in pieces),
    )
    # Lines that cross the gutter, such as a title, cut the page into bands.
    rows = _joined(pieces, (left, right))
    lines: list[Line] = []
    for crosses, group in groupby(rows, lambda row: _crosses(row, gutter)):
        band = list(group)
        glyphs = sorted((g for row in band for g in row.glyphs), key=lambda g: g.order)
        # Options side by side are drawn line by line, and true columns one after the other.
        changes = sum((a.left < gutter) != (b.left < gutter) for a, b in pairwise(glyphs))
        if not crosses and 0 < changes <= _MIN_COLUMN_LINES:
            parts = _pieces(glyphs)
            start = min(p.left for p in parts if p.left >= gutter)
            end = max(p.right for p in parts if p.left < gutter)
            first = _joined([p for p in parts if p.left < gutter], (left, max(end, start - 40)))
            second = _joined([p for p in parts if p.left >= gutter], (start, right))
            is_column = start - gutter < page.width / 6 and len(first) >= _MIN_COLUMN_LINES
            is_in_turn = changes == 1 and glyphs[0].left < gutter  # not the end of a centred title
            if is_column and (is_in_turn or len(second) >= _MIN_COLUMN_LINES):
                band = first + second
        lines += band
    return lines


def _crosses(row: Line, x: float) -> bool:
    return any(
        a.left < x <= b.left and b.left - a.right < row.size for a, b in pairwise(row.glyphs)
    )


def _pieces(glyphs: list[Glyph]) -> list[Line]:
    """Stretches of one size that are drawn in one go on one baseline."""
    pieces: list[Line] = []
    for glyph in glyphs:
        last, size = pieces[-1] if pieces else None, glyph.ink.size
        if (
            last
            and abs(glyph.baseline - last.baseline) + abs(size - last.size) < size / 10
            and last.left - size < glyph.right
            and glyph.left < last.right + size
        ):
            last.glyphs.append(glyph)
            last.left, last.right = min(last.left, glyph.left), max(last.right, glyph.right)
        else:
            pieces.append(Line([glyph], glyph.baseline, size, glyph.left, glyph.right))
    return pieces


def _joined(pieces: list[Line], column: tuple[float, float]) -> list[Line]:
    """Large and long pieces found the lines, and powers and indices join the nearest."""
    lines: dict[float, Line] = {}
    baselines: list[float] = []
    for piece in sorted(pieces, key=lambda p: (-round(p.size), -len(p.glyphs))):
        y = piece.baseline
        near = baselines[
            bisect_left(baselines, y - piece.size) : bisect_right(baselines, y + piece.size)
        ]
        fitting = [at for at in near if _belongs(piece, lines[at])]
        if fitting:
            line = lines[min(fitting, key=lambda at: abs(at - y))]
            line.glyphs += piece.glyphs
            line.left, line.right = min(line.left, piece.left), max(line.right, piece.right)
        else:
            lines[y] = Line(list(piece.glyphs), y, piece.size, piece.left, piece.right, column)
            insort(baselines, y)
    for line in lines.values():
        line.glyphs.sort(key=lambda glyph: glyph.order)
        if not _RIGHT_TO_LEFT.search(line.text):
            parts = sorted(_pieces(line.glyphs), key=lambda piece: piece.left)
            line.glyphs = [glyph for piece in parts for glyph in piece.glyphs]
        levels = Counter(g.baseline for g in line.glyphs if g.ink.size > 0.9 * line.size)
        line.baseline = levels.most_common(1)[0][0]
    return [lines[y] for y in baselines]


def _belongs(piece: Line, line: Line) -> bool:
    rise = (line.baseline - piece.baseline) / line.size
    return -0.4 < rise < (0.6 if piece.size < 0.9 * line.size else 0.45)
