"""What would spoil a session's game, each with a way out, found before it starts."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from gm_studio.content.kinds import DISTANCE
from gm_studio.content.language import tr
from gm_studio.content.problems import Problem, sentence
from gm_studio.content.session import Session
from gm_studio.content.starter_packs import STARTER, suits
from gm_studio.storage.packs import PackSummary


class SetupProblem(NamedTuple):
    message: str
    stops: bool = False  # the game from starting
    remedy: str = ""
    mended: Session | None = None
    done: str = ""  # what the remedy has changed


def stopping(problem: Problem) -> SetupProblem:
    return SetupProblem(sentence(problem.message), True)


def by_kind(right_or_wrong: int, guesses: int) -> str:
    return tr.listed(
        (tr("{n} right-or-wrong", n=right_or_wrong), tr.n(guesses, "{n} guess", "{n} guesses"))
    )


def _counted(kind: str, count: int) -> str:
    if kind == DISTANCE:
        return tr.n(count, "{n} guess question", "{n} guess questions")
    return tr.n(count, "{n} right-or-wrong question", "{n} right-or-wrong questions")


def question_problems(
    session: Session,
    packs: Mapping[str, PackSummary],
    supply: Mapping[str, int],
    needed: Mapping[str, int],
) -> Iterator[SetupProblem]:
    if missing := [id_ for id_ in session.all_packs if id_ not in packs]:
        message = tr.n(
            len(missing),
            "A pack of this session is no longer in the library.",
            "{n} packs of this session are no longer in the library.",
        )
        mended = session.with_packs(lambda id_: id_ if id_ in packs else None)
        yield SetupProblem(
            message, False, tr("Play without"), mended, tr("What was missing is left out.")
        )
    short = [kind for kind, count in needed.items() if supply[kind] < count]
    if not short:
        return
    kind = min(short, key=supply.__getitem__)
    if supply[kind]:
        have = _counted(kind, supply[kind])
        message = tr("Only {have}, and a long game needs {need}.", have=have, need=needed[kind])
    elif kind == DISTANCE:
        message = tr("No guess questions: you would have to ask your own, aloud.")
    else:
        message = tr("No right-or-wrong questions: you would have to ask your own, aloud.")
    selection = session.selection
    is_narrowed = selection.tags or selection.difficulties
    used = (*selection.spare_packs, *(() if is_narrowed else session.packs))
    starters = (i for i in packs if i.startswith(STARTER) and suits(i, session.language, packs))
    if spare := tuple(id_ for id_ in starters if id_ not in used):
        filled = replace(selection, spare_packs=selection.spare_packs + spare)
        remedy = tr("Fill up from the starter packs")
        done = tr("The starter packs take over when your own questions run out.")
        yield SetupProblem(message, False, remedy, replace(session, selection=filled), done)
    else:
        yield SetupProblem(message)
