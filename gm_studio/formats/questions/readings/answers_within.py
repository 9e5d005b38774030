"""Answers that no word leads in: they end a question's own line, or stand right below it."""

import re
from collections import Counter

from gm_studio.content.language import tr
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.keys import find_option
from gm_studio.formats.questions.readings.lines import Found, Line, label_of
from gm_studio.formats.questions.source_document import BOLD

_MOST = 0.8
_VERDICT = re.compile(
    r"(?:(?<=[ .])(?:[-–—=]{1,2}>?|[(\[])|:|(?<=[.\t]) ?(?=\w\w)) ?([^\W\d_]{1,12})[)\]]?\.?$"
)
_VERDICT_SIGN = re.compile(r"(?:（|(?<![A-Za-z])[(\[])\s*+([√✓✔T对×✗✘F错])\s*+[)）\]][.。]?$")
_VERDICT_APART = re.compile(
    r"(?s)(\S+ .{3,}?) ?(?:-{2,}>?|[-=]>|→|—|(?<=[.!?»”\"]) =) ?([^\W\d_]{2,12})\.?( \(.+\))?"
)
_BRACKETED = re.compile(
    r"（\s*+([A-F]{1,5})\s*+）|[(\[]\s*+([A-F])\s*+[)\]](?=[.。]?$)|^[(\[] ?([A-F]) ?[)\]]"
    r"|\( ++([A-F]) ++\)|(?<!_)_++ ?([A-Fa-f]) ?_++|(?:(?<=\?)|(?<= :))\s++([A-F])(?=\n|$)"
)
_GAP = re.compile(r"__|\.\.\.|…")
_POINTED = re.compile(r"([^→⇒➔👉]+)\n\s*+(?:[→⇒➔👉]|=>) ?([^\n]+)")
_ASKED = re.compile(r"[?:]$|\? +[A-F]$")


def take_answers_within(questions: list[Found]) -> None:
    _take_bracketed_letters([found for found in questions if found.options])
    _take_repeated_options([found for found in questions if found.options and not found.said])
    questions[:] = [each for found in questions for each in _statements(found)]
    bare = [found for found in questions if not found.options]
    _take_verdicts_apart(bare)
    _take_endings([found for found in bare if not found.said])


def take_lines_below(questions: list[Found]) -> None:
    """Answers that are typed below their questions, in another ink or with an option's letter."""
    bare = [f for f in questions if not (f.options or f.said or f.asked[0].table)]
    answered, texts = [], Counter(found.asked[0].body for found in bare)
    for found in bare:
        start = end_of_question(found.asked)
        below = [line for line in found.asked[start:] if line.text]
        if below and not any(n.asks or n.is_code for n in below):
            start = found.asked.index(below[0])  # a picture goes with what it follows
            asked = found.asked[:start]
            is_lettered = len(below) == 1 and below[0].label.kind == "letter"
            is_plain = len(below) == 1 and BOLD in asked[0].look ^ below[0].look
            is_plain = is_plain and texts[asked[0].body] == 1 and not _GAP.search(below[0].text)
            if (
                is_lettered
                or is_plain
                or all(_ink(n) and _ink(n) != _ink(asked[-1]) for n in below)
            ):
                answered.append((found, asked, below))
    if len(answered) > max(2, 0.7 * len(bare)):
        for found, asked, below in answered:
            found.asked, found.answers = asked, found.asked[len(asked) :]
            is_nested = len(below) == 1 and below[0].list_id == asked[0].list_id != ""
            answer = below[0].body if is_nested else " ".join(n.text for n in below)
            found.said = [(answer, tr("the answer that stands with it"))]
    said = [found for found in questions if found.said]
    labels = [label_of(found.said[0][0]) for found in said]
    shapes = Counter(label.shape for label in labels if label.kind == "letter")
    for shape, count in shapes.most_common(1):  # the other options were deleted
        if count > max(2, 0.7 * len(questions)) and not any(f.options for f in questions):
            is_upper = sum(found.said[0][0][0].isupper() for found in said) * 2 > len(said)
            for found, label in zip(said, labels, strict=True):
                text, why = found.said[0]
                is_like = label.shape == shape and text[0].isupper() == is_upper
                if is_like and text[label.end :] and len(found.asked) == 1:
                    found.said[0] = text[label.end :], why


def _ink(line: Line) -> set[str]:
    return {name for name in line.look if name.startswith(("colour", "highlight"))}


def end_of_question(asked: list[Line]) -> int:
    ends = (at + 1 for at, line in enumerate(asked) if _ASKED.search(line.body[-9:]))
    return next(ends, 1 if asked[0].body else 2)


def _statements(found: Found) -> list[Found]:
    """A list in which each line has its own verdict holds questions, and no options."""
    parts = [_verdict_apart(text) for text in found.texts]
    if found.said or len(parts) < 2 or not all(said for _, said in parts):
        return [found]
    looks = {(option[0].label.sign, option[0].spans[0].style) for option in found.options}
    if len(looks) > 1 or any(line.asks for line in found.asked):
        return [found]
    why = tr("the answer that stands with it")
    return [
        Found(found.asked * (not at) + lines, text=f"{found.text}\n{text}", said=[(said, why)])
        for at, (lines, (text, said)) in enumerate(zip(found.options, parts, strict=True))
    ]


