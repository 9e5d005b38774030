"""What a table adds to an answer for the solver: its titles, and how cells spell things."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from gm_studio.formats.questions.key_solver import Hints
from gm_studio.formats.questions.keys import (
    LETTER_PLACES,
    Places,
    bare_name,
    places_named,
)
from gm_studio.formats.questions.reading import Key, Role
from gm_studio.formats.questions.tables.cells import Exact, Row, filled, truth_of
from gm_studio.formats.questions.tables.titles import (
    OWN_ANSWER_TITLE,
    Sense,
    is_template,
    meaning_of,
)

_ORDINALS = ("i", "ii", "iii", "iv", "first", "second", "third", "fourth")
_WORDED = re.compile(r"([^\W\d_]{2,20}?)([\s_:-]*)([a-h0-8])\)?")


@lru_cache(maxsize=2000)
def _name_in(answer: str) -> str:
    """The letter or number of “B”, “2.0”, “third” or “Option 2”, as the solver takes it."""
    text = unicodedata.normalize("NFKC", answer).lower() if len(answer) < 25 else ""
    if text in _ORDINALS:
        return "abcd"[_ORDINALS.index(text) % 4]
    if not (worded := _WORDED.fullmatch(text)):
        return bare_name(re.sub(r"(?<=\d)[.,]0+$", "", text))
    word, gap, last = worded.groups()
    if not gap and last.isalpha() and word not in ("option", "answer", "choice", "opt"):
        return ""  # “alternative” is not option E
    return "#" * last.isdigit() + last if meaning_of(word) in (Role.OPTION, Sense.REPLY) else ""


def pointer(answer: str) -> tuple[int | None, int | None]:
    """The place that a letter or “Option 2” names, and the value of a bare digit."""
    name = _name_in(answer)
    if name.startswith("#"):
        return max(0, int(name[1]) - 1), None
    return LETTER_PLACES.get(name), int(name) if name.isdecimal() else None


class AnswerColumn:
    def __init__(self, titles: Row, option_titles: Row, answer_title: str) -> None:
        titled = {
            _title_key(title): letter
            for letter, title in zip("abcdefgh", option_titles, strict=False)
            if title and not title.isdigit() and option_titles.count(title) == 1
        }
        self._name = lru_cache(2000)(lambda text: titled.get(_title_key(text)) or _name_in(text))
        digits = [re.search(r"\d+", title) for title in option_titles[:2]]
        is_index = re.search("ind|idx", answer_title.lower())
        self.hints = Hints(
            _declared(titles, option_titles, answer_title),
            is_numbered=[d[0] for d in digits if d] == ["1", "2"] and not is_index,
            may_go_by_place=not titles,
            is_column=True,
        )

    def places(self, answer: str, options: Row) -> Places:
        name = self._name(answer)
        if isinstance(answer, Exact) and answer not in options:  # 0.71 names 71%
            same = (o for o in options if isinstance(o, Exact) and o.value == answer.value)
            answer = next(same, answer)
        places = places_named(options, (), answer, name)
        if (
            places.text is None
            and filled(options) == 2
            and not places.fits
            and not answer.isdigit()
        ):
            truth = truth_of(answer)  # a cell may say it with a sign or an initial
            found = [at for at, o in enumerate(options) if len(o) > 1 and truth_of(o) is truth]
            return Places(text=found[0]) if truth is not None and len(found) == 1 else places
        return places


def _title_key(text: str) -> str:
    return text.casefold().replace("_", "").replace(" ", "")


def _declared(titles: Row, option_titles: Sequence[str], answer_title: str) -> Key | None:
    """The way of naming options that the header itself declares."""
    title = answer_title.lower()
    if answer_title == OWN_ANSWER_TITLE or re.search(
        r"letter|buchstabe|\ba ?[-–/] ?[b-f]\b", title
    ):
        return Key.LETTER
    if re.search(r"\b0 ?[-–] ?([1-5]|based)|(zero|from)[- _]?(based|0)", title):
        return Key.FROM_ZERO
    if is_template(titles) or re.search(r"\b1 ?[-–] ?([2-6]|based)|from 1", title):
        return Key.FROM_ONE
    if option_titles and re.search(r"(?<!\d)0$", option_titles[0]):
        return Key.FROM_ZERO
    return Key.TEXT if "text" in title else None
