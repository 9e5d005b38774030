"""A game's report: all that its page, its PDF and its workbook show."""

from datetime import datetime
from typing import NamedTuple

from gm_studio.content.dates import moment_of
from gm_studio.content.language import tr
from gm_studio.play.clock import Time
from gm_studio.play.host import KeepsScore, for_game_master
from gm_studio.play.opening import resume_game
from gm_studio.play.report.chart import Chart, chart_of
from gm_studio.play.report.findings import Findings, findings_of
from gm_studio.play.report.marking import Asked, most_missed, questions_asked
from gm_studio.play.report.replay import rewinding
from gm_studio.play.table import Stage
from gm_studio.play.view import BoardView, TeamView
from gm_studio.storage.library import Library


class Standing(NamedTuple):
    team: str  # its first name, which the marks and the chart go by
    view: TeamView  # under its last name
    members: tuple[str, ...]
    asked: list[Asked]
    result: int | str  # its points, or how it stands in a game with none

    @property
    def right(self) -> int:
        return sum(each.marks[self.team].is_right for each in self.asked)

    @property
    def how_right(self) -> str:
        words = tr("{right} of {asked} right", right=self.right, asked=len(self.asked))
        return words if self.asked else ""


class Report(NamedTuple):
    title: str
    game: str
    started: datetime
    language: str
    outcome: str
    is_finished: bool
    result_title: str
    standings: list[Standing]
    board: BoardView | None
    chart: Chart
    asked: list[Asked]
    group: str

    @property
    def findings(self) -> Findings:
        return findings_of(self.asked)

    @property
    def missed(self) -> list[Asked]:
        return most_missed(self.asked)

    @property
    def facts(self) -> str:
        questions = tr.n(len(self.asked), "{n} question", "{n} questions") if self.asked else ""
        return " · ".join(filter(None, (self.game, moment_of(self.started), questions)))


def report_of(library: Library, id_: int) -> Report:
    game = resume_game(library, id_, Time())
    table, host, session = game.table, for_game_master(game.host), game.plan.session
    asked = questions_asked(game.host, rewinding(game), session.language)
    views = host.teams(table.state, table.names)
    keeps_score = isinstance(host, KeepsScore)
    standings = [
        Standing(
            t.name,
            views[t.name],
            t.members,
            [each for each in asked if t.name in each.marks],
            views[t.name].score if keeps_score else views[t.name].standing,
        )
        for t in session.teams
    ]
    is_finished = table.stage is Stage.FINAL or not host.prompt(table.state).round
    return Report(
        title=game.plan.title,
        game=for_game_master(host).title(),
        started=datetime.fromtimestamp(library.games.started(id_)),
        language=session.language,
        outcome=host.outcome(table.state, table.names) if is_finished else tr("Not finished"),
        is_finished=is_finished,
        result_title=tr("Points") if keeps_score else tr("Result"),
        standings=sorted(standings, key=lambda standing: standing.view.place),
        board=host.board(table.state, picking=False),
        chart=chart_of(session.game, host, table, asked),
        asked=asked,
        group=session.group,
    )
