"""The author says what one line is, and the lines like it follow."""

import re
from collections import Counter
from collections.abc import Hashable
from itertools import pairwise

from gm_studio.formats.questions.reading import LineRole, Settings
from gm_studio.formats.questions.readings.lead_words import answer_in, lead_of
from gm_studio.formats.questions.readings.lines import LETTER, Label, Line

_LETTERED = re.compile(rf"(?i)(?:[^\W\d_]+ ){{0,4}}?{LETTER}\) +(?=\S)")  # “It is c) ”


def obey(lines: list[Line], settings: Settings) -> None:
    """Later marks win, and a line's own mark wins over those that it would follow."""
    own = {at: role for at, role in settings.marks if 0 <= at < len(lines)}
    if not own:
        return
    spared = dict(settings.spared)
    roles: dict[int, LineRole] = {}
    tails: list[list[int]] = []
    for at, role in list(own.items()):
        line = lines[at]
        if role not in (LineRole.OPTION, LineRole.ANSWER):
            tails = []  # it may move them
        elif not tails:
            tails = _tails(lines, roles | own)
        is_option = line.role is LineRole.OPTION or (
            roles.get(at) is LineRole.OPTION and _look(lines[at - 1]) == _look(line)
        )
        is_named = not line.role and _echo(lines, line)
        if role is LineRole.ANSWER and is_option and not is_named and [at] not in tails:
            line.is_chosen = True
            del own[at]
        else:
            followers = _alike(lines, tails, at, role)
            answers = {n for n in followers if roles.get(n) is LineRole.ANSWER}
            kept = answers if role is LineRole.OPTION and at not in answers else ()
            roles |= {n: role for n in followers if n not in spared.get(at, ()) and n not in kept}
    leads = {e[0] for at in own if own[at] is LineRole.ANSWER and (e := _echo(lines, lines[at]))}
    roles |= own
    fields = {at: _field(lines[at]) for at in roles if not lines[at].label.name}
    counts = Counter(filter(None, fields.values()))
    for at, role in roles.items():
        _give(line := lines[at], role)
        if role is LineRole.ANSWER and (echo := _echo(lines, line)) and echo[0] in leads:
            line.said = echo[1]
        elif role in (LineRole.QUESTION, LineRole.OPTION) and counts[fields.get(at, "")] > 2:
            line.label = line.label._replace(
                end=max(line.label.end, line.text.find(":", 0, 40) + 1)
            )
    _start_options(lines)
    _drop_idle_letters(lines)


def _alike(lines: list[Line], tails: list[list[int]], at: int, role: LineRole) -> list[int]:
    """Below a numbered question, a line's position says more than its look."""
    if role is LineRole.MORE:
        return []
    own = next((tail for tail in tails if at in tail), [])
    is_plain = not (lines[at].label.kind or ":" in lines[at].text[:40])
    if role is LineRole.OPTION and len(own) > 1 and is_plain:
        labels = [lines[n].label.kind for n in own]
        start = own.index(at) if any(labels) else 0
        alike = (tail for tail in tails if [lines[n].label.kind for n in tail] == labels)
        return [n for tail in alike for n in tail[start:]]
    if role is LineRole.ANSWER and len(own) == 1:
        return [tail[0] for tail in tails if len(tail) == 1]
    line = lines[at]
    peers = (n for n in lines if n.role is line.role and n.label.shape == line.label.shape)
    if role is LineRole.ANSWER and (echo := _echo(lines, line)):
        return [n.at for n in peers if (own_echo := _echo(lines, n)) and own_echo[0] == echo[0]]
    beside = lines[(at + (1 if role is LineRole.QUESTION else -1)) % len(lines)]
    if not (line.label.kind or line.asks or line.role) and _look(beside) == _look(line):
        if role is LineRole.QUESTION and len(line.text) > len(beside.text):
            # Only its length tells it from the line below.
            least = (len(line.text) + len(beside.text)) / 2
            pairs = pairwise(peers)
            return [n.at for n, below in pairs if n.asks or len(n.text) > least > len(below.text)]
        if role in (LineRole.QUESTION, LineRole.ANSWER) and not _field(line):
            return []
    look = _look(line), _detail(line, role)
    return [n.at for n in peers if (_look(n), _detail(n, role)) == look]


