"""The names that teams have until they are given their own, in the room's language."""

from collections.abc import Collection, Sequence

from PySide6.QtWidgets import QLineEdit

from gm_studio.content.language import ROOM_LANGUAGES, Voice

_NAMED, _MOST_SEATS = 8, 40


def stock_names(language: str, seats: int = _NAMED) -> tuple[str, ...]:
    say = Voice(language)
    first = say("Foxes"), say("Whales"), say("Owls"), say("Frogs")
    numbered = (say("Team {number}", number=at + 1) for at in range(_NAMED, seats))
    return *first, say("Bees"), say("Robins"), say("Wolves"), say("Jays"), *numbered


def spare_names(taken: Collection[str], language: str, seats: int = _NAMED) -> list[str]:
    """Enough to fill every seat. With Foxes in the game, there are no Füchse."""
    used = {at for name, at in _positions().items() if name in taken}
    return [name for at, name in enumerate(stock_names(language, seats)) if at not in used]


def stock_name_in(name: str, language: str) -> str:
    at = _positions().get(name)
    return name if at is None else stock_names(language, _MOST_SEATS)[at]


def typed_names(names: Sequence[str]) -> list[str]:
    stock = _positions()
    return [name for name in names if name not in stock]


def translate_names(fields: Sequence[QLineEdit], language: str) -> None:
    """A name that was typed stays, and no two teams come to share one."""
    positions, names = _positions(), stock_names(language, _MOST_SEATS)
    for field in fields:
        at = positions.get(field.text())
        if at is not None and all(other.text() != names[at] for other in fields):
            field.setText(names[at])
            field.setCursorPosition(0)


def _positions() -> dict[str, int]:
    return {
        name: at
        for code in ROOM_LANGUAGES
        for at, name in enumerate(stock_names(code, _MOST_SEATS))
    }
