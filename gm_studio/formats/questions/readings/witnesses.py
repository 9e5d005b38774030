"""Holds a file's marks, answer lines and key against each other. What is in conflict stays open."""

import re
from collections import Counter
from itertools import pairwise

from gm_studio.content.language import tr
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.keys import answer_and_note, find_option, options_named
from gm_studio.formats.questions.reading import LineRole
from gm_studio.formats.questions.readings.lines import Found, Line

_LETTER = re.compile(r"\(?[A-Fa-f][.)]?")
_CORRECTED = re.compile(r"\(?[A-Fa-f][.)]? ?(?:[-=]+>|→) ?[A-F]\b")
_NO_POINTS = re.compile(
    rf"(?i)0(?:[.,]0+)? ?/ ?[1-9][0-9.,]* (?:{lexicon.POINTS})"
    r"|\D{3,25} 0[.,]00 \D{1,9} [1-9]\S*"
)
_CROSSED = re.compile(r"[❌✗✘]|\((\w{4,12})\)$")


def cross_check(questions: list[Found], lines: list[Line]) -> None:
    choices = [f for f in questions if f.options and not any(o[0].is_chosen for o in f.options)]
    _doubt_contradicted(choices)
    _doubt_answers_above(choices, lines)
    for found in questions:  # words fit any question, so only the numbers can vouch for them
        if not found.options and found.listed in ("uneven", "shifted"):
            found.unsure = tr("the answer key has more or fewer entries than there are questions")
    starts = [found.asked[0].at for found in questions]
    extents = dict(zip(questions, pairwise([*starts, len(lines)]), strict=False))
    for found in choices:
        if _is_called_wrong(found, lines[slice(*extents[found])]):
            found.unsure = tr("the file calls its answer wrong")


def is_named_by_text(found: Found) -> bool:
    return all(
        any(find_option(found.texts, text) is not None for text in (said, said[2:].strip(" )")))
        for said, _ in found.said
    )


def _doubt_contradicted(choices: list[Found]) -> None:
    """What proves wrong where it can be checked is not believed where it cannot.

    A key that slipped by one still names options. It shows where another mark differs,
    where its letter has no option, and where its words are those of the question beside it.
    """
    checked, failed = Counter[bool](), Counter[bool]()  # by whether a key list took part
    unchecked: list[Found] = []
    for at, found in enumerate(choices):
        beside = [t for other in choices[max(0, at - 1) : at + 2] for t in other.texts]
        named = [_named(found, said, beside) for said, _ in found.said]
        sure = [places for places in named if places is not None]
        sure += [set(found.marked)] * (len(found.marked) == 1)
        is_echoed = bool(found.said) and is_named_by_text(found)
        is_failed = bool(sure) and not set.intersection(*sure)
        checked[bool(found.listed)] += is_failed or is_echoed or len(sure) > 1
        failed[bool(found.listed)] += is_failed
        if any(_is_slipped(found, said, beside) for said, _ in found.said):
            found.unsure = tr("its answer's letter and words do not name the same option")
        if sure and not (is_failed or is_echoed):
            unchecked.append(found)
    totals = Counter(bool(found.listed) for found in choices)
    for found in unchecked:
        own = bool(found.listed)
        is_usual = failed[own] > 1 and failed[own] * 2 > checked[own]
        if found.listed == "shifted" and not found.marked:
            found.unsure = tr("the answer key has more or fewer entries than there are questions")
        elif (is_usual and failed[own] * 5 > totals[own]) or (
            found.listed == "uneven" and failed[own] and not found.marked
        ):
            found.unsure = tr("the file's answers do not fit its questions in other places")
        elif found.listed == "uneven" and not found.marked:
            found.warnings.append(tr("The key's numbers are not those of the questions."))


def _named(found: Found, said: str, beside: list[str]) -> set[int] | None:
    """No option at all if it is a misfit, and None if it tells nothing."""
    if _is_slipped(found, said, beside):
        return set()
    names = [option[0].label.name for option in found.options]
    labels = names if all(names) and found.options[0][0].label.ordinal == 1 else []
    answer = answer_and_note(found.texts, labels, said)[0]
    places = options_named(found.texts, labels, answer)
    return places if places or _LETTER.fullmatch(answer) else None


def _is_slipped(found: Found, said: str, beside: list[str]) -> bool:
    """“B) Mars”, where Mars is an option of the next question; or “A -> C”."""
    words = said[2:].strip(" )") if re.match(r"\(?[A-Fa-f][.)] ", said) else ""
    is_foreign = len(words) > 2 and words in beside and find_option(found.texts, words) is None
    return (is_foreign or bool(_CORRECTED.match(said))) and said not in found.texts


def _doubt_answers_above(choices: list[Found], lines: list[Line]) -> None:
    """An answer line before the first question, and none after the last: each may lead its own."""
    if len(choices) < 2 or choices[-1].said:
        return
    above = lines[: choices[0].options[0][0].at]
    said = [line.said for line in above if line.role is LineRole.ANSWER and not line.entries]
    if said and options_named(choices[0].texts, (), said[-1]):
        for found in choices:
            if found.said and not (found.listed or found.marked or is_named_by_text(found)):
                found.unsure = tr("its answer may be that of another question")


def _is_called_wrong(found: Found, lines: list[Line]) -> bool:
    """A pupil's marked paper gives the pupil's answer, unless it also names the right one."""
    if any(lexicon.words_of(line.text) & lexicon.RIGHT for line in found.answers):
        return False
    cross = _CROSSED.search(found.options[found.marked[0]][0].text) if found.marked else None
    if cross and len(found.marked) == 1 and (not cross[1] or cross[1].lower() in lexicon.WRONG):
        return True
    own = {line.at for part in (*found.options, found.answers) for line in part}
    rest = [line for line in lines if line.at not in own and len(line.text) < 40]
    verdicts = [words for line in rest if (words := lexicon.words_of(line.text))]
    is_wrong = any(words <= lexicon.WRONG for words in verdicts)
    return (
        bool(found.marked or found.answers)
        and (is_wrong or any(_NO_POINTS.fullmatch(line.text) for line in rest))
        and not any(words <= lexicon.RIGHT for words in verdicts)
    )
