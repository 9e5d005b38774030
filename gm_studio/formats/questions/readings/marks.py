"""The key as the options show it: the one that differs from the others, all through the file."""

import re
from collections import Counter, defaultdict

from gm_studio.content.language import tr
from gm_studio.formats.questions import lexicon
from gm_studio.formats.questions.readings.lines import TICK, Found, Line, folded
from gm_studio.formats.questions.source_document import BOLD, CODE, ITALIC, UNDERLINE

Trait = tuple[str, str]  # a style and how much of the option has it, or a sign and where it is

_UNSEEN = {CODE, "quote", "highlight:ffffff"}
_NEARLY_BLACK = re.compile("colour:(?:[0-2][0-9a-f]){3}|colour:333333")  # of text from a web page
_BEFORE = re.compile(
    rf"(\*(?=[^*\s])|\* (?=\w)|{TICK}|\[[xX]\]|\([xX*]\)|[=+→►#@➡⭐🌀-🫿]|[-=]>)\s*+"
)
_AFTER = re.compile(
    rf"\s*(?:(\([^()]{{1,25}}\)|\[[^\[\]]{{1,25}}\]|{TICK}|<[-=]+|[*+#!@$√←⬅⭐]{{1,4}})"
    r"|(?:(?<=  )|(?<=\t))([^\W\d_]{2,10})|(?<=[a-z0-9.] )(CORRECT[AO]?|ANSWER|RICHTIG)"
    r"|(?<= )([RxX]|(?:[-–—=]|<-+|←|-+>|=>|→) ?[^\W\d_]+(?: [^\W\d_]+){0,2}))[.!]?$"
)
# Any sign or word may be the mark, if the file keeps to it.
_LAST_WORDS = re.compile(
    r"(?<=\S)(?:(?: ?[^\w\s.,;:?!()\[\]{}\"'”’»%°\\]{1,5} ?| )([^\W\d_]+(?: [^\W\d_]+)?)[.!]?"
    r"| ?([<←-⯿🌀-🫿]{1,4}\ufe0f?))$"
)
_TICK_AND_NOTE = re.compile(
    rf"\s*(?:{TICK}|[(\[]([^\W\d_]{{4,12}}(?: \w{{4,12}})?)!?[)\]])[\s:–—-]*+"
)
_SURE = re.compile(rf"(?i){TICK}|\[ ?[x✓✔] ?\]|\( ?[x•*] ?\)|🔘")
_CROSS = re.compile(r"\s*[❌✗✘]\ufe0f?\s*")
_EXPLAINED = re.compile(
    r"(?<=\S) (?:(?:[❌✗✘]\ufe0f?|\((?i:incorrect|wrong)(?i: answer)?\))[\s:–—-]++(?=\S)"
    r"|[-–—] (?=[^\W\d_a-z][^\W\d_]*+ [^\W\d_]{2}\S*+ \S))"
)
_USUAL = ("*", "**", "***", "+", "<-", "<--", "←", "√", "=")
_MARKING = (lexicon.ANSWER | lexicon.RIGHT | {"ok"}) - {"right", "key", "solution"}
_ENDINGS = tuple({word[-4:] for word in _MARKING})
_TICKED = "sign", "✓"


