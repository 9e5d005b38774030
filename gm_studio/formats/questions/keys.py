"""The one solver of keys. “2” may be an option's text or its place: the whole file decides."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from gm_studio.content.language import tr
from gm_studio.content.true_false import place_of_true
from gm_studio.content.words import as_seen, fold
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.reading import Doubt, Key

# One way of reading the answers rules out another if it explains this many times more of them.
_LEAD = 5
_WAYS = (Key.LETTER, Key.TEXT, Key.FROM_ONE, Key.FROM_ZERO)  # in the order of `Places`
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


class Keyed(Protocol):
    """A question's evidence, from any format."""

    @property
    def options(self) -> Sequence[str]: ...
    @property
    def marked(self) -> Sequence[int]: ...
    @property
    def answer(self) -> str: ...
    @property
    def places(self) -> Places: ...


class Hints(NamedTuple):
    """What a table's header, or its lack of one, says about its answers."""

    declared: Key | None = None
    is_numbered: bool = False  # “Option 1”, “Option 2”
    unsure: str = ""  # why the answers may be something else
    may_go_by_place: bool = False
    is_column: bool = False  # the answers have a place of their own, so even a rare number is one


class NoKey(Exception):
    """Why no option can be taken as the right one."""


class UnknownKey(NoKey):
    """Its answer names none of the options."""


class SeveralKeys(NoKey):
    """It has more than one right option, so no choice of the author's would keep its meaning."""


def options_named(options: Sequence[str], labels: Sequence[str], answer: str) -> set[int]:
    return {at for at in places_named(options, labels, answer)[:4] if at is not None}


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
            return found[1], note.lstrip(").,:;-–— ")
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


class FileKeys:
    """Weighs a file's answers, and then gives each question's right option."""

    def __init__(
        self, questions: Sequence[Keyed], chosen: Key | None, hints: Hints | None = None
    ) -> None:
        """With hints, the first or last option may be chosen in spite of the answers."""
        self.doubt: Doubt | None = None
        self.has_keys = any(question.answer or question.marked for question in questions)
        self._unsure = hints.unsure if hints and not chosen else ""
        self._place = None
        if chosen in (Key.FIRST, Key.LAST) and (hints or not self.has_keys):
            self._place = chosen
        hints = hints or Hints()
        counts = Counter(question.places for question in questions if question.answer)
        zeros = {places.is_worded for places in counts if places.zero == 0}
        self._fits = {
            p: _fitting(p, chosen is Key.FROM_ZERO or p.is_worded in zeros) for p in counts
        }
        voters = [places for places in counts if not places.is_sure] or list(counts)
        fits = [(self._fits[places], counts[places]) for places in voters]
        self._ways, self._weak = ([chosen], []) if chosen in _WAYS else _weighed(fits, hints)
        self._named = {places: self._meant(places) for places in counts}
        if questions and not self._place and (cause := self._cause()):
            is_open = hints.may_go_by_place or self._unsure or not self.has_keys
            ways = [*self._ways, *((Key.FIRST, Key.LAST) if is_open else ())]
            self.doubt = Doubt("key", cause, tuple((way.value, _in_words(way)) for way in ways))

    @property
    def key(self) -> Key | None:
        return self._place or (None if self.doubt else next(iter(self._ways), None))

    def way_of(self, places: Places) -> Key | None:
        """What the key rests on. None if that is a mark."""
        fit = self._fits.get(places, {})
        return self._place or next((way for way in (*self._ways, *fit) if way in fit), None)

    def right_option(self, question: Keyed) -> int:
        options, marked = question.options, question.marked
        if self._place:
            used = [at for at, option in enumerate(options) if option] or [0]
            return used[0 if self._place is Key.FIRST else -1]
        if self._unsure:
            raise NoKey(tr("the file does not settle which option is right"))
        if len(marked) > 1 and len({options[at] for at in marked}) > 1:
            raise SeveralKeys(tr("more than one option is marked as right"))
        if not question.answer:
            if marked:
                return marked[0]
            raise NoKey(tr("no answer is marked as right"))
        named = self._named[question.places]
        if len(named) != 1 and (-1 in named or len({options[at] for at in named}) != 1):
            raise _no_key(question, bool(named))
        if marked and options[marked[0]] != options[named[0]]:
            raise NoKey(tr("one option is marked as right, and its answer names another"))
        return named[0]

    def _meant(self, places: Places) -> list[int]:
        """None, one, or several if it hangs on a doubt. -1 stands for a place out of range."""
        fit = self._fits[places]
        likely = {way: fit[way] for way in self._ways if way in fit}
        is_number = Key.FROM_ONE in fit or Key.FROM_ZERO in fit
        if not likely.keys() - self._weak:
            # A stray letter or text among other answers is still clear. A stray number is not.
            likely = {} if is_number and len(set(fit.values())) > 1 else fit
            return sorted({at for way, at in likely.items() if way in _WAYS[:2]})
        if places.is_labelled and Key.LETTER in likely:
            return [likely[Key.LETTER]]
        if is_number and {*_WAYS[2:]} <= {*self._ways} - {*self._weak} and not places.is_labelled:
            return sorted({*likely.values(), *(fit.get(way, -1) for way in _WAYS[2:])})
        return sorted(set(likely.values()))

    def _cause(self) -> str:
        if not self.has_keys:
            return tr("Nothing in the file says which option is right.")
        if self._unsure or all(len(named) < 2 for named in self._named.values()):
            return self._unsure
        if Key.TEXT in self._ways:
            return tr(
                "An answer may be the right option's own text, or its place among the options."
            )
        return tr("The file does not show whether its answers count the options from 0 or from 1.")