def _echo(lines: list[Line], line: Line) -> tuple[str, str] | None:
    """“It is Owl”, below a line “Owl”: the words that lead in, and what they name."""
    if line.label.kind or ":" in line.text:
        return None
    text = line.text.rstrip(".!")
    above = [n.body for n in lines[max(0, line.at - 8) : line.at] if n.body]
    named = max((body for body in above if f" {text}".endswith(f" {body}")), key=len, default="")
    return (text.removesuffix(named), named) if named else None


def _give(line: Line, role: LineRole) -> None:
    line.entries, line.table, line.is_first = (), None, False
    if role is LineRole.MORE:
        line.role, line.label, line.said, line.is_forced = None, Label(), "", False
        line.runs_on, line.gap, line.heading = True, 0, 0
    else:
        line.role, line.is_forced = role, True
        line.said = answer_in(line.text) or lead_of(line.text)[1] or line.text


def _drop_idle_letters(lines: list[Line]) -> None:
    """Of “c) Paris” below a question that has no options, the answer is Paris."""
    has_options = False
    for line in lines:
        if line.role is LineRole.OPTION:
            has_options = True
        elif line.role is LineRole.QUESTION or (line.is_numbered and not line.role):
            has_options = False
        elif line.role is LineRole.ANSWER and line.is_forced and not has_options:
            line.said = (
                line.said[found.end() :] if (found := _LETTERED.match(line.said)) else line.said
            )


def _tails(lines: list[Line], own: dict[int, LineRole]) -> list[list[int]]:
    """For each numbered question, the run of lines below the last that asks or leads on."""
    leads = {n.at: lead_of(n.text)[0] for n in lines if not (n.role or n.label.kind)}
    counts = Counter(filter(None, leads.values()))
    tails: list[list[int]] = []
    is_open = False
    for line in lines:
        if own.get(line.at, line.role) is LineRole.QUESTION or (line.is_numbered and not line.role):
            tails.append([])
            is_open = True
        elif line.role not in (None, LineRole.OPTION) or line.is_numbered:
            is_open = False
        elif is_open and (line.role or line.label.kind):
            tails[-1].append(line.at)
        elif counts[leads.get(line.at, "")] > 2 and ":" in line.text:
            is_open = False
        elif is_open and (line.asks or line.text.endswith(":")):
            tails[-1].clear()
        elif is_open and line.gap and len(tails[-1]) > 1 and not lines[line.at - 1].gap:
            is_open = False
        elif is_open and line.text:
            tails[-1].append(line.at)
    return tails


def _detail(line: Line, role: LineRole) -> Hashable:
    """What else must agree, where a look is shared by lines of many sorts."""
    if role in (LineRole.NOTHING, LineRole.NOTE):
        return not (_field(line) or lead_of(line.text)[0]) and tuple(line.body.split()[:1])
    is_promoted = role is LineRole.QUESTION and line.role is LineRole.OPTION
    return is_promoted and (line.asks, line.text.endswith(":"), " = " in line.text)


def _start_options(lines: list[Line]) -> None:
    last = None
    for line in lines:
        if line.role is LineRole.OPTION and (line.is_forced or (last and last.is_forced)):
            is_next = last is not None and last.role is LineRole.OPTION
            line.is_first = line.label.ordinal == 1 or (not is_next and line.label.ordinal < 2)
        if line.role not in (LineRole.NOTHING, LineRole.NOTE):
            last = line


def _field(line: Line) -> str:
    """Of “Choice 2: Owl”, the name without its number."""
    lead, rest = lead_of(re.sub("[0-9]", "", line.text[:40]) + "…")
    return lead if rest[:-1] or ": " in line.text[:40] else ""


def _look(line: Line) -> Hashable:
    if line.label.kind:
        return line.role, line.label.shape, line.indent, line.heading
    if lead := _field(line):
        return line.role, lead
    style = max(line.spans, key=lambda span: len(span.text)).style if line.spans else frozenset()
    ending = line.text[-1:] if line.text.endswith(("?", ":")) else ""
    is_key = len(line.text.strip("().")) == 1
    return (
        line.role,
        line.indent,
        line.heading,
        "bold" in style and bool(ending),
        ending,
        is_key,
        bool(line.gap),
    )
