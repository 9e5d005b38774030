"""Escape's rules in full, worded for a set of house rules."""

from gm_studio.content.language import Voice
from gm_studio.content.layout import EscapeRules
from gm_studio.ui.printing.rule_sheet import Sections


def escape_rules(
    say: Voice, rules: EscapeRules, players: int, *, dice: bool, asks_all: bool = False
) -> Sections:
    is_three = players == 3
    return {
        say("Before you start"): [
            say(
                "Each player rolls a die, and again after a tie. "
                "The highest takes Yellow, and the lowest Blue."
            )
            if dice
            else say("The score sheet shows who has which colour."),
            say("Play goes Yellow, Purple, Blue.") if is_three else say("Yellow plays first."),
            say.n(
                rules.obstacles,
                "Put your character on its symbol, and keep your {n} obstacle in hand.",
                "Put your character on its symbol, and keep your {n} obstacles in hand.",
            ),
            say("No two tokens ever share a cell, and nothing enters a wall."),
            say("All answer, but only the answer of the player at it counts.")
            if asks_all and rules.quiz_gate != "off"
            else "",
        ],
        say("First move your character"): [
            say("Every turn but your first starts with a question. Wrong: you lose the turn.")
            if rules.quiz_gate == "turn"
            else "",
            say("Step one cell forward, back, sideways or diagonally, even between two obstacles.")
            if rules.directions == 8
            else say("Step one cell forward, back or sideways, but not diagonally."),
            say("Or swap places with an obstacle of your own that is one step away."),
            say("You may pass only if you have no step."),
        ],
        say("Then an obstacle, if you wish"): _obstacles(say, rules),
        say("The first turn"): [
            say("Yellow may take two steps, and places no obstacle."),
            say("Purple takes one step, and places no obstacle.") if is_three else "",
            say("Blue takes one step, and may place an obstacle."),
        ],
        say("Winning"): [
            say("The first character to reach a finish cell, by a step or a swap, wins at once."),
            say.n(
                rules.turn_limit,
                "After {n} turn each, the shortest free path to the finish wins. A tie is a draw.",
                "After {n} turns each, the shortest free path to the finish wins. A tie is a draw.",
            )
            if rules.turn_limit
            else say("The game master may end a stalled game as a draw."),
        ],
    }


def _obstacles(say: Voice, rules: EscapeRules) -> list[str]:
    return [
        say("Place one from your hand on any empty cell, or shift one of yours to an empty cell.")
        if rules.shift == "own"
        else say("Place one from your hand on any empty cell, or shift anyone's to an empty cell."),
        say("After your first turn, you must answer a question right to do so.")
        if rules.quiz_gate == "obstacle"
        else "",
        say.n(
            rules.row_limit,
            "A row holds at most {n} obstacle. Nor may a swap break that limit.",
            "A row holds at most {n} obstacles of all colours. Nor may a swap break that limit.",
        ),
        say("Obstacles may stand on the finish.")
        if rules.obstacles_on_finish
        else say("No obstacle may be placed on the finish, or shifted there."),
    ]
