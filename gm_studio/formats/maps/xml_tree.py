"""The XML of drawing and mapping programs. Nothing is fetched, and nothing swells without bound."""

from collections.abc import Callable
from functools import cache
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress
from gm_studio.formats.xml_errors import MAX_DEPTH, explaining_xml, past_a_limit

_MOST_FROM_ENTITIES = 50_000_000
_CHUNK = 1 << 20


def parse_tree(
    source: bytes | str, renamed: Callable[[str], str], most_elements: int, progress: Progress
) -> Element:
    """Prefixes are part of a name, since these programs often forget to declare them."""
    references = source.count("&") if isinstance(source, str) else source.count(b"&")
    builder = _Builder(references, cache(renamed), most_elements)
    parser = expat.ParserCreate()
    parser.buffer_text = parser.specified_attributes = True
    parser.StartElementHandler = builder.open
    parser.EndElementHandler = builder.shut
    parser.CharacterDataHandler = builder.tree.data
    parser.EntityDeclHandler = builder.check_entity
    with explaining_xml():
        for start in range(0, len(source), _CHUNK):
            progress(start / len(source))
            parser.Parse(source[start : start + _CHUNK])
        parser.Parse(b"", True)
    return builder.tree.close()


def words_in(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


class _Builder:
    def __init__(self, references: int, renamed: Callable[[str], str], most: int) -> None:
        self.tree = TreeBuilder()
        self._references, self._renamed, self._most = references, renamed, most
        self._depth = self._count = 0

    def open(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._count += 1
        if self._depth > MAX_DEPTH or self._count > self._most:
            raise past_a_limit(self._depth, self._most)
        self.tree.start(self._renamed(tag), attributes)

    def shut(self, tag: str) -> None:
        self._depth -= 1
        self.tree.end(tag)

    def check_entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator abbreviates namespaces and styles with entities, which is harmless."""
        if value is None or is_parameter:
            raise Unreadable(
                tr("its XML entity “{name}” refers to something that is not read", name=name[:40])
            )
        if "&" in value or len(value) * self._references > _MOST_FROM_ENTITIES:
            raise Unreadable(
                tr("its XML entity “{name}” could swell beyond any sensible size", name=name[:40])
            )
