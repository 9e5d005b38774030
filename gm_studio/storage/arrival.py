"""What one of our own files would change in the library, and the one edit that does it.

A pack, a map or a layout takes this way whether it comes alone or inside a session.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gm_studio.content import ancestry as lineage
from gm_studio.content.direction import without_isolates
from gm_studio.content.language import tr
from gm_studio.content.layout import Layout
from gm_studio.content.map import Map
from gm_studio.content.merging.changes import Merge, Side
from gm_studio.content.merging.comparing import compare
from gm_studio.content.merging.outcome import outcome
from gm_studio.content.pack_update import fingerprints
from gm_studio.content.progress import Progress, part_of, unwatched
from gm_studio.content.question import Pack
from gm_studio.content.session import Session, with_pupils_of
from gm_studio.formats.content import Content
from gm_studio.storage.bulk_edits import rewriting
from gm_studio.storage.edits import Edit, Header, together
from gm_studio.storage.library import Library
from gm_studio.storage.packs import Stored, first_edit
from gm_studio.storage.sessions import apart
from gm_studio.storage.versions import shelf_of

Whole = Map | Layout | Session  # what is taken whole or not at all


class PackUpdate(NamedTuple):
    merge: Merge
    held: Sequence[Stored]
    origins: Mapping[str, str]

    def edit(self, sides: Sequence[Side]) -> Edit:
        pack, ancestry = outcome(self.merge, sides)
        edit = rewriting(Header(pack, self.origins), self.held)
        return edit._replace(ancestries={pack.id: lineage.ancestry_text(ancestry)})


class Clash(NamedTuple):
    mine: Whole
    theirs: Whole
    newer: Side | None  # known only if the library has been through the file's version


class Arrival(NamedTuple):
    content: Content
    updates: list[PackUpdate]
    clashes: list[Clash]
    new: list[Pack | Whole]

    @property
    def needs_preview(self) -> bool:
        return bool(self.clashes) or any(update.merge.changes for update in self.updates)


def arrival_of(library: Library, content: Content, progress: Progress = unwatched) -> Arrival:
    arrival = Arrival(content, [], [], [])
    for at, pack in enumerate(content.packs):
        share = part_of(progress, at / len(content.packs), (at + 1) / len(content.packs))
        if update := _update(library, pack, content.ancestries.get(pack.id, ""), share):
            arrival.updates.append(update)
        else:
            arrival.new.append(pack)
    for item in content.documents:
        held = library.item(shelf_of(item), item.id)
        assert not isinstance(held, Pack)
        if isinstance(held, Session) and isinstance(item, Session):
            item = with_pupils_of(held, item)
        if held is None:
            arrival.new.append(item)
        elif held != item:
            newer = Side.MINE if library.versions.has_been(item) else None
            arrival.clashes.append(Clash(held, item, newer))
    return arrival


def _update(library: Library, pack: Pack, ancestry: str, progress: Progress) -> PackUpdate | None:
    packs = library.packs
    if (header := packs.header(pack.id)) is None:
        return None
    held = packs.rows_of(pack.id, part_of(progress, 0, 0.3))
    mine = replace(header.pack, questions=tuple(row.question for row in held))
    ours, theirs = map(lineage.ancestry_in, (packs.ancestry(pack.id), ancestry))
    merge = compare(mine, ours, pack, theirs, header.origins, part_of(progress, 0.3, 1))
    origins = header.origins if theirs else {**header.origins, **fingerprints(pack.questions)}
    return PackUpdate(merge, held, origins)


def taking_in(
    library: Library, arrival: Arrival, sides: Sequence[Side]
) -> tuple[Edit, list[Pack | Whole]]:
    """`sides` settle the updates' changes and then the clashes.

    Returns the edit, and the file's items as the library will then have them.
    """
    content, chosen = arrival.content, iter(sides)
    edits = [each.edit([next(chosen) for _ in each.merge.changes]) for each in arrival.updates]
    items: list[Pack | Whole] = [h.pack for edit in edits for h in edit.packs.values() if h]
    taken = list(arrival.new)
    new_ids: dict[tuple[str, str], str] = {}
    for (mine, theirs, _), side in zip(arrival.clashes, chosen, strict=True):
        if side is Side.BOTH:
            theirs = _beside(library, theirs)
            new_ids[shelf_of(mine), mine.id] = theirs.id
        (items if side is Side.MINE else taken).append(mine if side is Side.MINE else theirs)
    for item in taken:
        if isinstance(item, Session):
            item = item.with_boards(new_ids)
        items.append(item)
        if isinstance(item, Pack):
            edits.append(first_edit(item, content.ancestries.get(item.id, "")))
        else:
            edits.append(Edit(documents={(shelf_of(item), item.id): item}))
    # What was there already, just as the file has it.
    known = {(shelf_of(item), item.id) for item in items} | new_ids.keys()
    keys = [(shelf_of(it), it.id) for it in content.documents]
    items += filter(None, (library.item(*key) for key in keys if key not in known))
    return together(edits)._replace(pictures=content.pictures, reason="import"), items


def _beside(library: Library, item: Whole) -> Whole:
    """Under an id that replaces nothing else."""
    copy, number = apart(item), 1
    while library.item(shelf_of(item), copy.id) not in (None, copy):
        number += 1
        title = without_isolates(
            tr("{title} (from file {number})", title=item.title, number=number)
        )
        copy = replace(item, id=f"{item.id} (from file {number})", title=title)
    return copy
