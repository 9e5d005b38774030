"""The atlas: every country's regions and every continent's countries, as finished boards.

`packaging/atlas` works out the shapes, borders and links, so opening one needs no geometry.
"""

import lzma
from collections.abc import Iterable
from functools import cache

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from gm_studio.content.language import ROOM_LANGUAGES, tr
from gm_studio.content.map import Map, Pair
from gm_studio.content.problems import InputError
from gm_studio.content.words import fold
from gm_studio.places import RESOURCES

FOLDER = RESOURCES / "atlas"
SOURCE = "Natural Earth (public domain)"
SHORT = "short"  # among a land's names, which are otherwise by language

MOST_FOR_A_GAME = 60

Names = dict[str, str]  # English is always there, and stands in for a language that is not


class Level(Struct, frozen=True):
    kind: str  # such as "counties"
    count: int


class Country(Struct, frozen=True, omit_defaults=True):
    """Or a continent."""

    code: str
    names: Names
    levels: tuple[Level, ...]  # the finest first
    own_languages: dict[str, str] = {}  # each by its code, as it calls itself
    aliases: tuple[str, ...] = ()

    @property
    def is_continent(self) -> bool:
        return len(self.code) > 2

    @property
    def languages(self) -> dict[str, str]:
        return self.own_languages | ROOM_LANGUAGES

    @property
    def level_for_a_game(self) -> Level:
        """The finest that a class can play in a lesson, or else the coarsest."""
        return next((it for it in self.levels if it.count <= MOST_FOR_A_GAME), self.levels[-1])

    def name(self, language: str = "en") -> str:
        return _in(language, self.names)


@cache
def countries() -> tuple[Country, ...]:
    """By their English names, and then the continents."""
    return msgspec.json.decode(_bytes_of("countries.json"), type=tuple[Country, ...])


def matching(typed: str) -> list[Country]:
    """The likeliest first. A country without regions is found as its continent."""
    wanted = _plain(typed)
    ranks = [(_rank(wanted, country), country) for country in countries()]
    found = [country for rank, country in sorted(ranks, key=lambda it: it[0]) if rank < _NO_MATCH]
    return found or [
        continent
        for continent in countries()
        if continent.is_continent
        and any(
            _plain(name).startswith(wanted)
            for land in _land_names(continent, continent.levels[0])
            for name in land.values()
        )
    ]


def country_named(name: str) -> Country | None:
    """By its code, or its whole name in any language that the atlas has."""
    found = matching(name)
    return found[0] if found and _rank(_plain(name), found[0]) <= _WHOLE_NAME else None


def language_typed(typed: str, country: Country, usual: str) -> str:
    """The language that someone who typed this must be thinking in."""
    wanted = _plain(typed)
    fits = [it for it in country.languages if _plain(country.name(it)).startswith(wanted)]
    is_code = wanted.isascii() and len(wanted) <= 3  # HUN says nothing of a language
    if is_code or "en" in fits or usual in fits:
        return usual
    # Brasil is Spanish too, but whoever types it most likely lives there.
    likely = [it for it in fits if it in country.own_languages] or fits
    return likely[0] if len(likely) == 1 else usual


def atlas_map(country: Country, level: Level, language: str = "en") -> Map:
    """Named in a room's language, it has the others too. The country's own names stay."""
    data = lzma.decompress(_bytes_of(f"{country.code}-{level.kind}.json.xz"))
    board, names = msgspec.json.decode(data, type=Map), _land_names(country, level)
    others = ROOM_LANGUAGES if language in ROOM_LANGUAGES else ()
    lands = tuple(
        replace(
            land,
            name=(name := _in(language, its)),
            short=its.get(SHORT, ""),
            names={code: _in(code, its) for code in others if _in(code, its) != name},
        )
        for land, its in zip(board.lands, names, strict=True)
    )

    def pair(positions: Pair) -> Pair:
        return lands[int(positions[0])].name, lands[int(positions[1])].name

    def pairs(all_positions: Iterable[Pair]) -> tuple[Pair, ...]:
        return tuple(map(pair, all_positions))

    return replace(
        board,
        lands=lands,
        borders=pairs(board.borders),
        links=tuple(replace(link, between=pair(link.between)) for link in board.links),
        added=pairs(board.added),
        removed=pairs(board.removed),
        id=f"atlas-{country.code}-{level.kind}-{language}".lower(),
        title=country.name(language),
        licence="CC0-1.0",
        source=SOURCE,
    )


def atlas_fields(country: Country, level: Level, language: str) -> dict[str, dict[str, str]]:
    """Which land of each coarser level, such as which `region`, holds each of this one."""
    if level not in country.levels[:-1]:
        return {}
    owners = msgspec.json.decode(_bytes_of("parts.json"), type=dict[str, list[int]])

    def holders(of: Level) -> list[str]:
        names = [_in(language, its) for its in _land_names(country, of)]
        return [names[at] for at in owners.get(f"{country.code}-{of.kind}", range(len(names)))]

    return {
        _singular(coarser.kind): dict(zip(holders(level), holders(coarser), strict=True))
        for coarser in country.levels[country.levels.index(level) + 1 :]
    }


def _singular(kind: str) -> str:
    return kind.replace("ies", "y").removesuffix("s")


def _in(language: str, names: Names) -> str:
    return names.get(language) or names["en"]


def _land_names(country: Country, level: Level) -> list[Names]:
    return msgspec.json.decode(_all_land_names()[f"{country.code}-{level.kind}"], type=list[Names])


@cache
def _all_land_names() -> dict[str, Raw]:
    return msgspec.json.decode(_bytes_of("lands.json"), type=dict[str, Raw])


def _bytes_of(name: str) -> bytes:
    try:
        return (FOLDER / name).read_bytes()
    except OSError:
        message = tr("The atlas lacks {name}; install GM Studio again.", name=name)
        raise InputError(message) from None


_CODE, _WHOLE_NAME, _START, _LATER_WORD, _WITHIN, _NO_MATCH = range(6)


def _rank(wanted: str, country: Country) -> int:
    if not wanted or wanted == _plain(country.code):
        return _CODE
    names = _plain_names(country.code)
    if wanted in names:
        return _WHOLE_NAME
    if any(name.startswith(wanted) for name in names):
        return _START
    if any(f" {wanted}" in name for name in names):
        return _LATER_WORD
    return _WITHIN if len(wanted) > 3 and any(wanted in name for name in names) else _NO_MATCH


@cache
def _plain_names(code: str) -> tuple[str, ...]:
    country = next(it for it in countries() if it.code == code)
    return tuple(map(_plain, (*country.names.values(), *country.aliases)))


def _plain(text: str) -> str:
    return fold(text.translate(_PUNCTUATION))


_PUNCTUATION = str.maketrans("-’'()", "     ", ".")
