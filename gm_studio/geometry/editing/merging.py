"""Merging many lands at once: down to a number, by a property, or as they were selected."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import dist
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from gm_studio.content.land_names import is_unnamed, repeats, unique_names
from gm_studio.content.language import tr
from gm_studio.content.map import Land, Link, Map, inset_at, link_strokes
from gm_studio.content.problems import Refusal
from gm_studio.content.progress import Progress, part_of, tracked, unwatched
from gm_studio.content.shared_names import stem
from gm_studio.content.words import fold
from gm_studio.geometry.adjacency import adopted
from gm_studio.geometry.editing.carrying import with_names
from gm_studio.geometry.editing.ground import Ground
from gm_studio.geometry.editing.outlines import on_sheet
from gm_studio.geometry.grouping import even_groups
from gm_studio.geometry.sea_links import Parts
from gm_studio.geometry.shapes import outline_of, roomiest, shapes_of

Values = Mapping[str, str]  # of one property, by the land's name
Fields = Mapping[str, Values]  # by the property's name

STEM = "stem"  # the property that every map has: a land's name, less North or South
_MAINLAND = 2 / 3  # of a merged land, in one piece


class Merged(NamedTuple):
    map: Map
    parts: dict[str, list[str]]  # for each land that is new, the names that it was made of

    def then(self, later: "Merged") -> "Merged":
        parts = dict(self.parts)
        whole = {
            name: [part for it in lands for part in parts.pop(it, [it])]
            for name, lands in later.parts.items()
        }
        return Merged(later.map, parts | whole)


class Group(NamedTuple):
    lands: Sequence[int]
    name: str = ""  # if it is not to be named after its lands


def merged_down(map_: Map, count: int, progress: Progress = unwatched) -> Merged:
    groups = even_groups(map_, count, part_of(progress, 0, 0.5))
    return merged_groups(map_, list(map(Group, groups)), part_of(progress, 0.5, 1))


def joined_by(map_: Map, values: Values, progress: Progress = unwatched) -> Merged:
    """The lands with one value become a land of that name, even if they lie apart."""
    return merged_groups(map_, _alike(map_, values), progress)


def count_joined(map_: Map, values: Values) -> int:
    return len(map_.lands) - sum(len(group.lands) - 1 for group in _alike(map_, values))


def _alike(map_: Map, values: Values) -> list[Group]:
    groups: dict[str, list[int]] = {}
    for at, name in enumerate(map_.names):
        if value := fold(values.get(name, "")):
            groups.setdefault(value, []).append(at)
    return [Group(lands, values[map_.lands[lands[0]].name]) for lands in groups.values()]


def own_fields(map_: Map) -> Fields:
    """What any map's lands can be joined by. Only neighbours share a stem."""
    stems, positions = list(map(stem, map_.names)), {it: at for at, it in enumerate(map_.names)}
    pairs = ((positions[one], positions[other]) for one, other in map_.all_borders)
    parts = Parts(len(stems), (pair for pair in pairs if stems[pair[0]] == stems[pair[1]]))
    counts, sizes = Counter(stems), Counter(map(parts.of, range(len(stems))))
    whole = (at for at, it in enumerate(stems) if 1 < sizes[parts.of(at)] == counts[it])
    return {STEM: {map_.lands[at].name: stems[at] for at in whole}}


