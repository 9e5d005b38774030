"""From a document's blocks to its lines, each of which holds one thing."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from unicodedata import normalize

from gm_studio.content.language import tr
from gm_studio.content.progress import Progress, tracked
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.reading import LineRole, Settings
from gm_studio.formats.questions.readings import grids
from gm_studio.formats.questions.readings.counting import label_by_count
from gm_studio.formats.questions.readings.key_grids import key_in
from gm_studio.formats.questions.readings.lead_words import answer_in, lead_of
from gm_studio.formats.questions.readings.lines import (
    LETTER,
    TICK,
    Label,
    Line,
    folded,
    label_of,
    sliced,
)
from gm_studio.formats.questions.source_document import CODE, Block, Grid, Paragraph, Span

_SPACES = str.maketrans("\xa0\u2002\u2003\u2009\u3000\u200b\ufeff", "       ")
_RULE = re.compile(r"[-=_*~—. ]{3,}|—")
_INNER_LABEL = re.compile(
    rf"(?i)(?:(?<=[\s?:;])|(?<=\w\w)(?=\((?-i:[B-E])\)\w))"
    rf"(?:[*☐□]|{TICK})?(\(?)({LETTER})"
    r"(-?\)|(?:(?<=  .)|(?<=\t.))(?: ?[-–] |\t)|[.．、](?![^\W\d]\.)|:(?= ))"
)
_INNER_ANSWER = re.compile(
    r"(?:\s|(?=[–—] )|(?<=\?))(?:[-–—] )?(?=[(\[]?(?:[^\W\d_]{1,12} )?[^\W\d_]{2,12} ?[:：]\s*+\S)"
)
_INNER_QUESTION = re.compile(r"(?<=\s)(?=(?:[^\W\d_]{1,12} ?)?[0-9]{1,3}[.):] [^\W\d_a-z])")
_LAST_LABEL = re.compile(r"(?<=\s)[^\W\d_]{3,12} [0-9]{1,3}:$")
_FIRST_BULLET = re.compile(r"^[^•]+[?:]\s++(?=•\s[^•]++$)")
_LAST_LETTER = re.compile(r"[^:]*+:\s*+\(?\w[.)\]]*+$")
_NEXT_NUMBER = re.compile(r": ?\w[.)]?( +)[0-9]{1,4}[.)] ")
_FIELD = re.compile(r'["“](\w+)["”] ?: ?(?:["“](.+)["”]|([^"\[{]+?)),?')
_KEY_COLUMNS = re.compile(r"[A-Fa-f][.)] [^\t]{1,80}\t++[0-9]{1,3}[.)] ")
_TIGHT = re.compile(r"[-+][^\W\d_]{2}")
_TIGHT_SIGN = re.compile(r"[=~][^\W\d_]")
_MAY_HOLD_MORE = re.compile(r"[.):\x80-\U0010ffff\t]|- ")
_JOINING = re.compile(r"(?i)(?:\b(?:and|or|both|und|và|et)|&) $")
_INNER_BOX = re.compile(rf"\s(?=[☐□①-⑥Ⓐ-Ⓕ]|{TICK}\s?\w)|(?:\t|  )(?=\(?[2-6][.)] )")


def lines_of(blocks: Sequence[Block], settings: Settings, progress: Progress) -> list[Line]:
    lines: list[Line] = []
    gap, was_wrapped = 0, False
    for block in tracked(blocks, progress):
        if isinstance(block, Paragraph) and not (
            block.text or block.pictures or block.lost or block.label
        ):
            gap += 1 + block.starts_page
            continue
        for line in _block_lines(block, settings):
            if not (line.text or line.pictures or line.lost):
                gap += 1
                continue
            line.gap, gap = line.gap + gap, 0
            is_new = line.gap or line.label.kind or _TIGHT_SIGN.match(line.text)
            is_new = is_new or (
                was_wrapped and lead_of(line.text)[0] in lexicon.NOTE and ":" in line.text
            )
            if was_wrapped and not is_new and answer_in(line.text) is None:
                _append(lines[-1], line)
            else:
                lines.append(line)
            was_wrapped = isinstance(block, Paragraph) and block.is_wrapped and len(line.text) > 25
    if sum(bool(_FIELD.fullmatch(line.text)) for line in lines[:40]) > max(3, len(lines[:40]) / 2):
        lines = [_unquoted(line) for line in lines]
    lines = [n for at, line in enumerate(lines) for n in _pieces(line, lines[at + 1 : at + 3])]
    for pair in pairwise(lines):  # “+Paris” is a bullet only beside “- Rome”
        for line, other in pair, pair[::-1]:
            if other.label.sign in ("-", "+") and not line.label.kind and _TIGHT.match(line.text):
                line.label = Label("bullet", "•", end=1, sign=line.text[0])
    _find_listings(lines)
    label_by_count(lines)
    is_double_spaced = sum(line.gap > 0 for line in lines) > max(3, 0.85 * len(lines))
    is_typewritten = sum(line.is_code for line in lines) > 0.7 * len(lines)
    number = 0
    for at, line in enumerate(lines):
        line.at, line.gap = at, max(0, line.gap - is_double_spaced)
        is_question = line.is_numbered and line.body[:1].isupper()
        is_due = line.label.ordinal == number + 1 > 1 and not lines[at - 1].is_code
        line.is_code &= not (is_typewritten or (is_question and (is_due or line.text[-1] == "?")))
        if line.is_code and line.label.kind != "letter":
            line.label = Label()
        number = line.label.ordinal if line.is_numbered else number
    return lines


def _find_listings(lines: list[Line]) -> None:
    """A program whose lines are numbered is neither options nor questions."""
    runs: list[list[Line]] = [[]]
    for line in lines:
        ordinal = line.label.ordinal * (line.label.kind == "number")
        if runs[-1] and ordinal != len(runs[-1]) + 1:
            runs.append([])
        if ordinal == len(runs[-1]) + 1:
            runs[-1].append(line)
    for run in runs:
        if any(n.body.endswith("{") for n in run) and any(n.body in ("}", "};") for n in run[3:]):
            for line in run:
                line.is_code = True


def _pieces(line: Line, below: list[Line]) -> Iterable[Line]:
    """What stands right above options is their question, or ends with it or with the first."""
    letters = [n.label.ordinal * (n.label.kind == "letter") for n in below]
    if line.label.kind == "letter":
        last = _LAST_LABEL.search(line.text, max(line.label.end, len(line.text) - 25))
        if last and label_of(last[0]).kind == "question":
            return _parted(line, last.start())
        if letters[:1] == [line.label.ordinal + 2]:  # the letter between them is within it
            inner = list(_INNER_LABEL.finditer(line.text, line.label.end + 1))
            label = label_of(line.text[inner[0].start() :]) if len(inner) == 1 else Label()
            if (label.ordinal, label.shape) == (letters[0] - 1, below[0].label.shape):
                return _parted(line, inner[0].start())
    elif letters == [2, 3]:
        inner = list(_INNER_LABEL.finditer(line.text, line.label.end + 1))[-1:]
        first = label_of(line.text[inner[0].start() :]) if inner else Label()
        if (first.ordinal, first.shape) == (1, below[0].label.shape):
            return _parted(line, inner[0].start())
    elif below and below[0].text[:2] == "• " and (asked := _FIRST_BULLET.search(line.text)):
        parts = _parted(line, asked.end())
        parts[-1].indent, parts[-1].list_id = below[0].indent, below[0].list_id
        return parts
    if list(filter(None, letters)) != [1, 2] or line.role:
        return _cut(line)
    is_end = line.label.kind == "letter" or (not line.label.kind and answer_in(line.text))
    for found in _INNER_QUESTION.finditer(line.text, line.label.end + 1, 2000) if is_end else ():
        if (parts := _parted(line, found.start()))[-1].is_numbered:
            parts[0].pictures, parts[-1].pictures = (), line.pictures
            return parts
    return [line] if not is_end and line.text[-1:] in "?:" else _cut(line)


def _parted(line: Line, at: int) -> list[Line]:
    head, tail = line.part(0, at), line.part(at, len(line.text))
    head.label, tail.label = line.label, label_of(tail.text)
    tail.gap, tail.list_id, tail.runs_on, tail.pictures = 0, "", False, ()
    return [*_cut(head), tail]


def _unquoted(line: Line) -> Line:
    """A line of JSON that was typed by hand, without its punctuation."""
    if field := _FIELD.fullmatch(line.text):
        line.text, line.is_code = f"{field[1]}: {field[2] or field[3]}", False
        line.spans, line.label = (Span(line.text),), label_of(line.text)
    elif re.fullmatch(r'(?:"\w+" ?: ?)?[\[\]{}, ]+', line.text):
        line.role = LineRole.NOTHING
    return line


def _append(line: Line, more: Line) -> None:
    is_hyphenated = line.text[-1:] == "-" and line.text[-2:-1].isalpha()
    space = "" if is_hyphenated or not line.text else " "
    line.spans += (Span(space), *more.spans)
    line.text += space + more.text
    line.pictures += more.pictures
    line.lost += more.lost


def _block_lines(block: Block, settings: Settings) -> Iterator[Line]:
    if isinstance(block, Paragraph):
        yield from _paragraph_lines(block)
        return
    cells = [
        [
            [
                line
                for inner in cell
                for line in _block_lines(inner, settings)
                if line.text or line.pictures or line.lost
            ]
            for cell in row
        ]
        for row in block.rows
    ]
    yield from _grid_lines(block, cells, settings)


def _grid_lines(grid: Grid, cells: list[list[list[Line]]], settings: Settings) -> Iterator[Line]:
    rows = [row for row in cells if any(row)]
    texts = [["\n".join(line.text for line in cell) for cell in row] for row in rows]
    entries = key_in(texts)
    if not entries and grids.is_form(texts):
        yield from (line for row in rows for line in _form_lines(row))
        return
    if not entries and grids.is_layout(rows):
        for row in grids.with_keys_beside(rows):
            yield from _laid_out(row)
        return
    if not entries and (marked := grids.marked_rows(rows)):
        yield from marked
        return
    table = None if entries else grids.questions_in(texts, settings)
    for at, row in enumerate(rows):
        first = next(cell[0] for cell in row if cell).part(0, 0)
        first.pictures = first.lost = ()
        for column, cell in enumerate(row):  # an empty cell keeps its place
            if column:
                first.spans, first.text = (*first.spans, Span(" |")), f"{first.text} |"
            for line in cell:
                _append(first, line)
        first.label, first.is_code, first.heading = Label(), True, 0
        if entries or table:
            first.role = LineRole.ANSWER if entries else LineRole.QUESTION
            first.entries, first.table = ((), None) if at else (entries, table)
            first.place, first.is_forced = grid.place, True
        else:
            first.lost += (tr("the layout of a table"),)
        yield first


def _form_lines(row: list[list[Line]]) -> Iterator[Line]:
    """“Option B | Owl” reads as “Option B: Owl”, and “Option | Owl | correct” as a ticked box."""
    (name, *_), *cells = filter(None, row)
    lines = [line for cell in cells for line in cell]
    if not lines:
        return
    front = name.text.rstrip(":. ") + ":"
    if folded(front[:-1]) in lexicon.OPTION:
        verdict = lines.pop().text if len(cells) > 1 else ""
        front = "[x]" if lexicon.names_the_answer(verdict) else "[ ]"
    name.spans, name.text = (Span(front),), front
    _append(name, lines[0])
    name.label = label_of(name.text)
    yield from (name, *lines[1:])


def _laid_out(row: list[list[Line]]) -> Iterator[Line]:
    """A label or a tick that has a cell to itself joins the cell beside it."""
    lines = [line for cell in row for line in cell]
    starts = {id(cell[0]) for cell in row if cell}
    kept: list[Line] = []
    for line in lines:
        last = kept[-1] if kept else None
        if last and id(line) in starts and re.fullmatch(rf"[xX*+]|{TICK}", line.text):
            line.spans, line.text = (Span("✓"),), "✓"
            _append(last, line)
        elif last and last.text == "☐" and line.label.kind == "letter":
            kept[-1] = line
        elif last and id(line) in starts and grids.is_label(last.text) and not line.label.name:
            if last.text[-1].isalnum():
                last.spans, last.text = (*last.spans, Span(".")), f"{last.text}."
            _append(last, line)
            last.label = label_of(last.text)
        else:
            kept.append(line)
    yield from kept


def _paragraph_lines(paragraph: Paragraph) -> Iterator[Line]:
    spans, whole = paragraph.spans, paragraph.text
    if not whole.isascii():
        spans = tuple(Span(normalize("NFC", t.translate(_SPACES)), style) for t, style in spans)
        whole = "".join(span.text for span in spans)
    rows = whole.split("\n")
    first = next((at for at, row in enumerate(rows) if row.strip()), 0)
    start = 0
    for at, row in enumerate(rows):
        text, margin = row.strip(), len(row) - len(row.lstrip())
        is_whole = len(text) == len(whole)
        own = spans if is_whole else sliced(spans, start + margin, start + margin + len(text))
        start += len(row) + 1
        if at < first:
            continue
        is_code = bool(own) and all(CODE in span.style for span in own)
        if not is_code and _RULE.fullmatch(text) and not paragraph.label:
            text, own = "", ()
        line = Line(own, text, paragraph.place, label_of(text), heading=paragraph.heading)
        line.indent = len(row[:margin].expandtabs(4)) + 4 * paragraph.level
        line.is_aside, line.is_code, line.runs_on = paragraph.is_aside, is_code, at > first
        if at == first:
            line.pictures, line.lost = paragraph.pictures, paragraph.lost
            line.gap = 2 * paragraph.starts_page
            if paragraph.label and (text or line.pictures or line.lost or paragraph.label[1:]):
                _put_label(line, paragraph)
        yield line


def _put_label(line: Line, paragraph: Paragraph) -> None:
    """A label that was typed after an automatic bullet is the one that counts."""
    front = f"{paragraph.label} "
    typed, shown = line.label, label_of(front + "x")
    if not shown.kind:
        shown = label_of(f"{paragraph.label}. x")
    if not shown.kind:
        shown = Label("bullet", "•" if len(paragraph.label) == 1 else "a", sign="•")
    is_twice = typed.kind == shown.kind and typed.ordinal == shown.ordinal
    is_typed = typed.kind and shown.kind == "bullet" and (line.body or typed.kind != "number")
    if (typed.kind == "question" and (line.body or shown.kind != "letter")) or is_twice or is_typed:
        sign = typed.sign or (shown.sign if shown.shape == "[]" else "")
        line.label = typed._replace(end=typed.end + len(front), sign=sign)
    else:
        line.label, line.list_id = shown._replace(end=len(front)), paragraph.list_id or "list"
    line.spans = (Span(front, paragraph.label_style), *line.spans)
    line.text, line.is_code = front + line.text, False


def _cut(line: Line) -> Iterator[Line]:
    """Questions, options and answers that share a line become lines of their own."""
    text = line.text
    if line.is_code or line.role or len(text) > 20_000:
        yield line
        return
    if not _MAY_HOLD_MORE.search(text, line.label.end):
        yield line
        return
    edges = [0, *(found.end(1) for found in _NEXT_NUMBER.finditer(text) if line.is_numbered)]
    starts = [
        start + at
        for start, end in pairwise([*edges, len(text)])
        for at in _starts(text[start:end].rstrip(), label_of(text[start:]) if start else line.label)
    ]
    if len(starts) == 1:
        yield line
        return
    pieces = [line.part(start, end) for start, end in pairwise([*starts, len(text)])]
    for start, piece in zip(starts, pieces, strict=True):
        if start:
            piece.label, piece.gap, piece.heading = label_of(piece.text), 0, 0
            piece.pictures, piece.list_id, piece.runs_on = (), "", False
        else:
            piece.label = line.label
    # A paragraph does not say where its pictures stand, but options with no text need one each.
    empty = [piece for piece in pieces if not piece.body]
    if empty and len(line.pictures) in (len(empty), len(pieces)):
        pieces[0].pictures = ()
        for piece, name in zip(
            pieces if len(line.pictures) > len(empty) else empty, line.pictures, strict=True
        ):
            piece.pictures = (name,)
    yield from pieces


def _starts(text: str, label: Label) -> list[int]:
    answer = []
    if label.kind == "number" and _KEY_COLUMNS.match(text, label.end):
        return [0]
    if ":" in text or "：" in text:
        lead = lead_of(text)[0]
        is_no_key = lead in lexicon.PUPILS or lead.partition(" ")[0] in lexicon.WRONG
        if is_no_key or answer_in(text) is not None:
            return [0]
        for found in _INNER_ANSWER.finditer(text, label.end + 1):
            is_apart = (
                text[found.start() - 1] in '?.\t )”"' or len(found[0]) > 1 or found[0] == "\t"
            )
            rest = text[found.end() :]
            if (is_apart or _LAST_LETTER.match(rest)) and answer_in(rest):
                text, answer = text[: found.start()], [found.start()]
                break
    if label.shape in ("[]", "①") or (label.ordinal == 1 and label.kind == "number"):
        boxes = [found.end() for found in _INNER_BOX.finditer(text, label.end)]
        if len(boxes) > (label.kind == "number"):
            return [0, *boxes, *answer]
    return [0, *_option_starts(text, label), *answer]


def _option_starts(text: str, label: Label) -> list[int]:
    """“C) Both A) and B)” and “A. Susan B. Anthony” are one option each."""
    is_option = label.kind == "letter"
    last, starts, is_spaced, close = label.ordinal * is_option, [], True, ""
    for found in _INNER_LABEL.finditer(text, label.end):
        at, ordinal = found.start(), label_of(f"{found[2]}) ").ordinal
        is_apart = text[at - 1] == "\t" or text[at - 2 : at] in ("  ", "\t ")
        is_onward = last <= ordinal <= last + 3 or text[at - 1] == "\t"
        is_across = is_option and is_apart and is_onward  # A and C, then B and D
        if found[3] == "\t" and not label.shape.endswith("\t"):
            continue
        if not last and not (is_apart or text[:at].rstrip()[-1:] in "?:._)…"):
            continue
        if not is_apart and _JOINING.search(text, max(0, at - 6), at):
            continue
        if (ordinal == last + 1 and close in ("", found[3])) or is_across:
            is_spaced &= is_apart or not last
            starts.append(at)
            last, close = ordinal, found[3]
    count = len(starts) + is_option
    if count < 2 or is_spaced:
        return starts if count > 1 else []
    is_from_a = not is_option or label.ordinal == 1
    is_after_stop = all(text[at - 2] in ".;" and text[at - 5 : at - 2].isalpha() for at in starts)
    if close == ")" and not is_from_a:  # “d) Hen e) Owl”, but not “c) a) then d)”
        is_from_a = text.count(")") == count and "(" not in text and text[-1] != ")"
    is_no_initial = close == ")" or (is_option and text[0] + text[starts[0]] == "ab")
    return starts if is_after_stop or (is_from_a and (count > 2 or is_no_initial)) else []
