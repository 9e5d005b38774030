"""The limits on any XML, and the words for what is wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ErrorString, ExpatError

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable

MAX_DEPTH = 100


def past_a_limit(depth: int, most_elements: int) -> Unreadable:
    if depth > MAX_DEPTH:
        return Unreadable(tr("its XML is nested more than {limit} levels deep", limit=MAX_DEPTH))
    return Unreadable(tr("its XML has more than {limit:,} elements", limit=most_elements))


@contextmanager
def explaining_xml() -> Iterator[None]:
    try:
        yield
    except (ExpatError, ParseError) as error:
        line = error.position[0] if isinstance(error, ParseError) else error.lineno
        why = tr("the XML is broken ({cause})", cause=ErrorString(error.code))
        raise Unreadable(why, tr("line {number}", number=line)) from None
    except (LookupError, ValueError):
        raise Unreadable(tr("its XML is in an encoding that is not known")) from None
