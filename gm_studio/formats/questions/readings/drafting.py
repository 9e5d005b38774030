"""From a question's lines to its draft: its answer, note and pictures, and what it has lost."""

import re
from itertools import chain, compress, islice, pairwise

from gm_studio.content.language import tr
from gm_studio.content.words import fold
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.collector import Collector
from gm_studio.formats.questions.drafts import Draft
from gm_studio.formats.questions.keys import answer_and_note, options_named
from gm_studio.formats.questions.reading import LineRole
from gm_studio.formats.questions.readings.lines import RANGE, Found, Line

_PASSAGE = 300  # characters
_DOTS = "(?:(?<![_.…])[_.…]{3,}+ ?)"
_SOURCE = re.compile(r"(?s)(.+?)\s*+\(([^\W\d_]{3,12}: .+|[^()]{25,})\)\.?")
_ASIDE = re.compile(r"([^()]*[^\W\d_]{2}) \(([^()]+)\)")
_WORKING = re.compile(r"(?s)([0-9][0-9.,]*+) ((?:\\\()?\(.+=.+\))")  # “11 (5 + 6 = 11)”


def without_copies(questions: list[Found]) -> list[Found]:
    """A test and its copy with the answers are one set of questions."""
    for plain, copy in pairwise(questions):  # a slide's long title may be cut in its copy
        is_copy = len(plain.texts) > 2 and plain.texts == copy.texts and not plain.said
        if is_copy and copy.said and not plain.marked and plain.text.startswith(f"{copy.text} "):
            copy.text = plain.text
    keyed = {(f.text, *sorted(f.texts)) for f in questions if f.said or f.marked}
    return [f for f in questions if f.said or f.marked or (f.text, *sorted(f.texts)) not in keyed]


def rejoined(questions: list[Found]) -> list[Found]:
    """What “Question 9” quotes may have numbers, which cut it off from its options."""
    heads = [at for at, found in enumerate(questions) if found.asked[0].label.kind == "question"]
    gone: set[Found] = set()
    for start, end in pairwise(heads if len(heads) * 2 > len(questions) else ()):
        *parts, last = questions[start:end]
        head = questions[start]
        is_own = any(f.said or f.marked or _is_lettered(f) for f in parts)
        is_own = is_own or any(line.is_forced for line in last.asked)
        is_in_turn = head.ordinal and questions[end].ordinal == head.ordinal + 1
        if parts and last.options and is_in_turn and not is_own:
            own = (n for f in parts for n in chain(f.above, f.asked, *f.options, f.notes))
            lines = [*own, *last.above, *last.asked][len(head.above) :]
            last.asked, last.above = lines, head.above
            last.text = "\n".join(filter(None, [lines[0].body, *(n.text for n in lines[1:])]))
            last.warnings.append(tr("It may be two questions that ran together."))
            gone.update(parts)
    return [found for found in questions if found not in gone]


def without_strays(questions: list[Found]) -> list[Found]:
    """Instructions and aims come in lists too. They ask nothing, and are unlike the questions."""
    keyed = sum(bool(found.said or found.marked) for found in questions)
    lettered = sum(map(_is_lettered, questions))
    is_numbered = sum(found.ordinal is not None for found in questions) * 2 > len(questions)
    if max(keyed, lettered) * 2 <= len(questions):
        return questions
    sure = [bool(f.said or f.marked or f.asked[0].table or _is_lettered(f)) for f in questions]
    first, *rest = questions  # a legend such as “+: the right answer” is no answer
    if len(rest) > 2 and all(f.ordinal and f.options for f in rest) and not first.ordinal:
        sure[0] &= bool(first.options or first.asked[0].table) or any(n.asks for n in first.asked)
    start, last = sure.index(True), len(questions) - 1
    opens_with_questions = any(f.ordinal and f.text.endswith("?") for f in questions[:start])
    kept: list[Found] = []
    above: list[Line] = []
    before, upcoming = questions[start], iter(compress(questions, sure))
    after = next(upcoming, None)
    for at, found in enumerate(questions):
        if sure[at]:
            before, after = found, next(upcoming, None)
        elif at > start and _is_out_of_turn(before, found, after):
            own = found.asked + [line for option in found.options for line in option]
            is_title = len(own) == 1 and own[0].is_name and sure[at - 1] and sure[at + 1]
            (above if is_title else before.notes).extend(own)
            continue
        asks = any(line.asks or line.is_forced for line in found.asked)
        is_unlike = found.ordinal is None and (is_numbered or lettered > 2)
        is_preface = at < start and questions[start].ordinal == 1 and not opens_with_questions
        is_outside = len(questions) > 2 and (at == start - 1 == 0 or (at == last and sure[at - 1]))
        is_linked = any("://" in line.text or "www." in line.text for line in found.asked)
        if is_outside and is_unlike and not found.options and (is_numbered or is_linked):
            asks = found.asked[0].is_forced  # a title may ask something, and so may a farewell
        is_closing = at == last and sure.count(False) == 1  # “Good luck!”
        words = re.sub(r"\(.{0,9}\)|\W", "", found.text)
        is_part = (  # “2. True or false”, between questions 5 and 1
            after and after.ordinal == 1 and 0 < (found.ordinal or 0) <= (before.ordinal or 0)
        ) and len(words) < 20
        is_stub = not found.options and (
            not words or is_part or (is_closing and found.text.endswith("!"))
        )
        if sure[at] or asks or not (is_unlike or is_preface or is_stub):
            found.above, above = above + found.above, []
            kept.append(found)
        else:
            above += found.above + found.asked
    return kept