def find_marks(questions: list[Found]) -> None:
    """Sets `marked`, and takes the signs that mark out of the options' texts."""
    choices = [found for found in questions if len(found.options) > 1]
    shown: defaultdict[Trait, dict[Found, list[int]]] = defaultdict(dict)
    taught: set[Trait] = set()
    for found in choices:
        traits = [
            _traits(option[0], text)
            for option, text in zip(found.options, found.texts, strict=True)
        ]
        asides = [t for own in traits for t in own if t[0] == "after" and t[1][0] in "(["]
        if len(set(asides)) > 2:  # “(1NF)”, “(2NF)” and “(3NF)” are their options' own
            traits = [own.difference(asides) for own in traits]
        for trait in set().union(*traits):
            having = [at for at, own in enumerate(traits) if trait in own]
            if len(having) < len(traits):
                shown[trait][found] = having
                if len(having) == len(traits) - 1 > 1 and trait[1] == "whole":
                    shown[trait[0], "lacking"][found] = [*{*range(len(traits))} - {*having}]
                if len(having) == 1 and found.options[having[0]][0].is_chosen:
                    taught.add(trait)
    # A test is often followed by its copy with the answers, so repeats count once.
    unanswered = len({found.text for found in choices if not found.said})
    everything = len({found.text for found in choices})
    keys = [t for t in shown if t in taught or _is_key(t, shown[t], unanswered, everything)]
    keys.sort(key=lambda t: (t != _TICKED, -_singles(shown[t]), t[1] != "whole", t))
    for trait in keys:
        for found, having in shown[trait].items():
            if not found.marked:
                found.marked, found.evidence = having, _in_words(trait)
            elif len(having) == len(found.marked) == 1 and having != found.marked:
                found.unsure = tr("two of its options are marked, each in another way")
            if trait[0] in ("sign", "before", "after"):
                for at in having:
                    _unmark(found, at, trait)
    for trait, of_questions in shown.items():  # a second star, on the other side of its option
        if trait not in keys and trait[0] != "after" and trait[1] == "*":
            for found, having in of_questions.items():
                if len(having) == len(found.marked) == 1 and having != found.marked:
                    found.unsure = tr("two of its options are marked, each in another way")
    _doubt_styles(shown, [t for t in keys if t not in taught], choices)
    for trait, of_questions in shown.items():  # “(wrong)” on all the others gives the key away
        others = {
            f: having
            for f, having in of_questions.items()
            if f.marked
            and len({*having, *f.marked}) == len(f.options) == len(having) + len(f.marked)
        }
        if trait[0] == "after" and len(others) > max(1, 0.7 * everything):
            for found, having in others.items():
                for at in having:
                    _unmark(found, at, trait)
    _move_explanations(choices)
    for found in choices:
        if chosen := [at for at, option in enumerate(found.options) if option[0].is_chosen]:
            found.marked, found.evidence = chosen[-1:], tr("your mark")
            found.said, found.unsure = [], ""
        if found.marked:
            found.texts = [_CROSS.sub(" ", text).strip() or text for text in found.texts]
            _drop_inner_tick(found, found.marked[0])
        for at, option in enumerate(found.options):
            if (
                option[0].label.sign == "*"
                and option[0].label.name
                and not found.marked
                and not found.said
            ):
                found.marked, found.evidence = [at], _in_words(("sign", "*"))
                if sum(other[0].label.sign == "*" for other in found.options) > 1:
                    found.marked = []
                break


def _doubt_styles(
    shown: dict[Trait, dict[Found, list[int]]], keys: list[Trait], choices: list[Found]
) -> None:
    """A style may be there for stress. It is a key if the file keeps to it, and it has no rival."""
    styles = {t: shown[t] for t in shown if t[0] not in ("sign", "before", "after")}
    signed = {found for t in shown if t in keys and t not in styles for found in shown[t]}
    styled = {f for t in keys if t in styles for f in shown[t] if not (f.said or f in signed)}
    open_ones = {f.text for f in choices} - {f.text for f in choices if f.marked or f.said}
    if len(open_ones) > sum(bool(found.marked or found.said) for found in choices):
        for found in styled:
            found.unsure = tr("one option is set differently, but most questions have no such mark")
    best = max((_singles(shown[t]) for t in keys if t in styles), default=0)
    is_green = any(_hue(t) == "green" and _singles(styles[t]) > 1 for t in keys if t in styles)
    used = {t[0] for t in keys}
    for trait, of_questions in styles.items():
        is_red = is_green and _hue(trait) == "red"  # as a pupil's wrong answer is shown
        is_stress = trait[1] == "whole" and trait[0].startswith((BOLD, "highlight:", "colour:"))
        own = {found: having for found, having in of_questions.items() if found in styled}
        for found, having in own.items():
            if is_red and trait[1] == "whole" and having == found.marked:
                found.unsure = tr("one option is red, and the file's right ones are green")
        seconds = [f for f, having in own.items() if len(having) < 3 and {*having} - {*f.marked}]
        is_mark = (is_stress and not is_red) or (trait[1] == "words" and trait[0] in used)
        for found in seconds if is_mark and len(seconds) * 3 <= len(styled) else ():
            found.warnings.append(tr("A second option may be marked too."))
        places = {having[0] for having in of_questions.values() if len(having) == 1}
        if trait[1] == "whole" and len(places) > 1 and _singles(of_questions) >= best:
            for found, having in of_questions.items():
                if found in styled and len(having) == 1 and having != found.marked:
                    found.unsure = tr("two of its options are marked, each in another way")


