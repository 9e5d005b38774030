"""A key that stands apart from its questions: “1. B”, “2-C, 3-A”, “4) Paris”."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Literal

from gm_studio.content.language import tr
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.reading import LineRole
from gm_studio.formats.questions.readings.lead_words import answer_in
from gm_studio.formats.questions.readings.lines import LETTER, Found, Label, Line

_ENTRY = (
    r"(?<![0-9])(?:[^\W\d_]{1,9}\.? ?)??([0-9]{1,4})[\s.):=/–—→-]{0,6}+"
    rf"\(?((?:{LETTER}|[tv])(?:[,/] ?{LETTER}(?!\w))*+)(?![^\W\d_])\)?\.?"
)
_ENTRIES = re.compile(rf"(?i)[-•*]? ?(?:{_ENTRY}[\s,;|/–-]*+(?:[0-9]+[.)] ?\?[\s,;|]*+)?)++")
_LOOSE = re.compile(r"([^\W\d_]{3,12} )?([0-9]{1,3})[:.)]?\s+(\S.*)")  # “Answer 3: B”, “3 Paris”
_RANGES = re.compile(
    r"([0-9]{1,3}) ?[-–—~～]+ ?([0-9]{1,3})[.:：、]? ?((?:[A-F] ?){2,})[\s,;，；]*+"
)
_NUMBERS = re.compile(r"\D{0,15}+((?:[0-9]{1,3}\s++){3,}+[0-9]{1,3})")
_PLACES = re.compile(r"([0-9]{1,3}) ?[-–).:] ?([1-6])(?:[,;]\s*+|\s++|\.?$)")
_NEXT = re.compile(r"(?:^|[,;]?\s+)([0-9]{1,3})[.)] ")
_AFTER_QUESTION = re.compile(r"\? ?[-–—→:]>? (\S.*)")
_LETTER_FIRST = re.compile(rf"(?i)\(?{LETTER}(?:[):]|[.,] |\.?$| [-–—(])")


def find_keys(lines: list[Line]) -> None:
    """Gives the lines of each key their roles and entries."""
    seen: set[str] = set()
    at = highest = choices = 0
    own_lists = _own_lists(lines)
    _join_rows(lines)
    _find_unheaded(lines)
    while at < len(lines):
        line = lines[at]
        if line.text in own_lists:
            at += 1
            continue
        is_headed = _is_heading(line)
        if is_headed or line.role is LineRole.ANSWER:
            _number_letters(lines, at, choices)
            if choices > 2 and len(run := _run_of_entries(line.said)) == choices:
                line.entries, line.is_forced = run, True
            elif first_entry := _first_of_entries(line, lines[at + 1 : at + 2]):
                line.entries, line.is_forced = first_entry, True
        choices += line.is_first
        if (seen or is_headed) and (is_headed or line.entries or _entries(line, False)):
            # A key goes back to numbers that were asked. What counts on is the next question.
            first = next((n for n in lines[at : at + 5] if n.is_numbered or n.entries), line)
            if not (first.is_numbered and 0 < highest < first.label.ordinal) or _ENTRIES.fullmatch(
                first.text
            ):
                at = max(at, _take_key(lines, at, is_headed or bool(line.entries), seen))
        if line.is_numbered:
            highest = max(highest, line.label.ordinal)
        seen.add(line.body.partition("?")[0])
        at += 1


def _join_rows(lines: list[Line]) -> None:
    """A row of numbers above a row of letters is a table that has lost its lines."""
    for upper, lower in pairwise(lines):
        if upper.text[-1:].isdigit() and (row := _NUMBERS.fullmatch(upper.text)):
            numbers, letters = row[1].split(), re.findall(r"(?<!\S)[A-Fa-f](?!\S)", lower.text)
            if len(letters) == len(numbers) and lower.text.split()[-len(numbers) :] == letters:
                upper.entries = tuple(zip(map(int, numbers), letters, strict=True))
                upper.role, lower.role = LineRole.ANSWER, LineRole.NOTHING
                upper.is_forced = lower.is_forced = True
                upper.label, upper.said = Label(), ""


def _find_unheaded(lines: list[Line]) -> None:
    """Questions 1 to 10, and right below them ten short lines that count from 1 again."""
    for above, first in pairwise(lines):
        count = above.label.ordinal
        if not (count > 4 and above.is_numbered and first.is_numbered and first.label.ordinal == 1):
            continue
        asked, key = lines[max(0, first.at - count) : first.at], lines[first.at : first.at + count]
        after = lines[first.at + count : first.at + count + 1]
        if (
            [n.label.ordinal for n in key if not (n.asks or n.role)] == [*range(1, count + 1)]
            and not any(n.role or (n.is_numbered and n.label.ordinal > count) for n in after)
            and sum(n.asks for n in asked) > 0.7 * count
            and 2 * sum(len(n.body) for n in key) < sum(len(n.body) for n in asked)
        ):
            for line in key:
                line.role, line.is_forced = LineRole.ANSWER, True
                line.entries = ((line.label.ordinal, line.body),)


def _own_lists(lines: list[Line]) -> set[str]:
    """“1) a; 2) b, c” below one question after another is a part of each, and no key to others."""
    lists: list[tuple[int, str]] = []
    choices = 0
    for above, line in pairwise(lines):
        choices += above.is_first
        if above.role is LineRole.OPTION and line.role is not LineRole.OPTION:
            entries = _entries(line, True)
            if len(entries) > 1 and entries[0][0] == 1:
                lists.append((choices, line.text))
    return {text for a, b in pairwise(lists) if b[0] == a[0] + 1 for text in (a[1], b[1])}


def _first_of_entries(head: Line, below: list[Line]) -> tuple[tuple[int, str], ...]:
    """“Key: 1. B”, with “2. D” on the next line."""
    own = re.fullmatch(f"(?i){_ENTRY}", head.said)
    following = re.fullmatch(f"(?i){_ENTRY}", below[0].text) if own and below else None
    is_run = own and following and int(following[1]) == int(own[1]) + 1
    return ((int(own[1]), own[2]),) if own and is_run else ()


def _number_letters(lines: list[Line], at: int, choices: int) -> None:
    """A key without numbers, on one line or many, must have a letter for every question."""
    head = lines[at]
    if choices < 2 or lines[at - 1].asks:
        return
    letters = re.split(r"[,; -]+|(?<=[A-E])(?=[A-E])", head.said.rstrip("."))
    if len(letters) == choices > 3 and all(map(_LETTER_FIRST.fullmatch, letters)):
        if not any(line.role is LineRole.ANSWER for line in lines[:at]) and letters != sorted(
            set(letters)
        ):
            head.entries, head.is_forced = tuple(enumerate(letters, 1)), True
    elif not head.said and _lists_texts(lines, at, choices):
        for number, line in enumerate(lines[at + 1 :], 1):
            line.role, line.is_forced, line.entries = LineRole.NOTHING, True, ((number, line.text),)
        head.role = LineRole.NOTHING
    elif not head.said:
        below = list(
            takewhile(
                lambda n: _LETTER_FIRST.match(n.text) and n.role is not LineRole.ANSWER,
                map(lines.__getitem__, range(at + 1, len(lines))),
            )
        )
        letters = [line.text.lstrip("(")[0] for line in below]
        if len(below) > 1 and letters != sorted(set(letters)):  # not one question's options
            for number, line in enumerate(below, 1):
                line.role, line.is_first, line.is_forced = LineRole.NOTHING, False, True
                line.entries = ((number, line.text),) if len(below) == choices else ()
            head.role = LineRole.NOTHING


def _lists_texts(lines: list[Line], at: int, choices: int) -> bool:
    """Whether the file ends with one option's text for each question."""
    if len(lines) - at - 1 != choices:
        return False
    options = {line.body for line in lines[:at] if line.role is LineRole.OPTION}
    return sum(line.text in options for line in lines[at + 1 :]) > 0.7 * choices


