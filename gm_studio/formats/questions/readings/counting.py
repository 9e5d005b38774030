"""Labels that no pattern knows. What counts up all through the file is one, however it is typed."""

import re
from collections import Counter, defaultdict
from itertools import groupby

from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.readings.lead_words import answer_in
from gm_studio.formats.questions.readings.lines import LETTER, Label, Line, folded, label_of

_SIGNS = r"(?: ?[-–_>=,;:.)°º/|]{1,3}(?= |[^\W\d]))"
_NUMBER = re.compile(rf"([0-9]{{1,3}})({_SIGNS}?) *+(?=[^\W\d_]|[¿“\"]|$)")
_OPTION = re.compile(
    rf"(?i)([^\W\d_]{{4,12}} |[0-9]{{1,3}}(?:\.|(?=[a-f])))?({LETTER}|[0-6])({_SIGNS} *+| ++|$)"
)
_MISTYPED = re.compile(r"([^\W\d_])[.)] *+(?=\S)")
_SLIPPED = re.compile(rf"(?i)({LETTER})(?:[,;-] *+| ++)(?=\S)")
_WORD = re.compile(r"¿|[^\W\d_]{2}")
_SIGN = re.compile(r"([-–+=~*!])(?!\1)(?: +(?=\S)|(?=[^\W\d_]))")
_DASHES = "-", "–"
_VARIABLE = re.compile(r"[0-9]*[a-z](?:$|[²³]| ?[-+=/*])")
_NAMES = lexicon.ANSWER | lexicon.OPTION
_GOES_ON = re.compile(r"[=<>→+] |(?:is|has|can|and|or) ")  # “A = 3”, “B is taller”


def label_by_count(lines: list[Line]) -> None:
    _return_minus_signs(lines)
    _label_options(lines)
    _label_questions(lines)
    _label_signs(lines)
    for at, line in enumerate(lines):
        if _is_plain(line):
            _mend_letter(line, lines[max(0, at - 2) : at], lines[at + 1 : at + 3])
        elif line.label.kind == "letter" and line.text[1:2] == " " and not line.text[0].isalnum():
            beside = [n for n in lines[max(0, at - 2) : at + 3] if n.text[:2] == line.text[:2]]
            bullets = [n for n in beside if n.label.kind == "bullet"]
            if len(bullets) == len(beside) - 1 > 1 and line.text[line.label.end - 2] == ".":
                line.label, line.list_id = bullets[0].label, bullets[0].list_id  # “• A. Lincoln”


def _return_minus_signs(lines: list[Line]) -> None:
    """“A.-10” is minus ten, unless the file's words have such labels too: “A.-Owl”."""
    dashed = [line for line in lines if ".-" in line.text[: line.label.end]]
    spaced = [line for line in dashed if line.text[line.label.end - 1] == " "]
    habits = {n.label.kind for n in dashed if _WORD.match(n.body) or n in spaced[1:2]}
    for line in dashed:
        if line.label.kind not in habits:
            end = line.text.index(".-") + 1
            line.label = label_of(line.text.replace(".-", ". ", 1))._replace(end=end)
    for kind in "letter", "number":  # and “a - b” is a difference
        own = [
            n for n in lines if n.label.kind == kind and n.label.shape[-2:].strip("1 ") in _DASHES
        ]
        if 2 * sum(bool(_VARIABLE.match(n.body)) and not n.asks for n in own) > len(own):
            for line in own:
                is_bullet = not line.text[0].isalnum() and line.text[1] == " "
                line.label = label_of(f"{line.text[0]} x") if is_bullet else Label()


def _label_signs(lines: list[Line]) -> None:
    """“+ Owl”, “= Hen”, “= Rook”: any two signs are bullets, if list after list has them so."""
    lists = Counter[tuple[str, ...]]()
    for is_signed, group in groupby(lines, lambda n: not n.is_code and bool(_SIGN.match(n.text))):
        signs = Counter(line.text[0] for line in group if is_signed).most_common()
        if len(signs) == 2 and signs[0][1] > signs[1][1] == 1:
            lists[tuple(sign for sign, _ in signs)] += 1
    habits = {sign for signs, count in lists.items() if count > 2 for sign in signs}
    for line in filter(_is_plain, lines):
        if line.text[:1] in habits and (found := _SIGN.match(line.text)):
            line.label = Label("bullet", "•", end=found.end(), sign=found[1])


def _is_plain(line: Line) -> bool:
    return not (line.label.kind or line.role or line.is_code)


