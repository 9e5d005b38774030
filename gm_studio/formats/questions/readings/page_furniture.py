"""What a quiz's web page puts around every question: “Mark 1.00 out of 1.00”, “Flag question”."""

import re
from collections import Counter

from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.reading import LineRole
from gm_studio.formats.questions.readings.lines import Line, folded

_SCORE = re.compile(rf"(?i)\(?[0-9.,]+(?: ?/ ?[0-9.,]+)? (?:{lexicon.POINTS})\)?")
_MOODLE_MARK = re.compile(r"[^\W\d_][^\d?=]{3,25} [0-9]+[.,]00(?: [^\d?=]{1,9} [0-9]+[.,]00)?")
_PAGE = re.compile(r"(?i)(?:page|seite|p[aá]gina|trang) [0-9]+ ?(?:of|von|de|sur|di|/) ?[0-9]+")
_PARTING = re.compile(r"[\[<#=~]{2}\w*+\W+")
_DIGITS = re.compile(r"[0-9]+")


def pass_over_furniture(lines: list[Line]) -> None:
    """To recur is not enough: “Find the opposite” may be a part of every question."""
    short = [n for n in lines if len(n.text) < 60 and not (n.role or n.is_code or n.is_forced)]
    counts = Counter(map(pattern_of, short))
    headed = sum(line.label.kind == "question" and not line.body for line in lines)
    parting = Counter(  # “[<br>]”, below the last option each time
        n.text for n in short if _PARTING.fullmatch(n.text) and lines[n.at - 1].label.ordinal > 1
    )
    for line in short:
        if line.label.kind == "question":  # “Question 3 Select one:”, below the question itself
            words = folded(line.body).rstrip(":")
            if words in lexicon.CHOOSE:
                line.role = LineRole.NOTHING
        elif line.label.kind:
            continue
        elif (
            _PAGE.fullmatch(line.text)
            or (line.text in parting and parting[line.text] > 0.7 * counts[pattern_of(line)] > 2)
            or folded(line.text).rstrip(".:") in lexicon.CHOOSE
            or (
                _SCORE.fullmatch(line.text)
                and lines[line.at - 1].role is None
                and _is_alone(lines, line)
            )
        ):
            line.role = LineRole.NOTHING
        elif _MOODLE_MARK.fullmatch(line.text) and counts[pattern_of(line)] * 2 > headed > 0:
            line.role = LineRole.NOTHING
            _pass_over_around(lines, line, counts)


def _pass_over_around(lines: list[Line], mark: Line, counts: Counter[str]) -> None:
    """Moodle has the state above the mark, and “Flag question” below it, in any language."""
    head, state = lines[max(0, mark.at - 2)], lines[max(0, mark.at - 1)]
    if head.label.kind == "question" and not (head.body or state is head or state.asks):
        state.role = LineRole.NOTHING if len(state.text) < 30 else state.role
    for below in lines[mark.at + 1 : mark.at + 3]:
        is_plain = not (below.role or below.label.kind) and below.text[-1:].isalpha()
        is_usual = counts[pattern_of(below)] >= counts[pattern_of(mark)] > 2
        if is_plain and is_usual and lexicon.words_of(below.text) & lexicon.QUESTION:
            below.role = LineRole.NOTHING


def pattern_of(line: Line) -> str:
    return _DIGITS.sub("0", line.text)


def _is_alone(lines: list[Line], line: Line) -> bool:
    """“3 points” may be an option among its like, or the answer to the question above it."""
    above, below = lines[line.at - 1], lines[line.at + 1 : line.at + 2]
    if not below or _SCORE.fullmatch(above.text) or _SCORE.fullmatch(below[0].text):
        return False
    return (above.is_numbered and not above.body) or not (below[0].asks or below[0].is_numbered)