def _is_heading(line: Line) -> bool:
    if line.role is LineRole.ANSWER:
        return not line.said and not line.is_forced
    if line.role or line.is_numbered or len(line.text) > 70 or line.asks or " = " in line.text:
        return False
    words = lexicon.words_of(line.text)
    is_title = line.heading or line.text.isupper() or line.text.endswith(":") or len(words) < 7
    return bool(is_title and words & lexicon.ANSWER and words.isdisjoint(lexicon.INSTRUCTING))


def _entries(line: Line, is_headed: bool) -> tuple[tuple[int, str], ...]:
    if line.role not in (None, LineRole.ANSWER) or line.is_forced:
        return line.entries
    for text in line.said, line.text:
        if text and len(text) < 5000 and _ENTRIES.fullmatch(text):
            entries = tuple((int(n), said) for n, said in re.findall(f"(?i){_ENTRY}", text))
            if not line.role or len(entries) > 1:  # “Answer: 12 V” is none
                return entries
    if is_headed and len(entries := _run_of_entries(line.said or line.text)) > 1:
        return entries
    if is_headed and not line.label.kind and (loose := _LOOSE.fullmatch(line.text)):
        is_labelled = line.role is LineRole.ANSWER and lexicon.names_the_answer(loose[1] or "")
        if is_labelled == bool(loose[1]) and (is_labelled or len(loose[3]) < 40):
            return ((int(loose[2]), loose[3]),)
    if line.is_numbered and line.label.name:
        if is_headed and (repeated := _AFTER_QUESTION.search(line.body)):
            return ((line.label.ordinal, repeated[1]),)
        said = answer_in(line.body)
        if is_headed or said or (_LETTER_FIRST.match(line.body) and not line.asks):
            return ((line.label.ordinal, said or line.body),)
    return ()


