"""Conquest's house rules and timers, in a teacher's words."""

from gm_studio.content.language import tr
from gm_studio.ui.setup.rules import SECONDS, Number, Sections

_TURNS = Number(0, 1000)
CONQUEST_RULES: Sections = {
    tr("Clocks"): {
        "choice_seconds": (tr("Question"), SECONDS),
        "guess_seconds": (tr("Guess"), SECONDS),
        "choosing_seconds": (tr("Choosing a land"), SECONDS),
    },
    tr("House rules"): {
        "bystanders": (
            tr("With nothing at stake"),
            {"watch": tr("A team watches"), "answer": tr("Answers for a mark")},
        ),
        "guesses": (tr("Guesses"), {"ask": tr("Are asked"), "none": tr("None are asked")}),
        "order": (
            tr("Who starts a turn"),
            {
                "rotate": tr("The next team"),
                "fixed": tr("The same team"),
                "trailing_first": tr("Lowest score"),
            },
        ),
        "expansion_turns": (tr("Expansion turns"), _TURNS),
        "boxed_in": (
            tr("A boxed-in team"),
            {"skip": tr("Is skipped"), "anywhere": tr("Claims anywhere")},
        ),
        "guess_tie": (
            tr("Tied guesses"),
            {"ask_again": tr("Guess again"), "all_take": tr("All take a land")},
        ),
        "division_picks": (
            tr("A guess wins"),
            {"1": tr("One land"), "2+1": tr("Two; second gets one")},
        ),
        "war_turns": (tr("War turns"), _TURNS),
        "war": (
            tr("Attacks"),
            {"duels": tr("One duel at a time"), "together": tr("All on one question")},
        ),
        "castles": (
            tr("Castles"),
            {
                "siege": tr("Can be besieged"),
                "safe": tr("Are safe"),
                "takes_all": tr("Fall with all lands"),
            },
        ),
        "castle_circles": (tr("Circles on a castle"), Number(1, 99)),
    },
}
