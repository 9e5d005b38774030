"""The preview's longer words."""

from collections import Counter

from gm_studio.content.duplicates import OnDuplicate
from gm_studio.content.kinds import KINDS
from gm_studio.content.language import tr
from gm_studio.formats.questions.corrections import by_hand
from gm_studio.storage.imports import Proposal
from gm_studio.ui.runtime.translations import in_a_sentence


def summary(proposal: Proposal) -> str:
    counts = Counter(item.question.kind for item in proposal.items)
    kinds = [
        tr.n(count, "{n} {kind} question", "{n} {kind} questions", kind=in_a_sentence(kind.title()))
        for name, kind in KINDS.items()
        if (count := counts[name])
    ]
    return "  ·  ".join((proposal.reading.format, *kinds))


def usual_evidence(proposal: Proposal) -> tuple[str, str]:
    """What most keys rest on, and a sentence that says so."""
    counts = Counter(item.evidence for item in proposal.items if item.question.options)
    del counts[""], counts[by_hand()]
    for evidence, count in counts.most_common(1):
        return evidence, tr.n(
            count,
            "The key of {n} question: {evidence}.",
            "The key of {n} questions: {evidence}.",
            evidence=evidence,
        )
    return "", ""


def hint(proposal: Proposal) -> str:
    marks = tr("Mark one line, and the lines like it follow.") if proposal.reading.lines else ""
    return f"{marks} {tr('What is still open comes in as a draft.')}".strip()


def offer_of_choices(count: int) -> str:
    return tr.n(
        count,
        "Make a choice of the question with a worded answer, with wrong options from the others",
        "Make choices of the {n} questions with a worded answer, "
        "with wrong options from the others",
    )


def offer_of_guesses(count: int) -> str:
    return tr.n(
        count,
        "Make a guess of the choice whose answer is a number",
        "Make guesses of the {n} choices whose answer is a number",
    )


def duplicate_rules() -> dict[str, str]:
    return {
        tr("Skip them"): OnDuplicate.SKIP.value,
        tr("Replace"): OnDuplicate.REPLACE.value,
        tr("Keep both"): OnDuplicate.KEEP.value,
    }


def number_kinds() -> dict[str, str]:
    return {
        tr("Numbers as found"): "",
        tr("Numbers as guesses"): "guess",
        tr("Numbers as exact"): "number",
    }
