"""gm-studio map"""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gm_studio.cli.atlas import PREFIX, from_atlas
from gm_studio.cli.map_merging import Fields, Parts, merged, some
from gm_studio.cli.reports import placed
from gm_studio.content.map import MAX_LANDS, Map, map_problems, neighbours_of
from gm_studio.content.problems import InputError
from gm_studio.content.words import counted, fold, listed
from gm_studio.formats.document import Document
from gm_studio.formats.files import read_bytes, write_whole
from gm_studio.formats.map_file import map_bytes, read_map
from gm_studio.formats.maps.recognise import looks_like_map, read_regions
from gm_studio.formats.own_file import is_own_file
from gm_studio.formats.yaml_text import parse_yaml

if TYPE_CHECKING:
    from gm_studio.formats.maps.reading import MapReading

_SUFFIXES = (".yaml", ".yml")
_IMPORT_FLAGS = ("names", "layer", "far", "only")
_ATLAS_FLAGS = ("language", "level")


def run(arguments: Namespace) -> int:
    path, out = arguments.file, arguments.out
    if out and out.suffix.lower() not in _SUFFIXES:
        arguments.usage_error(f"-o: the name must end in {listed(_SUFFIXES, 'or')}")
    if any("=" not in choice for choice in arguments.only):
        arguments.usage_error("--only: expected FIELD=VALUE, such as continent=Africa")
    if str(path).lower().startswith(PREFIX):
        map_, fields = from_atlas(arguments)
        _pass_over(_IMPORT_FLAGS, "a map of the atlas", arguments)
    else:
        map_, fields = _from_file(arguments)
        _pass_over(_ATLAS_FLAGS, "a file", arguments)
    map_, parts = merged(map_, fields, arguments)
    if out:
        _write(map_, out)
    if arguments.json:
        print(json.dumps(_plain(map_, parts)))
    elif not out:
        for land, others in neighbours_of(map_.names, map_.all_borders).items():
            print(f"{land}: {', '.join(sorted(others))}")
    return 0


def _from_file(arguments: Namespace) -> tuple[Map, Fields]:
    path = arguments.file
    data = read_bytes(path)
    if looks_like_map(data) or not (is_own_file(data, path) or path.suffix.lower() in _SUFFIXES):
        return _imported(data, arguments)
    map_ = read_map(parse_yaml(data, path))
    _pass_over(_IMPORT_FLAGS, "a map of GM Studio", arguments)
    return map_, {}


def _pass_over(flags: tuple[str, ...], what: str, arguments: Namespace) -> None:
    if given := [f"--{flag}" for flag in flags if getattr(arguments, flag)]:
        print(f"{arguments.file}: {what} is read without {listed(given)}", file=sys.stderr)


def _imported(data: bytes, arguments: Namespace) -> tuple[Map, Fields]:
    from gm_studio.formats.maps.building import build_map
    from gm_studio.formats.maps.fields import with_fields
    from gm_studio.formats.maps.reading import MAX_REGIONS, FarParts, Settings

    path = arguments.file
    reading = read_regions(data, str(path), Settings(arguments.layer, arguments.names))
    for where, why in reading.left_out:
        print(placed(path, where, why), file=sys.stderr)
    if arguments.only:
        _keep_only(reading, arguments.only, path)
    title = reading.title or Document(path, None).name
    far = FarParts(arguments.far or FarParts.KEEP)
    most = MAX_REGIONS if arguments.lands or arguments.join else MAX_LANDS
    reading, fields = with_fields(reading)
    try:
        return build_map(reading, title, far, most_lands=most), fields
    except InputError as error:
        raise InputError(f"{path}: {str(error).removeprefix(f'{title}: ')}") from None


def _keep_only(reading: "MapReading", choices: list[str], path: Path) -> None:
    """A land that matches none of the choices becomes scenery."""
    from gm_studio.formats.maps.reading import Role

    rows = [{"name": region.name, **(region.properties or {})} for region in reading.regions]
    chosen: set[int] = set()
    for choice in choices:
        field, _, value = choice.partition("=")
        wanted = fold(field)
        cells = [(at, row[k]) for at, row in enumerate(rows) for k in row if fold(k) == wanted]
        if not cells:
            fields = some({key for row in rows for key in row})
            raise InputError(f"{path}: there is no field “{field}”; there are {fields}")
        matches = {at for at, cell in cells if fold(cell) == fold(value)}
        if not matches:
            values = some({cell for _, cell in cells})
            raise InputError(f"{path}: no shape has “{value}” as its {field}; there are {values}")
        chosen |= matches
    for at, region in enumerate(reading.regions):
        if at in chosen or region.role is Role.LAND:
            reading.regions[at] = region._replace(role=Role.LAND if at in chosen else Role.SCENERY)


def _plain(map_: Map, parts: Parts) -> dict[str, Any]:
    territories: list[dict[str, Any]] = [
        {"name": name, "parts": parts[name]} if name in parts else {"name": name}
        for name in map_.names
    ]
    if map_.picture:
        from gm_studio.geometry.shapes import shapes_of

        for territory, shape in zip(territories, shapes_of(map_), strict=True):
            territory["polygons"] = shape.__geo_interface__["coordinates"]
    links = [link.between for link in map_.links]
    return {"territories": territories, "borders": map_.borders, "links": links}


def _write(map_: Map, out: Path) -> None:
    for problem in map_problems(map_):
        raise InputError(f"{out}: is not written, because {problem.message}")
    write_whole(out, map_bytes(map_))
    lands, borders = counted(len(map_.lands), "land"), counted(len(map_.borders), "border")
    links = counted(len(map_.links), "sea link")
    print(f"{out}: {lands}, {borders} and {links} written.", file=sys.stderr)
