"""Gathers what a reader finds, so that every format has the same idea of a playable question."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypedDict, Unpack

from msgspec.structs import replace

from gm_studio.content.kinds.base import Unplayable
from gm_studio.content.language import tr
from gm_studio.content.pictures import PictureError, picture_name
from gm_studio.content.problems import Unreadable
from gm_studio.content.question import Ids, Question, flaw_of
from gm_studio.formats.questions.reading import Item, Reading, Skipped

MAX_QUESTIONS = 250_000


class Extras(TypedDict, total=False):
    id: str
    unit: str
    note: str
    tags: tuple[str, ...]
    difficulty: str
    source: str
    locked: bool
    picture: str
    option_pictures: tuple[str, ...]
    reveal_picture: str
    sound: str
    video: str


class Collector:
    def __init__(self, format_: str, *, all_kinds: bool = False) -> None:
        self.reading, self.all_kinds = Reading(format_), all_kinds
        self._evidence, self._warnings = "", tuple[str, ...]()
        self._ids = Ids()
        # Adds what only our own tables say of the row at hand. It may raise Unplayable.
        self.finish: Callable[[Question], Question] | None = None

    def about_next(self, evidence: str = "", warnings: Iterable[str] = ()) -> None:
        """What the next question's key rests on, and what it has lost."""
        self._evidence, self._warnings = (
            evidence,
            tuple(dict.fromkeys(warnings)) if warnings else (),
        )

    def choice(
        self, where: str, text: str, options: Sequence[str], right: int, **extras: Unpack[Extras]
    ) -> None:
        """Empty options and repeats are dropped; `right` counts among them all."""
        kept = tuple(dict.fromkeys(filter(None, map(str.strip, options))))
        answer = options[right].strip()
        if extras:
            _keep_option_pictures(options, kept, extras)
        if not answer:
            self.skip(where, tr("the option that is marked as right is empty"), text)
        elif len(kept) == 1 and sum(bool(option.strip()) for option in options) > 1:
            self.skip(where, tr("all of its options are the same"), text)
        elif len(kept) == 1:
            self.pair(where, text, answer, **extras)
        else:
            self._add(where, text, answer, kept, extras)

    def draft(
        self, where: str, text: str, options: Sequence[str], why: str = "", **extras: Unpack[Extras]
    ) -> None:
        """It has no key, and counts as skipped too. With no options it needs `all_kinds`."""
        kept = tuple(dict.fromkeys(filter(None, map(str.strip, options))))
        _keep_option_pictures(options, kept, extras)
        extras["id"] = self._ids.keep(extras.get("id", "")) or self._ids.of(text.strip())
        question = Question(text.strip(), "", kept, **extras)
        if not kept:
            question = replace(question, declared_kind="text")
        if flaw := flaw_of(replace(question, answer=(*kept, "?")[0])):
            why = flaw.message if kept[1:] else why  # a key would not mend it
        elif kept or self.all_kinds:
            self.reading.items.append(Item(question, where, "", self._warnings))
        self.skip(where, why or tr("no option is marked as right"), text)

    def doubted(self, where: str, text: str, why: str, **extras: Unpack[Extras]) -> None:
        """A draft for a worded answer that is not trusted. Its warning shows that answer."""
        self._warnings += (why,)
        self.draft(where, text, (), why, **extras)

    def number(
        self, where: str, text: str, number: str, tolerance: str = "", **extras: Unpack[Extras]
    ) -> None:
        """An exact one, stored as `content.quantities` says. Without `all_kinds` it is a guess."""
        if self.all_kinds:
            self._add(where, text, number, (), extras, declared_kind="number", tolerance=tolerance)
        elif set(number) & set("/%"):
            self.pair(where, text, number, **extras)
        else:
            self.guess(where, text, number, **extras)

    def worded(
        self, where: str, text: str, answers: Sequence[str], why: str = "", **extras: Unpack[Extras]
    ) -> None:
        """With its accepted spellings. Without `all_kinds` it is skipped, for that reason."""
        first, *others = list(dict.fromkeys(filter(None, map(str.strip, answers)))) or [""]
        if self.all_kinds:
            self._add(where, text, first, (), extras, declared_kind="text", accept=tuple(others))
        else:
            self.pair(where, text, first, why, **extras)

    def guess(self, where: str, text: str, number: str, **extras: Unpack[Extras]) -> None:
        """The number is a plain decimal."""
        self._add(where, text, number, (), extras)

    def declared(self, where: str, text: str, answer: str, **extras: Unpack[Extras]) -> None:
        """A question whose kind `finish` gives."""
        self._add(where, text, answer, (), extras)

    def pair(
        self, where: str, text: str, answer: str, why: str = "", **extras: Unpack[Extras]
    ) -> None:
        """A question whose answer is words, with no options."""
        why = why or tr("it has no options, and its answer is not a number")
        pair = Question(text.strip(), answer.strip(), **extras)
        self._skip(Skipped(where, why, pair.text, pair if pair.text and pair.answer else None))

    def take(self, name: str, part: Reading) -> None:
        """Adds what was read of a part of the file, such as a table in a document."""
        whole = self.reading
        for item in part.items:
            id_ = self._ids.keep(item.question.id) or self._ids.of(item.question.text)
            question, place = replace(item.question, id=id_), f"{name}, {item.place}"
            whole.items.append(item._replace(question=question, place=place))
            if not item.is_draft:
                whole.questions.append(question)
                whole.places.append(place)
        whole.skipped += (row._replace(where=f"{name}, {row.where}") for row in part.skipped)
        whole.doubts += [doubt for doubt in part.doubts if doubt not in whole.doubts]
        if not whole.columns:
            whole.columns, whole.has_header, whole.key = part.columns, part.has_header, part.key

    def skip(self, where: str, why: str, text: str = "") -> None:
        self._skip(Skipped(where, why, text.strip()))

    def picture(self, data: bytes) -> str:
        """The name for a question's `picture`, or "" if the board could not show it."""
        try:
            name = picture_name(data)
        except PictureError:
            return ""
        self.reading.pictures[name] = data
        return name

    def _add(
        self,
        where: str,
        text: str,
        answer: str,
        options: tuple[str, ...],
        extras: Extras,
        **of_kind: Any,
    ) -> None:
        text = text.strip()
        extras["id"] = ("id" in extras and self._ids.keep(extras["id"])) or self._ids.of(text)
        question = Question(text, answer, options, **extras, **of_kind)
        try:
            question = self.finish(question) if self.finish else question
        except Unplayable as error:
            self.skip(where, str(error), text)
            return
        if flaw := flaw_of(question):
            self.skip(where, flaw.message, text)
            return
        self._check_count(where)
        self.reading.questions.append(question)
        self.reading.places.append(where)
        self.reading.items.append(Item(question, where, self._evidence, self._warnings))
        self._evidence, self._warnings = "", ()

    def _skip(self, skipped: Skipped) -> None:
        self._check_count(skipped.where)
        self.reading.skipped.append(skipped)
        self._evidence, self._warnings = "", ()

    def _check_count(self, where: str) -> None:
        if len(self.reading.questions) + len(self.reading.skipped) >= MAX_QUESTIONS:
            raise Unreadable(
                tr("a file holds at most {limit:,} questions", limit=MAX_QUESTIONS), where
            )


def _keep_option_pictures(options: Sequence[str], kept: Sequence[str], extras: Extras) -> None:
    if pictures := extras.get("option_pictures"):
        of_option = dict(zip(map(str.strip, options), pictures, strict=False))
        extras["option_pictures"] = tuple(of_option.get(option, "") for option in kept)
