"""Remakes resources/atlas from Natural Earth, which is in the public domain.

    python packaging/atlas/make.py FOLDER [CODE ...]

FOLDER holds Natural Earth's `cultural` folder of shapefiles, at 1:10m. With codes, only those
countries' shapes are remade; the names always are. It needs pyshp.
"""

import lzma
import sys
from collections.abc import Sequence
from pathlib import Path

import msgspec
from boards import Earth, continent_board, country_board
from continents import CONTINENTS
from levels import Level
from naming import country_aliases, country_names, land_names, own_languages
from plans import country_shapes, plans_of
from source import read_countries, read_units

from gm_studio.content.words import fold
from gm_studio.formats.maps import atlas


def main(folder: Path, only: Sequence[str]) -> None:
    units, facts = read_units(folder), read_countries(folder)
    shapes = country_shapes(units)
    plans, earth = plans_of(units, shapes, facts), Earth(list(shapes.values()))
    if unknown := set(only) - plans.keys():
        sys.exit(f"The atlas has no {unknown.pop()}.")
    write_names(plans, facts)
    write_parts(plans)
    wanted = {_file_of(code, level) for code, levels in plans.items() for level in levels}
    for stale in set(atlas.FOLDER.glob("*.xz")) - wanted:
        stale.unlink()
    for code in only or plans:
        for level in plans[code]:
            write_board(code, level, earth)
            print(code, len(level.units), level.kind)


def write_board(code: str, level: Level, earth: Earth) -> None:
    shapes = [unit.shape for unit in level.units]
    if code in CONTINENTS:
        cropped = CONTINENTS[code].cropped.split()
        at = [at for at, unit in enumerate(level.units) if unit.key in cropped]
        board = continent_board(shapes, at, earth)
    else:
        board = country_board(shapes, earth)
    data = lzma.compress(msgspec.json.encode(board))
    _file_of(code, level).write_bytes(data)


def _file_of(code: str, level: Level) -> Path:
    return atlas.FOLDER / f"{code}-{level.kind}.json.xz"


def write_names(plans: dict[str, list[Level]], facts: dict[str, dict[str, str]]) -> None:
    """A country or a land to a line, so that a correction is a small diff."""
    countries = [
        atlas.Country(
            code,
            country_names(code),
            tuple(atlas.Level(level.kind, len(level.units)) for level in levels),
            own_languages(code),
            tuple(country_aliases(code, facts.get(code, {}))),
        )
        for code, levels in plans.items()
    ]
    countries.sort(key=lambda country: (country.is_continent, fold(country.name())))
    (atlas.FOLDER / "countries.json").write_bytes(_lines(countries) + b"\n")
    boards = [
        b'"%b": %b' % (f"{code}-{level.kind}".encode(), _lines(land_names(code, level.units)))
        for code, levels in plans.items()
        for level in levels
    ]
    (atlas.FOLDER / "lands.json").write_bytes(b"{\n%b\n}\n" % b",\n".join(boards))


def write_parts(plans: dict[str, list[Level]]) -> None:
    """For each coarser level, which of its lands holds each land of the finest."""
    rows = []
    for code, (finest, *coarser) in ((code, levels) for code, levels in plans.items() if levels):
        for level in coarser:
            owners = {
                it.key: at for at, unit in enumerate(level.units) for it in (unit, *unit.parts)
            }
            positions = msgspec.json.encode([owners[unit.key] for unit in finest.units])
            rows.append(b'"%b": %b' % (f"{code}-{level.kind}".encode(), positions))
    (atlas.FOLDER / "parts.json").write_bytes(b"{\n%b\n}\n" % b",\n".join(rows))


def _lines(values: Sequence[object]) -> bytes:
    return b"[\n%b\n]" % b",\n".join(map(msgspec.json.encode, values))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
