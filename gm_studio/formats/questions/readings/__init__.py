"""From a document to questions. Rival readings are scored, and the best one is kept."""

from collections.abc import Iterator
from dataclasses import fields
from operator import attrgetter

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, part_of
from gm_studio.formats.questions.collector import Collector
from gm_studio.formats.questions.drafts import Draft, collect
from gm_studio.formats.questions.keys import options_named
from gm_studio.formats.questions.reading import LineRole, Reading, Settings, SourceLine
from gm_studio.formats.questions.readings import drafting, options, unlabelled
from gm_studio.formats.questions.readings.authors_marks import obey
from gm_studio.formats.questions.readings.doubts import raise_doubts
from gm_studio.formats.questions.readings.flattening import lines_of
from gm_studio.formats.questions.readings.key_sections import find_keys
from gm_studio.formats.questions.readings.labelled import read_labelled
from gm_studio.formats.questions.readings.lead_words import read_lead_words
from gm_studio.formats.questions.readings.leftovers import flag_leftovers
from gm_studio.formats.questions.readings.lines import Found, Line
from gm_studio.formats.questions.readings.marks import find_marks
from gm_studio.formats.questions.readings.page_furniture import pass_over_furniture
from gm_studio.formats.questions.readings.witnesses import cross_check
from gm_studio.formats.questions.readings.wording import word
from gm_studio.formats.questions.source_document import Grid, Paragraph, SourceDocument

MAX_LINE = 50_000  # characters
_NEAR = 0.9  # of the best score
_fields_of = attrgetter(*(each.name for each in fields(Line)))


def read_document(document: SourceDocument, settings: Settings, progress: Progress) -> Reading:
    if not settings.marks and (pasted := _as_json(document, settings, progress)):
        return pasted
    lines = _unmarked_lines(document, settings, part_of(progress, 0, 0.5))
    obey(lines, settings)
    questions = drafting.without_copies(_best_reading(lines, part_of(progress, 0.5, 0.7)))
    questions = drafting.without_strays(drafting.rejoined(questions))
    drafting.word_bare_numbers(questions, lines)
    drafting.flag_shared_material(questions)
    raise_doubts(questions)
    flag_leftovers(questions, lines)
    cross_check(questions, lines)
    collector = Collector(document.format, all_kinds=settings.all_kinds)
    verdicts = drafting.verdicts_in(questions)
    drafts = [
        Draft(found.asked[0].place, table=found.asked[0].table)
        if found.asked[0].table
        else drafting.draft_of(found, document.pictures, collector, verdicts)
        for found in questions
    ]
    reading = collect(drafts, collector, settings, part_of(progress, 0.7, 1))
    reading.lines = _accounted(lines, questions, drafts)
    reading.source = document
    return reading


def _unmarked_lines(document: SourceDocument, settings: Settings, progress: Progress) -> list[Line]:
    if document.unmarked:
        return [Line(*row) for row in document.unmarked]
    lines = lines_of(document.blocks, settings, part_of(progress, 0, 0.6))
    if long := next((line for line in lines if len(line.text) > MAX_LINE), None):
        why = tr("a text is longer than the limit of {limit:,} characters", limit=MAX_LINE)
        raise Unreadable(why, long.place)
    give_roles(lines, part_of(progress, 0.6, 1))
    if not any(isinstance(block, Grid) for block in document.blocks):  # those follow the settings
        document.unmarked = list(map(_fields_of, lines))
    return lines


def _as_json(document: SourceDocument, settings: Settings, progress: Progress) -> Reading | None:
    """A program's question file is sometimes kept in a document."""
    texts = [b.text.replace("\xa0", " ") for b in document.blocks if isinstance(b, Paragraph)]
    text = "\n".join(texts).strip()
    if text[:1] + text[-1:] not in ("{}", "[]"):
        return None
    from gm_studio.formats.questions.trivia_json import read_json

    try:
        return read_json(text, settings, progress)
    except Unreadable:
        return None


def give_roles(lines: list[Line], progress: Progress) -> None:
    """The roles that labels and lead words show. The rest is left to the readings."""
    steps = (
        pass_over_furniture,
        read_lead_words,
        options.find_right_and_wrong,
        options.find_lettered,
        find_keys,
        options.find_listed,
        options.find_named_below,
        options.find_answer_lines,
    )
    for at, step in enumerate(steps):
        progress(at / len(steps))
        step(lines)


def _rivals(lines: list[Line]) -> Iterator[list[Found]]:
    yield read_labelled(lines)
    kept = [
        line for line in lines if line.text and line.role not in (LineRole.NOTHING, LineRole.NOTE)
    ]
    labelled = sum(line.role in (LineRole.OPTION, LineRole.ANSWER) for line in kept)
    bare = sum(line.text.isdigit() or line.asks for line in kept)
    is_steered = any(line.is_forced and line.role is not LineRole.ANSWER for line in kept)
    if (
        labelled * 6 <= max(bare, len(kept) / 3)
        and not is_steered
        and not any(n.entries for n in kept)
    ):
        yield unlabelled.read_alternating(kept)
        yield unlabelled.read_groups(kept)
        yield unlabelled.read_one_line_each(kept)


def _best_reading(lines: list[Line], progress: Progress) -> list[Found]:
    """Where a reading that is nearly as good gives another key, the question is left open."""
    scored = []
    for at, questions in enumerate(_rivals(lines)):
        progress(at / 4)
        word(questions)
        find_marks(questions)
        scored.append((sum(map(_score, questions)), at, questions))
    (score, _, best), *others = sorted(scored, key=lambda rival: (-rival[0], rival[1]))
    keys = {found.asked[0].at: found for found in best if found.options}
    for other_score, _, other in others:
        for found in other if other_score >= _NEAR * score else ():
            own = keys.get(found.asked[0].at)
            if own and found.options and found.options[0][0].at > own.options[-1][0].at:
                continue  # it ran two of our questions together
            if own and (ours := _key(own)) and (theirs := _key(found)) and not ours & theirs:
                own.unsure = tr("the file can be read in two ways, which give it different keys")
    return best if score else scored[0][2]


def _key(found: Found) -> set[str]:
    named = [at for said, _ in found.said for at in options_named(found.texts, (), said)]
    return {found.texts[at] for at in found.marked or named}


def _score(found: Found) -> float:
    """The lines that it explains, which count for more if they end in a key."""
    if not found.options:
        return 2 * (1 + bool(found.answers)) * bool(found.said)
    is_keyed = len(found.marked) == 1 or bool(found.said)
    explained = bool(found.text) + len(found.options) + len(found.answers)
    return explained * (2 if is_keyed else 1) * (1 if len(found.options) < 7 else 0.3)


def _accounted(lines: list[Line], questions: list[Found], drafts: list[Draft]) -> list[SourceLine]:
    made = {line.at: (LineRole.ANSWER, -1) for line in lines if line.entries}
    for found, draft in zip(questions, drafts, strict=True):
        for role, own in (
            (LineRole.NOTE, found.notes),
            (LineRole.ANSWER, found.answers),
            (LineRole.OPTION, [line for option in found.options for line in option]),
            (LineRole.QUESTION, found.asked),
        ):
            made.update((line.at, (role, draft.item)) for line in own if line.text or line.pictures)
    nothing = LineRole.NOTHING, -1
    return [SourceLine(n.spans, n.place, *made.get(n.at, nothing), n.pictures) for n in lines]
