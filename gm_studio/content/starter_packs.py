"""The starter packs' ids: `starter-arts` in English, and `starter-arts-hu` in Hungarian."""

from collections.abc import Container

from gm_studio.content.language import ROOM_LANGUAGES, base_language

STARTER = "starter-"


def in_language(pack_id: str, language: str, held: Container[str]) -> str:
    """That language's edition of a starter pack, or else the English one, if either is held."""
    if not pack_id.startswith(STARTER):
        return pack_id
    stem, _, code = pack_id.rpartition("-")
    english = stem if code in ROOM_LANGUAGES else pack_id
    editions = f"{english}-{base_language(language)}", english
    return next((each for each in editions if each in held), pack_id)


def suits(pack_id: str, language: str, held: Container[str]) -> bool:
    """False for a starter pack that has a better edition for that language."""
    return in_language(pack_id, language, held) == pack_id
