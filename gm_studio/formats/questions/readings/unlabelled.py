"""The readings for lines with no labels: a question, and with it its answer or its options."""

import re
from collections import Counter
from itertools import pairwise

from gm_studio.content.language import tr
from gm_studio.formats.questions.lexicon import truth
from gm_studio.formats.questions.readings.lines import Found, Line, sliced
from gm_studio.formats.questions.readings.wording import has_bars, is_heading, is_place, options_on
from gm_studio.formats.questions.source_document import BOLD

_MOST = 0.8  # the share of questions that must be laid out alike for that to mean anything
_TERM = re.compile(r"([^:]{2,40}?)(?: ?:| [-–—]) +(\S.*)")
_NUMBER = re.compile(r"[-+−–~$€£]? ?[0-9][0-9\s.,'’]*+(?:[^\s\d?+*=][^\s?]{0,11})?")


def read_one_line_each(lines: list[Line]) -> list[Found]:
    """“Ice floats - true”, “Legs of a bee? 6”, “Hoots---Owl”"""
    start = next((at for at, line in enumerate(lines[:6]) if line.label.name == "1"), 0)
    body = lines if any(line.asks for line in lines[:start]) else lines[start:]
    terms = [(line, *term) for line in body if (term := _term(line))]
    names = {term for _, term, _ in terms}  # those that recur are a form's fields
    if len(names) > 2 and len(names) >= _MOST * sum(not line.heading for line in body):
        return [_pair([line], term, clue) for line, term, clue in terms]
    for separator in "---", " :: ", " => ", " -> ", " = ", " - ", " – ", " — ":
        parts = [line.body.split(separator) for line in body]
        if len(body) > 2 and sum(len(part) == 2 for part in parts) >= _MOST * len(body):
            pairs = [(line, part) for line, part in zip(body, parts, strict=True) if len(part) == 2]
            return [_pair([line], part[1].strip(), part[0].strip()) for line, part in pairs]
    return [Found([line]) for line in body]


def _term(line: Line) -> tuple[str, str] | None:
    """“OWL: it hoots”: a term that is set off, and the clue that asks for it."""
    if line.asks or not (found := _TERM.match(line.text, line.label.end)):
        return None
    first, last = sliced(line.spans, *found.span(1))[0], line.spans[-1]
    is_set_off = BOLD in first.style - last.style or (found[1].isupper() and not found[2].isupper())
    return (found[1], found[2]) if is_set_off else None


def read_alternating(lines: list[Line]) -> list[Found]:
    """Each question and its answer, if that is true or false, or a number that stands above it."""
    lines = _without_serials(lines)
    if len(lines) < 4 or len(lines) % 2:
        return []
    upper, lower = lines[::2], lines[1::2]
    if not all(truth(line.text) for line in lower) or any(truth(line.text) for line in upper):
        is_count = upper[0].text == str(len(lower))  # and the last answer is missing
        if is_count or not all(map(_is_number, upper)) or any(map(_is_number, lower)):
            return []
        upper, lower = (lower, upper) if lower[-1].asks else ([], [])
    return [_answered(asked, answer) for asked, answer in zip(upper, lower, strict=True)]


def read_groups(lines: list[Line]) -> list[Found]:
    """The questions take the same number of lines, or a paragraph each."""
    groups = _groups(_without_serials(lines))
    if sum(map(len, groups)) * 2 < len(lines):  # prose with a question mark somewhere
        return []
    if listed := _with_options_on_a_line(groups):
        return listed
    questions = [_found(group) for group in groups]
    answers = [found.said[0][0] for found in questions if found.said]
    if len(answers) > 2 and len(set(answers)) == 1 and not answers[0].isdigit():
        return []  # “Your answer here”
    if 3 * sum(bool(found.said or found.options) for found in questions) < len(questions):
        return []
    _find_key_lines([found for found in questions if found.options])
    return questions


def _pair(asked: list[Line], answer: str, text: str = "") -> Found:
    return Found(asked, text=text, said=[(answer, tr("the answer that stands with it"))])


def _answered(asked: Line, answer: Line) -> Found:
    found = _pair([asked], answer.body if _is_list_item(answer, asked) else answer.text)
    found.answers.append(answer)
    return found


def _is_list_item(answer: Line, asked: Line) -> bool:
    """Whether its label is only layout: “a. Owl” has one, but not “A. Lincoln” or “a - b”."""
    is_nested = answer.list_id == asked.list_id != "" and answer.indent > asked.indent
    is_item = is_nested or answer.text.startswith(("a. ", "a) ", "(a) ", "a.\t", "a)\t"))
    return answer.label.kind == "bullet" or (is_item and bool(answer.body))


def _without_serials(lines: list[Line]) -> list[Line]:
    """Without the 1, 2, 3 that stand alone above the questions."""
    above = [before for before, line in pairwise(lines) if line.asks]
    if len(above) < 2 or lines[0].asks:
        return lines
    if any(line.text.rstrip(".)") != str(number) for number, line in enumerate(above, 1)):
        return lines
    serials = set(above)
    return [line for line in lines if line not in serials]


def _with_options_on_a_line(groups: list[list[Line]]) -> list[Found]:
    """A question, a line of options and a line with the key, those two in either order."""
    if 2 * sum(len(group) == 3 for group in groups) <= len(groups):
        return []
    for listed, key in (1, 2), (2, 1):
        questions = []
        for group in groups:
            options = options_on(group[listed], group[key].text) if len(group) == 3 else []
            is_answered = options or len(group) == 2
            questions.append(
                _answered(group[0], group[key if options else 1])
                if is_answered
                else Found(group[:1])
            )
            questions[-1].options = [[option] for option in options]
        if 2 * sum(bool(found.options) for found in questions) > len(questions):
            return questions
    return []


