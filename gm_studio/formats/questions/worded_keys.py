"""Whether words that were found with a question can be trusted as its key.

Any text can pass for a worded answer, so a misread file ends up here, and must show it.
"""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from gm_studio.content.language import tr
from gm_studio.formats.questions import lexicon

_SAMPLE = 300  # rows
_LONG, _FAR = 100, 8  # an answer of so many characters, and so many times the usual length
_LISTED = re.compile(r"(?is)\s\s\|+\s\s|\s\|+\s.+\s\|+\s|^\(?a[.)] .+\s\(?b[.)] .+\s\(?c[.)] ")
_NO_WORDS = re.compile(r"[\ufffd\ue000-\uf8ff☐□]|(?:[a-f][.)] )?(?:_{4}|[_.… ]{4,}$)")
_LABELLED = re.compile(r"\(?[A-Fa-f]\) \S")  # not “E. coli”
_LETTER = re.compile(r"(?i)[(\"“]?([a-f])(?:[.)\"”]|$)")
_PARTING = re.compile(r"\n|[|;,\t]| / |  ")
_BARE = re.compile(r"(?i)^\W*+(?:[a-f1-6][.)] )?| \([^()]*\)$|\.$")


class Answered(NamedTuple):
    text: str
    answer: str  # empty if none was found
    is_named: bool  # a label, a column's title or a key list calls it the answer


class WordedKeys:
    def __init__(self, rows: Sequence[Answered]) -> None:
        """The rows are the file's questions that have no options."""
        rows = rows[:: len(rows) // _SAMPLE + 1]
        given = [row for row in rows if row.answer]
        self._usual = median([len(row.answer) for row in given] or [0])
        counts = Counter(row.answer.casefold() for row in given)
        self._token, self._share = "", 0.0
        if len({row.text for row in given}) > 3:
            self._token, count = counts.most_common(1)[0]
            self._share = count / len(given)
        # What only its place makes an answer needs a file that keeps to that layout.
        has_titles = any(n > 1 and answer in lexicon.QUESTION for answer, n in counts.items())
        sound = sum(not self._fault(row) for row in given)
        self._is_regular = sound * 2 > len(rows) and not has_titles

    def doubt(self, row: Answered) -> str:
        """Why its answer is not taken, or "" if it is."""
        if fault := self._fault(row):
            return fault
        if row.is_named or self._is_regular:
            return ""
        return tr("nothing in the file shows that “{answer}” is its answer", answer=row.answer[:60])

    def _fault(self, row: Answered) -> str:
        text, answer, is_named = row
        shown = answer[:60]
        if self._share > (0.8 if is_named else 0.5) and answer.casefold() == self._token:
            return tr("most of the file's answers would be “{answer}”", answer=shown)
        if _LISTED.search(answer[:400]):
            return tr("its answer “{answer}” looks like a list of options", answer=shown)
        if _LABELLED.match(answer) or _names_unread_option(text, answer):
            return tr("its answer “{answer}” names an option that was not read", answer=shown)
        is_long = len(answer) > max(_LONG, _FAR * self._usual)
        is_question = answer.endswith("?") and self._usual < len(answer) / 2 and "?" not in text
        is_cut = answer.endswith((":", ":-", " because")) and " " in answer
        if is_cut or _NO_WORDS.match(answer) or (not is_named and (is_long or is_question)):
            return tr("“{answer}” does not look like an answer", answer=shown)
        return ""


def _names_unread_option(text: str, answer: str) -> bool:
    """Options that no reading found are left in the question's text, below its first line."""
    if letter := _LETTER.match(answer):
        labels = set(re.findall(r"(?<![^\s\"“])\(?([a-f])[.)] ", text.lower()))
        if labels >= {"a", "b", letter[1].lower()}:
            return True
    if not (below := text.partition("\n")[2]):
        return False
    if answer in map(str.strip, below.split("\n")):
        return True
    parts = {_BARE.sub("", part.strip()).casefold() for part in _PARTING.split(below)} - {""}
    return len(parts) > 2 and _BARE.sub("", answer).casefold() in parts
