"""Puts into words the differences that the eye would miss in two cards side by side."""

from collections.abc import Iterable, Iterator

from gm_studio.content.kinds import kind_of
from gm_studio.content.language import tr
from gm_studio.content.layout import Layout
from gm_studio.content.map import Map
from gm_studio.content.question import Question
from gm_studio.content.session import Session

_MOST_NAMED, _READ_AT_A_GLANCE, _AROUND = 6, 120, 25


def contrasts(item: object, other: object) -> Iterator[str]:
    """What `item` has, and `other` has not."""
    if isinstance(item, Question) and isinstance(other, Question):
        if kind_of(item).is_lettered and item.answer != other.answer:
            yield tr("Right answer: {answer}", answer=item.answer)
    elif isinstance(item, Map) and isinstance(other, Map):
        yield from _of_maps(item, other)
    elif isinstance(item, Layout) and isinstance(other, Layout):
        if rows := sum(other.grid[at : at + 1] != (row,) for at, row in enumerate(item.grid)):
            yield tr.n(rows, "{n} row differs", "{n} rows differ")
    elif isinstance(item, Session) and isinstance(other, Session):
        picked = item.selection.picked
        if picked and picked != other.selection.picked:
            yield tr("The picked questions differ")


def where_it_differs(text: str, other: str) -> str:
    """Of a text too long to compare by eye: the stretch that is not in the other."""
    if text == other or min(len(text), len(other)) < _READ_AT_A_GLANCE:
        return ""
    head = _common_start(text, other)
    tail = _common_start(text[head:][::-1], other[head:][::-1])
    start = max(0, head - _AROUND)
    end = min(len(text) - tail + _AROUND, start + 2 * _READ_AT_A_GLANCE)
    stretch = f"{'…' * (start > 0)}{text[start:end]}{'…' * (end < len(text))}"
    return tr("Differs at: {words}", words=stretch)


def _common_start(one: str, other: str) -> int:
    parted = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(parted, min(len(one), len(other)))


def _of_maps(map_: Map, other: Map) -> Iterator[str]:
    lands = {land.name: land for land in other.lands}
    if names := _some(name for name in map_.names if name not in lands):
        yield tr("Lands only here: {names}", names=names)
    if names := _some(land.name for land in map_.lands if lands.get(land.name, land) != land):
        yield tr("Lands that differ: {names}", names=names)
    known = set(map(frozenset, other.all_borders))
    own = (p for p in map_.all_borders if frozenset(p) not in known and lands.keys() >= set(p))
    if names := _some(" – ".join(pair) for pair in own):
        yield tr("Borders only here: {names}", names=names)
    if any(getattr(map_, k) != getattr(other, k) for k in ("picture", "tracing", "background")):
        yield tr("The background differs")


def _some(names: Iterable[str]) -> str:
    listed = list(names)
    return ", ".join(listed[:_MOST_NAMED]) + ", …" * (len(listed) > _MOST_NAMED)
