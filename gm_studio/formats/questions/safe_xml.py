"""Parses XML that anybody may have written: no entities, nothing fetched, no endless nesting."""

from functools import cache
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import XMLParser

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, unwatched
from gm_studio.formats.xml_errors import MAX_DEPTH, explaining_xml, past_a_limit

MAX_ELEMENTS = 3_000_000
_CHUNK = 2**16


def parse_xml(source: str | bytes, progress: Progress = unwatched) -> Element:
    """Tags and attributes lose their namespaces."""
    parser = XMLParser(target=_Builder())
    with explaining_xml():
        try:
            for start in range(0, len(source), _CHUNK):
                progress(start / len(source))
                parser.feed(source[start : start + _CHUNK])
            root: Element = parser.close()
        except DefusedXmlException:
            why = tr("its XML declares entities, which are not read; export it again")
            raise Unreadable(why) from None
    return root


class _Builder:
    """Elements share their names, since a large tree is slow for its size alone."""

    def __init__(self) -> None:
        self._tree = TreeBuilder()
        self.data, self.close = self._tree.data, self._tree.close
        self._local = cache(lambda name: name.rpartition("}")[2])
        self._depth = self._count = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._count += 1
        if self._depth > MAX_DEPTH or self._count > MAX_ELEMENTS:
            raise past_a_limit(self._depth, MAX_ELEMENTS)
        local = self._local
        self._tree.start(local(tag), {local(name): value for name, value in attributes.items()})

    def end(self, tag: str) -> None:
        self._depth -= 1
        self._tree.end(self._local(tag))
