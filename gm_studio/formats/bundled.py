"""The maps, layouts, packs and sessions that come with the app."""

from collections.abc import Collection

from gm_studio.formats.content import Content, Known
from gm_studio.places import SAMPLE_CONTENT

STARTER = "starter-"  # how the ids of the starter packs begin
LAYOUT_FOR_THREE = "trio"
SHOWCASE_PACK = "showcase"  # its clips need loudspeakers, so no game is given it unasked


def bundled_files() -> list[str]:
    """A library remembers those it was given by these names, so a file is never renamed."""
    return [
        f"{folder}/{path.name}"
        for folder in ("maps", "layouts", "packs", "sessions")
        for path in sorted((SAMPLE_CONTENT / folder).glob("*.yaml"))
    ]


def bundled_content(only: Collection[str] | None = None) -> Content:
    """Of all the files, or of some."""
    from gm_studio.formats.own_file import read_own_file  # most starts need no reader

    whole, wanted = Content(), Content()
    known = Known(
        map=lambda id_: next((map_ for map_ in whole.maps if map_.id == id_), None),
        has_pack=lambda id_: any(pack.id == id_ for pack in whole.packs),
        layout=lambda id_: next((each for each in whole.layouts if each.id == id_), None),
    )
    for file in bundled_files():
        read = read_own_file(SAMPLE_CONTENT / file, known)
        for content in (whole, wanted) if only is None or file in only else (whole,):
            content.maps.extend(read.maps)
            content.layouts.extend(read.layouts)
            content.packs.extend(read.packs)
            content.sessions.extend(read.sessions)
            content.pictures.update(read.pictures)
    return wanted
