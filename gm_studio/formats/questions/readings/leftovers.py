"""Whatever the readings made of a file, text that they gave to no question is owned up to."""

from collections import Counter
from itertools import chain

from gm_studio.content.language import tr
from gm_studio.formats.questions.readings.lines import Found, Line
from gm_studio.formats.questions.readings.wording import is_heading, starts_section

_SHOWN = 60  # characters


def flag_leftovers(questions: list[Found], lines: list[Line]) -> None:
    """A line is passed over in silence only if it is set off as a title, or is the file's habit."""
    owners = {
        line.at: found
        for found in questions
        for line in chain(found.asked, *found.options, found.answers, found.notes)
    }
    loose = [n for n in lines if n.at not in owners and n.body and not (n.role or n.heading)]
    habits = Counter(map(_front, loose))
    tags = {tag for found in questions for tag in found.tags}
    serials = {found.asked[0].at - 1: str(number) for number, found in enumerate(questions, 1)}
    for line in loose:
        is_used = line.text in tags or serials.get(line.at) == line.text.rstrip(".)")
        is_title = starts_section(line) or (is_heading(line) and line.text.count(" ") < 3)
        if is_used or is_title or line.is_forced or habits[_front(line)] > 2:
            continue
        above, below = owners.get(line.at - 1), owners.get(line.at + 1)
        if above and (above is below or _goes_with(line, lines[line.at - 1])):
            found = above
        elif below and below is not questions[0] and _leads_to(line, lines[line.at + 1]):
            found = below
        else:
            continue
        shown = line.text[:_SHOWN] + "…" * (len(line.text) > _SHOWN)
        found.warnings.append(tr("Left out: {what}.", what=f"“{shown}”"))
        if found is above and found.said and not found.options:
            found.unsure = found.unsure or tr("its answer may go on in the line below")


def _front(line: Line) -> str:
    """“Lesson 3”, “Fact:”"""
    return line.body.split()[0].casefold() if line.body.strip() else ""


def _goes_with(line: Line, above: Line) -> bool:
    goes_on = line.text[0].islower() and not above.label.kind and not above.role
    return goes_on or (not line.gap and line.look == above.look)


def _leads_to(line: Line, below: Line) -> bool:
    return not below.gap and (len(line.text) > 80 or line.text[-1] in ".:,;。")
