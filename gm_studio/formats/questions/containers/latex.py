"""The pieces of LaTeX that Word's equations and MathML both come down to."""

import re
from collections.abc import Iterable

_RESERVED = {sign: f"\\{sign}" for sign in "#$%&_{}"}
_SIGNS = str.maketrans(
    {
        **_RESERVED,
        **dict.fromkeys("\u2061\u2062\u2063\u2064\u200b\ufe00\ufe0f", ""),  # invisible operators
        **dict.fromkeys(" \xa0\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u202f\u205f", "\\ "),
        **{"\\": "\\backslash ", "^": "\\text{ˆ}", "~": "\\sim ", "−": "-", "–": "-", "\n": " "},
        **{"ⅆ": "d", "ⅇ": "e", "ⅈ": "i"},
    }
)
_WORDS = str.maketrans({**_RESERVED, "\\": "∖", "^": "ˆ", "~": "∼", "\xa0": " ", "\u200b": ""})
_FENCES = {
    **{"": ".", "{": "\\{", "}": "\\}", "∣": "|", "‖": "\\|", "∥": "\\|"},
    **{"\u2329": "⟨", "\u232a": "⟩", "\u3008": "⟨", "\u3009": "⟩"},
}
_MATRICES = {"()": "pmatrix", "[]": "bmatrix", "||": "vmatrix"}
_ABOVE = {
    "widehat": "\u0302^ˆ",
    "widetilde": "\u0303~˜",
    "overline": "\u0304\u0305¯‾―_",
    "dot": "\u0307˙",
    "ddot": "\u0308¨",
    "dddot": "\u20db",
    "check": "\u030cˇ",
    "breve": "\u0306˘",
    "acute": "\u0301´",
    "grave": "\u0300`",
    "overrightarrow": "\u20d7\u20d1→",
    "overleftarrow": "\u20d6\u20d0←",
    "overleftrightarrow": "\u20e1↔",
    "overbrace": "⏞︷",
    "overparen": "⏜⌢\u0311",
}
_BELOW = {"underline": "\u0332_¯‾―", "underbrace": "⏟︸"}
_ALPHABETS = {
    "double-struck": "mathbb",
    "script": "mathcal",
    "fraktur": "mathfrak",
    "bold": "mathbf",
    "normal": "mathrm",
}
_FUNCTION = re.compile(
    r"(?:arc)?(?:sin|cos|tan)|(?:sin|cos|tan|cot)h|cot|sec|csc|log|ln|lg|exp|lim|min|max|det|gcd"
)
_TALL = re.compile(r"\\(?:frac|begin|atop|left|middle)|[∑∏∫]")
_ONE_THING = re.compile(r"[^\\]|[\d.]+|\\[a-zA-Z]+ ?")
LARGE_OPERATORS = tuple("∑∏∐∫∬∭∮∯∰⋂⋃⋀⋁")


def signs(text: str, variant: str = "") -> str:
    """Letters, digits and operators. `variant` is MathML's name for an alphabet."""
    if _FUNCTION.fullmatch(name := text.strip(" \u2061")):
        return f"\\{name} "
    latex = re.sub(r"(?<=\d),(?=\d)", "{,}", text.translate(_SIGNS))
    if variant in _ALPHABETS and re.search("[a-zA-Z]", text):
        return f"\\{_ALPHABETS[variant]}{{{latex}}}"
    return latex


def words(text: str) -> str:
    return f"\\text{{{text.translate(_WORDS)}}}" if text else ""


def fenced(opening: str, inside: str, closing: str) -> str:
    rows = re.fullmatch(r"\\begin\{matrix\}(.*)\\end\{matrix\}", inside)
    if rows and "matrix" not in rows[1] and (name := _MATRICES.get(opening + closing)):
        return f"\\begin{{{name}}}{rows[1]}\\end{{{name}}}"
    if opening and closing and not _TALL.search(inside):
        return signs(opening) + inside + signs(closing)
    return f"\\left{_FENCES.get(opening, opening)} {inside}\\right{_FENCES.get(closing, closing)} "


def with_scripts(base: str, below: str, above: str) -> str:
    is_bracketed = base.startswith("(") and base.endswith(")")
    if not is_bracketed and not _ONE_THING.fullmatch(base):
        base = f"{{{base}}}"
    return base + (f"_{{{below}}}" if below else "") + (f"^{{{above}}}" if above else "")


def stacked(base: str, mark: str, *, is_above: bool) -> str:
    """An accent, a brace, or anything else that is written over or under something."""
    for command, marks in (_ABOVE if is_above else _BELOW).items():
        if len(mark) == 1 and mark in marks:
            return f"\\{command}{{{base}}}"
    if not is_above and re.fullmatch(r"\\(?:lim|min|max) ", base):
        return with_scripts(base, mark, "")
    return f"\\{'overset' if is_above else 'underset'}{{{mark}}}{{{base}}}"


def fraction(above: str, below: str, *, has_bar: bool = True) -> str:
    return f"\\frac{{{above}}}{{{below}}}" if has_bar else f"{{{above}\\atop {below}}}"


def root(inside: str, degree: str = "") -> str:
    degree = f"{{{degree}}}" if "]" in degree else degree
    return f"\\sqrt[{degree}]{{{inside}}}" if degree else f"\\sqrt{{{inside}}}"


def matrix(rows: Iterable[Iterable[str]]) -> str:
    # Braces keep a row's first bracket from being read as the height of the break before it.
    lines = (re.sub(r"^(?=[\[*])", "{}", " & ".join(row)) for row in rows)
    return "\\begin{matrix}" + " \\\\ ".join(lines) + "\\end{matrix}"


def unknown(tag: str) -> str:
    """No typesetter takes this, so that what was not understood is never passed for whole."""
    return f"\\unknown{{{tag}}}"
