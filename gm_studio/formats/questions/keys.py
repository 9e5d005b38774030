"""Which options an answer may name. `key_solver` chooses among them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gm_studio.content.true_false import place_of_true
from gm_studio.content.words import as_seen, fold
from gm_studio.formats.questions import lexicon

_ALPHABETS = ("abcdefgh", "абвгде", "αβγδε", "アイウエオ", "אבגד", "أبجد", "กขคง", "가나다라")
LETTER_PLACES = {"с": 2} | {letter: at for each in _ALPHABETS for at, letter in enumerate(each)}
_LOOKALIKES = str.maketrans("асе", "ace")
_BARE = re.compile(r"""[(\[{"'#]*([^\W_])[)\]}"'.:,;]*""")
_LABEL = re.compile(
    r"(?is)(?:(?:option|answer|choice|letter|letra|opci[oó]n|alternativa)[ _]?)?"
    r"[(\[]?([^\W_]|[0-9]{2})(?:(\s*+[.):\]\-–—,;(]++)|\s|$)\s*+(.*)"
)
_TEXT_AND_LETTER = re.compile(r"(?s)(..+|\d) \(([a-hA-H])\)\.?")
_ANOTHER = re.compile(
    r"[.)]? ?(?:[,;&/+]|and|or|und|et|và|dan|y|e) ?(?:and )?"
    r"\(?(?:[a-f](?:[.),]|$)|[B-F]\b|A[.,)]|A$)"
)
_SEVERAL = re.compile(r"(?i)[a-f1-6](?:(?:[\s,;/&+.)]|and|or|und|és|et|y)*+[a-f1-6]\b){1,5}[.)]?")
# “a-T, b-F, c-F” judges every option.
_EACH = re.compile(r"(?i)(?:\(?[a-f] ?[-–:.)=] ?[^\W\d_]{1,10}(?:[,;]? |[,;]|\.?$)){3,}")
_IS_RIGHT = re.compile(r"(?i)(?:option )?\(?([a-h])\)? (\D{4,30})")
_LISTED = re.compile(r"\[?[a-h\d](\s*([,;|/&+.\s]|and|und)\s*[a-h\d])+[,\]]?|a?b?c?d?e?f?")
_FIGURE = re.compile(r"\d+[^\s)]\d")  # 1.50 is not option 1, “50”


class Places(NamedTuple):
    """The option that an answer names, in each way of reading it."""

    letter: int | None = None
    text: int | None = None
    one: int | None = None
    zero: int | None = None
    is_labelled: bool = False  # the author typed the options' letters or numbers
    is_worded: bool = False  # “option 2”
    is_sure: bool = False  # “2) Paris” says it twice, and nothing of how to read other answers

    @property
    def fits(self) -> bool:
        return self[:4] != (None, None, None, None)


NOWHERE = Places()


def options_named(options: Sequence[str], labels: Sequence[str], answer: str) -> set[int]:
    return {at for at in places_named(options, labels, answer)[:4] if at is not None}


def names_another(answer: str) -> bool:
    """“A and B, because…”"""
    return bool(bare_name(answer[:1]) and _ANOTHER.match(answer, 1))


def names_several(answer: str, options: Sequence[str]) -> bool:
    parts = {part.strip(" \"'[]") for part in re.split(r"[,;|\n]", answer)}
    if len(parts) > 1 and parts <= set(options):
        return True
    is_short = 1 < len(answer) < 200 and not answer.isdigit()
    return is_short and any(each.fullmatch(answer.lower()) for each in (_LISTED, _SEVERAL, _EACH))


def answer_and_note(options: Sequence[str], labels: Sequence[str], said: str) -> tuple[str, str]:
    """Parts “B. Kiwi, which has no wings” into what names the option and what explains it."""
    said = said.strip("*_ ")
    if len(said) < 3 or find_option(options, said) is not None or _EACH.fullmatch(said):
        return said, ""
    if _TEXT_AND_LETTER.fullmatch(said) and places_named(options, labels, said).is_sure:
        return said, ""  # “A. Lincoln (B)”
    if (found := _IS_RIGHT.fullmatch(said)) and lexicon.names_the_answer(found[2]):
        return found[1], ""
    found = _LABEL.fullmatch(said)
    named = options_named(options, labels, found[1]) if found else set()
    if found and len(named) == 1 and found[3] and not _SEVERAL.fullmatch(said):
        own, rest = options[min(named)].rstrip(". "), found[3].lstrip("(-–— ")
        starting = [o for o in options if _starts_with(rest, o.rstrip(". "))]
        is_echoed = bool(starting) and max(starting, key=len).rstrip(". ") == own
        note = rest[len(own) :] if is_echoed else rest
        if (is_echoed or (found[2] and not starting and not found[1].isdigit())) and not (
            _ANOTHER.match(note) or _ANOTHER.match(said, found.end(1))
        ):
            is_subject = is_echoed and found[2] and re.match(" [a-z]", note)  # “B - Kiwi has none”
            return found[1], rest if is_subject else note.lstrip(").,:;-–— ")
    for cut in list(re.finditer(r"[.,;!] | [-–—(]", said[:300]))[::-1]:
        rest = said[cut.end() :].strip(" ")
        is_second = any(_starts_with(rest.removeprefix("and "), o) for o in options)
        is_aside = "(" in cut[0] and rest[:-1].isalpha() and rest[:-1].lower() not in lexicon.WRONG
        if (
            (len(rest) > 8 or (is_aside and len(rest) > 4))
            and not is_second
            and find_option(options, said[: cut.start()]) is not None
        ):
            return said[: cut.start()], rest.removesuffix(")" * ("(" in cut[0]))
    return said, ""


def _starts_with(text: str, option: str) -> bool:
    head, following = text[: len(option)], text[len(option) : len(option) + 2]
    is_whole = not following[:1].isalnum() and not following[1:].isdigit()
    return bool(option) and head.casefold() == option.casefold() and is_whole


def find_option(options: Sequence[str], answer: str) -> int | None:
    """Case and a full stop are overlooked only if that leaves one option."""
    for tidy in as_seen, lambda text: as_seen(text).casefold().strip(".\"'“”„ "):
        wanted = tidy(answer)
        found = {as_seen(o): at for at, o in enumerate(options) if wanted and tidy(o) == wanted}
        if len(found) == 1:
            return found.popitem()[1]
    return None


def places_named(
    options: Sequence[str], labels: Sequence[str], answer: str, name: str = ""
) -> Places:
    """`name` is the letter or number that the answer is known to stand for."""
    name = name or (bare_name(answer) if len(answer) < 9 else "")
    if name:
        spellings = _spellings(answer)
        text = None
        if not spellings.isdisjoint(options):
            text = find_option(options, answer)
        elif len(options) == 2:
            text = _by_truth(options, answer)
        if (
            not labels and "" not in options
        ):  # the usual case, which a large table needs to be quick
            return _by_name(name, (), len(options), text)
        return _among(options, _by_name(name, tuple(labels), len(options), text))
    if not answer:
        return NOWHERE
    text = _by_text(options, answer)
    if text is not None and len(answer.strip("().")) > 2:  # “C. S. Lewis”
        return Places(text=text)
    if both := _TEXT_AND_LETTER.fullmatch(answer):  # “Kiwi (A)”
        at = find_option(options, both[1])
        if at is not None and at == places_named(options, labels, both[2]).letter:
            return Places(text=at, is_sure=True)
    found = _LABEL.fullmatch(answer)
    if (
        not found
        or _EACH.fullmatch(answer)
        or _FIGURE.match(answer)
        or (_SEVERAL.fullmatch(answer) and len(answer) > 2 and not _echoes(found, options))
    ):
        return Places(text=text)
    name = "#" * (found.start(1) > 1 and found[1].isdigit()) + found[1].lower()
    places = _among(options, _by_name(name, tuple(labels), len(options), None))
    letter, _, one, zero = (
        at if at is not None and _agrees(found, options, at, bool(labels)) else None
        for at in places[:4]
    )
    echoed = find_option(options, found[3].strip("()-–— ")) if found[3] else None
    if echoed is not None and echoed in (letter, one, zero):
        return Places(text=echoed, is_sure=True)
    return places._replace(letter=letter, text=text, one=one, zero=zero)


@lru_cache(maxsize=2000)
def bare_name(answer: str) -> str:
    """The letter or digit of “(B)” or “2.”, or ""."""
    found = _BARE.fullmatch(unicodedata.normalize("NFKC", answer).lower())
    return found[1] if found and (found[1] in LETTER_PLACES or found[1].isdecimal()) else ""


@lru_cache(maxsize=2000)
def _spellings(answer: str) -> frozenset[str]:
    bare = answer.strip(".\"'")
    cases = bare, bare.lower(), bare.upper(), bare.capitalize()
    forms = "{}", "{}.", '"{}"', "'{}'", "“{}”", "„{}“"
    return frozenset((answer, *(form.format(case) for form in forms for case in cases)))


@lru_cache(maxsize=2000)
def _by_name(name: str, labels: tuple[str, ...], count: int, text: int | None) -> Places:
    """“#2” stands for “option 2”, which is as good as a letter."""
    names = [(bare_name(label) or label).translate(_LOOKALIKES) for label in labels]
    own, is_numbered = name.lstrip("#").translate(_LOOKALIKES), "".join(labels).isdigit()
    letter = one = zero = -1
    if names.count(own) == 1:
        letter, one = (-1, names.index(own)) if own.isdigit() else (names.index(own), -1)
    elif own.isdecimal() and not is_numbered:
        zero = int(own)
        letter, one = (zero - 1, -1) if name[0] == "#" else (-1, zero - 1)
    elif not labels or (is_numbered and own.isascii()):  # a web page shows numbers as letters
        letter = LETTER_PLACES.get(own if labels else name, -1)
    found = [at if 0 <= at < count else None for at in (letter, one, zero)]
    return Places(found[0], text, found[1], found[2], bool(labels), name[0] == "#")


def _among(options: Sequence[str], places: Places) -> Places:
    """An empty cell is no option."""
    letter, text, one, zero = (at if at is not None and options[at] else None for at in places[:4])
    return places._replace(letter=letter, text=text, one=one, zero=zero)


def _by_text(options: Sequence[str], answer: str) -> int | None:
    if answer in options:
        return options.index(answer)
    if (at := find_option(options, answer)) is not None:
        return at
    folded = list(map(fold, options))
    if (at := find_option(folded, fold(answer).strip("[]"))) is not None:
        return at if folded.count(folded[at]) == 1 else None
    if all(o.startswith(f"{letter} ") for letter, o in zip("ABCDEF", options, strict=False)):
        return find_option([option[2:] for option in options], answer)
    return _by_truth(options, answer)


def _by_truth(options: Sequence[str], answer: str) -> int | None:
    truth = lexicon.truth(answer)
    return abs(at - truth[1]) if truth and (at := place_of_true(options)) is not None else None


def _echoes(found: re.Match[str], options: Sequence[str]) -> bool:
    """“B) 4” is a letter and its option, not two answers."""
    return ")" in (found[2] or "") + found[3][-1:] or (found[2] == "." and found[3] in options)


def _agrees(found: re.Match[str], options: Sequence[str], at: int, is_labelled: bool) -> bool:
    """Whether the words after a letter leave it standing: “B) Paris”, “B, because…”."""
    label, mark, rest = found.groups()
    if not rest:
        return True
    if any(_starts_with(rest, o) for o in options) and not _starts_with(rest, options[at]):
        return False
    echoed = find_option(options, rest)
    echoed = find_option(options, rest.strip("()-–— ")) if echoed is None else echoed
    if echoed is not None:
        return options[echoed] == options[at]
    names_another = re.search(
        r"(?:^|[,;&/] ?|\b(?:and|or) )\(?(?:[a-f][.)]|[B-F]\b|A[.,)]|A$)", rest
    )
    # Where nobody typed the letters, “A. Lincoln” is more likely a name.
    is_letter = is_labelled or _starts_with(rest, options[at])
    return is_letter and bool(mark) and not label.isdigit() and not names_another
