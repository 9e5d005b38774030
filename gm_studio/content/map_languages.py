"""A land's other names: those in a room's language, and those that it once had."""

from functools import lru_cache

from msgspec.structs import replace

from gm_studio.content.land_names import MAX_NAME
from gm_studio.content.language import base_language
from gm_studio.content.map import Map, Pair
from gm_studio.content.words import as_seen


def names_in(map_: Map, language: str) -> dict[str, str]:
    """What a room calls each land, by its own name. A name that is taken is not used."""
    language, base = language.lower(), base_language(language)
    taken, shown = set(map(as_seen, map_.names)), {}
    for land in map_.lands:
        names = {code.lower(): name for code, name in land.names.items()}  # as a file's keys are
        name = as_seen(names.get(language) or names.get(base, ""))[:MAX_NAME].strip()
        shown[land.name] = name if name and name not in taken else land.name
        taken.add(name)
    return shown


@lru_cache(maxsize=4)  # set-up asks at every keystroke
def in_language(map_: Map, language: str) -> Map:
    """The map as a room sees it, with one name for each land."""
    if map_.tracing:
        map_ = replace(map_, tracing=b"")
    if not any(land.names or land.former_names for land in map_.lands):
        return map_
    shown = names_in(map_, language)

    def pair(names: Pair) -> Pair:
        return shown[names[0]], shown[names[1]]

    lands = (replace(each, name=shown[each.name], names={}, former_names=()) for each in map_.lands)
    links = (replace(link, between=pair(link.between)) for link in map_.links)
    pairs = {key: tuple(map(pair, getattr(map_, key))) for key in ("borders", "added", "removed")}
    return replace(map_, lands=tuple(lands), links=tuple(links), **pairs)


def land_called(map_: Map, name: str, language: str = "") -> str:
    """The own name of the land that goes by this one. If no single land does, it is given back."""
    if not name or name in map_.names:
        return name
    found = [own for own, shown in names_in(map_, language).items() if shown == name]
    found = found or [
        land.name for land in map_.lands if name in (*land.former_names, *land.names.values())
    ]
    return found[0] if len(found) == 1 else name
