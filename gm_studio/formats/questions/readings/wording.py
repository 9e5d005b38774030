"""The texts of a question and its options, parted from the labels, points and keys among them."""

import re
from collections import Counter
from itertools import pairwise

from gm_studio.content.language import tr
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.keys import answer_and_note, find_option
from gm_studio.formats.questions.readings.answers_within import (
    end_of_question,
    take_answers_within,
    take_lines_below,
)
from gm_studio.formats.questions.readings.lead_words import lead_of
from gm_studio.formats.questions.readings.lines import Found, Label, Line
from gm_studio.formats.questions.readings.page_furniture import pattern_of
from gm_studio.formats.questions.source_document import CODE

_MOST = 0.8
_DASHED_WORDS = re.compile(r"-(?:[A-ZÀ-Þ][^\W\d_]{2}|\S+ \S+ )")
_POINTS = rf"(?i:[(\[] ?[0-9][0-9.,]{{0,4}} ?(?:{lexicon.POINTS})\.? ?[)\]])"
_POINTS_AT_END = re.compile(rf"(?m)^{_POINTS}[.:]? *| ?{_POINTS}$|(?<=[?.:]) \*? ?[0-9]+ points?$")
_BARS = re.compile(r"\s\s\|+\s\s|\s\|+\s.+\s\|+\s")  # one close bar may be an “or”, or a pipe
_SECTION = re.compile(
    r"(?i)(?:round|part|section|chapter|runde|teil|kapitel|partie|manche|parte|ronda|forduló|phần"
    r"|level|nivel|nível|niveau)"
    r" (?:[0-9]{1,2}|[a-h]|[ivx]{1,4})(?: ?[-–—:.(].*)?"
)
_TRUE_OR_FALSE = re.compile(r"(?<=[.?!)\s])\s*+[(\[]?(\w+) ?(?:/|\bor\b|\t) ?(\w+)[)\]?]?$")
_TRIMMINGS = (  # each goes only if most questions have it
    re.compile(r"\A[?#@] ?(?![?#@])"),
    re.compile(r"\A[0-9]{1,2}\.[0-9]{1,2} (?=[A-ZÀ-ÞА-Я¿][^\W\d_A-Z]+ )"),
    re.compile(r"(?<=[?.:]) ?(?:\[[0-9]\]|\([0-9]\)|\*)\Z"),
)
_BOX = re.compile(r"(?:_++([xX✓])?_*+ |[(\[] *+([xX✓*])? *+[)\]]|[☐□]) *+(?=\w|[\"“\\$-])")
# Prose that was broken at the margin. A program's lines have signs, or are short.
_WRAPPED = re.compile(r"(?m)^([^\n=;{}<>#_]{44,}[^\W\d_],?)\n(?=([^\W\d_])[^\n=;{}<>#_(]*$)")
_TYPED = re.compile(r"([0-9]{1,3})[.)] (?=[^\n]+$)")
_CHOICES = re.compile(r"(?<=[?.:] )\(([^()/]{1,40}(?: / [^()/]{1,40}){1,5})\)$")
_JUDGED = re.compile(r"(.*?\S) ?(?:[,;:(\[]| [-–—=]) ?([^\W\d_]{3,12})[)\]]?\.?")
_BRACKETS = re.compile(r"(?<!\w)\(([^()]{3,200})\)")
_PARTING = re.compile(r"(?<= )[-–—/,|;]|[-–—/,|;](?= )")


def is_place(text: str) -> bool:
    return bool(re.fullmatch("[0-6A-Fa-f]", text))


def is_heading(line: Line) -> bool:
    return starts_section(line) or bool(re.fullmatch(r"[^\W\d_][\w ]{2,30}:", line.text))


def starts_section(line: Line) -> bool:
    return bool(line.heading or _SECTION.fullmatch(line.text))


def has_bars(line: Line) -> bool:
    """“Hen | Owl | Rook”"""
    return not line.is_code and bool(_BARS.search(line.text[:400]))


