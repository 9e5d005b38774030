"""A number that nobody knows exactly: the closest team wins. An entry is a plain decimal."""

from decimal import Decimal
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gm_studio.content import numbers
from gm_studio.content.kinds.base import (
    DISTANCE,
    YEAR,
    Key,
    Kind,
    Mark,
    Unplayable,
    number_instruction,
)
from gm_studio.content.kinds.units import read_with_unit
from gm_studio.content.language import Voice, tr
from gm_studio.content.problems import Problem, Refusal, sentence

if TYPE_CHECKING:
    from gm_studio.content.question import Question

# Somebody is always closest, so a report judges a guess by the answer alone.
NEAR_PERCENT, NEAR_YEARS = 10, 10
_LIKELY_YEARS = range(1000, 2101)


class Guess(Kind):
    name = "guess"
    judging = DISTANCE
    attributes = ("unit",)
    is_declared = False
    is_numeric = True
    input = "keypad"

    def title(self) -> str:
        return tr("Guess")

    def flaw(self, question: "Question") -> Problem | None:
        try:
            numbers.plain_number(question.answer)
        except numbers.NumberError as error:
            why = str(error) if question.answer else tr("no right answer is given")
            return Problem(why, ("answer",))
        return None

    def read(self, question: "Question", typed: str, language: str) -> str:
        return read_with_unit(
            typed, question.unit, lambda text: numbers.plain(numbers.typed_number(text, language))
        )

    def check(self, question: "Question", entry: str) -> None:
        try:
            numbers.plain_number(entry)
        except numbers.NumberError as error:
            raise Refusal(sentence(str(error))) from None

    def judge(self, question: "Question", key: Key, entry: str) -> Mark:
        answer = Decimal(key[0])
        off = numbers.difference(Decimal(entry), answer).copy_abs()
        # As an int, since a range is searched one by one for any other number.
        may_be_year = answer == int(answer) and int(answer) in _LIKELY_YEARS
        is_year = question.unit.lower() == YEAR if question.unit else may_be_year
        is_near = off <= NEAR_YEARS if is_year else off * 100 <= answer.copy_abs() * NEAR_PERCENT
        return Mark.RIGHT if is_near else Mark.WRONG

    def show(self, question: "Question", entry: str, language: str) -> str:
        return numbers.show_number(Decimal(entry), language)

    def instruction(self, question: "Question", say: Voice) -> str:
        return number_instruction(question.unit, say)

    def signs(self, language: str) -> tuple[str, ...]:
        return numbers.decimal_mark(language), "-"

    def from_file(self, question: "Question", language: str) -> "Question":
        answer = question.answer.strip()
        if doubt := numbers.doubt_about(answer, language):
            raise Unplayable("answer", doubt)
        try:
            if "e" in answer.lower():
                number = numbers.plain_number(answer)
            else:
                number = numbers.typed_number(answer, language)
        except numbers.NumberError as error:
            why = tr("a question without options is a guess, but {error}", error=error)
            raise Unplayable("answer", why, is_pair=bool(answer)) from None
        return replace(question, answer=numbers.plain(number))

    def for_file(self, question: "Question", language: str) -> "Question":
        number = numbers.plain(numbers.plain_number(question.answer))
        return replace(question, answer=numbers.beyond_doubt(number, language))

    def as_decimal(self, question: "Question") -> tuple[str, str]:
        return question.answer, ""

    def agree(self, one: "Question", other: "Question") -> bool:
        return numbers.plain_number(one.answer) == numbers.plain_number(other.answer)
