"""The game record, as a JSON file."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gm_studio.content.games import game_type
from gm_studio.content.language import tr
from gm_studio.content.problems import InputError
from gm_studio.formats.document import Document
from gm_studio.formats.files import read_text


def read_record(path: Path) -> Document:
    text = read_text(path)
    if not text.strip():
        raise InputError(tr("{path}:1: the file is empty", path=path))
    try:
        # Numbers stay text, as in our YAML: a float would round a guess.
        data = json.loads(
            text, parse_float=str, parse_int=str, parse_constant=str, object_hook=_drop_nulls
        )
        json.dumps(data, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        escape = f"\\u{ord(error.object[error.start]):x}"
        line = text.count("\n", 0, max(0, text.lower().find(escape))) + 1
        raise InputError(
            tr(
                "{path}:{line}: {escape} is only half of a character",
                path=path,
                line=line,
                escape=escape,
            )
        ) from None
    except json.JSONDecodeError as error:
        place = f"{path}:{error.lineno}:{error.colno}"
        raise InputError(
            tr("{place}: this is not valid JSON: {cause}", place=place, cause=error.msg)
        ) from None
    except RecursionError:
        raise InputError(tr("{path}: is nested too deeply to be a record", path=path)) from None
    document = Document(path, data)
    document.check_header("record")
    return document


def _drop_nulls(pairs: dict[str, Any]) -> dict[str, Any]:
    """Null stands for left out, except in a gift: there it frees a land."""
    return pairs if pairs.get("do") == "give" else {k: v for k, v in pairs.items() if v is not None}


def record_text(game: str, body: Mapping[str, Any]) -> str:
    """One action a line, so that a record can be read and compared."""

    def dumped(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    done = (action["do"] for action in body["actions"])
    version = game_type(game).version_for([*body.get("rules", ()), *done])
    head = {"format": "gm-studio/record", "version": version, "game": game, **body}
    actions = ",\n".join(f"  {dumped(action)}" for action in head.pop("actions"))
    keys = "".join(f" {dumped(key)}: {dumped(value)},\n" for key, value in head.items())
    return f'{{\n{keys} "actions": [\n{actions}\n ]\n}}\n'