def options_on(line: Line, answer: str) -> list[Line]:
    """The options that share the line, if the answer names one or one is set differently."""
    lead, rest = lead_of(line.text)
    is_headed = lead in lexicon.OPTIONS
    start = len(line.text) - len(rest) if is_headed else 0
    for separator in r"\|+", ";", r"\t+", "  +", " / ", ", ", ",", "[/ ]+":
        cuts = [cut.span() for cut in re.compile(separator).finditer(line.text, start)]
        if not 0 < len(cuts) < 8:
            continue
        edges = pairwise([(0, start), *cuts, (len(line.text), 0)])
        options = [line.part(before[1], after[0]) for before, after in edges]
        options[-1] = options[-1].part(0, len(options[-1].text.rstrip(",;")))
        texts = [option.text for option in options]
        if len(texts) == 2 and all(map(lexicon.truth, texts)):
            return options
        is_list = is_headed or line.text[-1] == "," or has_bars(line)
        if len(options) > (1 if is_list else 2) and separator != "[/ ]+":
            looks = [option.spans[0].style if option.spans else None for option in options]
            is_set_off = not answer and sorted(map(looks.count, looks))[:2] == [1, len(looks) - 1]
            named = answer_and_note(texts, (), answer)[0] if answer[1:2].isalpha() else answer
            is_named = is_place(answer) or find_option(texts, named) is not None
            is_barred = not answer and has_bars(line) and all(texts)
            return options if is_named or is_set_off or is_headed or is_barred else []
    return []


def word(questions: list[Found]) -> None:
    """Fills in `text` and `texts`, and the answers that stood within a question's lines."""
    _drop_subtitles(questions)
    _drop_what_recurs_above(questions)
    bare = [found for found in questions if not found.options and len(found.asked) > 1]
    tails = [(found, *_tail(found)) for found in bare if not found.asked[0].table]
    is_usual = sum(bool(options) for *_, options in tails) * 2 > len(questions)
    sizes = Counter(
        len(own) for own in [f.options for f in questions] + [t[2] for t in tails] if own
    )
    size = next((size for size, n in sizes.items() if n * 2 > len(questions)), 0)
    for found, start, options in tails:
        below = found.asked[start:]
        if is_usual and not options and len(below) == size > 2 and sum(n.asks for n in below) == 1:
            options = [] if any(n.is_code or n.gap for n in below) else below  # an option may ask
        texts, last = [option.text for option in options], found.asked[-1]
        said = found.said[0][0] if found.said else ""
        is_named = find_option(texts, said) is not None or re.match(r"[A-Fa-f](?:[.)]|$)", said)
        is_named = is_named or re.search(
            r"[?:] +[A-F]$", found.asked[start - 1].text if options else ""
        )
        is_cut = bool(options) and options[0].at == options[-1].at
        is_truth = len(texts) == 2 and all(map(lexicon.truth, texts))
        is_like = is_usual or (len(options) == size > 2 and found.asked[start - 1].asks)
        if options and (is_named or is_cut or is_truth or (is_like and not said)):
            found.asked, found.options = found.asked[:start], [[option] for option in options]
        elif not said and len(found.asked) == 2 and last.text.lstrip("-−")[:1].isdigit():
            found.answers, found.said = [found.asked.pop()], [(last.text, tr("its answer line"))]
    take_lines_below(questions)
    for found in questions:
        if len(found.options) == size + 1 > 3 and _is_set_apart(found):
            found.options.pop()
    for found in questions:
        if all(option[0].label.kind == "letter" for option in found.options):
            ordinals = [option[0].label.ordinal for option in found.options]
            if sorted(ordinals) == list(range(1, len(ordinals) + 1)):  # they may stand in columns
                found.options.sort(key=lambda option: option[0].label.ordinal)
        first = found.asked[0]
        if (
            first.label.kind == "letter"
            and found.options
            and found.options[0][0].label.kind == "letter"
        ):
            first.label = Label()  # “A. Lincoln met whom?”
        found.text = found.text or _POINTS_AT_END.sub("", _joined(found.asked, "\n")).strip()
        named = [option[0] for option in found.options if option[0].label.name]
        if len(named) == 1 < len(found.options) - 1 and not named[0].is_forced:
            named[0].label = Label()  # “A. Lincoln”, among options that have no labels
        found.texts = [_joined(option, " ") for option in found.options]
        _trim_options(found)
        _part_lead_words(found)
        if found.options and found.options[0][0].label.sign in ("=", "~"):  # as GIFT opens them
            found.text = found.text.removesuffix("{").rstrip()
        if first.label.kind == "question" and first.label.sign:
            found.said.append((first.label.sign, tr("the letter in its blank")))
    _take_choices([found for found in questions if not found.options])
    _drop_bare_numbers(questions)
    _drop_fields(questions)
    _take_verdicts([found for found in questions if len(found.options) > 1])
    _drop_odd_labels([found for found in questions if len(found.options) > 1])
    take_answers_within(questions)


