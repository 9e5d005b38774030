"""Borders go by name, so every land has one of its own, even before its author has given it."""

import re
from collections.abc import Iterable

from gm_studio.content.language import tr
from gm_studio.content.words import as_seen

MAX_NAME = 80

# In every language, since a map is shared, and checked on the command line, as it was named.
_STAND_IN = re.compile(r"(Land|Gebiet|Territorio|Territoire) \d+|\d+\. terület")
_REPEAT = re.compile(r"(.+) \(\d+\)")


def unique_names(wanted: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """An empty name becomes “Land 7”, and a repeated one “Hill (2)”."""
    wanted = [as_seen(name)[:MAX_NAME].strip() for name in wanted]
    used = set(map(as_seen, taken))
    reserved, names = used | set(wanted), []
    counts: dict[str, int] = {}
    for name in wanted:
        unique = name
        while not unique or unique in (used if unique == name else reserved):
            counts[name] = counts.get(name, 1 if name else 0) + 1
            number = counts[name]
            unique = f"{name} ({number})" if name else tr("Land {number}", number=number)
        used.add(unique)
        names.append(unique)
    return names


def is_unnamed(name: str) -> bool:
    return bool(_STAND_IN.fullmatch(name))


def repeats(name: str) -> str:
    """Hill for “Hill (2)”, and empty for any other name."""
    found = _REPEAT.fullmatch(name)
    return found[1] if found else ""
