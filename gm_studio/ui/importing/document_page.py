"""The author's document as it was read: each line with its role, which the author can correct."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QFont, QKeyEvent, QPaintEvent, QTextCharFormat

from gm_studio.content.formulas import with_formulas
from gm_studio.content.language import tr
from gm_studio.formats.questions import source_document as styles
from gm_studio.formats.questions.reading import Item, LineRole, SourceLine
from gm_studio.storage.imports import Proposal
from gm_studio.ui.drawing import theme
from gm_studio.ui.drawing.paragraph import RIGHT, Paragraph
from gm_studio.ui.importing.tall_list import (
    LONGEST_TEXT,
    Box,
    Picture,
    Row,
    TallList,
    Words,
    picture_at,
    shortened,
)
from gm_studio.ui.widgets.line_table import Line
from gm_studio.ui.widgets.parts import button, column, framed, label, row

_MARGIN, _TEXT_LEFT, _BAR_HEIGHT, _MOST_PICTURES = 70, 86, 84, 4
_ON_PAPER = theme.LIGHT
_FAINT = "#66748C"


class DocumentPage(TallList):
    marked = Signal(int, object)  # a line's position, and its LineRole
    narrowed = Signal(int, object)  # the same, with no other line to follow

    def __init__(self, proposal: Proposal) -> None:
        super().__init__(tr("The document"), usual_height=28)
        self._proposal, self._item = proposal, -1
        self._lines_of: dict[int, list[int]] = {}
        self.setStyleSheet(
            f"QTableView {{ background: {theme.PAPER}; border-radius: 10px; padding: 8px 2px; }}"
            f"QScrollBar::handle {{ background: {_ON_PAPER.edge}; }}"
        )
        self.marks = {}
        for role, (words, key) in _marks().items():
            mark = self.marks[role] = button(words, partial(self._mark, role))
            mark.setToolTip(f"{words} ({key})")
        self._last_mark = -1, LineRole.NOTHING  # if it changed other lines
        self.alone = button("", lambda: self.narrowed.emit(*self._last_mark), "attention")
        self.alone.setToolTip(tr("Lets no line like it follow (L)"))
        for each in *self.marks.values(), self.alone:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.setAutoDefault(False)
        *roles, more = self.marks.values()
        first = row(label(tr("This is")), *roles, None, spacing=5)
        self._bar = framed(
            column(first, row(more, None, self.alone, spacing=5), spacing=4, margin=5)
        )
        self._bar.setParent(self.viewport())
        self._bar.hide()
        self.moved.connect(self.refresh)

    def show_proposal(self, proposal: Proposal) -> None:
        self._proposal, self._lines_of, current = proposal, {}, self.current
        for at, line in enumerate(proposal.reading.lines):
            self._lines_of.setdefault(line.item, []).append(at)
        self._last_mark = -1, LineRole.NOTHING
        self.show_lines(len(proposal.reading.lines), self._line)
        self.setCurrentIndex(self.model().index(current, 0))

    def tell_changes(self, before: list[SourceLine], marked: int, role: LineRole) -> None:
        pairs = enumerate(zip(before, self._proposal.reading.lines, strict=False))
        count = sum(at != marked and old.role != new.role for at, (old, new) in pairs)
        if count and role is not LineRole.MORE:
            self._last_mark = marked, role
            self.alone.setText(tr("{count} more changed. Only this line", count=count))

    def follow(self, item: int) -> None:
        """Lights that question's lines, and goes there unless the author is at work here."""
        self._item = item
        self.refresh()
        if item >= 0 and (lines := self._lines_of.get(item)) and not self.hasFocus():
            self.setCurrentIndex(self.model().index(lines[0], 0))
            together = [at for at in lines if at - lines[0] < 2 * len(lines)]  # not a far key
            self.bring_into_sight(lines[0], together[-1])

    def scroll_to_item(self, item: int) -> None:
        if lines := self._lines_of.get(item):
            self.bring_to_the_top(lines[0] if item else 0)

    def _line(self, at: int) -> Line:
        line = self._proposal.reading.lines[at]
        return Line(with_formulas(_text(line)), self._role(line)[0], side=line.place)

    def _role(self, line: SourceLine) -> tuple[str, str]:
        """In a word, and as a colour."""
        if line.item in self._proposal.omitted:
            return tr("left out"), _FAINT
        item = self._proposal.items[line.item] if line.item >= 0 else None
        if line.role is LineRole.QUESTION:
            is_open = not item or self._proposal.needs_a_look(line.item)
            return tr("question"), "#B06F00" if is_open else _ON_PAPER.accent
        if line.role is LineRole.ANSWER:
            return tr("answer"), _ON_PAPER.right
        if line.role is LineRole.OPTION:
            is_right = item and _is_the_right_option(_text(line), item)
            return (tr("right"), _ON_PAPER.right) if is_right else (tr("option"), _FAINT)
        return tr("note") if line.role is LineRole.NOTE else "", _FAINT

    @property
    def _marking(self) -> int:
        return self.current if self.hasFocus() else -1

    def lay_out(self, at: int, width: int) -> Row:
        reading = self._proposal.reading
        line, room = reading.lines[at], width - _TEXT_LEFT - 10
        role, colour = self._role(line)
        starts = line.role is LineRole.QUESTION and at and reading.lines[at - 1].role != line.role
        top, left = 14.0 * bool(starts), LONGEST_TEXT
        looks = []
        for span in line.spans:
            if left > 0:
                looks.append((with_formulas(shortened(span.text, left)), _look(span.style)))
            left -= len(span.text)
        text = "".join(part for part, _ in looks).replace("\t", " ")
        words = Paragraph(text, theme.font(15, QFont.Weight.Normal), room, styles=looks)
        ink = theme.INK if role else _FAINT
        parts: list[Box | Words | Picture] = [Words(QPointF(_TEXT_LEFT, top + 4), ink, words)]
        bottom = top + (words.height + 8 if text.strip() else 6)
        pictures = reading.source.pictures if reading.source else {}
        for name in line.pictures[:_MOST_PICTURES]:
            data = pictures.get(name) or reading.pictures.get(name, b"")
            if picture := picture_at(QPointF(_TEXT_LEFT, bottom), data, room, 120):
                parts.append(picture)
                bottom += picture.area.height() + 4
        if role:
            tag = Paragraph(role, theme.font(11, theme.BOLD), _MARGIN - 8, RIGHT)
            parts.append(Words(QPointF(0, top + 7), colour, tag))
            parts.append(Box(QRectF(_MARGIN, top, 4, bottom - top - 2), colour))
        if at == self._marking or line.item == self._item >= 0:
            lit = QRectF(_MARGIN, top, width - _MARGIN - 6, bottom - top)
            parts.insert(0, Box(lit, "#D6E3FD" if at == self._marking else theme.LIT_LAND))
        return Row(bottom + (_BAR_HEIGHT + 8) * (at == self._marking), parts)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if (at := self._marking) >= 0:
            top = self.rowViewportPosition(at) + round(self.row(at).height) - _BAR_HEIGHT - 4
            width = max(self.viewport().width() - _MARGIN - 6, self._bar.sizeHint().width())
            self._bar.setGeometry(self.viewport().width() - 6 - width, top, width, _BAR_HEIGHT)
        self._bar.setVisible(at >= 0)
        self.alone.setVisible(at == self._last_mark[0])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            self.viewport().update()
            self._rows.clear()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        roles = {key: role for role, (_, key) in _marks().items()}
        if role := roles.get(event.text().upper()):
            self._mark(role)
        elif event.text().upper() == "L" and self.alone.isVisible():
            self.alone.click()
        else:
            super().keyPressEvent(event)

    def _mark(self, role: LineRole) -> None:
        if self.current >= 0:
            self.marked.emit(self.current, role)


