"""Questions as a text file gives them, before the whole file has settled keys and numbers."""

from dataclasses import dataclass, field
from functools import cached_property

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, part_of, tracked
from gm_studio.formats.questions.collector import MAX_QUESTIONS, Collector, Extras
from gm_studio.formats.questions.file_numbers import (
    FileNumbers,
    are_calculations,
    fraction_or_power,
    is_worked_out,
)
from gm_studio.formats.questions.key_solver import FileKeys, NoKey, SeveralKeys
from gm_studio.formats.questions.keys import Places, places_named
from gm_studio.formats.questions.reading import Reading, Settings
from gm_studio.formats.questions.worded_keys import Answered, WordedKeys

MAX_LINES = 3_000_000


@dataclass
class Draft:
    where: str
    text: str = ""
    options: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)  # of the options, in lower case, if typed
    marked: list[int] = field(default_factory=list)  # the options that are marked as right
    answer: str = ""  # as typed: a letter, an index, an option's text, a number or words
    number: str = ""  # a guess's answer as a plain decimal, where the format leaves no doubt
    is_worded: bool = False  # the format says that its answer is text, though it may be digits
    is_guessed: bool = False  # only its place makes `answer` the answer
    accept: list[str] = field(default_factory=list)  # other spellings of a worded answer
    tolerance: str | None = None  # if the format says that its number is an exact one
    warnings: list[str] = field(default_factory=list)
    flaw: str = ""  # why it is skipped
    unsure: str = ""  # why its key is left to the author
    evidence: str = ""  # what its key rests on
    table: Reading | None = None  # it stands for a table of questions, which is read already
    item: int = -1  # its position in the reading's `items`, once it is collected
    extras: Extras = field(default_factory=Extras)

    @cached_property
    def places(self) -> Places:
        return places_named(self.options, self.labels, self.answer)

    @property
    def answered(self) -> Answered:
        return Answered(self.text, self.answer, not self.is_guessed)


def lines_of(text: str) -> list[str]:
    """Unlike `splitlines`, this leaves alone the odd controls of a misread code page."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise Unreadable(tr("it has more than the limit of {limit:,} lines", limit=MAX_LINES))
    return text.split("\n")


def collect(
    drafts: list[Draft], collector: Collector, settings: Settings, progress: Progress
) -> Reading:
    if len(drafts) > MAX_QUESTIONS:
        raise Unreadable(tr("a file holds at most {limit:,} questions", limit=MAX_QUESTIONS))
    sound = [draft for draft in drafts if not draft.flaw]
    choices = [draft for draft in sound if draft.options]
    for draft in tracked(choices, part_of(progress, 0, 0.3)):
        _ = draft.places  # the slow part of the weighing
    keys = FileKeys(choices, settings.key)
    typed = [d.answer for d in sound if d.answer and not (d.options or d.is_worded)]
    numbers = FileNumbers(typed, settings, " ".join(draft.text[:200] for draft in drafts[:200]))
    numeric = (d.text for d in sound[:300] if not d.options and numbers.read(d.answer))
    is_worksheet = settings.all_kinds and are_calculations(numeric)
    words = WordedKeys([d.answered for d in sound if not (d.options or d.table)])
    for draft in tracked(drafts, part_of(progress, 0.3, 1)):
        count = len(collector.reading.items)
        collector.about_next(draft.evidence or tr("marked as right in the file"), draft.warnings)
        if draft.table:
            collector.take(draft.where, draft.table)
        elif draft.flaw:
            collector.skip(draft.where, draft.flaw, draft.text)
        elif draft.options:
            _add_choice(draft, keys, collector)
        else:
            _add_open(draft, numbers, words, collector, is_worksheet)
        draft.item = count if len(collector.reading.items) > count else -1
    collector.reading.doubts += filter(None, (keys.doubt, numbers.doubt))
    return collector.reading


def _add_choice(draft: Draft, keys: FileKeys, collector: Collector) -> None:
    try:
        if draft.unsure:
            raise NoKey(draft.unsure)
        right = keys.right_option(draft)
    except SeveralKeys as error:
        collector.skip(draft.where, str(error), draft.text)
    except NoKey as error:
        collector.draft(draft.where, draft.text, draft.options, str(error), **draft.extras)
    else:
        collector.choice(draft.where, draft.text, draft.options, right, **draft.extras)


def _add_open(
    draft: Draft, numbers: FileNumbers, words: WordedKeys, collector: Collector, is_worksheet: bool
) -> None:
    where, text, answer = draft.where, draft.text, draft.answer
    if draft.number and draft.tolerance is not None:
        collector.number(where, text, draft.number, draft.tolerance, **draft.extras)
    elif draft.number:
        collector.guess(where, text, draft.number, **draft.extras)
    elif not answer or draft.unsure:
        why = draft.unsure or tr("no right answer is given")
        collector.draft(where, text, (), why, **draft.extras)
    elif draft.is_worded:
        why = tr("it is a short-answer question, with no options")
        collector.worded(where, text, [answer, *draft.accept], why, **draft.extras)
    elif numbers.is_doubtful(answer):
        collector.skip(
            where,
            tr("the mark in “{answer}” may be for decimals or thousands", answer=answer),
            text,
        )
    elif read := numbers.read(answer):
        draft.extras["unit"] = read[1] or draft.extras.get("unit", "")
        is_exact = collector.all_kinds and is_worked_out(text, answer, is_worksheet)
        (collector.number if is_exact else collector.guess)(where, text, read[0], **draft.extras)
    elif collector.all_kinds and (
        exact := fraction_or_power(answer, is_worked_out(text, answer, is_worksheet))
    ):
        collector.number(where, text, exact, **draft.extras)
    elif why := words.doubt(draft.answered):
        collector.doubted(where, text, why, **draft.extras)
    else:
        collector.worded(where, text, [answer, *draft.accept], **draft.extras)
