"""What a drawing calls its shapes, and which of those names a teacher would want."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element

from gm_studio.formats.maps.xml_tree import words_in

Fields = Mapping[str, str]

# The likeliest first, which settles ties.
TITLES = ("name", "data-name", "title", "aria-label")
_USUAL = (*TITLES, "inkscape:label", "id", "class")
_NO_NAME = re.compile(
    r"(d|points|fill|stroke|[xy][12]|style|class|transform|[crd]?[xy]|r|width|height|color|display|visibility|opacity"
    r"|filter|mask|role|tabindex|version|viewBox|overflow|cursor|target|focusable|pathLength"
    r"|.*href|on.*|xml.*|(sodipodi|i|inkscape):(?!label).*|(?!data-|aria-label$).*-.*)"
)
_MADE_UP = re.compile(
    r"(path|polygon|polyline|rect|rectangle|circle|ellipse|oval|use|g|group|svg|svgid|xmlid|shape"
    r"|vector|layer|ebene|calque|capa|livello|fill|stroke|combined[ -]shape|compound[ _]path|)"
    r"([\d_ -]|copy)*",
    re.IGNORECASE,
)
_CODE = re.compile(r"[\W_]*([a-z]{1,3}|[A-Z]{1,3}|[A-Za-z]{2,3}[-._][A-Z\d]{1,4}|.{0,6}\d.*)")


def fields_of(element: Element) -> dict[str, str]:
    """Whatever might name it, less the ids that drawing programs make up."""
    fields = {key: value for key, value in element.items() if not _NO_NAME.fullmatch(key)}
    for child in element:
        if child.tag == "desc" and len(child):
            fields |= {fact.tag: words_in(fact) for fact in child[:50]}
        elif child.tag in ("title", "desc", "name"):
            fields.setdefault(child.tag, words_in(child))
    fields = {key: " ".join(value[:200].split()) for key, value in fields.items()}
    if "id" in fields:
        fields["id"] = _readable(fields["id"])
    return {key: value for key, value in fields.items() if not _is_made_up(value)}


def _is_made_up(value: str) -> bool:
    return not value.isdigit() and bool(_MADE_UP.fullmatch(value))


def _readable(id_: str) -> str:
    """An id cannot hold spaces or punctuation, so drawing programs write them in other ways."""
    id_ = re.sub(r"_x([2-7][0-9A-F])_", lambda found: chr(int(found[1], 16)), id_)
    id_ = re.sub(r"(?<=\D)_\d+_$", "", id_)
    return id_ if is_code(id_) else re.sub(r"(?<=[^_])_(?=[^_])", " ", id_)


def is_code(name: str) -> bool:
    return bool(_CODE.fullmatch(name))


def own_name(fields: Fields) -> str:
    return next((fields[key] for key in _USUAL if key in fields), "")


def ranked_fields(lands: Sequence[Fields]) -> list[str]:
    """The best names first: those that most lands have, that differ, and that read as words."""
    values: dict[str, Counter[str]] = {}
    for fields in lands:
        for key, value in fields.items():
            values.setdefault(key, Counter())[value] += 1

    def merit(key: str) -> tuple[float, int]:
        worth = sum(_worth(value) * count**0.5 for value, count in values[key].items())
        if key in _USUAL:
            return worth, -_USUAL.index(key)
        return worth * (0.95 if "name" in key.lower() else 0.85), -len(_USUAL)

    return sorted(values, key=merit, reverse=True)


def _worth(name: str) -> float:
    if len(name) > 60 or not any(letter.isalpha() for letter in name):
        return 0.2
    if is_code(name):
        return 0.4
    return 1 if name[0].isalpha() and not name[0].islower() else 0.6
