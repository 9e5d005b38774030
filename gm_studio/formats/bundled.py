"""The maps, layouts, packs and sessions that come with the app."""

import hashlib
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import fields, replace

from gm_studio.content.language import ROOM_LANGUAGES
from gm_studio.formats.content import Content, Known
from gm_studio.places import SAMPLE_CONTENT

LAYOUT_FOR_THREE = "trio"
# The marks of all that was ever bundled, written by packaging/bundled_editions.py.
EDITIONS = SAMPLE_CONTENT / "editions.json"


def bundled_files(root: Path = SAMPLE_CONTENT) -> list[str]:
    """A library remembers those it was given by these names, so a file is never renamed."""
    return [
        f"{folder}/{path.name}"
        for folder in ("maps", "layouts", "packs", "sessions")
        for path in sorted((root / folder).glob("*.yaml"))
        if len(path.suffixes) == 1
    ]


def bundled_content(only: Collection[str] | None = None) -> Content:
    """Of all the files, or of some."""
    return joined(read for file, read in read_bundle().items() if only is None or file in only)


def translated_packs(language: str, root: Path = SAMPLE_CONTENT) -> list[str]:
    """One with media lies beside the English, as NAME.CODE.yaml: no pack reads above its folder."""
    patterns = (f"{language}/*.yaml", f"*.{language}.yaml") if language in ROOM_LANGUAGES else ()
    found = (path for pattern in patterns for path in (root / "packs").glob(pattern))
    return sorted(path.relative_to(root).as_posix() for path in found)


def read_bundle(root: Path = SAMPLE_CONTENT, names: list[str] | None = None) -> dict[str, Content]:
    """What each file holds. Unless it is named, a translated pack is left out."""
    from gm_studio.formats.own_file import read_own_file  # most starts need no reader

    files: dict[str, Content] = {}
    known = Known(
        map=lambda id_: next((it for it in joined(files.values()).maps if it.id == id_), None),
        has_pack=lambda id_: any(pack.id == id_ for pack in joined(files.values()).packs),
        layout=lambda id_: next((i for i in joined(files.values()).layouts if i.id == id_), None),
    )
    for file in names or bundled_files(root):
        files[file] = read_own_file(root / file, known)
    return files


def joined(parts: Iterable[Content]) -> Content:
    whole = Content()
    for part in parts:
        whole.maps.extend(part.maps)
        whole.layouts.extend(part.layouts)
        whole.packs.extend(part.packs)
        whole.sessions.extend(part.sessions)
        whole.pictures.update(part.pictures)
    return whole


def edition_of(file: str) -> str:
    """A name for the file as it is today."""
    return f"{file}@{hashlib.sha256((SAMPLE_CONTENT / file).read_bytes()).hexdigest()[:12]}"


def mark_of(item: msgspec.Struct) -> str:
    """A checksum of a map, a layout, a session, a question or a pack's details."""
    return hashlib.sha256(msgspec.json.encode(_bare(item), order="sorted")).hexdigest()[:12]


def _bare(value: object) -> object:
    """Less the defaults, which one release stores and another leaves out or does not know."""
    if isinstance(value, tuple):
        return list(map(_bare, value))
    if not isinstance(value, msgspec.Struct):
        return value
    held = {name: getattr(value, name) for name in value.__struct_fields__}
    defaults = _defaults_of(type(value))
    return {name: _bare(part) for name, part in held.items() if part != defaults[name]}


@cache
def _defaults_of(shape: type[msgspec.Struct]) -> dict[str, object]:
    return {
        each.name: each.default_factory() if callable(each.default_factory) else each.default
        for each in fields(shape)
    }


def marks_of(content: Content) -> set[str]:
    details = (replace(pack, questions=()) for pack in content.packs)
    questions = (question for pack in content.packs for question in pack.questions)
    return set(map(mark_of, (*content.documents, *details, *questions)))


def editions() -> frozenset[str]:
    return msgspec.json.decode(EDITIONS.read_bytes(), type=frozenset[str])
