"""Which of a file's questions a pack has already, or the file has twice."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec.structs import replace

from gm_studio.content.progress import Progress, tracked, unwatched
from gm_studio.content.question import Ids, Question
from gm_studio.content.words import as_seen, fold


class OnDuplicate(StrEnum):
    SKIP = "skip"
    REPLACE = "replace"
    KEEP = "keep"


def duplicates(
    held: Sequence[Question], incoming: Sequence[Question], progress: Progress = unwatched
) -> dict[int, int]:
    """From a position in `incoming` to that of the first copy, in the two lists end to end."""
    first: dict[int, int] = {}
    found = {}
    for at, question in enumerate(tracked([*held, *incoming], progress)):
        by_answer, by_options = _marks(question)
        original = min(first.get(by_answer, at), first.get(by_options, at))
        first.setdefault(by_answer, original)
        first.setdefault(by_options, original)
        if original != at and at >= len(held):
            found[at - len(held)] = original
    return found


def merged(
    held: Sequence[Question],
    incoming: Sequence[Question],
    originals: dict[int, int],
    rule: OnDuplicate,
    progress: Progress = unwatched,
) -> list[Question]:
    """The questions to store. One that replaces another has its id, and so its play history."""
    ids = Ids(question.id for question in held)
    result: dict[int, Question] = {}
    for at, question in enumerate(tracked(incoming, progress)):
        if at not in originals or rule is OnDuplicate.KEEP:
            id_ = ids.keep(question.id) or ids.of(question.text)
            result[len(held) + at] = question if id_ == question.id else replace(question, id=id_)
        elif replaces(question, old := result.get(originals[at]) or held[originals[at]], rule):
            result[originals[at]] = _replacing(old, question)
    return list(result.values())


def replaces(new: Question, old: Question, rule: OnDuplicate) -> bool:
    """A key is never lost to a draft, whichever of the two came first."""
    return bool(new.answer) and (rule is OnDuplicate.REPLACE or not old.answer)


def _replacing(old: Question, new: Question) -> Question:
    """What the file says nothing about stays: a spreadsheet cannot bring the picture back."""
    extras = "note", "tags", "difficulty", "source", "picture", "reveal_picture", "seconds"
    return replace(new, id=old.id, **{n: getattr(new, n) or getattr(old, n) for n in extras})


def _marks(question: Question) -> tuple[int, int]:
    """The text alone is not enough: "Which is the odd one out?" may be many questions.

    Nor are answers folded: "ó" and "o" are different answers in a spelling quiz.
    """
    asked = fold(question.text), question.asked_with
    by_options = hash((asked, frozenset(question.options)))
    if not question.answer:
        return by_options, by_options
    return hash((asked, as_seen(question.answer).casefold())), by_options