def _hue(trait: Trait) -> str:
    if not re.fullmatch("[0-9a-f]{6}", value := trait[0].partition(":")[2]):
        return ""
    red, green, blue = bytes.fromhex(value)
    return "red" if red > 2 * max(green, blue) else "green" if green > max(red, blue) + 40 else ""


def _singles(shown: dict[Found, list[int]]) -> int:
    return sum(len(having) == 1 for having in shown.values())


def _is_key(trait: Trait, shown: dict[Found, list[int]], unanswered: int, everything: int) -> bool:
    if trait == _TICKED:
        return True
    singles = [having[0] for having in shown.values() if len(having) == 1]
    if len(singles) * 2 < len(shown) and (len(singles) * 4 < len(shown) or trait[1] != "whole"):
        return False
    name, extent = trait
    is_sign = name in ("sign", "before", "after")
    is_stress = name.partition(":")[0] in (BOLD, UNDERLINE, "highlight", "colour")
    texts = {found.texts[having[0]] for found, having in shown.items()}
    if len(texts) * 2 < len(shown) and name == "after" and extent[0].isalpha() and extent[1:]:
        return False  # “None of these answers”
    is_usual = extent in _USUAL or folded(extent) in lexicon.YES
    is_plain = is_usual if is_sign else is_stress and extent != "lacking"
    # The look of every first or last option is no key, unless it is a plain mark on a list.
    is_fixed = len(singles) > 3 and max(Counter(singles).values()) > 0.9 * len(singles)
    if is_fixed and not (is_plain and (is_sign or extent == "whole")):
        return False
    own = sum(not found.said for found in shown)
    if not is_plain:
        return len(singles) >= max(2 + is_sign, 0.7 * everything) or own >= max(3, 0.7 * unanswered)
    is_clear = extent == "whole" or (is_sign and extent not in _USUAL)
    is_evident = own >= 3 and is_clear and own * 5 >= unanswered
    return (
        len(shown) * 2 > everything or (own * 2 > unanswered and (own > 1 or is_sign)) or is_evident
    )


def _traits(line: Line, text: str) -> set[Trait]:
    traits: set[Trait] = set()
    if sign := line.label.sign:
        traits.add(_TICKED if _SURE.match(sign) else ("sign", sign))
    if not line.spans or CODE not in line.spans[-1].style:
        for where, found in ("before", _BEFORE.match(text)), ("after", _AFTER.search(text[-45:])):
            if found and len(found[0]) < len(text):
                sign = found[found.lastindex or 0].strip()
                traits.add(_TICKED if _is_tick(sign) else (where, sign))
        if not traits and (last := _last_words(text)):
            traits.add(("after", last[1]))
    if _tick_within(text):
        traits.add(_TICKED)
    if any(span.style for span in line.spans):
        traits |= _styles(line)
    return traits


def _last_words(text: str) -> tuple[int, str] | None:
    """Where “// correct” or “👈” starts, and the mark. “Both are correct” is a sentence."""
    ending = text.rstrip(".!")[-4:].lower()
    if ending.isascii() and not (ending[-1:] == "<" or ending.endswith(_ENDINGS)):
        return None
    at = max(1, len(text) - 30)
    while found := _LAST_WORDS.search(text, at):
        words, before = lexicon.words_of(found[1] or ""), folded(text[: found.start()].split()[-1])
        is_word = words and words <= _MARKING and before not in lexicon.IS
        if found[2] or is_word:
            return found.start(), found[found.lastindex or 0]
        at = found.start(1)
    return None


def _tick_within(text: str) -> re.Match[str] | None:
    """A tick or “(correct)” that an explanation may follow."""
    found = _TICK_AND_NOTE.search(text, 1) if not text.isascii() or ") " in text else None
    return found if found and (not found[1] or _is_tick(f"({found[1]})")) else None


