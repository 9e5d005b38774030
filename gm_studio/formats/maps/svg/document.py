"""An SVG file's tree of elements, and its credits."""

import gzip
import io
import re
import zlib
from functools import partial
from xml.etree.ElementTree import Element

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress
from gm_studio.formats.maps.xml_tree import parse_tree, words_in

MAX_BYTES = 50_000_000
MAX_ELEMENTS = 200_000

_OWN_PREFIX = re.compile(r"^(svg|ns\d+):")
_CREATIVE_COMMONS = re.compile(r"creativecommons\.org/licenses/(by[a-z-]*)/(\d\.\d)")


def parse_svg(data: bytes, progress: Progress) -> Element:
    """Names keep their prefixes, as in “inkscape:label”, even those that were never declared."""
    unprefixed = partial(_OWN_PREFIX.sub, "")
    tree = parse_tree(_unpacked(data).lstrip(), unprefixed, MAX_ELEMENTS, progress)
    root = next(tree.iter("svg"), None)
    if root is None:
        raise Unreadable(tr("it is XML, but not an SVG drawing"))
    return root


def _unpacked(data: bytes) -> bytes:
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise Unreadable(tr("it is compressed, and damaged")) from None
    if len(data) > MAX_BYTES:
        raise Unreadable(tr("the drawing is larger than {limit} MB", limit=MAX_BYTES // 10**6))
    return data


def credits_of(root: Element) -> tuple[str, tuple[str, ...], str]:
    """The title, authors and licence."""
    facts: dict[str, Element] = {}
    for metadata in root.iter("metadata"):
        for work in metadata.iter():
            if work.tag.endswith("Work"):
                facts |= {fact.tag.rpartition(":")[2]: fact for fact in work}
    title = words_in(facts.get("title")) or words_in(root.find("title"))
    author = words_in(facts.get("creator"))
    address = facts["license"].get("rdf:resource", "") if "license" in facts else ""
    return title or root.get("aria-label", ""), (author,) if author else (), _licence(address)


def _licence(address: str) -> str:
    if found := _CREATIVE_COMMONS.search(address):
        return f"CC-{found[1].upper()}-{found[2]}"
    if "publicdomain/zero" in address:
        return "CC0-1.0"
    return "Public domain" if "publicdomain" in address.lower() else address
