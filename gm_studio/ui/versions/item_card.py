"""One version of a question, a pack's details, a board or a session, shown in full."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QSizePolicy, QStackedWidget, QWidget

from gm_studio.content.class_list import listed
from gm_studio.content.clips import time_text
from gm_studio.content.direction import isolated
from gm_studio.content.formulas import with_formulas
from gm_studio.content.house_rules import HouseRules
from gm_studio.content.kinds import kind_of
from gm_studio.content.language import tr
from gm_studio.content.layout import Layout
from gm_studio.content.map import Map
from gm_studio.content.merging.changes import ANSWER_FIELDS
from gm_studio.content.question import LETTERS, MEDIA_KEYS, Pack, Question
from gm_studio.content.session import Session
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.drawing import photos
from gm_studio.ui.setup.preview import castle_view, show_layout
from gm_studio.ui.versions.contrasts import contrasts, where_it_differs
from gm_studio.ui.widgets.parts import column, framed, label, scrolling
from gm_studio.ui.widgets.wording import level_name

Shown = Question | Pack | Map | Layout | Session
_LONGEST = 2000


class Fact(NamedTuple):
    attribute: str
    text: str
    look: str = "dim"  # where it does not differ
    tick: str = ""  # after the right option


class ItemCard(QStackedWidget):
    def __init__(
        self, picture: Callable[[str], bytes], title_of: Callable[[str, str], str]
    ) -> None:
        """`title_of` gives the title for a shelf and an id."""
        super().__init__()
        self._picture, self._title_of = picture, title_of

    def text(self) -> str:
        return "\n".join(each.text() for each in self.findChildren(QLabel))

    def show_item(
        self, item: Shown | None, other: Shown | None = None, stressed: Collection[str] = ()
    ) -> None:
        """What the other one lacks stands out. The stressed attributes show even if empty."""
        facts = list(self._facts(item, stressed)) if item else []
        others = list(self._facts(other, stressed)) if other else facts
        shared = {(fact.attribute, fact.text) for fact in others}
        labels = []
        for attribute, text, look, tick in facts:
            if (attribute, text) in shared:
                labels.append(_label(text + tick, look))
                continue
            rivals = [fact.text for fact in others if fact.attribute == attribute]
            if spot := where_it_differs(text, rivals[0]) if len(rivals) == 1 else "":
                labels += _label(spot, "warning"), _label(text + tick, look)
            else:
                labels.append(_label(text + tick, "warning"))
        lacking = () if isinstance(item, Question | None) else _lacking(facts, others)
        labels[1:1] = [_label(words, "warning") for words in (*contrasts(item, other), *lacking)]
        if isinstance(item, Map | Layout):
            both = column(_board(item), scrolling(column(*labels, None, spacing=6)))
            both.setStretch(0, 3)
            both.setStretch(1, 2)
            self._show(framed(both, ""))
            return
        if isinstance(item, Question) and (data := self._picture(item.picture)):
            labels.insert(1, thumbnail := label())
            thumbnail.setPixmap(QPixmap.fromImage(photos.fitted(data, 180, 110)))
        self._show(scrolling(column(*labels, None, spacing=6)))

    def show_words(self, lines: Iterable[str]) -> None:
        self._show(scrolling(column(*(_label(line, "dim") for line in lines), None, spacing=6)))

    def _show(self, page: QWidget) -> None:
        if old := self.currentWidget():
            self.removeWidget(old)
            old.setParent(None)
            old.deleteLater()
        self.addWidget(page)

    def _facts(self, item: Shown, stressed: Collection[str]) -> Iterator[Fact]:
        if isinstance(item, Question):
            yield from (fact._replace(text=with_formulas(fact.text)) for fact in _of_question(item))
        else:
            yield Fact("title", item.title, "strong")
        if isinstance(item, Session):
            yield from _of_session(item, self._title_of)
        elif isinstance(item, Layout):
            yield from _of_settings(item.rules)
        elif isinstance(item, Map):
            yield Fact("lands", tr.n(len(item.lands), "{n} land", "{n} lands"))
            yield Fact("borders", tr.n(len(item.all_borders), "{n} border", "{n} borders"))
        for name, words in part_names().items():
            value = _legible(name, getattr(item, name, None))
            is_wanted = name in stressed and name not in ANSWER_FIELDS
            if name not in ("text", "title", "picture") and (value or is_wanted):
                shown = (
                    with_formulas(_plain(value)) if name in ("note", "accept") else _plain(value)
                )
                shown = level_name(shown) if name == "difficulty" else shown
                yield Fact(name, tr("{name}: {value}", name=words, value=shown))


def part_names() -> dict[str, str]:
    return {
        "text": tr("Text"),
        "picture": tr("Picture"),
        "option_pictures": tr("Pictures of the options"),
        "reveal_picture": tr("Picture for the reveal"),
        "sound": tr("Sound"),
        "video": tr("Video"),
        "clip_start": tr("The clip's start"),
        "clip_end": tr("The clip's end"),
        "accept": tr("Also accepted"),
        "tolerance": tr("Tolerance"),
        "seconds": tr("Seconds"),
        "note": tr("Note"),
        "tags": tr("Tags"),
        "difficulty": tr("Difficulty"),
        "source": tr("Source"),
        "locked": tr("Options keep their order"),
        "title": tr("Title"),
        "description": tr("Description"),
        "authors": tr("Authors"),
        "licence": tr("Licence"),
        "language": tr("Language"),
        "pack_version": tr("Version"),
    }


def _lacking(facts: list[Fact], others: list[Fact]) -> Iterator[str]:
    """What only the other has, and so has no line here that could stand out."""
    fewer = Counter(fact.attribute for fact in others) - Counter(fact.attribute for fact in facts)
    for fact in others:
        if fact.attribute in fewer and fact not in facts:
            yield tr("Without “{fact}”", fact=fact.text)


def _of_question(question: Question) -> Iterator[Fact]:
    yield Fact("text", question.text, "strong")
    for letter, option in zip(LETTERS, question.options, strict=False):
        is_right = option == question.answer
        yield Fact(
            "options", f"{letter}   {isolated(option)}", "right" * is_right, "  ✓" * is_right
        )
    kind = kind_of(question)
    if kind.is_declared:
        yield Fact("declared_kind", tr("Kind: {kind}", kind=kind.title()))
    if not kind.is_lettered:
        yield Fact("answer", f"✓ {question.answer} {question.unit}", "right")


def _of_session(session: Session, title_of: Callable[[str, str], str]) -> Iterator[Fact]:
    if session.group:
        yield Fact("group", tr("Class: {name}", name=session.group))
    for shelf, id_ in ("maps", session.map), ("layouts", session.layout):
        if id_:
            yield Fact(shelf, tr("Board: {title}", title=title_of(shelf, id_)))
    for id_ in session.all_packs:
        yield Fact("packs", tr("Pack: {title}", title=title_of("packs", id_)))
    for team in session.teams:
        about = ", ".join(
            filter(None, (team.symbol, team.computer, team.castle, listed(team.members)))
        )
        yield Fact("teams", f"{team.name} ({about})" if about else team.name, "")
    for settings in session.rules, session.escape_rules, session.timers:
        yield from _of_settings(settings) if settings else ()
    yield from (_setting(name, value) for name, value in session.game_rules)
    if not session.dice:
        yield Fact("dice", tr("Colours go by the order of the players"))
    if session.minutes:
        yield Fact("minutes", tr.n(session.minutes, "{n} minute", "{n} minutes"))
    if picked := len(session.selection.picked):
        yield Fact("selection", tr.n(picked, "{n} picked question", "{n} picked questions"))
    if narrowing := (*session.selection.tags, *session.selection.difficulties):
        yield Fact("selection", tr("Only: {tags}", tags=", ".join(narrowing)))


def _of_settings(settings: Struct) -> Iterator[Fact]:
    """Those that are not as usual."""
    for name in settings.__struct_fields__:
        if (value := getattr(settings, name)) != getattr(type(settings)(), name):
            yield _setting(name, value)


def _setting(name: str, value: object) -> Fact:
    return Fact(name, f"{name.replace('_', ' ').capitalize()}: {_plain(value)}")


def _legible(attribute: str, value: object) -> object:
    """A stored name is long, and its start is enough to tell two files apart."""
    if isinstance(value, float):
        return time_text(value) if value else ""
    if attribute not in MEDIA_KEYS or not value:
        return value
    names = value if isinstance(value, tuple) else (str(value),)
    return tuple(name and f"{name[:4]}….{name.rpartition('.')[2]}" for name in names)


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    text = ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return text or tr("(none)")


def _label(text: str, look: str) -> QLabel:
    made = label(text[:_LONGEST] + "…" * (len(text) > _LONGEST), look, wraps=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    policy = made.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)  # a long word must not widen the card
    made.setSizePolicy(policy)
    return made


def _board(item: Map | Layout) -> BoardWidget:
    board = BoardWidget(backdrop="raised")
    board.setMinimumSize(120, 90)
    if isinstance(item, Map):
        board.show_board(castle_view(item, (), HouseRules()))
    else:
        show_layout(board, item)
    return board
