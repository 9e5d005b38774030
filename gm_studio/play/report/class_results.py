"""A class over all its games."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from gm_studio.content.language import tr
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress, unwatched
from gm_studio.content.school_class import class_id
from gm_studio.play.report.findings import Findings, Score, findings_of, score_of
from gm_studio.play.report.marking import Asked
from gm_studio.play.report.summary import Report, report_of
from gm_studio.storage.library import Library


class GameResult(NamedTuple):
    id: int
    title: str
    game: str
    started: datetime
    questions: int
    score: Score
    tags: dict[str, Score]  # by each tag's id


class ClassResults(NamedTuple):
    title: str
    pupils: int
    games: list[GameResult]  # oldest first
    findings: Findings  # a question's `number` is that of the last game that asked it
    started: datetime  # of the last game
    language: str
    damaged: int  # games that could not be read

    @property
    def facts(self) -> str:
        score = Score(*(sum(game.score[at] for game in self.games) for at in (0, 1)))
        facts = (
            tr.n(self.pupils, "{n} pupil", "{n} pupils") * bool(self.pupils),
            tr.n(len(self.games), "{n} game", "{n} games"),
            tr("{percent} right", percent=score.percent) * bool(score.answers),
            tr.n(self.damaged, "{n} damaged game left out", "{n} damaged games left out")
            * bool(self.damaged),
        )
        return " · ".join(filter(None, facts))

    def trend(self, tag: str) -> str:
        """From the first game that had this tag to the last, if there are two."""
        scores = [game.tags[tag].percent for game in self.games if tag in game.tags]
        return f"{scores[0]} → {scores[-1]}" if len(scores) > 1 else ""


def class_results(library: Library, name: str, progress: Progress = unwatched) -> ClassResults:
    ids, games, damaged = library.games.of_class(name), [], 0
    same: dict[object, list[Asked]] = defaultdict(list)
    started, language = datetime.fromtimestamp(library.clock()), "en"
    for at, id_ in enumerate(ids):
        progress(at / len(ids))
        try:
            report = report_of(library, id_)
        except InputError:
            damaged += 1
            continue
        games.append(_result(id_, report))
        started, language = report.started, report.language
        for asked in report.asked:
            same[_identity(id_, asked)].append(asked._replace(number=len(games)))
    kept = library.classes.get(class_id(name))
    title, pupils = (kept.title, len(kept.pupils)) if kept else (name, 0)
    findings = findings_of([_merged(times) for times in same.values()])
    return ClassResults(title, pupils, games, findings, started, language, damaged)


def _result(id_: int, report: Report) -> GameResult:
    tags = {tag.id: tag.score for tag in report.findings.tags}
    count, score = len(report.asked), score_of(report.asked)
    return GameResult(id_, report.title, report.game, report.started, count, score, tags)


def _identity(game: int, asked: Asked) -> object:
    """By what it asks, so that its copy in a revision pack is the same question."""
    question = asked.card.question
    if asked.card.is_aloud:
        return game, asked.number
    return question.text, question.picture, question.clip, asked.answer


def _merged(times: list[Asked]) -> Asked:
    marks = {f"{at} {t}": mark for at, each in enumerate(times) for t, mark in each.marks.items()}
    return times[-1]._replace(marks=marks)
