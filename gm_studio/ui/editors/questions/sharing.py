"""A pack's details, and the files that carry it to others."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from gm_studio.content.language import tr
from gm_studio.content.numbers import known_decimal_mark
from gm_studio.content.problems import Refusal
from gm_studio.content.progress import Progress, part_of
from gm_studio.formats.files import write_whole
from gm_studio.formats.questions.export import EXPORTS, export_pack, keeps_ancestry, left_out
from gm_studio.storage.edits import Edit, Header
from gm_studio.ui.editors.questions.pack_choice import MAX_TITLE, pack_title
from gm_studio.ui.editors.questions.pack_edits import PackEdits
from gm_studio.ui.editors.saving import add_details
from gm_studio.ui.runtime.background import while_there
from gm_studio.ui.widgets.file_dialogs import ask_where
from gm_studio.ui.widgets.forms import Form, choice_of
from gm_studio.ui.widgets.parts import field


class Sharing:
    def __init__(
        self, parent: QWidget, pack_edits: PackEdits, say: Callable[[str], object]
    ) -> None:
        self._parent, self._edits, self._say = parent, pack_edits, while_there(parent, say)

    def new_pack(self, then: Callable[[], object]) -> None:
        form = Form(self._parent, tr("A new pack"), tr("Make it"))
        title = field(tr("Title"), tr("Rivers of Europe, for example"))
        title.setMaxLength(MAX_TITLE)
        form.add(tr("Title"), title)
        form.accepted.connect(then)
        form.ask(lambda: self._edits.add_pack(pack_title(title.text())), title)

    def edit_details(self, pack_id: str) -> None:
        if header := self._edits.packs.header(pack_id):
            form = Form(self._parent, tr("About this pack"), tr("Save"))
            form.ask(self._add_details(form, header))

    def export(self, pack_id: str) -> None:
        header = self._edits.packs.header(pack_id)
        if header is None:
            return
        why = tr(
            "Colleagues can edit a GM Studio pack and send it back; their changes merge with yours."
        )
        form = Form(self._parent, tr("Share this pack"), tr("Save as…"), why)
        kinds = choice_of((f"{words} ({suffix})", suffix) for suffix, words in EXPORTS.items())
        form.add(tr("File"), kinds)
        save_details = self._add_details(form, header)

        def apply() -> None:
            if path := self._ask_where(save_details(), kinds.currentData()):
                write = partial(self._write, pack_id, path)
                self._edits.background.run(tr("Writing {name}…", name=path.name), write, self._say)

        form.ask(apply)

    def save_blank_sheet(self) -> None:
        def write(path: Path) -> str:
            from gm_studio.formats.questions.tables.writing import blank_xlsx

            write_whole(path, blank_xlsx())
            return tr("Saved {name}. Fill it in, and drop it on this window.", name=path.name)

        if path := self._ask_where(tr("Questions"), ".xlsx"):
            self._edits.background.run(
                tr("Writing {name}…", name=path.name), lambda _: write(path), self._say
            )

    def _add_details(self, form: Form, header: Header) -> Callable[[], str]:
        """Returns what stores them, which gives the title."""
        changes = add_details(form, header.pack)

        def save() -> str:
            typed = changes()
            if typed.get("language") and known_decimal_mark(typed["language"]) is None:
                raise Refusal(tr("The language is a code such as en, de or pt-BR."))
            pack = replace(header.pack, **typed)
            if typed:
                edit = Edit(packs={pack.id: header._replace(pack=pack)})
                self._edits.undo.do(tr("Details of {title}", title=pack.title), edit)
            return pack.title

        return save

    def _ask_where(self, title: str, suffix: str) -> Path | None:
        return ask_where(self._parent, title, suffix, EXPORTS[suffix])

    def _write(self, pack_id: str, path: Path, progress: Progress) -> str:
        pack = self._edits.packs.get(pack_id, part_of(progress, 0, 0.2))
        assert pack
        pictures = self._edits.packs.pictures({name for q in pack.questions for name in q.media})
        ancestry = self._edits.packs.note_sharing(pack) if keeps_ancestry(path.suffix) else ""
        export_pack(path, pack, pictures, part_of(progress, 0.2, 1), ancestry)
        return " ".join((tr("Saved {name}.", name=path.name), left_out(path.suffix, pack))).strip()