def _marks() -> dict[LineRole, tuple[str, str]]:
    return {
        LineRole.QUESTION: (tr("a question"), "Q"),
        LineRole.OPTION: (tr("an option"), "O"),
        LineRole.ANSWER: (tr("the answer"), "A"),
        LineRole.NOTHING: (tr("nothing"), "N"),
        LineRole.MORE: (tr("more of the line above"), "M"),
    }


def _text(line: SourceLine) -> str:
    return "".join(span.text for span in line.spans)


def _is_the_right_option(text: str, item: Item) -> bool:
    """ "15" holds the option "5" too, and a line of several options is none of them."""
    answer = item.question.answer
    held = [option for option in item.question.options if option in text]
    return answer in held and all(option in answer for option in held)


def _legible(colour: QColor) -> QColor:
    """A dark slide's pale letters, on our white paper."""
    return colour.darker(300) if colour.lightness() > 190 else colour


def _look(style: frozenset[str]) -> QTextCharFormat:
    look = QTextCharFormat()
    if styles.BOLD in style:
        look.setFontWeight(theme.BOLD)
    look.setFontItalic(styles.ITALIC in style)
    look.setFontUnderline(styles.UNDERLINE in style)
    for name, _, value in (each.partition(":") for each in style):
        colour = QColor(f"#{value}")
        if name == "highlight":  # paler, so that any text on it can be read
            ground = colour.name() if colour.isValid() else theme.ALERT
            look.setBackground(QColor(theme.mixed(ground, theme.PAPER, 0.45)))
        elif name == "colour" and colour.isValid():
            look.setForeground(_legible(colour))
    return look
