"""Which of a file's layers to play on."""

from collections.abc import Mapping, Sequence
from typing import Literal

import msgspec

from gm_studio.content.language import tr
from gm_studio.content.map import MAX_LANDS
from gm_studio.content.problems import Unreadable
from gm_studio.content.words import either
from gm_studio.formats.maps.geo.features import areas_in, members_of
from gm_studio.formats.maps.geo.nodes import Node, node_of

_MOST_LISTED = 30


def layers_of(root: Node) -> dict[str, Node]:
    """Those of a TopoJSON file that have areas, the likeliest first."""
    layers, counts = {}, {}
    for name, raw in (root.layers or {}).items():
        try:
            layer = node_of(raw)
        except msgspec.DecodeError:
            continue
        if count := sum(map(_has_area, members_of(layer))):
            layers[name], counts[name] = layer, count
    return {name: layers[name] for name in likeliest_first(counts)}


def likeliest_first(counts: Mapping[str, int]) -> list[str]:
    """The finest division that is not too fine for a map comes first."""
    return sorted(counts, key=lambda name: -counts[name] if counts[name] <= MAX_LANDS else -1.5)


def _has_area(member: msgspec.Raw) -> bool:
    try:
        return next(areas_in(member), None) is not None
    except msgspec.DecodeError:
        return False


def chosen(wanted: str, choices: Sequence[str], kind: Literal["layer", "field"]) -> str:
    """The first choice, unless another is wanted."""
    if not wanted:
        return choices[0] if choices else ""
    if wanted in choices:
        return wanted
    for choice in choices:
        if choice.casefold() == wanted.removeprefix("properties.").casefold():
            return choice
    quoted = [f"“{choice}”" for choice in choices[:_MOST_LISTED]]
    if len(choices) > _MOST_LISTED:
        quoted.append(tr("one of {count} more", count=len(choices) - _MOST_LISTED))
    if kind == "layer":
        fault, advice = (
            tr("there is no layer “{wanted}”", wanted=wanted),
            tr("the file has no layers"),
        )
    else:
        fault, advice = (
            tr("there is no field “{wanted}”", wanted=wanted),
            tr("the file has no fields"),
        )
    if choices:
        advice = tr("choose {choices}", choices=either(quoted))
    raise Unreadable(f"{fault}; {advice}")
