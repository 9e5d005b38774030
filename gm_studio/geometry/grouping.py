"""Sorts a map's lands into so many groups that are connected, compact and of like size.

The smallest group joins its best neighbour until few enough are left. Then pieces change sides
wherever that helps: first the large pieces of that joining, and last the single lands.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from math import dist, exp
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from gm_studio.content.language import tr
from gm_studio.content.map import Map, inset_at
from gm_studio.content.problems import Refusal
from gm_studio.content.progress import Progress, part_of, tracked, unwatched
from gm_studio.geometry.edges import edges_of, shared_edges
from gm_studio.geometry.sea_links import Parts
from gm_studio.geometry.shapes import shapes_of

# What a group costs, against its spread about its centre. The unit is the size of an average group.
_SIZE = 0.5
_BORDER = 0.05
_STRIP = 2
_SQUARE = 1 / 6  # its spread, by its area squared
_TINY = 0.7  # below this size, its cost rises steeply
_ISLAND = 1.8  # one stays a land of its own at this many times less than others must have
_INSETS = 1 / 3  # of the merged lands, at most
_FINER = 4  # each level has so many times the pieces of the last
_HEAT = 0.15
_SHAKES_A_PIECE, _SHAKES_TO_COOL, _MOST_SHAKES = 500, 200, 20_000

# The area, its moments in x and y, and its second moment about the origin: all add up in a merge.
Mass = tuple[float, float, float, float]
_NOTHING: Mass = 0, 0, 0, 0


class _Graph(NamedTuple):
    masses: list[Mass]
    borders: list[dict[int, float]]  # each neighbour, and the length of the border
    links: list[set[int]]

    def contracted(self, owners: Sequence[int], count: int) -> "_Graph":
        new = _Graph([_NOTHING] * count, [{} for _ in range(count)], [set() for _ in range(count)])
        for at, owner in enumerate(owners):
            new.masses[owner] = _plus(new.masses[owner], self.masses[at])
            borders = new.borders[owner]
            for other, length in self.borders[at].items():
                if (theirs := owners[other]) != owner:
                    borders[theirs] = borders.get(theirs, 0) + length
            new.links[owner].update(owners[it] for it in self.links[at] if owners[it] != owner)
        return new


def fewest_groups(map_: Map) -> int:
    """Lands that no border or link joins are never merged."""
    return Parts(len(map_.lands), _positions(map_, map_.all_borders)).count


def even_groups(map_: Map, count: int, progress: Progress = unwatched) -> list[list[int]]:
    """The positions of each group's lands. The same map and count always give the same groups."""
    if count >= len(map_.lands):
        return [[at] for at in range(len(map_.lands))]
    if count < (fewest := fewest_groups(map_)):
        message = tr(
            "The map has {parts} parts that no border or link joins, so it needs that many lands.",
            parts=fewest,
        )
        raise Refusal(message)
    graphs, steps = [_graph_of(map_, count)], []
    for level, pieces in enumerate(_levels(len(map_.lands), count), 1):
        share = part_of(progress, 0.4 - 0.4 / level, 0.4 - 0.4 / (level + 1))
        steps.append(_joined(graphs[-1], pieces, share))
        graphs.append(graphs[-1].contracted(steps[-1], pieces))
    owners = list(range(count))
    for level in tracked(range(len(steps))[::-1], part_of(progress, 0.4, 1), every=1):
        sides = _Sides(graphs[level], [owners[piece] for piece in steps[level]], count)
        done = 1 - 0.6 * (level + 1) / len(steps)
        if level == len(steps) - 1:
            sides.shake(part_of(progress, done, done))
        sides.settle(part_of(progress, done, done))
        owners = sides.owners
    groups: dict[int, list[int]] = {}
    for at, owner in enumerate(owners):
        groups.setdefault(owner, []).append(at)
    return list(groups.values())


def _levels(lands: int, count: int) -> list[int]:
    levels = [count]
    while levels[-1] * _FINER * 2 <= lands:
        levels.append(levels[-1] * _FINER)
    return levels[::-1]


def _positions(map_: Map, pairs: Sequence[tuple[str, str]]) -> Iterator[tuple[int, int]]:
    at = {name: at for at, name in enumerate(map_.names)}
    return ((at[one], at[other]) for one, other in pairs if one != other)


