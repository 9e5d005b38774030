"""What the author changes in the questions of a reading, and how that finds them in the next."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gm_studio.content.kinds import kind_of
from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal, sentence
from gm_studio.content.question import LETTERS, Question, flaw_of
from gm_studio.formats.questions.reading import Item

_OF_THE_ANSWER = "answer", "declared_kind", "accept", "unit", "tolerance"
_ENDING = re.compile(r"(?s)(.*\S) *(?:---| [=–—] | -> |(?<=\?) (?=\w+\Z)) *([^\n?_=]{1,60})")


class Option(NamedTuple):
    text: str
    was: str = ""  # before the edit; empty for a new one
    picture: str = ""


class Change(NamedTuple):
    """What is left empty stays as it is read."""

    text: str = ""
    options: tuple[Option, ...] | None = None
    key: str = ""  # one of the options
    typed: Question | None = None  # holds a number or a worded answer
    is_left_out: bool | None = None


class Correction(NamedTuple):
    names: tuple[Hashable, ...]  # what told its question from the others, the surest first
    change: Change


def by_hand() -> str:
    """The evidence of a key that the author has set."""
    return tr("your choice")


def typed_answer(question: Question, typed: str) -> Change:
    """For a question without options. Raises Refusal."""
    answer = kind_of(question).read(question, typed, "en")
    if answer != question.answer:  # the other spellings were those of the wrong answer
        question = replace(question, answer=answer, accept=())
    _check(question)
    return Change(typed=question)


def suggestion(question: Question) -> Change | None:
    """For a draft that seems to end in its answer: “Ice floats = true”."""
    from gm_studio.formats.questions.lexicon import truth  # too slow for the app's start

    if question.answer or question.options or len(question.text) > 1000:
        return None
    if not (found := _ENDING.fullmatch(question.text)):
        return None
    text, answer = found.groups()
    if verdict := truth(answer):
        options, right = verdict
        return Change(text, tuple(map(Option, options)), options[right])
    try:
        return typed_answer(question, answer)._replace(text=text)
    except Refusal:
        return None


def edited(item: Item, text: str, options: Sequence[str]) -> Change:
    """An option stands where it stood, and is empty if it is to go. Raises Refusal."""
    old = item.question
    if not (text := text.strip()):
        _check(replace(old, text=""))
    was, pictures = dict(enumerate(old.options)), dict(enumerate(old.option_pictures))
    kept = tuple(
        Option(option.strip(), was.get(at, ""), pictures.get(at, ""))
        for at, option in enumerate(options)
        if option.strip()
    )
    is_same = tuple(option.text for option in kept) == old.options
    change = Change("" if text == old.text else text, None if is_same else kept)
    if (new := changed(item, change).question).options:
        _check(replace(new, answer=new.options[0]))
    return change


def _check(question: Question) -> None:
    if flaw := flaw_of(question):
        raise Refusal(sentence(flaw.message))


def changed(item: Item, change: Change) -> Item:
    question, evidence = item.question, item.evidence
    if change.text:
        question = replace(question, text=change.text)
    if change.options is not None:
        question = _with_options(question, change.options)
    if change.typed:
        answer = {name: getattr(change.typed, name) for name in _OF_THE_ANSWER}
        question, evidence = replace(_with_options(question, ()), **answer), by_hand()
    if change.key in question.options:
        question, evidence = replace(question, answer=change.key), by_hand()
        if item.is_draft:
            question = replace(question, text=_without_its_letter(question))
    return item._replace(question=question, evidence=evidence if question.answer else "")


def _without_its_letter(question: Question) -> str:
    """A key that the reader missed may still end the text, where the room would see it."""
    start, _, letter = question.text.replace("\xa0", " ").rpartition(" ")
    is_key = letter == LETTERS[question.options.index(question.answer)]
    is_apart = start.rstrip().endswith(("?", ":"))
    return question.text[: len(start)].rstrip() if is_key and is_apart else question.text


def _with_options(question: Question, options: tuple[Option, ...]) -> Question:
    """The key follows its option through a rewording, and goes with it."""
    right = [option.text for option in options if option.was == question.answer != ""]
    right += [option.text for option in options if option.text == question.answer]
    pictures = tuple(option.picture for option in options)
    return replace(
        question,
        options=tuple(option.text for option in options),
        option_pictures=pictures if any(pictures) else (),
        answer=(*right, "")[0],
        declared_kind="" if options else "text",
        accept=(),
        unit="",
        tolerance="",
    )


def corrections_of(found: Sequence[Item], changes: dict[int, Change]) -> list[Correction]:
    """Of the items at those positions, as they were read."""
    places = {found[at].place for at in changes}
    texts = {found[at].question.text for at in changes}
    peers = (item for item in found if item.place in places or item.question.text in texts)
    counts = Counter(name for item in peers for name in _names(item))
    return [
        Correction(tuple(name for name in _names(found[at]) if counts[name] == 1), change)
        for at, change in changes.items()
    ]


def located(found: Sequence[Item], made: Sequence[Correction]) -> Iterator[tuple[int, Change]]:
    """A correction whose question is not there, or is there twice, waits for another reading."""
    wanted = {name for correction in made for name in correction.names}
    bearers: dict[Hashable, list[int]] = {}
    for at, item in enumerate(found if made else ()):
        for name in wanted.intersection(_names(item)):
            bearers.setdefault(name, []).append(at)
    for names, change in made:
        for at in [bearers[name][0] for name in names if len(bearers.get(name, ())) == 1][:1]:
            yield at, change


def _names(item: Item) -> Iterable[Hashable]:
    """A new reading may change a question's text, its options or where it starts."""
    place, question = item.place, item.question
    text, options, media = question.text, question.options, question.asked_with
    yield "all", place, text, options, media
    yield "text", place, text, media
    if options:
        yield "options", place, options
    yield "moved", text, options, media
    yield "copy", place, text, options, media, question.id
