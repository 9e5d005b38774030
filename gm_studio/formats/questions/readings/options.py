"""Finds the runs of lines that are options, and the line that recurs after them to name one."""

import re
from collections import Counter, defaultdict
from itertools import groupby, takewhile

from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.keys import find_option
from gm_studio.formats.questions.reading import LineRole
from gm_studio.formats.questions.readings.lead_words import lead_of
from gm_studio.formats.questions.readings.lines import LETTER, TICK, Label, Line, folded

_REACH = 14  # how many lines may lie between one option's start and the next
_BARE_KEY = re.compile(rf"(?i)(?:[=-]?> ?|[=→] ?)?([(\[]?{LETTER}[)\]]?|[0-6])")
_WORDS_AND_LETTER = re.compile(rf"(?i)(\D{{1,30}}?)\W+({LETTER})[.)\]]{{0,2}}")
_LETTER_AND_WORDS = re.compile(rf"(?i)(?:option )?\(?({LETTER})\)? (\D{{4,30}}?)\.?")
_INITIAL = re.compile(r"[^\W\d_](?::|[0-9]{1,4}[.:)])\s*+")
_TICKED = re.compile(rf"(?i)\[ ?x|\( ?x|{TICK}")


def find_right_and_wrong(lines: list[Line]) -> None:
    """“Correct: Owl” beside “Wrong: Hen” and “Wrong: Rook” is an option among them."""

    def kind(line: Line) -> str:
        lead, rest = lead_of(line.text)
        if line.label.kind or not rest or ":" not in line.text:
            return ""
        words = lexicon.words_of(lead) - lexicon.ANSWER - lexicon.FILLING
        if line.role is LineRole.ANSWER:
            return "✓"
        return "•" if not line.role and words and words <= lexicon.WRONG else ""

    for is_run, group in groupby(lines, lambda line: ":" in line.text and bool(kind(line))):
        run = list(group) if is_run else []
        signs = [kind(line) for line in run]
        if len(run) > 2 and signs.count("✓") == 1 and lines[run[0].at - 1].label.kind != "letter":
            for line, sign in zip(run, signs, strict=True):
                end = len(line.text) - len(lead_of(line.text)[1])
                line.role, line.label = LineRole.OPTION, Label("bullet", "•", end=end, sign=sign)
            run[0].is_first = True


def find_lettered(lines: list[Line]) -> None:
    """An A is an option only if a B follows: “A. Lincoln was…” may start a question."""
    ordinals = [
        line.label.ordinal if line.label.kind == "letter" and not line.role else 0 for line in lines
    ]
    run: list[Line] = []
    for at, line in enumerate(lines):
        if _ends_options(line):
            run = []
        if not (ordinal := ordinals[at]):
            continue
        below = [n.label.kind for n in lines[at + 1 : at + 3]]
        if below == ["bullet"] * 2 and line.text.endswith((":", "?")) and line.body.count(" ") > 1:
            line.role, run = LineRole.QUESTION, []  # a part of a question, with options of its own
            continue
        is_adjacent = bool(run) and run[-1].at == at - 1
        if (
            is_adjacent
            and len(run) > 1
            and any(o.body == line.body != "" and o.label.name == line.label.name for o in run[-8:])
        ):
            line.role, run = LineRole.ANSWER, []  # the right one, repeated
            line.said = f"{line.label.name}) {line.body}"
            continue
        if len(run) > 2 and _steps_back(lines, run, line):
            line.role, line.said, run = LineRole.ANSWER, line.text, []
            continue
        leads_options = ordinals[at + 1 : at + 3] == [1, 2]
        if (
            ordinal == 1
            and not (is_adjacent and len(run) == 1)
            and _has_second(lines, ordinals, at)
        ):
            run, line.is_first = [], True
        elif not run or at - run[-1].at > _REACH:
            continue
        elif ordinal == run[-1].label.ordinal + 1:
            if leads_options and line.asks:
                continue
        elif not is_adjacent or leads_options or (ordinal == 1 and line.label.shape == "a:"):
            continue  # otherwise a letter that is repeated, left out or in another column
        elif not line.body and len(run) > 1:
            continue
        line.role = LineRole.OPTION
        run.append(line)


def _steps_back(lines: list[Line], run: list[Line], line: Line) -> bool:
    """“(b) - Owls hoot”, alone below “a.” to “d.”, is written otherwise since it names one."""
    is_alone = all(n.label.kind != "letter" for n in lines[line.at + 1 : line.at + 2])
    is_unlike = {n.label.shape for n in run} == {run[0].label.shape} != {line.label.shape}
    is_back = line.label.ordinal <= run[-1].label.ordinal == len(run)
    is_explained = not line.body or line.body[:2] in ("- ", "– ", ": ")
    return is_alone and is_unlike and is_back and is_explained and line.at == run[-1].at + 1


def _ends_options(line: Line) -> bool:
    is_question = line.label.kind == "question" or (line.is_numbered and line.asks)
    return is_question or line.role is LineRole.ANSWER


