"""Lines that say what they are: “Answer: B”, “Explanation: …”, “Points: 2”."""

import re

from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.reading import LineRole
from gm_studio.formats.questions.readings.lines import LETTER, Line, folded

_OPENING = re.compile(r"[^\w]{0,6}+")
_WORD = re.compile(r"([^\W\d_]{1,20}+)(?:\(s\))? ?")
_SEPARATOR = re.compile(
    r"[\"”]?(?:#?[0-9]{1,4} ?(?=[:)]|\. ))?"
    r"(?:\[\W\]$|\.? ?[:：=】]-?|[-–—→]>?(?![0-9])|[.)\]](?= |$)|\t|$)\s*+"
)
_LETTER_FIRST = re.compile(rf"(?i)[(\[\"“]?{LETTER}(?:[.,:)\]\"”]|$| [-–—(])")
_LEAD = re.compile(
    r"\W{0,4}([^\W\d_][^\d:：?】]{0,30}?)(?: ?[0-9]{1,3})? ?(?:[:：】]|[-–—] |$)\s*+"
)
_BLANK = re.compile(r"(?i)(?:第[0-9]空|blank #?[0-9]) ?[:：]\s*+")  # an answer for each gap
_FIELDS = re.compile(r"\s(?:PTS|DIF|REF|OBJ|TOP|NAT|MSC):.*")  # of a publisher's test bank
_ANSWER_WORDS = lexicon.ANSWER | lexicon.RIGHT
_KNOWN = _ANSWER_WORDS | lexicon.FILLING


def answer_in(text: str) -> str | None:
    """What follows words such as “The correct answer is”; None if it does not start so."""
    if blank := _BLANK.match(text):
        return text[blank.end() :]
    at = _OPENING.match(text).end()  # type: ignore[union-attr]
    words: list[str] = []
    while (found := _WORD.match(text, at)) and (word := folded(found[1])) in _KNOWN:
        if words and len(word) == 1 and _LETTER_FIRST.match(text, at):
            break
        words.append(word)
        at = found.end()
    if _ANSWER_WORDS.isdisjoint(words) or words[0] in lexicon.IS - lexicon.ARTICLES:
        return None
    if lexicon.ANSWER.isdisjoint(words) and (
        words[:2] == ["a", "is"] or not text[at:].strip(".!) ")
    ):
        return None  # “Right” may be an option, and “A is correct” names one
    if separator := _SEPARATOR.match(text, at):
        at = separator.end()
    elif (
        len(words) == 1
        and text[:at].isupper()
        and words[0] in lexicon.ANSWER
        and not text.isupper()
    ):
        pass  # “ANSWER Paris”
    elif not (_LETTER_FIRST.match(text, at) or (len(words) > 2 and words[-1] in lexicon.IS)):
        return None
    closing = {"(": ")", "[": "]"}.get(text[0], "")
    return _FIELDS.sub("", text[at:]).removesuffix(closing).strip()


def lead_of(text: str) -> tuple[str, str]:
    """The words before a colon, folded, and the rest."""
    found = _LEAD.match(text)
    return (folded(found[1]), text[found.end() :]) if found else ("", text)


def _is_only_letter(lines: list[Line], line: Line, rest: str) -> bool:
    """“Option: D”, soon after a question's lettered options."""
    above = lines[max(0, line.at - 2) : line.at]
    return bool(re.fullmatch("[A-F]", rest)) and any(n.label.kind == "letter" for n in above)


def read_lead_words(lines: list[Line]) -> None:
    for line in lines:
        if line.role or line.label.kind not in ("", "bullet"):
            continue
        text = line.body
        if (answer := answer_in(text)) is not None:
            if not line.label.kind or (answer and ":" in text):
                again = answer_in(answer) if answer.count(" ") > 2 else None  # “The answer is B”
                line.role, line.said = LineRole.ANSWER, again or answer
            continue
        lead, rest = lead_of(text)
        if line.is_aside:
            line.role, line.said = LineRole.NOTE, rest if lead in lexicon.REMARK else text
        elif not lead or line.is_code or (line.label.kind and not rest):
            continue
        elif lead in lexicon.PUPILS and rest:
            line.role = LineRole.NOTHING
        elif lead in lexicon.OPTION and _is_only_letter(lines, line, rest):
            line.role, line.said = LineRole.ANSWER, rest
        elif lead in lexicon.REMARK and (
            rest or line.heading or text[-1] in ":：" or len(lead) > 9
        ):
            line.role, line.said = LineRole.NOTE, rest
        elif ((lead in lexicon.OPTIONS or lead in lexicon.CHOOSE) and not rest) or (
            lead in lexicon.ASIDE and rest and len(rest) < 90 and not line.asks and ":" in text
        ):
            line.role = LineRole.NOTHING
