"""The texts of a question and its options, parted from the labels, points and keys among them."""

import re
from collections import Counter
from itertools import pairwise

from gm_studio.content.language import tr
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.keys import answer_and_note, find_option
from gm_studio.formats.questions.readings.lead_words import lead_of
from gm_studio.formats.questions.readings.lines import Found, Label, Line, label_of
from gm_studio.formats.questions.source_document import CODE

_MOST = 0.8
_ODD_LABEL = re.compile(
    r"(?i)(?:[^\W\d_]{3,12} (?=.[:.)]))?([a-h]|[1-8](?=[.):]))(?:[.,):]?\s++|-(?=[^\W\d_]))(?=\S)"
)
_DASHED_WORDS = re.compile(r"-(?:[A-ZÀ-Þ][^\W\d_]{2}|\S+ \S+ )")
_POINTS = rf"(?i:[(\[] ?[0-9][0-9.,]{{0,4}} ?(?:{lexicon.POINTS})\.? ?[)\]])"
_POINTS_AT_END = re.compile(rf"(?m)^{_POINTS}[.:]? *| ?{_POINTS}$|(?<=[?.:]) \*? ?[0-9]+ points?$")
_VERDICT = re.compile(
    r"(?:(?<=[ .])(?:[-–—=]{1,2}>?|[(\[])|:|(?<=[.\t]) ?(?=\w\w)) ?([^\W\d_]{1,12})[)\]]?\.?$"
)
_VERDICT_SIGN = re.compile(r"(?:（|(?<![A-Za-z])[(\[])\s*+([√✓✔T对×✗✘F错])\s*+[)）\]][.。]?$")
_BARS = re.compile(r"\s\s\|+\s\s|\s\|+\s.+\s\|+\s")  # one close bar may be an “or”, or a pipe
_SECTION = re.compile(
    r"(?i)(?:round|part|section|chapter|runde|teil|kapitel|partie|manche|parte|ronda|forduló|phần"
    r"|level|nivel|nível|niveau)"
    r" (?:[0-9]{1,2}|[a-h]|[ivx]{1,4})(?: ?[-–—:.(].*)?"
)
_TRUE_OR_FALSE = re.compile(r"(?<=[.?!)\s])\s*+[(\[]?(\w+) ?(?:/|\bor\b|\t) ?(\w+)[)\]?]?$")
_BRACKETED = re.compile(
    r"（\s*+([A-F]{1,5})\s*+）|[(\[]\s*+([A-F])\s*+[)\]](?=[.。]?$)|^[(\[] ?([A-F]) ?[)\]]"
    r"|\( ++([A-F]) ++\)|(?<!_)_++ ?([A-Fa-f]) ?_++|(?:(?<=\?)|(?<= :))\s++([A-F])(?=\n|$)"
)
_TRIMMINGS = (  # each goes only if most questions have it
    re.compile(r"\A[0-9]{1,2}\.[0-9]{1,2} (?=[A-ZÀ-ÞА-Я¿][^\W\d_A-Z]+ )"),
    re.compile(r"(?<=[?.:]) ?(?:\[[0-9]\]|\([0-9]\)|\*)\Z"),
)
_ASKED = re.compile(r"[?:]$|\? +[A-F]$")
_VERDICT_APART = re.compile(r"(?s)(\S+ .{6,}?) ?(?:-{2,}>?|[-=]>|→|—|(?<=[.!?»”\"]) =) ?([^\W\d_]{2,12})\.?")
_BOX = re.compile(r"_++([xX✓])?_*+ ++(?=\S)")  # a blank that a pupil puts a cross on
_CHOICES = re.compile(r"(?<=[?.:] )\(([^()/]{1,40}(?: / [^()/]{1,40}){1,5})\)$")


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
    bare = [found for found in questions if not found.options and len(found.asked) > 1]
    tails = [(found, *_tail(found)) for found in bare if not found.asked[0].table]
    is_usual = sum(bool(options) for *_, options in tails) * 2 > len(questions)
    sizes = Counter(len(found.options) for found in questions if found.options)
    size = next((size for size, n in sizes.items() if n * 2 > len(questions)), 0)
    for found, start, options in tails:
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
    _take_lines_below(questions)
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
        found.texts = [_joined(option, " ") for option in found.options]
        _trim_options(found)
        _part_lead_words(found)
        _take_choices(found)
        if first.label.kind == "question" and first.label.sign:
            found.said.append((first.label.sign, tr("the letter in its blank")))
    _drop_bare_numbers(questions)
    _drop_fields(questions)
    _drop_odd_labels([found for found in questions if len(found.options) > 1])
    _take_bracketed_letters([found for found in questions if found.options])
    _take_repeated_options([found for found in questions if found.options and not found.said])
    questions[:] = [each for found in questions for each in _statements(found)]
    _take_endings([found for found in questions if not (found.options or found.said)])


