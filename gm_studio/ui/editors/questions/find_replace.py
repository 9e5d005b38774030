"""Find and replace, in a pack or the library. It shows what it would do before it acts."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gm_studio.content.find_replace import Replacement
from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.content.progress import Progress, part_of, tracked
from gm_studio.content.question import Question
from gm_studio.storage.bulk_edits import Replacing, replacing
from gm_studio.storage.search import Filter
from gm_studio.ui.editors.questions.pack_edits import PackEdits
from gm_studio.ui.runtime.background import while_there
from gm_studio.ui.widgets.forms import Form, choice_of
from gm_studio.ui.widgets.parts import check_box, field, label

_SHOWN = 90  # characters of an example


class FindReplace:
    def __init__(self, parent: QWidget, edits: PackEdits, say: Callable[[str], object]) -> None:
        self._parent, self._edits, self._say = parent, edits, say
        self._last = Replacement("", "")

    def ask(self, pack_id: str) -> None:
        why = tr("In questions, options, worded answers, units, notes and sources.")
        form, last = Form(self._parent, tr("Find and replace"), tr("Find"), why), self._last
        old, new = field("", text=last.old), field("", text=last.new)
        scopes = [(tr("This pack"), pack_id)] * bool(pack_id) + [(tr("The whole library"), "")]
        scope = choice_of(scopes)
        case = check_box(tr("Match the case"), checked=last.matches_case)
        whole = check_box(tr("Whole words only"), checked=last.whole_words)
        for name, part in (tr("Find"), old), (tr("Replace with"), new), (tr("In"), scope):
            form.add(name, part)
        form.add("", case)
        form.add("", whole)

        def find() -> None:
            if not old.text():
                raise Refusal(tr("Type what to find."))
            self._last = Replacement(old.text(), new.text(), case.isChecked(), whole.isChecked())
            self._count(self._last, Filter(scope.currentData()))

        form.ask(find, old)
        old.selectAll()

    def _count(self, replacement: Replacement, scope: Filter) -> None:
        packs = self._edits.packs

        def work(progress: Progress) -> Replacing:
            rows = packs.numbered(packs.matching(scope), part_of(progress, 0, 0.3))
            return replacing(tracked(rows, part_of(progress, 0.3, 1)), replacement)

        self._edits.background.run(tr("Searching…"), work, while_there(self._parent, self._confirm))

    def _confirm(self, found: Replacing) -> None:
        old, new = self._last.old, self._last.new
        spared = tr.n(
            len(found.spared),
            "{n} question stays as it is: it would lose its text, its answer or an option.",
            "{n} questions stay as they are: each would lose its text, its answer or an option.",
        ) * bool(found.spared)
        if not found.places:
            self._say(spared or tr("There is no “{words}” to replace.", words=old))
            return
        count = tr(
            "{places} in {questions}",
            places=tr.n(found.places, "{n} place", "{n} places"),
            questions=tr.n(len(found.edit.questions), "{n} question", "{n} questions"),
        )
        step = tr("Replace “{old}” with “{new}”", old=old, new=new)
        form = Form(self._parent, step, tr("Replace"), f"{count}. {spared}".strip())
        for before, after in found.examples:
            form.add("", label(_example(before, after), wraps=True))
        done = tr("Replaced {count}. Undo takes that back.", count=count)
        form.ask(lambda: self._edits.undo.do(step, found.edit, then=lambda: self._say(done)))


def _example(before: Question, after: Question) -> str:
    """The first text that changes, from a little before the change."""
    olds, news = (
        (q.text, *q.options, q.answer, q.unit, q.note, q.source, "; ".join(q.accept))
        for q in (before, after)
    )
    old, new = next(pair for pair in zip(olds, news, strict=True) if pair[0] != pair[1])
    same = next((at for at, letter in enumerate(old) if new[at : at + 1] != letter), len(old))
    start = max(0, same - _SHOWN // 2)
    return "\n→ ".join("…" * bool(start) + text[start : start + _SHOWN] for text in (old, new))