def _is_number(line: Line) -> bool:
    is_numbered = line.is_numbered and line.body[:1].isalpha()
    return len(line.text) < 150 and not is_numbered and bool(_NUMBER.fullmatch(line.text))


def _usual_size(lines: list[Line]) -> int:
    """How many lines most questions take, going by question marks or else by numbers."""
    asking = [
        at
        for at, line in enumerate(lines)
        if line.asks or (line.is_numbered and line.body[:1].isalpha())
    ]
    numbers = [at for at, line in enumerate(lines) if _is_number(line)]
    signs = asking if len(asking) * 8 >= len(numbers) and asking else numbers
    gaps = Counter(b - a for a, b in pairwise(signs) if b - a > 1)
    if len(numbers) * 2.5 >= len(lines) and not any(b - a == 1 for a, b in pairwise(numbers[1:])):
        return 2
    return gaps.most_common(1)[0][0] if gaps else len(lines) - min(asking, default=len(lines))


def _paragraph_size(lines: list[Line]) -> int:
    """How many lines most paragraphs have, if each is a question with its answers; or else 0."""
    starts = [at for at, line in enumerate(lines) if line.gap or not at]
    paragraphs = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    sizes = Counter(len(p) for p in paragraphs if 1 < len(p) < 9 and sum(n.asks for n in p) < 2)
    return sizes.most_common(1)[0][0] if sizes.total() > max(1, len(paragraphs) / 2) else 0


def _groups(lines: list[Line]) -> list[list[Line]]:
    paragraph_size = _paragraph_size(lines)
    size = paragraph_size or _usual_size(lines)
    # A label that most questions have, and few other lines, starts one.
    shape, count = (
        Counter(n.label.shape for n in lines if n.asks).most_common(1)[0]
        if any(n.asks for n in lines)
        else ("", 0)
    )
    is_sure = (
        bool(shape)
        and count > 2
        and sum(n.label.shape == shape for n in lines) * size < 1.3 * len(lines)
    )
    groups: list[list[Line]] = [[]]
    for line in lines:
        group = groups[-1]
        if len(group) == 1 and line.text[:1].islower() and line.asks and not group[0].asks:
            group[0] = group[0].joined(line)  # a wrapped question
        elif (
            not group
            or (is_sure and line.label.shape == shape)
            or _starts_question(line, group, size, paragraph_size > 0)
        ):
            groups.append([line])
        else:
            group.append(line)
    for group in groups[:-1]:
        if len(group) > size > 2:  # “Round 2” is an option only among its like
            *others, last = map(is_heading, group[1:])
            if last and not any(others):
                group.pop()
    return [group for group in groups if group and _is_question(group, size)]


def _starts_question(line: Line, group: list[Line], size: int, is_in_paragraphs: bool) -> bool:
    if is_in_paragraphs and not line.gap and 1 < len(group) < size and group[0].asks:
        return False
    if line.asks or (len(group) == 1 and _is_number(group[0])):
        return True
    own, first = line.label, group[0].label
    if line.is_numbered and own.shape == first.shape and own.ordinal == first.ordinal + 1 > 2:
        return len(group) == 1 or not group[-1].is_numbered
    if len(group) == 1 and (has_bars(line) or (group[0].is_numbered and own.kind == "letter")):
        return False
    if is_in_paragraphs and size > 2 and (len(group) > 1 or not group[0].asks):
        return bool(line.gap)
    return not _is_number(line) and (len(group) >= size or (size == 2 and not group[0].asks))


def _is_question(group: list[Line], size: int) -> bool:
    """Not a title, nor the count of questions that some programs put first."""
    first = group[0]
    is_full = len(group) == size > 1 and (size > 2 or _is_number(group[1]) or has_bars(group[1]))
    is_numbered = first.is_numbered and len(group) > 1
    return first.asks or (not _is_number(first) and (is_full or is_numbered))


def _found(group: list[Line]) -> Found:
    first, *rest = group
    if len(rest) == 1 and has_bars(rest[0]):
        return Found([first], [[option] for option in options_on(rest[0], "")])
    if len(rest) == 1 or (len(rest) == 2 and _is_number(rest[1]) and not _is_number(rest[0])):
        found = _answered(first, rest[-1])
        found.tags = tuple(line.text for line in rest[:-1])
        return found
    return Found([first], [[line] for line in rest])


def _find_key_lines(questions: list[Found]) -> None:
    """The key may be a line at either end that repeats an option or gives its place."""
    rows = [[option[0].text for option in found.options] for found in questions]
    enough = _MOST * len(rows)
    ends = [at for at in (0, -1, -2) if sum(_names_option(at, row) for row in rows) >= enough]
    digits = [at for at in ends if sum(r[at].isdigit() and is_place(r[at]) for r in rows) >= enough]
    # A digit may as well be a level, or the count of the options.
    is_count = all(row[0] == str(len(row) - len(digits)) for row in rows)
    keys = [at for at in ends if at not in digits][:1] or [a for a in digits if a or not is_count]
    if len(keys) == 1:
        apart = {*keys, *digits}
        for found in questions:
            found.answers = found.options[keys[0]]
            found.said = [(found.answers[0].text, tr("its answer line"))]
            found.options = found.options[int(0 in apart) : min(apart) or None]


def _names_option(at: int, lines: list[str]) -> bool:
    options = lines[:at] if at else lines[1:]
    if at == -2 and len(options) < 3:
        return False
    is_worded = len(options) > 1 and any(len(option) > 1 for option in options)
    return lines[at] in options or (is_place(lines[at]) and is_worded)