def _statements(found: Found) -> list[Found]:
    """A list in which each line has its own verdict holds questions, and no options."""
    parts = [_verdict_apart(text) for text in found.texts]
    if found.said or len(parts) < 2 or not all(said for _, said in parts):
        return [found]
    looks = {(option[0].label.sign, option[0].spans[0].style) for option in found.options}
    if len(looks) > 1 or any(line.asks for line in found.asked):
        return [found]
    why = tr("the answer that stands with it")
    return [
        Found(found.asked * (not at) + lines, text=f"{found.text}\n{text}", said=[(said, why)])
        for at, (lines, (text, said)) in enumerate(zip(found.options, parts, strict=True))
    ]


def _take_lines_below(questions: list[Found]) -> None:
    """Answers that are typed below their questions, in another ink or with an option's letter."""
    bare = [f for f in questions if not (f.options or f.said or f.asked[0].table)]
    answered = []
    for found in bare:
        start = _end_of_question(found.asked)
        asked, below = found.asked[:start], found.asked[start:]
        if below and not any(n.asks or n.is_code or not n.text for n in below):
            is_lettered = len(below) == 1 and below[0].label.kind == "letter"
            if is_lettered or all(_ink(n) and _ink(n) != _ink(asked[-1]) for n in below):
                answered.append((found, asked, below))
    if len(answered) > max(2, 0.7 * len(bare)):
        for found, asked, below in answered:
            found.asked, found.answers = asked, below
            found.said = [(" ".join(n.text for n in below), tr("the answer that stands with it"))]
    said = [found for found in questions if found.said]
    labels = [label_of(found.said[0][0]) for found in said]
    shapes = Counter(label.shape for label in labels if label.kind == "letter")
    for shape, count in shapes.most_common(1):  # the other options were deleted
        if count > max(2, 0.7 * len(questions)) and not any(f.options for f in questions):
            is_upper = sum(found.said[0][0][0].isupper() for found in said) * 2 > len(said)
            for found, label in zip(said, labels, strict=True):
                text, why = found.said[0]
                is_like = label.shape == shape and text[0].isupper() == is_upper
                if is_like and text[label.end :] and len(found.asked) == 1:
                    found.said[0] = text[label.end :], why


def _ink(line: Line) -> set[str]:
    style = max(line.spans, key=lambda span: len(span.text)).style if line.spans else ()
    return {name for name in style if name.startswith(("colour", "highlight"))}


def _end_of_question(asked: list[Line]) -> int:
    ends = (at + 1 for at, line in enumerate(asked) if _ASKED.search(line.body[-9:]))
    return next(ends, 1 if asked[0].body else 2)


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


def _trim_options(found: Found) -> None:
    """The question's points may follow its last option, and a list may be one sentence."""
    if len(found.texts) < 2:
        return
    blanks = [box for text in found.texts if (box := _BOX.match(text))]
    if len(blanks) == len(found.texts) and not found.options[0][0].label.name:
        found.texts = [("✓ " if box[1] else "") + box.string[box.end() :] for box in blanks]
    *others, last = found.texts
    if not any(map(_POINTS_AT_END.search, others)):
        last = _POINTS_AT_END.sub("", last) or last
    is_sentence = last.endswith(".") and not re.search(r"\.\.|[:=({<]", "".join([*others, last]))
    if is_sentence and all(text[1:].endswith(";") for text in others):
        others, last = [text[:-1] for text in others], last[:-1]
    found.texts = [*others, last]


def _take_choices(found: Found) -> None:
    """“Which bird hoots? (hen / owl / rook)”"""
    line = found.asked[-1]
    if found.options or not (listed := _CHOICES.search(line.text)):
        return
    if found.text.endswith(listed[0]):
        parts = re.compile("[^/]+").finditer(line.text, *listed.span(1))
        found.options = [[line.part(*part.span())] for part in parts]
        found.texts = [option[0].text for option in found.options]
        found.text = found.text.removesuffix(listed[0]).strip()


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
    if not first.body and rest[0].label.kind == "bullet":  # a slide's number, and its body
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
    return space.join(filter(None, [_tidy(first), *more])).strip()


def _tidy(line: Line) -> str:
    """Doubled spaces mean something only in code and between quotes."""
    body = line.body.strip()
    if "  " not in body or re.search("[\"'“]", body) or any(CODE in s.style for s in line.spans):
        return body
    return re.sub(r"(?<=\S)  (?=\S)", " ", body)


def _tail(found: Found) -> tuple[int, list[Line]]:
    """The lines with no labels that follow the question, and may be its options."""
    asked, start = found.asked, _end_of_question(found.asked)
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
    for trimming in _TRIMMINGS:
        if sum(bool(trimming.search(f.text)) for f in questions) > max(2, _MOST * len(questions)):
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