def _is_set_apart(found: Found) -> bool:
    """Whether its last option, one more than is usual, is rather the title of what follows."""
    *others, last = (option[0] for option in found.options)
    if last.label.kind or last.is_forced or found.answers or any(n.gap for n in others[1:]):
        return False
    return bool(last.gap) or (last.text.endswith("!") and not others[-1].text.endswith("!"))


def _drop_subtitles(questions: list[Found]) -> None:
    """“2. Rivers” heads several questions, if the questions themselves have no numbers."""
    numbered = [found for found in questions if found.asked[0].label.kind == "number"]
    if len(numbered) * 2 > len(questions):
        return
    for found in numbered:
        title, *rest = found.asked
        is_afresh = rest and (rest[0].asks or rest[0].text[:1].isupper())
        if title.is_name and not title.is_forced and is_afresh and not rest[0].text[0].islower():
            found.above.append(title)
            found.asked = rest


def _drop_what_recurs_above(questions: list[Found]) -> None:
    """What stands above most questions, such as “Item 3021”, is no part of the others either."""
    counts = Counter(each for found in questions for each in set(map(pattern_of, found.above)))
    for found in questions if counts else ():
        for at, line in reversed(list(enumerate(found.asked[:-1], 1))):
            is_usual = counts[pattern_of(line)] > max(2, len(questions) / 2)
            if is_usual and line.text and not (line.is_forced or found.asked[0].is_numbered):
                found.above, found.asked = found.above + found.asked[:at], found.asked[at:]
                break


def _trim_options(found: Found) -> None:
    """The question's points may follow its last option, and a list may be one sentence."""
    if len(found.texts) < 2:
        return
    boxes = [box for text in found.texts if (box := _BOX.match(text))]
    is_blank = bool(boxes) and boxes[0][0][0] == "_" and bool(found.options[0][0].label.name)
    if len(boxes) == len(found.texts) and not is_blank:
        found.texts = ["✓ " * bool(box[1] or box[2]) + box.string[box.end() :] for box in boxes]
    *others, last = found.texts
    if not any(map(_POINTS_AT_END.search, others)):
        last = _POINTS_AT_END.sub("", last) or last
    if not re.search(r"\.\.|[:=({<]", "".join([*others, last])):
        ends = {text[1:][-1:] for text in others}
        is_one_line = found.options[0][0].place == found.options[-1][0].place
        if (ends == {";"} and last[-1:] == ".") or (ends in ({","}, {";"}) and is_one_line):
            others, last = [text[:-1] for text in others], last.rstrip(".;,") or last
    found.texts = [*others, last]