def _is_out_of_turn(before: Found, found: Found, after: Found | None) -> bool:
    """The steps of an explanation count from 1, between questions 34 and 35."""
    low, own, high = before.ordinal, found.ordinal, after.ordinal if after else None
    if low is None or own is None or high is None or any(line.asks for line in found.asked):
        return False
    return low < high and (high == low + 1 or not low < own < high)


def _is_lettered(found: Found) -> bool:
    return bool(found.options) and found.options[0][0].label.kind == "letter"


def word_bare_numbers(questions: list[Found], lines: list[Line]) -> None:
    """A number with only options asks for a passage's gap, or what the line above the run says."""
    order = ""
    for found in questions:
        orders = [n.body for n in found.above if lexicon.words_of(n.text) & lexicon.INSTRUCTING]
        order = "" if found.text else orders[-1] if orders else order
        first = found.asked[0]
        if found.text or not (found.options and found.ordinal) or first.pictures or first.lost:
            continue
        gap = re.compile(
            rf"{_DOTS}?\({found.ordinal}\) ?{_DOTS}|{_DOTS}\(?{found.ordinal}\b\)?{_DOTS}?"
        )
        above = reversed(lines[max(0, first.at - 100) : first.at])
        if passage := next((line.text for line in above if gap.search(line.text)), ""):
            sentences = re.split(r"(?<=[^.][.!?]) (?=[A-Z“])", passage)
            found.text = gap.sub(" _____ ", next(filter(gap.search, sentences), passage), count=1)
            found.text = " ".join(found.text.split())
        else:
            found.text = order
        if found.text:
            found.warnings.append(tr("It has no text of its own, and took that of a line above."))


def flag_shared_material(questions: list[Found]) -> None:
    """A passage or a picture that stands above a question is no part of its text."""
    last, is_shared = 0, False
    for at, found in enumerate(questions):
        above = [line for line in found.above if not (line.heading or line.is_forced)]
        text = " ".join(line.text for line in above)
        names_it = not lexicon.words_of(text[:2000]).isdisjoint(lexicon.MATERIAL) if text else False
        has_material = len(text) > _PASSAGE or any(n.pictures or n.lost or n.is_code for n in above)
        span = next((s for s in RANGE.finditer(text) if int(s[1]) == found.ordinal), None)
        if has_material and (span or names_it or at):
            last, is_shared = int(span[2]) if span else 0, True
        elif any(line.heading for line in found.above) or 0 < last < (found.ordinal or 0):
            is_shared = False
        is_next = has_material and (at or names_it)
        if is_shared and (last or is_next or lexicon.words_of(found.text) & lexicon.MATERIAL):
            found.warnings.append(
                tr("It may need the passage, table or picture that stands above it.")
            )


def verdicts_in(questions: list[Found]) -> list[str]:
    short = (fold(said) for found in questions for said, _ in found.said if len(said) < 20)
    return list(islice((s for s in short if lexicon.truth(s) or lexicon.yes_or_no(s, ())), 50))