def _has_second(lines: list[Line], ordinals: list[int], at: int) -> bool:
    for other in range(at + 1, min(at + _REACH, len(lines))):
        if ordinals[other]:
            is_slip = other == at + 1 and ordinals[other : other + 2] not in ([1, 2], [1])
            return ordinals[other] == 2 or (is_slip and ordinals[other + 1 : other + 2] != [0])
        if _ends_options(lines[other]):
            break
    return False


def find_listed(lines: list[Line]) -> None:
    """A list with numbers or bullets holds options, unless it is a part of the question."""
    at = 0
    lead: Line | None = None  # the start of the question that a list may answer
    while at < len(lines):
        line = lines[at]
        run = _list_at(lines, at) if lead and line.label.kind else []
        if lead and len(run) > 1 and _holds_options(lines, lead, run):
            for option in run:
                option.role = LineRole.OPTION
            line.is_first, at, lead = True, run[-1].at + 1, None
            continue
        if line.role in (None, LineRole.QUESTION):
            is_more = lead and (lead.asks or lead.is_numbered) and not line.is_numbered
            lead = lead if is_more and not line.heading else line
        elif line.role is LineRole.OPTION or (line.role is LineRole.ANSWER and line.said):
            lead = None
        at = run[-1].at + 1 if len(run) > 1 and not any(o.asks for o in run) else at + 1


def _list_at(lines: list[Line], start: int) -> list[Line]:
    first = lines[start]
    label = first.label
    if first.role or first.heading or label.kind == "question":
        return []
    if label.ordinal > 1 and not (first.list_id and first.indent >= lines[start - 1].indent):
        return []
    run = [first]
    for line in lines[start + 1 : start + 40]:
        is_like = line.label.shape == label.shape or line.label.kind == label.kind == "bullet"
        is_next = line.label.ordinal == (run[-1].label.ordinal and run[-1].label.ordinal + 1)
        # Typed signs are not set as evenly as a list's, and a new page has its own margin.
        is_typed = not line.list_id and (
            line.label.name or any(line.label.sign != n.label.sign for n in run) or line.gap > 1
        )
        is_level = (
            abs(line.indent - run[-1].indent) < 2
            or is_typed
            or (line.label.sign != label.sign and not first.list_id)
        )
        if is_like and (is_next or (line.list_id and not line.label.ordinal)) and is_level:
            if line.role or line.heading or (label.name and line.list_id != first.list_id):
                break
            run.append(line)
        elif line.role is LineRole.NOTE and not line.gap:
            continue
        elif (
            line.label.kind
            or line.role
            or line.heading
            or (line.asks and len(run) > 2 and not (line.is_code or line.text[0].islower()))
            or not (line.runs_on or line.is_code or not line.text or _is_more(lines, line, first))
        ):
            break
    following = lines[run[-1].at + 1 : run[-1].at + 2]
    if following and len(run) > 1:
        last, below = run[-1], following[0]
        opens_list = below.label.kind not in ("", "question") and below.label.ordinal < 2
        is_deeper = opens_list and below.indent > last.indent and not below.role
        restarts = last.is_numbered and below.label.ordinal == 1 and not (below.role or below.asks)
        is_followed = below.label.kind or below.role or last.gap
        is_apart = last.gap and not run[-2].gap and len(run) > 2
        is_question = is_followed and ((last.asks and not first.asks) or is_apart)
        if (
            is_deeper
            or (is_question and last.is_numbered)
            or (
                restarts
                and not below.gap
                and last.at + 2 < len(lines)
                and lines[last.at + 2].label.ordinal == 2
            )
        ):
            run.pop()
    return run


def _is_more(lines: list[Line], line: Line, option: Line) -> bool:
    return (line.indent > option.indent and not line.asks) or lines[line.at - 1].runs_into(line)


def _holds_options(lines: list[Line], lead: Line, run: list[Line]) -> bool:
    first, after = run[0], lines[run[-1].at + 1 : run[-1].at + 5]
    if any(_TICKED.match(option.label.sign) for option in run):
        return True
    if after and after[0].label.shape == "[]" != first.label.shape:
        return False  # statements, and the boxes below them are the options
    is_plain = first.label.shape in ("1.", "1)") and not lead.is_numbered
    is_like = lead.label.shape == first.label.shape
    is_sibling = is_like and lead.indent == first.indent
    if len(run) > 8 or (is_like and first.label.ordinal == lead.label.ordinal + 1 > 1):
        return False
    if sum(o.asks for o in run) * 2 >= len(run) and (is_plain or is_sibling or not lead.asks):
        return False
    is_answered = False
    for at, line in enumerate(after):
        if line.role is LineRole.OPTION:
            looks = Counter(option.spans[-1].style for option in run)
            is_marked = sorted(looks.values()) == [1, len(run) - 1] != [1, 1]
            is_new = not lead.is_numbered and (is_marked or (lead.asks and after[at - 1].asks))
            return at > 0 and (is_new or (bool(after[0].gap) and lead.asks))
        if line.role or line.is_numbered or line.heading:
            is_answered = line.role is LineRole.ANSWER and not at
            break
    is_asked = lead.asks or lead.is_numbered or lead.role is LineRole.QUESTION
    return is_asked or is_answered or not is_plain or bool(first.list_id and not lead.heading)


