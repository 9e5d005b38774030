"""The reading that goes by labels: text waits until an option or an answer shows what it was."""

from gm_studio.content.language import tr
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.reading import LineRole
from gm_studio.formats.questions.readings.key_sections import apply_key
from gm_studio.formats.questions.readings.lead_words import lead_of
from gm_studio.formats.questions.readings.lines import RANGE, Found, Line
from gm_studio.formats.questions.readings.wording import starts_section


def read_labelled(lines: list[Line]) -> list[Found]:
    return _Gatherer(lines).gather()


class _Gatherer:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._found: list[Found] = []
        self._waiting: list[Line] = []
        self._above: list[Line] = []
        self._early_notes: list[Line] = []
        self._early_key: list[Line] = []
        self._open: Found | None = None  # options, an answer and notes may still join it
        self._last: Line | None = None  # the last line that joined it
        self._keyed = (0, 0)  # the questions that the last key was for
        self._is_numbered = 2 * sum(n.is_numbered and not n.role for n in lines) > max(
            1, sum(n.is_first for n in lines)
        )

    def gather(self) -> list[Found]:
        lines, at = self._lines, 0
        while at < len(lines):
            line = lines[at]
            at += 1
            if line.entries:
                start = at - 1
                while at < len(lines) and lines[at].is_forced and not self._ends_key(lines[at]):
                    at += 1
                self._take_key(lines[start:at])
            elif line.table:
                self._close()
                self._found.append(Found([line]))
                while at < len(lines) and lines[at].place == line.place:
                    self._found[-1].asked.append(lines[at])
                    at += 1
            elif line.role is LineRole.OPTION:
                self._take_option(line)
            elif line.role is LineRole.NOTHING:
                self._above.append(line)
            elif line.role is LineRole.ANSWER and not self._is_wording(line):
                at = self._take_answer(line)
            elif line.role is LineRole.NOTE and not self._is_wording(line):
                self._take_note(line)
            else:
                self._waiting.append(line)
        self._close()
        if self._early_key and not any(found.said for found in self._found):
            apply_key(self._early_key, self._found)
        return self._found

    @staticmethod
    def _ends_key(line: Line) -> bool:
        return line.role in (LineRole.QUESTION, LineRole.OPTION)

    def _is_wording(self, line: Line) -> bool:
        """“Solution: salt in water is a”, right above its options."""
        below = self._lines[line.at + 1 : line.at + 7]
        end = next((at for at, n in enumerate(below) if n.role or n.is_numbered), 0)
        if line.is_forced or line.is_aside or not (below and below[end].is_first):
            return False
        if end:  # a numbered question goes on until its options
            is_within = self._is_numbered and any(map(self._is_start, self._waiting))
            return is_within and line.role is LineRole.ANSWER and len(line.said) > 20
        if (
            self._open
            and any(below[0].body[:20] == o[0].body[:20] for o in self._open.options[:1])
            and not self._open.said
        ):
            return False
        return len(line.said) > 2 and (
            line.role is LineRole.NOTE or not self._has_new_question() or not self._waiting
        )

    def _take_key(self, key: list[Line]) -> None:
        self._close()
        if not self._found:
            self._early_key += key
        if len(self._found) > self._keyed[1]:
            self._keyed = self._keyed[1], len(self._found)
        apply_key(key, self._found[slice(*self._keyed)])

    def _take_option(self, line: Line) -> None:
        found = self._open
        is_discussed = (
            found
            and found.options
            and (found.said or found.notes)
            and self._last
            and self._last.role is not LineRole.OPTION
        )
        if (
            found
            and is_discussed
            and ((line.is_first and not self._waiting) or (not line.is_first and found.said))
        ):
            line.role, line.said = LineRole.NOTE, line.text  # an explanation goes through them
            found.notes += [*self._waiting, line]
            self._waiting, self._last = [], line
            return
        if found and found.options and not line.is_first:
            self._continue(found, self._waiting, is_sure=True)
        elif not found or found.options or self._waiting:
            found = self._start(line)
        found.options.append([line])
        self._waiting, self._last = [], line

    def _take_note(self, line: Line) -> None:
        if self._waiting and (not self._open or self._has_new_question()):
            below = self._lines[line.at + 1 : line.at + 5]
            if next((n.is_first for n in below if n.role or n.is_numbered), False):
                self._early_notes.append(line)  # the question goes on below it
                return
            self._start(line)
        if self._open:
            self._continue(self._open, self._waiting)
            self._open.notes.append(line)
            self._waiting, self._last = [], line

    def _take_answer(self, line: Line) -> int:
        """Gives the position to go on from. The answer may stand below its lead words."""
        said, end = line.said, line.at + 1
        below = self._lines[end] if end < len(self._lines) else None
        if not said:
            if not below or below.role not in (None, LineRole.NOTE) or below.asks:
                return end
            if below.is_numbered or below.heading or (below.role and not below.is_aside):
                return end
            said, end = below.body if below.label.kind == "bullet" else below.text, end + 1
        found = self._open
        if not found or self._has_new_question() or (found.said and self._is_after_text()):
            if not self._waiting:
                return end
            found = self._start(line)
        self._continue(found, self._waiting)
        found.answers += self._lines[line.at : end]
        found.said.append((said, tr("its answer line")))
        self._waiting, self._last = [], line
        following = self._lines[end] if end < len(self._lines) else None
        if following and not following.role and not following.asks and not line.said:
            kind = following.label.kind
            if below and kind == below.label.kind and kind in ("letter", "bullet"):
                found.said.append((following.text, ""))  # a second right option
        return end

    def _is_after_text(self) -> bool:
        return bool(self._waiting) and not (self._open and self._open.options)

    def _has_new_question(self) -> bool:
        waiting = self._waiting
        if any(self._is_start(line) for line in waiting):
            return True
        if self._is_numbered and self._open and self._open.options and not self._open.said:
            return False
        return any(line.asks for line in waiting) or bool(
            waiting
            and waiting[0].gap
            and not (waiting[0].is_code or (self._last and self._last.role is LineRole.NOTE))
        )

    @staticmethod
    def _is_start(line: Line) -> bool:
        return line.role is LineRole.QUESTION or (line.is_numbered and not line.is_aside)

    def _continue(self, found: Found, more: list[Line], *, is_sure: bool = False) -> None:
        """Lines below an option are more of it until something sets them apart as notes."""
        is_option = bool(self._last and self._last.role is LineRole.OPTION)
        for line in more:
            is_option = is_option and (is_sure or _goes_on(found.options[-1], line))
            (found.options[-1] if is_option else found.notes).append(line)

    def _start(self, line: Line) -> Found:
        """The question is the last thing that waits."""
        pieces = self._pieces(is_closing=False)
        own = pieces.pop() if pieces else [line.part(0, 0)]
        self._keep_questions(pieces)
        self._open = self._add(own)
        return self._open

    def _add(self, asked: list[Line]) -> Found:
        self._found.append(Found(asked, notes=self._early_notes, above=self._above))
        self._above, self._early_notes = [], []
        return self._found[-1]

    def _close(self) -> None:
        self._keep_questions(self._pieces(is_closing=True))
        self._open = self._last = None

    def _keep_questions(self, pieces: list[list[Line]]) -> None:
        """Titles and instructions are passed over. A question may yet get its answer from a key."""
        for piece in pieces:
            first = piece[0]
            is_title = first.heading and len(piece) == 1 and not first.asks
            is_asked = not self._is_numbered and any(line.asks for line in piece)
            if (self._is_start(first) and not is_title) or is_asked:
                self._add(piece)
            else:
                self._above += piece

    def _pieces(self, *, is_closing: bool) -> list[list[Line]]:
        """Cuts what waits at each question's number, and at empty lines outside a question."""
        waiting, self._waiting = self._waiting, []
        waiting = waiting[self._trailing(waiting, is_closing) :]
        pieces: list[list[Line]] = []
        listed = 0
        is_series = sum(line.text.endswith("?") and not line.is_code for line in waiting) > 2
        for at, line in enumerate(waiting):
            piece = pieces[-1] if pieces else []
            if not piece or line.role is LineRole.QUESTION:
                joins = bool(piece) and (line.runs_on or not piece[0].body)
            elif line.is_numbered:
                listed *= not (listed == 1 == line.label.ordinal)  # a list within a lone item
                is_item = line.label.kind == "number" and line.label.ordinal == listed + 1
                is_item = is_item and (listed > 0 or _starts_list(piece, waiting[at + 1 : at + 4]))
                is_next = is_item and listed > 1 and _is_next_question(piece, line)
                listed = listed + 1 if is_item and not is_next else 0
                joins = listed > 0 or (piece[0].label.name != "" == line.label.name)
                joins = joins or self._is_out_of_turn(piece[0], line)
            elif is_series and line.text.endswith("?") and not self._is_start(piece[0]):
                is_answered = any(n.asks for n in piece[:-1]) and not piece[-1].asks
                joins = not is_answered and self._joins(piece, line)
            else:
                joins = self._joins(piece, line)
            if joins:
                piece.append(line)
            else:
                pieces.append([line])
        return pieces

    def _is_out_of_turn(self, first: Line, line: Line) -> bool:
        """A “1.” between question 4 and its options, with question 5 to come, is part of 4."""
        below = self._lines[line.at + 1 : line.at + 30]
        after = next((n for n in below if n.is_numbered and not n.role), line)
        is_within = first.is_numbered and after.label.ordinal == first.label.ordinal + 1 > 2
        return is_within and line.label.ordinal == 1 and not first.is_name

    def _joins(self, piece: list[Line], line: Line) -> bool:
        first, last = piece[0], piece[-1]
        if (
            first.body
            and not line.heading
            and starts_section(line)
            and not line.asks
            and self._is_last(line)
        ):
            return False
        if self._is_start(first):
            return not (line.heading and first.body) or bool(line.asks and not first.asks)
        if line.heading or (
            line.asks and first.asks and line.label.shape == first.label.shape != ""
        ):
            return False
        if first.heading:
            return first.asks or line.is_code
        if line.runs_on or line.is_code or last.is_code or not (line.text and last.text):
            return True
        if len(piece) == 1 and _is_title(first, line):
            return False
        if not line.gap:
            return True
        if first.text.endswith((":", "?")) or last.text.endswith((":", "?")):
            return not line.asks or (bool(self._found) and last.text.endswith(":"))
        return bool(self._found) and last.text.endswith((".", ";", "}"))

    def _is_last(self, line: Line) -> bool:
        """Whether no option or answer comes before the next question's number."""
        below = self._lines[line.at + 1 : line.at + 4]
        return next((not n.role for n in below if n.role or n.is_numbered), False)

    def _trailing(self, waiting: list[Line], is_closing: bool) -> int:
        """Gives the lines that still belong to the open question to it, and counts them."""
        found, last = self._open, self._last
        if not (found and last and waiting):
            return 0
        end = next(
            (n for n, line in enumerate(waiting) if self._is_start(line) or line.heading), -1
        )
        is_sure = end >= 0 or is_closing
        if end < 0:
            end = len(waiting) - (not is_closing)
        count = 0
        is_option = last.role is LineRole.OPTION
        for line in waiting[:end]:
            others = [len(option) for option in found.options[:-1]]
            is_short = len(others) > 1 and min(others) > len(found.options[-1])
            is_long = min(others, default=0) > 2 and not line.text[:1].isupper()  # as programs are
            is_due = (is_short or is_long) and is_sure and not line.label.kind
            if is_option and (is_due or _goes_on(found.options[-1], line, is_sure)):
                found.options[-1].append(line)
            elif _explains(waiting, count, last, is_sure, found.ordinal or 0):
                found.notes.append(line)
                is_option = False
            else:
                break
            count += 1
        return count


