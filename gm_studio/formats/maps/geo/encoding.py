"""The encoding of a geographic file's names, which it may state in many ways, or not at all."""

import re
from contextlib import suppress

from gm_studio.content.problems import Unreadable
from gm_studio.formats.questions.encodings import decode
from gm_studio.formats.questions.reading import Settings


def codec_named(label: str) -> str:
    """Also knows ESRI's spellings, such as “ANSI 1251” and “88592”. Empty if there is none."""
    label = label.strip().lower()
    if numbered := re.fullmatch(r"(?:iso)?[ _-]?8859[ _-]?(\d\d?)", label):
        label = f"iso8859-{numbered[1]}"
    elif numbered := re.fullmatch(r"(?:ansi|oem|cp|windows)?[ _-]?(\d+)", label):
        label = f"cp{numbered[1]}"
    with suppress(LookupError, ValueError):
        if b"name".decode(label, "replace") == "name":
            return label
    return ""


def guessed_codec(text: bytes) -> tuple[str, bool]:
    """Also tells whether the guess is doubtful."""
    try:
        decoded = decode(text, Settings())
    except Unreadable:
        return "cp1252", True
    return decoded.encoding, decoded.doubt is not None
