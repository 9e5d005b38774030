"""A page of the manual, set in the theme's colours, with the words of a search marked."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QTextBlock,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from gm_studio.content.language import tr
from gm_studio.places import MANUAL
from gm_studio.ui.drawing import theme

_PICTURE_WIDTH, _MARGIN, _LINE_PERCENT = 720, 20, 118


def parse(markdown: str, document: QTextDocument) -> QTextDocument:
    features = QTextDocument.MarkdownFeature
    document.setMarkdown(markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
    return document


class Reader(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._markdown, self._colours = "", theme.current()
        self._matches: list[QTextCursor] = []
        self.setAccessibleName(tr("Page of the manual"))
        self.document().setDocumentMargin(_MARGIN)
        self.document().setIndentWidth(26)

    def show_page(self, markdown: str) -> None:
        self.mark([])
        # Each letter of a search asks for a page, and mostly for the same.
        if (markdown, theme.current()) != (self._markdown, self._colours):
            self._markdown, self._colours = markdown, theme.current()
            self._typeset()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def mark(self, words: list[str]) -> None:
        self._matches, marks = [], []
        for word in words:
            found = QTextCursor(self.document())
            while not (found := self.document().find(word, found)).isNull():
                self._matches.append(found)
                mark: Any = QTextEdit.ExtraSelection()
                mark.cursor = found
                mark.format.setBackground(QColor(theme.ALERT))
                mark.format.setForeground(QColor(theme.INK))
                marks.append(mark)
        self._matches.sort(key=QTextCursor.position)
        self.setExtraSelections(marks)

    def go_to_next_match(self) -> bool:
        """False after the last."""
        at = self.textCursor().position()
        match = next((each for each in self._matches if each.position() > at), None)
        if match:
            self.setTextCursor(match)
        return match is not None

    def go_to_heading(self, slug: str) -> None:
        for block in self._blocks():
            words = re.sub(r"[^\w -]", "", block.text().lower())
            if block.blockFormat().headingLevel() and words.replace(" ", "-") == slug:
                # From below, so that it comes to rest at the top.
                self.moveCursor(QTextCursor.MoveOperation.End)
                self.setTextCursor(QTextCursor(block))
                return

    def loadResource(self, type_: int, name: QUrl | str) -> Any:
        """Only the manual's own pictures, scaled to fit."""
        image = QImage(str(MANUAL / "pictures" / Path(QUrl(name).path()).name))
        if image.isNull():
            return None
        ratio, width = self.devicePixelRatioF(), min(_PICTURE_WIDTH, self.width() - 3 * _MARGIN)
        image = image.scaledToWidth(
            round(width * ratio), Qt.TransformationMode.SmoothTransformation
        )
        image.setDevicePixelRatio(ratio)
        return image

    def changeEvent(self, event: QEvent) -> None:
        """The colours of links, tables and code are part of the page."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            place = self.verticalScrollBar().value()
            self.show_page(self._markdown)
            self.verticalScrollBar().setValue(place)

    def _typeset(self) -> None:
        document = self.document()
        document.setLayoutEnabled(False)  # or each change would lay the page out again
        parse(self._markdown, document)
        edit = QTextCursor(document)
        edit.beginEditBlock()
        for block in self._blocks():
            _space(block, self._colours)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                _rule(table, self._colours)
        edit.endEditBlock()
        document.setLayoutEnabled(True)

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()


def _is_code(block: QTextBlock) -> bool:
    return block.isValid() and block.blockFormat().hasProperty(QTextFormat.Property.BlockCodeFence)


def _space(block: QTextBlock, colours: theme.Theme) -> None:
    cursor, look = QTextCursor(block), block.blockFormat()
    if cursor.currentTable():
        return
    above, below = (3, 3) if block.textList() else (10, 10)
    if look.headingLevel():
        above, below = 26 if block.position() else 0, 8
    elif _is_code(block):
        above, below = (0 if _is_code(each) else 12 for each in (block.previous(), block.next()))
        look.setBackground(QColor(colours.raised))
        look.setNonBreakableLines(False)
    elif "\N{OBJECT REPLACEMENT CHARACTER}" not in block.text():  # a picture's line would grow too
        look.setLineHeight(_LINE_PERCENT, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    look.setTopMargin(above)
    look.setBottomMargin(below)
    cursor.setBlockFormat(look)


def _rule(table: QTextTable, colours: theme.Theme) -> None:
    look = table.format()
    look.setCellPadding(7)
    look.setBorder(0)
    look.setBorderCollapse(True)
    look.setWidth(QTextLength(QTextLength.Type.PercentageLength, 99))  # 100 rounds up past it
    look.setTopMargin(8)
    look.setBottomMargin(12)
    table.setFormat(look)
    for at in range(table.rows() * table.columns()):
        cell = table.cellAt(*divmod(at, table.columns()))
        edges = cell.format().toTableCellFormat()
        edges.setBottomBorder(1)
        edges.setBottomBorderStyle(look.BorderStyle.BorderStyle_Solid)
        edges.setBottomBorderBrush(QColor(colours.edge))
        if cell.row() == 0:
            edges.setBackground(QColor(colours.raised))
        cell.setFormat(edges)
