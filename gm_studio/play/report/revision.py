"""A pack of the questions that most of a class missed."""

from itertools import compress

from msgspec.structs import replace

from gm_studio.content.direction import without_isolates
from gm_studio.content.language import Voice, tr
from gm_studio.content.question import LETTERS, Ids, Pack, Question
from gm_studio.play.report.class_results import ClassResults
from gm_studio.play.report.marking import Asked
from gm_studio.play.report.summary import Report
from gm_studio.storage.bulk_edits import storing
from gm_studio.storage.edits import Edit, Header
from gm_studio.storage.packs import Packs


def revision_title(report: Report | ClassResults) -> str:
    return without_isolates(
        tr("Revision: {title}, {day}", title=report.title, day=f"{report.started:%Y-%m-%d}")
    )


def revision_pack(report: Report | ClassResults, packs: Packs, pack_id: str) -> Edit:
    """From the game's own copies, so it works after their packs were changed or deleted."""
    ids, questions, to_revise = Ids(), [], report.findings.to_revise
    for asked in to_revise:
        question = _with_final_key(asked, Voice(report.language))
        questions.append(replace(question, id=ids.keep(question.id) or ids.of(question.text)))
    headers = map(packs.header, dict.fromkeys(asked.card.pack_id for asked in to_revise))
    sources = [header.pack for header in headers if header]
    languages = {source.language for source in sources}
    pack = Pack(
        (),
        pack_id,
        revision_title(report),
        authors=tuple(dict.fromkeys(author for source in sources for author in source.authors)),
        licence=" AND ".join(dict.fromkeys(s.licence for s in sources if s.licence)),
        language=languages.pop() if len(languages) == 1 else "",
    )
    return storing(Header(pack), (), questions)


def _with_final_key(asked: Asked, say: Voice) -> Question:
    """A pack holds one right option, so others that were accepted must not stay as wrong ones."""
    question = asked.card.question
    if not asked.card.kind.is_lettered:
        return asked.card.kind.with_key(question, asked.key) or question
    accepted = [question.options[LETTERS.index(letter)] for letter in asked.key]
    answer = question.answer if question.answer in accepted else accepted[0]
    others = [option for option in accepted if option != answer]
    kept = [option not in others for option in question.options]
    options = tuple(compress(question.options, kept))
    pictures = tuple(compress(question.option_pictures, kept))
    if not others or (len(options) > 1 and not question.order_matters):
        pictures = pictures if any(pictures) else ()
        return replace(question, answer=answer, options=options, option_pictures=pictures)
    also = without_isolates(say("Also right: {options}.", options=say.listed(others)))
    return replace(question, answer=answer, note=f"{question.note} {also}".strip())