def _graph_of(map_: Map, count: int) -> _Graph:
    shapes = np.array(shapes_of(map_), dtype=object)
    areas = np.maximum(shapely.area(shapes), 1e-9)
    unit = float(areas.sum() / count) ** 0.5
    masses: list[Mass] = []
    for land, area in zip(map_.lands, (areas / unit**2).tolist(), strict=True):
        x, y = land.centre[0] / unit, land.centre[1] / unit  # unlike a centroid, never out at sea
        masses.append((area, area * x, area * y, area * (x * x + y * y + area * _SQUARE)))
    edges = edges_of(shapes)
    one, other = shared_edges(edges)
    ends = np.sort([edges.lands[one], edges.lands[other]], axis=0)
    keys, pair = np.unique(ends[0] * len(shapes) + ends[1], return_inverse=True)
    lengths = np.bincount(pair, edges.lengths[one] / unit)
    measured = dict(zip(keys.tolist(), lengths.tolist(), strict=True))
    graph = _Graph(masses, [{} for _ in masses], [set() for _ in masses])
    for low, high in map(sorted, _positions(map_, map_.borders)):
        # A winding river counts for no more than a side. A border drawn as a gap is guessed.
        side = min(masses[low][0], masses[high][0]) ** 0.5
        length = min(measured.get(low * len(shapes) + high, side / 2), 2 * side)
        graph.borders[low][high] = graph.borders[high][low] = length
    for start, end in _crossings(map_, count):
        graph.links[start].add(end)
        graph.links[end].add(start)
    return graph


def _crossings(map_: Map, count: int) -> list[tuple[int, int]]:
    """The links that a merge may cross. One out of an inset joins places that lie far apart.

    Those serve only while the insets would be too many of the lands: first between two insets.
    """
    insets = [inset_at(map_, land.centre) for land in map_.lands]
    links = list(_positions(map_, [link.between for link in map_.links]))
    near = [(one, other) for one, other in links if insets[one] is insets[other]]
    parts = Parts(len(insets), [*_positions(map_, map_.borders), *near])
    most = min(count, fewest_groups(map_) + int(count * _INSETS))

    def reluctance(link: tuple[int, int]) -> tuple[bool, float]:
        one, other = (map_.lands[at].centre for at in link)
        return any(insets[at] is None for at in link), dist(one, other)

    for one, other in sorted(links, key=reluctance):
        if parts.count > most and parts.of(one) != parts.of(other):
            parts.join(one, other)
            near.append((one, other))
    return near


def _plus(one: Mass, other: Mass) -> Mass:
    return one[0] + other[0], one[1] + other[1], one[2] + other[2], one[3] + other[3]


def _minus(one: Mass, other: Mass) -> Mass:
    return one[0] - other[0], one[1] - other[1], one[2] - other[2], one[3] - other[3]


def _cost(mass: Mass) -> float:
    area, x, y, second = mass
    return second - (x * x + y * y) / area + _SIZE * area * area if area > 1e-12 else 0


def _final_cost(mass: Mass) -> float:
    """More for a strip, and for a tiny group: a far island is most compact when left alone."""
    cost, area = _cost(mass), max(mass[0], 0.01)
    stretch = cost / (area * area) - _SIZE - _SQUARE
    return cost + _STRIP * min(max(stretch, 0), _SQUARE) + max(0, _TINY / area - 1) ** 2


def _joined(graph: _Graph, count: int, progress: Progress) -> list[int]:
    """Which of `count` pieces each ends in. Only what has no border left crosses the sea."""
    masses, borders = list(graph.masses), [dict(each) for each in graph.borders]
    links, parts = [set(each) for each in graph.links], Parts(len(masses), ())
    scale: float = (sum(mass[0] for mass in masses) / count) ** 1.5

    def urgency(at: int) -> float:
        return masses[at][0] * (1 if borders[at] else _ISLAND)

    def price(at: int, other: int) -> float:
        added = _cost(_plus(masses[at], masses[other])) - _cost(masses[other])
        return added - _BORDER * scale * borders[at].get(other, 0)

    queue = [(urgency(at), at) for at in range(len(masses))]
    heapify(queue)
    while parts.count > count:
        waited, at = heappop(queue)
        near = borders[at] or sorted({parts.of(other) for other in links[at]} - {at})
        if parts.of(at) != at or waited != urgency(at) or not near:
            continue
        kept, gone = sorted((at, min(near, key=lambda other: price(at, other))))
        parts.join(kept, gone)
        masses[kept] = _plus(masses[kept], masses[gone])
        links[kept] |= links[gone]
        for other, length in borders[gone].items():
            del borders[other][gone]
            if other != kept:
                borders[kept][other] = borders[other][kept] = borders[kept].get(other, 0) + length
        heappush(queue, (urgency(kept), kept))
        if not parts.count % 200:
            progress(count / parts.count)
    numbers: dict[int, int] = {}
    return [numbers.setdefault(parts.of(at), len(numbers)) for at in range(len(masses))]


