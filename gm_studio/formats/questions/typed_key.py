"""An answer key that the author types or pastes: “1-B 2-C”, “BCADA”, or an answer a line."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.content.question import Question
from gm_studio.content.words import fold
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.corrections import Change, typed_answer
from gm_studio.formats.questions.keys import find_option
from gm_studio.formats.questions.readings.lines import ALPHABETS

MAX_LENGTH = 50_000  # characters
_PLACE = {letter: at for alphabet in ALPHABETS for at, letter in enumerate(alphabet)}
_TOKEN = re.compile(r"[0-9]+|[^\W\d_]+")
_NUMBER = re.compile(r"(?<![^\s,;])([0-9]{1,6})(?: ?[-–):=]|\.(?![0-9])|\t| (?=[^\W\d]))[ \t]*")
_LABELLED = re.compile(r"\(?(\w)(?:[.)].*)?", re.DOTALL)


class Entry(NamedTuple):
    label: str  # the number that it was given, or that its question has
    said: str
    at: int = -1  # its question
    change: Change | None = None
    why_not: str = ""


class TypedKey(NamedTuple):
    entries: list[Entry]
    warning: str = ""

    @property
    def changes(self) -> dict[int, Change]:
        return {entry.at: entry.change for entry in self.entries if entry.change}


def read_key(text: str, questions: dict[int, Question], numbers: Sequence[int]) -> TypedKey:
    """Only questions without a key get one. Both `questions` and `numbers` go by position."""
    if len(text) > MAX_LENGTH:
        return TypedKey([], tr("A key has at most {limit:,} characters.", limit=MAX_LENGTH))
    warning = ""
    if numbered := _as_grid(text) or _as_list(text):
        entries = _by_number(numbered, questions, numbers)
    else:
        answers = _as_run(text)
        waiting = [at for at, question in questions.items() if not question.answer]
        choices = [at for at, question in questions.items() if question.options]
        rows = [waiting, list(questions)]
        if all(answer.lower() in _PLACE for answer in answers):
            rows = [[at for at in waiting if questions[at].options] or waiting, choices]
        row = next((row for row in rows if len(row) == len(answers)), rows[0])
        if answers and len(answers) != len(row):
            warning = tr(
                "Answers: {given}. Open questions: {open}. Check that each has met its own.",
                given=len(answers),
                open=len(row),
            )
        pairs = zip(row, answers, strict=False)
        entries = [Entry(str(numbers[at] or ""), said, at) for at, said in pairs]
    return TypedKey([_fitted(e, questions[e.at]) if e.at >= 0 else e for e in entries], warning)


def _as_grid(text: str) -> list[tuple[int, str]]:
    """As many letters as numbers: side by side, or in the rows of a table."""
    leads = lexicon.QUESTION | lexicon.ANSWER
    tokens = [t for t in _TOKEN.findall(text) if t.lower() in _PLACE or fold(t) not in leads]
    numbers = [int(token) for token in tokens if token.isdecimal() and len(token) < 7]
    letters = [token for token in tokens if token.isalpha() and len(token) == 1]
    is_grid = 2 * len(numbers) == 2 * len(letters) == len(tokens)
    return list(zip(numbers, letters, strict=True)) if is_grid else []


def _as_list(text: str) -> list[tuple[int, str]]:
    """Within a line, only the next number or one with a lone letter starts another answer."""
    entries: list[tuple[int, str]] = []
    lines = [line for line in map(str.strip, text.splitlines()) if line]
    numbered = 0
    for line in lines:
        starts: list[re.Match[str]] = []
        for found in _NUMBER.finditer(line):
            if not starts or (
                int(found[1]) == int(starts[-1][1]) + 1
                or re.match(r"[^\W\d_]\b(?![-'’])", line[found.end() : found.end() + 2])
            ):
                starts.append(found)
        if not starts or (starts[0].start() and _is_wording(line[: starts[0].start()])):
            continue
        numbered += 1
        ends = [*(found.start() for found in starts[1:]), len(line)]
        for found, end in zip(starts, ends, strict=True):
            entries.append((int(found[1]), line[found.end() : end].strip(" \t,;")))
    return [entry for entry in entries if entry[1]] if 2 * numbered >= len(lines) else []


def _is_wording(lead: str) -> bool:
    return lexicon.words_of(lead).isdisjoint(lexicon.QUESTION | lexicon.ANSWER) and ":" not in lead


def _as_run(text: str) -> list[str]:
    signs = re.sub(r"[\s,;./|-]", "", text)
    if all(sign in _PLACE or sign == "t" for sign in signs.lower()):
        return list(signs)
    parts = text.strip().splitlines()
    if len(parts) == 1:
        parts = re.split(r";|, |\t" if re.search("[^0-9\\s]", text) else r"\s", parts[0])
    return [part.strip() for part in parts if part.strip()]


def _by_number(
    numbered: list[tuple[int, str]], questions: dict[int, Question], numbers: Sequence[int]
) -> list[Entry]:
    """Where each part of a test counts from 1, a number must be given as often as it is used."""
    bearers: dict[int, list[int]] = {}
    for at in questions:
        bearers.setdefault(numbers[at], []).append(at)
    given, seen = Counter(number for number, _ in numbered), Counter[int]()
    entries = []
    for number, said in numbered:
        own, entry = bearers.get(number, []) if number else [], Entry(str(number), said)
        if len(own) != given[number]:
            own = [at for at in own if not questions[at].answer] or own
        if len(own) == given[number]:
            entry = entry._replace(at=own[seen[number]])
        elif not own:
            entry = entry._replace(why_not=tr("No question has this number."))
        elif len(own) > given[number]:
            entry = entry._replace(why_not=tr("Several questions have this number."))
        else:
            entry = entry._replace(why_not=tr("The key has this number more than once."))
        seen[number] += 1
        entries.append(entry)
    return entries


def _fitted(entry: Entry, question: Question) -> Entry:
    try:
        if question.options:
            change = Change(key=_option_named(question.options, entry.said))
        else:
            change = typed_answer(question, entry.said)
    except Refusal as refusal:
        return entry._replace(why_not=str(refusal))
    if not question.answer:
        return entry._replace(change=change)
    if question.answer == (change.typed.answer if change.typed else change.key):
        return entry
    return entry._replace(why_not=tr("It has another key already, which stays."))


def _option_named(options: tuple[str, ...], said: str) -> str:
    label = found[1].lower() if (found := _LABELLED.fullmatch(said)) else ""
    by_label = int(label) - 1 if label in tuple("123456") else _PLACE.get(label, -1)
    if not 0 <= by_label < len(options):
        by_label = -1
    by_text = None if by_label >= 0 and said.isalpha() else find_option(options, said)
    if by_text is not None and by_label >= 0 and by_text != by_label and len(said) == 1:
        raise Refusal(tr("“{said}” may be an option or its place. Give its letter.", said=said))
    if by_text is not None or by_label >= 0:
        return options[by_label if by_text is None else by_text]
    if truth := lexicon.truth(said):
        for option in options:
            if (own := lexicon.truth(option)) and own[1] == truth[1]:
                return option
    raise Refusal(tr("It has no option “{said}”.", said=said[:40]))
