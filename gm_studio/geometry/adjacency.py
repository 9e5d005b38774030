"""A map's borders and sea links: those that its shapes give, as the author has corrected them."""

from collections.abc import Collection, Iterable
from math import dist

from msgspec.structs import replace
from shapely.affinity import translate

from gm_studio.content.language import tr
from gm_studio.content.map import Link, Map, Pair, link_shift, link_strokes
from gm_studio.content.problems import Refusal
from gm_studio.content.progress import Progress, part_of, tracked, unwatched
from gm_studio.geometry.borders import find_borders, measure_gap, reach_of
from gm_studio.geometry.sea_links import Line, link_line, propose_links
from gm_studio.geometry.shapes import rounded, shape_of, shapes_of

_Key = tuple[int, int]


class _Pairs:
    """Between pairs of names and pairs of positions, the lower first."""

    def __init__(self, map_: Map) -> None:
        self._names = map_.names
        self._positions = {name: at for at, name in enumerate(self._names)}

    def keyed(self, pairs: Iterable[Pair]) -> dict[_Key, Pair]:
        """Leaves out the pairs of lands that are gone."""
        return {key: pair for pair in pairs if (key := self.key(pair))}

    def key(self, pair: Pair) -> _Key | None:
        low, high = sorted(self._positions.get(name, -1) for name in pair)
        return (low, high) if 0 <= low < high else None

    def named(self, key: _Key) -> Pair:
        return self._names[key[0]], self._names[key[1]]


def redetected(
    map_: Map,
    gap: float | None = None,
    only: Collection[int] | None = None,
    progress: Progress = unwatched,
) -> Map:
    """`only` names the lands whose shapes have changed; the others keep their borders."""
    shapes = [shape_of(land.outline) for land in tracked(map_.lands, part_of(progress, 0, 0.1), 20)]
    pairs = _Pairs(map_)
    gap = map_.gap if gap is None else gap
    if gap is None:
        gap = measure_gap(shapes, part_of(progress, 0.1, 0.3))
    added, removed, old_borders = map(pairs.keyed, (map_.added, map_.removed, map_.borders))
    old_links = {key: link for link in map_.links if (key := pairs.key(link.between))}
    changed = set(only or ())
    # A correction hides what was found for its pair, so its lands are looked at again.
    again = None if only is None else changed | {low for low, _ in (*added, *removed)}
    found = find_borders(shapes, gap, again, part_of(progress, 0.3, 0.8))
    if again is not None:
        found = {key for key in found if key in added or key in removed or changed & set(key)}
        found |= {key for key in old_borders.keys() - added.keys() if changed.isdisjoint(key)}
    # Proposals take no notice of corrections, so that removing one does not bring on another.
    lines = propose_links(shapes, found, part_of(progress, 0.8, 1))
    borders = found - added.keys() - removed.keys()
    links = lines.keys() - added.keys() - removed.keys()
    for key in added:
        is_as_it_was = changed.isdisjoint(key) and (key in old_borders or key in old_links)
        is_border = key in old_borders if is_as_it_was else _meet(map_, key, gap)
        (borders if is_border else links).add(key)

    def link(key: _Key) -> Link:
        if key in old_links and changed.isdisjoint(key):
            return old_links[key]
        return Link(pairs.named(key), lines.get(key) or _line(map_, key))

    return replace(
        map_,
        gap=gap,
        borders=tuple(old_borders.get(k) or pairs.named(k) for k in _ordered(borders, old_borders)),
        links=tuple(map(link, _ordered(links, old_links))),
        added=tuple(added.values()),
        removed=tuple(removed.values()),
    )


def _ordered(keys: set[_Key], old: Collection[_Key]) -> list[_Key]:
    """What was there keeps its place, so that the map's file changes little."""
    return [key for key in old if key in keys] + sorted(keys.difference(old))


def _meet(map_: Map, key: _Key, gap: float) -> bool:
    shapes = shapes_of(map_)
    return bool(shapes[key[0]].dwithin(shapes[key[1]], reach_of(shapes, gap)))


def _line(map_: Map, key: _Key) -> Line | None:
    """The shortest way, perhaps round the world. None if a hand-written outline is empty."""
    one, other = (shape_of(map_.lands[land].outline) for land in key)
    if not (one and other):
        return None
    lines = [link_line(one, other)]
    for way in -map_.size[0], map_.size[0]:
        start, (x, y) = link_line(one, translate(other, way))
        if link_shift(map_, start, (x - way, y)) == way:
            lines.append((start, rounded((x - way, y))))
    return min(lines, key=lambda line: sum(dist(*s) for s in link_strokes(map_, line)))


def toggled(map_: Map, one: int, other: int) -> Map:
    """Parts two lands that are joined, and joins two that are not: by sea, if they lie apart."""
    if one == other:
        raise Refusal(tr("A land cannot border itself."))
    key = min(one, other), max(one, other)
    pair = map_.lands[key[0]].name, map_.lands[key[1]].name
    either_way = pair, pair[::-1]

    def without(pairs: tuple[Pair, ...]) -> tuple[Pair, ...]:
        return tuple(kept for kept in pairs if kept not in either_way)

    added, removed = without(map_.added), without(map_.removed)
    if any(border in either_way for border in map_.all_borders):
        links = tuple(link for link in map_.links if link.between not in either_way)
        borders = without(map_.borders)
        return replace(map_, borders=borders, links=links, added=added, removed=(*removed, pair))
    map_ = replace(map_, added=(*added, pair), removed=removed)
    if _meet(map_, key, map_.gap or 0):
        return replace(map_, borders=(*map_.borders, pair))
    return replace(map_, links=(*map_.links, Link(pair, _line(map_, key))))


def adopted(map_: Map, progress: Progress = unwatched) -> Map:
    """Makes a hand-written map's borders and links survive a new detection."""
    pairs, found = _Pairs(map_), uncorrected(map_, progress)
    added: dict[_Key, Pair] = {}
    for written, detected in (
        (map_.borders, found.borders),
        ([link.between for link in map_.links], [link.between for link in found.links]),
    ):
        keys = pairs.keyed(detected)
        added |= {key: pair for key, pair in pairs.keyed(written).items() if key not in keys}
    wanted = pairs.keyed(map_.all_borders)
    removed = (pair for key, pair in pairs.keyed(found.all_borders).items() if key not in wanted)
    return replace(map_, gap=found.gap, added=tuple(added.values()), removed=tuple(removed))


def uncorrected(map_: Map, progress: Progress = unwatched) -> Map:
    return redetected(replace(map_, added=(), removed=()), progress=progress)
