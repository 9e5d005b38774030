"""Writes a pack to a file, in the format that the file's suffix asks for."""

from pathlib import Path

from msgspec.structs import replace

from gm_studio.content.language import tr
from gm_studio.content.pictures import Pictures
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress, part_of, tracked, unwatched
from gm_studio.content.question import Pack, flaw_of
from gm_studio.content.words import either
from gm_studio.formats.files import cause_of, size_limit, write_whole
from gm_studio.formats.pack_source import MEDIA
from gm_studio.formats.pack_writing import gmpack_bytes, yaml_bytes

EXPORTS = {
    ".gmpack": tr("GM Studio pack, one file with its pictures"),
    ".yaml": tr("GM Studio pack as text"),
    ".xlsx": tr("Excel spreadsheet"),
    ".csv": tr("CSV table"),
    ".gift": tr("Moodle GIFT"),
}
_SAME_AS = {".yml": ".yaml", ".txt": ".gift"}
_OWN = (".gmpack", ".yaml")


def export_format(suffix: str) -> str:
    """A key of EXPORTS, or "" if the suffix asks for none."""
    suffix = _SAME_AS.get(suffix.lower(), suffix.lower())
    return suffix if suffix in EXPORTS else ""


def keeps_ancestry(suffix: str) -> bool:
    return export_format(suffix) in _OWN


def export_pack(
    path: Path, pack: Pack, pictures: Pictures, progress: Progress = unwatched, ancestry: str = ""
) -> None:
    """Drafts are left out, so that whoever gets the file can open it."""
    suffix = export_format(path.suffix)
    if not suffix:
        raise InputError(
            tr("{path}: the name must end in {choices}", path=path, choices=either(EXPORTS))
        )
    checked = tracked(pack.questions, part_of(progress, 0, 0.1))
    pack = replace(pack, questions=tuple(q for q in checked if not flaw_of(q)))
    # An empty table is still of use, as a sheet to fill in.
    if not pack.questions and suffix not in (".xlsx", ".csv"):
        raise InputError(tr("{path}: the pack has no finished question to write", path=path))
    shown = _pictures_of(pack, pictures, path) if suffix in _OWN else {}
    if suffix in _OWN:
        data = _within_limit(yaml_bytes(pack, part_of(progress, 0.1, 1), ancestry), path)
        data = data if suffix == ".yaml" else _within_limit(gmpack_bytes(data, shown), path)
    else:
        data = _foreign_bytes(suffix, pack, part_of(progress, 0.1, 1))
    progress(1)
    if suffix == ".yaml" and shown:
        _write_media(path.parent / MEDIA, shown)
    write_whole(path, data)


def left_out(suffix: str, pack: Pack) -> str:
    """What that format cannot hold of this pack, as a sentence; or ""."""
    suffix = export_format(suffix)
    finished = [question for question in pack.questions if not flaw_of(question)]
    drafts = len(pack.questions) - len(finished)
    lost = [tr.n(drafts, "{n} unfinished question", "{n} unfinished questions")] if drafts else []
    if suffix not in _OWN:
        if any(question.pictures for question in finished):
            lost.append(tr("the pictures"))
        if any(question.clip for question in finished):
            lost.append(tr("the sounds and videos"))
        if suffix == ".gift":
            from gm_studio.formats.questions.moodle.gift_writing import lost_in_gift

            lost += lost_in_gift(finished)
        about = {
            tr("description"): pack.description,
            tr("authors"): pack.authors,
            tr("licence"): pack.licence,
            tr("language"): pack.language,
            tr("version"): pack.pack_version,
        }
        if given := [name for name, value in about.items() if value]:
            lost.append(tr("the pack's {parts}", parts=tr.listed(given)))
    return tr("This file leaves out {parts}.", parts=tr.listed(lost)) if lost else ""


def _foreign_bytes(suffix: str, pack: Pack, progress: Progress) -> bytes:
    if suffix == ".gift":
        from gm_studio.formats.questions.moodle.gift_writing import gift_bytes

        return gift_bytes(pack.questions, progress)

    from gm_studio.formats.questions.tables.writing import csv_bytes, xlsx_bytes

    return (xlsx_bytes if suffix == ".xlsx" else csv_bytes)(pack.questions, progress)


def _within_limit(data: bytes, path: Path) -> bytes:
    if len(data) > (limit := size_limit(data)):
        why = tr(
            "the pack is larger than the {limit} MB that can be read back; split it",
            limit=limit // 2**20,
        )
        raise InputError(f"{path}: {why}")
    return data


def _pictures_of(pack: Pack, pictures: Pictures, path: Path) -> dict[str, bytes]:
    shown: dict[str, bytes] = {}
    for question in pack.questions:
        for name in question.media:
            if name not in pictures:
                raise InputError(
                    tr("{path}: the clip of “{text}” is missing", path=path, text=question.text)
                    if name == question.clip
                    else tr(
                        "{path}: the picture of “{text}” is missing", path=path, text=question.text
                    )
                )
            shown[name] = pictures[name]
    return shown


def _write_media(folder: Path, pictures: Pictures) -> None:
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise InputError(
            tr("{folder}: cannot be written: {cause}", folder=folder, cause=cause_of(error))
        ) from None
    for name, data in pictures.items():
        write_whole(folder / name, data)
