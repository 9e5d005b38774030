"""Conquest's part of the paper kit."""

from PySide6.QtCore import QSizeF

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.language import tr
from gm_studio.content.progress import Progress
from gm_studio.content.session import Timers
from gm_studio.play.conquest.length import circles_needed, questions_needed
from gm_studio.play.journal import Plan
from gm_studio.ui.boards.map_walls import walls_of
from gm_studio.ui.drawing.pages import Pages
from gm_studio.ui.games.conquest.map_sheet import MapSheet
from gm_studio.ui.games.conquest.rule_words import conquest_rules
from gm_studio.ui.printing.kit_contents import BoardGameKit, KitContents, Pieces, Side
from gm_studio.ui.printing.rule_sheet import draw_rules
from gm_studio.ui.printing.score_sheet import draw_scores

_MOST_TURNS = 14  # beyond that, a round gets one row of the score sheet


class ConquestKit(BoardGameKit):
    def part_names(self) -> dict[str, str]:
        return {"board": tr("Map"), "tokens": tr("Circles")}

    def teams(self, plan: Plan) -> list[Side]:
        return [Side(team.name, team.symbol) for team in plan.session.teams]

    def needed(self, plan: Plan) -> dict[str, int]:
        return questions_needed(plan)

    def shape(self, plan: Plan) -> tuple[float, float]:
        assert plan.map
        return plan.map.size

    def sheet(self, contents: KitContents, size: QSizeF, progress: Progress) -> MapSheet:
        return MapSheet(contents, size, progress)

    def about_board(self, contents: KitContents) -> str:
        say, map_ = contents.say, contents.plan.map
        assert map_
        notes = [say("Symbols mark the castles.")]
        if map_.links:
            notes.append(say("A dotted line is a border across the sea."))
        if walls_of(map_):
            notes.append(say("Nobody can cross a wall."))
        if any(land.value != 1 for land in map_.lands):
            notes.append(say("A number in brackets is a land's value."))
        return " ".join(notes)

    def pieces(self, contents: KitContents, millimetres: int) -> Pieces:
        say = contents.say
        note = say("Cut them out as you need them. They are {mm} mm across.", mm=millimetres)
        return Pieces(say("Circles"), note, ["circle"] * circles_needed(contents.plan))

    def draw_rules(self, pages: Pages, contents: KitContents) -> None:
        say, session = contents.say, contents.plan.session
        credit = say("After a classroom rule sheet by {author}.", author="Anikó Bokorné Kovács")
        ours = conquest_rules(say, session.rules, session.timers.choice_seconds)
        usual = conquest_rules(say, HouseRules(), Timers().choice_seconds)
        draw_rules(pages, contents, say("Conquest: the rules"), credit, ours, usual)

    def draw_scores(self, pages: Pages, contents: KitContents) -> None:
        say = contents.say
        note = say("Note the lands that each team wins and loses. Count up when the war is over.")
        draw_scores(pages, contents, note, _score_rows(contents), say("Score"))


def _score_rows(contents: KitContents) -> list[str]:
    say, rules = contents.say, contents.plan.session.rules
    if rules.expansion_turns + rules.war_turns > _MOST_TURNS:
        expansion, war = [say("Expansion")], [say("War")]
    else:
        expansion = [say("Expansion, turn {n}", n=at + 1) for at in range(rules.expansion_turns)]
        war = [say("War, turn {n}", n=at + 1) for at in range(rules.war_turns)]
    counts = [say("Value of the lands held"), say("Extra castle circles"), say("Adjustments")]
    if rules.bystanders == "answer":
        counts.insert(2, say("Marks: a point for every three"))
    return [*expansion, say("Division"), *war, *counts]


KIT = ConquestKit()
