"""Options as people write them: lettered, marked as right, or several to a cell."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gm_studio.content.true_false import TRUE_FALSE
from gm_studio.formats.questions.lexicon import RIGHT, WRONG
from gm_studio.formats.questions.tables.cells import Row, share, truth_of

_LABEL = re.compile(r"\(?([a-hA-H](?=\)|[.:]\s)|[1-8](?=\)))[).:]\s*(?=\S)")
_INNER_LABEL = re.compile(r"[\s,;|](?=\(?[b-hB-H](?:\)|[.:]\s))")
_LIST_ITEM = re.compile(r"""\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([^,]+))\s*,?""")
_NAMED = re.compile(r"""(?:^\{|,)\s*["']([a-hA-H0-8])["']\s*:""")
_RIGHT = "|".join(("x", *sorted(RIGHT), *(pair[0] for pair in TRUE_FALSE)))
_WRONG = "|".join((" ?", *sorted(WRONG), *(pair[1] for pair in TRUE_FALSE)))


class Marker(NamedTuple):
    right: re.Pattern[str]
    wrong: re.Pattern[str]

    def read(self, options: Row) -> tuple[list[str], list[int]]:
        """The options without their marks, and which of them are marked as right."""
        marked = [at for at, option in enumerate(options) if self.right.search(option)]
        return [
            (self.right if at in marked else self.wrong).sub("", option).strip()
            for at, option in enumerate(options)
        ], marked


_NEVER = "(?!)"
_MARKERS = tuple(
    Marker(re.compile(right, re.IGNORECASE), re.compile(wrong, re.IGNORECASE))
    for right, wrong in (
        (rf"(?<=.)[(\[]({_RIGHT})[)\]]$|^\[x\]", rf"(?<=.)[(\[]({_WRONG})[)\]]$|^\[ ?\]"),
        (r"^\*{1,2}(?=[^*])|(?<=[^*])\*{1,2}$", _NEVER),
        (r"^[✓✔✅☑]\ufe0f?|[✓✔✅☑]\ufe0f?$", r"^[✗✘❌]|[✗✘❌]$"),
        (r"^\+(?=\s*[^\d\s+])", r"^-(?=\s*[^\d\s])"),
        (r"^=(?=\s*[^=])", "^~"),
    )
)


def marker_of(rows: Sequence[Row]) -> Marker | None:
    """The mark that singles out an option in most of the rows."""
    choices = [row for row in rows if sum(map(bool, row)) > 1]
    for marker in _MARKERS:
        counts = [(len(marker.read(row)[1]), sum(map(bool, row))) for row in choices]
        if share(counts, lambda count: 0 < count[0] < count[1]) > 0.5:
            return marker
    return None


def without_labels(options: Row) -> Row:
    """Drops a), b), c), but only from a whole run of them: "A. Lincoln" may be an option."""
    if not options or not _LABEL.match(options[0]):
        return options
    labels = [_LABEL.match(option) for option in options if option]
    run = "".join(label[1].lower() if label else "?" for label in labels)
    if len(run) < 2 or not ("abcdefgh".startswith(run) or "12345678".startswith(run)):
        return options
    return [_LABEL.sub("", option, count=1) for option in options]


def is_truth_word(text: str) -> bool:
    return len(text) > 1 and truth_of(text) is not None


def unpacker_of(cells: Sequence[str], commas: bool) -> Callable[[str], list[str]] | None:
    """How to split a column's cells, if most of them hold several options."""
    cells = [text for text in cells if text and not is_truth_word(text)]
    if share(cells, lambda text: text[0] + text[-1] in ("[]", "{}")) > 0.7:
        return _list_items
    if share(cells, lambda text: _LABEL.match(text) and _INNER_LABEL.search(text)) > 0.7:
        return lambda text: [part.strip(" \n,;|") for part in _INNER_LABEL.split(text)]
    for separator in ("\n", "||", "|", ";", *((",", "/") if commas else ())):
        if sum(separator in text for text in cells) > 0.7 * len(cells):
            return lambda text: _unnumbered([part.strip() for part in text.split(separator)])
    # These are common in text, so nearly every cell must have the same number of them.
    for mark in "$#~@":
        counts = Counter(text.strip(mark).count(mark) for text in cells if text[0] != mark)
        is_even = any(count > 1 and times > 0.8 * len(cells) for count, times in counts.items())
        if is_even and commas and not any(f" {mark}" in text for text in cells):
            return lambda text: [part.strip() for part in text.split(mark)]
    return None


def _unnumbered(parts: list[str]) -> list[str]:
    """Drops 1., 2., 3. from a whole run of them, unless they are the point: "1. Mai|2. Mai"."""
    bare = [part.removeprefix(f"{n}. ").strip() for n, part in enumerate(parts, 1)]
    is_run = all(not part or part != own for part, own in zip(parts, bare, strict=True))
    return bare if is_run and len(set(filter(None, bare))) > 1 else parts


def _list_items(text: str) -> list[str]:
    if text[:1] not in ("[", "{"):
        return [text]
    if _NAMED.match(text):  # {"A": "Mars", "B": "Venus"}
        parts = _NAMED.split(text[:-1])
        named = sorted(zip(parts[1::2], parts[2::2], strict=True))
        return [" ".join(_list_items(f"[{item}]")) for _, item in named]
    return [
        re.sub(r"""\\(["'\\])""", r"\1", double or single) or bare.strip()
        for double, single, bare in _LIST_ITEM.findall(text[1:-1])
    ]