def draft_of(
    found: Found, pictures: dict[str, bytes], collector: Collector, verdicts: list[str]
) -> Draft:
    """`verdicts` are those of the file's answers that say true, false, yes or no."""
    draft = Draft(found.asked[0].place, found.text, found.texts, marked=found.marked)
    draft.evidence, draft.unsure, draft.warnings = found.evidence, found.unsure, found.warnings
    names = [option[0].label.name for option in found.options]
    if all(names) and found.options and found.options[0][0].label.ordinal == 1:
        draft.labels = names
    notes = _settle_answer(found, draft)
    # A lone "F" may as well be the symbol of fluorine.
    truth = lexicon.truth(draft.answer) if verdicts[1:] or len(draft.answer) > 1 else None
    if verdicts[1:] and not draft.options:
        truth = truth or lexicon.yes_or_no(draft.answer, verdicts)
    if truth and not draft.options:
        draft.options, draft.marked, draft.answer = truth[0], [truth[1]], ""
    if note := " ".join(
        filter(None, [*notes, *(n.said if n.role or n.said else n.text for n in found.notes)])
    ):
        draft.extras["note"] = note
    if found.tags:
        draft.extras["tags"] = found.tags
    _add_pictures(found, draft, pictures, collector)
    for line in (
        *found.asked,
        *(line for option in found.options for line in option),
        *found.answers,
    ):
        draft.warnings += (tr("Left out: {what}.", what=what) for what in line.lost)
    if "" in draft.options and any(draft.options):
        draft.warnings.append(tr("One of its options is empty, and was left out."))
    return draft


def _settle_answer(found: Found, draft: Draft) -> list[str]:
    """Gives the explanations that stood with the answer. Answers that differ leave no key."""
    notes: list[str] = []
    if not draft.options:
        for said, draft.evidence in found.said[:1]:
            parts = (
                (_WORKING.fullmatch(said) or _SOURCE.fullmatch(said))
                if said[:1].isdigit()
                else None
            )
            head, _, rest = re.split(r"([.,]? ?[-–—(]|[.,] |$)", said, maxsplit=1)
            if parts or (rest and len(head) > 1 and lexicon.truth(head)):
                said, rest = parts.groups() if parts else (head, rest.strip(" )"))
                notes.append(rest)
            elif (aside := _ASIDE.fullmatch(said)) and aside[2].endswith("?"):
                said = aside[1]
                notes.append(aside[2])
            elif aside:
                draft.accept.append(aside[1])
            draft.answer = said
            is_led = any(line.role is LineRole.ANSWER for line in found.answers)
            draft.is_guessed = not (is_led or found.listed)
        if len({said for said, _ in found.said}) > 1 + (len(re.findall("__+", found.text)) < 2):
            draft.unsure = tr("it has several answer lines, which may be its options")
        return notes + [said for said, _ in found.said[1:] if said != draft.answer]
    named: list[tuple[str, str, set[int]]] = []
    for said, evidence in found.said:
        answer, note = answer_and_note(draft.options, draft.labels, said)
        places = options_named(draft.options, draft.labels, answer)
        if places or (len(found.said) == 1 and not (draft.marked and len(said) > 25)):
            named.append((answer, evidence, places))
        elif letter := re.match(r"\(?([A-F])[.)] ", said) if len(found.said) == 1 else None:
            named.append((letter[1], evidence, options_named(draft.options, (), letter[1])))
            note = said[letter.end() :]
        elif len(said) < 12 and not note:
            named.insert(0, (answer, evidence, places))
        else:
            note = said
        notes.append(note)
    if named:
        draft.answer, draft.evidence, places = named[0]
        if places and any(not places & other for *_, other in named[1:]):
            is_same_kind = len({evidence for _, evidence, _ in named}) == 1
            draft.unsure = (
                tr("it has two answer lines")
                if is_same_kind
                else tr("its answer line and the answer key differ")
            )
    return list(dict.fromkeys(notes))


def _add_pictures(
    found: Found, draft: Draft, pictures: dict[str, bytes], collector: Collector
) -> None:
    def shown(lines: list[Line]) -> str:
        names = list(dict.fromkeys(name for line in lines for name in line.pictures))
        if not names:
            return ""
        kept = collector.picture(pictures.get(names[0], b""))
        if not kept or len(names) > 1:
            what = tr("a further picture") if kept else tr("a picture that cannot be shown")
            draft.warnings.append(tr("Left out: {what}.", what=what))
        return kept

    own = [line for option in found.options for line in option if line.pictures]
    is_beside = len(own) == 1 and all(found.texts)  # it floats, and is only anchored there
    if picture := shown(found.asked + own * is_beside):
        draft.extras["picture"] = picture
    if own and not is_beside:
        of_options = draft.extras["option_pictures"] = tuple(map(shown, found.options))
        if not all(found.texts):  # they are known by their letters, so they keep their order
            draft.extras["locked"] = True
            draft.options = [
                text or (chr(ord("A") + at) if name else "")
                for at, (text, name) in enumerate(zip(found.texts, of_options, strict=True))
            ]
    if picture := shown(found.answers + found.notes):
        draft.extras["reveal_picture"] = picture
