"""Tells a question file's format from its content, and hands it to that format's reader."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module

from gm_studio.content.language import tr
from gm_studio.content.problems import InputError, Unreadable
from gm_studio.content.progress import Progress, collector_at_rest, part_of, unwatched
from gm_studio.formats.archive import Archive, ArchiveError, is_zip
from gm_studio.formats.files import MAX_BYTES, size_limit
from gm_studio.formats.questions.reading import Reading, Settings
from gm_studio.formats.questions.source_document import Paragraph

_NO_SETTINGS = Settings()
_HEAD = 100_000  # characters that are enough to tell a format by
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# A member that gives a zip away, and its reader, which is imported only then. The first counts.
_ZIP_READERS = (
    (r"h5p\.json", "structured.h5p:read_h5p"),
    (r"collection\.anki2(1b?)?", "structured.anki:read_anki"),
    (r"(.*/)?imsmanifest\.xml", "structured.qti:read_qti_package"),
)


def read_questions(
    data: bytes, name: str, settings: Settings = _NO_SETTINGS, progress: Progress = unwatched
) -> Reading:
    """Reads any supported file, or raises InputError. `name` is only for messages."""
    with _refusals_of(name):
        _check_size(len(data), size_limit(data))
        for signature, why in _foreign_files():
            if re.match(signature, data, re.DOTALL):
                raise Unreadable(why)
        if is_zip(data):
            return _not_empty(_read_zip(data, name, settings, progress))
        if re.match(rb"\s{0,8}%PDF-", data):
            return _not_empty(read_container("pdf", data, settings, progress))
        if data.startswith(_OLD_OFFICE):
            return _not_empty(_read_old_office(data, settings, progress))

        from gm_studio.formats.questions.encodings import decode

        decoded = decode(data, settings)
        reading = _read_text(decoded.text, name, settings, progress)
        reading.encoding = decoded.encoding
        if decoded.doubt:
            reading.doubts.append(decoded.doubt)
        return _not_empty(reading)


def read_pasted(
    text: str, settings: Settings = _NO_SETTINGS, progress: Progress = unwatched
) -> Reading:
    """Reads the clipboard: rows of a spreadsheet, or questions in any format that is text."""
    name = tr("The pasted text")
    with _refusals_of(name):
        _check_size(len(text))
        whole = text.encode(errors="replace").decode()  # a clipboard may hold half an emoji
        return _not_empty(_read_text(whole, name, settings, progress))


@contextmanager
def _refusals_of(name: str) -> Iterator[None]:
    try:
        yield
    except (Unreadable, ArchiveError) as error:
        raise InputError(f"{name}: {error}") from None


def _check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise Unreadable(tr("it is larger than the limit of {limit} MB", limit=limit // 2**20))


def _not_empty(reading: Reading) -> Reading:
    """A table is let through, because the user may yet say what its columns hold."""
    if reading.questions or reading.skipped or reading.doubts or reading.columns or reading.pack:
        return reading
    raise Unreadable(
        tr(
            "nothing in it looks like a question. Give each question a row of a spreadsheet, "
            "or type it with its options below it as “A) …” and “B) …”, "
            "and then a line such as “Answer: B”"
        )
    )


def _read_zip(data: bytes, name: str, settings: Settings, progress: Progress) -> Reading:
    archive = Archive(data)

    def has(member: str) -> bool:
        return any(map(re.compile(member).fullmatch, archive.names))

    if has(r"(.*/)?pack\.yaml"):
        from gm_studio.formats.questions.own_pack import read_gmpack

        return read_gmpack(data, name, progress)
    kind = archive.read("mimetype")[:100].decode("latin-1") if has("mimetype") else ""
    if has(r"ppt/presentation\.xml"):
        return read_container("pptx", archive, settings, progress)
    if has(r"word/.*"):
        return read_container("word", archive, settings, progress)
    if re.search(r"opendocument\.(text|presentation)", kind):
        return read_container("odt", archive, settings, progress)
    for member, reader in _ZIP_READERS:
        if has(member):
            return _reader(reader)(archive, settings, progress)
    if has(r"content\.xml") and b"<package" in archive.read("content.xml")[:1000]:
        return _reader("structured.sigame:read_sigame")(archive, settings, progress)
    for sign, why in _foreign_zips():
        if has(sign) or re.search(sign, kind):
            raise Unreadable(why)
    if has(r"content\.xml|xl/.*"):
        from gm_studio.formats.questions.tables import read_workbook

        return read_workbook(data, settings, progress)
    raise Unreadable(tr("this zip is no file of questions; if it holds such files, unpack it"))


def read_container(
    name: str, source: Archive | bytes, settings: Settings, progress: Progress
) -> Reading:
    """containers/NAME.py decodes it, in NAME_document."""
    from gm_studio.formats.questions.moodle import gift
    from gm_studio.formats.questions.readings import read_document

    decode = getattr(import_module(f"{__package__}.containers.{name}"), f"{name}_document")
    with collector_at_rest():
        document = decode(source, part_of(progress, 0, 0.6))
        paragraphs = [block for block in document.blocks if isinstance(block, Paragraph)]
        text, rest = "\n".join(p.text for p in paragraphs), part_of(progress, 0.6, 1)
        is_plain = name in ("word", "odt") and len(paragraphs) == len(document.blocks)
        if not (is_plain and gift.looks_like_gift(text)):
            return read_document(document, settings, rest)
        reading = gift.read_gift(text, settings, rest)
    if any(p.pictures or p.lost for p in paragraphs):
        why = tr("This GIFT document's pictures and objects are left out; it may need one.")
        reading.items = [item._replace(warnings=(*item.warnings, why)) for item in reading.items]
    return reading


def _reader(name: str) -> Callable[[Archive, Settings, Progress], Reading]:
    module, _, function = name.partition(":")
    reader: Callable[..., Reading] = getattr(import_module(f"{__package__}.{module}"), function)
    return reader


def _read_old_office(data: bytes, settings: Settings, progress: Progress) -> Reading:
    def has_stream(stream: str) -> bool:
        return f"{stream}\0".encode("utf-16-le") in data

    if has_stream("EncryptedPackage"):
        raise Unreadable(tr("it is locked with a password; save a copy without one"))
    if has_stream("WordDocument") and not has_stream("Workbook"):
        raise Unreadable(
            tr(
                "this is an old Word document; save it as .docx, "
                "or copy the questions from it and paste them"
            )
        )
    if has_stream("PowerPoint Document") and not has_stream("Workbook"):
        raise Unreadable(tr("this is an old PowerPoint presentation; save it as .pptx"))

    from gm_studio.formats.questions.tables import read_workbook

    return read_workbook(data, settings, progress)


def _read_text(text: str, name: str, settings: Settings, progress: Progress) -> Reading:
    text = text.lstrip("\ufeff")
    head = text[:_HEAD].replace("\r\n", "\n").replace("\r", "\n").lstrip()
    if not head and not text.strip():
        raise Unreadable(tr("it is empty"))
    if re.match(r"(?i)<!doctype html|<html\b", head):
        raise Unreadable(tr("this is a web page; copy the questions from it and paste them"))
    if head.startswith("<") and re.search(r"<(\w+:)?(questestinterop|assessmentItem)[\s>]", head):
        from gm_studio.formats.questions.structured.qti import read_qti

        return read_qti(text, settings, progress)
    has_preamble = head.startswith(("<!--", "<?")) and "<quiz" in head
    if has_preamble or re.match(r"<\?xml|<quiz\b|<!DOCTYPE", head):
        from gm_studio.formats.questions.moodle.xml_export import read_moodle_xml

        return read_moodle_xml(text, settings, progress)

    from gm_studio.formats.questions import own_pack

    is_json = re.match(r'(?:(?://.*+|```\w*+|\[)\s*+)*+\{\s*+"', head)
    if own_pack.looks_like_pack(text) and (not is_json or "gm-studio/" in head):
        return own_pack.read_yaml_pack(text.encode(), name, progress)
    if is_json:
        from gm_studio.formats.questions.trivia_json import read_json

        return read_json(text, settings, progress)
    return _read_lines(text, head, settings, progress)


def _read_lines(text: str, head: str, settings: Settings, progress: Progress) -> Reading:
    """The formats with the surest signs go first: a comma in each line does not make a table."""
    if re.search(r"(?m)^#Q\s", head) and re.search(r"(?m)^\^", head):
        from gm_studio.formats.questions.trivia_qa import read_trivia_qa

        return read_trivia_qa(text, settings, progress)

    from gm_studio.formats.questions.moodle import gift

    if gift.looks_like_gift(head):
        return gift.read_gift(text, settings, progress)

    from gm_studio.formats.questions import tables
    from gm_studio.formats.questions.typed.text import looks_typed, read_typed

    if not looks_typed(head) and tables.looks_like_table(text):
        return tables.read_delimited(text, settings, progress)
    return read_typed(text, settings, progress)


def _foreign_zips() -> tuple[tuple[str, str], ...]:
    """Each by a member, or by the type that it declares."""
    return (
        (r"opendocument\.graphics", tr("this is a drawing; export it as a PDF")),
        (r"epub\+zip", tr("this is an e-book; copy the questions from it and paste them")),
        (r"xl/workbook\.bin", tr("this is a binary Excel workbook; save it as .xlsx")),
        (r"Index/Slide.*\.iwa|index\.apxl", tr("this is a Keynote file; export it as .pptx")),
        (
            r".*\.iwa|(.*/)?Index\.zip|QuickLook/.*",
            tr("this is a Pages or Numbers file; export it as .docx or .xlsx"),
        ),
        (r"moodle_backup\.xml", tr("this is a Moodle backup; export its questions as Moodle XML")),
    )


def _foreign_files() -> tuple[tuple[bytes, str], ...]:
    return (
        (
            rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|....ftyphei",
            tr(
                "this is a picture; to show it with a question, "
                "drop it on that question in the editor"
            ),
        ),
        (
            rb"\{\\rtf",
            tr(
                "this is a Rich Text document; save it as .docx, "
                "or copy the questions from it and paste them"
            ),
        ),
        (
            rb"ID3[\2-\4]|OggS\0|RIFF....(WAVE|AVI )|\0...ftyp|\x1a\x45\xdf\xa3",
            tr("this is a sound or a video; drop it on its question in the editor"),
        ),
        (
            rb"SQLite format 3\0",
            tr("this is a database; if it is Anki's, export a deck from Anki as .apkg"),
        ),
        (
            rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b",
            tr("this is an archive; unpack it, and import what it holds"),
        ),
    )
