"""The number of a list's item, as letters or Roman figures."""

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_CYRILLIC = "абвгдежзиклмнопрстуфхцчшщыэюя"
_ALPHABETS = {
    "lowerLetter": _LATIN,
    "upperLetter": _LATIN.upper(),
    "russianLower": _CYRILLIC,
    "russianUpper": _CYRILLIC.upper(),
    "greekLower": "αβγδεζηθικ",
    "greekUpper": "ΑΒΓΔΕΖΗΘΙΚ",
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "aiueoFullWidth": "アイウエオカキクケコ",
    "aiueo": "ｱｲｳｴｵｶｷｸｹｺ",
    "irohaFullWidth": "イロハニホヘト",
    "ganada": "가나다라마바사아자차",
    "chosung": "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊ",
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
    "arabicAlpha": "أبتثجحخدذر",
    "arabicAbjad": "أبجدهوزحطي",
    "hebrew1": "אבגדהוזחטי",
    "hebrew2": "אבגדהוזחטי",
    "thaiLetters": "กขคงจฉชซฌญ",
}
_ROMAN = (
    ("", "c", "cc", "ccc", "cd", "d", "dc", "dcc", "dccc", "cm"),
    ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"),
    ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"),
)


def numeral(count: int, style: str) -> str:
    """`style` is Word's name for it."""
    if style == "none":
        return ""
    if style.endswith("Roman") and 0 < count < 1000:
        roman = "".join(row[int(digit)] for row, digit in zip(_ROMAN, f"{count:03}", strict=True))
        return roman.upper() if style == "upperRoman" else roman
    alphabet = _ALPHABETS.get(style, "")
    if style.endswith("Letter") and 0 < count <= 10 * len(alphabet):
        rounds, at = divmod(count - 1, len(alphabet))
        return alphabet[at] * (rounds + 1)
    if 0 < count <= len(alphabet):
        return alphabet[count - 1]
    return f"{count:02}" if style == "decimalZero" else str(count)
