"""Turns a file's bytes into text, whichever program and country saved them."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.formats.files import BYTE_ORDER_MARKS
from gm_studio.formats.questions.languages import LANGUAGES, common_word_counts
from gm_studio.formats.questions.reading import Doubt, Settings

ENCODINGS: tuple[tuple[str, str], ...] = (
    ("utf-8", tr("Unicode (UTF-8)")),
    ("utf-16", tr("Unicode (UTF-16)")),
    ("utf-16-le", tr("Unicode (UTF-16, little-endian)")),
    ("utf-16-be", tr("Unicode (UTF-16, big-endian)")),
    ("utf-32", tr("Unicode (UTF-32)")),
    ("cp1252", tr("Western European (Windows)")),
    ("mac_roman", tr("Western European (Mac)")),
    ("cp850", tr("Western European (DOS)")),
    ("cp1250", tr("Central European (Windows)")),
    ("iso8859_2", tr("Central European (ISO)")),
    ("mac_latin2", tr("Central European (Mac)")),
    ("cp852", tr("Central European (DOS)")),
    ("cp1251", tr("Cyrillic (Windows)")),
    ("koi8_r", tr("Russian (KOI8)")),
    ("koi8_u", tr("Ukrainian (KOI8)")),
    ("mac_cyrillic", tr("Cyrillic (Mac)")),
    ("cp866", tr("Cyrillic (DOS)")),
    ("cp1253", tr("Greek (Windows)")),
    ("iso8859_7", tr("Greek (ISO)")),
    ("cp1254", tr("Turkish (Windows)")),
    ("cp1255", tr("Hebrew (Windows)")),
    ("cp1256", tr("Arabic (Windows)")),
    ("cp1257", tr("Baltic (Windows)")),
    ("cp1258", tr("Vietnamese (Windows)")),
    ("cp874", tr("Thai (Windows)")),
    ("cp932", tr("Japanese (Shift JIS)")),
    ("euc_jp", tr("Japanese (EUC)")),
    ("gb18030", tr("Simplified Chinese (GB)")),
    ("cp950", tr("Traditional Chinese (Big5)")),
    ("cp949", tr("Korean (Windows)")),
)

# Each of these standards keeps its punctuation and everyday characters under a few first bytes.
_EVERYDAY = {
    "cp949": (0.96, bytes([0xA1, 0xA3, *range(0xB0, 0xC9)])),
    "cp932": (0.92, bytes([*range(0x81, 0x84), *range(0x88, 0x99)])),
    "gb18030": (0.92, bytes([0xA1, 0xA3, *range(0xB0, 0xD8)])),
    "cp950": (0.9, bytes([0xA1, *range(0xA4, 0xC7)])),
    "euc_jp": (0.88, bytes([0xA1, *range(0xA3, 0xA6), *range(0xB0, 0xD0)])),
}
_SIGNS = "’‘“”„«»–—…°€£§²³½×÷±µ¿¡ºª№·•´©®™،؟\xa0"
_LETTER = r"[^\W\d_²³½ºªµ]"
_UNLIKE_A_WORD = re.compile(
    rf"(?<={_LETTER})[^\w\x00-\x7f’´–—…\xa0·](?={_LETTER})"
    rf"|(?<={_LETTER})[²³](?={_LETTER})|(?<={_LETTER})[£§©±¿¡]"
    r"|[a-zA-Z][\u0370-\uffef](?<=\w)|(?=\w)[\u0370-\uffef][a-zA-Z]|[À-ž]{4}"
)
_COLOURS = re.compile(r"\x1b\[[0-9;]{0,20}[mK]")  # of text that was copied from a terminal
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 20_000
_CLOSE = 0.02
_POOR = 0.55


class Decoded(NamedTuple):
    text: str
    encoding: str
    doubt: Doubt | None


def decode(data: bytes, settings: Settings) -> Decoded:
    encoding, doubt = settings.encoding or _unicode_form(data), None
    if not encoding:
        _refuse_binary(data[:_SAMPLE].decode("latin-1"))
        encoding, doubt = _code_page(data)
    try:
        text = data.decode(encoding, "replace")
    except (LookupError, ValueError):
        raise Unreadable(
            tr("“{encoding}” is not the name of a text encoding", encoding=encoding)
        ) from None
    # DOS programs end a file with Ctrl+Z, and some others pad it with zeros.
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    text = _COLOURS.sub("", text)
    _refuse_binary(text[:_SAMPLE])
    return Decoded(with_plain_line_ends(text.replace("\x00", "")), encoding, doubt)


def with_plain_line_ends(text: str) -> str:
    """Python's csv module, misused on Windows, ends lines with two returns and a feed."""
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _refuse_binary(text: str) -> None:
    if len(_CONTROLS.findall(text)) > 1 + len(text) // 50:
        raise Unreadable(tr("this is not text, a spreadsheet or a document that holds questions"))


