"""gm-studio map --join and --lands"""

import sys
from argparse import Namespace
from collections.abc import Iterable, Mapping

from gm_studio.content.map import MAX_LANDS, Map
from gm_studio.content.problems import InputError, Refusal
from gm_studio.content.words import counted, fold, listed

Fields = Mapping[str, Mapping[str, str]]  # each field's values, by the land's name
Parts = dict[str, list[str]]

_VALUES_QUOTED = 12


def merged(map_: Map, fields: Fields, arguments: Namespace) -> tuple[Map, Parts]:
    """First by the field, and then down to the number."""
    if not (arguments.join or arguments.lands):
        return map_, {}
    from gm_studio.geometry.editing.merging import Merged, joined_by, merged_down, own_fields

    path, count = arguments.file, arguments.lands
    result = Merged(map_, {})
    try:
        if arguments.join:
            fields = {**own_fields(map_), **fields}
            field = next((it for it in fields if fold(it) == fold(arguments.join)), None)
            if field is None:
                raise Refusal(f"there is no field “{arguments.join}”; there are {some(fields)}")
            result = joined_by(map_, fields.get(arguments.join, fields[field]))
        if count:
            result = result.then(merged_down(result.map, count))
    except Refusal as refusal:
        raise InputError(f"{path}: {refusal}") from None
    if (left := len(result.map.lands)) > MAX_LANDS:
        raise InputError(f"{path}: it still has {left:,} lands, over the limit of {MAX_LANDS:,}")
    if count and left < count:
        print(f"{path}: it has only {counted(left, 'land')}", file=sys.stderr)
    return result


def some(words: Iterable[str]) -> str:
    quoted = [f"“{word}”" for word in sorted(words)]
    if len(quoted) > _VALUES_QUOTED:
        quoted[_VALUES_QUOTED:] = [f"{len(quoted) - _VALUES_QUOTED} more"]
    return listed(quoted)
