"""The equations of Word and PowerPoint (Office Math Markup) to LaTeX."""

from xml.etree.ElementTree import Element

from gm_studio.formats.questions.containers import latex
from gm_studio.formats.questions.containers.office_package import is_on, value_at
from gm_studio.formats.questions.containers.symbol_fonts import sign_of

_ROWS = ("oMath", "e", "num", "den", "sub", "sup", "deg", "lim", "fName", "box", "ins", "moveTo")
_UNSEEN = ("del", "moveFrom", "proofErr")
_LEFT_OUT = ("rPr/vanish", "rPr/strike", "rPr/dstrike")


def equation_latex(element: Element) -> str:
    return _latex(element).strip(" ").removesuffix("\\")


def _latex(element: Element) -> str:
    tag = element.tag

    def part(name: str) -> str:
        is_hidden = is_on(element.find(f"{tag}Pr/{name}Hide"))
        return "" if is_hidden else "".join(map(_latex, element.findall(name)))

    def setting(name: str, default: str = "") -> str:
        found = element.find(f"{tag}Pr/{name}")
        return default if found is None else found.get("val", "")

    if tag.endswith(("Pr", "Start", "End")) or tag in _UNSEEN:
        return ""
    if tag in _ROWS or tag in ("sdt", "sdtContent"):
        return "".join(map(_latex, element))
    if element.find(f"{tag}Pr/ctrlPr/del") is not None:  # the frame went, and its parts may stay
        return "".join(map(_latex, element))
    match tag:
        case "r":
            return _run(element)
        case "f":
            return latex.fraction(part("num"), part("den"), has_bar=setting("type") != "noBar")
        case "rad":
            return latex.root(part("e"), part("deg"))
        case "sSup" | "sSub" | "sSubSup":
            return latex.with_scripts(part("e"), part("sub"), part("sup"))
        case "sPre":
            return latex.with_scripts("", part("sub"), part("sup")) + part("e")
        case "d":
            inside = latex.signs(setting("sepChr", "|")[:1]).join(map(_latex, element.findall("e")))
            return latex.fenced(setting("begChr", "("), inside, setting("endChr", ")"))
        case "nary":
            return latex.with_scripts(setting("chr") or "∫", part("sub"), part("sup")) + part("e")
        case "func":
            name = part("fName")
            return name + ("" if name.endswith(" ") else "\\,") + part("e")
        case "limLow" | "limUpp":
            return latex.stacked(part("e"), part("lim"), is_above=tag == "limUpp")
        case "acc":
            return latex.stacked(part("e"), setting("chr") or "^", is_above=True)
        case "bar":
            return latex.stacked(part("e"), "_", is_above=setting("pos") == "top")
        case "groupChr":
            sign, is_above = setting("chr") or "⏟", setting("pos") == "top"
            if sign in "→←↔⇒⇐⇔⇌" and (setting("vertJc", "top") == "bot") != is_above:
                return latex.stacked(sign, part("e"), is_above=not is_above)  # a labelled arrow
            return latex.stacked(part("e"), sign, is_above=is_above)
        case "m":
            return latex.matrix(map(_latex, row.findall("e")) for row in element.findall("mr"))
        case "eqArr":  # in which & only aligns
            return latex.matrix([_latex(row).replace("\\&", "")] for row in element.findall("e"))
        case "borderBox":
            is_struck = any(e.tag.startswith("strike") for e in element.iterfind("borderBoxPr/*"))
            return f"\\{'cancel' if is_struck else 'boxed'}{{{part('e')}}}"
        case "phant":
            return "" if setting("show", "1") in ("0", "off", "false") else part("e")
    return latex.unknown(tag)


def _run(run: Element) -> str:
    if run.find("del") is not None or any(is_on(run.find(path)) for path in _LEFT_OUT):
        return ""
    text = "".join(
        sign_of(e.get("font", ""), e.get("char", "")) if e.tag == "sym" else e.text or ""
        for e in run.iter()
        if e.tag in ("t", "sym")
    )
    if is_on(run.find("rPr/nor")):
        return latex.words(text)
    upright = {"p": "normal", "b": "bold"}.get(value_at(run, "rPr/sty"), "")
    return latex.signs(text, value_at(run, "rPr/scr").replace("roman", "") or upright)
