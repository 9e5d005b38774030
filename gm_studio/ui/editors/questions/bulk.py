"""What can be done to the selected questions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from gm_studio.content.language import tr
from gm_studio.content.question import DIFFICULTIES
from gm_studio.storage import bulk_edits
from gm_studio.ui.editors.questions.form import split_tags
from gm_studio.ui.editors.questions.pack_choice import PackChoice
from gm_studio.ui.editors.questions.pack_edits import PackEdits
from gm_studio.ui.widgets.forms import Form, choice_of
from gm_studio.ui.widgets.parts import button, field
from gm_studio.ui.widgets.wording import level_name


class Bulk:
    def __init__(
        self,
        parent: QWidget,
        pack_edits: PackEdits,
        selected: Callable[[], list[int]],
        say: Callable[[str], object],
    ) -> None:
        self._say = say
        self._parent, self._edits, self._selected = parent, pack_edits, selected
        acts: dict[str, Callable[[], object]] = {
            tr("Tag…"): self._tag,
            tr("Move…"): partial(self._copy, move=True),
            tr("Copy…"): partial(self._copy, move=False),
        }
        self.buttons = {name: button(name, act) for name, act in acts.items()}
        self.delete_button = self.buttons[tr("Delete")] = button(tr("Delete"), self._delete)

    def enable(self, is_enabled: bool) -> None:
        for each in self.buttons.values():
            each.setEnabled(is_enabled)

    def _delete(self) -> None:
        numbers = self._selected()
        words = tr.n(
            len(numbers),
            "Deleted {n} question. Undo takes that back.",
            "Deleted {n} questions. Undo takes that back.",
        )
        step = tr.n(len(numbers), "Delete {n} question", "Delete {n} questions")
        self._edits.change_rows(step, numbers, bulk_edits.deleting, partial(self._say, words))

    def _tag(self) -> None:
        numbers = self._selected()
        step = tr.n(len(numbers), "Tag {n} question", "Tag {n} questions")
        form = Form(self._parent, step, tr("Apply"))
        add, remove = (field(name, tr("With commas between")) for name in (tr("Add"), tr("Remove")))
        levels = (
            (tr("As it is"), None),
            (tr("None"), ""),
            *((level_name(level), level) for level in DIFFICULTIES),
        )
        difficulty = choice_of(levels)
        for name, part in (
            (tr("Add tags"), add),
            (tr("Remove tags"), remove),
            (tr("Difficulty"), difficulty),
        ):
            form.add(name, part)

        def apply() -> None:
            changes = split_tags(add.text()), split_tags(remove.text()), difficulty.currentData()
            self._edits.change_rows(step, numbers, lambda rows: bulk_edits.tagging(rows, *changes))

        form.ask(apply, add)

    def _copy(self, *, move: bool) -> None:
        numbers, packs = self._selected(), self._edits.packs
        count = len(numbers)
        if move:
            step = tr.n(count, "Move {n} question", "Move {n} questions")
        else:
            step = tr.n(count, "Copy {n} question", "Copy {n} questions")
        form = Form(self._parent, step, step)
        target = PackChoice(packs)
        form.add(tr("To"), target)

        def apply() -> None:
            header = target.header()
            edit_of = partial(bulk_edits.copying, packs, target=header, move=move)
            pack = header.pack.title
            if move:
                words = tr.n(
                    count,
                    "Moved {n} question to {pack}.",
                    "Moved {n} questions to {pack}.",
                    pack=pack,
                )
            else:
                words = tr.n(
                    count,
                    "Copied {n} question to {pack}.",
                    "Copied {n} questions to {pack}.",
                    pack=pack,
                )
            self._edits.change_rows(step, numbers, edit_of, partial(self._say, words))

        form.ask(apply, target.title)