def _no_key(question: Keyed, is_ambiguous: bool) -> NoKey:
    answer = question.answer[:60]
    if is_ambiguous:
        return NoKey(tr("its answer “{answer}” may name one option or another", answer=answer))
    if names_several(question.answer, question.options):
        return SeveralKeys(tr("its answer “{answer}” names more than one option", answer=answer))
    why = tr("its answer “{answer}” does not name one of its options", answer=answer)
    return SeveralKeys(why) if _ANOTHER.match(answer, 1) else UnknownKey(why)


def _fitting(places: Places, has_zero: bool) -> dict[Key, int]:
    fit = {way: at for way, at in zip(_WAYS, places, strict=False) if at is not None}
    if not has_zero and (places.is_labelled or places.is_worded):
        fit.pop(Key.FROM_ZERO, None)  # who letters options, or says “option 2”, counts from 1
    return fit


def _weighed(fits: list[tuple[dict[Key, int], int]], hints: Hints) -> tuple[list[Key], list[Key]]:
    """The ways that no other rules out, the best first, and those too rare to name a key alone."""

    def only(way: Key, other: Key | None = None) -> int:
        return sum(count for fit, count in fits if way in fit and other not in fit)

    ways = [w for w in _WAYS if only(w) and all(only(o, w) <= _LEAD * only(w, o) for o in _WAYS)]
    ways.sort(key=lambda way: (-only(way), way is not hints.declared))
    if ways[:1] == [hints.declared]:
        ways = [way for way in ways if way is ways[0] or only(way, ways[0])]
    # Under “Option 1”, an answer that is always 1 puts the right option first.
    numbers = {(fit.get(Key.FROM_ONE), fit.get(Key.FROM_ZERO)) for fit, _ in fits} - {(None, None)}
    if hints.is_numbered and numbers == {(0, 1)} and only(Key.FROM_ONE) >= 8:
        ways = [way for way in ways if way is not Key.FROM_ZERO or Key.FROM_ONE not in ways]
    # A few numbers among letters or texts are more likely slips than places.
    answered = 0 if hints.is_column else sum(count for _, count in fits)
    return ways, [way for way in _WAYS[2:] if 2 * only(way) < answered]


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


def _in_words(way: Key) -> str:
    return {
        Key.TEXT: tr("The answer is the right option's own text"),
        Key.LETTER: tr("The answer is a letter, and A is the first option"),
        Key.FROM_ONE: tr("The answer is a number, and 1 is the first option"),
        Key.FROM_ZERO: tr("The answer is a number, and 0 is the first option"),
        Key.FIRST: tr("The first option is always the right one"),
        Key.LAST: tr("The last option is always the right one"),
    }[way]
