"""The map file."""

import base64
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from gm_studio.content.language import tr
from gm_studio.content.map import Land, Link, Map, Pair, map_problems
from gm_studio.content.problems import Problem
from gm_studio.content.words import speller
from gm_studio.formats.document import VERSION, Document, as_lists, unknown_keys
from gm_studio.formats.pack_writing import yaml_value

_HEADER = ("id", "title", "description", "authors", "licence", "source")
_OTHER_NAMES, _OTHER_NAMES_SINCE = ("names", "former_names"), 3


def read_map(document: Document) -> Map:
    version = document.check_header("map")
    data = as_lists(document.data, "authors", "background")
    data.setdefault("licence", data.pop("license", ""))
    if isinstance(data.get("lands"), list):
        data["lands"] = [_land_as_of(version, land) for land in data["lands"]]
    data.pop("tracing", None)  # only the library keeps one
    if version < _OTHER_NAMES_SINCE and not _are_insets(data.get("insets")):
        data.pop("insets", None)
    if "picture" in data:
        data["picture"] = _picture(document)
    map_ = _respelt(document.with_data(data).convert(Map))
    document.refuse_any([*_misspelt_keys(document.with_data(data)), *map_problems(map_)])
    title = map_.title or document.name
    return replace(map_, id=map_.id or title, title=title, borders=_once_each(map_))


def _land_as_of(version: int, land: object) -> object:
    """An older file reads as it always has, whatever it holds under the later keys."""
    if isinstance(land, dict) and version < _OTHER_NAMES_SINCE:
        land = {key: value for key, value in land.items() if key not in _OTHER_NAMES}
    return as_lists(land, "outline", "former_names")


def _are_insets(value: object) -> bool:
    """The older release plays a map without its frames, so they need no later version."""
    return isinstance(value, list) and all(isinstance(it, dict) and "box" in it for it in value)


def _picture(document: Document) -> bytes:
    try:
        return base64.b64decode("".join(document.data["picture"].split()), validate=True)
    except (ValueError, AttributeError):
        message = tr("picture: expected the picture itself, in base64; is it cut short?")
        raise document.error(message, "picture") from None


def _misspelt_keys(document: Document) -> Iterator[Problem]:
    yield from unknown_keys(document.data, Map.__struct_fields__, (), only_misspelt=True)
    for at, land in enumerate(document.data["lands"]):
        yield from unknown_keys(land, Land.__struct_fields__, ("lands", at), only_misspelt=True)
    for at, link in enumerate(document.data.get("links", ())):
        yield from unknown_keys(link, Link.__struct_fields__, ("links", at), only_misspelt=True)


def _respelt(map_: Map) -> Map:
    spell = speller(map_.names)

    def pair(names: Pair) -> Pair:
        return spell(names[0]), spell(names[1])

    links = tuple(replace(link, between=pair(link.between)) for link in map_.links)
    pairs = {key: tuple(map(pair, getattr(map_, key))) for key in ("borders", "added", "removed")}
    return replace(map_, links=links, **pairs)


def _once_each(map_: Map) -> tuple[tuple[str, str], ...]:
    """An author may well list a border from both of its sides."""
    first: dict[frozenset[str], tuple[str, str]] = {}
    for border in map_.borders:
        first.setdefault(frozenset(border), border)
    return tuple(first.values())


def map_bytes(map_: Map) -> bytes:
    """A ring or a border to a line, so that an edit is a small diff."""
    is_later = any(land.names or land.former_names for land in map_.lands)
    lines = ["format: gm-studio/map", f"version: {_OTHER_NAMES_SINCE if is_later else VERSION}"]
    lines += [f"{key}: {yaml_value(value)}" for key in _HEADER if (value := getattr(map_, key))]
    lines.append(f"size: {_point(map_.size)}")
    lines += _list("lands", map(_land, map_.lands)) or ["lands: []"]
    lines += _list("borders", map(yaml_value, map_.borders))
    lines += _list("links", map(_link, map_.links))
    frames = (f"{{box: {_point(it.box)}, scale: {_number(it.scale)}}}" for it in map_.insets)
    lines += _list("insets", frames)
    lines += [] if map_.gap is None else [f"gap: {_number(map_.gap)}"]
    for key in "added", "removed", "background":
        lines += _list(key, map(yaml_value, getattr(map_, key)))
    if map_.picture:
        lines.append("picture: |")
        lines += [f"  {line}" for line in base64.encodebytes(map_.picture).decode().split()]
    return "\n".join([*lines, ""]).encode(errors="replace")


def _list(key: str, items: Iterable[str]) -> list[str]:
    lines = [f"  - {item}" for item in items]
    return [f"{key}:", *lines] if lines else []


def _land(land: Land) -> str:
    lines = [f"name: {yaml_value(land.name)}"]
    names = ", ".join(f"{_inline(code)}: {_inline(name)}" for code, name in land.names.items())
    lines += [f"names: {{{names}}}"] if names else []
    lines += [f"former_names: {yaml_value(land.former_names)}"] if land.former_names else []
    lines += [f"short: {yaml_value(land.short)}"] if land.short else []
    lines += [f"value: {land.value}"] if land.value != 1 else []
    lines += ["castle: true"] if land.castle else []
    lines.append(f"centre: {_point(land.centre)}")
    lines += [f"label: {_point(land.label)}"] if land.label else []
    return "\n    ".join([*lines, *_list("outline", map(yaml_value, land.outline))])


def _inline(text: str) -> str:
    """Between braces, a text needs the quotes that it would need in a list."""
    return yaml_value((text,))[1:-1]


def _link(link: Link) -> str:
    line = f", line: [{', '.join(map(_point, link.line))}]" if link.line else ""
    return f"{{between: {yaml_value(link.between)}{line}}}"


def _point(point: Iterable[float]) -> str:
    return f"[{', '.join(map(_number, point))}]"


def _number(value: float) -> str:
    return repr(float(value) + 0.0).removesuffix(".0")
