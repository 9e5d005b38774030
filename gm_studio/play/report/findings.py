"""What to teach next, from the answers of one game or of many."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gm_studio.content.kinds import DISTANCE
from gm_studio.content.language import tr
from gm_studio.content.words import fold
from gm_studio.play.report.marking import Asked, most_missed


class Score(NamedTuple):
    right: int
    answers: int

    @property
    def share(self) -> float | None:
        return self.right / self.answers if self.answers else None

    @property
    def percent(self) -> str:
        return "" if self.share is None else f"{self.share:.0%}"

    @property
    def words(self) -> str:
        return tr("{right} of {asked} right", right=self.right, asked=self.answers)


class TagResult(NamedTuple):
    id: str  # "" for the questions that have no tag
    name: str
    questions: int
    score: Score


class Findings(NamedTuple):
    missed: list[Asked]
    tags: list[TagResult]  # the weakest first
    has_guesses: bool

    @property
    def to_revise(self) -> list[Asked]:
        return [asked for asked in self.missed if 2 * asked.misses > len(asked.marks)]


def findings_of(asked: Sequence[Asked]) -> Findings:
    has_guesses = any(each.card.kind.judging == DISTANCE for each in asked)
    return Findings(most_missed(asked), _by_tag(asked), has_guesses)


def score_of(asked: Iterable[Asked]) -> Score:
    marks = [mark.is_right for each in asked for mark in each.marks.values()]
    return Score(sum(marks), len(marks))


def about_no_tags() -> str:
    return tr("These questions have no tags. Tag them in the editor, and later games show them.")


def _by_tag(asked: Sequence[Asked]) -> list[TagResult]:
    names: dict[str, str] = {}
    tagged: dict[str, list[Asked]] = defaultdict(list)
    for each in asked:
        tags = {fold(tag): tag for tag in each.card.question.tags} or {"": tr("(No tag)")}
        for id_, name in tags.items() if each.marks else ():
            names.setdefault(id_, name)
            tagged[id_].append(each)
    results = [TagResult(id_, names[id_], len(its), score_of(its)) for id_, its in tagged.items()]
    results.sort(key=lambda tag: (not tag.id, tag.score.share, -tag.score.answers, tag.id))
    return results if any(names) else []
