"""Signs that a question was not read as it was meant. Each leaves a warning, or the key open."""

import re
from collections import Counter
from itertools import chain

from gm_studio.content.language import tr
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.readings.lines import Found
from gm_studio.formats.questions.readings.witnesses import is_named_by_text

_LETTERED = re.compile(r"\(?[^\W\d_IV][.)](?!\w\.)")
_SEVERAL = re.compile(rf"(?i)\b(?:{lexicon.CHOOSE_SEVERAL})\b")


def raise_doubts(questions: list[Found]) -> None:
    sizes = Counter(len(found.options) for found in questions if len(found.options) > 1)
    usual = next((size for size, n in sizes.items() if n > max(2, 0.7 * sizes.total())), 0)
    bare = sum(len(f.options) > 2 and not f.options[0][0].label.kind for f in questions)
    for found, after in zip(questions, [*questions[1:], None], strict=False):
        if any(option[0].is_chosen for option in found.options):
            continue
        if _holds_two(found, after, usual):
            found.warnings.append(tr("It may be two questions that ran together."))
            if _has_two_lists(found) or not (found.marked or is_named_by_text(found)):
                found.unsure = found.unsure or tr("its answer may be that of another question")
        elif _lacks_option(found) or _has_stray_option(found, after, usual):
            found.warnings.append(tr("One of its options may be missing."))
            if found.said and not found.options[0][0].label.name and not is_named_by_text(found):
                found.unsure = tr("its answer counts options, and one of them may be missing")
        elif (
            len(found.options) > usual > 2
            and found.options[-1][0].at > found.asked[-1].at
            and not (found.answers or found.options[-1][0].label.kind)
        ):
            found.warnings.append(tr("Its last option may be no option."))
        if found.options and (found.said or found.marked) and _SEVERAL.search(found.text):
            found.warnings.append(tr("It asks for several options, and only one is right."))
        if any(own.body and n.text.isdecimal() for own, *more in found.options for n in more[:1]):
            found.warnings.append(tr("A number in one of its options may be a page's number."))
        if _has_lost_options(found):
            found.unsure = tr("what tells its options apart could not be read")
        is_placed = found.answers and not (found.options or found.answers[0].role)
        if is_placed and bare * 2 > len(questions) and found.answers[0].text[0].isalpha():
            found.unsure = tr("its answer may be the first of its options")
        is_rare = not found.options and sizes.total() > 0.9 * len(questions)
        if is_rare and any(re.fullmatch("[1-6]", said) for said, _ in found.said):
            found.unsure = tr("its answer counts options, and one of them may be missing")
        is_lettered = any(re.fullmatch("[A-E]", said) for said, _ in found.said)
        if is_lettered and not found.options and sizes.total() * 2 > len(questions):
            found.unsure = tr("its answer is a letter, and its options were not found")


def _holds_two(found: Found, after: Found | None, usual: int) -> bool:
    if not found.options or any(line.is_forced for line in found.asked):
        return False
    own, following = found.ordinal, after.ordinal if after else None
    if _has_two_lists(found):
        return True
    if found.answers and not found.listed:
        between = range(found.options[-1][-1].at, found.answers[0].at)
        if any(line.asks and not line.role and line.at in between for line in found.notes):
            return True
    skips = own is not None and following == own + 2
    # What stands between two options and leads in, or is set as the question is, asks anew.
    for first, *more in found.options[:-1]:
        for line in (n for n in more if n.text and not (n.is_code or n.runs_on)):
            is_like = line.look == found.asked[0].look != first.look
            if line.text[0].isupper() and (line.text[-1] in ":?" or is_like) and first.body:
                return True
    asking = sum(line.asks for line in found.asked) + any(n.asks for o in found.options for n in o)
    return (skips and asking > 1) or (len(found.options) >= 2 * usual > 4 and asking > 1)


def _has_two_lists(found: Found) -> bool:
    """Between two questions in its text stand lines with the very labels of its options."""
    fronts = {own.text[: own.label.end].strip() for own, *_ in found.options if own.label.name}
    alike = [n.at for n in found.asked if n.text[: n.label.end].strip() in fronts]
    asking = [line.at for line in found.asked if line.asks]
    return len(alike) > 1 and bool(asking) and asking[0] < alike[-1] < asking[-1]


def _lacks_option(found: Found) -> bool:
    """Its letters skip one."""
    labels = [option[0].label for option in found.options]
    is_lettered = bool(labels) and all(label.kind == "letter" for label in labels)
    return is_lettered and max(label.ordinal for label in labels) == len(labels) + 1


def _has_stray_option(found: Found, after: Found | None, usual: int) -> bool:
    """It has fewer than the others, and one may stand below them, above them or within one."""
    if not found.options:
        return False
    first, last = found.options[0][0], found.options[-1][-1]
    loose = (*found.notes, *(after.above if after else ()))
    below = next((n for n in loose if n.at == last.at + 1 and not (n.role or n.heading)), None)
    if below and not below.gap and _LETTERED.match(below.text):
        return True
    if len(found.options) >= usual or all(lexicon.truth(t) for t in found.texts):
        return False
    if (below and not below.gap) or not first.label.kind:
        return True
    if sum(len(option) > 1 for option in found.options) == 1 and first.label.kind == "bullet":
        return True
    if first.label.kind == "letter":
        following = chr(ord(first.label.name[0]) + len(found.options))
        return following + first.label.shape[-1] in last.body.lower()
    *above, end = found.asked
    is_above = any(n.body for n in above) and not (end.asks or end.is_code or end.text[-1:] == ":")
    bullets = sum(f"{first.label.sign} " in n.body for n in (end, *chain(*found.options)))
    return is_above or (first.label.kind == "bullet" and bullets == 1)


def _has_lost_options(found: Found) -> bool:
    """Without their equations, options are left alike, or as a bare full stop."""
    lines = [line for option in found.options for line in option]
    if not any(line.lost for line in lines) or any(line.pictures for line in lines):
        return False
    left = [text.strip(" .,;") for text in found.texts]
    return "" in left or len(set(left)) < len(left)