def _goes_on(option: list[Line], line: Line, is_sure: bool = True) -> bool:
    first = option[0]
    if line.runs_on or (not first.body and len(option) == 1 and not first.pictures):
        return True
    if line.is_code and (option[-1].is_code or not first.body):
        return True
    if not line.label.kind and option[-1].runs_into(line):
        return True
    if line.gap or line.label.kind or not line.text or line.asks or lead_of(line.text)[0]:
        return False
    is_indented = line.indent > first.indent and not first.list_id
    return is_sure and (line.text[0].islower() or is_indented)


def _explains(waiting: list[Line], count: int, last: Line, is_sure: bool, ordinal: int) -> bool:
    line = waiting[count]
    if line.runs_on or any("quote" in span.style for span in line.spans):
        return True
    leads_on = line.gap and any(int(s[1]) == ordinal + 1 for s in RANGE.finditer(line.text))
    leads_on = leads_on or (starts_section(line) and line.text[:4].isupper())
    if leads_on or last.role is LineRole.OPTION or (line.asks and not is_sure):
        return False
    if last.role is LineRole.NOTE and not last.said and not count:
        return True
    if not line.gap and not is_sure:
        return any(other.gap for other in waiting[count + 1 :]) and not waiting[0].gap
    if line.label.kind == "roman" and line.is_name and count == len(waiting) - 2:
        return False  # “II. Rivers”
    is_sentence = line.text.endswith((".", "!", "。")) or bool(line.label.kind or line.is_code)
    is_more = last.role is LineRole.NOTE and not line.gap and not line.text.isupper()
    return is_sure and (is_more or is_sentence) and (not line.gap or len(line.text) < 400)