def _take_bracketed_letters(choices: list[Found]) -> None:
    """“Which bird hoots? (C)”: a worksheet's blank for the letter, filled in."""
    matches = [(found, list(_BRACKETED.finditer(found.text))) for found in choices]
    keyed = [(found, keys[0]) for found, keys in matches if len(keys) == 1]
    spelt = [
        (found, *parts)
        for found, keys in matches
        if not keys
        and find_option(found.texts, (parts := _after_question(found.text))[1]) is not None
    ]
    is_usual = len(keyed) + len(spelt) >= _MOST * len(choices)
    if not is_usual or len({key[key.lastindex or 0] for _, key in keyed}) < 2:
        return
    for found, text, answer in spelt:
        found.text = text
        found.said.append((answer, tr("the answer that stands with it")))
    for found, key in keyed:
        before, after = found.text[: key.start()], found.text[key.end() :]
        found.said.append((key[key.lastindex or 0], tr("the letter in its brackets")))
        is_gap = after[:1] not in "\n" and (before or after.lstrip()[:1].islower())
        found.text = f"{before}_____{after}" if is_gap else (before + after).strip()


def _take_repeated_options(choices: list[Found]) -> None:
    """“Which bird hoots? (Owl)”, above options of which that is one."""
    for ending in _after_question, _in_brackets:
        parts = [(found, *ending(found.text)) for found in choices if not found.said]
        named = [part for part in parts if find_option(part[0].texts, part[2]) is not None]
        if len(named) > max(1, _MOST * len(choices)):
            for found, text, answer in parts if ending is _in_brackets else named:
                if answer:
                    found.text, found.said = text, [(answer, tr("the answer that stands with it"))]


def _in_brackets(text: str) -> tuple[str, str]:
    found = re.search(r"\(([^()?]{2,60})\)?$", text)
    return (text[: found.start()].rstrip(), found[1].strip()) if found else (text, "")


def _take_verdicts_apart(bare: list[Found]) -> None:
    """“Ice sinks → false” need not be the habit. An answer line below it only puts it right."""
    why = tr("the answer that stands with it")
    apart = [(found, *cut) for found in bare if (cut := _verdict_apart(found.text))[1]]
    apart = [row for row in apart if not any(lexicon.truth(said) for said, _ in row[0].said)]
    if len({said.lower().split()[0] for found, _, said in apart if not found.said}) > 1:
        for found, text, said in apart:
            found.text, found.said = text, [(said, why), *found.said[:1]]
    pointed = [(f, end) for f in bare if not f.said and (end := _POINTED.fullmatch(f.text))]
    for found, end in pointed if len(pointed) > 2 else ():  # an arrow leads its last line alone
        found.text, found.said = end[1], [(end[2], why)]
        found.answers = found.asked[-1:]


def _take_endings(bare: list[Found]) -> None:
    """“Ice floats - true” and “Legs of a bee? 6”, where most of these questions end so."""
    for ending in _verdict, _after_question:
        parts = [(found, *ending(found.text)) for found in bare]
        answers = [answer for *_, answer in parts if answer]
        is_varied = len({lexicon.truth(a) is None or lexicon.truth(a)[1] for a in answers}) > 1  # type: ignore[index]
        is_usual = len(answers) >= _MOST * len(bare)
        if (is_varied and (is_usual or len(answers) > 3)) if ending is _verdict else is_usual:
            for found, text, answer in parts:
                if answer:
                    found.text, found.said = text, [(answer, tr("the answer that stands with it"))]
            return


def _verdict_apart(text: str) -> tuple[str, str]:
    found = _VERDICT_APART.fullmatch(text) if len(text) < 500 else None
    if found and (lexicon.truth(found[2]) or lexicon.yes_or_no(found[2], ())):
        return found[1].strip(" -"), found[2] + (found[3] or "")
    return text, ""


def _verdict(text: str) -> tuple[str, str]:
    if sign := _VERDICT_SIGN.search(text, max(4, len(text) - 12)):
        words = ("正确", "错误") if re.search("[一-鿿]", text) else ("True", "False")
        return text[: sign.start()].rstrip(), words[sign[1] not in "√✓✔T对"]
    found = _VERDICT.search(text, max(0, len(text) - 20))
    said = text[: found.start()].split() if found and lexicon.truth(found[1]) else []
    # “True - False” is a worksheet's choice, with nothing ticked.
    if found and len(said) > 1 and not lexicon.truth(said[-1].strip("()[]")):
        return " ".join(said), found[1]
    return text, ""


def _after_question(text: str) -> tuple[str, str]:
    aside = re.search(r"(?<=\w) \([^()]*\?\)$", text)  # “Italy (or France?)”
    question, mark, rest = text[: aside.start() if aside else None].rpartition("?")
    rest += aside[0] if aside else ""
    answer = re.sub(r"^(?:[-–—]>? |[:=]>?)", "", rest.strip()).strip()
    answer = answer[1:-1] if answer[:1] + answer[-1:] in ("()", "[]") else answer
    is_sound = mark and len(answer) < 60 and "\n" not in rest and any(map(str.isalnum, answer))
    return (question + mark, answer) if is_sound else (text, "")