def _take_choices(bare: list[Found]) -> None:
    """“Which hoots? (hen / owl)”, and “The (hen - owl) hoots” if that is the file's habit."""
    listed = []
    for found in bare:
        line = found.asked[-1]
        lists = [each for each in _BRACKETS.finditer(line.text) if _PARTING.search(each[1])]
        if len(lists) == 1 and not line.is_code:
            listed.append((found, line, lists[0]))
    worded = sum(not f.said and bool(re.search(r"[^\W\d_]{3}", own[1])) for f, _, own in listed)
    is_usual = worded > max(2, _MOST * len(bare))
    for found, line, own in listed:
        is_plain = _CHOICES.search(line.text)
        start, end = own.span(1)
        cuts = [c.start() for c in _PARTING.finditer(line.text, start, end)]
        cuts = [at for at in cuts if line.text[at] == "/" or not is_plain]
        options = [line.part(a + 1, b) for a, b in pairwise([start - 1, *cuts, end])]
        parts = re.split(r"\s+".join(map(re.escape, own[0].split())), found.text)
        if len(parts) == 2 and (is_plain or is_usual):
            found.options, found.texts = [[o] for o in options], [o.text for o in options]
            found.text = "_____".join(parts) if parts[1].strip(" .") else parts[0].strip()


def _part_lead_words(found: Found) -> None:
    """“… Options:” leads the options, and “… (True / False)” holds them."""
    head, _, last = found.text.rpartition(" ")
    if (
        found.options
        and last[-1:] == ":"
        and head[-1:] in ("?", ".", ":")
        and lexicon.heads_options(last)
    ):
        found.text = head
    pair = _TRUE_OR_FALSE.search(found.text, max(0, len(found.text) - 40))
    if pair and not found.options and pair.start() > 8:
        first, second = lexicon.truth(pair[1]), lexicon.truth(pair[2])
        if first and second and first[1] != second[1]:
            found.text, found.texts = (
                found.text[: pair.start()].strip(),
                [first[0][first[1]], first[0][second[1]]],
            )
            line = found.asked[-1]
            start = (
                line.text.rfind(pair[0].strip())
                - pair.start()
                - (len(pair[0]) - len(pair[0].lstrip()))
            )
            found.options = [
                [line.part(start + pair.start(n), start + pair.end(n))] for n in (1, 2)
            ]
            found.said = [
                (first[0][t[1]] if (t := lexicon.truth(s)) else s, why) for s, why in found.said
            ]


def _joined(lines: list[Line], space: str) -> str:
    first, *rest = lines
    if not rest:
        return _tidy(first)
    level = [n for n in rest if (n.list_id, n.indent) == (rest[0].list_id, rest[0].indent)]
    is_lone_item = rest[0].label.kind == "bullet" or (rest[0].list_id and len(level) == 1)
    if not first.body and is_lone_item:  # a slide's or a web page's number, and its body
        return _joined(rest, space)
    margin = min(line.indent for line in rest)
    space = "\n" if any(line.is_code or line.runs_on for line in rest) else space
    more = (
        line.body
        if line.label.kind == "question"
        else " " * (line.indent - margin) * (space == "\n" and not line.label.kind) + line.text
        for line in rest
        if line.text
    )
    text = space.join(filter(None, [_tidy(first), *more])).strip()
    if any(line.is_code or line.label.kind for line in rest):
        return text
    return _WRAPPED.sub(lambda end: f"{end[1]} " if end[2].islower() else end[0], text)


def _tidy(line: Line) -> str:
    """Doubled spaces mean something only in code and between quotes."""
    body = line.body.strip().removeprefix(". " * line.is_numbered)  # typed after a list's number
    if "  " not in body or re.search("[\"'“]", body) or any(CODE in s.style for s in line.spans):
        return body
    return re.sub(r"(?<=\S)  (?=\S)", " ", body)


