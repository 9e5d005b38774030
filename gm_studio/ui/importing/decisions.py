"""What the author has decided about an import, what comes of it, and its undo. Free of Qt."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from gm_studio.content.duplicates import OnDuplicate
from gm_studio.content.progress import Progress, part_of
from gm_studio.formats.questions.corrections import Change, corrections_of
from gm_studio.formats.questions.reading import LineRole, Reading, Settings, Skipped
from gm_studio.formats.questions.rereading import read_again, with_mark
from gm_studio.storage.edits import Edit, Header
from gm_studio.storage.imports import Proposal, Wishes, propose
from gm_studio.storage.packs import Packs

Reader = Callable[[Settings, Progress], Reading]


class Outcome(NamedTuple):
    settings: Settings
    wishes: Wishes
    proposal: Proposal
    is_undo: bool


Work = Callable[[Progress], Outcome]


class Decisions:
    """What is slow is given as work for another thread, and counts once it is adopted."""

    def __init__(self, read: Reader, packs: Packs, pack_id: str, proposal: Proposal) -> None:
        self._read, self._packs, self.proposal = read, packs, proposal
        self.settings, self.wishes = Settings(all_kinds=True), Wishes(pack_id)
        self._proposed = self.wishes  # corrections since then may change the duplicates
        self._past: list[tuple[Settings, Wishes]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def correct(self, changes: dict[int, Change]) -> None:
        """One step, taken at once however long the file is."""
        proposal = self.proposal
        made = *self.wishes.corrections, *corrections_of(proposal.found, changes)
        self._past.append((self.settings, self.wishes))
        self.wishes = self.wishes._replace(corrections=made)
        for at, change in changes.items():
            proposal.correct(at, change)

    def setting(self, settings: Settings) -> Work:
        return self._work(settings, self.wishes)

    def wishing(self, wishes: Wishes) -> Work:
        return self._work(self.settings, wishes)

    def marking(self, line: int, role: LineRole, *, is_alone: bool = False) -> Work:
        reading = self.proposal.reading
        return self.setting(with_mark(self.settings, reading, line, role, is_alone=is_alone))

    def doubting(self, evidence: str) -> Work:
        return self.wishing(self.wishes._replace(doubted=(*self.wishes.doubted, evidence)))

    def taking_in(self, skipped: Skipped) -> Work:
        return self.wishing(self.wishes._replace(taken_in=(*self.wishes.taken_in, skipped)))

    def undoing(self) -> Work:
        return self._work(*self._past[-1], is_undo=True)

    def _work(self, settings: Settings, wishes: Wishes, *, is_undo: bool = False) -> Work:
        read, packs, old, was = self._read, self._packs, self.proposal.reading, self.settings

        def work(progress: Progress) -> Outcome:
            reading, share = old, part_of(progress, 0, 0.8)
            if settings != was:
                reading = read_again(old, was, settings, share) or read(settings, share)
            proposal = propose(packs, reading, wishes, part_of(progress, 0.8, 1))
            return Outcome(settings, wishes, proposal, is_undo)

        return work

    def adopt(self, outcome: Outcome) -> None:
        if outcome.is_undo:
            self._past.pop()
        else:
            self._past.append((self.settings, self.wishes))
        self.settings, self.wishes, self.proposal, _ = outcome
        self._proposed = self.wishes

    def let_go(self) -> None:
        self.proposal = propose(self._packs, Reading(""), Wishes())

    def storing(self, header: Header, rule: OnDuplicate) -> Callable[[Progress], Edit]:
        proposal, own = self.proposal, self.proposal.reading.pack
        if own and not self.wishes.pack_id:
            id_ = header.pack.id if self._packs.has(own.id) else own.id
            header = Header(replace(own, id=id_, title=header.pack.title))
        if self.wishes is self._proposed:
            return partial(proposal.edit, header, rule)
        anew = partial(propose, self._packs, proposal.reading, self.wishes)
        return lambda progress: anew(progress).edit(header, rule, progress)