class _Sides:
    """Which group each piece is in. No move empties a group or breaks it up."""

    def __init__(self, graph: _Graph, owners: list[int], count: int) -> None:
        self._graph, self.owners = graph, owners
        self._masses = [_NOTHING] * count
        for owner, mass in zip(owners, graph.masses, strict=True):
            self._masses[owner] = _plus(self._masses[owner], mass)
        self._costs = list(map(_final_cost, self._masses))
        self._near = [list(b or sorted(s)) for b, s in zip(graph.borders, graph.links, strict=True)]

    def shake(self, progress: Progress) -> None:
        """Takes bad moves too, ever more rarely, to get past what no single move improves."""
        chance, owners = Random(0).random, self.owners
        steps = min(_SHAKES_A_PIECE * len(owners), _MOST_SHAKES)
        heat = _HEAT * min(1, steps / len(owners) / _SHAKES_TO_COOL) ** 0.5
        for step in tracked(range(steps), progress, 2000):
            if near := self._near[piece := int(chance() * len(owners))]:
                group = owners[near[int(chance() * len(near))]]
                if group != owners[piece]:
                    price = self._price(piece, group)
                    if price < 0 or chance() < exp(-price / (heat * (1 - step / steps))):
                        self._move(piece, group)

    def settle(self, progress: Progress) -> None:
        owners, moves = self.owners, 0
        queue, waiting = deque(range(len(owners))), set(range(len(owners)))
        while queue:
            waiting.remove(piece := queue.popleft())
            if groups := {owners[other] for other in self._near[piece]} - {owners[piece]}:
                price, group = min((self._price(piece, group), group) for group in groups)
                if price < -1e-7 and self._move(piece, group):
                    queue.extend(other for other in self._near[piece] if other not in waiting)
                    waiting.update(self._near[piece])
                    if not (moves := moves + 1) % 200:
                        progress(0)

    def _price(self, piece: int, group: int) -> float:
        owners, mass = self.owners, self._graph.masses[piece]
        own, cut = owners[piece], 0.0
        for other, length in self._graph.borders[piece].items():
            if owners[other] == own:
                cut += length
            elif owners[other] == group:
                cut -= length
        after = _final_cost(_minus(self._masses[own], mass))
        after += _final_cost(_plus(self._masses[group], mass))
        return after - self._costs[own] - self._costs[group] + _BORDER * cut

    def _move(self, piece: int, group: int) -> bool:
        if not self._can_leave(piece):
            return False
        own, mass = self.owners[piece], self._graph.masses[piece]
        self.owners[piece] = group
        for at, change in (own, _minus), (group, _plus):
            self._masses[at] = change(self._masses[at], mass)
            self._costs[at] = _final_cost(self._masses[at])
        return True

    def _can_leave(self, piece: int) -> bool:
        """What it joined by land must stay joined by land."""
        owners, own = self.owners, self.owners[piece]
        by_land = {other for other in self._graph.borders[piece] if owners[other] == own}
        by_sea = {other for other in self._graph.links[piece] if owners[other] == own}
        return (
            bool(by_land or by_sea)
            and self._stay_joined(by_land, piece, by_sea=False)
            and (not by_sea or self._stay_joined(by_land | by_sea, piece, by_sea=True))
        )

    def _stay_joined(self, pieces: set[int], without: int, *, by_sea: bool) -> bool:
        if len(pieces) < 2:
            return True
        (_, borders, links), owners = self._graph, self.owners
        start, own = min(pieces), owners[without]
        seen, queue, missing = {without, start}, deque([start]), pieces - {start}
        while queue and missing:
            at = queue.popleft()
            for other in (*borders[at], *links[at]) if by_sea else borders[at]:
                if owners[other] == own and other not in seen:
                    seen.add(other)
                    missing.discard(other)
                    queue.append(other)
        return not missing