def merged_groups(map_: Map, groups: Sequence[Group], progress: Progress = unwatched) -> Merged:
    """Two lands are neighbours afterwards just if some of their parts were."""
    groups = [group for group in groups if len(group.lands) > 1 or group.name]
    if not groups:
        return Merged(map_, {})
    orders = list(zip(groups, _largest_first(map_, groups), strict=True))
    lands = dict(enumerate(map_.lands))
    namer, ground, made = _Namer(map_), Ground(map_), {}
    for group, by_size in tracked(orders, part_of(progress, 0, 0.7), every=1):
        parts = [lands.pop(at) for at in by_size]
        land = namer.namesake(parts, group.name)
        if len(parts) > 1 and (shape := ground.fused(group.lands)):
            land = replace(
                land,
                outline=outline_of(shape),
                centre=on_sheet(map_, roomiest(shape)[0]),
                label=None,
                value=max(part.value for part in parts),
                castle=any(part.castle for part in parts),
                former_names=tuple(name for part in parts for name in part.former_names),
            )
        made[by_size[0]] = land  # so that an alphabetical list stays so
    names = unique_names((it.name for it in made.values()), (it.name for it in lands.values()))
    sources = {}
    for (at, land), name, group in zip(made.items(), names, groups, strict=True):
        lands[at] = replace(land, name=name)
        sources[name] = [map_.lands[part].name for part in sorted(group.lands)]
    heirs = {part: name for name, parts in sources.items() for part in parts}
    # Of several links between two lands, the first stays.
    links = tuple(sorted(map_.links, key=lambda link: _length(map_, link)))
    after = replace(map_, lands=tuple(lands[at] for at in sorted(lands)), links=links)
    if len(after.lands) < 2:
        raise Refusal(tr("That would leave only one land, and a map needs two."))
    after = adopted(with_names(after, heirs), part_of(progress, 0.7, 1))
    return Merged(after, {name: parts for name, parts in sources.items() if parts != [name]})


def _largest_first(map_: Map, groups: Sequence[Group]) -> Iterator[list[int]]:
    """By true size, not an inset's. A mainland is not named after an island off its coast."""
    insets = (inset_at(map_, land.centre) for land in map_.lands)
    areas = shapely.area(shapes_of(map_)) / [it.scale**2 if it else 1 for it in insets]
    owners = {at: owner for owner, group in enumerate(groups) for at in group.lands}
    positions = {map_.lands[at].name: at for at in owners}
    pairs = ((positions[a], positions[b]) for a, b in map_.borders if {a, b} <= positions.keys())
    pieces = Parts(len(areas), ((a, b) for a, b in pairs if owners[a] == owners[b]))
    leaders = [pieces.of(at) for at in range(len(areas))]
    joined = np.bincount(leaders, areas)[leaders]
    for lands, _ in groups:
        mainland = _MAINLAND * areas[list(lands)].sum()
        yield [at for *_, at in sorted((joined[at] < mainland, -areas[at], at) for at in lands)]


def _length(map_: Map, link: Link) -> float:
    return sum(dist(*stroke) for stroke in link_strokes(map_, link.line)) if link.line else 0


class _Namer:
    def __init__(self, map_: Map) -> None:
        self._map = map_
        self._stems: dict[str, Counter[str]] = {}  # of all lands, by language

    def namesake(self, parts: Sequence[Land], name: str) -> Land:
        """The largest part that has a name, renamed if they share one. The largest comes first."""
        shared = self._shared(parts, "") if len(parts) > 1 else ""
        if name and name != shared:
            same = next((part for part in parts if part.name == name), None)
            return same or replace(parts[0], name=name, names={}, short="")
        largest = next((part for part in parts if not is_unnamed(part.name)), parts[0])
        if not shared:
            # The other Hill, which made this one “Hill (2)”, may be gone.
            return replace(largest, name=repeats(largest.name) or largest.name)
        languages = dict.fromkeys(code for part in parts for code in part.names)
        names = {it: self._shared(parts, it) or largest.names.get(it, shared) for it in languages}
        names = {code: it for code, it in names.items() if it != shared}
        short = largest.short if shared == largest.name else ""
        return replace(largest, name=shared, names=names, short=short)

    def _shared(self, parts: Sequence[Land], language: str) -> str:
        """Two of the three Javas are not Java."""

        def stem_of(land: Land) -> str:
            return stem(land.names.get(language, land.name))

        shared = stem_of(parts[0])
        if any(stem_of(part) != shared for part in parts[1:]):
            return ""
        if language not in self._stems:
            self._stems[language] = Counter(map(stem_of, self._map.lands))
        return shared if self._stems[language][shared] == len(parts) else ""