def _drop_odd_labels(choices: list[Found]) -> None:
    """“A Paris”, “a, Paris” and “-Paris” are labelled only among their like."""
    plain = [found for found in choices if not found.options[0][0].label.kind]
    texts = [text for found in plain for text in found.texts]
    # Negative numbers and a command's flags start with a dash too, but are no sentences or names.
    is_dashed = 2 * sum(bool(_DASHED_WORDS.match(text)) for text in texts) > len(texts)
    for found in plain:
        labels = [_ODD_LABEL.match(text) for text in found.texts]
        run = "".join(label[1].lower() if label else "?" for label in labels)
        if "abcdefgh".startswith(run) or "12345678".startswith(run):
            bare = [_ODD_LABEL.sub("", text, count=1) for text in found.texts]
        elif (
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


def _take_bracketed_letters(choices: list[Found]) -> None:
    """“Which bird hoots? (C)”: a worksheet's blank for the letter, filled in."""
    matches = [(found, list(_BRACKETED.finditer(found.text))) for found in choices]
    keyed = [(found, keys[0]) for found, keys in matches if len(keys) == 1]
    spelt = [
        (found, *parts)
        for found, keys in matches
        if not keys
        and find_option(found.texts, (parts := _after_question(found.text))[1]) is not None
    ]
    is_usual = len(keyed) + len(spelt) >= _MOST * len(choices)
    if not is_usual or len({key[key.lastindex or 0] for _, key in keyed}) < 2:
        return
    for found, text, answer in spelt:
        found.text = text
        found.said.append((answer, tr("the answer that stands with it")))
    for found, key in keyed:
        before, after = found.text[: key.start()], found.text[key.end() :]
        found.said.append((key[key.lastindex or 0], tr("the letter in its brackets")))
        is_gap = after[:1] not in "\n" and (before or after.lstrip()[:1].islower())
        found.text = f"{before}_____{after}" if is_gap else (before + after).strip()


def _take_repeated_options(choices: list[Found]) -> None:
    """“Which bird hoots? (Owl)”, above options of which that is one."""
    parts = [(found, *_after_question(found.text)) for found in choices]
    named = [part for part in parts if find_option(part[0].texts, part[2]) is not None]
    if len(named) > max(1, _MOST * len(choices)):
        for found, text, answer in named:
            found.text, found.said = text, [(answer, tr("the answer that stands with it"))]


def _take_endings(bare: list[Found]) -> None:
    """“Ice floats - true” and “Legs of a bee? 6”, where most of these questions end so."""
    apart = [(found, *parts) for found in bare if (parts := _verdict_apart(found.text))[1]]
    if len({said.lower() for *_, said in apart}) > 1:  # these need not be most of them
        for found, text, said in apart:
            found.text, found.said = text, [(said, tr("the answer that stands with it"))]
        bare = [found for found in bare if not found.said]
    for ending in _verdict, _after_question:
        parts = [(found, *ending(found.text)) for found in bare]
        answers = [answer for *_, answer in parts if answer]
        is_varied = len({lexicon.truth(a) is None or lexicon.truth(a)[1] for a in answers}) > 1  # type: ignore[index]
        if len(answers) >= _MOST * len(bare) and (is_varied or ending is _after_question):
            for found, text, answer in parts:
                if answer:
                    found.text, found.said = text, [(answer, tr("the answer that stands with it"))]
            return


def _verdict_apart(text: str) -> tuple[str, str]:
    found = _VERDICT_APART.fullmatch(text) if len(text) < 500 else None
    if found and (lexicon.truth(found[2]) or lexicon.yes_or_no(found[2], ())):
        return found[1].strip(" -"), found[2]
    return text, ""


def _verdict(text: str) -> tuple[str, str]:
    if sign := _VERDICT_SIGN.search(text, max(4, len(text) - 12)):
        words = ("正确", "错误") if re.search("[一-鿿]", text) else ("True", "False")
        return text[: sign.start()].rstrip(), words[sign[1] not in "√✓✔T对"]
    found = _VERDICT.search(text, max(0, len(text) - 20))
    said = text[: found.start()].split() if found and lexicon.truth(found[1]) else []
    # “True - False” is a worksheet's choice, with nothing ticked.
    if found and len(said) > 1 and not lexicon.truth(said[-1].strip("()[]")):
        return " ".join(said), found[1]
    return text, ""


def _after_question(text: str) -> tuple[str, str]:
    aside = re.search(r"(?<=\w) \([^()]*\?\)$", text)  # “Italy (or France?)”
    question, mark, rest = text[: aside.start() if aside else None].rpartition("?")
    rest += aside[0] if aside else ""
    answer = re.sub(r"^(?:[-–—]>? |[:=]>?)", "", rest.strip()).strip()
    answer = answer[1:-1] if answer[:1] + answer[-1:] in ("()", "[]") else answer
    is_sound = mark and len(answer) < 60 and "\n" not in rest and any(map(str.isalnum, answer))
    return (question + mark, answer) if is_sound else (text, "")
