"""Rows with an answer and no options: numbers, true-or-false questions and pairs."""

import re
from collections.abc import Sequence
from contextlib import suppress

from gm_studio.content.language import tr
from gm_studio.content.numbers import NumberError, plain_number
from gm_studio.content.true_false import TRUE_FALSE, YES_NO
from gm_studio.formats.questions.collector import Collector, Extras
from gm_studio.formats.questions.file_numbers import (
    FileNumbers,
    are_calculations,
    asks_to_calculate,
    fraction_or_power,
    is_worked_out,
    read_shown,
)
from gm_studio.formats.questions.reading import Settings
from gm_studio.formats.questions.tables.cells import Exact, share
from gm_studio.formats.questions.worded_keys import Answered, WordedKeys

_INITIALS = (("t", "f"), ("v", "f"), ("w", "f"), ("r", "f"), ("b", "s"), ("y", "n"))
_CODE = re.compile(r"0\d+")  # 007 is not 7


class LoneAnswers:
    def __init__(
        self, rows: Sequence[Answered], numbers: FileNumbers, settings: Settings, own: bool
    ) -> None:
        self._words, self._is_named = WordedKeys(rows), all(row.is_named for row in rows)
        self._numbers, self._own = numbers, own
        self._plain = own and not settings.decimal
        self._all_kinds = settings.all_kinds and not own  # our own tables declare their kinds
        self._truths = _truths([row.answer for row in rows])
        numeric = (row.text for row in rows[:300] if self._all_kinds and self._number(row.answer))
        self._is_worksheet = are_calculations(numeric)

    def collect(
        self,
        collector: Collector,
        where: str,
        text: str,
        answer: str,
        extras: Extras,
        warnings: Sequence[str],
    ) -> None:
        number = None if self._all_kinds and _CODE.fullmatch(answer) else self._number(answer)
        if not answer:
            collector.skip(where, tr("it has no answer"), text)
        elif text.isdigit() and number and not self._own:
            collector.skip(where, tr("it holds only numbers, and no question"), text)
        elif truth := self._truths.get(answer.lower()):
            collector.choice(where, text, *truth, **extras)
        elif number:
            if number[1]:
                extras.setdefault("unit", number[1])
            if self._all_kinds and is_worked_out(text, answer, self._is_worksheet):
                collector.about_next(
                    tr("the answer in its row; exact, as it is worked out"), warnings
                )
                collector.number(where, text, number[0], **extras)
            else:
                collector.guess(where, text, number[0], **extras)
        elif self._numbers.is_doubtful(answer):
            why = tr("the mark in {answer} may be for decimals or thousands", answer=answer)
            collector.skip(where, why, text)
        elif not self._own and (why := self._words.doubt(Answered(text, answer, self._is_named))):
            collector.doubted(where, text, why, **extras)
        elif not self._all_kinds:
            collector.pair(where, text, answer, **extras)
        elif exact := fraction_or_power(answer, self._is_worksheet or asks_to_calculate(text)):
            collector.number(where, text, exact, **extras)
        else:
            collector.worded(where, text, [answer], **extras)

    def _number(self, answer: str) -> tuple[str, str] | None:
        if self._plain:
            with suppress(NumberError):
                plain_number(answer)
                return str(answer), ""
        if isinstance(answer, Exact):
            is_fraction = self._all_kinds and "/" in answer and fraction_or_power(answer, True)
            return None if is_fraction else read_shown(answer, answer.value)
        return self._numbers.read(answer)


def _truths(answers: Sequence[str]) -> dict[str, tuple[tuple[str, ...], int]]:
    """For each way that the sheet says true or false, the two options and the right one."""
    lowered = [answer.lower() for answer in answers if answer]
    used = set(lowered)
    words = {word.lower() for pair in TRUE_FALSE + YES_NO for word in pair}
    # Among other answers, "No" and "Ja" may be a chemical symbol or a translation.
    pairs = TRUE_FALSE + (YES_NO if share(lowered, words.__contains__) >= 0.5 else ())
    truths: dict[str, tuple[tuple[str, ...], int]] = {}
    for pair in sorted(pairs, key=lambda pair: -sum(word.lower() in used for word in pair)):
        for at, word in enumerate(pair):
            truths.setdefault(word.lower(), (pair, at))
    for initials in (*_INITIALS, ("1", "0")):
        if used == set(initials) and (initials[0] != "1" or len(lowered) >= 5):
            pair = next(
                (p for p in TRUE_FALSE + YES_NO if p[0][0].lower() == initials[0]), pairs[0]
            )
            truths |= {word: (pair, at) for at, word in enumerate(initials)}
    return truths