def _label_questions(lines: list[Line]) -> None:
    """“14 Which…?” or “14 -which” after question 13, and “1> ”, “2> ”, “3> ”."""
    number = 0
    runs: defaultdict[str, list[tuple[Line, Label]]] = defaultdict(list)
    typed = (n for n in lines if n.label.kind == "number" and not n.list_id)
    signs = Counter(n.text[len(n.label.name) : n.label.end] for n in typed).most_common(2)
    for at, line in enumerate(lines):
        fronts = (f"{number + 1}{sign}" for sign, count in signs if count > 1)
        front = next(filter(line.text.startswith, fronts), "") if _is_plain(line) else ""
        if front and " " in line.text[len(front) :]:  # “3.2 + 2 = ?”, as others have no space
            below = lines[at + 1 : at + 12]
            is_taken = any(n.is_numbered and n.label.ordinal == number + 1 for n in below)
            if not is_taken and (line.asks or any(n.label.ordinal == 1 for n in below[:1])):
                line.label = label_of(f"{front}X")
        elif _is_plain(line) and (found := _NUMBER.match(line.text)):
            label = Label("number", "1.", found[1], int(found[1]), found.end())
            body = line.text[label.end :]
            is_between = body and [n.label.ordinal for n in lines[at + 1 : at + 3]] == [1, 2]
            is_between = is_between and _ends_question(lines[at - 1])
            is_due = found[2] and any(n.label.ordinal == number + 2 for n in lines[at + 1 : at + 2])
            is_start = is_due or ((line.asks or is_between) and not body[:1].islower())
            if label.ordinal == number + 1 and (
                (number > 1 and is_start) or _fills_gap(lines, at, label.ordinal)
            ):
                line.label = label
            elif label.ordinal == len(runs[found[2]]) + 1 and not (at and lines[at - 1].asks):
                is_above_options = any(n.label.kind == "letter" for n in lines[at + 2 : at + 4])
                if (found[2] and " " in body) or (not body and is_above_options):
                    runs[found[2]].append((line, label))
        number = line.label.ordinal if line.is_numbered else number
    numbered = sum(line.is_numbered for line in lines)
    for run in runs.values():
        for line, label in run if len(run) > max(2, numbered) else ():
            line.label = label


def _fills_gap(lines: list[Line], at: int, number: int) -> bool:
    """Whether it stands where a question starts, and the numbers below go on from it."""
    after = next((n.label.ordinal for n in lines[at + 1 : at + 40] if n.is_numbered), 0)
    return 0 < after - number < 3 and (not at or answer_in(lines[at - 1].text) not in (None, ""))


def _ends_question(line: Line) -> bool:
    return line.label.kind == "letter" or bool(answer_in(line.text))


def _label_options(lines: list[Line]) -> None:
    """“A Owl”, “a> Owl”, “2.1 Owl” or “Answer 1: Owl”, if that is the file's habit."""
    starts = {at: run for at in range(len(lines)) if len(run := _run_at(lines, at)) > 1}
    is_usual = len(starts) > sum(n.label.kind == "letter" and n.label.ordinal == 1 for n in lines)
    runs = [  # elsewhere the options are only being discussed
        run
        for at, run in starts.items()
        if is_usual or (len(run) > 2 and lines[at - 1].is_numbered and run[0][1].shape == "a ")
    ]
    for run in runs:
        is_bare = run[0][1].shape == "a " and run[0][0].text[0] == "A" and run[0][0].text[2:]
        if not any(_GOES_ON.match(n.text, 2) for n, _ in run) if is_bare else len(runs) > 2:
            for line, label in run:
                line.label = label


def _run_at(lines: list[Line], at: int) -> list[tuple[Line, Label]]:
    run: list[tuple[Line, Label]] = []
    is_asked = at > 0 and (lines[at - 1].asks or lines[at - 1].is_numbered)
    while at < len(lines) and _is_plain(lines[at]) and (found := _OPTION.match(lines[at].text)):
        line, front, name = lines[at], found[1] or "", found[2].lower()
        shape = f"{front}a{found[3].strip() or ' '}"
        ordinal = int(name) if name.isdigit() else label_of(f"{name}) ").ordinal
        ordinal += (run[0][1].name if run else name) == "0"
        if ordinal != len(run) + 1 or (run and shape != run[0][1].shape) or (line.asks and not run):
            break
        is_known = front[:1].isdigit() or folded(front.strip()) in _NAMES
        if (front or name.isdigit()) and not (
            is_known and is_asked and line.text[found.end() + 1 :]
        ):
            break
        run.append((line, Label("letter", shape, name, ordinal, found.end())))
        at += 1 + (found.end() == len(line.text))  # a letter may stand above its option
    return run


def _mend_letter(line: Line, above: list[Line], below: list[Line]) -> None:
    """“b Hen” and “b,Hen” lack only a sign, if the lines beside them leave that letter out."""
    if not (slip := _SLIPPED.match(line.text) or _MISTYPED.match(line.text)):
        return
    before, after = (
        [n.label.ordinal * (n.label.kind == "letter") for n in side] for side in (above, below)
    )
    ordinal = label_of(f"{slip[1]}) ").ordinal
    if not ordinal and after[:1] == [sum(before[-1:]) + 2] != [2]:
        ordinal = after[0] - 1  # “S.” between “B.” and “D.”
    is_first = after == [2, 3] and not line.asks and bool(above) and above[-1].is_numbered
    is_last = before == [ordinal - 2, ordinal - 1] and ordinal > 2 and after[:1] != [ordinal]
    is_between = before[-1:] + after[:1] == [ordinal - 1, ordinal + 1]
    if is_first if ordinal == 1 else is_between or is_last:
        model = below[0] if ordinal == 1 else above[-1]
        is_word = is_last and (slip[1] in "eE" or _GOES_ON.match(line.text, 2))  # “D is right”
        if slip[1].isupper() == model.text[0].isupper() and (is_between or not is_word):
            line.label = Label("letter", model.label.shape, slip[1].lower(), ordinal, slip.end())
