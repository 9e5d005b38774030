"""How a file was read: its encoding, its columns and its answer key, each open to change."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QScrollArea, QWidget

from gm_studio.content.formulas import on_one_line, with_formulas
from gm_studio.content.kinds import kind_of
from gm_studio.content.language import tr
from gm_studio.content.problems import capitalised
from gm_studio.content.question import Pack
from gm_studio.formats.questions.encodings import ENCODINGS
from gm_studio.formats.questions.reading import Doubt, Key, Reading, Role, Settings
from gm_studio.ui.drawing.theme import MEDIUM
from gm_studio.ui.widgets.forms import choice_of
from gm_studio.ui.widgets.parts import FitLabel, button, column, framed, label, row

_MOST_COLUMNS = 40


class SettingsPanel(QWidget):
    """Made anew for each reading."""

    changed = Signal(object)

    def __init__(self, reading: Reading, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._has_drafts = len(reading.items) > len(reading.questions)
        self.boxes: dict[str, QComboBox] = {}
        self.roles: list[QComboBox] = []
        self.about_drafts: list[QFrame] = []  # idle once the author has set every key
        self._row = row(spacing=14)
        if reading.pack is None:
            self._offer_settings(reading)
        elif about := _about(reading.pack):
            self._row.addWidget(label(about, "dim", wraps=True), 100)
        self._row.addStretch(1)
        layout = column(*map(self._question_about, reading.doubts), self._row)
        placed = {*reading.places, *(i.place for i in reading.items)} if reading.warnings else ()
        for where, words in [each for each in reading.warnings if each[0] not in placed][:2]:
            warning = capitalised(": ".join(filter(None, (where, words[:300]))))
            layout.addWidget(label(warning, "warning", wraps=True))
        if reading.columns:
            layout.addWidget(self._columns(reading))
        self.setLayout(layout)

    def _question_about(self, doubt: Doubt) -> QFrame:
        answers = [
            button(capitalised(words), partial(self._set, doubt.setting, value))
            for value, words in doubt.choices
        ]
        for answer in answers:
            answer.setAutoDefault(False)
        rows = (row(*answers[at : at + 2], None) for at in range(0, len(answers), 2))
        cause = doubt.cause
        if is_about_drafts := doubt.setting == "key" and self._has_drafts:
            cause = tr("{cause} Click each right option below, or else choose here.", cause=cause)
        frame = framed(column(label(cause, wraps=True), *rows, spacing=6, margin=8))
        frame.setProperty("look", "alert")
        self.about_drafts += [frame] * is_about_drafts
        return frame

    def _offer_settings(self, reading: Reading) -> None:
        settings = self._settings
        if reading.columns or settings.key:
            keys = [
                (tr("as found"), ""),
                *((words, key.value) for key, words in _key_names().items()),
            ]
            self._offer("key", tr("Right answer is"), keys, str(settings.key or reading.key or ""))
        if reading.columns:
            rows = (tr("headings"), True), (tr("a question"), False)
            self._offer("has_header", tr("First row is"), rows, reading.has_header)
        if len(reading.sheets) > 1 or settings.sheet:
            sheets = [(tr("all"), ""), *((name, name) for name in reading.sheets)]
            self._offer("sheet", tr("Sheet"), sheets, settings.sheet)
        if settings.decimal or any(kind_of(question).is_numeric for question in reading.questions):
            marks = (
                (tr("as found"), ""),
                (tr("3.14 and 10,000"), "point"),
                (tr("3,14 and 10.000"), "comma"),
            )
            self._offer("decimal", tr("Numbers are written"), marks, settings.decimal)
        if reading.encoding:
            names = {reading.encoding: reading.encoding} | dict(ENCODINGS)
            self._offer(
                "encoding", tr("Encoding"), [(w, n) for n, w in names.items()], reading.encoding
            )

    def _offer(
        self, setting: str, words: str, choices: Sequence[tuple[str, object]], chosen: object
    ) -> None:
        box = self.boxes[setting] = choice_of(choices, chosen)
        box.setAccessibleName(words)
        box.setMinimumContentsLength(min(22, max(len(text) for text, _ in choices)))
        box.activated.connect(lambda: self._set(setting, box.currentData()))
        self._row.addLayout(column(label(words.upper(), "kicker"), box, spacing=2))

    def _columns(self, reading: Reading) -> QScrollArea:
        cards = row(spacing=6)
        for at, each in enumerate(reading.columns):
            role = choice_of(
                ((words, role.value) for role, words in _role_names().items()), each.role.value
            )
            role.setAccessibleName(tr("Column {number}", number=at + 1))
            role.activated.connect(self._on_role_chosen)
            self.roles.append(role)
            is_used = each.role is not Role.IGNORED
            title, example = FitLabel(13, 18), FitLabel(13, 18, MEDIUM)
            title.set_text(
                _short(each.title or tr("Column {number}", number=at + 1)),
                "text" if is_used else "dim",
            )
            example.set_text(_short(each.example), "dim")
            card = framed(column(title, example, role, spacing=2, margin=6), "row")
            role.ensurePolished()
            needed = role.fontMetrics().horizontalAdvance(role.currentText()) + 56
            card.setFixedWidth(max(128, needed))  # Kahoot's 8 fit
            role.view().setMinimumWidth(180)
            cards.addWidget(card)
            if not is_used and (at >= _MOST_COLUMNS or not (each.title or each.example)):
                card.hide()
        cards.addStretch(1)
        content = QWidget()
        content.setObjectName("content")
        content.setLayout(cards)
        area = QScrollArea(widgetResizable=True)
        area.setWidget(content)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setFixedHeight(100)
        return area

    def _on_role_chosen(self) -> None:
        self._set("columns", tuple(Role(box.currentData()) for box in self.roles))

    def _set(self, setting: str, value: object) -> None:
        changes: dict[str, Any] = {
            setting: (Key(str(value)) if value else None) if setting == "key" else value
        }
        if setting == "sheet":
            changes |= {"columns": (), "has_header": None}
        self.changed.emit(replace(self._settings, **changes))


def _about(pack: Pack) -> str:
    version = pack.pack_version and tr("version {number}", number=pack.pack_version)
    parts = pack.description, ", ".join(pack.authors), pack.licence, version
    return "  ·  ".join(" ".join(part[:200].split()) for part in parts if part)


def _short(text: str) -> str:
    plain = " ".join(on_one_line(with_formulas(text[:200])).split())
    return plain if len(plain) <= 16 else f"{plain[:15]}…"


def _role_names() -> dict[Role, str]:
    return {
        Role.IGNORED: tr("Not used"),
        Role.QUESTION: tr("Question"),
        Role.OPTION: tr("Option"),
        Role.RIGHT_OPTION: tr("Right option"),
        Role.ANSWER: tr("Answer"),
        Role.UNIT: tr("Unit"),
        Role.NOTE: tr("Note"),
        Role.TAGS: tr("Tags"),
        Role.DIFFICULTY: tr("Difficulty"),
        Role.SOURCE: tr("Source"),
        Role.LOCKED: tr("Keep the order"),
        Role.ID: tr("Id"),
    }


def _key_names() -> dict[Key, str]:
    return {
        Key.TEXT: tr("its text"),
        Key.LETTER: tr("a letter"),
        Key.FROM_ONE: tr("a number from 1"),
        Key.FROM_ZERO: tr("a number from 0"),
        Key.FIRST: tr("the first option"),
        Key.LAST: tr("the last option"),
    }