def _is_title(line: Line, below: Line) -> bool:
    """A short line that ends in no mark, above a line that starts afresh."""
    words = lexicon.words_of(line.text[:200]) if line.at < 6 and below.asks else set()
    if words & lexicon.INSTRUCTING and words & (lexicon.ANSWER | {"questions"}) and not line.asks:
        return True
    if line.asks or len(line.text) > 60 or not below.body[:1].isupper():
        return False
    is_set_off = line.spans[0].style != below.spans[0].style or line.text.isupper()
    if below.label.kind:  # it may be an item of the question
        is_set_off = below.asks and below.label.kind == "bullet" and not line.label.kind
        return is_set_off and line.is_name
    return (is_set_off or line.at == 0) and line.text[-1] not in ".:,;" and "=" not in line.text


def _starts_list(piece: list[Line], following: list[Line]) -> bool:
    """Whether a “1.” opens statements within the question, and not the first question."""
    first = piece[0]
    if len(piece) > 1 and starts_section(piece[-1]):
        return False
    is_question = first.is_numbered and (not first.heading or first.asks)
    leads_in = is_question or piece[-1].text.endswith((":", "?"))
    second = next((line for line in following if line.label.ordinal == 2), None)
    return leads_in and second is not None and (is_question or not second.asks)


def _is_next_question(piece: list[Line], line: Line) -> bool:
    first = piece[0].label
    return first.shape == line.label.shape and bool(
        line.gap or (line.asks and first.ordinal + 1 == line.label.ordinal)
    )
