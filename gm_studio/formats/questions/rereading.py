"""Goes back to a document that is read already, without decoding its file again."""

import dataclasses
import re
from collections.abc import Sequence
from functools import lru_cache

from gm_studio.content.language import tr
from gm_studio.content.problems import InputError, Unreadable
from gm_studio.content.progress import Progress
from gm_studio.content.question import LETTERS, Ids, Question
from gm_studio.formats.questions.reading import (
    Item,
    LineRole,
    Reading,
    Settings,
    Skipped,
    SourceLine,
)
from gm_studio.formats.questions.source_document import Span


def read_again(old: Reading, was: Settings, new: Settings, progress: Progress) -> Reading | None:
    """None if the file itself is needed."""
    if old.source is None or new.encoding != was.encoding:
        return None
    from gm_studio.formats.questions.readings import read_document

    try:
        reading = read_document(old.source, new, progress)
    except Unreadable as error:
        raise InputError(str(error)) from None
    reading.source, reading.encoding = old.source, old.encoding
    reading.doubts += [doubt for doubt in old.doubts if doubt.setting == "encoding"]
    return reading


def with_mark(
    settings: Settings, reading: Reading, at: int, role: LineRole, *, is_alone: bool = False
) -> Settings:
    """A mark mends, so it leaves alone the questions that are read better than its own."""
    grades = [2 if not item.is_draft else bool(item.question.options) for item in reading.items]
    healths = [grades[line.item] if line.item >= 0 else 0 for line in reading.lines]
    if reading.lines[at].role is not LineRole.NOTHING and role in (
        LineRole.OPTION,
        LineRole.QUESTION,
    ):
        for n, line in enumerate(reading.lines):  # nor does it draw in titles and instructions
            healths[n] += 3 * (line.role is LineRole.NOTHING)
    spared = frozenset(
        n
        for n, line in enumerate(reading.lines)
        if is_alone or (healths[n] > healths[at] and line.role is not role)
    )
    return dataclasses.replace(
        settings,
        marks=(*(mark for mark in settings.marks if mark[0] != at), (at, role)),
        spared=(*(each for each in settings.spared if each[0] != at), (at, spared)),
    )


def numbers_of(reading: Reading, items: Sequence[Item]) -> Sequence[int]:
    """The document's own if most questions have one, and then 0 for none. Or else 1, 2, 3."""
    own: dict[int | str, int] = {}
    for line in reading.lines:
        if line.role is LineRole.QUESTION and not own.get(key := _owner(line)):
            own[key] = _parts(line.spans)[0]
    if 2 * sum(map(bool, own.values())) <= len(items):
        return range(1, len(items) + 1)
    return [own.get(at, own.get(item.place, 0)) for at, item in enumerate(items)]


def draft_from(reading: Reading, skipped: Skipped) -> Item:
    """What was left out, with the options that stand below it, for the author to finish."""
    lines = [line for line in reading.lines if line.item < 0]
    asked = [
        at
        for at, line in enumerate(lines)
        if line.place == skipped.where and line.role is LineRole.QUESTION
    ]
    alike = [
        at for at in asked if (body := _parts(lines[at].spans)[1][:20]) and body in skipped.text
    ]
    options: list[str] = []
    for line in lines[(alike or asked or [len(lines)])[0] :]:
        if line.role is LineRole.OPTION:
            options.append(_parts(line.spans)[1])
        elif line.role is LineRole.QUESTION and (options or line.place != skipped.where):
            break
    kept = tuple(dict.fromkeys(filter(None, options)))
    warnings = [skipped.why]
    if more := kept[len(LETTERS) :]:
        warnings.append(tr("Left out: {what}.", what="; ".join(more)))
    kept = kept[: len(LETTERS)] if len(kept) > 1 else ()
    text = skipped.text or skipped.where
    id_ = Ids().of(f"{skipped.where} {text}")
    question = Question(text, "", kept, id=id_, declared_kind="" if kept else "text")
    return Item(question, skipped.where, warnings=tuple(warnings))


def _owner(line: SourceLine) -> int | str:
    return line.item if line.item >= 0 else line.place


@lru_cache(maxsize=2048)  # each mark asks again
def _parts(spans: tuple[Span, ...]) -> tuple[int, str]:
    """A line's number or 0, and what follows its label."""
    from gm_studio.formats.questions.readings.lines import (
        TICK,
        label_of,
    )  # too slow for the app's start

    label = label_of(text := "".join(span.text for span in spans))
    body = re.sub(TICK, "", text[label.end :]).strip()
    return label.ordinal * (label.kind in ("number", "question")), body