def _is_tick(sign: str) -> bool:
    if sign.lower() in ("(x)", "[x]"):
        return False  # f(x)
    words = lexicon.words_of(sign) if len(sign) > 4 else set()
    is_named = bool(words) and lexicon.names_the_answer(sign)
    return bool(_SURE.fullmatch(sign)) or (is_named and not (words <= {"right", "key", "solution"}))


def _styles(line: Line) -> set[Trait]:
    sizes: Counter[str] = Counter()
    traits: set[Trait] = set()
    at, end = 0, line.label.end
    for text, style in line.spans:
        in_label, in_body = text[: max(0, end - at)], text[max(0, end - at) :]
        at += len(text)
        names = {name for name in style - _UNSEEN if not _NEARLY_BLACK.fullmatch(name)}
        names |= {n.partition(":")[0] for n in names if n.startswith(("colour", "highlight"))}
        size = len(in_body.strip(" \t.,;"))
        sizes[""] += size
        if names and size < 7 and folded(in_body.strip()) in lexicon.STRESSED:
            names = names if in_body.strip() == line.body.rstrip(". ") or in_label else set()
        for name in names:
            sizes[name] += size
            if in_label.strip(" \t.)"):
                traits.update(((name, "label"), (name, "some")))
    whole = sizes.pop("", 0)
    for name, size in sizes.items():
        if size:
            traits.update(((name, "some"), (name, "words")))
        if size * 3 > whole * 2:
            traits.add((name, "whole"))
    return traits


def _unmark(found: Found, at: int, trait: Trait) -> None:
    text = found.texts[at]
    before, after = _BEFORE.match(text), _AFTER.search(text, max(1, len(text) - 45))
    if before and (
        trait == ("before", before[1].strip()) or (trait == _TICKED and _is_tick(before[1]))
    ):
        text = text[before.end() :]
    elif after and (
        trait == ("after", sign := after[after.lastindex or 0].strip())
        or (trait == _TICKED and _is_tick(sign))
    ):
        text = text[: after.start()]
    elif (last := _last_words(text)) and trait == ("after", last[1]):
        text = text[: last[0]]
    elif trait == _TICKED and (tick := _tick_within(text)):
        _add_note(found, text[tick.end() :])
        text = text[: tick.start()]
    found.texts[at] = text.strip()


def _drop_inner_tick(found: Found, at: int) -> None:
    """It ends the first of the option's lines, or is all that stands beside its picture."""
    first, *more = found.options[at]
    end = _AFTER.search(first.text[-45:]) if more or first.pictures else None
    if end and _is_tick(sign := end[end.lastindex or 0].strip()):
        found.texts[at] = re.sub(rf" *{re.escape(sign)}", "", found.texts[at], count=1).strip()


def _add_note(found: Found, said: str) -> None:
    note = found.options[0][0].part(0, 0)
    note.said, note.at = said, -1
    found.notes.append(note)


def _move_explanations(choices: list[Found]) -> None:
    """If the right option's explanation became a note, the others' would give it away."""
    for found in choices:
        if len(found.marked) != 1 or not any(note.at < 0 for note in found.notes):
            continue
        if _EXPLAINED.search(found.texts[found.marked[0]]):
            continue  # the dash belongs to the options
        cuts = [(at, cut) for at, t in enumerate(found.texts) if (cut := _EXPLAINED.search(t))]
        heads = {cut.string[: cut.start()] for _, cut in cuts} | {found.texts[found.marked[0]]}
        for at, cut in cuts if len(heads) > len(cuts) >= len(found.texts) // 2 else ():
            found.texts[at], why = cut.string[: cut.start()], cut.string[cut.end() :]
            _add_note(found, f"{found.texts[at].rstrip('.')}: {why.rstrip('.')}.")


def _in_words(trait: Trait) -> str:
    name = trait[0].partition(":")[0]
    if name in ("sign", "before", "after"):
        return tr("marked with {sign} in the document", sign=trait[1])
    words = {
        BOLD: tr("bold in the document"),
        ITALIC: tr("italic in the document"),
        UNDERLINE: tr("underlined in the document"),
        "highlight": tr("highlighted in the document"),
        "colour": tr("coloured in the document"),
    }
    other = tr("set differently in the document")
    return other if trait[1] == "lacking" else words.get(name, other)
