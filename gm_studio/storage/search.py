"""Finding questions by their words, and by what they are filed under."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from gm_studio.content.formulas import OPEN, pieces_of
from gm_studio.content.question import Question
from gm_studio.content.words import fold

_BETWEEN_TAGS = "\x1f"
_COMMAND = re.compile(r"\\(?:begin|end)\{[^}]*\}|\\[A-Za-z]+")
# Chinese, Japanese and Thai leave no spaces, so each of their letters is indexed as a word.
_UNSPACED = "([\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff])"  # slow to compile, so not at import
_UNPLAYED = (
    "NOT EXISTS (SELECT 1 FROM plays WHERE plays.pack_id = q.pack_id AND question_id = q.id)"
)


class Filter(NamedTuple):
    """What is left empty lets every question through."""

    pack_id: str = ""
    words: str = ""
    kind: str = ""
    tag: str = ""
    difficulty: str = ""
    unplayed: bool = False


def searchable(question: Question) -> str:
    answers = question.options or (question.answer, *question.accept, question.unit)
    texts = question.text, *answers, question.note
    if OPEN in (whole := " ".join(texts + question.tags)):
        whole = " ".join((*map(_without_commands, texts), *question.tags))
    return _indexed(whole)


def _without_commands(text: str) -> str:
    """A formula's letters and figures are found, but not `frac` or `sqrt`."""
    if OPEN not in text:
        return text
    return " ".join(_COMMAND.sub(" ", p.text) if p.is_formula else p.text for p in pieces_of(text))


def tags_column(tags: Iterable[str]) -> str:
    return _BETWEEN_TAGS.join(("", *tags, ""))


def tags_in(column: str) -> list[str]:
    return list(filter(None, column.split(_BETWEEN_TAGS)))


def match_query(words: str) -> str:
    """Each word is quoted, so nothing that is typed can act as an operator."""
    typed = words.replace('"', " ").replace("\0", " ").split()
    return " ".join(f'"{_indexed(word)}"*' for word in typed if any(map(str.isalnum, word)))


def matching(connection: Connection, wanted: Filter) -> list[int]:
    """The numbers of the questions: in a pack's own order, or else oldest first."""
    match = match_query(wanted.words)
    found = "SELECT rowid AS number FROM search WHERE search MATCH ?"
    tests = {
        f"number IN ({found})": match,
        "pack_id = ?": wanted.pack_id,
        "kind = ?": wanted.kind,
        "difficulty = ?": wanted.difficulty,
        "instr(tags, ?)": wanted.tag and tags_column([wanted.tag]),
        f"? AND {_UNPLAYED}": wanted.unplayed,
    }
    used = {test: value for test, value in tests.items() if value}
    order = "position, number" if wanted.pack_id else "number"
    query = f"SELECT number FROM questions q WHERE {' AND '.join(used) or 1} ORDER BY {order}"
    if match and len(used) == 1:
        query = found
    elif not used:  # without an order, SQLite reads a narrow index and not every question
        query = "SELECT number FROM questions"
    # One text crosses into Python many times faster than a row for each number.
    gathered = f"SELECT json_group_array(number) FROM ({query})"
    numbers: list[int] = json.loads(
        connection.exec_driver_sql(gathered, tuple(used.values())).scalar_one()
    )
    return numbers if used else sorted(numbers)


def passes(wanted: Filter, pack_id: str, question: Question) -> bool:
    """As `matching`, for a question that is not stored. It knows nothing of the play history."""

    def spaced(text: str) -> str:
        return "".join(f" {word}" for word in re.findall(r"[^\W_]+", text))

    text = spaced(searchable(question))
    return (
        wanted.pack_id in ("", pack_id)
        and wanted.kind in ("", question.kind)
        and wanted.difficulty in ("", question.difficulty)
        and wanted.tag in ("", *question.tags)
        and all(spaced(_indexed(word)) in text for word in wanted.words.split())
    )


def _indexed(text: str) -> str:
    folded = fold(text)
    return folded if folded.isascii() else re.sub(_UNSPACED, r" \1 ", folded)
