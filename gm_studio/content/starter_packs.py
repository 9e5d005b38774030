"""The bundled packs' ids: `starter-arts` in English, and `starter-arts-hu` in Hungarian."""

from collections.abc import Container

from gm_studio.content.language import ROOM_LANGUAGES, base_language

STARTER = "starter-"
_SHOWCASE = "showcase"


def _in_english(pack_id: str) -> str:
    stem, _, code = pack_id.rpartition("-")
    return stem if code in ROOM_LANGUAGES else pack_id


def is_showcase(pack_id: str) -> bool:
    """Its clips need loudspeakers, so no game is given it unasked."""
    return _in_english(pack_id) == _SHOWCASE


def is_bundled(pack_id: str) -> bool:
    return pack_id.startswith(STARTER) or is_showcase(pack_id)


def in_language(pack_id: str, language: str, held: Container[str]) -> str:
    """That language's edition of a bundled pack, or else the English one, if either is held."""
    if not is_bundled(pack_id):
        return pack_id
    english = _in_english(pack_id)
    editions = f"{english}-{base_language(language)}", english
    return next((each for each in editions if each in held), pack_id)


def suits(pack_id: str, language: str, held: Container[str]) -> bool:
    """False for a bundled pack that has a better edition for that language."""
    return in_language(pack_id, language, held) == pack_id
