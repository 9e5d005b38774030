"""Symbol and Wingdings draw signs in the places of letters: their “p” is π, and their “ü” is ✓."""

import re

UNKNOWN = "\ufffd"
_SYMBOL = dict(
    zip(
        (*range(0x20, 0x7F), *range(0xA0, 0xE6), 0xF1, 0xF2),
        " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξ"
        "ψζ{|}∼€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⟩∫",
        strict=True,
    )
)
_WINGDINGS = {
    0x20: " ",
    **dict(zip(b"CDEFJKLlmnopqrstuv", "👍👎☜☞☺😐☹●○■☐☐☐☐⬧⧫◆❖", strict=True)),
    **dict(zip(b"wx\x9e\x9f\xa0\xa1\xa2\xa3\xa4\xa5\xa7\xa8\xab", "⬥☒·•▪○○○◉◎▪☐★", strict=True)),
    **dict(zip(b"\xd8\xdf\xe0\xe1\xe2\xe7\xe8\xef\xf0\xf3", "➢←→↑↓←→⇦⇨⇔", strict=True)),
    **dict(zip(b"\xfb\xfc\xfd\xfe", "✗✓☒☑", strict=True)),
    **dict(zip(range(0x81, 0x95), "①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾", strict=True)),
}
_FONTS = {
    "symbol": _SYMBOL,
    "symbolmt": _SYMBOL,
    "wingdings": _WINGDINGS,
    "wingdings-regular": _WINGDINGS,
    "wingdings 2": dict(zip(b" OPQRST\x97\x98\x99\xa3", " ✗✓☒☑☒☒•●○☐", strict=True)),
    "wingdings 3": {0x20: " "},
    "webdings": dict(zip(b" acr", " ✓☐✗", strict=True)),
    "mt extra": {0x20: " "},
}
# Word's bullet and tick, for the fonts that a PDF printer has renamed.
_BULLETS = {"\uf020": " ", "\uf0b7": "•", "\uf0fc": "✓"}
_PRIVATE = re.compile("[\ue000-\uf8ff]")


def as_shown(text: str, font: str) -> str:
    """A sign that is not known becomes UNKNOWN."""
    if (signs := _FONTS.get(font.lower())) is not None:
        text = "".join(
            signs.get(ord(c) & 0xFF, UNKNOWN) if ord(c) >> 8 in (0, 0xF0) and c >= " " else c
            for c in text
        )
    return _PRIVATE.sub(lambda sign: _BULLETS.get(sign[0], UNKNOWN), text)


def sign_of(font: str, hexadecimal: str) -> str:
    if not re.fullmatch("[0-9a-fA-F]{1,4}|0{0,3}1[0-9a-fA-F]{4}", hexadecimal):
        return UNKNOWN
    code = int(hexadecimal, 16)
    return UNKNOWN if 0xD800 <= code < 0xE000 else as_shown(chr(code), font)
