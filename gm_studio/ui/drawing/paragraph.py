"""The one painter of text: words in any script, with formulas on their baseline.

It typesets only what `content.formulas.with_formulas` has marked. It works on any thread.
"""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QFont,
    QFontMetricsF,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from gm_studio.content.direction import is_right_to_left
from gm_studio.content.formulas import shown_pieces, typeset
from gm_studio.ui.drawing.formula_paths import draw_formula

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight

_GLUE = "\u00a0"  # a space at which no line ends; widened, it also holds a formula's place
_FORMULA_SIZE = 1.16  # at which its small letters are as tall as those of the words
_AIR = 0.06  # ems around a formula
_BEFORE_A_STOP = re.compile(r" (?=[?!:;](?!\S))")  # as French has it
_BEFORE_A_UNIT = re.compile(
    r"(?<=[\d²³½¼¾]) (?=[^\d\s]\S{0,12}(?!\S))|(?<=\u00a0) (?=[^\d\s]\S{0,4}(?!\S))"
)
_SENTENCE = re.compile(r"[.?!:؟۔…]\W*$|(?:\s+\S+){3}")


class _Formula(NamedTuple):
    at: int  # as Qt counts, in UTF-16
    latex: str
    em: float
    width: float
    ascent: float
    descent: float


class Paragraph:
    """Broken into lines of a width. A formula is never broken."""

    def __init__(
        self,
        text: str,
        face: QFont,
        width: float,
        align: Qt.AlignmentFlag = LEFT,
        *,
        break_words: bool = True,
        leading: float = 1,
        tallest_formula: float = math.inf,
        styles: Sequence[tuple[str, QTextCharFormat]] = (),  # the text in parts, each with its look
    ) -> None:
        """With `break_words` nothing is too wide: a word is broken, and a formula is shrunk."""
        self._face, self._room, self._leading = face, width, leading
        self._styles = _ranges(styles)
        self._formulas: list[_Formula] = []
        words = ""
        for piece in shown_pieces(text):
            if piece.is_formula:
                widest = width * 0.96 if break_words else math.inf
                self._add_formula(_length(words), piece.text, widest, tallest_formula)
            words += _GLUE if piece.is_formula else piece.text.replace("\n", "\u2028")
        words = _BEFORE_A_STOP.sub(_GLUE, words)
        self.is_backwards = is_right_to_left(words)
        # A name or a short option stays beside its badge or letter.
        is_flush_right = self.is_backwards and align == LEFT and _SENTENCE.search(words)
        self.align = RIGHT if is_flush_right else align
        self._break(words, break_words)
        if self.is_backwards and self.align == LEFT and len(self.heights) > 1:
            self.align = RIGHT
            self._break(words, break_words)
        starts = {line.textStart() for line in self._lines[1:]}
        if starts and any(
            _length(words[: space.end()]) in starts for space in _BEFORE_A_UNIT.finditer(words)
        ):
            self._break(_BEFORE_A_UNIT.sub(_GLUE, words), break_words)

    def draw(self, painter: QPainter, corner: QPointF, lines: range | None = None) -> None:
        """In the pen's colour. The first of the lines is at the corner."""
        top = corner.y()
        for at in range(len(self._lines)) if lines is None else lines:
            line, baseline = self._lines[at], top + self.baselines[at]
            line.draw(painter, QPointF(corner.x(), baseline - line.ascent()))
            for formula in self._on(line):
                for run in line.glyphRuns(formula.at, 1):
                    left = corner.x() + run.positions()[0].x() + formula.em * _AIR
                    draw_formula(painter, formula.latex, QPointF(left, baseline), formula.em)
            top += self.heights[at]

    def _add_formula(self, at: int, latex: str, widest: float, tallest: float) -> None:
        made = typeset(latex)
        width, height = max(0, made.width) + 2 * _AIR, made.ascent + made.descent + 2 * _AIR
        em = max(0.1, min(self._face.pixelSize() * _FORMULA_SIZE, widest / width, tallest / height))
        above, below = made.ascent + _AIR, made.descent + _AIR
        self._formulas.append(_Formula(at, latex, em, width * em, above * em, below * em))

    def _break(self, words: str, break_words: bool) -> None:
        wrap, ways = QTextOption.WrapMode, Qt.LayoutDirection
        option = QTextOption(self.align | Qt.AlignmentFlag.AlignAbsolute)
        option.setWrapMode(wrap.WrapAtWordBoundaryOrAnywhere if break_words else wrap.WordWrap)
        option.setUseDesignMetrics(True)
        option.setTextDirection(ways.RightToLeft if self.is_backwards else ways.LeftToRight)
        self.layout = layout = QTextLayout(words, self._face)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        if self._formulas or self._styles:
            layout.setFormats([*self._styles, *self._gaps()])
        self._lines: list[QTextLine] = []
        self.heights: list[float] = []
        self.baselines: list[float] = []  # each from the top of its line
        self.widths: list[float] = []
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._room)
            above = line.ascent()
            below = line.height() - above
            for formula in self._on(line):
                above, below = max(above, formula.ascent), max(below, formula.descent)
            self._lines.append(line)
            self.heights.append((above + below) * self._leading)
            self.baselines.append(above + (above + below) * (self._leading - 1) / 2)
            self.widths.append(line.naturalTextWidth())
        layout.endLayout()
        self.width, self.height = max(self.widths, default=0), sum(self.heights)

    def _gaps(self) -> list[QTextLayout.FormatRange]:
        space, gaps = QFontMetricsF(self._face).horizontalAdvance(_GLUE), []
        for formula in self._formulas:
            wide = QTextCharFormat()
            wide.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
            wide.setFontLetterSpacing(formula.width - space)
            gap = QTextLayout.FormatRange()
            gap.start, gap.length, gap.format = formula.at, 1, wide
            gaps.append(gap)
        return gaps

    def _on(self, line: QTextLine) -> list[_Formula]:
        if not self._formulas:
            return []
        span = range(line.textStart(), line.textStart() + line.textLength())
        return [formula for formula in self._formulas if formula.at in span]


def _ranges(styles: Sequence[tuple[str, QTextCharFormat]]) -> list[QTextLayout.FormatRange]:
    ranges, start = [], 0
    for part, look in styles:
        each = QTextLayout.FormatRange()
        each.start, each.format = start, look
        each.length = sum(1 if p.is_formula else _length(p.text) for p in shown_pieces(part))
        start += each.length
        ranges.append(each)
    return ranges


def _length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