def _unicode_form(data: bytes) -> str:
    for mark, name in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return name.removesuffix("-sig")
    head = data[:_SAMPLE]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > 1 + len(head) // 50 + 4 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    text = data.decode(errors="replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return "utf-8" if beyond_ascii >= 2 * damaged else ""


def _code_page(data: bytes) -> tuple[str, Doubt | None]:
    first = re.search(rb"[\x80-\xff]", data)
    start = max(0, first.start() - 500) if first else 0
    sample = data[start : start + _SAMPLE]
    scores: dict[str, float] = {}
    for page, score in (*_alphabet_scores(sample), *_east_asian_scores(sample)):
        scores[page] = max(score, scores.get(page, score))
    # Pages that agree on this text are one candidate.
    distinct: dict[str, str] = {}
    for page in sorted(scores, key=scores.__getitem__, reverse=True):
        distinct.setdefault(sample.decode(page, "replace"), page)
    pages = list(distinct.values())
    top = scores[pages[0]]
    if top < _POOR:
        pages = list(dict.fromkeys([*_detected(sample), *pages[:3]]))
    else:
        pages = [page for page in pages if scores[page] > top - _CLOSE]
    if len(pages) == 1:
        return pages[0], None
    names = dict(ENCODINGS)
    cause = tr(
        "The file does not say how its letters are stored; it was read as {name}.",
        name=names[pages[0]],
    )
    return pages[0], Doubt("encoding", cause, tuple((page, names[page]) for page in pages))


def _alphabet_scores(sample: bytes) -> Iterator[tuple[str, float]]:
    """Each page, by how well its text fits a language that is written in it."""
    for page in dict.fromkeys(page for language in LANGUAGES for page in language.pages):
        text = sample.decode(page, "replace")
        used = Counter(re.findall(r"[^\x00-\x7f]", text))
        total = used.total() or 1
        oddness = (len(_UNLIKE_A_WORD.findall(text)) + _stray_capitals(text)) / total
        words = common_word_counts(text)
        for language in LANGUAGES:
            if page in language.pages:
                fit = sum(n * _fit(c, language.letters) for c, n in used.items()) / total
                spoken = words[language.code] / (max(words.values()) + 2)
                rarity = 0.05 if language.pages.index(page) else 0.025 * (page != "cp1252")
                yield page, fit - oddness + 0.25 * spoken - rarity


def _fit(character: str, letters: str) -> float:
    rank = max(letters.find(character), letters.find(character.lower()))
    if rank >= 0:
        return 1 - max(0.012, 0.0005 * len(letters)) * rank - 0.12 * character.isupper()
    if character in _SIGNS:
        return 0.9
    return 0.3 if character.isalpha() else -0.5  # a foreign name has foreign letters


def _stray_capitals(text: str) -> int:
    return sum(
        before.islower() and after.isupper()
        for word in re.findall(r"\w+", text)
        if not word.isascii() and not word[1:].islower()
        for before, after in pairwise(word)
    )


def _east_asian_scores(sample: bytes) -> Iterator[tuple[str, float]]:
    for page, (weight, first_bytes) in _EVERYDAY.items():
        text = codecs.getincrementaldecoder(page)("replace").decode(sample)
        runs = re.findall(r"[^\x00-\x7f]+", text)
        # An accent and the letter after it can pass for one such character, but seldom for two.
        pairs = (c.encode(page, "ignore") for run in runs if len(run) > 1 for c in run)
        everyday = sum(len(pair) == 2 and pair[0] in first_bytes for pair in pairs)
        total = sum(len(run) if len(run) > 1 else 0.3 for run in runs) or 1
        yield page, weight * (everyday - 3 * text.count("\ufffd")) / total


def _detected(sample: bytes) -> list[str]:
    """For a language whose alphabet is not listed."""
    from charset_normalizer import from_bytes

    pages = [page for page, _ in ENCODINGS if not page.startswith("utf")]
    match = from_bytes(sample, cp_isolation=pages).best()
    return [match.encoding] if match and match.encoding in pages else []