def _tail(found: Found) -> tuple[int, list[Line]]:
    """The lines with no labels that follow the question, and may be its options."""
    asked, start = found.asked, end_of_question(found.asked)
    if (
        len(asked) - start > 2
        and is_heading(asked[-1])
        and not any(map(is_heading, asked[start:-1]))
    ):
        asked = asked[:-1]  # “Round 2” is an option only among its like
    gaps = [at for at in range(start + 1, len(asked)) if asked[at].gap]
    if gaps and len(asked) - gaps[-1] > 1:  # the question goes on after its question mark
        start = gaps[-1]
    options, said = asked[start:], found.said[0][0] if found.said else ""
    if len(options) == 1:
        # Without a heading, “2, 4, 6” may be a series to add up or to go on with.
        is_list = not said.isdigit() or lead_of(options[0].text)[0] in lexicon.OPTIONS
        options = options_on(options[0], said) if is_list else []
    is_sound = 1 < len(options) < 9 and not any(o.asks or o.is_code or not o.text for o in options)
    return start, options if is_sound else []


def _drop_bare_numbers(questions: list[Found]) -> None:
    """“3 Which…” has a label only if the questions count up so."""
    counted = [
        (found, rest)
        for number, found in enumerate(questions, 1)
        if (rest := found.text.removeprefix(str(number))) != found.text
        and (rest[:1] == " " or rest[:2].istitle())
    ]
    if len(counted) > max(2, _MOST * len(questions)):
        for found, rest in counted:
            found.text = rest.lstrip()
    typed = [(found, twice) for found in questions if (twice := _TYPED.match(found.text))]
    if any([int(n[1]) for _, n in typed[at : at + 3]] == [1, 2, 3] for at in range(len(typed))):
        for found, twice in typed:  # after a list's own number
            found.text = found.text[twice.end() :]
    for trimming in _TRIMMINGS:
        if sum(bool(trimming.search(f.text)) for f in questions) > max(1, _MOST * len(questions)):
            for found in questions:
                found.text = trimming.sub("", found.text)


def _drop_fields(questions: list[Found]) -> None:
    """Plain lines that start alike in every question, such as “Level: 2”, are no options."""
    plain = [found for found in questions if found.options and not found.options[0][0].label.name]
    leads = [tuple(lead_of(text)[0] for text in found.texts[:2] if ":" in text) for found in plain]
    usual, count = Counter(leads).most_common(1)[0] if leads else ((), 0)
    if len(usual) == 2 and count > 2 and count * 2 > len(plain) and usual[0] != usual[1]:
        for found in plain:
            found.options, found.texts = [], []


def _take_verdicts(choices: list[Found]) -> None:
    """“Hen, false” and “Owl, true” are options, if question after question has one true."""
    judged = []
    for found in choices:
        parts = [part for text in found.texts if (part := _JUDGED.fullmatch(text[-500:]))]
        rights = [not truth[1] for part in parts if (truth := lexicon.truth(part[2]))]
        if len(rights) == len(found.texts) and all(len(text) < 500 for text in found.texts):
            judged.append((found, parts, rights))
    if sum(sum(rights) == 1 for *_, rights in judged) > max(2, _MOST * len(choices)):
        for found, parts, rights in judged:
            texts = (re.sub(r'^["“]([^"“”]+?) ?["“”]$', r"\1", part[1]) for part in parts)
            found.texts = ["✓ " * right + text for text, right in zip(texts, rights, strict=True)]


def _drop_odd_labels(choices: list[Found]) -> None:
    """“~ Paris” and “-Paris” are labelled only among their like."""
    plain = [found for found in choices if not found.options[0][0].label.kind]
    texts = [text for found in plain for text in found.texts]
    # Negative numbers and a command's flags start with a dash too, but are no sentences or names.
    is_dashed = 2 * sum(bool(_DASHED_WORDS.match(text)) for text in texts) > len(texts)
    for found in plain:
        if (
            len({text[:2] for text in found.texts}) == 1
            and re.match(r"[~>#»·] ", found.texts[0])
            and found.options[0][0].is_forced
        ):
            bare = [text[2:] for text in found.texts]
        elif is_dashed:
            bare = [text.removeprefix("-") for text in found.texts]
        else:
            continue
        same = dict(zip(found.texts, bare, strict=True))
        found.texts, found.said = bare, [(same.get(said, said), why) for said, why in found.said]
