"""Leads an import: read, show, and only then store."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gm_studio.content.language import tr
from gm_studio.content.merging.changes import Side
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress, part_of
from gm_studio.content.starter_packs import STARTER
from gm_studio.content.words import fold
from gm_studio.formats.content import Content
from gm_studio.formats.document import Document
from gm_studio.formats.questions.reading import Reading, Settings, Skipped
from gm_studio.formats.questions.recognise import read_pasted, read_questions
from gm_studio.storage.arrival import Arrival, arrival_of, taking_in
from gm_studio.storage.edits import Edit
from gm_studio.storage.imports import Proposal, Wishes, propose
from gm_studio.storage.library import Library
from gm_studio.storage.versions import Item, shelf_of
from gm_studio.ui.editors.questions.pack_choice import PackChoice
from gm_studio.ui.editors.questions.pack_edits import PackEdits
from gm_studio.ui.importing.decisions import Decisions, Reader
from gm_studio.ui.importing.preview import ImportPreview
from gm_studio.ui.versions.merge_preview import MergePreview


class Importer(QObject):
    imported = Signal(str, str)  # the pack's id, and a sentence on what came in
    arrived = Signal(object, str)  # a file's items as they are stored, and what can be undone
    closed = Signal()  # a preview, without storing

    def __init__(self, window: QWidget, library: Library, pack_edits: PackEdits) -> None:
        super().__init__(window)
        self._window, self._library, self._edits = window, library, pack_edits

    def from_file(self, path: Path, data: bytes) -> None:
        def read(settings: Settings, progress: Progress) -> Reading:
            return read_questions(data, str(path), settings, progress)

        title = Document(path, None).name.replace("_", " ")
        packs = self._edits.packs.summaries()
        waiting = [pack.id for pack in packs if pack.id == self._edits.shown_id and not pack.size]
        # A file that is dropped again goes to the same pack, where its duplicates show.
        own = (pack for pack in packs if not pack.id.startswith(STARTER))
        same = [pack.id for pack in own if fold(pack.title) == fold(title)]
        self._begin(
            tr("Import {name}", name=path.name),
            tr("Reading {name}…", name=path.name),
            title,
            read,
            (*waiting, *same, "")[0],
        )

    def from_text(self, text: str, pack_id: str) -> None:
        self._begin(
            tr("Import from the clipboard"),
            tr("Reading from the clipboard…"),
            tr("My questions"),
            lambda s, p: read_pasted(text, s, p),
            pack_id,
        )

    def from_content(self, path: Path, content: Content) -> None:
        """A map, a layout, or a session with all that it brings."""
        step = tr("Open {name}", name=path.name)

        def show(arrival: Arrival) -> None:
            if arrival.needs_preview:
                self._offer(step, arrival)
            else:
                self._take_in(step, arrival, [])

        self._edits.background.run(tr("Comparing…"), partial(self._compare, content), show)

    def _compare(self, content: Content, progress: Progress) -> Arrival:
        if cause := self._edits.autosave.cause:  # a merge would not see the unsaved edits
            raise InputError(tr("Your last changes must be saved first. {error}", error=cause))
        return arrival_of(self._library, content, progress)

    def _begin(self, step: str, doing: str, title: str, read: Reader, pack_id: str) -> None:
        packs = self._edits.packs

        def work(progress: Progress) -> tuple[Reading, Arrival | Proposal]:
            reading = read(Settings(all_kinds=True), part_of(progress, 0, 0.8))
            rest = part_of(progress, 0.8, 1)
            if (own := reading.pack) and packs.has(own.id):
                pack = replace(own, questions=tuple(reading.questions))
                ancestries = {pack.id: reading.ancestry}
                content = Content([pack], pictures=reading.pictures, ancestries=ancestries)
                return reading, self._compare(content, rest)
            return reading, propose(packs, reading, Wishes("" if own else pack_id), rest)

        def preview(reading: Reading, proposal: Proposal) -> None:
            own = reading.pack
            target = PackChoice(packs, "" if own else pack_id, own.title if own else title)
            decisions = Decisions(read, packs, target.pack_id, proposal)
            dialog = ImportPreview(self._window, step, decisions, target)
            dialog.confirmed.connect(lambda make: self._store(step, make))
            dialog.rejected.connect(self.closed)
            dialog.open()

        def add_apart(dialog: MergePreview, reading: Reading) -> None:
            dialog.rejected.disconnect(self.closed)
            dialog.reject()
            compare = partial(propose, packs, reading, Wishes())
            self._edits.background.run(tr("Comparing…"), compare, partial(preview, reading))

        def show(outcome: tuple[Reading, Arrival | Proposal]) -> None:
            reading, found = outcome
            if isinstance(found, Proposal):
                preview(reading, found)
                return
            merging = tr("Merge into {title}", title=found.updates[0].merge.mine.title)
            dialog = self._offer(merging, found, reading.skipped)
            dialog.apart.clicked.connect(lambda: add_apart(dialog, reading))
            dialog.apart.show()

        self._edits.background.run(doing, work, show)

    def _offer(self, step: str, arrival: Arrival, skipped: Sequence[Skipped] = ()) -> MergePreview:
        dialog = MergePreview(self._window, step, self._library, arrival, skipped)
        dialog.accepted.connect(lambda: self._take_in(step, arrival, [*filter(None, dialog.sides)]))
        dialog.rejected.connect(self.closed)
        dialog.open()
        return dialog

    def _take_in(self, step: str, arrival: Arrival, sides: list[Side]) -> None:
        def store(outcome: tuple[Edit, list[Item]]) -> None:
            edit, items = outcome
            if edit.questions or edit.documents or any(side is not Side.MINE for side in sides):
                words = tr("Taken into the library: {titles}.", titles=_changed(edit, items))
                self._edits.undo.do(step, edit, then=lambda: self.arrived.emit(items, words))
            elif edit.packs:  # only what it knows of the other copies has grown
                self._edits.background.run(
                    tr("Saving…"),
                    partial(self._edits.packs.apply, Edit(ancestries=edit.ancestries)),
                    lambda _: self.arrived.emit(items, ""),
                    writes=True,
                )
            else:
                self.arrived.emit(items, "")

        library = self._library
        self._edits.background.run(
            tr("Merging…"), lambda _: taking_in(library, arrival, sides), store
        )

    def _store(self, label: str, make: Callable[[Progress], Edit]) -> None:
        def store(edit: Edit) -> None:
            ((pack_id, header),) = edit.packs.items()
            assert header
            count = sum(map(bool, edit.questions.values()))
            words = tr.n(
                count,
                "{n} question stored in {pack}.",
                "{n} questions stored in {pack}.",
                pack=header.pack.title,
            )
            self._edits.undo.do(label, edit, then=lambda: self.imported.emit(pack_id, words))

        self._edits.background.run(tr("Preparing…"), make, store)


def _changed(edit: Edit, items: list[Item]) -> str:
    keys = {*edit.documents, *(("packs", pack_id) for pack_id, _ in edit.questions)}
    changed = [item for item in items if (shelf_of(item), item.id) in keys]
    return tr.listed(item.title for item in changed or items)
