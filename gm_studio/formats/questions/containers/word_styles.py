"""How a run looks in Word, once its paragraph's style, its own style and its settings are added."""

from xml.etree.ElementTree import Element

from gm_studio.formats.questions.containers.office_package import is_on, value_at, whole
from gm_studio.formats.questions.containers.paragraph_builder import (
    LOWERED,
    MAX_ANCESTORS,
    RAISED,
    Look,
    style_of,
)
from gm_studio.formats.questions.source_document import BOLD, ITALIC, UNDERLINE

_SWITCHES = {"b": BOLD, "i": ITALIC, "u": UNDERLINE}
_HIGHLIGHTS = {
    **{"yellow": "ffff00", "green": "00ff00", "cyan": "00ffff", "magenta": "ff00ff"},
    **{"blue": "0000ff", "red": "ff0000", "darkBlue": "000080", "darkCyan": "008080"},
    **{"darkGreen": "008000", "darkMagenta": "800080", "darkRed": "800000", "black": "000000"},
    **{"darkYellow": "808000", "darkGray": "808080", "lightGray": "c0c0c0"},
}
_NOTHING = Element("")


class Styles:
    def __init__(self, styles: Element, theme: dict[str, str]) -> None:
        self._theme = theme
        self._styles = {style.get("styleId", ""): style for style in styles.iterfind("style")}
        self._defaults = styles.findall("docDefaults/rPrDefault/rPr/*")
        usual = styles.find("style[@type='paragraph'][@default='1']")
        self._usual = "" if usual is None else usual.get("styleId", "")
        self._looks: dict[tuple[object, ...], Look] = {}

    def lineage(self, style_id: str) -> list[Element]:
        """The style, and then those that it is based on."""
        found: list[Element] = []
        while style_id in self._styles and len(found) < MAX_ANCESTORS:
            found.append(self._styles[style_id])
            style_id = value_at(found[-1], "basedOn")
        return found

    def fill(self, shading: Element | None) -> str:
        if shading is None or shading.get("val") == "nil":
            return ""
        fill = shading.get("color" if shading.get("val") == "solid" else "fill", "auto")
        return self._theme.get(shading.get("themeFill", ""), "") if fill == "auto" else fill

    def look(self, paragraph_style: str, own: list[Element], fill: str = "") -> Look:
        """`own` are the run's settings, and `fill` is the colour of the paragraph or cell."""
        key = (paragraph_style, fill, *((e.tag, *e.attrib.items()) for e in own))
        if key not in self._looks:
            self._looks[key] = self._resolve(paragraph_style or self._usual, own, fill)
        return self._looks[key]

    def _resolve(self, paragraph_style: str, own: list[Element], fill: str) -> Look:
        run_style = next((e.get("val", "") for e in own if e.tag == "rStyle"), "")
        lineage = [*self.lineage(run_style), *self.lineage(paragraph_style)]
        inherited = [e for style in reversed(lineage) for e in style.iterfind("rPr/*")]
        layers = [*self._defaults, *inherited, *own]
        settings = {e.tag: e for e in layers}
        fonts = [e.get("ascii", "") for e in layers if e.get("ascii") or e.get("asciiTheme")]

        def value(tag: str, name: str = "val") -> str:
            return settings.get(tag, _NOTHING).get(name, "")

        colour = value("color").replace("auto", "")
        font = fonts[-1] if fonts else ""
        style = style_of(
            *(name for tag, name in _SWITCHES.items() if is_on(settings.get(tag))),
            colour=colour or self._theme.get(value("color", "themeColor"), ""),
            highlight=_HIGHLIGHTS.get(value("highlight"))
            or self.fill(settings.get("shd")).lower().replace("ffffff", "")
            or fill,
            font=font,
            size=whole(value("sz")) / 2,
        )
        return Look(
            style,
            font,
            {"superscript": RAISED, "subscript": LOWERED}.get(value("vertAlign"), ""),
            is_on(settings.get("vanish")),
            is_on(settings.get("strike")) or is_on(settings.get("dstrike")),
        )
