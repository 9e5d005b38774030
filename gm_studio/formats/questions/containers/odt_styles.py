"""The styles of LibreOffice's documents: how a text looks, and how a list is numbered."""

import re
from xml.etree.ElementTree import Element

from gm_studio.formats.questions.containers.list_labels import numeral
from gm_studio.formats.questions.containers.office_package import whole
from gm_studio.formats.questions.containers.paragraph_builder import (
    LOWERED,
    MAX_ANCESTORS,
    RAISED,
    Look,
    style_of,
)
from gm_studio.formats.questions.containers.symbol_fonts import as_shown
from gm_studio.formats.questions.source_document import BOLD, ITALIC, UNDERLINE

LEVELS = 10
OUTLINE = "headings"  # the list style that numbers them
_POINTS = {"pt": 1, "in": 72, "cm": 72 / 2.54, "mm": 7.2 / 2.54}
_NUMERALS = {
    **{"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"},
    **{"а": "russianLower", "А": "russianUpper", "α": "greekLower", "Α": "greekUpper"},
    **{"①": "decimalEnclosedCircle", "": "none"},
}
_FAMILIES = {"p": "paragraph", "h": "paragraph", "table-cell": "table-cell", "frame": "graphic"}


def points(length: str) -> float:
    found = re.fullmatch(r"(-?[0-9]{1,6}(?:\.[0-9]{1,20})?)(pt|in|cm|mm)", length)
    return float(found[1]) * _POINTS[found[2]] if found else 0


class Styles:
    def __init__(self, *roots: Element) -> None:
        self._styles = {(s.get("family"), s.get("name")): s for r in roots for s in r.iter("style")}
        self._lists = {s.get("name"): s for root in roots for s in root.iter("list-style")}
        self._lists.update((OUTLINE, s) for root in roots for s in root.iter("outline-style"))

    def settings(self, element: Element, around: dict[str, str]) -> dict[str, str]:
        """Those of the element's style and its ancestors, over those of what it stands in."""
        family, name = _FAMILIES.get(element.tag, "text"), element.get("style-name")
        own: dict[str, str] = {}
        for _ in range(MAX_ANCESTORS):
            if (style := self._styles.get((family, name))) is None:
                break
            own = {_name(k, e): v for e in (style, *style) for k, v in e.items()} | own
            name = style.get("parent-style-name")
        if "color" in own:  # it stands over an automatic colour further out
            own.setdefault("use-window-font-color", "false")
        return around | own

    def is_cropped(self, frame: Element) -> bool:
        sides = re.findall(r"-?[0-9.]+[a-z]+", self.settings(frame, {}).get("clip", ""))
        return any(points(side) > 3 for side in sides)

    def look(self, settings: dict[str, str]) -> Look:
        def is_on(name: str) -> bool:
            return settings.get(name, "none") not in ("none", "normal")

        font = settings.get("font-name", settings.get("font-family", "")).strip("'")
        font = re.sub(r"(?<! )[0-9]+$", "", font)  # a second use of a font is "Symbol1"
        rise = settings.get("text-position", "0").partition(" ")[0].rstrip("%")
        is_automatic = settings.get("use-window-font-color") == "true"
        behind = (settings.get(name, "") for name in ("background-color", "fill"))
        style = style_of(
            BOLD if re.fullmatch("bold|[6-9]00", settings.get("font-weight", "")) else "",
            ITALIC if is_on("font-style") else "",
            UNDERLINE if is_on("text-underline-style") else "",
            colour="" if is_automatic else settings.get("color", "").lstrip("#"),
            highlight=next((colour[1:] for colour in behind if colour.startswith("#")), ""),
            font=font,
            size=points(settings.get("font-size", "")),
        )
        script = LOWERED if rise.startswith(("sub", "-")) else RAISED if rise.strip("0.") else ""
        is_hidden = settings.get("display") == "none"
        return Look(style, font, script, is_hidden, is_on("text-line-through-style"))

    def next_label(
        self, name: str, counts: dict[int, int], level: int, item: Element, around: dict[str, str]
    ) -> tuple[str, frozenset[str]]:
        """Counts the item in `counts`, and gives its label with that label's style."""
        rules = {whole(e.get("level")) - 1: e for e in self._lists.get(name, ())}
        rule = rules.get(level, Element(""))
        usual = counts[level] + 1 if level in counts else whole(rule.get("start-value"), 1)
        for deeper in [at for at in counts if at > level]:
            del counts[deeper]
        counts[level] = whole(item.get("start-value"), usual)
        look = self.look(self.settings(rule, around))
        if rule.tag not in ("list-level-style-number", "outline-level-style"):
            sign = as_shown(rule.get("bullet-char", ""), "Wingdings")
            return sign if sign in tuple("✓✔☑☒☐") else "•", look.style
        first = max(level + 1 - whole(rule.get("display-levels"), 1), 0)
        number = ".".join(
            numeral(counts.get(at, 1), _NUMERALS.get(rules[at].get("num-format", "")[:1], ""))
            for at in range(first, level + 1)
            if at in rules
        )
        label = rule.get("num-prefix", "")[:50] + number + rule.get("num-suffix", "")[:50]
        return label.strip(), look.style


def _name(setting: str, properties: Element) -> str:
    """Letters with no background of their own show that of their paragraph or cell."""
    is_fill = setting == "background-color" and properties.tag != "text-properties"
    if is_fill and properties.get(setting) == "transparent":
        return ""
    return "fill" if is_fill else setting
