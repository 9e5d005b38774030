"""What the names of lands have in common, as North and South Dakota have Dakota."""

import re

from gm_studio.content.land_names import repeats
from gm_studio.content.words import fold

# Without accents. Only these are set aside: San Juan and San Luis are not two halves of San.
_SIDES = re.compile(
    r"(north|south)?(east|west)?(ern)?|central|middle|upper|lower|inner|outer"
    r"|nord|sud|ost|est|ouest|ovest|norte|sur|sul|este|leste|oeste|centre|centro"
    r"|(haut|basse|bas)e?s?|(alt|baj|baix)[ao]|(orient|occident|septentrion|meridion)ale?s?"
    r"|eszak|del|kelet|nyugat|kozep|also|felso|noord|zuid|oost"
)
_PARTICLES = {"of", "de", "du", "do", "del"}
_WORD = re.compile(r"[^\s-]+")


def stem(name: str) -> str:
    """The name without the words at its ends that tell which side of a place it is."""
    name = repeats(name) or name
    words = list(_WORD.finditer(name))
    for end in 0, -1:
        had = len(words)
        while len(words) > 1 and _SIDES.fullmatch(fold(words[end][0])):
            del words[end]
        if 1 < len(words) < had and words[end][0] in _PARTICLES:
            del words[end]
    if not words or _SIDES.fullmatch(fold(found := name[words[0].start() : words[-1].end()])):
        return name
    return found