def _run_of_entries(text: str) -> tuple[tuple[int, str], ...]:
    """“1-4 BACB”, “1-2, 2-1, 3-3” and “1. Owl 2. Tin 3. Mars”."""
    if len(text) > 5000:
        return ()
    if not _RANGES.sub("", text):
        runs = [(int(a), int(b), "".join(run.split())) for a, b, run in _RANGES.findall(text)]
        fitting = [(first, run) for first, last, run in runs if len(run) == last - first + 1]
        return tuple(entry for first, run in fitting for entry in enumerate(run, first))
    if _PLACES.sub("", text):
        before, *parts = _NEXT.split(text)
        pairs = [] if before else list(zip(parts[::2], parts[1::2], strict=True))
    else:
        pairs = _PLACES.findall(text)
    steps = {int(b[0]) - int(a[0]) for a, b in pairwise(pairs)}
    is_even = (steps == {1} and len(pairs) > 2) or (len(steps) == 1 and "\t" in text)
    return tuple((int(number), said.strip()) for number, said in pairs) if is_even else ()


def _take_key(lines: list[Line], start: int, is_headed: bool, seen: set[str]) -> int:
    """Gives the position of its last line."""
    taken: list[tuple[Line, tuple[tuple[int, str], ...]]] = []
    others: list[Line] = []  # since the last entry
    for at in range(start, len(lines)):
        line = lines[at]
        entries = _entries(line, is_headed)
        if line.table or (line.role is LineRole.OPTION and line.is_first):
            others = []
            break
        if entries and not line.entries and _starts_question(lines, at, seen):
            others = []
            break
        if entries:
            taken += [*((other, ()) for other in others), (line, entries)]
            others = []
        else:
            others.append(line)
            if len(others) > (40 if taken and is_headed else 3):
                others = []
                break
    count = sum(len(entries) for _, entries in taken)
    is_answer_line = count == 1 and lines[start].role is LineRole.ANSWER and len(taken) > 2
    if count < 2 - is_headed or is_answer_line or _lists_options(lines, start, taken):
        return start
    last = None
    for line, entries in [*taken, *((other, ()) for other in others)]:
        if entries:
            line.role, line.entries, last = LineRole.ANSWER, entries, line
        elif (
            last
            and len(last.entries) == 1
            and not (line.heading or (line.text[-1:] == ":" and not line.role))
        ):
            said = line.said if line.role is LineRole.ANSWER else ""
            if not said and line.label.kind == "letter" and last.at + 1 == line.at:
                said = f"{line.label.name}) {line.body}"
            if said and not _LETTER_FIRST.match(last.entries[0][1]):
                last.entries = ((last.entries[0][0], said),)
            line.role, line.said = LineRole.NOTE, line.said or line.text
        elif not line.is_forced:
            line.role = LineRole.NOTHING
        line.is_forced = True
    return line.at


def _starts_question(lines: list[Line], at: int, seen: set[str]) -> bool:
    line = lines[at]
    if _ENTRIES.fullmatch(line.text):
        return False
    if not line.body and any(other.asks for other in lines[at + 1 : at + 2]):
        return True
    for other in lines[at + 1 : at + 8]:
        if other.role is LineRole.OPTION or other.label.shape == "[]":
            return True
        if other.is_numbered or other.role:
            break
    return (
        line.asks and line.body.partition("?")[0] not in seen and not _LETTER_FIRST.match(line.body)
    )


