"""Every text that a person reads passes through here, on its way to Qt's translations.

The layers below the window know no Qt, so `ui.runtime.translations` hands in the look-up. Without
it, as on the command line, texts stay English. `packaging/translations.py` finds the texts by the
names of these functions, so each must be given a literal.
"""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from gm_studio.content.direction import isolated

ROOM_LANGUAGES = {
    "en": "English",
    "hu": "Magyar",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
}

AFTER_CONTEXT = "\x04"  # between a text's context and the text, as in gettext

# From a language ("" for the window's), a text, and a count (-1 for none) to a translation or "".
LookUp = Callable[[str, str, int], str]

_look_ups: list[LookUp] = []
_SPANISH_I = re.compile("h?[ií](?![aeouáéóú])", re.IGNORECASE)


def base_language(code: str) -> str:
    """de, of de-AT."""
    return re.split("[-_]", code.strip().lower())[0]


def use_translations(look_up: LookUp) -> None:
    _look_ups[:] = [look_up]


def _kept_apart(text: str) -> str:
    """Only in the window: a terminal would print the marks."""
    return isolated(text) if _look_ups else text


def _inserted(values: dict[str, object]) -> dict[str, object]:
    return {name: _kept_apart(v) if isinstance(v, str) else v for name, v in values.items()}


class Voice(NamedTuple):
    """Speaks to the room, in a session's language. By convention it is named `say`."""

    language: str

    def __call__(self, text: str, /, *, context: object = "", **values: object) -> str:
        """A context tells apart two meanings of one English text, such as a noun and a verb."""
        key = f"{context}{AFTER_CONTEXT}{text}" if context else text
        return (self._translated(key, -1) or text).format(**_inserted(values))

    def n(self, count: int, one: str, many: str, /, **values: object) -> str:
        """The count is `{n}` in the text."""
        english = one if abs(count) == 1 else many
        return (self._translated(many, abs(count)) or english).format(n=count, **_inserted(values))

    def listed(self, words: Iterable[str]) -> str:
        say = self
        *others, last = list(map(_kept_apart, words)) or [""]
        if others and base_language(self.language) == "es" and _SPANISH_I.match(last):
            return f"{', '.join(others)} e {last}"  # “y” would run into that sound
        return say("{others} and {last}", others=", ".join(others), last=last) if others else last

    def _translated(self, text: str, count: int) -> str:
        return _look_ups[0](self.language, text, count) if _look_ups else ""


def spoken(text: str) -> str:
    """Marks a text for the room that is kept in a table, to be said later."""
    return text


# For the game master: tr("Delete “{title}”?", title=title), and tr.n(3, "{n} land", "{n} lands").
tr = Voice("")


def bundled_words(text: str, say: Voice = tr) -> str:
    """A title, description or credit that is bundled with the app. Any other text comes back."""
    return say._translated(f"bundled{AFTER_CONTEXT}{text}", -1) or text
