"""From a pasted class list to teams."""

import re
from collections import Counter
from collections.abc import Sequence
from random import Random

from gm_studio.content.words import fold

MAX_PUPILS, MAX_NAME = 200, 60
BETWEEN_PUPILS = " · "  # a name may have a comma

# A comma before a space is a register's “Ahmed, Aisha”. Any other is a spreadsheet's.
_BETWEEN_CELLS = re.compile(r"[;\t]|,(?! )")
_SURNAME_FIRST = re.compile(r"[^\s,]+, [^,]+|[^,]+, [^\s,]+")
_NUMBERING = re.compile(r"^(?:\d+[.):]?\s+|[-•*]\s+)")
_HEADINGS = {"name", "names", "first name", "last name", "surname", "pupil", "student", "students"}


def names_in(text: str) -> list[str]:
    """A name a line, as a register or a spreadsheet gives them; or all on one line, with commas."""
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) == 1:
        lines = _names_on(lines[0].strip())
    names = []
    for line in lines:
        cells = [words for cell in _BETWEEN_CELLS.split(line) if (words := _words_of(cell))]
        known = [word.casefold() in _HEADINGS for words in cells for word in words]
        if not all(known) and sum(known) < 2:  # two headings give a row of them away
            name = _NUMBERING.sub("", " ".join(", ".join(words) for words in cells))
            names.append(" ".join(name.split())[:MAX_NAME].rstrip())
    return names


def _names_on(line: str) -> list[str]:
    if re.search(r"[;\t]", line):
        return re.split(r"[;\t]", line)
    return [line] if _SURNAME_FIRST.fullmatch(line) else line.split(",")


def _words_of(cell: str) -> list[str]:
    """Without numbers, addresses and a spreadsheet's quotes."""
    parts = (part.strip() for part in cell.strip().split(","))
    words = [part for part in parts if any(map(str.isalpha, part)) and "@" not in part]
    if words and words[0].startswith('"') and words[-1].endswith('"'):
        words[0] = words[0][1:]
        words[-1] = words[-1][:-1]
    return words


def listed(names: Sequence[str]) -> str:
    return BETWEEN_PUPILS.join(names)


def split_into(names: Sequence[str], teams: int, chance: Random) -> list[tuple[str, ...]]:
    return regrouped([()] * teams, names, chance)


def regrouped(
    split: Sequence[Sequence[str]], names: Sequence[str], chance: Random
) -> list[tuple[str, ...]]:
    """Even teams of these names, with as few as can be moved from where they were."""
    teams = [list(team) for team in reseated(split, names, chance)]
    while len(largest := max(teams, key=len)) > len(smallest := min(teams, key=len)) + 1:
        smallest.append(largest.pop(chance.randrange(len(largest))))
    return [tuple(sorted(team, key=fold)) for team in teams]


def reseated(
    split: Sequence[Sequence[str]], names: Sequence[str], chance: Random
) -> list[tuple[str, ...]]:
    """Teams of these names, in which nobody has moved. New ones join the smallest."""
    unplaced = Counter(names)
    teams = []
    for members in split:
        staying = Counter(members) & unplaced
        unplaced -= staying
        teams.append(list(staying.elements()))
    left = [team for team, members in zip(teams, split, strict=True) if len(team) < len(members)]
    is_respelt = unplaced.total() == len(left) == 1
    for name in chance.sample(list(unplaced.elements()), unplaced.total()):
        (left[0] if is_respelt else min(teams, key=len)).append(name)
    return [tuple(sorted(team, key=fold)) for team in teams]