def _lists_options(
    lines: list[Line], start: int, taken: list[tuple[Line, tuple[tuple[int, str], ...]]]
) -> bool:
    """Whether “Answers:” heads one question's numbered options, or it is the file's title."""
    first = next(entries[0][1] for _, entries in taken if entries)
    earlier = lines[max(0, start - 400) : start]
    asked = sum(line.is_numbered or line.asks or line.is_first for line in earlier)
    is_below_question = lines[start - 1].asks and lines[start - 1].role is None
    is_alone = asked < 2 or (
        is_below_question and not lines[start].gap and not lines[start].heading
    )
    if not asked:  # a key may come first, if it is plainly one
        return len(taken) < 3 or not all(_ENTRIES.fullmatch(n.text) for n, own in taken if own)
    return is_alone and not _LETTER_FIRST.match(first)


def apply_key(key: list[Line], questions: list[Found]) -> None:
    """Numbers that come twice are matched only where the key's sections are the questions' own."""
    entries: list[tuple[int, str, Line]] = []
    notes: dict[int, list[Line]] = {}
    for line in key:
        entries += [(number, said, line) for number, said in line.entries]
        if line.role is LineRole.NOTE and entries:
            notes.setdefault(entries[-1][2].at, []).append(line)
    numbered = [found for found in questions if found.ordinal is not None]
    given = [number for number, *_ in entries]
    choices = [found for found in questions if found.options]
    pairs = _matched([found.ordinal or 0 for found in numbered], given)
    for pool in choices, questions:
        numbers = [found.ordinal or 0 for found in pool]
        if not pairs and any(numbers):
            numbered, pairs = pool, _matched(numbers, given)
        is_counted = given == list(range(1, len(pool) + 1)) or not any(numbers)
        if not pairs and len(pool) == len(given) and is_counted:
            numbered, pairs = pool, [(at, at) for at in range(len(pool))]
    fit = _fit(numbered, given, len(pairs))
    for asked, entry in pairs:
        _, said, line = entries[entry]
        found = numbered[asked]
        found.listed = fit
        if said.strip("_.… "):
            found.said.append((said, tr("the file's answer key")))
        if len(line.entries) == 1:
            found.answers.append(line)
            found.notes += notes.get(line.at, [])


def _fit(
    questions: list[Found], given: list[int], matched: int
) -> Literal["even", "uneven", "shifted"]:
    """A question that was put in or taken out renumbers those below it, and the key stays."""
    asked = [found.ordinal or 0 for found in questions]
    choices = [found for found in questions if found.options] or questions
    chosen = {found.ordinal or 0 for found in choices if not found.said}
    if matched == len(given) == len(asked):
        return "even"
    parts = _sections(asked)
    if parts[1:] and any(len(a) < len(b) for a, b in zip(parts, _sections(given), strict=False)):
        return "shifted"  # the key's parts may be in another order
    if chosen <= set(given) <= set(asked):
        return "even"
    is_unbroken = all(n == list(range(1, len(n) + 1)) for n in (asked, given))
    is_foreign = max(given, default=0) > max(asked, default=0)
    return "shifted" if is_foreign or (is_unbroken and len(asked) - len(given) < 3) else "uneven"


def _matched(asked: list[int], given: list[int]) -> list[tuple[int, int]]:
    if asked == given:
        return [(at, at) for at in range(len(asked))]
    whole, parts = [range(len(asked))], [range(len(given))]
    if len(set(asked)) < len(asked):
        whole, parts = _sections(asked), _sections(given)
        if len(whole) != len(parts):
            return []
    elif len(set(given)) < len(given):  # the key, and then its worked solutions
        parts = _sections(given)
        whole *= len(parts)
    pairs = []
    for questions, entries in zip(whole, parts, strict=True):
        places = {asked[at]: at for at in questions}
        counts = Counter(given[at] for at in entries)
        pairs += [
            (places[given[at]], at)
            for at in entries
            if given[at] in places and counts[given[at]] == 1
        ]
    return pairs


def _sections(numbers: Sequence[int]) -> list[range]:
    starts = [at for at in range(len(numbers)) if not at or numbers[at] <= numbers[at - 1]]
    return [range(a, b) for a, b in zip(starts, [*starts[1:], len(numbers)], strict=False)]
