"""Comparing and joining words."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from gm_studio.content.language import tr

_LATIN_ACCENT = re.compile("[\u0300-\u036f]")


class _PlainLetters(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = "" if unicodedata.combining(chr(code)) else chr(code)
        return self[code]


# Unicode does not take a stroke for an accent, but someone who types "Lodz" does.
_PLAIN_LETTERS = _PlainLetters(zip(map(ord, "łøđħı"), "lodhi", strict=True))


def _unaccented(letters: str) -> str:
    letters = _LATIN_ACCENT.sub("", unicodedata.normalize("NFKD", letters))
    return letters if letters.isascii() else letters.translate(_PLAIN_LETTERS)


# Bytes are translated many times faster, and most accented texts fit into Latin-1.
_PLAIN_BYTES = bytes(
    ord(plain) if len(plain := _unaccented(chr(code))) == 1 and plain.isascii() else code
    for code in range(256)
)


def fold(text: str) -> str:
    """The text without case, accents or extra spaces."""
    letters = text.casefold()
    if not letters.isascii():
        narrow = letters.encode("latin-1", "ignore").translate(_PLAIN_BYTES)
        is_plain = len(narrow) == len(letters) and narrow.isascii()
        letters = narrow.decode() if is_plain else _unaccented(letters)
    return " ".join(letters.split())


def as_seen(text: str) -> str:
    """The text without what no reader can see: how its accents and spaces are encoded."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def speller(names: Iterable[str]) -> Callable[[str], str]:
    """Turns a text that looks just like one of the names into that name."""
    exact = dict.fromkeys(names)
    alike = {as_seen(name): name for name in exact}
    return lambda text: text if text in exact else alike.get(as_seen(text), text)


def listed(words: Iterable[str], last: str = "and") -> str:
    """Owls, Foxes and Frogs."""
    *others, final = list(words) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def either(words: Iterable[str]) -> str:
    """Owls, Foxes or Frogs."""
    *others, last = list(words) or [""]
    return tr("{others} or {last}", others=", ".join(others), last=last) if others else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if abs(count) == 1 else f"{count} {noun}s"
