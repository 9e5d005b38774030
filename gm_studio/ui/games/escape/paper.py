"""Escape's part of the paper kit."""

from msgspec.structs import replace
from PySide6.QtCore import QSizeF

from gm_studio.content.games.escape import GateRules
from gm_studio.content.kinds import RIGHT_OR_WRONG
from gm_studio.content.language import Voice
from gm_studio.content.layout import EscapeRules, colours_of
from gm_studio.content.progress import Progress
from gm_studio.play.escape.board import COLOUR_NAMES
from gm_studio.play.escape.length import questions_needed
from gm_studio.play.journal import Plan
from gm_studio.play.layout_view import SYMBOLS
from gm_studio.ui.drawing.pages import Pages
from gm_studio.ui.games.escape.grid_sheet import GridSheet, grid_shape
from gm_studio.ui.games.escape.rule_words import escape_rules
from gm_studio.ui.printing.kit_contents import BoardGameKit, KitContents, Pieces, Shape, Side
from gm_studio.ui.printing.rule_sheet import draw_rules
from gm_studio.ui.printing.score_sheet import draw_scores

_GAMES = 12  # on a score sheet


class EscapeKit(BoardGameKit):
    def part_names(self) -> dict[str, str]:
        return {}

    def colours(self, plan: Plan) -> list[Side]:
        say, colours = Voice(plan.session.language), colours_of(len(plan.session.teams))
        return [Side(say(COLOUR_NAMES[colour]), SYMBOLS[colour]) for colour in colours]

    def teams(self, plan: Plan) -> list[Side]:
        """Without symbols where the dice have yet to hand them out."""
        seats = zip(plan.session.teams, self.colours(plan), strict=True)
        return [Side(team.name, "" if plan.session.dice else own.symbol) for team, own in seats]

    def needed(self, plan: Plan) -> dict[str, int]:
        assert plan.layout
        # On paper, a person takes the computer's seat.
        people = tuple(replace(team, computer="") for team in plan.session.teams)
        count = questions_needed(replace(plan.session, teams=people), plan.layout)
        return {RIGHT_OR_WRONG: count} if count else {}

    def shape(self, plan: Plan) -> tuple[float, float]:
        assert plan.layout
        return grid_shape(plan.layout)

    def sheet(self, contents: KitContents, size: QSizeF, progress: Progress) -> GridSheet:
        return GridSheet(contents, size)

    def about_board(self, contents: KitContents) -> str:
        say = contents.say
        return say("Race from your symbol to a chequered cell. Any hatched cell is a wall.")

    def pieces(self, contents: KitContents, millimetres: int) -> Pieces:
        say, layout = contents.say, contents.plan.layout
        assert layout
        note = say("The round token is the character. All are {mm} mm across.", mm=millimetres)
        obstacles: list[Shape] = ["obstacle"] * layout.rules.obstacles
        return Pieces(say("Characters and obstacles"), note, ["character", *obstacles])

    def draw_rules(self, pages: Pages, contents: KitContents) -> None:
        say, session, layout = contents.say, contents.plan.session, contents.plan.layout
        assert layout
        credit = say("After a game by {author}.", author="Ziye (Ethan) Zhang")
        players, asks_all = len(session.teams), session.rules_as(GateRules).bystanders == "answer"
        ours = escape_rules(say, layout.rules, players, dice=session.dice, asks_all=asks_all)
        usual = escape_rules(say, EscapeRules(), players, dice=session.dice)
        draw_rules(pages, contents, say("Escape: the rules"), credit, ours, usual)

    def draw_scores(self, pages: Pages, contents: KitContents) -> None:
        say = contents.say
        note = say("Note each player's colour, and tick the winner.")
        rows = [say("Game {number}", number=at + 1) for at in range(_GAMES)]
        draw_scores(pages, contents, note, rows, say("Wins"))


KIT = EscapeKit()