def find_named_below(lines: list[Line]) -> None:
    """Lettered lines are statements of the question, if the answer is among plain ones below."""
    for answer in (line for line in lines if line.role is LineRole.ANSWER and line.said):
        plain: list[Line] = []
        for line in reversed(lines[max(0, answer.at - 7) : answer.at]):
            if line.role or line.label.kind or line.asks or (plain and plain[0].gap):
                break
            plain.insert(0, line)
        if len(plain) < 3 or answer.said not in (line.text for line in plain):
            continue
        above = reversed(lines[max(0, plain[0].at - 3 * _REACH) : plain[0].at])
        own = takewhile(lambda n: not n.is_numbered and n.role is not LineRole.ANSWER, above)
        stated = [line for line in own if line.role is LineRole.OPTION]
        if stated and all(line.body != answer.said for line in stated):
            for line in stated:
                line.role, line.is_first = None, False
            for line in plain:
                line.role, line.is_first = LineRole.OPTION, line is plain[0]


def find_answer_lines(lines: list[Line]) -> None:
    """Words that recur below the options and name one lead the answer, in any language."""
    alike: defaultdict[str, list[tuple[Line, str]]] = defaultdict(list)
    options: list[str] = []
    runs = since = 0
    for line in lines:
        if line.role is LineRole.OPTION:
            options = [line.body] if line.is_first else [*options[-9:], line.body]
            runs, since = runs + line.is_first, 0
            continue
        since += 1
        if line.role is LineRole.ANSWER or line.is_numbered or since > 3:
            options = []
        elif options and not line.is_forced and (named := _naming(line, options, since)):
            alike[named[0]].append((line, named[1]))
    for lead, found in alike.items():
        is_varied = len({said.lower() for _, said in found}) > 1 or len(found) < 3
        numbers = [int(said) for _, said in found if said.isdecimal() and len(said) < 5]
        is_serial = len(numbers) > 1 and numbers == list(range(2, len(numbers) + 2))
        if len(found) * 2 > max(runs, 2 * bool(lead)) and is_varied and not is_serial:
            for line, said in found:
                line.role, line.said = LineRole.ANSWER, said
            for line in lines if lead.strip("=") else ():  # those that name no option too
                if not line.role and not line.label.kind and (own := lead_of(line.text))[0] == lead:
                    line.role, line.said = LineRole.ANSWER, own[1]
    _find_initials(lines)


def _naming(line: Line, options: list[str], since: int) -> tuple[str, str] | None:
    text = line.text
    if line.role is LineRole.NOTHING or len(text) > 400:
        return None
    if since == 1 and (bare := _BARE_KEY.fullmatch(text)):
        return "", bare[1]
    if line.asks or (line.role and not line.is_aside):
        return None
    lead, rest = lead_of(text)
    if not (lead and rest):  # an arrow or a pointing hand may lead
        lead, rest = "", re.sub(r"^[^\w\s(\\-]{1,3} ", "", text)
    is_lettered = re.match(rf"(?i)\(?{LETTER}(?:[.)]|$)", rest)
    if (lead or since == 1 or line.is_aside) and (
        is_lettered or find_option(options, rest) is not None
    ):
        return (lead, rest) if rest.strip("(). ")[1:] or rest != text or line.is_aside else None
    if (found := _LETTER_AND_WORDS.fullmatch(text)) and lexicon.names_the_answer(found[2]):
        return folded(found[2]), found[1]
    if found := _WORDS_AND_LETTER.fullmatch(text):
        return folded(found[1]), found[2]
    named = max((option for option in options if option in text), key=len, default="")
    if len(named) < 2 and (letters := re.findall(r"(?<!\w)[A-F](?!\w)", text.partition(". ")[0])):
        named = letters[0] if len(letters) == 1 else ""
    before, _, after = text.partition(named or "\0")
    frame = f"{before}…{after.partition('. ')[0]}"  # what must recur around it
    words = lexicon.words_of(frame)
    is_sound = words <= lexicon.ANSWER | lexicon.RIGHT | lexicon.FILLING | lexicon.ANSWER_INITIALS
    return (frame, named) if named and is_sound else None


def _find_initials(lines: list[Line]) -> None:
    """“Q:” and “A:”, their like in another language, or “= 12”."""
    asked: Line | None = None
    for line in lines:
        text = line.text
        lead = None if line.role else _INITIAL.match(text)
        initial = folded(text[0]) if lead else ""
        is_equal = not line.role and text[:2] == "= " and not (line.is_code or line.label.kind)
        if asked and (initial in lexicon.ANSWER_INITIALS or is_equal):
            if not asked.role and asked.text[1:2] == ":" and not asked.is_numbered:
                end = len(asked.text) - len(asked.text[2:].lstrip())
                asked.label = asked.label._replace(kind="question", name="", end=end)
            line.role, line.said, asked = LineRole.ANSWER, text[lead.end() if lead else 2 :], None
        elif line.role is LineRole.ANSWER:
            asked = None
        elif not line.role and (
            line.is_numbered or line.asks or initial in lexicon.QUESTION_INITIALS
        ):
            asked = line
