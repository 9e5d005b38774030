"""The questions of an import, each with its key, what that rests on, and its warnings."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QPen

from gm_studio.content.formulas import with_formulas
from gm_studio.content.kinds import kind_of
from gm_studio.content.language import Voice, tr
from gm_studio.content.problems import Refusal, capitalised, sentence
from gm_studio.content.question import LETTERS, Question
from gm_studio.formats.questions.corrections import Change, edited, suggestion, typed_answer
from gm_studio.storage.imports import Proposal
from gm_studio.ui.drawing import theme
from gm_studio.ui.drawing.paragraph import RIGHT, Paragraph
from gm_studio.ui.importing.card_editor import CardEditor
from gm_studio.ui.importing.tall_list import (
    Box,
    Picture,
    Row,
    TallList,
    Words,
    picture_at,
    shortened,
)
from gm_studio.ui.runtime.translations import in_a_sentence, window_language
from gm_studio.ui.widgets.line_table import Line
from gm_studio.ui.widgets.parts import field
from gm_studio.ui.widgets.question_line import question_line
from gm_studio.ui.widgets.wording import kind_tag

_EDGE, _PADDING, _GAP, _LETTER = 4, 14, 7, 30
_MOST_WARNINGS = 4
# Digits too: a document may number its options, and a keyboard may have no Latin letters.
_OPTION_KEYS = {key: at for at, letter in enumerate(LETTERS) for key in (letter, str(at + 1))}


def _prompt(draft: Question, why: str) -> str:
    if offer := suggestion(draft):
        answer = offer.typed.answer if offer.typed else offer.key
        return tr("Is it “{answer}”? Then press Enter. If not, type the answer.", answer=answer)
    choose = tr("Click the right one, or press its letter.")
    how = choose if draft.options else tr("Type the answer, and press Enter.")
    return f"{sentence(shortened(why, 200))} {how}" if why else how


class QuestionCards(TallList):
    corrected = Signal(int, object)  # an item's position, and a Change
    refused = Signal(str)
    pasted = Signal()

    def __init__(self, proposal: Proposal) -> None:
        super().__init__(tr("Preview"), usual_height=96)
        self._proposal = proposal
        self.when_empty = tr("No question was understood.")
        self._typing = -1  # the item whose answer is in the field
        self.answer = field(tr("Right answer"))
        self.answer.setParent(self.viewport())
        self.answer.hide()
        self._editing = -1  # the item that is in the editor
        self.editor = CardEditor(self.viewport())
        self.editor.saved.connect(self.finish_typing)
        self.editor.cancelled.connect(self.stop_typing)
        self.editor.grown.connect(self._fit_the_editor)
        self.moved.connect(self._leave_the_field)

    def show_proposal(self, proposal: Proposal) -> None:
        self.stop_typing()
        self._proposal = proposal
        self.show_lines(len(proposal.items), self._line)

    def _line(self, at: int) -> Line:
        item, original = self._proposal.items[at], self._proposal.original_of(at)
        duplicate = ""
        if original and original.answer in ("", item.question.answer):
            duplicate = tr("duplicate")
        elif original:
            answer = with_formulas(shortened(original.answer, 80))
            duplicate = tr("duplicate of one with ✓ {answer}", answer=answer)
        place = "" if self._proposal.reading.lines else item.place
        clip = tr("with a video") if item.question.video else tr("with a sound")
        omitted = tr("left out") if at in self._proposal.omitted else ""
        facts = omitted, duplicate, item.question.clip and clip, item.evidence, place
        side = " · ".join(filter(None, facts))
        line = question_line(item.question, kind_tag(item.question.kind))
        return line._replace(side=side, rest=" · ".join(filter(None, (line.rest, *item.warnings))))

    def lay_out(self, at: int, width: int) -> Row:
        if at == self._editing:
            return Row(self.editor.sizeHint().height() + 2 * _EDGE, [])
        item, colours, side = self._proposal.items[at], theme.current(), self._line(at).side
        question, left = item.question, _EDGE + _PADDING
        room, top = width - 2 * left, _EDGE + 11.0
        notes = list(item.warnings[:_MOST_WARNINGS])
        is_out, found = at in self._proposal.omitted, self._proposal.found[at]
        if is_out:
            side, notes = "", []
        elif item.is_draft:
            why = self._proposal.why_open.get((found.place, found.question.text), "")
            notes = [note for note in notes if note != why] + [_prompt(question, why)]
        elif not question.options:
            side = " · ".join(filter(None, (in_a_sentence(kind_of(question).title()), side)))
        side, small = shortened(side, 200), theme.font(13)
        parts: list[Box | Words | Picture] = []
        tools = self._tools(is_out, QPointF(left + room, top - 2), parts)
        head = tools[-1].left() - 10 - left
        aside = Paragraph(side, small, head * 0.36, RIGHT)
        if shortened(question.text) != question.text:
            self._lines.cut.add(at)
        number = self._proposal.numbers[at]
        text = f"{number}. " * bool(number) + with_formulas(shortened(question.text))
        title = Paragraph(text, theme.font(15, theme.BOLD), head - aside.width - 16)
        parts += [
            Words(QPointF(left, top), colours.dim if is_out else colours.text, title),
            Words(QPointF(left + head * 0.64, top + 2), colours.dim, aside),
        ]
        top += max(title.height, aside.height + 2) + _GAP
        if is_out:
            return Row(top + 3 * _EDGE, parts, tools=tools)
        if picture := self._picture(question.picture, QPointF(left, top), room, 110):
            parts.append(picture)
            top += picture.area.height() + _GAP
        tiles = self._tiles(question, QRectF(left, top, room, 0), parts)
        top = tiles[-1].bottom() + _GAP
        for note in filter(None, notes):
            words = Paragraph(capitalised(shortened(note, 300)), small, room)
            parts.append(Words(QPointF(left, top), colours.warning, words))
            top += words.height + 3
        card = QRectF(_EDGE, _EDGE, width - 2 * _EDGE, top + 1)
        return Row(
            card.bottom() + _EDGE, [Box(card, colours.raised, 10), *parts], tuple(tiles), tools
        )

    def _tools(
        self, is_out: bool, corner: QPointF, parts: list[Box | Words | Picture]
    ) -> tuple[QRectF, ...]:
        """From the right: leaving out or its opposite, and editing."""
        colours, tools = theme.current(), []
        for name in (tr("Left out. Bring it back"),) if is_out else (tr("Leave out"), tr("Edit")):
            words = Paragraph(name, theme.font(12), 300)
            tool = QRectF(corner.x() - words.width - 16, corner.y(), words.width + 16, 24)
            inside = tool.topLeft() + QPointF(8, 12 - words.height / 2)
            ground = colours.raised if is_out else colours.panel
            parts += [Box(tool, ground, 6), Words(inside, colours.dim, words)]
            tools.append(tool)
            corner = tool.topLeft() - QPointF(5, 0)
        return tuple(tools)

    def _tiles(
        self, question: Question, area: QRectF, parts: list[Box | Words | Picture]
    ) -> list[QRectF]:
        """Side by side if they fit, and otherwise in two columns or one."""
        colours, face, kind = theme.current(), theme.font(14), kind_of(question)
        shown = question.options or (
            kind.spell_key(question, kind.key(question), Voice(window_language())),
        )
        texts = [with_formulas(shortened(text, 400)) for text in shown]
        widest = max(Paragraph(text, face, area.width()).width for text in texts) + _LETTER + 20
        fitting = (n for n in (len(texts), 2) if n * widest <= area.width() and n <= len(texts))
        across = next(fitting, 1)
        width, top = (area.width() + _GAP) / across - _GAP, area.top()
        tiles: list[QRectF] = []
        for start in range(0, len(texts), across):
            words = [Paragraph(t, face, width - _LETTER - 8) for t in texts[start : start + across]]
            tallest = max(each.height for each in words)
            height = tallest + 14 + 70 * any(question.option_pictures[start : start + across])
            for at, each in enumerate(words, start):
                tile = QRectF(area.left() + (at - start) * (width + _GAP), top, width, height)
                is_right = shown[at] == question.answer if question.options else bool(shown[at])
                letter = LETTERS[at] if question.options else "…"
                ground = theme.mixed(colours.panel, colours.right, 0.2 * is_right)
                ink = colours.right if is_right else colours.text
                sign = Paragraph("✓" if is_right else letter, face, _LETTER)
                middle = tile.topLeft() + QPointF(0, 7 + tallest / 2)
                parts += [
                    Box(tile, ground, 7),
                    Words(middle + QPointF(10, -sign.height / 2), ink, sign),
                    Words(middle + QPointF(_LETTER, -each.height / 2), ink, each),
                ]
                corner = tile.topLeft() + QPointF(_LETTER, tallest + 12)
                for name in question.option_pictures[at : at + 1]:
                    parts += filter(None, [self._picture(name, corner, width - _LETTER - 8, 64)])
                tiles.append(tile)
            top += height + _GAP
        return tiles

    def _picture(self, name: str, corner: QPointF, width: float, height: float) -> Picture | None:
        return picture_at(corner, self._proposal.reading.pictures.get(name, b""), width, height)

    def paint_row(self, painter: QPainter, at: int, row: Row) -> None:
        super().paint_row(painter, at, row)
        colours, is_open = theme.current(), self._proposal.needs_a_look(at)
        if at == self.current:
            painter.setPen(QPen(QColor(colours.warning if is_open else colours.focus), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            card = QRectF(0, 0, self.viewport().width(), row.height)
            painter.drawRoundedRect(card.adjusted(3, 3, -3, -3), 11, 11)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if (at := self._typing) >= 0:
            tile = self.row(at).targets[0].translated(0, self.rowViewportPosition(at))
            self.answer.setGeometry(tile.toRect().adjusted(0, -2, 0, 2))
        if (at := self._editing) >= 0:
            card = QRectF(
                0, self.rowViewportPosition(at), self.viewport().width(), self.row(at).height
            )
            self.editor.setGeometry(card.toRect().adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE))

    def edit_card(self, at: int) -> None:
        if at not in self._proposal.omitted and self.finish_typing():
            self.point_at(at)
            self._editing = at
            self.editor.open(self._proposal.items[at].question)

    def _fit_the_editor(self) -> None:
        self.refresh()
        self.bring_into_sight(self._editing, self._editing)

    def _leave_out(self, at: int) -> None:
        if self.finish_typing():
            self.corrected.emit(at, Change(is_left_out=at not in self._proposal.omitted))

    def _start_typing(self, at: int) -> None:
        if at != self._typing:
            question, self._typing = self._proposal.items[at].question, at
            self.answer.setText(
                question.answer and kind_of(question).show(question, question.answer, "en")
            )
            self.answer.selectAll()
        self.answer.show()
        self.answer.setFocus()
        self.viewport().update()

    def finish_typing(self) -> bool:
        """False if what was typed is refused."""
        at, change = max(self._typing, self._editing), Change()
        try:
            if self._editing >= 0:
                change = edited(self._proposal.items[at], *self.editor.typed())
            elif at >= 0 and self.answer.isModified() and self.answer.text().strip():
                change = typed_answer(self._proposal.items[at].question, self.answer.text())
        except Refusal as refusal:
            (self.editor.problem.setText if self._editing >= 0 else self.refused.emit)(str(refusal))
            return False
        self.stop_typing()
        if change != Change():
            self.corrected.emit(at, change)
        return True

    def stop_typing(self) -> None:
        self._typing = self._editing = -1
        if self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.setFocus()
        self.answer.hide()
        self.editor.hide()
        self.refresh()

    def _leave_the_field(self) -> None:
        """What was typed counts, and the author goes on. Only a refused edit holds them."""
        if max(self._typing, self._editing) in (-1, wanted := self.current):
            return
        if not self.finish_typing() and self._editing >= 0:
            wanted = self._editing
        else:
            self.stop_typing()
        self.point_at(wanted)

    def _choose(self, at: int, option: int) -> None:
        if at in self._proposal.omitted or self._editing >= 0:
            return
        if not self._proposal.items[at].question.options:
            self._start_typing(at)
        for answer in self._proposal.items[at].question.options[option : option + 1]:
            self.corrected.emit(at, Change(key=answer))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self.rowAt(round(event.position().y()))  # first, since leaving the field may scroll
        point = event.position() - QPointF(0, self.rowViewportPosition(at))
        super().mousePressEvent(event)
        if at >= 0 and event.button() == Qt.MouseButton.LeftButton:
            row = self.row(at)
            for option, tile in enumerate(row.targets):
                if tile.contains(point):
                    self._choose(at, option)
            for use, tool in zip((self._leave_out, self.edit_card), row.tools, strict=False):
                if tool.contains(point):
                    use(at)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A click moves on to the next question, and a slip of the hand must not move back."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """As above."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second half would land on whichever question has scrolled under the mouse."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at, key, text = self.current, event.key(), event.text()
        has_options = at >= 0 and bool(self._proposal.items[at].question.options)
        is_sign = bool(text.strip()) and text.isprintable()
        is_typing = max(self._typing, self._editing) >= 0
        is_enter = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        is_kept = at >= 0 and at not in self._proposal.omitted
        if is_typing and is_enter:
            self.finish_typing()
        elif is_typing and key == Qt.Key.Key_Escape:
            self.stop_typing()
        elif is_enter and is_kept and (offer := suggestion(self._proposal.items[at].question)):
            self.corrected.emit(at, offer)
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.pasted.emit()
        elif at >= 0 and key == Qt.Key.Key_F2:
            self.edit_card(at)
        elif at >= 0 and key == Qt.Key.Key_Delete:
            self._leave_out(at)
        elif has_options and text.upper() in _OPTION_KEYS:
            if not event.isAutoRepeat():
                self._choose(at, _OPTION_KEYS[text.upper()])
        elif at >= 0 and not has_options and is_sign:
            self._choose(at, 0)
            self.answer.insert(text)
        else:
            super().keyPressEvent(event)
