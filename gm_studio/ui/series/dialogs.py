"""What a series asks for: its players, its details, and a change of score or name."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QWidget

from gm_studio.content.language import ROOM_LANGUAGES, tr
from gm_studio.content.layout import Layout
from gm_studio.content.problems import Refusal
from gm_studio.content.series import MAX_PLAYERS, Series, names_in
from gm_studio.content.session import MAX_NAME
from gm_studio.formats.bundled import LAYOUT_FOR_THREE
from gm_studio.play.escape.schedule import next_cycle
from gm_studio.play.escape.series import check_details, new_series, with_name, with_points
from gm_studio.storage.shelf import Shelf
from gm_studio.ui.editors.document import EditorDocument
from gm_studio.ui.runtime.translations import window_language
from gm_studio.ui.widgets.forms import Form, choice_of, number_from
from gm_studio.ui.widgets.parts import label
from gm_studio.ui.widgets.wording import title_choices

_USUAL_LAYOUTS = {2: "classic", 3: LAYOUT_FOR_THREE}  # by the players in each game


def ask_for_series(parent: QWidget, layouts: Shelf[Layout], take: Callable[[Series], None]) -> Form:
    why = tr(
        "Type or paste up to {most} names, one to a line. Ctrl+Enter makes the schedule.",
        most=MAX_PLAYERS,
    )
    form = Form(parent, tr("A new series"), tr("Make the schedule"), why)
    title, layout, language = _add_details(
        form, tr("Club series"), layouts, _USUAL_LAYOUTS[2], window_language()
    )
    seats = choice_of((tr.n(count, "{n} player", "{n} players"), count) for count in (2, 3))
    names = QPlainTextEdit(tabChangesFocus=True)
    length = label("", "dim")
    for words, field in (tr("In each game"), seats), (tr("Names"), names), ("", length):
        form.add(words, field)

    def show_length() -> None:
        count, each = len(names_in(names.toPlainText())), seats.currentData()
        length.setText(_length(count, each))
        form.problem.clear()

    def suit_layout() -> None:
        """Unless another was chosen."""
        at = layout.findData(_USUAL_LAYOUTS[seats.currentData()])
        if layout.currentData() in _USUAL_LAYOUTS.values() and at >= 0:
            layout.setCurrentIndex(at)

    def apply() -> None:
        players, chosen = names_in(names.toPlainText()), _layout(layouts, layout)
        series = new_series(_tidy(title), players, chosen, seats.currentData())
        take(replace(series, language=language.currentData()))

    names.textChanged.connect(show_length)
    seats.currentIndexChanged.connect(show_length)
    seats.currentIndexChanged.connect(suit_layout)
    show_length()
    form.resize(520, 640)
    form.ask(apply, names)
    return form


def edit_details(parent: QWidget, document: EditorDocument[Series], layouts: Shelf[Layout]) -> None:
    series = document.value
    form = Form(parent, tr("Details"), tr("Save"), tr("A game that has begun keeps its layout."))
    title, layout, language = _add_details(
        form, series.title, layouts, series.layout, series.language
    )

    def apply() -> None:
        chosen = _layout(layouts, layout)
        check_details(_tidy(title), chosen, len(series.matches[0].seats))
        changed = replace(
            series, title=_tidy(title), layout=chosen.id, language=language.currentData()
        )
        document.set(tr("Change the details"), changed)

    form.ask(apply, title)


def edit_player(
    parent: QWidget, document: EditorDocument[Series], now: Callable[[], float], player: int | None
) -> None:
    form = Form(parent, tr("Adjust a score or rename a player"), tr("Apply"))
    players = choice_of(((p.name, at) for at, p in enumerate(document.value.players)), player)
    points = number_from(-999, 999)
    reason = QLineEdit(maxLength=120, placeholderText=tr("The room will read this"))
    name = QLineEdit(players.currentText(), maxLength=MAX_NAME)
    players.currentTextChanged.connect(name.setText)
    for words, field in {tr("Player"): players, tr("Points"): points, tr("Reason"): reason}.items():
        form.add(words, field)
    form.add(tr("Name"), name)

    def apply() -> None:
        at = players.currentData()
        series = with_name(document.value, at, _tidy(name), now())
        series = with_points(series, at, points.value(), _tidy(reason), now())
        document.set(tr("Edit {name}", name=players.currentText()), series)

    points.selectAll()
    form.ask(apply, players if player is None else points)


@cache
def _length(players: int, seats: int) -> str:
    if not seats <= players <= MAX_PLAYERS:
        return tr.n(players, "{n} name", "{n} names")
    cycle = next_cycle(players, seats)
    return tr(
        "{names} names: {games} in {rounds}, {each} for each player",
        names=players,
        games=tr.n(len(cycle), "{n} game", "{n} games"),
        rounds=tr.n(cycle[-1].round, "{n} round", "{n} rounds"),
        each=len(cycle) * seats // players,
    )


def _add_details(
    form: Form, title: str, layouts: Shelf[Layout], layout: str, language: str
) -> tuple[QLineEdit, QComboBox, QComboBox]:
    choice = choice_of(title_choices(layouts.titles()), layout)
    field = QLineEdit(title, maxLength=80)
    form.add(tr("Title"), field)
    form.add(tr("Layout"), choice)
    languages = choice_of(((name, code) for code, name in ROOM_LANGUAGES.items()), language)
    form.add(tr("Language"), languages)
    return field, choice, languages


def _layout(layouts: Shelf[Layout], choice: QComboBox) -> Layout:
    if layout := layouts.get(choice.currentData() or ""):
        return layout
    raise Refusal(tr("The library has no layout. Draw one first."))


def _tidy(field: QLineEdit) -> str:
    return " ".join(field.text().split())
