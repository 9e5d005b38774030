"""A document's line with its label, and what the readings gather from such lines."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from gm_studio.content.words import fold
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.reading import LineRole, Reading
from gm_studio.formats.questions.source_document import Span

Kind = Literal["", "letter", "number", "roman", "bullet", "question"]

ALPHABETS = ("abcdefgh", "абвгде", "αβγδε", "أبجد", "אבגד", "กขคง", "アイウエオ", "ａｂｃｄｅ")
TICK = "[✓✔✅☑☒🗸]\ufe0f?"
_PLACE = {letter: at for alphabet in ALPHABETS for at, letter in enumerate(alphabet, 1)}
_PLACE["с"] = 3  # Cyrillic, typed for the C that it looks like
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii"]
LETTER = f"[{''.join(_PLACE)}]"
_SIGN = (
    rf"(?:[-•*+○◦▪] +(?=\S))??(?P<sign>[*+=~>√]|{TICK}|\[[ x]\]|\([ x]\)|[☐□○❌]|x(?= +.\) ))?\s*+"
)
_LETTERED = re.compile(
    rf"(?i)(?:[-•*○◦▪] +|[●■·➢\ufffd\ue000-\uf8ff]\s*+|a: (?=\(a\) .+ \(b\) ))?"
    rf"{_SIGN}(?P<open>[(\[（])?(?P<name>{LETTER})"
    r"(?P<close>[-.]?\)|\.-|\.(?![^\W\d]\.)|[:\]、．）]|/ | ?[-–] | [.):] |\t)"
    r"(?:(?<=\))\.(?= \S))?\s*+"
)
_NUMBERED = re.compile(
    rf"(?:[-•] +)?(?P<sign>[*+]|{TICK})?(?P<open>[(\[（#]|[AaRr](?=[1-8](?:[.):]|$)))?"
    r"(?P<name>[0-9]{1,6})(?:[ºª°](?=[.)]| ?[-–] ))?"
    r"(?P<close> ?[-.]?\)|\.-|- ?\.(?= )| [-–](?=[A-ZÀ-Þ][^\W\d_]{2})"
    r"|(?:\.[0-9]{1,2})?\.(?![0-9])| \. |:(?![0-9])| : (?![0-9])|[、．）\]]"
    r"| ?[-–] (?![0-9])| ?→"
    r"|-(?=[^\W\d_]{2})|/ |\t|(?<=[AR].)$)\s*+"
)
_WORDED = re.compile(
    r"\W{0,3}([^\W\d_]{1,12}(?: [^\W\d_]{2,7})??)[.:]? ?(?:[#№-] ?|[nN][or°º]\.? ?)?"
    r"([0-9]{1,6}|(?<= )[A-H])?(?:(?: of |/)[0-9]+)?(?: ?[(\[][^()\[\]]{1,25}[)\]])?"
    r"( ?[.:)：\]]+| ?[-–—] |\t|$|(?<=[0-9)]) )\s*+"
)
# “1ª Questão:”, “1Q:”, “№1”, and the tags that some testing programs ask for
_COUNTED = re.compile(
    r"(?:([0-9]{1,3})(?:[ºª°.]? ([^\W\d_]{4,12})[.:)]|[FQ] ?:(?=.+\?))"
    r"|№ ?([0-9]{1,4})[.:)]?)(?: +|$)"
)
_TAGGED = re.compile(r"<(question|variant)[0-9]?> *")
RANGE = re.compile(r"\b([0-9]{1,3}) ?(?:[-–]|to|and|bis|à|a|đến(?: câu)?) ?([0-9]{1,3})\b")
_BLANK = re.compile(r"(?:_++|[(（](?= )) *+([A-Fa-fT]?) *+(?:_++|[)）])?\s*+(?=[0-9])")
_LINK = re.compile(r"(?:https?://|www\.)\S+\?\S+")
_CODED = re.compile(r"[(\[][A-Z]{2,4}[0-9.]{0,4}[)\]] ?(?=\w)")  # “(LO2) Question 4:”
_ROMANS = re.compile(r"(?i)\(?(i{1,3}|iv|vi{0,3})[.)]\s++")
_UNFINISHED = " the", " and", " or", " und", " et", " la", " của"
_CIRCLED = "①②③④⑤⑥ⒶⒷⒸⒹⒺⒻⓐⓑⓒⓓⓔⓕ"
_BULLET = re.compile(
    rf"(?i)(?:[-*+•] +)?(\[ ?[x✓✔]? ?\]|\( ?[x*•] ?\)|\( +\)|[☐□❏◯⚪🔘❌]|{TICK})\s*+"
    r"|([-–•*+○●◦▪■·➢►\uf000-\uf0ff]|o(?=\t))(?:(?<=\*)•)?\s++"
)


class Label(NamedTuple):
    kind: Kind = ""
    shape: str = ""  # the same for the labels of one list
    name: str = ""
    ordinal: int = 0
    end: int = 0
    sign: str = ""  # a star or a box that goes with it


@dataclass(slots=True, eq=False)
class Line:
    spans: tuple[Span, ...]
    text: str
    place: str
    label: Label = Label()  # noqa: RUF009
    at: int = -1  # its position among the reading's lines
    indent: int = 0
    list_id: str = ""
    heading: int = 0
    pictures: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    gap: int = 0  # the empty lines above it
    runs_on: bool = False  # it is in the paragraph of the line above
    is_aside: bool = False
    is_code: bool = False
    entries: tuple[tuple[int, str], ...] = ()  # of a key: numbers of questions, and their answers
    table: Reading | None = None  # on the first row of a table of questions
    role: LineRole | None = None
    said: str = ""  # of an answer or a note, without the words that lead in
    is_first: bool = False  # of a question's options
    is_forced: bool = False  # the author gave its role
    is_chosen: bool = False  # the author made this option the right one

    @property
    def body(self) -> str:
        return self.text[self.label.end :]

    @property
    def is_numbered(self) -> bool:
        return self.label.kind in ("number", "question")

    @property
    def asks(self) -> bool:
        text = self.text
        if "?" in text and "/" in text:
            text = _LINK.sub("", text)
        return "?" in text or "？" in text or "؟" in text

    @property
    def is_name(self) -> bool:
        """A few words that are no sentence, as a title is."""
        body = self.body
        return body[-1:].isalpha() and body.count(" ") < 6 and body[0].isupper() and not self.asks

    @property
    def look(self) -> frozenset[str]:
        """The style of most of it."""
        return max(self.spans, key=lambda span: len(span.text), default=Span("")).style

    def runs_into(self, below: "Line") -> bool:
        """Whether it breaks off within a sentence."""
        is_long = len(self.text) > 50 and self.text[-1].isalpha() and below.text[:1].islower()
        return not (below.gap or below.asks) and (is_long or self.text.endswith(_UNFINISHED))

    def joined(self, more: "Line") -> "Line":
        spans = (*self.spans, Span(" "), *more.spans)
        return replace(self, spans=spans, text=f"{self.text} {more.text}")

    def part(self, start: int, end: int) -> "Line":
        """A stretch of it, without a label or the spaces around it."""
        text = self.text[start:end]
        start += len(text) - len(text.lstrip())
        text = text.strip()
        spans = sliced(self.spans, start, start + len(text))
        return replace(self, spans=spans, text=text, label=Label())


@dataclass(slots=True, eq=False)
class Found:
    """The lines of one question, and what is known of its key."""

    asked: list[Line]
    options: list[list[Line]] = field(default_factory=list)
    answers: list[Line] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)
    above: list[Line] = field(default_factory=list)  # what lies between it and the one before
    text: str = ""
    texts: list[str] = field(default_factory=list)  # of the options
    said: list[tuple[str, str]] = field(default_factory=list)  # each an answer, and its evidence
    tags: tuple[str, ...] = ()
    marked: list[int] = field(default_factory=list)
    evidence: str = ""  # of `marked`
    listed: Literal["", "even", "uneven", "shifted"] = ""  # how a key's numbers fit the questions'
    unsure: str = ""  # why its key must be left open
    warnings: list[str] = field(default_factory=list)

    @property
    def ordinal(self) -> int | None:
        first = self.asked[0]
        return first.label.ordinal if first.is_numbered and first.label.name else None


def sliced(spans: tuple[Span, ...], start: int, end: int) -> tuple[Span, ...]:
    kept, at = [], 0
    for text, style in spans:
        if at + len(text) > start and at < end:
            kept.append(Span(text[max(0, start - at) : end - at], style))
        at += len(text)
    return tuple(kept)


@lru_cache(maxsize=4096)
def folded(word: str) -> str:
    return fold(word)


def label_of(text: str) -> Label:
    if blank := _BLANK.match(text):  # “__B__ 1.”, where a pupil writes the letter
        label = label_of(text[blank.end() :])
        if label.kind == "number":
            return label._replace(kind="question", end=label.end + blank.end(), sign=blank[1])
    if (found := _COUNTED.match(text)) and (not found[2] or folded(found[2]) in lexicon.QUESTION):
        name = found[1] or found[3]
        return Label("question", "№", name, int(name), found.end())
    if (tag := _CODED.match(text)) and (label := label_of(text[tag.end() :])).kind == "question":
        return label._replace(end=label.end + tag.end())
    if found := _TAGGED.match(text):
        return Label("question" if found[1] == "question" else "bullet", found[1], end=found.end())
    if found := _LETTERED.match(text):
        name = found["name"].lower()
        shape = f"{found['open'] or ''}a{found['close']}"
        return Label("letter", shape, name, _PLACE.get(name, 0), found.end(), found["sign"] or "")
    if (found := _NUMBERED.match(text)) and (text[found.end() :] or text[0] not in "-•"):
        name, end = found["name"], found.end()
        kind: Kind = "letter" if (found["open"] or "").isalpha() else "number"
        shape = f"{found['open'] or ''}1{found['close'].strip()[-1:] or '.'}"
        word = _WORDED.match(text, end)
        if word and word[3].strip() and folded(word[1]) in lexicon.QUESTION:  # "3. Frage: …"
            return Label("question", shape, name, int(name), word.end())
        if len(name) < 4 or found["close"] != "." or text[end : end + 1].isupper():  # not a year
            return Label(kind, shape, name, int(name), end, found["sign"] or "")
    if found := _BULLET.match(text):
        sign = (found[1] or found[2]).lower()
        return Label("bullet", "[]" if found[1] else "•", end=found.end(), sign=sign)
    if text and text[0] in _CIRCLED:
        at, end = _CIRCLED.index(text[0]), len(text) - len(text[1:].lstrip(". "))
        return Label("letter", "①", ("123456" + "abcdef" * 2)[at], at % 6 + 1, end)
    if found := _ROMANS.match(text):
        return Label(
            "roman", "i", "", _ROMAN.index(fold(found[1]).replace("ı", "i")) + 1, found.end()
        )
    if found := _WORDED.match(text):
        lead, name = folded(found[1]), (found[2] or "").lower()
        if lead in lexicon.QUESTION and not name.isalpha() and (name or found[3].strip()):
            twice = _WORDED.match(text, found.end())  # “Q1) Question: …”
            is_twice = twice and ":" in twice[3] and folded(twice[1]) in lexicon.QUESTION
            end = twice.end() if twice and is_twice else found.end()
            return Label("question", lead, name, int(name or 0), end)
        if name and found[3].strip() and lead in lexicon.OPTION:
            return Label("letter", lead, name, _PLACE.get(name) or int(name), found.end())
    return Label()
