"""Finds what a “use” copies, and refuses a drawing that is too large before any of it is drawn."""

from xml.etree.ElementTree import Element

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.formats.maps.reading import MAX_POINTS
from gm_studio.formats.maps.svg.document import MAX_ELEMENTS
from gm_studio.formats.xml_errors import MAX_DEPTH

Index = dict[str | None, Element]


def original_of(use: Element, by_id: Index) -> Element | None:
    """Only ever in the same file."""
    address = next((value for name, value in use.items() if name.endswith("href")), "")
    return by_id.get(address[1:]) if address.startswith("#") else None


def elements_drawn(root: Element, by_id: Index) -> int:
    """Counting each copy."""
    known: dict[Element, tuple[int, int]] = {}

    def size(element: Element, depth: int) -> tuple[int, int]:
        """Its elements, and the fewest points that they can have."""
        if depth > MAX_DEPTH:
            raise Unreadable(too_deep())
        if element not in known:
            known[element] = 1, 0  # for a copy of itself
            original = original_of(element, by_id) if element.tag == "use" else None
            sizes = [size(one, depth + 1) for one in (element if original is None else [original])]
            data = element.get("d", "").upper()
            points = sum(map(data.count, "MLHVCSQTA")) + sum(points for _, points in sizes)
            known[element] = 1 + sum(count for count, _ in sizes), points
        return known[element]

    count, points = size(root, 0)
    if count > MAX_ELEMENTS:
        raise Unreadable(too_many_copies())
    if points > MAX_POINTS:
        raise Unreadable(too_many_points())
    return count


def too_many_copies() -> str:
    return tr("its copies of copies (“use”) make too large a drawing")


def too_deep() -> str:
    return tr("its copies (“use”) are nested more than {limit} levels deep", limit=MAX_DEPTH)


def too_many_points() -> str:
    return tr("it has more than {limit:,} points", limit=MAX_POINTS)
