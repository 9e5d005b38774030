"""What goes into a reader of question files, and what comes out."""

from collections.abc import Container
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from gm_studio.content.question import Pack, Question
from gm_studio.formats.questions.source_document import SourceDocument, Span


class Role(StrEnum):
    """What a table's column holds."""

    IGNORED = "skip"
    QUESTION = "question"
    OPTION = "option"
    RIGHT_OPTION = "right"  # an option that is the right one, beside columns of wrong ones
    ANSWER = "answer"  # names one of the options, or is a guess's number
    UNIT = "unit"
    NOTE = "note"
    TAGS = "tags"
    DIFFICULTY = "difficulty"
    SOURCE = "source"
    LOCKED = "locked"
    ID = "id"


class Key(StrEnum):
    """How a file says which option is right."""

    TEXT = "text"
    LETTER = "letter"
    FROM_ONE = "index"
    FROM_ZERO = "index0"
    FIRST = "first"
    LAST = "last"


class LineRole(StrEnum):
    """What a line of a document is."""

    QUESTION = "question"
    OPTION = "option"
    ANSWER = "answer"
    NOTE = "note"
    NOTHING = "nothing"
    MORE = "more"  # of the line above; only the author says so


class SourceLine(NamedTuple):
    """A line of the author's document, and what was made of it."""

    spans: tuple[Span, ...]  # with its list label in front
    place: str
    role: LineRole
    item: int = -1  # which of the reading's `items` it belongs to
    pictures: tuple[str, ...] = ()


class Item(NamedTuple):
    """What was found at one place, in the order of the file."""

    question: Question  # with no answer, if it is a draft
    place: str
    evidence: str = ""  # what its key rests on: "bold in the document", "the key on page 4"
    warnings: tuple[str, ...] = ()  # what was dropped, or is unsure

    @property
    def is_draft(self) -> bool:
        return not self.question.answer


@dataclass(frozen=True)
class Settings:
    """What the user has decided about a file. The reader works out whatever is left empty."""

    encoding: str = ""
    key: Key | None = None
    decimal: Literal["", "point", "comma"] = ""
    columns: tuple[Role, ...] = ()  # of `sheet`, and of each sheet that is laid out like it
    has_header: bool | None = None
    sheet: str = ""  # by its name; all of them if empty
    all_kinds: bool = False  # otherwise an outside file gives choices and guesses only
    marks: tuple[tuple[int, LineRole], ...] = ()  # by position in `lines`; lines like them follow
    spared: tuple[tuple[int, Container[int]], ...] = ()  # for a marked line, those that must not


class Doubt(NamedTuple):
    """Something that the file cannot settle. The questions that hang on it are skipped."""

    setting: Literal["key", "decimal", "encoding"]
    cause: str  # a whole sentence
    choices: tuple[tuple[str, str], ...]  # each a value for that setting, and its plain words


class Skipped(NamedTuple):
    where: str  # "row 14", "line 3", "sheet Two, row 5", "question 7"
    why: str
    text: str = ""  # the question, to know it by
    pair: Question | None = None  # if all that it lacks is wrong options


class Column(NamedTuple):
    title: str  # "" without a header
    example: str
    role: Role


@dataclass
class Reading:
    format: str  # in plain words: "Moodle GIFT", "Excel spreadsheet"
    questions: list[Question] = field(default_factory=list)  # each playable, with a unique id
    places: list[str] = field(default_factory=list)  # a `where` for each question
    skipped: list[Skipped] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    pack: Pack | None = None  # the header, without questions, if the file is one of our packs
    encoding: str = ""  # of a text file, as Python names it
    # Of a table only:
    columns: tuple[Column, ...] = ()
    has_header: bool = False
    key: Key | None = None
    sheets: tuple[str, ...] = ()  # those that hold anything
    items: list[Item] = field(default_factory=list)  # `questions`, and the drafts among them
    lines: list[SourceLine] = field(default_factory=list)  # of a document: every one
    source: SourceDocument | None = None  # kept, so that a mark needs no decoding
    # Of one of our packs only:
    ancestry: str = ""
    warnings: list[tuple[str, str]] = field(default_factory=list)  # each a `where` and its words
