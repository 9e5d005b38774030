"""What importing a reading would do to the library, worked out before anything is stored."""

import dataclasses
from collections.abc import Sequence
from operator import is_not
from typing import NamedTuple

from msgspec.structs import replace

from gm_studio.content.ancestry import ancestry_in, ancestry_text
from gm_studio.content.duplicates import OnDuplicate, duplicates, merged, replaces
from gm_studio.content.progress import Progress, part_of, unwatched
from gm_studio.content.question import Question
from gm_studio.formats.questions.corrections import Change, Correction, by_hand, changed, located
from gm_studio.formats.questions.offers import (
    is_pair,
    items_of,
    with_choices_made,
    with_guesses_made,
    with_numbers_as,
)
from gm_studio.formats.questions.reading import Item, Reading, Skipped
from gm_studio.formats.questions.rereading import draft_from, numbers_of
from gm_studio.storage.bulk_edits import storing
from gm_studio.storage.edits import Edit, Header
from gm_studio.storage.packs import Packs, Stored, first_edit


class Wishes(NamedTuple):
    pack_id: str = ""  # empty for a new pack
    make_choices: bool = False
    make_guesses: bool = False
    numbers: str = ""  # the kind that every number gets, if not the one that was read
    corrections: tuple[Correction, ...] = ()  # in the order in which they were made
    taken_in: tuple[Skipped, ...] = ()  # left out by the reader, and wanted as drafts
    doubted: tuple[str, ...] = ()  # evidence on which no key may rest


class Proposal(NamedTuple):
    reading: Reading
    items: list[Item]  # with what was wished for, at their positions in the reading
    left_out: list[Skipped]
    why_open: dict[tuple[str, str], str]  # of a draft, by its place and text
    held: Sequence[Stored]
    originals: dict[int, int]  # of the duplicates
    pairs: int  # that could become choices
    numeric: int  # choices that could become guesses
    found: list[Item]  # `items` as they were read
    numbers: Sequence[int]  # by which the author knows them
    omitted: set[int]  # the positions of those that the author leaves out

    def correct(self, at: int, change: Change) -> None:
        """In place. Only a new proposal can tell whether an edited question is a duplicate."""
        self.items[at] = changed(self.items[at], change)
        self.omit(at, change)
        if change.text or change.options is not None:
            self.originals.pop(at, None)

    def omit(self, at: int, change: Change) -> None:
        if change.is_left_out is not None:
            (self.omitted.add if change.is_left_out else self.omitted.discard)(at)

    def needs_a_look(self, at: int) -> bool:
        item = self.items[at]
        is_unsure = item.is_draft or (bool(item.warnings) and item.evidence != by_hand())
        return is_unsure and at not in self.omitted

    def original_of(self, at: int) -> Question | None:
        if (first := self.originals.get(at)) is None or first - len(self.held) in self.omitted:
            return None
        held = self.held
        return (held[first] if first < len(held) else self.items[first - len(held)]).question

    def count(self, rule: OnDuplicate) -> int:
        """How many questions would be stored."""
        count = len(self.items) - len(self.omitted)
        if rule is OnDuplicate.KEEP:
            return count
        copies = {at: first for at, first in self.originals.items() if at not in self.omitted}
        stored = {
            first
            for at, first in copies.items()
            if first - len(self.held) in self.omitted
            or (
                first < len(self.held)
                and replaces(self.items[at].question, self.held[first].question, rule)
            )
        }
        return count - len(copies) + len(stored)

    def edit(self, header: Header, rule: OnDuplicate, progress: Progress = unwatched) -> Edit:
        held = [row.question for row in self.held]
        incoming = [item.question for at, item in enumerate(self.items) if at not in self.omitted]
        originals = duplicates(held, incoming, progress) if self.omitted else self.originals
        questions = merged(held, incoming, originals, rule, progress)
        reading = self.reading
        if not held and reading.pack and reading.pack.id == header.pack.id:
            # What is left out as a duplicate is not thereby deleted for the pack's other authors.
            left_out = {q.id for q in reading.questions} - {q.id for q in questions}
            pasts = {k: v for k, v in ancestry_in(reading.ancestry).items() if k not in left_out}
            # Stamped under the file's own title, so that another one counts as an edit.
            edit = first_edit(
                replace(reading.pack, questions=tuple(questions)), ancestry_text(pasts)
            )
            origins = next(filter(None, edit.packs.values())).origins
            edit = edit._replace(packs={header.pack.id: Header(header.pack, origins)})
        else:
            edit = storing(header, self.held, questions)
        return edit._replace(pictures=reading.pictures, reason="import")


def propose(
    packs: Packs, reading: Reading, wishes: Wishes, progress: Progress = unwatched
) -> Proposal:
    pairs = sum(skipped.pair is not None for skipped in reading.skipped)
    pairs += sum(is_pair(reading, question) for question in reading.questions)
    wished, found = _with_own_answers(reading, wishes)
    wished = with_choices_made(wished) if wishes.make_choices else wished
    drafts = {(item.place, item.question.text) for item in reading.items if item.is_draft}
    why_open = {(s.where, s.text): s.why for s in wished.skipped if (s.where, s.text) in drafts}
    left_out = [s for s in wished.skipped if (s.where, s.text) not in drafts]
    items = [_unless_doubted(item, wishes.doubted) for item in wished.items]
    found += wished.items[len(found) :]
    changes = list(located(found, wishes.corrections))
    for at, change in changes:
        if not (change.typed and items[at].question.options and wishes.make_choices):
            items[at] = changed(items[at], change)
    wished = dataclasses.replace(wished, items=items)
    if wishes.numbers:
        wished = with_numbers_as(wished, wishes.numbers)
    guessed = with_guesses_made(wished, reading.pack.language if reading.pack else "")
    numeric = sum(map(is_not, guessed.items, wished.items))
    items = (guessed if wishes.make_guesses else wished).items
    held = packs.rows_of(wishes.pack_id, part_of(progress, 0.2, 0.4))
    incoming = [item.question for item in items]
    originals = duplicates([row.question for row in held], incoming, part_of(progress, 0.4, 1))
    numbers = numbers_of(reading, items)
    proposal = Proposal(
        reading, items, left_out, why_open, held, originals, pairs, numeric, found, numbers, set()
    )
    for at, change in changes:
        proposal.omit(at, change)
    return proposal


def _with_own_answers(reading: Reading, wishes: Wishes) -> tuple[Reading, list[Item]]:
    """Typed answers count before choices are made of them. Also gives the items without them."""
    taken = [skipped for skipped in wishes.taken_in if skipped in reading.skipped]
    found = items_of(reading) + [draft_from(reading, skipped) for skipped in taken]
    items, typed = list(found), [made for made in wishes.corrections if made.change.typed]
    for at, change in located(found, typed if wishes.make_choices else ()):
        items[at] = changed(items[at], change)
    skipped = [each for each in reading.skipped if each not in taken]
    return dataclasses.replace(reading, items=items, skipped=skipped, warnings=[]), found


def _unless_doubted(item: Item, doubted: tuple[str, ...]) -> Item:
    if item.evidence in doubted and item.question.options:
        return item._replace(question=replace(item.question, answer=""), evidence="")
    return item
