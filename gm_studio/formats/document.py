"""A file as plain data, and the way from a place in that data back to a line of the file."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args, get_type_hints

import msgspec

from gm_studio.content.language import tr
from gm_studio.content.problems import InputError, Place, Problem
from gm_studio.content.words import either

VERSION = 1  # of a file that uses nothing later, so that the first release can open it
NEWEST = {"pack": 2, "map": 3, "session": 3, "record": 3}  # the formats that have grown since
MAX_REPORTED = 50
_MAX_QUOTED = 60

T = TypeVar("T")


@dataclass(frozen=True)
class Document:
    path: Path
    data: Any
    line_of: Callable[[Place], int | None] = lambda _place: None
    text: str = ""  # as it was typed

    @property
    def name(self) -> str:
        """The file's name as text that can be stored, which not every name is."""
        return self.path.stem.encode(errors="replace").decode()

    def with_data(self, data: Any) -> "Document":
        return Document(self.path, data, self.line_of, self.text)

    def describe(self, problem: Problem) -> str:
        if line := self.line_of(problem.place):
            return f"{self.path}:{line}: {problem.message}"
        keys = [str(key + 1 if isinstance(key, int) else key) for key in problem.place]
        if keys and problem.message.startswith(f"{keys[-1]}: "):
            keys.pop()
        place = " ".join(keys)
        return ": ".join(filter(None, (str(self.path), place, problem.message)))

    def error(self, message: str, *place: str | int) -> InputError:
        return InputError(self.describe(Problem(message, place)))

    def refuse_any(self, problems: Iterable[Problem]) -> None:
        lines = [self.describe(problem) for problem in problems]
        if len(lines) > MAX_REPORTED:
            more = tr("and {count} more problems", count=len(lines) - MAX_REPORTED)
            lines[MAX_REPORTED:] = [f"{self.path}: {more}"]
        if lines:
            raise InputError(*lines)

    def keyword(self, key: str) -> str:
        """A word at the top of the file, or "" if it is left out."""
        value = self.data.get(key, "")
        if not isinstance(value, str):
            raise self.error(tr("{key}: expected text", key=key), key)
        return value.strip().lower()[:_MAX_QUOTED]

    def check_header(self, kind: str) -> int:
        """Both keys may be left out, but not be wrong. Gives the version: if none, the newest."""
        if not isinstance(self.data, dict):
            raise self.error(tr("this is no {kind}: it should be keys with values", kind=kind))
        if (found := self.keyword("format") or f"gm-studio/{kind}") != f"gm-studio/{kind}":
            raise self.error(
                tr("the format is “{found}”, not “gm-studio/{kind}”", found=found, kind=kind),
                "format",
            )
        newest = NEWEST.get(kind, VERSION)
        version = self.keyword("version") or str(newest)
        if not re.fullmatch(r"[0-9]{1,9}(\.0)?", version):
            raise self.error(
                tr("the format's version is a whole number, not “{version}”", version=version),
                "version",
            )
        if float(version) > newest:
            raise self.error(
                tr("this {kind} is from a newer version of GM Studio", kind=kind), "version"
            )
        return int(float(version))

    def convert(self, shape: type[T]) -> T:
        try:
            return msgspec.convert(self.data, shape, strict=False)
        except msgspec.ValidationError as error:
            raise InputError(self.describe(problem_from(error, shape))) from None


def problem_from(error: msgspec.ValidationError, shape: type, within: Place = ()) -> Problem:
    message, _, path = str(error).partition(" - at `$")
    place = tuple(key or int(at) for key, at in re.findall(r"\.(\w+)|\[(\d+)\]", path))
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", message):
        return Problem(tr("“{key}” is missing", key=missing[1]), within + place)
    if message.startswith("Invalid enum value"):
        message = tr("expected {wanted}", wanted=either(_allowed_at(shape, place)))
    elif wrong := re.fullmatch(r"Expected `([^`]+)`, got `([^`]+)`", message):
        wanted, found = map(_in_plain_words, wrong.groups())
        message = tr("expected {wanted}, got {found}", wanted=wanted, found=found)
    elif wrong := re.fullmatch(r"Expected `([^`]+)`(.*)", message):
        message = tr("expected {wanted}", wanted=_in_plain_words(wrong[1]) + wrong[2])
    message = message.replace("`", "")
    key = next((key for key in reversed(place) if isinstance(key, str)), None)
    return Problem(f"{key}: {message}" if key else message, within + place)


def _in_plain_words(kind: str) -> str:
    return {
        "object": tr("keys with values"),
        "array": tr("a list"),
        "array | null": tr("a list"),
        "str": tr("text"),
        "int": tr("a whole number"),
        "float": tr("a number"),
        "bool": tr("true or false"),
        "null": tr("nothing"),
    }.get(kind, kind)


def _allowed_at(shape: Any, place: Place) -> list[str]:
    for key in place:
        shape = get_type_hints(shape)[key] if isinstance(key, str) else get_args(shape)[0]
    return [f"“{word}”" for word in get_args(shape)]


def unknown_keys(
    row: Mapping[str, Any], keys: Collection[str], place: Place, *, only_misspelt: bool = False
) -> Iterator[Problem]:
    """A misspelt key would otherwise leave its setting at the default, without a word."""
    for key in row:
        if key not in keys:
            near = get_close_matches(key, [k for k in keys if k not in row], 1, cutoff=0.8)
            if near or not only_misspelt:
                message = (
                    tr(
                        "there is no key “{key}” here; did you mean “{near}”?",
                        key=key,
                        near=near[0],
                    )
                    if near
                    else tr("there is no key “{key}” here; use {keys}", key=key, keys=either(keys))
                )
                yield Problem(message, (*place, key))


def as_lists(row: Any, *keys: str) -> Any:
    """A copy in which `tags: rivers` stands for `tags: [rivers]`."""
    if not isinstance(row, dict):
        return row
    return {k: [v] if k in keys and isinstance(v, str) else v for k, v in row.items()}
